//! Connections to PostgreSQL, with TLS as libpq's settings ask for it, and limits on every wait.

mod certificates;
mod settings;

use std::error::Error;
use std::time::Duration;

use diesel::{ConnectionError, ConnectionResult};
use diesel_async::AsyncPgConnection;
use diesel_async::pooled_connection::deadpool::PoolBuilder;
use tokio_postgres::config::SslMode;
use tokio_postgres::error::SqlState;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::connection::DatabaseConnection;
use settings::{PostgresSettings, TlsMode};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A pooled connection that does not answer within this time is replaced.
const PING_TIMEOUT: Duration = Duration::from_secs(1);
const POOL_TIMEOUT: Duration = Duration::from_secs(15);
/// A connection whose packets go unanswered for this long is given up.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(30);

type PgConnectError = Box<dyn Error + Send + Sync>;

pub(super) async fn connect(url: &str) -> ConnectionResult<AsyncPgConnection> {
    let attempt = tokio::time::timeout(CONNECT_TIMEOUT, establish(url)).await;
    let connected = attempt.unwrap_or_else(|_| Err("the server does not answer".into()));
    connected.map_err(|cause| ConnectionError::BadConnection(cause.to_string()))
}

/// Makes requests fail while the database hangs, where they would otherwise wait for ever.
pub(super) fn with_timeouts(
    pool: PoolBuilder<DatabaseConnection>,
) -> PoolBuilder<DatabaseConnection> {
    pool.runtime(deadpool::Runtime::Tokio1)
        .wait_timeout(Some(POOL_TIMEOUT))
        .recycle_timeout(Some(PING_TIMEOUT))
}

async fn establish(url: &str) -> Result<AsyncPgConnection, PgConnectError> {
    let mut settings = PostgresSettings::parse(url, |name| std::env::var(name).ok())?;
    let tls = MakeRustlsConnect::new(certificates::client_config(&settings)?);
    let config = &mut settings.config;
    if config.get_tcp_user_timeout().is_none() {
        config.tcp_user_timeout(NETWORK_TIMEOUT).keepalives_idle(NETWORK_TIMEOUT / 2);
    }
    config.ssl_mode(match settings.mode {
        TlsMode::Disable => SslMode::Disable,
        TlsMode::Prefer => SslMode::Prefer,
        TlsMode::Require | TlsMode::VerifyCa | TlsMode::VerifyFull => SslMode::Require,
    });
    let mut attempt = config.connect(tls.clone()).await;
    // As in libpq, `prefer` goes without TLS where the server offers it but it cannot be used.
    if settings.mode == TlsMode::Prefer
        && attempt.as_ref().is_err_and(|error| error.code() != Some(&SqlState::INVALID_PASSWORD))
    {
        attempt = config.ssl_mode(SslMode::Disable).connect(tls).await.or(attempt);
    }
    let (client, connection) = attempt.map_err(|error| explain(&error))?;
    Ok(AsyncPgConnection::try_from_client_and_connection(client, connection).await?)
}

/// The driver's errors keep their cause apart, and never quote the URL.
fn explain(error: &tokio_postgres::Error) -> String {
    if let Some(refusal) = error.as_db_error() {
        return refusal.message().to_owned();
    }
    let Some(cause) = error.source().map(ToString::to_string) else { return error.to_string() };
    let remedy = if cause.contains("does not support TLS") {
        "; turn TLS on there, or on a private network add sslmode=disable to the URL"
    } else if cause.contains("certificate") {
        "; use the host name that is in the certificate, and give its issuer as sslrootcert=FILE"
    } else {
        ""
    };
    format!("{error}: {cause}{remedy}")
}
