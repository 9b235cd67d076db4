//! Subjects and tests as people have them, with no edit for the judge's sake.

use crate::fixtures::rust;
use mutaduel::mutation::SourceErrorKind;
use serde_json::{Value, json};

use crate::commands::column;
use crate::fixtures::{Folder, judge};

const OWN_TESTS: &str = "pub fn double(x: i32) -> i32 { x * 2 }

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn three() { assert_eq!(double(3), 6); }
}
";

const LEAP: &str = "pub fn is_leap(year: u32) -> bool { divides(4, year) }
fn divides(divisor: u32, year: u32) -> bool { year % divisor == 0 }";

fn mutant<'a>(report: &'a Value, id: &str) -> &'a Value {
    let mutants = report["mutants"].as_array().unwrap();
    mutants.iter().find(|mutant| mutant["id"] == id).unwrap_or_else(|| panic!("{id} in {report}"))
}

#[test]
fn a_files_own_tests_are_used_when_it_is_given_alone_twice_or_as_a_copy() {
    let plus = OWN_TESTS.replace("x * 2", "x + 2");
    let copy = format!("\u{feff}{}", OWN_TESTS.replace('\n', "\r\n"));
    let folder = Folder::with(&[("own.rs", OWN_TESTS), ("copy.rs", &copy), ("plus.rs", &plus)]);
    let report = folder.json("judge own.rs");
    assert_eq!(mutant(&report, "double-AOR-1")["killed_by"], json!(["three"]));
    assert_eq!(mutant(&report, "double-AOR-1")["causes"], json!({"three": "wrong_value"}));
    assert_eq!(report["score"], 1.0);
    assert_eq!(folder.json("judge own.rs ./own.rs"), report);
    assert_eq!(folder.json("judge own.rs copy.rs"), report);

    assert_eq!(
        column(&folder.json("mutants own.rs"), "mutants", "id"),
        column(&report, "mutants", "id")
    );
    assert_eq!(folder.json("judge own.rs --mutant plus.rs")["score"], 1.0);
    assert_eq!(folder.json("referee own.rs plus.rs")["finding"], "killable");
}

#[test]
fn a_given_mutant_is_judged_by_the_subjects_tests_and_settled_by_the_referee() {
    let bare = "pub fn double(x: i32) -> i32 { x + 2 }";
    let retested = OWN_TESTS.replace("x * 2", "x + 3").replace(", 6)", ", 7)");
    let files =
        [("own.rs", OWN_TESTS), ("bare.rs", bare), ("retested.rs", &retested), ("cut.rs", "fn (")];
    let report = Folder::with(&files)
        .json("judge own.rs --mutant bare.rs --mutant retested.rs --mutant cut.rs --referee");
    assert_eq!(column(&report, "mutants", "status"), json!(["killed", "survived", "invalid"]));
    assert_eq!(report["mutants"][1]["finding"], "killable");
}

#[test]
fn source_files_may_have_any_encoding_and_line_ends() {
    let text = "// Olá.\npub fn size() -> usize { \"ção\".len() }\n#[test] fn t() { assert_eq!(size(), 5); }\n";
    let folder = Folder::with(&[("plain.rs", text), ("mac.rs", &text.replace('\n', "\r"))]);
    let wide = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    std::fs::write(folder.0.path().join("wide.rs"), Vec::from_iter(wide)).unwrap();
    let latin = text.chars().map(|letter| u8::try_from(letter).unwrap());
    std::fs::write(folder.0.path().join("latin.rs"), Vec::from_iter(latin)).unwrap();
    let report = folder.json("judge plain.rs");
    assert_eq!(report["score"], 1.0);
    for name in ["mac.rs", "wide.rs", "latin.rs"] {
        assert_eq!(folder.json(&format!("judge {name}")), report, "{name}");
    }
}

#[test]
fn own_tests_see_private_items_and_are_found_wherever_they_stand() {
    let subject = "#![no_std]
        const LIMIT: u8 = 9;
        fn half(a: u8, b: u8) -> u8 { a / (b + 1) }
        mod inner {
            fn is_small(a: u8) -> bool { a < super::LIMIT }
            #[cfg(test)] mod tests { #[test] fn nested() { assert!(!super::is_small(9)); } }
        }
        #[cfg(test)] fn helper() -> u8 { half(4, 1) }
        macro_rules! cases { ($($name:ident)*) => {$( #[test] fn $name() { assert_eq!(helper(), 2); } )*}; }
        cases!(stamped);
        #[test] #[ignore = \"later\"] fn wrong() {
            assert_eq!(LIMIT, 1);
        }";
    let folder = Folder::with(&[("own.rs", subject)]);
    for kill in ["strong", "weak"] {
        let report = folder.json(&format!("judge own.rs --kill {kill}"));
        assert_eq!(column(&report, "tests", "name"), json!(["nested", "stamped", "wrong"]));
        assert_eq!(column(&report, "tests", "status"), json!(["passed", "passed", "failed"]));
        assert_eq!(report["tests"][2]["failure"]["test_line"], 12);
        assert_eq!(mutant(&report, "LIMIT-LVR-1")["killed_by"], json!(["nested"]));
        // `b - 1` makes the divisor zero.
        let causes = column(&report, "mutants", "causes");
        assert!(causes.as_array().unwrap().contains(&json!({"stamped": "panic"})), "{causes}");
    }
}

#[test]
fn tests_that_cannot_judge_the_subject_are_an_error_and_no_score() {
    let other = OWN_TESTS.replace("x * 2", "x + x");
    let broken = OWN_TESTS.replace("double(3)", "triple(3)");
    let folder = Folder::with(&[
        ("own.rs", OWN_TESTS),
        ("other.rs", &other),
        ("broken.rs", &broken),
        ("leap.rs", LEAP),
    ]);
    assert!(folder.error("judge leap.rs").contains("leap.rs has no #[test] function"));
    assert!(folder.error("judge own.rs other.rs").contains("No test runs any code of own.rs"));
    let error = folder.error("judge broken.rs");
    assert!(
        error.starts_with(
            "error: broken.rs:7:29: It does not compile: cannot find function `triple`"
        ),
        "{error}"
    );
}

#[test]
fn a_file_of_tests_may_name_the_crate_and_use_private_items() {
    let named = "#[macro_use] extern crate leap;
        use leap::*;
        #[test] fn common() { assert!(!is_leap(2015)); }
        mod later { #[test] #[ignore] fn fourth() { assert!(leap::is_leap(1996)); } }";
    let private =
        "use leap::is_leap;\n#[test] fn inner() { assert!(divides(3, 9) && !is_leap(9)); }";
    let mistaken = format!("{private}\n#[test] fn typo() {{ is_leep(1); }}");
    let files = [
        ("lib.rs", LEAP),
        ("named.rs", named),
        ("private.rs", private),
        ("mistaken.rs", &mistaken),
    ];
    let folder = Folder::with(&files);
    let report = folder.json("judge lib.rs named.rs");
    assert_eq!(column(&report, "tests", "status"), json!(["passed", "passed"]));
    assert_eq!(mutant(&report, "is_leap-BODY-2")["killed_by"], json!(["common"]));
    let report = folder.json("judge lib.rs private.rs");
    assert_eq!(mutant(&report, "divides-AOR-1")["killed_by"], json!(["inner"]));
    let error = folder.error("judge lib.rs mistaken.rs");
    assert!(error.starts_with("error: mistaken.rs:3:21: ") && error.contains("is_leep"), "{error}");
}

#[test]
fn a_long_flat_file_is_not_too_deep() {
    let function = |n| format!("/// Gives {n}.\npub fn f{n}() -> u32 {{ {n} }}\n");
    let test = |n| format!("#[test]\nfn t{n}() {{ assert_eq!(f{}(), {0}); }}\n", n % 300);
    let subject: String = (0..300).map(function).collect();
    let tests: String = (0..600).map(test).collect();
    let folder = Folder::with(&[("flat.rs", &subject), ("tests.rs", &tests)]);
    let report = folder.json("judge flat.rs tests.rs --sample 3");
    assert_eq!((report["tests"].as_array().unwrap().len(), &report["score"]), (600, &json!(1.0)));
}

#[test]
fn a_value_is_not_mutated_to_its_own_full_path() {
    let subject = "use std::cmp::Ordering;
pub fn f(a: u8) -> Ordering { if a > 1 { return Ordering::Equal; } Ordering::Less }";
    let listed = Folder::with(&[("ordering.rs", subject)]).json("mutants ordering.rs");
    let originals = column(&listed, "mutants", "original");
    let originals = originals.as_array().unwrap();
    assert!(
        originals.contains(&json!("Ordering::Less"))
            && !originals.contains(&json!("Ordering::Equal"))
    );
}

#[test]
fn a_game_takes_what_is_fair_of_real_subjects_and_tests() {
    let bare = "#![no_std] extern crate alloc; use alloc::vec::Vec; pub fn none() -> Vec<u8> { Vec::new() }";
    let reading =
        "use std::io; pub fn fail() -> io::Result<u8> { Err(io::ErrorKind::Other.into()) }";
    for (subject, check) in [(bare, "none().is_empty()"), (reading, "fail().is_err()")] {
        mutaduel::judge::admit_subject(judge(), &rust(subject)).unwrap();
        let test = format!("#[test] #[ignore] fn t() {{ assert!(exercise::{check}); }}");
        let facts = mutaduel::judge::admit_test(judge(), &rust(subject), &test, &[], 12).unwrap();
        assert_eq!(facts.source, format!("#[test]  fn t() {{ assert!(subject::{check}); }}"));
    }

    let maker = "macro_rules! case { ($name:ident, $year:expr) => { #[test] fn $name() { assert!(is_leap($year)); } } }";
    let one = format!("{maker} case!(fourth, 4);");
    let facts = mutaduel::judge::admit_test(
        judge(),
        &rust(LEAP),
        &one,
        &rust(LEAP).edits([LEAP.replace("(4", "(3")]),
        12,
    )
    .unwrap();
    assert!(facts.name == "fourth" && facts.outcomes[0].kill().is_some());
    let refusal = mutaduel::judge::split_rejection(mutaduel::judge::check_test(
        judge(),
        &rust(LEAP),
        &(one + "case!(eighth, 8);"),
    ));
    assert_eq!(refusal.unwrap().unwrap_err().kind, SourceErrorKind::SeveralTests);
}
