//! What the two long-running commands share.

use std::io;

use tokio::signal::unix::{SignalKind, signal};
use url::Url;

use crate::jobs::NatsBroker;
use crate::judge::{Judge, JudgeFault};
use crate::languages;
use crate::rules::Language;

/// The message leaves out the URL's token or password.
pub async fn connect(queue: &Url, judge: &Judge) -> Result<NatsBroker, String> {
    // After an unescaped `/`, `?` or `#` in a token, its first part would be taken for the host.
    let is_bare = ["", "/"].contains(&queue.path()) && queue.query().or(queue.fragment()).is_none();
    let is_valid = is_bare && ["nats", "tls"].contains(&queue.scheme());
    let Some(host) = queue.host_str().filter(|_| is_valid) else {
        return Err(
            "--queue takes nats://TOKEN@HOST:PORT or nats://USER:PASSWORD@HOST:PORT, or the \
            same with tls://; percent-encode any / ? # or : in the token or password"
                .into(),
        );
    };
    let connected = NatsBroker::connect(queue, judge).await;
    connected.map_err(|cause| format!("cannot use the broker at {host}: {cause}"))
}

/// Resolves at Ctrl+C or `SIGTERM`.
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        tracing::info!("stopping once the moves under way are answered");
    })
}

/// Opens each language's runtime, and logs how to mend those that are off. One must be on.
pub fn open_languages(judge: &Judge) -> Result<(), JudgeFault> {
    let failure = |language| Some((language, judge.runtime(language).err()?));
    let mut failures: Vec<_> = Language::ALL.into_iter().filter_map(failure).collect();
    if failures.len() == Language::ALL.len() {
        return Err(failures.remove(0).1);
    }
    for (language, fault) in failures {
        if !fault.is_of_toolchain() {
            return Err(fault);
        }
        let remedy = (languages::support(language).toolchain_check.remedy)(&fault);
        let remedy = remedy.unwrap_or("`mutaduel doctor` checks this machine.");
        match fault {
            JudgeFault::NoCompiler(_) => tracing::info!("{language} is off: {fault}. {remedy}"),
            _ => tracing::error!("{language} is off: {fault}. {remedy}"),
        }
    }
    Ok(())
}
