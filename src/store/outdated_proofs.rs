//! Finds the proofs that another version of the referee made, and replaces them.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::{campaigns, evidence};
use super::{GameEvidence, Result, Store, variant_name};
use crate::referee;
use crate::rules::MutantLabel;

/// A row of a game's evidence.
pub struct OutdatedProof {
    number: i64,
    pub evidence: GameEvidence,
}

impl Store {
    /// Those of one game come together.
    pub async fn outdated_proofs(&self) -> Result<Vec<OutdatedProof>> {
        let rows: Vec<(i64, String)> = evidence::table
            .filter(evidence::label.eq(variant_name(MutantLabel::Equivalent)))
            .filter(evidence::body.not_like(holding_current_version("referee")))
            .order((evidence::game, evidence::number))
            .select((evidence::number, evidence::body))
            .load(&mut self.readers.get().await?)
            .await?;
        let read = |(number, body): (i64, String)| {
            Ok(OutdatedProof { number, evidence: serde_json::from_str(&body)? })
        };
        rows.into_iter().map(read).collect()
    }

    /// With nothing in its place, the proof is deleted.
    pub async fn replace_proof(
        &self,
        old: &OutdatedProof,
        by: Option<&GameEvidence>,
    ) -> Result<()> {
        let row = evidence::table.find((&old.evidence.game.0, old.number));
        let Some(found) = by else { return self.execute(diesel::delete(row)).await };
        let label = evidence::label.eq(variant_name(found.grounds.label()));
        let body = evidence::body.eq(serde_json::to_string(found)?);
        self.execute(diesel::update(row).set((label, body))).await
    }

    /// Those whose material another version of the referee has settled, the newest first.
    pub async fn outdated_campaigns(&self) -> Result<Vec<String>> {
        let query = campaigns::table
            .filter(campaigns::material.not_like(holding_current_version("settled_by")))
            .order(campaigns::created_at.desc())
            .select(campaigns::id);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }
}

/// A pattern for JSON with this field. No text within the JSON matches, since its quotes are escaped.
fn holding_current_version(field: &str) -> String {
    format!("%\"{field}\":\"{}\"%", referee::VERSION)
}
