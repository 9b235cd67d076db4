//! Imported projects, and the line in which their analyses wait.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::projects;
use super::{Result, Store};

#[derive(Queryable, Selectable, Insertable, serde::Deserialize)]
#[diesel(table_name = projects, treat_none_as_default_value = false)]
pub struct StoredProject {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub queued_at: Option<i64>,
    pub unseen: bool,
    /// JSON. Its type belongs to `lab`.
    pub body: String,
}

impl Store {
    pub async fn add_project(&self, project: &StoredProject) -> Result<()> {
        let insert = diesel::insert_into(projects::table).values(project);
        insert.execute(&mut self.writers.get().await?).await?;
        Ok(())
    }

    pub async fn update_project(&self, project: &StoredProject) -> Result<()> {
        let update = diesel::update(projects::table.find(&project.id)).set((
            projects::queued_at.eq(project.queued_at),
            projects::unseen.eq(project.unseen),
            projects::body.eq(&project.body),
        ));
        update.execute(&mut self.writers.get().await?).await?;
        Ok(())
    }

    pub async fn remove_project(&self, id: &str) -> Result<()> {
        diesel::delete(projects::table.find(id)).execute(&mut self.writers.get().await?).await?;
        self.scrub_deleted().await;
        Ok(())
    }

    pub async fn project(&self, id: &str) -> Result<Option<StoredProject>> {
        let query = projects::table.find(id).select(StoredProject::as_select());
        Ok(query.first(&mut self.readers.get().await?).await.optional()?)
    }

    pub async fn all_projects(&self) -> Result<Vec<StoredProject>> {
        let query = projects::table.select(StoredProject::as_select());
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// The newest first.
    pub async fn projects_of(&self, owner: &str) -> Result<Vec<StoredProject>> {
        let query = projects::table
            .filter(projects::owner.eq(owner))
            .order(projects::created_at.desc())
            .select(StoredProject::as_select());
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
