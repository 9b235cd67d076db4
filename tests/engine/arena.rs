//! Computer players against each other, through the rules and the real judge, on a simulated clock.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use mutaduel::jobs::{Jobs, Priority, SubjectJob};
use mutaduel::play::computer::{Brain, Choice};
use mutaduel::play::judging::Errand;
use mutaduel::play::{Error, Findings, Inquiry, MoveRequest};
use mutaduel::rules::{
    self, Aim, BattleCommand, Command, Game, GameId, GameView, Level, Millis, Mode, Move, MoveKind,
    Player, PlayerId, Seat, SettingsRequest, Setup, Subject, Team, Timestamp,
};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// What passes on the game's clock while every player has a turn.
const BEAT: Millis = Millis(10_000);
/// No game here needs nearly so many.
const MAX_BEATS: usize = 200;

pub struct Arena {
    pub game: Game,
    pub brains: Vec<Brain>,
    pub refusals: Vec<String>,
    /// Real time, for each move that a brain chose.
    pub thinking: Vec<Duration>,
    pub errand: Errand,
    now: Timestamp,
    seed: u64,
}

impl Arena {
    /// In a duel or battle, the first half of the players attacks first. `settings` is JSON.
    pub async fn open(
        jobs: &Jobs,
        (mode, settings): (Mode, &str),
        source: &str,
        levels: &[Level],
        seed: u64,
    ) -> Self {
        let errand = Errand::new(jobs, &seed.to_string(), "arena", Priority::Move);
        let facts = errand.run(SubjectJob { source: source.to_owned() }).await.unwrap();
        let (source, fingerprint, code_lines) = (facts.source, facts.fingerprint, facts.code_lines);
        let game = Game::new(Setup {
            id: GameId(seed.to_string()),
            mode,
            settings: serde_json::from_str::<SettingsRequest>(settings)
                .unwrap()
                .resolve(mode)
                .unwrap(),
            subject: Subject { id: None, title: String::new(), source, fingerprint, code_lines },
            creator: PlayerId("host".to_owned()),
            public: false,
            organiser: None,
            paired: false,
            created_at: Timestamp(0),
        });
        let (brains, refusals, thinking) = Default::default();
        let mut arena = Self { game, brains, refusals, thinking, errand, now: Timestamp(0), seed };
        for (seat, &level) in levels.iter().enumerate() {
            let name = seat.to_string();
            let player =
                Player { id: PlayerId(name.clone()), name, bot: Some(level), rating: None };
            let team = if seat < levels.len() / 2 { Team::Attackers } else { Team::Defenders };
            arena.execute(Command::Join { player, team: Some(team) }).unwrap();
            let order = arena.errand.order.clone();
            arena.brains.push(Brain::new(level, seed * 100 + seat as u64, jobs.clone(), order));
        }
        if mode != Mode::Duel {
            arena.execute(Command::Battle(BattleCommand::Start)).unwrap();
        }
        arena
    }

    pub fn view(&self, seat: Seat) -> GameView {
        rules::view(&self.game, Some(seat), self.now)
    }

    pub async fn play_out(&mut self) {
        for _ in 0..MAX_BEATS {
            for seat in self.game.seats() {
                self.step(seat).await;
            }
            self.let_time_pass().await;
            if self.game.result.is_some() {
                return;
            }
        }
        panic!("the game is stuck at {:?}", self.game.tasks);
    }

    /// The clock and the referee have their turn.
    pub async fn let_time_pass(&mut self) {
        self.now = self.now + BEAT;
        self.execute(Command::Tick { until: self.now }).unwrap();
        self.consult_referee().await;
    }

    /// Lets the brain in this seat make a move, if it wants to.
    pub async fn step(&mut self, seat: Seat) -> Option<Choice> {
        let (view, started) = (self.view(seat), Instant::now());
        let choice = self.brains[seat.0].next(&view).await?;
        self.thinking.push(started.elapsed());
        if let Err(error) = self.send(seat, choice.clone()).await {
            self.refusals.push(format!("{error}: {choice:?}"));
        }
        Some(choice)
    }

    pub async fn send(&mut self, seat: Seat, choice: Choice) -> Result<(), Error> {
        let Choice { kind, source, mutant, reason } = choice;
        let request =
            MoveRequest { source, mutant, reason, ..MoveRequest::new(String::new(), kind) };
        let action = self.errand.judge(&self.game, seat, &request).await?;
        let aim = Aim { mutant, ..Aim::default() };
        self.execute(Command::Move(Move {
            seat,
            action,
            aim,
            received_at: self.now,
            active_ms: None,
        }))
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Error> {
        let entries = rules::decide(&self.game, command, self.now)?;
        self.game = entries.iter().fold(self.game.clone(), rules::apply);
        Ok(())
    }

    async fn consult_referee(&mut self) {
        for mutant in self.game.mutants.clone() {
            if self.game.fate(mutant.id).awaits_referee {
                let finding = self.inquiry().settle(&[mutant.edit.source]).await.unwrap().remove(0);
                self.execute(Command::Referee { mutant: mutant.id, finding }).unwrap();
            }
        }
        if self.game.awaits_decider() {
            // Drawing in the same order for every game keeps the referee's findings of use.
            let is_equivalent = StdRng::seed_from_u64(self.seed).random();
            let puzzle = self.inquiry().decider(0, is_equivalent).await.unwrap();
            self.execute(Command::Decider(puzzle)).unwrap();
        }
    }

    fn inquiry(&self) -> Inquiry<'_> {
        static FINDINGS: LazyLock<Findings> = LazyLock::new(Findings::default);
        let Self { errand, game, .. } = self;
        Inquiry { findings: &FINDINGS, errand, game, stored_tests: Vec::new() }
    }
}

pub fn choice(kind: MoveKind, source: Option<String>) -> Choice {
    Choice { kind, source, mutant: None, reason: None }
}
