//! What the values of Java's types are made of.

use super::type_names::{argument, jdk_name, library, primitive, unboxed};
use super::{JavaTestOperations, lambdas};
use crate::mutation::api::{ApiType, StructFieldStyle, StructOrEnum};
use crate::referee::{InputConstructor, IntInputType, ValueShape};

/// How a test builds a value of some type, and how it looks at one.
pub enum ValueKind {
    Void,
    Primitive(ApiType),
    Boxed(ApiType),
    Text,
    Array(ApiType),
    /// An argument is of this class of `java.util`. An unordered result is reported sorted.
    Collection {
        of: ApiType,
        class: &'static str,
        is_ordered: bool,
    },
    Map {
        key: ApiType,
        value: ApiType,
        class: &'static str,
        is_ordered: bool,
    },
    Entry(ApiType, ApiType),
    Optional(ApiType),
    /// With its constants.
    Enum(Vec<String>),
    /// With some lambdas to choose from.
    Lambda(Vec<String>),
    /// Only the subject can make it, or the test keeps it in a variable.
    Object,
    /// A result is known by its text. An argument is an expression of a simpler value, if it can be
    /// built at all.
    Described(Option<(ApiType, &'static str)>),
    /// An argument of one of these types. As a result it is described.
    Mixed(Vec<ApiType>),
}

/// For each class that arguments have, the types that it stands for.
const COLLECTIONS: [(&str, &[&str]); 13] = [
    ("ArrayList", &["List", "Collection", "Iterable"]),
    ("LinkedList", &["Queue", "Deque"]),
    ("ArrayDeque", &[]),
    ("PriorityQueue", &[]),
    ("Vector", &[]),
    ("Stack", &[]),
    ("HashSet", &["Set"]),
    ("LinkedHashSet", &[]),
    ("TreeSet", &["SortedSet", "NavigableSet"]),
    ("HashMap", &["Map"]),
    ("Hashtable", &[]),
    ("LinkedHashMap", &[]),
    ("TreeMap", &["SortedMap", "NavigableMap"]),
];

impl JavaTestOperations {
    pub fn kind(&self, ty: &ApiType) -> ValueKind {
        match ty {
            ApiType::Bool | ApiType::Char | ApiType::Int { .. } | ApiType::Float { .. } => {
                ValueKind::Primitive(ty.clone())
            }
            ApiType::Str | ApiType::String => ValueKind::Text,
            ApiType::Slice { of } => ValueKind::Array((**of).clone()),
            ApiType::Reference { to, .. } => self.kind(to),
            ApiType::Tuple { of } => match of.as_slice() {
                [key, value] => ValueKind::Entry(key.clone(), value.clone()),
                _ => ValueKind::Void,
            },
            ApiType::Dyn { .. } => ValueKind::Object,
            ApiType::Defined { path, .. } => match self.api.definition(path).map(|d| &d.shape) {
                Some(StructOrEnum::Enum { variants }) => {
                    ValueKind::Enum(variants.iter().map(|v| format!("{path}.{}", v.name)).collect())
                }
                Some(StructOrEnum::Struct { .. }) => ValueKind::Object,
                None => lambdas::choices(self, ty).map_or(ValueKind::Object, ValueKind::Lambda),
            },
            ApiType::Library { .. } => self.library_kind(ty),
            ApiType::Generic { .. } => {
                let list = library("java.util.ArrayList", &[library("java.lang.Object", &[])]);
                let nested = library("java.util.ArrayList", std::slice::from_ref(&list));
                ValueKind::Mixed(vec![
                    primitive("int"),
                    ApiType::String,
                    primitive("double"),
                    list,
                    nested,
                ])
            }
            _ => ValueKind::Described(None),
        }
    }

    fn library_kind(&self, ty: &ApiType) -> ValueKind {
        let name = jdk_name(ty);
        let stands_for = |(class, types): &(&str, &[&str])| *class == name || types.contains(&name);
        if let Some((class, _)) = COLLECTIONS.into_iter().find(stands_for) {
            let of = argument(ty, 0);
            let is_map = class.ends_with("Map") || class == "Hashtable";
            // A test can name an item of a set only if `equals` knows it.
            let is_ordered = !((is_map || class == "HashSet") && self.is_comparable(&of));
            return match is_map {
                true => ValueKind::Map { key: of, value: argument(ty, 1), class, is_ordered },
                false => ValueKind::Collection { of, class, is_ordered },
            };
        }
        let from = |simpler, text| ValueKind::Described(Some((simpler, text)));
        match name {
            "Optional" => ValueKind::Optional(argument(ty, 0)),
            "Object" | "Number" | "Comparable" => from(primitive("int"), "$"),
            "CharSequence" => from(ApiType::String, "$"),
            // The type `String` itself is `ApiType::String`, whose values are literals.
            "String" => from(ApiType::String, "new java.lang.String($)"),
            "StringBuilder" => from(ApiType::String, "new java.lang.StringBuilder($)"),
            "BigInteger" => from(primitive("long"), "java.math.BigInteger.valueOf($)"),
            "BigDecimal" => from(primitive("double"), "java.math.BigDecimal.valueOf($)"),
            "LocalDate" => from(primitive("short"), "java.time.LocalDate.ofEpochDay($)"),
            "Duration" => from(primitive("int"), "java.time.Duration.ofSeconds($)"),
            _ => match unboxed(ty) {
                Some(inner) => ValueKind::Boxed(inner),
                None => {
                    lambdas::choices(self, ty).map_or(ValueKind::Described(None), ValueKind::Lambda)
                }
            },
        }
    }

    /// Whether `equals` compares all of a value with one that a test writes out.
    pub fn is_comparable(&self, ty: &ApiType) -> bool {
        match self.kind(ty) {
            ValueKind::Primitive(_) | ValueKind::Boxed(_) | ValueKind::Text => true,
            ValueKind::Enum(_) => true,
            ValueKind::Optional(of) => self.is_comparable(&of),
            ValueKind::Collection { of, is_ordered, .. } => {
                !is_ordered || (is_list(ty) && self.is_comparable(&of))
            }
            ValueKind::Map { value, is_ordered, .. } => !is_ordered && self.is_comparable(&value),
            _ => false,
        }
    }

    pub fn can_build(&self, ty: &ApiType) -> bool {
        match self.kind(ty) {
            ValueKind::Array(of) | ValueKind::Collection { of, .. } | ValueKind::Optional(of) => {
                self.can_build(&of)
            }
            ValueKind::Map { key, value, .. } => self.can_build(&key) && self.can_build(&value),
            ValueKind::Described(from) => from.is_some(),
            _ => true,
        }
    }

    /// Whether a call can change a value that the test has written out.
    pub fn is_mutable_value(&self, ty: &ApiType) -> bool {
        use ValueKind::*;
        matches!(self.kind(ty), Array(_) | Collection { .. } | Map { .. })
            || jdk_name(ty) == "StringBuilder"
    }
}

pub fn is_list(ty: &ApiType) -> bool {
    matches!(jdk_name(ty), "List" | "ArrayList" | "LinkedList" | "Vector" | "Stack")
}

pub fn shape(catalog: &JavaTestOperations, ty: &ApiType) -> ValueShape {
    let sequence = |of| ValueShape::Sequence { of, length: None };
    let variant = |types: Vec<ApiType>| InputConstructor {
        path: String::new(),
        style: StructFieldStyle::Tuple,
        fields: types.into_iter().map(|ty| (String::new(), ty)).collect(),
    };
    if let ApiType::Reference { to, .. } = ty {
        return ValueShape::Pointer((**to).clone());
    }
    match catalog.kind(ty) {
        ValueKind::Primitive(inner) | ValueKind::Boxed(inner) => primitive_shape(inner),
        ValueKind::Text => ValueShape::Text,
        ValueKind::Array(of) | ValueKind::Collection { of, .. } => sequence(of),
        ValueKind::Map { key, value, .. } => sequence(ApiType::Tuple { of: vec![key, value] }),
        ValueKind::Entry(key, value) => ValueShape::Variants(vec![variant(vec![key, value])]),
        ValueKind::Optional(of) => ValueShape::Variants(vec![variant(vec![]), variant(vec![of])]),
        ValueKind::Enum(all) => ValueShape::Variants(all.iter().map(|_| variant(vec![])).collect()),
        ValueKind::Mixed(all) => {
            ValueShape::Variants(all.into_iter().map(|ty| variant(vec![ty])).collect())
        }
        ValueKind::Lambda(all) => ValueShape::Closures(all),
        ValueKind::Object => ValueShape::Object,
        ValueKind::Described(Some((simpler, _))) => shape(catalog, &simpler),
        ValueKind::Void | ValueKind::Described(None) => ValueShape::Unknown,
    }
}

fn primitive_shape(ty: ApiType) -> ValueShape {
    match ty {
        ApiType::Int { name } => {
            let sizes = [("byte", 8), ("short", 16), ("int", 32)];
            let bits = sizes.iter().find(|(own, _)| *own == name).map_or(64, |(_, bits)| *bits);
            ValueShape::Int(IntInputType { name, bits, signed: true })
        }
        ApiType::Float { name } => {
            ValueShape::Float { name: if name == "float" { "f32" } else { "f64" }.to_owned() }
        }
        ApiType::Char => ValueShape::Char,
        _ => ValueShape::Bool,
    }
}
