//! Which mutant a person is asked about next.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::campaign_model::entropy;
use super::{ConsensusModel, EquivalenceVote, RaterAccuracy};

/// Checks never stop altogether, so that raters stay attentive.
const RAREST_CHECK: f64 = 0.05;
/// A rater who has not shown skill gets this many checks at the newcomer's rate.
const TRIAL_CHECKS: usize = 8;
/// Mutants within this share of the best gain count as equal, so that people who ask at once get
/// different ones.
const AS_GOOD: f64 = 0.9;

impl ConsensusModel {
    /// The open mutant on which this person's answer should say most, or now and then a check.
    /// The mutants in `skip` are left out. None when no answer of theirs can help any more.
    pub fn next_question(&self, rater: usize, skip: &[usize], rng: &mut impl Rng) -> Option<usize> {
        let own = self.responses.iter().filter(|response| response.rater == rater);
        let checked = own.clone().filter(|response| self.items[response.item].is_check).count();
        let mut is_fresh = vec![true; self.items.len()];
        own.clone().for_each(|response| is_fresh[response.item] = false);
        skip.iter().for_each(|&item| is_fresh[item] = false);
        let fresh = (0..self.items.len()).filter(|&item| is_fresh[item]);

        let skill = self.skill(rater);
        let open = fresh.clone().filter(|&item| !self.is_retired(item));
        let gains = Vec::from_iter(open.map(|item| (item, gain(skill, self.equivalent(item)))));
        let checks = Vec::from_iter(fresh.filter(|&item| self.items[item].is_check));
        let is_on_trial = !self.quorum.counts(rater) && checked < TRIAL_CHECKS;
        let Some(most) = gains.iter().map(|&(_, gain)| gain).reduce(f64::max) else {
            // Their answers on open mutants give no label until they have shown skill.
            let mut votes = own.filter(|response| response.last != EquivalenceVote::Unsure);
            let is_needed = is_on_trial && votes.any(|vote| !self.is_retired(vote.item));
            return checks.choose(rng).copied().filter(|_| is_needed);
        };
        // Every other question at first, since nothing is known of a newcomer. Then ever fewer: an
        // answer on an open mutant says something of its rater too.
        let experience = if is_on_trial { 0 } else { checked };
        let share = (8.0 / ((4 + experience) as f64).powi(2)).max(RAREST_CHECK);
        if !checks.is_empty() && rng.random_bool(share) {
            return checks.choose(rng).copied();
        }
        let best = Vec::from_iter(gains.iter().filter(|&&(_, gain)| gain >= most * AS_GOOD));
        best.choose(rng).map(|&&(item, _)| item)
    }
}

/// How many bits of uncertainty one answer removes, on average.
fn gain(skill: RaterAccuracy, equivalent: f64) -> f64 {
    let killable = 1.0 - equivalent;
    let says_equivalent = equivalent * skill.on_equivalent + killable * (1.0 - skill.on_killable);
    let noise = equivalent * entropy(skill.on_equivalent) + killable * entropy(skill.on_killable);
    (entropy(says_equivalent) - noise).max(0.0)
}

/// The known mutants to mix in: as many of each kind, and `most` together at most. `killable`
/// has the hardest to kill first.
pub fn choose_checks(
    equivalent: &[usize],
    killable: &[usize],
    most: usize,
    rng: &mut impl Rng,
) -> Vec<usize> {
    let each = equivalent.len().min(killable.len()).min(most / 2);
    let mut chosen = Vec::from_iter(equivalent.sample(rng, each).chain(&killable[..each]).copied());
    chosen.shuffle(rng);
    chosen
}
