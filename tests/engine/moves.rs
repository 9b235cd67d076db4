//! The judge's answers to what players send.

use crate::fixtures::rust;
use mutaduel::judge::{JudgeError, JudgedTest};
use mutaduel::mutation::{Position, SourceError, SourceErrorKind};
use mutaduel::rules::{EditStrictness, KillOutcome};

use crate::fixtures::{edited, judge};

const SUBJECT: &str = "/// The sign of a number.
pub fn sign(x: i32) -> i32 {
    if x > 0 {
        return 1;
    }
    match x {
        0 => 0,
        _ => {
            let minus = -1;
            minus
        }
    }
}
pub const fn gcd(a: u32, b: u32) -> u32 { if b == 0 { return a; } gcd(b, a % b) }
pub fn twice(x: i32) -> i32 { sign(x) + sign(x) }
pub fn apply(f: impl Fn() -> i32) -> i32 { f() }
";

fn test(body: &str, mutants: &[String]) -> Result<JudgedTest, JudgeError> {
    mutaduel::judge::admit_test(
        judge(),
        &rust(SUBJECT),
        &format!("#[test]\nfn t() {{\n    {body}\n}}"),
        &rust(SUBJECT).edits(mutants),
        12,
    )
}

fn rejection<T: std::fmt::Debug>(result: Result<T, JudgeError>) -> SourceError {
    match result {
        Err(JudgeError::Rejected(rejection)) => rejection,
        other => panic!("{other:?}"),
    }
}

#[test]
fn coverage_is_by_line() {
    assert_eq!(
        mutaduel::judge::admit_subject(judge(), &rust(SUBJECT)).unwrap().code_lines,
        [2, 3, 4, 6, 7, 8, 9, 10, 14, 15, 16]
    );
    assert_eq!(test("sign(5);", &[]).unwrap().lines, [2, 3, 4]);
    assert_eq!(test("sign(0);", &[]).unwrap().lines, [2, 3, 6, 7]);
    assert_eq!(test("sign(-5); gcd(1, 1);", &[]).unwrap().lines, [2, 3, 6, 8, 9, 10, 14]);
}

#[test]
fn only_the_test_s_own_calls_count() {
    let calls = |body| test(body, &[]).unwrap().calls;
    assert_eq!(calls("twice(1); twice(2);"), 2);
    assert_eq!(calls("gcd(832_040, 514_229); gcd(1, 1);"), 2);
    assert_eq!(calls("const G: u32 = gcd(4, 6); assert_eq!(G, 2);"), 0);
    assert_eq!(calls("(0..12).map(sign).count(); "), 12);
    assert_eq!(calls("apply(|| sign(1) + sign(2));"), 3);
    let flaw = rejection(test("for x in 0..13 { sign(x); }", &[])).kind;
    assert_eq!(flaw, SourceErrorKind::TooManyCalls { calls: 13, limit: 12 });
}

#[test]
fn a_test_that_fails_on_the_subject_is_refused_at_its_line() {
    let refused = rejection(test("println!(\"seen\");\n    assert_eq!(sign(5), 5);", &[]));
    assert_eq!(refused.position, Some(Position { line: 4, column: 5 }));
    assert!(refused.to_string().contains("(left: 1, right: 5)"), "{refused}");
    assert!(
        matches!(refused.kind, SourceErrorKind::FailsOnSubject { output, .. } if output == "seen\n")
    );
}

#[test]
fn compile_errors_are_at_the_player_s_lines_and_quote_nothing_hidden() {
    let hidden = edited(SUBJECT, "x > 0", "x > 8317");
    let refused = rejection(test("(0..1).for_each(|it| { sign(it, 2); });", &[hidden]));
    assert_eq!(refused.position, Some(Position { line: 3, column: 28 }));
    let said = format!("{refused:?}");
    assert!(said.contains("pub fn sign(x: i32)") && said.contains("--> subject.rs:2"), "{said}");
    assert!(!said.contains("8317") && !said.contains("__md") && !said.contains("job-"), "{said}");

    let tests = ["#[test] fn secret() { sign(8317); }".to_owned()];
    let refused = rejection(mutaduel::judge::admit_mutant(
        judge(),
        &rust(SUBJECT),
        &edited(SUBJECT, "return 1", "return true"),
        EditStrictness::Fair,
        &tests,
    ));
    assert_eq!(refused.position, Some(Position { line: 4, column: 16 }));
    assert!(!["8317", "secret", "__md"].iter().any(|word| format!("{refused:?}").contains(word)));
}

#[test]
fn what_a_mutant_prints_is_not_kept() {
    let facts =
        test("sign(5);", &[edited(SUBJECT, "return 1", "println!(\"hidden\"); return 1")]).unwrap();
    assert_eq!((facts.output.as_str(), &facts.outcomes[..]), ("", &[KillOutcome::Survived][..]));
}

#[test]
fn a_mutant_meets_each_test_in_order_though_their_names_clash() {
    let tests = ["sign(-1), -1", "sign(0), 0", "gcd(2, 4), 2", "sign(1), 1"]
        .map(|it| format!("#[test] fn t() {{ assert_eq!({it}); }}"));
    let mutant = edited(SUBJECT, "x > 0", "x >= 0 // zero too\n").replace('\n', "\r\n");
    // The second time, what each test reaches is already known.
    for _ in 0..2 {
        let facts = mutaduel::judge::admit_mutant(
            judge(),
            &rust(SUBJECT),
            &mutant,
            EditStrictness::Operator,
            &tests,
        )
        .unwrap();
        assert_eq!(facts.line, 3);
        use KillOutcome::*;
        assert!(
            matches!(facts.outcomes[..], [Survived, Killed(_), NotReached, Survived]),
            "{facts:?}"
        );
    }
}

#[test]
fn a_text_past_its_limit_is_refused() {
    assert_eq!(
        rejection(test(&" ".repeat(17 << 10), &[])).kind,
        SourceErrorKind::TooLarge { limit_kib: 16 }
    );
    assert_eq!(
        rejection(mutaduel::judge::admit_subject(judge(), &rust(&" ".repeat(129 << 10)))).kind,
        SourceErrorKind::TooLarge { limit_kib: 128 }
    );
}
