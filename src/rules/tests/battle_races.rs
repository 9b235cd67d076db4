//! Moves of a battle that cross each other, the clock, or a restart.

use super::*;

#[test]
fn a_move_judged_in_an_older_position_is_not_counted() {
    let mut sim = SimulatedGame::battle();
    let (code, outcomes) = sim.judged("hit", &[1]);
    sim.mutant(A, 1).unwrap();
    assert_eq!(sim.play(C, JudgedAction::Test(code, outcomes)), Err(RuleError::Stale));
    let outcomes = sim.against_tests(2);
    sim.test(C, "other", &[2]).unwrap();
    assert_eq!(sim.play(A, JudgedAction::Mutant(edit(2), outcomes)), Err(RuleError::Stale));
}

#[test]
fn a_mutant_that_is_dead_already_need_not_meet_later_tests() {
    let mut sim = SimulatedGame::battle();
    sim.test(C, "old", &[1]).unwrap();
    let outcomes = sim.against_tests(1);
    sim.test(D, "new", &[1]).unwrap();
    sim.play(A, JudgedAction::Mutant(edit(1), outcomes)).unwrap();
    assert_eq!(sim.scores(), [0, 0, 1, 0]);
}

#[test]
fn the_second_claim_on_a_mutant_is_refused() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    sim.claim(C, 1).unwrap();
    assert_eq!(sim.claim(D, 1), Err(RuleError::AlreadyClaimed { mutant: MutantId(1) }));
}

#[test]
fn a_kill_ends_the_attackers_answer() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    sim.claim(C, 1).unwrap();
    sim.test(D, "hit", &[1]).unwrap();
    assert_eq!(
        sim.refute(A, 1, "late", &[1]),
        Err(RuleError::MutantNotInPlay { mutant: MutantId(1) })
    );
    sim.wait(600);
    assert_eq!((sim.scores(), sim.view(Some(A)).task), (vec![1, 0, -1, 3], None));
}

#[test]
fn moves_in_the_queue_count_if_they_came_before_the_end_and_the_mutant_earns_nothing_meanwhile() {
    let mut sim = SimulatedGame::started(Battle, r#"{"minutes": 1}"#);
    sim.mutant(A, 1).unwrap();
    sim.mutant(B, 2).unwrap();
    let [(early, early_hits), (late, late_hits)] =
        [sim.judged("early", &[1]), sim.judged("late", &[2])];
    sim.stall(600);
    sim.send(C, JudgedAction::Test(early, early_hits), None, Timestamp(59_999)).unwrap();
    let refused = sim.send(D, JudgedAction::Test(late, late_hits), None, Timestamp(60_001));
    assert_eq!((refused, sim.scores()), (Err(RuleError::GameOver), vec![1, 2, 3, 0]));
}

#[test]
fn missing_on_purpose_or_repeating_a_test_earns_nobody_anything() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    sim.mutant(A, 2).unwrap();
    sim.test(C, "hit", &[2]).unwrap();
    let before = sim.scores();
    (0..20).for_each(|miss| sim.test(C, &miss.to_string(), &[]).unwrap());
    for seat in [C, D] {
        assert!(matches!(sim.test(seat, "hit", &[2]), Err(RuleError::RepeatedTest { .. })));
    }
    assert_eq!(sim.scores(), before);
}

#[test]
fn downtime_is_given_back_to_every_clock() {
    let mut sim = SimulatedGame::started(Battle, r#"{"minutes": 10, "reveal_seconds": 30}"#);
    sim.mutant(A, 1).unwrap();
    sim.wait(30);
    sim.claim(C, 1).unwrap();
    sim.mutant(B, 2).unwrap();
    let since = sim.now;
    sim.stall(3600);
    sim.run(GameCommand::Resume { since }).unwrap();
    sim.run(GameCommand::GiveBack { seat: A, since }).unwrap();
    sim.wait(29);
    assert_eq!((sim.scores(), sim.claim(D, 2)), (vec![1, 1, 0, 0], Err(RuleError::NotRevealed)));
    assert_eq!(sim.game.task(A).unwrap().deadline, Some(Timestamp(3_930_000)));
    assert_eq!(sim.game.battle.ends_at, Some(Timestamp(4_200_000)));
}
