//! What games leave for later ones: their tests, and the grounds of their mutants' labels.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};

use super::connection::Connection;
use super::schema::{evidence, tests};
use super::{Result, Store, parse_all, word};
use crate::referee;
use crate::rules::{Fingerprint, Game, GameId, Grounds, Label, MutantId, TestCode, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub fingerprint: Fingerprint,
    /// Where it was found.
    pub game: GameId,
    pub mutant: MutantId,
    pub grounds: Grounds,
    pub versions: Versions,
}

/// What did the finding.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Versions {
    pub rustc: String,
    pub referee: String,
}

impl Versions {
    /// Whether this is a proof by another version of the referee, which may have had a fault. It
    /// counts for nothing until it has been settled again. A test needs no such care.
    pub fn is_outdated_proof(&self, label: Label) -> bool {
        label == Label::Equivalent && self.referee != referee::VERSION
    }
}

impl Evidence {
    pub fn is_outdated_proof(&self) -> bool {
        self.versions.is_outdated_proof(self.grounds.label())
    }
}

impl Store {
    /// All evidence about one mutant, from every game, but for outdated proofs.
    pub async fn evidence(&self, mutant: &Fingerprint) -> Result<Vec<Evidence>> {
        let query = evidence::table
            .filter(evidence::mutant.eq(&mutant.0))
            .order((evidence::game, evidence::number))
            .select(evidence::body);
        let mut all: Vec<Evidence> = parse_all(&query.load(&mut self.readers.get().await?).await?)?;
        all.retain(|found| !found.is_outdated_proof());
        Ok(all)
    }

    /// The mutants that have both a proof of equivalence and a killing test.
    pub async fn contradicted_proofs(&self) -> Result<Vec<Fingerprint>> {
        let kills = diesel::alias!(evidence as kills);
        let killed = kills
            .filter(kills.field(evidence::label).eq(word(Label::Killable)))
            .select(kills.field(evidence::mutant));
        let mutants: Vec<String> = evidence::table
            .filter(evidence::label.eq(word(Label::Equivalent)))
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
        limit: i64,
    ) -> Result<Vec<TestCode>> {
        let query = tests::table
            .filter(tests::subject.eq(&subject.0))
            .order((tests::added_at.desc(), tests::fingerprint))
            .limit(limit)
            .select(tests::code);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }
}

pub(super) async fn add(connection: &mut Connection, found: &Evidence) -> Result<()> {
    let earlier = evidence::table.filter(evidence::game.eq(&found.game.0));
    let last: Option<i64> =
        earlier.select(diesel::dsl::max(evidence::number)).first(connection).await?;
    let number = last.map_or(0, |last| last + 1);
    diesel::insert_into(evidence::table)
        .values((
            evidence::game.eq(&found.game.0),
            evidence::number.eq(number),
            evidence::mutant.eq(&found.fingerprint.0),
            evidence::label.eq(word(found.grounds.label())),
            evidence::body.eq(serde_json::to_string(found)?),
        ))
        .execute(connection)
        .await?;
    Ok(())
}

pub(super) async fn publish_tests(
    connection: &mut Connection,
    game: &Game,
    at: Timestamp,
) -> Result<()> {
    let subject = &game.setup.subject.fingerprint.0;
    for test in &game.tests {
        let fingerprint = &test.code.fingerprint.0;
        // The shared SQL has no upsert. Games finish one at a time, so this cannot race.
        diesel::delete(tests::table.find((subject, fingerprint))).execute(connection).await?;
        diesel::insert_into(tests::table)
            .values((
                tests::subject.eq(subject),
                tests::fingerprint.eq(fingerprint),
                tests::added_at.eq(at.0),
                tests::code.eq(serde_json::to_string(&test.code)?),
            ))
            .execute(connection)
            .await?;
    }
    Ok(())
}
