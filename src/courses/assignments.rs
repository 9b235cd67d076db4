//! What a class is asked to do, and by when.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::ClassRequestContext;
use super::class::ClassRole;
use super::error::CourseError;
use super::grades::{GradingMutants, SuiteKills};
use super::solo_suites::StoredSoloSuite;
use crate::rules::Subject;
use crate::site::{
    CommonError, FieldErrorKind, Result, TranslatedText, now, random_id, require_below,
    require_in_range, required_line,
};
use crate::store::{Store, WriteBatch, impl_record};
use crate::subjects::{SubjectSeeds, find_subject, library_seeds};

const ASSIGNMENTS_PER_CLASS: usize = 100;

/// Work that a class must do by a due date.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct Assignment {
    pub class: String,
    pub id: String,
    pub name: String,
    pub created_at: i64,
    pub due_at: i64,
    pub task: AssignmentTask,
}

/// What an assignment asks for.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AssignmentTask {
    Puzzles { puzzles: Vec<AssignedPuzzle> },
    Games { count: u32 },
    Labelling { campaign: String, quota: u32 },
    Suite { subject: Subject, max_tests: u32 },
}

/// One of an assignment's puzzles.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct AssignedPuzzle {
    pub id: String,
    pub title: TranslatedText,
}

/// A request to add an assignment.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAssignment {
    pub name: String,
    pub due_at: i64,
    pub task: NewAssignmentTask,
}

/// A chapter or a subject is a shipped one, or from the caller's library.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum NewAssignmentTask {
    Puzzles { chapters: Vec<String> },
    Games { count: u32 },
    Labelling { campaign: String, quota: u32 },
    Suite { subject: String, max_tests: u32 },
}

/// A request to rename an assignment, or to move its due date.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct AssignmentChange {
    pub name: Option<String>,
    pub due_at: Option<i64>,
}

/// The instructor's own tests and mutants, which students must not get with the assignment.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct AssignmentSeeds {
    assignment: String,
    pub seeds: SubjectSeeds,
}

impl_record!(AssignmentSeeds, "assignment_seeds", |record| (&record.assignment, ""));

impl_record!(Assignment, "assignment", |record| (&record.class, &record.id));

impl Assignment {
    pub(super) fn is_due(&self) -> bool {
        now().0 > self.due_at
    }

    pub(super) fn remove_with_work(&self, batch: &mut WriteBatch) {
        batch.remove_all::<StoredSoloSuite>(&self.id);
        batch.remove_all::<SuiteKills>(&self.id);
        batch.remove_all::<GradingMutants>(&self.id);
        batch.remove_all::<AssignmentSeeds>(&self.id);
        batch.remove(self);
    }
}

/// The soonest due first.
pub async fn list_assignments(context: &ClassRequestContext) -> Result<Vec<Assignment>> {
    context.require_role(ClassRole::Student).await?;
    load_assignments(context.store(), &context.id).await
}

pub async fn add_assignment(
    context: &ClassRequestContext,
    new: NewAssignment,
) -> Result<Assignment> {
    context.require_role(ClassRole::Owner).await?;
    let existing = load_assignments(context.store(), &context.id).await?;
    require_below(existing.len(), ASSIGNMENTS_PER_CLASS)?;
    let seeds = match &new.task {
        NewAssignmentTask::Suite { subject, .. } => {
            library_seeds(&context.courses.site, &context.asker, subject).await?
        }
        _ => SubjectSeeds::default(),
    };
    let assignment = Assignment {
        class: context.id.clone(),
        id: random_id(),
        name: required_line("name", &new.name)?,
        created_at: now().0,
        due_at: checked_due_date(new.due_at)?,
        task: resolve_task(context, new.task).await?,
    };
    if assignment.is_due() {
        Err(CourseError::PastDue)?;
    }
    let mut batch = WriteBatch::default();
    batch.put(&assignment)?;
    if !seeds.mutants.is_empty() {
        batch.put(&AssignmentSeeds { assignment: assignment.id.clone(), seeds })?;
    }
    context.store().write(batch).await?;
    context.courses.grader.start_grading(&context.id);
    Ok(assignment)
}

/// With no change, deletes it with the work on it.
pub async fn change_assignment(
    context: &ClassRequestContext,
    id: &str,
    change: Option<AssignmentChange>,
) -> Result<()> {
    let _lock = context.lock().await;
    context.require_role(ClassRole::Owner).await?;
    let mut assignment = find_assignment(context, id).await?;
    let mut batch = WriteBatch::default();
    match change {
        Some(AssignmentChange { name, due_at }) => {
            assignment.name = name.map_or(Ok(assignment.name), |it| required_line("name", &it))?;
            assignment.due_at = checked_due_date(due_at.unwrap_or(assignment.due_at))?;
            batch.put(&assignment)?;
        }
        None => assignment.remove_with_work(&mut batch),
    }
    Ok(context.store().write(batch).await?)
}

pub(super) async fn find_assignment(context: &ClassRequestContext, id: &str) -> Result<Assignment> {
    Ok(context.store().record(&context.id, id).await?.ok_or(CommonError::NotFound)?)
}

pub(super) async fn load_assignments(store: &Store, class: &str) -> Result<Vec<Assignment>> {
    let mut all = store.records_in::<Assignment>(class).await?;
    all.sort_by_key(|it| it.due_at);
    Ok(all)
}

async fn resolve_task(
    context: &ClassRequestContext,
    request: NewAssignmentTask,
) -> Result<AssignmentTask> {
    let ClassRequestContext { courses, asker, .. } = context;
    Ok(match request {
        NewAssignmentTask::Puzzles { chapters } => {
            require_in_range("chapters", chapters.len() as u32, 1..=100)?;
            let mut found = Vec::new();
            for id in &chapters {
                found.extend(courses.library.chapters_for(asker, id).await?);
            }
            let puzzles = found.into_iter().flat_map(|it| it.puzzles).unique_by(|it| it.id.clone());
            let puzzles = puzzles.map(|it| AssignedPuzzle { id: it.id, title: it.title });
            AssignmentTask::Puzzles { puzzles: puzzles.collect() }
        }
        NewAssignmentTask::Games { count } => {
            AssignmentTask::Games { count: require_in_range("count", count, 1..=100)? }
        }
        NewAssignmentTask::Labelling { campaign, quota } => {
            drop(courses.campaigns.lock_to_manage(&campaign, asker).await?);
            require_in_range("quota", quota, 1..=10_000)?;
            AssignmentTask::Labelling { campaign, quota }
        }
        NewAssignmentTask::Suite { subject, max_tests } => AssignmentTask::Suite {
            max_tests: require_in_range("max_tests", max_tests, 1..=100)?,
            subject: find_subject(&courses.subjects, asker, &subject).await?,
        },
    })
}

fn checked_due_date(milliseconds: i64) -> Result<i64, CommonError> {
    let date = jiff::Timestamp::from_millisecond(milliseconds);
    date.and(Ok(milliseconds)).or(Err(CommonError::bad_field("due_at", FieldErrorKind::NotADate)))
}
