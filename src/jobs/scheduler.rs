//! Decides which of a lane's jobs starts next, and which running job has to give way.
//!
//! Nobody knows what outside code costs before it has run. So every job may start, and one that
//! turns out to be slow is stopped as soon as it keeps a quicker job of someone else waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::JobPriority;
use super::fair_queue::FairQueue;
use super::ticket::QueuedJob;
use super::usage_ledger::LaneUsageLedger;

/// A job waits for a running one up to this many times its own expected length. A job that was
/// stopped may likewise run this many times as long at its next attempt, so every job ends.
const PATIENCE: u32 = 4;
/// Background jobs get no core while the site is busy, so their running time says little.
const BACKGROUND_PATIENCE: Duration = Duration::from_mins(1);
/// Senders who came within this time of each other are equally new.
const SENIORITY: Duration = Duration::from_secs(2);

pub(super) struct LaneScheduler {
    lane: JobPriority,
    /// How many jobs run at once, besides quick ones on the spare slots. For workers, the
    /// dispatcher decides this instead.
    slots: Option<usize>,
    line: FairQueue<JobAttempt>,
    running: Vec<RunningJob>,
    ledger: LaneUsageLedger,
    /// Takers that are waiting for a job.
    pub free: usize,
    pub closed: bool,
}

/// One try at running a job.
#[derive(Clone)]
pub(super) struct JobAttempt {
    pub work: Arc<QueuedJob>,
    /// How long the job had run when it was last stopped. It is zero at first.
    pub stopped_after: Duration,
}

#[derive(Clone)]
pub(super) struct RunningJob {
    pub attempt: JobAttempt,
    pub stop: Arc<AtomicBool>,
    started_at: Instant,
}

impl LaneScheduler {
    pub fn new(lane: JobPriority, slots: Option<usize>) -> Self {
        let (line, running, ledger) = Default::default();
        Self { lane, slots, line, running, ledger, free: 0, closed: false }
    }

    /// In the lanes that people wait for, more slots are kept for senders of quick jobs. The last
    /// is only for someone who was there well before all whose jobs are running.
    pub fn spare_slots(&self) -> usize {
        if matches!(self.lane, JobPriority::Move | JobPriority::Awaited) { 2 } else { 0 }
    }

    pub fn join(&mut self, attempt: JobAttempt, now: Instant) {
        let work = Arc::clone(&attempt.work);
        let arrival = now + self.ledger.admit(work.origin.sender(), now);
        self.line.join((&work.origin.game, &work.origin.player), arrival, attempt);
        self.tell_places();
    }

    pub fn start_next(&mut self, now: Instant) -> Option<RunningJob> {
        self.line.retain(|attempt| !attempt.work.is_over());
        let attempt = self.line.remove(self.next_index(now)?);
        let run = RunningJob { attempt, stop: Arc::default(), started_at: now };
        self.running.push(run.clone());
        Some(run)
    }

    /// Gives the job's next attempt, if it was stopped and is still wanted.
    pub fn finish(&mut self, run: &RunningJob, now: Instant) -> Option<JobAttempt> {
        self.running.retain(|other| !Arc::ptr_eq(&other.stop, &run.stop));
        let (work, length) = (&run.attempt.work, run.length(now));
        self.ledger.charge(work.origin.sender(), length, now);
        (run.is_stopped() && !work.is_over())
            .then(|| JobAttempt { work: Arc::clone(work), stopped_after: length })
    }

    /// Drops the jobs that nobody wants any more, and stops a job that has to give way.
    pub fn review(&mut self, now: Instant) {
        self.line.retain(|attempt| !attempt.work.is_over());
        self.running.iter().filter(|run| run.attempt.work.is_over()).for_each(RunningJob::stop);
        if !self.running.iter().any(RunningJob::is_stopped)
            && let Some(run) = self.running.iter().find(|run| self.must_give_way(run, now))
        {
            run.stop();
        }
    }

    pub fn can_start(&self, now: Instant) -> bool {
        self.next_index(now).is_some()
    }

    pub fn waiting(&self) -> impl Iterator<Item = &QueuedJob> {
        self.line.in_order().map(|attempt| &*attempt.work)
    }

    pub fn running(&self) -> impl Iterator<Item = &QueuedJob> {
        self.running.iter().map(|run| &*run.attempt.work)
    }

    pub fn is_idle(&self) -> bool {
        self.line.is_empty() && self.running.is_empty()
    }

    /// A job that a free taker is about to get is not waiting.
    pub fn tell_places(&self) {
        let room = self.room();
        for (index, work) in self.waiting().enumerate() {
            work.tell_place((index + 1).saturating_sub(room));
        }
    }

    fn room(&self) -> usize {
        self.slots.map_or(self.free, |slots| slots.saturating_sub(self.running.len()))
    }

    fn next_index(&self, now: Instant) -> Option<usize> {
        let Some(spares_taken) = self.slots.and_then(|slots| self.running.len().checked_sub(slots))
        else {
            return (!self.line.is_empty()).then_some(0);
        };
        if spares_taken >= self.spare_slots() {
            return None;
        }
        self.waiting().position(|work| {
            self.running.iter().all(|run| {
                self.is_senior(work, run, now)
                    || spares_taken == 0 && self.is_lighter(work, run, now)
            })
        })
    }

    /// Whether a job's sender has sent quick jobs for much longer than that of the running one.
    /// A newcomer can earn a quick record with one trivial job, but cannot earn this.
    fn is_senior(&self, work: &QueuedJob, run: &RunningJob, now: Instant) -> bool {
        let own = self.ledger.usage(work.origin.sender(), now);
        let theirs = self.ledger.usage(run.attempt.work.origin.sender(), now);
        own.per_job.is_some_and(|per_job| per_job < 2 * work.usual_length)
            && own.known_for > 2 * theirs.known_for + SENIORITY
    }

    /// Whether the record of a job's sender shows that it costs much less than the running one.
    fn is_lighter(&self, work: &QueuedJob, run: &RunningJob, now: Instant) -> bool {
        let (sender, rival) = (work.origin.sender(), run.attempt.work.origin.sender());
        let (own, theirs) = (self.ledger.usage(sender, now), self.ledger.usage(rival, now));
        let Some(per_job) = own.per_job.filter(|_| sender != rival) else { return false };
        let is_quicker_than = |length: Duration| 3 * per_job < 2 * length;
        if per_job >= 2 * work.usual_length {
            // On a slow machine no job is quick, so only the two records can tell.
            return theirs.per_job.is_some_and(|their_job| 2 * per_job < their_job);
        }
        theirs.per_job.is_none_or(is_quicker_than)
            || is_quicker_than(run.length(now))
            || 2 * own.recent < theirs.recent
    }

    fn must_give_way(&self, run: &RunningJob, now: Instant) -> bool {
        let length = run.length(now);
        let is_protected = length <= PATIENCE * run.attempt.stopped_after
            || (self.lane == JobPriority::Background && length <= BACKGROUND_PATIENCE);
        if is_protected || self.room() > 0 {
            return false;
        }
        // A job on a spare slot shares a core until another has given way.
        let on_spare_slot = self.running.iter().skip(self.slots.unwrap_or(usize::MAX));
        let mut held_up = self.line.in_order().chain(on_spare_slot.map(|spare| &spare.attempt));
        held_up.any(|attempt| {
            attempt.work.origin.sender() != run.attempt.work.origin.sender()
                && length > PATIENCE * self.expected_length(attempt, now)
        })
    }

    fn expected_length(&self, attempt: &JobAttempt, now: Instant) -> Duration {
        let per_job = self.ledger.usage(attempt.work.origin.sender(), now).per_job;
        per_job.unwrap_or_default().max(attempt.work.usual_length).max(attempt.stopped_after)
    }
}

impl RunningJob {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    fn length(&self, now: Instant) -> Duration {
        now.duration_since(self.started_at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::{CheckSubjectJob, JobOrigin};
    use crate::mutation::SubjectSource;

    /// A lane of two slots, with a clock that the test turns.
    struct LaneFixture {
        schedule: LaneScheduler,
        now: Instant,
    }

    impl LaneFixture {
        fn new(priority: JobPriority) -> Self {
            Self { schedule: LaneScheduler::new(priority, Some(2)), now: Instant::now() }
        }

        fn send(&mut self, sender: &str) {
            let priority = self.schedule.lane;
            let origin = JobOrigin { game: sender.into(), player: sender.into(), priority };
            let job = CheckSubjectJob { subject: SubjectSource::new(Default::default(), "") };
            let (work, _) = QueuedJob::new(origin, job);
            self.schedule.join(JobAttempt { work, stopped_after: Duration::ZERO }, self.now);
        }

        fn start(&mut self, sender: &str) -> RunningJob {
            self.send(sender);
            self.schedule.start_next(self.now).expect("a slot is free")
        }

        fn pass(&mut self, millis: u64) {
            self.now += Duration::from_millis(millis);
            self.schedule.review(self.now);
        }

        fn complete(&mut self, sender: &str, millis: u64) {
            let run = self.start(sender);
            self.pass(millis);
            assert!(self.schedule.finish(&run, self.now).is_none());
        }
    }

    #[test]
    fn a_slow_job_runs_on_until_it_holds_up_someone_else() {
        let mut lane = LaneFixture::new(JobPriority::Move);
        let [first, second] = ["eve", "eve"].map(|sender| lane.start(sender));
        lane.send("eve");
        lane.pass(5000);
        assert!(!first.is_stopped() && !second.is_stopped());
        lane.send("ada");
        lane.pass(1);
        lane.pass(1);
        assert_eq!([first.is_stopped(), second.is_stopped()], [true, false]);
        let again = lane.schedule.finish(&first, lane.now).unwrap();
        assert_eq!(again.stopped_after, Duration::from_millis(5002));
    }

    #[test]
    fn jobs_of_unknown_cost_never_take_the_last_slot_from_someone_who_is_playing() {
        let mut lane = LaneFixture::new(JobPriority::Move);
        lane.complete("ada", 100);
        let slow = ["guest 1", "guest 2"].map(|sender| lane.start(sender));
        lane.send("guest 3");
        assert!(!lane.schedule.can_start(lane.now));
        assert_eq!(lane.start("ada").attempt.work.origin.player, "ada");
        lane.pass(1001);
        assert!(slow[0].is_stopped());
    }

    #[test]
    fn newcomers_with_a_quick_record_cannot_take_the_last_slot_either() {
        let mut lane = LaneFixture::new(JobPriority::Move);
        lane.complete("ada", 100);
        lane.pass(10_000);
        ["guest 3", "guest 4"].into_iter().for_each(|sender| lane.complete(sender, 5));
        ["guest 1", "guest 2", "guest 3"].into_iter().for_each(|sender| _ = lane.start(sender));
        lane.send("guest 4");
        assert!(!lane.schedule.can_start(lane.now));
        assert_eq!(lane.start("ada").attempt.work.origin.player, "ada");
    }

    #[test]
    fn whoever_has_used_less_goes_first() {
        let mut lane = LaneFixture::new(JobPriority::Move);
        (0..30).for_each(|_| lane.complete("eve", 100));
        lane.complete("ada", 100);
        lane.send("eve");
        assert_eq!(lane.start("ada").attempt.work.origin.player, "ada");
    }

    #[test]
    fn where_all_moves_are_slow_none_is_stopped() {
        let mut lane = LaneFixture::new(JobPriority::Move);
        ["ada", "bob", "cleo"].into_iter().for_each(|sender| lane.complete(sender, 2000));
        let running = ["ada", "bob"].map(|sender| lane.start(sender));
        lane.send("cleo");
        lane.pass(2500);
        assert!(!running.iter().any(RunningJob::is_stopped));
    }

    #[test]
    fn each_attempt_may_run_longer_than_the_last() {
        let mut lane = LaneFixture::new(JobPriority::Slow);
        let first = lane.start("eve");
        lane.start("eve");
        lane.send("ada");
        lane.pass(2000);
        let again = lane.schedule.finish(&first, lane.now).unwrap();

        let mut lane = LaneFixture::new(JobPriority::Slow);
        lane.schedule.slots = Some(1);
        lane.schedule.join(again, lane.now);
        let second = lane.schedule.start_next(lane.now).unwrap();
        lane.send("ada");
        lane.pass(8000);
        assert!(!second.is_stopped());
        lane.pass(1);
        assert!(second.is_stopped());
    }
}
