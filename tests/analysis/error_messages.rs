//! A project that cannot be analysed gets a message that says why, and a hostile one gets nowhere.

use crate::test_project::{Project, SMALL};

#[test]
fn a_project_that_does_not_build() {
    let project = Project::new(SMALL);
    project.edit("src/other.rs", "n / 2", "n / missing");
    let said = project.error(".");
    assert!(said.contains("does not build") && said.contains(" src/other.rs:2:9"), "{said}");
    assert!(project.error(". --package large").contains("no package large, only small"));
    project.edit("Cargo.toml", "[package]", "[package");
    assert!(project.error(".").contains("Cargo cannot read the project"));
    assert_eq!(project.error("src"), "src: it has no Cargo.toml\n");
    assert!(project.error("absent").starts_with("absent: No such file"));
}

#[test]
fn a_project_with_failing_tests() {
    let project = Project::new(SMALL);
    project.edit("src/lib.rs", "13", "14");
    let said = project.error(".");
    assert!(
        said.contains("failing tests") && said.contains("tests::adds_again: panicked"),
        "{said}"
    );
    let (summary, _) = project.analyze(". --skip-failing --no-doctests --operators AOR");
    assert_eq!(
        (&summary["killed"], &summary["notes"][0]["note"]),
        (&4.into(), &"test_left_out".into())
    );
}

#[test]
fn a_project_without_tests() {
    let project = Project::new(SMALL);
    project.edit("src/lib.rs", "#[test]", "");
    assert!(project.error(". --no-doctests").contains("the project has no tests"));
}

/// The build script swaps a source for a link to a file outside, for the analysis to write through.
#[test]
fn a_build_script_cannot_reach_a_file_outside() {
    let project = Project::new(&SMALL.replace("--- ", "--- inside/"));
    let secret = "pub fn secret(n: u32) -> u32 { n + 1 }";
    project.write("outside.rs", secret);
    let script = r#"fn main() {
        assert!(std::fs::read(OUTSIDE).is_err() && std::fs::write(OUTSIDE, "").is_err());
        if std::fs::read_to_string("src/lib.rs").unwrap().contains("match") {
            std::fs::remove_file("src/other.rs").unwrap();
            std::os::unix::fs::symlink(OUTSIDE, "src/other.rs").unwrap();
        }
    }"#;
    project.write(
        "inside/build.rs",
        script.replace("OUTSIDE", &format!("{:?}", project.path("outside.rs"))),
    );
    let said = project.error("inside --operators AOR");
    assert!(said.contains("could not use its files"), "{said}");
    assert_eq!(project.read("outside.rs"), secret);
}
