//! Each mutant's label: by tests and proofs, and else by people's answers.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::Campaign;
use super::files_and_mutants::{CampaignMutant, MutantLabellingRole};
use super::participant::{GivenAnswer, ParticipantMutantWork};
use super::study::CampaignText;
use crate::consensus::{
    CampaignPoints, ConsensusModel, EquivalencePrior, EquivalenceVote, MutantPrior, RaterResponse,
};
use crate::rules::{LabelSource, MutantLabel, RefereeMethod};

/// Recomputing the labels reads every answer. So it waits until one answer in this many has changed,
/// or until this many times its own duration has passed.
const SHARE_CHANGED: usize = 200;
const TIMES_AS_LONG: u32 = 20;

/// The consensus model as it was last fitted to the answers.
pub(super) struct LabelEstimates {
    /// Its items are the mutants. Its raters are the participants, then those whose claims count.
    pub crowd: ConsensusModel,
    /// By participant, for those who had joined by the last fit.
    points: Vec<CampaignPoints>,
    /// How many participants and claimers the last fit knew.
    raters: usize,
    /// By mutant.
    priors: Vec<Option<f64>>,
    /// Since the last fit.
    changes: usize,
    is_prior_stale: bool,
    fitted_at: Instant,
    fit_took: Duration,
}

/// A mutant's label, and what it rests on.
#[derive(Clone, Serialize, TS, ToSchema)]
pub struct MutantLabelVerdict {
    pub label: MutantLabel,
    pub grounds: Option<LabelSource>,
    /// That it is equivalent.
    pub probability: f64,
    pub method: Option<RefereeMethod>,
    /// The source of a test that kills it, or the name of a project's own.
    pub test: Option<String>,
    pub argument: Option<CampaignText>,
    /// How many people gave each answer.
    pub equivalent: usize,
    pub killable: usize,
    pub unsure: usize,
    /// In games.
    pub claims: usize,
}

impl Default for LabelEstimates {
    fn default() -> Self {
        Self {
            crowd: ConsensusModel::fit(&[], 0, &[], 1.0),
            points: Vec::new(),
            raters: 0,
            priors: Vec::new(),
            changes: 0,
            is_prior_stale: false,
            fitted_at: Instant::now(),
            fit_took: Duration::ZERO,
        }
    }
}

impl LabelEstimates {
    /// One who has joined since the last fit is a newcomer, and must not be taken for a claimer.
    pub fn rater(&self, who: usize) -> usize {
        if who < self.points.len() { who } else { self.raters }
    }

    pub fn note_change(&mut self) {
        self.changes += 1;
    }

    /// A mutant has been settled.
    pub fn note_settled_mutant(&mut self) {
        self.note_change();
        self.is_prior_stale = true;
    }
}

pub fn participant_points(campaign: &Campaign, who: usize) -> CampaignPoints {
    campaign.estimates.points.get(who).cloned().unwrap_or_default()
}

/// Whether it is equivalent, where a test, a proof or an argument says.
pub fn known_truth(campaign: &Campaign, mutant: usize) -> Option<bool> {
    campaign.mutants[judged_as(campaign, mutant)].is_equivalent()
}

pub fn is_retired(campaign: &Campaign, mutant: usize) -> bool {
    match &campaign.plan.study {
        Some(study) => campaign.raters[mutant].len() >= study.raters as usize,
        None => campaign.estimates.crowd.is_retired(mutant),
    }
}

pub fn mutant_verdict(campaign: &Campaign, asked: usize) -> MutantLabelVerdict {
    let place = judged_as(campaign, asked);
    let (mutant, crowd) = (&campaign.mutants[place], &campaign.estimates.crowd);
    let likely = crowd.likely(place).map(|is_equivalent| match is_equivalent {
        true => (MutantLabel::LikelyEquivalent, LabelSource::Judgements),
        false => (MutantLabel::LikelyKillable, LabelSource::Judgements),
    });
    let (label, grounds) = mutant.settled().or(likely).unzip();
    let raters = campaign.raters[place].iter();
    let calls = raters.filter_map(|&who| first_and_counted(campaign, who, place));
    let count = |call| calls.clone().filter(|&(_, counted)| counted == call).count();
    let argument = mutant.standing_argument().filter(|_| mutant.ground.is_none());
    MutantLabelVerdict {
        label: label.unwrap_or(MutantLabel::Open),
        grounds,
        probability: mutant.is_equivalent().map_or_else(|| crowd.equivalent(place), f64::from),
        method: mutant.ground.as_ref().and_then(|it| it.method),
        test: mutant.ground.as_ref().and_then(|it| it.test.clone()),
        argument: argument.map(|it| it.text.clone()),
        equivalent: count(EquivalenceVote::Equivalent),
        killable: count(EquivalenceVote::Killable),
        unsure: count(EquivalenceVote::Unsure),
        claims: mutant.claims.len(),
    }
}

pub(super) fn refit_labels_if_due(campaign: &mut Campaign) {
    let LabelEstimates { changes, fitted_at, fit_took, .. } = campaign.estimates;
    if changes * SHARE_CHANGED >= campaign.answered.len() + campaign.mutants.len()
        || fitted_at.elapsed() >= fit_took * TIMES_AS_LONG
    {
        refit_labels(campaign);
    }
}

pub(super) fn refit_labels(campaign: &mut Campaign) {
    if campaign.estimates.changes == 0 {
        return;
    }
    let started = Instant::now();
    if campaign.estimates.is_prior_stale {
        campaign.estimates.priors = train_priors(campaign);
    }
    let item = |(place, mutant): (usize, &CampaignMutant)| MutantPrior {
        equivalent: truth_for_consensus(campaign, place),
        is_check: mutant.role == MutantLabellingRole::Anchor,
        prior: campaign.estimates.priors[place],
    };
    let items: Vec<_> = campaign.mutants.iter().enumerate().map(item).collect();
    let (raters, responses) = collect_responses(campaign);
    let crowd = ConsensusModel::fit(&items, raters, &responses, campaign.plan.settings.confidence);
    let crowd = if campaign.plan.requires_skill { crowd } else { crowd.trusting_any_two() };
    campaign.estimates = LabelEstimates {
        points: crowd.points().into_iter().take(campaign.participants.len()).collect(),
        raters,
        crowd,
        priors: std::mem::take(&mut campaign.estimates.priors),
        changes: 0,
        is_prior_stale: false,
        fitted_at: Instant::now(),
        fit_took: started.elapsed(),
    };
}

/// Learned from the survivors that are settled, and given to those that are not.
fn train_priors(campaign: &Campaign) -> Vec<Option<f64>> {
    let survivors = campaign.mutants.iter().enumerate().filter(|(_, it)| it.survived);
    let settled = survivors
        .filter_map(|(place, it)| Some((&it.traits, truth_for_consensus(campaign, place)?)));
    let prior = EquivalencePrior::train(settled);
    let of = |(place, mutant): (usize, &CampaignMutant)| {
        let is_open = mutant.survived && truth_for_consensus(campaign, place).is_none();
        is_open.then(|| prior.equivalent(&mutant.traits)).flatten()
    };
    campaign.mutants.iter().enumerate().map(of).collect()
}

/// The known truth, unless it is kept from the consensus.
fn truth_for_consensus(campaign: &Campaign, place: usize) -> Option<bool> {
    let mutant = &campaign.mutants[place];
    mutant.is_equivalent().filter(|_| !mutant.sealed || campaign.killers.contains_key(&place))
}

/// With the number of raters.
fn collect_responses(campaign: &Campaign) -> (usize, Vec<RaterResponse>) {
    let accounts = campaign.participants.iter().map(|it| it.joined.account.as_str());
    let places: HashMap<_, usize> = accounts.zip(0..).collect();
    let mut responses = Vec::new();
    for &(rater, item) in &campaign.answered {
        let killed = campaign.killers.get(&item) == Some(&rater);
        let response = |(first, last)| RaterResponse { item, rater, first, last, killed };
        responses.extend(first_and_counted(campaign, rater, item).map(response));
    }
    let mut count = campaign.participants.len();
    let mut claimers = HashMap::new();
    let counted =
        campaign.mutants.iter().enumerate().filter(|_| campaign.plan.settings.count_claims);
    for (item, claim) in counted.flat_map(|(at, it)| it.claims.iter().map(move |it| (at, it))) {
        // Nobody has two votes on one mutant.
        let known = places.get(claim.account.as_str());
        if known.is_some_and(|who| campaign.participants[*who].has_answered(item)) {
            continue;
        }
        let rater = *claimers.entry(&claim.account).or_insert(count);
        count = count.max(rater + 1);
        let (first, last) = (claim.call, claim.call);
        responses.push(RaterResponse { item, rater, first, last, killed: false });
    }
    (count, responses)
}

/// The answer that counts. A study keeps the first.
pub fn counted_answer<'a>(
    campaign: &Campaign,
    work: &'a ParticipantMutantWork,
) -> Option<&'a GivenAnswer> {
    if campaign.plan.study.is_some() { work.answers.first() } else { work.unbiased() }
}

/// A person's first answer, and the one that counts.
fn first_and_counted(
    campaign: &Campaign,
    who: usize,
    mutant: usize,
) -> Option<(EquivalenceVote, EquivalenceVote)> {
    let work = campaign.participants[who].work.get(&mutant)?;
    Some((work.answers.first()?.call, counted_answer(campaign, work)?.call))
}

/// The mutant that is judged in this one's place, which is itself unless it is a duplicate.
pub fn judged_as(campaign: &Campaign, mutant: usize) -> usize {
    campaign.mutants[mutant].twin.unwrap_or(mutant)
}
