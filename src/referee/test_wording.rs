//! The choices in writing a test that are the same in every language: its title, its variables'
//! names, and which parts of a result it asserts.

use std::collections::HashSet;

use super::{KillingTestCalls, TestCall, TestOperation, TestValue};
use crate::mutation::api::ApiType;

/// The names that a new variable or the test itself must not have.
pub struct TakenNames(pub HashSet<String>);

/// What is expected, and what the mutant gives instead. Without that, every part is asserted.
#[derive(Clone, Copy)]
pub struct ValueToAssert<'v> {
    pub ty: &'v ApiType,
    pub value: &'v TestValue,
    pub other: Option<&'v TestValue>,
}

/// From this many equal calls in a row, they are written as a loop.
pub const LOOP: usize = 4;
/// From this length, a run of equal items is written with a count.
pub const RUN: usize = 9;
/// A longer value is asserted in part.
pub const MAX_LITERAL: usize = 300;
const MAX_ASSERTED_PARTS: usize = 3;

impl TakenNames {
    pub fn fresh(&mut self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}{number}"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        names.find(|name| self.0.insert(name.clone())).expect("there are numbers without end")
    }
}

impl<'v> ValueToAssert<'v> {
    pub fn part(self, ty: &'v ApiType, at: usize) -> Self {
        let other = self.other.and_then(|other| other.parts().get(at));
        Self { ty, value: &self.value.parts()[at], other }
    }

    /// The first part that differs on the mutant, or without a mutant the first few.
    pub fn wanted_parts(self) -> Vec<usize> {
        let Self { value, other, .. } = self;
        let differs =
            |at: &usize| other.is_none_or(|other| other.parts().get(*at) != value.parts().get(*at));
        let most = if other.is_some() { 1 } else { MAX_ASSERTED_PARTS };
        (0..value.parts().len()).filter(differs).take(most).collect()
    }
}

impl KillingTestCalls {
    /// Part 0 of a call is its result, and the others are what it changed. Nothing where the mutant
    /// gives the same.
    pub fn expectation<'v>(
        &'v self,
        call: usize,
        part: usize,
        ty: &'v ApiType,
    ) -> Option<ValueToAssert<'v>> {
        let value = self.results.get(call)?.parts().get(part)?;
        let others = self.mutant_result.as_ref().filter(|_| call + 1 == self.case.len());
        let other = others.and_then(|others| others.parts().get(part));
        (other != Some(value)).then_some(ValueToAssert { ty, value, other })
    }

    /// Words that say what is called last, and how it fails, or after what or with what it is called.
    pub fn title(&self, operations: &[TestOperation], failure: Option<&str>) -> Vec<String> {
        let operation = |call: &TestCall| &operations[call.operation];
        let Some(last) = self.case.last() else { return Vec::new() };
        let name = &operation(last).name;
        let mut before = self.case.iter().rev().map(operation);
        let earlier = before.find(|earlier| earlier.name != *name && earlier.is_method);
        let number = |value: &TestValue| match value {
            TestValue::Number(number @ 0..10_000) => Some(number.to_string()),
            TestValue::Number(number @ -9999..0) => Some(format!("minus_{}", -number)),
            _ => None,
        };
        let mut types = operation(last).parameters.iter().map(|parameter| &parameter.ty);
        let are_integers = types.all(|ty| matches!(ty, ApiType::Int { .. }));
        let numbers = last.arguments.iter().map(number).collect::<Option<Vec<_>>>();
        let numbers = numbers
            .filter(|all| are_integers && self.case.len() == 1 && (1..5).contains(&all.len()));
        let ending = match (failure, earlier, numbers) {
            (Some(failure), ..) => vec![failure.to_owned()],
            (_, Some(earlier), _) => vec!["after".to_owned(), earlier.name.clone()],
            (.., Some(numbers)) => [vec!["of".to_owned()], numbers].concat(),
            _ => vec!["works".to_owned()],
        };
        [vec![name.clone()], ending].concat()
    }
}

/// The long runs of equal items, marked true, and what lies between them. Nothing without a run.
pub fn stretches<T: PartialEq>(items: &[T]) -> Option<Vec<(&[T], bool)>> {
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    for run in items.chunk_by(PartialEq::eq) {
        if run.len() >= RUN {
            parts.extend([(&items[start..at], false), (run, true)]);
            start = at + run.len();
        }
        at += run.len();
    }
    parts.push((&items[start..], false));
    parts.retain(|(part, _)| !part.is_empty());
    (start > 0).then_some(parts)
}
