//! Finds out whether a move that arrived now could be stored and judged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::languages;
use crate::mutation::SubjectSource;
use crate::rules::{Language, PlayerId};
use crate::site::{CommonError, RequestError, Result, SiteServices, module_error, now};
use crate::subjects::SubjectService;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const RECHECK: Duration = Duration::from_secs(1);

module_error! {
    /// Why the site is not healthy.
    pub enum HealthError {
        #[error("No worker is connected, so moves wait.")]
        NoWorker => Unavailable,
        #[error(
            "The server's disk is full, so it takes nothing new. Nothing is lost: tell its admin."
        )]
        DiskFull => InsufficientStorage,
    }
}

/// Checks the database and the judge.
pub(super) async fn check_health(site: &SiteServices, judge_fails: &AtomicBool) -> Result<()> {
    // The query has a task of its own, since one that is dropped halfway spoils its connection.
    let store = site.store.clone();
    let query = tokio::spawn(async move { store.last_heartbeat().await });
    if !matches!(tokio::time::timeout(DATABASE_TIMEOUT, query).await, Ok(Ok(Ok(_)))) {
        Err(CommonError::StorageFault.into())
    } else if !site.jobs.reaches_a_judge() {
        Err(HealthError::NoWorker.into())
    } else if judge_fails.load(Ordering::Relaxed) {
        Err(CommonError::JudgeFault.into())
    } else {
        Ok(())
    }
}

/// After any fault, a trivial subject shows whether the cause was that job or the judge itself.
pub(super) async fn watch_judge(subjects: Arc<SubjectService>, judge_fails: Arc<AtomicBool>) {
    let mut explained_faults = 0;
    loop {
        tokio::time::sleep(RECHECK).await;
        let faults = subjects.site.jobs.status().faults;
        if faults > explained_faults {
            let mut fails = false;
            for language in Language::ALL {
                fails |= judge_fails_in(&subjects, language).await;
            }
            judge_fails.store(fails, Ordering::Relaxed);
            explained_faults = faults;
        }
    }
}

/// A language that is off does not fail.
async fn judge_fails_in(subjects: &SubjectService, language: Language) -> bool {
    let check = &languages::support(language).toolchain_check;
    // The number keeps every cache from answering.
    let text = format!("// {}\n{}", now().0, (check.sum_function)(check.sum_body));
    let asker = PlayerId("health".into());
    let answer = subjects.subject(None, SubjectSource::new(language, &text), &asker).await;
    matches!(answer, Err(RequestError::Judge(_)))
}
