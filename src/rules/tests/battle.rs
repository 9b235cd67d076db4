//! Battle and melee: every row of the score table, the limits, seeds and the end.

use super::*;

/// A's mutant 1 has lived for two minutes, so it has earned 3, and C has claimed it.
fn claimed() -> SimulatedGame {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    sim.wait(120);
    sim.claim(C, 1).unwrap();
    sim
}

#[test]
fn a_survivor_earns_1_and_1_for_each_full_minute_up_to_5() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    for (seconds, earned) in [(0, 1), (59, 1), (1, 2), (150, 4), (30, 5), (600, 5)] {
        sim.wait(seconds);
        assert_eq!(sim.scores(), [earned, 0, 0, 0]);
    }
}

#[test]
fn a_claimed_mutant_earns_no_more() {
    let mut sim = claimed();
    sim.wait(200);
    assert_eq!(sim.scores(), [3, 0, 0, 0]);
}

#[test]
fn a_test_earns_3_for_each_live_mutant_that_it_kills() {
    let mut sim = SimulatedGame::battle();
    for (seat, mutant) in [(A, 1), (A, 2), (B, 3), (B, 4)] {
        sim.mutant(seat, mutant).unwrap();
    }
    sim.test(C, "three", &[1, 2, 3]).unwrap();
    sim.test(D, "too late", &[1, 2, 3]).unwrap();
    assert_eq!(sim.scores(), [2, 2, 9, 0]);
    assert_eq!(sim.game.achievements(C), [Achievement::FirstKill, Achievement::TripleKill]);
    assert_eq!(sim.game.achievements(D), []);
}

#[test]
fn a_kill_on_arrival_earns_the_oldest_such_test_1() {
    let mut sim = SimulatedGame::battle();
    for (seat, name, kills) in [(C, "miss", 9), (D, "old", 1), (C, "new", 1)] {
        sim.test(seat, name, &[kills]).unwrap();
    }
    sim.mutant(A, 1).unwrap();
    sim.wait(300);
    assert_eq!(sim.scores(), [0, 0, 0, 1]);
    assert_eq!(sim.game.achievements(D), [Achievement::Foresight]);
}

#[test]
fn an_accepted_claim_earns_3_and_costs_the_attacker_what_the_mutant_earned() {
    let ways: [fn(&mut SimulatedGame); 3] = [
        |sim| sim.accept(A, 1).unwrap(),
        |sim| ["a", "b", "c"].iter().for_each(|name| sim.refute(A, 1, name, &[]).unwrap()),
        |sim| sim.wait(300),
    ];
    for (way, end) in
        ways.iter().zip([ClaimOutcome::Accepted, ClaimOutcome::OutOfTries, ClaimOutcome::OutOfTime])
    {
        for finding in [PROVED, RefereeFinding::Unknown] {
            let mut sim = claimed();
            way(&mut sim);
            assert_eq!(sim.scores(), [3, 0, 0, 0], "the points wait for the referee");
            sim.referee(1, finding);
            assert_eq!(sim.scores(), [0, 0, 3, 0]);
            assert_eq!(sim.game.fate(MutantId(1)).claim.unwrap().1.end, Some(end));
        }
    }
}

#[test]
fn a_refuted_claim_earns_the_attacker_2_and_costs_the_claimer_1() {
    let mut sim = claimed();
    assert_eq!(sim.refute(B, 1, "not mine", &[1]), Err(RuleError::NoClaim));
    sim.refute(A, 1, "hit", &[1, 2]).unwrap();
    assert_eq!(sim.scores(), [5, 0, -1, 0]);
    sim.mutant(B, 2).unwrap();
    assert_eq!(sim.scores()[1], 1, "a refutation joins no suite");
}

#[test]
fn an_overturned_claim_costs_the_claimer_1() {
    let mut sim = claimed();
    sim.accept(A, 1).unwrap();
    sim.referee(1, killable(1));
    assert_eq!(sim.scores(), [3, 0, -1, 0]);
}

#[test]
fn killing_a_claimed_mutant_scores_as_usual_and_costs_the_claimer_1() {
    for (killer, scores) in [(D, [3, 0, -1, 3]), (C, [3, 0, 2, 0])] {
        let mut sim = claimed();
        sim.test(killer, "hit", &[1]).unwrap();
        assert_eq!(sim.scores(), scores);
    }
}

#[test]
fn at_the_end_the_referee_settles_open_claims() {
    let cases = [
        (PROVED, [0, 0, 3, 0], Defenders),
        (killable(1), [3, 0, -1, 0], Attackers),
        (RefereeFinding::Unknown, [3, 0, 0, 0], Attackers),
    ];
    for (finding, scores, winner) in cases {
        let mut sim = claimed();
        sim.stop();
        assert_eq!(sim.view(None).phase, GamePhase::Settling);
        assert_eq!(sim.accept(A, 1), Err(RuleError::GameOver));
        sim.referee(1, finding);
        assert_eq!((sim.scores(), sim.game.result.unwrap().team), (scores.into(), Some(winner)));
    }
}

#[test]
fn at_the_end_live_mutants_that_are_proved_equivalent_lose_what_they_earned() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    sim.mutant(B, 2).unwrap();
    sim.referee(1, PROVED);
    assert_eq!(sim.game.mutants[0].finding, None, "sealed while it is in play");
    sim.wait(30 * 60);
    sim.referee(1, PROVED);
    sim.referee(2, killable(1));
    assert_eq!((sim.scores(), sim.game.status()), (vec![0, 5, 0, 0], GameStatus::Finished));
}

#[test]
fn an_attacker_has_5_mutants_earning_and_one_live_mutant_per_line() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    assert_eq!(sim.mutant(A, 101), Err(RuleError::LineTaken { line: 1, mutant: MutantId(1) }));
    sim.mutant(B, 101).unwrap();
    (2..=5).for_each(|mutant| sim.mutant(A, mutant).unwrap());
    assert_eq!(sim.mutant(A, 6), Err(RuleError::TooManyEarning { limit: 5 }));
    sim.test(C, "hit", &[1]).unwrap();
    sim.mutant(A, 201).unwrap();
    sim.wait(240);
    sim.mutant(A, 6).unwrap();
}

#[test]
fn a_defender_has_2_open_claims_on_revealed_mutants() {
    let mut sim = SimulatedGame::started(Battle, "{}");
    (1..=3).for_each(|mutant| sim.mutant(A, mutant).unwrap());
    assert_eq!(sim.claim(C, 1), Err(RuleError::NotRevealed));
    sim.wait(120);
    assert_eq!(sim.claim(B, 1), Err(RuleError::DefendersOnly));
    assert_eq!(sim.mutant(C, 9), Err(RuleError::AttackersOnly));
    assert_eq!(sim.claim(C, 0), Err(RuleError::MutantNotInPlay { mutant: MutantId(0) }));
    assert_eq!(
        sim.play(C, JudgedAction::Claim(ClaimJustification::default())),
        Err(RuleError::MutantNeeded)
    );
    (1..=2).for_each(|mutant| sim.claim(C, mutant).unwrap());
    assert_eq!(sim.claim(C, 3), Err(RuleError::TooManyClaims { limit: 2 }));
    sim.mutant(A, 4).unwrap();
    sim.accept(A, 2).unwrap();
    sim.claim(C, 3).unwrap();
}

#[test]
fn in_a_melee_nobody_meets_their_own_mutants() {
    let mut sim = SimulatedGame::started(Melee, r#"{"reveal_seconds": 0}"#);
    sim.test(C, "early", &[1]).unwrap();
    sim.mutant(C, 1).unwrap();
    sim.mutant(A, 2).unwrap();
    sim.test(C, "late", &[1, 2]).unwrap();
    assert_eq!(sim.claim(C, 1), Err(RuleError::OwnMutant));
    assert_eq!(sim.scores(), [1, 0, 4, 0]);
    sim.test(A, "hit", &[1]).unwrap();
    sim.test(B, "ready", &[3]).unwrap();
    sim.mutant(A, 3).unwrap();
    sim.test(C, "ready too", &[4]).unwrap();
    sim.mutant(B, 4).unwrap();
    sim.stop();
    assert_eq!((sim.scores(), sim.game.result.unwrap().winner), (vec![4, 1, 5, 0], Some(C)));
}

#[test]
fn seeds_earn_the_host_nothing_and_the_referee_answers_claims_on_them() {
    let mut sim = SimulatedGame::unstarted(Battle, "{}");
    let (code, _) = sim.judged("seed", &[4, 5]);
    sim.host(BattleCommand::SeedTest(code)).unwrap();
    sim.seed(1, PROVED).unwrap();
    sim.seed(2, killable(1)).unwrap();
    sim.seed(3, killable(1)).unwrap();
    assert_eq!(sim.seed(4, killable(1)), Err(RuleError::SeedKilled { name: "seed".into() }));
    assert_eq!(sim.seed(6, RefereeFinding::Unknown), Err(RuleError::SeedUnsettled));
    sim.wait(600);
    sim.host(BattleCommand::Start).unwrap();
    sim.wait(119);
    assert_eq!(sim.claim(C, 1), Err(RuleError::NotRevealed));
    sim.wait(1);
    assert_eq!(sim.view(Some(C)).mutants[0].finding, None);
    sim.claim(C, 1).unwrap();
    sim.claim(D, 2).unwrap();
    sim.mutant(A, 5).unwrap();
    assert_eq!(sim.scores(), [0, 0, 3, -1]);
    sim.stop();
    assert_eq!(sim.game.status(), GameStatus::Finished);
}

#[test]
fn latecomers_even_out_the_teams_and_who_left_returns_to_their_side() {
    let mut sim = SimulatedGame::battle();
    sim.play(D, JudgedAction::Resign).unwrap();
    assert_eq!(sim.test(D, "gone", &[]), Err(RuleError::YouLeft));
    sim.join("late", None).unwrap();
    sim.join("3", Some(Attackers)).unwrap();
    sim.test(D, "back", &[]).unwrap();
    sim.test(Seat(4), "new", &[]).unwrap();
    sim.stop();
    assert_eq!(sim.join("too late", None), Err(RuleError::GameOver));
}
