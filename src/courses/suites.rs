//! A student's solo suite. Each test is checked as a move in a game is, and meets no mutant yet.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::assignments::{AssignedTask, Assignment};
use super::class::ClassRole;
use super::pool::MAX_CALLS;
use crate::accounts::digest;
use crate::jobs::{Priority, TestJob};
use crate::mutation::Api;
use crate::play::judging::Errand;
use crate::play::{Denial, Error};
use crate::rules::{Fingerprint, Refusal, Subject, TestId};
use crate::store::{Account, Record};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Suite {
    assignment: String,
    pub account: String,
    pub tests: Vec<SuiteTest>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct SuiteTest {
    pub fingerprint: Fingerprint,
    pub name: String,
    pub source: String,
    /// The subject's lines that it covers.
    pub lines: Vec<u32>,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct NewSuiteTest {
    pub source: String,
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
        let mut tests = own.unwrap_or_default().tests;
        for test in self.tests {
            if tests.iter().all(|known| known.fingerprint != test.fingerprint) {
                tests.push(test);
            }
        }
        Self { assignment: self.assignment, account: account.to_owned(), tests }
    }

    /// Changes with its tests.
    pub fn version(&self) -> String {
        digest(&String::from_iter(self.tests.iter().map(|it| it.fingerprint.0.as_str())))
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
            tests: suite.tests,
        })
    }

    /// It counts from when it arrives, however long the judge takes.
    pub async fn add_to_suite(
        &self,
        at: (&str, &str),
        asker: &Account,
        new: NewSuiteTest,
    ) -> Result<SuiteView, Error> {
        self.change_suite(at, asker, async |view| {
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
            view.tests.push(SuiteTest { fingerprint, name, source, lines });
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
        self.change_suite(at, asker, remove).await
    }

    async fn change_suite(
        &self,
        (class, id): (&str, &str),
        asker: &Account,
        change: impl AsyncFnOnce(&mut SuiteView) -> Result<(), Error>,
    ) -> Result<SuiteView, Error> {
        // One change at a time also means that no two of them write the same suite.
        let _permit = self.limits.admit(&asker.player_id())?;
        let mut view = self.suite((class, id), asker).await?;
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
        let known = [before, fingerprints(&view.tests)].concat();
        view.tests
            .extend(stored.tests.into_iter().filter(|test| !known.contains(&test.fingerprint)));
        let suite = Suite {
            assignment: id.to_owned(),
            account: asker.id.clone(),
            tests: view.tests.clone(),
        };
        self.site.store.put(&suite).await?;
        Ok(view)
    }
}
