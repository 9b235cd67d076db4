//! Rust subjects with helper files: modules that they declare, and modules beside them.

use mutaduel::judge::{JudgeError, admit_mutant, admit_subject, admit_test};
use mutaduel::languages::referee;
use mutaduel::mutation::SubjectSource;
use mutaduel::referee::RefereeOptions;
use mutaduel::rules::{EditStrictness, FailureCause, HelperFile, KillOutcome, RefereeFinding};

use crate::fixtures::{Folder, edited, judge, rust};

const PARENT: &str = "mod digits;
pub use digits::Base;

const LIMIT: u32 = 10;

fn half(x: u32) -> u32 { x / 2 }

pub fn length(x: u32, base: Base) -> u32 {
    digits::count(x, base.0.max(2))
}
pub fn is_small(x: u8) -> bool { x < 5 }
";

const DIGITS: &str = "//! Digits.
mod inner;

#[derive(Debug, Clone, Copy)]
pub struct Base(pub u32);

impl Base {
    pub fn halved(self) -> u32 { super::half(self.0).min(super::LIMIT) }
}

pub fn count(mut x: u32, base: u32) -> u32 {
    let mut count = 0;
    while x > 0 {
        x /= base;
        count = inner::next(count);
    }
    count
}

#[cfg(test)]
mod tests;
";

const INNER: &str = "pub fn next(count: u32) -> u32 { count.wrapping_add(1) }\n";

const SIBLING: &str = "use crate::point::Point;
use super::ORIGIN;

pub struct Path(pub Vec<Point>);

pub fn distance(to: Point) -> i32 { (to.x - ORIGIN.x).abs() }

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left() { assert_eq!(distance(Point { x: -2 }), 3); }
}
";

const POINT: &str = "use crate::route::Path;

#[derive(Debug, Clone, Copy)]
pub struct Point { pub x: i32 }

pub const ORIGIN: Point = Point { x: 1 };

pub fn alone(point: Point) -> Path { Path(vec![point]) }
";

fn with_helpers(text: &str, helpers: &[(&str, &str)]) -> SubjectSource {
    let file =
        |&(name, source): &(&str, &str)| HelperFile { name: name.into(), source: source.into() };
    rust(text).with_helpers(&Vec::from_iter(helpers.iter().map(file)))
}

fn parent() -> SubjectSource {
    with_helpers(PARENT, &[("inner.rs", INNER), ("digits/mod.rs", DIGITS)])
}

fn refusal<T: std::fmt::Debug>(result: Result<T, JudgeError>) -> String {
    match result {
        Err(JudgeError::Rejected(error)) => error.to_string(),
        other => panic!("{other:?}"),
    }
}

fn outcomes(subject: &SubjectSource, body: &str, changes: &[(&str, &str)]) -> Vec<KillOutcome> {
    let edits = subject.edits(changes.iter().map(|(from, to)| edited(subject.text(), from, to)));
    admit_test(judge(), subject, &format!("#[test] fn t() {{ {body} }}"), &edits, 12)
        .unwrap()
        .outcomes
}

fn causes(outcomes: &[KillOutcome]) -> Vec<Option<FailureCause>> {
    outcomes.iter().map(|outcome| outcome.kill().map(|failure| failure.cause)).collect()
}

#[test]
fn a_declared_module_is_played_with() {
    let subject = admit_subject(judge(), &parent()).unwrap();
    assert_eq!(subject.code_lines, [6, 8, 9, 11]);
    let functions = subject.api.functions.iter().map(|function| (&*function.path, function.line));
    assert_eq!(Vec::from_iter(functions), [("Base::halved", 0), ("length", 8), ("is_small", 11)]);

    // The second never ends inside the helper, whose steps count too.
    let changes = [("max(2)", "max(20)"), ("max(2)", "min(1)"), ("= 10", "= 11")];
    let found =
        outcomes(&parent(), "assert_eq!(length(100, Base(10)), 3); Base(4).halved();", &changes);
    assert_eq!(causes(&found), [Some(FailureCause::WrongValue), Some(FailureCause::Steps), None]);
    assert_eq!(found[2], KillOutcome::Survived);

    let mutant = edited(PARENT, "x / 2", "x / 3");
    let test = "#[test] fn t() { assert_eq!(Base(6).halved(), 3); }".to_owned();
    let judged = admit_mutant(judge(), &parent(), &mutant, EditStrictness::Fair, &[test]).unwrap();
    assert_eq!(causes(&judged.outcomes), [Some(FailureCause::WrongValue)]);
}

#[test]
fn sibling_modules_are_played_with() {
    let root = "pub mod point;\nmod route;\nuse point::ORIGIN;\n";
    for helpers in [&[("point.rs", POINT)][..], &[("point.rs", POINT), ("lib.rs", root)]] {
        let subject = with_helpers(SIBLING, helpers);
        let api = admit_subject(judge(), &subject).unwrap().api;
        let functions = api.functions.iter().map(|function| (&*function.path, function.line));
        assert_eq!(Vec::from_iter(functions), [("point::alone", 0), ("distance", 6)]);
        let body = "use point::*; assert_eq!(distance(alone(Point { x: 4 }).0[0]), 3);";
        let found = outcomes(&subject, body, &[(" - ", " + ")]);
        assert_eq!(causes(&found), [Some(FailureCause::WrongValue)]);
    }
}

#[test]
fn the_command_runs_a_subject_s_own_tests_beside_its_siblings() {
    let folder = Folder::with(&[("route.rs", SIBLING), ("point.rs", POINT)]);
    let report = folder.json("judge route.rs --helper point.rs");
    assert_eq!(report["tests"][0]["name"], "left");
    assert_eq!(report["score"], 1.0);
}

#[test]
fn an_error_names_its_file_and_line() {
    let refused = |subject: &str, helper: &str| {
        refusal(admit_subject(judge(), &with_helpers(subject, &[("other.rs", helper)])))
    };
    let subject = "mod other; pub fn f() {}";
    for (helper, opening) in [
        ("\nfn g( {}", "In the helper file other.rs, line 2: A bracket"),
        ("\n\nunsafe fn g() {}", "In the helper file other.rs, line 3: Games are played in safe"),
        ("\nuse std::fs;", "In the helper file other.rs, line 2: `std::fs`"),
        ("\nmod absent;", "In the helper file other.rs, line 2: `mod absent;`"),
        ("\nfn g() -> u8 { true }", "In the helper file other.rs, line 2: It does not compile"),
    ] {
        let message = refused(subject, helper);
        assert!(message.starts_with(opening), "{message}");
    }
    for (subject, opening) in [
        ("mod other; use std::fs; pub fn f() {}", "Line 1, column 16: `std::fs`"),
        ("\nuse std::fs; pub fn f() {}", "Line 2, column 5: `std::fs`"),
        ("mod other;\npub fn f() -> u8 { true }", "Line 2, column 20: It does not compile"),
        ("pub mod other; fn f() {}", "Line 1, column 16: Tests would have nothing to call"),
    ] {
        let message = refused(subject, "pub fn g() {}\n\n");
        assert!(message.starts_with(opening), "{message}");
    }
    let taken = with_helpers("pub fn f() {}", &[("test.rs", "")]);
    assert!(refusal(admit_subject(judge(), &taken)).contains("`test.rs` would have the same path"));
    let mistaken = admit_test(judge(), &parent(), "#[test]\nfn t() { length(1); }", &[], 12);
    assert!(refusal(mistaken).starts_with("Line 2, column 10: It does not compile"));
}

#[test]
fn a_helper_s_code_is_part_of_the_fingerprint() {
    let fingerprint = |helpers: &[(&str, &str)]| {
        admit_subject(judge(), &with_helpers("pub fn f() {}", helpers)).unwrap().fingerprint
    };
    let first = fingerprint(&[("a.rs", "pub const A: u8 = 1;")]);
    assert_eq!(first, fingerprint(&[("a.rs", "// One.\npub const A: u8 =\n1;")]));
    assert_ne!(first, fingerprint(&[("a.rs", "pub const A: u8 = 2;")]));
    assert_ne!(first, fingerprint(&[]));
}

#[test]
fn the_referee_sees_what_only_a_helper_uses() {
    let subject = judge().compile(&parent()).unwrap();
    let changes = [("x < 5", "x <= 4"), ("x / 2", "x / 3"), ("= 10", "= 11"), ("max(2)", "max(3)")];
    let edits = subject.source.edits(changes.map(|(from, to)| edited(PARENT, from, to)));
    let referee = referee(&subject).unwrap();
    let proofs =
        referee.prove_only(&edits).unwrap().into_iter().map(|found| found.unwrap().is_proof());
    assert_eq!(Vec::from_iter(proofs), [true, false, false, false]);
    for finding in referee.settle(&edits[1..], &RefereeOptions::default()).unwrap() {
        assert!(matches!(finding, Ok(RefereeFinding::Killable { .. })), "{finding:?}");
    }

    let subject = judge().compile(&with_helpers(SIBLING, &[("point.rs", POINT)])).unwrap();
    let changes = [("to.x - ORIGIN.x", "to.x - 1"), ("to.x - ORIGIN.x", "to.x - 2")];
    let edits = subject.source.edits(changes.map(|(from, to)| edited(SIBLING, from, to)));
    let referee = mutaduel::languages::referee(&subject).unwrap();
    let findings = referee.settle(&edits, &RefereeOptions::default()).unwrap();
    assert!(
        matches!(
            findings[..],
            [Ok(RefereeFinding::Equivalent { .. }), Ok(RefereeFinding::Killable { .. })]
        ),
        "{findings:?}"
    );
}
