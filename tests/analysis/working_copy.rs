//! The copy of a project has what its build reads, and an upload's has nothing from outside it.

use mutaduel::analysis::report::ProjectMutantStatus::Killed;

use crate::test_project::{Project, files, status, zip};

const READS_GIT: &str = "--- Cargo.toml
[package]
name = \"stamp\"
edition = \"2021\"
[workspace]
--- build.rs
fn main() {
    let head = std::fs::read_to_string(\".git/HEAD\").unwrap();
    println!(\"cargo:rustc-env=HEAD={}\", head.trim());
}
--- src/lib.rs
pub fn dozen(n: u32) -> u32 { n * 12 }
#[test] fn three() { assert_eq!(dozen(3), 36); }
";

const NAMES_FILES: &str = r#"--- README.md
12
--- data/rate.txt
3
--- shared/mod.rs
pub mod inner;
--- shared/inner.rs
pub const UNIT: &str = include_str!("unit.txt");
--- shared/unit.txt
eggs
--- crates/app/Cargo.toml
[package]
name = "app"
edition = "2021"
[workspace]
--- crates/app/build.rs
fn main() { std::fs::read("../../data/rate.txt").unwrap(); }
--- crates/app/src/lib.rs
#[path = "../../../shared/mod.rs"] pub mod shared;
pub const README: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../README.md"));
pub fn dozen(n: u32) -> u32 { n * 12 }
#[test] fn three() { assert_eq!(dozen(3), 36); assert_eq!(include_str!("../../../README.md"), "12\n"); }
"#;

#[track_caller]
fn assert_analysed(project: &Project, origin: &str) {
    let (_, report) = project.analyze(&format!("{origin} --operators AOR"));
    assert_eq!(status(&report, "dozen"), Killed, "{origin}");
}

fn commit_all(project: &Project) {
    project.git(&["add", "--all", "--", ".", ":!out"]);
    project.git(&["commit", "-q", "--allow-empty", "-m", "Work"]);
}

#[test]
fn a_build_script_reads_git_in_a_folder_a_clone_and_a_zip() {
    let project = Project::new(READS_GIT);
    project.git(&["init", "-q"]);
    assert_analysed(&project, ".");

    commit_all(&project);
    assert_eq!(project.analyze(". --operators AOR").0["reused"], 4, "a commit changes no verdict");
    assert_analysed(&project, &format!("file://{}", project.path("").display()));

    let entries = files(READS_GIT).chain([(".git/HEAD", "ref: refs/heads/main")]);
    let archive = zip(entries.map(|(name, text)| (name.to_owned(), text)));
    project.write("a.zip", archive.finish().unwrap().into_inner());
    assert_analysed(&project, "a.zip");

    project.write(".cargo/mutants.toml", "copy_vcs = false");
    assert!(project.error(".").contains("does not build"));
}

#[test]
fn git_itself_works_in_the_copy_of_a_package_inside_a_worktree() {
    let project = Project::new(&READS_GIT.replace("--- ", "--- crates/stamp/"));
    let script = r#"fn main() {
        let mut git = std::process::Command::new("git");
        let output = git.args(["log", "--format=%s"]).output().unwrap();
        assert_eq!(output.stdout, b"Work\n", "{output:?}");
    }"#;
    project.write("crates/stamp/build.rs", script);
    project.git(&["init", "-q"]);
    commit_all(&project);
    project.git(&["worktree", "add", "-q", "other"]);
    assert_analysed(&project, "other/crates/stamp");
}

#[test]
fn files_that_the_source_names_outside_the_package_are_copied() {
    assert_analysed(&Project::new(NAMES_FILES), "crates/app");
}

#[test]
fn a_path_dependency_may_lie_behind_a_link() {
    let project = Project::new(&READS_GIT.replace("--- ", "--- app/"));
    project.write("app/build.rs", "fn main() {}");
    project.edit(
        "app/Cargo.toml",
        "[workspace]",
        "[dependencies]\nb.path = \"../link\"\n[workspace]",
    );
    project.write("real/Cargo.toml", "[package]\nname = \"b\"\nedition = \"2021\"");
    project.write("real/src/lib.rs", "");
    std::os::unix::fs::symlink("real", project.path("link")).unwrap();
    assert_analysed(&project, "app");
}

#[test]
fn an_upload_gets_no_file_from_outside_and_a_folder_no_hidden_one() {
    let project = Project::new("--- secret.txt\nswordfish\n--- .keys/secret.txt\nswordfish");
    let manifest = "[package]\nname = \"a\"\nedition = \"2021\"\n[workspace]";
    let leak = |path: &str| format!("compile_error!(include_str!({path:?}));");
    let outside = project.path("secret.txt").display().to_string();
    for path in [&outside, "../secret.txt", &format!("{}{outside}", "../".repeat(30))] {
        let source = leak(path);
        let entries = [("Cargo.toml", manifest), ("src/lib.rs", &source)];
        let archive = zip(entries.map(|(name, text)| (name.to_owned(), text)));
        project.write("a.zip", archive.finish().unwrap().into_inner());
        let error = project.error("a.zip");
        assert!(error.contains("couldn't read") && !error.contains("swordfish"), "{error}");
    }

    project.write("a/Cargo.toml", manifest);
    project.write("a/src/lib.rs", leak("../../.keys/secret.txt"));
    let error = project.error("a");
    assert!(error.contains("couldn't read") && !error.contains("swordfish"), "{error}");
}
