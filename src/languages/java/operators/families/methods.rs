//! METHOD and RANGE: a method of the JDK becomes its counterpart, no longer minds overflow, or no
//! longer makes a copy.

use tree_sitter::Node;

use super::{EditCollector, ExprRole, TypedBody, TypedExpr};
use crate::languages::java::operator_tables::TABLES;
use crate::languages::java::parsing::{call_arguments, part};
use crate::mutation::Operator;
use crate::mutation::tokens::has_word;

/// Pairs whose names mean something else on other classes than these.
const PAIRS_OF_SOME_CLASSES: [(&str, &str, &str); 10] = [
    ("String", "equals", "equalsIgnoreCase"),
    ("String", "compareTo", "compareToIgnoreCase"),
    ("String", "isEmpty", "isBlank"),
    ("String", "replaceAll", "replaceFirst"),
    ("Optional OptionalDouble OptionalInt OptionalLong", "isPresent", "isEmpty"),
    ("HashMap LinkedHashMap Map TreeMap", "put", "putIfAbsent"),
    ("ArrayDeque Deque LinkedList PriorityQueue Queue", "poll", "peek"),
    ("Comparator", "naturalOrder", "reverseOrder"),
    ("BigDecimal BigInteger", "add", "subtract"),
    ("BigDecimal BigInteger", "multiply", "divide"),
];

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    if site.node.kind() == "method_invocation" {
        let name = part(site.node, "name");
        if let Some(other) = counterpart(body, site, body.text(name)) {
            let operator =
                if other.starts_with("range") { Operator::Range } else { Operator::Method };
            edits.splice(operator, name.byte_range(), other);
        }
    }
    if site.role == ExprRole::Statement {
        return;
    }
    if let Some(original) = copied_value(body, site) {
        edits.replace_by_part(Operator::Method, site, original);
    }
    if site.owner.name == "Math"
        && let [left, right] = call_arguments(site.node)[..]
    {
        let symbol = match body.file.name_of(site.node) {
            "addExact" => "+",
            "subtractExact" => "-",
            "multiplyExact" => "*",
            "floorDiv" => "/",
            "floorMod" if body.type_of(left) == body.type_of(right) => "%",
            _ => return,
        };
        edits.replace_by_operation(Operator::Method, site, [left, right], symbol);
    }
}

fn counterpart(body: &TypedBody, site: &TypedExpr, name: &str) -> Option<&'static str> {
    let owner = site.owner.name.as_str();
    // A method of the subject's has a counterpart only if that is declared in the same way.
    if let Some(own) = body.declared.methods(&site.owner, name).first() {
        let other = TABLES.counterpart(name)?;
        let has_twin = body.declared.methods(&site.owner, other).iter().any(|twin| {
            (&twin.parameters, &twin.result, twin.is_static, twin.throws)
                == (&own.parameters, &own.result, own.is_static, own.throws)
        });
        return has_twin.then_some(other);
    }
    // A bare `min` would need another import.
    site.node.child_by_field_name("object")?;
    let arguments = call_arguments(site.node);
    let has_namesake = match name {
        "floor" => !owner.ends_with("Math"),
        "range" => !owner.ends_with("Stream"),
        "limit" | "skip" => !owner.is_empty() && !has_word("IntStream Stream", owner),
        "equals" => arguments.first().is_none_or(|&other| body.type_of(other).name != "String"),
        _ => false,
    };
    let pairs = PAIRS_OF_SOME_CLASSES.iter().filter(|(owners, ..)| has_word(owners, owner));
    let mut both_ways = pairs.flat_map(|&(_, a, b)| [(a, b), (b, a)]);
    let special = both_ways.find(|(one, _)| *one == name).map(|(_, other)| other);
    special.or_else(|| TABLES.counterpart(name)).filter(|_| !has_namesake)
}

/// What a defensive copy or a read-only view is made of, if that could stand in its place.
fn copied_value<'t>(body: &TypedBody, site: &TypedExpr<'t>) -> Option<Node<'t>> {
    let name = body.file.name_of(site.node);
    let original = match (site.node.kind(), &call_arguments(site.node)[..]) {
        ("method_invocation", []) if name == "clone" && site.owner.name == "[]" => {
            return site.node.child_by_field_name("object");
        }
        ("method_invocation", &[array, _]) if name == "copyOf" && site.owner.name == "Arrays" => {
            return Some(array);
        }
        ("method_invocation", &[one]) if name == "copyOf" || name.starts_with("unmodifiable") => {
            one
        }
        ("object_creation_expression", &[one])
            if body.declared.class(&site.ty.name).is_none()
                && !site.expected.arguments.is_empty() =>
        {
            one
        }
        _ => return None,
    };
    let ty = body.type_of(original);
    let fits = ty.name.ends_with(&site.expected.name) && ty.arguments == site.expected.arguments;
    (site.expected.is_fully_known() && fits).then_some(original)
}
