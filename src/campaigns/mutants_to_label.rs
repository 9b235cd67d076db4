//! Chooses the mutants that people are asked about, and deals a study's into packets.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::files_and_mutants::{
    CampaignMaterial, CampaignMutant, MutantLabellingRole, MutantPacket,
};
use super::plan::CampaignPlan;
use crate::rules::MutantLabel;
use crate::{consensus, referee};

/// One anchor for so many open mutants, but enough to measure a rater and no more.
const ASKED_PER_ANCHOR: usize = 4;
const ANCHORS: (usize, usize) = (12, 100);
/// Up to this many files are each a subject of a study. More are dealt into two.
const SUBJECTS: usize = 4;

pub(super) fn assign_roles(
    found: CampaignMaterial,
    ease: &[usize],
    plan: &CampaignPlan,
) -> CampaignMaterial {
    let CampaignMaterial { files, mut mutants, project_code, .. } = found;
    let mut rng = StdRng::seed_from_u64(plan.seed.into());
    let with_killed = plan.study.as_ref().is_some_and(|study| study.include_killed);
    for mutant in mutants.iter_mut().filter(|it| it.twin.is_none()) {
        let is_open = mutant.is_equivalent().is_none();
        let is_asked = match mutant.survived {
            true => is_open || !plan.settings.referee_first,
            false => with_killed,
        };
        mutant.role =
            if is_asked { MutantLabellingRole::Asked } else { MutantLabellingRole::Aside };
    }
    for anchor in anchors(&mutants, ease, &mut rng) {
        mutants[anchor].role = MutantLabellingRole::Anchor;
    }
    for mutant in &mut mutants {
        mutant.sealed =
            mutant.role == MutantLabellingRole::Asked && mutant.is_equivalent().is_some();
    }
    // A number says nothing of a role. In a study, under `plain`, it must not tell the line either.
    let mut order = Vec::from_iter(0..mutants.len());
    order.shuffle(&mut rng);
    let start = |mutant: &CampaignMutant| plan.study.is_none().then_some(mutant.splice.range.start);
    order.sort_by_key(|&it| (&files[mutants[it].file].path, start(&mutants[it])));
    let mutants = reordered(mutants, &order);
    let packets = match plan.study {
        Some(_) => packets(&mutants, files.len(), plan.settings.quota),
        None => Vec::new(),
    };
    CampaignMaterial {
        files,
        mutants,
        packets,
        settled_by: referee::VERSION.to_owned(),
        project_code,
    }
}

/// Half equivalent and half hard to kill, as the open ones are.
fn anchors(mutants: &[CampaignMutant], ease: &[usize], rng: &mut StdRng) -> Vec<usize> {
    let labelled = |wanted| {
        let has_label =
            |it: &CampaignMutant| it.ground.as_ref().is_some_and(|it| it.label == wanted);
        mutants.iter().positions(|mutant| has_label(mutant) && mutant.twin.is_none()).collect_vec()
    };
    let mut killable = labelled(MutantLabel::Killable);
    killable.shuffle(rng);
    killable.sort_by_key(|&it| (!mutants[it].survived, ease[it]));
    let asked = || mutants.iter().filter(|it| it.role == MutantLabellingRole::Asked);
    let mut most = (asked().count() / ASKED_PER_ANCHOR).clamp(ANCHORS.0, ANCHORS.1);
    if asked().all(|it| it.is_equivalent().is_some()) {
        // They would all be taken from the mutants that the owner wants answers on.
        most = most.min(asked().count() / 2);
    }
    consensus::choose_checks(&labelled(MutantLabel::Equivalent), &killable, most, rng)
}

fn reordered(mutants: Vec<CampaignMutant>, order: &[usize]) -> Vec<CampaignMutant> {
    let mut places = vec![0; order.len()];
    order.iter().enumerate().for_each(|(new, &old)| places[old] = new);
    let moved = places.iter().zip(mutants).sorted_by_key(|(place, _)| **place);
    let mend = |(_, it): (_, CampaignMutant)| CampaignMutant {
        twin: it.twin.map(|twin| places[twin]),
        ..it
    };
    moved.map(mend).collect()
}

/// Every mutant is in one packet, and each packet has its share of every subject and every truth.
fn packets(mutants: &[CampaignMutant], files: usize, quota: Option<u32>) -> Vec<MutantPacket> {
    let mut subjects = vec![Vec::new(); files];
    for (place, mutant) in mutants.iter().enumerate().filter(|(_, it)| it.is_shown()) {
        subjects[mutant.file].push(place);
    }
    subjects.retain(|it| !it.is_empty());
    if subjects.len() > SUBJECTS {
        subjects.sort_by_key(|it| Reverse(it.len()));
        let mut halves = vec![Vec::new(); 2];
        for file in subjects {
            let smaller = usize::from(halves[1].len() < halves[0].len());
            halves[smaller].extend(file);
        }
        subjects = halves;
    }
    let total: usize = subjects.iter().map(Vec::len).sum();
    let count = total.div_ceil(quota.map_or(usize::MAX, |it| it as usize));
    let (mut packets, mut turn) = (vec![vec![Vec::new(); subjects.len()]; count], 0);
    for (subject, mut own) in subjects.into_iter().enumerate() {
        // The equivalent ones come last and first in turn, so that their deal runs on evenly.
        own.sort_by_key(|&it| mutants[it].is_equivalent().map(|it| it == (subject % 2 == 0)));
        for mutant in own {
            packets[turn % count][subject].push(mutant);
            turn += 1;
        }
    }
    packets
}
