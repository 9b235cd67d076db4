//! Projects to analyse, and what an analysis of one wrote.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use mutaduel::analysis::report::{AnalysisReport, ProjectMutant, ProjectMutantStatus};
use serde_json::Value;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const SMALL: &str = include_str!("projects/small.txt");

pub struct Project(TempDir);

/// A fixture is one text, in which a line `--- PATH` starts each file.
pub fn files(fixture: &str) -> impl Iterator<Item = (&str, &str)> {
    fixture.split("--- ").skip(1).map(|file| file.split_once('\n').unwrap())
}

pub fn zip<'a>(files: impl IntoIterator<Item = (String, &'a str)>) -> ZipWriter<Cursor<Vec<u8>>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip
}

impl Project {
    /// Inside the build folder, so that a workspace and a Cargo configuration may lie above it.
    pub fn new(fixture: &str) -> Self {
        let project = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        files(fixture).for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from), "{from}");
        self.write(name, self.read(name).replace(from, to));
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mutaduel"));
        command.args(["analyze", "--out", "out"]).args(arguments.split(' ')).current_dir(&self.0);
        command.env("MUTADUEL_CACHE", cache());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What it printed as JSON, and what it wrote.
    pub fn analyze(&self, arguments: &str) -> (Value, AnalysisReport) {
        let output = self.run(&format!("{arguments} --json"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        (serde_json::from_slice(&output.stdout).unwrap(), self.report())
    }

    pub fn report(&self) -> AnalysisReport {
        AnalysisReport::read(&self.path("out")).unwrap()
    }

    /// The message of an analysis that must fail with status 1.
    pub fn error(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
        String::from_utf8(output.stderr).unwrap().split_once("error: ").unwrap().1.to_owned()
    }

    pub fn git(&self, arguments: &[&str]) -> String {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=T", "-c", "user.email=t@example.org"]).args(arguments);
        git.current_dir(&self.0).env("GIT_CEILING_DIRECTORIES", env!("CARGO_TARGET_TMPDIR"));
        let output = git.output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The mutant's file with its patch applied by git.
    pub fn mutated(&self, mutant: &ProjectMutant) -> String {
        let before = self.read(&mutant.file);
        self.git(&["apply", "--whitespace=nowarn", &format!("out/mutants/{}.diff", mutant.id)]);
        let after = self.read(&mutant.file);
        self.write(&mutant.file, &before);
        assert_ne!(before, after, "{}", mutant.id);
        after
    }
}

pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

/// The status of the mutants of one function or constant, which must all have the same.
pub fn status(report: &AnalysisReport, item: &str) -> ProjectMutantStatus {
    let own = report.mutants.iter().filter(|mutant| mutant.id.contains(&format!(".{item}-")));
    let statuses: Vec<_> = own.map(|mutant| mutant.status).collect();
    assert!(
        !statuses.is_empty() && statuses.iter().all(|it| *it == statuses[0]),
        "{item}: {statuses:?}"
    );
    statuses[0]
}

pub fn file_names(report: &AnalysisReport) -> Vec<&str> {
    report.files.iter().map(|file| &*file.name).collect()
}
