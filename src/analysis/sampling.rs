//! Joins a project's chosen mutants into higher-order ones, and draws a sample of them.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use sha2::{Digest, Sha256};

use super::AnalysisOptions;
use super::report::ProjectMutantStatus;
use super::sources::{MutantToAnalyse, ProjectSources};
use super::verdict_journal::ProjectMutantResult;
use crate::analysis::inline_schemata::SwitchPlacement::{Alone, Inactive, Site, Whole};
use crate::mutation::sampling::{self, MutantPart, MutantSample};

/// An id is used as a file name, which limits its length.
const LONGEST_ID: usize = 240;

/// `orphans` are the ids of first-order mutants to keep beside the higher-order ones.
pub(super) fn join_and_sample(
    sources: &mut ProjectSources,
    options: &AnalysisOptions,
    orphans: &BTreeSet<String>,
) {
    let (sampling, all) = (&options.sampling, std::mem::take(&mut sources.mutants));
    let own = |it: &MutantToAnalyse| &sources.files[it.file].scheme.mutants[it.index];
    let home = |number: usize| {
        let chosen = &all[number];
        let item = own(chosen).item?;
        let can_be_copied = sources.item((chosen.file, item)).can_be_copied;
        // A mutant that has a switch is never joined with one that needs a build of its own.
        match chosen.place {
            Alone => Some((chosen.file, item, true)),
            Site(_) | Whole if can_be_copied => Some((chosen.file, item, false)),
            _ => None,
        }
    };
    let mut groups =
        sampling.groups(&Vec::from_iter(all.iter().map(|it| &own(it).generated)), home);
    groups.extend((0..all.len()).filter(|&it| orphans.contains(&all[it].id)).map(|it| vec![it]));
    groups.sort_unstable();

    let joined =
        groups.iter().map(|group| join(sources, &Vec::from_iter(group.iter().map(|&it| &all[it]))));
    let mut mutants: Vec<_> = joined.collect();
    if let Some(only) = &options.only {
        let has_listed_part =
            |it: &MutantToAnalyse| it.parts.iter().any(|part| only.contains(&part.id));
        mutants
            .retain(|it| only.contains(&it.id) || has_listed_part(it) || orphans.contains(&it.id));
    }
    if sampling.sample.is_some() {
        mutants.retain(|it| it.place != Inactive);
    }
    let population = mutants.len();
    sources.mutants = sampling.sampled(mutants);
    let drawn = sources.mutants.len();
    sources.sample = sampling.sample.map(|_| MutantSample::new(drawn, population, sampling.seed));
}

/// The ids of the first-order mutants that were only tried in higher-order ones that are invalid.
pub(super) fn untried_parts(
    sources: &ProjectSources,
    verdicts: &[Option<ProjectMutantResult>],
) -> BTreeSet<String> {
    if sources.sample.is_some() {
        return BTreeSet::new();
    }
    let mut ids = IndexSet::new();
    let mut groups = Vec::<Vec<_>>::new();
    for mutant in &sources.mutants {
        groups.push(mutant.parts.iter().map(|part| ids.insert_full(&part.id).0).collect());
    }
    let is_valid = |verdict: &ProjectMutantResult| verdict.status != ProjectMutantStatus::Invalid;
    let compiles = verdicts.iter().map(|verdict| verdict.as_ref().is_none_or(is_valid));
    let orphans = sampling::untried_parts(groups.iter().map(Vec::as_slice).zip(compiles));
    orphans.into_iter().map(|number| ids[number].clone()).collect()
}

fn join(sources: &mut ProjectSources, members: &[&MutantToAnalyse]) -> MutantToAnalyse {
    let &[first, _, ..] = members else { return members[0].clone() };
    let scheme = &mut sources.files[first.file].scheme;
    let index = scheme.join(&Vec::from_iter(members.iter().map(|it| it.index)));
    let part = |it: &&MutantToAnalyse| {
        let own = &scheme.mutants[it.index].generated;
        MutantPart { id: it.id.clone(), operator: own.operator, line: own.line }
    };
    let further = scheme.mutants[index].generated.id.split_once('+').unwrap_or_default().1;
    let mut id = format!("{}+{further}", first.id);
    if id.len() > LONGEST_ID {
        id = format!("{}+{}", first.id, hex::encode(&Sha256::digest(further)[..8]));
    }
    let place = if first.place == Alone { Alone } else { Whole };
    MutantToAnalyse {
        id,
        file: first.file,
        index,
        place,
        parts: members.iter().map(part).collect(),
    }
}
