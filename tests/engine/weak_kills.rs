//! Kinds of kill: mutants that only a weaker kind catches, and mutants that none may catch.

use std::collections::BTreeSet;

use mutaduel::judge::KillStrength::{self, *};
use mutaduel::judge::{OutcomeMatrix, weak_kills};
use serde_json::json;

use crate::fixtures::{Folder, edited, judge, rust};

/// Each case has the strongest kind by which the test kills. Gives what could not be watched.
fn check(
    subject: &str,
    test: &str,
    cases: &[(&str, &str, Option<KillStrength>)],
) -> BTreeSet<String> {
    let mutants: Vec<_> = cases.iter().map(|(from, to, _)| edited(subject, from, to)).collect();
    let subject = judge().compile(&rust(subject)).unwrap();
    let (file, edits) = (format!("#[test] fn t() {{ {test} }}"), subject.source.edits(&mutants));
    let matrix = OutcomeMatrix::run(&subject, std::slice::from_ref(&file), &edits).unwrap();
    assert!(matrix.tests().all(|it| it.failure.is_none()));
    assert!(matrix.mutants.iter().all(Result::is_ok));
    let kinds = weak_kills(&subject, (&file, &edits), &matrix, Weak).unwrap();
    let found = cases.iter().zip(kinds.rows).map(|((from, to, _), row)| (*from, *to, row[0]));
    assert_eq!(Vec::from_iter(found), cases);
    kinds.unwatched
}

#[test]
fn each_kind_kills_one_mutant_more_than_the_one_before() {
    let subject = "fn weight(grams: u32) -> u32 { let rounded = grams + 99; rounded / 100 }
        pub fn postage(grams: u32) -> (bool, u32) { (weight(grams) > 1, grams * 2) }";
    let mutants = [
        ("strong.rs", edited(subject, "> 1", "< 1")),
        ("functional.rs", edited(subject, "* 2", "* 3")),
        ("flexible_weak.rs", edited(subject, "/ 100", "/ 10")),
        ("weak.rs", edited(subject, "+ 99", "+ 98")),
        ("none.rs", edited(subject, "> 1", "> 2")),
    ];
    let mut files =
        vec![("s.rs", subject), ("t.rs", "#[test] fn t() { assert!(postage(250).0); }")];
    files.extend(mutants.iter().map(|(name, text)| (*name, &**text)));
    let folder = Folder::with(&files);
    let given: String = mutants.iter().map(|(name, _)| format!(" --mutant {name}")).collect();
    for (kind, killed) in ["strong", "functional", "flexible-weak", "weak"].into_iter().zip(1..) {
        let report = folder.json(&format!("judge s.rs t.rs{given} --kill {kind} --matrix m.csv"));
        assert_eq!(report["score"], killed as f64 / 5.0, "{kind}");
        for (index, mutant) in report["mutants"].as_array().unwrap().iter().enumerate() {
            let (id, is_killed) = (mutant["id"].as_str().unwrap(), index < killed);
            assert_eq!(mutant["kinds"], if is_killed { json!({"t": id}) } else { json!({}) });
            assert_eq!(mutant["status"], if is_killed { "killed" } else { "survived" });
            assert!(folder.read("m.csv").contains(&format!("\n{id},{}\n", u8::from(is_killed))));
        }
    }
}

#[test]
fn results_of_every_common_type_are_compared() {
    let subject = "use std::collections::HashMap;
        pub enum Shape<T> { Dot, Line(T), Box { side: T } }
        pub struct Tree { value: i8, next: Option<Box<Tree>> }
        pub fn float(x: f64) -> f64 { x + 0.5 }
        pub fn text(word: &str) -> String { word.to_uppercase() }
        pub fn slice(all: &[u8]) -> &[u8] { &all[1..] }
        pub fn nested() -> Vec<(char, Option<u128>)> { vec![('a', Some(7))] }
        pub fn parse(word: &str) -> Result<i32, String> { let n: i32 = word.parse().map_err(|_| \"bad\")?; Ok(n) }
        pub fn shape<T>(side: T) -> Shape<T> { Shape::Line(side) }
        pub fn tree() -> Tree { Tree { value: 1, next: Some(Box::new(Tree { value: -2, next: None })) } }
        pub fn map() -> HashMap<u8, u8> { HashMap::from([(3, 4), (5, 6)]) }
        pub fn sort<T: Ord>(items: &mut [T]) { items.sort(); }
        pub const fn twice(n: u8) -> u8 { if n == 0 { return 0; } n * 2 }";
    let test =
        "float(1.0); text(\"a\"); slice(&[1, 2]); nested(); let _ = parse(\"x\"); shape(1); tree();
        map(); sort(&mut [\"b\", \"a\"]); twice(1);";
    let edits = [
        ("x + 0.5", "x - 0.5"),
        ("to_uppercase", "to_lowercase"),
        ("all[1..]", "all[..1]"),
        ("Some(7)", "Some(8)"),
        ("\"bad\"", "\"\""),
        ("Shape::Line(side)", "Shape::Box { side }"),
        ("-2", "2"),
        ("(3, 4), (5, 6)", "(3, 6), (5, 4)"),
        ("items.sort();", ""),
        ("n * 2", "n * 3"),
    ];
    assert!(check(subject, test, &edits.map(|(from, to)| (from, to, Some(Functional)))).is_empty());
}

#[test]
fn private_state_and_effects_are_seen_by_the_weaker_kinds() {
    let subject = "const LIMIT: u32 = 10;
        #[derive(Default)] pub struct Log { pub len: u32, sum: u32, lines: Vec<u32> }
        impl Log {
            pub fn add(&mut self, n: u32) -> &mut Self { self.len += 1; self.sum += n; self.note(n); self.lines.clear(); self }
            fn note(&mut self, n: u32) { self.lines.push(n); }
            pub fn bump(&mut self) { self.len += 2; self.sum += 3; }
        }
        pub fn any_small(all: &[u32]) -> bool {
            let (mut small, mut seen) = (Vec::new(), 0);
            for &n in all { seen += 1; if n < LIMIT { small.push(n); small.push(0); break; } }
            !small.is_empty() && seen > 0
        }";
    check(
        subject,
        "Log::default().add(4).bump(); any_small(&[20, 1, 2]);",
        &[
            ("self.len += 2", "self.len += 5", Some(Functional)),
            ("self.sum += n", "self.sum *= n", Some(Functional)),
            ("self.sum += 3;", "", Some(FlexibleWeak)),
            ("self.lines.push(n);", "", Some(FlexibleWeak)),
            ("self.note(n)", "self.note(n + 1)", Some(FlexibleWeak)),
            ("self.note(n);", "", Some(Weak)),
            ("small.push(0);", "", Some(Weak)),
            ("seen += 1", "seen += 2", Some(Weak)),
            ("break", "continue", Some(Weak)),
            ("u32 = 10", "u32 = 11", Some(Weak)),
            ("u32 = 10", "u32 = 5 + 5", None),
            ("n < LIMIT", "n <= LIMIT", None),
        ],
    );
}

#[test]
fn no_kind_reports_a_difference_that_is_not_there() {
    let subject = "use std::collections::HashSet;
        fn size(n: i32) -> i32 { n.abs() }
        pub fn either(a: i32, b: i32) -> bool { size(a) > 0 || size(b) > 0 }
        pub fn both(a: i32, b: i32) -> bool { size(a) > 1 && size(b) > 1 }
        pub fn down(n: u8) -> bool { n < 9 || (n > 0 && down(n - 1)) }
        pub fn early(n: u8) -> Option<u8> { if n > 0 { return None; } Some(n) }
        pub fn set() -> HashSet<u8> { let mut set = HashSet::with_capacity(1); set.extend(0..20); set }
        pub fn nan() -> f64 { f64::NAN * 1.0 }
        pub fn count() -> impl Iterator<Item = u8> { (0..3).chain(3..3) }
        pub fn fails(n: u8) { assert!(n > 1, \"small\"); }";
    check(
        subject,
        "either(1, 2); both(3, 4); down(11); early(1); set(); nan(); count();
         let _ = std::panic::catch_unwind(|| fails(0));",
        &[
            ("size(a) > 0 || ", "", None),
            ("size(a) > 1 && ", "", None),
            ("> 1 &&", "> 1 ||", None),
            ("n < 9 || (n > 0 && down(n - 1))", "true", None),
            ("if n > 0 { return None; } Some(n)", "None", None),
            ("HashSet::with_capacity(1)", "HashSet::new()", None),
            ("with_capacity(1)", "with_capacity(999)", Some(Weak)),
            ("NAN * 1.0", "NAN * -1.0", None),
            ("(0..3).chain(3..3)", "0..3", None),
            ("n > 1,", "n > 2,", None),
        ],
    );
    let clock = "pub fn now(n: u8) -> (bool, u128) {
        (n > 1, std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos()) }";
    check(clock, "now(5);", &[("n > 1", "n > 2", None), ("n > 1", "n < 1", Some(Weak))]);
}

#[test]
fn what_cannot_be_watched_is_named_and_the_rest_still_is() {
    let subject = "#[repr(packed)] pub struct Packed { a: u8, b: u32 }
        const fn base() -> usize { 2 }
        pub fn packed() -> Packed { Packed { a: 1, b: 7 } }
        pub fn zeros() -> Vec<u8> { [0; base()].to_vec() }
        pub fn sum(to: u32) -> u32 { fn one() -> u32 { 1 } (0..to).map(|_| one()).sum::<u32>() / 2 }";
    let unwatched = check(
        subject,
        "packed(); zeros(); sum(30_000);",
        &[
            ("b: 7", "b: 8", Some(Weak)),
            ("[0; ", "[1; ", Some(Functional)),
            ("{ 2 }", "{ 3 }", Some(Functional)),
            ("0..to", "0..=to", Some(Weak)),
            ("{ 1 }", "{ 3 }", Some(Functional)),
        ],
    );
    assert_eq!(Vec::from_iter(unwatched), ["Packed", "base"]);
}
