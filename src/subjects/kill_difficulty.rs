//! How hard each of a subject's mutants is to kill, and so how hard the subject is.

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::catalogue::SubjectDifficulty;
use super::kill_matrix::count_kills;
use super::subject_client::{SubjectClient, ToEdit};
use crate::rules::RefereeFinding;
use crate::site::Result;

/// The most tests in a first try.
const FIRST_TRY: usize = 60;

/// How hard a mutant is to kill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum KillDifficulty {
    /// A first try kills it: simple tests of each path and result, and at the code's constants.
    Easy,
    /// Only the referee's search does.
    Hard,
    Equivalent,
    Unknown,
}

/// How hard one generated mutant is to kill.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SubjectMutantDifficulty {
    /// As in `SubjectMutantKills`.
    pub id: String,
    pub line: u32,
    pub toughness: KillDifficulty,
}

impl KillDifficulty {
    pub fn is_killable(self) -> bool {
        matches!(self, Self::Easy | Self::Hard)
    }
}

impl SubjectDifficulty {
    /// None where no mutant can be killed.
    pub fn from_mutants(mutants: &[KillDifficulty]) -> Option<Self> {
        let hard = mutants.iter().filter(|&&toughness| toughness == KillDifficulty::Hard).count();
        let killable = mutants.iter().filter(|toughness| toughness.is_killable()).count();
        Some(match (10 * hard).checked_div(killable)? {
            0 => Self::Easy,
            1 | 2 => Self::Medium,
            _ => Self::Hard,
        })
    }
}

pub async fn rate_mutants(
    client: &SubjectClient<'_>,
    mutants: &[impl ToEdit + Clone],
) -> Result<Vec<KillDifficulty>> {
    let rows = client.kill_matrix(mutants, &client.first_try_tests(FIRST_TRY).await?).await?;
    let survivors: Vec<_> = rows.iter().positions(|row| count_kills(row) == 0).collect();
    let surviving: Vec<_> = survivors.iter().map(|&index| mutants[index].clone()).collect();
    let mut rated = vec![KillDifficulty::Easy; rows.len()];
    for (index, finding) in survivors.into_iter().zip(client.findings(&surviving).await?) {
        rated[index] = match finding {
            RefereeFinding::Equivalent { .. } => KillDifficulty::Equivalent,
            _ if finding.kills_within(client.max_calls) => KillDifficulty::Hard,
            _ => KillDifficulty::Unknown,
        };
    }
    Ok(rated)
}
