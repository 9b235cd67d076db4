//! What Cargo says about one build: the files that it made, and its errors.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::packages::Target;
use super::runner::{self, Ran};
use super::workshop::complaint;
use crate::judge::Message;
use crate::sandbox::{Ending, Finished};

#[derive(Default)]
pub(super) struct Build {
    pub succeeded: bool,
    pub artifacts: Vec<Artifact>,
    /// What each package's build script said.
    pub scripts: HashMap<String, Script>,
    pub errors: Vec<Message>,
    /// What a watched build ran of the project's code.
    pub ran: Option<Ran>,
    complaint: String,
}

#[derive(Deserialize)]
pub(super) struct Artifact {
    pub package_id: String,
    pub target: Target,
    pub profile: Profile,
    pub features: Vec<String>,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
}

#[derive(Deserialize)]
pub(super) struct Profile {
    pub test: bool,
    pub debug_assertions: bool,
    pub overflow_checks: bool,
}

#[derive(Deserialize)]
pub(super) struct Script {
    package_id: String,
    pub cfgs: Vec<String>,
    pub env: Vec<(String, String)>,
    pub out_dir: PathBuf,
}

#[derive(Deserialize)]
struct Said {
    message: Message,
}

impl Build {
    pub fn read(finished: &Finished) -> Self {
        let succeeded = finished.ending == Ending::Exited(0);
        let ran = runner::build_report(finished);
        let mut build = Self { succeeded, ran, complaint: complaint(finished), ..Self::default() };
        for line in finished.stdout.split(|&byte| byte == b'\n') {
            let is =
                |reason: &str| line.starts_with(format!("{{\"reason\":\"{reason}\"").as_bytes());
            if is("compiler-artifact") {
                build.artifacts.extend(serde_json::from_slice(line));
            } else if is("build-script-executed") {
                let script = serde_json::from_slice::<Script>(line);
                build.scripts.extend(script.map(|it| (it.package_id.clone(), it)));
            } else if is("compiler-message") {
                let message = serde_json::from_slice::<Said>(line).map(|said| said.message);
                build.errors.extend(message.ok().filter(|it| it.level.starts_with("error")));
            }
        }
        build.errors.retain(|error| !error.message.starts_with("aborting due to"));
        // Cargo reports them as they finish.
        build.artifacts.sort_by(|a, b| a.target.src_path.cmp(&b.target.src_path));
        build
    }

    /// What was made of the crate with this root file, without its tests.
    pub fn of_crate(&self, root: &Path) -> impl Iterator<Item = &Artifact> {
        self.artifacts
            .iter()
            .filter(move |artifact| artifact.target.src_path == root && !artifact.profile.test)
    }

    pub fn first_error(&self) -> String {
        self.errors.first().map_or_else(|| self.failure(), |error| error.message.clone())
    }

    /// The first few errors, each once: a library and its tests are compiled apart.
    pub fn failure(&self) -> String {
        let mut shown = Vec::new();
        for text in self.errors.iter().filter_map(|error| error.rendered.as_deref()) {
            if shown.len() < 3 && !shown.contains(&text) {
                shown.push(text);
            }
        }
        let text = if shown.is_empty() { self.complaint.clone() } else { shown.concat() };
        text[..text.floor_char_boundary(4000)].trim_end().to_owned()
    }
}
