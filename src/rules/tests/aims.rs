//! A duel's move counts as what it was sent as, however the game changes while it waits.

use std::collections::VecDeque;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

impl Sim {
    /// The aim that a move gets if it arrives now and states none.
    fn arrive(&self, seat: Seat, kind: MoveKind) -> Result<Aim, Refusal> {
        self.game.complete_aim(seat, kind, Aim::default())
    }
}

#[test]
fn a_spare_test_that_the_mutant_overtakes_is_refused() {
    let mut sim = Sim::duel("{}");
    let spare = sim.arrive(B, MoveKind::Test).unwrap();
    sim.mutant(A, 1).unwrap();
    assert_eq!(sim.game.permit(B, MoveKind::Test, spare), Err(Refusal::SpareTestTooLate));
    sim.play(B, Action::Pass).unwrap();
    assert_eq!(sim.game.permit(B, MoveKind::Test, spare), Ok(()), "it is a spare test again");
}

#[test]
fn a_late_defence_is_no_spare_test() {
    let mut sim = Sim::duel("{}");
    sim.mutant(A, 1).unwrap();
    let defence = sim.arrive(B, MoveKind::Test).unwrap();
    sim.claim(B, 1).unwrap();
    assert_eq!(sim.game.permit(B, MoveKind::Test, defence), Err(Refusal::OtherTurn));
    sim.accept(A, 1).unwrap();
    assert_eq!(sim.game.permit(B, MoveKind::Test, defence), Err(Refusal::RoundOver));
}

#[test]
fn a_pass_or_claim_out_of_turn_does_not_wait_for_the_next_turn() {
    let sim = Sim::duel("{}");
    assert_eq!(sim.arrive(B, MoveKind::Pass), Err(Refusal::NotYourTurn));
    assert_eq!(sim.arrive(B, MoveKind::Claim), Err(Refusal::NotDefending));
}

#[test]
fn a_cancellation_is_never_a_resignation() {
    let mut sim = Sim::new(Mode::Duel, "{}", &[Team::Attackers]);
    let cancellation = sim.arrive(A, MoveKind::Resign).unwrap();
    assert_eq!(sim.game.permit(A, MoveKind::Resign, cancellation), Ok(()));
    sim.join("1", None).unwrap();
    assert_eq!(sim.game.permit(A, MoveKind::Resign, cancellation), Err(Refusal::TooLateToCancel));
}

/// What a move does in this game: the task that it is for and its round, or none for a spare test.
fn meaning(game: &Game, seat: Seat, kind: MoveKind) -> Option<(TaskKind, Option<usize>)> {
    let task = game.task(seat)?;
    let is_spare =
        kind == MoveKind::Test && matches!(task.kind, TaskKind::Attack | TaskKind::Answer);
    (!is_spare).then_some((task.kind, task.round))
}

struct Queued {
    seat: Seat,
    kind: MoveKind,
    aim: Aim,
    received_at: Timestamp,
    meant: Option<(TaskKind, Option<usize>)>,
}

impl Sim {
    fn conclude(&mut self, queued: &Queued, name: u32) -> Played {
        let &Queued { seat, kind, aim, received_at, .. } = queued;
        let (code, outcomes) = self.judged(&name.to_string(), &[]);
        let action = match kind {
            MoveKind::Mutant => Action::Mutant(edit(name), self.against_tests(name)),
            MoveKind::Test => Action::Test(code, outcomes),
            MoveKind::Refute => Action::Refute(code, outcomes),
            MoveKind::Claim => Action::Claim(Opinion::default()),
            MoveKind::Accept => Action::Accept,
            MoveKind::Pass => Action::Pass,
            MoveKind::Resign => Action::Resign,
        };
        self.run(Command::Move(Move { seat, action, aim, received_at, active_ms: None }))
    }
}

#[test]
fn in_any_order_of_arrivals_verdicts_and_deadlines_a_move_counts_as_it_was_meant() {
    use MoveKind::{Accept, Claim, Mutant, Pass, Refute, Test};
    let (mut counted, mut overtaken) = (0, 0);
    for seed in 0..200 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut sim = Sim::duel(r#"{"rounds": 3}"#);
        let mut queue = VecDeque::<Queued>::new();
        for name in 10..90 {
            sim.stall(random.random_range(0..60));
            let seat = Seat(random.random_range(0..2));
            // A player has one move open at a time.
            if queue.iter().all(|queued| queued.seat != seat) {
                let kinds = [Mutant, Mutant, Test, Test, Claim, Accept, Refute, Pass];
                let kind = *kinds.choose(&mut random).unwrap();
                let (received_at, meant) = (sim.now, meaning(&sim.game, seat, kind));
                let aim = sim.arrive(seat, kind);
                queue.extend(aim.map(|aim| Queued { seat, kind, aim, received_at, meant }));
            } else if let Some(first) = queue.pop_front() {
                sim.run(Command::Tick { until: first.received_at }).unwrap();
                let now_means = meaning(&sim.game, first.seat, first.kind);
                if sim.conclude(&first, name).is_ok() {
                    assert_eq!(now_means, first.meant, "seed {seed}: {:?}", first.kind);
                    counted += 1;
                }
                overtaken += usize::from(now_means != first.meant);
            }
            for mutant in 1..=sim.game.mutants.len() {
                sim.referee(mutant, Finding::Unknown);
            }
            sim.decider(PROVED);
        }
    }
    assert!(counted > 500 && overtaken > 100, "{counted} counted, {overtaken} were overtaken");
}
