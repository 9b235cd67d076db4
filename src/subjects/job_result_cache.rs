//! Remembers the answers of jobs, since games, pages and campaigns meet the same mutants.
//!
//! A job gives the same answer every time, so the caches serve the whole process. Nobody waits for
//! another asker's job, which may have a lower priority.

use std::any::{Any, type_name};
use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex};

use lru::LruCache;
use serde::Serialize;

use super::SubjectClient;
use crate::jobs::Job;
use crate::mutation::Splice;
use crate::rules::{KillOutcome, RefereeFinding};
use crate::site::{JobClient, Result, digest};

type SharedLruCache<T> = LazyLock<Mutex<LruCache<String, T>>>;

static ANSWERS: SharedLruCache<Box<dyn Any + Send>> = LazyLock::new(|| lru(128));
pub(super) static ROWS: MutantJobCache<Vec<KillOutcome>> =
    MutantJobCache(LazyLock::new(|| lru(1000)));
pub(super) static FINDINGS: MutantJobCache<RefereeFinding> =
    MutantJobCache(LazyLock::new(|| lru(10_000)));

/// One answer for each mutant and question.
pub(super) struct MutantJobCache<T>(SharedLruCache<T>);

impl<T: Clone> MutantJobCache<T> {
    /// Runs `job` on the mutants that have no answer to any of `questions`. A new answer is kept
    /// under the question that `question_for` gives.
    pub async fn get<'a, J: Job<Answer = Vec<T>>>(
        &self,
        client: &SubjectClient<'_>,
        questions: &[&String],
        mutants: Vec<Splice>,
        job: impl FnOnce(Vec<Splice>) -> J,
        question_for: impl Fn(&T) -> &'a String,
    ) -> Result<Vec<T>> {
        let mut answers = Vec::new();
        let mut open = Vec::new();
        for mutant in mutants {
            let id = digest(&mutant.apply(client.subject.text()));
            let recall =
                |question| self.0.lock().unwrap().get(&format!("{question} {id}")).cloned();
            let known = questions.iter().find_map(recall);
            open.extend(known.is_none().then_some(mutant));
            answers.push((id, known));
        }
        if !open.is_empty() {
            let found = client.jobs.run(job(open)).await?;
            let unanswered = answers.iter_mut().filter(|(_, known)| known.is_none());
            for ((id, known), answer) in unanswered.zip(found) {
                let key = format!("{} {id}", question_for(&answer));
                self.0.lock().unwrap().put(key, answer.clone());
                *known = Some(answer);
            }
        }
        Ok(answers.into_iter().filter_map(|(_, answer)| answer).collect())
    }
}

pub(super) async fn run_cached<J: Job<Answer: Clone> + Serialize>(
    jobs: &JobClient,
    job: J,
) -> Result<J::Answer> {
    let key = format!("{} {}", type_name::<J>(), digest(&serde_json::to_string(&job)?));
    if let Some(known) = ANSWERS.lock().unwrap().get(&key).and_then(|known| known.downcast_ref()) {
        return Ok(J::Answer::clone(known));
    }
    let answer = jobs.run(job).await?;
    ANSWERS.lock().unwrap().put(key, Box::new(answer.clone()));
    Ok(answer)
}

fn lru<T>(capacity: usize) -> Mutex<LruCache<String, T>> {
    Mutex::new(LruCache::new(NonZeroUsize::new(capacity).expect("no capacity is zero")))
}
