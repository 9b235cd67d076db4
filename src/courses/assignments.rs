//! What a class is asked to do, and by when.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::class::ClassRole;
use super::grades::{Marks, Pool};
use super::suites::Suite;
use super::{Courses, below, title};
use crate::accounts::{now, random_id};
use crate::play::{Denial, Error, Translated};
use crate::rules::{Subject, within};
use crate::store::{Account, Batch, Record};

const ASSIGNMENTS_PER_CLASS: usize = 100;

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct Assignment {
    pub class: String,
    pub id: String,
    pub name: String,
    pub created_at: i64,
    pub due_at: i64,
    pub task: AssignedTask,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AssignedTask {
    Puzzles { puzzles: Vec<AssignedPuzzle> },
    Games { count: u32 },
    Labelling { campaign: String, quota: u32 },
    Suite { subject: Subject, max_tests: u32 },
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct AssignedPuzzle {
    pub id: String,
    pub title: Translated,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAssignment {
    pub name: String,
    pub due_at: i64,
    pub task: TaskRequest,
}

/// A chapter or a subject is a shipped one, or from the caller's library.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum TaskRequest {
    Puzzles { chapters: Vec<String> },
    Games { count: u32 },
    Labelling { campaign: String, quota: u32 },
    Suite { subject: String, max_tests: u32 },
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct AssignmentChange {
    pub name: Option<String>,
    pub due_at: Option<i64>,
}

impl Record for Assignment {
    const KIND: &str = "assignment";

    fn key(&self) -> (&str, &str) {
        (&self.class, &self.id)
    }
}

impl Assignment {
    pub(super) fn is_due(&self) -> bool {
        now().0 > self.due_at
    }

    pub(super) fn remove_with_work(&self, batch: &mut Batch) {
        batch.remove_all::<Suite>(&self.id);
        batch.remove_all::<Marks>(&self.id);
        batch.remove_all::<Pool>(&self.id);
        batch.remove(self);
    }
}

impl Courses {
    /// The soonest due first.
    pub async fn assignments(&self, id: &str, asker: &Account) -> Result<Vec<Assignment>, Error> {
        self.class_for(id, asker, ClassRole::Student).await?;
        self.assignments_of(id).await
    }

    pub async fn assign(
        self: &Arc<Self>,
        id: &str,
        asker: &Account,
        new: NewAssignment,
    ) -> Result<Assignment, Error> {
        self.class_for(id, asker, ClassRole::Owner).await?;
        below(self.assignments_of(id).await?.len(), ASSIGNMENTS_PER_CLASS)?;
        let assignment = Assignment {
            class: id.to_owned(),
            id: random_id(),
            name: title("name", &new.name)?,
            created_at: now().0,
            due_at: moment(new.due_at)?,
            task: self.task(asker, new.task).await?,
        };
        if assignment.is_due() {
            Err(Denial::PastDue)?;
        }
        self.site.store.put(&assignment).await?;
        self.start_grading(id);
        Ok(assignment)
    }

    /// With no change, deletes it with the work on it.
    pub async fn change_assignment(
        &self,
        (class, id): (&str, &str),
        asker: &Account,
        change: Option<AssignmentChange>,
    ) -> Result<(), Error> {
        let (_lock, mut batch) = (self.lock(class).await, Batch::default());
        self.class_for(class, asker, ClassRole::Owner).await?;
        let mut assignment: Assignment =
            self.site.store.record(class, id).await?.ok_or(Denial::NotFound)?;
        match change {
            Some(AssignmentChange { name, due_at }) => {
                assignment.name = name.map_or(Ok(assignment.name), |it| title("name", &it))?;
                assignment.due_at = moment(due_at.unwrap_or(assignment.due_at))?;
                batch.put(&assignment)?;
            }
            None => assignment.remove_with_work(&mut batch),
        }
        Ok(self.site.store.write(batch).await?)
    }

    pub(super) async fn assignments_of(&self, class: &str) -> Result<Vec<Assignment>, Error> {
        let mut all = self.site.store.records_in::<Assignment>(class).await?;
        all.sort_by_key(|it| it.due_at);
        Ok(all)
    }

    async fn task(&self, asker: &Account, request: TaskRequest) -> Result<AssignedTask, Error> {
        Ok(match request {
            TaskRequest::Puzzles { chapters } => {
                within("chapters", chapters.len() as u32, 1..=100)?;
                let mut puzzles: Vec<AssignedPuzzle> = Vec::new();
                for id in &chapters {
                    for found in
                        self.chapters_for(asker, id).await?.into_iter().flat_map(|it| it.puzzles)
                    {
                        if puzzles.iter().all(|it| it.id != found.id) {
                            puzzles.push(AssignedPuzzle { id: found.id, title: found.title });
                        }
                    }
                }
                AssignedTask::Puzzles { puzzles }
            }
            TaskRequest::Games { count } => {
                AssignedTask::Games { count: within("count", count, 1..=100)? }
            }
            TaskRequest::Labelling { campaign, quota } => {
                self.site.campaigns.require_manager(&campaign, asker).await?;
                AssignedTask::Labelling { campaign, quota: within("quota", quota, 1..=10_000)? }
            }
            TaskRequest::Suite { subject, max_tests } => AssignedTask::Suite {
                max_tests: within("max_tests", max_tests, 1..=100)?,
                subject: self.subject_for(asker, &subject).await?,
            },
        })
    }
}

fn moment(milliseconds: i64) -> Result<i64, Denial> {
    jiff::Timestamp::from_millisecond(milliseconds)
        .map(|_| milliseconds)
        .or(Err(Denial::bad_field("due_at", crate::play::FieldFault::NotADate)))
}
