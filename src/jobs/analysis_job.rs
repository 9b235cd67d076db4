//! The analysis of a project, which is too long for the line and runs beside it.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use tokio::sync::oneshot;

use super::{JobPriority, JobQueue, RemoteLanes, lane};
use crate::analysis::report::AnalysisReport;
use crate::analysis::{self, AnalysisFailure, AnalysisMonitor, AnalysisOptions, ProjectLocation};
use crate::judge::JudgeFault;
use crate::rules::Language;

/// As much as a command's main thread has.
const STACK: usize = 8 << 20;

impl JobQueue {
    /// On idle cores, here or at a worker. Either way the results are written to `out`.
    pub async fn analyse(
        &self,
        (origin, options): (ProjectLocation, AnalysisOptions),
        out: PathBuf,
        monitor: Arc<AnalysisMonitor>,
    ) -> Result<AnalysisReport, AnalysisFailure> {
        let (jobs, (sender, answer)) = (self.clone(), oneshot::channel());
        if let Some(RemoteLanes { dispatcher, .. }) = &self.0.remote {
            // Without Rust here, no worker would ever fit.
            self.judge().runtime(Language::Rust)?;
            // On the runtime of the dispatcher, since the caller's may be one that cannot block.
            let (runtime, dispatcher) = (dispatcher.runtime.clone(), Arc::clone(dispatcher));
            runtime.spawn(async move {
                sender.send(dispatcher.analyse((origin, options), &out, &monitor).await).ok();
            });
        } else {
            thread::Builder::new().stack_size(STACK).spawn(move || {
                lane::set_thread_priority(JobPriority::Background);
                let report = analysis::analyze(jobs.judge(), &origin, &options, &out, &monitor);
                sender.send(report).ok();
            })?;
        }
        answer.await.map_err(|_| JudgeFault::Stopped)?
    }
}
