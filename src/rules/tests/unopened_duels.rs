//! A duel that waits for a player to open it, and offers that are taken back.

use super::*;

impl SimulatedGame {
    /// A has left an invitation, and B has accepted it. `first` is A's side in the first round.
    fn accepted(settings: &str, first: Team) -> Self {
        let mut sim = Self::new(Duel, settings, &[first]);
        sim.join("1", None).unwrap();
        sim
    }

    #[track_caller]
    fn assert_void(&self) {
        let result = self.game.result.clone().unwrap();
        assert_eq!(
            (result.reason, result.winner, result.tiebreak),
            (FinishReason::Void, None, None)
        );
        assert_eq!((self.scores(), self.game.next_deadline()), (vec![0, 0], None));
        assert_eq!([A, B].map(|seat| self.game.achievements(seat)), [[], []]);
        self.changes_nothing(GameCommand::Open(A));
    }
}

#[test]
fn the_clock_starts_from_the_beginning_when_the_last_player_opens_the_duel() {
    let mut sim = SimulatedGame::accepted("{}", Attackers);
    assert_eq!(sim.game.absent_seats, [A]);
    sim.changes_nothing(GameCommand::Open(B));
    sim.wait(170);
    sim.run(GameCommand::Open(A)).unwrap();
    sim.changes_nothing(GameCommand::Open(A));
    sim.wait(179);
    sim.mutant(A, 1).unwrap();
    assert_eq!(sim.game.finished_tasks[0].spent_ms, Millis::from_seconds(179));
}

#[test]
fn a_duel_is_void_when_a_clock_runs_out_before_both_have_opened_it() {
    for first in [Attackers, Defenders] {
        let mut sim = SimulatedGame::accepted("{}", first);
        sim.wait(179);
        assert!(sim.game.awaits_player());
        sim.wait(1);
        sim.assert_void();
    }
    let mut hasty = SimulatedGame::accepted(r#"{"attack_seconds": 1}"#, Defenders);
    hasty.wait(9);
    hasty.mutant(B, 1).unwrap();
    hasty.run(GameCommand::Open(A)).unwrap();
    hasty.test(A, "in time", &[1]).unwrap();
    assert_eq!(hasty.scores(), [2, 1]);
}

#[test]
fn however_an_unopened_duel_ends_it_is_void_and_takes_back_its_points() {
    let endings: [fn(&mut SimulatedGame); 4] = [
        |sim| {
            sim.game.setup.paired = true;
            sim.play(B, JudgedAction::Resign).unwrap();
        },
        |sim| sim.order(HostCommand::End),
        |sim| sim.run(GameCommand::Cancel).unwrap(),
        |sim| sim.wait(180),
    ];
    for end in endings {
        let mut sim = SimulatedGame::accepted("{}", Defenders);
        sim.test(B, "covers the subject", &[]).unwrap();
        sim.play(B, JudgedAction::Pass).unwrap();
        assert_eq!(sim.scores(), [3, 0]);
        end(&mut sim);
        sim.assert_void();
    }
    let mut short = SimulatedGame::accepted(r#"{"rounds": 1, "decider": false}"#, Defenders);
    short.play(B, JudgedAction::Pass).unwrap();
    short.assert_void();
}

#[test]
fn whoever_accepts_an_invitation_can_concede_to_its_absent_sender() {
    let mut sim = SimulatedGame::accepted("{}", Attackers);
    sim.game.setup.creator = sim.game.player(A).id.clone();
    sim.play(B, JudgedAction::Resign).unwrap();
    let result = sim.game.result.unwrap();
    assert_eq!((result.reason, result.winner), (FinishReason::Resigned, Some(A)));
}

#[test]
fn a_move_opens_the_duel_and_then_it_cannot_be_called_off() {
    let mut sim = SimulatedGame::accepted("{}", Attackers);
    sim.mutant(A, 1).unwrap();
    assert_eq!(sim.run(GameCommand::Cancel), Err(RuleError::AlreadyStarted));
    sim.changes_nothing(GameCommand::Host(HostCommand::Void));
}

#[test]
fn nobody_sees_the_mutant_that_waits_for_a_called_defender() {
    let mut sim = SimulatedGame::accepted("{}", Defenders);
    sim.mutant(B, 1).unwrap();
    let is_shown = |sim: &SimulatedGame| {
        [Some(A), Some(B), None].map(|seat| sim.shown_to(seat).contains("<mutant 1>"))
    };
    assert_eq!(is_shown(&sim), [false, true, false]);
    sim.run(GameCommand::Open(A)).unwrap();
    assert_eq!(is_shown(&sim), [true; 3]);
}

#[test]
fn an_organised_duel_waits_until_its_organiser_gives_it_up() {
    let mut sim = SimulatedGame::accepted("{}", Attackers);
    sim.game.setup.organiser = Some("/tournaments/cup".into());
    sim.wait(10_000);
    assert_eq!(
        (sim.game.next_deadline(), sim.run(GameCommand::Cancel)),
        (None, Err(RuleError::Organised))
    );
    sim.order(HostCommand::Void);
    sim.assert_void();
}

#[test]
fn an_offer_of_a_rematch_can_be_withdrawn_or_declined_until_it_is_accepted() {
    let mut sim = SimulatedGame::duel("{}");
    sim.play(A, JudgedAction::Resign).unwrap();
    sim.changes_nothing(GameCommand::WithdrawRematch(A));
    for (offering, withdrawing) in [(A, A), (B, A)] {
        sim.run(rematch(offering)).unwrap();
        sim.run(GameCommand::WithdrawRematch(withdrawing)).unwrap();
        assert_eq!(sim.game.rematch, DuelRematchState::default());
    }
    [A, B].into_iter().for_each(|seat| sim.run(rematch(seat)).unwrap());
    assert_eq!(sim.run(GameCommand::WithdrawRematch(A)), Err(RuleError::AlreadyStarted));
}
