//! `mutaduel referee`, as a user runs it.

use serde_json::json;

use crate::plain::Plain;
use crate::rig::{Folder, edited};

const SUBJECT: &str = "pub fn double(x: i32) -> i32 {\n    x * 2\n}\n";

fn with_mutant(mutant: &str) -> Folder {
    Folder::with(&[("subject.rs", SUBJECT), ("mutant.rs", mutant)])
}

#[test]
fn doubling_by_a_shift_is_killable() {
    let mutant = edited(SUBJECT, "x * 2", "x << 1");
    let folder = with_mutant(&mutant);
    let answer = folder.json("referee subject.rs mutant.rs");
    assert_eq!((&answer["finding"], &answer["method"]), (&json!("killable"), &json!("search")));
    let test = answer["test"].as_str().unwrap();
    assert!(Plain::compile(SUBJECT, test).unwrap().passes(&[]));
    assert!(!Plain::compile(&mutant, test).unwrap().passes(&[]));
    let printed = String::from_utf8(folder.run("referee subject.rs mutant.rs").stdout).unwrap();
    assert!(printed.starts_with("killable") && printed.ends_with(test), "{printed}");
}

#[test]
fn files_as_people_save_them_are_read_as_clean_ones() {
    let saved = format!(
        "\u{feff}// A comment\r\n{}",
        edited(SUBJECT, "x * 2", "2 * x").replace('\n', "\r\n")
    );
    let answer = with_mutant(&saved).json("referee subject.rs mutant.rs");
    assert_eq!(answer, json!({ "finding": "equivalent", "method": "compare" }));
}

#[test]
fn an_unknown_finding_has_no_method() {
    let subject = "pub fn same<T>(x: T) -> T { x }";
    let folder = Folder::with(&[
        ("subject.rs", subject),
        ("mutant.rs", &edited(subject, "{ x }", "{ (x,).0 }")),
    ]);
    assert_eq!(
        folder.json("referee subject.rs mutant.rs"),
        json!({ "finding": "unknown", "method": null })
    );
}

#[test]
fn bad_input_is_named() {
    let folder = with_mutant(&edited(SUBJECT, "x * 2", "x * y"));
    assert!(folder.error("referee subject.rs mutant.rs").starts_with("error: mutant.rs:2:9: "));
    assert!(folder.error("referee mutant.rs subject.rs").starts_with("error: mutant.rs:2:9: "));
    assert!(folder.error("referee subject.rs gone.rs").starts_with("error: gone.rs: "));
    let folder = with_mutant(&edited(SUBJECT, "double", "twice"));
    assert!(folder.error("referee subject.rs mutant.rs").starts_with("error: mutant.rs: "));
}

#[test]
fn judge_settles_survivors_and_leaves_the_equivalent_out_of_the_score() {
    let mutants =
        ["x * 3", "2 * x", "x << 1", "x.wrapping_mul(2)"].map(|it| edited(SUBJECT, "x * 2", it));
    let test = "#[test] fn one() { assert_eq!(double(1), 2) }";
    let mut files = vec![("subject.rs", SUBJECT), ("tests.rs", test)];
    files.extend(
        ["a.rs", "b.rs", "c.rs", "d.rs"].into_iter().zip(mutants.iter().map(String::as_str)),
    );
    let folder = Folder::with(&files);
    let command =
        "judge subject.rs tests.rs --mutant a.rs --mutant b.rs --mutant c.rs --mutant d.rs";
    assert_eq!(folder.json(command)["score"], json!(0.25));

    let report = folder.json(&format!("{command} --referee"));
    let column =
        |name: &str| json!((0..4).map(|at| &report["mutants"][at][name]).collect::<Vec<_>>());
    assert_eq!(column("status"), json!(["killed", "survived", "survived", "survived"]));
    assert_eq!(column("finding"), json!([null, "equivalent", "killable", "killable"]));
    assert_eq!(column("duplicate_of"), json!([null, null, null, "c"]));
    assert_eq!(report["score"], json!(1.0 / 3.0));

    let run = folder.run(&format!("{command} --referee --fail-under 30"));
    let printed = String::from_utf8(run.stdout).unwrap();
    assert!(run.status.success() && printed.contains("// Kills c, d\n#[test]"), "{printed}");
    assert!(printed.contains("Survivors: 1 equivalent, 2 killable, 0 unknown"), "{printed}");
}

#[test]
fn a_private_function_is_not_proved_away_where_the_files_own_tests_can_call_it() {
    let library = "pub fn zero() -> u64 { 0 }\nfn half(x: u64) -> u64 { x / 2 }\n";
    let tested = format!("{library}#[test] fn halves() {{ assert_eq!(half(0), 0); }}\n");
    for (subject, finding) in [(library, "equivalent"), (&tested, "unknown")] {
        let mutant = edited(subject, "x / 2", "x * 2");
        let folder = Folder::with(&[("subject.rs", subject), ("mutant.rs", &mutant)]);
        assert_eq!(folder.json("referee subject.rs mutant.rs")["finding"], finding);
    }
    let folder = Folder::with(&[("subject.rs", &tested)]);
    let report = folder.json("judge subject.rs --operators AOR --referee").to_string();
    assert!(report.contains(r#""finding":"unknown""#), "{report}");
    assert!(!report.contains(r#""finding":"equivalent""#), "{report}");
}
