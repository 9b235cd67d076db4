//! AOR, LOR and SOR: an arithmetic, bitwise or shift operator becomes each other of its kind.

use syn::{Expr, ExprBinary};

use super::literals::ordinal;
use super::{EditCollector, TypedBody};
use crate::languages::rust::operator_tables::TABLES;
use crate::languages::rust::parsing::symbol;
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in &body.sites {
        let Expr::Binary(binary) = site.expr else { continue };
        let (old, (assigns, suffix)) = match symbol(&binary.op).strip_suffix('=') {
            Some(bare) => (bare, ("=", "Assign")),
            None => (symbol(&binary.op), ("", "")),
        };
        let Some((operator, had)) = meaning(old) else { continue };
        for new in TABLES.replacements(old) {
            let Some((_, wanted)) = meaning(new) else { continue };
            let divides_by_zero = matches!(new, "/" | "%") && ordinal(&binary.right) == Some(0);
            let [had, wanted] = [had, wanted].map(|name| format!("{name}{suffix}"));
            if !divides_by_zero && may_have(body, binary, &had, &wanted) {
                edits.replace_symbol(operator, site, binary, &format!("{new}{assigns}"));
            }
        }
    }
}

/// The mutation operator that replaces a symbol, and the trait behind the symbol.
fn meaning(symbol: &str) -> Option<(Operator, &'static str)> {
    Some(match symbol {
        "+" => (Operator::Aor, "Add"),
        "-" => (Operator::Aor, "Sub"),
        "*" => (Operator::Aor, "Mul"),
        "/" => (Operator::Aor, "Div"),
        "%" => (Operator::Aor, "Rem"),
        "&" => (Operator::Lor, "BitAnd"),
        "|" => (Operator::Lor, "BitOr"),
        "^" => (Operator::Lor, "BitXor"),
        "<<" => (Operator::Sor, "Shl"),
        ">>" => (Operator::Sor, "Shr"),
        _ => return None,
    })
}

/// Where the file shows why the old operator works, it would show the same of the new one.
fn may_have(body: &TypedBody, binary: &ExprBinary, had: &str, wanted: &str) -> bool {
    let (left, right) = (body.type_of(&binary.left), body.type_of(&binary.right));
    let is_text = |name| matches!(name, "String" | "str");
    !is_text(left)
        && !is_text(right)
        && (!body.declared.implements(left, had) || body.declared.implements(left, wanted))
}
