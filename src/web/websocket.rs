//! One websocket: JSON out, text in, and a heartbeat. A slow or silent client is dropped.

use std::ops::ControlFlow;
use std::time::Duration;

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseCode, CloseReason, ProtocolError, Session,
};
use serde::Serialize;
use tokio::sync::watch;
use tokio::time::{Instant, Interval, MissedTickBehavior};

use super::body_throttling::throttle;
use super::extractors::malformed;
use super::{App, authentication};
use crate::accounts::{self, AccountError, SessionWatch};
use crate::site::{CommonError, Result, SitePresenceGuard};
use crate::store::Account;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// How long a socket waits for a pong, and for room to send.
const TIMEOUT: Duration = Duration::from_secs(30);

/// The close code for a socket whose session has ended. It echoes HTTP's 401.
const SIGNED_OUT: CloseCode = CloseCode::Other(4401);

/// An open websocket that sends JSON and a heartbeat.
pub struct JsonSocket {
    session: Session,
    incoming: AggregatedMessageStream,
    max_message: usize,
    heartbeat: Interval,
    last_heard: Instant,
}

/// What a socket has received, or that its next heartbeat is due.
pub enum SocketInput {
    Text(String),
    Ping(actix_web::web::Bytes),
    TooLarge,
    Heartbeat,
}

/// The socket has closed, and nothing more can be sent on it.
pub struct SocketClosed;

/// Whoever has opened a socket. They count as present on the site until this is dropped.
pub struct SocketUser {
    pub app: App,
    /// None for a stranger.
    session: Option<SessionWatch>,
    _presence: Option<SitePresenceGuard>,
}

impl SocketUser {
    pub fn new(app: App, request: &HttpRequest, account: Option<&Account>) -> Self {
        let watch = |(account, token)| accounts::watch_session(&app.accounts, account, token);
        let session = account.zip(authentication::token(request)).map(watch);
        let _presence = account.map(|account| app.site.presence.hold(&account.id));
        Self { app, session, _presence }
    }

    /// Returns when their session may have ended, and so never for a stranger.
    pub async fn needs_check(&mut self) {
        match &mut self.session {
            Some(session) => session.needs_check().await,
            None => std::future::pending().await,
        }
    }
}

impl JsonSocket {
    pub fn open(
        request: &HttpRequest,
        body: Payload,
        max_message: usize,
    ) -> Result<(HttpResponse, Self)> {
        let (response, session, incoming) = actix_ws::handle(request, body).map_err(malformed)?;
        let incoming = incoming.max_frame_size(max_message).aggregate_continuations();
        let incoming = incoming.max_continuation_size(max_message);
        let mut heartbeat = tokio::time::interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let last_heard = Instant::now();
        Ok((response, Self { session, incoming, max_message, heartbeat, last_heard }))
    }

    /// Waits without writing, so it is safe to drop in a `select!`. Pass what it gives to `handle`.
    pub async fn receive(&mut self) -> Result<SocketInput, SocketClosed> {
        loop {
            let message = tokio::select! {
                biased;
                message = self.incoming.recv() => message.ok_or(SocketClosed)?,
                _ = self.heartbeat.tick() => {
                    return if self.last_heard.elapsed() < TIMEOUT { Ok(SocketInput::Heartbeat) } else { Err(SocketClosed) };
                }
            };
            self.last_heard = Instant::now();
            match message {
                Ok(AggregatedMessage::Text(text)) => return Ok(SocketInput::Text(text.into())),
                Ok(AggregatedMessage::Ping(bytes)) => return Ok(SocketInput::Ping(bytes)),
                // The protocol has no binary messages, so this is refused like any malformed one.
                Ok(AggregatedMessage::Binary(_)) => return Ok(SocketInput::Text(String::new())),
                Ok(AggregatedMessage::Pong(_)) => {}
                Err(ProtocolError::Overflow) => return Ok(SocketInput::TooLarge),
                Ok(AggregatedMessage::Close(_)) | Err(_) => return Err(SocketClosed),
            }
        }
    }

    /// Deals with all but text, which it returns.
    pub async fn handle(
        &mut self,
        input: SocketInput,
        heartbeat: &impl Serialize,
    ) -> Result<Option<String>, SocketClosed> {
        match input {
            SocketInput::Text(text) => {
                throttle(text.len()).await;
                return Ok(Some(text));
            }
            SocketInput::Ping(bytes) => with_timeout(self.session.pong(&bytes)).await?,
            SocketInput::Heartbeat => {
                with_timeout(self.session.ping(b"")).await?;
                self.send(heartbeat).await?;
            }
            SocketInput::TooLarge => {
                let limit = CommonError::RequestTooLarge { limit_kib: self.max_message / 1024 };
                return Err(self.close_because(CloseCode::Size, limit).await);
            }
        }
        Ok(None)
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Result<(), SocketClosed> {
        with_timeout(self.session.text(serde_json::to_string(message).or(Err(SocketClosed))?)).await
    }

    /// Sends a message for the present value and for each later one, until one is the last.
    pub async fn relay<T: Clone, M: Serialize>(
        &mut self,
        mut user: SocketUser,
        mut values: watch::Receiver<T>,
        heartbeat: M,
        message_for: impl Fn(T) -> ControlFlow<M, M>,
    ) -> Result<(), SocketClosed> {
        values.mark_changed();
        loop {
            tokio::select! {
                () = user.needs_check() => self.require_session(&user).await?,
                changed = values.changed() => {
                    changed.or(Err(SocketClosed))?;
                    let value = values.borrow_and_update().clone();
                    match message_for(value) {
                        ControlFlow::Continue(message) => self.send(&message).await?,
                        ControlFlow::Break(last) => return self.send(&last).await,
                    }
                }
                input = self.receive() => drop(self.handle(input?, &heartbeat).await?),
            }
        }
    }

    /// Closes the socket if its session has ended, or cannot be checked. The client then reconnects.
    pub async fn require_session(&mut self, user: &SocketUser) -> Result<(), SocketClosed> {
        let Some(session) = &user.session else { return Ok(()) };
        let account = accounts::identify(&user.app.site.store, &session.token).await;
        match account.or(Err(SocketClosed))? {
            Some(_) => Ok(()),
            None => Err(self.close_because(SIGNED_OUT, AccountError::NotSignedIn).await),
        }
    }

    async fn close_because(&self, code: CloseCode, cause: impl ToString) -> SocketClosed {
        let reason = CloseReason { code, description: Some(cause.to_string()) };
        with_timeout(self.session.clone().close(Some(reason))).await.ok();
        SocketClosed
    }

    pub async fn close(self) {
        with_timeout(self.session.close(Some(CloseCode::Normal.into()))).await.ok();
    }
}

async fn with_timeout<E>(write: impl Future<Output = Result<(), E>>) -> Result<(), SocketClosed> {
    tokio::time::timeout(TIMEOUT, write).await.or(Err(SocketClosed))?.or(Err(SocketClosed))
}
