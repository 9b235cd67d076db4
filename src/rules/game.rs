//! The state of a game, hidden things included. Only `view` decides what leaves it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Aim, Battle, Decider, EndedBy, Ending, Fingerprint, GameId, GameResult, Mode, Mutant, MutantId,
    PlayerId, Points, Round, Seat, Settings, Task, Test, TestId, Timestamp, Turn,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub setup: Setup,
    /// The number of the last event applied.
    pub seq: u32,
    pub members: Vec<Member>,
    pub mutants: Vec<Mutant>,
    pub tests: Vec<Test>,
    /// What players are asked to do now.
    pub tasks: Vec<Task>,
    /// The tasks that have ended, with the time that they took.
    pub turns: Vec<Turn>,
    pub rounds: Vec<Round>,
    pub decider: Option<Decider>,
    pub battle: Battle,
    /// The players who have yet to open a duel that has started.
    pub called: Vec<Seat>,
    /// When a called player last opened the duel.
    pub waiting_since: Option<Timestamp>,
    /// Whether a duel was given up while a player was still called.
    pub voided: bool,
    pub resigned: Option<Seat>,
    /// Whether the organiser has ended a duel.
    pub stopped: bool,
    pub paused_at: Option<Timestamp>,
    pub result: Option<GameResult>,
    pub rematch: Rematch,
}

/// What is fixed when a game is created.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub id: GameId,
    pub mode: Mode,
    pub settings: Settings,
    pub subject: Subject,
    pub creator: PlayerId,
    /// Whether strangers find it among the games to join and watch.
    pub public: bool,
    /// The path of the class or the tournament that says who plays in it.
    pub organiser: Option<String>,
    /// Whether the lobby or a tournament chose its two players, and not they themselves.
    #[serde(default)]
    pub paired: bool,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Subject {
    /// None for a pasted subject.
    pub id: Option<String>,
    /// The first line of its doc comment; may be empty.
    pub title: String,
    pub source: String,
    pub fingerprint: Fingerprint,
    /// The lines that a test can cover.
    pub code_lines: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Set for a computer player.
    pub bot: Option<Level>,
    /// A person's rating when they joined.
    pub rating: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Novice,
    Expert,
}

/// In a duel, the side that a player takes in the first round. It means nothing in a melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Attackers,
    Defenders,
}

/// A player in their seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub player: Player,
    pub team: Team,
    pub score: Points,
    /// Tests added since their last defence.
    pub prepared: usize,
    /// Whether they have left a battle or melee.
    pub left: bool,
    /// Whether that was the organiser's doing.
    pub removed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Rematch {
    pub offered_by: Vec<Seat>,
    /// The new game, once both have offered.
    pub game: Option<GameId>,
    /// Whether a player's account is gone, so that there can be no rematch.
    pub closed: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            seq: 0,
            members: Vec::new(),
            mutants: Vec::new(),
            tests: Vec::new(),
            tasks: Vec::new(),
            turns: Vec::new(),
            rounds: Vec::new(),
            decider: None,
            battle: Battle::default(),
            called: Vec::new(),
            waiting_since: None,
            voided: false,
            resigned: None,
            stopped: false,
            paused_at: None,
            result: None,
            rematch: Rematch::default(),
        }
    }

    pub fn status(&self) -> Status {
        if self.result.is_some() {
            Status::Finished
        } else if self.rounds.is_empty() && self.battle.started_at.is_none() {
            Status::Waiting
        } else {
            Status::Playing
        }
    }

    pub fn is_duel(&self) -> bool {
        self.setup.mode == Mode::Duel
    }

    /// Only a paired duel is, once both have moved, and not one that its organiser ended.
    pub fn is_rated(&self) -> bool {
        self.setup.paired && !self.stopped && self.seats().all(|seat| self.has_moved(seat))
    }

    /// A pass is a move here, and a resignation is none.
    fn has_moved(&self, seat: Seat) -> bool {
        let was_played_out =
            |round: usize| self.rounds[round - 1].ending != Some(Ending::Abandoned);
        let has_passed = self.turns.iter().any(|turn| {
            (turn.seat, turn.ended_by) == (seat, EndedBy::Player)
                && turn.round.is_some_and(was_played_out)
        });
        has_passed || self.movers().contains(&seat)
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.members.iter().position(|member| member.player.id == *player).map(Seat)
    }

    /// Whether this person was in a battle or melee, and has left it.
    pub fn has_left(&self, player: &PlayerId) -> bool {
        self.seat_of(player).is_some_and(|seat| self.members[seat.0].left)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.members.len()).map(Seat)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.members[seat.0].player
    }

    pub fn mutant(&self, id: MutantId) -> &Mutant {
        &self.mutants[id.0 - 1]
    }

    pub fn test(&self, id: TestId) -> &Test {
        // Only the decider's tests can be out of their place.
        let in_place = self.tests.get(id.0 - 1).into_iter();
        in_place
            .chain(&self.tests)
            .find(|test| test.id == id)
            .expect("the log names only tests that it added")
    }

    pub fn task(&self, seat: Seat) -> Option<&Task> {
        self.tasks.iter().find(|task| task.seat == seat)
    }

    /// The task that a move with this aim belongs to.
    pub fn task_for(&self, seat: Seat, aim: Aim) -> Option<&Task> {
        let fits = |task: &&Task| task.mutant.is_none() || task.mutant == aim.mutant;
        self.tasks.iter().filter(fits).find(|task| task.seat == seat)
    }

    /// A player's suite, or in a battle their share of it, oldest first.
    pub fn suite(&self, seat: Seat) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(move |test| test.author == Some(seat) && test.is_in_suite())
    }

    /// The round being played.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.ending.is_none())
    }

    /// A duel's one mutant in play: the round's, or the decider's.
    pub fn in_play(&self) -> Option<&Mutant> {
        let id = match &self.decider {
            Some(decider) => self.result.is_none().then_some(decider.mutant),
            None => self.round()?.mutant,
        };
        id.map(|id| self.mutant(id))
    }

    /// Whether a mutant is in play with its diff still hidden from the defender. A defender who is
    /// still called could otherwise study it as a spectator, with their clock standing still.
    pub(super) fn is_veiled(&self, mutant: &Mutant) -> bool {
        let awaits_defender =
            self.round().is_some_and(|round| self.called.contains(&round.defender));
        (mutant.reveal_at.is_some() || awaits_defender) && self.is_in_play(mutant.id)
    }

    pub fn is_in_play(&self, mutant: MutantId) -> bool {
        match self.battle.life(mutant) {
            Some(life) => life.ending.is_none() && self.result.is_none(),
            None => self.in_play().is_some_and(|live| live.id == mutant),
        }
    }

    pub fn is_decider(&self, mutant: MutantId) -> bool {
        self.decider.as_ref().is_some_and(|decider| decider.mutant == mutant)
    }

    /// When the game next changes by itself.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        if self.paused_at.is_some() {
            return None;
        } else if !self.is_duel() {
            return self.next_in_battle();
        } else if self.awaits_player() {
            return self.void_at();
        }
        let reveal = self.in_play().and_then(|mutant| mutant.reveal_at);
        self.tasks.iter().filter_map(|task| task.deadline).chain(reveal).min()
    }

    /// Whether points, or the next stage of the game, wait for the referee.
    pub fn awaits_referee(&self) -> bool {
        self.rounds.iter().any(Round::awaits_referee)
            || self.battle.lives.iter().any(|life| life.awaits_referee)
            || self.awaits_decider()
    }

    /// Whether the rounds are played and scored, and the decider has yet to be dealt.
    pub fn awaits_decider(&self) -> bool {
        self.is_duel()
            && self.status() == Status::Playing
            && self.decider.is_none()
            && self.rounds.iter().all(|round| round.points.is_some())
    }
}
