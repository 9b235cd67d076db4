//! Says why a test missed a mutant: it did not reach it, infect the state, or see the difference.

use itertools::Itertools;

use super::build_plan::BuildPlan;
use super::wire::ProbeDigest;
use super::{CompiledSubject, OutcomeMatrix, OutcomeMatrixRow, ParserRequest, Result};
use crate::mutation::{ProbeEdits, SourceError, Splice};
use crate::rules::MissReason::{NotInfected, NotPropagated, NotReached, Reached};
use crate::rules::{KillOutcome, MissReason};

/// By mutant, then by test; nothing where the test kills. It takes a second build, with probes.
pub fn explain_misses(
    subject: &CompiledSubject,
    files: &[String],
    edits: &[Splice],
) -> Result<Vec<Vec<Option<MissReason>>>> {
    let verdicts = OutcomeMatrix::run(subject, files, edits)?;
    let tests = verdicts.tests().count();
    let first_guess = |outcome: &KillOutcome| match outcome {
        KillOutcome::Killed(_) => None,
        KillOutcome::NotReached => Some(NotReached),
        KillOutcome::Survived => Some(Reached),
    };
    let row = |row: &Result<OutcomeMatrixRow, SourceError>| match row {
        Ok(row) => row.outcomes.iter().map(first_guess).collect(),
        Err(_) => vec![Some(Reached); tests],
    };
    let mut misses: Vec<Vec<_>> = verdicts.mutants.iter().map(row).collect();

    let open = misses.iter().positions(|row| row.contains(&Some(Reached))).collect_vec();
    if open.is_empty() {
        return Ok(misses);
    }
    let asked = open.iter().map(|&mutant| edits[mutant].clone()).collect();
    let probes: Vec<Option<ProbeEdits>> = subject.parse(&ParserRequest::Probes { edits: asked })?;
    let (mut probed, mut pairs) = (Vec::new(), Vec::new());
    for (mutant, probe) in open.into_iter().zip(probes) {
        let Some(probe) = probe else { continue };
        probed.push(mutant);
        pairs.extend([probe.subject, probe.mutant]);
    }
    let mut plan = BuildPlan::new(subject, &pairs)?;
    // A probe that does not compile tells nothing, so there is no need to ask why.
    plan.refused.clear();
    let runs = OutcomeMatrix::run_planned(subject, files, &pairs, plan, u32::MAX)?;

    for (mutant, rows) in probed.into_iter().zip(runs.mutants.chunks(2)) {
        for (test, miss) in misses[mutant].iter_mut().enumerate() {
            if *miss == Some(Reached)
                && let Some((old, new)) = trace(&rows[0], test).zip(trace(&rows[1], test))
            {
                *miss = Some(if old == new { NotInfected } else { NotPropagated });
            }
        }
    }
    Ok(misses)
}

/// Only from a run that passed, as the one without the probe did, and whose values could be read.
fn trace(row: &Result<OutcomeMatrixRow, SourceError>, test: usize) -> Option<ProbeDigest> {
    let row = row.as_ref().ok().filter(|row| row.outcomes[test].kill().is_none())?;
    row.traces.iter().find(|&&(at, trace)| at == test && !trace.opaque).map(|&(_, trace)| trace)
}
