//! The handle of a live game, which sends requests to the game's task and reads what it has committed.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};

use super::GameActor;
use super::last_watched::GameLastWatched;
use super::moves::IncomingMove;
use super::recent_move_attempts::{GameActivityTracker, RecentMoveAttempts};
use super::snapshot::GameSnapshot;
use crate::games::move_judging::{job_client_for_seat, run_trial};
use crate::games::registry::GameRegistry;
use crate::games::requests::{MoveReceipt, MoveRequest, TrialRunRequest, TrialRunResult};
use crate::rules::{
    Game, GameCommand, GameView, PlayerId, PublicLogEntry, RuleError, Seat, Timestamp,
};
use crate::site::{QueuePlaceSender, RequestError, Result, now};
use crate::store::GameLog;

/// How long a script's answer is held for points that wait for the referee.
const REFEREE_WAIT: Duration = Duration::from_secs(60);

/// A live game, as everyone but its own task holds it.
pub struct GameHandle {
    pub(super) games: Arc<GameRegistry>,
    /// Unbounded, since each sender waits for its reply.
    inbox: mpsc::UnboundedSender<ActorRequest>,
    feed: watch::Receiver<GameSnapshot>,
    activities: GameActivityTracker,
    last_visit: Arc<GameLastWatched>,
}

pub(super) type ReplySender<T> = oneshot::Sender<Result<T>>;

/// A request to a game's actor.
pub(super) enum ActorRequest {
    Move(IncomingMove),
    Command(GameCommand, ReplySender<()>),
    Anonymise(PlayerId, ReplySender<()>),
    /// Someone looks at a game that nobody was watching.
    Visit,
}

impl GameHandle {
    pub fn start(games: &Arc<GameRegistry>, log: GameLog, down_since: Option<Timestamp>) -> Self {
        let (inbox, requests) = mpsc::unbounded_channel();
        let active_at = log.entries.last().map_or(log.game.setup.created_at, |entry| entry.at);
        let (publisher, feed) = watch::channel(GameSnapshot::from_log(games, log));
        games.subjects.mutants_in_play.note(&feed.borrow().game, active_at);
        let last_visit = Arc::<GameLastWatched>::default();
        // A game that resumes after a restart is the only one that nobody has asked for.
        if down_since.is_none() {
            last_visit.note_visit();
        }
        let actor = GameActor::new(Arc::clone(games), publisher, Arc::clone(&last_visit));
        games.site.runtime.spawn(actor.run(requests, down_since));
        Self { games: Arc::clone(games), inbox, feed, activities: Default::default(), last_visit }
    }

    pub fn feed(&self) -> watch::Receiver<GameSnapshot> {
        self.feed.clone()
    }

    pub fn view(&self, viewer: Option<&PlayerId>) -> GameView {
        self.feed.borrow().view(viewer)
    }

    pub fn events_after(&self, seq: u32) -> Vec<PublicLogEntry> {
        self.feed.borrow().events_after(seq)
    }

    /// Answers once the move is judged and stored.
    pub async fn make_move(
        &self,
        player: &PlayerId,
        request: MoveRequest,
        progress: QueuePlaceSender,
    ) -> Result<MoveReceipt> {
        let (seat, received_at) = (self.seat(player)?, now());
        let seen = self.game();
        let (kind, has_code) = (request.kind, request.source.is_some());
        let incoming = |reply| IncomingMove { seat, request, received_at, seen, progress, reply };
        let answer = self.ask(|reply| ActorRequest::Move(incoming(reply))).await;
        let wait = now().since(received_at);
        if has_code && matches!(answer, Ok(_) | Err(RequestError::RefusedMove(_))) {
            self.games.timings.note(wait);
        }
        let refusal = answer.as_ref().err().map(|it| it.body().code);
        tracing::debug!(player = player.0, ?kind, wait_ms = wait.0, refusal, "a move is answered");
        self.activities.note(seat, &answer);
        answer
    }

    pub fn activity(&self, seat: Seat) -> RecentMoveAttempts {
        self.activities.for_seat(seat)
    }

    pub async fn anonymise(&self, player: &PlayerId) -> Result<()> {
        self.ask(|reply| ActorRequest::Anonymise(player.clone(), reply)).await
    }

    /// Returns once the points of a move no longer wait for the referee.
    pub async fn wait_until_scored(&self, receipt: &MoveReceipt) {
        let waits = |game: &Game| match receipt.mutant {
            _ if game.is_duel() => game.awaits_referee(),
            Some(mutant) => game.fate(mutant).awaits_referee,
            None => false,
        };
        self.wait_until(|game| receipt.ending.is_none() || !waits(game)).await;
    }

    /// The view of a finished game, in which nothing is hidden.
    pub fn finished_view(&self) -> Result<GameView, RuleError> {
        Some(self.view(None)).filter(|view| view.result.is_some()).ok_or(RuleError::NotFinished)
    }

    pub async fn run_trial(
        &self,
        player: &PlayerId,
        trial: TrialRunRequest,
        progress: QueuePlaceSender,
    ) -> Result<TrialRunResult> {
        let (seat, game) = (self.seat(player)?, self.game());
        let _permit = self.games.site.limits.admit(player)?;
        let jobs = job_client_for_seat(&self.games.site.jobs, &game, seat, progress);
        let answer = run_trial(&jobs, &game, trial).await;
        self.activities.note(seat, &answer);
        answer
    }

    /// The whole state, secrets included.
    pub fn game(&self) -> Arc<Game> {
        Arc::clone(&self.feed.borrow().game)
    }

    pub fn note_visit(&self) {
        if self.last_visit.note_visit() {
            self.inbox.send(ActorRequest::Visit).ok();
        }
    }

    pub fn is_open(&self) -> bool {
        !self.inbox.is_closed()
    }

    pub(super) fn seat(&self, player: &PlayerId) -> Result<Seat, RuleError> {
        self.game().seat_of(player).ok_or(RuleError::NotAPlayer)
    }

    pub(super) async fn wait_until(&self, is_ready: impl Fn(&Game) -> bool) {
        let mut feed = self.feed();
        let ready = feed.wait_for(|snapshot| is_ready(&snapshot.game));
        tokio::time::timeout(REFEREE_WAIT, ready).await.ok();
    }

    /// The caller checks who is asking.
    pub async fn command(&self, command: GameCommand) -> Result<()> {
        self.ask(|reply| ActorRequest::Command(command, reply)).await
    }

    async fn ask<T>(&self, request: impl FnOnce(ReplySender<T>) -> ActorRequest) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        // The reply is dropped where the game has to start over from its log.
        self.inbox.send(request(reply)).ok();
        answer.await.or(Err(RequestError::Storage))?
    }

    /// Notes that this person has the game in front of them. It changes nothing for a spectator.
    pub async fn open(&self, person: &PlayerId) -> Result<()> {
        let game = self.game();
        let Some(seat) = game.seat_of(person) else { return Ok(()) };
        if !game.is_duel() {
            self.games.calls.note_opened(person, &game.setup.id);
        } else if game.awaits_player() && game.absent_seats.contains(&seat) {
            self.command(GameCommand::Open(seat)).await?;
        }
        Ok(())
    }
}
