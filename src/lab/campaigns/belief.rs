//! What a campaign believes about each mutant: by tests and proofs, and else by people's answers.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Campaign;
use super::material::{Mutant, Role};
use super::participant::{GivenAnswer, Work};
use super::study::Wording;
use crate::consensus::{Call, Crowd, Item, Points, Prior, Response};
use crate::rules::{Label, LabelGrounds, Method};

/// A fit reads every answer. After each one, that would be quadratic. So it waits until the changes
/// are this small a share of the whole, or the server has had this many times as long for itself.
const SHARE_CHANGED: usize = 200;
const TIMES_AS_LONG: u32 = 20;

#[derive(Clone)]
pub(super) struct Belief {
    crowd: Arc<Crowd>,
    /// By participant, for those who had joined by the last fit.
    points: Vec<Points>,
    /// Those, and the claimers after them.
    raters: usize,
    /// By mutant.
    priors: Vec<Option<f64>>,
    /// Since the last fit.
    changes: usize,
    is_prior_stale: bool,
    fitted_at: Instant,
    fit_took: Duration,
}

#[derive(Clone, Serialize, TS, ToSchema)]
pub struct ItemVerdict {
    pub label: Label,
    pub grounds: Option<LabelGrounds>,
    /// That it is equivalent.
    pub probability: f64,
    pub method: Option<Method>,
    /// The source of a test that kills it, or the name of a project's own.
    pub test: Option<String>,
    pub argument: Option<Wording>,
    /// How many people gave each answer.
    pub equivalent: usize,
    pub killable: usize,
    pub unsure: usize,
    /// In games.
    pub claims: usize,
}

impl Default for Belief {
    fn default() -> Self {
        Self {
            crowd: Arc::new(Crowd::fit(&[], 0, &[], 1.0)),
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

impl Belief {
    /// One who has joined since the last fit is a newcomer, and must not be taken for a claimer.
    pub fn rater(&self, who: usize) -> usize {
        if who < self.points.len() { who } else { self.raters }
    }

    pub fn doubt(&mut self) {
        self.changes += 1;
    }

    /// A mutant has been settled.
    pub fn doubt_prior(&mut self) {
        self.doubt();
        self.is_prior_stale = true;
    }
}

impl Campaign {
    /// Its items are the mutants. Its raters are the participants, then those whose claims count.
    pub fn crowd(&self) -> &Crowd {
        &self.belief.crowd
    }

    pub fn points(&self, who: usize) -> Points {
        self.belief.points.get(who).cloned().unwrap_or_default()
    }

    /// Whether it is equivalent, where a test, a proof or an argument says.
    pub fn truth(&self, mutant: usize) -> Option<bool> {
        self.mutants[self.judged_as(mutant)].is_equivalent()
    }

    pub fn is_retired(&self, mutant: usize) -> bool {
        match &self.plan.study {
            Some(study) => self.raters[mutant].len() >= study.raters as usize,
            None => self.crowd().is_retired(mutant),
        }
    }

    pub fn verdict(&self, asked: usize) -> ItemVerdict {
        let place = self.judged_as(asked);
        let (mutant, crowd) = (&self.mutants[place], self.crowd());
        let likely = crowd.likely(place).map(|is_equivalent| match is_equivalent {
            true => (Label::LikelyEquivalent, LabelGrounds::Judgements),
            false => (Label::LikelyKillable, LabelGrounds::Judgements),
        });
        let (label, grounds) = mutant.settled().or(likely).unzip();
        let calls = self.raters[place].iter().filter_map(|&who| Some(self.calls(who, place)?.1));
        let count = |call| calls.clone().filter(|&it| it == call).count();
        let argument = mutant.standing_argument().filter(|_| mutant.ground.is_none());
        ItemVerdict {
            label: label.unwrap_or(Label::Open),
            grounds,
            probability: mutant.is_equivalent().map_or_else(|| crowd.equivalent(place), f64::from),
            method: mutant.ground.as_ref().and_then(|it| it.method),
            test: mutant.ground.as_ref().and_then(|it| it.test.clone()),
            argument: argument.map(|it| it.text.clone()),
            equivalent: count(Call::Equivalent),
            killable: count(Call::Killable),
            unsure: count(Call::Unsure),
            claims: mutant.claims.len(),
        }
    }

    pub(super) fn refit_in_time(&mut self) {
        let Belief { changes, fitted_at, fit_took, .. } = self.belief;
        if changes * SHARE_CHANGED >= self.answered.len() + self.mutants.len()
            || fitted_at.elapsed() >= fit_took * TIMES_AS_LONG
        {
            self.refit();
        }
    }

    pub(super) fn refit(&mut self) {
        if self.belief.changes == 0 {
            return;
        }
        let started = Instant::now();
        if self.belief.is_prior_stale {
            self.belief.priors = self.priors();
        }
        let item = |(place, mutant): (usize, &Mutant)| Item {
            equivalent: self.told(place),
            is_check: mutant.role == Role::Anchor,
            prior: self.belief.priors[place],
        };
        let items: Vec<_> = self.mutants.iter().enumerate().map(item).collect();
        let (raters, responses) = self.responses();
        let crowd = Crowd::fit(&items, raters, &responses, self.plan.settings.confidence);
        let crowd = if self.plan.requires_skill { crowd } else { crowd.trusting_any_two() };
        self.belief = Belief {
            points: crowd.points().into_iter().take(self.participants.len()).collect(),
            raters,
            crowd: Arc::new(crowd),
            priors: std::mem::take(&mut self.belief.priors),
            changes: 0,
            is_prior_stale: false,
            fitted_at: Instant::now(),
            fit_took: started.elapsed(),
        };
    }

    /// Learned from the survivors that are settled, and given to those that are not.
    fn priors(&self) -> Vec<Option<f64>> {
        let survivors = self.mutants.iter().enumerate().filter(|(_, it)| it.survived);
        let prior =
            Prior::train(survivors.filter_map(|(place, it)| Some((&it.traits, self.told(place)?))));
        let of = |(place, mutant): (usize, &Mutant)| {
            let is_open = mutant.survived && self.told(place).is_none();
            is_open.then(|| prior.equivalent(&mutant.traits)).flatten()
        };
        self.mutants.iter().enumerate().map(of).collect()
    }

    /// The truth as the consensus has it.
    fn told(&self, place: usize) -> Option<bool> {
        let mutant = &self.mutants[place];
        mutant.is_equivalent().filter(|_| !mutant.sealed || self.killers.contains_key(&place))
    }

    /// With the number of raters.
    fn responses(&self) -> (usize, Vec<Response>) {
        let accounts = self.participants.iter().map(|it| it.account.as_str());
        let places: HashMap<_, usize> = accounts.zip(0..).collect();
        let mut responses = Vec::new();
        for &(rater, item) in &self.answered {
            let killed = self.killers.get(&item) == Some(&rater);
            let response = |(first, last)| Response { item, rater, first, last, killed };
            responses.extend(self.calls(rater, item).map(response));
        }
        let mut count = self.participants.len();
        let mut claimers = HashMap::new();
        let counted = self.mutants.iter().enumerate().filter(|_| self.plan.settings.count_claims);
        for (item, claim) in counted.flat_map(|(at, it)| it.claims.iter().map(move |it| (at, it))) {
            // Nobody has two votes on one mutant.
            let known = places.get(claim.account.as_str());
            if known.is_some_and(|who| self.participants[*who].has_answered(item)) {
                continue;
            }
            let rater = *claimers.entry(&claim.account).or_insert(count);
            count = count.max(rater + 1);
            let (first, last) = (claim.call, claim.call);
            responses.push(Response { item, rater, first, last, killed: false });
        }
        (count, responses)
    }

    /// The answer that counts. A study keeps the first.
    pub fn counted<'a>(&self, work: &'a Work) -> Option<&'a GivenAnswer> {
        if self.plan.study.is_some() { work.first() } else { work.unbiased() }
    }

    /// A person's first answer, and the one that counts.
    fn calls(&self, who: usize, mutant: usize) -> Option<(Call, Call)> {
        let work = self.participants[who].work.get(&mutant)?;
        Some((work.first()?.call, self.counted(work)?.call))
    }

    fn judged_as(&self, mutant: usize) -> usize {
        self.mutants[mutant].twin.unwrap_or(mutant)
    }
}
