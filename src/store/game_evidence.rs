//! What games leave for later ones: their tests, and the evidence for their mutants' labels.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};

use super::connection::DatabaseConnection;
use super::schema::{evidence, tests};
use super::{Result, Store, parse_all, variant_name};
use crate::referee;
use crate::rules::{
    AcceptedTestCode, Fingerprint, Game, GameId, MutantEvidence, MutantId, MutantLabel, Timestamp,
};

/// A test or a proof that one game has found about a mutant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameEvidence {
    pub fingerprint: Fingerprint,
    /// Where it was found.
    pub game: GameId,
    pub mutant: MutantId,
    pub grounds: MutantEvidence,
    pub versions: ToolVersions,
}

/// The versions of the compiler and the referee that found a piece of evidence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolVersions {
    #[serde(rename = "rustc")]
    pub compiler: String,
    pub referee: String,
}

impl ToolVersions {
    /// Whether this is a proof by another version of the referee, which may have had a fault. It
    /// counts for nothing until it has been settled again. A test needs no such care.
    pub fn is_outdated_proof(&self, label: MutantLabel) -> bool {
        label == MutantLabel::Equivalent && self.referee != referee::VERSION
    }
}

impl GameEvidence {
    pub fn is_outdated_proof(&self) -> bool {
        self.versions.is_outdated_proof(self.grounds.label())
    }
}

impl Store {
    /// All evidence about one mutant, from every game, but for outdated proofs.
    pub async fn evidence(&self, mutant: &Fingerprint) -> Result<Vec<GameEvidence>> {
        let query = evidence::table
            .filter(evidence::mutant.eq(&mutant.0))
            .order((evidence::game, evidence::number))
            .select(evidence::body);
        let mut all =
            parse_all::<GameEvidence>(&query.load(&mut self.readers.get().await?).await?)?;
        all.retain(|found| !found.is_outdated_proof());
        Ok(all)
    }

    /// The mutants that have both a proof of equivalence and a killing test.
    pub async fn contradicted_proofs(&self) -> Result<Vec<Fingerprint>> {
        let kills = diesel::alias!(evidence as kills);
        let killed = kills
            .filter(kills.field(evidence::label).eq(variant_name(MutantLabel::Killable)))
            .select(kills.field(evidence::mutant));
        let mutants: Vec<String> = evidence::table
            .filter(evidence::label.eq(variant_name(MutantLabel::Equivalent)))
            .filter(evidence::mutant.eq_any(killed))
            .select(evidence::mutant)
            .distinct()
            .load(&mut self.readers.get().await?)
            .await?;
        Ok(mutants.into_iter().map(Fingerprint).collect())
    }

    /// The newest distinct tests of finished games on a subject.
    pub async fn published_tests(
        &self,
        subject: &Fingerprint,
        most: i64,
    ) -> Result<Vec<AcceptedTestCode>> {
        let query = tests::table
            .filter(tests::subject.eq(&subject.0))
            .order((tests::added_at.desc(), tests::fingerprint))
            .limit(most)
            .select(tests::code);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }
}

pub(super) async fn add(db: &mut DatabaseConnection, found: &GameEvidence) -> Result<()> {
    let earlier = evidence::table.filter(evidence::game.eq(&found.game.0));
    let last: Option<i64> = earlier.select(diesel::dsl::max(evidence::number)).first(db).await?;
    let number = last.map_or(0, |last| last + 1);
    let row = (
        evidence::game.eq(&found.game.0),
        evidence::number.eq(number),
        evidence::mutant.eq(&found.fingerprint.0),
        evidence::label.eq(variant_name(found.grounds.label())),
        evidence::body.eq(serde_json::to_string(found)?),
    );
    diesel::insert_into(evidence::table).values(row).execute(db).await?;
    Ok(())
}

pub async fn publish_tests(db: &mut DatabaseConnection, game: &Game, at: Timestamp) -> Result<()> {
    let subject = &game.setup.subject.fingerprint.0;
    for test in &game.tests {
        let fingerprint = &test.code.fingerprint.0;
        // The shared SQL has no upsert. Games finish one at a time, so this cannot race.
        diesel::delete(tests::table.find((subject, fingerprint))).execute(db).await?;
        let row = (
            tests::subject.eq(subject),
            tests::fingerprint.eq(fingerprint),
            tests::added_at.eq(at.0),
            tests::code.eq(serde_json::to_string(&test.code)?),
        );
        diesel::insert_into(tests::table).values(row).execute(db).await?;
    }
    Ok(())
}
