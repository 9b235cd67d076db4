//! Expands a call of a `macro_rules!` macro to text, far enough for the macros that make tests.
//!
//! It knows no hygiene. Its results are checked and compiled like any other test, and a call that
//! it cannot match stays as it is.

use std::collections::HashMap;
use std::ops::Range;

use syn::Expr;
use syn::parse::Parser;

use crate::languages::rust::parsing::TokenList;
use crate::mutation::tokens::has_word;

/// What the fragments of a rule have matched, by their names.
#[derive(Default)]
struct MacroBindings<'a> {
    texts: HashMap<&'a str, String>,
    /// For each `$(…)` of the rule, the names in it and the bindings of each of its rounds.
    repetitions: Vec<(Vec<&'a str>, Vec<MacroBindings<'a>>)>,
}

/// `$(body) separator operator`, as indices of tokens.
struct MacroRepetition {
    body: Range<usize>,
    separator: Option<usize>,
    operator: usize,
}

/// `rules` and `arguments` are the opening brackets of the macro's definition and of its call.
pub(super) fn expand(code: &TokenList, rules: usize, arguments: usize) -> Option<String> {
    let (rules, input) = (code.inside(rules), code.inside(arguments));
    let mut matcher = rules.start;
    while matcher < rules.end {
        let template = code.inside(matcher).end + 2;
        if !code.opens(matcher) || !code.opens(template) {
            return None;
        }
        let mut bindings = MacroBindings::default();
        if take(code, code.inside(matcher), input.clone(), &mut bindings) == Some(input.end) {
            return write(code, code.inside(template), &[&bindings]);
        }
        matcher = code.inside(template).end + 2;
    }
    None
}

impl MacroRepetition {
    fn at(code: &TokenList, index: usize) -> Option<Self> {
        let body = (code.words(index..index + 2) == ["$", "("]).then(|| code.inside(index + 1))?;
        let separator = Some(body.end + 1).filter(|&next| !has_word("* + ?", code.word(next)));
        Some(Self { operator: separator.unwrap_or(body.end) + 1, body, separator })
    }

    fn names<'a>(&self, code: &TokenList<'a>) -> Vec<&'a str> {
        let named =
            self.body.clone().filter(|&at| code.word_before(at, 1) == "$" && code.is_name(at));
        named.map(|at| code.word(at)).collect()
    }

    /// The body once for each round, with the separator between.
    fn write(&self, code: &TokenList, scopes: &[&MacroBindings]) -> Option<String> {
        let names = self.names(code);
        // Of the repetitions that bind these names, those that no scope has entered yet.
        let is_entered = |rounds: &[MacroBindings]| {
            scopes.iter().any(|&scope| rounds.as_ptr_range().contains(&std::ptr::from_ref(scope)))
        };
        let all = scopes.iter().flat_map(|scope| &scope.repetitions);
        let named = all.filter(|(bound, _)| bound.iter().any(|name| names.contains(name)));
        let drivers: Vec<_> = named.map(|it| &it.1).filter(|it| !is_entered(it)).collect();
        let mut parts = Vec::new();
        for round in 0..drivers.first()?.len() {
            let mut scopes = scopes.to_vec();
            for rounds in &drivers {
                scopes.push(rounds.get(round)?);
            }
            parts.push(write(code, self.body.clone(), &scopes)?);
        }
        let separator = self.separator.map_or("", |separator| code.word(separator));
        Some(parts.join(&format!("{separator} ")))
    }
}

/// Matches the pattern against the start of the input, and gives the index after the match.
fn take<'a>(
    code: &TokenList<'a>,
    mut pattern: Range<usize>,
    mut input: Range<usize>,
    bindings: &mut MacroBindings<'a>,
) -> Option<usize> {
    while !pattern.is_empty() {
        let (wanted, found) = (pattern.start, input.start);
        if let Some(repetition) = MacroRepetition::at(code, wanted) {
            let mut rounds = Vec::new();
            let mut next = found;
            loop {
                let mut round = MacroBindings::default();
                let end = take(code, repetition.body.clone(), next..input.end, &mut round);
                let Some(end) = end.filter(|&end| end > next) else { break };
                rounds.push(round);
                input.start = end;
                next = match repetition.separator {
                    None => end,
                    Some(separator) if code.word(end) == code.word(separator) => end + 1,
                    Some(_) => break,
                };
            }
            if rounds.is_empty() && code.word(repetition.operator) == "+" {
                return None;
            }
            bindings.repetitions.push((repetition.names(code), rounds));
            pattern.start = repetition.operator + 1;
        } else if input.is_empty() {
            return None;
        } else if code.word(wanted) == "$" {
            let (end, text) = fragment(code, code.word(wanted + 3), input.clone())?;
            bindings.texts.insert(code.word(wanted + 1), text);
            (pattern.start, input.start) = (wanted + 4, end);
        } else if code.word(wanted) == code.word(found) {
            if code.opens(wanted) {
                let inside = code.inside(found);
                take(code, code.inside(wanted), inside.clone(), bindings)
                    .filter(|&end| end == inside.end)?;
            }
            (pattern.start, input.start) =
                (code.inside(wanted).end + 1, code.inside(found).end + 1);
        } else {
            return None;
        }
    }
    Some(input.start)
}

/// The end and the text of a fragment, such as an `expr`, at the start of the input.
fn fragment(code: &TokenList, kind: &str, input: Range<usize>) -> Option<(usize, String)> {
    // The tokens that may follow each kind. Without any, it ends as soon as it is complete.
    let followers = match kind {
        "expr" | "expr_2021" | "stmt" | "meta" => Some(", ; =>"),
        "pat" | "pat_param" => Some(", => = if in"),
        "ty" | "path" => Some(", ; => = | : > >> [ { as where"),
        _ => None,
    };
    let after = |&start: &usize| (start < input.end).then(|| code.inside(start).end + 1);
    let ends = std::iter::successors(Some(input.start), after).skip(1);
    let may_end = |&end: &usize| {
        end == input.end || followers.is_none_or(|list| has_word(list, code.word(end)))
    };
    ends.filter(may_end).find_map(|end| {
        let text = code.text(input.start..end);
        let is_whole = match kind {
            "expr" | "expr_2021" | "stmt" => return Some((end, as_operand(text)?)),
            "pat" | "pat_param" => syn::Pat::parse_multi.parse_str(text).is_ok(),
            "ty" | "path" => syn::parse_str::<syn::Type>(text).is_ok(),
            "literal" => syn::parse_str::<syn::Lit>(text).is_ok(),
            "lifetime" => syn::parse_str::<syn::Lifetime>(text).is_ok(),
            "item" => syn::parse_str::<syn::Item>(text).is_ok(),
            "ident" => end == input.start + 1 && code.is_name(input.start),
            _ => has_word("block meta tt", kind),
        };
        is_whole.then(|| (end, text.to_owned()))
    })
}

/// A macro passes an expression on as one operand, so its text may need brackets.
fn as_operand(text: &str) -> Option<String> {
    Some(match syn::parse_str(text).ok()? {
        Expr::Array(_)
        | Expr::Call(_)
        | Expr::Lit(_)
        | Expr::Macro(_)
        | Expr::MethodCall(_)
        | Expr::Paren(_)
        | Expr::Path(_)
        | Expr::Tuple(_) => text.to_owned(),
        _ => format!("({text})"),
    })
}

/// The template with its layout, from the bracket before it to the one after it. `scopes` has the
/// bindings of the rule, and those of the current round of each repetition around the template.
fn write(code: &TokenList, template: Range<usize>, scopes: &[&MacroBindings]) -> Option<String> {
    let mut text = String::new();
    let mut index = template.start;
    loop {
        text += code.space_before(index);
        if index >= template.end {
            return Some(text);
        }
        if let Some(repetition) = MacroRepetition::at(code, index) {
            text += &repetition.write(code, scopes)?;
            index = repetition.operator + 1;
        } else if code.word(index) == "$" {
            let name = code.word(index + 1);
            let bound = scopes.iter().rev().find_map(|scope| scope.texts.get(name));
            text += if name == "crate" { name } else { bound? };
            index += 2;
        } else {
            text += code.text(index..index + 1);
            index += 1;
        }
    }
}
