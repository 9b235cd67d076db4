//! A move's way through a game: stored, judged, decided, committed, and only then answered.

use std::sync::Arc;

use tokio::sync::watch;

use super::handle::ReplySender;
use super::live_game::LiveGame;
use super::move_queue::MoveQueue;
use super::move_record::{MoveRecord, MoveVerdict};
use super::slow_move_guard::SlowMoveTracker;
use super::unanswered_move::UnansweredMove;
use crate::games::requests::{MoveReceipt, MoveRequest};
use crate::mutation::{SourceError, SourceErrorKind};
use crate::rules::{
    self, Game, GameCommand, GameLogEntry, JudgedAction, MoveKind, PlayerId, Seat, Timestamp,
};
use crate::site::{
    CommonError, QueuePlaceSender, RequestError, Result, check_key, check_length, now,
};
use crate::store::StoredMove;

const MAX_REASON: usize = 1000;

/// A move as it reaches the game's task.
pub(super) struct IncomingMove {
    pub seat: Seat,
    pub request: MoveRequest,
    pub received_at: Timestamp,
    /// The newest state of the game that the sender can have seen.
    pub seen: Arc<Game>,
    pub progress: QueuePlaceSender,
    pub reply: ReplySender<MoveReceipt>,
}

pub async fn receive_move(
    live: &mut LiveGame,
    queue: &mut MoveQueue,
    incoming: IncomingMove,
) -> Result<()> {
    let IncomingMove { seat, mut request, received_at, seen, progress, reply } = incoming;
    let key = request.key.clone();
    let refuse = |reply: ReplySender<_>, error: CommonError| {
        reply.send(Err(error.into())).ok();
        Ok(())
    };
    if let Err(error) = check_key(&key) {
        return refuse(reply, error);
    }
    if let Some(pending) = queue.pending(seat, &key) {
        pending.replies.push(reply);
        tokio::spawn(relay_progress(pending.progress.subscribe(), progress));
        return Ok(());
    }
    let id = &live.game.setup.id;
    if let Some(answer) = live.games.site.store.answer_to(id, seat, &key).await? {
        reply.send(serde_json::from_str::<MoveRecord>(&answer)?.verdict.into()).ok();
        return Ok(());
    }
    // A computer player is paced by its driver.
    let person = Some(live.game.player(seat)).filter(|player| player.bot.is_none());
    let admit = |()| person.map(|person| live.games.site.limits.admit(&person.id)).transpose();
    let checked = check_fields(&request).and_then(|()| require_room(live, seat, &request));
    let permit = match checked.and_then(admit) {
        Ok(permit) => permit,
        Err(error) => return refuse(reply, error),
    };
    // Text that will never be judged is not stored.
    let oversize = oversize(live, &request);
    request.source.take_if(|_| oversize.is_some() || !needs_source(request.kind));
    // The whole aim is stored, so that the move means the same after a restart.
    let aimed = seen.complete_aim(seat, request.kind, request.aim());
    let aimed = aimed.map(|aim| request.set_aim(aim));
    let json = serde_json::to_string(&request)?;
    let stored = StoredMove { seat, key, received_at, request: json, answer: None };
    live.games.site.store.add_move(id, &stored).await?;
    let mut pending = UnansweredMove::new(stored, request);
    (pending.progress, pending.replies, pending.permit) = (progress, vec![reply], permit);
    if let Err(refusal) = aimed {
        return conclude(live, &mut queue.slow_moves, pending, Err(refusal.into())).await;
    }
    if let Some(kind) = oversize {
        let refusal = match pending.request.check(&live.game, seat) {
            Ok(()) => RequestError::Source(Box::new(SourceError::from(kind))),
            Err(refusal) => refusal.into(),
        };
        return conclude(live, &mut queue.slow_moves, pending, Err(refusal)).await;
    }
    queue.enqueue(live, pending);
    Ok(())
}

/// Whoever may store no more can still make the legal moves without code, and so end a game.
fn require_room(live: &LiveGame, seat: Seat, request: &MoveRequest) -> Result<(), CommonError> {
    let (game, player) = (&live.game, live.game.player(seat));
    let is_exempt =
        player.bot.is_some() || !needs_source(request.kind) && request.check(game, seat).is_ok();
    if is_exempt {
        return Ok(());
    }
    live.games.site.storage.require_room(&player.id, game.is_organised())
}

fn oversize(live: &LiveGame, request: &MoveRequest) -> Option<SourceErrorKind> {
    let limits = live.games.site.jobs.judge().limits();
    let limit_kib = match request.kind {
        MoveKind::Mutant => limits.source_kib,
        MoveKind::Test | MoveKind::Refute => limits.test_kib,
        _ => return None,
    };
    (request.source.as_ref()?.len() > limit_kib as usize * 1024)
        .then_some(SourceErrorKind::TooLarge { limit_kib })
}

pub async fn conclude(
    live: &mut LiveGame,
    slow_moves: &mut SlowMoveTracker,
    mut pending: UnansweredMove,
    judged: Result<JudgedAction>,
) -> Result<()> {
    let (seat, received_at, at) = (pending.stored.seat, pending.stored.received_at, now());
    let before = Arc::clone(&live.game);
    slow_moves.note(seat, &judged, at.since(received_at));
    let give_back = GameCommand::GiveBack { seat, since: received_at };
    let decided = judged.and_then(|action| {
        if let (JudgedAction::Mutant(edit, _), None) = (&action, before.player(seat).bot) {
            live.games.subjects.mutants_in_play.admit(&before, &before.player(seat).id, edit)?;
        }
        Ok(rules::decide(&before, GameCommand::Move(pending.played(action)), at)?)
    });
    let (entries, verdict) = match decided {
        Ok(entries) => {
            let receipt = MoveReceipt::new(&before, &pending.request, &entries);
            (entries, MoveVerdict::Accepted(receipt))
        }
        Err(fault) if fault.is_fault() => {
            live.games.site.store.remove_move(&before.setup.id, seat, &pending.stored.key).await?;
            live.execute(give_back).await?;
            pending.reply(&Err(fault));
            return Ok(());
        }
        Err(error) => {
            // Where the code was never judged, no time was lost.
            let request = &pending.request;
            let was_judged = request.source.is_some() && request.check(&before, seat).is_ok();
            let took_time = was_judged || matches!(error, RequestError::Source(_));
            let entries =
                if took_time { rules::decide(&before, give_back, at)? } else { Vec::new() };
            (entries, MoveVerdict::Refused(error.body()))
        }
    };
    let answered = MoveRecord::new(&before, seat, &pending.request, &entries, verdict, at);
    record(live, &mut pending, answered.clone(), &entries).await?;
    pending.reply(&answered.verdict.into());
    Ok(())
}

/// Past the player's allowance, a refused move stays on record without its text.
async fn record(
    live: &mut LiveGame,
    pending: &mut UnansweredMove,
    mut answered: MoveRecord,
    entries: &[GameLogEntry],
) -> Result<()> {
    let (games, stored) = (Arc::clone(&live.games), &mut pending.stored);
    let account = charged_account(&live.game, stored.seat);
    let mut answer = serde_json::to_string(&answered)?;
    let mut is_shortened = false;
    if let MoveVerdict::Refused(body) = &mut answered.verdict
        && !games.site.storage.keeps_refused(&account, stored.request.len() + answer.len())
    {
        body.shorten();
        answer = serde_json::to_string(&answered)?;
        let request = MoveRequest { source: None, reason: None, ..pending.request.clone() };
        (stored.request, is_shortened) = (serde_json::to_string(&request)?, true);
    }
    let events = serde_json::to_vec(&Vec::from_iter(entries.iter().map(|entry| &entry.event)))?;
    games.site.storage.charge(&account, stored.request.len() + answer.len() + events.len());
    stored.answer = Some(answer);
    live.commit(entries, Some(stored)).await?;
    if is_shortened {
        games.site.store.replace_request(&live.game.setup.id, stored).await?;
    }
    Ok(())
}

/// What a computer player stores counts against the person who seated it.
fn charged_account(game: &Game, seat: Seat) -> PlayerId {
    let player = game.player(seat);
    let is_seated_by_creator = player.bot.is_some() && !game.is_organised();
    if is_seated_by_creator { game.setup.creator.clone() } else { player.id.clone() }
}

fn needs_source(kind: MoveKind) -> bool {
    matches!(kind, MoveKind::Mutant | MoveKind::Test | MoveKind::Refute)
}

/// Tells the sender of a repeat the first copy's place in the judge's queue, until it is answered.
async fn relay_progress(mut places: watch::Receiver<usize>, repeat: QueuePlaceSender) {
    places.mark_changed();
    while places.changed().await.is_ok() {
        repeat.send_replace(*places.borrow_and_update());
    }
}

fn check_fields(request: &MoveRequest) -> Result<(), CommonError> {
    if needs_source(request.kind) && request.source.is_none() {
        return Err(CommonError::bad_request("this kind of move needs `source`"));
    }
    check_length("reason", request.reason.as_deref().unwrap_or_default(), MAX_REASON)
}
