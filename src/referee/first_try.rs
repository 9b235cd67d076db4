//! Chooses the cases that a tester tries first, after reading the subject but none of its mutants.
//!
//! The smallest inputs alone would not do: `mark >= 50` has one path, and is false for all of them.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use super::inputs::Value;
use super::proposals::{Path, path};
use super::search::Tried;
use crate::mutation::Literal;

/// How many cases are chosen for one goal.
const CASES_PER_GOAL: usize = 4;

/// Something that a tester wants to have tried.
#[derive(PartialEq, Eq, Hash)]
enum Goal {
    /// Its cases have different results.
    Path(Path),
    /// An argument just below, at or just above a constant. Its cases take different paths.
    Boundary { operation: usize, argument: usize, constant: usize, side: Ordering },
}

/// `cases` come simplest first. Every goal gets one case before any gets another.
pub(super) fn choose(
    cases: Vec<Tried>,
    literals: &[Literal],
) -> impl Iterator<Item = Tried> + use<> {
    let constants = constants(literals);
    let mut met: HashMap<Goal, HashSet<u64>> = HashMap::new();
    let mut chosen = Vec::new();
    for tried in cases {
        let boundaries = boundaries(&tried, &constants).into_iter();
        let goals = boundaries
            .map(|goal| (goal, tried.record.coverage))
            .chain([(Goal::Path(path(&tried)), tried.record.digest)]);
        let turns = goals.filter_map(|(goal, variation)| {
            let seen = met.entry(goal).or_default();
            (seen.len() < CASES_PER_GOAL && seen.insert(variation)).then_some(seen.len())
        });
        if let Some(turn) = turns.min() {
            chosen.push((turn, tried));
        }
    }
    chosen.sort_by_key(|(turn, _)| *turn);
    chosen.into_iter().map(|(_, tried)| tried)
}

/// The numbers and single characters in the code. A literal has no sign, so each is given both.
fn constants(literals: &[Literal]) -> Vec<f64> {
    let number = |literal: &Literal| match literal {
        Literal::Number(digits) => digits.parse::<f64>().ok(),
        Literal::Text(text) => text.parse::<char>().ok().map(|letter| f64::from(u32::from(letter))),
    };
    literals.iter().filter_map(number).flat_map(|number| [number, -number]).collect()
}

fn boundaries(tried: &Tried, constants: &[f64]) -> Vec<Goal> {
    let mut goals = Vec::new();
    for call in &tried.case {
        for (argument, value) in call.arguments.iter().enumerate() {
            for number in numbers(value) {
                let near =
                    constants.iter().enumerate().filter(|(_, at)| (number - **at).abs() <= 1.0);
                goals.extend(near.map(|(constant, at)| Goal::Boundary {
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
fn numbers(value: &Value) -> Vec<f64> {
    let own = match value {
        Value::Number(number) => Some(*number as f64),
        Value::Float(bits) => Some(f64::from_bits(*bits)),
        Value::Text(text) => Some(text.len() as f64),
        Value::List(items) => Some(items.len() as f64),
        Value::Variant(..) | Value::Object(_) => None,
    };
    own.into_iter().chain(value.parts().iter().flat_map(numbers)).collect()
}
