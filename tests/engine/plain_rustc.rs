//! Plain `rustc --test` with none of the judge: what its verdicts and its speed are held against.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use mutaduel::languages::rust::runtime::Toolchain;
use tempfile::TempDir;

/// Not rustup's proxy, whose start-up would raise the floor.
static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| Toolchain::find().unwrap().rustc);

pub struct Plain(TempDir);

impl Plain {
    /// Nothing where it does not compile. The tests are named `tests::NAME`.
    pub fn compile(subject: &str, tests: &str) -> Option<Self> {
        let folder = TempDir::new().unwrap();
        let text = format!("{subject}\nmod tests {{ use super::*;\n{tests}\n}}");
        fs::write(folder.path().join("plain.rs"), text).unwrap();
        let flags = ["plain.rs", "--test", "--cap-lints=allow", "--edition=2024", "-Cdebuginfo=0"];
        let output = Command::new(&*RUSTC).args(flags).current_dir(&folder).output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
        output.status.success().then_some(Self(folder))
    }

    /// Whether the tests that these arguments select all pass. They must come to an end.
    pub fn passes(&self, arguments: &[&str]) -> bool {
        let mut tests = Command::new(self.0.path().join("plain"));
        let output = tests.args(arguments).env("RUST_BACKTRACE", "0").output().unwrap();
        assert!(!String::from_utf8_lossy(&output.stdout).contains("running 0 tests"));
        output.status.success()
    }
}
