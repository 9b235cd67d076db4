//! Runs the toolchain's own Cargo on the copy, with none of the project's configuration.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use toml::Table;

use super::build::Build;
use super::intake::network::Connection;
use super::packages::{Metadata, Package};
use super::workshop::{Workshop, complaint};
use super::{Error, Obstacle};
use crate::sandbox::{Ending, Finished};

pub(super) struct Cargo<'a> {
    pub shop: &'a Workshop<'a>,
    /// The folder to analyse.
    pub root: PathBuf,
    pub metadata: Metadata,
    /// The ids of the packages to mutate and to test.
    pub chosen: Vec<String>,
    pub first_build: Duration,
    /// For each run of the compiler.
    pub cpu: Duration,
    /// It pays only where many builds differ in one mutant each.
    pub incremental: bool,
    /// While it is set, macros and build scripts count their steps and obey this switch.
    pub watched: Option<Watched>,
}

#[derive(Clone, Copy)]
pub(super) struct Watched {
    pub switch: (u32, u32),
    pub steps: u64,
    /// How many marks the code has.
    pub marks: usize,
}

impl<'a> Cargo<'a> {
    pub fn open(shop: &'a Workshop<'a>, root: PathBuf) -> Result<Self, Error> {
        let cpu = Duration::from_secs(u64::from(shop.options.limits.build_minutes) * 60);
        let (metadata, chosen, first_build) = Default::default();
        let mut cargo = Self {
            shop,
            root,
            metadata,
            chosen,
            first_build,
            cpu,
            incremental: false,
            watched: None,
        };
        cargo.read_metadata()?;
        cargo.chosen = cargo.metadata.choose(&shop.options.packages, &cargo.root)?;
        Ok(cargo)
    }

    pub fn read_metadata(&mut self) -> Result<(), Error> {
        let finished = self.run(&["metadata", "--no-deps", "--format-version=1"], &[], &[])?;
        let refused = |_| Obstacle::BadManifest { detail: self.tidy(&complaint(&finished)) };
        self.metadata = serde_json::from_slice(&finished.stdout).map_err(refused)?;
        Ok(())
    }

    /// A mutant can make a constant's evaluation endless. `growth` is how many times as much work
    /// as the first one the builds from now on may be.
    pub fn limit_builds(&mut self, growth: u32) {
        let wanted = self.shop.options.settings.build_timeout_multiplier.ceil() as u32;
        self.cpu = (self.first_build + Duration::from_secs(2)) * growth.max(wanted);
    }

    pub fn packages(&self) -> impl Iterator<Item = &Package> {
        self.chosen.iter().filter_map(|id| self.metadata.package(id))
    }

    /// Must come before any build, which could leave a configuration behind.
    pub fn fetch(&self) -> Result<(), Error> {
        if !self.metadata.needs_fetching() {
            return Ok(());
        }
        let (shop, configuration) = (self.shop, registries());
        fs::write(shop.job().join("config.toml"), &configuration)?;
        let connection = Connection::open(shop.options.hosts, &configuration)?;
        let arguments = self.arguments(&["fetch", "--target=host-tuple"], &[]);
        let finished =
            shop.fetch(&self.program(), arguments, (shop.job(), 1 << 30), &connection)?;
        let detail = self.tidy(&complaint(&finished));
        match finished.ending {
            Ending::Exited(0) => Ok(()),
            _ => Err(connection.refusal().unwrap_or(Obstacle::NotFetched { detail }).into()),
        }
    }

    /// Builds what `cargo test --lib --bins --tests` would. Short messages spare the compiler the
    /// drawing of very long lines.
    pub fn build_tests(&self, short_messages: bool) -> Result<Build, Error> {
        let format = if short_messages { "json-diagnostic-short" } else { "json" };
        self.build(&[self.test_targets(), &["--keep-going"]].concat(), format)
    }

    pub fn build_tests_to_first_error(&self) -> Result<Build, Error> {
        self.build(self.test_targets(), "json-diagnostic-short")
    }

    /// Builds the libraries and binaries without their tests.
    pub fn build_code(&self) -> Result<Build, Error> {
        self.build(&["--keep-going"], "json-diagnostic-short")
    }

    /// `cargo test` also builds the examples, which a macro's mutant can break.
    fn test_targets(&self) -> &'static [&'static str] {
        let has_macro = self
            .packages()
            .flat_map(|package| &package.targets)
            .any(|target| target.is("proc-macro"));
        if has_macro { &["--tests", "--examples"] } else { &["--tests"] }
    }

    fn build(&self, flags: &[&str], format: &str) -> Result<Build, Error> {
        let mut command = vec!["build", "--profile=test", "--message-format", format];
        command.extend(flags);
        command.extend(self.selection());
        Ok(Build::read(&self.run(&command, &[], &[])?))
    }

    /// The flags that choose packages and features.
    pub fn selection(&self) -> Vec<&str> {
        let options = self.shop.options;
        let mut flags: Vec<_> = self.chosen.iter().flat_map(|id| ["--package", id]).collect();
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
    ) -> Result<Finished, Error> {
        let shop = self.shop;
        let mut flags = self.harness_flags();
        flags.push(format!("--extern=test={}/lib__md_test.rlib", shop.harness.display()));
        flags.extend_from_slice(&shop.judge.toolchain().linker_flags);
        let variables = [
            ("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")),
            ("CARGO_TARGET_DIR", shop.job().join("target").display().to_string()),
            ("CARGO_BUILD_JOBS", shop.jobs().to_string()),
            ("CARGO_INCREMENTAL", u8::from(self.incremental).to_string()),
            ("CARGO_NET_OFFLINE", "true".to_owned()),
            ("CARGO_PROFILE_DEV_DEBUG", "false".to_owned()),
            ("CARGO_PROFILE_TEST_DEBUG", "false".to_owned()),
            ("RUST_MIN_STACK", (64 << 20).to_string()),
        ];
        let variables = variables.map(|(name, value)| (name.to_owned(), value.into()));
        let mut program = self.program();
        let mut arguments = self.arguments(command, passed_on);
        if let Some(Watched { switch: (mark, copy), steps, marks }) = self.watched {
            let watching = format!("--watch-build {marks} {mark} {copy} {steps}");
            let cargo = std::mem::replace(&mut program, shop.harness.join("launcher"));
            arguments.splice(..0, watching.split(' ').map(OsString::from).chain([cargo.into()]));
        }
        shop.build(&program, arguments, &[&variables, more].concat(), self.cpu)
    }

    pub fn harness_flags(&self) -> Vec<String> {
        let harness = self.shop.harness.display();
        let marks = format!("--extern=__md={harness}/lib__md.rlib");
        vec!["--cap-lints=allow".to_owned(), format!("-Ldependency={harness}"), marks]
    }

    pub fn program(&self) -> PathBuf {
        self.shop.judge.toolchain().rustc.with_file_name("cargo")
    }

    /// The file that the compiler calls by this name.
    pub fn locate(&self, name: impl AsRef<Path>) -> Option<PathBuf> {
        self.shop.tree.resolve(&self.metadata.workspace_root.join(name))
    }

    /// Takes the names of our folders, and terminal codes, out of a message.
    pub fn tidy(&self, message: &str) -> String {
        let folders = [&*self.root, self.shop.tree.path(), self.shop.job()];
        let message = folders.iter().fold(message.to_owned(), |message, folder| {
            let folder = folder.display();
            message.replace(&format!("{folder}/"), "").replace(&folder.to_string(), ".")
        });
        message.replace(|letter: char| letter.is_control() && letter != '\n', " ")
    }

    fn arguments(&self, command: &[&str], passed_on: &[String]) -> Vec<OsString> {
        let mut all: Vec<OsString> = command.iter().map(OsString::from).collect();
        // Every command that compiles takes the project's profile, so that all see the same code.
        if let Some(profile) = &self.shop.options.settings.profile
            && ["build", "rustc", "test"].contains(&command[0])
        {
            all.retain(|argument| argument != "--profile=test");
            all.push(format!("--profile={profile}").into());
        }
        all.extend([
            "--quiet".into(),
            "--manifest-path".into(),
            self.root.join("Cargo.toml").into(),
        ]);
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
