//! A game's moves between their arrival and their answer. They count in the order received, and
//! are judged side by side where none of them has to meet another.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use tokio::sync::oneshot;

use super::BackgroundResult;
use super::live_game::LiveGame;
use super::moves::conclude;
use super::slow_move_guard::SlowMoveTracker;
use super::unanswered_move::UnansweredMove;
use crate::games::move_judging::{job_client_for_seat, judge_move};
use crate::rules::{self, GameCommand, JudgedAction, MoveKind, RuleError, Seat};
use crate::site::{RequestError, Result, now};

/// A move that is overtaken so often is refused as stale.
const MOST_RUNS: u32 = 3;

#[derive(Default)]
pub(super) struct MoveQueue {
    /// In the order received.
    waiting: VecDeque<UnansweredMove>,
    /// The moves that are judged outside the queue, because they are or may be slow.
    aside: HashMap<Seat, UnansweredMove>,
    pub slow_moves: SlowMoveTracker,
}

impl MoveQueue {
    pub async fn requeue_unanswered(&mut self, live: &LiveGame) -> Result<()> {
        for stored in live.games.site.store.unanswered_moves(&live.game.setup.id).await? {
            let request = serde_json::from_str(&stored.request)?;
            self.waiting.push_back(UnansweredMove::new(stored, request));
        }
        Ok(())
    }

    pub fn pending(&mut self, seat: Seat, key: &str) -> Option<&mut UnansweredMove> {
        (self.waiting.iter_mut().chain(self.aside.values_mut()))
            .find(|pending| pending.stored.seat == seat && pending.stored.key == key)
    }

    pub fn open_moves(&self) -> impl Iterator<Item = &UnansweredMove> {
        self.waiting.iter().chain(self.aside.values())
    }

    pub fn has_pending(&self, seat: Seat) -> bool {
        self.open_moves().any(|pending| pending.stored.seat == seat)
    }

    pub fn note_verdict(&mut self, seat: Seat, key: &str, judged: Result<JudgedAction>) {
        if let Some(pending) = self.pending(seat, key) {
            pending.judged = Some(judged);
        }
        if self.aside.get(&seat).is_some_and(|pending| pending.stored.key == key) {
            self.waiting.extend(self.aside.remove(&seat));
        }
    }

    /// Concludes the moves whose turn it is, and sends to the judge those that can go.
    pub async fn advance_queue(&mut self, live: &mut LiveGame) -> Result<()> {
        while let Some(mut first) = self.waiting.pop_front() {
            // The game's clock stands at the moment when its oldest open move came in.
            let until = first.stored.received_at;
            if live.game.next_deadline().is_some_and(|due| due <= until) {
                live.execute(GameCommand::Tick { until }).await?;
            }
            let Some(judged) = first.judged.take() else {
                self.waiting.push_front(first);
                break;
            };
            if judged.as_ref().is_ok_and(|action| needs_another_run(live, &first, action)) {
                first.is_with_judge = false;
                self.waiting.push_front(first);
                break;
            }
            conclude(live, &mut self.slow_moves, first, judged).await?;
        }
        for place in 0..self.waiting.len() {
            if self.waiting[place].is_with_judge {
                continue;
            } else if place == 0 || self.can_go_ahead(live, place) {
                self.send_to_judge(live, place);
            } else {
                let progress = &self.waiting[place].progress;
                progress.send_if_modified(|told| std::mem::replace(told, place) != place);
            }
        }
        Ok(())
    }

    /// Whether what a move has to meet is known, whatever comes of the moves ahead of it.
    fn can_go_ahead(&self, live: &LiveGame, place: usize) -> bool {
        let UnansweredMove { stored, request, .. } = &self.waiting[place];
        let must_meet = |ahead: &UnansweredMove| {
            use MoveKind::{Mutant, Test};
            matches!((ahead.request.kind, request.kind), (Mutant, Test) | (Test, Mutant))
        };
        !live.game.is_duel()
            && !self.waiting.range(..place).any(must_meet)
            && request.check(&live.game, stored.seat).is_ok()
    }

    fn send_to_judge(&mut self, live: &mut LiveGame, place: usize) {
        let (pending, game) = (&mut self.waiting[place], Arc::clone(&live.game));
        pending.is_with_judge = true;
        let (seat, request) = (pending.stored.seat, pending.request.clone());
        let mut jobs =
            job_client_for_seat(&live.games.site.jobs, &game, seat, pending.progress.clone());
        jobs.slow_after = self.slow_moves.slow_after();
        let (slow, key) = (Arc::clone(&jobs.slow), request.key.clone());
        // This is dropped with the verdict, which ends the wait for the notification.
        let (judging, verdict) = oneshot::channel::<()>();
        live.work.spawn(async move {
            tokio::select! {
                () = slow.notified() => BackgroundResult::SetAside { seat, key },
                _ = verdict => BackgroundResult::Nothing,
            }
        });
        live.work.spawn(async move {
            let judged = judge_move(&jobs, &game, seat, &request).await;
            drop(judging);
            BackgroundResult::Judged { seat, key: request.key, judged }
        });
    }

    pub fn enqueue(&mut self, live: &mut LiveGame, pending: UnansweredMove) {
        let (seat, game) = (pending.stored.seat, Arc::clone(&live.game));
        let may_be_slow = self.slow_moves.slow_seats.contains(&seat)
            || live.games.site.jobs.cooldowns().left(&game.player(seat).id.0).is_some();
        // A person has one move open at a time, and computer players are never refused.
        let is_taken = self.aside.contains_key(&seat);
        if game.is_duel() || pending.permit.is_none() || !may_be_slow || is_taken {
            return self.waiting.push_back(pending);
        }
        let jobs =
            job_client_for_seat(&live.games.site.jobs, &game, seat, pending.progress.clone());
        let request = pending.request.clone();
        self.aside.insert(seat, pending);
        live.work.spawn(async move {
            let judged = judge_move(&jobs, &game, seat, &request).await;
            BackgroundResult::Screened { seat, judged }
        });
    }

    pub fn set_aside(&mut self, live: &LiveGame, seat: Seat, key: &str) {
        let is_this_move = |pending: &UnansweredMove| {
            pending.stored.seat == seat && pending.stored.key == key && pending.judged.is_none()
        };
        if !live.game.is_duel()
            && !self.aside.contains_key(&seat)
            && let Some(place) = self.waiting.iter().position(is_this_move)
            && let Some(mut pending) = self.waiting.remove(place)
        {
            pending.times_set_aside += 1;
            self.aside.insert(seat, pending);
        }
    }

    pub async fn end_screening(
        &mut self,
        live: &mut LiveGame,
        seat: Seat,
        judged: Result<JudgedAction>,
    ) -> Result<()> {
        let Some(pending) = self.aside.remove(&seat) else { return Ok(()) };
        let is_dead = matches!(&judged, Ok(JudgedAction::Mutant(_, outcomes))
            if outcomes.iter().any(|(_, outcome)| outcome.kill().is_some()));
        if is_dead || matches!(judged, Err(RequestError::Source(_))) {
            return conclude(live, &mut self.slow_moves, pending, judged).await;
        }
        if pending.request.source.is_some() && judged.is_ok() {
            self.slow_moves.slow_seats.remove(&seat);
        }
        // What it has to meet may have changed, so it is judged again.
        self.waiting.push_back(pending);
        Ok(())
    }
}

/// Whether a move that was set aside has yet to meet one that overtook it.
fn needs_another_run(live: &LiveGame, pending: &UnansweredMove, action: &JudgedAction) -> bool {
    let command = || GameCommand::Move(pending.played(action.clone()));
    (1..MOST_RUNS).contains(&pending.times_set_aside)
        && matches!(rules::decide(&live.game, command(), now()), Err(RuleError::Stale))
}
