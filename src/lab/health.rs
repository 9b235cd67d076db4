//! Finds out whether a move that arrived now could be stored and judged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::accounts::now;
use crate::jobs::Jobs;
use crate::play::{Denial, Error, Play};
use crate::store::Store;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const RECHECK: Duration = Duration::from_secs(1);

pub struct Health {
    store: Store,
    jobs: Jobs,
    judge_fails: AtomicBool,
}

impl Health {
    pub fn start(store: Store, jobs: Jobs, play: Arc<Play>) -> Arc<Self> {
        let health = Arc::new(Self { store, jobs, judge_fails: AtomicBool::new(false) });
        tokio::spawn(Arc::clone(&health).watch_judge(play));
        health
    }

    pub async fn check(&self) -> Result<(), Denial> {
        // The query has a task of its own, since one that is dropped halfway spoils its connection.
        let store = self.store.clone();
        let query = tokio::spawn(async move { store.last_pulse().await });
        if !matches!(tokio::time::timeout(DATABASE_TIMEOUT, query).await, Ok(Ok(Ok(_)))) {
            Err(Denial::StorageFault)
        } else if !self.jobs.reaches_a_judge() {
            Err(Denial::NoWorker)
        } else if self.judge_fails.load(Ordering::Relaxed) {
            Err(Denial::JudgeFault)
        } else {
            Ok(())
        }
    }

    /// After any fault, a trivial subject shows whether the cause was that job or the judge itself.
    async fn watch_judge(self: Arc<Self>, play: Arc<Play>) {
        let mut explained_faults = 0;
        loop {
            tokio::time::sleep(RECHECK).await;
            let faults = self.jobs.status().faults;
            if faults > explained_faults {
                // The number keeps every cache from answering.
                let subject = format!("pub fn probe() -> i64 {{\n    {}\n}}\n", now().0);
                let fails =
                    matches!(play.subject_facts(&subject, "health").await, Err(Error::Judge(_)));
                self.judge_fails.store(fails, Ordering::Relaxed);
                explained_faults = faults;
            }
        }
    }
}
