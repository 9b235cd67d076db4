//! Writes the driver: for each operation, a function that reads arguments and reports results.

use super::{RustTestOperations, library_name};
use crate::mutation::api::ApiType;
use crate::referee::{DriverSource, InputConstructor, OperationCatalog, TestOperation, ValueShape};

struct DriverWriter<'c> {
    catalog: &'c RustTestOperations,
    /// The subject's types, which can be recursive and so get functions. True is for reading.
    named: Vec<(ApiType, bool)>,
}

pub fn write(catalog: &RustTestOperations) -> DriverSource {
    let mut writer = DriverWriter { catalog, named: Vec::new() };
    // A subject often has a `Result` of its own, with other parameters.
    let result = catalog.api.definition("Result").map_or("use std::result::Result;", |_| "");
    // Within a macro, the judge counts no steps.
    let opening = format!("use ::__md::driver as __d; {result} macro_rules! __all {{ () => {{");
    let mut lines = vec![(opening, Vec::new())];
    let operations = catalog.operations.iter().enumerate();
    lines.extend(operations.clone().map(|(at, it)| (writer.operation(at, it), vec![at])));
    let mut done = 0;
    while let Some((ty, reads)) = writer.named.get(done).cloned() {
        let users = operations.clone().filter(|(_, it)| catalog.involves(it, &ty));
        lines.push((writer.function(done, &ty, reads), users.map(|(at, _)| at).collect()));
        done += 1;
    }
    let names: String = operations.map(|(at, _)| format!("__call{at}, ")).collect();
    let (lines, users): (Vec<_>, _) = lines.into_iter().unzip();
    let test = format!("#[test] fn __drive() {{ __d::run(&[{names}]) }}");
    DriverSource { text: format!("{}\n}} }} __all!(); {test}", lines.join("\n")), users }
}

impl DriverWriter<'_> {
    fn operation(&mut self, index: usize, operation: &TestOperation) -> String {
        let (mut reading, mut arguments, mut changes) = (String::new(), Vec::new(), Vec::new());
        for (at, parameter) in operation.parameters.iter().enumerate() {
            let value = match self.catalog.borrowed_object(&parameter.ty) {
                Some(object) => borrow(&parameter.ty, &format!("__d::lend::<{object}>()")),
                None => self.read(&parameter.ty),
            };
            let changed = self.catalog.changed(&parameter.ty);
            // The call and the report of its changes each need the value, so they share a pointer.
            let (pointing, lending) = changed.map_or(("", ""), |_| ("&raw mut *", "&mut *"));
            reading += &format!("let __a{at} = {pointing}({value}); ");
            arguments.push(format!("({lending}__a{at})"));
            changes.extend(changed.map(|ty| self.put(ty, &format!("&*__a{at}"))));
        }
        let keeping = match (&operation.makes, &operation.output) {
            (None, _) => "",
            (_, ApiType::Option { .. }) => "if let Some(__v) = __result { __d::keep(__v) }",
            (_, ApiType::Result { .. }) => "if let Ok(__v) = __result { __d::keep(__v) }",
            _ => "__d::keep(__result)",
        };
        let count = changes.len();
        let reporter = match changes.concat() {
            _ if count == 0 => "std::option::Option::None".to_owned(),
            all => format!("std::option::Option::Some(std::boxed::Box::new(move || {{ {all} }}))"),
        };
        format!(
            "fn __call{index}() {{ unsafe {{ {reading}__d::begin_call({count}, {reporter}); \
             {{ let __result = {}; __d::put_list({}); {} {keeping} }} __d::put_changes() }} }}",
            operation.write(&arguments),
            1 + count,
            self.put(&operation.output, "&__result"),
        )
    }

    fn function(&mut self, index: usize, ty: &ApiType, reads: bool) -> String {
        let ValueShape::Variants(variants) = self.catalog.shape(ty) else { return String::new() };
        if !reads {
            return format!("fn __named{index}(__v: &{ty}) {{ {} }}", self.put_variant(&variants));
        }
        // The parameter gives a lifetime to whatever the type leaves out.
        let body = self.read_variant(&variants);
        format!("fn __named{index}(_: &'static ()) -> {ty} {{ unsafe {{ {body} }} }}")
    }

    fn name(&mut self, ty: &ApiType, reads: bool) -> String {
        let key = (ty.clone(), reads);
        let index = self.named.iter().position(|it| *it == key).unwrap_or_else(|| {
            self.named.push(key);
            self.named.len() - 1
        });
        format!("__named{index}")
    }

    /// An expression that reads a value. For `str` and slices it gives a `String` and a `Vec`.
    fn read(&mut self, ty: &ApiType) -> String {
        match self.catalog.shape(ty) {
            ValueShape::Int(int) => format!("(__d::number() as {})", int.name),
            ValueShape::Float { name } => format!("(__d::float() as {name})"),
            ValueShape::Bool => "(__d::number() != 0)".to_owned(),
            ValueShape::Char => "__d::letter()".to_owned(),
            ValueShape::Text => "__d::text()".to_owned(),
            ValueShape::Sequence { of, length: Some(length) } => {
                let item = self.read(&of);
                format!("{{ __d::count(); std::array::from_fn::<_, {length}, _>(|_| {item}) }}")
            }
            ValueShape::Sequence { of, length: None } => {
                let items = format!(
                    "({{ let (mut __v, __n) = (std::vec::Vec::new(), __d::count()); \
                     while __v.len() < __n {{ __v.push({}) }} __v }})",
                    self.read(&of)
                );
                match library_name(ty) {
                    "" => items,
                    "IntoIter" => format!("{items}.into_iter()"),
                    _ => format!("<{ty}>::from_iter({items})"),
                }
            }
            ValueShape::Variants(_) if matches!(ty, ApiType::Defined { .. }) => {
                format!("{}(&())", self.name(ty, true))
            }
            ValueShape::Variants(variants) => self.read_variant(&variants),
            ValueShape::Pointer(to) => {
                let value = self.read(&to);
                match (library_name(ty), &to) {
                    ("", ApiType::Str | ApiType::Slice { .. }) => {
                        borrow(ty, &format!("{value}.leak()"))
                    }
                    ("", _) => {
                        borrow(ty, &format!("std::boxed::Box::leak(std::boxed::Box::new({value}))"))
                    }
                    ("Cow", _) => format!("<{ty}>::Owned({value})"),
                    _ => format!("<{ty}>::from({value})"),
                }
            }
            ValueShape::Closures(all) => format!("{{ let __f: {ty} = {}; __f }}", choice(all)),
            ValueShape::Object => format!("__d::give::<{ty}>()"),
            ValueShape::Unknown => unreachable!("the catalog has no operation that takes one"),
        }
    }

    fn read_variant(&mut self, variants: &[InputConstructor]) -> String {
        let each = variants.iter().map(|variant| {
            variant.write(&variant.types().map(|ty| self.read(ty)).collect::<Vec<_>>())
        });
        choice(each.collect())
    }

    /// A statement that reports the value behind `reference`.
    fn put(&mut self, ty: &ApiType, reference: &str) -> String {
        let body = match self.catalog.shape(ty) {
            ValueShape::Int(_) | ValueShape::Bool | ValueShape::Char => {
                "__d::put_number(*__v as i128)".to_owned()
            }
            ValueShape::Float { .. } => "__d::put_float(*__v as f64)".to_owned(),
            ValueShape::Text => "__d::put_text(__v)".to_owned(),
            ValueShape::Sequence { of, .. } => {
                let (name, item) = (library_name(ty), self.put(&of, "__v"));
                // A map gives pairs of references.
                let item = match (name.ends_with("Map"), &of) {
                    (true, ApiType::Tuple { of }) => {
                        let (key, value) = (self.put(&of[0], "__v.0"), self.put(&of[1], "__v.1"));
                        format!("__d::put_variant(0, 2); {key} {value}")
                    }
                    _ => item,
                };
                let items = if name == "IntoIter" { "__v.as_slice().iter()" } else { "__v.iter()" };
                match name.starts_with("Hash") {
                    true => format!(
                        "let mut __i = {items}; __d::put_unordered(__v.len(), &mut || \
                         if let Some(__v) = __i.next() {{ {item} }})"
                    ),
                    false => format!("__d::put_list(__v.len()); for __v in {items} {{ {item} }}"),
                }
            }
            ValueShape::Variants(_) if matches!(ty, ApiType::Defined { .. }) => {
                format!("{}(__v)", self.name(ty, false))
            }
            ValueShape::Variants(variants) => self.put_variant(&variants),
            ValueShape::Pointer(to) => self.put(&to, "&**__v"),
            ValueShape::Closures(_) | ValueShape::Object | ValueShape::Unknown => {
                match self.catalog.description(ty) {
                    Some(text) => format!("__d::put_text(&{})", text.replace('$', "__v")),
                    None => "__d::put_variant(0, 0)".to_owned(),
                }
            }
        };
        format!("{{ let __v = {reference}; {body}; }}")
    }

    fn put_variant(&mut self, variants: &[InputConstructor]) -> String {
        let arms = variants.iter().enumerate().map(|(index, variant)| {
            let names: Vec<_> = (0..variant.fields.len()).map(|at| format!("__f{at}")).collect();
            let parts = variant.types().zip(&names).map(|(ty, name)| self.put(ty, name));
            let parts: String = parts.collect();
            let (pattern, count) = (variant.write(&names), names.len());
            format!("{pattern} => {{ __d::put_variant({index}, {count}); {parts} }} ")
        });
        // The last arm is for an enum that is marked `non_exhaustive`.
        format!("match __v {{ {}_ => std::process::abort() }}", arms.collect::<String>())
    }
}

/// Turns a `&mut` into the kind of reference that `ty` is.
fn borrow(ty: &ApiType, reference: &str) -> String {
    let is_mutable = matches!(ty, ApiType::Reference { mutable: true, .. });
    if is_mutable { reference.to_owned() } else { format!("(&*{reference})") }
}

/// The expression that the next number picks.
fn choice(mut all: Vec<String>) -> String {
    let last = all.pop().unwrap_or_default();
    let arms: String = all.iter().enumerate().map(|(at, it)| format!("{at} => {it}, ")).collect();
    format!("(match __d::count() {{ {arms}_ => {last} }})")
}
