//! A cold `javac` and a cold JVM with JUnit, and none of the judge: what its verdicts and its speed
//! are held against.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use mutaduel::languages::java::runtime::Toolchain;
use regex::Regex;
use tempfile::TempDir;

static JDK: LazyLock<Toolchain> = LazyLock::new(|| Toolchain::find(None).unwrap());
/// The quickest start that a JVM has, so that the floor is as low as can be.
const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// Runs JUnit 4's tests. It is left out where it would only slow the start.
const VINTAGE: &str = "/usr/share/java/junit-vintage-engine.jar";

static RUNNER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
    assert!(javac(&folder, &[include_str!("PlainRunner.java")]));
    folder
});

pub struct PlainJava {
    folder: TempDir,
    test_class: String,
    is_junit_4: bool,
}

impl PlainJava {
    /// Nothing where it does not compile. Each text is a whole file.
    pub fn compile(subject: &str, tests: &str) -> Option<Self> {
        let folder = TempDir::new().unwrap();
        let package = Regex::new(r"(?m)^package ([\w.]+);").unwrap().captures(tests);
        let package = package.map_or(String::new(), |found| format!("{}.", &found[1]));
        let test_class = package + class_name(tests);
        let is_junit_4 = !tests.contains("jupiter");
        javac(folder.path(), &[subject, tests]).then_some(Self { folder, test_class, is_junit_4 })
    }

    /// Runs these tests in one JVM, and gives whether each passes. They must come to an end.
    pub fn passes(&self, tests: &[&str]) -> Vec<bool> {
        let own = [self.folder.path(), &RUNNER].into_iter();
        let mut java = Command::new(JDK.program("java"));
        java.args(QUICK).args(["-ea", "-cp"]);
        java.arg(class_path(own.chain(self.is_junit_4.then_some(Path::new(VINTAGE)))));
        let output = java.args(["PlainRunner", &self.test_class]).args(tests).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        let passes = |test: &&str| {
            let ended = |status| printed.contains(&format!("\n{status} {test}\n"));
            assert!(ended("SUCCESSFUL") || ended("FAILED"), "{test} did not run: {output:?}");
            !ended("FAILED")
        };
        tests.iter().map(passes).collect()
    }
}

/// Whether the texts compile, into this folder.
pub fn javac(folder: &Path, texts: &[&str]) -> bool {
    let mut javac = Command::new(JDK.program("javac"));
    javac.args(QUICK.map(|flag| format!("-J{flag}"))).current_dir(folder);
    javac
        .args(["-proc:none", "-encoding", "UTF-8", "-d", ".", "-cp"])
        .arg(class_path([].into_iter()));
    for text in texts {
        let name = format!("{}.java", class_name(text));
        fs::write(folder.join(&name), text).unwrap();
        javac.arg(name);
    }
    let output @ Output { status, .. } = &javac.output().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{output:?}");
    status.success()
}

fn class_name(text: &str) -> &str {
    static CLASS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^(?:public |final |abstract )*(?:class|enum|record|interface) (\w+)")
            .unwrap()
    });
    let public = CLASS.captures_iter(text).min_by_key(|found| !found[0].contains("public "));
    public.unwrap().get(1).unwrap().as_str()
}

fn class_path<'p>(first: impl Iterator<Item = &'p Path>) -> OsString {
    env::join_paths(first.chain(JDK.jars.iter().map(PathBuf::as_path))).unwrap()
}
