//! The plain names in paths, calls and types.

use syn::{Expr, GenericParam, Path, Type};

pub fn last_name(path: &Path) -> String {
    path.segments.last().map_or(String::new(), |last| last.ident.to_string())
}

/// Such as `u8` and `MAX`. The first is empty where the path has one segment.
pub fn last_two_names(path: &Path) -> [String; 2] {
    let owner = path.segments.iter().nth_back(1).map(|segment| segment.ident.to_string());
    [owner.unwrap_or_default(), last_name(path)]
}

/// Empty where the function is no path.
pub fn called_name(call: &syn::ExprCall) -> String {
    if let Expr::Path(function) = &*call.func { last_name(&function.path) } else { String::new() }
}

/// The name of a type behind any references.
pub fn type_name(ty: &Type) -> Option<String> {
    match ty {
        Type::Path(it) => Some(last_name(&it.path)),
        Type::Reference(it) => type_name(&it.elem),
        _ => None,
    }
}

/// A lifetime has none.
pub fn parameter_name(parameter: &GenericParam) -> Option<String> {
    match parameter {
        GenericParam::Type(it) => Some(it.ident.to_string()),
        GenericParam::Const(it) => Some(it.ident.to_string()),
        GenericParam::Lifetime(_) => None,
    }
}
