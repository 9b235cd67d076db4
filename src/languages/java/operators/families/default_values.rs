//! EVR and BODY: a result, or a method's whole body, becomes a plain value of its type or `null`.

use tree_sitter::Node;

use super::literals::number;
use super::{EditCollector, ExprRole, JavaType, TypedBody, TypedExpr};
use crate::languages::java::parsing::{
    BodyKind, call_arguments, children, is_literal, part, without_parentheses,
};
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    // Branches have results of their own, and literals an operator of their own.
    let kind = site.node.kind();
    if matches!(kind, "parenthesized_expression" | "ternary_expression" | "switch_expression")
        || is_literal(site.node)
        || number(body, site.node).is_some()
    {
        return;
    }
    // `null` gives `var` no type, and the type of a lambda's result is not known.
    let ty = if !site.expected.is_known() && site.ty.is_primitive() && !site.ty.is_narrow() {
        &site.ty
    } else {
        &site.expected
    };
    let mut values = match site.role {
        ExprRole::Returned => plain_values(body, ty),
        ExprRole::Assigned if ty.is_primitive() => plain_values(body, ty),
        ExprRole::Assigned => Vec::new(),
        _ => return,
    };
    values.truncate(1);
    values.extend(ty.is_reference().then(|| "null".to_owned()));
    for value in values.iter().filter(|value| !is_same(body, site.node, value)) {
        edits.replace_by_value(Operator::Evr, site, value);
    }
}

/// BODY. A constructor keeps its call of another constructor.
pub(super) fn replace_body(body: &TypedBody, edits: &mut EditCollector) {
    if !matches!(body.target.kind, BodyKind::Method | BodyKind::Constructor) {
        return;
    }
    let mut statements = children(body.target.body);
    statements.retain(|statement| statement.kind() != "explicit_constructor_invocation");
    let (Some(&first), Some(last)) = (statements.first(), statements.last()) else { return };
    let bytes = first.start_byte()..last.end_byte();
    let ty = JavaType::declared_by(body.file, body.target.declaration);
    if !ty.is_known() || ty.name == "void" {
        return edits.splice(Operator::Body, bytes, "");
    }
    let only_result = children(first).pop().filter(|_| first.kind() == "return_statement");
    let mut values = plain_values(body, &ty);
    values.extend(ty.is_reference().then(|| "null".to_owned()));
    for value in values {
        if !only_result.is_some_and(|result| is_same(body, result, &value)) {
            edits.splice(Operator::Body, bytes.clone(), &format!("return {value};"));
        }
    }
}

/// The default first.
fn plain_values(body: &TypedBody, ty: &JavaType) -> Vec<String> {
    let class = body.declared.class(&ty.name);
    let plain: &[&str] = match ty.unboxed() {
        _ if class.is_some() => {
            let first = class.and_then(|class| class.enum_constants.first());
            let names = first.filter(|_| is_named_plainly(body, &ty.name));
            return names.map(|first| format!("{}.{first}", ty.name)).into_iter().collect();
        }
        "boolean" => &["false", "true"],
        "char" => &["'\\0'"],
        "byte" | "short" | "int" => &["0", "1", "-1"],
        "long" => &["0L", "1L", "-1L"],
        "float" => &["0.0f", "1.0f", "-1.0f"],
        "double" => &["0.0", "1.0", "-1.0"],
        "String" => &[r#""""#, r#""x""#],
        "[]" => return empty_array(ty).into_iter().collect(),
        name if !is_named_plainly(body, name) => &[],
        "List" | "Set" | "Map" => return vec![format!("{}.of()", ty.name)],
        "Optional" | "OptionalInt" | "OptionalLong" | "OptionalDouble" | "Stream" | "IntStream" => {
            return vec![format!("{}.empty()", ty.name)];
        }
        "ArrayList" | "LinkedList" | "HashSet" | "HashMap" => {
            return vec![format!("new {}<>()", ty.name)];
        }
        "BigInteger" | "BigDecimal" => return vec![format!("{}.ZERO", ty.name)],
        _ => &[],
    };
    plain.iter().map(|&value| value.to_owned()).collect()
}

/// Whether the member's own result type has this name without a package or an outer class.
fn is_named_plainly(body: &TypedBody, name: &str) -> bool {
    let written = body.target.declaration.child_by_field_name("type");
    written.is_some_and(|written| body.text(written).starts_with(name))
}

/// Only of primitives and strings, since no array of a generic type can be made.
fn empty_array(ty: &JavaType) -> Option<String> {
    let mut element = ty.argument(0);
    let mut brackets = "[0]".to_owned();
    while element.name == "[]" {
        element = element.argument(0);
        brackets += "[]";
    }
    let is_plain = element.is_primitive() || element.name == "String";
    is_plain.then(|| format!("new {}{brackets}", element.name))
}

/// Whether the expression is only another way to write the plain value.
fn is_same(body: &TypedBody, node: Node, value: &str) -> bool {
    let node = without_parentheses(node);
    let as_number = match value {
        "'\\0'" => Some(0.0),
        _ => value.trim_end_matches(['L', 'f']).parse::<f64>().ok(),
    };
    let is_empty = value.ends_with("()") || value.contains("[0]");
    let name = body.file.name_of(node);
    match node.kind() {
        "cast_expression" => is_same(body, part(node, "value"), value),
        "object_creation_expression" => is_empty && call_arguments(node).is_empty(),
        "method_invocation" => {
            let makes_one = name.starts_with("empty") || matches!(name, "of" | "asList");
            is_empty && makes_one && call_arguments(node).is_empty()
        }
        "array_creation_expression" => {
            let elements = node.child_by_field_name("value").map(children);
            is_empty && elements.is_some_and(|elements| elements.is_empty())
        }
        "field_access" if body.text(node).starts_with("Boolean.") => {
            body.text(part(node, "field")).eq_ignore_ascii_case(value)
        }
        // An enum's constant needs no class before it within the enum.
        "identifier" => value.rsplit_once('.').is_some_and(|(_, last)| last == body.text(node)),
        _ => body.text(node) == value || as_number.is_some() && number(body, node) == as_number,
    }
}
