//! What the pages around a game show: subjects, profiles and reports.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::mutation::Operator;
use crate::rules::{
    Achievement, Fingerprint, GameId, GameSummary, Method, Miss, PlayerId, Seat, Subject, Timestamp,
};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SubjectEntry {
    pub id: String,
    pub difficulty: Difficulty,
    pub title: Translated,
    pub summary: Translated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Translated {
    pub en: String,
    #[serde(rename = "pt-BR")]
    pub pt_br: String,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SubjectPage {
    #[serde(flatten)]
    pub entry: SubjectEntry,
    pub source: String,
}

/// A subject's generated mutants, against the tests of its finished games.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SubjectMutants {
    pub mutants: Vec<GeneratedMutant>,
    /// How many of those tests kill each mutant. None while the viewer is playing on this subject.
    pub kills: Option<Vec<Option<usize>>>,
    /// Where a running game has a mutant in play. Nothing is told about the mutants of these lines.
    pub withheld_lines: Vec<u32>,
    /// None for a stranger, and while the viewer is playing on this subject.
    pub matrix: Option<KillMatrix>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GeneratedMutant {
    pub id: String,
    pub operator: Operator,
    pub line: u32,
    pub column: u32,
    pub original: String,
    pub replacement: String,
}

/// A generated mutant that is legal in a game, as an edit of the subject's text.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Replacement {
    #[serde(flatten)]
    pub mutant: GeneratedMutant,
    /// In UTF-16 units, as a browser counts.
    pub from: usize,
    pub to: usize,
    pub insert: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct KillMatrix {
    pub tests: Vec<PublishedTest>,
    /// A row per mutant and a character per test: `K` killed, `s` survived, `.` not reached,
    /// `?` withheld.
    pub rows: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PublishedTest {
    pub name: String,
    pub source: String,
    /// Whether the referee wrote it, because finished games have left too few.
    pub proposed: bool,
}

/// How each player's suite does against all generated mutants, once the game is over.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct GameReport {
    pub suites: Vec<SuiteReport>,
    /// The subject has so many mutants that the figures are of an even spread of them.
    pub is_sample: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SuiteReport {
    /// None for the whole suite of a battle.
    pub seat: Option<Seat>,
    pub tests: usize,
    pub mutants: usize,
    pub killed: usize,
    /// The first few that it misses, but for those that are proved equivalent, and those on a line
    /// where another game has a mutant in play.
    pub missed: Vec<MissedMutant>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct MissedMutant {
    #[serde(flatten)]
    pub mutant: GeneratedMutant,
    /// The whole mutated file.
    pub source: String,
    pub miss: Miss,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    pub guest: bool,
    pub rating: i32,
    /// Whether too few games stand behind the rating to trust it.
    pub provisional: bool,
    /// Of finished duels, rated or not.
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// The same with battles and melees.
    pub all_modes: PlayerRecord,
    /// Newest first. Other people see only the public games.
    pub games: Vec<PlayedGame>,
    /// All that there are, earned or not.
    pub achievements: Vec<Badge>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, TS, ToSchema)]
pub struct PlayerRecord {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Badge {
    pub achievement: Achievement,
    pub earned_at: Option<Timestamp>,
    /// Where it was earned. Only its owner is told.
    pub game: Option<GameId>,
}

/// People only, best first.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Leaderboard {
    /// Only those who have met three different opponents in rated duels.
    pub by_rating: Vec<Leader>,
    pub by_achievements: Vec<Leader>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Leader {
    pub id: PlayerId,
    pub name: String,
    pub rating: i32,
    pub provisional: bool,
    pub achievements: usize,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PlayedGame {
    #[serde(flatten)]
    pub game: GameSummary,
    /// None where they only host it.
    pub seat: Option<Seat>,
    /// None where they only host it, and for a game that is not over or never began.
    pub outcome: Option<GameOutcome>,
    /// Set where the game changed the rating.
    pub rating: Option<RatingChange>,
}

#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameOutcome {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

/// A mutant that the referee proved equivalent and a test has killed: a fault in the referee.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct RefereeFault {
    pub mutant: Fingerprint,
    pub subject: Subject,
    pub source: String,
    pub method: Method,
    pub test: String,
}
