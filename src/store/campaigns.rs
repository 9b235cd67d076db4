//! Labelling campaigns and their logs. The types of the JSON in them belong to `campaigns`.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::connection::DatabaseConnection;
use super::json_records::without_nul;
use super::schema::{campaign_events, campaign_members, campaigns};
use super::{PooledEvidence, Result, Store, pooled_evidence};
use crate::rules::Fingerprint;

/// A campaign's row, without its material.
#[derive(HasQuery, Insertable)]
#[diesel(table_name = campaigns, treat_none_as_default_value = false)]
pub struct StoredCampaign {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub plan: String,
}

/// What one request adds to a campaign. All of it is stored, or none.
pub struct CampaignWrite<'a> {
    pub campaign: &'a str,
    /// The number of the first of `events`.
    pub seq: usize,
    pub events: &'a [String],
    /// The account that has joined.
    pub member: Option<&'a str>,
    pub evidence: Option<(&'a Fingerprint, &'a PooledEvidence)>,
}

impl Store {
    pub async fn add_campaign(&self, campaign: &StoredCampaign) -> Result<()> {
        self.execute(diesel::insert_into(campaigns::table).values(campaign)).await
    }

    pub async fn update_campaign_plan(&self, id: &str, plan: &str) -> Result<()> {
        self.execute(diesel::update(campaigns::table.find(id)).set(campaigns::plan.eq(plan))).await
    }

    /// Ends the preparation, or replaces its results. Only the proofs in `found` remain.
    pub async fn save_campaign_material(
        &self,
        id: &str,
        (plan, material): (&str, &str),
        found: &[(&Fingerprint, &PooledEvidence)],
    ) -> Result<()> {
        let mut db = self.writers.get().await?;
        let written = db.transaction(async |db| {
            let columns = (campaigns::plan.eq(plan), campaigns::material.eq(material));
            diesel::update(campaigns::table.find(id)).set(columns).execute(db).await?;
            pooled_evidence::remove_proofs(db, id).await?;
            for &found in found {
                pooled_evidence::add(db, id, found).await?;
            }
            Ok(())
        });
        written.await
    }

    pub async fn commit_to_campaign(&self, commit: &CampaignWrite<'_>) -> Result<()> {
        let mut db = self.writers.get().await?;
        db.transaction(async |db| write(db, commit).await).await
    }

    pub async fn remove_campaign(&self, id: &str) -> Result<()> {
        self.execute(diesel::delete(campaigns::table.find(id))).await?;
        self.scrub_deleted().await;
        Ok(())
    }

    pub async fn campaign(&self, id: &str) -> Result<Option<StoredCampaign>> {
        let query = StoredCampaign::query().find(without_nul(id));
        Ok(query.first(&mut self.readers.get().await?).await.optional()?)
    }

    pub async fn campaign_material(&self, id: &str) -> Result<Option<String>> {
        let query = campaigns::table.find(id).select(campaigns::material);
        let row = query.first::<Option<String>>(&mut self.readers.get().await?).await;
        Ok(row.optional()?.flatten())
    }

    pub async fn campaign_events(&self, id: &str) -> Result<Vec<String>> {
        let query = campaign_events::table
            .filter(campaign_events::campaign.eq(id))
            .order(campaign_events::seq)
            .select(campaign_events::body);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Those that the account owns or has joined, the newest first.
    pub async fn campaigns_of(&self, account: &str) -> Result<Vec<StoredCampaign>> {
        let joined = campaign_members::table
            .filter(campaign_members::account.eq(account))
            .select(campaign_members::campaign);
        let query = StoredCampaign::query()
            .filter(campaigns::owner.eq(account).or(campaigns::id.eq_any(joined)))
            .order((campaigns::created_at.desc(), campaigns::id));
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Those whose plan may hold this word. The caller must read each plan to be sure.
    pub async fn campaigns_mentioning(&self, word: &str) -> Result<Vec<StoredCampaign>> {
        let query = StoredCampaign::query().filter(campaigns::plan.like(format!("%{word}%")));
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Oldest first.
    pub async fn all_campaigns(&self) -> Result<Vec<String>> {
        let query =
            campaigns::table.order((campaigns::created_at, campaigns::id)).select(campaigns::id);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Those whose preparation has failed or not ended, the oldest first.
    pub async fn unprepared_campaigns(&self) -> Result<Vec<StoredCampaign>> {
        let query = StoredCampaign::query()
            .filter(campaigns::material.is_null())
            .order(campaigns::created_at);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// The ids of the campaigns whose source is this project, whoever owns them.
    pub async fn campaigns_over(&self, project: &str) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for stored in self.campaigns_mentioning(project).await? {
            let plan: serde_json::Value = serde_json::from_str(&stored.plan)?;
            ids.extend((plan["source"]["project"] == project).then_some(stored.id));
        }
        Ok(ids)
    }
}

async fn write(db: &mut DatabaseConnection, commit: &CampaignWrite<'_>) -> Result<()> {
    use campaign_events::{body, campaign, seq};
    let id = commit.campaign;
    for (number, event) in (commit.seq as i64..).zip(commit.events) {
        let row = (campaign.eq(id), seq.eq(number), body.eq(event));
        diesel::insert_into(campaign_events::table).values(row).execute(db).await?;
    }
    if let Some(account) = commit.member {
        let row = (campaign_members::campaign.eq(id), campaign_members::account.eq(account));
        diesel::insert_into(campaign_members::table).values(row).execute(db).await?;
    }
    if let Some(found) = commit.evidence {
        pooled_evidence::add(db, id, found).await?;
    }
    Ok(())
}
