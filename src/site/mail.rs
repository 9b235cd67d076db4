//! Sends e-mail through the operator's SMTP server, and tries again where that can help.

use std::sync::Arc;
use std::time::Duration;

use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{Message, SmtpTransport, Transport};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use ts_rs::TS;
use url::Url;
use utoipa::ToSchema;

use super::ids::random_id;

/// The waits between tries, in seconds. Servers that greylist want several minutes.
const RETRY_AFTER: [u64; 8] = [2, 10, 30, 120, 300, 900, 1800, 3600];
const CONNECTIONS: usize = 2;
const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_DETAIL: usize = 300;

/// Sends through one SMTP server, over at most two connections.
#[derive(Clone)]
pub struct Mailer {
    transport: SmtpTransport,
    from: Mailbox,
    connections: Arc<Semaphore>,
}

/// A plain-text e-mail to one address.
pub struct Email {
    pub to: String,
    pub subject: String,
    pub text: String,
}

/// What has become of an e-mail. A `detail` is what the mail server said, or why it was not reached.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum DeliveryStatus {
    /// It has not been tried yet.
    Waiting,
    /// It failed for a reason that may pass, and will be tried again.
    Retrying { detail: String },
    /// The mail server has taken it.
    Sent,
    /// It will not be tried again.
    Failed { detail: String },
    /// The site was stopped before it could be sent.
    Interrupted,
}

impl DeliveryStatus {
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Waiting | Self::Retrying { .. })
    }
}

impl Mailer {
    /// Connects only when there is something to send. The error never quotes the URL's password.
    pub fn new(url: &str, from: &str) -> Result<Self, String> {
        let unusable = |cause: &dyn std::fmt::Display| {
            format!("the SMTP URL cannot be used ({cause}); write smtps://USER:PASSWORD@HOST")
        };
        let mut url = Url::parse(url).map_err(|cause| unusable(&cause))?;
        // A password is only ever sent inside TLS.
        if url.scheme() == "smtp" && url.password().is_some() {
            if url.port().is_none() && url.query().is_none() {
                url.set_port(Some(lettre::transport::smtp::SMTP_PORT)).ok();
            }
            url.set_query(Some("tls=required"));
        }
        let transport = SmtpTransport::from_url(url.as_str()).map_err(|cause| unusable(&cause))?;
        let transport = transport.timeout(Some(TIMEOUT)).build();
        let from =
            from.parse().map_err(|cause| format!("{from} is no sender's address: {cause}"))?;
        Ok(Self { transport, from, connections: Arc::new(Semaphore::new(CONNECTIONS)) })
    }

    /// Returns at once. The outcome is only logged.
    pub fn send(&self, email: Email) {
        let mailer = self.clone();
        tokio::spawn(async move {
            for tries in 0.. {
                Self::wait_before_try(tries).await;
                if !mailer.try_to_send(&email, tries).await.is_pending() {
                    break;
                }
            }
        });
    }

    /// `tries` counts those that have been made.
    pub async fn wait_before_try(tries: usize) {
        if let Some(&seconds) = tries.checked_sub(1).and_then(|last| RETRY_AFTER.get(last)) {
            tokio::time::sleep(Duration::from_secs(seconds)).await;
        }
    }

    /// One try, after `tries` others. The last never gives a pending state.
    pub async fn try_to_send(&self, email: &Email, tries: usize) -> DeliveryStatus {
        let message = match self.message(email) {
            Ok(message) => message,
            Err(cause) => return DeliveryStatus::Failed { detail: cause.to_string() },
        };
        let _connection = self.connections.acquire().await;
        let transport = self.transport.clone();
        let cause = match tokio::task::spawn_blocking(move || transport.send(&message)).await {
            Ok(Ok(_)) => return DeliveryStatus::Sent,
            Ok(Err(cause)) => cause,
            Err(_) => return DeliveryStatus::Interrupted,
        };
        // The log gets no more than the status, since the server's words can quote an address.
        match cause.status() {
            Some(status) => tracing::warn!("the mail server refused an e-mail with {status}"),
            None => tracing::warn!("an e-mail could not be sent: {cause}"),
        }
        let detail = cause.to_string().chars().take(MAX_DETAIL).collect();
        if cause.is_permanent() || cause.is_client() || tries >= RETRY_AFTER.len() {
            DeliveryStatus::Failed { detail }
        } else {
            DeliveryStatus::Retrying { detail }
        }
    }

    fn message(&self, email: &Email) -> Result<Message, Box<dyn std::error::Error>> {
        // Some providers refuse a message without an id.
        let id = format!("<{}@{}>", random_id(), self.from.email.domain());
        let head = Message::builder().from(self.from.clone()).to(email.to.parse()?);
        let head = head.subject(&email.subject).message_id(Some(id));
        Ok(head.header(ContentType::TEXT_PLAIN).body(email.text.clone())?)
    }
}
