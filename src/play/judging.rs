//! Takes a move to the judge, and brings back the facts that the rules need.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use tokio::sync::{Notify, watch};

use super::{Denial, Error, MoveRequest, Trial, TrialKind, TrialRequest};
use crate::jobs::{Job, Jobs, MatrixJob, MutantJob, Order, Priority, TestJob};
use crate::judge::{MutantFacts, TestFacts};
use crate::mutation::Splice;
use crate::rules::{Action, Edit, Game, MoveKind, Opinion, Outcome, Player, Seat, TestCode};

/// Where a player's place in the judge's queue is reported: 1 is next, and 0 is running.
pub type Progress = watch::Sender<usize>;

tokio::task_local! {
    static CALLER_LEFT: Shared<BoxFuture<'static, ()>>;
}

/// Runs `work`, and withdraws its jobs once `left` resolves. Only the waits for the judge are cut
/// short, because a query that is dropped halfway would spoil its connection.
pub async fn until_caller_leaves<T>(
    left: impl Future<Output = ()> + Send + 'static,
    work: impl Future<Output = T>,
) -> T {
    CALLER_LEFT.scope(left.boxed().shared(), work).await
}

async fn caller_left() {
    match CALLER_LEFT.try_with(Shared::clone) {
        Ok(left) => left.await,
        Err(_) => std::future::pending().await,
    }
}

/// The judge's queue, as one player of one game uses it.
#[derive(Clone)]
pub struct Errand {
    pub jobs: Jobs,
    pub order: Order,
    pub progress: Progress,
    /// Notified when a job has had to give way to quicker ones, or has run for `slow_after`.
    pub(super) slow: Arc<Notify>,
    pub(super) slow_after: Duration,
    /// Resolves when somebody starts to wait for this background work.
    urgency: Option<Shared<BoxFuture<'static, ()>>>,
}

impl Errand {
    pub fn new(jobs: &Jobs, game: &str, player: &str, priority: Priority) -> Self {
        let order = Order { game: game.to_owned(), player: player.to_owned(), priority };
        let (progress, slow) = Default::default();
        Self { jobs: jobs.clone(), order, progress, slow, slow_after: Duration::MAX, urgency: None }
    }

    /// For a game's work besides its moves.
    pub(super) fn for_game(jobs: &Jobs, game: &Game, chore: &str, priority: Priority) -> Self {
        Self::new(jobs, payer(game), chore, priority)
    }

    pub(super) fn hurried_by(self, urgency: impl Future<Output = ()> + Send + 'static) -> Self {
        Self { urgency: Some(urgency.boxed().shared()), ..self }
    }

    pub(super) fn for_seat(jobs: &Jobs, game: &Game, seat: Seat, progress: Progress) -> Self {
        let player = match game.player(seat) {
            Player { bot: None, id, .. } => id.0.clone(),
            // Seating more computer players earns no larger share of the judge.
            Player { bot: Some(_), .. } => format!("computer players of {}", payer(game)),
        };
        Self { progress, ..Self::new(jobs, &game.setup.id.0, &player, Priority::Move) }
    }

    pub async fn run<J: Job>(&self, job: J) -> Result<J::Answer, Error> {
        let (rests, player) = (self.jobs.rests(), &self.order.player);
        if let Some(rest) = rests.left(player) {
            self.progress.send_replace(1);
            tokio::time::sleep(rest).await;
        }
        let started = Instant::now();
        let is_urgent = self.urgency.clone().and_then(FutureExt::now_or_never).is_some();
        let priority = if is_urgent { Priority::Awaited } else { self.order.priority };
        let ticket = self.jobs.submit(Order { priority, ..self.order.clone() }, job);
        let (mut place, hurry) = (ticket.place(), ticket.hurry());
        let report = async {
            if let Some(urgency) = self.urgency.clone() {
                urgency.await;
                hurry.now();
            }
            loop {
                self.progress.send_replace(*place.borrow_and_update());
                if place.changed().await.is_err() {
                    return std::future::pending().await;
                }
            }
        };
        let (set_aside, mut start) = (ticket.set_aside(), ticket.place());
        let report_slowness = async {
            let has_run_long = async {
                start.wait_for(|&place| place == 0).await.ok();
                tokio::time::sleep(self.slow_after).await;
            };
            tokio::select! {
                () = set_aside => {}
                () = has_run_long => {}
            }
            self.slow.notify_one();
            std::future::pending().await
        };
        let answer = tokio::select! {
            answer = ticket.answer() => answer,
            never = report => never,
            never = report_slowness => never,
            // Nobody is there to read this refusal.
            () = caller_left() => return Err(Denial::Internal.into()),
        };
        if self.order.priority != Priority::Background && J::overran(&answer) {
            rests.impose(player, started.elapsed());
        }
        Ok(answer?)
    }

    /// Outcomes by mutant, then by test. A job carries each mutant's whole text, so that many
    /// mutants go in several jobs.
    pub async fn matrix(
        &self,
        subject: &str,
        edits: Vec<&Splice>,
        tests: &[String],
    ) -> Result<Vec<Vec<Outcome>>, Error> {
        const JOB_BYTES: usize = 16 << 20;
        if tests.is_empty() {
            return Ok(vec![Vec::new(); edits.len()]);
        }
        let mut rows = Vec::new();
        for batch in edits.chunks((JOB_BYTES / subject.len().max(1)).max(1)) {
            let mutants = batch.iter().map(|edit| edit.apply(subject)).collect();
            let job = MatrixJob { subject: subject.to_owned(), mutants, tests: tests.to_vec() };
            rows.extend(self.run(job).await?);
        }
        Ok(rows)
    }

    /// Checks that the move is allowed, and runs its code against what it has to meet.
    pub async fn judge(
        &self,
        game: &Game,
        seat: Seat,
        request: &MoveRequest,
    ) -> Result<Action, Error> {
        game.permit(seat, request.kind, request.aim())?;
        let source = request.source.clone().unwrap_or_default();
        Ok(match request.kind {
            MoveKind::Mutant => {
                let (ids, tests): (Vec<_>, _) = game
                    .defences(Some(seat))
                    .map(|test| (test.id, test.code.source.clone()))
                    .unzip();
                let (edit, outcomes) = edit_of(self.run(mutant_job(game, source, tests)).await?);
                Action::Mutant(edit, ids.into_iter().zip(outcomes).collect())
            }
            kind @ (MoveKind::Test | MoveKind::Refute) => {
                let target = game.targets(seat, kind, request.aim()).into_iter();
                let (ids, mutants): (Vec<_>, _) =
                    target.map(|mutant| (mutant.id, mutant.edit.source.clone())).unzip();
                let (code, outcomes) = code_of(self.run(test_job(game, source, mutants)).await?);
                let action = if kind == MoveKind::Test { Action::Test } else { Action::Refute };
                action(code, ids.into_iter().zip(outcomes).collect())
            }
            MoveKind::Claim => Action::Claim(Opinion {
                reason: request.reason.clone().filter(|reason| !reason.trim().is_empty()),
                difficulty: request.difficulty,
            }),
            MoveKind::Accept => Action::Accept,
            MoveKind::Pass => Action::Pass,
            MoveKind::Resign => Action::Resign,
        })
    }

    /// A trial meets nothing but the subject, so it can tell nothing about what is hidden.
    pub(super) async fn try_out(&self, game: &Game, trial: TrialRequest) -> Result<Trial, Error> {
        Ok(match trial.kind {
            TrialKind::Test => {
                let TestFacts { name, lines, calls, output, .. } =
                    self.run(test_job(game, trial.source, Vec::new())).await?;
                Trial::Test { name, lines, calls, output }
            }
            TrialKind::Mutant => {
                let facts = self.run(mutant_job(game, trial.source, Vec::new())).await?;
                Trial::Mutant { line: facts.line, last_line: facts.last_line }
            }
        })
    }
}

/// Whom a game's work besides its moves counts against. All games of one creator share one turn,
/// unless they belong to a lab or a tournament.
pub(super) fn payer(game: &Game) -> &str {
    let setup = &game.setup;
    if setup.organiser.is_some() { &setup.id.0 } else { &setup.creator.0 }
}

pub(super) fn edit_of(facts: MutantFacts) -> (Edit, Vec<Outcome>) {
    let MutantFacts { source, fingerprint, line, last_line, outcomes } = facts;
    (Edit { source, fingerprint, line, last_line, operator: None }, outcomes)
}

pub(super) fn code_of(facts: TestFacts) -> (TestCode, Vec<Outcome>) {
    let TestFacts { source, name, fingerprint, lines, outcomes, .. } = facts;
    (TestCode { source, name, fingerprint, lines }, outcomes)
}

pub(super) fn test_job(game: &Game, test: String, mutants: Vec<String>) -> TestJob {
    let subject = game.setup.subject.source.clone();
    TestJob { subject, test, mutants, max_calls: game.setup.settings.max_calls }
}

pub(super) fn mutant_job(game: &Game, mutant: String, tests: Vec<String>) -> MutantJob {
    let subject = game.setup.subject.source.clone();
    MutantJob { subject, mutant, strictness: game.setup.settings.strictness, tests }
}
