//! Who sees what, case by case.

use super::*;

/// Which of the four seats, and last a spectator, are shown a text.
fn who_sees(sim: &SimulatedGame, text: &str) -> String {
    let viewers = sim.game.seats().map(Some).chain([None]);
    let names = viewers.zip("ABCD".chars().take(sim.game.members.len()).chain(['*']));
    names.filter(|(seat, _)| sim.shown_to(*seat).contains(text)).map(|(_, name)| name).collect()
}

#[test]
fn a_live_diff_is_for_its_side_until_it_is_revealed() {
    for (mode, before) in [(Battle, "AB"), (Melee, "A")] {
        let mut sim = SimulatedGame::started(mode, "{}");
        sim.mutant(A, 1).unwrap();
        sim.mutant(A, 2).unwrap();
        sim.test(C, "hit", &[2]).unwrap();
        assert_eq!([who_sees(&sim, "<mutant 1>"), who_sees(&sim, "<mutant 2>")], [before, "ABCD*"]);
        sim.wait(120);
        assert_eq!(who_sees(&sim, "<mutant 1>"), "ABCD*");
    }
}

#[test]
fn a_test_is_for_its_side_until_it_kills_or_the_game_is_over() {
    let cases =
        [(Battle, "{}", "CD"), (Melee, "{}", "C"), (Battle, r#"{"show_tests": true}"#, "ABCD*")];
    for (mode, settings, before) in cases {
        let mut sim = SimulatedGame::started(mode, settings);
        sim.test(C, "old", &[1]).unwrap();
        sim.test(C, "new", &[1]).unwrap();
        sim.mutant(A, 1).unwrap();
        assert_eq!([who_sees(&sim, "<test old>"), who_sees(&sim, "<test new>")], ["ABCD*", before]);
        sim.stop();
        assert_eq!(who_sees(&sim, "<test new>"), "ABCD*");
    }
}

#[test]
fn chat_stays_in_its_team_and_the_host_can_turn_it_off() {
    let mut sim = SimulatedGame::battle();
    let say = |text: &str| BattleCommand::Say { seat: C, text: text.into() };
    sim.host(say("<plan>")).unwrap();
    assert_eq!(who_sees(&sim, "<plan>"), "CD");
    sim.host(BattleCommand::SwitchChat { on: false }).unwrap();
    assert_eq!(sim.host(say("more")), Err(RuleError::ChatOff));
}

#[test]
fn a_miss_is_explained_only_with_the_diff() {
    let mut sim = planted(r#"{"reveal_seconds": 60}"#);
    sim.test(B, "miss", &[]).unwrap();
    sim.explain(1, MissReason::NotInfected);
    assert_eq!([who_sees(&sim, "not_infected"), who_sees(&sim, "<test miss>")], ["A", "B"]);
    sim.wait(60);
    assert_eq!(who_sees(&sim, "not_infected"), "AB*");
}

#[test]
fn nothing_tells_a_kill_from_a_claim_in_the_decider() {
    let shown = [true, false].map(|kills| {
        let mut sim = SimulatedGame::duel(r#"{"rounds": 1}"#);
        sim.play(A, JudgedAction::Pass).unwrap();
        sim.decider(killable(1));
        if kills { sim.test(A, "hit", &[9]) } else { sim.claim(A, 1) }.unwrap();
        assert_eq!(who_sees(&sim, "<finding>"), "");
        [sim.shown_to(Some(B)), sim.shown_to(None)]
    });
    assert_eq!(shown[0], shown[1]);
}
