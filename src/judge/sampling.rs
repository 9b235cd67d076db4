//! Generates a subject's mutants of a higher order, or a sample, and compiles only those.

use super::generate_mutants::{generate, invalid};
use super::{CompiledSubject, Result};
use crate::mutation::EnabledOperators;
use crate::mutation::sampling::{HigherOrderMutant, MutantSample, SamplingOptions, untried_parts};

/// All compile, and are in the order of the text.
pub fn generate_sampled(
    subject: &CompiledSubject,
    operators: &EnabledOperators,
    sampling: &SamplingOptions,
) -> Result<(Vec<HigherOrderMutant>, Option<MutantSample>)> {
    let text = subject.text();
    if sampling.order == 1 && sampling.sample.is_none() {
        let all = generate(subject, operators)?;
        let mutants = all.iter().map(|it| HigherOrderMutant::from_parts(text, &[it]));
        return Ok((mutants.collect(), None));
    }
    let offered = subject.context.offered_mutants(&subject.source, operators)?;
    let groups = sampling.groups(&Vec::from_iter(&offered), |it| Some(offered[it].item()));
    let join = |group: &Vec<usize>| {
        HigherOrderMutant::from_parts(text, &Vec::from_iter(group.iter().map(|&it| &offered[it])))
    };
    let mut valid = Vec::new();
    // Keeps those that compile, and says which they are.
    let mut try_out = |groups: &[Vec<usize>]| -> Result<Vec<bool>> {
        let mutants: Vec<_> = groups.iter().map(|group| join(group).mutant).collect();
        let invalid =
            if groups.is_empty() { Default::default() } else { invalid(subject, &mutants)? };
        let compiles = Vec::from_iter((0..groups.len()).map(|it| !invalid.contains(&it)));
        valid.extend(groups.iter().zip(&compiles).filter(|it| *it.1).map(|it| it.0.clone()));
        Ok(compiles)
    };

    let mut sample = None;
    if let Some(size) = sampling.sample {
        let mut draws = sampling.draws(groups.len()).into_iter().map(|it| groups[it].clone());
        let (mut drawn, mut population) = (0, groups.len());
        // One that does not compile leaves the population, and another is drawn for it.
        while drawn < size.count_for(population) {
            let next: Vec<_> = draws.by_ref().take(size.count_for(population) - drawn).collect();
            let count = try_out(&next)?.into_iter().filter(|&it| it).count();
            (drawn, population) = (drawn + count, population - (next.len() - count));
        }
        sample = Some(MutantSample::new(drawn, population, sampling.seed));
    } else {
        let compiles = try_out(&groups)?;
        let orphans = untried_parts(groups.iter().map(Vec::as_slice).zip(compiles));
        try_out(&Vec::from_iter(orphans.into_iter().map(|it| vec![it])))?;
    }
    valid.sort_unstable();
    Ok((valid.iter().map(join).collect(), sample))
}
