//! A campaign's points. They follow from all answers so far, and so move as others answer.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign_model::{entropy, logistic};
use super::{ConsensusModel, MutantPrior, RaterResponse};

const KILL: i32 = 25;
/// Won or lost by a first answer on a check, and at stake on a wholly uncertain mutant.
const STAKE: f64 = 10.0;
/// Keeps log odds finite.
const NEVER: f64 = 1e-12;

/// The points that one rater has earned in a campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct CampaignPoints {
    /// For killing tests.
    pub kills: i32,
    /// For known mutants: right answers less wrong ones.
    pub checks: i32,
    /// For uncertainty removed.
    pub information: i32,
    pub total: i32,
}

#[derive(Clone, Default)]
struct RaterPointsTally {
    kills: i32,
    checks: f64,
    /// The sum and the number of first answers, as 1 for equivalent and -1 for killable.
    lean: (f64, f64),
    /// For each other mutant the answer, and what `equivalent` would have been worth.
    bets: Vec<(f64, f64)>,
}

impl ConsensusModel {
    /// By rater.
    pub fn points(&self) -> Vec<CampaignPoints> {
        let truths =
            Vec::from_iter(self.items.iter().filter_map(MutantPrior::check_truth).map(sign));
        let usual = truths.iter().sum::<f64>() / truths.len() as f64;
        let mut tallies = vec![RaterPointsTally::default(); self.votes.raters];
        for response in &self.responses {
            let (tally, item) = (&mut tallies[response.rater], self.items[response.item]);
            tally.kills += KILL * i32::from(response.killed);
            let Some(answer) = response.first.is_equivalent().map(sign) else { continue };
            tally.lean = (tally.lean.0 + answer, tally.lean.1 + 1.0);
            match item.check_truth() {
                // If one kind of check is more common, always naming it still gains nothing.
                Some(truth) => tally.checks += answer * (sign(truth) - usual),
                None => tally.bets.push((answer, self.worth(response))),
            }
        }
        tallies.into_iter().map(RaterPointsTally::points).collect()
    }

    /// How uncertain the mutant was before this answer, times how far the evidence without this
    /// answer says equivalent, from -1 to 1.
    fn worth(&self, response: &RaterResponse) -> f64 {
        let votes = self.votes.on(response.item);
        let own = votes.iter().position(|vote| vote.rater as usize == response.rater);
        let (earlier, rest) = votes.split_at(own.unwrap_or(votes.len()));
        let weight = |votes: &[_]| votes.iter().map(|vote| self.weight(vote)).sum::<f64>();
        if let Some(truth) = self.items[response.item].equivalent {
            return entropy(logistic(weight(earlier))) * sign(truth);
        }
        let chance = self.equivalent(response.item).clamp(NEVER, 1.0 - NEVER);
        let log_odds = (chance / (1.0 - chance)).ln();
        let others = log_odds - weight(&rest[..rest.len().min(1)]);
        entropy(logistic(log_odds - weight(rest))) * (2.0 * logistic(others) - 1.0)
    }
}

impl RaterPointsTally {
    /// An answer counts by how far it departs from the person's own habit. That is nothing for one
    /// who always says the same, and nothing on average for one who guesses, whatever their odds.
    fn points(self) -> CampaignPoints {
        let habit = self.lean.0 / self.lean.1;
        let won: f64 = self.bets.iter().map(|(answer, worth)| (answer - habit) * worth).sum();
        let [checks, information] = [self.checks, won].map(|it| (it * STAKE).round() as i32);
        let total = self.kills + checks + information;
        CampaignPoints { kills: self.kills, checks, information, total }
    }
}

fn sign(is_equivalent: bool) -> f64 {
    if is_equivalent { 1.0 } else { -1.0 }
}
