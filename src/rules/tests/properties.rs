//! What holds for every order of moves, in every mode.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
enum RandomAction {
    Mutant(u32),
    Test(u8, Vec<u32>),
    Claim(usize),
    Accept(usize),
    Refute(usize, u8, Vec<u32>),
    Pass,
    Resign,
    Join,
    Wait(u32),
    Referee(usize),
    /// For so many seconds, in which a player tries to pass.
    Pause(u32),
    End,
}

fn action() -> impl Strategy<Value = RandomAction> {
    let (id, kills) = (|| 1..6_usize, || prop::collection::vec(1..16_u32, 0..4));
    prop_oneof![
        24 => (1..16_u32).prop_map(RandomAction::Mutant),
        16 => (0..40_u8, kills()).prop_map(|(name, kills)| RandomAction::Test(name, kills)),
        20 => id().prop_map(RandomAction::Claim),
        10 => id().prop_map(RandomAction::Accept),
        16 => (id(), 40..250_u8, kills()).prop_map(|(id, name, kills)| RandomAction::Refute(id, name, kills)),
        4 => Just(RandomAction::Pass),
        1 => Just(RandomAction::Resign),
        2 => Just(RandomAction::Join),
        12 => (0..100_u32).prop_map(RandomAction::Wait),
        2 => (0..400_u32).prop_map(RandomAction::Pause),
        1 => Just(RandomAction::End),
        6 => id().prop_map(RandomAction::Referee),
    ]
}

fn game() -> impl Strategy<Value = (GameMode, String, Vec<(usize, RandomAction)>)> {
    let settings = (prop::sample::select(vec![0, 45]), any::<bool>()).prop_map(|(hidden, shown)| {
        format!(r#"{{"minutes": 10, "rounds": 4, "reveal_seconds": {hidden}, "show_tests": {shown}}}"#)
    });
    let mode = prop::sample::select(vec![Duel, Battle, Melee]);
    (mode, settings, prop::collection::vec((0..4_usize, action()), 0..90))
}

fn finding(mutant: usize) -> RefereeFinding {
    [PROVED, killable(1), RefereeFinding::Unknown][mutant % 3].clone()
}

impl SimulatedGame {
    fn in_mode(mode: GameMode, settings: &str) -> Self {
        if mode == Duel { Self::duel(settings) } else { Self::started(mode, settings) }
    }

    /// Most actions are refused, which is part of the test.
    fn attempt(&mut self, player: usize, action: RandomAction) {
        let seat = Seat(player % self.game.members.len());
        let live = self.game.duel_mutant().map(|mutant| mutant.id.0);
        let _ = match action {
            RandomAction::Mutant(name) => self.mutant(seat, name),
            RandomAction::Test(name, kills) => self.test(seat, &name.to_string(), &kills),
            RandomAction::Claim(id) => self.claim(seat, live.unwrap_or(id)),
            RandomAction::Accept(id) => self.accept(seat, live.unwrap_or(id)),
            RandomAction::Refute(id, name, kills) => {
                self.refute(seat, live.unwrap_or(id), &name.to_string(), &kills)
            }
            RandomAction::Pass => self.play(seat, JudgedAction::Pass),
            RandomAction::Resign => self.play(seat, JudgedAction::Resign),
            RandomAction::Join => self.join(&(player + 2).to_string(), None),
            RandomAction::Wait(seconds) => return self.wait(seconds),
            RandomAction::Referee(id) if id <= self.game.mutants.len() => {
                self.run(GameCommand::Referee { mutant: MutantId(id), finding: finding(id) })
            }
            RandomAction::Pause(seconds) if self.game.setup.settings.reveal_seconds == 0 => {
                self.order(HostCommand::Pause);
                self.wait(seconds);
                assert!(self.play(seat, JudgedAction::Pass).is_err());
                self.run(GameCommand::Host(HostCommand::Unpause))
            }
            RandomAction::End if player == 0 => self.run(GameCommand::Host(HostCommand::End)),
            RandomAction::Referee(_) | RandomAction::Pause(_) | RandomAction::End => Ok(()),
        };
        self.run(GameCommand::Decider(Some(SettledMutant { edit: edit(16), finding: PROVED })))
            .unwrap();
    }

    /// Only the clock and the referee act.
    fn run_out(&mut self) {
        for _ in 0..12 {
            self.attempt(0, RandomAction::Wait(600));
            (1..=self.game.mutants.len()).for_each(|id| self.attempt(0, RandomAction::Referee(id)));
            self.attempt(0, RandomAction::Referee(usize::MAX));
        }
    }

    /// The rule book's "who sees what", written from the log and not from the code of `view`.
    fn hidden_from(&self, viewer: Option<Seat>) -> Vec<String> {
        let (game, settings) = (&self.game, &self.game.setup.settings);
        let is_ally = |author: Option<Seat>| {
            let team = |seat: Option<Seat>| seat.map(|seat| game.members[seat.0].team);
            viewer.is_some()
                && (viewer == author || game.setup.mode == Battle && team(viewer) == team(author))
        };
        let mut hidden = Vec::new();
        for entry in self.log.iter().filter(|_| game.result.is_none()) {
            if let GameEvent::MutantArrived { mutant } = &entry.event
                && self.now.since(entry.at) < Millis::from_seconds(settings.reveal_seconds)
                && game.is_in_play(mutant.id)
                && !is_ally(mutant.author)
            {
                hidden.push(mutant.edit.source.clone());
            }
        }
        // Two players may send the same text, and one of them may be entitled to it.
        let may_see = |test: &PlayedTest| {
            let mut kills = game.mutants.iter().filter_map(PlayedMutant::killer);
            let has_killed = kills.any(|(id, _)| id == test.id);
            is_ally(test.author)
                || test.purpose != TestPurpose::Decider && (settings.show_tests || has_killed)
        };
        let is_hidden = |text: &String| {
            !game.tests.iter().any(|test| test.code.source == *text && may_see(test))
        };
        hidden.extend(
            self.kills.keys().filter(|text| game.result.is_none() && is_hidden(text)).cloned(),
        );
        hidden
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn replaying_the_stored_log_gives_the_same_state_and_scores((mode, settings, actions) in game()) {
        let mut sim = SimulatedGame::in_mode(mode, &settings);
        let fresh = Game::new(sim.game.setup.clone());
        actions.into_iter().for_each(|(player, action)| sim.attempt(player, action));
        sim.run_out();
        let stored = sim.log.iter().map(|entry| {
            let event = serde_json::from_str(&serde_json::to_string(&entry.event).unwrap()).unwrap();
            GameLogEntry { event, ..entry.clone() }
        });
        prop_assert_eq!(&stored.fold(fresh, |game, entry| apply(game, &entry)), &sim.game);
        prop_assert!(sim.log.iter().zip(1..).all(|(entry, seq)| entry.seq == seq));
        prop_assert!(sim.game.battle.lives.iter().all(|life| (0..=5).contains(&life.earned.0)));
    }

    #[test]
    fn the_scores_at_any_time_are_the_awards_up_to_it((mode, settings, actions) in game()) {
        let mut sim = SimulatedGame::in_mode(if mode == Duel { Battle } else { mode }, &settings);
        actions.into_iter().for_each(|(player, action)| sim.attempt(player, action));
        sim.run_out();
        let mut past = Game::new(sim.game.setup.clone());
        for moment in sim.log.chunk_by(|one, next| one.at == next.at) {
            past = moment.iter().fold(past, apply);
            for seat in past.seats() {
                let awards = (sim.game.battle.awards.iter())
                    .filter(|award| award.seat == seat && award.at <= moment[0].at);
                prop_assert_eq!(past.members[seat.0].score.0, awards.map(|award| award.points.0).sum::<i32>());
            }
        }
    }

    #[test]
    fn no_view_holds_anything_hidden((mode, settings, actions) in game()) {
        let mut sim = SimulatedGame::in_mode(mode, &settings);
        for (player, action) in actions {
            let seq = sim.game.seq;
            sim.attempt(player, action);
            for viewer in sim.game.seats().map(Some).chain([None]).filter(|_| sim.game.seq > seq) {
                let shown = sim.shown_to(viewer);
                for secret in sim.hidden_from(viewer) {
                    prop_assert!(!shown.contains(&secret), "{viewer:?} is shown {secret}");
                }
                let is_sealed = |mutant: &MutantView| mutant.finding.is_none() || !sim.game.is_in_play(mutant.id);
                prop_assert!(sim.view(viewer).mutants.iter().all(is_sealed));
            }
        }
    }

    #[test]
    fn every_game_ends_and_its_score_is_then_final((mode, settings, actions) in game()) {
        let mut sim = SimulatedGame::in_mode(mode, &settings);
        actions.iter().for_each(|(player, action)| sim.attempt(*player, action.clone()));
        sim.run_out();
        prop_assert_eq!((sim.game.status(), sim.game.next_deadline()), (GameStatus::Finished, None));
        let scores = sim.scores();
        actions.into_iter().for_each(|(player, action)| sim.attempt(player, action));
        prop_assert_eq!(sim.scores(), scores);
    }
}
