//! The queue in front of the judge.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Barrier};

use mutaduel::jobs::{Job, JobOrigin, JobPriority, JobQueue, JobTicket};
use mutaduel::judge::{Judge, JudgeError, cores};
use mutaduel::sandbox::{Sandbox, SandboxProfile};

use crate::fixtures::judge;
use crate::sandbox_guards::shell_in;

struct Call<F>(F);

impl<F: Fn() -> u32 + Send + Sync + 'static> Job for Call<F> {
    type Answer = u32;

    fn run(&self, _: &Judge) -> Result<u32, JudgeError> {
        Ok(self.0())
    }
}

fn order(game: &str, priority: JobPriority) -> JobOrigin {
    JobOrigin { game: game.to_owned(), player: "ana".to_owned(), priority }
}

/// Keeps every worker of that priority busy until the barrier is met.
fn occupy(jobs: &JobQueue, priority: JobPriority) -> Occupation {
    let barrier = Arc::new(Barrier::new(cores() + 1));
    let submit = |_| {
        let barrier = barrier.clone();
        jobs.submit(
            order("busy", priority),
            Call(move || [barrier.wait(), barrier.wait()].len() as u32),
        )
    };
    let _tickets = (0..cores()).map(submit).collect();
    barrier.wait();
    Occupation { barrier, _tickets }
}

struct Occupation {
    barrier: Arc<Barrier>,
    _tickets: Vec<JobTicket<u32>>,
}

impl Occupation {
    fn wait(&self) {
        self.barrier.wait();
    }
}

#[tokio::test]
async fn a_job_whose_ticket_is_dropped_never_runs() {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    let jobs = JobQueue::start(judge().clone());
    let release = occupy(&jobs, JobPriority::Move);
    let submit = || {
        jobs.submit(order("game", JobPriority::Move), Call(|| RUNS.fetch_add(1, Ordering::SeqCst)))
    };
    drop(submit());
    let wanted = submit();
    release.wait();
    assert_eq!(wanted.answer().await.unwrap(), 0);
    assert_eq!((RUNS.load(Ordering::SeqCst), jobs.status().moves.waiting), (1, 0));
}

#[tokio::test]
async fn a_waiting_job_knows_its_place_and_another_game_gets_its_turn() {
    let jobs = JobQueue::start(judge().clone());
    let release = occupy(&jobs, JobPriority::Move);
    let tickets = [("flood", 0), ("flood", 1), ("flood", 2), ("quiet", 3)]
        .map(|(game, answer)| jobs.submit(order(game, JobPriority::Move), Call(move || answer)));
    let place = |ticket: &JobTicket<u32>| *ticket.place().borrow();
    assert_eq!(tickets.each_ref().map(place), [1, 3, 4, 2]);
    release.wait();
    for (expected, ticket) in (0..).zip(tickets) {
        assert_eq!(ticket.answer().await.unwrap(), expected);
    }
}

#[tokio::test]
async fn a_hurried_job_does_not_wait_for_the_background() {
    let jobs = JobQueue::start(judge().clone());
    let release = occupy(&jobs, JobPriority::Background);
    let ticket = jobs.submit(order("game", JobPriority::Background), Call(|| 7));
    ticket.booster().boost();
    assert_eq!(ticket.answer().await.unwrap(), 7);
    release.wait();
}

#[tokio::test]
async fn a_move_does_not_wait_for_awaited_work() {
    let jobs = JobQueue::start(judge().clone());
    let release = occupy(&jobs, JobPriority::Awaited);
    assert_eq!(
        jobs.submit(order("game", JobPriority::Move), Call(|| 7)).answer().await.unwrap(),
        7
    );
    release.wait();
}

#[tokio::test]
async fn a_job_that_panics_is_a_fault_and_the_workers_go_on() {
    let jobs = JobQueue::start(judge().clone());
    for _ in 0..=cores() {
        let answer = jobs
            .submit(order("game", JobPriority::Move), Call(|| panic!("on purpose")))
            .answer()
            .await;
        assert!(matches!(answer, Err(JudgeError::Fault(_))));
    }
}

/// Linux may weigh priorities only within a session.
#[tokio::test]
async fn background_processes_are_idle_within_our_own_session() {
    let (session, policy) = (6, 41);
    let status = |field: u32| {
        let script = format!("cut -d ' ' -f {field} /proc/self/stat");
        let printed = shell_in(&Sandbox::unconfined(), SandboxProfile::Tool, &script).stdout;
        String::from_utf8(printed).unwrap().trim().parse().unwrap()
    };
    let jobs = JobQueue::start(judge().clone());
    let ask =
        |field| jobs.submit(order("game", JobPriority::Background), Call(move || status(field)));
    let ours = std::fs::read_to_string("/proc/self/stat").unwrap();
    let ours = ours.split(' ').nth(session as usize - 1).unwrap();
    assert_eq!(ask(session).answer().await.unwrap().to_string(), ours);
    assert_eq!(ask(policy).answer().await.unwrap(), libc::SCHED_IDLE as u32);
}
