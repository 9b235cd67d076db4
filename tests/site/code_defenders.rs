//! Files from Code Defenders in the library: a chapter of puzzles, and a class with its zip files.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::client::{ApiClient, HttpReply, TestServer};
use crate::game_fixtures::each;

const CHAPTER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/code_defenders/Week 1 - Fares");

fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn sample(file: &str) -> String {
    fs::read_to_string(format!("{CHAPTER}/Task 2/{file}")).unwrap()
}

/// Each part is its name, its file's name, and its bytes.
fn import(asker: &ApiClient, parts: &[(&str, &str, &[u8])]) -> HttpReply {
    let mut body = Vec::new();
    for (name, file, bytes) in parts {
        let head = format!("Content-Disposition: form-data; name=\"{name}\"; filename=\"{file}\"");
        body.extend([format!("--edge\r\n{head}\r\n\r\n").as_bytes(), bytes, b"\r\n"].concat());
    }
    body.extend(b"--edge--\r\n");
    let content_type = ("content-type", "multipart/form-data; boundary=edge");
    asker.send("POST", "/library/imports", &[content_type], body)
}

#[test]
fn a_chapter_is_uploaded_as_it_is_and_each_kind_is_played() {
    let mut server = TestServer::start();
    let (_, owner) = server.class(&server.admin(), "olga");
    let paths = WalkDir::new(CHAPTER).into_iter().map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.is_file()).map(|path| {
        (path.strip_prefix(CHAPTER).unwrap().display().to_string(), fs::read(&path).unwrap())
    });
    let zip = zipped(&Vec::from_iter(files));
    let week = owner.send("POST", "/library/puzzles?name=Week", &[], zip).ok();
    let chapter = &week["chapters"][0];
    assert_eq!(chapter["summary"]["en"], "Tickets for the tram to São Bento, and what they cost.");
    assert_eq!(week["language"], "java");
    assert!(week["caveats"][0].as_str().unwrap().contains("Task 3/mutants/01/Fare.java"));
    server.restart();

    let ada = server.guest("Ada");
    let path = |at: usize| format!("/puzzles/{}", chapter["puzzles"][at]["id"].as_str().unwrap());
    let play = |at: usize, action: Value| ada.post(&format!("{}/moves", path(at)), action);
    let attack = |from, to| {
        play(0, json!({"kind": "mutant", "source": sample("cut/Fare.java").replace(from, to)}))
    };
    let view = ada.get(&path(0)).ok();
    assert_eq!(view["limits"]["editable_lines"], json!({"first": 7, "last": 8}));
    assert_eq!(each(&view["helpers"], "name"), ["Zone.java"]);
    assert!(view["given_tests_hidden"] == true && !view.to_string().contains("TestFare"));
    attack("+ zone", "- zone").refused(422, "outside_editable_lines");
    let caught = attack("return 0", "return 1").ok();
    assert_eq!(
        (&caught["verdict"], &caught["failure"]["compared"]),
        (&json!("caught"), &Value::Null)
    );
    assert_eq!(attack("< 6", "< 5").ok()["view"]["stars"]["solved"], true);
    let caught = attack("return 0", "return 1").ok();
    let line = caught["failure"]["test_line"].as_u64().unwrap() as usize;
    let suite = caught["view"]["given_tests"].as_str().unwrap();
    assert!(suite.lines().nth(line - 1).unwrap().contains("price(2, Zone.CENTRE)"), "{caught}");

    let view = ada.get(&path(1)).ok();
    assert_eq!(each(&view["mutants"], "line"), [7, 10], "the tests kill the first of three");
    let test = sample("tests/01/TestFare.java")
        .replace("200", "250")
        .replace("30, Zone.CENTRE", "6, Zone.COAST");
    let view = play(1, json!({"kind": "test", "source": test})).ok()["view"].take();
    assert_eq!(view["stars"], json!({"solved": true, "mastered": true, "unaided": true}));
    assert_eq!([&view["solution"], &view["explanation"]], [&Value::Null; 2]);

    assert_eq!(play(2, json!({"kind": "claim", "mutant": 1})).ok()["verdict"], "right_claim");
}

#[test]
fn a_class_is_imported_with_a_report_of_what_was_left_out() {
    let server = TestServer::start();
    let (_, owner) = server.class(&server.admin(), "olga");
    let class = sample("cut/Fare.java");
    let dependencies = zipped(&[
        ("src\\any folder\\Zone.JAVA", sample("cut/deps/Zone.java")),
        ("src/Fare.java", class.clone()),
        ("src/package-info.java", "package tram;".to_owned()),
        ("__MACOSX/src/._Zone.java", "\0".to_owned()),
    ]);
    let mutants = zipped(&[
        ("01/Fare.java", sample("mutants/01/Fare.java")),
        ("02/Fare.java", sample("mutants/02/Fare.java")),
        ("03/Fare.java", sample("mutants/03/Fare.java")),
        ("04/Fare.java", sample("mutants/02/Fare.java").replace('\n', "\r\n")),
        ("05/Fare.java", class.replace("200", "true")),
        ("05/Fare.class", String::new()),
    ]);
    let passing = sample("tests/01/TestFare.java");
    let with_failing = sample("tests/02/TestFare.java").replace(
        "    }\n}",
        "    }\n\n    @Test\n    public void wrong() {\n        assertEquals(1, new Fare().price(1, null));\n    }\n}",
    );
    let windows_1252 = [b"// Li\xe7\xe3o\r\n", passing.as_bytes()].concat();
    let tests = zipped(&[
        ("01/TestFare.java", windows_1252),
        ("02/TestFare.java", with_failing.into()),
        ("03/TestFare.java", b"\xef\xbb\xbf\n// Li\xe7\xe3o".into()),
        ("04/TestFare.java", "class TestFare { int }".into()),
    ]);
    let parts = [
        ("class", "Fare.java", class.as_bytes()),
        ("dependencies", "deps.zip", &dependencies),
        ("mutants", "mutants.zip", &mutants),
        ("tests", "tests.zip", &tests),
    ];
    let imported = import(&owner, &parts).ok();
    assert_eq!(
        ["helpers", "mutants", "tests"].map(|kept| &imported[kept]),
        [1, 3, 2],
        "{imported}"
    );
    let left_out = imported["left_out"].as_array().unwrap().iter();
    let left_out = left_out.map(|file| json!([file["file"], file["test"], file["reason"]["code"]]));
    assert_eq!(
        Value::from_iter(left_out),
        json!([
            ["deps.zip/src/Fare.java", null, "dependency_is_subject"],
            ["deps.zip/src/package-info.java", null, "declares_no_class"],
            ["mutants.zip/04/Fare.java", null, "repeated_mutant"],
            ["mutants.zip/05/Fare.class", null, "not_java_file"],
            ["mutants.zip/05/Fare.java", null, "does_not_compile"],
            ["tests.zip/02/TestFare.java", 2, "fails_on_subject"],
            ["tests.zip/03/TestFare.java", null, "unreadable_text"],
            ["tests.zip/04/TestFare.java", null, "syntax"],
        ])
    );
    assert_eq!(imported["left_out"][5]["reason"]["position"]["line"], 16);
    let page = owner.get(&format!("/library/{}", imported["id"].as_str().unwrap())).ok();
    assert_eq!(each(&page["mutants"], "starts_games"), [false, true, true]);
    assert_eq!((&page["seeds"], &imported["name"]), (&json!(["test", "test"]), &json!("Fare")));

    import(&server.guest("Ada"), &parts).refused(403, "not_instructor");
    import(&owner, &parts[1..]).refused(422, "no_class_file");
    import(&owner, &parts[..1]).refused(422, "does_not_compile");
    import(&owner, &[parts[0], ("mutant", "a.zip", &mutants)]).refused(400, "bad_request");
    let damaged = import(&owner, &[parts[0], ("tests", "tests.zip", &tests[..99])]);
    assert_eq!(damaged.refused(422, "not_zip")["part"], "tests");
    import(&owner, &[parts[0], ("tests", "empty.zip", b"")]).refused(422, "not_zip");
    let bomb = zipped(&[("Fare.java", vec![b' '; 9 << 20])]);
    import(&owner, &[parts[0], ("mutants", "bomb.zip", &bomb)]).refused(413, "request_too_large");
    assert_eq!(each(&owner.get("/library").ok(), "id"), [imported["id"].clone()]);
}
