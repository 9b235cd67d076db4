//! What a report is made from: mutants, people, and what each person said about each mutant.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::consensus::Call;
use crate::lab::campaigns::{CampaignStep, Condition, Reply, Wording};
use crate::lab::export::Moment;
use crate::rules::{JudgedBy, Label, LabelGrounds, Method};

#[derive(Default)]
pub struct Facts {
    pub(super) name: Option<Wording>,
    pub(super) games: usize,
    /// A study's.
    pub(super) conditions: Vec<Condition>,
    pub(super) mutants: Vec<MutantFacts>,
    pub(super) people: Vec<PersonFacts>,
    pub(super) answers: Vec<Answer>,
    /// For a campaign, what was said about its mutants in games.
    pub(super) claims: Vec<Answer>,
    pub(super) revisions: Vec<Revision>,
}

#[derive(Clone, Default, Serialize, TS, ToSchema)]
pub struct MutantFacts {
    /// From 1.
    pub number: usize,
    /// Its fingerprint, as in `export`.
    pub mutant: String,
    pub file: String,
    pub line: u32,
    pub operator: Option<String>,
    pub removed: String,
    pub inserted: String,
    pub fate: MutantFate,
    pub label: Label,
    pub grounds: Option<LabelGrounds>,
    /// That it is equivalent.
    pub probability: Option<f64>,
    pub is_anchor: bool,
    /// Only in downloads, since it can be long.
    #[serde(skip)]
    pub(super) evidence: Evidence,
}

/// What a mutant's label rests on.
#[derive(Clone, Default, Serialize)]
pub(super) struct Evidence {
    pub method: Option<Method>,
    /// Its source, or the name of a project's own test.
    pub killing_test: Option<String>,
    pub argument: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MutantFate {
    Killed,
    #[default]
    Alive,
    Equivalent,
}

#[derive(Clone, Default)]
pub(super) struct PersonFacts {
    /// A pseudonym, or on request the name.
    pub person: String,
    /// Only with names.
    pub worker: Option<String>,
    pub group: Option<usize>,
    pub step: Option<CampaignStep>,
    pub points: Option<i32>,
    /// By column, such as `before_years`. Everyone has every question.
    pub replies: BTreeMap<String, Option<Reply>>,
}

/// The one answer of a person on a mutant that the figures count.
#[derive(Clone, Default, Serialize)]
pub(super) struct Answer {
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
    pub condition: Option<Condition>,
    pub game: Option<usize>,
    pub by: Option<JudgedBy>,
    pub answer: Option<Call>,
    pub truth: Option<Call>,
    pub right: Option<bool>,
    pub time_ms: Option<u64>,
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    pub killed: bool,
    pub first_answer: Option<Call>,
    pub first_ms: Option<u64>,
    pub final_answer: Option<Call>,
    pub final_ms: Option<u64>,
    pub revisions: usize,
    /// In a campaign, this person's own.
    pub killing_test: Option<String>,
}

#[derive(Default, Serialize)]
pub(super) struct Revision {
    pub person: String,
    pub number: usize,
    /// The first answer is 0.
    pub revision: usize,
    pub answer: Option<Call>,
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    pub active_ms: u64,
    pub by_test: bool,
    pub at: Option<Moment>,
}

impl Facts {
    /// Tables are joined by `person`, and `consensus` takes equal names for one rater.
    pub(super) fn number_namesakes(&mut self) {
        let names = crate::text::distinct_names(self.people.iter().map(|facts| &*facts.person));
        self.people.iter_mut().zip(names).for_each(|(facts, name)| facts.person = name);
    }
}

impl MutantFate {
    pub(super) fn of(was_killed: bool, label: Label) -> Self {
        match label.is_equivalent().unwrap_or(label == Label::LikelyEquivalent) {
            _ if was_killed => Self::Killed,
            true => Self::Equivalent,
            false => Self::Alive,
        }
    }
}

impl MutantFacts {
    /// The start of an answer on this mutant, held against what a test, proof or argument says.
    pub(super) fn answered(&self, call: Call) -> Answer {
        let truth = self.label.is_equivalent().map(Call::of);
        Answer {
            number: self.number,
            mutant: self.mutant.clone(),
            file: self.file.clone(),
            operator: self.operator.clone(),
            answer: Some(call),
            truth,
            right: truth.map(|truth| truth == call),
            ..Answer::default()
        }
    }
}
