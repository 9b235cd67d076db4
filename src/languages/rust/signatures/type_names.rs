//! Reads the names of Rust's own types, and displays any type as Rust that a test can use.

use std::fmt;

use itertools::Itertools;

use crate::mutation::api::{ApiReceiver, ApiType, TraitBound};

impl ApiType {
    /// A primitive, or a type of `std` by its full path or its name in the prelude.
    pub fn from_std_path(path: String, arguments: Vec<ApiType>) -> Self {
        let boxed = |ty: &ApiType| Box::new(ty.clone());
        let name = path.rsplit("::").next().unwrap_or_default();
        match (name, arguments.as_slice()) {
            ("bool", []) => Self::Bool,
            ("char", []) => Self::Char,
            ("str", []) => Self::Str,
            ("String", []) => Self::String,
            ("f32" | "f64", []) => Self::Float { name: name.to_owned() },
            (_, []) if Self::is_integer(name) => Self::Int { name: name.to_owned() },
            ("Vec", [of]) => Self::Vec { of: boxed(of) },
            ("Option", [of]) => Self::Option { of: boxed(of) },
            ("Result", [ok, error]) => Self::Result { ok: boxed(ok), error: boxed(error) },
            _ => Self::Library { path, arguments },
        }
    }

    pub fn reference(mutable: bool, to: &Self) -> Self {
        Self::Reference { mutable, to: Box::new(to.clone()) }
    }

    pub fn is_integer(name: &str) -> bool {
        matches!(name.strip_prefix(['i', 'u']), Some("8" | "16" | "32" | "64" | "128" | "size"))
    }
}

impl ApiReceiver {
    /// The type of `self` in a method of `owner`, where that is plain.
    pub fn ty(self, owner: &ApiType) -> Option<ApiType> {
        match self {
            Self::Value => Some(owner.clone()),
            Self::Shared | Self::Mutable => Some(ApiType::reference(self == Self::Mutable, owner)),
            Self::Other => None,
        }
    }
}

impl TraitBound {
    /// The trait's name without its module.
    pub fn name(&self) -> &str {
        self.path.rsplit("::").next().unwrap_or_default()
    }
}

impl fmt::Display for ApiType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Char => f.write_str("char"),
            Self::Str => f.write_str("str"),
            Self::String => f.write_str("String"),
            Self::Int { name } | Self::Float { name } | Self::Generic { name } => f.write_str(name),
            Self::Reference { mutable: true, to } => write!(f, "&mut {to}"),
            Self::Reference { mutable: false, to } => write!(f, "&{to}"),
            Self::Slice { of } => write!(f, "[{of}]"),
            Self::Array { of, length } => write!(f, "[{of}; {length}]"),
            Self::Vec { of } => write!(f, "Vec<{of}>"),
            Self::Option { of } => write!(f, "Option<{of}>"),
            Self::Result { ok, error } => write!(f, "Result<{ok}, {error}>"),
            Self::Tuple { of } if of.len() == 1 => write!(f, "({},)", of[0]),
            Self::Tuple { of } => write!(f, "({})", of.iter().format(", ")),
            Self::Defined { path, arguments } | Self::Library { path, arguments } => {
                match arguments.as_slice() {
                    [] => f.write_str(path),
                    _ => write!(f, "{path}<{}>", arguments.iter().format(", ")),
                }
            }
            Self::Impl { bounds } => write!(f, "impl {}", bounds.iter().format(" + ")),
            Self::Dyn { bounds } => write!(f, "dyn {}", bounds.iter().format(" + ")),
            Self::Other { text } => f.write_str(text),
        }
    }
}

impl fmt::Display for TraitBound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.path)?;
        if matches!(self.name(), "Fn" | "FnMut" | "FnOnce") {
            write!(f, "({})", self.arguments.iter().format(", "))?;
            return self.associated.iter().try_for_each(|(_, output)| write!(f, " -> {output}"));
        }
        let associated = self.associated.iter().map(|(name, ty)| format!("{name} = {ty}"));
        let all: Vec<_> = self.arguments.iter().map(ApiType::to_string).chain(associated).collect();
        if all.is_empty() { Ok(()) } else { write!(f, "<{}>", all.join(", ")) }
    }
}
