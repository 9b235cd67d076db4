//! What an owner asks for, and how it is checked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::CampaignError;
use super::study::{CampaignText, StudyDesign, StudyDesignRequest};
use crate::rules::{HelperFile, Language};
use crate::site::{CommonError, ErrorBody, Result, one_line, require_in_range};

const MAX_QUOTA: u32 = 100_000;
const CONFIDENCE: RangeInclusive<f64> = 0.6..=0.999;

/// A request to create a campaign.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewCampaign {
    /// Default: that of the source.
    pub name: Option<String>,
    pub source: CampaignSource,
    pub settings: Option<CampaignSettingsRequest>,
    pub study: Option<StudyDesignRequest>,
    /// For the choice of anchors and the order of a study's mutants.
    pub seed: Option<u32>,
}

/// `tests` is a file of tests, whose survivors are taken. Default: the 200 newest tests of finished games.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema, strum::IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum CampaignSource {
    Subjects {
        subjects: Vec<String>,
        #[ts(optional)]
        operators: Option<String>,
        #[ts(optional)]
        tests: Option<String>,
    },
    Pasted {
        source: String,
        /// Default: `rust`.
        #[ts(optional)]
        language: Option<Language>,
        #[ts(optional)]
        helpers: Option<Vec<HelperFile>>,
        #[ts(optional)]
        operators: Option<String>,
        #[ts(optional)]
        tests: Option<String>,
        /// Further tests, one in each text, as `POST /seeds` offers them.
        #[ts(optional)]
        seeds: Option<Vec<String>>,
    },
    Project {
        project: String,
    },
    /// Finished games. With none, all of the caller's.
    Games {
        games: Vec<String>,
    },
    /// The ready study on two sorting functions.
    Example {
        /// Default: the admin's.
        #[ts(optional)]
        language: Option<Language>,
    },
}

/// The settings that an owner asks for. Those left out get defaults.
#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CampaignSettingsRequest {
    pub referee_first: Option<bool>,
    pub confidence: Option<f64>,
    pub count_claims: Option<bool>,
    pub quota: Option<u32>,
    pub completion_code: Option<String>,
}

/// Which mutants a campaign asks about, and when it has enough answers.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct CampaignSettings {
    /// People get only what the referee left open, and the anchors.
    pub referee_first: bool,
    /// At which a mutant retires.
    pub confidence: f64,
    /// Claims from games count as evidence.
    pub count_claims: bool,
    /// The answers after which a person is done. In a study, the most mutants for each.
    pub quota: Option<u32>,
    /// Without it, each person gets a code of their own.
    pub completion_code: Option<String>,
}

/// What is left out stays as it was.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CampaignChange {
    pub name: Option<String>,
    pub open: Option<bool>,
    pub confidence: Option<f64>,
    pub count_claims: Option<bool>,
}

/// Whether a campaign takes answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CampaignStatus {
    Preparing,
    Open,
    Closed,
    Failed,
}

/// What the owner has asked for, and how far the campaign has come.
#[derive(Clone, Serialize, Deserialize)]
pub struct CampaignPlan {
    pub name: CampaignText,
    pub source: CampaignSource,
    pub settings: CampaignSettings,
    pub study: Option<StudyDesign>,
    pub seed: u32,
    pub status: CampaignStatus,
    pub failure: Option<ErrorBody>,
    /// A campaign that was stored without this keeps its labels until someone answers in it again.
    #[serde(default)]
    pub requires_skill: bool,
}

impl CampaignSettingsRequest {
    pub(super) fn resolve(self) -> Result<CampaignSettings> {
        self.quota.map_or(Ok(()), |it| check_range("quota", it as usize, 1..=MAX_QUOTA))?;
        Ok(CampaignSettings {
            referee_first: self.referee_first.unwrap_or(true),
            confidence: confidence(self.confidence.unwrap_or(0.95))?,
            count_claims: self.count_claims.unwrap_or(false),
            quota: self.quota,
            completion_code: one_line("completion_code", self.completion_code)?,
        })
    }
}

impl CampaignPlan {
    /// The id of the project that is its source.
    pub(super) fn project(&self) -> Option<&str> {
        match &self.source {
            CampaignSource::Project { project } => Some(project),
            _ => None,
        }
    }

    pub(super) fn asks_consent(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.consent.is_some())
    }

    pub(super) fn changed(&self, change: CampaignChange) -> Result<Self> {
        let (mut plan, settings) = (self.clone(), &self.settings);
        plan.name = one_line("name", change.name)?.map_or(plan.name, CampaignText::Plain);
        plan.settings.confidence = confidence(change.confidence.unwrap_or(settings.confidence))?;
        plan.settings.count_claims = change.count_claims.unwrap_or(settings.count_claims);
        plan.status = match (change.open, self.status) {
            (None, status) => status,
            (_, CampaignStatus::Preparing | CampaignStatus::Failed) => {
                Err(CampaignError::CampaignNotOpen)?
            }
            (Some(true), _) => CampaignStatus::Open,
            (Some(false), _) => CampaignStatus::Closed,
        };
        Ok(plan)
    }
}

fn confidence(wanted: f64) -> Result<f64, CommonError> {
    let (least, most) = CONFIDENCE.into_inner();
    let error =
        || CommonError::bad_request(format!("`confidence` must be between {least} and {most}"));
    CONFIDENCE.contains(&wanted).then_some(wanted).ok_or_else(error)
}

pub(super) fn check_range(field: &str, value: usize, range: RangeInclusive<u32>) -> Result<()> {
    require_in_range(field, value.try_into().unwrap_or(u32::MAX), range)?;
    Ok(())
}
