//! A finished game as a Maven project: the subject, its helpers, every test, and the mutants.

use super::instrumenting::test_class::as_class;
use super::parsing::{JavaFile, children, is_type_declaration};
use crate::mutation::{SourceResult, Splice};
use crate::rules::{GameView, Subject};

const POM: &str = include_str!("maven_pom.xml");
const README: &str = "\
# A game of Mutaduel

`SUBJECT` is the subject, and `mvn test` runs the game's tests on it.

Each file under `mutants/` is the whole subject with one edit. To see which tests kill one, copy it
over the subject and run them again. A mutant that loops for ever will not stop by itself here.
";

pub fn maven_project(game: &GameView, _edition: &str) -> Vec<(String, String)> {
    let tests =
        game.tests.iter().filter_map(|test| Some((test.id.0.to_string(), test.source.as_deref()?)));
    let mutants = game
        .mutants
        .iter()
        .filter_map(|mutant| Some((mutant.id.0.to_string(), mutant.source.as_deref()?)));
    project_files(&game.subject, tests, mutants)
}

/// Each test and mutant comes with its id.
fn project_files<'a>(
    subject: &Subject,
    tests: impl Iterator<Item = (String, &'a str)>,
    mutants: impl Iterator<Item = (String, &'a str)>,
) -> Vec<(String, String)> {
    let subject_path = format!("src/main/java/{}", source_path(&subject.source, "Subject.java"));
    let mut files = vec![
        ("README.md".to_owned(), README.replace("SUBJECT", &subject_path)),
        ("pom.xml".to_owned(), POM.to_owned()),
        (subject_path.clone(), subject.source.clone()),
    ];
    for helper in &subject.helpers {
        let path = format!("src/main/java/{}", source_path(&helper.source, &helper.name));
        files.push((path, helper.source.clone()));
    }
    let package = parse(&subject.source).map(|file| file.package()).unwrap_or_default();
    for (id, source) in tests {
        let text = test_class(source, &package, &id).unwrap_or_else(|_| source.to_owned());
        files.push((
            format!("src/test/java/{}", source_path(&text, &format!("Test{id}.java"))),
            text,
        ));
    }
    let file_name = subject_path.rsplit('/').next().unwrap_or_default();
    files.extend(
        mutants.map(|(id, source)| (format!("mutants/{id}/{file_name}"), source.to_owned())),
    );
    files
}

/// The parser's process has accepted these texts, and reading them here does not recurse.
fn parse(text: &str) -> SourceResult<JavaFile> {
    JavaFile::parse(text, u32::MAX)
}

/// javac wants a file under its package, and named after its public class.
fn source_path(text: &str, otherwise: &str) -> String {
    let from_class = parse(text).ok().and_then(|file| {
        let classes = children(file.root()).into_iter().filter(|item| is_type_declaration(*item));
        let class = classes.min_by_key(|class| !file.has_modifier(*class, "public"))?;
        let folder = file.package().replace('.', "/");
        Some(format!("{folder}/{}.java", file.name_of(class)).trim_start_matches('/').to_owned())
    });
    from_class.unwrap_or_else(|| otherwise.to_owned())
}

/// The test as a whole file. Its classes get its id, since tests of different players share names.
fn test_class(source: &str, package: &str, id: &str) -> SourceResult<String> {
    let file = parse(&as_class(&parse(source)?, package, "GameTest"))?;
    let items = children(file.root());
    let names = Vec::from_iter(file.top_level_names());
    let mut edits = Vec::new();
    for token in &file.tokens {
        let mut text = token.text.clone();
        for name in &names {
            if token.text == *name {
                text = format!("{name}_{id}");
            } else if token.text.starts_with('"') {
                // As in `@MethodSource("lifts.LiftTest#rows")`.
                for before in ['"', '.'] {
                    text =
                        text.replace(&format!("{before}{name}#"), &format!("{before}{name}_{id}#"));
                }
            }
        }
        if text != token.text {
            edits.push(Splice { range: token.range.clone(), text });
        }
    }
    // What was supplied stands on one line, which only the judge needs.
    for pair in items.windows(2) {
        if pair[0].end_position().row == pair[1].start_position().row {
            edits.push(Splice {
                range: pair[0].end_byte()..pair[1].start_byte(),
                text: "\n".to_owned(),
            });
        }
    }
    Ok(Splice::apply_all(&file.text, &edits))
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::{env, fs};

    use super::*;
    use crate::languages::java::runtime::Toolchain;
    use crate::rules::{Fingerprint, HelperFile, Language};

    const LIFT: &str = "package a.lifts;\nimport a.Door;\npublic class Lift { static int top() { return Door.WIDTH + 1; } }";
    const TESTS: [&str; 4] = [
        "@Test void top() { assertEquals(3, Lift.top()); }",
        "import org.junit.*;\npublic class T { @Test public void top() { Assert.assertEquals(3, Lift.top()); } }",
        "package a.lifts;\nimport org.junit.jupiter.api.*;\nclass Rows {}\nclass T { @Nested class N { @Test void top() { Lift.top(); } } }",
        "import org.junit.jupiter.params.*;\nclass Rows { static int[] all() { return new int[] {3}; } }\n\
         class T { @ParameterizedTest @org.junit.jupiter.params.provider.MethodSource(\"a.lifts.Rows#all\")\n\
         void top(int top) { assert top == Lift.top(); } }",
    ];

    #[test]
    fn every_file_is_where_javac_wants_it_and_all_compile_together() {
        let door = "package a; public class Door { public static int WIDTH = 2; }";
        let subject = Subject {
            id: None,
            language: Language::Java,
            title: String::new(),
            source: LIFT.to_owned(),
            helpers: vec![HelperFile { name: "Door.java".to_owned(), source: door.to_owned() }],
            fingerprint: Fingerprint(String::new()),
            code_lines: Vec::new(),
        };
        let tests = (1..).zip(TESTS).map(|(id, test)| (format!("{id}"), test));
        let mutant = LIFT.replace("+ 1", "- 1");
        let files = project_files(&subject, tests, [("7".to_owned(), &*mutant)].into_iter());
        let paths = Vec::from_iter(files.iter().map(|(path, _)| path.as_str()));
        assert_eq!(
            paths,
            [
                "README.md",
                "pom.xml",
                "src/main/java/a/lifts/Lift.java",
                "src/main/java/a/Door.java",
                "src/test/java/a/lifts/GameTest_1.java",
                "src/test/java/a/lifts/T_2.java",
                "src/test/java/a/lifts/Rows_3.java",
                "src/test/java/a/lifts/Rows_4.java",
                "mutants/7/Lift.java",
            ]
        );
        assert!(files[7].1.contains("a.lifts.Rows_4#all"));

        let folder = tempfile::tempdir().unwrap();
        for (path, text) in &files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let toolchain = Toolchain::find(None).unwrap();
        let mut javac = Command::new(toolchain.program("javac"));
        javac
            .current_dir(&folder)
            .args(["-proc:none", "-cp"])
            .arg(env::join_paths(&toolchain.jars).unwrap());
        let output =
            javac.args(paths.iter().filter(|path| path.starts_with("src/"))).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}
