//! Files of tests, as tables of short texts.

use super::*;
use crate::languages::rust::parsing::parse;
use crate::mutation::Splice;

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[track_caller]
fn assert_split(file: &str, expected: &[&str]) {
    let file = parse(file);
    let file = expand_test_macros(&file).unwrap_or(file);
    let found: Vec<_> = each_test(&file, RemovedCodeSpacing::Compact)
        .map(|test| without_spaces(&test.text))
        .collect();
    assert_eq!(found, Vec::from_iter(expected.iter().map(|text| without_spaces(text))));
}

#[test]
fn only_the_name_of_the_subjects_crate_is_replaced() {
    let subject = parse("pub mod inner { pub fn max() {} } pub fn twofer() {} pub struct Year;");
    // A `§` stands for `leap` before and for `subject` after.
    let rows = [
        "use §::*; fn t() { §::twofer(); let leap = 1; x.leap::<u8>(); ::§::Year; }",
        "use §::{self, Year};",
        "use § as short; fn t() { short::twofer() }",
        "mod tests { use §::inner::max; fn t() { assert!(§::inner::max()) } }",
        "use rand::Rng; use rand::prelude::*; fn t() { rand::random() }",
        "use inner::*; fn t() { inner::max(); cmp::max(1, 2); u8::max(1, 2); }",
        "use std::{ops::{self}, num::{own::Year}}; mod own {} fn t() { own::twofer() }",
    ];
    let renamed = |text: &str| Splice::apply_all(text, &rename_crate(&subject, &parse(text)));
    for row in rows {
        assert_eq!(renamed(&row.replace('§', "leap")), row.replace('§', "subject"));
    }
    assert_eq!(renamed("use twofer::twofer;"), "use subject::twofer;");
    assert_eq!(
        renamed("#[macro_use]\nextern crate leap;\nuse leap::Year;"),
        "\n\nuse subject::Year;"
    );
}

#[test]
fn a_single_test_keeps_only_what_it_uses() {
    assert_split(
        "use std::io::Write; use std::time::Instant; use super::{f, g};
        #[cfg(feature = \"io\")] use std::io::Read;
        const N: u8 = 1;
        fn show() -> String { format!(\"{N}\") }
        fn time() { Instant::now(); }
        struct Key; impl Key { fn new() {} }
        #[test] fn a() { f(show()) }
        mod more { use super::*; #[test] fn b() { g(Key) } #[test] fn c() { time() } }",
        &[
            "use std::io::Write; use super::f; const N: u8 = 1;
            fn show() -> String { format!(\"{N}\") } #[test] fn a() { f(show()) }",
            "use std::io::Write; use super::g; struct Key; impl Key { fn new() {} }
            mod more { use super::*; #[test] fn b() { g(Key) } }",
            "use std::io::Write; use std::time::Instant; fn time() { Instant::now(); }
            mod more { use super::*; #[test] fn c() { time() } }",
        ],
    );
}

#[test]
fn a_single_test_can_keep_its_line() {
    let file = parse("use a::{b,\nc};\n#[test]\nfn one() {}\n\n// Two.\n#[test]\nfn two() { c }\n");
    let second = each_test(&file, RemovedCodeSpacing::KeepLines).nth(1).unwrap();
    assert_eq!(second.text, "\nuse a::c;\n\n\n\n// Two.\n#[test]\nfn two() { c }\n");
}

#[test]
fn tests_that_macros_make_are_written_out() {
    assert_split(
        "macro_rules! cases {
            ($($name:ident: $case:expr),* $(,)?) => { $(#[test] fn $name() { f(2 * $case) })* };
        }
        cases! { a: 1 + 1, b: g::<u8, u8>(), }",
        &["#[test] fn a() { f(2 * (1 + 1)) }", "#[test] fn b() { f(2 * g::<u8, u8>()) }"],
    );
    assert_split(
        "macro_rules! one {
            ($name:ident) => { one!($name, u8, []); };
            ($name:ident, $ty:ty, [$($n:literal)*]) => { #[test] fn $name() { f::<$ty>($($n),*) } };
        }
        one!(a); one!(b, Map<u8, u8>, [1 -2]); one!(no rule);",
        &[
            "#[test] fn a() { f::<u8>() }",
            "#[test] fn b() { f::<Map<u8, u8>>(1, -2) }",
            "macro_rules! one {
                ($name:ident) => { one!($name, u8, []); };
                ($name:ident, $ty:ty, [$($n:literal)*]) => { #[test] fn $name() { f::<$ty>($($n),*) } };
            } one!(no rule);",
        ],
    );
}

#[test]
fn a_subjects_own_tests_become_a_file_of_tests() {
    let subject = parse(
        "#![no_std]\nuse core::fmt;\npub fn f() {}\npub mod a {\n fn g() {}\n #[test] fn t() {}\n}
        #[cfg(test)] mod tests {}",
    );
    let tests = own_tests(&subject, RemovedCodeSpacing::KeepLines);
    let expected =
        "use core::fmt; mod a { use crate::a::*; #[test] fn t() {} } #[cfg(test)] mod tests {}";
    assert_eq!(without_spaces(&tests), without_spaces(expected));
    assert_eq!(tests.lines().position(|line| line.contains("#[test]")), Some(5));
}
