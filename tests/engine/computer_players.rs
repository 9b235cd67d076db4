//! The computer players, in every mode and role.

use std::sync::LazyLock;

use mutaduel::jobs::JobQueue;
use mutaduel::rules::BotLevel::{Expert, Novice};
use mutaduel::rules::{
    BotLevel, DeciderMove, GameCommand, GameMode, MoveKind, Points, RoundEnding, Seat, TurnEndedBy,
};

use crate::fixtures::{edited, judge};
use crate::simulated_games::{Arena, choice};

const FEE: &str = "\
pub fn fee(age: u8, days: u8) -> u32 {
    let rate = if age < 18 { 3 } else { 5 };
    let longest = if days > 30 { 30 } else { days };
    rate * u32::from(longest)
}
";
const ATTACKER: Seat = Seat(0);
const DEFENDER: Seat = Seat(1);

async fn open(mode: GameMode, settings: &str, source: &str, levels: &[BotLevel]) -> Arena {
    static JOBS: LazyLock<JobQueue> = LazyLock::new(|| JobQueue::start(judge().clone()));
    Arena::open(&JOBS, (mode, settings), source, levels, 7).await
}

/// A duel in which the attacker has just played this edit.
async fn attacked(settings: &str, from: &str, to: &str) -> Arena {
    let mut arena = open(GameMode::Duel, settings, FEE, &[Expert, Expert]).await;
    arena.send(ATTACKER, choice(MoveKind::Mutant, Some(edited(FEE, from, to)))).await.unwrap();
    arena
}

#[track_caller]
fn assert_clean(arena: &Arena) {
    assert_eq!(arena.refusals, [""; 0]);
    assert!(arena.game.finished_tasks.iter().all(|turn| turn.ended_by == TurnEndedBy::Player));
}

#[tokio::test]
async fn the_expert_beats_the_novice_through_the_decider_and_a_seed_repeats_the_game() {
    let mut games = Vec::new();
    for _ in 0..2 {
        let settings = r#"{"rounds": 4, "strictness": "operator", "max_calls": 3}"#;
        let mut arena = open(GameMode::Duel, settings, FEE, &[Novice, Expert]).await;
        arena.play_out().await;
        assert_clean(&arena);
        games.push(arena.game);
    }
    assert_eq!(games[0], games[1]);
    assert_eq!(games[0].result.as_ref().unwrap().winner, Some(Seat(1)));
    assert!(games[0].rounds.iter().all(|round| round.mutant.is_some()));
    let decider = games[0].decider.as_ref().unwrap();
    assert_eq!(decider.points[1], Points(2));
    assert_ne!(decider.answers[0], Some(DeciderMove::OutOfTime));
}

#[tokio::test]
async fn the_expert_kills_what_can_be_killed_and_claims_the_rest() {
    let mut arena = attacked("{}", "age < 18", "age <= 18").await;
    arena.step(DEFENDER).await;
    assert_eq!(arena.game.rounds[0].ending, Some(RoundEnding::Killed));

    let mut arena = attacked("{}", "days > 30", "days >= 30").await;
    assert_eq!(arena.step(DEFENDER).await.unwrap().kind, MoveKind::Claim);
    assert_eq!(arena.step(ATTACKER).await.unwrap().kind, MoveKind::Accept);
}

#[tokio::test]
async fn the_expert_refutes_a_wrong_claim() {
    let mut arena = open(GameMode::Duel, "{}", FEE, &[Expert, Novice]).await;
    arena.step(ATTACKER).await;
    arena.send(DEFENDER, choice(MoveKind::Claim, None)).await.unwrap();
    arena.step(ATTACKER).await;
    assert_eq!(arena.game.rounds[0].ending, Some(RoundEnding::ClaimRefuted));
}

#[tokio::test]
async fn a_hidden_diff_changes_no_move_and_is_waited_for_only_if_it_comes_soon() {
    let mut first_moves = Vec::new();
    for to in ["days >= 30", "days > 31"] {
        let mut arena = attacked(r#"{"reveal_seconds": 60}"#, "days > 30", to).await;
        first_moves.push(arena.step(DEFENDER).await.unwrap());
    }
    assert_eq!(first_moves[0], first_moves[1]);

    let mut soon = attacked(r#"{"reveal_seconds": 60}"#, "days > 30", "days >= 30").await;
    while let Some(choice) = soon.step(DEFENDER).await {
        assert_eq!(choice.kind, MoveKind::Test);
    }
    soon.execute(GameCommand::Tick { until: soon.game.next_deadline().unwrap() }).unwrap();
    while soon.step(DEFENDER).await.unwrap().kind != MoveKind::Claim {}

    let mut late = attacked(r#"{"reveal_seconds": 3600}"#, "days > 30", "days >= 30").await;
    while late.step(DEFENDER).await.unwrap().kind != MoveKind::Pass {}
}

#[tokio::test]
async fn a_move_that_was_refused_is_not_offered_again() {
    let mut arena = attacked("{}", "age < 18", "age <= 18").await;
    let view = arena.view(DEFENDER);
    let first = arena.brains[1].next(&view).await.unwrap();
    let second = arena.brains[1].next(&view).await.unwrap();
    assert_eq!((first.kind, second.kind), (MoveKind::Test, MoveKind::Pass));
}

#[tokio::test]
async fn subjects_that_offer_no_mutant_or_no_test_still_come_to_an_end() {
    let uncallable = "pub enum Never {} pub fn f(_: Never, a: u8) -> bool { a > 1 }";
    for source in ["pub fn nothing() {}", uncallable] {
        let mut arena = open(GameMode::Duel, r#"{"rounds": 2}"#, source, &[Novice, Expert]).await;
        arena.play_out().await;
        assert_clean(&arena);
    }
}

#[tokio::test]
async fn in_a_battle_or_melee_every_player_takes_part_within_the_rules() {
    let settings = r#"{"minutes": 1, "reveal_seconds": 20}"#;
    for (mode, levels) in [
        (GameMode::Battle, &[Novice, Expert, Novice, Expert][..]),
        (GameMode::Melee, &[Novice, Expert]),
    ] {
        let mut arena = open(mode, settings, FEE, levels).await;
        arena.play_out().await;
        assert_eq!(arena.refusals, [""; 0]);
        let game = &arena.game;
        for seat in game.seats() {
            let attacks = game.mutants.iter().any(|it| it.author == Some(seat));
            let defends = game.suite(seat).next().is_some();
            let expected =
                if mode == GameMode::Melee { (true, true) } else { (seat.0 < 2, seat.0 >= 2) };
            assert_eq!((attacks, defends), expected, "{mode:?} {seat:?}");
        }
        assert!(game.mutants.iter().any(|mutant| mutant.killer().is_some()));
    }
}
