//! Counts, times, accuracy and agreement, for the whole and for its parts.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::data::{CampaignMutantStatus, CountedAnswer, LabelReportData, LabelReportMutant};
use crate::consensus::{self, EquivalenceVote, LabelVote, VoteTable};
use crate::rules::MutantLabel::LikelyEquivalent;

/// Where the bins of the times' histogram end.
const SECONDS: [u64; 7] = [5, 10, 20, 30, 60, 120, 300];

/// The counts, times and accuracy of a set of answers.
#[derive(Default, Serialize, TS, ToSchema)]
pub struct AnswerStatistics {
    pub answers: usize,
    pub said_equivalent: usize,
    pub said_killable: usize,
    pub said_unsure: usize,
    pub total_ms: u64,
    pub mean_ms: Option<f64>,
    pub median_ms: Option<f64>,
    /// The mean.
    pub difficulty: Option<f64>,
    /// The answers on mutants that are known to be equivalent.
    pub on_equivalent: usize,
    pub right_on_equivalent: usize,
    pub accuracy_on_equivalent: Option<f64>,
    pub on_killable: usize,
    pub right_on_killable: usize,
    pub accuracy_on_killable: Option<f64>,
    pub accuracy: Option<f64>,
}

/// The statistics of all mutants, or of those of one file or operator.
#[derive(Default, Serialize, TS, ToSchema)]
pub struct CampaignMutantTotals {
    pub name: String,
    pub mutants: usize,
    pub killed: usize,
    pub alive: usize,
    pub equivalent: usize,
    /// Of those alive, the ones known to be killable.
    pub alive_killable: usize,
    /// Of the equivalent, the ones that rest on judgements alone.
    pub likely_equivalent: usize,
    /// Killed ÷ (all − equivalent).
    pub score: Option<f64>,
    /// Krippendorff's.
    pub alpha: Option<f64>,
    #[serde(flatten)]
    pub figures: AnswerStatistics,
}

/// The statistics of the answers on one mutant.
#[derive(Default, Serialize, TS, ToSchema)]
pub struct MutantAnswerStatistics {
    #[serde(flatten)]
    pub mutant: LabelReportMutant,
    /// 0 where all agree, 1 for an even split.
    pub dispute: f64,
    #[serde(flatten)]
    pub figures: AnswerStatistics,
}

/// The statistics of one person's answers.
#[derive(Default, Serialize, TS, ToSchema)]
pub struct RaterStatistics {
    pub person: String,
    pub group: Option<usize>,
    /// The mutants that a test of theirs killed.
    pub kills: usize,
    pub points: Option<i32>,
    #[serde(flatten)]
    pub figures: AnswerStatistics,
}

/// One bar in the histogram of the times that answers took.
#[derive(Serialize, TS, ToSchema)]
pub struct AnswerTimeBin {
    pub from_ms: u64,
    pub to_ms: Option<u64>,
    pub answers: usize,
}

impl AnswerStatistics {
    pub(super) fn from_answers<'a>(answers: impl IntoIterator<Item = &'a CountedAnswer>) -> Self {
        let answers = Vec::from_iter(answers);
        let said = |call| answers.iter().filter(|it| it.answer == Some(call)).count();
        let known = |truth| {
            let on_it = answers.iter().filter(|it| it.truth == Some(truth));
            (on_it.clone().filter(|it| it.right == Some(true)).count(), on_it.count())
        };
        let (right_on_equivalent, on_equivalent) = known(EquivalenceVote::Equivalent);
        let (right_on_killable, on_killable) = known(EquivalenceVote::Killable);
        let times = Vec::from_iter(answers.iter().filter_map(|it| it.time_ms));
        let total_ms = times.iter().sum();
        let difficulties = answers.iter().filter_map(|it| it.difficulty).map(|it| it as usize);
        Self {
            answers: answers.len(),
            said_equivalent: said(EquivalenceVote::Equivalent),
            said_killable: said(EquivalenceVote::Killable),
            said_unsure: said(EquivalenceVote::Unsure),
            total_ms,
            mean_ms: share(total_ms as usize, times.len()),
            median_ms: consensus::median(times.iter().map(|&it| it as f64).collect()),
            difficulty: share(difficulties.clone().sum(), difficulties.count()),
            on_equivalent,
            right_on_equivalent,
            accuracy_on_equivalent: share(right_on_equivalent, on_equivalent),
            on_killable,
            right_on_killable,
            accuracy_on_killable: share(right_on_killable, on_killable),
            accuracy: share(right_on_equivalent + right_on_killable, on_equivalent + on_killable),
        }
    }
}

pub(super) fn summary_group(data: &LabelReportData) -> CampaignMutantTotals {
    grouped(data, |_| "all").pop().unwrap_or_default()
}

pub(super) fn by_file(data: &LabelReportData) -> Vec<CampaignMutantTotals> {
    grouped(data, |it| &it.file)
}

pub(super) fn by_operator(data: &LabelReportData) -> Vec<CampaignMutantTotals> {
    grouped(data, |it| it.operator.as_deref().unwrap_or_default())
}

pub(super) fn by_mutant(data: &LabelReportData) -> Vec<MutantAnswerStatistics> {
    let row = |(mutant, answers): (&LabelReportMutant, _)| {
        let figures = AnswerStatistics::from_answers(answers);
        let (yes, no) = (figures.said_equivalent, figures.said_killable);
        let dispute = share(2 * yes.min(no), yes + no).unwrap_or(0.0);
        MutantAnswerStatistics { mutant: mutant.clone(), dispute, figures }
    };
    data.mutants.iter().zip(answers_by_mutant(data)).map(row).collect()
}

pub(super) fn by_person(data: &LabelReportData) -> Vec<RaterStatistics> {
    let rows = data.people.iter().zip(answers_by_person(data));
    let rows = rows.map(|(person, answers)| RaterStatistics {
        person: person.person.clone(),
        group: person.group,
        kills: answers.iter().filter(|it| it.killed).count(),
        points: person.points,
        figures: AnswerStatistics::from_answers(answers),
    });
    rows.collect()
}

pub(super) fn time_bins(data: &LabelReportData) -> Vec<AnswerTimeBin> {
    let ends = SECONDS.map(|it| it * 1000);
    let bin = |(from_ms, to_ms): (u64, Option<u64>)| {
        let times = data.answers.iter().filter_map(|it| it.time_ms);
        let answers = times.filter(|it| (from_ms..to_ms.unwrap_or(u64::MAX)).contains(it));
        AnswerTimeBin { from_ms, to_ms, answers: answers.count() }
    };
    let starts = [0].into_iter().chain(ends);
    starts.zip(ends.map(Some).into_iter().chain([None])).map(bin).collect()
}

pub(super) fn answers_by_person(data: &LabelReportData) -> Vec<Vec<&CountedAnswer>> {
    let mut by_person = vec![Vec::new(); data.people.len()];
    data.answers.iter().for_each(|answer| by_person[answer.who].push(answer));
    by_person
}

fn answers_by_mutant(data: &LabelReportData) -> Vec<Vec<&CountedAnswer>> {
    let mut by_mutant = vec![Vec::new(); data.mutants.len()];
    data.answers.iter().for_each(|answer| by_mutant[answer.number - 1].push(answer));
    by_mutant
}

fn grouped(
    data: &LabelReportData,
    name: fn(&LabelReportMutant) -> &str,
) -> Vec<CampaignMutantTotals> {
    let mutants = data.mutants.iter().zip(answers_by_mutant(data));
    let groups = BTreeMap::from_iter(mutants.into_group_map_by(|&(mutant, _)| name(mutant)));
    groups.into_iter().map(|(name, members)| report_group(data, name, &members)).collect()
}

fn report_group(
    data: &LabelReportData,
    name: &str,
    members: &[(&LabelReportMutant, Vec<&CountedAnswer>)],
) -> CampaignMutantTotals {
    use CampaignMutantStatus::{Alive, Equivalent, Killed};
    let with = |fate| members.iter().map(|it| it.0).filter(move |it| it.fate == fate);
    let count = |fate| with(fate).count();
    let votes = members.iter().zip(0..).flat_map(|((_, answers), item)| {
        answers.iter().filter_map(move |it| {
            let label = it.answer?.is_equivalent()?.into();
            Some(LabelVote { item, rater: it.who as u32, label })
        })
    });
    let votes = VoteTable::new(members.len(), data.people.len(), 2, &Vec::from_iter(votes));
    CampaignMutantTotals {
        name: name.to_owned(),
        mutants: members.len(),
        score: share(count(Killed), members.len() - count(Equivalent)),
        killed: count(Killed),
        alive: count(Alive),
        equivalent: count(Equivalent),
        alive_killable: with(Alive).filter(|it| it.label.is_equivalent() == Some(false)).count(),
        likely_equivalent: with(Equivalent).filter(|it| it.label == LikelyEquivalent).count(),
        alpha: consensus::alpha(&votes),
        figures: AnswerStatistics::from_answers(members.iter().flat_map(|it| it.1.iter().copied())),
    }
}

fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
