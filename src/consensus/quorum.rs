//! Whose answers can give a mutant its label, and how many of them must agree.
//!
//! Raters who agree vouch for each other in the model, so its probability alone is not enough.

use super::{MutantPrior, RaterResponse};

const SKILLED_RATERS: usize = 3;
/// In a campaign without checks, where nobody can show skill.
const UNTESTED_RATERS: usize = 5;

pub(super) struct LabelQuorum {
    /// How many raters who count must give the same answer.
    size: usize,
    /// By rater. Without it, every rater counts.
    has_skill: Option<Vec<bool>>,
}

/// One rater's first answers on checks. Unsure is neither right nor wrong.
#[derive(Clone, Default)]
struct RaterCheckScore {
    /// On killable mutants, and on equivalent ones.
    right: [usize; 2],
    wrong: usize,
}

impl LabelQuorum {
    pub const ANY_TWO: Self = Self { size: 2, has_skill: None };

    pub fn new(items: &[MutantPrior], raters: usize, responses: &[RaterResponse]) -> Self {
        let has_check = |truth| items.iter().any(|item| item.check_truth() == Some(truth));
        if !has_check(true) || !has_check(false) {
            return Self { size: UNTESTED_RATERS, has_skill: None };
        }
        let mut records = vec![RaterCheckScore::default(); raters];
        for response in responses {
            let record = &mut records[response.rater];
            match items[response.item].check_truth().zip(response.first.is_equivalent()) {
                Some((truth, answer)) if truth == answer => record.right[usize::from(truth)] += 1,
                Some(_) => record.wrong += 1,
                None => {}
            }
        }
        let has_skill = records.iter().map(RaterCheckScore::shows_skill).collect();
        Self { size: SKILLED_RATERS, has_skill: Some(has_skill) }
    }

    /// Takes the votes of the raters who count. Where skill is known they must also be a majority,
    /// since a crowd without skill would otherwise decide which of them the model believes.
    pub fn is_met(&self, agreeing: usize, all: usize) -> bool {
        agreeing >= self.size && (self.has_skill.is_none() || 2 * agreeing > all)
    }

    /// `rater` may be a newcomer, who is not among the raters yet.
    pub fn counts(&self, rater: usize) -> bool {
        self.has_skill.as_ref().is_none_or(|has_skill| has_skill.get(rater) == Some(&true))
    }
}

impl RaterCheckScore {
    /// A rater must be right on both kinds of check, or always giving one answer would pass.
    fn shows_skill(&self) -> bool {
        let right: usize = self.right.iter().sum();
        !self.right.contains(&0) && right >= self.wrong + 2 && right >= 2 * self.wrong
    }
}
