//! A function in front of an entry, which builds its arguments from numbers and takes its results
//! apart again. The solver then sees only valid arguments, and nothing of the junk in padding or
//! in `None`, and a model reads as the arguments of a test.

use itertools::Itertools;

use super::ir_compiler::{exported_function, symbol};
use super::llvm::IrModule;
use crate::languages::rust::catalog::{RustTestOperations, library_name};
use crate::mutation::api::{ApiFunction, ApiType, TraitBound};
use crate::referee::{OperationCatalog, TestValue, ValueShape};

/// The source of a function that calls one entry with arguments built from numbers.
pub struct ProofWrapperFn {
    pub symbol: String,
    pub text: String,
    /// The type of each parameter that is built from numbers.
    built: Vec<Option<ApiType>>,
}

struct WrapperWriter<'c> {
    catalog: &'c RustTestOperations,
    /// The wrapper's first parameters.
    scalars: Vec<String>,
    slots: usize,
}

const MAX_SCALARS: usize = 100;

/// Holds what an entry is lent, and shows it to a closure once the entry has returned or panicked.
pub const LENT: &str = "struct __md_Lent<T, F: ::core::ops::FnMut(&T)>(T, F); \
    impl<T, F: ::core::ops::FnMut(&T)> ::core::ops::Drop for __md_Lent<T, F> { \
    #[inline(always)] fn drop(&mut self) { (self.1)(&self.0) } }\n";

/// Statements that put the variables in a `LENT`. The code finds them as `__lent.0.0` and so on,
/// and `afterwards` as `__lent.0`.
pub fn lend(variables: &[String], afterwards: &str) -> String {
    let variables: String = variables.iter().map(|name| format!("{name}, ")).collect();
    format!("let mut __lent = __md_Lent(({variables}), |__lent| {{ {afterwards} }}); ")
}

/// The function's parameters with its receiver.
pub fn parameters(function: &ApiFunction) -> Option<Vec<ApiType>> {
    let receiver = match function.receiver {
        Some(receiver) => Some(receiver.ty(function.owner.as_ref()?)?),
        None => None,
    };
    Some(receiver.into_iter().chain(function.parameters.iter().map(|it| it.ty.clone())).collect())
}

/// The path by which code at the subject's end calls the function.
pub fn callee(function: &ApiFunction) -> String {
    let name = &function.name;
    match (&function.owner, function.of_trait.clone()) {
        (Some(owner), Some(of)) => {
            format!("<{owner} as {}>::{name}", TraitBound { associated: Vec::new(), ..of })
        }
        (Some(owner), None) => format!("<{owner}>::{name}"),
        (None, _) => format!("crate::{}", function.path),
    }
}

/// A function that returns the address of what `callee` names. Only the compiler knows for sure
/// that this is the entry, and no other function of its name.
pub fn address_check(entry: usize, function: &ApiFunction) -> String {
    let rest = format!("() -> *const () {{ {} as *const () }}", callee(function));
    exported_function(&address_symbol(entry), &rest)
}

/// Reads the answer of `address_check`.
pub fn names_entry(module: &IrModule, entry: usize) -> bool {
    module.returns_address(&address_symbol(entry), &symbol(entry))
}

fn address_symbol(entry: usize) -> String {
    format!("@__md_address_{entry}")
}

/// What a reference refers to, or else the type itself.
pub fn referent(ty: &ApiType) -> &ApiType {
    if let ApiType::Reference { to, .. } = ty { to } else { ty }
}

impl ProofWrapperFn {
    /// `opening` is the code that runs first. It knows the parameters as `__p0` and so on.
    pub fn for_entry(
        catalog: &RustTestOperations,
        entry: usize,
        function: &ApiFunction,
        opening: &str,
    ) -> Option<Self> {
        let types = parameters(function)?;
        let mut writer = WrapperWriter { catalog, scalars: Vec::new(), slots: 0 };
        let is_fixed = |ty: &ApiType| size(catalog, ty, 8).is_some_and(|size| size <= MAX_SCALARS);
        // The address of a variable of ours must not get into anything that is compared as it is.
        let is_closed = is_fixed(&function.output) && types.iter().all(|it| is_fixed(referent(it)));
        let is_built = |ty: &ApiType| is_closed || (is_fixed(ty) && !borrows(catalog, ty));

        let (mut passed, mut building, mut arguments) = (Vec::new(), String::new(), Vec::new());
        let (mut lent, mut changes) = (Vec::new(), String::new());
        for (at, ty) in types.iter().enumerate() {
            let name = format!("__p{at}");
            let mut argument = name.clone();
            if !is_built(ty) {
                passed.push(format!("{name}: {ty}"));
            } else if let ApiType::Reference { mutable: true, to } = ty {
                building += &format!("let {name}: {to} = {}; ", writer.build(to));
                changes += &writer.put(to, &format!("&__lent.{}", lent.len()));
                argument = format!("&mut __lent.0.{}", lent.len());
                lent.push(name);
            } else {
                building += &format!("let {name}: {ty} = {}; ", writer.build(ty));
            }
            arguments.push(argument);
        }
        let result = match is_fixed(&function.output) {
            true => writer.put(&function.output, "&__result"),
            false => "unsafe { ::core::ptr::write(__rest.cast(), __result) }".to_owned(),
        };
        let slots = format!("&mut [u128; {}]", writer.slots + 1);
        let outputs = format!("__out: {slots}, __changes: {slots}, __rest: *mut u8");
        let parameters = [writer.scalars, passed, vec![outputs]].concat().join(", ");
        let lending = match lent.is_empty() {
            true => String::new(),
            false => lend(&lent, &format!("let __out = &mut *__changes; {changes}")),
        };
        let symbol = format!("@__md_facade_{entry}");
        let call = format!("{}({})", callee(function), arguments.join(", "));
        let body = format!("{building}{opening}{lending} {{ let __result = {call}; {result} }}");
        let text = exported_function(&symbol, &format!("({parameters}) {{ {body} }}"));
        let built = types.iter().map(|ty| is_built(ty).then(|| referent(ty).clone())).collect();
        Some(Self { symbol, text: text + &address_check(entry, function), built })
    }

    /// The entry's arguments, as far as these of the wrapper tell them.
    pub fn arguments(
        &self,
        catalog: &RustTestOperations,
        model: &[u128],
    ) -> Vec<Option<TestValue>> {
        let mut numbers = model.iter().copied();
        self.built.iter().map(|ty| decode(catalog, ty.as_ref()?, &mut numbers)).collect()
    }
}

impl WrapperWriter<'_> {
    fn scalar(&mut self, ty: &str) -> String {
        self.scalars.push(format!("__s{}: {ty}", self.scalars.len()));
        format!("__s{}", self.scalars.len() - 1)
    }

    /// An expression that can give every value of the type.
    fn build(&mut self, ty: &ApiType) -> String {
        match self.catalog.shape(ty) {
            ValueShape::Sequence { of, length } => {
                format!("[{}]", (0..length.unwrap_or(0)).map(|_| self.build(&of)).join(", "))
            }
            ValueShape::Variants(variants) => {
                let tag = self.scalar("u32");
                let arms = variants.iter().enumerate().map(|(index, variant)| {
                    let parts: Vec<_> = variant.types().map(|ty| self.build(ty)).collect();
                    let is_last = index + 1 == variants.len();
                    let pattern = if is_last { "_".to_owned() } else { index.to_string() };
                    format!("{pattern} => {}, ", variant.write(&parts))
                });
                format!("(match {tag} {{ {} }})", arms.collect::<String>())
            }
            ValueShape::Pointer(to) => format!("&{}", self.build(&to)),
            _ => self.scalar(&ty.to_string()),
        }
    }

    /// A statement that writes all of the value behind `reference` to slots of its own.
    fn put(&mut self, ty: &ApiType, reference: &str) -> String {
        let slot = format!("__out[{}]", self.slots);
        self.slots += 1;
        let body = match self.catalog.shape(ty) {
            ValueShape::Float { .. } => {
                format!("{slot} = if *__v != *__v {{ u128::MAX }} else {{ __v.to_bits() as u128 }}")
            }
            ValueShape::Sequence { of, length } => {
                (0..length.unwrap_or(0)).map(|at| self.put(&of, &format!("&__v[{at}]"))).collect()
            }
            ValueShape::Variants(variants) => {
                let arms = variants.iter().enumerate().map(|(index, variant)| {
                    let names = (0..variant.fields.len()).map(|at| format!("__f{at}"));
                    let names: Vec<_> = names.collect();
                    let parts = variant.types().zip(&names).map(|(ty, name)| self.put(ty, name));
                    let parts: String = parts.collect();
                    format!("{} => {{ {slot} = {index}; {parts} }} ", variant.write(&names))
                });
                format!("match __v {{ {} }}", arms.collect::<String>())
            }
            ValueShape::Pointer(to) => self.put(&to, "&**__v"),
            _ => format!("{slot} = *__v as u128"),
        };
        format!("{{ let __v: &{ty} = {reference}; {body}; }}")
    }
}

/// How many numbers make a value, if that is fixed.
fn size(catalog: &RustTestOperations, ty: &ApiType, depth: u32) -> Option<usize> {
    let inner = |ty| size(catalog, ty, depth.checked_sub(1)?).filter(|&size| size <= MAX_SCALARS);
    match &catalog.shape(ty) {
        _ if !matches!(library_name(ty), "" | "Ordering") => None,
        ValueShape::Int(_) | ValueShape::Float { .. } | ValueShape::Bool | ValueShape::Char => {
            Some(1)
        }
        ValueShape::Sequence { of, length } => Some(inner(of)? * (*length)?),
        ValueShape::Variants(all) => {
            Some(1 + all.iter().flat_map(|it| it.types()).map(inner).sum::<Option<usize>>()?)
        }
        ValueShape::Pointer(to) if matches!(ty, ApiType::Reference { mutable: false, .. }) => {
            inner(to)
        }
        _ => None,
    }
}

fn borrows(catalog: &RustTestOperations, ty: &ApiType) -> bool {
    !catalog.all_within(ty, |ty, _| !matches!(ty, ApiType::Reference { .. }))
}

/// Takes numbers in the order in which `build` asked for them.
fn decode(
    catalog: &RustTestOperations,
    ty: &ApiType,
    numbers: &mut dyn Iterator<Item = u128>,
) -> Option<TestValue> {
    Some(match catalog.shape(ty) {
        ValueShape::Int(int) => int.wrap(numbers.next()? as i128),
        ValueShape::Float { name } if name == "f32" => {
            TestValue::float(f32::from_bits(numbers.next()? as u32).into())
        }
        ValueShape::Float { .. } => TestValue::float(f64::from_bits(numbers.next()? as u64)),
        ValueShape::Sequence { of, length } => TestValue::List(
            (0..length?).map(|_| decode(catalog, &of, numbers)).collect::<Option<_>>()?,
        ),
        ValueShape::Variants(variants) => {
            let index = (numbers.next()? as usize).min(variants.len() - 1);
            let all = variants.iter().map(|variant| {
                variant.types().map(|ty| decode(catalog, ty, numbers)).collect::<Option<Vec<_>>>()
            });
            TestValue::Variant(index, all.collect::<Option<Vec<_>>>()?.swap_remove(index))
        }
        ValueShape::Pointer(to) => decode(catalog, &to, numbers)?,
        _ => TestValue::Number(numbers.next()? as i128),
    })
}
