//! Freezes each solo assignment's pool of mutants, and runs the suites against it, on idle cores.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::courses::Courses;
use crate::courses::assignments::{AssignedTask, Assignment};
use crate::courses::labs::Lab;
use crate::courses::pool::{self, Candidate, PoolMutant};
use crate::courses::suites::Suite;
use crate::jobs::FingerprintJob;
use crate::judge::cores;
use crate::mutation::Splice;
use crate::play::Error;
use crate::rules::Subject;
use crate::store::Record;

/// By class.
#[derive(Default)]
pub(in crate::courses) struct Gradings(Mutex<HashMap<String, GradingProgress>>);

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
pub(in crate::courses) struct Pool {
    assignment: String,
    pub mutants: Vec<Candidate>,
}

/// What one version of a suite does to the pool.
#[derive(Serialize, Deserialize)]
pub(in crate::courses) struct Marks {
    assignment: String,
    account: String,
    version: String,
    /// By test.
    pub kills: Vec<usize>,
    pub missed: Vec<usize>,
}

impl Record for Pool {
    const KIND: &str = "pool";

    fn key(&self) -> (&str, &str) {
        (&self.assignment, "")
    }
}

impl Record for Marks {
    const KIND: &str = "marks";

    fn key(&self) -> (&str, &str) {
        (&self.assignment, &self.account)
    }
}

impl Marks {
    pub fn are_for(&self, suite: &Suite) -> bool {
        self.version == suite.version()
    }
}

impl Courses {
    /// Does nothing while the class is being graded. Gives how far that is.
    pub(in crate::courses) fn start_grading(self: &Arc<Self>, class: &str) -> GradingProgress {
        let mut all = self.grading.0.lock().unwrap();
        let last = all.get(class).copied();
        if last.is_none_or(|it| it.failed) {
            all.insert(class.to_owned(), GradingProgress::default());
            let (this, class) = (Arc::clone(self), class.to_owned());
            self.runtime.spawn(async move {
                let graded = this.grade(&class).await;
                let mut all = this.grading.0.lock().unwrap();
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

    async fn grade(&self, class: &str) -> Result<(), Error> {
        let (store, mut due) = (&self.site.store, Vec::new());
        for assignment in self.assignments_of(class).await? {
            let AssignedTask::Suite { subject, .. } = &assignment.task else { continue };
            let pool = match store.record(&assignment.id, "").await? {
                Some(pool) => pool,
                None => self.freeze(&assignment, subject).await?,
            };
            let against = Arc::new((subject.source.clone(), pool));
            for suite in store.records_in::<Suite>(&assignment.id).await? {
                let suite = suite.standing_at(assignment.due_at);
                let marks = store.record::<Marks>(&assignment.id, &suite.account).await?;
                if !suite.tests.is_empty() && !marks.is_some_and(|it| it.are_for(&suite)) {
                    due.push((Arc::clone(&against), suite));
                }
            }
        }
        let total = due.len();
        let tell = |done| {
            let progress = GradingProgress { done, total, failed: false };
            self.grading.0.lock().unwrap().insert(class.to_owned(), progress);
        };
        tell(0);
        let runs =
            Vec::from_iter(due.iter().map(|(against, suite)| self.mark(class, against, suite)));
        let counted = stream::iter(runs).buffer_unordered(cores()).try_fold(0, async |done, ()| {
            tell(done + 1);
            Ok(done + 1)
        });
        counted.await.map(drop)
    }

    async fn mark(
        &self,
        class: &str,
        (subject, pool): &(String, Pool),
        suite: &Suite,
    ) -> Result<(), Error> {
        let edits = pool.mutants.iter().map(|(_, edit)| edit).collect();
        let tests: Vec<_> = suite.tests.iter().map(|test| test.source.clone()).collect();
        let rows = self.errand(class).matrix(subject, edits, &tests).await?;
        let kills = |test: usize| {
            rows.iter().filter(|row| row.get(test).is_some_and(|it| it.kill().is_some())).count()
        };
        let marks = Marks {
            assignment: pool.assignment.clone(),
            account: suite.account.clone(),
            version: suite.version(),
            kills: (0..suite.tests.len()).map(kills).collect(),
            missed: (0..rows.len())
                .filter(|&at| rows[at].iter().all(|it| it.kill().is_none()))
                .collect(),
        };
        Ok(self.site.store.put(&marks).await?)
    }

    /// The generated mutants, and those of the class's labs on this subject before the assignment.
    async fn freeze(&self, assignment: &Assignment, subject: &Subject) -> Result<Pool, Error> {
        let (errand, source) = (self.errand(&assignment.class), &subject.source);
        let mut candidates = pool::generated(&errand, subject).await?;
        let edits = candidates.iter().map(|it| it.1.clone()).collect();
        let mut known = HashSet::<_>::from_iter(
            errand.run(FingerprintJob { subject: source.clone(), edits }).await?,
        );
        let labs = self.site.store.records_in::<Lab>(&assignment.class).await?;
        let labs = Vec::from_iter(labs.iter().filter(|it| it.subject.source == *source));
        for id in Vec::from_iter(labs.iter().flat_map(|it| it.all_games())) {
            let Some(log) = self.site.store.log(id).await? else { continue };
            let is_earlier = log
                .game
                .result
                .as_ref()
                .is_some_and(|it| it.finished_at.0 <= assignment.created_at);
            for edit in log.game.mutants.iter().map(|it| &it.edit).filter(|_| is_earlier) {
                if known.insert(edit.fingerprint.clone()) {
                    let splice = Splice::between_words(source, &edit.source);
                    let (original, replacement) =
                        (source[splice.range.clone()].to_owned(), splice.text.clone());
                    candidates.push((
                        PoolMutant {
                            line: edit.line,
                            operator: edit.operator.clone(),
                            original,
                            replacement,
                        },
                        splice,
                    ));
                }
            }
        }
        let sorted = pool::sort(&errand, subject, &candidates).await?;
        let killable =
            candidates.into_iter().zip(sorted).filter(|it| it.1.is_killable()).map(|it| it.0);
        let pool = Pool { assignment: assignment.id.clone(), mutants: killable.collect() };
        self.site.store.put(&pool).await?;
        Ok(pool)
    }
}
