//! Runs the toolchain's own Cargo on the copy, with none of the project's configuration.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use cargo_metadata::{Package, PackageId, Target};
use toml::Table;

use super::analysis_dir::{AnalysisDir, error_output};
use super::build_output::BuildOutput;
use super::cargo_workspace::CargoWorkspace;
use super::import::fetch_proxy::NetworkAccess;
use super::{AnalysisError, Result};
use crate::sandbox::{ProcessExit, ProcessOutput};

pub(super) struct CargoRunner<'a> {
    pub dir: &'a AnalysisDir<'a>,
    /// The folder to analyse.
    pub root: PathBuf,
    pub workspace: CargoWorkspace,
    /// The ids of the packages to mutate and to test.
    pub chosen: Vec<PackageId>,
    pub first_build: Duration,
    /// The limit on processor time for each run of the compiler.
    pub cpu: Duration,
    /// Incremental compilation pays only where many builds differ in one mutant each.
    pub incremental: bool,
    /// While it is set, macros and build scripts count their steps and obey this switch.
    pub watched: Option<BuildHarnessSettings>,
}

/// The settings for a build whose macros and build scripts run under the harness.
#[derive(Clone, Copy)]
pub(super) struct BuildHarnessSettings {
    pub switch: (u32, u32),
    pub steps: u64,
    /// How many marks the code has.
    pub marks: usize,
}

impl<'a> CargoRunner<'a> {
    pub fn open(dir: &'a AnalysisDir<'a>, root: PathBuf) -> Result<Self> {
        let mut cargo = Self {
            dir,
            root,
            workspace: CargoWorkspace::default(),
            chosen: Vec::new(),
            first_build: Duration::ZERO,
            cpu: Duration::from_mins(dir.options.limits.build_minutes.into()),
            incremental: false,
            watched: None,
        };
        cargo.read_metadata()?;
        cargo.chosen = cargo.workspace.choose(&dir.options.packages, &cargo.root)?;
        Ok(cargo)
    }

    pub fn read_metadata(&mut self) -> Result<()> {
        let finished = self.run(&["metadata", "--no-deps", "--format-version=1"], &[], &[])?;
        let refused =
            |_| AnalysisError::BadManifest { detail: self.tidy(&error_output(&finished)) };
        self.workspace = CargoWorkspace::parse(&finished.stdout).map_err(refused)?;
        Ok(())
    }

    /// A mutant can make a constant's evaluation endless. `growth` is how many times as much work
    /// as the first one the builds from now on may be.
    pub fn limit_builds(&mut self, growth: u32) {
        let wanted = self.dir.options.settings.build_timeout_multiplier.ceil() as u32;
        self.cpu = (self.first_build + Duration::from_secs(2)) * growth.max(wanted);
    }

    pub fn packages(&self) -> impl Iterator<Item = &Package> {
        self.workspace.packages.iter().filter(|package| self.chosen.contains(&package.id))
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.packages().flat_map(|package| &package.targets)
    }

    /// Fetches the dependencies. This must come before any build, which could leave a configuration
    /// behind.
    pub fn fetch(&self) -> Result<()> {
        if !self.workspace.needs_fetching() {
            return Ok(());
        }
        let (dir, configuration) = (self.dir, registries());
        fs::write(dir.job().join("config.toml"), &configuration)?;
        let connection = NetworkAccess::open(dir.options.hosts, &configuration)?;
        let arguments = self.arguments(&["fetch", "--target=host-tuple"], &[]);
        let finished = dir.fetch(&self.program(), arguments, (dir.job(), 1 << 30), &connection)?;
        let detail = self.tidy(&error_output(&finished));
        match finished.ending {
            ProcessExit::Exited(0) => Ok(()),
            _ => Err(connection.refusal().unwrap_or(AnalysisError::NotFetched { detail }).into()),
        }
    }

    /// Builds what `cargo test --lib --bins --tests` would. Short messages save the compiler from
    /// rendering the very long lines of schemata.
    pub fn build_tests(&self) -> Result<BuildOutput> {
        self.build(&[self.test_targets(), &["--keep-going"]].concat(), "json-diagnostic-short")
    }

    /// For code without mutants, whose errors the user must see in full.
    pub fn build_tests_or_refuse(&self) -> Result<BuildOutput> {
        let build = self.build(&[self.test_targets(), &["--keep-going"]].concat(), "json")?;
        let refusal = AnalysisError::DoesNotBuild { detail: self.tidy(&build.failure()) };
        if build.succeeded { Ok(build) } else { Err(refusal.into()) }
    }

    pub fn build_tests_to_first_error(&self) -> Result<BuildOutput> {
        self.build(self.test_targets(), "json-diagnostic-short")
    }

    /// Builds the libraries and binaries without their tests.
    pub fn build_code(&self) -> Result<BuildOutput> {
        self.build(&["--keep-going"], "json-diagnostic-short")
    }

    /// `cargo test` also builds the examples, which a macro's mutant can break.
    fn test_targets(&self) -> &'static [&'static str] {
        let has_macro = self.targets().any(Target::is_proc_macro);
        if has_macro { &["--tests", "--examples"] } else { &["--tests"] }
    }

    fn build(&self, flags: &[&str], format: &str) -> Result<BuildOutput> {
        let mut command = vec!["build", "--profile=test", "--message-format", format];
        command.extend(flags);
        command.extend(self.selection());
        Ok(BuildOutput::read(&self.run(&command, &[], &[])?))
    }

    /// The flags that choose packages and features.
    pub fn selection(&self) -> Vec<&str> {
        let options = self.dir.options;
        let mut flags: Vec<_> = self.chosen.iter().flat_map(|id| ["--package", &id.repr]).collect();
        flags.extend(options.features.iter().flat_map(|list| ["--features", list]));
        flags.extend(options.all_features.then_some("--all-features"));
        flags.extend(options.no_default_features.then_some("--no-default-features"));
        flags
    }

    /// `passed_on` goes after `--`. Every build has the same flags, so that dependencies are built once.
    pub fn run(
        &self,
        command: &[&str],
        passed_on: &[String],
        more: &[(String, OsString)],
    ) -> Result<ProcessOutput> {
        let dir = self.dir;
        let mut flags = self.harness_flags();
        flags.push(format!("--extern=test={}/lib__md_test.rlib", dir.harness.display()));
        flags.extend_from_slice(&dir.rustc.toolchain.linker_flags);
        let variables = [
            ("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")),
            ("CARGO_TARGET_DIR", dir.job().join("target").display().to_string()),
            ("CARGO_BUILD_JOBS", dir.jobs().to_string()),
            ("CARGO_INCREMENTAL", u8::from(self.incremental).to_string()),
            ("CARGO_NET_OFFLINE", "true".to_owned()),
            ("CARGO_PROFILE_DEV_DEBUG", "false".to_owned()),
            ("CARGO_PROFILE_TEST_DEBUG", "false".to_owned()),
            ("RUST_MIN_STACK", (64 << 20).to_string()),
        ];
        let variables = variables.map(|(name, value)| (name.to_owned(), value.into()));
        let mut program = self.program();
        let mut arguments = self.arguments(command, passed_on);
        if let Some(BuildHarnessSettings { switch: (mark, copy), steps, marks }) = self.watched {
            let watching = format!("--watch-build {marks} {mark} {copy} {steps}");
            let cargo = std::mem::replace(&mut program, dir.harness.join("launcher"));
            arguments.splice(..0, watching.split(' ').map(OsString::from).chain([cargo.into()]));
        }
        dir.build(&program, arguments, &[&variables, more].concat(), self.cpu)
    }

    pub fn harness_flags(&self) -> Vec<String> {
        let harness = self.dir.harness.display();
        let marks = format!("--extern=__md={harness}/lib__md.rlib");
        vec!["--cap-lints=allow".to_owned(), format!("-Ldependency={harness}"), marks]
    }

    pub fn program(&self) -> PathBuf {
        self.dir.rustc.toolchain.cargo()
    }

    /// The file that the compiler calls by this name.
    pub fn locate(&self, name: impl AsRef<Path>) -> Option<PathBuf> {
        self.dir.tree.resolve(&self.workspace.root.join(name))
    }

    /// Takes the names of our folders, and terminal codes, out of a message.
    pub fn tidy(&self, message: &str) -> String {
        let folders = [&*self.root, self.dir.tree.path(), self.dir.job()];
        let message = folders.iter().fold(message.to_owned(), |message, folder| {
            let folder = folder.display();
            message.replace(&format!("{folder}/"), "").replace(&folder.to_string(), ".")
        });
        message.replace(|letter: char| letter.is_control() && letter != '\n', " ")
    }

    fn arguments(&self, command: &[&str], passed_on: &[String]) -> Vec<OsString> {
        let mut all: Vec<OsString> = command.iter().map(OsString::from).collect();
        // Every command that compiles takes the project's profile, so that all see the same code.
        if let Some(profile) = &self.dir.options.settings.profile
            && ["build", "rustc", "test"].contains(&command[0])
        {
            all.retain(|argument| argument != "--profile=test");
            all.push(format!("--profile={profile}").into());
        }
        all.extend(["--quiet", "--manifest-path"].map(OsString::from));
        all.push(self.root.join("Cargo.toml").into());
        all.extend((!passed_on.is_empty()).then(|| "--".into()));
        all.extend(passed_on.iter().map(OsString::from));
        all
    }
}

/// The part of the operator's own Cargo configuration that says where crates come from.
fn registries() -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let text = fs::read_to_string(home.join("config.toml")).unwrap_or_default();
    let mut table: Table = text.parse().unwrap_or_default();
    table.retain(|key, _| ["source", "registries", "http"].contains(&key));
    // Build scripts can read the result.
    let registries = table.get_mut("registries").and_then(toml::Value::as_table_mut);
    for (_, registry) in registries.into_iter().flat_map(Table::iter_mut) {
        registry.as_table_mut().into_iter().for_each(|it| it.retain(|key, _| key == "index"));
    }
    table.to_string()
}
