//! The tests and proofs that campaigns find, pooled with those of games by fingerprint.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};

use super::connection::DatabaseConnection;
use super::schema::{campaign_grounds, evidence};
use super::{GameEvidence, IDS_PER_QUERY, Result, Store, ToolVersions, parse_all, variant_name};
use crate::rules::{
    FailureCause, Fingerprint, LabelSource, MutantEvidence, MutantLabel, RefereeMethod,
};

/// A test or a proof about one mutant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PooledEvidence {
    pub label: MutantLabel,
    pub grounds: LabelSource,
    pub method: Option<RefereeMethod>,
    pub cause: Option<FailureCause>,
    /// Its source, or the name of a project's own test.
    pub test: Option<String>,
    /// The account of the participant who wrote the test.
    pub author: Option<String>,
    pub versions: ToolVersions,
}

impl PooledEvidence {
    pub fn from_game_evidence(found: &MutantEvidence, versions: &ToolVersions) -> Self {
        use MutantEvidence::{PlayerTest, Proof, RefereeTest};
        let (grounds, method, cause) = match *found {
            PlayerTest { cause, .. } => (LabelSource::PlayerTest, None, Some(cause)),
            RefereeTest { method, cause, .. } => {
                (LabelSource::RefereeTest, Some(method), Some(cause))
            }
            Proof { method } => (LabelSource::Proof, Some(method), None),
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
    pub async fn pooled_evidence(
        &self,
        mutants: &[&Fingerprint],
    ) -> Result<Vec<(Fingerprint, PooledEvidence)>> {
        let (mut db, mut pooled) = (self.readers.get().await?, Vec::new());
        for mutants in mutants.chunks(IDS_PER_QUERY) {
            let names = Vec::from_iter(mutants.iter().map(|it| it.0.as_str()));
            let of_games = evidence::table
                .filter(evidence::mutant.eq_any(&names))
                .order((evidence::game, evidence::number))
                .select(evidence::body);
            for found in parse_all::<GameEvidence>(&of_games.load(&mut db).await?)? {
                let evidence = PooledEvidence::from_game_evidence(&found.grounds, &found.versions);
                pooled.push((found.fingerprint, evidence));
            }
            let of_campaigns = campaign_grounds::table
                .filter(campaign_grounds::mutant.eq_any(&names))
                .order(campaign_grounds::campaign)
                .select((campaign_grounds::mutant, campaign_grounds::body));
            for (mutant, body) in of_campaigns.load::<(String, String)>(&mut db).await? {
                pooled.push((Fingerprint(mutant), serde_json::from_str(&body)?));
            }
        }
        pooled.retain(|(_, evidence)| !evidence.is_outdated_proof());
        Ok(pooled)
    }

    /// Stores kills that no participant made. It is safe to repeat.
    pub async fn add_campaign_evidence(
        &self,
        campaign: &str,
        found: &[(&Fingerprint, PooledEvidence)],
    ) -> Result<()> {
        for (mutant, evidence) in found {
            add(&mut *self.writers.get().await?, campaign, (mutant, evidence)).await?;
        }
        Ok(())
    }

    /// The campaigns that hold a killing test for a mutant that was proved equivalent anywhere.
    pub async fn contradicting_campaigns(&self) -> Result<Vec<String>> {
        let proofs = diesel::alias!(campaign_grounds as proofs);
        let in_campaigns = proofs
            .filter(proofs.field(campaign_grounds::label).eq(variant_name(MutantLabel::Equivalent)))
            .select(proofs.field(campaign_grounds::mutant));
        let in_games = evidence::table
            .filter(evidence::label.eq(variant_name(MutantLabel::Equivalent)))
            .select(evidence::mutant);
        let mutant = campaign_grounds::mutant;
        let query = campaign_grounds::table
            .filter(campaign_grounds::label.eq(variant_name(MutantLabel::Killable)))
            .filter(mutant.eq_any(in_campaigns).or(mutant.eq_any(in_games)))
            .select(campaign_grounds::campaign)
            .distinct();
        Ok(query.load(&mut self.readers.get().await?).await?)
    }
}

pub(super) async fn remove_proofs(db: &mut DatabaseConnection, campaign: &str) -> Result<()> {
    let proofs = campaign_grounds::table
        .filter(campaign_grounds::campaign.eq(campaign))
        .filter(campaign_grounds::label.eq(variant_name(MutantLabel::Equivalent)));
    diesel::delete(proofs).execute(db).await?;
    Ok(())
}

/// A campaign keeps its first evidence for each label. It has one writer, so this cannot race.
pub(super) async fn add(
    db: &mut DatabaseConnection,
    campaign: &str,
    (mutant, evidence): (&Fingerprint, &PooledEvidence),
) -> Result<()> {
    let label = variant_name(evidence.label);
    let same = campaign_grounds::table.find((campaign, &mutant.0, &label)).count();
    if same.get_result::<i64>(db).await? == 0 {
        let row = (
            campaign_grounds::campaign.eq(campaign),
            campaign_grounds::mutant.eq(&mutant.0),
            campaign_grounds::label.eq(&label),
            campaign_grounds::body.eq(serde_json::to_string(evidence)?),
        );
        diesel::insert_into(campaign_grounds::table).values(row).execute(db).await?;
    }
    Ok(())
}
