//! What makes a campaign a study: its design, its consent text and its questionnaires.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::plan::check_range;
use crate::play::{Denial, Error, FieldFault, Translated, check_length};

const MAX_RATERS: u32 = 200;
const MAX_QUESTIONS: u32 = 50;
const MAX_OPTIONS: u32 = 30;
const MAX_CONSENT: usize = 20_000;
const MAX_TEXT: usize = 2000;
const SCALE: f64 = 5.0;

/// One text for everyone, or one in each language.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(untagged)]
pub enum Wording {
    Plain(String),
    Translated(Translated),
}

/// How a mutant is shown.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// With the changed tokens marked.
    SideBySide,
    /// The control: two files with no marks.
    Plain,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct StudyRequest {
    /// For each mutant. Default: 3.
    pub raters: Option<u32>,
    pub include_killed: Option<bool>,
    /// Default: `side_by_side` alone.
    pub conditions: Option<Vec<Condition>>,
    pub consent: Option<Wording>,
    pub before: Option<Vec<Question>>,
    pub after: Option<Vec<Question>>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct Study {
    pub raters: u32,
    pub include_killed: bool,
    pub conditions: Vec<Condition>,
    pub consent: Option<Wording>,
    pub before: Vec<Question>,
    pub after: Vec<Question>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Question {
    /// Small letters, digits and `_`. Exports call the question by it.
    pub id: String,
    pub text: Wording,
    pub kind: QuestionKind,
    /// What there is to choose from, or the words for the two ends of a scale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Vec<Wording>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optional: Option<bool>,
}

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(untagged)]
pub enum Reply {
    Number(f64),
    Text(String),
}

pub(super) type Replies = BTreeMap<String, Reply>;

impl Wording {
    fn check(&self, field: &str, limit: usize) -> Result<(), Denial> {
        let texts = match self {
            Self::Plain(text) => vec![text],
            Self::Translated(texts) => vec![&texts.en, &texts.pt_br],
        };
        texts.into_iter().try_for_each(|text| match text.trim() {
            "" => Err(Denial::bad_field(field, FieldFault::Empty)),
            text => check_length(field, text, limit),
        })
    }
}

/// In English, where there is a choice.
impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(text) | Self::Translated(Translated { en: text, .. }) => text.fmt(f),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl StudyRequest {
    pub(super) fn resolve(self) -> Result<Study, Error> {
        let is_written = |it: &Wording| !matches!(it, Wording::Plain(it) if it.trim().is_empty());
        let mut study = Study {
            raters: self.raters.unwrap_or(3),
            include_killed: self.include_killed.unwrap_or(false),
            conditions: self.conditions.unwrap_or(vec![Condition::SideBySide]),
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
                question.check().map_err(|error| Error::in_part(error, &part))?;
                if !ids.insert(&question.id) {
                    Err(Error::in_part(Denial::bad_field("id", FieldFault::Repeated), part))?;
                }
            }
        }
        Ok(study)
    }
}

impl Question {
    fn check(&self) -> Result<(), Error> {
        check_length("id", &self.id, 40)?;
        let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_';
        if self.id.is_empty() || !self.id.chars().all(is_plain) {
            Err(Denial::bad_field("id", FieldFault::NotAnIdentifier))?;
        }
        self.text.check("text", MAX_TEXT)?;
        let options = self.options.as_deref().unwrap_or_default();
        options.iter().try_for_each(|it| it.check("options", MAX_TEXT))?;
        match self.kind {
            QuestionKind::Choice => check_range("options", options.len(), 2..=MAX_OPTIONS),
            QuestionKind::Scale if !options.is_empty() => {
                check_range("options", options.len(), 2..=2)
            }
            _ => check_range("options", options.len(), 0..=0),
        }
    }

    /// A number may come as text, as a form gives it.
    fn read(&self, reply: Reply) -> Option<Reply> {
        let text = reply.to_string();
        let number = || text.trim().replace(',', ".").parse::<f64>().ok();
        let up_to =
            |most: f64| number().filter(|it| it.fract() == 0.0 && (1.0..=most).contains(it));
        let number = match self.kind {
            QuestionKind::Text => return Some(Reply::Text(text)),
            QuestionKind::Number => number(),
            QuestionKind::Scale => up_to(SCALE),
            QuestionKind::Choice => up_to(self.options.as_ref()?.len() as f64),
        };
        number.filter(|it| it.is_finite()).map(Reply::Number)
    }
}

pub(super) fn read_replies(questions: &[Question], mut given: Replies) -> Result<Replies, Denial> {
    let bad = |id: &str| Denial::BadReply { question: id.chars().take(40).collect() };
    let mut replies = Replies::new();
    for question in questions {
        match given.remove(&question.id).filter(|it| !it.to_string().trim().is_empty()) {
            Some(reply) => {
                check_length(&question.id, &reply.to_string(), MAX_TEXT)?;
                let reply = question.read(reply).ok_or_else(|| bad(&question.id))?;
                replies.insert(question.id.clone(), reply);
            }
            None if question.optional == Some(true) => {}
            None => return Err(bad(&question.id)),
        }
    }
    given.keys().next().map_or(Ok(replies), |unasked| Err(bad(unasked)))
}
