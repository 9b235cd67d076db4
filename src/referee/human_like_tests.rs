//! Chooses the cases that a tester tries first, after reading the subject but none of its mutants.
//!
//! The smallest inputs alone would not do: `mark >= 50` has one path, and is false for all of them.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use super::generate_test_suite::{TestCaseCoverage, path};
use super::inputs::TestValue;
use super::search::ExecutedCase;
use crate::mutation::SourceLiteral;

/// How many cases are chosen for one goal.
const CASES_PER_GOAL: usize = 4;

/// Something that a tester wants to have tried.
#[derive(PartialEq, Eq, Hash)]
enum HumanLikeTestGoal {
    /// Its cases have different results.
    Path(TestCaseCoverage),
    /// An argument just below, at or just above a constant. Its cases take different paths.
    Boundary { operation: usize, argument: usize, constant: usize, side: Ordering },
}

/// `cases` come simplest first. Every goal gets one case before any gets another.
pub(super) fn choose(cases: Vec<ExecutedCase>, literals: &[SourceLiteral]) -> Vec<ExecutedCase> {
    let constants = constants(literals);
    let mut met: HashMap<HumanLikeTestGoal, HashSet<u64>> = HashMap::new();
    let mut chosen = Vec::new();
    for tried in cases {
        let boundaries = boundaries(&tried, &constants).into_iter();
        let goals = boundaries
            .map(|goal| (goal, tried.record.coverage))
            .chain([(HumanLikeTestGoal::Path(path(&tried)), tried.record.digest)]);
        let turns = goals.filter_map(|(goal, variation)| {
            let seen = met.entry(goal).or_default();
            (seen.len() < CASES_PER_GOAL && seen.insert(variation)).then_some(seen.len())
        });
        if let Some(turn) = turns.min() {
            chosen.push((turn, tried));
        }
    }
    chosen.sort_by_key(|(turn, _)| *turn);
    chosen.into_iter().map(|(_, tried)| tried).collect()
}

/// The numbers and single characters in the code. A literal has no sign, so each is given both.
fn constants(literals: &[SourceLiteral]) -> Vec<f64> {
    let number = |literal: &SourceLiteral| match literal {
        SourceLiteral::Number(digits) => digits.parse::<f64>().ok(),
        SourceLiteral::Text(text) => text.parse::<char>().ok().map(|it| u32::from(it).into()),
    };
    literals.iter().filter_map(number).flat_map(|number| [number, -number]).collect()
}

fn boundaries(tried: &ExecutedCase, constants: &[f64]) -> Vec<HumanLikeTestGoal> {
    let mut goals = Vec::new();
    for call in &tried.case {
        for (argument, value) in call.arguments.iter().enumerate() {
            for number in numbers(value) {
                let near =
                    constants.iter().enumerate().filter(|(_, at)| (number - **at).abs() <= 1.0);
                goals.extend(near.map(|(constant, at)| HumanLikeTestGoal::Boundary {
                    operation: call.operation,
                    argument,
                    constant,
                    side: number.total_cmp(at),
                }));
            }
        }
    }
    goals
}

/// The numbers within a value, and the lengths of its texts and lists.
fn numbers(value: &TestValue) -> Vec<f64> {
    let own = match value {
        TestValue::Number(number) => Some(*number as f64),
        TestValue::Float(bits) => Some(f64::from_bits(*bits)),
        TestValue::Text(text) => Some(text.len() as f64),
        TestValue::List(items) => Some(items.len() as f64),
        _ => None,
    };
    own.into_iter().chain(value.parts().iter().flat_map(numbers)).collect()
}
