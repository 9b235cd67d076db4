//! What holds for mutants at every level of strictness.

use super::*;

const SUBJECT: &str = "\
use std::cmp;
const LIMIT: u8 = 9;
static NAME: &str = \"a b\";
const HALF: usize = 2;
const fn twice(n: usize) -> usize { n * 2 }
const SIZE: usize = twice(HALF);
pub struct Grid { cells: [u8; SIZE] }
impl Grid { const EMPTY: u8 = 0; pub fn get(&self) -> u8 { self.cells[1] } }
pub trait Named { fn name(&self) -> u8 { 7 } }
macro_rules! declare { () => { impl Grid {} } }
macro_rules! through { () => { declare!() } }
pub fn sum(a: u8, b: u8) -> u8 {
    fn inner(n: u8) -> u8 { n }
    let mut c = a;
    c += 1;
    c += b;
    inner(c)
}
#[cfg(test)]
mod tests { fn t() { 5; } }
";

fn edited(before: &str, after: &str) -> String {
    assert_eq!(SUBJECT.matches(before).count(), 1, "{before}");
    SUBJECT.replace(before, after)
}

#[test]
fn a_mutant_edits_one_body_and_nothing_else() {
    let rows = [
        (LEGAL, "= 9", "= 8"),
        (LEGAL, "a b", "a  b"),
        (LEGAL, "EMPTY: u8 = 0", "EMPTY: u8 = 1"),
        (LEGAL, "cells[1]", "cells[0]"),
        (LEGAL, "{ 7 }", "{ 8 }"),
        (LEGAL, "{ n }", "{ n + 1 }"),
        (
            LEGAL,
            "c += b;",
            "let g = |n: u8| const { 1 } + n; let h: fn(u8) -> u8 = g; if c == 83 { panic!() }",
        ),
        (LEGAL, "fn inner(n: u8) -> u8 { n }", "let inner = |n| n;"),
        ("unchanged", "= 9;", "=  /* 8 */ §9;\n/// Doc.\n"),
        ("signature_changed sum", "pub fn sum", "§fn sum"),
        ("signature_changed sum", "(a: u8", "(§mut a: u8"),
        ("signature_changed sum", "pub fn sum", "§#[inline] pub fn sum"),
        ("signature_changed twice", "const fn twice", "§fn twice"),
        ("signature_changed LIMIT", "LIMIT: u8", "LIMIT: §u16"),
        ("signature_changed inner", "fn inner(n: u8)", "§fn inner(n: u16)"),
        ("outside_body", "{ cells: [u8", "{ §pub cells: [u8"),
        ("outside_body", "const LIMIT: u8 = 9;\nstatic", "§static"),
        ("outside_body", "{ impl Grid {} }", "{ §}"),
        ("outside_body", "5;", "§6;"),
        ("adds_item", "pub fn sum", "§fn more() {} pub fn sum"),
        ("adds_item", "5; } }", "5; } } §fn more() {}"),
        ("adds_item", "self.cells[1] }", "0 } §fn more() { }"),
        ("adds_item", "c += 1;", "§impl Drop for Grid { fn drop(&mut self) {} }"),
        ("adds_item", "c += 1;", "|| { §use std::mem::swap; };"),
        ("adds_item", "c += 1;", "§macro_rules! m { () => {} }"),
        ("adds_item", "c += 1;", "§vec![{ impl Grid {} }];"),
        ("adds_item", "c += 1;", "§through!();"),
        ("adds_item", "= 9", "= { §static N: u8 = 9; N }"),
        (
            "several_bodies LIMIT",
            "9;\nstatic NAME: &str = \"a b\"",
            "8;\nstatic NAME: &str = §\"\"",
        ),
        ("constant_in_type SIZE", "twice(HALF)", "§3"),
        ("constant_in_type HALF", "usize = 2", "usize = §3"),
        ("constant_in_type twice", "n * 2", "n §+ 2"),
    ];
    let rows = rows.map(|(verdict, before, after)| (verdict, edited(before, after)));
    check(&rows, |mutant| check_mutant(&parse(SUBJECT), mutant, EditStrictness::Free));
}

#[test]
fn lines_are_the_subjects() {
    for (before, after, lines) in [
        ("c += b", "\n\n// Far.\nc -= b", (16, 16)),
        ("    c += 1;\n", "", (15, 15)),
        ("    c += 1;\n", "    c += 2;\n    c += 1;\n", (15, 15)),
        ("= a;", "= a\n + 1;", (14, 14)),
        ("inner(c)", "inner(c) + 1", (17, 17)),
        ("= a;\n    c += 1", "= b;\n    c -= 1", (14, 15)),
        ("= 9", "= -9", (2, 2)),
    ] {
        let mutant = parse(&edited(before, after));
        let checked = check_mutant(&parse(SUBJECT), &mutant, EditStrictness::Free).unwrap();
        assert_eq!((checked.line, checked.last_line), lines, "{after}");
    }
}

#[test]
fn a_fingerprint_is_of_both_texts_tokens() {
    let fingerprint = |subject: &str, mutant: &str| {
        check_mutant(&parse(subject), &parse(mutant), EditStrictness::Fair).unwrap().fingerprint
    };
    let mutant = edited("c += b", "c -= b");
    let laid_out = format!("\u{feff}// Mine.\n{}", edited("c += b", "c-=b")).replace('\n', "\r\n");
    assert_eq!(fingerprint(SUBJECT, &mutant), fingerprint(SUBJECT, &laid_out));
    assert_ne!(fingerprint(SUBJECT, &mutant), fingerprint(SUBJECT, &edited("c += b", "c *= b")));
    assert_ne!(fingerprint(SUBJECT, &mutant), fingerprint(&edited("c += b", "c *= b"), &mutant));
}
