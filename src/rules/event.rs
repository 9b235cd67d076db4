//! The entries of a game's log.
//!
//! Events carry their points and deadlines, so that a change of rules never rewrites a game.

use serde::{Deserialize, Serialize};

use super::{
    ChatMessage, ClaimJustification, ClaimOutcome, DeciderMove, FinishedTurn, GameId, GameResult,
    Millis, MissReason, MutantId, PlayedMutant, PlayedTest, Player, PlayerTaskKind, PointAward,
    Points, RefereeCorrection, RefereeFinding, RoundEnding, RoundPoints, Seat, Team, TestId,
    TestOnMutant, Timestamp,
};

/// An event in its place in the log.
#[derive(Clone, Debug, PartialEq)]
pub struct GameLogEntry {
    pub seq: u32,
    pub at: Timestamp,
    pub event: GameEvent,
}

/// A change to a game, as it is stored, with its secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameEvent {
    /// A player has taken a seat.
    Joined { player: Player, team: Team },
    /// These players were not there when the duel started.
    Called { seats: Vec<Seat> },
    /// A called player has come. If they are the last, the clocks start from the beginning.
    Opened { seat: Seat },
    /// A called player never came. It takes back any points.
    Voided,
    /// The next round of a duel begins.
    RoundStarted { round: usize, attacker: Seat, defender: Seat },
    /// A player is asked to attack, to defend, to answer a claim, or to play the decider.
    TaskOpened {
        seat: Seat,
        task: PlayerTaskKind,
        mutant: Option<MutantId>,
        deadline: Option<Timestamp>,
    },
    /// A move or the clock has ended a player's task.
    TaskClosed { turn: FinishedTurn },
    /// A player's clock gets back time that the judge, a pause or downtime took.
    TimeGivenBack { seat: Seat, mutant: Option<MutantId>, time: Millis },
    /// A mutant was submitted or seeded, and the tests so far have run against it.
    MutantArrived { mutant: PlayedMutant },
    /// Defenders can now see this mutant's diff.
    MutantRevealed { mutant: MutantId },
    /// A player of a duel has added a test. It ran against the mutant in play, if it was for that.
    TestAdded { seat: Seat, test: PlayedTest, met: Option<(MutantId, TestOnMutant)> },
    /// A defender says that this mutant is equivalent.
    Claimed { seat: Seat, mutant: MutantId, opinion: ClaimJustification },
    /// Play in a round is over. Its points may still wait for the referee.
    RoundEnded { round: usize, ending: RoundEnding, claim_end: Option<ClaimOutcome> },
    /// The referee's finding is in, on a mutant that has left play.
    Refereed { mutant: MutantId, finding: RefereeFinding },
    /// A later referee could not repeat the proof. No points change.
    ProofWithdrawn { mutant: MutantId, finding: RefereeFinding },
    /// The points of a round are final.
    RoundScored { round: usize, points: RoundPoints, correction: Option<RefereeCorrection> },
    /// It is now known why tests missed this mutant.
    Explained { mutant: MutantId, misses: Vec<(TestId, MissReason)> },
    /// Both players get the same mutant to kill or to claim.
    DeciderStarted { mutant: PlayedMutant },
    /// One event whatever the move was: a count of events would tell a kill from a claim.
    DeciderMoved {
        seat: Seat,
        tried: Option<(PlayedTest, TestOnMutant)>,
        given_back: Millis,
        answered: Option<(DeciderMove, FinishedTurn)>,
    },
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
    /// The organiser has stopped all clocks and moves.
    Paused,
    /// The pause is over.
    Unpaused,
    /// The organiser has added time to the clocks.
    Extended { time: Millis },
    /// The host has ended a duel, or set the clock of a battle or melee to end it now.
    Stopped,
    // The rest happen only in a battle or melee.
    /// The host has started a battle or melee.
    Started {
        ends_at: Option<Timestamp>,
        /// For the mutants that the host seeded.
        reveal_at: Option<Timestamp>,
    },
    /// The server was down or the game paused, and the clocks have made up for it.
    Resumed { downtime: Millis },
    /// Play is over. `Finished` follows when the referee is done.
    Ended,
    /// A test in a battle or melee has run against the live mutants.
    TestRan { test: PlayedTest, met: Vec<(MutantId, TestOnMutant)> },
    /// A mutant of a battle or melee has left play.
    MutantLeft {
        mutant: MutantId,
        ending: RoundEnding,
        claim_end: Option<ClaimOutcome>,
        awaits_referee: bool,
    },
    /// The referee's finding has decided the points of a mutant that had left play.
    MutantSettled { mutant: MutantId, correction: Option<RefereeCorrection> },
    /// A point that a mutant earns by living.
    Earned { award: PointAward, next_point_at: Option<Timestamp> },
    /// A player of a battle or melee has gained or lost points.
    Scored { award: PointAward },
    /// A player who had left has joined again.
    Returned { seat: Seat },
    /// The organiser has taken a player out of the game.
    Removed { seat: Seat },
    /// A player of a battle is now on the other team.
    SideChanged { seat: Seat, team: Team },
    /// A player has sent a chat message.
    Said { message: ChatMessage },
    /// The host has turned the chat on or off.
    ChatSwitched { on: bool },
}
