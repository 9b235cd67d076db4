//! A duel's move counts as what it was sent as, however the game changes while it waits.

use std::collections::VecDeque;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

impl SimulatedGame {
    /// The aim that a move gets if it arrives now and states none.
    fn arrive(&self, seat: Seat, kind: MoveKind) -> Result<MoveAim, RuleError> {
        self.game.complete_aim(seat, kind, MoveAim::default())
    }
}

#[test]
fn a_spare_test_that_the_mutant_overtakes_is_refused() {
    let mut sim = SimulatedGame::duel("{}");
    let spare = sim.arrive(B, MoveKind::Test).unwrap();
    sim.mutant(A, 1).unwrap();
    assert_eq!(sim.game.check_move(B, MoveKind::Test, spare), Err(RuleError::SpareTestTooLate));
    sim.play(B, JudgedAction::Pass).unwrap();
    assert_eq!(sim.game.check_move(B, MoveKind::Test, spare), Ok(()), "it is a spare test again");
}

#[test]
fn a_late_defence_is_no_spare_test() {
    let mut sim = planted("{}");
    let defence = sim.arrive(B, MoveKind::Test).unwrap();
    sim.claim(B, 1).unwrap();
    assert_eq!(sim.game.check_move(B, MoveKind::Test, defence), Err(RuleError::OtherTurn));
    sim.accept(A, 1).unwrap();
    assert_eq!(sim.game.check_move(B, MoveKind::Test, defence), Err(RuleError::RoundOver));
}

#[test]
fn a_pass_or_claim_out_of_turn_does_not_wait_for_the_next_turn() {
    let sim = SimulatedGame::duel("{}");
    assert_eq!(sim.arrive(B, MoveKind::Pass), Err(RuleError::NotYourTurn));
    assert_eq!(sim.arrive(B, MoveKind::Claim), Err(RuleError::NotDefending));
}

#[test]
fn a_cancellation_is_never_a_resignation() {
    let mut sim = SimulatedGame::new(Duel, "{}", &[Attackers]);
    let cancellation = sim.arrive(A, MoveKind::Resign).unwrap();
    assert_eq!(sim.game.check_move(A, MoveKind::Resign, cancellation), Ok(()));
    sim.join("1", None).unwrap();
    assert_eq!(
        sim.game.check_move(A, MoveKind::Resign, cancellation),
        Err(RuleError::TooLateToCancel)
    );
}

/// What a move does in this game: the task that it is for and its round, or none for a spare test.
fn meaning(game: &Game, seat: Seat, kind: MoveKind) -> Option<(PlayerTaskKind, Option<usize>)> {
    let task = game.task(seat)?;
    let is_spare = kind == MoveKind::Test
        && matches!(task.kind, PlayerTaskKind::Attack | PlayerTaskKind::Answer);
    (!is_spare).then_some((task.kind, task.round))
}

struct QueuedMove {
    seat: Seat,
    kind: MoveKind,
    aim: MoveAim,
    received_at: Timestamp,
    meant: Option<(PlayerTaskKind, Option<usize>)>,
}

impl SimulatedGame {
    fn conclude(&mut self, queued: &QueuedMove, name: u32) -> RuleResult {
        let &QueuedMove { seat, kind, aim, received_at, .. } = queued;
        let (code, outcomes) = self.judged(&name.to_string(), &[]);
        let action = match kind {
            MoveKind::Mutant => JudgedAction::Mutant(edit(name), self.against_tests(name)),
            MoveKind::Test => JudgedAction::Test(code, outcomes),
            MoveKind::Refute => JudgedAction::Refute(code, outcomes),
            MoveKind::Claim => JudgedAction::Claim(ClaimJustification::default()),
            MoveKind::Accept => JudgedAction::Accept,
            MoveKind::Pass => JudgedAction::Pass,
            MoveKind::Resign => JudgedAction::Resign,
        };
        self.run(GameCommand::Move(JudgedMove { seat, action, aim, received_at, active_ms: None }))
    }
}

#[test]
fn in_any_order_of_arrivals_verdicts_and_deadlines_a_move_counts_as_it_was_meant() {
    use MoveKind::{Accept, Claim, Mutant, Pass, Refute, Test};
    let (mut counted, mut overtaken) = (0, 0);
    for seed in 0..200 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut sim = SimulatedGame::duel(r#"{"rounds": 3}"#);
        let mut queue = VecDeque::<QueuedMove>::new();
        for name in 10..90 {
            sim.stall(random.random_range(0..60));
            let seat = Seat(random.random_range(0..2));
            // A player has one move open at a time.
            if queue.iter().all(|queued| queued.seat != seat) {
                let kinds = [Mutant, Mutant, Test, Test, Claim, Accept, Refute, Pass];
                let kind = *kinds.choose(&mut random).unwrap();
                let (received_at, meant) = (sim.now, meaning(&sim.game, seat, kind));
                let aim = sim.arrive(seat, kind);
                queue.extend(aim.map(|aim| QueuedMove { seat, kind, aim, received_at, meant }));
            } else if let Some(first) = queue.pop_front() {
                sim.run(GameCommand::Tick { until: first.received_at }).unwrap();
                let now_means = meaning(&sim.game, first.seat, first.kind);
                if sim.conclude(&first, name).is_ok() {
                    assert_eq!(now_means, first.meant, "seed {seed}: {:?}", first.kind);
                    counted += 1;
                }
                overtaken += usize::from(now_means != first.meant);
            }
            for mutant in 1..=sim.game.mutants.len() {
                sim.referee(mutant, RefereeFinding::Unknown);
            }
            sim.decider(PROVED);
        }
    }
    assert!(counted > 500 && overtaken > 100, "{counted} counted, {overtaken} were overtaken");
}
