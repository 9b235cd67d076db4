//! `puzzles check`: the shipped course is sound, and each mistake of an author's is named.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::fixtures::Folder;

const SUBJECT: &str = "\
/// Whether `age >= 18`.
pub fn is_adult(age: u8) -> bool {
    age >= 18
}

pub fn is_voter(age: u8) -> bool {
    age >= 16
}
";
const LESSON: &str = "# Of age\n\nA lesson.\n\n## Hint\n\nA hint.\n\n## Explanation\n\nWhy.\n";
const DEFEND: &str = "kind = 'defend'\n\n[[mutant]]\nfrom = 'age >= 18'\nto = 'age > 18'\n";
const AT_18: &str = "#[test]\nfn at_18() {\n    assert!(is_adult(18));\n}\n";
const AT_17: &str = "#[test]\nfn at_17() {\n    assert!(!is_adult(17));\n}\n";

type Files<'a> = &'a [(&'a str, &'a str)];

/// Writes a sound puzzle, but for `changes`. An empty text leaves its file out.
fn write(root: &Folder, puzzle: &str, changes: Files) {
    let sound = [
        ("puzzle.toml", DEFEND),
        ("subject.rs", SUBJECT),
        ("en.md", LESSON),
        ("solution.rs", AT_18),
    ];
    let kept = sound.iter().filter(|(name, _)| changes.iter().all(|change| change.0 != *name));
    let folder = root.0.path().join(puzzle);
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in kept.chain(changes).filter(|(_, text)| !text.is_empty()) {
        fs::write(folder.join(name), text).unwrap();
    }
}

fn manifest(head: &str, from: &str, to: &str, tail: &str) -> String {
    format!("{head}\n[[mutant]]\nfrom = '{from}'\nto = '{to}'\n{tail}\n")
}

fn ids(report: &Value) -> Vec<&str> {
    report["puzzles"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

/// Each has a folder with both locales' lessons, in which a Java puzzle has a folder of its own.
fn prove_shipped_course(language: &str, subject: &str) {
    let report = Folder::with(&[]).json(&format!("puzzles check --language {language}"));
    let puzzles = report["puzzles"].as_array().unwrap();
    let is_proved = |puzzle: &Value| puzzle["solved"] == true && puzzle["language"] == language;
    assert!(puzzles.iter().all(is_proved), "{report}");
    let kinds: BTreeSet<_> = puzzles.iter().map(|it| it["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["attack", "decide", "defend"].into());

    let folders = |path: &Path| {
        let paths = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        paths.filter(|path| path.is_dir()).collect::<Vec<_>>()
    };
    let chapters = folders(&Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles/course"));
    let on_disk = chapters.iter().flat_map(|chapter| folders(chapter));
    let on_disk: Vec<_> = on_disk.filter(|puzzle| puzzle.join(subject).exists()).collect();
    let chapters: BTreeSet<_> = on_disk.iter().map(|puzzle| puzzle.parent().unwrap()).collect();
    assert_eq!((chapters.len(), on_disk.len(), puzzles.len()), (11, 54, 54));
    for folder in chapters.into_iter().chain(on_disk.iter().map(AsRef::as_ref)) {
        assert!(folder.join("en.md").exists() && folder.join("pt-BR.md").exists(), "{folder:?}");
    }
}

#[test]
fn every_shipped_rust_puzzle_is_proved() {
    prove_shipped_course("rust", "subject.rs");
}

#[test]
fn every_shipped_java_puzzle_is_proved() {
    prove_shipped_course("java", "java/subject.java");
}

#[test]
fn a_puzzle_may_have_helpers_and_a_version_in_java() {
    let root = Folder::with(&[]);
    let subject =
        "mod law;\n\npub fn is_adult(age: u8) -> bool {\n    age >= 18 && law::applies()\n}\n";
    write(&root, "lab/1-of-age", &[("subject.rs", subject)]);
    let java = "class Age {\n    /** Whether age >= 18. */\n    static boolean isAdult(int age) {\n        return age >= 18 && Law.applies();\n    }\n}\n";
    let files = [
        ("helpers/law.rs", "pub fn applies() -> bool { true }"),
        ("java/helpers/Law.java", "class Law { static boolean applies() { return true; } }"),
        ("java/puzzle.toml", DEFEND),
        ("java/subject.java", java),
        ("java/solution.java", "@Test\nvoid at18() {\n    assertTrue(Age.isAdult(18));\n}\n"),
    ];
    for (name, text) in files {
        let path = root.0.path().join("lab/1-of-age").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let report = root.json("puzzles check lab");
    assert_eq!(ids(&report), ["of-age", "java-of-age"]);
    assert_eq!([0, 1].map(|at| &report["puzzles"][at]["language"]), ["rust", "java"]);
    assert_eq!(ids(&root.json("puzzles check lab --language java")), ["java-of-age"]);
}

#[test]
fn files_may_be_saved_as_people_save_them() {
    let root = Folder::with(&[]);
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let over_two_lines = "kind = 'defend'\n[[mutant]]\nfrom = '''18\n}'''\nto = '''19\n}'''\n";
    let with_helper =
        format!("{AT_17}\nfn of_age() -> u8 {{ 18 }}\n{}", AT_18.replace("(18)", "(of_age())"));
    let files = [
        ("puzzle.toml", &*saved(over_two_lines)),
        ("subject.rs", &saved(SUBJECT)),
        ("solution.rs", &saved(&with_helper)),
        ("en.md", ""),
        (
            "pt-br.md",
            &saved("\n# Maioridade\n\n```\n# não é título\n```\n\n## Explicação\n\nPorque."),
        ),
    ];
    write(&root, "my lab/10-windows", &files);
    let by_line = manifest("kind = 'defend'", ">=", ">", "line = 3");
    write(&root, "my lab/9-by-line", &[("puzzle.toml", &by_line)]);
    write(&root, ".git/9-by-line", &[]);
    assert_eq!(ids(&root.json("puzzles check .")), ["by-line", "windows"]);

    let alone = Folder::with(&[]);
    write(&alone, "1-only", &[]);
    assert_eq!(ids(&alone.json("puzzles check 1-only/")), ["only"]);
    let table = String::from_utf8(alone.run("puzzles check 1-only").stdout).unwrap();
    assert_eq!(table, "puzzle  kind    check\nonly    defend  ok\n");
}

#[test]
fn each_mistake_is_named_with_its_file_and_what_to_do() {
    let defend = |from, to| manifest("kind = 'defend'", from, to, "");
    let decide = |to, tail| manifest("kind = 'decide'", "age >= 18", to, tail);
    let attack = |to| manifest("kind = 'attack'", "age >= 18", to, "");
    let both = manifest(&manifest("kind = 'defend'\npar = 1", "18", "17", ""), "18", "19", "");
    let (toml, solution, tests) = ("puzzle.toml", "solution.rs", "tests.rs");
    #[rustfmt::skip]
    let cases: &[(Files, &str, &str)] = &[
        (&[(toml, "")], "puzzle.toml", "This file is missing."),
        (&[(toml, "kind = 'defnd'")], "puzzle.toml:1:8", "expected one of `defend`"),
        (&[(toml, "kind = 'defend'\nstars = 3")], "puzzle.toml:2:1", "unknown field `stars`"),
        (&[(toml, "kind = 'defend'")], "puzzle.toml", "There is no mutant."),
        (&[(toml, &format!("{DEFEND}equivalent = true"))], "puzzle.toml", "only for `kind = \"decide\"`"),
        (&[(toml, &defend("age > 18", "true"))], "puzzle.toml:3:8", "is not in subject.rs"),
        (&[(toml, &defend(">=", ">"))], "puzzle.toml:3:8", "is on lines 3 and 7"),
        (&[(toml, &defend("18", "true"))], "puzzle.toml:3:8", "It does not compile"),
        (&[(toml, &defend("18", "18"))], "puzzle.toml:3:8", "This is still the subject"),
        (&[(toml, &manifest(DEFEND, ">= 18", ">  18", ""))], "puzzle.toml:8:8", "repeats an earlier"),
        (&[("en.md", "")], "en.md", "This file is missing."),
        (&[("en.md", "Of age")], "en.md:1:1", "Start with the title"),
        (&[("en.md", "# Of age\n## Answer\n18")], "en.md:2:1", "`## Hint` or `## Explanation`"),
        (&[("en.md", "# Of age\n```\n## Explanation\n18")], "en.md:2:1", "never ends"),
        (&[("en.md", "# Of age\n## Hint\n18")], "en.md", "There is no explanation."),
        (&[("pt-BR.md", "# Idade\n## Explicação\n18")], "pt-BR.md", "0 here, and 1 in en.md"),
        (&[("subject.rs", &SUBJECT.replace("16", "sixteen"))], "subject.rs:7:12", "cannot find value"),
        (&[(tests, &format!("{AT_17}{}", AT_18.replace("(18)", "(3)")))], "tests.rs:7:5", "must pass"),
        (&[(tests, AT_18)], "puzzle.toml:4:8", "`at_18` in tests.rs kills this mutant"),
        (&[("start.rs", AT_18)], "start.rs", "Leave something to do."),
        (&[(solution, "")], "solution.rs", "This file is missing."),
        (&[(solution, AT_17)], "puzzle.toml:4:8", "No test in solution.rs kills this mutant."),
        (&[(toml, &both), (solution, &format!("{AT_17}{AT_18}"))], "solution.rs", "more than `par`"),
        (&[(toml, &decide("age > 18", "equivalent = true"))], "puzzle.toml:3:8", "is not equivalent"),
        (&[(toml, &decide("age > 17", ""))], "puzzle.toml:3:8", "mark it `equivalent = true`"),
        (&[("subject.java", "class Age {}")], "subject.java", "A puzzle has one language."),
        (&[(toml, &format!("editable_lines = [6, 8]\n{}", attack("age > 18"))), (tests, AT_17)], "puzzle.toml:4:8", "only lines 6 to 8"),
        (&[(toml, &format!("editable_lines = [9, 9]\n{}", attack("age > 18"))), (tests, AT_17)], "puzzle.toml", "within 1 to 8"),
        (&[(toml, &attack("age > 18"))], "tests.rs", "This file is missing."),
        (&[(toml, &attack("age > 17")), (tests, AT_17)], "puzzle.toml:3:8", "is equivalent, so it is no attack"),
        (&[(toml, &attack("age >= 17")), (tests, AT_17)], "puzzle.toml:3:8", "`at_17` in tests.rs kills"),
    ];
    let root = Folder::with(&[]);
    for (number, (changes, ..)) in cases.iter().enumerate() {
        write(&root, &format!("lab/{number}-case{number}"), changes);
    }
    write(&root, "lab/99-sound", &[]);

    let output = root.run("puzzles check lab --json");
    assert_eq!(output.status.code(), Some(1));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    for (number, (_, place, advice)) in cases.iter().enumerate() {
        let puzzle = &report["puzzles"][number];
        let problem = puzzle["problem"].as_str().unwrap_or_else(|| panic!("{puzzle}"));
        let start = format!("lab/{number}-case{number}/{place}: ");
        assert!(problem.starts_with(&start) && problem.contains(advice), "{problem}");
        assert!(puzzle["ok"] == false && message.contains(problem));
    }
    assert_eq!(report["puzzles"][cases.len()]["ok"], true);
}

#[test]
fn folders_that_cannot_be_a_course_are_refused() {
    let root = Folder::with(&[]);
    assert!(root.error("puzzles check nowhere").starts_with("error: nowhere: No such file"));
    assert!(root.error("puzzles check .").contains("There is no puzzle here."));

    for puzzle in ["a/1-twin", "b/2-twin", "c/my puzzle", "d/latin"] {
        write(&root, puzzle, &[]);
    }
    fs::write(root.0.path().join("d/latin/en.md"), b"\xef\xbb\xbf# Li\xe7\xe3o").unwrap();
    let message = String::from_utf8(root.run("puzzles check .").stderr).unwrap();
    for advice in [
        "./b/2-twin: ./a/1-twin is called `twin` too",
        "my puzzle: The folder's name",
        "en.md: line 1: This is not UTF-8",
    ] {
        assert!(message.contains(advice), "{message}");
    }
}
