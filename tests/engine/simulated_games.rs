//! Computer players against each other, through the rules and the real judge, on a simulated clock.

use std::time::{Duration, Instant};

use mutaduel::games::computer::{ChosenMove, ComputerPlayer};
use mutaduel::games::{MoveRequest, draw_decider, game_client, judge_move};
use mutaduel::jobs::{CheckSubjectJob, JobPriority, JobQueue};
use mutaduel::mutation::SubjectSource;
use mutaduel::rules::{
    self, BattleCommand, BotLevel, Game, GameCommand, GameId, GameMode, GameSettingsRequest,
    GameSetup, GameView, JudgedMove, Language, Millis, MoveAim, MoveKind, Player, PlayerId, Seat,
    Subject, Team, Timestamp,
};
use mutaduel::site::{JobClient, RequestError};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// What passes on the game's clock while every player has a turn.
const BEAT: Millis = Millis(10_000);
/// No game here needs nearly so many.
const MAX_BEATS: usize = 200;

pub struct Arena {
    pub game: Game,
    pub brains: Vec<ComputerPlayer>,
    pub refusals: Vec<String>,
    /// Real time, for each move that a brain chose.
    pub thinking: Vec<Duration>,
    pub errand: JobClient,
    now: Timestamp,
    seed: u64,
}

impl Arena {
    /// In a duel or battle, the first half of the players attacks first. `settings` is JSON.
    pub async fn open(
        jobs: &JobQueue,
        (mode, settings): (GameMode, &str),
        source: &str,
        levels: &[BotLevel],
        seed: u64,
    ) -> Self {
        let errand = JobClient::new(jobs, &seed.to_string(), "arena", JobPriority::Move);
        let facts = errand
            .run(CheckSubjectJob { subject: SubjectSource::new(Language::Rust, source) })
            .await
            .unwrap();
        let (source, fingerprint, code_lines) = (facts.source, facts.fingerprint, facts.code_lines);
        let game = Game::new(GameSetup {
            id: GameId(seed.to_string()),
            mode,
            settings: serde_json::from_str::<GameSettingsRequest>(settings)
                .unwrap()
                .resolve(mode)
                .unwrap(),
            subject: Subject {
                helpers: Vec::new(),
                id: None,
                language: Language::Rust,
                title: String::new(),
                source,
                fingerprint,
                code_lines,
            },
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
            arena.execute(GameCommand::Join { player, team: Some(team) }).unwrap();

            arena.brains.push(ComputerPlayer::new(
                level,
                seed * 100 + seat as u64,
                arena.errand.clone(),
            ));
        }
        if mode != GameMode::Duel {
            arena.execute(GameCommand::Battle(BattleCommand::Start)).unwrap();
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
        self.execute(GameCommand::Tick { until: self.now }).unwrap();
        self.consult_referee().await;
    }

    /// Lets the brain in this seat make a move, if it wants to.
    pub async fn step(&mut self, seat: Seat) -> Option<ChosenMove> {
        let (view, started) = (self.view(seat), Instant::now());
        let choice = self.brains[seat.0].next(&view).await?;
        self.thinking.push(started.elapsed());
        if let Err(error) = self.send(seat, choice.clone()).await {
            self.refusals.push(format!("{error}: {choice:?}"));
        }
        Some(choice)
    }

    pub async fn send(&mut self, seat: Seat, choice: ChosenMove) -> Result<(), RequestError> {
        let ChosenMove { kind, source, mutant, reason } = choice;
        let request =
            MoveRequest { source, mutant, reason, ..MoveRequest::new(String::new(), kind) };
        let action = judge_move(&self.errand, &self.game, seat, &request).await?;
        let aim = MoveAim { mutant, ..MoveAim::default() };
        self.execute(GameCommand::Move(JudgedMove {
            seat,
            action,
            aim,
            received_at: self.now,
            active_ms: None,
        }))
    }

    pub fn execute(&mut self, command: GameCommand) -> Result<(), RequestError> {
        let entries = rules::decide(&self.game, command, self.now)?;
        self.game = entries.iter().fold(self.game.clone(), rules::apply);
        Ok(())
    }

    async fn consult_referee(&mut self) {
        for mutant in self.game.mutants.clone() {
            if self.game.fate(mutant.id).awaits_referee {
                let client = game_client(&self.errand, &self.game);
                let finding =
                    client.findings(&[mutant.edit.source.as_str()]).await.unwrap().remove(0);
                self.execute(GameCommand::Referee { mutant: mutant.id, finding }).unwrap();
            }
        }
        if self.game.awaits_decider() {
            // Drawing in the same order for every game keeps the referee's findings of use.
            let is_equivalent = StdRng::seed_from_u64(self.seed).random();
            let client = game_client(&self.errand, &self.game);
            let puzzle = draw_decider(&client, &self.game, 0, is_equivalent).await.unwrap();
            self.execute(GameCommand::Decider(puzzle)).unwrap();
        }
    }
}

pub fn choice(kind: MoveKind, source: Option<String>) -> ChosenMove {
    ChosenMove { kind, source, mutant: None, reason: None }
}
