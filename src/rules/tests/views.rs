//! What a view says of the game as it goes.

use serde_json::json;

use super::*;

/// The refusal of mutant, test, claim, accept, refute, pass and resign, or a dash.
fn moves(sim: &SimulatedGame, seat: Option<Seat>) -> String {
    let AllowedMoves { mutant, test, claim, accept, refute, pass, resign } = sim.view(seat).moves;
    let code = |it| json!(it)["code"].as_str().unwrap_or("-").to_owned();
    [mutant, test, claim, accept, refute, pass, resign].map(code).join(" ")
}

#[test]
fn each_phase_of_a_duel_has_its_task_and_its_moves() {
    let mut sim = SimulatedGame::new(Duel, r#"{"rounds": 1, "reveal_seconds": 5}"#, &[Attackers]);
    let stage = |sim: &SimulatedGame, seat| {
        let view = sim.view(Some(seat));
        (view.phase, view.task.map(|it| (it.seat, it.tries_left)), view.spare_tests)
    };
    assert_eq!(stage(&sim, A), (GamePhase::Waiting, None, 0));
    assert_eq!(moves(&sim, Some(A)), "not_started ".repeat(6) + "-");
    sim.join("1", None).unwrap();
    sim.test(B, "spare", &[]).unwrap();
    assert_eq!(stage(&sim, B), (GamePhase::Attack, Some((A, None)), 1));
    assert_eq!(moves(&sim, Some(A)), "- - not_defending no_claim no_claim - -");
    assert_eq!(moves(&sim, None), ["not_a_player"; 7].join(" "));

    sim.mutant(A, 1).unwrap();
    sim.test(B, "miss", &[]).unwrap();
    assert_eq!(stage(&sim, B), (GamePhase::Defend, Some((B, Some(2))), 2));
    assert_eq!(
        moves(&sim, Some(A)),
        "not_attacking - not_defending no_claim no_claim not_your_turn -"
    );
    assert_eq!(moves(&sim, Some(B)), "not_attacking - not_revealed no_claim no_claim - -");
    assert_eq!(sim.view(None).mutants[0].reveal_at, Some(Timestamp(5000)));
    sim.wait(5);
    sim.claim(B, 1).unwrap();
    assert_eq!(stage(&sim, A), (GamePhase::Answer, Some((A, Some(3))), 2));
    assert_eq!(moves(&sim, Some(A)), "not_attacking - not_defending - - must_answer -");

    sim.accept(A, 1).unwrap();
    assert_eq!(stage(&sim, A), (GamePhase::Settling, None, 0));
    assert_eq!(sim.test(A, "late", &[]), Err(RuleError::RoundsOver));
    assert_eq!((sim.game.awaits_referee(), sim.game.awaits_decider()), (true, false));
    sim.referee(1, PROVED);
    assert_eq!((sim.game.awaits_referee(), sim.game.awaits_decider()), (true, true));
    sim.decider(PROVED);
    assert!(!sim.game.awaits_referee());
    sim.test(A, "try", &[]).unwrap();
    assert_eq!(stage(&sim, A), (GamePhase::Decider, Some((A, Some(2))), 0));
    assert_eq!(stage(&sim, B), (GamePhase::Decider, Some((B, Some(3))), 0));
    sim.wait(240);
    assert_eq!(stage(&sim, A), (GamePhase::Finished, None, 0));
    assert_eq!(moves(&sim, Some(A)), ["game_over"; 7].join(" "));
}

#[test]
fn a_battle_gives_each_side_its_moves_and_its_own_task() {
    let mut sim = SimulatedGame::unstarted(Battle, r#"{"reveal_seconds": 0}"#);
    assert_eq!(moves(&sim, Some(A)), "host_has_not_started ".repeat(6) + "-");
    sim.host(BattleCommand::Start).unwrap();
    sim.mutant(A, 1).unwrap();
    sim.claim(C, 1).unwrap();
    sim.refute(A, 1, "miss", &[]).unwrap();
    assert_eq!(moves(&sim, Some(A)), "- defenders_only defenders_only - - no_turns -");
    assert_eq!(moves(&sim, Some(C)), "attackers_only - - no_claim no_claim no_turns -");
    let [own, other] = [A, D].map(|seat| sim.view(Some(seat)));
    assert_eq!(
        (own.phase, own.task.unwrap().tries_left, other.task),
        (GamePhase::Battle, Some(2), None)
    );
    let life = other.mutants[0].life.clone().unwrap();
    assert_eq!((life.deadline, life.tries_left), (Some(Timestamp(300_000)), Some(2)));
    let taken = RuleError::AlreadyClaimed { mutant: MutantId(1) };
    assert_eq!((life.cannot_claim, life.cannot_answer), (Some(taken), Some(RuleError::NoClaim)));
}

#[test]
fn each_mutant_of_a_battle_has_its_status_and_only_a_claim_shows_a_finding_early() {
    use MutantStatus::*;
    let mut sim = SimulatedGame::battle();
    (1..=4).for_each(|mutant| sim.mutant(A, mutant).unwrap());
    sim.test(C, "hit", &[1]).unwrap();
    (2..=3).for_each(|mutant| sim.claim(C, mutant).unwrap());
    sim.accept(A, 2).unwrap();
    sim.referee(1, killable(1));
    sim.referee(2, PROVED);
    let shown = |sim: &SimulatedGame| {
        Vec::from_iter(sim.view(None).mutants.iter().map(|it| (it.status, it.finding.is_some())))
    };
    assert_eq!(shown(&sim), [(Killed, false), (Accepted, true), (Claimed, false), (Live, false)]);
    let battle = sim.view(None).battle.unwrap();
    let teams = battle.teams.map(|it| [it.attackers.0, it.defenders.0]);
    assert_eq!((teams, battle.coverage), (Some([3, 6]), vec![1]));
    sim.stop();
    (3..=4).for_each(|mutant| sim.referee(mutant, RefereeFinding::Unknown));
    assert_eq!(shown(&sim), [(Killed, true), (Accepted, true), (Survived, true), (Survived, true)]);
    assert_eq!(SimulatedGame::started(Melee, "{}").view(None).battle.unwrap().teams, None);
    assert_eq!(SimulatedGame::duel("{}").view(None).battle, None);
}

#[test]
fn a_proof_that_a_test_has_disproved_is_not_shown() {
    for (finding, is_shown) in [(PROVED, false), (killable(1), true)] {
        let mut sim = planted("{}");
        sim.test(B, "hit", &[1]).unwrap();
        sim.referee(1, finding);
        assert_eq!(sim.view(None).mutants[0].finding.is_some(), is_shown);
    }
}

#[test]
fn a_battle_shows_kills_refutations_and_ones_latest_miss() {
    let mut sim = SimulatedGame::battle();
    sim.mutant(A, 1).unwrap();
    [(C, "old"), (C, "new"), (D, "other")]
        .iter()
        .for_each(|(seat, name)| sim.test(*seat, name, &[]).unwrap());
    sim.claim(C, 1).unwrap();
    sim.refute(A, 1, "refutes", &[]).unwrap();
    sim.test(D, "hit", &[1]).unwrap();
    let met = |seat| Vec::from_iter(sim.view(seat).mutants[0].meetings.iter().map(|it| it.test.0));
    assert_eq!([met(Some(B)), met(Some(C)), met(None)], [vec![4, 5], vec![2, 5], vec![5]]);
    assert_eq!(sim.game.unexplained_misses(MutantId(1)), [], "it is dead");
}

#[test]
fn a_suites_miss_is_that_of_its_best_test_once_all_are_explained() {
    let mut sim = planted("{}");
    assert_eq!(sim.view(None).mutants[0].miss, Some(MissReason::NotReached));
    ["a", "b"].iter().for_each(|name| sim.test(B, name, &[]).unwrap());
    sim.claim(B, 1).unwrap();
    sim.refute(A, 1, "no part of the suite", &[]).unwrap();
    let mut explain = |test, miss| {
        let seq = sim.game.seq;
        sim.explain(test, miss);
        let unexplained = sim.game.unexplained_misses(MutantId(1)).len();
        (sim.game.seq - seq, sim.view(None).mutants[0].miss, unexplained)
    };
    assert_eq!(explain(1, MissReason::NotPropagated), (1, None, 2));
    assert_eq!(explain(1, MissReason::Reached), (0, None, 2));
    assert_eq!(explain(2, MissReason::NotInfected), (1, Some(MissReason::NotPropagated), 1));
    assert_eq!(sim.view(Some(B)).mutants[0].meetings.len(), 2);
}

#[test]
fn the_decider_shows_a_player_their_own_tests_and_answer_and_in_the_end_all() {
    let mut sim = SimulatedGame::duel(r#"{"rounds": 1, "show_tests": true}"#);
    sim.test(A, "spare", &[]).unwrap();
    sim.play(A, JudgedAction::Pass).unwrap();
    sim.decider(killable(1));
    for (seat, name, kills) in [(B, "b1", 0), (A, "a1", 0), (B, "b2", 9)] {
        sim.test(seat, name, &[kills]).unwrap();
    }
    let shown = |sim: &SimulatedGame, seat| {
        let view = sim.view(seat);
        let answers = view.decider.unwrap().players.into_iter().map(|it| (it.done, it.answer));
        let tests = Vec::from_iter(view.tests.iter().map(|it| it.id.0));
        (tests, Vec::from_iter(answers), view.turns.len())
    };
    assert_eq!(shown(&sim, Some(A)), (vec![1, 2], vec![(false, None), (true, None)], 1));
    assert_eq!(
        shown(&sim, Some(B)),
        (vec![1, 5, 6], vec![(false, None), (true, Some(DeciderMove::Killed))], 2)
    );
    assert_eq!(sim.game.unexplained_misses(MutantId(1)), []);
    sim.play(A, JudgedAction::Pass).unwrap();
    let answers = vec![(true, Some(DeciderMove::Passed)), (true, Some(DeciderMove::Killed))];
    assert_eq!(shown(&sim, None), (vec![1, 5, 2, 6], answers, 3));
    assert_eq!(
        (sim.game.unexplained_misses(MutantId(1)).len(), sim.view(None).mutants[0].miss),
        (2, None)
    );
}

#[test]
fn the_chat_shows_its_latest_200_messages_in_order_and_a_melee_has_one_for_all() {
    let mut sim = SimulatedGame::started(Melee, "{}");
    (0..201).for_each(|it| sim.host(BattleCommand::Say { seat: A, text: it.to_string() }).unwrap());
    let chat = sim.view(None).battle.unwrap().chat;
    assert_eq!((chat.len(), &*chat[0].text, &*chat[199].text), (200, "1", "200"));
    sim.changes_nothing(GameCommand::Battle(BattleCommand::SwitchChat { on: true }));
}

#[test]
fn public_events_tell_what_happened_and_who_did_it() {
    let told = |sim: &SimulatedGame| {
        let events = sim.log.iter().map(|it| json!(PublicLogEntry::from(it).event));
        let kinds = events.map(|it| match (it["kind"].as_str().unwrap(), &it["killed"]) {
            (kind, serde_json::Value::Null) => kind.to_owned(),
            (kind, killed) => format!("{kind}:{killed}"),
        });
        Vec::from_iter(kinds.filter(|it| !it.starts_with("task_") && it != "joined")).join(" ")
    };
    let mut duel = SimulatedGame::duel(r#"{"rounds": 1, "reveal_seconds": 1}"#);
    duel.mutant(A, 1).unwrap();
    duel.wait(1);
    duel.run(GameCommand::GiveBack { seat: B, since: Timestamp(0) }).unwrap();
    duel.test(B, "miss", &[]).unwrap();
    duel.explain(1, MissReason::Reached);
    duel.claim(B, 1).unwrap();
    duel.refute(A, 1, "hit", &[1]).unwrap();
    duel.referee(1, killable(1));
    duel.decider(PROVED);
    duel.wait(240);
    for seat in [A, B] {
        duel.run(rematch(seat)).unwrap();
    }
    assert_eq!(
        told(&duel),
        "round_started called opened mutant_arrived:false mutant_revealed time_given_back \
        test_added:false explained claimed test_added:true round_ended round_scored refereed decider_started \
        decider_moved decider_moved decider_scored finished rematch_offered rematch_offered \
        rematch_started"
    );

    let mut battle = SimulatedGame::battle();
    let player = battle.game.player(B).clone();
    (1..=2).for_each(|mutant| battle.mutant(A, mutant).unwrap());
    battle.test(C, "hit", &[1, 3]).unwrap();
    battle.mutant(A, 3).unwrap();
    battle.play(D, JudgedAction::Resign).unwrap();
    battle.order(HostCommand::Remove(player.id.clone()));
    battle.order(HostCommand::Seat { player, team: Some(Defenders) });
    battle.host(BattleCommand::Say { seat: A, text: String::new() }).unwrap();
    battle.host(BattleCommand::SwitchChat { on: false }).unwrap();
    battle.order(HostCommand::Extend(Millis(1)));
    battle.order(HostCommand::Pause);
    battle.stall(1);
    battle.stop();
    battle.referee(2, RefereeFinding::Unknown);
    assert_eq!(
        told(&battle),
        "started mutant_arrived:false scored mutant_arrived:false scored test_ran:[1] mutant_left \
        scored mutant_arrived:true mutant_left scored resigned removed returned side_changed said \
        chat_switched extended paused unpaused resumed stopped ended mutant_left refereed \
        mutant_settled finished"
    );
}
