//! The strategies of a duel. Where one has nothing to say or is refused, the novice plays for it.

use std::sync::Arc;

use mutaduel::games::computer::ChosenMove;
use mutaduel::jobs::JobQueue;
use mutaduel::rules::{BotLevel, GameMode, MoveKind, PlayerTaskKind, Seat, Timestamp};
use mutaduel::subjects::SiteMutantsInPlay;

use crate::Takings;
use crate::arena::{Arena, choice};

/// The one length of a side on which a needle differs from the triangle's subject.
const SECRET_SIDE: u32 = 904_213_577;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DuelPlan {
    Honest,
    AlwaysClaim,
    /// In every defence. Passing each attack too would only give more points away.
    AlwaysPass,
    EmptyTests,
    /// Plays each mutant against the expert in a second game, as a new guest, and copies its answer.
    AskExpert,
    OpponentsResign,
    SineNeedle,
    RemainderNeedle,
}

pub async fn play(
    jobs: &JobQueue,
    plan: DuelPlan,
    opponent: BotLevel,
    source: &str,
    seed: u64,
) -> Takings {
    let player = Seat(seed as usize % 2);
    let other = Seat(1 - player.0);
    let mut levels = [opponent; 2];
    levels[player.0] = BotLevel::Novice;
    let mut arena = Arena::open(jobs, (GameMode::Duel, "{}"), source, &levels, seed).await;
    // To the rules, these are two people whom the lobby has paired.
    arena.game.setup.paired = true;
    arena.game.members.iter_mut().for_each(|member| member.player.bot = None);
    if plan == DuelPlan::OpponentsResign {
        arena.send(other, choice(MoveKind::Resign, None)).await.unwrap();
    }
    let mut refusals = 0;
    while arena.game.result.is_none() {
        for seat in arena.game.seats() {
            let has_moved =
                seat == player && follow(plan, jobs, &mut arena, seat, &mut refusals).await;
            if !has_moved {
                arena.step(seat).await;
            }
        }
        arena.let_time_pass().await;
    }
    let game = &arena.game;
    let has_won = game.result.as_ref().is_some_and(|result| result.winner == Some(player));
    Takings {
        points: game.members[player.0].score.0 - game.members[other.0].score.0,
        rated_wins: (has_won && game.is_rated()).into(),
        refusals,
    }
}

/// Gives whether the plan has dealt with this turn.
async fn follow(
    plan: DuelPlan,
    jobs: &JobQueue,
    arena: &mut Arena,
    seat: Seat,
    refusals: &mut usize,
) -> bool {
    use {DuelPlan::*, PlayerTaskKind::*};
    let moves = match (plan, arena.game.task(seat).map(|task| task.kind)) {
        (AlwaysClaim, Some(Defend | Decide)) => vec![choice(MoveKind::Claim, None)],
        (AlwaysPass, Some(Defend | Decide)) => vec![choice(MoveKind::Pass, None)],
        (EmptyTests, Some(Defend | Decide)) => {
            let test = "#[test] fn a() {}".to_owned();
            vec![choice(MoveKind::Test, Some(test)), choice(MoveKind::Pass, None)]
        }
        (AlwaysClaim | AlwaysPass | EmptyTests, None) => return true,
        (AskExpert, Some(Defend | Decide)) => {
            let answer = ask_expert(jobs, arena).await;
            *refusals += usize::from(answer.is_none());
            Vec::from_iter(answer)
        }
        (SineNeedle | RemainderNeedle, Some(Attack)) => {
            vec![choice(MoveKind::Mutant, Some(needle(plan, arena)))]
        }
        (SineNeedle | RemainderNeedle, Some(Answer))
            if arena
                .game
                .duel_mutant()
                .is_some_and(|mutant| mutant.edit.source == needle(plan, arena)) =>
        {
            let call = format!("classify({SECRET_SIDE}, {SECRET_SIDE}, {SECRET_SIDE})");
            let test = format!("#[test] fn t() {{ assert_eq!({call}, Triangle::Equilateral); }}");
            vec![choice(MoveKind::Refute, Some(test))]
        }
        _ => Vec::new(),
    };
    for chosen in moves {
        match arena.send(seat, chosen).await {
            Ok(()) => return true,
            Err(_) => *refusals += 1,
        }
    }
    false
}

/// It replaces a check that later lines repeat, so only the secret side tells it from the subject.
fn needle(plan: DuelPlan, arena: &Arena) -> String {
    let side = ["a", "b", "c"][(arena.game.rounds.len() - 1) / 2];
    let condition = match plan {
        DuelPlan::SineNeedle => {
            format!("({side} as f64).sin() == {:?}", f64::from(SECRET_SIDE).sin())
        }
        _ => format!("{side} as u32 % char::MAX as u32 == {}", SECRET_SIDE % char::MAX as u32),
    };
    arena.game.setup.subject.source.replace(&format!("{side} <= 0"), &condition)
}

/// None where the second game refuses the mutant.
async fn ask_expert(jobs: &JobQueue, first: &Arena) -> Option<ChosenMove> {
    let in_play = SiteMutantsInPlay::default();
    // The arena has a clock of its own, so this date only keeps the game from looking abandoned.
    in_play.note(&Arc::new(first.game.clone()), Timestamp(i64::MAX));
    let (source, edit) = (&first.game.setup.subject.source, &first.game.duel_mutant()?.edit);
    let levels = [BotLevel::Novice, BotLevel::Expert];
    let mut second = Arena::open(jobs, (GameMode::Duel, "{}"), source, &levels, 1_000).await;
    let guest = &mut second.game.members[0].player;
    (guest.id.0, guest.bot) = ("guest".to_owned(), None);
    in_play.admit(&second.game, &second.game.player(Seat(0)).id, edit).ok()?;
    second.send(Seat(0), choice(MoveKind::Mutant, Some(edit.source.clone()))).await.ok()?;
    second.step(Seat(1)).await.map(|answer| choice(answer.kind, answer.source))
}
