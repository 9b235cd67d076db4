//! `puzzles check` on puzzles in Code Defenders' form: as people pack them, and with their mistakes.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::fixtures::Folder;

const CHAPTER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/code_defenders/Week 1 - Fares");

type Files = BTreeMap<String, Vec<u8>>;

/// The files under a folder of the sample chapter.
fn sample(folder: &str) -> Files {
    let root = format!("{CHAPTER}/{folder}");
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let files = files.filter(|path| path.is_file()).map(|path| {
        (path.strip_prefix(&root).unwrap().display().to_string(), fs::read(&path).unwrap())
    });
    files.collect()
}

fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn write(root: &Folder, name: &str, bytes: &[u8]) {
    let path = root.0.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn column(report: &Value, key: &str) -> Value {
    report["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle[key].clone()).collect()
}

#[test]
fn a_chapter_is_solved_however_it_is_packed() {
    let root = Folder::with(&[]);
    for (name, bytes) in sample("") {
        write(&root, &format!("course/Week 1 - Fares/{name}"), &bytes);
    }
    let from_windows = sample("").into_iter().flat_map(|(name, bytes)| {
        let text = format!("\u{feff}{}", String::from_utf8(bytes).unwrap().replace('\n', "\r\n"));
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let name = format!("My files/Week/{name}").to_uppercase();
        [(format!("__MACOSX/{name}"), vec![0, 5, 22, 7]), (name.replace('/', "\\"), utf16)]
    });
    write(&root, "windows.zip", &zipped(from_windows));
    let puzzles = (1..=3)
        .map(|number| (format!("Task {number}.zip"), zipped(sample(&format!("Task {number}")))));
    let others = [("slides.zip".to_owned(), b"no zip file".to_vec())];
    write(&root, "nested.zip", &zipped(puzzles.chain(others)));

    for (path, chapter) in
        [("course", "week-1-fares-"), ("windows.zip", "week-"), ("nested.zip", "")]
    {
        let report = root.json(&format!("puzzles check {path}"));
        assert_eq!(
            column(&report, "id"),
            json!([1, 2, 3].map(|number| format!("{chapter}task-{number}")))
        );
        assert_eq!(column(&report, "kind"), json!(["attack", "defend", "decide"]));
        assert_eq!(column(&report, "language"), json!(["java", "java", "java"]));
        assert_eq!(column(&report, "solved"), json!([true, true, true]), "{report}");
    }
}

#[test]
fn each_mistake_is_named_with_its_file() {
    const SETTINGS: &str = "puzzle.properties";
    const MUTANT: &str = "mutants/01/Fare.java";
    // The puzzle, a file, a text in it and what replaces that, the place blamed, and the advice.
    // With no text to replace, the file is left out.
    #[rustfmt::skip]
    let cases = [
        ("Task 1", SETTINGS, "", "", SETTINGS, "This file is missing."),
        ("Task 1", SETTINGS, "type=", "kind=", SETTINGS, "There is no `type`."),
        ("Task 1", SETTINGS, "ATTACKER", "ATTACK", "puzzle.properties:1:1", "one of `ATTACKER`"),
        ("Task 1", SETTINGS, "Ride", "C:\\users", "puzzle.properties:2:1", "four hexadecimal"),
        ("Task 1", SETTINGS, "Start=7", "Start=seven", "puzzle.properties:4:1", "number of a line"),
        ("Task 1", SETTINGS, "Start=7", "Start=70", "puzzle.properties:4:1", "within 1 to 16"),
        ("Task 2", SETTINGS, "EASY", "MEDIUM", "puzzle.properties:4:1", "`EASY`, `HARD`"),
        ("Task 1", "cut/Fare.java", "", "", "cut", "There is no class here."),
        ("Task 1", "cut/Fare.java", "200", "price", "cut/Fare.java:14:16", "cannot find symbol"),
        ("Task 1", "tests/02/TestFare.java", "(0,", "(1,", "tests/02/TestFare.java:11:9", "must pass"),
        ("Task 2", MUTANT, "price(", "cost(", MUTANT, "`int tram.Fare.price(int, Zone)`"),
        ("Task 2", MUTANT, "100", "true", "mutants/01/Fare.java:14:16", "incompatible types"),
        ("Task 3", MUTANT, "", "", "mutants", "There is no mutant."),
        ("Task 3", MUTANT, "age, 6", "age, 5", MUTANT, "Set `isEquivalent=false`"),
        ("Task 3", MUTANT, "age, 6", "age, 50", MUTANT, "tests/01/TestFare.java kills this mutant"),
    ];
    let root = Folder::with(&[]);
    for (number, (puzzle, file, from, to, ..)) in cases.iter().enumerate() {
        let mut files = sample(puzzle);
        let text = String::from_utf8(files.remove(*file).unwrap()).unwrap();
        files.extend((!from.is_empty()).then(|| (file.to_string(), text.replace(from, to).into())));
        files.iter().for_each(|(name, bytes)| write(&root, &format!("lab/{number}/{name}"), bytes));
    }
    let output = root.run("puzzles check lab --json");
    assert_eq!(output.status.code(), Some(1));
    let problems = column(&serde_json::from_slice(&output.stdout).unwrap(), "problem");
    for (number, (.., place, advice)) in cases.iter().enumerate() {
        let problem = problems[number].as_str().unwrap_or("none");
        let is_placed = problem.starts_with(&format!("lab/{number}/{place}: "));
        assert!(is_placed && problem.contains(advice), "case {number}: {problem}");
    }
}

#[test]
fn a_zip_file_that_is_damaged_or_unpacks_to_too_much_is_refused_at_once() {
    let root = Folder::with(&[]);
    let mut files = sample("Task 1");
    write(&root, "cut.zip", &zipped(files.clone())[..500]);
    files.insert("tests/03/TestFare.java".to_owned(), vec![b' '; 5 << 20]);
    write(&root, "bomb.zip", &zipped(files));
    let started = Instant::now();
    assert!(root.error("puzzles check cut.zip").contains("cut.zip: That is not a zip file"));
    assert!(root.error("puzzles check bomb.zip").contains("4096 KiB"));
    assert!(started.elapsed() < Duration::from_secs(10));
}
