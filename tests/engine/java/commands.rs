//! `judge`, `mutants` and `referee` on Java files, as a user runs them.

use std::fs;

use serde_json::{Value, json};

use crate::commands::column;
use crate::fixtures::Folder;

const SUM: &str = "package shop;\nclass Sum {\n    static int sum(int a, int b) {\n        return Range.check(a + b);\n    }\n}\n";
const RANGE: &str = "package shop;\nclass Range {\n    static int check(int a) {\n        if (a < 0) throw new IllegalStateException(\"negative\");\n        return a;\n    }\n}\n";
const TESTS: &str = r#"
@ParameterizedTest @CsvSource({"0, 0, 0", "2, 1, 3"})
void adds(int a, int b, int sum) { assertEquals(sum, Sum.sum(a, b)); }
@Test void wrong() { assertEquals(3, Sum.sum(1, 1)); }
@Test void negative() { Sum.sum(-1, 0); }"#;
const JUDGE: &str = "judge Sum.java SumTest.java --helper Range.java";

fn folder() -> Folder {
    Folder::with(&[("Sum.java", SUM), ("Range.java", RANGE), ("SumTest.java", TESTS)])
}

#[test]
fn judge_needs_no_rustc_and_speaks_of_java() {
    let folder = folder();
    let mut command = folder.command(&format!("{JUDGE} --operators AOR"));
    let output = command.env("RUSTC", "/no/rustc").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    for words in ["expected: 3, actual: 2", "makes the code throw", "by adds [2]", "Score: 100.0"] {
        assert!(printed.contains(words), "{printed}");
    }
    assert!(folder.error("judge Sum.java --helper Range.java").contains("has no @Test method"));
    assert!(folder.error("judge Sum.java SumTest.java").contains("Sum.java:4:"));
}

#[test]
fn a_test_that_needs_more_than_the_default_limits_gets_it_unless_a_flag_says_otherwise() {
    let subject = "class Table { static int size(int n) { return new int[n].length + 1; } }";
    let tests = "@Test void large() { assertEquals(100_000_001, Table.size(100_000_000)); }
        @Test void longRunning() { for (int n = 0; n < 60_000_000; n++) {} }
        @Test void tooLarge() { Table.size(2_000_000_000); }";
    let mutant = subject.replace('+', "-");
    let folder = Folder::with(&[("Table.java", subject), ("T.java", tests), ("M.java", &mutant)]);
    for (flags, statuses, mutant_status) in [
        ("", ["passed", "passed", "failed"], "killed"),
        (" --max-run-mib 256", ["failed", "passed", "failed"], "not_reached"),
        (" --max-steps 50000000", ["passed", "failed", "failed"], "killed"),
    ] {
        let report = folder.json(&format!("judge Table.java T.java --mutant M.java{flags}"));
        assert_eq!(column(&report, "tests", "status"), json!(statuses), "{flags}");
        assert_eq!(column(&report, "mutants", "status"), json!([mutant_status]), "{flags}");
    }
}

#[test]
fn a_missing_jdk_or_missing_libraries_are_named() {
    let folder = folder();
    let output = folder.command(JUDGE).env("JAVA_HOME", "/no/jdk").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("no JDK was found"));
    assert!(folder.error(&format!("{JUDGE} --java-libs .")).contains("no jars in ."));
}

#[test]
fn judge_takes_a_folder_as_mutants_or_major_or_code_defenders_writes_it() {
    let folder = folder();
    let listed = folder.json("mutants Sum.java --helper Range.java --operators AOR --out own");
    let ids = column(&listed, "mutants", "id");
    assert!(folder.read(&format!("own/{}.java", ids[0].as_str().unwrap())).starts_with("package"));
    for (path, operator) in [
        ("major/10/shop/Sum.java", "-"),
        ("major/9/shop/Sum.java", "*"),
        ("major/11/shop/Range.java", "/"),
        ("upload/mutants/01/Sum.java", "-"),
        ("upload/mutants/02/Sum.java", "&&"),
    ] {
        let path = folder.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, SUM.replace('+', operator)).unwrap();
    }
    let judged = |name: &str, field| -> Value {
        column(&folder.json(&format!("{JUDGE} --mutant {name}")), "mutants", field)
    };
    assert_eq!(judged("own", "id"), ids);
    assert_eq!(judged("major", "id"), json!(["9", "10"]));
    assert_eq!(judged("upload", "id"), json!(["01", "02"]));
    assert_eq!(judged("upload", "status"), json!(["killed", "invalid"]));
    assert!(folder.error(&format!("{JUDGE} --mutant major/11")).contains("holds no .java file"));
}

#[test]
fn the_referees_test_is_a_whole_class_that_kills_in_judge() {
    let folder = folder();
    fs::write(folder.0.path().join("Mutant.java"), SUM.replace('+', "-")).unwrap();
    let found = folder.json("referee Sum.java Mutant.java --helper Range.java");
    let test = found["test"].as_str().unwrap();
    assert!(test.contains("class ") && test.contains("import "), "{test}");
    fs::write(folder.0.path().join("SumTest.java"), test).unwrap();
    assert_eq!(folder.json(&format!("{JUDGE} --mutant Mutant.java"))["score"], 1.0);
}
