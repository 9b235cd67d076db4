//! Kills weaker than a failing test: a difference in a result, in the state, or in one value.
//!
//! Every such kill rests on two digests of values that differ, in runs that passed and that give
//! the same digests again. Whatever cannot be built, read or repeated counts as no difference.

mod compare_calls;
mod paired_runs;

use std::collections::{BTreeSet, HashMap, HashSet};

use derive_more::Display;
use serde::Serialize;

use super::build_plan::BuildPlan;
use super::error::{error_lines, split_rejection};
use super::{BaselineRun, CompiledSubject, OutcomeMatrix, ParserRequest, Result};
use crate::mutation::{ProbeEdits, Splice, WeakKillSubject};
use crate::rules::KillOutcome;
use paired_runs::{RunPair, WeakKillRunner};

/// A kill of one kind is also a kill of each later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize)]
#[display(rename_all = "lowercase")]
#[serde(rename_all = "snake_case")]
pub enum KillStrength {
    Strong,
    Functional,
    #[display("flexible weak")]
    FlexibleWeak,
    Weak,
}

/// The kind of kill that each test makes on each mutant.
pub struct KillStrengthMatrix {
    /// By mutant, then by test: the strongest kind of kill, down to the one that was asked for.
    pub rows: Vec<Vec<Option<KillStrength>>>,
    /// The functions and types whose values could not be watched.
    pub unwatched: BTreeSet<String>,
}

/// Builds of a watched subject, between which the items with errors are left out.
const ATTEMPTS: usize = 12;

/// `matrix` has the verdicts of this one file of tests on these edits.
pub fn weak_kills(
    subject: &CompiledSubject,
    (file, edits): (&str, &[Splice]),
    matrix: &OutcomeMatrix,
    weakest: KillStrength,
) -> Result<KillStrengthMatrix> {
    let tests: Vec<&BaselineRun> = matrix.tests().collect();
    let (mut rows, mut open) = (vec![vec![None; tests.len()]; edits.len()], Vec::new());
    for (mutant, row) in matrix.mutants.iter().enumerate() {
        for (test, outcome) in row.iter().flat_map(|row| &row.outcomes).enumerate() {
            rows[mutant][test] = outcome.kill().map(|_| KillStrength::Strong);
            open.extend((*outcome == KillOutcome::Survived).then_some((mutant, test)));
        }
    }
    let needs_watching = weakest != KillStrength::Strong && !open.is_empty();
    let watched = if needs_watching { watched(subject, file, edits)? } else { None };
    let Some((subject, WeakKillSubject { edits, unwatched, .. })) = watched else {
        return Ok(KillStrengthMatrix { rows, unwatched: BTreeSet::new() });
    };
    open.retain(|&(mutant, _)| edits[mutant].is_some());
    let runner = WeakKillRunner { subject: &subject, file, tests };
    let edit = |mutant: usize| edits[mutant].as_ref().expect("the others were taken out");

    let pairs =
        open.iter().map(|&(mutant, test)| RunPair { original: None, mutant: edit(mutant), test });
    let differences = runner.compare_pairs(&Vec::from_iter(pairs), true, compare_calls::compare)?;
    // What each cell is if the change itself proves to have given another value.
    let mut undecided = Vec::new();
    for ((mutant, test), difference) in open.into_iter().zip(differences) {
        match difference.filter(|it| it.kind <= weakest) {
            Some(it) if it.is_certain => rows[mutant][test] = Some(it.kind),
            Some(it) => undecided.push(((mutant, test), it.kind)),
            None if weakest == KillStrength::Weak => undecided.push(((mutant, test), weakest)),
            None => {}
        }
    }

    let mutants = BTreeSet::from_iter(undecided.iter().map(|&((mutant, _), _)| mutant));
    let probes = infections(&subject, mutants.into_iter().map(|it| (it, edit(it))).collect())?;
    undecided.retain(|((mutant, _), _)| probes.contains_key(mutant));
    let pairs = undecided.iter().map(|&((mutant, test), _)| {
        let ProbeEdits { subject, mutant } = &probes[&mutant];
        RunPair { original: Some(subject), mutant, test }
    });
    let infected = runner.compare_pairs(&Vec::from_iter(pairs), false, values_differ)?;
    for (((mutant, test), kind), infected) in undecided.into_iter().zip(infected) {
        rows[mutant][test] = infected.map(|()| kind);
    }
    Ok(KillStrengthMatrix { rows, unwatched })
}

/// Leaves out the items that errors point at, and all of them where errors point at none.
fn watched(
    subject: &CompiledSubject,
    tests: &str,
    edits: &[Splice],
) -> Result<Option<(CompiledSubject, WeakKillSubject)>> {
    let mut left_out = BTreeSet::new();
    let mut attempts = 0..ATTEMPTS;
    loop {
        let (tests, edits) = (tests.to_owned(), edits.to_vec());
        let request = ParserRequest::Watch { tests, edits, left_out: left_out.clone() };
        let Some(watched) = subject.parse::<Option<WeakKillSubject>>(&request)? else {
            return Ok(None);
        };
        let places = match split_rejection(subject.with_text(&watched.text))? {
            Ok(subject) => return Ok(Some((subject, watched))),
            Err(error) if watched.items.is_empty() => return Err(error.into()),
            Err(error) => error_lines(&error),
        };

        let (blamed, others): (Vec<_>, Vec<_>) = (watched.items.into_iter())
            .partition(|(_, lines)| places.iter().any(|at| lines.contains(at)));
        if blamed.is_empty() || attempts.next().is_none() {
            left_out.extend(others.into_iter().map(|(name, _)| name));
        }
        left_out.extend(blamed.into_iter().map(|(name, _)| name));
    }
}

/// For each mutant that has one, its first probe that the compiler does not refuse.
fn infections(
    subject: &CompiledSubject,
    mutants: Vec<(usize, &Splice)>,
) -> Result<HashMap<usize, ProbeEdits>> {
    let mut waiting = Vec::new();
    for share in mutants.chunks(500) {
        let edits = share.iter().map(|&(_, edit)| edit.clone()).collect();
        let ways: Vec<Vec<ProbeEdits>> = subject.parse(&ParserRequest::Infections { edits })?;
        waiting.extend(share.iter().zip(ways).map(|(it, ways)| (it.0, ways.into_iter())));
    }
    let mut chosen = HashMap::new();
    while !waiting.is_empty() {
        let next =
            waiting.drain(..).filter_map(|(mutant, mut rest)| Some((mutant, rest.next()?, rest)));
        let tried: Vec<_> = next.collect();
        let edits = tried.iter().flat_map(|(_, it, _)| [it.subject.clone(), it.mutant.clone()]);
        let faulty =
            HashSet::<_>::from_iter(BuildPlan::new(subject, &Vec::from_iter(edits))?.refused);
        for (index, (mutant, probed, rest)) in tried.into_iter().enumerate() {
            match faulty.contains(&(2 * index)) || faulty.contains(&(2 * index + 1)) {
                true => waiting.push((mutant, rest)),
                false => _ = chosen.insert(mutant, probed),
            }
        }
    }
    Ok(chosen)
}

/// Each run emitted a digest for each evaluation, or 0. The two line up until the first infection.
fn values_differ(original: &[u8], mutant: &[u8]) -> Option<()> {
    let mut pairs = original.chunks(size_of::<u64>()).zip(mutant.chunks(size_of::<u64>()));
    let is_known = |digest: &[u8]| digest.iter().any(|&byte| byte != 0);
    pairs.any(|(ours, theirs)| ours != theirs && is_known(ours) && is_known(theirs)).then_some(())
}
