//! The move checks, as tables of short texts. A `§` marks where a refusal must point.

mod mutants;
mod strictness;
mod subjects_and_tests;

use std::cell::RefCell;

use super::*;
use crate::mutation::refusal_tables::{LEGAL, check_rows};

fn parse(text: &str) -> JavaFile {
    JavaFile::parse(text, 1000).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn check<T>(rows: &[(&str, impl AsRef<str>)], judge: impl Fn(&JavaFile) -> SourceResult<T>) {
    check_rows(rows, |text| judge(&JavaFile::parse(text, 1000)?));
}

/// Rows of the verdict, a body, and the body as the mutant has it.
#[track_caller]
fn check_edits(strictness: EditStrictness, rows: &[(&str, &str, &str)]) {
    let file = |body: &str| {
        format!(
            "class A {{ static final int LIMIT = 9; enum Way {{ UP, DOWN }} int size; \
             public int hashCode() {{ return size; }} \
             Object f(int x, int y, char c, String s, List<String> list) {{ {body} }} }}"
        )
    };
    let mutants = Vec::from_iter(rows.iter().map(|&(verdict, _, after)| (verdict, file(after))));
    let subjects = RefCell::new(rows.iter().map(|&(_, before, _)| parse(&file(before))));
    check_rows(&mutants, |mutant| {
        check_mutant(&subjects.borrow_mut().next().unwrap(), &parse(mutant), strictness)
    });
}
