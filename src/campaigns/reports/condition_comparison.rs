//! A study's conditions against each other. The unit is the person, not the answer.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::data::LabelReportData;
use super::statistics::{AnswerStatistics, answers_by_person};
use crate::campaigns::study::StudyCondition;
use crate::consensus::{self, MeanEstimate};

/// How people did under each of a study's conditions.
#[derive(Serialize, TS, ToSchema)]
pub struct ResultsByCondition {
    pub conditions: Vec<ConditionStatistics>,
    /// `side_by_side` less `plain`, where the study has both.
    pub difference: Option<StudyConditionEffect>,
}

/// The mean time and accuracy under one condition.
#[derive(Serialize, TS, ToSchema)]
pub struct ConditionStatistics {
    pub condition: StudyCondition,
    pub answers: usize,
    pub time_ms: Option<MeanEstimate>,
    pub accuracy: Option<MeanEstimate>,
}

/// By how much the two conditions differ.
#[derive(Serialize, TS, ToSchema)]
pub struct StudyConditionEffect {
    /// It is taken within each person.
    pub paired: bool,
    pub time_ms: Option<MeanEstimate>,
    pub accuracy: Option<MeanEstimate>,
}

type StudyStatisticGetter = fn(&AnswerStatistics) -> Option<f64>;

const TIME: StudyStatisticGetter = |it| it.mean_ms;
const ACCURACY: StudyStatisticGetter = |it| it.accuracy;

pub(super) fn compare_conditions(data: &LabelReportData) -> Option<ResultsByCondition> {
    let conditions = data.conditions.iter().map(|&condition| {
        let people = figures_under(data, condition);
        let mean = |of: StudyStatisticGetter| {
            consensus::mean(&Vec::from_iter(people.iter().filter_map(of)))
        };
        ConditionStatistics {
            condition,
            answers: people.iter().map(|it| it.answers).sum(),
            time_ms: mean(TIME).map(|it| it.within(0.0..=f64::MAX)),
            accuracy: mean(ACCURACY).map(|it| it.within(0.0..=1.0)),
        }
    });
    (!data.conditions.is_empty()).then(|| ResultsByCondition {
        conditions: conditions.collect(),
        difference: (data.conditions.len() > 1).then(|| condition_difference(data)),
    })
}

fn condition_difference(data: &LabelReportData) -> StudyConditionEffect {
    let plain = figures_under(data, StudyCondition::Plain);
    let marked = figures_under(data, StudyCondition::SideBySide);
    let both = || plain.iter().zip(&marked);
    let paired = both().any(|(a, b)| a.answers > 0 && b.answers > 0);
    let gap = |of: StudyStatisticGetter| {
        let mut people = Vec::from_iter(both().map(|(a, b)| [of(a), of(b)]));
        // Both measures follow the design that `paired` states.
        people.retain(|values| !paired || !values.contains(&None));
        consensus::difference(&people)
    };
    let accuracy = gap(ACCURACY).map(|estimate| estimate.within(-1.0..=1.0));
    StudyConditionEffect { paired, time_ms: gap(TIME), accuracy }
}

/// By person.
fn figures_under(data: &LabelReportData, condition: StudyCondition) -> Vec<AnswerStatistics> {
    let people = answers_by_person(data).into_iter();
    let own = people.map(|all| all.into_iter().filter(|it| it.condition == Some(condition)));
    own.map(AnswerStatistics::from_answers).collect()
}
