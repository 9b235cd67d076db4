//! One websocket: JSON out, text in, and a heartbeat. A slow or silent client is dropped.

use std::time::Duration;

use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseCode, CloseReason, ProtocolError, Session,
};
use serde::Serialize;
use tokio::time::{Instant, Interval, MissedTickBehavior};

use super::pacing::pace;
use super::refusal::{Refused, malformed};
use crate::accounts::{AccountRefusal, Accounts, SessionWatch};
use crate::play::Denial;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// For a pong, and for room to send.
const PATIENCE: Duration = Duration::from_secs(30);

/// The close code for a socket whose session has ended. It echoes HTTP's 401.
const SIGNED_OUT: u16 = 4401;

pub struct Line {
    session: Session,
    incoming: AggregatedMessageStream,
    max_message: usize,
    heartbeat: Interval,
    last_heard: Instant,
}

pub enum Heard {
    Text(String),
    Ping(actix_web::web::Bytes),
    TooLarge,
    Heartbeat,
}

pub struct Closed;

impl Line {
    pub fn open(
        request: &HttpRequest,
        body: Payload,
        max_message: usize,
    ) -> Result<(HttpResponse, Self), Refused> {
        let (response, session, incoming) = actix_ws::handle(request, body).map_err(malformed)?;
        let incoming = incoming.max_frame_size(max_message).aggregate_continuations();
        let incoming = incoming.max_continuation_size(max_message);
        let mut heartbeat = tokio::time::interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Ok((
            response,
            Self { session, incoming, max_message, heartbeat, last_heard: Instant::now() },
        ))
    }

    /// Waits without writing, so it is safe to drop in a `select!`. Pass what it gives to `handle`.
    pub async fn hear(&mut self) -> Result<Heard, Closed> {
        loop {
            let message = tokio::select! {
                biased;
                message = self.incoming.recv() => message.ok_or(Closed)?,
                _ = self.heartbeat.tick() => {
                    return if self.last_heard.elapsed() < PATIENCE { Ok(Heard::Heartbeat) } else { Err(Closed) };
                }
            };
            self.last_heard = Instant::now();
            match message {
                Ok(AggregatedMessage::Text(text)) => return Ok(Heard::Text(text.into())),
                Ok(AggregatedMessage::Ping(bytes)) => return Ok(Heard::Ping(bytes)),
                // The protocol has no binary messages, so this is refused like any malformed one.
                Ok(AggregatedMessage::Binary(_)) => return Ok(Heard::Text(String::new())),
                Ok(AggregatedMessage::Pong(_)) => {}
                Err(ProtocolError::Overflow) => return Ok(Heard::TooLarge),
                Ok(AggregatedMessage::Close(_)) | Err(_) => return Err(Closed),
            }
        }
    }

    /// Deals with all but text, which it returns.
    pub async fn handle(
        &mut self,
        heard: Heard,
        heartbeat: &impl Serialize,
    ) -> Result<Option<String>, Closed> {
        match heard {
            Heard::Text(text) => {
                pace(text.len()).await;
                return Ok(Some(text));
            }
            Heard::Ping(bytes) => patiently(self.session.pong(&bytes)).await?,
            Heard::Heartbeat => {
                patiently(self.session.ping(b"")).await?;
                self.send(heartbeat).await?;
            }
            Heard::TooLarge => {
                let limit = Denial::RequestTooLarge { limit_kib: self.max_message / 1024 };
                let reason =
                    CloseReason { code: CloseCode::Size, description: Some(limit.to_string()) };
                return patiently(self.session.clone().close(Some(reason))).await.and(Err(Closed));
            }
        }
        Ok(None)
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Result<(), Closed> {
        patiently(self.session.text(serde_json::to_string(message).or(Err(Closed))?)).await
    }

    /// Closes the line if its session has ended, or cannot be checked. The client then reconnects.
    pub async fn require_session(
        &mut self,
        accounts: &Accounts,
        session: Option<&SessionWatch>,
    ) -> Result<(), Closed> {
        let Some(session) = session else { return Ok(()) };
        if accounts.identify(&session.token).await.or(Err(Closed))?.is_some() {
            return Ok(());
        }
        let description = Some(AccountRefusal::NotSignedIn.to_string());
        let reason = CloseReason { code: CloseCode::Other(SIGNED_OUT), description };
        patiently(self.session.clone().close(Some(reason))).await.and(Err(Closed))
    }

    pub async fn close(self) {
        patiently(self.session.close(Some(CloseCode::Normal.into()))).await.ok();
    }
}

async fn patiently(
    write: impl Future<Output = Result<(), actix_ws::Closed>>,
) -> Result<(), Closed> {
    tokio::time::timeout(PATIENCE, write).await.or(Err(Closed))?.or(Err(Closed))
}
