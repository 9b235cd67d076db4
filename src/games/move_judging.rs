//! Takes a move to the judge, and brings back the facts that the rules need.

use super::requests::{MoveRequest, TestOrMutant, TrialRunRequest, TrialRunResult};
use crate::jobs::{JobPriority, JobQueue};
use crate::judge::{JudgedMutant, JudgedTest};
use crate::rules::{
    AcceptedTestCode, ClaimJustification, Game, JudgedAction, KillOutcome, MoveKind, MutatedSource,
    Player, Seat,
};
use crate::site::{JobClient, QueuePlaceSender, Result};
use crate::subjects::SubjectClient;

pub fn job_client_for_seat(
    jobs: &JobQueue,
    game: &Game,
    seat: Seat,
    progress: QueuePlaceSender,
) -> JobClient {
    let player = match game.player(seat) {
        Player { bot: None, id, .. } => id.0.clone(),
        // Seating more computer players earns no larger share of the judge.
        Player { bot: Some(_), .. } => format!("computer players of {}", queue_owner(game)),
    };
    JobClient { progress, ..JobClient::new(jobs, &game.setup.id.0, &player, JobPriority::Move) }
}

/// Checks that the move is allowed, and runs its code against what it has to meet.
pub async fn judge_move(
    jobs: &JobClient,
    game: &Game,
    seat: Seat,
    request: &MoveRequest,
) -> Result<JudgedAction> {
    request.check(game, seat)?;
    let source = request.source.clone().unwrap_or_default();
    let client = game_client(jobs, game);
    Ok(match request.kind {
        MoveKind::Mutant => {
            let tests = game.defending_tests(Some(seat));
            let (ids, tests): (Vec<_>, _) = tests.map(|it| (it.id, it.code.source.clone())).unzip();
            let judged = client.run_mutant(source, game.setup.settings.strictness, tests).await?;
            let (edit, outcomes) = split_mutant_facts(judged);
            JudgedAction::Mutant(edit, ids.into_iter().zip(outcomes).collect())
        }
        kind @ (MoveKind::Test | MoveKind::Refute) => {
            let target = game.targets(seat, kind, request.aim()).into_iter();
            let (ids, mutants): (Vec<_>, _) =
                target.map(|mutant| (mutant.id, mutant.edit.source.clone())).unzip();
            let (code, outcomes) = split_test_facts(client.run_test(source, mutants).await?);
            let action =
                if kind == MoveKind::Test { JudgedAction::Test } else { JudgedAction::Refute };
            action(code, ids.into_iter().zip(outcomes).collect())
        }
        MoveKind::Claim => JudgedAction::Claim(ClaimJustification {
            reason: request.reason.clone().filter(|reason| !reason.trim().is_empty()),
            difficulty: request.difficulty,
        }),
        MoveKind::Accept => JudgedAction::Accept,
        MoveKind::Pass => JudgedAction::Pass,
        MoveKind::Resign => JudgedAction::Resign,
    })
}

/// A trial runs only against the subject, so it can tell nothing about what is hidden.
pub async fn run_trial(
    jobs: &JobClient,
    game: &Game,
    trial: TrialRunRequest,
) -> Result<TrialRunResult> {
    let client = game_client(jobs, game);
    Ok(match trial.kind {
        TestOrMutant::Test => {
            let JudgedTest { name, lines, calls, output, .. } =
                client.run_test(trial.source, Vec::new()).await?;
            TrialRunResult::Test { name, lines, calls, output }
        }
        TestOrMutant::Mutant => {
            let facts =
                client.run_mutant(trial.source, game.setup.settings.strictness, Vec::new()).await?;
            TrialRunResult::Mutant { line: facts.line, last_line: facts.last_line }
        }
    })
}

/// Whom a game's work besides its moves counts against. All games of one creator share one turn,
/// unless they belong to a lab or a tournament.
pub fn queue_owner(game: &Game) -> &str {
    if game.is_organised() { &game.setup.id.0 } else { &game.setup.creator.0 }
}

pub fn split_mutant_facts(facts: JudgedMutant) -> (MutatedSource, Vec<KillOutcome>) {
    let JudgedMutant { source, fingerprint, line, last_line, outcomes } = facts;
    (MutatedSource { source, fingerprint, line, last_line, operator: None }, outcomes)
}

pub fn split_test_facts(facts: JudgedTest) -> (AcceptedTestCode, Vec<KillOutcome>) {
    let JudgedTest { source, name, fingerprint, lines, outcomes, .. } = facts;
    (AcceptedTestCode { source, name, fingerprint, lines }, outcomes)
}

/// Asks about the game's subject, within the game's limit on calls.
pub fn game_client<'a>(jobs: &'a JobClient, game: &'a Game) -> SubjectClient<'a> {
    SubjectClient::new(jobs, &game.setup.subject).with_max_calls(game.setup.settings.max_calls)
}

/// The tests of all suites, in the order in which they were added.
pub(super) fn suite_sources(game: &Game) -> Vec<String> {
    game.defending_tests(None).map(|test| test.code.source.clone()).collect()
}
