//! The operators, as tables of short texts.

mod families;
mod layout_and_ids;
mod no_effect_mutants;

use super::*;
use crate::languages::rust::parsing::parse;

pub fn generated(operators: &str, text: &str) -> Vec<OperatorMutant> {
    generate(&parse(text), &operators.parse().unwrap())
}

/// Rows of operators, a file, and what each mutant makes of the part of it between `«` and `»`,
/// with ` ¦ ` between them. Mutants elsewhere in the file are left out.
#[track_caller]
fn check(rows: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for (operators, marked, expected) in rows {
        let (before, rest) = marked.split_once('«').expect("a row marks a part");
        let (part, after) = rest.split_once('»').expect("a row marks a part");
        let text = [before, part, after].concat();
        let mut found = Vec::new();
        for mutant in generated(operators, &text) {
            let mutated = mutant.splice.apply(&text);
            assert!(ParsedFile::parse(&mutated, 1000).is_ok(), "no Rust: {mutated}");
            let inside = mutated.strip_prefix(before).and_then(|it| it.strip_suffix(after));
            found.extend(inside.map(|it| it.trim().to_owned()));
        }
        if found.join(" ¦ ") != *expected {
            faults.push(format!("{marked}\n  wanted {expected}\n     got {}", found.join(" ¦ ")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
