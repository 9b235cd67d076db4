//! What earns nothing, and which duels are rated.

use super::*;

#[test]
fn a_test_earns_for_three_kills_on_arrival_and_for_every_live_mutant() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(B, 40).unwrap();
    let thirty = Vec::from_iter(1..=30);
    sim.test(C, "oldest", &[&thirty[..], &[40]].concat()).unwrap();
    sim.test(D, "the same kills", &thirty).unwrap();
    sim.test(C, "another", &[31]).unwrap();
    (1..=30).for_each(|mutant| sim.mutant(A, mutant).unwrap());
    assert_eq!(sim.scores(), [0, 1, 6, 0]);
    sim.mutant(A, 31).unwrap();
    assert_eq!(sim.scores(), [0, 1, 7, 0]);
}

#[test]
fn a_playing_host_earns_nothing_from_seeds_and_still_pays_for_a_wrong_claim() {
    let host = Seat(4);
    for mode in [Battle, Melee] {
        let mut sim = SimulatedGame::unstarted(mode, r#"{"reveal_seconds": 0}"#);
        sim.join("host", Some(Defenders)).unwrap();
        for (name, finding) in (1..).zip([PROVED, killable(1), killable(1), killable(1)]) {
            sim.seed(name, finding).unwrap();
        }
        sim.host(BattleCommand::Start).unwrap();
        sim.claim(host, 1).unwrap();
        sim.test(host, "ready", &[2]).unwrap();
        assert_eq!(sim.scores(), [0; 5]);
        sim.claim(host, 3).unwrap();
        sim.test(C, "fair", &[4]).unwrap();
        sim.mutant(A, 5).unwrap();
        sim.test(host, "also fair", &[5]).unwrap();
        assert_eq!(sim.scores(), [1, 0, 3, 0, 2]);
    }
}

#[test]
fn only_a_paired_duel_in_which_both_have_moved_is_rated() {
    type Moves = fn(&mut SimulatedGame) -> RuleResult;
    let rows: [(Moves, bool); 6] = [
        (|_| Ok(()), false),
        (|sim| sim.mutant(A, 1), false),
        (|sim| sim.mutant(A, 1).map(|()| sim.wait(240)), false),
        (|sim| sim.mutant(A, 1).and_then(|()| sim.test(B, "miss", &[])), true),
        (|sim| sim.mutant(A, 1).and_then(|()| sim.claim(B, 1)), true),
        (|sim| sim.mutant(A, 1).and_then(|()| sim.play(B, JudgedAction::Pass)), true),
    ];
    for (row, (moves, is_rated)) in rows.into_iter().enumerate() {
        for (paired, resigning) in [(true, A), (true, B), (false, B)] {
            let mut sim = SimulatedGame::duel("{}");
            sim.game.setup.paired = paired;
            moves(&mut sim).unwrap();
            let mut stopped = sim.game.clone();
            stopped.stopped = true;
            sim.play(resigning, JudgedAction::Resign).unwrap();
            assert_eq!(sim.game.is_rated(), is_rated && paired, "row {row}");
            assert!(!stopped.is_rated());
        }
    }
}
