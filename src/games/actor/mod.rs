//! The task that owns a live game: it takes requests, runs the clocks, and collects finished work.

mod background_work;
mod computer_players;
mod handle;
mod last_watched;
mod live_game;
mod move_queue;
mod move_record;
mod moves;
mod player_anonymisation;
mod player_handle;
mod recent_move_attempts;
mod referee_tasks;
mod slow_move_guard;
mod snapshot;
mod unanswered_move;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;

use super::registry::GameRegistry;
use crate::rules::{
    GameCommand, JudgedAction, MissReason, MutantId, RefereeFinding, Seat, SettledMutant, TestId,
    Timestamp,
};
use crate::site::{RequestError, Result, now};
use background_work::GameBackgroundStatus;
use computer_players::{BotDecision, GameBotDrivers};
use handle::ActorRequest;
pub use handle::GameHandle;
use last_watched::GameLastWatched;
use live_game::LiveGame;
use move_queue::MoveQueue;
pub use move_record::{MoveRecord, MoveVerdict};
use moves::receive_move;
use player_anonymisation::anonymise_player;
pub use player_handle::PlayerGameHandle;
pub use recent_move_attempts::{RecentMoveAttempts, RefusalKind};
use referee_tasks::GameRefereeState;
pub use snapshot::GameSnapshot;

/// How long a game with nothing to do stays in memory.
const IDLE: Duration = Duration::from_secs(120);
const RETRY: Duration = Duration::from_secs(1);

type ActorInbox = mpsc::UnboundedReceiver<ActorRequest>;

/// The one task that changes a live game.
struct GameActor {
    live: LiveGame,
    last_visit: Arc<GameLastWatched>,
    queue: MoveQueue,
    background: GameBackgroundStatus,
    referee_tasks: GameRefereeState,
    bots: GameBotDrivers,
}

/// The result of work that ran in the background.
enum BackgroundResult {
    /// The judge has run a move of the queue.
    Judged { seat: Seat, key: String, judged: Result<JudgedAction> },
    /// The judge has run a move outside the queue, because its player's last was slow.
    Screened { seat: Seat, judged: Result<JudgedAction> },
    /// This move has turned out to be slow.
    SetAside { seat: Seat, key: String },
    /// The live mutants are compiled.
    Precompiled,
    /// Why tests missed, for each mutant.
    Explained(Vec<(MutantId, Vec<(TestId, MissReason)>)>),
    /// The referee's finding, which stays sealed while the mutant is in play.
    Refereed(MutantId, RefereeFinding),
    /// None where the subject has no decider.
    DeciderDrawn(Option<SettledMutant>),
    /// A computer player has chosen what to do.
    BotDecided(Box<BotDecision>),
    /// A move was judged before it could turn out to be slow.
    Nothing,
}

impl GameActor {
    fn new(
        games: Arc<GameRegistry>,
        feed: watch::Sender<GameSnapshot>,
        last_visit: Arc<GameLastWatched>,
    ) -> Self {
        let game = Arc::clone(&feed.borrow().game);
        let live = LiveGame { games, game, feed, work: JoinSet::new() };
        let (queue, background, referee_tasks, bots) = Default::default();
        Self { live, last_visit, queue, background, referee_tasks, bots }
    }

    async fn run(mut self, mut inbox: ActorInbox, mut down_since: Option<Timestamp>) {
        // After a failure of the database, nobody knows what it holds. So the game starts over from
        // its log, exactly as after a restart.
        while self.serve(&mut inbox, down_since).await.is_err() {
            down_since = Some(now());
            self.live.work.detach_all();
            self.queue = MoveQueue::default();
            while self.reload().await.is_err() {}
            self = Self::new(self.live.games, self.live.feed, self.last_visit);
        }
    }

    async fn reload(&mut self) -> Result<()> {
        tokio::time::sleep(RETRY).await;
        let log = self.live.games.site.store.log(&self.live.game.setup.id).await?;
        let log = log.ok_or_else(|| RequestError::internal("a game is gone"))?;
        self.live.games.note_stored(&log);
        self.live.replace(log);
        Ok(())
    }

    async fn serve(&mut self, inbox: &mut ActorInbox, down_since: Option<Timestamp>) -> Result<()> {
        self.queue.requeue_unanswered(&self.live).await?;
        if let Some(since) = down_since {
            self.live.execute(GameCommand::Resume { since }).await?;
            // A player with a move in the queue gets all the time since then back when it is judged.
            for seat in self.live.game.seats() {
                if !self.queue.has_pending(seat) {
                    self.live.execute(GameCommand::GiveBack { seat, since }).await?;
                }
            }
        }
        loop {
            self.queue.advance_queue(&mut self.live).await?;
            self.start_due_work().await?;
            let deadline = self.live.game.next_deadline();
            let wait = deadline.map_or(IDLE, |at| Duration::from_millis(at.since(now()).0));
            // Requests come first, so that a move received in time is never overtaken by the clock.
            tokio::select! {
                biased;
                Some(request) = inbox.recv() => self.take(request).await?,
                Some(done) = self.live.work.join_next() => {
                    self.collect(done.map_err(RequestError::internal)?).await?;
                }
                () = tokio::time::sleep(wait), if self.queue.open_moves().next().is_none() => {
                    let live = &mut self.live;
                    if deadline.is_some() {
                        live.execute(GameCommand::Tick { until: now() }).await?;
                    } else if live.work.is_empty() && live.games.unload_game(&live.game.setup.id) {
                        return Ok(());
                    }
                }
            }
        }
    }

    async fn take(&mut self, request: ActorRequest) -> Result<()> {
        let Self { live, queue, .. } = self;
        match request {
            ActorRequest::Move(incoming) => receive_move(live, queue, incoming).await,
            ActorRequest::Visit => Ok(()),
            ActorRequest::Anonymise(player, reply) => {
                let result = anonymise_player(live, &player).await;
                reply.send(result.clone()).ok();
                result
            }
            ActorRequest::Command(command, reply) => {
                let result = live.execute_within_bounds(command).await;
                reply.send(result.clone()).ok();
                match result {
                    Err(RequestError::Rules(_) | RequestError::Module(..)) => Ok(()),
                    result => result,
                }
            }
        }
    }

    async fn start_due_work(&mut self) -> Result<()> {
        let live = &mut self.live;
        self.referee_tasks.commit_findings(live).await?;
        self.background.precompile(live);
        self.background.explain(live);
        self.referee_tasks.request_findings(live);
        self.referee_tasks.prepare_decider(live);
        self.bots.wake_bots(live, &self.queue, &self.last_visit);
        Ok(())
    }

    async fn collect(&mut self, done: BackgroundResult) -> Result<()> {
        use BackgroundResult::*;
        let Self { live, queue, .. } = self;
        match done {
            Judged { seat, key, judged } => queue.note_verdict(seat, &key, judged),
            Screened { seat, judged } => queue.end_screening(live, seat, judged).await?,
            SetAside { seat, key } => queue.set_aside(live, seat, &key),
            Precompiled => self.background.is_precompiling = false,
            Explained(misses) => {
                self.background.is_explaining = false;
                live.execute(GameCommand::Explain(misses)).await?;
            }
            Refereed(mutant, finding) => self.referee_tasks.sealed.push((mutant, finding)),
            DeciderDrawn(settled) => live.execute(GameCommand::Decider(settled)).await?,
            BotDecided(decision) => self.bots.act_on(live, queue, *decision).await?,
            Nothing => {}
        }
        Ok(())
    }
}
