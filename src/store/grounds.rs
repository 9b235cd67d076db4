//! The tests and proofs that campaigns find, pooled with those of games by fingerprint.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};

use super::connection::Connection;
use super::schema::{campaign_grounds, evidence};
use super::{ASKED_TOGETHER, Evidence, Result, Store, Versions, parse_all, word};
use crate::rules::{Cause, Fingerprint, Grounds, Label, LabelGrounds, Method};

/// A test or a proof about one mutant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub label: Label,
    pub grounds: LabelGrounds,
    pub method: Option<Method>,
    pub cause: Option<Cause>,
    /// Its source, or the name of a project's own test.
    pub test: Option<String>,
    /// The account of the participant who wrote the test.
    pub author: Option<String>,
    pub versions: Versions,
}

impl Ground {
    pub fn of(found: &Grounds, versions: &Versions) -> Self {
        let (grounds, method, cause) = match *found {
            Grounds::PlayerTest { cause, .. } => (LabelGrounds::PlayerTest, None, Some(cause)),
            Grounds::RefereeTest { method, cause, .. } => {
                (LabelGrounds::RefereeTest, Some(method), Some(cause))
            }
            Grounds::Proof { method } => (LabelGrounds::Proof, Some(method), None),
        };
        let (test, versions) = (found.test().map(String::from), versions.clone());
        Self { label: found.label(), grounds, method, cause, test, author: None, versions }
    }

    pub fn is_outdated_proof(&self) -> bool {
        self.versions.is_outdated_proof(self.label)
    }
}

impl Store {
    /// What any game or campaign has found about these mutants, but for outdated proofs.
    pub async fn pooled_grounds(
        &self,
        mutants: &[&Fingerprint],
    ) -> Result<Vec<(Fingerprint, Ground)>> {
        let (mut connection, mut pooled) = (self.readers.get().await?, Vec::new());
        for mutants in mutants.chunks(ASKED_TOGETHER) {
            let names = Vec::from_iter(mutants.iter().map(|it| it.0.as_str()));
            let of_games = evidence::table
                .filter(evidence::mutant.eq_any(&names))
                .order((evidence::game, evidence::number))
                .select(evidence::body);
            for found in parse_all::<Evidence>(&of_games.load(&mut connection).await?)? {
                pooled.push((found.fingerprint, Ground::of(&found.grounds, &found.versions)));
            }
            let of_campaigns = campaign_grounds::table
                .filter(campaign_grounds::mutant.eq_any(&names))
                .order(campaign_grounds::campaign)
                .select((campaign_grounds::mutant, campaign_grounds::body));
            for (mutant, body) in of_campaigns.load::<(String, String)>(&mut connection).await? {
                pooled.push((Fingerprint(mutant), serde_json::from_str(&body)?));
            }
        }
        pooled.retain(|(_, ground)| !ground.is_outdated_proof());
        Ok(pooled)
    }

    /// Stores kills that no participant made. It is safe to repeat.
    pub async fn add_campaign_grounds(
        &self,
        campaign: &str,
        found: &[(&Fingerprint, Ground)],
    ) -> Result<()> {
        for (mutant, ground) in found {
            let mut connection = self.writers.get().await?;
            add(&mut connection, campaign, (mutant, ground)).await?;
        }
        Ok(())
    }

    /// The campaigns that hold a killing test for a mutant that was proved equivalent anywhere.
    pub async fn contradicting_campaigns(&self) -> Result<Vec<String>> {
        let proofs = diesel::alias!(campaign_grounds as proofs);
        let in_campaigns = proofs
            .filter(proofs.field(campaign_grounds::label).eq(word(Label::Equivalent)))
            .select(proofs.field(campaign_grounds::mutant));
        let in_games = evidence::table
            .filter(evidence::label.eq(word(Label::Equivalent)))
            .select(evidence::mutant);
        let mutant = campaign_grounds::mutant;
        let query = campaign_grounds::table
            .filter(campaign_grounds::label.eq(word(Label::Killable)))
            .filter(mutant.eq_any(in_campaigns).or(mutant.eq_any(in_games)))
            .select(campaign_grounds::campaign)
            .distinct();
        Ok(query.load(&mut self.readers.get().await?).await?)
    }
}

pub(super) async fn remove_proofs(connection: &mut Connection, campaign: &str) -> Result<()> {
    let proofs = campaign_grounds::table
        .filter(campaign_grounds::campaign.eq(campaign))
        .filter(campaign_grounds::label.eq(word(Label::Equivalent)));
    diesel::delete(proofs).execute(connection).await?;
    Ok(())
}

/// A campaign keeps its first ground for each label. It has one writer, so this cannot race.
pub(super) async fn add(
    connection: &mut Connection,
    campaign: &str,
    (mutant, ground): (&Fingerprint, &Ground),
) -> Result<()> {
    let label = word(ground.label);
    let same = campaign_grounds::table.find((campaign, &mutant.0, &label)).count();
    if same.get_result::<i64>(connection).await? == 0 {
        diesel::insert_into(campaign_grounds::table)
            .values((
                campaign_grounds::campaign.eq(campaign),
                campaign_grounds::mutant.eq(&mutant.0),
                campaign_grounds::label.eq(&label),
                campaign_grounds::body.eq(serde_json::to_string(ground)?),
            ))
            .execute(connection)
            .await?;
    }
    Ok(())
}
