//! Drives a game's computer players: each gets a person's view, and sends a person's moves.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::Instant;

use super::chores::Chore;
use super::dealer::Dealer;
use super::moves::Arrival;
use crate::accounts::{now, random_id};
use crate::jobs::Priority;
use crate::play::computer::{Brain, Choice};
use crate::play::{Error, MoveRequest, Progress};
use crate::rules::{Game, Level, Seat, Status};

/// Keeps a refused move from being tried in a tight loop.
const BREATH: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Bots(HashMap<Seat, Bot>);

struct Bot {
    /// Away while it thinks.
    brain: Option<Brain>,
    /// The last event after which it chose to wait.
    waits_after: Option<u32>,
    rests_until: Instant,
}

pub(super) struct Thought {
    seat: Seat,
    brain: Brain,
    /// The game as it stood when the brain looked at it.
    seen: Arc<Game>,
    choice: Option<Choice>,
}

impl Dealer {
    pub fn wake_bots(&mut self) {
        // In a duel their clocks run, and the rounds come to an end by themselves.
        if !self.game.is_duel() && !self.audience.is_present() {
            return;
        }
        for seat in self.game.seats() {
            let Some(level) = self.game.player(seat).bot else { continue };
            let is_running = self.game.status() == Status::Playing && self.game.paused_at.is_none();
            if is_running && !self.has_pending(seat) {
                self.wake(seat, level);
            }
        }
    }

    pub async fn act_on(&mut self, thought: Thought) -> Result<(), Error> {
        let Thought { seat, brain, seen, choice } = thought;
        let round = seen.round().map(|round| round.number);
        let rest = match self.game.player(seat).bot {
            _ if self.game.is_duel() || choice.is_none() => BREATH,
            // Without turns, a computer player would leave people nothing to do.
            Some(Level::Expert) => Duration::from_secs(8),
            _ => Duration::from_secs(12),
        };
        let waits_after = choice.is_none().then_some(seen.seq);
        let bot = Bot { brain: Some(brain), waits_after, rests_until: Instant::now() + rest };
        self.chores.bots.0.insert(seat, bot);
        let Some(Choice { kind, source, mutant, reason }) =
            choice.filter(|_| self.game.result.is_none() && self.game.paused_at.is_none())
        else {
            return Ok(());
        };
        let request =
            MoveRequest { source, mutant, round, reason, ..MoveRequest::new(random_id(), kind) };
        let (reply, _) = oneshot::channel();
        self.receive(Arrival {
            seat,
            request,
            received_at: now(),
            seen,
            progress: Progress::default(),
            reply,
        })
        .await
    }

    fn wake(&mut self, seat: Seat, level: Level) {
        let errand = self.errand(&self.game.player(seat).id.0, Priority::Awaited);
        let bot = self.chores.bots.0.entry(seat).or_insert_with(|| Bot {
            brain: Some(Brain::new(level, rand::random(), errand.jobs, errand.order)),
            waits_after: None,
            rests_until: Instant::now(),
        });
        let Some(mut brain) = bot.brain.take_if(|_| bot.waits_after != Some(self.game.seq)) else {
            return;
        };
        let (rests_until, feed) = (bot.rests_until, self.feed.subscribe());
        let game_over = self.game_over();
        self.begin(async move {
            tokio::time::sleep_until(rests_until).await;
            let (seen, view) = {
                let snapshot = feed.borrow();
                (Arc::clone(&snapshot.game), snapshot.view_for_computer(seat))
            };
            let choice = tokio::select! {
                choice = brain.next(&view) => choice,
                () = game_over => None,
            };
            Chore::Thought(Box::new(Thought { seat, brain, seen, choice }))
        });
    }
}
