//! Fixes each solo assignment's mutants once, and runs the suites against them, on idle cores.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::courses::assignments::{Assignment, AssignmentSeeds, AssignmentTask, load_assignments};
use crate::courses::labs::LabSession;
use crate::courses::solo_suites::StoredSoloSuite;
use crate::jobs::JobPriority;
use crate::judge::cores;
use crate::mutation::{EnabledOperators, Splice, SubjectSource};
use crate::rules::{MutatedSource, Subject};
use crate::site::{JobClient, Result, SiteServices};
use crate::store::impl_record;
use crate::subjects::{SubjectClient, SubjectMutantRow, count_kills, rate_mutants};

/// How many of a class's solo suites have been run.
#[derive(Clone, Copy, Default, Serialize, TS, ToSchema)]
pub struct GradingProgress {
    /// Suites. There are none while the pool is being settled.
    pub done: usize,
    pub total: usize,
    /// The last try failed, and the next request tries again.
    pub failed: bool,
}

/// Mutants that a legal test is known to kill. It is written once.
#[derive(Serialize, Deserialize)]
pub struct GradingMutants {
    assignment: String,
    /// Each with the edit that makes it.
    pub mutants: Vec<(SubjectMutantRow, Splice)>,
}

/// What one version of a suite does to the pool.
#[derive(Serialize, Deserialize)]
pub struct SuiteKills {
    assignment: String,
    account: String,
    version: String,
    /// By test.
    pub kills: Vec<usize>,
    pub missed: Vec<usize>,
}

impl_record!(GradingMutants, "pool", |record| (&record.assignment, ""));

impl_record!(SuiteKills, "marks", |record| (&record.assignment, &record.account));

impl SuiteKills {
    pub fn are_for(&self, suite: &StoredSoloSuite) -> bool {
        self.version == suite.version()
    }
}

/// Runs classes' solo suites in the background.
pub struct SuiteGrader {
    site: Arc<SiteServices>,
    /// By class.
    progress: Mutex<HashMap<String, GradingProgress>>,
}

impl SuiteGrader {
    pub fn new(site: Arc<SiteServices>) -> Self {
        Self { site, progress: Mutex::default() }
    }

    /// Each class gets its turn on the cores that players leave idle.
    fn job_client(&self, class: &str) -> JobClient {
        JobClient::new(&self.site.jobs, class, class, JobPriority::Background)
    }

    /// Does nothing while the class is being graded. Gives how far that is.
    pub fn start_grading(self: &Arc<Self>, class: &str) -> GradingProgress {
        let mut all = self.progress.lock().unwrap();
        let last = all.get(class).copied();
        if last.is_none_or(|it| it.failed) {
            all.insert(class.to_owned(), GradingProgress::default());
            let (this, class) = (Arc::clone(self), class.to_owned());
            self.site.runtime.spawn(async move {
                let graded = this.grade(&class).await;
                let mut all = this.progress.lock().unwrap();
                match graded {
                    Ok(()) => all.remove(&class),
                    Err(cause) => {
                        tracing::warn!("grading failed: {cause}");
                        all.insert(class, GradingProgress { failed: true, ..Default::default() })
                    }
                };
            });
        }
        last.unwrap_or_default()
    }

    async fn grade(&self, class: &str) -> Result<()> {
        let (store, mut due) = (&self.site.store, Vec::new());
        for assignment in load_assignments(store, class).await? {
            let AssignmentTask::Suite { subject, .. } = &assignment.task else { continue };
            let pool = match store.record(&assignment.id, "").await? {
                Some(pool) => pool,
                None => self.choose_mutants(&assignment, subject).await?,
            };
            let pool = Arc::new((subject.clone(), pool));
            for suite in store.records_in::<StoredSoloSuite>(&assignment.id).await? {
                let suite = suite.rewound_to(assignment.due_at);
                let suite_kills =
                    store.record::<SuiteKills>(&assignment.id, &suite.account).await?;
                if !suite.tests.is_empty() && !suite_kills.is_some_and(|it| it.are_for(&suite)) {
                    due.push((Arc::clone(&pool), suite));
                }
            }
        }
        let total = due.len();
        let report_progress = |done| {
            let progress = GradingProgress { done, total, failed: false };
            self.progress.lock().unwrap().insert(class.to_owned(), progress);
        };
        report_progress(0);
        let runs = due.iter().map(|(pool, suite)| self.run_suite(class, pool, suite)).collect_vec();
        let counted = stream::iter(runs).buffer_unordered(cores()).try_fold(0, async |done, ()| {
            report_progress(done + 1);
            Ok(done + 1)
        });
        counted.await.map(drop)
    }

    async fn run_suite(
        &self,
        class: &str,
        (subject, pool): &(Subject, GradingMutants),
        suite: &StoredSoloSuite,
    ) -> Result<()> {
        let edits: Vec<_> = pool.mutants.iter().map(|(_, edit)| edit).collect();
        let tests: Vec<_> = suite.tests.iter().map(|test| test.source.clone()).collect();
        let jobs = self.job_client(class);
        let rows = SubjectClient::new(&jobs, subject).kill_matrix(&edits, &tests).await?;
        let kills = |test: usize| {
            rows.iter().filter(|row| row.get(test).is_some_and(|it| it.kill().is_some())).count()
        };
        let suite_kills = SuiteKills {
            assignment: pool.assignment.clone(),
            account: suite.account.clone(),
            version: suite.version(),
            kills: (0..suite.tests.len()).map(kills).collect(),
            missed: rows.iter().positions(|row| count_kills(row) == 0).collect(),
        };
        Ok(self.site.store.put(&suite_kills).await?)
    }

    /// The generated mutants, the instructor's own, and those of the class's labs on this subject
    /// before the assignment.
    async fn choose_mutants(
        &self,
        assignment: &Assignment,
        subject: &Subject,
    ) -> Result<GradingMutants> {
        let (jobs, source) = (self.job_client(&assignment.class), &subject.source);
        let kept = self.site.store.record::<AssignmentSeeds>(&assignment.id, "").await?;
        let seeds = kept.unwrap_or_default().seeds;
        let client = SubjectClient {
            stored_tests: seeds.test_sources(),
            ..SubjectClient::new(&jobs, subject)
        };
        let generated = client.mutants(EnabledOperators::default(), None).await?;
        let mut known = HashSet::<_>::from_iter(client.fingerprints(&generated).await?);
        let mut candidates =
            Vec::from_iter(generated.iter().map(|it| (it.into(), it.splice.clone())));
        let mut add = |edit: &MutatedSource| {
            if known.insert(edit.fingerprint.clone()) {
                candidates.push(SubjectMutantRow::with_edit(source, edit));
            }
        };
        seeds.mutants.iter().for_each(|mutant| add(&mutant.edit));
        let labs = self.site.store.records_in::<LabSession>(&assignment.class).await?;
        let labs = Vec::from_iter(
            labs.iter().filter(|lab| SubjectSource::from(&lab.subject) == client.subject),
        );
        for id in Vec::from_iter(labs.iter().flat_map(|it| it.all_games())) {
            let Some(log) = self.site.store.log(id).await? else { continue };
            let finished_at = log.game.result.as_ref().map(|result| result.finished_at.0);
            if finished_at.is_none_or(|at| at > assignment.created_at) {
                continue;
            }
            log.game.mutants.iter().for_each(|mutant| add(&mutant.edit));
        }
        let splices: Vec<_> = candidates.iter().map(|(_, splice)| splice).collect();
        let ratings = rate_mutants(&client, &splices).await?;
        let killable =
            candidates.into_iter().zip(ratings).filter(|it| it.1.is_killable()).map(|it| it.0);
        let pool =
            GradingMutants { assignment: assignment.id.clone(), mutants: killable.collect() };
        self.site.store.put(&pool).await?;
        Ok(pool)
    }
}
