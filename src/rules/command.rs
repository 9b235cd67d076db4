//! What can be asked of a game: by a player, by the clock, or by the machines that report facts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Aim, Finding, Fingerprint, GameId, HostCommand, Millis, Miss, MutantId, Outcome, Player,
    PlayerId, Seat, Team, TestId, Timestamp,
};

#[derive(Clone, Debug)]
pub enum Command {
    Join {
        player: Player,
        team: Option<Team>,
    },
    /// The player has the duel in front of them.
    Open(Seat),
    /// Calls off a game that has not started, or a duel that a player has yet to open.
    Cancel,
    /// Puts a player on this side of a battle that has not started.
    ChangeSide {
        seat: Seat,
        team: Team,
    },
    Move(Move),
    /// Lets happen whatever was due by `until`.
    Tick {
        until: Timestamp,
    },
    /// Gives a player back the time from `since` to now, after a refused move or downtime.
    GiveBack {
        seat: Seat,
        since: Timestamp,
    },
    /// The referee's finding. It is ignored while the mutant is in play, which keeps it sealed.
    Referee {
        mutant: MutantId,
        finding: Finding,
    },
    /// A later referee could not repeat the proof, and has this finding instead. No points change.
    WithdrawProof {
        mutant: MutantId,
        finding: Finding,
    },
    Explain(Vec<(MutantId, Vec<(TestId, Miss)>)>),
    /// The decider's mutant, or none where the subject has no decider.
    Decider(Option<Settled>),
    /// Offers a rematch, which takes the address `next` if this is the last offer needed.
    Rematch {
        seat: Seat,
        next: GameId,
    },
    /// Takes back this player's offer of a rematch, or declines their opponent's.
    WithdrawRematch(Seat),
    /// Makes up to a battle or melee for the time since the server went down.
    Resume {
        since: Timestamp,
    },
    /// A player or the creator has left the site for good.
    Withdraw(PlayerId),
    Battle(BattleCommand),
    Host(HostCommand),
}

/// What only a battle or melee takes.
#[derive(Clone, Debug)]
pub enum BattleCommand {
    SeedTest(TestCode),
    /// With what the seeded tests do to it.
    SeedMutant(Settled, Vec<(TestId, Outcome)>),
    Start,
    Stop,
    Say {
        seat: Seat,
        text: String,
    },
    SwitchChat {
        on: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Move {
    pub seat: Seat,
    pub action: Action,
    pub aim: Aim,
    pub received_at: Timestamp,
    pub active_ms: Option<Millis>,
}

/// A move with the facts that the judge found about it.
#[derive(Clone, Debug)]
pub enum Action {
    Mutant(Edit, Vec<(TestId, Outcome)>),
    Test(TestCode, Vec<(MutantId, Outcome)>),
    Refute(TestCode, Vec<(MutantId, Outcome)>),
    Claim(Opinion),
    Accept,
    Pass,
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Mutant,
    Test,
    Claim,
    Accept,
    Refute,
    Pass,
    Resign,
}

/// A mutated file, and the lines of the subject that it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub source: String,
    pub fingerprint: Fingerprint,
    pub line: u32,
    pub last_line: u32,
    /// The operator that generated it; none where a player submitted it.
    pub operator: Option<String>,
}

/// A test that passes on the subject, and the lines that it covers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestCode {
    pub source: String,
    pub name: String,
    pub fingerprint: Fingerprint,
    pub lines: Vec<u32>,
}

/// What a player says beside a claim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Opinion {
    /// `never_reached`, `state_never_differs`, `difference_never_shows`, or free text.
    pub reason: Option<String>,
    /// From 1 to 5.
    pub difficulty: Option<u32>,
}

/// A mutant that the referee has settled, for the decider or as a seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settled {
    pub edit: Edit,
    pub finding: Finding,
}

impl Action {
    pub fn kind(&self) -> MoveKind {
        match self {
            Self::Mutant(..) => MoveKind::Mutant,
            Self::Test(..) => MoveKind::Test,
            Self::Refute(..) => MoveKind::Refute,
            Self::Claim(_) => MoveKind::Claim,
            Self::Accept => MoveKind::Accept,
            Self::Pass => MoveKind::Pass,
            Self::Resign => MoveKind::Resign,
        }
    }
}
