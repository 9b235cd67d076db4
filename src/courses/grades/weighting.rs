//! The arithmetic of a grade.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::student_work::SubmittedWork;

/// One value for each of the four parts of a grade.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GradeParts<T> {
    pub suite: T,
    pub puzzles: T,
    pub labels: T,
    pub participation: T,
}

/// Each from 0 to 1.
#[derive(Serialize, TS, ToSchema)]
pub struct Grade {
    /// None for a part of which nothing is due yet, or whose result is not known yet.
    #[schema(value_type = Object)]
    pub parts: GradeParts<Option<f64>>,
    /// The weighted mean of the parts that there are.
    pub total: Option<f64>,
}

impl GradeParts<u32> {
    pub const DEFAULT_WEIGHTS: Self =
        Self { suite: 40, puzzles: 30, labels: 10, participation: 20 };
}

impl<T> GradeParts<T> {
    pub fn into_array(self) -> [T; 4] {
        [self.suite, self.puzzles, self.labels, self.participation]
    }
}

impl Grade {
    /// `work` is what is due. `labs` says for each lab whether the student took part.
    pub(super) fn compute<'a>(
        work: impl IntoIterator<Item = &'a SubmittedWork>,
        labs: &[bool],
        weights: GradeParts<u32>,
    ) -> Self {
        let (mut suites, mut labels, mut puzzles) = (Vec::new(), Vec::new(), Vec::new());
        let mut occasions = Vec::from_iter(labs.iter().map(|&it| f64::from(it)));
        for evidence in work {
            match evidence {
                SubmittedWork::Suite { .. } => suites.extend(evidence.share()),
                SubmittedWork::Labelling { .. } => labels.extend(evidence.share()),
                SubmittedWork::Puzzles { solved } => {
                    puzzles.extend(solved.iter().map(|&it| f64::from(it)))
                }
                SubmittedWork::Games { games, count } => {
                    occasions.extend((0..*count as usize).map(|at| f64::from(at < games.len())));
                }
            }
        }
        let [suite, puzzles, labels, participation] =
            [suites, puzzles, labels, occasions].map(|it| mean(&it));
        let parts = GradeParts { suite, puzzles, labels, participation };
        let weighted = parts.into_array().into_iter().zip(weights.into_array().map(f64::from));
        let weighted = weighted.filter_map(|(part, weight)| Some((part?, weight)));
        let sum: f64 = weighted.clone().map(|(part, weight)| part * weight).sum();
        let whole: f64 = weighted.map(|(_, weight)| weight).sum();
        Self { parts, total: (whole > 0.0).then(|| sum / whole) }
    }
}

pub(super) fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaigns::LabellingAccuracy;
    use crate::rules::GameId;

    fn labelling(answered: u32, known: u32, right: u32) -> SubmittedWork {
        SubmittedWork::Labelling {
            tally: Some(LabellingAccuracy { answered, known, right }),
            quota: 20,
        }
    }

    #[test]
    fn parts_that_nothing_was_asked_of_take_no_weight() {
        let work = [
            SubmittedWork::Puzzles { solved: vec![true, true, true] },
            SubmittedWork::Puzzles { solved: vec![false] },
            SubmittedWork::Games { games: vec![GameId("one".into())], count: 3 },
        ];
        let grade = Grade::compute(&work, &[true], GradeParts::DEFAULT_WEIGHTS);
        assert_eq!(grade.parts.into_array(), [None, Some(0.75), None, Some(0.5)]);
        assert_eq!(grade.total, Some((30.0 * 0.75 + 20.0 * 0.5) / 50.0));
        assert_eq!(Grade::compute(&[], &[], GradeParts::DEFAULT_WEIGHTS).total, None);
    }

    #[test]
    fn labels_count_by_accuracy_and_by_the_share_of_the_quota() {
        let work = [labelling(10, 4, 3), labelling(40, 4, 3), labelling(0, 0, 0)];
        assert_eq!(work.map(|evidence| evidence.share()), [0.375, 0.75, 0.0].map(Some));
    }

    #[test]
    fn labels_without_known_mutants_never_earn_full_marks() {
        let work = [labelling(20, 0, 0), labelling(10, 0, 0), labelling(1, 0, 0)];
        assert_eq!(work.map(|evidence| evidence.share()), [None, Some(0.25), Some(0.025)]);
    }
}
