//! One judge for all tests, and the binary as a user runs it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use mutaduel::judge::{Judge, JudgeConfig};
use mutaduel::languages::open_judge;
use mutaduel::mutation::SubjectSource;
use mutaduel::rules::Language;
use serde_json::Value;
use tempfile::TempDir;

/// Set where these tests run as a user who cannot reach the build folder.
pub const ELSEWHERE: &str = "MUTADUEL_TEST_HOME";

pub fn binary() -> PathBuf {
    env::var_os(ELSEWHERE)
        .map_or(env!("CARGO_BIN_EXE_mutaduel").into(), |home| Path::new(&home).join("mutaduel"))
}

pub fn cache() -> PathBuf {
    PathBuf::from(env::var_os(ELSEWHERE).unwrap_or(env!("CARGO_TARGET_TMPDIR").into()))
        .join("cache")
}

pub fn config() -> JudgeConfig {
    JudgeConfig { parser: binary(), ..JudgeConfig::new(&cache()).unwrap() }
}

pub fn judge() -> &'static Arc<Judge> {
    static JUDGE: LazyLock<Arc<Judge>> = LazyLock::new(|| Arc::new(open_judge(config()).unwrap()));
    &JUDGE
}

/// The text with its only `from` replaced.
pub fn edited(text: &str, from: &str, to: &str) -> String {
    assert_eq!(text.matches(from).count(), 1, "`{from}` must occur once");
    text.replace(from, to)
}

/// A working directory for commands.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(binary());
        command.args(arguments.split(' ')).current_dir(&self.0).env("MUTADUEL_CACHE", cache());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        let output = self.run(&format!("{arguments} --json"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The message of a command that must fail with status 1.
    pub fn error(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
        String::from_utf8(output.stderr).unwrap()
    }
}

pub fn rust(text: &str) -> SubjectSource {
    SubjectSource::new(Language::Rust, text)
}
