//! The messages on a game's socket and on the lobby's.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use actix_web::web::{Path, Payload, Query};
use actix_web::{HttpRequest, rt};
use serde::Deserialize;
use tokio::sync::{mpsc, watch};
use utoipa::IntoParams;

use super::App;
use super::authentication::{AuthUser, MaybeUser};
use super::extractors::malformed;
use super::games::{AfterEventQuery, GamePath, GamePeekQuery};
use super::protocol::{ClientMessage, MatchmakingMessage, ServerMessage};
use super::responses::HttpResult;
use super::websocket::{JsonSocket, SocketClosed, SocketUser};
use crate::admin::HealthError;
use crate::games::{self, GameHandle, GameSnapshot, LobbyStatus};
use crate::rules::{GameView, Language, PlayerId, RuleError};
use crate::site::{CommonError, QueuePlaceSender, RequestError, Result};

/// Requests that one socket may have unanswered. More than one can only be repeats of a key.
const MAX_OPEN_REQUESTS: usize = 16;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MatchmakingQuery {
    /// Play only on this subject.
    subject: Option<String>,
    /// Default: that of `subject`, or else the admin's default.
    #[param(inline)]
    language: Option<Language>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SocketDeltaQuery {
    /// After the first view, send only the mutants and tests that have changed.
    updates: Option<bool>,
}

/// Websocket: the caller's view, every event after `after`, then live.
#[utoipa::path(get, path = "/api/v1/games/{id}/socket", params(GamePath, AfterEventQuery, SocketDeltaQuery, GamePeekQuery), responses((status = 101)))]
pub async fn game(
    app: App,
    visitor: MaybeUser,
    game: Path<GamePath>,
    query: Query<AfterEventQuery>,
    (options, Query(peek)): (Query<SocketDeltaQuery>, Query<GamePeekQuery>),
    request: HttpRequest,
    body: Payload,
) -> HttpResult {
    let handle = game.handle(&app).await?;
    let (response, socket) = JsonSocket::open(&request, body, app.max_request)?;
    let (feed, seq) = (handle.feed(), query.after.unwrap_or(0));
    let (player, wants_updates) = (visitor.id(), options.updates.unwrap_or(false));
    let user = SocketUser::new(app, &request, visitor.0.as_ref());
    let mut connection = ServerGameSocket {
        user,
        socket,
        handle,
        player,
        peek,
        feed,
        seq,
        wants_updates,
        shown: None,
    };
    rt::spawn(async move {
        let Err(SocketClosed) = connection.run().await;
        connection.socket.close().await;
    });
    Ok(response)
}

/// Websocket: wait for an opponent.
#[utoipa::path(get, path = "/api/v1/lobby/socket", params(MatchmakingQuery), responses((status = 101)))]
pub async fn lobby(
    app: App,
    caller: AuthUser,
    Query(query): Query<MatchmakingQuery>,
    request: HttpRequest,
    body: Payload,
) -> HttpResult {
    let (response, mut socket) = JsonSocket::open(&request, body, app.max_request)?;
    let user = SocketUser::new(app, &request, Some(&caller.0));
    let entered =
        games::enter_lobby(&user.app.games, caller.0, query.subject, query.language).await;
    rt::spawn(async move {
        match entered {
            Ok(status) => {
                socket.relay(user, status, MatchmakingMessage::Heartbeat, lobby_message).await.ok()
            }
            // A browser cannot read the answer to a handshake that failed.
            Err(error) => {
                socket.send(&MatchmakingMessage::Refused { problem: error.body() }).await.ok()
            }
        };
        socket.close().await;
    });
    Ok(response)
}

/// One viewer's socket on one game.
struct ServerGameSocket {
    user: SocketUser,
    socket: JsonSocket,
    handle: Arc<GameHandle>,
    player: Option<PlayerId>,
    peek: GamePeekQuery,

    feed: watch::Receiver<GameSnapshot>,
    /// The last event sent.
    seq: u32,
    wants_updates: bool,
    /// The view that updates build on.
    shown: Option<Box<GameView>>,
}

type MessageSender = mpsc::UnboundedSender<ServerMessage>;

impl ServerGameSocket {
    async fn run(&mut self) -> Result<Infallible, SocketClosed> {
        let (outbox, mut answers) = mpsc::unbounded_channel();
        self.catch_up().await?;
        loop {
            // The feed comes first, so that an answer never arrives ahead of the view it speaks of.
            tokio::select! {
                biased;
                () = self.user.needs_check() => self.socket.require_session(&self.user).await?,
                changed = self.feed.changed() => {
                    changed.or(Err(SocketClosed))?;
                    self.catch_up().await?;
                }
                Some(answer) = answers.recv() => self.socket.send(&answer).await?,
                input = self.socket.receive() => {
                    if let Some(text) = self.socket.handle(input?, &ServerMessage::Heartbeat).await? {
                        self.socket.require_session(&self.user).await?;
                        self.take(&text, &outbox);
                    }
                }
            }
        }
    }

    async fn catch_up(&mut self) -> Result<(), SocketClosed> {
        self.peek.open(&self.handle, self.player.as_ref()).await;
        let (view, events) = {
            let snapshot = self.feed.borrow_and_update();
            (Box::new(snapshot.view(self.player.as_ref())), snapshot.events_after(self.seq))
        };
        self.seq = view.seq;
        let message = self.message_for(view);
        self.socket.send(&message).await?;
        for event in events {
            self.socket.send(&ServerMessage::Event(event)).await?;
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

    fn take(&self, text: &str, outbox: &MessageSender) {
        let is_disk_full = || self.user.app.monitor.require_room().is_err();
        let error: RequestError = match (serde_json::from_str(text), &self.player) {
            (Err(cause), _) => malformed(cause).into(),
            (Ok(_), None) => RuleError::NotAPlayer.into(),
            (Ok(_), _) if outbox.strong_count() > MAX_OPEN_REQUESTS => CommonError::Busy.into(),
            (Ok(_), _) if is_disk_full() => HealthError::DiskFull.into(),
            (Ok(message), Some(player)) => {
                let handle = Arc::clone(&self.handle);
                rt::spawn(answer(handle, player.clone(), message, outbox.clone()));
                return;
            }
        };
        let loose = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
        let key = loose["key"].as_str().map(String::from);
        outbox.send(ServerMessage::Refused { key, problem: error.body() }).ok();
    }
}

fn drop_unchanged<T: PartialEq>(new: &mut Vec<T>, old: &[T]) {
    let mut old = old.iter();
    new.retain(|item| old.next() != Some(item));
}

async fn answer(
    handle: Arc<GameHandle>,
    player: PlayerId,
    message: ClientMessage,
    outbox: MessageSender,
) {
    let key = match &message {
        ClientMessage::Move(request) => request.key.clone(),
        ClientMessage::Trial { key, .. } => key.clone(),
    };
    let progress = QueuePlaceSender::default();
    let mut places = progress.subscribe();
    let mut work = std::pin::pin!(async {
        let key = key.clone();
        Ok::<_, RequestError>(match message {
            ClientMessage::Move(request) => {
                let receipt = handle.make_move(&player, request, progress).await?;
                ServerMessage::Accepted { key, receipt }
            }
            ClientMessage::Trial { trial, .. } => {
                let trial = handle.run_trial(&player, trial, progress).await?;
                ServerMessage::Tried { key, trial }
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
    let refused = |problem| ServerMessage::Refused { key: Some(key.clone()), problem };
    outbox.send(answer.unwrap_or_else(|error| refused(error.body()))).ok();
}

fn lobby_message(status: LobbyStatus) -> ControlFlow<MatchmakingMessage, MatchmakingMessage> {
    match status {
        LobbyStatus::Waiting { others } => Continue(MatchmakingMessage::Waiting { others }),
        LobbyStatus::Over(Ok(game)) => Break(MatchmakingMessage::Paired { game }),
        LobbyStatus::Over(Err(error)) => {
            Break(MatchmakingMessage::Refused { problem: error.body() })
        }
    }
}
