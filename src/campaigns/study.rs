//! What makes a campaign a study: its design, its consent text and its questionnaires.

use std::collections::{BTreeMap, HashSet};

use derive_more::Display;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::CampaignError;
use super::plan::check_range;
use crate::site::{
    CommonError, FieldErrorKind, RequestError, Result, TranslatedText, check_length,
};

const MAX_RATERS: u32 = 200;
const MAX_QUESTIONS: u32 = 50;
const MAX_OPTIONS: u32 = 30;
const MAX_CONSENT: usize = 20_000;
const MAX_TEXT: usize = 2000;
const SCALE: f64 = 5.0;

/// One text for everyone, or one in each language. It is displayed in English.
#[derive(Clone, Debug, Display, Serialize, Deserialize, TS, ToSchema)]
#[serde(untagged)]
pub enum CampaignText {
    Plain(String),
    #[display("{}", _0.en)]
    Translated(TranslatedText),
}

/// How a mutant is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StudyCondition {
    /// With the changed tokens marked.
    SideBySide,
    /// The control: two files with no marks.
    Plain,
}

/// The design that a study's owner asks for.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct StudyDesignRequest {
    /// For each mutant. Default: 3.
    pub raters: Option<u32>,
    pub include_killed: Option<bool>,
    /// Default: `side_by_side` alone.
    pub conditions: Option<Vec<StudyCondition>>,
    pub consent: Option<CampaignText>,
    pub before: Option<Vec<StudyQuestion>>,
    pub after: Option<Vec<StudyQuestion>>,
}

/// A study's design, consent text and questionnaires.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct StudyDesign {
    pub raters: u32,
    pub include_killed: bool,
    pub conditions: Vec<StudyCondition>,
    pub consent: Option<CampaignText>,
    pub before: Vec<StudyQuestion>,
    pub after: Vec<StudyQuestion>,
}

/// A question in a study's questionnaire.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct StudyQuestion {
    /// Small letters, digits and `_`. Exports call the question by it.
    pub id: String,
    pub text: CampaignText,
    pub kind: QuestionKind,
    /// What there is to choose from, or the words for the two ends of a scale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Vec<CampaignText>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optional: Option<bool>,
}

/// What kind of reply a question takes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    Text,
    Number,
    /// From 1 to 5.
    Scale,
    /// The reply is an option's number, from 1.
    Choice,
}

/// A participant's reply to a question.
#[derive(Clone, Debug, Display, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(untagged)]
pub enum QuestionReply {
    Number(f64),
    Text(String),
}

pub(super) type QuestionnaireReplies = BTreeMap<String, QuestionReply>;

impl CampaignText {
    pub(super) fn check(&self, field: &str, limit: usize) -> Result<(), CommonError> {
        let texts = match self {
            Self::Plain(text) => vec![text],
            Self::Translated(texts) => vec![&texts.en, &texts.pt_br],
        };
        texts.into_iter().try_for_each(|text| match text.trim() {
            "" => Err(CommonError::bad_field(field, FieldErrorKind::Empty)),
            text => check_length(field, text, limit),
        })
    }
}

impl StudyDesignRequest {
    pub(super) fn resolve(self) -> Result<StudyDesign> {
        let is_written =
            |it: &CampaignText| !matches!(it, CampaignText::Plain(it) if it.trim().is_empty());
        let mut study = StudyDesign {
            raters: self.raters.unwrap_or(3),
            include_killed: self.include_killed.unwrap_or(false),
            conditions: self.conditions.unwrap_or(vec![StudyCondition::SideBySide]),
            consent: self.consent.filter(is_written),
            before: self.before.unwrap_or_default(),
            after: self.after.unwrap_or_default(),
        };
        study.conditions.sort();
        study.conditions.dedup();
        check_range("conditions", study.conditions.len(), 1..=2)?;
        check_range("raters", study.raters as usize, 1..=MAX_RATERS)?;
        study.consent.iter().try_for_each(|it| it.check("consent", MAX_CONSENT))?;
        for (field, questions) in [("before", &study.before), ("after", &study.after)] {
            check_range(field, questions.len(), 0..=MAX_QUESTIONS)?;
            let mut ids = HashSet::new();
            for (index, question) in questions.iter().enumerate() {
                let part = format!("{field}.{index}");
                question.check().map_err(|error| RequestError::in_part(error, &part))?;
                if !ids.insert(&question.id) {
                    let repeated = CommonError::bad_field("id", FieldErrorKind::Repeated);
                    Err(RequestError::in_part(repeated, part))?;
                }
            }
        }
        Ok(study)
    }
}

impl StudyQuestion {
    fn check(&self) -> Result<()> {
        check_length("id", &self.id, 40)?;
        let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_';
        if self.id.is_empty() || !self.id.chars().all(is_plain) {
            Err(CommonError::bad_field("id", FieldErrorKind::NotAnIdentifier))?;
        }
        self.text.check("text", MAX_TEXT)?;
        let options = self.options.as_deref().unwrap_or_default();
        options.iter().try_for_each(|it| it.check("options", MAX_TEXT))?;
        let allowed = match self.kind {
            QuestionKind::Choice => 2..=MAX_OPTIONS,
            QuestionKind::Scale if !options.is_empty() => 2..=2,
            _ => 0..=0,
        };
        check_range("options", options.len(), allowed)
    }

    /// A number may come as text, as a form gives it.
    fn read(&self, reply: QuestionReply) -> Option<QuestionReply> {
        let text = reply.to_string();
        let number = || text.trim().replace(',', ".").parse::<f64>().ok();
        let up_to =
            |most: f64| number().filter(|it| it.fract() == 0.0 && (1.0..=most).contains(it));
        let number = match self.kind {
            QuestionKind::Text => return Some(QuestionReply::Text(text)),
            QuestionKind::Number => number(),
            QuestionKind::Scale => up_to(SCALE),
            QuestionKind::Choice => up_to(self.options.as_ref()?.len() as f64),
        };
        number.filter(|it| it.is_finite()).map(QuestionReply::Number)
    }
}

pub(super) fn read_replies(
    questions: &[StudyQuestion],
    mut given: QuestionnaireReplies,
) -> Result<QuestionnaireReplies> {
    let bad = |id: &str| CampaignError::BadReply { question: id.chars().take(40).collect() };
    let mut replies = QuestionnaireReplies::new();
    for question in questions {
        match given.remove(&question.id).filter(|it| !it.to_string().trim().is_empty()) {
            Some(reply) => {
                check_length(&question.id, &reply.to_string(), MAX_TEXT)?;
                let reply = question.read(reply).ok_or_else(|| bad(&question.id))?;
                replies.insert(question.id.clone(), reply);
            }
            None if question.optional == Some(true) => {}
            None => return Err(bad(&question.id).into()),
        }
    }
    given.keys().next().map_or(Ok(replies), |unasked| Err(bad(unasked).into()))
}
