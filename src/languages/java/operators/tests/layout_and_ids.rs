//! What holds for all operators: grouping, layout, names and ids.

use std::collections::HashSet;

use super::*;
use crate::languages::java::checks::check_mutant;
use crate::mutation::Position;
use crate::rules::EditStrictness;

#[test]
fn nothing_is_regrouped() {
    check(&[
        ("LOR", "int x = «a | b & c»;", "a & (b & c) ¦ a ^ b & c ¦ a | (b | c) ¦ a | b ^ c"),
        (
            "AOR",
            "int x = «a - b * c»;",
            "a * (b * c) ¦ a / (b * c) ¦ a % (b * c) ¦ a + b * c ¦ a - (b + c) ¦ a - (b - c) \
             ¦ a - b / c ¦ a - b % c",
        ),
        ("UOI", "int f(int a) { return «(int) a»; }", "(int) -a ¦ (int) (a + 1) ¦ (int) (a - 1)"),
        ("LVR", "Object x = «(Integer) 0»;", "(Integer) 1 ¦ (Integer) (-1)"),
        (
            "COR",
            "boolean x = «a && b && c»;",
            "(a || b) && c ¦ false && c ¦ a && c ¦ b && c ¦ false ¦ a && b ¦ c ¦ a && b || c",
        ),
        ("AOR", "int x = «(a) - 0»;", "(a) + 0 ¦ (a) * 0"),
        ("ORU", "int f(int a) { return «-a++»; }", ""),
        ("AOR", "int x = «(a) - b»;", "(a) + b ¦ (a) * b ¦ (a) / b ¦ (a) % b"),
        (
            "AOR",
            "int x = c[«(a) + b.c()»];",
            "(a) - b.c() ¦ (a) * b.c() ¦ (a) / b.c() ¦ (a) % b.c()",
        ),
    ]);
}

#[test]
fn tokens_do_not_run_together() {
    check(&[
        ("AOR", "int x = «a*-b»;", "a+ -b ¦ a- -b ¦ a/ -b ¦ a% -b"),
        ("LVR", "int x = «a-0»;", "a-1 ¦ a- -1"),
        ("ORU", "boolean f() { «return!$a»; }", "return $a"),
    ]);
}

#[test]
fn edits_at_two_places_that_give_the_same_tokens_count_once() {
    check(&[
        ("STD", "void f() { «g(); /* a */ g();» }", "/* a */ g();"),
        ("EVR,BODY,LVR", "int f() { «return 1;» }", "return 2; ¦ return 0; ¦ return -1;"),
    ]);
}

fn ids(operators: &str, text: &str) -> Vec<String> {
    generated(operators, text).into_iter().map(|mutant| mutant.id).collect()
}

#[test]
fn ids_depend_only_on_the_member_and_the_operator() {
    let text = "class Lift { Lift() { a++; } static { a++; } int é$ = a++; \
                enum E { A(!a) { void go() { a++; } } } void go() { a++; } void go(int b) { a++; } }";
    let expected = "Lift-new-ORU-1 Lift-init-ORU-1 Lift-__-ORU-1 Lift-__-ORU-2 Lift-E-A-ORU-1 \
                    Lift-E-A-go-ORU-1 Lift-go-ORU-1 Lift-go-2-ORU-1";
    assert_eq!(ids("ORU", text).join(" "), expected);
    assert_eq!(ids("ORU", &text.replace(' ', "\n  ")).join(" "), expected);
    let all = generated("all", text);
    assert!(generated("major", text).iter().all(|mutant| all.contains(mutant)));
}

#[test]
fn mutants_of_the_shipped_subjects_are_distinct_legal_and_keep_every_line() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/subjects");
    for name in ["Calendar", "LruCache", "RunLength"] {
        let text = std::fs::read_to_string(format!("{folder}/{name}.java")).unwrap();
        let subject = JavaFile::parse(&text, 1000).unwrap();
        let mut seen = HashSet::new();
        for mutant in generate(&subject, &EnabledOperators::all()) {
            let (mutated, start) = (mutant.splice.apply(&text), mutant.splice.range.start);
            let parsed = JavaFile::parse(&mutated, 1000).unwrap();
            let checked = check_mutant(&subject, &parsed, EditStrictness::Free).unwrap();
            assert!(seen.insert(checked.fingerprint.0) && seen.insert(mutant.id.clone()));
            assert_eq!(mutated.lines().count(), text.lines().count(), "{mutant:?}");
            let position = Position { line: mutant.line, column: mutant.column };
            assert_eq!(position, Position::at_offset(&text, start));
            assert!(text[start..].starts_with(&mutant.original), "{mutant:?}");
        }
        assert!(seen.len() > 100, "{name}");
    }
}

#[test]
fn the_number_of_mutants_grows_with_the_length_of_a_method_and_no_faster() {
    let count = |lines: usize| {
        let body: String = (0..lines).map(|n| format!("int v{} = v{n} + 1;", n + 1)).collect();
        generated("all", &format!("class C {{ void f(int v0) {{ {body} }} }}")).len()
    };
    assert_eq!(count(700) - count(600), count(600) - count(500));
}
