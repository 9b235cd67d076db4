//! The duel: its score table, corrections, clocks, decider and endings.

use super::*;

const ONE_ROUND: &str = r#"{"rounds": 1, "decider": false}"#;

fn claimed() -> SimulatedGame {
    let mut sim = planted(ONE_ROUND);
    sim.claim(B, 1).unwrap();
    sim
}

#[track_caller]
fn check(mut sim: SimulatedGame, finding: RefereeFinding, ending: RoundEnding, scores: [i32; 2]) {
    if !sim.game.mutants.is_empty() {
        sim.referee(1, finding);
    }
    assert_eq!((sim.game.rounds[0].ending, sim.scores()), (Some(ending), scores.into()));
    assert_eq!(sim.game.status(), GameStatus::Finished);
}

#[test]
fn no_attack_gives_the_defender_3() {
    let (mut passed, mut late) = (SimulatedGame::duel(ONE_ROUND), SimulatedGame::duel(ONE_ROUND));
    passed.play(A, JudgedAction::Pass).unwrap();
    late.wait(180);
    check(passed, RefereeFinding::Unknown, RoundEnding::NoAttack, [0, 3]);
    check(late, RefereeFinding::Unknown, RoundEnding::NoAttack, [0, 3]);
}

#[test]
fn a_kill_on_arrival_gives_the_defender_3_and_only_their_suite_counts() {
    let mut sim = SimulatedGame::duel(ONE_ROUND);
    sim.test(A, "own", &[1]).unwrap();
    sim.test(B, "ready", &[1]).unwrap();
    sim.mutant(A, 1).unwrap();
    assert_eq!(sim.view(None).mutants[0].killed_by, Some(TestId(2)));
    check(sim, killable(1), RoundEnding::KilledOnArrival, [0, 3]);
}

#[test]
fn a_new_test_that_kills_gives_1_and_2() {
    let mut sim = planted(ONE_ROUND);
    sim.test(B, "miss", &[]).unwrap();
    sim.test(B, "hit", &[1]).unwrap();
    check(sim, killable(1), RoundEnding::Killed, [1, 2]);
}

#[test]
fn a_survivor_gives_2_and_1_unless_it_is_proved_equivalent() {
    for (finding, scores) in
        [(killable(1), [2, 1]), (RefereeFinding::Unknown, [2, 1]), (PROVED, [0, 1])]
    {
        let (mut passed, mut late) = (planted(ONE_ROUND), planted(ONE_ROUND));
        passed.play(B, JudgedAction::Pass).unwrap();
        late.wait(240);
        check(passed, finding.clone(), RoundEnding::Survived, scores);
        check(late, finding, RoundEnding::Survived, scores);
    }
}

#[test]
fn an_accepted_claim_gives_the_defender_3_unless_it_is_overturned_within_max_calls() {
    let cases = [
        (PROVED, [0, 3]),
        (RefereeFinding::Unknown, [0, 3]),
        (killable(13), [0, 3]),
        (killable(12), [1, 0]),
    ];
    for (finding, scores) in cases {
        let mut sim = claimed();
        sim.accept(A, 1).unwrap();
        assert_eq!((sim.scores(), sim.view(None).phase), (vec![0, 0], GamePhase::Settling));
        check(sim, finding, RoundEnding::ClaimAccepted, scores);
    }
}

#[test]
fn three_misses_and_the_clock_count_as_accepting_and_are_recorded_as_what_they_were() {
    let (mut missed, mut late) = (claimed(), claimed());
    for name in ["a", "b", "c"] {
        missed.refute(A, 1, name, &[]).unwrap();
    }
    late.wait(180);
    for (sim, end) in [(missed, ClaimOutcome::OutOfTries), (late, ClaimOutcome::OutOfTime)] {
        assert_eq!(sim.game.rounds[0].claim.as_ref().unwrap().end, Some(end));
        check(sim, PROVED, RoundEnding::ClaimAccepted, [0, 3]);
    }
}

#[test]
fn a_refuted_claim_gives_the_attacker_3_and_the_refutation_joins_no_suite() {
    let mut sim = claimed();
    sim.refute(A, 1, "hit", &[1]).unwrap();
    assert_eq!(sim.game.suite(A).count(), 0);
    check(sim, killable(1), RoundEnding::ClaimRefuted, [3, 0]);
}

#[test]
fn tries_spare_tests_and_repeats_are_limited() {
    let mut sim = planted("{}");
    sim.test(B, "a", &[]).unwrap();
    assert_eq!(
        sim.test(B, "a", &[]),
        Err(RuleError::RepeatedTest { test: TestId(1), name: "a".into() })
    );
    for (seat, name) in [(B, "b"), (B, "c"), (A, "a"), (A, "b")] {
        sim.test(seat, name, &[]).unwrap();
    }
    assert_eq!(sim.test(B, "d", &[1]), Err(RuleError::NoTriesLeft { limit: 3 }));
    assert_eq!(sim.test(A, "c", &[]), Err(RuleError::NoSpareTests { limit: 2 }));
    sim.claim(B, 1).unwrap();
    sim.accept(A, 1).unwrap();
    assert_eq!(sim.mutant(A, 2), Err(RuleError::NotAttacking), "the roles have swapped");
    assert_eq!(sim.mutant(B, 1), Err(RuleError::RepeatedMutant { mutant: MutantId(1) }));
    sim.mutant(B, 2).unwrap();
    assert_eq!(sim.game.rounds[0].points, None, "play goes on while points wait");
}

#[test]
fn time_in_the_judge_is_never_charged() {
    let mut sim = planted(ONE_ROUND);
    sim.wait(230);
    let (received_at, (code, outcomes)) = (sim.now, sim.judged("miss", &[]));
    sim.stall(60);
    sim.send(B, JudgedAction::Test(code, outcomes), None, received_at).unwrap();
    sim.wait(9);
    sim.test(B, "hit", &[1]).unwrap();
    assert_eq!(sim.game.finished_tasks[1].spent_ms, Millis(239_000));
    check(sim, killable(1), RoundEnding::Killed, [1, 2]);
}

#[test]
fn clocks_can_be_off_or_doubled() {
    assert_eq!(SimulatedGame::duel(r#"{"attack_seconds": 0}"#).game.next_deadline(), None);
    assert_eq!(
        SimulatedGame::duel(r#"{"preset": "beginner"}"#).game.next_deadline(),
        Some(Timestamp(360_000))
    );
}

#[test]
fn a_draw_is_broken_by_less_time_spent_defending() {
    let mut sim = SimulatedGame::duel(r#"{"rounds": 2, "decider": false}"#);
    for (attacker, defender, mutant, seconds) in [(A, B, 1, 20), (B, A, 2, 30)] {
        sim.mutant(attacker, mutant).unwrap();
        sim.wait(seconds);
        sim.test(defender, &format!("hit {mutant}"), &[mutant]).unwrap();
    }
    let result = sim.game.result.unwrap();
    assert_eq!((result.winner, result.tiebreak), (None, Some(B)));
}

#[test]
fn who_resigns_loses_and_a_rematch_swaps_who_starts() {
    let mut sim = SimulatedGame::duel("{}");
    sim.play(A, JudgedAction::Pass).unwrap();
    sim.wait(7);
    sim.play(B, JudgedAction::Resign).unwrap();
    assert_eq!(sim.game.finished_tasks[1].spent_ms, Millis(7000));
    assert_eq!((sim.scores(), sim.game.result.as_ref().unwrap().winner), (vec![0, 3], Some(A)));
    for (seat, expected) in [(A, None), (A, None), (B, Some(GameId("next".into())))] {
        sim.run(rematch(seat)).unwrap();
        assert_eq!(sim.game.rematch.game, expected);
    }
    let sides: Vec<_> = sim.game.rematch_sides().map(|(_, team)| team).collect();
    assert_eq!(sides, [Defenders, Attackers]);
}

#[test]
fn a_right_answer_in_the_decider_earns_2() {
    for (finding, kills, scores) in [(PROVED, &[][..], [2, 3]), (killable(1), &[9], [0, 5])] {
        let mut sim = SimulatedGame::duel(r#"{"rounds": 1}"#);
        sim.play(A, JudgedAction::Pass).unwrap();
        sim.decider(finding);
        sim.claim(A, 1).unwrap();
        sim.test(B, "try", kills).unwrap();
        sim.wait(240);
        assert_eq!((sim.scores(), sim.game.status()), (scores.into(), GameStatus::Finished));
        assert_eq!(sim.game.achievements(A).contains(&Achievement::Decider), kills.is_empty());
    }
}
