//! The entries of a game's log.
//!
//! Events carry their points and deadlines, so that a change of rules never rewrites a game.

use serde::{Deserialize, Serialize};

use super::{
    Answer, Award, ClaimEnd, Correction, Ending, Finding, GameId, GameResult, Meeting, Message,
    Millis, Miss, Mutant, MutantId, Opinion, Player, Points, RoundPoints, Seat, TaskKind, Team,
    Test, TestId, Timestamp, Turn,
};

/// An event in its place in the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub seq: u32,
    pub at: Timestamp,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Joined {
        player: Player,
        team: Team,
    },
    /// These players were not there when the duel started.
    Called {
        seats: Vec<Seat>,
    },
    Opened {
        seat: Seat,
    },
    /// A called player never came. It takes back any points.
    Voided,
    RoundStarted {
        round: usize,
        attacker: Seat,
        defender: Seat,
    },
    TaskOpened {
        seat: Seat,
        task: TaskKind,
        mutant: Option<MutantId>,
        deadline: Option<Timestamp>,
    },
    TaskClosed {
        turn: Turn,
    },
    TimeGivenBack {
        seat: Seat,
        mutant: Option<MutantId>,
        time: Millis,
    },
    MutantArrived {
        mutant: Mutant,
    },
    MutantRevealed {
        mutant: MutantId,
    },
    TestAdded {
        seat: Seat,
        test: Test,
        met: Option<(MutantId, Meeting)>,
    },
    Claimed {
        seat: Seat,
        mutant: MutantId,
        opinion: Opinion,
    },
    RoundEnded {
        round: usize,
        ending: Ending,
        claim_end: Option<ClaimEnd>,
    },
    Refereed {
        mutant: MutantId,
        finding: Finding,
    },
    ProofWithdrawn {
        mutant: MutantId,
        finding: Finding,
    },
    RoundScored {
        round: usize,
        points: RoundPoints,
        correction: Option<Correction>,
    },
    Explained {
        mutant: MutantId,
        misses: Vec<(TestId, Miss)>,
    },
    DeciderStarted {
        mutant: Mutant,
    },
    /// One event whatever the move was: a count of events would tell a kill from a claim.
    DeciderMoved {
        seat: Seat,
        tried: Option<(Test, Meeting)>,
        given_back: Millis,
        answered: Option<(Answer, Turn)>,
    },
    DeciderScored {
        points: Vec<Points>,
    },
    Resigned {
        seat: Seat,
    },
    Finished {
        result: GameResult,
    },
    RematchOffered {
        seat: Seat,
    },
    /// This player has taken back their offer, or declined their opponent's.
    RematchWithdrawn {
        seat: Seat,
    },
    RematchStarted {
        game: GameId,
    },
    /// The account of a player of a duel no longer exists.
    Withdrew {
        seat: Seat,
    },
    Paused,
    Unpaused,
    Extended {
        time: Millis,
    },
    /// The host has ended a duel, or set the clock of a battle or melee to end it now.
    Stopped,
    // The rest happen only in a battle or melee.
    Started {
        ends_at: Option<Timestamp>,
        /// For the mutants that the host seeded.
        reveal_at: Option<Timestamp>,
    },
    Resumed {
        downtime: Millis,
    },
    Ended,
    TestRan {
        test: Test,
        met: Vec<(MutantId, Meeting)>,
    },
    MutantLeft {
        mutant: MutantId,
        ending: Ending,
        claim_end: Option<ClaimEnd>,
        awaits_referee: bool,
    },
    MutantSettled {
        mutant: MutantId,
        correction: Option<Correction>,
    },
    /// A point that a mutant earns by living.
    Earned {
        award: Award,
        next_point_at: Option<Timestamp>,
    },
    Scored {
        award: Award,
    },
    Returned {
        seat: Seat,
    },
    Removed {
        seat: Seat,
    },
    SideChanged {
        seat: Seat,
        team: Team,
    },
    Said {
        message: Message,
    },
    ChatSwitched {
        on: bool,
    },
}
