//! Events as everyone may see them. They hold only ids and points; the view has the code.
//!
//! Even an event without secrets is copied field by field, so that a new field stays hidden.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    ClaimOutcome, GameEvent, GameId, GameLogEntry, GameResult, Millis, MutantId, PlayerTaskKind,
    PointAward, Points, RefereeCorrection, RoundEnding, RoundPoints, Seat, TestId, TestPurpose,
    Timestamp, TurnEndedBy,
};

/// A public event with its place in the log.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct PublicLogEntry {
    pub seq: u32,
    pub at: Timestamp,
    pub event: PublicEvent,
}

/// An event without its secrets, which everyone may see.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PublicEvent {
    /// A player has taken a seat.
    Joined { name: String },
    /// These players were not there when the duel started.
    Called { seats: Vec<Seat> },
    /// A called player has come. If they are the last, the clocks start from the beginning.
    Opened { seat: Seat },
    /// A called player never came. It takes back any points.
    Voided,
    /// The next round of a duel begins.
    RoundStarted { round: usize, attacker: Seat, defender: Seat },
    /// A player is asked to attack, to defend, to answer a claim, or to play the decider.
    TaskOpened { seat: Seat, task: PlayerTaskKind },
    /// A move or the clock has ended a player's task.
    TaskClosed { seat: Seat, task: PlayerTaskKind, ended_by: TurnEndedBy },
    /// A player's clock gets back time that the judge, a pause or downtime took.
    TimeGivenBack { seat: Seat, time: Millis },
    /// A mutant was submitted or seeded, and the tests so far have run against it.
    MutantArrived { seat: Option<Seat>, mutant: MutantId, line: u32, killed: bool },
    /// Defenders can now see this mutant's diff.
    MutantRevealed { mutant: MutantId },
    /// A player of a duel has added a test. It ran against the mutant in play, if it was for that.
    TestAdded {
        seat: Seat,
        test: TestId,
        purpose: TestPurpose,
        mutant: Option<MutantId>,
        killed: bool,
    },
    /// A defender says that this mutant is equivalent.
    Claimed { seat: Seat, mutant: MutantId },
    /// Play in a round is over. Its points may still wait for the referee.
    RoundEnded { round: usize, ending: RoundEnding, claim_end: Option<ClaimOutcome> },
    /// The referee's finding is in, on a mutant that has left play.
    Refereed { mutant: MutantId },
    /// The points of a round are final.
    RoundScored { round: usize, points: RoundPoints, correction: Option<RefereeCorrection> },
    /// It is now known why tests missed this mutant.
    Explained { mutant: MutantId },
    /// Both players get the same mutant to kill or to claim.
    DeciderStarted { mutant: MutantId },
    /// A player has moved in the decider. What they did stays secret until the end.
    DeciderMoved { seat: Seat },
    /// Both have answered. The points are by seat.
    DeciderScored { points: Vec<Points> },
    /// A player has given up a duel, or left a battle or melee.
    Resigned { seat: Seat },
    /// The game has its result.
    Finished { result: GameResult },
    /// This player wants to play the duel again.
    RematchOffered { seat: Seat },
    /// This player has taken back their offer, or declined their opponent's.
    RematchWithdrawn { seat: Seat },
    /// Both players have agreed, and this is their new game.
    RematchStarted { game: GameId },
    /// The account of a player of a duel no longer exists.
    Withdrew { seat: Seat },
    /// The host has started a battle or melee.
    Started,
    /// The host has ended the game. `Ended` follows the moves that were already on their way.
    Stopped,
    /// The server was down or the game paused, and the clocks have made up for it.
    Resumed { downtime: Millis },
    /// Play is over. `Finished` follows when the referee is done.
    Ended,
    /// A test in a battle or melee has run against the live mutants.
    TestRan { seat: Option<Seat>, test: TestId, purpose: TestPurpose, killed: Vec<MutantId> },
    /// A mutant of a battle or melee has left play.
    MutantLeft { mutant: MutantId, ending: RoundEnding, claim_end: Option<ClaimOutcome> },
    /// The referee's finding has decided the points of a mutant that had left play.
    MutantSettled { mutant: MutantId, correction: Option<RefereeCorrection> },
    /// A player of a battle or melee has gained or lost points.
    Scored { award: PointAward },
    /// A player who had left has joined again.
    Returned { seat: Seat },
    /// The organiser has stopped all clocks and moves.
    Paused,
    /// The pause is over.
    Unpaused,
    /// The organiser has added time to the clocks.
    Extended { time: Millis },
    /// The organiser has taken a player out of the game.
    Removed { seat: Seat },
    /// A player of a battle is now on the other team.
    SideChanged { seat: Seat },
    /// A player has sent a chat message.
    Said,
    /// The host has turned the chat on or off.
    ChatSwitched { on: bool },
}

impl From<&GameLogEntry> for PublicLogEntry {
    fn from(entry: &GameLogEntry) -> Self {
        Self { seq: entry.seq, at: entry.at, event: entry.event.clone().into() }
    }
}

impl From<GameEvent> for PublicEvent {
    fn from(event: GameEvent) -> Self {
        match event {
            GameEvent::Joined { player, .. } => Self::Joined { name: player.name },
            GameEvent::Called { seats } => Self::Called { seats },
            GameEvent::Opened { seat } => Self::Opened { seat },
            GameEvent::Voided => Self::Voided,
            GameEvent::RoundStarted { round, attacker, defender } => {
                Self::RoundStarted { round, attacker, defender }
            }
            GameEvent::TaskOpened { seat, task, .. } => Self::TaskOpened { seat, task },
            GameEvent::TaskClosed { turn } => {
                Self::TaskClosed { seat: turn.seat, task: turn.kind, ended_by: turn.ended_by }
            }
            GameEvent::TimeGivenBack { seat, time, .. } => Self::TimeGivenBack { seat, time },
            GameEvent::MutantArrived { mutant } => Self::MutantArrived {
                seat: mutant.author,
                mutant: mutant.id,
                line: mutant.edit.line,
                killed: mutant.killer().is_some(),
            },
            GameEvent::MutantRevealed { mutant } => Self::MutantRevealed { mutant },
            GameEvent::TestAdded { seat, test, met } => Self::TestAdded {
                seat,
                test: test.id,
                purpose: test.purpose,
                mutant: met.as_ref().map(|(mutant, _)| *mutant),
                killed: met.is_some_and(|(_, result)| result.outcome.kill().is_some()),
            },
            GameEvent::Claimed { seat, mutant, .. } => Self::Claimed { seat, mutant },
            GameEvent::RoundEnded { round, ending, claim_end } => {
                Self::RoundEnded { round, ending, claim_end }
            }
            GameEvent::Refereed { mutant, .. } | GameEvent::ProofWithdrawn { mutant, .. } => {
                Self::Refereed { mutant }
            }
            GameEvent::RoundScored { round, points, correction } => {
                Self::RoundScored { round, points, correction }
            }
            GameEvent::Explained { mutant, .. } => Self::Explained { mutant },
            GameEvent::DeciderStarted { mutant } => Self::DeciderStarted { mutant: mutant.id },
            GameEvent::DeciderMoved { seat, .. } => Self::DeciderMoved { seat },
            GameEvent::DeciderScored { points } => Self::DeciderScored { points },
            GameEvent::Resigned { seat } => Self::Resigned { seat },
            GameEvent::Finished { result } => Self::Finished { result },
            GameEvent::RematchOffered { seat } => Self::RematchOffered { seat },
            GameEvent::RematchWithdrawn { seat } => Self::RematchWithdrawn { seat },
            GameEvent::RematchStarted { game } => Self::RematchStarted { game },
            GameEvent::Withdrew { seat } => Self::Withdrew { seat },
            GameEvent::Started { .. } => Self::Started,
            GameEvent::Stopped => Self::Stopped,
            GameEvent::Resumed { downtime } => Self::Resumed { downtime },
            GameEvent::Ended => Self::Ended,
            GameEvent::TestRan { test, met } => {
                let killed =
                    met.iter().filter_map(|(id, met)| met.outcome.kill().map(|_| *id)).collect();
                Self::TestRan { seat: test.author, test: test.id, purpose: test.purpose, killed }
            }
            GameEvent::MutantLeft { mutant, ending, claim_end, .. } => {
                Self::MutantLeft { mutant, ending, claim_end }
            }
            GameEvent::MutantSettled { mutant, correction } => {
                Self::MutantSettled { mutant, correction }
            }
            GameEvent::Earned { award, .. } | GameEvent::Scored { award } => Self::Scored { award },
            GameEvent::Returned { seat } => Self::Returned { seat },
            GameEvent::Paused => Self::Paused,
            GameEvent::Unpaused => Self::Unpaused,
            GameEvent::Extended { time } => Self::Extended { time },
            GameEvent::Removed { seat } => Self::Removed { seat },
            GameEvent::SideChanged { seat, .. } => Self::SideChanged { seat },
            GameEvent::Said { .. } => Self::Said,
            GameEvent::ChatSwitched { on } => Self::ChatSwitched { on },
        }
    }
}
