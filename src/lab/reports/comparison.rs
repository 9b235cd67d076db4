//! A study's conditions against each other. The unit is the person, not the answer.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::facts::Facts;
use super::figures::AnswerFigures;
use crate::consensus::{self, Estimate};
use crate::lab::campaigns::Condition;

#[derive(Serialize, TS, ToSchema)]
pub struct StudyComparison {
    pub conditions: Vec<ConditionFigures>,
    /// `side_by_side` less `plain`, where the study has both.
    pub difference: Option<ConditionDifference>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ConditionFigures {
    pub condition: Condition,
    pub answers: usize,
    pub time_ms: Option<Estimate>,
    pub accuracy: Option<Estimate>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ConditionDifference {
    /// It is taken within each person.
    pub paired: bool,
    pub time_ms: Option<Estimate>,
    pub accuracy: Option<Estimate>,
}

type Measure = fn(&AnswerFigures) -> Option<f64>;

const TIME: Measure = |it| it.mean_ms;
const ACCURACY: Measure = |it| it.accuracy;

impl Facts {
    pub(super) fn comparison(&self) -> Option<StudyComparison> {
        let conditions = self.conditions.iter().map(|&condition| {
            let people = self.under(condition);
            let mean =
                |of| consensus::mean(&Vec::from_iter(people.iter().filter_map::<_, Measure>(of)));
            let answers = people.iter().map(|it| it.answers).sum();
            ConditionFigures {
                condition,
                answers,
                time_ms: mean(TIME).map(|it| it.within(0.0..=f64::MAX)),
                accuracy: mean(ACCURACY).map(|it| it.within(0.0..=1.0)),
            }
        });
        (!self.conditions.is_empty()).then(|| StudyComparison {
            conditions: conditions.collect(),
            difference: (self.conditions.len() > 1).then(|| self.difference()),
        })
    }

    fn difference(&self) -> ConditionDifference {
        let (plain, marked) = (self.under(Condition::Plain), self.under(Condition::SideBySide));
        let both = || plain.iter().zip(&marked);
        let paired = both().any(|(a, b)| a.answers > 0 && b.answers > 0);
        let gap = |of: Measure| {
            let mut people = Vec::from_iter(both().map(|(a, b)| [of(a), of(b)]));
            // Both measures follow the design that `paired` states.
            people.retain(|values| !paired || !values.contains(&None));
            consensus::difference(&people)
        };
        let accuracy = gap(ACCURACY).map(|estimate| estimate.within(-1.0..=1.0));
        ConditionDifference { paired, time_ms: gap(TIME), accuracy }
    }

    /// By person.
    fn under(&self, condition: Condition) -> Vec<AnswerFigures> {
        let people = self.answers_by_person().into_iter();
        let own = people.map(|all| all.into_iter().filter(|it| it.condition == Some(condition)));
        own.map(AnswerFigures::of).collect()
    }
}
