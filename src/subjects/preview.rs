//! What an instructor sees of their own subject: each generated mutant, and how hard it is.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::catalogue::SubjectDifficulty;
use super::kill_difficulty::{KillDifficulty, rate_mutants};
use super::subject_client::SubjectClient;
use crate::mutation::{EnabledOperators, OperatorMutant, Splice};
use crate::rules::MutatedSource;
use crate::site::Result;

/// A mutant as one line of a list: where it is, and what it replaces.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct SubjectMutantRow {
    pub line: u32,
    /// None for one that a person wrote.
    pub operator: Option<String>,
    pub original: String,
    pub replacement: String,
}

/// A subject's generated mutants, and how hard they make it.
#[derive(Clone, Serialize, TS, ToSchema)]
pub struct SubjectMutantsPreview {
    pub mutants: Vec<SubjectPreviewMutant>,
    /// By the share of the killable mutants that are hard: under a tenth, under three tenths, or more.
    pub difficulty: Option<SubjectDifficulty>,
}

/// A generated mutant, and how hard it is to kill.
#[derive(Clone, Serialize, TS, ToSchema)]
pub struct SubjectPreviewMutant {
    #[serde(flatten)]
    pub mutant: SubjectMutantRow,
    /// Where the edit starts, from 1.
    pub column: usize,
    pub toughness: KillDifficulty,
}

pub async fn preview_subject(client: &SubjectClient<'_>) -> Result<SubjectMutantsPreview> {
    let generated = client.mutants(EnabledOperators::default(), None).await?;
    let rated = rate_mutants(client, &generated).await?;
    let difficulty = SubjectDifficulty::from_mutants(&rated);
    let mutants = generated.iter().zip(rated).map(|(mutant, toughness)| {
        let line = client.subject.text()[..mutant.splice.range.start].rsplit('\n').next();
        let column = line.unwrap_or_default().chars().count() + 1;
        SubjectPreviewMutant { mutant: mutant.into(), column, toughness }
    });
    Ok(SubjectMutantsPreview { mutants: mutants.collect(), difficulty })
}

impl From<&OperatorMutant> for SubjectMutantRow {
    fn from(mutant: &OperatorMutant) -> Self {
        let OperatorMutant { line, operator, original, replacement, .. } = mutant.clone();
        Self { line, operator: Some(operator.to_string()), original, replacement }
    }
}

impl SubjectMutantRow {
    /// The row of a mutant that is kept as a whole file, and the edit that makes it.
    pub fn with_edit(subject: &str, mutant: &MutatedSource) -> (Self, Splice) {
        let splice = Splice::between_words(subject, &mutant.source);
        let original = subject[splice.range.clone()].to_owned();
        let replacement = splice.text.clone();
        (
            Self { line: mutant.line, operator: mutant.operator.clone(), original, replacement },
            splice,
        )
    }
}
