//! The task that owns a game: it takes requests, runs the clocks, and collects finished work.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;

use super::audience::Audience;
use super::chores::{Chore, Chores};
use super::queue::Pending;
use super::screening::Screening;
use super::{Input, Snapshot};
use crate::accounts::now;
use crate::play::{Error, Play};
use crate::rules::{Action, Command, Game, Seat, Timestamp};

/// How long a game with nothing to do stays in memory.
const IDLE: Duration = Duration::from_secs(120);
const RETRY: Duration = Duration::from_secs(1);

pub(super) struct Dealer {
    pub play: Arc<Play>,
    pub game: Arc<Game>,
    pub feed: watch::Sender<Snapshot>,
    pub audience: Arc<Audience>,
    /// Moves in the order received.
    pub queue: VecDeque<Pending>,
    pub screening: Screening,
    pub chores: Chores,
    pub work: JoinSet<Done>,
}

pub(super) enum Done {
    Judged {
        seat: Seat,
        key: String,
        judged: Result<Action, Error>,
    },
    Screened {
        seat: Seat,
        judged: Result<Action, Error>,
    },
    /// This move has turned out to be slow.
    SetAside {
        seat: Seat,
        key: String,
    },
    Chore(Chore),
    Nothing,
}

impl Dealer {
    pub fn new(play: Arc<Play>, feed: watch::Sender<Snapshot>, audience: Arc<Audience>) -> Self {
        let game = Arc::clone(&feed.borrow().game);
        Self {
            play,
            game,
            feed,
            audience,
            queue: VecDeque::new(),
            screening: Screening::default(),
            chores: Chores::default(),
            work: JoinSet::new(),
        }
    }

    pub async fn run(
        mut self,
        mut inbox: mpsc::UnboundedReceiver<Input>,
        mut down_since: Option<Timestamp>,
    ) {
        // After a failure of the database, nobody knows what it holds. So the game starts over from
        // its log, exactly as after a restart.
        while self.serve(&mut inbox, down_since).await.is_err() {
            down_since = Some(now());
            self.work.detach_all();
            (self.queue, self.screening) = Default::default();
            while self.reload().await.is_err() {}
            self = Self::new(self.play, self.feed, self.audience);
        }
    }

    async fn reload(&mut self) -> Result<(), Error> {
        tokio::time::sleep(RETRY).await;
        let log = self.play.store.log(&self.game.setup.id).await?;
        let log = log.ok_or_else(|| Error::internal("a game is gone"))?;
        self.play.note_stored(&log);
        self.feed.send_replace(Snapshot::of(&self.play, log));
        Ok(())
    }

    async fn serve(
        &mut self,
        inbox: &mut mpsc::UnboundedReceiver<Input>,
        down_since: Option<Timestamp>,
    ) -> Result<(), Error> {
        self.requeue_unanswered().await?;
        if let Some(since) = down_since {
            self.execute(Command::Resume { since }).await?;
            // A player with a move in the queue gets all the time since then back when it is judged.
            for seat in self.game.seats() {
                if !self.has_pending(seat) {
                    self.execute(Command::GiveBack { seat, since }).await?;
                }
            }
        }
        loop {
            self.advance_queue().await?;
            self.attend_to_chores().await?;
            let deadline = self.game.next_deadline();
            let wait = deadline.map_or(IDLE, |at| Duration::from_millis(at.since(now()).0));
            // Requests come first, so that a move received in time is never overtaken by the clock.
            tokio::select! {
                biased;
                Some(input) = inbox.recv() => self.take(input).await?,
                Some(done) = self.work.join_next() => match done.map_err(Error::internal)? {
                    Done::Judged { seat, key, judged } => self.note_verdict(seat, &key, judged),
                    Done::Screened { seat, judged } => self.end_screening(seat, judged).await?,
                    Done::SetAside { seat, key } => self.set_aside(seat, &key),
                    Done::Nothing => {}
                    Done::Chore(chore) => self.finish_chore(chore).await?,
                },
                () = tokio::time::sleep(wait), if self.open_moves().next().is_none() => {
                    if deadline.is_some() {
                        self.execute(Command::Tick { until: now() }).await?;
                    } else if self.work.is_empty() && self.play.clear_table(&self.game.setup.id) {
                        return Ok(());
                    }
                }
            }
        }
    }

    async fn take(&mut self, input: Input) -> Result<(), Error> {
        match input {
            Input::Move(arrival) => self.receive(arrival).await,
            Input::Visit => Ok(()),
            Input::Forget(player, reply) => {
                let result = self.forget(&player).await;
                reply.send(result.clone()).ok();
                result
            }
            Input::Command(command, reply) => {
                let result = self.execute_within_bounds(command).await;
                reply.send(result.clone()).ok();
                match result {
                    Err(Error::Rules(_) | Error::Denied(_)) => Ok(()),
                    result => result,
                }
            }
        }
    }
}
