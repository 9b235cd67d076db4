//! What holds for all operators: grouping, layout, what is left alone, names and ids.

use std::collections::HashSet;

use super::*;
use crate::languages::rust::checks::check_mutant;
use crate::mutation::Position;
use crate::rules::EditStrictness;

#[test]
fn nothing_is_regrouped() {
    check(&[
        ("LOR", "fn f() { «a | b & c»; }", "a & (b & c) ¦ a ^ b & c ¦ a | (b | c) ¦ a | b ^ c"),
        (
            "AOR",
            "fn f() { «a - b * c»; }",
            "a * (b * c) ¦ a / (b * c) ¦ a % (b * c) ¦ a + b * c ¦ a - (b + c) ¦ a - (b - c) \
             ¦ a - b / c ¦ a - b % c",
        ),
        ("SOR", "fn f() { «a + b as u8 >> c»; }", "(a + b as u8) << c"),
        ("UOI", "fn f(a: i8) { «2 * a»; }", "2 * -a ¦ 2 * (a + 1) ¦ 2 * (a - 1)"),
        ("ABS", "fn f(a: i8) { «a.pow(2)»; }", "a.abs().pow(2) ¦ (-a.abs()).pow(2)"),
        ("LVR", "fn f() { «0i8.pow(n)»; }", "1i8.pow(n) ¦ (-1i8).pow(n)"),
        (
            "COR",
            "fn f() { «a && b && c»; }",
            "(a || b) && c ¦ false && c ¦ a && c ¦ b && c ¦ false ¦ a && b ¦ c ¦ a && b || c",
        ),
    ]);
}

#[test]
fn tokens_do_not_run_together() {
    check(&[
        ("AOR", "fn f() { «a-*b»; }", "a+ *b ¦ a* *b ¦ a/ *b ¦ a% *b"),
        ("LOR", "fn f() { «a|&b»; }", "a& &b ¦ a^ &b"),
        ("ORU", "fn f() { «return!a»; }", "return a"),
    ]);
}

#[test]
fn standard_macros_are_entered_but_for_templates_and_messages() {
    check(&[
        (
            "SOR",
            "fn f() { «assert!(a << 1 == b, \"{}\", a << 1)»; }",
            "assert!(a >> 1 == b, \"{}\", a << 1)",
        ),
        ("LVR", "fn f() -> Vec<i8> { «vec![0; 0]» }", "vec![1; 0] ¦ vec![-1; 0] ¦ vec![0; 1]"),
        (
            "LVR",
            "fn f() { «format!(\"{x}\", x = vec![true])»; }",
            "format!(\"{x}\", x = vec![false])",
        ),
        ("LVR", "fn f() { «write!(f, \"{}\", true)»; }", "write!(f, \"{}\", false)"),
        ("LVR", "fn f() { «a.expect(\"b\"); panic!(\"c\"); own!(1)»; }", ""),
    ]);
}

#[test]
fn tests_unsafe_code_and_skipped_code_are_left_alone() {
    for text in [
        "#[test] fn t() { g(1 + 2); }",
        "#[cfg(all(test, unix))] mod tests { fn f() -> u8 { 1 + 2 } }",
        "#![cfg(test)] fn f() -> u8 { 1 + 2 }",
        "impl S { #[cfg(test)] fn f() -> u8 { 1 + 2 } unsafe fn g() -> u8 { 1 } }",
        "unsafe fn f() -> u8 { 1 + 2 }",
        "fn f() -> u8 { unsafe { g(1 + 2) } }",
        "#[mutants::skip] fn f() -> u8 { fn g() -> u8 { 1 } 1 + 2 }",
        "#[cfg_attr(test, inline, mutants::skip)] impl S { const N: u8 = 1; }",
        "mod m { #![mutants::skip] static N: u8 = 1; }",
        "trait T { #[cfg_attr(any(), cfg_attr(test, mutants::skip))] fn f() -> u8 { 1 } }",
        "fn f() { #[cfg(test)] g(1); #[mutants::skip] let a = 1; #[mutants::skip] b += 2; }",
        "enum E { A = 1 + 2 } struct S([u8; 1 + 2]); const _: () = assert!(1 < 2);",
    ] {
        assert_eq!(generated("all", text), [], "{text}");
    }
    check(&[("SOR", "fn f() { «g(a << 1, unsafe { b << 1 })» }", "g(a >> 1, unsafe { b << 1 })")]);
}

#[test]
fn edits_at_two_places_that_give_the_same_tokens_count_once() {
    check(&[
        ("STD", "fn f() { «g(); g(); g();» }", "g(); g();"),
        ("EVR,BODY,LVR", "fn f() -> u8 { «1» }", "2 ¦ 0"),
    ]);
}

fn ids(operators: &str, text: &str) -> Vec<String> {
    generated(operators, text).into_iter().map(|mutant| mutant.id).collect()
}

#[test]
fn ids_depend_only_on_the_item_and_the_operator() {
    let text = "impl Lift { fn r#go(a: u8) -> u8 { a << 1 >> a } }";
    assert_eq!(ids("SOR", text), ["Lift-go-SOR-1", "Lift-go-SOR-2"]);
    let moved = format!("\u{feff}fn é() {{ a << 1; }}\r\n\r\n{}", text.replace(' ', "\r\n"));
    assert_eq!(ids("SOR", &moved), ["_-SOR-1", "Lift-go-SOR-1", "Lift-go-SOR-2"]);
    let all = generated("all", text);
    assert!(generated("major", text).iter().all(|mutant| all.contains(mutant)));
    assert_eq!(ids("SOR", "fn a() { x << 1; } const A: u8 = X << 1;"), ["a-SOR-1", "A-SOR-2"]);
}

#[test]
fn names_are_read_in_any_case_and_an_unknown_one_lists_the_rest() {
    let read = |list: &str| list.parse::<EnabledOperators>().map(|chosen| chosen.to_string());
    assert_eq!(read("ror, Aor,ROR,").unwrap(), "AOR,ROR");
    assert_eq!(read("SELECTIVE,bomb").unwrap(), "AOR,COR,ROR,ABS,UOI,BOMB");
    assert_eq!(read("major").unwrap(), "AOR,LOR,COR,ROR,SOR,ORU,LVR,EVR,STD");
    assert_eq!("default".parse(), Ok(EnabledOperators::default()));
    let message = read("AOR,XYZ").unwrap_err().to_string();
    assert!(message.starts_with("`XYZ` is no operator. The operators are AOR, LOR,"), "{message}");
    assert!(message.ends_with("BOMB, and the sets are default, major, selective, all."));
    assert!(read("").is_err());
}

#[test]
fn mutants_of_the_shipped_subjects_are_distinct_legal_and_keep_every_line() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/subjects");
    for name in ["calendar", "lru_cache", "run_length"] {
        let text = std::fs::read_to_string(format!("{folder}/{name}.rs")).unwrap();
        let subject = ParsedFile::parse(&text, 1000).unwrap();
        let mut seen = HashSet::new();
        for mutant in generate(&subject, &EnabledOperators::all()) {
            let (mutated, start) = (mutant.splice.apply(&text), mutant.splice.range.start);
            let parsed = ParsedFile::parse(&mutated, 1000).unwrap();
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
fn the_number_of_mutants_grows_with_the_length_of_a_function_and_no_faster() {
    let count = |lines: usize| {
        let body: String = (0..lines).map(|n| format!("let v{} = v{n} + 1;", n + 1)).collect();
        generated("all", &format!("fn f(v0: i32) {{ {body} }}")).len()
    };
    assert_eq!(count(300) - count(200), count(200) - count(100));
}
