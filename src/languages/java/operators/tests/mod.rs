//! The operators, as tables of short texts.

mod families;
mod layout_and_ids;
mod left_out_mutants;

use super::*;

fn generated(operators: &str, text: &str) -> Vec<OperatorMutant> {
    generate(&JavaFile::parse(text, 1000).unwrap(), &operators.parse().unwrap())
}

/// Rows of operators, the members of a class `C`, and what each mutant makes of the part between
/// `«` and `»`, with ` ¦ ` between them. Mutants elsewhere in the class are left out.
#[track_caller]
fn check(rows: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for (operators, members, expected) in rows {
        let marked = format!("class C {{ {members} }}");
        let (before, rest) = marked.split_once('«').expect("a row marks a part");
        let (part, after) = rest.split_once('»').expect("a row marks a part");
        let text = [before, part, after].concat();
        let mut found = Vec::new();
        for mutant in generated(operators, &text) {
            let mutated = mutant.splice.apply(&text);
            assert!(JavaFile::parse(&mutated, 1000).is_ok(), "no Java: {mutated}");
            let inside = mutated.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
            found.extend(inside.map(|inside| inside.trim().to_owned()));
        }
        if found.join(" ¦ ") != *expected {
            faults.push(format!("{members}\n  wanted {expected}\n     got {}", found.join(" ¦ ")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
