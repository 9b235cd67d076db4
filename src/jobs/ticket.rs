//! What the submitter of a job holds, and what its line holds.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::{mpsc, watch};

use super::remote::{AnyAnswer, JobCodec};
use super::{Job, JobOrigin, JobPriority, JobQueue};
use crate::judge::{Judge, JudgeError, JudgeFault, Result};
use crate::rules::Language;

/// The submitter's handle on a job: its place in the queue, and its answer.
pub struct JobTicket<T> {
    answers: AnswerReceiver<T>,
    place: watch::Receiver<usize>,
    set_aside: watch::Receiver<bool>,
    booster: PriorityBooster,
}

type AnswerReceiver<T> = mpsc::UnboundedReceiver<Result<T>>;

/// Makes a background job an awaited one, even while another task awaits its answer.
#[derive(Clone)]
pub struct PriorityBooster {
    jobs: JobQueue,
    work: Weak<QueuedJob>,
}

/// A submitted job of any type, as its lane holds it.
pub(super) struct QueuedJob {
    pub origin: JobOrigin,
    pub usual_length: Duration,
    task: Box<dyn ErasedJob>,
    /// There is none for a job that always runs in the server.
    pub codec: Option<&'static JobCodec>,
    place: watch::Sender<usize>,
    set_aside: watch::Sender<bool>,
    boosted: AtomicBool,
    /// It has been answered, or its ticket is gone.
    over: AtomicBool,
}

/// A job of any type, with the way to its ticket.
trait ErasedJob: Send + Sync {
    /// Gives whether it answered. The result of a run that was stopped is thrown away.
    fn run(&self, judge: &Judge, is_stopped: &dyn Fn() -> bool) -> bool;
    fn job(&self) -> &dyn Any;
    /// Hands a worker's answer to the ticket.
    fn deliver(&self, answer: Result<AnyAnswer>);
}

impl<J: Job> ErasedJob for (J, mpsc::UnboundedSender<Result<J::Answer>>) {
    fn run(&self, judge: &Judge, is_stopped: &dyn Fn() -> bool) -> bool {
        let answer = catch_unwind(AssertUnwindSafe(|| self.0.run(judge)));
        if is_stopped() {
            return false;
        }
        self.1.send(answer.unwrap_or(Err(JudgeFault::Stopped.into()))).ok();
        true
    }

    fn job(&self) -> &dyn Any {
        &self.0
    }

    fn deliver(&self, answer: Result<AnyAnswer>) {
        self.1.send(answer.map(|it| *it.downcast().expect("a job has its own kind"))).ok();
    }
}

impl<T: Send + 'static> JobTicket<T> {
    pub(super) fn issue(jobs: JobQueue, origin: JobOrigin, job: impl Job<Answer = T>) -> Self {
        let (work, answers) = QueuedJob::new(origin, job);
        let (place, set_aside) = (work.place.subscribe(), work.set_aside.subscribe());
        let booster = PriorityBooster { jobs, work: Arc::downgrade(&work) };
        booster.jobs.enqueue(work.origin.priority, work);
        Self { answers, place, set_aside, booster }
    }

    /// Resolves once the job has had to give way to quicker ones, which may be never.
    pub fn set_aside(&self) -> impl Future<Output = ()> + use<T> {
        let mut set_aside = self.set_aside.clone();
        async move {
            if set_aside.wait_for(|&is_set_aside| is_set_aside).await.is_err() {
                std::future::pending().await
            }
        }
    }

    /// 1 when it is the next to run, and 0 once it runs.
    pub fn place(&self) -> watch::Receiver<usize> {
        self.place.clone()
    }

    pub fn booster(&self) -> PriorityBooster {
        self.booster.clone()
    }

    pub async fn answer(mut self) -> Result<T> {
        let answer = self.answers.recv().await.unwrap_or(Err(JudgeFault::Stopped.into()));
        let is_fault = matches!(answer, Err(JudgeError::Fault(_)));
        self.booster.jobs.0.faults.fetch_add(is_fault.into(), Ordering::Relaxed);
        answer
    }
}

impl<T> Drop for JobTicket<T> {
    fn drop(&mut self) {
        if let Some(work) = self.booster.work.upgrade() {
            work.over.store(true, Ordering::Relaxed);
        }
    }
}

impl PriorityBooster {
    /// A thread cannot leave idle priority, so the job is queued again and the first answer counts.
    pub fn boost(&self) {
        let Some(work) = self.work.upgrade() else { return };
        if !work.boosted.swap(true, Ordering::Relaxed) {
            self.jobs.enqueue(JobPriority::Awaited, work);
        }
    }
}

impl QueuedJob {
    pub fn new<J: Job>(origin: JobOrigin, job: J) -> (Arc<Self>, AnswerReceiver<J::Answer>) {
        let (answer, answers) = mpsc::unbounded_channel();
        let work = Self {
            boosted: AtomicBool::new(origin.priority != JobPriority::Background),
            origin,
            usual_length: J::USUAL_LENGTH,
            task: Box::new((job, answer)),
            codec: JobCodec::for_job::<J>(),
            place: watch::Sender::new(0),
            set_aside: watch::Sender::new(false),
            over: AtomicBool::new(false),
        };
        (Arc::new(work), answers)
    }

    pub fn perform(&self, judge: &Judge, is_stopped: impl Fn() -> bool) {
        if self.begin() && self.task.run(judge, &is_stopped) {
            self.over.store(true, Ordering::Relaxed);
        }
    }

    /// None for a job that needs no toolchain.
    pub fn language(&self) -> Option<Language> {
        self.codec.map(|codec| (codec.language)(self.task.job()))
    }

    pub fn is_over(&self) -> bool {
        self.over.load(Ordering::Relaxed)
    }

    pub fn tell_set_aside(&self) {
        self.set_aside.send_replace(true);
    }

    /// Gives nothing for a job that has been answered.
    pub fn pack(&self) -> Option<Vec<u8>> {
        self.codec.filter(|_| self.begin()).map(|codec| codec.pack(self.task.job()))
    }

    pub fn unpack(&self, answer: Result<Vec<u8>, JudgeFault>) {
        let unpack = self.codec.expect("it was packed").unpack;
        self.task.deliver(answer.map_err(JudgeError::from).and_then(|bytes| unpack(&bytes)));
        self.over.store(true, Ordering::Relaxed);
    }

    fn begin(&self) -> bool {
        self.tell_place(0);
        !self.is_over()
    }

    pub fn tell_place(&self, place: usize) {
        self.place.send_if_modified(|told| std::mem::replace(told, place) != place);
    }
}
