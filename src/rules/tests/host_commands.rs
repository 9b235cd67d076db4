//! What the organiser of a lab or a tournament can do to a game.

use super::*;

#[test]
fn a_pause_stops_every_clock_and_move_even_across_a_restart() {
    let mut duel = SimulatedGame::duel("{}");
    duel.wait(100);
    duel.order(HostCommand::Pause);
    assert_eq!(duel.mutant(A, 1), Err(RuleError::Paused));
    let since = duel.now;
    duel.wait(500);
    duel.run(GameCommand::GiveBack { seat: A, since }).unwrap();
    duel.wait(500);
    duel.order(HostCommand::Unpause);
    duel.order(HostCommand::Extend(Millis::from_seconds(60)));
    assert_eq!(duel.game.next_deadline(), Some(duel.now + Millis::from_seconds(80 + 60)));
    duel.mutant(A, 1).unwrap();
    assert_eq!(duel.game.finished_tasks[0].spent_ms, Millis::from_seconds(100));

    let mut battle = SimulatedGame::battle();
    battle.mutant(A, 1).unwrap();
    battle.order(HostCommand::Pause);
    let since = battle.now;
    battle.wait(4000);
    battle.run(GameCommand::Resume { since }).unwrap();
    battle.order(HostCommand::Unpause);
    battle.order(HostCommand::Extend(Millis::from_seconds(300)));
    battle.wait(59);
    assert_eq!(battle.scores(), [1, 0, 0, 0]);
    assert_eq!(battle.game.battle.ends_at, Some(Timestamp(1000 * (1800 + 4000 + 300))));
}

#[test]
fn an_ended_duel_keeps_its_scores_and_waits_for_the_referee() {
    let mut sim = planted("{}");
    sim.play(B, JudgedAction::Pass).unwrap();
    sim.order(HostCommand::Pause);
    sim.order(HostCommand::End);
    assert_eq!((sim.mutant(B, 2), &sim.game.result), (Err(RuleError::GameOver), &None));
    sim.referee(1, killable(1));
    let result = sim.game.result.clone().unwrap();
    assert_eq!(
        (result.reason, result.winner, sim.scores()),
        (FinishReason::Stopped, Some(A), vec![2, 1])
    );
}

#[test]
fn only_the_organiser_says_who_plays() {
    let mut sim = SimulatedGame::battle();
    sim.game.setup.organiser = Some("/classes/one".into());
    assert_eq!(sim.join("stranger", None), Err(RuleError::Organised));
    sim.play(A, JudgedAction::Resign).unwrap();
    sim.join("0", None).unwrap();
    sim.order(HostCommand::Remove(PlayerId("0".into())));
    assert_eq!(
        (sim.mutant(A, 1), sim.join("0", None)),
        (Err(RuleError::YouLeft), Err(RuleError::Organised))
    );
    sim.order(HostCommand::Seat { player: sim.game.player(A).clone(), team: Some(Defenders) });
    assert_eq!(sim.mutant(A, 1), Err(RuleError::AttackersOnly));
    sim.test(A, "t", &[]).unwrap();
}
