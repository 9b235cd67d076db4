//! Kills weaker than a failing test: a difference in a result, in the state, or in one value.
//!
//! Every such kill rests on two digests of values that differ, in runs that passed and that give
//! the same digests again. Whatever cannot be built, read or repeated counts as no difference.

mod calls;
mod duels;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;

use serde::Serialize;

use super::error::split;
use super::{Baseline, Error, Judge, Matrix, Request, Subject};
use crate::mutation::schemata::{Probed, Watched};
use crate::mutation::{Flaw, Splice};
use crate::rules::Outcome;
use duels::{Duel, Ring};

/// A kill of one kind is also a kill of each later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum KillKind {
    Strong,
    Functional,
    FlexibleWeak,
    Weak,
}

impl fmt::Display for KillKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Strong => "strong",
            Self::Functional => "functional",
            Self::FlexibleWeak => "flexible weak",
            Self::Weak => "weak",
        })
    }
}

pub struct Kinds {
    /// By mutant, then by test: the strongest kind of kill, down to the one that was asked for.
    pub rows: Vec<Vec<Option<KillKind>>>,
    /// The functions and types whose values could not be watched.
    pub unwatched: BTreeSet<String>,
}

/// A mutant and a test.
type Cell = (usize, usize);

/// Builds of a watched subject, between which the items with errors are left out.
const ATTEMPTS: usize = 12;

impl Judge {
    /// `matrix` has the verdicts of this one file of tests on these edits.
    pub fn kinds(
        &self,
        subject: &Subject,
        (file, edits): (&str, &[Splice]),
        matrix: &Matrix,
        weakest: KillKind,
    ) -> Result<Kinds, Error> {
        let tests: Vec<&Baseline> = matrix.tests().collect();
        let (mut rows, mut open) = (vec![vec![None; tests.len()]; edits.len()], Vec::new());
        for (mutant, row) in matrix.mutants.iter().enumerate() {
            for (test, outcome) in row.iter().flat_map(|row| &row.outcomes).enumerate() {
                rows[mutant][test] = outcome.kill().map(|_| KillKind::Strong);
                open.extend((*outcome == Outcome::Survived).then_some((mutant, test)));
            }
        }
        if weakest == KillKind::Strong || open.is_empty() {
            return Ok(Kinds { rows, unwatched: BTreeSet::new() });
        }
        let (subject, Watched { edits, unwatched, .. }) = self.watched(subject, file, edits)?;
        open.retain(|&(mutant, _)| edits[mutant].is_some());
        let ring = Ring { judge: self, subject: &subject, file, tests };
        let edit = |mutant: usize| edits[mutant].as_ref().expect("the others were taken out");

        let duels =
            open.iter().map(|&(mutant, test)| Duel { original: None, mutant: edit(mutant), test });
        let differences = ring.hold(&Vec::from_iter(duels), true, calls::compare)?;
        // What each cell is if the change itself proves to have given another value.
        let mut hanging = Vec::new();
        for ((mutant, test), difference) in open.into_iter().zip(differences) {
            match difference.filter(|it| it.kind <= weakest) {
                Some(it) if it.is_certain => rows[mutant][test] = Some(it.kind),
                Some(it) => hanging.push(((mutant, test), it.kind)),
                None if weakest == KillKind::Weak => hanging.push(((mutant, test), weakest)),
                None => {}
            }
        }

        let mutants =
            BTreeSet::from_iter(hanging.iter().map(|((mutant, _), _): &(Cell, _)| *mutant));
        let probes =
            self.infections(&subject, mutants.into_iter().map(|it| (it, edit(it))).collect())?;
        hanging.retain(|((mutant, _), _)| probes.contains_key(mutant));
        let duels = hanging.iter().map(|&((mutant, test), _)| {
            let Probed { subject, mutant } = &probes[&mutant];
            Duel { original: Some(subject), mutant, test }
        });
        let infected = ring.hold(&Vec::from_iter(duels), false, values_differ)?;
        for (((mutant, test), kind), infected) in hanging.into_iter().zip(infected) {
            rows[mutant][test] = infected.map(|()| kind);
        }
        Ok(Kinds { rows, unwatched })
    }

    /// Leaves out the items that errors point at, and all of them where errors point at none.
    fn watched(
        &self,
        subject: &Subject,
        tests: &str,
        edits: &[Splice],
    ) -> Result<(Subject, Watched), Error> {
        let mut left_out = BTreeSet::new();
        let mut attempts = 0..ATTEMPTS;
        loop {
            let watched: Watched = self.parse(&Request::Watch {
                subject: subject.text().to_owned(),
                tests: tests.to_owned(),
                edits: edits.to_vec(),
                left_out: left_out.clone(),
            })?;
            let built = self.rebuild(subject, watched.text.clone()).map(|(outline, library)| {
                Subject::new(outline, library, subject.edition, subject.tests.clone())
            });
            let diagnostics = match split(built)? {
                Ok(subject) => return Ok((subject, watched)),
                Err(rejection) if watched.items.is_empty() => return Err(rejection.into()),
                Err(rejection) => match rejection.flaw {
                    Flaw::DoesNotCompile { diagnostics } => diagnostics,
                    _ => Vec::new(),
                },
            };
            let places: Vec<_> = diagnostics.iter().filter_map(|it| it.position).collect();
            let (blamed, others): (Vec<_>, Vec<_>) = (watched.items.into_iter())
                .partition(|(_, lines)| places.iter().any(|at| lines.contains(&at.line)));
            if blamed.is_empty() || attempts.next().is_none() {
                left_out.extend(others.into_iter().map(|(name, _)| name));
            }
            left_out.extend(blamed.into_iter().map(|(name, _)| name));
        }
    }

    /// For each mutant that has one, its first probe that the compiler does not refuse.
    fn infections(
        &self,
        subject: &Subject,
        mutants: Vec<(usize, &Splice)>,
    ) -> Result<HashMap<usize, Probed>, Error> {
        let mut waiting = Vec::new();
        for share in mutants.chunks(500) {
            let edits = share.iter().map(|&(_, edit)| edit.clone()).collect();
            let request = Request::Infections { subject: subject.text().to_owned(), edits };
            let ways: Vec<Vec<Probed>> = self.parse(&request)?;
            waiting.extend(share.iter().zip(ways).map(|(it, ways)| (it.0, ways.into_iter())));
        }
        let mut chosen = HashMap::new();
        while !waiting.is_empty() {
            let next = waiting
                .drain(..)
                .filter_map(|(mutant, mut rest)| Some((mutant, rest.next()?, rest)));
            let tried: Vec<_> = next.collect();
            let edits = tried.iter().flat_map(|(_, it, _)| [it.subject.clone(), it.mutant.clone()]);
            let faulty =
                HashSet::<_>::from_iter(self.lineup(subject, &Vec::from_iter(edits))?.faulty);
            for (index, (mutant, probed, rest)) in tried.into_iter().enumerate() {
                match faulty.contains(&(2 * index)) || faulty.contains(&(2 * index + 1)) {
                    true => waiting.push((mutant, rest)),
                    false => _ = chosen.insert(mutant, probed),
                }
            }
        }
        Ok(chosen)
    }
}

/// Each run emitted a digest for each evaluation, or 0. The two line up until the first infection.
fn values_differ(original: &[u8], mutant: &[u8]) -> Option<()> {
    let mut pairs = original.chunks(size_of::<u64>()).zip(mutant.chunks(size_of::<u64>()));
    let is_known = |digest: &[u8]| digest.iter().any(|&byte| byte != 0);
    pairs.any(|(ours, theirs)| ours != theirs && is_known(ours) && is_known(theirs)).then_some(())
}
