//! What people send to have a project analysed, and how it is checked.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::analysis::AnalysisOptions;
use crate::site::{CommonError, FieldErrorKind, check_length, parse_operator_names};

const MAX_TEXT: usize = 500;

/// A request to import a project from a git URL.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewGitProject {
    /// An https URL, with `#branch` or `#tag` at its end where one is wanted.
    pub git: String,
    pub options: Option<ProjectOptions>,
}

/// What is left out stays as it was.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct RerunAnalysisRequest {
    /// A file of integration tests. It replaces the one of the last run.
    pub tests: Option<String>,
    pub options: Option<ProjectOptions>,
}

/// Lists have commas between their names.
#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct ProjectOptions {
    /// Operators and sets. Default: the set `default`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operators: Option<String>,
    /// Default: every package.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub packages: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub features: Option<String>,
    /// Default: true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doctests: Option<bool>,
    /// Goes on without the tests that fail before any mutation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skip_failing: Option<bool>,
    /// Runs every test that reaches a mutant, and not only until one kills it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub full_matrix: Option<bool>,
    /// Of the e-mail: `en` or `pt-BR`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl ProjectOptions {
    pub(super) fn resolve(&self) -> Result<AnalysisOptions, CommonError> {
        check_line("language", self.language.as_deref().unwrap_or_default())?;
        let operators = self.operators.as_deref().unwrap_or("default");
        check_line("operators", operators)?;

        Ok(AnalysisOptions {
            operators: parse_operator_names(operators)?,
            packages: names("packages", self.packages.as_deref())?,
            features: names("features", self.features.as_deref())?,
            no_doctests: self.doctests == Some(false),
            skip_failing: self.skip_failing.unwrap_or(false),
            full_matrix: self.full_matrix.unwrap_or(false),
            referee: true,
            keep_whole_report: true,
            ..AnalysisOptions::default()
        })
    }
}

/// They become arguments of Cargo, so none may look like a flag.
fn names(field: &str, list: Option<&str>) -> Result<Vec<String>, CommonError> {
    let list = list.unwrap_or_default();
    check_line(field, list)?;
    let names = list.split([',', ' ']).filter(|name| !name.is_empty());
    let checked = |name: &str| match name.starts_with('-') {
        true => Err(CommonError::bad_field(field, FieldErrorKind::StartsWithDash)),
        false => Ok(name.to_owned()),
    };
    names.map(checked).collect()
}

pub(super) fn check_line(field: &str, text: &str) -> Result<(), CommonError> {
    check_length(field, text, MAX_TEXT)?;
    if text.contains(char::is_control) {
        return Err(CommonError::bad_field(field, FieldErrorKind::NotOneLine));
    }
    Ok(())
}
