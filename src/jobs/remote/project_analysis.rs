//! An analysis on a worker: the project goes there, and the files of its results come back.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use tokio::task::block_in_place;
use walkdir::WalkDir;

use super::broker::{BrokerLane, HEARTBEAT};
use super::dispatcher::JobDispatcher;
use super::job_codec::{decode, encode, first_line};
use crate::analysis::report::{self, AnalysisReport};
use crate::analysis::{
    AnalysisError, AnalysisFailure, AnalysisMonitor, AnalysisOptions, ProjectLocation, VERDICTS,
};
use crate::jobs::JobQueue;
use crate::judge::JudgeFault;

/// The job's first line. Without `git`, a zip file follows.
#[derive(Serialize, Deserialize)]
struct AnalysisRequest {
    git: Option<String>,
    options: AnalysisOptions,
    /// Those of the last run, which this one goes on from.
    verdicts: Option<String>,
}

type ResultFiles = BTreeMap<PathBuf, String>;

impl JobDispatcher {
    pub async fn analyse(
        &self,
        (origin, options): (ProjectLocation, AnalysisOptions),
        out: &Path,
        monitor: &AnalysisMonitor,
    ) -> Result<AnalysisReport, AnalysisFailure> {
        let job = block_in_place(|| {
            use ProjectLocation::{Folder, Git, Zip};
            let (git, zip) = match origin {
                Git(url) => (Some(url), Vec::new()),
                Zip(path) | Folder(path) => (None, fs::read(path)?),
            };
            let verdicts = fs::read_to_string(out.join(VERDICTS)).ok();
            io::Result::Ok([encode(&AnalysisRequest { git, options, verdicts }), zip].join(&b'\n'))
        })?;
        let follow = |progress: &[u8]| monitor.set_progress(decode(progress).unwrap_or_default());
        let stopped = async {
            while monitor.check_not_stopped().is_ok() {
                tokio::time::sleep(HEARTBEAT / 4).await;
            }
        };
        let answer = tokio::select! {
            answer = self.send(BrokerLane::Analyses, &job, follow) => answer?,
            () = stopped => return Err(AnalysisFailure::Stopped),
        };
        block_in_place(|| {
            write(decode::<Result<ResultFiles, AnalysisError>>(&answer)??, out)?;
            Ok(AnalysisReport::read(out)?)
        })
    }
}

/// The worker's side.
pub(super) async fn run(
    jobs: &JobQueue,
    job: Vec<u8>,
    monitor: Arc<AnalysisMonitor>,
) -> Result<Vec<u8>, JudgeFault> {
    let (request, zip) = first_line(&job);
    let (AnalysisRequest { git, options, verdicts }, folder) =
        (decode(request)?, jobs.judge().context.scratch.folder()?);
    let (archive, out) = (folder.path().join("project.zip"), folder.path().join("results"));
    block_in_place(|| {
        fs::write(&archive, zip)?;
        write(verdicts.map(|it| (VERDICTS.into(), it)).into_iter().collect(), &out)
    })?;
    let origin = git.map_or(ProjectLocation::Zip(archive), ProjectLocation::Git);
    let answer = match jobs.analyse((origin, options), out.clone(), monitor).await {
        Ok(_) => Ok(block_in_place(|| read(&out))?),
        Err(AnalysisFailure::Project(error)) => Err(error),
        Err(AnalysisFailure::Stopped) => return Err(JudgeFault::Stopped),
        Err(AnalysisFailure::Fault(fault)) => return Err(fault),
    };
    Ok(encode(&answer))
}

fn read(out: &Path) -> io::Result<ResultFiles> {
    let mut files = ResultFiles::new();
    for entry in WalkDir::new(out) {
        let entry = entry?;
        if let Ok(name) = entry.path().strip_prefix(out)
            && entry.file_type().is_file()
        {
            files.insert(name.into(), fs::read_to_string(entry.path())?);
        }
    }
    Ok(files)
}

/// Each file appears whole, since the site may be reading the last run's.
fn write(files: ResultFiles, out: &Path) -> io::Result<()> {
    let (patches, draft) = (out.join(report::PATCHES), out.join(".draft"));
    if patches.exists() {
        fs::remove_dir_all(&patches)?;
    }
    fs::create_dir_all(patches)?;
    for (name, text) in files {
        if !name.components().all(|it| matches!(it, Component::Normal(_))) {
            return Err(io::Error::other(format!("{} is outside the results", name.display())));
        }
        fs::write(&draft, text).and_then(|()| fs::rename(&draft, out.join(name)))?;
    }
    Ok(())
}
