//! The features of a mutant, and what is learned from them.

use super::{assert_near, with};
use crate::consensus::*;

const SUBJECT: &str = "\
pub fn évens(limit: usize) -> Vec<usize> {
    let mut found = Vec::with_capacity(limit.min(8) / 2);
    for number in 0..limit {
        if number % 2 < 1 {
            found.push(number);
        }
    }
    found
}
";

fn mutant(operator: &str, from: &str, to: &str) -> EquivalenceFeatures {
    EquivalenceFeatures::from_texts(Some(operator), SUBJECT, &SUBJECT.replace(from, to))
}

#[test]
fn the_context_is_read_from_the_text() {
    let cases = [
        ("2 < 1", "2 <= 1", "change < to <= in if", "block for"),
        ("/ 2", "/ 0", "change number to 0 in let", "callee with_capacity"),
        ("found.push(number);", "", "change many to  in call", "block if"),
        ("0..limit", "0..=limit", "change .. to ..= in for", "block fn"),
        ("    found\n}\n", "    vec![]\n}\n\n", "statement value", "block fn"),
    ];
    for (from, to, first, second) in cases {
        let features = mutant("ROR", from, to).features();
        let has = |feature: &str| features.contains(&feature.to_owned());
        assert!(has(first) && has(second), "{features:?}");
    }
    assert_eq!(EquivalenceFeatures::from_texts(None, "", "").features().len(), 6);
}

#[test]
fn each_kind_of_trait_is_learned() {
    let pairs = [
        [mutant("ROR", "", ""), mutant("AOR", "", "")],
        [mutant("LVR", "/ 2", "/ 0"), mutant("LVR", "% 2", "% 0")],
        [with(|it| it.reached = Some(true)), with(|it| it.reached = Some(false))],
        [with(|it| it.infected = Some(false)), with(|it| it.infected = Some(true))],
        [with(|it| it.impact = Some(0)), with(|it| it.impact = Some(40))],
    ];
    for [mostly, seldom] in pairs {
        let settled = (0..200).flat_map(|at| [(&mostly, at % 5 > 0), (&seldom, at % 10 == 0)]);
        let prior = EquivalencePrior::train(settled);
        assert_near(prior.equivalent(&mostly).unwrap(), 0.8, 0.02);
        assert_near(prior.equivalent(&seldom).unwrap(), 0.1, 0.02);
    }
}

#[test]
fn too_few_of_one_kind_give_no_prior() {
    let mutant = EquivalenceFeatures::default();
    let prior = EquivalencePrior::train((0..99).map(|at| (&mutant, at < 4)));
    assert_eq!(prior.equivalent(&mutant), None);
}

#[test]
fn statements_changes_and_callees_have_their_names() {
    let features =
        |from: &str, to: &str| EquivalenceFeatures::from_texts(None, from, to).features();
    for (from, to, feature) in [
        ("0 => a,", "0 => b,", "statement arm"),
        ("a += 1;", "a -= 1;", "statement assignment"),
        ("a == b && c != d", "a", "statement value"),
        ("a <= b || c >= d", "a", "statement value"),
        ("a_b + 1", "c + 1", "change name to name"),
        ("a + 1", "a + 0", "change 1 to 0"),
        ("true", "false", "change true to false"),
        ("break;", "continue;", "change break to continue"),
        ("a + 9", "a", "change + number to "),
        ("a + 9 * b", "a + c", "change many to name"),
        ("assert!(f(a) < b)", "assert!(f(a) > b)", "callee assert"),
        ("f(g(a))", "f(g(b))", "callee g"),
    ] {
        assert!(features(from, to).contains(&feature.into()), "{:?}", features(from, to));
    }
    for (from, to) in [("if (a)", "if (b)"), ("2 * (a)", "2 * (b)"), ("f(a) + b", "f(a) + c")] {
        assert_eq!(features(from, to).len(), 6, "{from} has no callee");
    }
    let impact = |impact| {
        with(|it| it.impact = Some(impact)).features().pop().unwrap().replace("impact ", "")
    };
    let steps = ["None", "Some(0)", "Some(1)", "Some(1)", "Some(2)", "Some(2)"];
    assert_eq!([0, 3, 4, 15, 16, 99].map(impact), steps);
    assert_eq!(features("a", "b")[..2], ["operator none", "change name to name"]);
}
