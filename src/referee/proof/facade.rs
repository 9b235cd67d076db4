//! A function in front of an entry, which builds its arguments from numbers and takes its results
//! apart again. The solver then sees only valid arguments, and nothing of the junk in padding or
//! in `None`, and a model reads as the arguments of a test.

use super::compile::{export, symbol};
use crate::mutation::signatures::{Bound, Function, Receiver, Type};
use crate::referee::inputs::{Catalog, Form, Value, library_name};
use crate::referee::ir::Module;

pub struct Facade {
    pub symbol: String,
    pub text: String,
    /// The type of each parameter that is built from numbers.
    built: Vec<Option<Type>>,
}

struct Writer<'c> {
    catalog: &'c Catalog,
    /// The facade's first parameters.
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
pub fn parameters(function: &Function) -> Option<Vec<Type>> {
    let to = || function.owner.clone().map(Box::new);
    let receiver = match function.receiver {
        None => None,
        Some(Receiver::Value) => function.owner.clone(),
        Some(Receiver::Other) => return None,
        Some(kind) => Some(Type::Reference { mutable: kind == Receiver::Mutable, to: to()? }),
    };
    Some(receiver.into_iter().chain(function.parameters.iter().map(|it| it.ty.clone())).collect())
}

/// The path by which code at the subject's end calls the function.
pub fn callee(function: &Function) -> String {
    let name = &function.name;
    match (&function.owner, function.of_trait.clone()) {
        (Some(owner), Some(of)) => {
            format!("<{owner} as {}>::{name}", Bound { associated: Vec::new(), ..of })
        }
        (Some(owner), None) => format!("<{owner}>::{name}"),
        (None, _) => format!("crate::{}", function.path),
    }
}

/// A function that returns the address of what `callee` names. Only the compiler knows for sure
/// that this is the entry, and no other function of its name.
pub fn address_check(entry: usize, function: &Function) -> String {
    let symbol = address_symbol(entry);
    format!(
        "{}pub fn {}() -> *const () {{ {} as *const () }}\n",
        export(&symbol),
        &symbol[1..],
        callee(function)
    )
}

/// Reads the answer of `address_check`.
pub fn names_entry(module: &Module, entry: usize) -> bool {
    module.returns_address(&address_symbol(entry), &symbol(entry))
}

fn address_symbol(entry: usize) -> String {
    format!("@__md_address_{entry}")
}

/// What a reference refers to, or else the type itself.
pub fn referent(ty: &Type) -> &Type {
    if let Type::Reference { to, .. } = ty { to } else { ty }
}

impl Facade {
    /// `opening` is the code that runs first. It knows the parameters as `__p0` and so on.
    pub fn of(catalog: &Catalog, entry: usize, function: &Function, opening: &str) -> Option<Self> {
        let types = parameters(function)?;
        let mut writer = Writer { catalog, scalars: Vec::new(), slots: 0 };
        let is_fixed = |ty: &Type| size(catalog, ty, 8).is_some_and(|size| size <= MAX_SCALARS);
        // The address of a variable of ours must not get into anything that is compared as it is.
        let is_closed = is_fixed(&function.output) && types.iter().all(|it| is_fixed(referent(it)));
        let is_built = |ty: &Type| is_closed || (is_fixed(ty) && !borrows(catalog, ty));

        let (mut passed, mut building, mut arguments) = (Vec::new(), String::new(), Vec::new());
        let (mut lent, mut changes) = (Vec::new(), String::new());
        for (at, ty) in types.iter().enumerate() {
            let name = format!("__p{at}");
            let mut argument = name.clone();
            if !is_built(ty) {
                passed.push(format!("{name}: {ty}"));
            } else if let Type::Reference { mutable: true, to } = ty {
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
        let text = format!(
            "{}pub fn {}({parameters}) {{ {building}{opening}{lending} \
             {{ let __result = {}({}); {result} }} }}\n",
            export(&symbol),
            &symbol[1..],
            callee(function),
            arguments.join(", "),
        );
        let built = types.iter().map(|ty| is_built(ty).then(|| referent(ty).clone())).collect();
        Some(Self { symbol, text: text + &address_check(entry, function), built })
    }

    /// The entry's arguments, as far as these of the facade tell them.
    pub fn arguments(&self, catalog: &Catalog, model: &[u128]) -> Vec<Option<Value>> {
        let mut numbers = model.iter().copied();
        self.built.iter().map(|ty| decode(catalog, ty.as_ref()?, &mut numbers)).collect()
    }
}

impl Writer<'_> {
    fn scalar(&mut self, ty: &str) -> String {
        self.scalars.push(format!("__s{}: {ty}", self.scalars.len()));
        format!("__s{}", self.scalars.len() - 1)
    }

    /// An expression that can give every value of the type.
    fn build(&mut self, ty: &Type) -> String {
        match self.catalog.form(ty) {
            Form::Sequence { of, length } => {
                let items: Vec<_> = (0..length.unwrap_or(0)).map(|_| self.build(&of)).collect();
                format!("[{}]", items.join(", "))
            }
            Form::Variants(variants) => {
                let tag = self.scalar("u32");
                let arms = variants.iter().enumerate().map(|(index, variant)| {
                    let parts: Vec<_> = variant.types().map(|ty| self.build(ty)).collect();
                    let is_last = index + 1 == variants.len();
                    let pattern = if is_last { "_".to_owned() } else { index.to_string() };
                    format!("{pattern} => {}, ", variant.write(&parts))
                });
                format!("(match {tag} {{ {} }})", arms.collect::<String>())
            }
            Form::Pointer(to) => format!("&{}", self.build(&to)),
            _ => self.scalar(&ty.to_string()),
        }
    }

    /// A statement that writes all of the value behind `reference` to slots of its own.
    fn put(&mut self, ty: &Type, reference: &str) -> String {
        let slot = format!("__out[{}]", self.slots);
        self.slots += 1;
        let body = match self.catalog.form(ty) {
            Form::Float { .. } => {
                format!("{slot} = if *__v != *__v {{ u128::MAX }} else {{ __v.to_bits() as u128 }}")
            }
            Form::Sequence { of, length } => {
                (0..length.unwrap_or(0)).map(|at| self.put(&of, &format!("&__v[{at}]"))).collect()
            }
            Form::Variants(variants) => {
                let arms = variants.iter().enumerate().map(|(index, variant)| {
                    let names = (0..variant.fields.len()).map(|at| format!("__f{at}"));
                    let names: Vec<_> = names.collect();
                    let parts = variant.types().zip(&names).map(|(ty, name)| self.put(ty, name));
                    let parts: String = parts.collect();
                    format!("{} => {{ {slot} = {index}; {parts} }} ", variant.write(&names))
                });
                format!("match __v {{ {} }}", arms.collect::<String>())
            }
            Form::Pointer(to) => self.put(&to, "&**__v"),
            _ => format!("{slot} = *__v as u128"),
        };
        format!("{{ let __v: &{ty} = {reference}; {body}; }}")
    }
}

/// How many numbers make a value, if that is fixed.
fn size(catalog: &Catalog, ty: &Type, depth: u32) -> Option<usize> {
    let inner = |ty| size(catalog, ty, depth.checked_sub(1)?).filter(|&size| size <= MAX_SCALARS);
    match &catalog.form(ty) {
        _ if !matches!(library_name(ty), "" | "Ordering") => None,
        Form::Int(_) | Form::Float { .. } | Form::Bool | Form::Char => Some(1),
        Form::Sequence { of, length } => Some(inner(of)? * (*length)?),
        Form::Variants(all) => {
            Some(1 + all.iter().flat_map(|it| it.types()).map(inner).sum::<Option<usize>>()?)
        }
        Form::Pointer(to) if matches!(ty, Type::Reference { mutable: false, .. }) => inner(to),
        _ => None,
    }
}

fn borrows(catalog: &Catalog, ty: &Type) -> bool {
    !catalog.all_within(ty, |ty, _| !matches!(ty, Type::Reference { .. }))
}

/// Takes numbers in the order in which `build` asked for them.
fn decode(catalog: &Catalog, ty: &Type, numbers: &mut dyn Iterator<Item = u128>) -> Option<Value> {
    Some(match catalog.form(ty) {
        Form::Int(int) => int.wrap(numbers.next()? as i128),
        Form::Float { name } if name == "f32" => {
            Value::float(f32::from_bits(numbers.next()? as u32).into())
        }
        Form::Float { .. } => Value::float(f64::from_bits(numbers.next()? as u64)),
        Form::Sequence { of, length } => {
            Value::List((0..length?).map(|_| decode(catalog, &of, numbers)).collect::<Option<_>>()?)
        }
        Form::Variants(variants) => {
            let index = (numbers.next()? as usize).min(variants.len() - 1);
            let all = variants.iter().map(|variant| {
                variant.types().map(|ty| decode(catalog, ty, numbers)).collect::<Option<Vec<_>>>()
            });
            Value::Variant(index, all.collect::<Option<Vec<_>>>()?.swap_remove(index))
        }
        Form::Pointer(to) => decode(catalog, &to, numbers)?,
        _ => Value::Number(numbers.next()? as i128),
    })
}
