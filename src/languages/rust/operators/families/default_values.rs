//! EVR and BODY: a result, or a function's whole body, becomes a plain value of its type.

use syn::{Expr, ReturnType, Type};

use super::literals::literal;
use super::{EditCollector, ExprRole, TypeTable, TypeVar, TypedBody};
use crate::languages::rust::parsing::{FnOrConstBody, is_block_like, is_jump, last_name, range};
use crate::mutation::Operator;
use crate::mutation::tokens::has_word;

const DEPTH: u32 = 3;
const MAX_BODIES: usize = 4;
const COLLECTIONS: &str = "BTreeMap BTreeSet BinaryHeap Duration HashMap HashSet VecDeque";

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in &body.sites {
        // Branches have results of their own, and literals an operator of their own.
        let is_left_out = is_block_like(site.expr)
            || literal(site.expr).is_some()
            || matches!(site.expr, Expr::Paren(_) | Expr::Macro(_) if site.role == ExprRole::Result)
            || is_jump(site.expr)
            || body.types.is_unit(site.ty);
        let value = match site.role {
            _ if is_left_out => None,
            ExprRole::Result => values(body, site.ty, DEPTH).into_iter().next(),
            ExprRole::Initial => typed_default(body.types.name(site.ty)),
            _ => None,
        };
        value.iter().for_each(|value| edits.replace_by_value(Operator::Evr, site, value));
    }
}

/// BODY. A function that returns a `Result` also fails at once with each of a project's `errors`.
pub fn replace_body(body: &TypedBody, errors: &[String], edits: &mut EditCollector) {
    let FnOrConstBody::Function(signature, block) = body.code else { return };
    let (Some(first), Some(last)) = (block.stmts.first(), block.stmts.last()) else { return };
    let bytes = range(first).start..range(last).end;
    let mut values = values(body, body.result, DEPTH);
    values.retain(|value| signature.ident != "default" || value != "Default::default()");
    values.truncate(MAX_BODIES);
    if let ReturnType::Type(_, result) = &signature.output
        && matches!(&**result, Type::Path(result) if last_name(&result.path) == "Result")
    {
        values.extend(errors.iter().map(|error| format!("Err({error})")));
    }
    for value in &values {
        edits.splice(Operator::Body, bytes.clone(), if value == "()" { "" } else { value });
    }
}

/// For a `let` without a type, where a bare `0` could change the variable's.
fn typed_default(name: &str) -> Option<String> {
    Some(match name {
        "i32" | "{integer}" => "0".to_owned(),
        "{float}" => "0.0".to_owned(),
        "bool" => "false".to_owned(),
        "String" => "String::new()".to_owned(),
        _ if TypeTable::is_number(name) => format!("0_{name}"),
        _ => return None,
    })
}

/// The default first.
fn values(body: &TypedBody, ty: TypeVar, depth: u32) -> Vec<String> {
    let TypedBody { types, declared, .. } = body;
    let (name, arguments) = (types.name(ty), types.arguments(ty));
    let within =
        |inner: TypeVar| depth.checked_sub(1).map_or(Vec::new(), |it| values(body, inner, it));
    let wrapped = |wrapper: &str, inner: TypeVar| -> Vec<String> {
        within(inner).iter().map(|value| format!("{wrapper}({value})")).collect()
    };
    let plain: &[&str] = match (name, arguments) {
        ("bool", _) => &["false", "true"],
        ("char", _) => &["'\\0'"],
        _ if TypeTable::is_float(name) => &["0.0", "1.0", "-1.0"],
        _ if TypeTable::is_signed(name) => &["0", "1", "-1"],
        _ if TypeTable::is_integer(name) => &["0", "1"],
        _ if declared.implements(name, "Default") => &["Default::default()"],
        _ if declared.is_own(name) => {
            let first = declared.first_variant(name);
            return first.map(|variant| format!("{name}::{variant}")).into_iter().collect();
        }
        ("String", _) => &["String::new()", r#"String::from("x")"#],
        ("Vec", _) => &["Vec::new()"],
        ("Ordering", _) => &["core::cmp::Ordering::Equal"],
        ("&", &[to]) if types.name(to) == "str" => &[r#""""#, r#""x""#],
        ("&", &[to]) if types.name(to) == "[]" => &["&[]"],
        ("Option", &[inner]) => return [vec!["None".to_owned()], wrapped("Some", inner)].concat(),
        ("Result", &[inner, ..]) => return wrapped("Ok", inner),
        // That of `fmt`.
        ("Result", []) => &["Ok(())"],
        ("Box", &[inner]) => return wrapped("Box::new", inner),
        ("()", parts) if parts.len() != 1 => {
            let defaults: Option<Vec<_>> =
                parts.iter().map(|&part| within(part).into_iter().next()).collect();
            return defaults.map(|all| format!("({})", all.join(", "))).into_iter().collect();
        }
        _ if has_word(COLLECTIONS, name) => &["Default::default()"],
        _ => &[],
    };
    plain.iter().map(|&value| value.to_owned()).collect()
}
