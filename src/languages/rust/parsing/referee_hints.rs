//! What the tokens of a file show: values worth trying, and what it is made of.

use itertools::Itertools;
use syn::Lit;

use super::parsed_file::ParsedFile;
use super::token_list::without_raw_prefix;
use crate::mutation::SourceLiteral::{Number, Text};
use crate::mutation::tokens::has_word;
use crate::mutation::{RefereeSourceHints, SourceLiteral};

const CELLS: [&str; 6] = ["Cell", "Atomic", "Mutex", "Lock", "Once", "thread_local"];
const FLOAT_DETAILS: &str = "to_bits to_le_bytes to_be_bytes to_ne_bytes is_sign_negative \
    is_sign_positive copysign total_cmp powi powf";

pub fn source_features(source: &ParsedFile) -> RefereeSourceHints {
    let tokens = source.with_helper_files().flat_map(|file| &file.tokens);
    let words: Vec<&str> = tokens.map(|token| without_raw_prefix(&token.text)).collect();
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
    let comments = source.text.lines().filter(|line| line.trim_start().starts_with("//"));
    let examples = comments.flat_map(|line| line.split('"').skip(1).step_by(2));
    let literals = literals.iter().flat_map(values).chain(examples.map(|it| Text(it.to_owned())));
    RefereeSourceHints {
        literals: literals.unique().take(RefereeSourceHints::MAX_LITERALS).collect(),
        has_global_state,
        has_hidden_effects: has_cells || uses_hashing,
        uses_hashing,
        implements_drop: has(&|word| word == "Drop"),
        has_own_formatting: has_cells || has(&|word| matches!(word, "fmt" | "dyn" | "io")),
        inspects_floats: has_floats && has(&is_float_detail),
    }
}

/// Whether a method of this name can show what the optimiser may change in a float.
pub fn is_float_detail(word: &str) -> bool {
    has_word(FLOAT_DETAILS, word)
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

fn values(literal: &Lit) -> Vec<SourceLiteral> {
    match literal {
        Lit::Int(number) => vec![Number(number.base10_digits().to_owned())],
        Lit::Float(number) => vec![Number(number.base10_digits().to_owned())],
        Lit::Str(text) => vec![Text(text.value())],
        Lit::ByteStr(text) => vec![Text(String::from_utf8_lossy(&text.value()).into())],
        Lit::Char(letter) => vec![Text(letter.value().into())],
        Lit::Byte(byte) => {
            vec![Text(char::from(byte.value()).into()), Number(byte.value().to_string())]
        }
        _ => Vec::new(),
    }
}
