//! The search over every kind of input, and the tests that it writes.

use mutaduel::rules::{RefereeFinding, RefereeMethod};

use crate::mutant_notation::Table;
use crate::rig::judge;

/// Every mutant is killed, by a test that a game would take as a move.
#[track_caller]
fn killed(marked: &str) -> Vec<String> {
    let table = Table::of(marked);
    let tests = table.expect_kills().into_iter().map(|finding| {
        let RefereeFinding::Killable { test, calls, .. } = finding else { unreachable!() };
        assert!(calls <= 12, "{test}");
        test
    });
    let tests: Vec<_> = tests.collect();
    for test in &tests {
        mutaduel::judge::check_test(judge(), &table.subject.source, test).unwrap();
    }
    tests
}

#[test]
fn scalars_and_texts() {
    killed(
        r#"pub fn big(x: u128) -> bool { x «==¦!=» u128::MAX }
        pub fn least(x: i8) -> i8 { x.«saturating¦wrapping»_abs() }
        pub fn hot(degrees: f32) -> bool { degrees «>¦>=» 37.5 }
        pub fn both(a: bool, b: bool) -> bool { a «&&¦||» b }
        pub fn letter(c: char) -> bool { c.«is_alphabetic¦is_ascii_alphabetic»() }
        pub fn length(text: &str) -> usize { text.«chars().count()¦len()» }
        pub fn greet(name: String) -> String { if name == "root" { «"admin"¦"user"».into() } else { name } }
        pub fn trimmed(text: &str) -> Option<&str> { text.strip_«prefix¦suffix»('-') }
        pub fn shout(text: &mut String) { text.make_ascii_«upper¦lower»case() }"#,
    );
}

#[test]
fn texts_with_a_structure() {
    killed(
        r#"pub fn time(text: &str) -> Option<(u8, u8)> {
            let (h, m) = text.split_once(':').filter(|(h, m)| h.len() == 2 && m.len() == 2)?;
            let (h, m) = (h.parse().ok()?, m.parse().ok()?);
            (h «<¦<=» 24 && m < «60¦59»).then_some((h, m))
        }
        pub fn postfix(text: &str) -> Option<i64> {
            let mut stack = Vec::new();
            for word in text.split_whitespace() {
                let value = match word {
                    "*" => stack.pop()? «*¦+» stack.pop()?,
                    _ => word.parse::<i64>().ok()?,
                };
                stack.push(value);
            }
            stack.pop()
        }"#,
    );
}

#[test]
fn containers() {
    killed(
        "use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
        pub fn last(values: &[i64]) -> Option<&i64> { values.«last¦first»() }
        pub fn tail(values: &[u8]) -> &[u8] { &values[«1¦0»..] }
        pub fn unique(mut values: Vec<String>) -> Vec<String> { «values.sort();¦» values.dedup(); values }
        pub fn corner(grid: &[Vec<u8>]) -> u8 { grid«[1][0]¦[0][1]» }
        pub fn words(all: &[&str]) -> usize { all.iter().map(|it| it.len()).«max¦min»().unwrap_or(0) }
        pub fn turn(mut a: [u8; 3]) -> [u8; 3] { a.rotate_«left¦right»(1); a }
        pub fn swap((a, b): (u8, char)) -> (char, u8) { (b, a «/¦%» 2) }
        pub fn or(a: Option<i32>, b: Result<i32, String>) -> Option<i32> { a.«or¦xor»(b.ok()) }
        pub fn push(values: &mut Vec<f64>, n: &mut u8) { values.push(f64::NAN); *n = «1¦2» }
        pub fn counts(text: &str) -> HashMap<char, u8> { let mut m = HashMap::new(); for c in text.chars() { *m.entry(c).or_insert(«0¦1») += 1 } m }
        pub fn set(values: &[u8]) -> HashSet<u8> { values.iter().skip(«0¦1»).copied().collect() }
        pub fn key(map: &BTreeMap<u8, u8>) -> Option<u8> { map.«keys¦values»().next().copied() }
        pub fn pop(queue: &mut VecDeque<u8>) { queue.pop_«front¦back»(); }",
    );
}

#[test]
fn the_subjects_own_types() {
    killed(
        r#"pub type Result<T> = std::result::Result<T, Error>;
        pub enum Error { Empty, At { index: usize } }
        #[derive(Debug, PartialEq)] pub struct Point { pub x: f64, pub y: f64 }
        pub struct Bare { pub name: String, pub tags: Vec<Error> }
        pub enum Tree { Leaf(i32), Node(Box<Tree>, Box<Tree>) }
        pub mod shapes { #[non_exhaustive] #[derive(Clone, Copy)] pub enum Kind { Round, Square } }
        pub fn find(values: &[u8]) -> Result<u8> { match values { [] => Err(Error::Empty), [0, ..] => Err(Error::At { index: «0¦1» }), _ => Ok(1) } }
        pub fn mirror(p: Point) -> Point { Point { x: «-p.x¦0.0 - p.x», y: p.y } }
        pub fn bare(name: &str) -> Bare { Bare { name: name.into(), tags: vec![«Error::Empty¦Error::At { index: 0 }»] } }
        pub fn other(kind: shapes::Kind) -> shapes::Kind { «kind¦shapes::Kind::Round» }
        impl Point { pub fn shift(&mut self, by: f64) { self.«x¦y» += by } }
        impl Tree { pub fn depth(&self) -> u32 { match self { Tree::Leaf(_) => 0, Tree::Node(a, b) => 1 + a.depth().«max¦min»(b.depth()) } } }
        impl std::fmt::Display for Error { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str(«"bad"¦"sad"») } }"#,
    );
}

#[test]
fn generic_code_and_sequences_of_calls() {
    killed(
        "pub struct Stack<T> { items: Vec<T>, limit: usize }
        impl<T: Clone> Stack<T> {
            pub fn new(limit: usize) -> Option<Self> { (limit «>¦>=» 0).then(|| Self { items: Vec::new(), limit }) }
            pub fn push(&mut self, item: T) -> bool { let fits = self.items.len() «<¦<=» self.limit; if fits { self.items.push(item) } fits }
            pub fn top(&self) -> Option<&T> { self.items.«last¦first»() }
            pub fn iter(&self) -> impl Iterator<Item = &T> { self.items.iter()«.rev()¦» }
            pub fn join(mut self, other: Self) -> Self { «self.items.extend(other.items);¦» self }
        }
        #[derive(Debug, Default)] pub struct Silent { count: u8 }
        impl Silent { pub fn bump(&mut self) { self.count = «1¦2» } }
        pub fn keep<T, F: Fn(&T) -> bool>(items: Vec<T>, wanted: F) -> Vec<T> { items.into_iter().filter(|it| «wanted(it)¦true»).collect() }
        pub fn sum<const N: usize>(values: [u8; N]) -> usize { N «+¦*» values[0] as usize }
        pub fn odd<T>(x: T) -> T where String: From<T> { x }",
    );
}

#[test]
fn a_model_of_the_solver_becomes_a_test() {
    let table = Table::of(
        "pub enum Key { None, Two(u8, i64) }
        pub fn open(x: u32) -> bool { «x.wrapping_mul(0x9e37_79b1) == 0x1234_5678¦false» }
        pub fn turn(key: &Key) -> bool { matches!(*key, Key::Two(a, b) if «b ^ 0x7654_3210 == (a as i64 + 77) << 33¦false») }",
    );
    let findings = table.expect_kills();
    table.expect(&findings, |it| {
        matches!(it, RefereeFinding::Killable { method: RefereeMethod::Prove, .. })
    });
}

#[test]
fn tests_are_small_and_readable() {
    let tests = killed(
        "pub fn double(x: i32) -> i32 { «x * 2¦x << 1» }
        pub fn sort(values: &mut [i32]) { values.«sort¦reverse»() }
        pub fn is_long(values: &[u8]) -> bool { values.len() «>¦>=» 300 }",
    );
    let expected = [
        "#[test]\n#[should_panic]\nfn double_panics() {\n    double(1_073_741_824);\n}\n",
        "#[test]\nfn sort_works() {\n    let mut values = vec![0, 1];\n    sort(&mut values);\n    \
         assert_eq!(values, [0, 1]);\n}\n",
        "#[test]\nfn is_long_works() {\n    assert!(!is_long(&vec![0; 300]));\n}\n",
    ];
    assert_eq!(tests, expected);
}

#[test]
fn no_test_rests_on_the_order_of_a_hash_map() {
    let table = Table::of(
        "pub fn unique(values: &[u8]) -> Vec<u8> {
            let set: std::collections::HashSet<_> = values.iter().copied().collect();
            let mut all: Vec<_> = set.into_iter().collect();
            «all.reverse();¦»
            all
        }",
    );
    assert_eq!(table.settle(), [RefereeFinding::Unknown]);
}
