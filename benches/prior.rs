//! The learned prior on subjects that were left out of its training.
//!
//! Its mutants are the survivors of a few generated tests, and the referee says which of them are
//! equivalent. Each subject in turn is predicted from all the others.

mod fixtures;

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use mutaduel::consensus::{EquivalenceFeatures, EquivalencePrior};
use mutaduel::judge::{Judge, explain_misses};
use mutaduel::mutation::EnabledOperators;
use mutaduel::referee::{ProposeOptions, RefereeOptions};
use mutaduel::rules::{DEFAULT_MAX_CALLS, MissReason, RefereeFinding};

use crate::fixtures::rust;

#[derive(Parser)]
struct Arguments {
    /// [default: the shipped subjects]
    subjects: Vec<PathBuf>,
    #[arg(long, default_value_t)]
    operators: EnabledOperators,
    /// How many tests each subject gets, of three calls each
    #[arg(long, default_value_t = 4)]
    tests: usize,
    #[arg(long, hide = true)]
    bench: bool,
}

/// A survivor, and whether it is equivalent.
type Settled = (EquivalenceFeatures, bool);

fn main() {
    let mut arguments = Arguments::parse();
    if arguments.subjects.is_empty() {
        let files = fs::read_dir("puzzles/subjects").unwrap().map(|entry| entry.unwrap().path());
        arguments.subjects.extend(files.filter(|path| path.extension() == Some("rs".as_ref())));
        arguments.subjects.sort();
    }
    let judge = fixtures::judge();
    let all = Vec::from_iter(arguments.subjects.iter().map(|it| survivors(&judge, it, &arguments)));

    println!("Log loss in nats. Lower is better.");
    println!("{:<18} settled equivalent base rate    prior text alone", "left out");
    let mut total = [0.0; 5];
    for (left_out, path) in arguments.subjects.iter().enumerate() {
        let others = all.iter().enumerate().filter(|&(at, _)| at != left_out);
        let sums = losses(&Vec::from_iter(others.flat_map(|(_, it)| it.clone())), &all[left_out]);
        total.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum);
        print(&path.file_stem().unwrap().to_string_lossy(), sums);
    }
    print("all", total);
}

/// Those that the referee cannot settle are left out.
fn survivors(judge: &Judge, path: &Path, arguments: &Arguments) -> Vec<Settled> {
    let text = fs::read_to_string(path).unwrap();
    let subject = judge.compile(&rust(&text)).unwrap();
    let referee = mutaduel::languages::referee(&subject).unwrap();
    let wish = ProposeOptions {
        count: arguments.tests,
        calls_each: 3,
        max_calls: DEFAULT_MAX_CALLS,
        seed: 0,
    };
    let tests = referee.propose(wish).unwrap();
    let mutants = mutaduel::judge::generate(&subject, &arguments.operators).unwrap();
    let edits = Vec::from_iter(mutants.iter().map(|mutant| mutant.splice.clone()));
    let misses = explain_misses(&subject, &tests, &edits).unwrap();
    let alive = Vec::from_iter(mutants.iter().zip(misses).filter(|(_, it)| !it.contains(&None)));

    let edits = Vec::from_iter(alive.iter().map(|(mutant, _)| mutant.splice.clone()));
    let findings = referee.settle(&edits, &RefereeOptions::default()).unwrap();
    let settled = alive.into_iter().zip(findings).filter_map(|((mutant, misses), finding)| {
        let finding = finding.ok().filter(|it| *it != RefereeFinding::Unknown)?;
        let operator = mutant.operator.to_string();
        let mut traits =
            EquivalenceFeatures::from_texts(Some(&operator), &text, &mutant.splice.apply(&text));
        let miss = misses.into_iter().flatten().max()?;
        traits.reached = Some(miss != MissReason::NotReached);
        traits.infected = [MissReason::NotInfected, MissReason::NotPropagated]
            .contains(&miss)
            .then_some(miss == MissReason::NotPropagated);
        Some((traits, matches!(finding, RefereeFinding::Equivalent { .. })))
    });
    settled.collect()
}

/// The number of tested mutants and of the equivalent ones, and the summed loss of each guess.
fn losses(training: &[Settled], tested: &[Settled]) -> [f64; 5] {
    let equivalent = |among: &[Settled]| among.iter().filter(|it| it.1).count() as f64;
    let rate = equivalent(training) / training.len() as f64;
    let loss = |chance: &dyn Fn(&EquivalenceFeatures) -> Option<f64>| {
        let each = tested.iter().map(|(traits, truth)| (chance(traits).unwrap_or(rate), truth));
        each.map(|(chance, &truth)| -(if truth { chance } else { 1.0 - chance }).ln()).sum()
    };
    let prior = EquivalencePrior::train(training.iter().map(|(traits, truth)| (traits, *truth)));
    // Without reach and infection, whose weights are then never learned.
    let mut bare = training.to_vec();
    bare.iter_mut().for_each(|(traits, _)| (traits.reached, traits.infected) = (None, None));
    let by_text = EquivalencePrior::train(bare.iter().map(|(traits, truth)| (traits, *truth)));
    let [base, full, text] =
        [loss(&|_| None), loss(&|it| prior.equivalent(it)), loss(&|it| by_text.equivalent(it))];
    [tested.len() as f64, equivalent(tested), base, full, text]
}

fn print(name: &str, [count, equivalent, losses @ ..]: [f64; 5]) {
    let [base, prior, text] = losses.map(|sum| sum / count.max(1.0));
    println!("{name:<18} {count:>7} {equivalent:>10} {base:>9.3} {prior:>8.3} {text:>10.3}");
}
