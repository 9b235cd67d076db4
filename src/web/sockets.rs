//! The conversations on a game's socket and on the lobby's.

use std::convert::Infallible;
use std::sync::Arc;

use actix_web::web::{Data, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse, rt};
use serde::Deserialize;
use tokio::sync::{mpsc, watch};
use utoipa::IntoParams;

use super::Site;
use super::caller::{self, Caller, Visitor};
use super::games::{Address, After, Peek};
use super::line::{Closed, Line};
use super::protocol::{ClientMessage, LobbyMessage, ServerMessage};
use super::refusal::{Refused, malformed};
use crate::accounts::{Accounts, SessionWatch};
use crate::play::{Denial, Error, PresenceGuard, Progress, Snapshot, Table, Wait};
use crate::rules::{GameView, PlayerId, Refusal};
use crate::store::Account;

/// Requests that one socket may have unanswered. More than one can only be repeats of a key.
const MAX_OPEN_REQUESTS: usize = 16;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wish {
    /// Play only on this subject.
    subject: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Manner {
    /// After the first view, send only the mutants and tests that have changed.
    updates: Option<bool>,
}

/// Websocket: the caller's view, every event after `after`, then live.
#[utoipa::path(get, path = "/api/v1/games/{id}/socket", params(Address, After, Manner, Peek), responses((status = 101)))]
pub async fn game(
    site: Data<Site>,
    visitor: Visitor,
    game: Path<Address>,
    query: Query<After>,
    (manner, Query(peek)): (Query<Manner>, Query<Peek>),
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let table = game.table(&site).await?;
    let (response, line) = Line::open(&request, body, site.max_request)?;
    let (feed, seq) = (table.feed(), query.after.unwrap_or(0));
    let (player, wants_updates) = (visitor.id(), manner.updates.unwrap_or(false));
    let session = watch_session(&site, &request, visitor.0.as_ref());
    let _presence = player.as_ref().map(|player| site.play.presence().hold(&player.0));
    let mut watcher = Watcher {
        site,
        line,
        table,
        player,
        peek,
        _presence,
        session,
        feed,
        seq,
        wants_updates,
        shown: None,
    };
    rt::spawn(async move {
        let Err(Closed) = watcher.converse().await;
        watcher.line.close().await;
    });
    Ok(response)
}

/// Websocket: wait for an opponent.
#[utoipa::path(get, path = "/api/v1/lobby/socket", params(Wish), responses((status = 101)))]
pub async fn lobby(
    site: Data<Site>,
    caller: Caller,
    Query(wish): Query<Wish>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let (response, mut line) = Line::open(&request, body, site.max_request)?;
    let session = watch_session(&site, &request, Some(&caller.0));
    let presence = site.play.presence().hold(&caller.0.id);
    let entered = site.play.enter_lobby(caller.0, wish.subject);
    rt::spawn(async move {
        match entered {
            Ok(wait) => wait_in_lobby(&mut line, wait, &site.accounts, session).await.ok(),
            // A browser cannot read the answer to a handshake that failed.
            Err(error) => line.send(&LobbyMessage::Refused { problem: error.problem() }).await.ok(),
        };
        drop(presence);
        line.close().await;
    });
    Ok(response)
}

pub(super) fn watch_session(
    site: &Site,
    request: &HttpRequest,
    who: Option<&Account>,
) -> Option<SessionWatch> {
    Some(site.accounts.watch_session(who?, caller::token(request)?))
}

/// Never returns for a stranger.
pub(super) async fn needs_check(session: &mut Option<SessionWatch>) {
    match session {
        Some(session) => session.needs_check().await,
        None => std::future::pending().await,
    }
}

struct Watcher {
    site: Data<Site>,
    line: Line,
    table: Arc<Table>,
    player: Option<PlayerId>,
    peek: Peek,
    _presence: Option<PresenceGuard>,
    session: Option<SessionWatch>,
    feed: watch::Receiver<Snapshot>,
    /// The last event sent.
    seq: u32,
    wants_updates: bool,
    /// The view that updates build on.
    shown: Option<Box<GameView>>,
}

type Outbox = mpsc::UnboundedSender<ServerMessage>;

impl Watcher {
    async fn converse(&mut self) -> Result<Infallible, Closed> {
        let (outbox, mut answers) = mpsc::unbounded_channel();
        self.catch_up().await?;
        loop {
            // The feed comes first, so that an answer never arrives ahead of the view it speaks of.
            tokio::select! {
                biased;
                () = needs_check(&mut self.session) => self.require_session().await?,
                changed = self.feed.changed() => {
                    changed.or(Err(Closed))?;
                    self.catch_up().await?;
                }
                Some(answer) = answers.recv() => self.line.send(&answer).await?,
                heard = self.line.hear() => {
                    if let Some(text) = self.line.handle(heard?, &ServerMessage::Heartbeat).await? {
                        self.require_session().await?;
                        self.take(&text, &outbox);
                    }
                }
            }
        }
    }

    async fn require_session(&mut self) -> Result<(), Closed> {
        self.line.require_session(&self.site.accounts, self.session.as_ref()).await
    }

    async fn catch_up(&mut self) -> Result<(), Closed> {
        self.peek.open(&self.table, self.player.as_ref()).await;
        let (view, notices) = {
            let snapshot = self.feed.borrow_and_update();
            (Box::new(snapshot.view(self.player.as_ref())), snapshot.notices_after(self.seq))
        };
        self.seq = view.seq;
        let message = self.message_for(view);
        self.line.send(&message).await?;
        for notice in notices {
            self.line.send(&ServerMessage::Event(notice)).await?;
        }
        Ok(())
    }

    fn message_for(&mut self, mut view: Box<GameView>) -> ServerMessage {
        let whole = self.wants_updates.then(|| view.clone());
        let Some(old) = std::mem::replace(&mut self.shown, whole) else {
            return ServerMessage::View { view };
        };
        drop_unchanged(&mut view.mutants, &old.mutants);
        drop_unchanged(&mut view.tests, &old.tests);
        ServerMessage::Update { view }
    }

    fn take(&self, text: &str, outbox: &Outbox) {
        let error: Error = match (serde_json::from_str(text), &self.player) {
            (Err(cause), _) => malformed(cause).into(),
            (Ok(_), None) => Refusal::NotAPlayer.into(),
            (Ok(_), _) if outbox.strong_count() > MAX_OPEN_REQUESTS => Denial::Busy.into(),
            (Ok(_), _) if self.site.vitals.require_room().is_err() => Denial::DiskFull.into(),
            (Ok(message), Some(player)) => {
                rt::spawn(answer(Arc::clone(&self.table), player.clone(), message, outbox.clone()));
                return;
            }
        };
        let loose = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
        let key = loose["key"].as_str().map(String::from);
        outbox.send(ServerMessage::Refused { key, problem: error.problem() }).ok();
    }
}

fn drop_unchanged<T: PartialEq>(new: &mut Vec<T>, old: &[T]) {
    let mut old = old.iter();
    new.retain(|item| old.next() != Some(item));
}

async fn answer(table: Arc<Table>, player: PlayerId, message: ClientMessage, outbox: Outbox) {
    let key = match &message {
        ClientMessage::Move(request) => request.key.clone(),
        ClientMessage::Trial { key, .. } => key.clone(),
    };
    let progress = Progress::default();
    let mut places = progress.subscribe();
    let mut work = std::pin::pin!(async {
        let key = key.clone();
        Ok::<_, Error>(match message {
            ClientMessage::Move(request) => ServerMessage::Accepted {
                key,
                receipt: table.make_move(&player, request, progress).await?,
            },
            ClientMessage::Trial { trial, .. } => {
                ServerMessage::Tried { key, trial: table.try_out(&player, trial, progress).await? }
            }
        })
    });
    let answer = loop {
        tokio::select! {
            answer = &mut work => break answer,
            Ok(()) = places.changed() => {
                let place = *places.borrow_and_update();
                outbox.send(ServerMessage::Queue { key: key.clone(), place }).ok();
            }
        }
    };
    let refused =
        |error: Error| ServerMessage::Refused { key: Some(key.clone()), problem: error.problem() };
    outbox.send(answer.unwrap_or_else(refused)).ok();
}

async fn wait_in_lobby(
    line: &mut Line,
    mut wait: watch::Receiver<Wait>,
    accounts: &Accounts,
    mut session: Option<SessionWatch>,
) -> Result<(), Closed> {
    wait.mark_changed();
    loop {
        tokio::select! {
            () = needs_check(&mut session) => line.require_session(accounts, session.as_ref()).await?,
            changed = wait.changed() => {
                changed.or(Err(Closed))?;
                let news = wait.borrow_and_update().clone();
                match news {
                    Wait::Waiting { others } => line.send(&LobbyMessage::Waiting { others }).await?,
                    Wait::Over(Ok(game)) => return line.send(&LobbyMessage::Paired { game }).await,
                    Wait::Over(Err(error)) => {
                        return line.send(&LobbyMessage::Refused { problem: error.problem() }).await;
                    }
                }
            }
            heard = line.hear() => drop(line.handle(heard?, &LobbyMessage::Heartbeat).await?),
        }
    }
}
