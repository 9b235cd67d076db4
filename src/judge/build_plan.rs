//! Decides in which build each mutant runs: cached schemata, new schemata, or one of its own.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;

use super::cache::CacheKey;
use super::compiled_subject::ParsedMutant;
use super::parallel::{parallel_map, split_evenly};
use super::wire::CopySwitch;
use super::{CompiledBuild, CompiledSubject, JudgeFault, Result};
use crate::mutation::{MutatedBody, Splice};

/// Where each mutant runs. Mutants are named by their index in the edits that were given.
pub(super) struct BuildPlan {
    pub mutants: Vec<ParsedMutant>,
    pub groups: Vec<BuildGroup>,
    /// Those that cannot sit behind a switch,
    pub built_alone: Vec<usize>,
    /// and those whose copy the compiler refused.
    pub refused: Vec<usize>,
}

/// The mutants that one build holds, each with its switch.
pub(super) struct BuildGroup {
    pub build: Arc<CompiledBuild>,
    pub members: Vec<(usize, CopySwitch)>,
}

/// Below this many copies for each core, compiling the tests once more costs what splitting saves.
const SPLIT_FROM: usize = 48;
/// Keeps one compilation well within its limits on time and memory.
const MOST_COPIES: usize = 512;
const MOST_BYTES: usize = 512 << 10;

impl BuildPlan {
    pub fn new(subject: &CompiledSubject, edits: &[Splice]) -> Result<Self> {
        let mutants = subject.instrument_mutants(edits)?;
        let copies = copies(&mutants, subject.build.counts_steps);
        let mut wanted: HashMap<CacheKey, &MutatedBody> =
            copies.iter().map(|&(_, key, copy)| (key, copy)).collect();
        let mut builds = cached_schemata(subject, &mut wanted);
        let missing: Vec<_> = copies.iter().filter_map(|(_, key, _)| wanted.remove(key)).collect();
        let faulty = compile_copies(subject, missing, SPLIT_FROM, &mut builds)?;
        let mut groups =
            builds.into_iter().map(|build| BuildGroup { build, members: vec![] }).collect_vec();
        let keys: HashMap<usize, CacheKey> =
            copies.iter().map(|&(mutant, key, _)| (mutant, key)).collect();
        let (mut built_alone, mut refused) = (Vec::new(), Vec::new());
        for mutant in (0..edits.len()).filter(|&mutant| mutants[mutant].is_ok()) {
            let key = keys.get(&mutant);
            let home =
                groups.iter_mut().find_map(|group| Some((*group.build.switches.get(key?)?, group)));
            match home {
                Some((switch, group)) => group.members.push((mutant, switch)),
                None if key.is_some_and(|key| faulty.contains(key)) => refused.push(mutant),
                None => built_alone.push(mutant),
            }
        }
        Ok(Self { mutants, groups, built_alone, refused })
    }
}

/// Compiles these mutants together ahead of time, so that the next test is compiled only once.
pub fn precompile_mutants(subject: &CompiledSubject, edits: &[Splice]) -> Result<()> {
    let mutants = subject.instrument_mutants(edits)?;
    let copies = copies(&mutants, subject.build.counts_steps);
    let mut wanted = copies.iter().map(|&(_, key, copy)| (key, copy)).collect();
    let cached = cached_schemata(subject, &mut wanted);
    let all: Vec<_> = copies.iter().map(|&(.., copy)| copy).collect();
    if !wanted.is_empty() || cached.len() > all.len().div_ceil(most_copies(&all)) {
        compile_copies(subject, all, usize::MAX, &mut Vec::new())?;
    }
    Ok(())
}

/// Takes from `wanted` what cached builds already hold. Each build costs one compilation
/// of the tests, so one that holds only a few of many is passed over.
fn cached_schemata(
    subject: &CompiledSubject,
    wanted: &mut HashMap<CacheKey, &MutatedBody>,
) -> Vec<Arc<CompiledBuild>> {
    let cache = &subject.context.builds;
    let candidates = cache.matching(|build| build.subject == Some(subject.key));
    let mut chosen = Vec::new();
    loop {
        let is_wanted = |key: &&CacheKey| wanted.contains_key(key);
        let best = candidates.iter().map(|it| (it.switches.keys().filter(is_wanted).count(), it));
        let best = best.max_by_key(|(held, build)| (*held, std::cmp::Reverse(build.size)));
        match best {
            Some((held, build)) if held > 0 && held >= SPLIT_FROM.min(wanted.len() / 3) / 2 => {
                wanted.retain(|key, _| !build.switches.contains_key(key));
                chosen.push(cache.get(cache_key(build)).unwrap_or(build.clone()));
            }
            _ => return chosen,
        }
    }
}

/// Adds new schemata to `builds` and to the cache. Gives the copies with errors of their own.
fn compile_copies(
    subject: &CompiledSubject,
    mut copies: Vec<&MutatedBody>,
    split_from: usize,
    builds: &mut Vec<Arc<CompiledBuild>>,
) -> Result<HashSet<CacheKey>, JudgeFault> {
    // A build with few functions' copies is reached by few tests.
    copies.sort_by_key(|copy| copy.function);
    let parts = parallel_map(&split_evenly(&copies, split_from, most_copies(&copies)), |share| {
        subject.runtime.build_schemata(subject, share.to_vec())
    })?;
    let mut faulty = HashSet::new();
    for part in parts {
        faulty.extend(part.faulty);
        for build in part.builds.into_iter().map(Arc::new) {
            subject.context.builds.put(cache_key(&build), Arc::clone(&build), build.size);
            builds.push(build);
        }
    }
    Ok(faulty)
}

/// No other build has this address while the cache holds this one.
fn cache_key(schemata: &Arc<CompiledBuild>) -> CacheKey {
    CacheKey::new(Arc::as_ptr(schemata))
}

/// The mutants that can sit behind a switch.
fn copies(mutants: &[ParsedMutant], can_switch: bool) -> Vec<(usize, CacheKey, &MutatedBody)> {
    let copies = mutants.iter().enumerate().filter_map(|(mutant, parsed)| {
        let copy = parsed.as_ref().ok()?.copy.as_ref().filter(|_| can_switch)?;
        Some((mutant, CacheKey::new(copy), copy))
    });
    copies.collect()
}

fn most_copies(copies: &[&MutatedBody]) -> usize {
    let bytes: usize = copies.iter().map(|copy| copy.body.len()).sum();
    (MOST_BYTES * copies.len() / bytes.max(1)).clamp(1, MOST_COPIES)
}
