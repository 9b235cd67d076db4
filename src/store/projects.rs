//! Imported projects, and the queue in which their analyses wait.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::projects;
use super::{Result, Store};

/// An imported project's row.
#[derive(HasQuery, Insertable, serde::Deserialize)]
#[diesel(table_name = projects, treat_none_as_default_value = false)]
pub struct StoredProject {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub queued_at: Option<i64>,
    pub unseen: bool,
    /// JSON. Its type belongs to `projects`.
    pub body: String,
}

impl Store {
    pub async fn add_project(&self, project: &StoredProject) -> Result<()> {
        self.execute(diesel::insert_into(projects::table).values(project)).await
    }

    pub async fn update_project(&self, project: &StoredProject) -> Result<()> {
        let columns = (
            projects::queued_at.eq(project.queued_at),
            projects::unseen.eq(project.unseen),
            projects::body.eq(&project.body),
        );
        self.execute(diesel::update(projects::table.find(&project.id)).set(columns)).await
    }

    pub async fn remove_project(&self, id: &str) -> Result<()> {
        self.execute(diesel::delete(projects::table.find(id))).await?;
        self.scrub_deleted().await;
        Ok(())
    }

    pub async fn project(&self, id: &str) -> Result<Option<StoredProject>> {
        let query = StoredProject::query().find(id);
        Ok(query.first(&mut self.readers.get().await?).await.optional()?)
    }

    pub async fn all_projects(&self) -> Result<Vec<StoredProject>> {
        Ok(StoredProject::query().load(&mut self.readers.get().await?).await?)
    }

    /// The newest first.
    pub async fn projects_of(&self, owner: &str) -> Result<Vec<StoredProject>> {
        let query = StoredProject::query()
            .filter(projects::owner.eq(owner))
            .order(projects::created_at.desc());
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// The ids of those whose analysis runs or waits, in their turn.
    pub async fn queued_projects(&self) -> Result<Vec<String>> {
        let query = projects::table
            .filter(projects::queued_at.is_not_null())
            .order((projects::queued_at, projects::id))
            .select(projects::id);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }
}
