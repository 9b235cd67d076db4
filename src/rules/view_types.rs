//! The types in which a game is shown to one viewer. `visibility` fills them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    ChatMessage, DeciderMove, DuelRematchState, DuelRound, FinishedTurn, GameId, GameMode,
    GameResult, GameSettings, GameStatus, Language, MissReason, MutantId, MutantLifecycle, Player,
    PlayerId, PlayerTaskKind, PointAward, Points, RefereeCorrection, RefereeFinding, RuleError,
    Seat, Subject, Team, TestId, TestOnMutant, TestPurpose, Timestamp,
};

/// All that one viewer may know about a game. Once it is finished, this is also its replay.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct GameView {
    pub id: GameId,
    pub mode: GameMode,
    pub status: GameStatus,
    pub phase: GamePhase,
    /// The last event that this view includes.
    pub seq: u32,
    /// The server's clock, against which deadlines are read.
    pub now: Timestamp,
    /// The host of a battle or melee, who need not play.
    pub creator: PlayerId,
    /// The path of the class or the tournament that it is part of.
    pub organiser: Option<String>,
    /// While it is paused, deadlines are read against this.
    pub paused_at: Option<Timestamp>,
    pub settings: GameSettings,
    pub subject: Subject,
    /// The viewer's seat; none for a spectator.
    pub you: Option<Seat>,
    pub players: Vec<PlayerView>,
    /// The number of the round being played.
    pub round: Option<usize>,
    /// A duel's mutant in play.
    pub mutant: Option<MutantId>,
    /// Whose turn it is. In the decider a player sees only their own task, and in a battle or
    /// melee the oldest claim that they have to answer.
    pub task: Option<PlayerTaskView>,
    pub moves: AllowedMoves,
    /// How many tests the viewer may still add before their next defence.
    pub spare_tests: usize,
    pub rounds: Vec<DuelRound>,
    /// Every task that has ended, with the time spent on it.
    pub turns: Vec<FinishedTurn>,
    pub mutants: Vec<MutantView>,
    pub tests: Vec<TestView>,
    pub decider: Option<DuelDeciderView>,
    /// Set for a battle or melee.
    pub battle: Option<BattleView>,
    pub result: Option<GameResult>,
    pub rematch: DuelRematchState,
}

/// What a game is waiting for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GamePhase {
    Waiting,
    Attack,
    Defend,
    Answer,
    /// A battle or melee is under way.
    Battle,
    /// Play is over, and the last points or the decider wait for the referee.
    Settling,
    Decider,
    Finished,
}

/// A player, with their seat and score.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct PlayerView {
    #[serde(flatten)]
    pub player: Player,
    pub seat: Seat,
    pub team: Team,
    /// Whether they have left a battle or melee.
    pub left: bool,
    /// Whether they have yet to open a duel that has started. Its clocks wait for them.
    pub called: bool,
    pub score: Points,
    /// In a battle, like `coverage`, of their own share of the suite.
    pub suite_size: usize,
    /// The lines of the subject that their suite runs.
    pub coverage: Vec<u32>,
}

/// A task, as a viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct PlayerTaskView {
    pub seat: Seat,
    pub kind: PlayerTaskKind,
    /// Set in a battle or melee.
    pub mutant: Option<MutantId>,
    pub opened_at: Timestamp,
    /// None where the clock is off.
    pub deadline: Option<Timestamp>,
    /// Tests left to try on the mutant; none during an attack.
    pub tries_left: Option<usize>,
}

/// For each kind of move: null where the viewer may make it now, else the reason.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct AllowedMoves {
    pub mutant: Option<RuleError>,
    pub test: Option<RuleError>,
    pub claim: Option<RuleError>,
    pub accept: Option<RuleError>,
    pub refute: Option<RuleError>,
    pub pass: Option<RuleError>,
    pub resign: Option<RuleError>,
}

/// A mutant, without what is hidden from the viewer.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct MutantView {
    pub id: MutantId,
    /// None for the decider's, and for one that the host seeded.
    pub author: Option<Seat>,
    pub round: Option<usize>,
    pub status: MutantStatus,
    pub line: u32,
    pub last_line: u32,
    /// The whole mutated file; none while it is hidden from the viewer.
    pub source: Option<String>,
    /// When the defender will see the diff, while they do not.
    pub reveal_at: Option<Timestamp>,
    pub killed_by: Option<TestId>,
    /// What the tests that the viewer may see did to it, oldest first. A battle or melee lists only
    /// the kill, refutations, and the viewer's latest test if that reached it.
    pub meetings: Vec<TestOnMutant>,
    /// Why the defender's suite misses it. None where it does not, or the diff is hidden.
    pub miss: Option<MissReason>,
    /// The referee's finding, sealed while the mutant is in play.
    pub finding: Option<RefereeFinding>,
    /// There is a finding, but it is not shown while this mutant is in play in another game.
    pub finding_withheld: bool,
    /// What the finding did to its ending.
    pub correction: Option<RefereeCorrection>,
    /// The points rest on a proof that a later referee could not repeat. `finding` is the later one's.
    pub proof_withdrawn: bool,
    /// Set in a battle or melee.
    pub life: Option<MutantLifecycleView>,
}

/// Whether a mutant is in play, and if not, how it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MutantStatus {
    Live,
    Claimed,
    Killed,
    /// It left play alive.
    Survived,
    /// It left play with an accepted claim.
    Accepted,
}

/// A test, without what is hidden from the viewer.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct TestView {
    pub id: TestId,
    /// None for one that the host seeded.
    pub author: Option<Seat>,
    pub purpose: TestPurpose,
    pub round: Option<usize>,
    pub added_at: Timestamp,
    /// None while the test is hidden from the viewer, like `source` and `lines`.
    pub name: Option<String>,
    pub source: Option<String>,
    pub lines: Option<Vec<u32>>,
}

/// The decider, as a viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct DuelDeciderView {
    pub mutant: MutantId,
    /// By seat.
    pub players: Vec<DeciderPlayerView>,
}

/// One player's part in the decider.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct DeciderPlayerView {
    pub done: bool,
    /// The viewer's own at once; the other's when the game is over.
    pub answer: Option<DeciderMove>,
    pub points: Option<Points>,
}

/// A game as a line in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameSummary {
    pub id: GameId,
    pub mode: GameMode,
    pub status: GameStatus,
    /// None for a game that was last changed by version 0.1.0.
    pub creator: Option<PlayerId>,
    /// A shipped subject's id.
    pub subject: Option<String>,
    #[serde(default)]
    pub language: Language,
    pub title: String,
    pub players: Vec<PlayerWithScore>,
    /// How many rounds have started, out of `rounds`.
    pub round: usize,
    pub rounds: u32,
    pub created_at: Timestamp,
    /// When the clock ends a battle or melee.
    pub ends_at: Option<Timestamp>,
    pub result: Option<GameResult>,
}

/// A player and their score, in a list of games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerWithScore {
    #[serde(flatten)]
    pub player: Player,
    pub team: Team,
    /// Whether they have left a battle or melee.
    #[serde(default)]
    pub left: bool,
    pub score: Points,
}

/// The parts of a view that only a battle or melee has.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct BattleView {
    pub started_at: Option<Timestamp>,
    /// None before the start, and where the clock is off.
    pub ends_at: Option<Timestamp>,
    /// Set once play is over. The game is finished when the referee is done too.
    pub ended_at: Option<Timestamp>,
    /// None in a melee.
    pub teams: Option<TeamScores>,
    /// The lines that the defenders' tests run, all together.
    pub coverage: Vec<u32>,
    /// Every change of a score, oldest first.
    pub awards: Vec<PointAward>,
    /// The latest messages of the viewer's team, oldest first. A melee has one chat for all.
    pub chat: Vec<ChatMessage>,
}

/// The score of each team in a battle.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct TeamScores {
    pub attackers: Points,
    pub defenders: Points,
}

/// A mutant's course in a battle or melee, and what the viewer may do about it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct MutantLifecycleView {
    #[serde(flatten)]
    pub life: MutantLifecycle,
    /// While a claim is open: by when its attacker must answer, unless that clock is off.
    pub deadline: Option<Timestamp>,
    /// While a claim is open: the attacker's tests left to refute it.
    pub tries_left: Option<usize>,
    /// Null where the viewer may claim it now, else the reason.
    pub cannot_claim: Option<RuleError>,
    /// The same for accepting or refuting its claim.
    pub cannot_answer: Option<RuleError>,
}
