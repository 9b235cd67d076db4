//! What Cargo reports about one build: the files that it made, and its errors.

use std::collections::HashMap;
use std::path::Path;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, BuildScript, Message, PackageId};
use itertools::Itertools;

use super::analysis_dir::error_output;
use super::harness_protocol::{self, ProjectRunReport};
use crate::sandbox::{ProcessExit, ProcessOutput};

#[derive(Default)]
pub(super) struct BuildOutput {
    pub succeeded: bool,
    pub artifacts: Vec<Artifact>,
    /// What each package's build script said.
    pub scripts: HashMap<PackageId, BuildScript>,
    pub errors: Vec<Diagnostic>,
    /// What a watched build ran of the project's code.
    pub ran: Option<ProjectRunReport>,
    error_output: String,
}

impl BuildOutput {
    pub fn read(finished: &ProcessOutput) -> Self {
        let succeeded = finished.ending == ProcessExit::Exited(0);
        let ran = harness_protocol::build_report(finished);
        let mut build =
            Self { succeeded, ran, error_output: error_output(finished), ..Self::default() };
        // A macro can print any line here, so the reader must keep its limit on nesting, which
        // `Message::parse_stream` lifts.
        let lines = finished.stdout.split(|&byte| byte == b'\n');
        for line in lines.filter(|line| line.starts_with(b"{\"reason\":")) {
            match serde_json::from_slice(line) {
                Ok(Message::CompilerArtifact(made)) => build.artifacts.push(made),
                Ok(Message::BuildScriptExecuted(script)) => {
                    build.scripts.insert(script.package_id.clone(), script);
                }
                Ok(Message::CompilerMessage(said)) => build.errors.push(said.message),
                _ => {}
            }
        }
        build.errors.retain(|error| {
            matches!(error.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
                && !error.message.starts_with("aborting due to")
        });
        // Cargo reports them as they finish.
        build.artifacts.sort_by(|a, b| a.target.src_path.cmp(&b.target.src_path));
        build
    }

    /// What was made of the crate with this root file, without its tests.
    pub fn of_crate(&self, root: &Path) -> impl Iterator<Item = &Artifact> {
        self.artifacts.iter().filter(move |it| it.target.src_path == root && !it.profile.test)
    }

    pub fn of_package(&self, id: &PackageId) -> impl Iterator<Item = &Artifact> {
        self.artifacts.iter().filter(move |artifact| artifact.package_id == *id)
    }

    pub fn first_error(&self) -> String {
        self.errors.first().map_or_else(|| self.failure(), |error| error.message.clone())
    }

    /// The first few errors, each once: a library and its tests are compiled apart.
    pub fn failure(&self) -> String {
        let rendered = self.errors.iter().filter_map(|error| error.rendered.as_deref());
        let shown = rendered.unique().take(3).collect_vec();
        let text = if shown.is_empty() { self.error_output.clone() } else { shown.concat() };
        text[..text.floor_char_boundary(4000)].trim_end().to_owned()
    }
}
