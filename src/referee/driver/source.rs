//! Writes the driver: for each operation, a function that reads arguments and reports results.

use crate::mutation::signatures::Type;
use crate::referee::inputs::{Catalog, Form, Operation, Variant, library_name};

pub struct Source {
    pub text: String,
    /// For each line, the operations that need it.
    pub users: Vec<Vec<usize>>,
}

struct Writer<'c> {
    catalog: &'c Catalog,
    /// The subject's types, which can be recursive and so get functions. True is for reading.
    named: Vec<(Type, bool)>,
}

impl Source {
    pub fn of(catalog: &Catalog) -> Self {
        let mut writer = Writer { catalog, named: Vec::new() };
        // A subject often has a `Result` of its own, with other parameters.
        let result = if catalog.defines("Result") { "" } else { "use std::result::Result;" };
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
        Self { text: format!("{}\n}} }} __all!(); {test}", lines.join("\n")), users }
    }
}

impl Writer<'_> {
    fn operation(&mut self, index: usize, operation: &Operation) -> String {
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
            (_, Type::Option { .. }) => "if let Some(__v) = __result { __d::keep(__v) }",
            (_, Type::Result { .. }) => "if let Ok(__v) = __result { __d::keep(__v) }",
            _ => "__d::keep(__result)",
        };
        let (count, reporter) = match changes.is_empty() {
            true => (0, "std::option::Option::None".to_owned()),
            false => {
                let closure = format!("std::boxed::Box::new(move || {{ {} }})", changes.concat());
                (changes.len(), format!("std::option::Option::Some({closure})"))
            }
        };
        format!(
            "fn __call{index}() {{ unsafe {{ {reading}__d::begin_call({count}, {reporter}); \
             {{ let __result = {}; __d::put_list({}); {} {keeping} }} __d::put_changes() }} }}",
            operation.write(&arguments),
            1 + count,
            self.put(&operation.output, "&__result"),
        )
    }

    fn function(&mut self, index: usize, ty: &Type, reads: bool) -> String {
        let Form::Variants(variants) = self.catalog.form(ty) else { return String::new() };
        if !reads {
            return format!("fn __named{index}(__v: &{ty}) {{ {} }}", self.put_variant(&variants));
        }
        // The parameter gives a lifetime to whatever the type leaves out.
        let body = self.read_variant(&variants);
        format!("fn __named{index}(_: &'static ()) -> {ty} {{ unsafe {{ {body} }} }}")
    }

    fn name(&mut self, ty: &Type, reads: bool) -> String {
        let key = (ty.clone(), reads);
        let index = self.named.iter().position(|it| *it == key).unwrap_or_else(|| {
            self.named.push(key);
            self.named.len() - 1
        });
        format!("__named{index}")
    }

    /// An expression that reads a value. For `str` and slices it gives a `String` and a `Vec`.
    fn read(&mut self, ty: &Type) -> String {
        match self.catalog.form(ty) {
            Form::Int(int) => format!("(__d::number() as {})", int.name),
            Form::Float { name } => format!("(__d::float() as {name})"),
            Form::Bool => "(__d::number() != 0)".to_owned(),
            Form::Char => "__d::letter()".to_owned(),
            Form::Text => "__d::text()".to_owned(),
            Form::Sequence { of, length: Some(length) } => {
                let item = self.read(&of);
                format!("{{ __d::count(); std::array::from_fn::<_, {length}, _>(|_| {item}) }}")
            }
            Form::Sequence { of, length: None } => {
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
            Form::Variants(_) if matches!(ty, Type::Defined { .. }) => {
                format!("{}(&())", self.name(ty, true))
            }
            Form::Variants(variants) => self.read_variant(&variants),
            Form::Pointer(to) => {
                let value = self.read(&to);
                match (library_name(ty), &to) {
                    ("", Type::Str | Type::Slice { .. }) => borrow(ty, &format!("{value}.leak()")),
                    ("", _) => {
                        borrow(ty, &format!("std::boxed::Box::leak(std::boxed::Box::new({value}))"))
                    }
                    ("Cow", _) => format!("<{ty}>::Owned({value})"),
                    _ => format!("<{ty}>::from({value})"),
                }
            }
            Form::Closures(all) => format!("{{ let __f: {ty} = {}; __f }}", choice(all)),
            Form::Object => format!("__d::give::<{ty}>()"),
            Form::Unknown => unreachable!("the catalog has no operation that takes one"),
        }
    }

    fn read_variant(&mut self, variants: &[Variant]) -> String {
        let each = variants.iter().map(|variant| {
            variant.write(&variant.types().map(|ty| self.read(ty)).collect::<Vec<_>>())
        });
        choice(each.collect())
    }

    /// A statement that reports the value behind `reference`.
    fn put(&mut self, ty: &Type, reference: &str) -> String {
        let body = match self.catalog.form(ty) {
            Form::Int(_) | Form::Bool | Form::Char => "__d::put_number(*__v as i128)".to_owned(),
            Form::Float { .. } => "__d::put_float(*__v as f64)".to_owned(),
            Form::Text => "__d::put_text(__v)".to_owned(),
            Form::Sequence { of, .. } => {
                let (name, item) = (library_name(ty), self.put(&of, "__v"));
                // A map gives pairs of references.
                let item = match (name.ends_with("Map"), &of) {
                    (true, Type::Tuple { of }) => {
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
            Form::Variants(_) if matches!(ty, Type::Defined { .. }) => {
                format!("{}(__v)", self.name(ty, false))
            }
            Form::Variants(variants) => self.put_variant(&variants),
            Form::Pointer(to) => self.put(&to, "&**__v"),
            Form::Closures(_) | Form::Object | Form::Unknown => {
                match self.catalog.description(ty) {
                    Some(text) => format!("__d::put_text(&{})", text.replace('$', "__v")),
                    None => "__d::put_variant(0, 0)".to_owned(),
                }
            }
        };
        format!("{{ let __v = {reference}; {body}; }}")
    }

    fn put_variant(&mut self, variants: &[Variant]) -> String {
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
fn borrow(ty: &Type, reference: &str) -> String {
    let is_mutable = matches!(ty, Type::Reference { mutable: true, .. });
    if is_mutable { reference.to_owned() } else { format!("(&*{reference})") }
}

/// The expression that the next number picks.
fn choice(mut all: Vec<String>) -> String {
    let last = all.pop().unwrap_or_default();
    let arms: String = all.iter().enumerate().map(|(at, it)| format!("{at} => {it}, ")).collect();
    format!("(match __d::count() {{ {arms}_ => {last} }})")
}
