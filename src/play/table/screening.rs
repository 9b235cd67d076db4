//! Keeps one player's endless loops from holding up a battle.
//!
//! Moves count in order, so a slow one delays those behind it. After a refusal that was slow to
//! come, or a run past the time limit, that player's next move is first judged outside the queue.
//! It joins the queue only if other moves have to meet it. A move that turns out to be slow
//! leaves the queue too, and comes back at its end with its verdict.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use super::dealer::{Dealer, Done};
use super::queue::Pending;
use crate::accounts::now;
use crate::play::Error;
use crate::play::judging::Errand;
use crate::rules::{self, Action, Command, Millis, Refusal, Seat};

/// About twice what a compilation takes.
const SLOW: Millis = Millis(200);
/// A move leaves the queue when it has run for this long, and four times the game's quickest.
const PATIENCE: Duration = Duration::from_secs(1);
/// A move that is overtaken so often is refused as stale.
const MOST_RUNS: u32 = 3;

#[derive(Default)]
pub(super) struct Screening {
    suspects: HashSet<Seat>,
    /// The shortest wait for an accepted test or mutant.
    quickest: Option<Duration>,
    pub moves: HashMap<Seat, Pending>,
}

impl Screening {
    pub fn note(&mut self, seat: Seat, judged: &Result<Action, Error>, wait: Millis) {
        if matches!(judged, Err(Error::Code(_))) && wait.0 > SLOW.0 {
            self.suspects.insert(seat);
        } else if matches!(judged, Ok(Action::Mutant(..) | Action::Test(..))) {
            let wait = Duration::from_millis(wait.0);
            self.quickest = Some(self.quickest.map_or(wait, |quickest| quickest.min(wait)));
        }
    }

    pub fn slow_after(&self) -> Duration {
        PATIENCE.max(4 * self.quickest.unwrap_or_default())
    }
}

impl Dealer {
    pub fn line_up(&mut self, pending: Pending) {
        let (seat, game) = (pending.stored.seat, Arc::clone(&self.game));
        let is_suspect = self.screening.suspects.contains(&seat)
            || self.play.jobs.rests().left(&game.player(seat).id.0).is_some();
        // A person has one move open at a time, and computer players are never refused.
        let is_taken = self.screening.moves.contains_key(&seat);
        if game.is_duel() || pending.permit.is_none() || !is_suspect || is_taken {
            return self.queue.push_back(pending);
        }
        let errand = Errand::for_seat(&self.play.jobs, &game, seat, pending.progress.clone());
        let request = pending.request.clone();
        self.screening.moves.insert(seat, pending);
        self.work.spawn(async move {
            Done::Screened { seat, judged: errand.judge(&game, seat, &request).await }
        });
    }

    pub fn set_aside(&mut self, seat: Seat, key: &str) {
        let is_it = |pending: &Pending| {
            pending.stored.seat == seat && pending.stored.key == key && !pending.has_verdict()
        };
        if !self.game.is_duel()
            && !self.screening.moves.contains_key(&seat)
            && let Some(place) = self.queue.iter().position(is_it)
            && let Some(mut pending) = self.queue.remove(place)
        {
            pending.times_set_aside += 1;
            self.screening.moves.insert(seat, pending);
        }
    }

    /// Whether a move that was set aside has yet to meet one that overtook it.
    pub fn deserves_another_run(&self, pending: &Pending, judged: &Result<Action, Error>) -> bool {
        let is_stale = |action: &Action| {
            let command = Command::Move(pending.played(action.clone()));
            matches!(rules::decide(&self.game, command, now()), Err(Refusal::Stale))
        };
        (1..MOST_RUNS).contains(&pending.times_set_aside) && judged.as_ref().is_ok_and(is_stale)
    }

    pub fn bring_back(&mut self, seat: Seat, key: &str) {
        if self.screening.moves.get(&seat).is_some_and(|pending| pending.stored.key == key) {
            self.queue.extend(self.screening.moves.remove(&seat));
        }
    }

    pub async fn end_screening(
        &mut self,
        seat: Seat,
        judged: Result<Action, Error>,
    ) -> Result<(), Error> {
        let Some(pending) = self.screening.moves.remove(&seat) else { return Ok(()) };
        let is_dead = matches!(&judged, Ok(Action::Mutant(_, outcomes))
            if outcomes.iter().any(|(_, outcome)| outcome.kill().is_some()));
        if is_dead || matches!(judged, Err(Error::Code(_))) {
            return self.conclude(pending, judged).await;
        }
        if pending.request.source.is_some() && judged.is_ok() {
            self.screening.suspects.remove(&seat);
        }
        // What it has to meet may have changed, so it is judged again.
        self.queue.push_back(pending);
        Ok(())
    }
}
