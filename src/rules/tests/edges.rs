//! Seats, late moves, time given back, and orders that come at the wrong moment.

use super::*;

fn bot(name: usize) -> Command {
    let (id, bot) = (PlayerId(format!("bot {name}")), Some(Level::Novice));
    Command::Join { player: Player { id, name: String::new(), bot, rating: None }, team: None }
}

fn rematch(seat: Seat) -> Command {
    Command::Rematch { seat, next: GameId("next".into()) }
}

#[test]
fn a_duel_seats_two_and_the_attacker_starts_wherever_they_sit() {
    let mut sim = Sim::new(Mode::Duel, "{}", &[Team::Defenders]);
    assert_eq!(sim.join("1", Some(Team::Defenders)), Err(Refusal::SeatTaken));
    sim.join("1", None).unwrap();
    assert_eq!((sim.game.rounds[0].attacker, sim.game.rounds[0].defender), (B, A));
    assert_eq!([sim.join("0", None), sim.join("2", None)], [Ok(()), Err(Refusal::GameFull)]);
    assert_eq!(sim.host(BattleCommand::Start), Err(Refusal::NotForDuels));
}

#[test]
fn a_battle_seats_200_with_12_computers_on_the_smaller_side() {
    let mut sim = Sim::new(Mode::Battle, "{}", &[]);
    (0..12).for_each(|it| sim.run(bot(it)).unwrap());
    assert_eq!(sim.run(bot(12)), Err(Refusal::TooManyBots { limit: 12 }));
    let teams = Vec::from_iter(sim.game.members.iter().map(|it| it.team));
    assert_eq!(teams, [Team::Attackers, Team::Defenders].repeat(6));
    (12..200).for_each(|it| sim.join(&it.to_string(), None).unwrap());
    assert_eq!(sim.join("200", None), Err(Refusal::GameFull));
    assert!(
        Sim::unstarted(Mode::Melee, "{}").game.members.iter().all(|it| it.team == Team::Attackers)
    );
}

#[test]
fn a_game_given_up_before_its_start_is_cancelled_for_good() {
    let (mut duel, mut battle) =
        (Sim::new(Mode::Duel, "{}", &[Team::Attackers]), Sim::unstarted(Mode::Battle, "{}"));
    duel.play(A, Action::Resign).unwrap();
    battle.stop();
    for sim in [&mut duel, &mut battle] {
        let GameResult { reason, winner, team, tiebreak, .. } = sim.game.result.clone().unwrap();
        assert_eq!((reason, winner, team, tiebreak), (FinishReason::Cancelled, None, None, None));
        assert_eq!(sim.join("late", None), Err(Refusal::GameOver));
        sim.changes_nothing(Command::Host(HostCommand::End));
    }
    battle.changes_nothing(Command::Battle(BattleCommand::Stop));
    assert_eq!(battle.host(BattleCommand::Start), Err(Refusal::GameOver));
    assert_eq!(
        [duel.run(rematch(A)), battle.run(rematch(A))],
        [Err(Refusal::GameOver), Err(Refusal::OnlyForDuels)]
    );
}

#[test]
fn a_rematch_needs_a_finished_duel_with_no_organiser_and_a_computer_agrees() {
    let mut sim = Sim::new(Mode::Duel, "{}", &[Team::Attackers]);
    sim.run(bot(0)).unwrap();
    assert_eq!(sim.run(rematch(A)), Err(Refusal::NotFinished));
    sim.play(A, Action::Resign).unwrap();
    sim.game.setup.organiser = Some("/classes/one".into());
    assert_eq!(sim.run(rematch(A)), Err(Refusal::Organised));
    sim.game.setup.organiser = None;
    sim.run(rematch(A)).unwrap();
    assert_eq!(sim.game.rematch.game.as_ref().unwrap().to_string(), "next");
    sim.changes_nothing(rematch(A));
}

#[test]
fn a_move_counts_up_to_its_deadline_and_in_its_own_round() {
    let sim = Sim::duel("{}");
    let pass = |round, at| {
        let (aim, active_ms) = (Aim { round, ..Aim::default() }, Some(Millis(u64::MAX)));
        let played =
            Move { seat: A, action: Action::Pass, aim, received_at: Timestamp(at), active_ms };
        decide(&sim.game, Command::Move(played), Timestamp(999_000))
    };
    assert_eq!(
        [pass(None, 180_001), pass(Some(2), 0)],
        [Err(Refusal::TimeIsUp), Err(Refusal::RoundOver)]
    );
    let turn = pass(Some(1), 180_000).unwrap().iter().fold(sim.game.clone(), apply).turns.remove(0);
    assert_eq!((turn.closed_at, turn.active_ms), (Timestamp(180_000), Some(Millis(180_000))));
}

#[test]
fn a_claims_difficulty_is_from_1_to_5() {
    let mut sim = Sim::duel("{}");
    sim.mutant(A, 1).unwrap();
    let claim = |level| {
        let action = Action::Claim(Opinion { reason: None, difficulty: Some(level) });
        let played =
            Move { seat: B, action, aim: Aim::default(), received_at: sim.now, active_ms: None };
        decide(&sim.game, Command::Move(played), sim.now).err()
    };
    let refusal = Some(Refusal::OutOfRange { field: "difficulty".into(), min: 1, max: 5 });
    assert_eq!([0, 1, 5, 6].map(claim), [refusal.clone(), None, None, refusal]);
}

#[test]
fn time_in_the_judge_is_given_back_once_in_the_decider_and_in_a_battle() {
    let mut duel = Sim::duel(r#"{"rounds": 1}"#);
    duel.play(A, Action::Pass).unwrap();
    duel.decider(PROVED);
    let mut battle = Sim::battle();
    battle.mutant(A, 1).unwrap();
    battle.claim(C, 1).unwrap();
    for (mut sim, deadline) in [(duel, 250_000), (battle, 310_000)] {
        let (since, (code, outcomes)) = (sim.now, sim.judged("miss", &[]));
        let action = if sim.game.is_duel() { Action::Test } else { Action::Refute };
        sim.stall(10);
        sim.send(A, action(code, outcomes), Some(1), since).unwrap();
        assert_eq!(sim.game.task(A).unwrap().deadline, Some(Timestamp(deadline)));
        sim.changes_nothing(Command::GiveBack { seat: A, since });
    }
}

#[test]
fn resigning_voids_a_claim_and_a_duel_without_a_decider_ends() {
    let mut sim = Sim::duel("{}");
    sim.mutant(A, 1).unwrap();
    sim.claim(B, 1).unwrap();
    sim.play(B, Action::Resign).unwrap();
    let round = &sim.game.rounds[0];
    assert_eq!(
        (round.ending, round.claim.as_ref().unwrap().end),
        (Some(Ending::Abandoned), Some(ClaimEnd::Void))
    );
    assert_eq!((sim.scores(), sim.game.tasks.len()), (vec![0, 0], 0));

    let mut sim = Sim::duel(r#"{"rounds": 2}"#);
    sim.test(B, "spare", &[]).unwrap();
    sim.changes_nothing(Command::Decider(None));
    [A, B].iter().for_each(|seat| sim.play(*seat, Action::Pass).unwrap());
    assert_eq!(sim.game.members[B.0].prepared, 0, "no attack still counts as a defence");
    sim.run(Command::Decider(None)).unwrap();
    let result = sim.game.result.unwrap();
    assert_eq!((result.reason, result.winner, result.tiebreak), (FinishReason::Played, None, None));
}

#[test]
fn an_order_that_does_not_apply_changes_nothing() {
    let order = Command::Host;
    let mut sim = Sim::unstarted(Mode::Battle, "{}");
    let seat =
        |sim: &Sim, team| order(HostCommand::Seat { player: sim.game.player(A).clone(), team });
    sim.stall(1);
    for command in [HostCommand::Pause, HostCommand::Unpause, HostCommand::Extend(Millis(1))] {
        sim.changes_nothing(order(command));
    }
    sim.changes_nothing(Command::Resume { since: Timestamp(0) });
    sim.host(BattleCommand::Start).unwrap();
    sim.changes_nothing(Command::Battle(BattleCommand::Start));
    sim.changes_nothing(Command::Resume { since: sim.now });
    sim.changes_nothing(seat(&sim, Some(Team::Attackers)));
    for command in [HostCommand::Pause, HostCommand::Remove(PlayerId("0".into()))] {
        sim.order(command.clone());
        sim.changes_nothing(order(command));
    }
    assert_eq!(sim.game.next_deadline(), None);
    sim.order(HostCommand::End);
    sim.changes_nothing(Command::Battle(BattleCommand::Stop));
    sim.wait(0);
    sim.changes_nothing(seat(&sim, Some(Team::Defenders)));
    sim.changes_nothing(order(HostCommand::Remove(PlayerId("1".into()))));
    assert_eq!(sim.game.status(), Status::Finished);

    let mut duel = Sim::duel("{}");
    duel.changes_nothing(seat(&duel, Some(Team::Defenders)));
    duel.order(HostCommand::Remove(PlayerId("0".into())));
    assert_eq!(duel.game.result.unwrap().reason, FinishReason::Stopped);
}

#[test]
fn a_test_runs_against_what_it_can_kill_and_a_battle_keeps_only_meetings_that_tell() {
    let targets = |sim: &Sim, seat, kind| {
        let aim = Aim { mutant: Some(MutantId(1)), ..Aim::default() };
        Vec::from_iter(sim.game.targets(seat, kind, aim).iter().map(|it| it.id.0))
    };
    let mut sim = Sim::started(Mode::Melee, "{}");
    [(A, 1), (B, 2), (B, 3)].iter().for_each(|&(seat, name)| sim.mutant(seat, name).unwrap());
    assert_eq!(
        [targets(&sim, A, MoveKind::Test), targets(&sim, A, MoveKind::Refute)],
        [vec![2, 3], vec![1]]
    );

    let (code, mut outcomes) = sim.judged("same", &[]);
    outcomes[0].1 = Outcome::NotReached;
    sim.play(C, Action::Test(code, outcomes)).unwrap();
    sim.test(D, "same", &[]).unwrap();
    let outcomes = vec![(TestId(1), Outcome::NotReached), (TestId(2), Outcome::Survived)];
    sim.play(A, Action::Mutant(edit(4), outcomes)).unwrap();
    sim.test(B, "hit", &[5]).unwrap();
    sim.mutant(A, 5).unwrap();
    let met =
        sim.game.mutants.iter().map(|it| Vec::from_iter(it.meetings.iter().map(|met| met.test.0)));
    assert_eq!(Vec::from_iter(met), [vec![2, 3], vec![1, 2], vec![1, 2], vec![2, 3], vec![3]]);
    assert_eq!(sim.game.next_deadline(), Some(Timestamp(60_000)));
}
