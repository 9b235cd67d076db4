//! What a report is made from: mutants, people, and what each person said about each mutant.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::campaigns::participant::ParticipantStep;
use crate::campaigns::study::{CampaignText, QuestionReply, StudyCondition};
use crate::consensus::EquivalenceVote;
use crate::rules::{JudgementMove, LabelSource, MutantLabel, RefereeMethod};
use crate::site::Rfc3339Time;

/// What every figure and table of a report is computed from.
#[derive(Default)]
pub struct LabelReportData {
    pub(super) name: Option<CampaignText>,
    pub(super) games: usize,
    /// A study's.
    pub(super) conditions: Vec<StudyCondition>,
    pub(super) mutants: Vec<LabelReportMutant>,
    pub(super) people: Vec<LabelReportPerson>,
    pub(super) answers: Vec<CountedAnswer>,
    /// For a campaign, what was said about its mutants in games.
    pub(super) claims: Vec<CountedAnswer>,
    pub(super) revisions: Vec<AnswerRevisionRow>,
}

/// A mutant as a report describes it.
#[derive(Clone, Default, Serialize, TS, ToSchema)]
pub struct LabelReportMutant {
    /// From 1.
    pub number: usize,
    /// Its fingerprint, as in `export`.
    pub mutant: String,
    pub file: String,
    pub line: u32,
    pub operator: Option<String>,
    pub removed: String,
    pub inserted: String,
    pub fate: CampaignMutantStatus,
    pub label: MutantLabel,
    pub grounds: Option<LabelSource>,
    /// That it is equivalent.
    pub probability: Option<f64>,
    pub is_anchor: bool,
    /// Only in downloads, since it can be long.
    #[serde(skip)]
    pub(super) evidence: EvidenceColumns,
}

/// What a mutant's label rests on.
#[derive(Clone, Default, Serialize)]
pub(super) struct EvidenceColumns {
    pub method: Option<RefereeMethod>,
    /// Its source, or the name of a project's own test.
    pub killing_test: Option<String>,
    pub argument: Option<String>,
}

/// How a mutant counts in a report's mutation score.
#[derive(Clone, Copy, Default, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CampaignMutantStatus {
    Killed,
    #[default]
    Alive,
    Equivalent,
}

#[derive(Clone, Default)]
pub(super) struct LabelReportPerson {
    /// A pseudonym, or on request the name.
    pub person: String,
    /// Only with names.
    pub worker: Option<String>,
    pub group: Option<usize>,
    pub step: Option<ParticipantStep>,
    pub points: Option<i32>,
    /// By column, such as `before_years`. Everyone has every question.
    pub replies: BTreeMap<String, Option<QuestionReply>>,
}

/// The one answer of a person on a mutant that the figures count.
#[derive(Clone, Default, Serialize)]
pub(super) struct CountedAnswer {
    #[serde(skip)]
    pub who: usize,
    pub person: String,
    pub number: usize,
    pub mutant: String,
    pub file: String,
    pub operator: Option<String>,
    /// Among this person's answers, from 1.
    pub order: usize,
    pub group: Option<usize>,
    pub condition: Option<StudyCondition>,
    pub game: Option<usize>,
    pub by: Option<JudgementMove>,
    pub answer: Option<EquivalenceVote>,
    pub truth: Option<EquivalenceVote>,
    pub right: Option<bool>,
    pub time_ms: Option<u64>,
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    pub killed: bool,
    pub first_answer: Option<EquivalenceVote>,
    pub first_ms: Option<u64>,
    pub final_answer: Option<EquivalenceVote>,
    pub final_ms: Option<u64>,
    pub revisions: usize,
    /// In a campaign, this person's own.
    pub killing_test: Option<String>,
}

#[derive(Default, Serialize)]
pub(super) struct AnswerRevisionRow {
    pub person: String,
    pub number: usize,
    /// The first answer is 0.
    pub revision: usize,
    pub answer: Option<EquivalenceVote>,
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    pub active_ms: u64,
    pub by_test: bool,
    pub at: Option<Rfc3339Time>,
}

impl LabelReportData {
    /// Tables are joined by `person`, and `consensus` takes equal names for one rater.
    pub(super) fn number_namesakes(&mut self) {
        let names = crate::text::distinct_names(self.people.iter().map(|person| &*person.person));
        self.people.iter_mut().zip(names).for_each(|(person, name)| person.person = name);
    }
}

impl CampaignMutantStatus {
    pub(super) fn new(was_killed: bool, label: MutantLabel) -> Self {
        match label.is_equivalent().unwrap_or(label == MutantLabel::LikelyEquivalent) {
            _ if was_killed => Self::Killed,
            true => Self::Equivalent,
            false => Self::Alive,
        }
    }
}

impl LabelReportMutant {
    /// The start of an answer on this mutant, held against what a test, proof or argument says.
    pub(super) fn answered(&self, call: EquivalenceVote) -> CountedAnswer {
        let truth = self.label.is_equivalent().map(EquivalenceVote::from_equivalence);
        CountedAnswer {
            number: self.number,
            mutant: self.mutant.clone(),
            file: self.file.clone(),
            operator: self.operator.clone(),
            answer: Some(call),
            truth,
            right: truth.map(|truth| truth == call),
            ..CountedAnswer::default()
        }
    }
}
