//! A move's way through a game: stored, judged, decided, committed, and only then answered.

use std::sync::Arc;

use tokio::sync::watch;

use super::dealer::Dealer;
use super::queue::Pending;
use super::{Answered, Reply, Verdict};
use crate::accounts::now;
use crate::mutation::{Flaw, Rejection};
use crate::play::{Denial, Error, MoveRequest, Progress, Receipt, check_key, check_length};
use crate::rules::{self, Action, Command, Entry, Game, MoveKind, PlayerId, Seat, Timestamp};
use crate::store::StoredMove;

const MAX_REASON: usize = 1000;

pub(super) struct Arrival {
    pub seat: Seat,
    pub request: MoveRequest,
    pub received_at: Timestamp,
    /// The newest state of the game that the sender can have seen.
    pub seen: Arc<Game>,
    pub progress: Progress,
    pub reply: Reply<Receipt>,
}

impl Dealer {
    pub async fn receive(&mut self, arrival: Arrival) -> Result<(), Error> {
        let Arrival { seat, mut request, received_at, seen, progress, reply } = arrival;
        let key = request.key.clone();
        let refuse = |reply: Reply<_>, denial: Denial| {
            reply.send(Err(denial.into())).ok();
            Ok(())
        };
        if let Err(denial) = check_key(&key) {
            return refuse(reply, denial);
        }
        if let Some(pending) = self.pending(seat, &key) {
            pending.replies.push(reply);
            tokio::spawn(relay_progress(pending.progress.subscribe(), progress));
            return Ok(());
        }
        let id = &self.game.setup.id;
        if let Some(answer) = self.play.store.answer_to(id, seat, &key).await? {
            reply.send(serde_json::from_str::<Answered>(&answer)?.verdict.into()).ok();
            return Ok(());
        }
        // A computer player is paced by its driver.
        let person = Some(self.game.player(seat)).filter(|player| player.bot.is_none());
        let admit = |()| person.map(|person| self.play.limits.admit(&person.id)).transpose();
        let checked = check_fields(&request).and_then(|()| self.require_room(seat, &request));
        let permit = match checked.and_then(admit) {
            Ok(permit) => permit,
            Err(denial) => return refuse(reply, denial),
        };
        // Text that will never be judged is not stored.
        let oversize = self.oversize(&request);
        request.source.take_if(|_| oversize.is_some() || !needs_source(request.kind));
        // The whole aim is stored, so that the move means the same after a restart.
        let aimed = seen.complete_aim(seat, request.kind, request.aim());
        let aimed = aimed.map(|aim| request.set_aim(aim));
        let json = serde_json::to_string(&request)?;
        let stored = StoredMove { seat, key, received_at, request: json, answer: None };
        self.play.store.add_move(id, &stored).await?;
        let mut pending = Pending::new(stored, request);
        (pending.progress, pending.replies, pending.permit) = (progress, vec![reply], permit);
        if let Err(refusal) = aimed {
            return self.conclude(pending, Err(refusal.into())).await;
        }
        if let Some(flaw) = oversize {
            let refusal = match self.game.permit(seat, pending.request.kind, pending.request.aim())
            {
                Ok(()) => Error::Code(Box::new(Rejection::from(flaw))),
                Err(refusal) => refusal.into(),
            };
            return self.conclude(pending, Err(refusal)).await;
        }
        self.line_up(pending);
        Ok(())
    }

    /// Whoever may store no more can still make the legal moves without code, and so end a game.
    fn require_room(&self, seat: Seat, request: &MoveRequest) -> Result<(), Denial> {
        let (game, player) = (&self.game, self.game.player(seat));
        let is_exempt = player.bot.is_some()
            || !needs_source(request.kind)
                && game.permit(seat, request.kind, request.aim()).is_ok();
        if is_exempt {
            return Ok(());
        }
        self.play.storage.require_room(&player.id, game.setup.organiser.is_some())
    }

    fn oversize(&self, request: &MoveRequest) -> Option<Flaw> {
        let limits = self.play.jobs.judge().limits();
        let limit_kib = match request.kind {
            MoveKind::Mutant => limits.source_kib,
            MoveKind::Test | MoveKind::Refute => limits.test_kib,
            _ => return None,
        };
        (request.source.as_ref()?.len() > limit_kib as usize * 1024)
            .then_some(Flaw::TooLarge { limit_kib })
    }

    pub async fn conclude(
        &mut self,
        mut pending: Pending,
        judged: Result<Action, Error>,
    ) -> Result<(), Error> {
        let (seat, received_at, at) = (pending.stored.seat, pending.stored.received_at, now());
        let before = Arc::clone(&self.game);
        self.screening.note(seat, &judged, at.since(received_at));
        let give_back = Command::GiveBack { seat, since: received_at };
        let decided = judged.and_then(|action| {
            if let (Action::Mutant(edit, _), None) = (&action, before.player(seat).bot) {
                self.play.mutants_in_play.admit(&before, &before.player(seat).id, edit)?;
            }
            Ok(rules::decide(&before, Command::Move(pending.played(action)), at)?)
        });
        let (entries, verdict) = match decided {
            Ok(entries) => {
                let receipt = Receipt::of(&before, &pending.request, &entries);
                (entries, Verdict::Accepted(receipt))
            }
            // The code was never judged, so no time was lost.
            Err(error @ Error::Rules(_)) if !was_judged(&before, seat, &pending.request) => {
                (Vec::new(), Verdict::Refused(error.problem()))
            }
            Err(error @ (Error::Rules(_) | Error::Code(_))) => {
                (rules::decide(&before, give_back, at)?, Verdict::Refused(error.problem()))
            }
            Err(fault) => {
                self.play.store.remove_move(&before.setup.id, seat, &pending.stored.key).await?;
                self.execute(give_back).await?;
                pending.reply(&Err(fault));
                return Ok(());
            }
        };
        let answered = Answered::new(&before, seat, &pending.request, &entries, verdict, at);
        self.record(&mut pending, answered.clone(), &entries).await?;
        pending.reply(&answered.verdict.into());
        Ok(())
    }

    /// Past the player's allowance, a refused move stays on record without its text.
    async fn record(
        &mut self,
        pending: &mut Pending,
        mut answered: Answered,
        entries: &[Entry],
    ) -> Result<(), Error> {
        let (play, stored) = (Arc::clone(&self.play), &mut pending.stored);
        let account = charged_account(&self.game, stored.seat);
        let mut answer = serde_json::to_string(&answered)?;
        let mut is_shortened = false;
        if let Verdict::Refused(problem) = &mut answered.verdict
            && !play.storage.keeps_refused(&account, stored.request.len() + answer.len())
        {
            problem.shorten();
            answer = serde_json::to_string(&answered)?;
            let request = MoveRequest { source: None, reason: None, ..pending.request.clone() };
            (stored.request, is_shortened) = (serde_json::to_string(&request)?, true);
        }
        let events = serde_json::to_vec(&Vec::from_iter(entries.iter().map(|entry| &entry.event)))?;
        play.storage.charge(&account, stored.request.len() + answer.len() + events.len());
        stored.answer = Some(answer);
        self.commit(entries, Some(stored)).await?;
        if is_shortened {
            play.store.replace_request(&self.game.setup.id, stored).await?;
        }
        Ok(())
    }
}

/// What a computer player stores counts against the person who seated it.
fn charged_account(game: &Game, seat: Seat) -> PlayerId {
    let player = game.player(seat);
    let is_seated_by_creator = player.bot.is_some() && game.setup.organiser.is_none();
    if is_seated_by_creator { game.setup.creator.clone() } else { player.id.clone() }
}

fn needs_source(kind: MoveKind) -> bool {
    matches!(kind, MoveKind::Mutant | MoveKind::Test | MoveKind::Refute)
}

fn was_judged(game: &Game, seat: Seat, request: &MoveRequest) -> bool {
    request.source.is_some() && game.permit(seat, request.kind, request.aim()).is_ok()
}

/// Tells the sender of a repeat the first copy's place in the judge's queue, until it is answered.
async fn relay_progress(mut places: watch::Receiver<usize>, repeat: Progress) {
    places.mark_changed();
    while places.changed().await.is_ok() {
        repeat.send_replace(*places.borrow_and_update());
    }
}

fn check_fields(request: &MoveRequest) -> Result<(), Denial> {
    if needs_source(request.kind) && request.source.is_none() {
        return Err(Denial::BadRequest { detail: "this kind of move needs `source`".into() });
    }
    check_length("reason", request.reason.as_deref().unwrap_or_default(), MAX_REASON)
}
