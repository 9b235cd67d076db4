//! Builds the types that operations have, and writes them as Java.
//!
//! Three of `ApiType`'s forms have a meaning of their own here. A `Reference` is a receiver, or an
//! array or collection whose changes are reported. A `Tuple` is an entry of a map. A `Dyn` is an
//! array, a collection or another value of the JDK that a test keeps in a variable and uses again.

use itertools::Itertools;

use crate::mutation::api::{ApiType, TraitBound};

const BOXES: [(&str, &str); 8] = [
    ("boolean", "Boolean"),
    ("char", "Character"),
    ("byte", "Byte"),
    ("short", "Short"),
    ("int", "Integer"),
    ("long", "Long"),
    ("float", "Float"),
    ("double", "Double"),
];

/// With the full names of the JDK's types.
pub fn java_type(ty: &ApiType) -> String {
    match ty {
        ApiType::Bool => "boolean".to_owned(),
        ApiType::Char => "char".to_owned(),
        ApiType::Int { name } | ApiType::Float { name } => name.clone(),
        ApiType::String => "java.lang.String".to_owned(),
        ApiType::Slice { of } => format!("{}[]", java_type(of)),
        ApiType::Reference { to, .. } => java_type(to),
        ApiType::Defined { path, arguments } | ApiType::Library { path, arguments } => {
            match arguments.as_slice() {
                [] => path.clone(),
                _ => format!("{path}<{}>", arguments.iter().map(java_type).join(", ")),
            }
        }
        _ => kept_value(ty).map_or("java.lang.Object".to_owned(), java_type),
    }
}

/// Without type arguments, as after `new` for an array.
pub fn erased(ty: &ApiType) -> String {
    match ty {
        ApiType::Slice { of } => format!("{}[]", erased(of)),
        ApiType::Defined { path, .. } | ApiType::Library { path, .. } => path.clone(),
        _ => java_type(ty),
    }
}

pub fn library(path: &str, arguments: &[ApiType]) -> ApiType {
    ApiType::Library { path: path.to_owned(), arguments: arguments.to_vec() }
}

pub fn primitive(name: &str) -> ApiType {
    match name {
        "boolean" => ApiType::Bool,
        "char" => ApiType::Char,
        "float" | "double" => ApiType::Float { name: name.to_owned() },
        _ => ApiType::Int { name: name.to_owned() },
    }
}

/// The box of a primitive, and any other type as it is.
pub fn boxed(ty: &ApiType) -> ApiType {
    let found = BOXES.iter().find(|(name, _)| primitive(name) == *ty);
    found.map_or(ty.clone(), |(_, class)| library(&format!("java.lang.{class}"), &[]))
}

pub fn unboxed(ty: &ApiType) -> Option<ApiType> {
    let ApiType::Library { path, .. } = ty else { return None };
    let class = path.strip_prefix("java.lang.")?;
    BOXES.iter().find(|(_, own)| *own == class).map(|(name, _)| primitive(name))
}

/// An `Object` that is one of several classes, where a plain one is always an `Integer`.
pub fn any_object() -> ApiType {
    ApiType::Generic { name: "any".to_owned() }
}

pub fn kept(ty: &ApiType) -> ApiType {
    let bound = TraitBound { path: String::new(), arguments: vec![ty.clone()], associated: vec![] };
    ApiType::Dyn { bounds: vec![bound] }
}

/// The type that `kept` was given.
pub fn kept_value(ty: &ApiType) -> Option<&ApiType> {
    let ApiType::Dyn { bounds } = ty else { return None };
    bounds.first()?.arguments.first()
}

pub fn without_reference(ty: &ApiType) -> &ApiType {
    if let ApiType::Reference { to, .. } = ty { to } else { ty }
}

pub fn arguments(ty: &ApiType) -> &[ApiType] {
    match ty {
        ApiType::Defined { arguments, .. } | ApiType::Library { arguments, .. } => arguments,
        _ => &[],
    }
}

/// A raw type has `Object` for each.
pub fn argument(ty: &ApiType, index: usize) -> ApiType {
    arguments(ty).get(index).cloned().unwrap_or_else(|| library("java.lang.Object", &[]))
}

/// `List` for a `java.util.List`, and nothing for a type that is not the JDK's.
pub fn jdk_name(ty: &ApiType) -> &str {
    match ty {
        ApiType::Library { path, .. } if path.starts_with("java.") => last_name(path),
        _ => "",
    }
}

pub fn last_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or_default()
}

/// Puts types in place of type variables.
pub fn substitute(ty: &ApiType, meaning: &dyn Fn(&str) -> ApiType) -> ApiType {
    let mut ty = ty.clone();
    match &mut ty {
        ApiType::Generic { name } => return meaning(name),
        ApiType::Slice { of } => **of = substitute(of, meaning),
        ApiType::Defined { arguments, .. } | ApiType::Library { arguments, .. } => {
            arguments.iter_mut().for_each(|inner| *inner = substitute(inner, meaning));
        }
        _ => {}
    }
    ty
}

/// `ringBuffer` for a `RingBuffer`.
pub fn variable_name_for(ty: &ApiType) -> String {
    match kept_value(ty).unwrap_or(ty) {
        ApiType::Defined { path, .. } | ApiType::Library { path, .. } => {
            let name = last_name(path);
            // `LRUCache` gives `lruCache`.
            let capitals = name.bytes().take_while(u8::is_ascii_uppercase).count();
            let is_acronym = capitals > 1 && capitals < name.len();
            let (head, rest) = name.split_at(capitals - usize::from(is_acronym));
            head.to_ascii_lowercase() + rest
        }
        ApiType::Slice { .. } => "array".to_owned(),
        _ => "value".to_owned(),
    }
}
