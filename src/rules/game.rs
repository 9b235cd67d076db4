//! The state of a game, hidden things included. Only `view` decides what leaves it.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use ts_rs::TS;
use utoipa::ToSchema;

use super::duel::absent_players;
use super::equivalence_judgements::judgements_on;
use super::{
    Achievement, BattleState, DuelDecider, DuelRematchState, DuelRound, FinishReason, FinishedTurn,
    GameMode, GameResult, GameSetup, MoveAim, MutantEndState, MutantEvidence, MutantId,
    MutantLifecycle, PlayedMutant, PlayedTest, Player, PlayerId, PlayerJudgement, PlayerTask,
    PlayerTaskKind, Points, RoundEnding, Seat, SeatedPlayer, Team, TestId, Timestamp, TurnEndedBy,
    achievement, battle, mutant_labels,
};

/// The state of a game: the result of applying its events in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub setup: GameSetup,
    /// The number of the last event applied.
    pub seq: u32,
    pub members: Vec<SeatedPlayer>,
    pub mutants: Vec<PlayedMutant>,
    pub tests: Vec<PlayedTest>,
    /// What players are asked to do now.
    pub tasks: Vec<PlayerTask>,
    /// The tasks that have ended, with the time that they took.
    pub finished_tasks: Vec<FinishedTurn>,
    pub rounds: Vec<DuelRound>,
    pub decider: Option<DuelDecider>,
    pub battle: BattleState,
    /// The players who have yet to open a duel that has started.
    pub absent_seats: Vec<Seat>,
    /// When a called player last opened the duel.
    pub waiting_since: Option<Timestamp>,
    /// Whether a duel was given up while a player was still called.
    pub voided: bool,
    pub resigned: Option<Seat>,
    /// Whether the organiser has ended a duel.
    pub stopped: bool,
    pub paused_at: Option<Timestamp>,
    pub result: Option<GameResult>,
    pub rematch: DuelRematchState,
}

/// Whether a game has started, and whether it has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameStatus {
    Waiting,
    Playing,
    Finished,
}

impl Game {
    pub fn new(setup: GameSetup) -> Self {
        Self {
            setup,
            seq: 0,
            members: Vec::new(),
            mutants: Vec::new(),
            tests: Vec::new(),
            tasks: Vec::new(),
            finished_tasks: Vec::new(),
            rounds: Vec::new(),
            decider: None,
            battle: BattleState::default(),
            absent_seats: Vec::new(),
            waiting_since: None,
            voided: false,
            resigned: None,
            stopped: false,
            paused_at: None,
            result: None,
            rematch: DuelRematchState::default(),
        }
    }

    pub fn status(&self) -> GameStatus {
        if self.result.is_some() {
            GameStatus::Finished
        } else if self.rounds.is_empty() && self.battle.started_at.is_none() {
            GameStatus::Waiting
        } else {
            GameStatus::Playing
        }
    }

    pub fn is_duel(&self) -> bool {
        self.setup.mode == GameMode::Duel
    }

    /// A duel is rated if it was paired, both players have moved, and its organiser did not end it.
    pub fn is_rated(&self) -> bool {
        self.setup.paired && !self.stopped && self.seats().all(|seat| self.has_moved(seat))
    }

    /// A pass counts as a move here, and a resignation does not.
    fn has_moved(&self, seat: Seat) -> bool {
        let was_played_out =
            |round: usize| self.rounds[round - 1].ending != Some(RoundEnding::Abandoned);
        let has_passed = self.finished_tasks.iter().any(|turn| {
            (turn.seat, turn.ended_by) == (seat, TurnEndedBy::Player)
                && turn.round.is_some_and(was_played_out)
        });
        has_passed || self.move_authors().contains(&seat)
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

    /// The seats that no computer player has.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.player(seat).bot.is_none())
    }

    pub fn computer_players(&self) -> usize {
        self.members.len() - self.people().count()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.members[seat.0].player
    }

    pub fn mutant(&self, id: MutantId) -> &PlayedMutant {
        &self.mutants[id.0 - 1]
    }

    pub fn test(&self, id: TestId) -> &PlayedTest {
        // Only the decider's tests can have an id that differs from their position.
        let mut tests = self.tests.get(id.0 - 1).into_iter().chain(&self.tests);
        tests.find(|test| test.id == id).expect("the log names only tests that it added")
    }

    pub fn task(&self, seat: Seat) -> Option<&PlayerTask> {
        self.tasks.iter().find(|task| task.seat == seat)
    }

    /// The task that a move with this aim belongs to.
    pub fn task_for(&self, seat: Seat, aim: MoveAim) -> Option<&PlayerTask> {
        let fits = |task: &&PlayerTask| task.mutant.is_none() || task.mutant == aim.mutant;
        self.tasks.iter().filter(fits).find(|task| task.seat == seat)
    }

    /// A player's suite, or in a battle their share of it, oldest first.
    pub fn suite(&self, seat: Seat) -> impl Iterator<Item = &PlayedTest> {
        self.tests.iter().filter(move |test| test.author == Some(seat) && test.is_in_suite())
    }

    /// The round being played.
    pub fn round(&self) -> Option<&DuelRound> {
        self.rounds.last().filter(|round| round.ending.is_none())
    }

    /// A duel's one mutant in play: the round's, or the decider's.
    pub fn duel_mutant(&self) -> Option<&PlayedMutant> {
        let id = match &self.decider {
            Some(decider) => self.result.is_none().then_some(decider.mutant),
            None => self.round()?.mutant,
        };
        id.map(|id| self.mutant(id))
    }

    /// Whether a mutant is in play with its diff still hidden from the defender. A defender who is
    /// still called could otherwise study it as a spectator, with their clock standing still.
    pub(super) fn is_diff_hidden(&self, mutant: &PlayedMutant) -> bool {
        let awaits_defender =
            self.round().is_some_and(|round| self.absent_seats.contains(&round.defender));
        (mutant.reveal_at.is_some() || awaits_defender) && self.is_in_play(mutant.id)
    }

    pub fn is_in_play(&self, mutant: MutantId) -> bool {
        match self.battle.life(mutant) {
            Some(life) => life.ending.is_none() && self.result.is_none(),
            None => self.duel_mutant().is_some_and(|live| live.id == mutant),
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
            return battle::clock::next_deadline(self);
        } else if self.awaits_player() {
            return absent_players::void_at(self);
        }
        let reveal = self.duel_mutant().and_then(|mutant| mutant.reveal_at);
        self.tasks.iter().filter_map(|task| task.deadline).chain(reveal).min()
    }

    /// Whether points, or the next stage of the game, wait for the referee.
    pub fn awaits_referee(&self) -> bool {
        self.rounds.iter().any(DuelRound::awaits_referee)
            || self.battle.lives.iter().any(|life| life.awaits_referee)
            || self.awaits_decider()
    }

    /// Whether the rounds are played and scored, and the decider has yet to be drawn.
    pub fn awaits_decider(&self) -> bool {
        self.is_duel()
            && self.status() == GameStatus::Playing
            && self.decider.is_none()
            && self.rounds.iter().all(|round| round.points.is_some())
    }

    /// The players of a rematch, with their sides swapped.
    pub fn rematch_sides(&self) -> impl Iterator<Item = (&Player, Team)> {
        self.members.iter().map(|member| match member.team {
            Team::Attackers => (&member.player, Team::Defenders),
            Team::Defenders => (&member.player, Team::Attackers),
        })
    }

    /// The tests whose miss of a mutant should now be explained. In the decider this waits for the
    /// end, since an explanation would tell the opponent that a test has missed.
    pub fn unexplained_misses(&self, mutant: MutantId) -> Vec<TestId> {
        let is_secret = self.decider.is_some() && self.is_in_play(mutant);
        // A battle's view shows no misses of a dead mutant, and they are many.
        let is_moot = !self.is_duel() && self.mutant(mutant).killer().is_some();
        self.mutant(mutant).unexplained().filter(|_| !is_secret && !is_moot).collect()
    }

    pub fn fate(&self, mutant: MutantId) -> MutantEndState<'_> {
        match (self.battle.life(mutant), self.round_with_mutant(mutant)) {
            (Some(life), _) => MutantEndState {
                ending: life.ending,
                claim: life.claimer.zip(life.claim.as_ref()),
                correction: life.correction,
                awaits_referee: life.awaits_referee,
            },
            (None, Some(round)) => MutantEndState {
                ending: round.ending,
                claim: round.claim.as_ref().map(|claim| (round.defender, claim)),
                correction: round.correction,
                awaits_referee: round.awaits_referee(),
            },
            (None, None) => MutantEndState::default(),
        }
    }

    /// Whether a player would gain by knowing a test that kills this mutant, or that none does.
    pub fn has_to_solve(&self, seat: Seat, mutant: MutantId) -> bool {
        if !self.is_in_play(mutant) || self.members[seat.0].left {
            false
        } else if self.mutant(mutant).author == Some(seat) {
            self.fate(mutant).claim.is_some()
        } else {
            self.is_duel() || self.is_on(seat, Team::Defenders)
        }
    }

    pub fn round_with_mutant(&self, mutant: MutantId) -> Option<&DuelRound> {
        self.rounds.iter().find(|round| round.mutant == Some(mutant))
    }

    /// Whether a duel still waits for a player to open it.
    pub fn awaits_player(&self) -> bool {
        !self.absent_seats.is_empty() && !self.is_over()
    }

    pub fn is_void(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.reason == FinishReason::Void)
    }

    /// Whether a player of a battle or melee plays on this side. In a melee everyone is on both.
    pub fn is_on(&self, seat: Seat, team: Team) -> bool {
        self.setup.mode == GameMode::Melee || self.members[seat.0].team == team
    }

    pub fn team_score(&self, team: Team) -> Points {
        let members = self.members.iter().filter(|member| member.team == team);
        Points(members.map(|member| member.score.0).sum())
    }

    pub(super) fn life(&self, mutant: MutantId) -> &MutantLifecycle {
        &self.battle.lives[mutant.0 - 1]
    }

    /// The mutants in play, claimed ones too.
    pub(super) fn live_mutants(&self) -> impl Iterator<Item = (&PlayedMutant, &MutantLifecycle)> {
        self.mutants.iter().zip(&self.battle.lives).filter(|(_, life)| life.ending.is_none())
    }

    /// The attacker's task of answering the claim on a mutant.
    pub(super) fn answer_task(&self, mutant: MutantId) -> Option<&PlayerTask> {
        self.tasks.iter().find(|task| task.mutant == Some(mutant))
    }

    /// The achievements that a player has earned in this game.
    pub fn achievements(&self, seat: Seat) -> Vec<Achievement> {
        let is_earned =
            |wanted: &Achievement| !self.is_void() && achievement::is_earned(self, seat, *wanted);
        Achievement::iter().filter(is_earned).collect()
    }

    /// Whether play is over, though points may still wait for the referee.
    pub fn is_over(&self) -> bool {
        self.result.is_some() || self.battle.ended_at.is_some() || self.is_cut_short()
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.resigned.is_some() || self.stopped || self.voided
    }

    /// The seat of the player behind each mutant, test and claim that counted.
    pub fn move_authors(&self) -> Vec<Seat> {
        let authors =
            self.mutants.iter().map(|it| it.author).chain(self.tests.iter().map(|it| it.author));
        let claimers = self.mutants.iter().map(|it| Some(self.fate(it.id).claim?.0));
        authors.chain(claimers).flatten().collect()
    }

    /// The ended task in which a player dealt with this mutant.
    pub fn finished_task(
        &self,
        seat: Seat,
        kind: PlayerTaskKind,
        id: MutantId,
    ) -> Option<&FinishedTurn> {
        let round = self.round_with_mutant(id).map(|round| round.number);
        let is_about = |turn: &FinishedTurn| turn.mutant.map_or(turn.round == round, |it| it == id);
        self.finished_tasks.iter().find(|it| (it.seat, it.kind) == (seat, kind) && is_about(it))
    }

    /// The evidence about mutants that have left play. It only ever grows.
    pub fn evidence(&self) -> Vec<(MutantId, MutantEvidence)> {
        self.out_of_play().flat_map(|mutant| mutant_labels::evidence_on(self, mutant)).collect()
    }

    /// What people have said about the mutants that have left play.
    pub fn judgements(&self) -> Vec<PlayerJudgement<'_>> {
        self.out_of_play().flat_map(|mutant| judgements_on(self, mutant.id)).collect()
    }

    fn out_of_play(&self) -> impl Iterator<Item = &PlayedMutant> {
        self.mutants.iter().filter(|mutant| !self.is_in_play(mutant.id))
    }

    /// Whether it is part of a lab or a tournament.
    pub fn is_organised(&self) -> bool {
        self.setup.organiser.is_some()
    }
}
