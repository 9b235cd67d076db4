//! Tests of the rules, with no judge: each test is told which mutants it kills.

mod aims;
mod battle;
mod battle_races;
mod duel;
mod dull_strategies;
mod edges;
mod host;
mod opening;
mod properties;
mod records;
mod secrets;
mod settings;
mod views;
mod waiting_room;

use std::collections::HashMap;

use super::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

const PROVED: Finding = Finding::Equivalent { method: Method::Prove };

/// A game with its log and its clock. A mutant is named by a number, which is also its line
/// modulo 100.
struct Sim {
    game: Game,
    log: Vec<Entry>,
    now: Timestamp,
    /// By a test's text, the mutants that it kills.
    kills: HashMap<String, Vec<u32>>,
}

type Played = Result<(), Refusal>;

impl Sim {
    fn new(mode: Mode, settings: &str, teams: &[Team]) -> Self {
        let setup = Setup {
            id: GameId("game".into()),
            mode,
            settings: serde_json::from_str::<SettingsRequest>(settings)
                .unwrap()
                .resolve(mode)
                .unwrap(),
            subject: Subject {
                id: None,
                title: String::new(),
                source: String::new(),
                fingerprint: Fingerprint("subject".into()),
                code_lines: vec![1, 2],
            },
            creator: PlayerId("host".into()),
            public: false,
            organiser: None,
            paired: false,
            created_at: Timestamp(0),
        };
        let mut sim = Self {
            game: Game::new(setup),
            log: Vec::new(),
            now: Timestamp(0),
            kills: HashMap::new(),
        };
        for (index, team) in teams.iter().enumerate() {
            sim.join(&index.to_string(), Some(*team)).unwrap();
        }
        sim
    }

    /// A attacks first.
    fn duel(settings: &str) -> Self {
        let mut sim = Self::new(Mode::Duel, settings, &[Team::Attackers, Team::Defenders]);
        sim.run(Command::Open(A)).unwrap();
        sim
    }

    /// A and B attack, C and D defend.
    fn unstarted(mode: Mode, settings: &str) -> Self {
        Self::new(
            mode,
            settings,
            &[Team::Attackers, Team::Attackers, Team::Defenders, Team::Defenders],
        )
    }

    fn started(mode: Mode, settings: &str) -> Self {
        let mut sim = Self::unstarted(mode, settings);
        sim.host(BattleCommand::Start).unwrap();
        sim
    }

    fn battle() -> Self {
        Self::started(Mode::Battle, r#"{"reveal_seconds": 0}"#)
    }

    fn run(&mut self, command: Command) -> Played {
        let entries = decide(&self.game, command, self.now)?;
        self.game = entries.iter().fold(self.game.clone(), apply);
        self.log.extend(entries);
        Ok(())
    }

    #[track_caller]
    fn changes_nothing(&self, command: Command) {
        assert_eq!(decide(&self.game, command, self.now), Ok(Vec::new()));
    }

    /// Its mutant is named 9.
    fn decider(&mut self, finding: Finding) {
        self.run(Command::Decider(Some(Settled { edit: edit(9), finding }))).unwrap();
    }

    fn host(&mut self, command: BattleCommand) -> Played {
        self.run(Command::Battle(command))
    }

    fn join(&mut self, name: &str, team: Option<Team>) -> Played {
        let player =
            Player { id: PlayerId(name.into()), name: name.into(), bot: None, rating: None };
        self.run(Command::Join { player, team })
    }

    /// Time passes while a move is in the queue, so nothing happens by itself.
    fn stall(&mut self, seconds: u32) {
        self.now = self.now + Millis::from_seconds(seconds);
    }

    fn wait(&mut self, seconds: u32) {
        self.stall(seconds);
        self.run(Command::Tick { until: self.now }).unwrap();
    }

    fn stop(&mut self) {
        self.host(BattleCommand::Stop).unwrap();
        self.wait(0);
    }

    fn send(
        &mut self,
        seat: Seat,
        action: Action,
        mutant: Option<usize>,
        received_at: Timestamp,
    ) -> Played {
        self.run(Command::Tick { until: received_at })?;
        let aim = Aim { mutant: mutant.map(MutantId), ..Aim::default() };
        self.run(Command::Move(Move { seat, action, aim, received_at, active_ms: None }))
    }

    fn play(&mut self, seat: Seat, action: Action) -> Played {
        self.send(seat, action, None, self.now)
    }

    fn mutant(&mut self, seat: Seat, name: u32) -> Played {
        self.play(seat, Action::Mutant(edit(name), self.against_tests(name)))
    }

    fn test(&mut self, seat: Seat, name: &str, kills: &[u32]) -> Played {
        let (code, outcomes) = self.judged(name, kills);
        self.play(seat, Action::Test(code, outcomes))
    }

    fn claim(&mut self, seat: Seat, mutant: usize) -> Played {
        self.send(seat, Action::Claim(Opinion::default()), Some(mutant), self.now)
    }

    fn accept(&mut self, seat: Seat, mutant: usize) -> Played {
        self.send(seat, Action::Accept, Some(mutant), self.now)
    }

    fn refute(&mut self, seat: Seat, mutant: usize, name: &str, kills: &[u32]) -> Played {
        let (code, outcomes) = self.judged(name, kills);
        self.send(seat, Action::Refute(code, outcomes), Some(mutant), self.now)
    }

    fn referee(&mut self, mutant: usize, finding: Finding) {
        self.run(Command::Referee { mutant: MutantId(mutant), finding }).unwrap();
    }

    fn judged(&mut self, name: &str, kills: &[u32]) -> (TestCode, Vec<(MutantId, Outcome)>) {
        let source = format!("<test {name}>");
        self.kills.entry(source.clone()).or_insert(kills.to_vec());
        let outcomes = self.game.mutants.iter().map(|mutant| {
            (mutant.id, self.outcome(&source, mutant.edit.fingerprint.0.parse().unwrap()))
        });
        let code = TestCode {
            source: source.clone(),
            name: name.into(),
            fingerprint: Fingerprint(name.into()),
            lines: vec![1],
        };
        (code, outcomes.collect())
    }

    fn against_tests(&self, mutant: u32) -> Vec<(TestId, Outcome)> {
        self.game
            .tests
            .iter()
            .map(|test| (test.id, self.outcome(&test.code.source, mutant)))
            .collect()
    }

    fn outcome(&self, test: &str, mutant: u32) -> Outcome {
        if self.kills[test].contains(&mutant) {
            Outcome::Killed(failure())
        } else {
            Outcome::Survived
        }
    }

    fn scores(&self) -> Vec<i32> {
        self.game.members.iter().map(|member| member.score.0).collect()
    }

    fn view(&self, seat: Option<Seat>) -> GameView {
        view(&self.game, seat, self.now)
    }

    /// All that reaches a viewer.
    fn shown_to(&self, seat: Option<Seat>) -> String {
        let notices: Vec<_> = self.log.iter().map(Notice::from).collect();
        serde_json::to_string(&(self.view(seat), notices, summary(&self.game))).unwrap()
    }
}

fn edit(name: u32) -> Edit {
    let (source, line) = (format!("<mutant {name}>"), name % 100);
    Edit {
        source,
        fingerprint: Fingerprint(name.to_string()),
        line,
        last_line: line,
        operator: None,
    }
}

fn failure() -> Failure {
    Failure { cause: Cause::WrongValue, message: String::new(), test_line: None, compared: None }
}

fn killable(calls: u32) -> Finding {
    Finding::Killable {
        method: Method::Search,
        test: "<finding>".into(),
        calls,
        failure: failure(),
    }
}
