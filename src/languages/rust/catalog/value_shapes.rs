//! What the values of Rust's types are made of.

use itertools::Itertools;

use super::RustTestOperations;
use super::concrete_generics::TestInputGenerics;
use crate::mutation::api::{ApiFields, ApiType, StructFieldStyle, StructOrEnum};
use crate::referee::ValueShape::{Closures, Object, Pointer, Sequence, Unknown, Variants};
use crate::referee::{InputConstructor, IntInputType, ValueShape};

const MAX_ARRAY: usize = 1024;

pub fn shape(catalog: &RustTestOperations, ty: &ApiType) -> ValueShape {
    let sequence = |of: &ApiType| Sequence { of: of.clone(), length: None };
    match ty {
        ApiType::Bool => ValueShape::Bool,
        ApiType::Char => ValueShape::Char,
        ApiType::Int { name } => {
            let (bits, signed) = (name[1..].parse().unwrap_or(64), name.starts_with('i'));
            ValueShape::Int(IntInputType { name: name.clone(), bits, signed })
        }
        ApiType::Float { name } => ValueShape::Float { name: name.clone() },
        ApiType::Str | ApiType::String => ValueShape::Text,
        ApiType::Reference { to, .. } => Pointer((**to).clone()),
        ApiType::Slice { of } | ApiType::Vec { of } => sequence(of),
        ApiType::Array { of, length } => match length.parse() {
            Ok(length @ 0..=MAX_ARRAY) => Sequence { of: (**of).clone(), length: Some(length) },
            _ => Unknown,
        },
        ApiType::Option { of } => Variants(vec![unit("None"), tuple("Some", [&**of])]),
        ApiType::Result { ok, error } => {
            Variants(vec![tuple("Ok", [&**ok]), tuple("Err", [&**error])])
        }
        ApiType::Tuple { of } => Variants(vec![tuple("", of)]),
        ApiType::Defined { path, arguments } => defined(catalog, path, arguments),
        ApiType::Library { path, arguments } => match (library_name(ty), &arguments[..]) {
            ("Box" | "Rc" | "Arc" | "Cow", [to]) => Pointer(to.clone()),
            ("VecDeque" | "LinkedList" | "BTreeSet" | "HashSet", [of]) => sequence(of),
            ("IntoIter", [of]) if path.contains("vec::") => sequence(of),
            ("BTreeMap" | "HashMap", [_, _]) => sequence(&ApiType::Tuple { of: arguments.clone() }),
            ("Reverse" | "Wrapping" | "Saturating", [of]) => Variants(vec![tuple(path, [of])]),
            ("Ordering", []) if path.contains("cmp") => {
                let variant = |name| unit(&format!("{path}::{name}"));
                Variants(["Less", "Equal", "Greater"].map(variant).into())
            }
            ("Range", [of]) => Variants(vec![InputConstructor {
                path: path.clone(),
                style: StructFieldStyle::Named,
                fields: ["start", "end"].map(|name| (name.to_owned(), of.clone())).into(),
            }]),
            _ => Unknown,
        },
        ApiType::Other { text } => catalog.closures.get(text).cloned().map_or(Unknown, Closures),
        ApiType::Generic { .. } | ApiType::Impl { .. } | ApiType::Dyn { .. } => Unknown,
    }
}

fn defined(catalog: &RustTestOperations, path: &str, arguments: &[ApiType]) -> ValueShape {
    let Some(definition) = catalog.api.definition(path) else { return Unknown };
    let binding = TestInputGenerics::new(&definition.generics, arguments);
    let variant = |path: String, fields: &ApiFields| InputConstructor {
        path,
        style: fields.style,
        fields: fields.public.iter().map(|it| (it.name.clone(), binding.apply(&it.ty))).collect(),
    };
    match &definition.shape {
        StructOrEnum::Struct { fields } if fields.has_private || definition.non_exhaustive => {
            Object
        }
        StructOrEnum::Struct { fields } => Variants(vec![variant(path.to_owned(), fields)]),
        StructOrEnum::Enum { variants } if variants.is_empty() => Unknown,
        StructOrEnum::Enum { variants } => {
            let each =
                variants.iter().map(|it| variant(format!("{path}::{}", it.name), &it.fields));
            Variants(each.collect())
        }
    }
}

/// The name of a type of `std` without its module, or nothing for any other type.
pub fn library_name(ty: &ApiType) -> &str {
    match ty {
        ApiType::Library { path, .. } => path.rsplit("::").next().unwrap_or_default(),
        _ => "",
    }
}

impl InputConstructor {
    /// An expression or a pattern, with a text for each field.
    pub fn write(&self, parts: &[String]) -> String {
        match self.style {
            StructFieldStyle::Unit => self.path.clone(),
            StructFieldStyle::Tuple if self.path.is_empty() && parts.len() == 1 => {
                format!("({},)", parts[0])
            }
            StructFieldStyle::Tuple => format!("{}({})", self.path, parts.join(", ")),
            StructFieldStyle::Named => {
                let field = |((name, _), part): (&(String, ApiType), &String)| match name == part {
                    true => name.clone(),
                    false => format!("{name}: {part}"),
                };
                let fields = self.fields.iter().zip(parts).map(field).join(", ");
                format!("{} {{ {fields} }}", self.path)
            }
        }
    }
}

fn unit(path: &str) -> InputConstructor {
    InputConstructor { path: path.to_owned(), style: StructFieldStyle::Unit, fields: Vec::new() }
}

fn tuple<'t>(path: &str, types: impl IntoIterator<Item = &'t ApiType>) -> InputConstructor {
    let fields = types.into_iter().enumerate().map(|(index, ty)| (index.to_string(), ty.clone()));
    InputConstructor {
        path: path.to_owned(),
        style: StructFieldStyle::Tuple,
        fields: fields.collect(),
    }
}
