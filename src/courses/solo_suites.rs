//! A student's solo suite. Each test is checked as a move in a game is, and meets no mutant yet.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::ClassRequestContext;
use super::assignments::{AssignmentTask, find_assignment};
use super::class::ClassRole;
use super::error::CourseError;
use crate::jobs::JobPriority;
use crate::judge::JudgedTest;
use crate::mutation::PublicApi;
use crate::rules::{DEFAULT_MAX_CALLS, Fingerprint, RuleError, Subject, TestId};
use crate::site::{CommonError, JobClient, Result, check_key, digest, now};
use crate::store::impl_record;
use crate::subjects::SubjectClient;

/// A suite remembers this many of the tests that were taken out of it, the latest ones.
const REMOVED_TESTS_KEPT: usize = 200;

/// The tests that one student has handed in for one assignment.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct StoredSoloSuite {
    assignment: String,
    pub account: String,
    pub tests: Vec<SuiteTest>,
    /// These count again if the due date moves to before their removal.
    #[serde(default)]
    removed: Vec<RemovedSoloTest>,
    /// The key of the request that last changed it, if that had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_key: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct RemovedSoloTest {
    test: SuiteTest,
    removed_at: i64,
}

/// A test in a solo suite.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct SuiteTest {
    pub fingerprint: Fingerprint,
    pub name: String,
    pub source: String,
    /// The subject's lines that it covers.
    pub lines: Vec<u32>,
    /// When it was handed in. A test that was stored without this time counts for any due date.
    pub added_at: Option<i64>,
}

/// A request to add a test to a solo suite.
#[derive(Deserialize, TS, ToSchema)]
pub struct NewSuiteTest {
    pub source: String,
    /// Chosen by the client. The key of the test just added again gives the suite as it is.
    #[ts(optional)]
    pub key: Option<String>,
}

/// A solo suite with its assignment, as its author sees it.
#[derive(Serialize, TS, ToSchema)]
pub struct SoloSuiteView {
    pub name: String,
    pub due_at: i64,
    pub is_due: bool,
    pub subject: Subject,
    pub api: PublicApi,
    pub max_tests: u32,
    pub max_calls: u32,
    pub tests: Vec<SuiteTest>,
}

impl_record!(StoredSoloSuite, "suite", |record| (&record.assignment, &record.account));

impl StoredSoloSuite {
    /// This suite as another account's, after the tests of that account's `own`. None is dropped
    /// for the assignment's limit.
    pub fn moved_to(self, account: &str, own: Option<Self>) -> Self {
        let mut own = own.unwrap_or_default();
        self.tests.into_iter().for_each(|test| add_once(&mut own.tests, test));
        own.removed.extend(self.removed);
        Self { assignment: self.assignment, account: account.to_owned(), last_key: None, ..own }
    }

    /// The suite as it stood at a due date. This is for reading: what is stored keeps the rest.
    pub fn rewound_to(mut self, due_at: i64) -> Self {
        for removed in self.removed.drain(..).filter(|removed| removed.removed_at > due_at) {
            add_once(&mut self.tests, removed.test);
        }
        self.tests.retain(|test| test.added_at <= Some(due_at));
        self
    }

    fn remove(&mut self, fingerprint: &Fingerprint, removed_at: i64) {
        let gone = self.tests.extract_if(.., |test| test.fingerprint == *fingerprint);
        self.removed.extend(gone.map(|test| RemovedSoloTest { test, removed_at }));
        self.removed.drain(..self.removed.len().saturating_sub(REMOVED_TESTS_KEPT));
    }

    /// Changes with its tests.
    pub fn version(&self) -> String {
        digest(&String::from_iter(self.tests.iter().map(|it| it.fingerprint.0.as_str())))
    }
}

/// A test that is there already keeps the earlier of the two times.
fn add_once(tests: &mut Vec<SuiteTest>, test: SuiteTest) {
    match tests.iter_mut().find(|known| known.fingerprint == test.fingerprint) {
        Some(known) => known.added_at = known.added_at.min(test.added_at),
        None => tests.push(test),
    }
}

/// Staff can try an assignment too, and are not graded.
pub async fn view_suite(context: &ClassRequestContext, id: &str) -> Result<SoloSuiteView> {
    let ClassRequestContext { courses, asker, .. } = context;
    context.require_role(ClassRole::Student).await?;
    let assignment = find_assignment(context, id).await?;
    let is_due = assignment.is_due();
    let AssignmentTask::Suite { subject, max_tests } = assignment.task else {
        Err(CommonError::NotFound)?
    };
    let suite = own_suite(context, id).await?;
    Ok(SoloSuiteView {
        name: assignment.name,
        due_at: assignment.due_at,
        is_due,
        api: courses.subjects.subject_facts(&subject, &asker.id).await?.api.clone(),
        subject,
        max_tests,
        max_calls: DEFAULT_MAX_CALLS,
        tests: suite.rewound_to(assignment.due_at).tests,
    })
}

/// It counts from when it arrives, however long the judge takes.
pub async fn add_to_suite(
    context: &ClassRequestContext,
    id: &str,
    new: NewSuiteTest,
) -> Result<SoloSuiteView> {
    let ClassRequestContext { courses, asker, .. } = context;
    let added_at = Some(now().0);
    new.key.as_deref().map(check_key).transpose()?;
    change_suite(context, id, new.key, async |view| {
        if view.tests.len() >= view.max_tests as usize {
            Err(CourseError::SuiteFull { limit: view.max_tests })?;
        }
        let jobs = JobClient::new(&courses.site.jobs, &asker.id, &asker.id, JobPriority::Move);
        let client = SubjectClient::new(&jobs, &view.subject);
        let judged = client.run_test(new.source, Vec::new()).await?;
        if let Some(twin) = view.tests.iter().position(|it| it.fingerprint == judged.fingerprint) {
            let name = view.tests[twin].name.clone();
            Err(RuleError::RepeatedTest { test: TestId(twin + 1), name })?;
        }
        let JudgedTest { fingerprint, name, source, lines, .. } = judged;
        view.tests.push(SuiteTest { fingerprint, name, source, lines, added_at });
        Ok(())
    })
    .await
}

pub async fn remove_from_suite(
    context: &ClassRequestContext,
    id: &str,
    test: &str,
) -> Result<SoloSuiteView> {
    let remove = async |view: &mut SoloSuiteView| {
        view.tests.retain(|it| it.fingerprint.0 != test);
        Ok(())
    };
    change_suite(context, id, None, remove).await
}

async fn change_suite(
    context: &ClassRequestContext,
    id: &str,
    key: Option<String>,
    change: impl AsyncFnOnce(&mut SoloSuiteView) -> Result<()>,
) -> Result<SoloSuiteView> {
    // One change at a time also means that no two of them write the same suite.
    let _permit = context.courses.limits.admit(&context.asker.player_id())?;
    let arrived_at = now().0;
    let mut view = view_suite(context, id).await?;
    if key.is_some() && own_suite(context, id).await?.last_key == key {
        return Ok(view);
    }
    if view.is_due {
        Err(CourseError::PastDue)?;
    }
    let fingerprints =
        |tests: &[SuiteTest]| Vec::from_iter(tests.iter().map(|test| test.fingerprint.clone()));
    let before = fingerprints(&view.tests);
    change(&mut view).await?;

    // While the judge worked, a merge may have moved this suite away, or added to it.
    let _lock = context.lock().await;
    context.require_role(ClassRole::Student).await?;
    let mut suite = own_suite(context, id).await?;
    suite.assignment = id.to_owned();
    suite.account = context.asker.id.clone();
    suite.last_key = key;
    let after = fingerprints(&view.tests);
    for gone in before.iter().filter(|fingerprint| !after.contains(fingerprint)) {
        suite.remove(gone, arrived_at);
    }
    for added in view.tests.into_iter().filter(|test| !before.contains(&test.fingerprint)) {
        add_once(&mut suite.tests, added);
    }
    context.store().put(&suite).await?;
    view.tests = suite.tests;
    Ok(view)
}

/// It is empty if the asker has handed nothing in.
async fn own_suite(context: &ClassRequestContext, assignment: &str) -> Result<StoredSoloSuite> {
    Ok(context.store().record(assignment, &context.asker.id).await?.unwrap_or_default())
}
