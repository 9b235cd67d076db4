//! What the judge finds for one test and one mutant, as a table of short texts.

use mutaduel::rules::{ComparedValues, FailedAssertion, FailureCause, KillOutcome};

use crate::fixtures::{edited, judge, rust};

#[derive(Debug, PartialEq)]
enum Verdict {
    Killed(FailureCause),
    Survived,
    NotReached,
    Invalid,
}
use FailureCause::{MissingPanic, Panic, Steps, WrongValue};
use Verdict::*;
use mutaduel::judge::OutcomeMatrix;

fn check(subject: &str, test: &str, cases: &[(&str, &str, Verdict)]) {
    let mutants: Vec<_> = cases.iter().map(|(from, to, _)| edited(subject, from, to)).collect();
    let test = if test.contains("#[test]") {
        test.to_owned()
    } else {
        format!("#[test] fn t() {{ {test} }}")
    };
    let subject = judge().compile(&rust(subject)).unwrap();
    let matrix = OutcomeMatrix::run(&subject, &[test], &subject.source.edits(&mutants)).unwrap();
    assert_eq!(matrix.suites[0][0].failure, None);
    for ((from, to, expected), row) in cases.iter().zip(&matrix.mutants) {
        let verdict = match row.as_ref().map(|row| &row.outcomes[0]) {
            Ok(KillOutcome::Killed(failure)) => Killed(failure.cause),
            Ok(KillOutcome::Survived) => Survived,
            Ok(KillOutcome::NotReached) => NotReached,
            Err(_) => Invalid,
        };
        assert_eq!(&verdict, expected, "`{from}` to `{to}`");
    }
}

#[test]
fn reach_follows_branches_arms_and_short_circuits() {
    let subject = "pub fn f(x: i32) -> i32 {
        if x > 100 && x % 7 == 0 { return 70; }
        let twice = |it: i32| it * 2;
        let kind = match x { 0 => 10, n if n < 0 => twice(n), _ => 30 };
        if x == 1 { return kind; } else if x == 2 { return 22; }
        kind + 5
    }
    pub fn other() -> u8 { 9 }";
    check(
        subject,
        "assert_eq!(f(1), 30);",
        &[
            ("x > 100", "x >= 100", Survived),
            ("% 7", "% 8", NotReached),
            ("70", "71", NotReached),
            ("it * 2", "it * 3", NotReached),
            ("=> 10", "=> 10 + 1", NotReached),
            ("n < 0", "n <= 0", Survived),
            ("30", "31", Killed(WrongValue)),
            ("x == 2", "x == 3", NotReached),
            ("kind + 5", "kind - 5", NotReached),
            ("kind + 5", "let kind = 1; kind + 5", NotReached),
            ("let twice", "let _ = 1; let twice", Survived),
            ("9", "8", NotReached),
        ],
    );
}

#[test]
fn each_kill_has_its_cause() {
    let subject =
        "pub fn f(n: u8) -> u8 { assert!(n < 9); let mut i = 0; while i < n { i += 1; } i }";
    check(
        subject,
        "assert_eq!(f(3), 3);",
        &[
            ("i += 1", "i += 2", Killed(WrongValue)),
            ("i += 1", "i -= 1", Killed(Panic)),
            ("i += 1", "i += 0", Killed(Steps)),
            ("i }", "None.unwrap() }", Killed(Panic)),
        ],
    );
    // Running out of steps is no panic.
    check(
        subject,
        "#[test] #[should_panic] fn t() { f(9); }",
        &[
            ("n < 9", "n <= 9", Killed(MissingPanic)),
            ("assert!(n < 9)", "loop {}", Killed(Steps)),
            ("assert!(n < 9)", "n * 200", Survived),
        ],
    );
}

#[test]
fn a_kill_shows_the_assertion_and_its_values() {
    let subject = judge().compile(&rust("pub fn word() -> &'static str { \"a b\" }")).unwrap();
    let test = "#[test]\nfn t() {\n    assert_eq!(word(), \"a b\");\n}".to_owned();
    let matrix = OutcomeMatrix::run(
        &subject,
        &[test],
        &[subject.source.edit(&subject.text().replace("a b", "a  b"))],
    )
    .unwrap();
    let failure = matrix.mutants[0].as_ref().unwrap().outcomes[0].kill().unwrap();
    assert_eq!(failure.test_line, Some(3));
    let assertion =
        Some(FailedAssertion { characters: [4, 29], expects_left: false, negated: false });
    assert_eq!(
        failure.compared,
        Some(ComparedValues { left: "\"a  b\"".into(), right: "\"a b\"".into(), assertion })
    );
}

#[test]
fn constants_are_reached_through_their_users() {
    let subject = "const BASE: u32 = 10; const LIMIT: u32 = BASE * 2; static SPARE: u32 = 7; pub const SHOWN: u8 = 4;
        const fn square(n: u32) -> u32 { n * n } const AREA: u32 = square(3);
        pub fn small(n: u32) -> bool { n < LIMIT + AREA }
        pub fn spare() -> u32 { SPARE }";
    check(
        subject,
        "assert!(small(27) && SHOWN > 1);",
        &[
            ("= 10", "= 9", Killed(WrongValue)),
            ("= 10", "= 11", Survived),
            ("= 7", "= 8", NotReached),
            ("= 4", "= 5", Survived),
            ("n * n", "n + n", Killed(WrongValue)),
            ("n * n", "n * n * n", Survived),
            ("n * n", "n / 0", Invalid),
        ],
    );
}

#[test]
fn an_edit_that_never_runs_can_still_kill() {
    let retyped =
        "pub fn f(go: bool) -> usize { let x = 1; if go { let _ = x + 1; } size_of_val(&x) }";
    check(retyped, "assert_eq!(f(false), 4);", &[("x + 1", "x + 1u8", Killed(WrongValue))]);

    let shadowed = "pub trait Size { fn size(&self) -> u8 { 1 } } pub struct S; impl Size for S {} pub fn unused() { () }";
    check(
        shadowed,
        "assert_eq!(S.size(), 1);",
        &[("{ () }", "{ impl S { pub fn size(&self) -> u8 { 2 } } }", Killed(WrongValue))],
    );
}

#[test]
fn any_file_can_be_given_as_a_mutant() {
    let subject = "// Sums.\npub fn a() -> u8 { 1 }\npub fn b() -> u8 { 2 }\n";
    check(
        subject,
        "assert_eq!(a() + b(), 3);",
        &[
            ("1 }\npub fn b() -> u8 { 2", "2 }\npub fn b() -> u8 { 1", Survived),
            ("1 }", "c() } fn c() -> u8 { 5 }", Killed(WrongValue)),
            (
                "// Sums.\npub fn a() -> u8 { 1 }\n",
                "\u{feff}pub fn a()->u8{\r\n/* one */ 4}\r\n",
                Killed(WrongValue),
            ),
            ("// Sums.", "", Survived),
            ("pub fn a", "fn a", Invalid),
            ("{ 1 }", "{ true }", Invalid),
            ("{ 1 }", "{ 1 + }", Invalid),
            ("{ 1 }", "{ (1 }", Invalid),
        ],
    );
}

#[test]
fn a_mutant_is_valid_exactly_when_it_compiles_alone() {
    let subject =
        "pub fn f<'a>(mut a: &'a str, b: &str) -> usize { a = a.trim(); a.len() + b.len() }";
    check(
        subject,
        "assert_eq!(f(\" a\", \"b\"), 2);",
        &[("a.trim()", "b.trim()", Invalid), ("a.trim()", "a", Killed(WrongValue))],
    );
}

#[test]
fn methods_that_cannot_move_to_another_trait_are_compiled_alone() {
    let subject = "pub struct Down(pub u8);
        impl Iterator for Down { type Item = u8; fn next(&mut self) -> Option<u8> { None } }
        impl DoubleEndedIterator for Down { fn next_back(&mut self) -> Option<Self::Item> { Some(self.0 + 1) } }";
    check(
        subject,
        "assert_eq!(Down(1).next_back(), Some(2));",
        &[("+ 1", "- 1", Killed(WrongValue)), ("+ 1", "* 2", Survived)],
    );
}

#[test]
fn code_that_cannot_take_marks_is_still_judged() {
    let picky = "macro_rules! vec { ($a:ident && $b:ident) => { $a && $b }; }
        pub fn both(a: bool, b: bool) -> bool { vec![a && b] }";
    check(
        picky,
        "assert!(!both(true, false));",
        &[("a && b]", "a && a]", Killed(WrongValue)), ("a && b]", "b && a]", Survived)],
    );
}

#[test]
fn older_code_and_skip_marks_compile() {
    let subject = "#[mutants::skip] pub fn count(v: &[u8]) -> usize { v.iter().enumerate().filter(|(_, &x)| x > 1).count() }
        #[cfg(test)] mod tests { use absent::Thing; }";
    check(subject, "assert_eq!(count(&[1, 2]), 1);", &[("x > 1", "x >= 1", Killed(WrongValue))]);
}

#[test]
fn hash_maps_iterate_the_same_way_every_time() {
    let subject = judge().compile(&rust("pub fn order() -> Vec<u32> { (0..50).collect::<std::collections::HashSet<_>>().into_iter().collect() }")).unwrap();
    let printed = |name: &str| {
        let test = format!("#[test] fn {name}() {{ print!(\"{{:?}}\", order()); }}");
        OutcomeMatrix::run(&subject, &[test], &[]).unwrap().suites[0][0].output.clone()
    };
    let first = printed("first");
    assert!(first.contains("49"));
    assert_eq!(first, printed("second"));
}

#[test]
fn a_deep_recursion_has_room_beside_many_copies() {
    let subject = "pub fn depth(n: u32) -> u32 { if n == 0 { 0 } else { depth(n - 1) + 1 } }";
    let spellings: Vec<_> = (0..100).map(|zero| format!("+ 1 + {zero} - {zero}")).collect();
    let cases: Vec<_> = spellings.iter().map(|to| ("+ 1", to.as_str(), Survived)).collect();
    check(subject, "assert_eq!(depth(20_000), 20_000);", &cases);
}
