//! Mutants that must be proved equivalent, and by which method.

use mutaduel::rules::{RefereeFinding, RefereeMethod};

use crate::mutant_notation::{Table, is_equivalent};

#[track_caller]
fn proved_by(method: RefereeMethod, marked: &str) {
    let table = Table::of(marked);
    table.expect(&table.settle(), |finding| *finding == RefereeFinding::Equivalent { method });
}

#[track_caller]
fn proved(marked: &str) {
    let table = Table::of(marked);
    table.expect(&table.prove_only(), is_equivalent);
}

#[test]
fn multiplying_and_dividing_a_positive_number_by_minus_one() {
    let table = Table::of("pub fn f(x: i32) -> i32 { if x > 0 { x «*¦/» -1 } else { x } }");
    table.expect(&table.settle(), is_equivalent);
}

#[test]
fn every_tie_in_the_middle_of_three() {
    let subject = include_str!("../../puzzles/subjects/middle_of_three.rs");
    let table = Table::of(&subject.replace(" < ", " «<¦<=» ").replace(" > ", " «>¦>=» "));
    assert_eq!(table.edits.len(), 5);
    table.expect(&table.settle(), is_equivalent);
}

#[test]
fn the_same_code_compares_equal() {
    proved_by(
        RefereeMethod::Compare,
        r#"fn unused() -> u8 { «1¦2» }
        const BASE: u32 = «10¦5 + 5»;
        pub fn scaled(x: u32) -> u32 { «x * BASE¦x * BASE * 1» }
        pub fn moved(values: &[u8]) -> u8 { «values[3]¦ /* a new line */
            values[3]» }
        pub fn worded(x: u8) { assert!(x > 0, «"zero"¦"it must be positive"») }
        pub fn text(words: &[&str]) -> String { words.join(" ").repeat(«2¦1 + 1») }"#,
    );
}

#[test]
fn loop_free_functions_over_every_plain_type() {
    proved(
        "pub enum Turn { Left, Right, By(i16) }
        pub struct Point { pub x: i32, pub y: i64 }
        pub fn clamp(x: i64, low: i64) -> i64 { if x «<¦<=» low { low } else { x } }
        pub fn leap(y: u32) -> bool { y % 4 == 0 && (y % «100¦25» != 0 || y % 400 == 0) }
        pub fn gap(a: u64, b: u64) -> Option<u64> { if a < b { None } else if a «>¦>=» b { Some(a - b) } else { Some(0) } }
        pub fn angle(turn: &Turn) -> i32 { match *turn { Turn::Left => -90, Turn::Right => 90, Turn::By(d) if d «<¦<=» 0 => -(d as i32), Turn::By(d) => d as i32 } }
        pub fn fold(p: &mut Point) { if p.x «<¦<=» 0 { p.x = 0 } p.y = p.x as i64 }
        pub fn sorted([a, b]: [u32; 2]) -> (u32, u32) { if a «<¦<=» b { (a, b) } else { (b, a) } }
        pub fn digit(c: char) -> Result<u32, char> { if c >= '0' && c «<= '9'¦< ':'» { Ok(c as u32 - 48) } else { Err(c) } }
        pub fn capped(x: f64) -> f64 { if x «>¦>=» 1.0 { 1.0 } else { x } }
        pub fn area(w: f32, h: f32) -> f32 { «w * h¦h * w» }
        pub fn head(values: &[i32]) -> i32 { if values.len() «== 0¦< 1» { 0 } else { values[0] } }",
    );
}

#[test]
fn loops_and_recursion() {
    proved(
        "pub fn largest(values: &[i32]) -> i32 { let mut best = 0; for &v in values { if v «>¦>=» best { best = v } } best }
        pub fn total(values: &[u32]) -> u32 { let (mut sum, mut i) = (0, 0); while i «<¦!=» values.len() { sum += values[i]; i += 1 } sum }
        pub fn from_first(values: &[i32]) -> i32 { let mut best = values[0]; for i in «1¦0»..values.len() { best = best.max(values[i]) } best }
        pub fn bits(mut x: u32) -> u32 { let mut n = 0; while x != 0 { n += x & 1; x «>>= 1¦/= 2» } n }
        pub fn gcd(a: u32, b: u32) -> u32 { if b == 0 { a } else if a «<¦<=» b && a != b { gcd(b, a) } else { gcd(b, a % b) } }",
    );
}

#[test]
fn methods_on_the_objects_that_a_test_can_have() {
    let lift = include_str!("../../puzzles/subjects/lift.rs");
    proved_by(RefereeMethod::Prove, &lift.replace(" < self.", " «<¦!=» self."));
}

#[test]
fn a_small_domain_is_run_whole() {
    proved_by(
        RefereeMethod::Exhaust,
        "pub fn digits(n: u16) -> usize { «n.to_string().len()¦n.max(1).ilog10() as usize + 1» }",
    );
}

#[test]
fn a_small_domain_proves_nothing_where_runs_do_not_tell_all() {
    let length = "«n.to_string().len()¦n.max(1).ilog10() as usize + 1»";
    let subjects = [
        format!("pub struct S; impl S {{ pub fn digits(n: u8) -> usize {{ {length} }} }}"),
        format!(
            "struct S; impl Drop for S {{ fn drop(&mut self) {{}} }} pub fn f(n: u8) -> usize {{ {length} }}"
        ),
        format!("pub fn f(n: u8) -> usize {{ std::cell::Cell::new({length}).get() }}"),
        format!("pub fn f(n: u8) -> usize {{ while n == 9 {{}} {length} }}"),
    ];
    for subject in subjects {
        assert_eq!(Table::of(&subject).prove_only(), [RefereeFinding::Unknown], "{subject}");
    }
}

#[test]
fn mutants_with_the_same_code_are_duplicates() {
    let table = Table::of("pub fn f(x: u32) -> bool { x «> 5¦> 6¦>= 6¦>= 7¦> 7¦> 3 + 3» }");
    let duplicates = table.referee().duplicates(&table.edits).unwrap();
    assert_eq!(duplicates, [None, None, Some(0), None, Some(0)]);
}
