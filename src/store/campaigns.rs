//! Labelling campaigns and their logs. The types of the JSON in them belong to `lab`.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::schema::{campaign_events, campaign_members, campaigns};
use super::{Ground, Result, Store, grounds};
use crate::rules::Fingerprint;

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = campaigns)]
pub struct StoredCampaign {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub plan: String,
}

/// What one request adds to a campaign. All of it is stored, or none.
pub struct CampaignCommit<'a> {
    pub campaign: &'a str,
    /// The number of the first of `events`.
    pub seq: usize,
    pub events: &'a [String],
    /// The account that has joined.
    pub member: Option<&'a str>,
    pub ground: Option<(&'a Fingerprint, &'a Ground)>,
}

impl Store {
    pub async fn add_campaign(&self, campaign: &StoredCampaign) -> Result<()> {
        let insert = diesel::insert_into(campaigns::table).values((
            campaigns::id.eq(&campaign.id),
            campaigns::owner.eq(&campaign.owner),
            campaigns::created_at.eq(campaign.created_at),
            campaigns::plan.eq(&campaign.plan),
        ));
        insert.execute(&mut self.writers.get().await?).await?;
        Ok(())
    }

    pub async fn replan_campaign(&self, id: &str, plan: &str) -> Result<()> {
        let update = diesel::update(campaigns::table.find(id)).set(campaigns::plan.eq(plan));
        update.execute(&mut self.writers.get().await?).await?;
        Ok(())
    }

    /// Ends the preparation, or replaces its results. Only the proofs in `found` remain.
    pub async fn stock_campaign(
        &self,
        id: &str,
        (plan, material): (&str, &str),
        found: &[(&Fingerprint, &Ground)],
    ) -> Result<()> {
        let mut connection = self.writers.get().await?;
        connection
            .transaction(async |connection| {
                diesel::update(campaigns::table.find(id))
                    .set((campaigns::plan.eq(plan), campaigns::material.eq(material)))
                    .execute(connection)
                    .await?;
                grounds::remove_proofs(connection, id).await?;
                for &found in found {
                    grounds::add(connection, id, found).await?;
                }
                Ok(())
            })
            .await
    }

    pub async fn commit_to_campaign(&self, commit: &CampaignCommit<'_>) -> Result<()> {
        let (mut connection, id) = (self.writers.get().await?, commit.campaign);
        connection
            .transaction(async |connection| {
                for (seq, body) in (commit.seq as i64..).zip(commit.events) {
                    diesel::insert_into(campaign_events::table)
                        .values((
                            campaign_events::campaign.eq(id),
                            campaign_events::seq.eq(seq),
                            campaign_events::body.eq(body),
                        ))
                        .execute(connection)
                        .await?;
                }
                if let Some(account) = commit.member {
                    let member =
                        (campaign_members::campaign.eq(id), campaign_members::account.eq(account));
                    let insert = diesel::insert_into(campaign_members::table).values(member);
                    insert.execute(connection).await?;
                }
                if let Some(found) = commit.ground {
                    grounds::add(connection, id, found).await?;
                }
                Ok(())
            })
            .await
    }

    pub async fn remove_campaign(&self, id: &str) -> Result<()> {
        diesel::delete(campaigns::table.find(id)).execute(&mut self.writers.get().await?).await?;
        self.scrub_deleted().await;
        Ok(())
    }

    pub async fn campaign(&self, id: &str) -> Result<Option<StoredCampaign>> {
        // PostgreSQL refuses a NUL, even in a question.
        if id.contains('\0') {
            return Ok(None);
        }
        let query = campaigns::table.find(id).select(StoredCampaign::as_select());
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
        let query = campaigns::table
            .filter(campaigns::owner.eq(account).or(campaigns::id.eq_any(joined)))
            .order((campaigns::created_at.desc(), campaigns::id))
            .select(StoredCampaign::as_select());
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Those whose plan may hold this word. The caller must read each plan to be sure.
    pub async fn campaigns_mentioning(&self, word: &str) -> Result<Vec<StoredCampaign>> {
        let query = campaigns::table
            .filter(campaigns::plan.like(format!("%{word}%")))
            .select(StoredCampaign::as_select());
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Oldest first.
    pub async fn all_campaigns(&self) -> Result<Vec<String>> {
        let query =
            campaigns::table.order((campaigns::created_at, campaigns::id)).select(campaigns::id);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Those whose preparation has failed or not ended, the oldest first.
    pub async fn unstocked_campaigns(&self) -> Result<Vec<StoredCampaign>> {
        let query = campaigns::table
            .filter(campaigns::material.is_null())
            .order(campaigns::created_at)
            .select(StoredCampaign::as_select());
        Ok(query.load(&mut self.readers.get().await?).await?)
    }
}
