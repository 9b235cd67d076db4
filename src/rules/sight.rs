//! The shapes in which a game is shown to one viewer. `view` fills them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Answer, BattleView, Correction, Finding, GameId, GameResult, LifeView, Meeting, Miss, Mode,
    MutantId, Player, PlayerId, Points, Purpose, Refusal, Rematch, Round, Seat, Settings, Status,
    Subject, TaskKind, Team, TestId, Timestamp, Turn,
};

/// All that one viewer may know about a game. Once it is finished, this is also its replay.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct GameView {
    pub id: GameId,
    pub mode: Mode,
    pub status: Status,
    pub phase: Phase,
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
    pub settings: Settings,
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
    pub task: Option<TaskView>,
    pub moves: Moves,
    /// How many tests the viewer may still add before their next defence.
    pub spare_tests: usize,
    pub rounds: Vec<Round>,
    /// Every task that has ended, with the time spent on it.
    pub turns: Vec<Turn>,
    pub mutants: Vec<MutantView>,
    pub tests: Vec<TestView>,
    pub decider: Option<DeciderView>,
    /// Set for a battle or melee.
    pub battle: Option<BattleView>,
    pub result: Option<GameResult>,
    pub rematch: Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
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

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct TaskView {
    pub seat: Seat,
    pub kind: TaskKind,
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
pub struct Moves {
    pub mutant: Option<Refusal>,
    pub test: Option<Refusal>,
    pub claim: Option<Refusal>,
    pub accept: Option<Refusal>,
    pub refute: Option<Refusal>,
    pub pass: Option<Refusal>,
    pub resign: Option<Refusal>,
}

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
    pub meetings: Vec<Meeting>,
    /// Why the defender's suite misses it. None where it does not, or the diff is hidden.
    pub miss: Option<Miss>,
    /// The referee's finding, sealed while the mutant is in play.
    pub finding: Option<Finding>,
    /// There is a finding, but it is not shown while this mutant is in play in another game.
    pub finding_withheld: bool,
    /// What the finding did to its ending.
    pub correction: Option<Correction>,
    /// The points rest on a proof that a later referee could not repeat. `finding` is the later one's.
    pub proof_withdrawn: bool,
    /// Set in a battle or melee.
    pub life: Option<LifeView>,
}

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

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct TestView {
    pub id: TestId,
    /// None for one that the host seeded.
    pub author: Option<Seat>,
    pub purpose: Purpose,
    pub round: Option<usize>,
    pub added_at: Timestamp,
    /// None while the test is hidden from the viewer, like `source` and `lines`.
    pub name: Option<String>,
    pub source: Option<String>,
    pub lines: Option<Vec<u32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct DeciderView {
    pub mutant: MutantId,
    /// By seat.
    pub players: Vec<DeciderSeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct DeciderSeat {
    pub done: bool,
    /// The viewer's own at once; the other's when the game is over.
    pub answer: Option<Answer>,
    pub points: Option<Points>,
}

/// A game as a line in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameSummary {
    pub id: GameId,
    pub mode: Mode,
    pub status: Status,
    /// None for a game that was last changed by version 0.1.0.
    pub creator: Option<PlayerId>,
    /// A shipped subject's id.
    pub subject: Option<String>,
    pub title: String,
    pub players: Vec<Standing>,
    /// How many rounds have started, out of `rounds`.
    pub round: usize,
    pub rounds: u32,
    pub created_at: Timestamp,
    /// When the clock ends a battle or melee.
    pub ends_at: Option<Timestamp>,
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Standing {
    #[serde(flatten)]
    pub player: Player,
    pub team: Team,
    /// Whether they have left a battle or melee.
    #[serde(default)]
    pub left: bool,
    pub score: Points,
}
