//! What can be asked of a game: by a player, by the clock, or by the machines that report facts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Fingerprint, GameId, HostCommand, KillOutcome, Millis, MissReason, MutantId, Player, PlayerId,
    RefereeFinding, Seat, Team, TestId, TestPurpose, Timestamp,
};

/// A request to change a game. `decide` turns it into events.
#[derive(Clone, Debug)]
pub enum GameCommand {
    /// Seats a player, on this team if they name one.
    Join { player: Player, team: Option<Team> },
    /// The player has opened the duel's page.
    Open(Seat),
    /// Calls off a game that has not started, or a duel that a player has yet to open.
    Cancel,
    /// Puts a player on this side of a battle that has not started.
    ChangeSide { seat: Seat, team: Team },
    /// Plays a move that the judge has run.
    Move(JudgedMove),
    /// Carries out whatever was due by `until`.
    Tick { until: Timestamp },
    /// Gives a player back the time from `since` to now, after a refused move or downtime.
    GiveBack { seat: Seat, since: Timestamp },
    /// The referee's finding. It is ignored while the mutant is in play, which keeps it sealed.
    Referee { mutant: MutantId, finding: RefereeFinding },
    /// A later referee could not repeat the proof, and has this finding instead. No points change.
    WithdrawProof { mutant: MutantId, finding: RefereeFinding },
    /// Records, for each mutant, why tests missed it.
    Explain(Vec<(MutantId, Vec<(TestId, MissReason)>)>),
    /// The decider's mutant, or none where the subject has no decider.
    Decider(Option<SettledMutant>),
    /// Offers a rematch, which takes the address `next` if this is the last offer needed.
    Rematch { seat: Seat, next: GameId },
    /// Takes back this player's offer of a rematch, or declines their opponent's.
    WithdrawRematch(Seat),
    /// Gives a battle or melee back the time since the server went down.
    Resume { since: Timestamp },
    /// A player or the creator has left the site for good.
    Withdraw(PlayerId),
    /// Refused in a duel.
    Battle(BattleCommand),
    /// Comes from the organiser of a lab or a tournament.
    Host(HostCommand),
}

/// A command that only a battle or melee takes.
#[derive(Clone, Debug)]
pub enum BattleCommand {
    /// Adds a test of the host's to everyone's suite.
    SeedTest(AcceptedTestCode),
    /// A seed, and what each seeded test does to it.
    SeedMutant(SettledMutant, Vec<(TestId, KillOutcome)>),
    /// Starts play and the clock.
    Start,
    /// Sets the clock to end the game now.
    Stop,
    /// Sends a chat message.
    Say { seat: Seat, text: String },
    /// Turns the chat on or off.
    SwitchChat { on: bool },
}

/// A player's move, after the judge has run it.
#[derive(Clone, Debug)]
pub struct JudgedMove {
    pub seat: Seat,
    pub action: JudgedAction,
    pub aim: MoveAim,
    pub received_at: Timestamp,
    pub active_ms: Option<Millis>,
}

/// A move with the facts that the judge found about it.
#[derive(Clone, Debug)]
pub enum JudgedAction {
    Mutant(MutatedSource, Vec<(TestId, KillOutcome)>),
    Test(AcceptedTestCode, Vec<(MutantId, KillOutcome)>),
    Refute(AcceptedTestCode, Vec<(MutantId, KillOutcome)>),
    Claim(ClaimJustification),
    Accept,
    Pass,
    Resign,
}

/// Which move a player makes, without its content.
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
pub struct MutatedSource {
    pub source: String,
    pub fingerprint: Fingerprint,
    pub line: u32,
    pub last_line: u32,
    /// The operator that generated it; none where a player submitted it.
    pub operator: Option<String>,
}

/// A test that passes on the subject, and the lines that it covers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AcceptedTestCode {
    pub source: String,
    pub name: String,
    pub fingerprint: Fingerprint,
    pub lines: Vec<u32>,
}

/// The reason and the difficulty that a player may give with a claim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ClaimJustification {
    /// `never_reached`, `state_never_differs`, `difference_never_shows`, or free text.
    pub reason: Option<String>,
    /// From 1 to 5.
    pub difficulty: Option<u32>,
}

/// A mutant that the referee has settled, for the decider or as a seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettledMutant {
    pub edit: MutatedSource,
    pub finding: RefereeFinding,
}

impl JudgedAction {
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

/// The round, mutant and purpose that a move was meant for, so that a late move is never taken as
/// another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveAim {
    pub round: Option<usize>,
    pub mutant: Option<MutantId>,
    /// What a duel's test is for.
    pub purpose: Option<TestPurpose>,
}
