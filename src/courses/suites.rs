//! A student's solo suite. Each test is checked as a move in a game is, and meets no mutant yet.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::assignments::{AssignedTask, Assignment};
use super::class::ClassRole;
use super::pool::MAX_CALLS;
use crate::accounts::{digest, now};
use crate::jobs::{Priority, TestJob};
use crate::mutation::Api;
use crate::play::judging::Errand;
use crate::play::{Denial, Error, check_key};
use crate::rules::{Fingerprint, Refusal, Subject, TestId};
use crate::store::{Account, Record};

/// A suite remembers this many of the tests that were taken out of it, the latest ones.
const REMOVED_TESTS_KEPT: usize = 200;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Suite {
    assignment: String,
    pub account: String,
    pub tests: Vec<SuiteTest>,
    /// These count again if the due date moves to before their removal.
    #[serde(default)]
    removed: Vec<RemovedTest>,
    /// The key of the request that last changed it, if that had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_key: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct RemovedTest {
    test: SuiteTest,
    removed_at: i64,
}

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

#[derive(Deserialize, TS, ToSchema)]
pub struct NewSuiteTest {
    pub source: String,
    /// Chosen by the client. The key of the test just added again gives the suite as it is.
    #[ts(optional)]
    pub key: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct SuiteView {
    pub name: String,
    pub due_at: i64,
    pub is_due: bool,
    pub subject: Subject,
    pub api: Api,
    pub max_tests: u32,
    pub max_calls: u32,
    pub tests: Vec<SuiteTest>,
}

impl Record for Suite {
    const KIND: &str = "suite";

    fn key(&self) -> (&str, &str) {
        (&self.assignment, &self.account)
    }
}

impl Suite {
    /// This suite as another account's, after the tests of that account's `own`. None is dropped
    /// for the assignment's limit.
    pub fn moved_to(self, account: &str, own: Option<Self>) -> Self {
        let Self { mut tests, mut removed, .. } = own.unwrap_or_default();
        self.tests.into_iter().for_each(|test| add_once(&mut tests, test));
        removed.extend(self.removed);
        Self {
            assignment: self.assignment,
            account: account.to_owned(),
            tests,
            removed,
            last_key: None,
        }
    }

    /// The suite as it stood at a due date. This is for reading: what is stored keeps the rest.
    pub fn standing_at(mut self, due_at: i64) -> Self {
        for removed in self.removed.drain(..).filter(|removed| removed.removed_at > due_at) {
            add_once(&mut self.tests, removed.test);
        }
        self.tests.retain(|test| test.added_at <= Some(due_at));
        self
    }

    fn remove(&mut self, fingerprint: &Fingerprint, removed_at: i64) {
        let gone = self.tests.extract_if(.., |test| test.fingerprint == *fingerprint);
        self.removed.extend(gone.map(|test| RemovedTest { test, removed_at }));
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

impl Courses {
    /// Staff can try an assignment too, and are not graded.
    pub async fn suite(
        &self,
        (class, id): (&str, &str),
        asker: &Account,
    ) -> Result<SuiteView, Error> {
        self.class_for(class, asker, ClassRole::Student).await?;
        let assignment: Assignment =
            self.site.store.record(class, id).await?.ok_or(Denial::NotFound)?;
        let is_due = assignment.is_due();
        let AssignedTask::Suite { subject, max_tests } = assignment.task else {
            Err(Denial::NotFound)?
        };
        let suite = self.site.store.record::<Suite>(id, &asker.id).await?.unwrap_or_default();
        Ok(SuiteView {
            name: assignment.name,
            due_at: assignment.due_at,
            is_due,
            api: self.site.play.subject_facts(&subject.source, &asker.id).await?.api.clone(),
            subject,
            max_tests,
            max_calls: MAX_CALLS,
            tests: suite.standing_at(assignment.due_at).tests,
        })
    }

    /// It counts from when it arrives, however long the judge takes.
    pub async fn add_to_suite(
        &self,
        at: (&str, &str),
        asker: &Account,
        new: NewSuiteTest,
    ) -> Result<SuiteView, Error> {
        let added_at = Some(now().0);
        new.key.as_deref().map(check_key).transpose()?;
        self.change_suite(at, asker, new.key, async |view| {
            if view.tests.len() >= view.max_tests as usize {
                Err(Denial::SuiteFull { limit: view.max_tests })?;
            }
            let (subject, mutants) = (view.subject.source.clone(), Vec::new());
            let job = TestJob { subject, test: new.source, mutants, max_calls: MAX_CALLS };
            let facts =
                Errand::new(&self.site.jobs, &asker.id, &asker.id, Priority::Move).run(job).await?;
            if let Some(twin) = view.tests.iter().position(|it| it.fingerprint == facts.fingerprint)
            {
                Err(Refusal::RepeatedTest {
                    test: TestId(twin + 1),
                    name: view.tests[twin].name.clone(),
                })?;
            }
            let (fingerprint, name, source, lines) =
                (facts.fingerprint, facts.name, facts.source, facts.lines);
            view.tests.push(SuiteTest { fingerprint, name, source, lines, added_at });
            Ok(())
        })
        .await
    }

    pub async fn remove_from_suite(
        &self,
        at: (&str, &str),
        asker: &Account,
        test: &str,
    ) -> Result<SuiteView, Error> {
        let remove = async |view: &mut SuiteView| {
            view.tests.retain(|it| it.fingerprint.0 != test);
            Ok(())
        };
        self.change_suite(at, asker, None, remove).await
    }

    async fn change_suite(
        &self,
        (class, id): (&str, &str),
        asker: &Account,
        key: Option<String>,
        change: impl AsyncFnOnce(&mut SuiteView) -> Result<(), Error>,
    ) -> Result<SuiteView, Error> {
        // One change at a time also means that no two of them write the same suite.
        let _permit = self.limits.admit(&asker.player_id())?;
        let arrived_at = now().0;
        let mut view = self.suite((class, id), asker).await?;
        if key.is_some()
            && let Some(suite) = self.site.store.record::<Suite>(id, &asker.id).await?
            && suite.last_key == key
        {
            return Ok(view);
        }
        if view.is_due {
            Err(Denial::PastDue)?;
        }
        let fingerprints =
            |tests: &[SuiteTest]| Vec::from_iter(tests.iter().map(|test| test.fingerprint.clone()));
        let before = fingerprints(&view.tests);
        change(&mut view).await?;

        // While the judge worked, a merge may have moved this suite away, or added to it.
        let _lock = self.lock(class).await;
        self.class_for(class, asker, ClassRole::Student).await?;
        let stored = self.site.store.record::<Suite>(id, &asker.id).await?.unwrap_or_default();
        let mut suite =
            Suite { assignment: id.to_owned(), account: asker.id.clone(), last_key: key, ..stored };
        let after = fingerprints(&view.tests);
        for gone in before.iter().filter(|fingerprint| !after.contains(fingerprint)) {
            suite.remove(gone, arrived_at);
        }
        for added in view.tests.into_iter().filter(|test| !before.contains(&test.fingerprint)) {
            add_once(&mut suite.tests, added);
        }
        self.site.store.put(&suite).await?;
        view.tests = suite.tests;
        Ok(view)
    }
}
