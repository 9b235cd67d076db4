//! Writes the end of a test that looks at the state which a panic leaves.
//!
//! A test may not catch a panic, so the assertions run in a destructor. One that fails there aborts
//! the process, which fails the test.

use itertools::Itertools;

use super::{TestWriter, ignoring_result};
use crate::referee::TestValue;

const DESTRUCTOR: [&str; 7] = [
    "// Hands the state to the closure while the panic unwinds.",
    "struct Afterwards<T>(Option<T>, fn(T));",
    "impl<T> Drop for Afterwards<T> {",
    "    fn drop(&mut self) {",
    "        (self.1)(self.0.take().unwrap());",
    "    }",
    "}",
];

impl TestWriter<'_> {
    /// Writes the call, and all that comes after it.
    pub(super) fn panicking_call(&mut self, index: usize) {
        let case = &self.plan.case;
        let (mut expression, changed) = self.expression(&case[index]);
        let is_used_later = |made: &usize| {
            let mut arguments = case[index + 1..].iter().flat_map(|call| &call.arguments);
            arguments.any(|argument| argument.any(&|part| *part == TestValue::Object(*made)))
        };
        let objects = (0..index).filter(is_used_later).map(|made| self.objects[made].clone());
        let mut state: Vec<_> = objects.collect();

        let start = self.lines.len();
        self.objects.push(String::new());
        if index + 1 == case.len() {
            state.extend(changed.iter().map(|(name, _)| name.clone()));
            self.assert_changes(index, &changed);
        }
        self.calls_before(case.len());
        let check = self.take_block(start);

        let (values, guard) = (tuple(&state, ""), self.names.fresh("afterwards"));
        let parameter = tuple(&state, if index + 1 == case.len() { "" } else { "mut " });
        self.lines.extend(DESTRUCTOR.map(str::to_owned));
        self.lines
            .push(format!("let mut {guard} = Afterwards(Some({values}), |{parameter}| {check});"));
        if !state.is_empty() {
            self.lines.push(format!("let {values} = {guard}.0.as_mut().unwrap();"));
        }
        // These variables are references now.
        for (name, next) in state.iter().flat_map(|name| [(name, ','), (name, ')')]) {
            expression =
                expression.replace(&format!("&mut {name}{next}"), &format!("{name}{next}"));
        }
        let output = &self.catalog.operations[case[index].operation].output;
        self.lines.push(ignoring_result(&expression, output));
    }
}

/// A single variable needs no brackets.
fn tuple(variables: &[String], prefix: &str) -> String {
    let parts = variables.iter().map(|name| format!("{prefix}{name}")).join(", ");
    if variables.len() == 1 { parts } else { format!("({parts})") }
}
