//! Drives a game's computer players: each gets a person's view, and sends a person's moves.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::Instant;

use super::BackgroundResult;
use super::last_watched::GameLastWatched;
use super::live_game::LiveGame;
use super::move_queue::MoveQueue;
use super::moves::{IncomingMove, receive_move};
use crate::games::computer::{ChosenMove, ComputerPlayer};
use crate::games::requests::MoveRequest;
use crate::jobs::JobPriority;
use crate::rules::{BotLevel, Game, GameStatus, Seat};
use crate::site::{QueuePlaceSender, Result, now, random_id};

/// Keeps a refused move from being tried again in a tight loop.
const RETRY_PAUSE: Duration = Duration::from_millis(100);

/// A game's computer players, by seat.
#[derive(Default)]
pub(super) struct GameBotDrivers(HashMap<Seat, BotDriver>);

struct BotDriver {
    /// None while a background task uses it to choose a move.
    player: Option<ComputerPlayer>,
    /// The last event after which it chose to wait.
    waits_after: Option<u32>,
    paused_until: Instant,
}

/// The move that a computer player has chosen, if any.
pub(super) struct BotDecision {
    seat: Seat,
    player: ComputerPlayer,
    /// The game as it stood when the computer player looked at it.
    seen: Arc<Game>,
    choice: Option<ChosenMove>,
}

impl GameBotDrivers {
    pub fn wake_bots(
        &mut self,
        live: &mut LiveGame,
        queue: &MoveQueue,
        last_visit: &GameLastWatched,
    ) {
        // In a duel their clocks run, and the rounds come to an end by themselves.
        if !live.game.is_duel() && !last_visit.is_recent() {
            return;
        }
        let is_running = live.game.status() == GameStatus::Playing && live.game.paused_at.is_none();
        for seat in live.game.seats() {
            let Some(level) = live.game.player(seat).bot else { continue };
            if is_running && !queue.has_pending(seat) {
                self.wake(live, seat, level);
            }
        }
    }

    pub async fn act_on(
        &mut self,
        live: &mut LiveGame,
        queue: &mut MoveQueue,
        decision: BotDecision,
    ) -> Result<()> {
        let BotDecision { seat, player, seen, choice } = decision;
        let round = seen.round().map(|round| round.number);
        let pause = match live.game.player(seat).bot {
            _ if live.game.is_duel() || choice.is_none() => RETRY_PAUSE,
            // Without turns, a computer player would leave people nothing to do.
            Some(BotLevel::Expert) => Duration::from_secs(8),
            _ => Duration::from_secs(12),
        };
        let waits_after = choice.is_none().then_some(seen.seq);
        let paused_until = Instant::now() + pause;
        self.0.insert(seat, BotDriver { player: Some(player), waits_after, paused_until });
        let is_running = live.game.result.is_none() && live.game.paused_at.is_none();
        let Some(ChosenMove { kind, source, mutant, reason }) = choice.filter(|_| is_running)
        else {
            return Ok(());
        };
        let request =
            MoveRequest { source, mutant, round, reason, ..MoveRequest::new(random_id(), kind) };
        let (reply, _) = oneshot::channel();
        let progress = QueuePlaceSender::default();
        let incoming = IncomingMove { seat, request, received_at: now(), seen, progress, reply };
        receive_move(live, queue, incoming).await
    }

    fn wake(&mut self, live: &mut LiveGame, seat: Seat, level: BotLevel) {
        let jobs = live.job_client(&live.game.player(seat).id.0, JobPriority::Awaited);
        let bot = self.0.entry(seat).or_insert_with(|| BotDriver {
            player: Some(ComputerPlayer::new(level, rand::random(), jobs)),
            waits_after: None,
            paused_until: Instant::now(),
        });
        let is_waiting = bot.waits_after == Some(live.game.seq);
        let Some(mut player) = bot.player.take_if(|_| !is_waiting) else { return };
        let (paused_until, feed) = (bot.paused_until, live.feed.subscribe());
        let game_over = live.game_over();
        live.work.spawn(async move {
            tokio::time::sleep_until(paused_until).await;
            let (seen, view) = {
                let snapshot = feed.borrow();
                (Arc::clone(&snapshot.game), snapshot.view_for_computer(seat))
            };
            let choice = tokio::select! {
                choice = player.next(&view) => choice,
                () = game_over => None,
            };
            BackgroundResult::BotDecided(Box::new(BotDecision { seat, player, seen, choice }))
        });
    }
}
