//! Seats, late moves, time given back, and orders that come at the wrong moment.

use super::*;

fn bot(name: usize) -> GameCommand {
    let (id, bot) = (PlayerId(format!("bot {name}")), Some(BotLevel::Novice));
    GameCommand::Join { player: Player { id, name: String::new(), bot, rating: None }, team: None }
}

#[test]
fn a_duel_seats_two_and_the_attacker_starts_wherever_they_sit() {
    let mut sim = SimulatedGame::new(Duel, "{}", &[Defenders]);
    assert_eq!(sim.join("1", Some(Defenders)), Err(RuleError::SeatTaken));
    sim.join("1", None).unwrap();
    assert_eq!((sim.game.rounds[0].attacker, sim.game.rounds[0].defender), (B, A));
    assert_eq!([sim.join("0", None), sim.join("2", None)], [Ok(()), Err(RuleError::GameFull)]);
    assert_eq!(sim.host(BattleCommand::Start), Err(RuleError::NotForDuels));
}

#[test]
fn a_battle_seats_200_with_12_computers_on_the_smaller_side() {
    let mut sim = SimulatedGame::new(Battle, "{}", &[]);
    (0..12).for_each(|it| sim.run(bot(it)).unwrap());
    assert_eq!(sim.run(bot(12)), Err(RuleError::TooManyBots { limit: 12 }));
    let teams = Vec::from_iter(sim.game.members.iter().map(|it| it.team));
    assert_eq!(teams, [Attackers, Defenders].repeat(6));
    (12..200).for_each(|it| sim.join(&it.to_string(), None).unwrap());
    assert_eq!(sim.join("200", None), Err(RuleError::GameFull));
    let melee = SimulatedGame::unstarted(Melee, "{}");
    assert!(melee.game.members.iter().all(|it| it.team == Attackers));
}

#[test]
fn a_game_given_up_before_its_start_is_cancelled_for_good() {
    let mut duel = SimulatedGame::new(Duel, "{}", &[Attackers]);
    let mut battle = SimulatedGame::unstarted(Battle, "{}");
    duel.play(A, JudgedAction::Resign).unwrap();
    battle.stop();
    for sim in [&mut duel, &mut battle] {
        let GameResult { reason, winner, team, tiebreak, .. } = sim.game.result.clone().unwrap();
        assert_eq!((reason, winner, team, tiebreak), (FinishReason::Cancelled, None, None, None));
        assert_eq!(sim.join("late", None), Err(RuleError::GameOver));
        sim.changes_nothing(GameCommand::Host(HostCommand::End));
    }
    battle.changes_nothing(GameCommand::Battle(BattleCommand::Stop));
    assert_eq!(battle.host(BattleCommand::Start), Err(RuleError::GameOver));
    assert_eq!(
        [duel.run(rematch(A)), battle.run(rematch(A))],
        [Err(RuleError::GameOver), Err(RuleError::OnlyForDuels)]
    );
}

#[test]
fn a_rematch_needs_a_finished_duel_with_no_organiser_and_a_computer_agrees() {
    let mut sim = SimulatedGame::new(Duel, "{}", &[Attackers]);
    sim.run(bot(0)).unwrap();
    assert_eq!(sim.run(rematch(A)), Err(RuleError::NotFinished));
    sim.play(A, JudgedAction::Resign).unwrap();
    sim.game.setup.organiser = Some("/classes/one".into());
    assert_eq!(sim.run(rematch(A)), Err(RuleError::Organised));
    sim.game.setup.organiser = None;
    sim.run(rematch(A)).unwrap();
    assert_eq!(sim.game.rematch.game.as_ref().unwrap().to_string(), "next");
    sim.changes_nothing(rematch(A));
}

#[test]
fn a_move_counts_up_to_its_deadline_and_in_its_own_round() {
    let sim = SimulatedGame::duel("{}");
    let pass = |round, at| {
        let (aim, active_ms) = (MoveAim { round, ..MoveAim::default() }, Some(Millis(u64::MAX)));
        let action = JudgedAction::Pass;
        let played = JudgedMove { seat: A, action, aim, received_at: Timestamp(at), active_ms };
        decide(&sim.game, GameCommand::Move(played), Timestamp(999_000))
    };
    assert_eq!(
        [pass(None, 180_001), pass(Some(2), 0)],
        [Err(RuleError::TimeIsUp), Err(RuleError::RoundOver)]
    );
    let entries = pass(Some(1), 180_000).unwrap();
    let turn = entries.iter().fold(sim.game.clone(), apply).finished_tasks.remove(0);
    assert_eq!((turn.closed_at, turn.active_ms), (Timestamp(180_000), Some(Millis(180_000))));
}

#[test]
fn a_claims_difficulty_is_from_1_to_5() {
    let sim = planted("{}");
    let claim = |level| {
        let action =
            JudgedAction::Claim(ClaimJustification { reason: None, difficulty: Some(level) });
        let aim = MoveAim::default();
        let played = JudgedMove { seat: B, action, aim, received_at: sim.now, active_ms: None };
        decide(&sim.game, GameCommand::Move(played), sim.now).err()
    };
    let refusal = Some(RuleError::OutOfRange { field: "difficulty".into(), min: 1, max: 5 });
    assert_eq!([0, 1, 5, 6].map(claim), [refusal.clone(), None, None, refusal]);
}

#[test]
fn time_in_the_judge_is_given_back_once_in_the_decider_and_in_a_battle() {
    let mut duel = SimulatedGame::duel(r#"{"rounds": 1}"#);
    duel.play(A, JudgedAction::Pass).unwrap();
    duel.decider(PROVED);
    let mut battle = SimulatedGame::battle();
    battle.mutant(A, 1).unwrap();
    battle.claim(C, 1).unwrap();
    for (mut sim, deadline) in [(duel, 250_000), (battle, 310_000)] {
        let (since, (code, outcomes)) = (sim.now, sim.judged("miss", &[]));
        let action = if sim.game.is_duel() { JudgedAction::Test } else { JudgedAction::Refute };
        sim.stall(10);
        sim.send(A, action(code, outcomes), Some(1), since).unwrap();
        assert_eq!(sim.game.task(A).unwrap().deadline, Some(Timestamp(deadline)));
        sim.changes_nothing(GameCommand::GiveBack { seat: A, since });
    }
}

#[test]
fn resigning_voids_a_claim_and_a_duel_without_a_decider_ends() {
    let mut sim = planted("{}");
    sim.claim(B, 1).unwrap();
    sim.play(B, JudgedAction::Resign).unwrap();
    let round = &sim.game.rounds[0];
    assert_eq!(
        (round.ending, round.claim.as_ref().unwrap().end),
        (Some(RoundEnding::Abandoned), Some(ClaimOutcome::Void))
    );
    assert_eq!((sim.scores(), sim.game.tasks.len()), (vec![0, 0], 0));

    let mut sim = SimulatedGame::duel(r#"{"rounds": 2}"#);
    sim.test(B, "spare", &[]).unwrap();
    sim.changes_nothing(GameCommand::Decider(None));
    [A, B].iter().for_each(|seat| sim.play(*seat, JudgedAction::Pass).unwrap());
    assert_eq!(sim.game.members[B.0].spare_tests_added, 0, "no attack still counts as a defence");
    sim.run(GameCommand::Decider(None)).unwrap();
    let result = sim.game.result.unwrap();
    assert_eq!((result.reason, result.winner, result.tiebreak), (FinishReason::Played, None, None));
}

#[test]
fn an_order_that_does_not_apply_changes_nothing() {
    let order = GameCommand::Host;
    let mut sim = SimulatedGame::unstarted(Battle, "{}");
    let seat = |sim: &SimulatedGame, team| {
        order(HostCommand::Seat { player: sim.game.player(A).clone(), team })
    };
    sim.stall(1);
    for command in [HostCommand::Pause, HostCommand::Unpause, HostCommand::Extend(Millis(1))] {
        sim.changes_nothing(order(command));
    }
    sim.changes_nothing(GameCommand::Resume { since: Timestamp(0) });
    sim.host(BattleCommand::Start).unwrap();
    sim.changes_nothing(GameCommand::Battle(BattleCommand::Start));
    sim.changes_nothing(GameCommand::Resume { since: sim.now });
    sim.changes_nothing(seat(&sim, Some(Attackers)));
    for command in [HostCommand::Pause, HostCommand::Remove(PlayerId("0".into()))] {
        sim.order(command.clone());
        sim.changes_nothing(order(command));
    }
    assert_eq!(sim.game.next_deadline(), None);
    sim.order(HostCommand::End);
    sim.changes_nothing(GameCommand::Battle(BattleCommand::Stop));
    sim.wait(0);
    sim.changes_nothing(seat(&sim, Some(Defenders)));
    sim.changes_nothing(order(HostCommand::Remove(PlayerId("1".into()))));
    assert_eq!(sim.game.status(), GameStatus::Finished);

    let mut duel = SimulatedGame::duel("{}");
    duel.changes_nothing(seat(&duel, Some(Defenders)));
    duel.order(HostCommand::Remove(PlayerId("0".into())));
    assert_eq!(duel.game.result.unwrap().reason, FinishReason::Stopped);
}

#[test]
fn a_test_runs_against_what_it_can_kill_and_a_battle_keeps_only_meetings_that_tell() {
    let targets = |sim: &SimulatedGame, seat, kind| {
        let aim = MoveAim { mutant: Some(MutantId(1)), ..MoveAim::default() };
        Vec::from_iter(sim.game.targets(seat, kind, aim).iter().map(|it| it.id.0))
    };
    let mut sim = SimulatedGame::started(Melee, "{}");
    [(A, 1), (B, 2), (B, 3)].iter().for_each(|&(seat, name)| sim.mutant(seat, name).unwrap());
    assert_eq!(
        [targets(&sim, A, MoveKind::Test), targets(&sim, A, MoveKind::Refute)],
        [vec![2, 3], vec![1]]
    );

    let (code, mut outcomes) = sim.judged("same", &[]);
    outcomes[0].1 = KillOutcome::NotReached;
    sim.play(C, JudgedAction::Test(code, outcomes)).unwrap();
    sim.test(D, "same", &[]).unwrap();
    let outcomes = vec![(TestId(1), KillOutcome::NotReached), (TestId(2), KillOutcome::Survived)];
    sim.play(A, JudgedAction::Mutant(edit(4), outcomes)).unwrap();
    sim.test(B, "hit", &[5]).unwrap();
    sim.mutant(A, 5).unwrap();
    let met =
        sim.game.mutants.iter().map(|it| Vec::from_iter(it.meetings.iter().map(|met| met.test.0)));
    assert_eq!(Vec::from_iter(met), [vec![2, 3], vec![1, 2], vec![1, 2], vec![2, 3], vec![3]]);
    assert_eq!(sim.game.next_deadline(), Some(Timestamp(60_000)));
}
