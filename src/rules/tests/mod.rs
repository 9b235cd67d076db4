//! Tests of the rules, with no judge: each test is told which mutants it kills.

mod battle;
mod battle_races;
mod duel;
mod edge_cases;
mod evidence_and_achievements;
mod host_commands;
mod late_duel_moves;
mod point_farming;
mod properties;
mod settings;
mod unopened_duels;
mod views;
mod visibility;
mod waiting_room;

use std::collections::HashMap;

use super::*;
use GameMode::{Battle, Duel, Melee};
use Team::{Attackers, Defenders};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

const PROVED: RefereeFinding = RefereeFinding::Equivalent { method: RefereeMethod::Prove };

/// A game with its log and its clock. A mutant is named by a number, which is also its line
/// modulo 100.
struct SimulatedGame {
    game: Game,
    log: Vec<GameLogEntry>,
    now: Timestamp,
    /// By a test's text, the mutants that it kills.
    kills: HashMap<String, Vec<u32>>,
}

impl SimulatedGame {
    fn new(mode: GameMode, settings: &str, teams: &[Team]) -> Self {
        let settings: GameSettingsRequest = serde_json::from_str(settings).unwrap();
        let setup = GameSetup {
            id: GameId("game".into()),
            mode,
            settings: settings.resolve(mode).unwrap(),
            subject: Subject {
                helpers: Vec::new(),
                language: Default::default(),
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
        let game = Game::new(setup);
        let mut sim = Self { game, log: Vec::new(), now: Timestamp(0), kills: HashMap::new() };
        for (index, team) in teams.iter().enumerate() {
            sim.join(&index.to_string(), Some(*team)).unwrap();
        }
        sim
    }

    /// A attacks first.
    fn duel(settings: &str) -> Self {
        let mut sim = Self::new(Duel, settings, &[Attackers, Defenders]);
        sim.run(GameCommand::Open(A)).unwrap();
        sim
    }

    /// A and B attack, C and D defend.
    fn unstarted(mode: GameMode, settings: &str) -> Self {
        let teams = [Attackers, Attackers, Defenders, Defenders];
        Self::new(mode, settings, &teams)
    }

    fn started(mode: GameMode, settings: &str) -> Self {
        let mut sim = Self::unstarted(mode, settings);
        sim.host(BattleCommand::Start).unwrap();
        sim
    }

    fn battle() -> Self {
        Self::started(Battle, r#"{"reveal_seconds": 0}"#)
    }

    fn run(&mut self, command: GameCommand) -> RuleResult {
        let entries = decide(&self.game, command, self.now)?;
        self.game = entries.iter().fold(self.game.clone(), apply);
        self.log.extend(entries);
        Ok(())
    }

    #[track_caller]
    fn changes_nothing(&self, command: GameCommand) {
        assert_eq!(decide(&self.game, command, self.now), Ok(Vec::new()));
    }

    /// Its mutant is named 9.
    fn decider(&mut self, finding: RefereeFinding) {
        self.run(GameCommand::Decider(Some(SettledMutant { edit: edit(9), finding }))).unwrap();
    }

    fn order(&mut self, command: HostCommand) {
        self.run(GameCommand::Host(command)).unwrap();
    }

    /// Says why one test missed mutant 1.
    fn explain(&mut self, test: usize, miss: MissReason) {
        self.run(GameCommand::Explain(vec![(MutantId(1), vec![(TestId(test), miss)])])).unwrap();
    }

    fn seed(&mut self, name: u32, finding: RefereeFinding) -> RuleResult {
        let seed = SettledMutant { edit: edit(name), finding };
        self.host(BattleCommand::SeedMutant(seed, self.against_tests(name)))
    }

    fn host(&mut self, command: BattleCommand) -> RuleResult {
        self.run(GameCommand::Battle(command))
    }

    fn join(&mut self, name: &str, team: Option<Team>) -> RuleResult {
        let player =
            Player { id: PlayerId(name.into()), name: name.into(), bot: None, rating: None };
        self.run(GameCommand::Join { player, team })
    }

    /// Time passes while a move is in the queue, so nothing happens by itself.
    fn stall(&mut self, seconds: u32) {
        self.now = self.now + Millis::from_seconds(seconds);
    }

    fn wait(&mut self, seconds: u32) {
        self.stall(seconds);
        self.run(GameCommand::Tick { until: self.now }).unwrap();
    }

    fn stop(&mut self) {
        self.host(BattleCommand::Stop).unwrap();
        self.wait(0);
    }

    fn send(
        &mut self,
        seat: Seat,
        action: JudgedAction,
        mutant: Option<usize>,
        received_at: Timestamp,
    ) -> RuleResult {
        self.run(GameCommand::Tick { until: received_at })?;
        let aim = MoveAim { mutant: mutant.map(MutantId), ..MoveAim::default() };
        self.run(GameCommand::Move(JudgedMove { seat, action, aim, received_at, active_ms: None }))
    }

    fn play(&mut self, seat: Seat, action: JudgedAction) -> RuleResult {
        self.send(seat, action, None, self.now)
    }

    fn mutant(&mut self, seat: Seat, name: u32) -> RuleResult {
        self.play(seat, JudgedAction::Mutant(edit(name), self.against_tests(name)))
    }

    fn test(&mut self, seat: Seat, name: &str, kills: &[u32]) -> RuleResult {
        let (code, outcomes) = self.judged(name, kills);
        self.play(seat, JudgedAction::Test(code, outcomes))
    }

    fn claim(&mut self, seat: Seat, mutant: usize) -> RuleResult {
        self.send(seat, JudgedAction::Claim(ClaimJustification::default()), Some(mutant), self.now)
    }

    fn accept(&mut self, seat: Seat, mutant: usize) -> RuleResult {
        self.send(seat, JudgedAction::Accept, Some(mutant), self.now)
    }

    fn refute(&mut self, seat: Seat, mutant: usize, name: &str, kills: &[u32]) -> RuleResult {
        let (code, outcomes) = self.judged(name, kills);
        self.send(seat, JudgedAction::Refute(code, outcomes), Some(mutant), self.now)
    }

    fn referee(&mut self, mutant: usize, finding: RefereeFinding) {
        self.run(GameCommand::Referee { mutant: MutantId(mutant), finding }).unwrap();
    }

    fn judged(
        &mut self,
        name: &str,
        kills: &[u32],
    ) -> (AcceptedTestCode, Vec<(MutantId, KillOutcome)>) {
        let source = format!("<test {name}>");
        self.kills.entry(source.clone()).or_insert(kills.to_vec());
        let against = |mutant: &PlayedMutant| {
            (mutant.id, self.outcome(&source, mutant.edit.fingerprint.0.parse().unwrap()))
        };
        let outcomes = self.game.mutants.iter().map(against).collect();
        let fingerprint = Fingerprint(name.into());
        (AcceptedTestCode { source, name: name.into(), fingerprint, lines: vec![1] }, outcomes)
    }

    fn against_tests(&self, mutant: u32) -> Vec<(TestId, KillOutcome)> {
        let against = |test: &PlayedTest| (test.id, self.outcome(&test.code.source, mutant));
        self.game.tests.iter().map(against).collect()
    }

    fn outcome(&self, test: &str, mutant: u32) -> KillOutcome {
        let kills = self.kills[test].contains(&mutant);
        if kills { KillOutcome::Killed(failure()) } else { KillOutcome::Survived }
    }

    fn scores(&self) -> Vec<i32> {
        self.game.members.iter().map(|member| member.score.0).collect()
    }

    fn view(&self, seat: Option<Seat>) -> GameView {
        view(&self.game, seat, self.now)
    }

    /// All that reaches a viewer.
    fn shown_to(&self, seat: Option<Seat>) -> String {
        let events: Vec<_> = self.log.iter().map(PublicLogEntry::from).collect();
        serde_json::to_string(&(self.view(seat), events, summary(&self.game))).unwrap()
    }
}

/// A duel in which A has planted mutant 1.
fn planted(settings: &str) -> SimulatedGame {
    let mut sim = SimulatedGame::duel(settings);
    sim.mutant(A, 1).unwrap();
    sim
}

fn rematch(seat: Seat) -> GameCommand {
    GameCommand::Rematch { seat, next: GameId("next".into()) }
}

fn edit(name: u32) -> MutatedSource {
    let (source, line) = (format!("<mutant {name}>"), name % 100);
    let fingerprint = Fingerprint(name.to_string());
    MutatedSource { source, fingerprint, line, last_line: line, operator: None }
}

fn failure() -> FailedTestRun {
    let cause = FailureCause::WrongValue;
    FailedTestRun { cause, message: String::new(), test_line: None, compared: None, row: None }
}

fn killable(calls: u32) -> RefereeFinding {
    let method = RefereeMethod::Search;
    RefereeFinding::Killable { method, test: "<finding>".into(), calls, failure: failure() }
}
