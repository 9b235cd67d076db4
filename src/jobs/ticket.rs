//! What the submitter of a job holds, and what its line holds.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::{mpsc, watch};

use super::remote::Kind;
use super::{Job, Jobs, Order, Priority};
use crate::judge::{Error, Fault, Judge};

pub struct Ticket<T> {
    answers: Answers<T>,
    place: watch::Receiver<usize>,
    set_aside: watch::Receiver<bool>,
    hurry: Hurry,
}

type Answers<T> = mpsc::UnboundedReceiver<Result<T, Error>>;

/// Makes a background job an awaited one, even while another task awaits its answer.
#[derive(Clone)]
pub struct Hurry {
    jobs: Jobs,
    work: Weak<Work>,
}

pub(super) struct Work {
    pub order: Order,
    pub usual_length: Duration,
    task: Box<dyn Task>,
    place: watch::Sender<usize>,
    set_aside: watch::Sender<bool>,
    hurried: AtomicBool,
    /// It has been answered, or its ticket is gone.
    over: AtomicBool,
}

/// A job of any type, with the way to its ticket.
trait Task: Send + Sync {
    /// Gives whether it answered. The result of a run that was stopped is thrown away.
    fn run(&self, judge: &Judge, is_stopped: &dyn Fn() -> bool) -> bool;
    fn kind(&self) -> Option<&'static Kind>;
    fn pack(&self, kind: &Kind) -> Vec<u8>;
    fn unpack(&self, kind: &Kind, answer: Result<Vec<u8>, Fault>);
}

impl<J: Job> Task for (J, mpsc::UnboundedSender<Result<J::Answer, Error>>) {
    fn run(&self, judge: &Judge, is_stopped: &dyn Fn() -> bool) -> bool {
        let answer = catch_unwind(AssertUnwindSafe(|| self.0.run(judge)));
        if is_stopped() {
            return false;
        }
        self.1.send(answer.unwrap_or(Err(Fault::Stopped.into()))).ok();
        true
    }

    fn kind(&self) -> Option<&'static Kind> {
        Kind::of::<J>()
    }

    fn pack(&self, kind: &Kind) -> Vec<u8> {
        kind.pack(&self.0)
    }

    fn unpack(&self, kind: &Kind, answer: Result<Vec<u8>, Fault>) {
        self.1.send(answer.map_err(Error::from).and_then(|it| kind.unpack::<J>(&it))).ok();
    }
}

impl<T: Send + 'static> Ticket<T> {
    pub(super) fn issue(jobs: Jobs, order: Order, job: impl Job<Answer = T>) -> Self {
        let (work, answers) = Work::new(order, job);
        let (place, set_aside) = (work.place.subscribe(), work.set_aside.subscribe());
        let hurry = Hurry { jobs, work: Arc::downgrade(&work) };
        hurry.jobs.enqueue(work.order.priority, work);
        Self { answers, place, set_aside, hurry }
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

    pub fn hurry(&self) -> Hurry {
        self.hurry.clone()
    }

    pub async fn answer(mut self) -> Result<T, Error> {
        let answer = self.answers.recv().await.unwrap_or(Err(Fault::Stopped.into()));
        let is_fault = matches!(answer, Err(Error::Fault(_)));
        self.hurry.jobs.0.faults.fetch_add(is_fault.into(), Ordering::Relaxed);
        answer
    }
}

impl<T> Drop for Ticket<T> {
    fn drop(&mut self) {
        if let Some(work) = self.hurry.work.upgrade() {
            work.over.store(true, Ordering::Relaxed);
        }
    }
}

impl Hurry {
    /// A thread cannot leave idle priority, so the job is queued again and the first answer counts.
    pub fn now(&self) {
        if let Some(work) =
            self.work.upgrade().filter(|work| !work.hurried.swap(true, Ordering::Relaxed))
        {
            self.jobs.enqueue(Priority::Awaited, work);
        }
    }
}

impl Work {
    pub fn new<J: Job>(order: Order, job: J) -> (Arc<Self>, Answers<J::Answer>) {
        let (answer, answers) = mpsc::unbounded_channel();
        let work = Self {
            hurried: AtomicBool::new(order.priority != Priority::Background),
            order,
            usual_length: J::USUAL_LENGTH,
            task: Box::new((job, answer)),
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

    pub fn is_over(&self) -> bool {
        self.over.load(Ordering::Relaxed)
    }

    pub fn tell_set_aside(&self) {
        self.set_aside.send_replace(true);
    }

    pub fn can_travel(&self) -> bool {
        self.task.kind().is_some()
    }

    /// Gives nothing for a job that has been answered.
    pub fn pack(&self) -> Option<Vec<u8>> {
        self.task.kind().filter(|_| self.begin()).map(|kind| self.task.pack(kind))
    }

    pub fn unpack(&self, answer: Result<Vec<u8>, Fault>) {
        self.task.unpack(self.task.kind().expect("it was packed"), answer);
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
