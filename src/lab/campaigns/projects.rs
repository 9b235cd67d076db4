//! A campaign over a project holds a copy of its code, so it is deleted with the project.

use super::Campaigns;
use super::plan::Plan;
use crate::play::Error;
use crate::store::{Account, Store};

impl Campaigns {
    /// The campaigns go first, so that a deletion which was cut off can be asked for again.
    pub async fn delete_project(&self, project: &str, asker: &Account) -> Result<(), Error> {
        self.projects.require_manager(project, asker).await?;
        self.remove_all_over(project).await?;
        self.projects.delete(project, asker).await?;
        // One may have been made in the meantime.
        self.remove_all_over(project).await
    }

    async fn remove_all_over(&self, project: &str) -> Result<(), Error> {
        for id in campaigns_over(&self.store, project).await? {
            match self.hold(&id).await {
                // Its owner has just deleted it.
                Err(Error::Denied(_)) => {}
                campaign => self.remove(campaign?).await?,
            }
        }
        Ok(())
    }
}

/// The ids of the campaigns whose source is this project, whoever owns them.
pub(in crate::lab) async fn campaigns_over(store: &Store, id: &str) -> Result<Vec<String>, Error> {
    let mut ids = Vec::new();
    for stored in store.campaigns_mentioning(id).await? {
        let plan: Plan = serde_json::from_str(&stored.plan)?;
        if plan.project() == Some(id) {
            ids.push(stored.id);
        }
    }
    Ok(ids)
}
