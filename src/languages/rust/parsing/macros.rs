//! The expressions inside calls of the standard macros, which syn leaves as bare tokens.

use syn::parse::{ParseStream, Parser};
use syn::{Expr, Macro, Pat, Token};

use super::last_name;

/// The arguments, with their own spans; of `matches!`, the value and the guard. A named format
/// argument gives its value. Any other macro has none, since it may treat tokens as it likes.
pub fn arguments(call: &Macro) -> Vec<Expr> {
    let tokens = || call.tokens.clone();
    let parsed = match &*last_name(&call.path) {
        "matches" => matching.parse2(tokens()).map(|(value_and_guard, _)| value_and_guard),
        "dbg" | "vec" => list.parse2(tokens()),
        name if format_position(name).is_some() => list.parse2(tokens()),
        _ => return Vec::new(),
    };
    parsed.unwrap_or_default()
}

/// The pattern of a `matches!`.
pub fn pattern(call: &Macro) -> Option<Pat> {
    call.path.segments.last().filter(|last| last.ident == "matches")?;
    Some(matching.parse2(call.tokens.clone()).ok()?.1)
}

/// Which argument of a standard macro is its format string.
pub fn format_position(name: &str) -> Option<usize> {
    match name {
        "eprint" | "eprintln" | "format" | "format_args" | "panic" | "print" | "println" => Some(0),
        "todo" | "unimplemented" | "unreachable" => Some(0),
        "assert" | "debug_assert" | "write" | "writeln" => Some(1),
        "assert_eq" | "assert_ne" | "debug_assert_eq" | "debug_assert_ne" => Some(2),
        _ => None,
    }
}

fn list(input: ParseStream) -> syn::Result<Vec<Expr>> {
    let mut found = Vec::new();
    while !input.is_empty() {
        found.push(match input.parse()? {
            Expr::Assign(named) if !found.is_empty() => *named.right,
            plain => plain,
        });
        if input.parse::<Option<Token![;]>>()?.is_none() && !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(found)
}

fn matching(input: ParseStream) -> syn::Result<(Vec<Expr>, Pat)> {
    let mut found = vec![input.parse()?];
    input.parse::<Token![,]>()?;
    let pattern = Pat::parse_multi_with_leading_vert(input)?;
    if input.parse::<Option<Token![if]>>()?.is_some() {
        found.push(input.parse()?);
    }
    input.parse::<Option<Token![,]>>()?;
    Ok((found, pattern))
}
