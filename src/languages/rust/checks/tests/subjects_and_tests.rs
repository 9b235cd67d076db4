//! The rules for subjects, and those for tests.

use super::*;

#[test]
fn a_subject_needs_something_to_call() {
    let rows = [
        (LEGAL, "pub fn f() {}"),
        (LEGAL, "pub struct S; impl S { pub fn f(&self) {} }"),
        (LEGAL, "mod m { pub fn f() {} } pub use m::f;"),
        (LEGAL, "pub trait T { fn f(&self) -> u8 { 1 } }"),
        (
            LEGAL,
            "#![allow(unused)] #[mutants::skip] #[cfg_attr(test, mutants::skip)] pub fn f() {}",
        ),
        ("nothing_to_play", "§"),
        ("nothing_to_play", "pub const A: u8 = 1; §fn main() {}"),
        ("nothing_to_play", "mod m { pub §fn f() {} }"),
    ];
    check(&rows, check_subject);
}

#[test]
fn a_subject_may_do_without_std() {
    let rows = [
        (LEGAL, "#![no_std] #[macro_use] extern crate alloc; pub fn f() {}"),
        (LEGAL, "#![cfg_attr(not(test), no_std)] pub fn f() {}"),
        ("forbidden_attribute cfg_attr", "§#![cfg_attr(not(test), no_main)] pub fn f() {}"),
        ("unsafe_code extern", "#![no_std] §extern crate std as s; pub fn f() {}"),
        ("unsafe_code extern", "§extern crate libc; pub fn f() {}"),
        ("forbidden files std::fs::read", "extern crate std; pub fn f() { §std::fs::read(1); }"),
    ];
    check(&rows, check_subject);
}

#[test]
fn an_imported_module_gives_only_its_allowed_items() {
    let rows = [
        (LEGAL, "use std::io; pub fn f(io: u8) -> io::Result<u8> { Ok(io as u8) }"),
        (LEGAL, "use std::io::{self, prelude::*}; mod m { use super::io; } pub fn f() {}"),
        (LEGAL, "use std::{time, fmt}; pub fn f(_: time::Duration) {}"),
        ("forbidden files std::io::stdin", "pub fn f() { §io::stdin(); } use std::io;"),
        ("forbidden files std::io::stdin", "use std::io; pub fn f() { crate::§io::stdin(); }"),
        ("forbidden files std::io::stdin", "use std::io; use §io::{Read, stdin}; pub fn f() {}"),
        ("forbidden clock std::time::Instant", "use std::time; pub fn f(_: §time::Instant) {}"),
        ("forbidden files std::io", "use std::io; use §io::*; pub fn f() {}"),
        ("forbidden files std::io", "use std::io; use §std::io as x; pub fn f() {}"),
        ("forbidden files std::io", "use std::io; use §io::{self as x}; pub fn f() {}"),
        ("macro_piece io", "use std::io; use self::§io as x; pub fn f() {}"),
        (
            "macro_piece io",
            "use std::io; macro_rules! m { ($m:ident) => { $m::stdin() } } pub fn f() { m!(§io); }",
        ),
        (
            "macro_piece io",
            "use std::io; macro_rules! m { ($u:tt) => { $u §io as x; } } pub fn f() {}",
        ),
    ];
    check(&rows, check_subject);
    let test = ("forbidden files std::io::stdin", "#[test] fn t() { §io::stdin(); }");
    check_tests("pub use std::io; pub fn f() {}", &[test]);
}

#[test]
fn a_subjects_own_tests_are_ignored() {
    let rows = [
        (
            LEGAL,
            "pub fn f() {} #[cfg(test)] mod tests { use std::fs; #[test] fn t() { dbg!(1); } }",
        ),
        (LEGAL, "pub mod m { #[cfg(all(test, unix))] mod tests; pub fn f() {} } #[test] fn t() {}"),
        ("forbidden_attribute cfg", "pub fn f() {} §#[cfg(not(test))] mod m {}"),
        ("forbidden_attribute cfg", "pub fn f() {} §#[cfg(any(test, unix))] mod m {}"),
        (
            "forbidden_attribute rustfmt::test",
            "pub fn f() {} §#[rustfmt::test] fn g() { unsafe {} }",
        ),
        (LEGAL, "#[cfg_attr(test, derive(Debug))] pub struct S; pub fn f() {}"),
        (LEGAL, "pub struct S; impl S { pub fn f() {} #[cfg(test)] fn g() { dbg!(1); } }"),
        ("nothing_to_play", "§pub struct S; impl S { #[cfg(test)] pub fn g() {} }"),
        ("nothing_to_play", "§#[cfg(test)] pub fn f() {}"),
    ];
    check(&rows, check_subject);
}

#[test]
fn every_shipped_subject_is_legal() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/subjects");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    let rows: Vec<_> = paths.map(|path| (LEGAL, std::fs::read_to_string(path).unwrap())).collect();
    assert!(rows.len() >= 12);
    check(&rows, check_subject);
}

#[track_caller]
fn check_tests(subject: &str, rows: &[(&str, &str)]) {
    check(rows, |test| check_test(&parse(subject), test));
}

#[test]
fn a_move_is_one_plain_test() {
    let rows = [
        (
            LEGAL,
            "use super::*; const N: u8 = 1; fn help() {} #[test] fn t() { for _ in 0..N { help() } }",
        ),
        (LEGAL, "/// Doc.\n#[should_panic] #[test] pub fn t() { subject::f(); crate::f() }"),
        (LEGAL, "#[test] fn t() -> Result<(), String> { let expected = 1; Ok(()) }"),
        ("no_test", "§fn t() {}"),
        ("no_test", "§"),
        ("several_tests", "#[test] fn a() {}\n§#[test] fn b() {}"),
        (LEGAL, "#[cfg(test)] mod tests { use super::*; #[test] fn t() {} }"),
        ("several_tests", "mod a { #[test] fn t() {} } mod b { §#[test] fn t() {} }"),
        ("nested_test", "fn g() { mod tests { §#[test] fn t() {} } }"),
        ("forbidden addresses fn as usize", "#[cfg(test)] mod m { #[test] fn t() { t §as u64; } }"),
        ("forbidden_attribute cfg", "§#[cfg(not(test))] #[test] fn t() {}"),
        ("nested_test", "#[test] fn t() { §#[test] fn u() {} }"),
        ("test_signature t", "#[test] fn §t(x: u8) {}"),
        ("test_signature t", "#[test] async fn §t() {}"),
        (LEGAL, "#[test] #[ignore = \"later\"] fn t() {}"),
        ("unsafe_code unsafe", "#[test] fn t() {} #[cfg(test)] fn g() { §unsafe {} }"),
        (
            "forbidden_attribute macro_export",
            "§#[macro_export] macro_rules! m { () => {} } #[test] fn t() {}",
        ),
        ("forbidden unlisted test!", "use §test as inline; #[inline] fn u() {} #[test] fn t() {}"),
        ("expected_message", r#"#[test] #[should_panic§(expected = "a")] fn t() {}"#),
        ("expected_message", r#"#[test] #[should_panic §= "a"] fn t() {}"#),
        ("catch_unwind", "use std::panic::§catch_unwind as c; #[test] fn t() {}"),
    ];
    check_tests("pub fn f() {}", &rows);
}

#[test]
fn a_test_implements_only_for_its_own_types() {
    let rows = [
        (LEGAL, "use super::*; struct Key<T>(T); impl<T> Ord for Key<T> {} #[test] fn t() {}"),
        (LEGAL, "enum E {} #[test] fn t() { struct K; impl K {} impl E {} fn g(_: impl Ord) {} }"),
        ("foreign_impl", "§impl Stack { fn peek(&self) {} } #[test] fn t() {}"),
        ("foreign_impl", "#[test] fn t() { §impl Drop for crate::Stack {} }"),
        ("foreign_impl", "type Mine = Stack; §impl Mine {} #[test] fn t() {}"),
        ("foreign_impl", "struct T; §impl<T> Shape for T {} #[test] fn t() {}"),
        ("foreign_impl", "fn g() { struct Stack; } §impl Stack {} #[test] fn t() {}"),
        ("foreign_impl", "struct Stack; #[test] fn t() { use crate::*; §impl Stack {} }"),
        ("foreign_impl", "#[test] fn t() { vec![{ §impl Stack {} }]; }"),
        ("foreign_impl", "macro_rules! m { ($t:ty) => { §impl $t {} } } #[test] fn t() {}"),
    ];
    check_tests("pub struct Stack; pub fn f() {}", &rows);
}

#[test]
fn spare_capacity_is_out_of_sight() {
    let rows = [
        (LEGAL, "#[test] fn t() { let capacity = 3; Vec::with_capacity(capacity); f().capacity; }"),
        (LEGAL, "fn capacity() {} #[test] fn t() { capacity(); Ring { capacity: 1 }; }"),
        ("sees_memory capacity", "#[test] fn t() { assert_eq!(f().§capacity(), 4); }"),
        ("sees_memory capacity", "#[test] fn t() { let c = Vec::<u8>::§r#capacity; }"),
        (
            "sees_memory capacity",
            "struct S; impl S { fn capacity(&self) {} } #[test] fn t() { v.§capacity(); }",
        ),
        (
            "sees_memory capacity",
            "macro_rules! m { ($f:ident) => { f().$f() } } #[test] fn t() { m!(§capacity) }",
        ),
        ("sees_memory spare_capacity_mut", "#[test] fn t() { f().§spare_capacity_mut(); }"),
        ("sees_memory size_of_val", "#[test] fn t() { §size_of_val(&f()); }"),
    ];
    check_tests("pub struct Ring { pub capacity: usize } pub fn f() {}", &rows);
}

#[test]
fn a_subjects_own_capacity_is_in_sight() {
    let subject = "pub struct Ring { pub slots: Vec<u8> } impl Ring { pub fn new() -> Self {}
        pub fn capacity(&self) -> usize {} pub fn items(&self) -> Option<Vec<u8>> {} }";
    let rows = [
        (
            LEGAL,
            "#[test] fn t() { let r = Ring::new(); assert_eq!(r.capacity(), Ring::capacity(&r)); }",
        ),
        (LEGAL, "#[test] fn t() { let r = vec![1]; let r = Ring { slots: r }; r.capacity(); }"),
        (
            "sees_memory capacity",
            "#[test] fn t() { let v = r.items().unwrap(); assert!(v.§capacity() > 1); }",
        ),
        ("sees_memory capacity", "#[test] fn t() { r.slots.§capacity(); }"),
        ("sees_memory capacity", "#[test] fn t() { Vec::§capacity(&v); }"),
    ];
    check_tests(subject, &rows);
}

#[test]
fn a_tests_fingerprint_ignores_its_name_and_layout_only() {
    let checked = |text| check_test(&parse("pub fn f() {}"), &parse(text)).unwrap();
    let first = checked(r#"#[test] fn one() { f("a b"); }"#);
    let renamed = checked("\u{feff}// Again.\r\n#[test]\r\nfn two() {\r\n    f( \"a b\" );\r\n}");
    assert_eq!((first.name.as_str(), renamed.name.as_str()), ("one", "two"));
    assert_eq!(first.fingerprint, renamed.fingerprint);
    assert_ne!(first.fingerprint, checked(r#"#[test] fn one() { f("a  b"); }"#).fingerprint);
}
