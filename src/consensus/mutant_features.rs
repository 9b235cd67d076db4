//! What can be said of a mutant without judging it. The context is read from the layout of the
//! text, which is rough, but serves subjects, projects and players' edits alike.

use serde::{Deserialize, Serialize};

/// The features of a mutant from which its chance of being equivalent is learned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EquivalenceFeatures {
    operator: Option<String>,
    /// Such as `< to <=`, with names and most numbers blanked.
    change: String,
    /// The kind of statement that holds the change.
    statement: String,
    /// The kind of block that holds the statement.
    block: String,
    /// The function or macro among whose arguments the change is.
    callee: Option<String>,
    /// Whether a test ran the change.
    pub reached: Option<bool>,
    /// Whether it then gave another value.
    pub infected: Option<bool>,
    /// How many other places it made run more or less often.
    pub impact: Option<u32>,
}

const KEYWORDS: [&str; 15] = [
    "if", "else", "while", "for", "loop", "match", "let", "return", "break", "continue", "fn",
    "const", "static", "switch", "throw",
];
/// A change of more tokens is too rare to learn from.
const MOST_TOKENS: usize = 2;

impl EquivalenceFeatures {
    /// Takes the whole text of the original file and of the mutated one.
    pub fn from_texts(operator: Option<&str>, original: &str, mutant: &str) -> Self {
        let (old, new) = (Vec::from_iter(original.lines()), Vec::from_iter(mutant.lines()));
        let (line, old_lines, new_lines) = differing(&old, &new);
        let [before, after] = [old_lines, new_lines]
            .map(|lines| Vec::from_iter(lines.iter().flat_map(|line| tokens(line))));
        let (start, removed, inserted) = differing(&before, &after);
        let indent = |line: &str| line.len() - line.trim_start().len();
        let own = old.get(line).copied().unwrap_or_default();
        let is_outer = |it: &&&str| indent(it) < indent(own) && it.trim_end().ends_with('{');
        Self {
            operator: operator.map(str::to_owned),
            change: format!("{} to {}", shape(removed), shape(inserted)),
            statement: kind(own).to_owned(),
            block: old[..line].iter().rfind(is_outer).map_or("", |line| kind(line)).to_owned(),
            callee: callee(&before[..start]).map(str::to_owned),
            ..Self::default()
        }
    }

    /// The facts that hold of it, each of which gets a weight.
    pub(super) fn features(&self) -> Vec<String> {
        let Self { change, statement, block, .. } = self;
        let operator = self.operator.as_deref().unwrap_or("none");
        let always = [
            format!("operator {operator}"),
            format!("change {change}"),
            format!("statement {statement}"),
            format!("block {block}"),
            format!("operator {operator} in {statement}"),
            format!("change {change} in {statement}"),
        ];
        let where_known = [
            self.callee.as_ref().map(|name| format!("callee {name}")),
            self.reached.map(|it| format!("reached {it}")),
            self.infected.map(|it| format!("infected {it}")),
            self.impact.map(|it| format!("impact {:?}", it.checked_ilog(4).map(|it| it.min(2)))),
        ];
        always.into_iter().chain(where_known.into_iter().flatten()).collect()
    }
}

/// Where the two begin to differ, and what each has between their common start and end.
fn differing<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> (usize, &'a [T], &'a [T]) {
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    (start, &old[..old.len() - end], &new[..new.len() - end])
}

/// Words, runs of operator signs, and single other characters.
fn tokens(line: &str) -> Vec<&str> {
    let joins = |a: char, b: char| {
        let is_sign = |it| "<>=!&|+-*/%^.".contains(it);
        (is_word(a) && is_word(b)) || (is_sign(a) && is_sign(b))
    };
    let (mut rest, mut tokens) = (line.trim(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let end = rest.char_indices().skip(1).find(|&(_, next)| !joins(first, next));
        let (token, tail) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        tokens.push(token);
        rest = tail.trim_start();
    }
    tokens
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn shape(tokens: &[&str]) -> String {
    if tokens.len() > MOST_TOKENS {
        return "many".to_owned();
    }
    let blanked = tokens.iter().map(|&token| match token {
        "0" | "1" | "true" | "false" => token,
        _ if KEYWORDS.contains(&token) || !token.starts_with(is_word) => token,
        _ if token.starts_with(|it: char| it.is_ascii_digit()) => "number",
        _ => "name",
    });
    Vec::from_iter(blanked).join(" ")
}

fn kind(line: &str) -> &'static str {
    let tokens = tokens(line);
    let keyword = tokens.iter().find_map(|token| KEYWORDS.into_iter().find(|it| it == token));
    let assigns = |token: &&str| token.ends_with('=') && !["==", "!=", "<=", ">="].contains(token);
    match keyword {
        _ if tokens.contains(&"=>") || tokens.first() == Some(&"case") => "arm",
        Some(keyword) => keyword,
        None if tokens.iter().any(assigns) => "assignment",
        None if tokens.last() == Some(&";") => "call",
        None => "value",
    }
}

/// The name before the innermost bracket that is still open.
fn callee<'a>(before: &[&'a str]) -> Option<&'a str> {
    let mut depth = 0;
    let open = before.iter().rposition(|&token| {
        depth += i32::from(token == ")") - i32::from(token == "(");
        depth < 0
    })?;
    let name = before[..open].iter().rfind(|&&token| token != "!")?;
    Some(*name).filter(|name| name.starts_with(is_word) && !KEYWORDS.contains(name))
}
