//! Events as everyone may see them. A notice only names things; the view says what they hold.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Award, ClaimEnd, Correction, EndedBy, Ending, Entry, Event, GameId, GameResult, Millis,
    MutantId, Points, Purpose, RoundPoints, Seat, TaskKind, TestId, Timestamp,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Notice {
    pub seq: u32,
    pub at: Timestamp,
    pub event: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum News {
    Joined {
        name: String,
    },
    /// These players were not there when the duel started.
    Called {
        seats: Vec<Seat>,
    },
    /// A called player has come. If they are the last, the clocks start from the beginning.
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
    },
    TaskClosed {
        seat: Seat,
        task: TaskKind,
        ended_by: EndedBy,
    },
    TimeGivenBack {
        seat: Seat,
        time: Millis,
    },
    MutantArrived {
        seat: Option<Seat>,
        mutant: MutantId,
        line: u32,
        killed: bool,
    },
    MutantRevealed {
        mutant: MutantId,
    },
    TestAdded {
        seat: Seat,
        test: TestId,
        purpose: Purpose,
        mutant: Option<MutantId>,
        killed: bool,
    },
    Claimed {
        seat: Seat,
        mutant: MutantId,
    },
    RoundEnded {
        round: usize,
        ending: Ending,
        claim_end: Option<ClaimEnd>,
    },
    Refereed {
        mutant: MutantId,
    },
    RoundScored {
        round: usize,
        points: RoundPoints,
        correction: Option<Correction>,
    },
    Explained {
        mutant: MutantId,
    },
    DeciderStarted {
        mutant: MutantId,
    },
    DeciderMoved {
        seat: Seat,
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
    Started,
    /// The host has ended the game. `Ended` follows the moves that were already on their way.
    Stopped,
    /// The server was down or the game paused, and the clocks have made up for it.
    Resumed {
        downtime: Millis,
    },
    /// Play is over. `Finished` follows when the referee is done.
    Ended,
    TestRan {
        seat: Option<Seat>,
        test: TestId,
        purpose: Purpose,
        killed: Vec<MutantId>,
    },
    MutantLeft {
        mutant: MutantId,
        ending: Ending,
        claim_end: Option<ClaimEnd>,
    },
    MutantSettled {
        mutant: MutantId,
        correction: Option<Correction>,
    },
    Scored {
        award: Award,
    },
    Returned {
        seat: Seat,
    },
    Paused,
    Unpaused,
    Extended {
        time: Millis,
    },
    Removed {
        seat: Seat,
    },
    SideChanged {
        seat: Seat,
    },
    Said,
    ChatSwitched {
        on: bool,
    },
}

impl From<&Entry> for Notice {
    fn from(entry: &Entry) -> Self {
        Self { seq: entry.seq, at: entry.at, event: news(entry.event.clone()) }
    }
}

fn news(event: Event) -> News {
    match event {
        Event::Joined { player, .. } => News::Joined { name: player.name },
        Event::Called { seats } => News::Called { seats },
        Event::Opened { seat } => News::Opened { seat },
        Event::Voided => News::Voided,
        Event::RoundStarted { round, attacker, defender } => {
            News::RoundStarted { round, attacker, defender }
        }
        Event::TaskOpened { seat, task, .. } => News::TaskOpened { seat, task },
        Event::TaskClosed { turn } => {
            News::TaskClosed { seat: turn.seat, task: turn.kind, ended_by: turn.ended_by }
        }
        Event::TimeGivenBack { seat, time, .. } => News::TimeGivenBack { seat, time },
        Event::MutantArrived { mutant } => News::MutantArrived {
            seat: mutant.author,
            mutant: mutant.id,
            line: mutant.edit.line,
            killed: mutant.killer().is_some(),
        },
        Event::MutantRevealed { mutant } => News::MutantRevealed { mutant },
        Event::TestAdded { seat, test, met } => News::TestAdded {
            seat,
            test: test.id,
            purpose: test.purpose,
            mutant: met.as_ref().map(|(mutant, _)| *mutant),
            killed: met.is_some_and(|(_, meeting)| meeting.outcome.kill().is_some()),
        },
        Event::Claimed { seat, mutant, .. } => News::Claimed { seat, mutant },
        Event::RoundEnded { round, ending, claim_end } => {
            News::RoundEnded { round, ending, claim_end }
        }
        Event::Refereed { mutant, .. } | Event::ProofWithdrawn { mutant, .. } => {
            News::Refereed { mutant }
        }
        Event::RoundScored { round, points, correction } => {
            News::RoundScored { round, points, correction }
        }
        Event::Explained { mutant, .. } => News::Explained { mutant },
        Event::DeciderStarted { mutant } => News::DeciderStarted { mutant: mutant.id },
        Event::DeciderMoved { seat, .. } => News::DeciderMoved { seat },
        Event::DeciderScored { points } => News::DeciderScored { points },
        Event::Resigned { seat } => News::Resigned { seat },
        Event::Finished { result } => News::Finished { result },
        Event::RematchOffered { seat } => News::RematchOffered { seat },
        Event::RematchWithdrawn { seat } => News::RematchWithdrawn { seat },
        Event::RematchStarted { game } => News::RematchStarted { game },
        Event::Withdrew { seat } => News::Withdrew { seat },
        Event::Started { .. } => News::Started,
        Event::Stopped => News::Stopped,
        Event::Resumed { downtime } => News::Resumed { downtime },
        Event::Ended => News::Ended,
        Event::TestRan { test, met } => {
            let killed = met.iter().filter_map(|(mutant, met)| met.outcome.kill().map(|_| *mutant));
            News::TestRan {
                seat: test.author,
                test: test.id,
                purpose: test.purpose,
                killed: killed.collect(),
            }
        }
        Event::MutantLeft { mutant, ending, claim_end, .. } => {
            News::MutantLeft { mutant, ending, claim_end }
        }
        Event::MutantSettled { mutant, correction } => News::MutantSettled { mutant, correction },
        Event::Earned { award, .. } | Event::Scored { award } => News::Scored { award },
        Event::Returned { seat } => News::Returned { seat },
        Event::Paused => News::Paused,
        Event::Unpaused => News::Unpaused,
        Event::Extended { time } => News::Extended { time },
        Event::Removed { seat } => News::Removed { seat },
        Event::SideChanged { seat, .. } => News::SideChanged { seat },
        Event::Said { .. } => News::Said,
        Event::ChatSwitched { on } => News::ChatSwitched { on },
    }
}
