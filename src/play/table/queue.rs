//! A game's moves between their arrival and their answer. They count in the order received, and
//! are judged side by side where none of them has to meet another.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::Reply;
use super::dealer::{Dealer, Done};
use crate::play::judging::Errand;
use crate::play::limits::Permit;
use crate::play::{Error, MoveRequest, Progress, Receipt};
use crate::rules::{Action, Command, Move, MoveKind, Seat};
use crate::store::StoredMove;

pub(super) struct Pending {
    pub stored: StoredMove,
    pub request: MoveRequest,
    pub progress: Progress,
    /// Everyone who has sent this key.
    pub replies: Vec<Reply<Receipt>>,
    pub permit: Option<Permit>,
    /// How often it has left the queue for being slow.
    pub times_set_aside: u32,
    is_with_judge: bool,
    judged: Option<Result<Action, Error>>,
}

impl Pending {
    pub fn new(stored: StoredMove, request: MoveRequest) -> Self {
        let (progress, replies) = (Progress::default(), Vec::new());
        Self {
            stored,
            request,
            progress,
            replies,
            permit: None,
            times_set_aside: 0,
            is_with_judge: false,
            judged: None,
        }
    }

    pub fn played(&self, action: Action) -> Move {
        let StoredMove { seat, received_at, .. } = self.stored;
        let (aim, active_ms) = (self.request.aim(), self.request.active_ms);
        Move { seat, action, aim, received_at, active_ms }
    }

    pub fn has_verdict(&self) -> bool {
        self.judged.is_some()
    }

    pub fn reply(self, answer: &Result<Receipt, Error>) {
        // The player's next move can follow the answer at once, and must not find this one running.
        drop(self.permit);
        for reply in self.replies {
            reply.send(answer.clone()).ok();
        }
    }
}

impl Dealer {
    pub async fn requeue_unanswered(&mut self) -> Result<(), Error> {
        for stored in self.play.store.unanswered_moves(&self.game.setup.id).await? {
            let request = serde_json::from_str(&stored.request)?;
            self.queue.push_back(Pending::new(stored, request));
        }
        Ok(())
    }

    pub fn pending(&mut self, seat: Seat, key: &str) -> Option<&mut Pending> {
        (self.queue.iter_mut().chain(self.screening.moves.values_mut()))
            .find(|pending| pending.stored.seat == seat && pending.stored.key == key)
    }

    pub fn open_moves(&self) -> impl Iterator<Item = &Pending> {
        self.queue.iter().chain(self.screening.moves.values())
    }

    pub fn has_pending(&self, seat: Seat) -> bool {
        self.open_moves().any(|pending| pending.stored.seat == seat)
    }

    pub fn note_verdict(&mut self, seat: Seat, key: &str, judged: Result<Action, Error>) {
        if let Some(pending) = self.pending(seat, key) {
            pending.judged = Some(judged);
        }
        self.bring_back(seat, key);
    }

    /// Concludes the moves whose turn it is, and sends to the judge those that can go.
    pub async fn advance_queue(&mut self) -> Result<(), Error> {
        while let Some(mut first) = self.queue.pop_front() {
            // The game's clock stands at the moment when its oldest open move came in.
            let until = first.stored.received_at;
            if self.game.next_deadline().is_some_and(|due| due <= until) {
                self.execute(Command::Tick { until }).await?;
            }
            let Some(judged) = first.judged.take() else {
                self.queue.push_front(first);
                break;
            };
            if self.deserves_another_run(&first, &judged) {
                first.is_with_judge = false;
                self.queue.push_front(first);
                break;
            }
            self.conclude(first, judged).await?;
        }
        for place in 0..self.queue.len() {
            if self.queue[place].is_with_judge {
                continue;
            } else if place == 0 || self.can_go_ahead(place) {
                self.send_to_judge(place);
            } else {
                let progress = &self.queue[place].progress;
                progress.send_if_modified(|told| std::mem::replace(told, place) != place);
            }
        }
        Ok(())
    }

    /// Whether what a move has to meet is known, whatever comes of the moves ahead of it.
    fn can_go_ahead(&self, place: usize) -> bool {
        let Pending { stored, request, .. } = &self.queue[place];
        let must_meet = |ahead: &Pending| {
            use MoveKind::{Mutant, Test};
            matches!((ahead.request.kind, request.kind), (Mutant, Test) | (Test, Mutant))
        };
        !self.game.is_duel()
            && !self.queue.range(..place).any(must_meet)
            && self.game.permit(stored.seat, request.kind, request.aim()).is_ok()
    }

    fn send_to_judge(&mut self, place: usize) {
        let (pending, game) = (&mut self.queue[place], Arc::clone(&self.game));
        pending.is_with_judge = true;
        let (seat, request) = (pending.stored.seat, pending.request.clone());
        let mut errand = Errand::for_seat(&self.play.jobs, &game, seat, pending.progress.clone());
        errand.slow_after = self.screening.slow_after();
        let (slow, key) = (Arc::clone(&errand.slow), request.key.clone());
        // This is dropped with the verdict, which ends the wait for the notification.
        let (judging, verdict) = oneshot::channel::<()>();
        self.work.spawn(async move {
            tokio::select! {
                () = slow.notified() => Done::SetAside { seat, key },
                _ = verdict => Done::Nothing,
            }
        });
        self.work.spawn(async move {
            let judged = errand.judge(&game, seat, &request).await;
            drop(judging);
            Done::Judged { seat, key: request.key, judged }
        });
    }
}
