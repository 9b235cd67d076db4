//! What the words of a file give away: values worth trying, and what it is made of.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use syn::Lit;

use super::Source;
use super::code::without_raw_prefix;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vocabulary {
    /// In the order of their first use, also within macros, and then the texts that comments quote.
    pub literals: Vec<Literal>,
    /// A call can leave something behind in a static for the next.
    pub has_global_state: bool,
    /// A call can do more than give a result: it has cells, global state or seeded hashing.
    pub has_hidden_effects: bool,
    pub uses_hashing: bool,
    pub implements_drop: bool,
    /// Formatting a value may do more than write text: it may change a cell, panic or never end.
    pub has_own_formatting: bool,
    /// It can see what the optimiser may change: the bits of a NaN, or the last bit of a power.
    pub inspects_floats: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Literal {
    /// In decimal, without a sign.
    Number(String),
    /// A string or a character.
    Text(String),
}

const MAX_LITERALS: usize = 2000;
const CELLS: [&str; 6] = ["Cell", "Atomic", "Mutex", "Lock", "Once", "thread_local"];
const FLOAT_DETAILS: &str = "to_bits to_le_bytes to_be_bytes to_ne_bytes is_sign_negative \
    is_sign_positive copysign total_cmp powi powf";

pub fn vocabulary(source: &Source) -> Vocabulary {
    let words: Vec<&str> =
        source.tokens.iter().map(|token| without_raw_prefix(&token.text)).collect();
    let has = |is_wanted: &dyn Fn(&str) -> bool| words.iter().any(|word| is_wanted(word));
    let starts_literal = |word: &&&str| word.ends_with(['"', '\'', '#']) || is_number(word);
    let literals: Vec<Lit> =
        words.iter().filter(starts_literal).filter_map(|word| syn::parse_str(word).ok()).collect();

    let has_cells = has(&|word| CELLS.iter().any(|cell| word.contains(cell)));
    let is_static = |pair: &[&str]| pair[1] == "static" && pair[0] != "'";
    let has_static = words.first() == Some(&"static") || words.windows(2).any(is_static);
    let has_global_state = has_static && (has_cells || has(&|word| word == "unsafe"));
    let has_floats = has(&|word| word.ends_with("f32") || word.ends_with("f64"))
        || literals.iter().any(|literal| matches!(literal, Lit::Float(_)));
    let uses_hashing = has(&|word| word == "HashMap" || word == "HashSet");
    let mut seen = HashSet::new();
    let comments = source.text.lines().filter(|line| line.trim_start().starts_with("//"));
    let examples = comments.flat_map(|line| line.split('"').skip(1).step_by(2));
    let literals =
        literals.iter().flat_map(values).chain(examples.map(|it| Literal::Text(it.to_owned())));
    let literals = literals.filter(|value| seen.insert(value.clone()));
    Vocabulary {
        literals: literals.take(MAX_LITERALS).collect(),
        has_global_state,
        has_hidden_effects: has_cells || uses_hashing,
        uses_hashing,
        implements_drop: has(&|word| word == "Drop"),
        has_own_formatting: has_cells || has(&|word| matches!(word, "fmt" | "dyn" | "io")),
        inspects_floats: has_floats && has(&is_float_detail),
    }
}

/// Whether a method of this name can show what the optimiser may change in a float.
pub(super) fn is_float_detail(word: &str) -> bool {
    FLOAT_DETAILS.split(' ').any(|detail| detail == word)
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

fn values(literal: &Lit) -> Vec<Literal> {
    let both = |letter: char| {
        vec![Literal::Text(letter.into()), Literal::Number(u32::from(letter).to_string())]
    };
    match literal {
        Lit::Int(number) => vec![Literal::Number(number.base10_digits().to_owned())],
        Lit::Float(number) => vec![Literal::Number(number.base10_digits().to_owned())],
        Lit::Str(text) => vec![Literal::Text(text.value())],
        Lit::ByteStr(text) => vec![Literal::Text(String::from_utf8_lossy(&text.value()).into())],
        Lit::Char(letter) => vec![Literal::Text(letter.value().into())],
        Lit::Byte(byte) => both(byte.value().into()),
        _ => Vec::new(),
    }
}
