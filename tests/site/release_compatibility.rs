//! What each release stored, and what it answered. Every later version must open the one and
//! still give the other.
//!
//! A folder in `releases` never changes. `MUTADUEL_RECORD_RELEASE=1 cargo test --test site
//! compatibility` makes the one for a new version.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::class_fixtures::MOODLE;
use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/site/releases");

#[test]
fn the_data_of_each_release_opens_and_its_conversation_holds() {
    let this = Path::new(RELEASES).join(env!("CARGO_PKG_VERSION"));
    if std::env::var_os("MUTADUEL_RECORD_RELEASE").is_some() {
        record(&this);
    }
    assert!(this.exists(), "this version has no record yet");
    for release in fs::read_dir(RELEASES).unwrap().map(|it| it.unwrap().path()) {
        let conversation = fs::read_to_string(release.join("conversation.jsonl")).unwrap();
        for server in [opened(&release), TestServer::restored(&release.join("backup.zip"), false)] {
            for step in conversation.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()) {
                let (before, now) = (&expected(&step), answer(&server, &step));
                assert_eq!(common(before, &now).as_ref(), Some(before), "{}: {now}", step["path"]);
            }
        }
    }
}

/// The recorded answer, but for what the changelog says has changed.
fn expected(step: &Value) -> Value {
    let mut answer = step["answer"].clone();
    if let Value::String(grades) = &mut answer["body"] {
        // The file of grades holds no student who is not on the roster.
        *grades = grades.replace("sam,,,sam@example.org,,22.58,22.58\n", "");
    }
    answer
}

#[test]
fn the_students_of_the_first_release_keep_their_rows_and_can_still_come_in() {
    let release = Path::new(RELEASES).join("0.1.0");
    for server in [opened(&release), TestServer::restored(&release.join("backup.zip"), false)] {
        let credentials = json!({"email": "olga@example.org", "password": "12345678"});
        let owner = server.signed_in(&server.stranger().post("/sessions", credentials).ok());
        let class = format!("/classes/{}", owner.get("/classes").ok()[0]["id"].as_str().unwrap());
        let before = json!(owner.list(&class, "members"));
        assert_eq!(each(&before, "unclaimed"), [true, true, true, false, false]);
        assert_eq!(each(&owner.import_roster(&class, MOODLE)["students"], "change"), ["same"; 3]);
        let joao = server.follow(&owner.ask(&class, "invitations").ok()[0]["path"], None).ok();
        assert_eq!(
            (&joao["id"], &joao["email"]),
            (&before[0]["account"], &json!("joao@example.edu"))
        );

        let sam =
            &before.as_array().unwrap().iter().find(|it| it["name"] == "sam").unwrap()["account"];
        owner
            .post(&format!("{class}/merges"), json!({"keep": before[1]["account"], "other": sam}))
            .ok();
        let grades = String::from_utf8(owner.get(&format!("{class}/grades.csv")).bytes).unwrap();
        assert_eq!(column(&rows(&grades), "Mutaduel"), ["0.00", "22.58", "0.00"]);
    }
}

fn opened(release: &Path) -> TestServer {
    let mut server = unpacked(release);
    server.restart();
    server
}

/// Its data folder, on which no server has been started.
pub fn first_release() -> TestServer {
    unpacked(&Path::new(RELEASES).join("0.1.0"))
}

fn unpacked(release: &Path) -> TestServer {
    let server = TestServer::unstarted(None, &[]);
    let data = server.folder.path().join("data");
    zip::ZipArchive::new(fs::File::open(release.join("data.zip")).unwrap())
        .unwrap()
        .extract(data)
        .unwrap();
    server
}

fn answer(server: &TestServer, step: &Value) -> Value {
    let asker = server.signed_in(&json!({"id": "", "token": step["token"]}));
    let reply = match (step["path"].as_str().unwrap(), &step["body"]) {
        (path, Value::Null) => asker.get(path),
        (path, body) => asker.post(path, body.clone()),
    };
    let text = String::from_utf8(reply.bytes).unwrap();
    json!({"status": reply.status, "body": serde_json::from_str(&text).unwrap_or(json!(text))})
}

/// What two answers share. A field can be added, and a list must keep its length.
fn common(one: &Value, other: &Value) -> Option<Value> {
    match (one, other) {
        (Value::Object(one), Value::Object(other)) => {
            let fields = one.iter().filter(|it| it.0 != "message");
            Some(
                fields
                    .filter_map(|(name, it)| Some((name.clone(), common(it, other.get(name)?)?)))
                    .collect(),
            )
        }
        (Value::Array(one), Value::Array(other)) if one.len() == other.len() => {
            one.iter().zip(other).map(|(one, other)| common(one, other)).collect()
        }
        _ => (one == other).then(|| one.clone()),
    }
}

/// Holds the conversation twice, and keeps what is the same both times: not new ids, nor the time.
fn record(release: &Path) {
    fs::create_dir(release).expect("a release is recorded once");
    let mut server = TestServer::unstarted(None, &[]);
    server.restart();
    let steps = populate(&server);
    fs::copy(server.back_up(), release.join("backup.zip")).unwrap();
    server.kill();
    let (data, out) =
        (server.folder.path().join("data"), fs::File::create(release.join("data.zip")));
    let mut zip = zip::ZipWriter::new(out.unwrap());
    for file in walkdir::WalkDir::new(&data).into_iter().map(|it| it.unwrap().into_path()) {
        if file.is_file() {
            let name = PathBuf::from(file.strip_prefix(&data).unwrap());
            zip.start_file_from_path(name, zip::write::SimpleFileOptions::default()).unwrap();
            std::io::copy(&mut fs::File::open(file).unwrap(), &mut zip).unwrap();
        }
    }
    zip.finish().unwrap();

    let [first, second] = [(); 2].map(|()| {
        let server = opened(release);
        Vec::from_iter(steps.iter().map(|it| answer(&server, it)))
    });
    let lines = steps.into_iter().zip(first.iter().zip(&second)).map(|(mut step, (one, other))| {
        step["answer"] = common(one, other).unwrap();
        format!("{step}\n")
    });
    fs::write(release.join("conversation.jsonl"), String::from_iter(lines)).unwrap();
}

/// Stores one of each kind of thing, and gives the requests to make about them.
fn populate(server: &TestServer) -> Vec<Value> {
    let admin = server.admin();
    let project =
        admin.import("pub fn next(n: u8) -> u8 { n + 1 }\n#[test] fn runs() { next(1); }");
    let (class, owner) = server.class(&admin, "olga");
    owner.send("POST", &format!("{class}/roster?apply=true"), &[], MOODLE).ok();
    let student = server.student((&class, &owner), "sam");
    let assignment =
        owner.assign(&class, json!({"kind": "suite", "subject": owner.shelved(), "max_tests": 2}));
    student
        .post(&format!("{assignment}/suite"), json!({"source": test("assert_eq!(sum(1, 2), 3)")}))
        .ok();
    student.post("/puzzles/first-test/moves", crate::class_fixtures::first_puzzle_move()).ok();
    let tournament = owner.made("/tournaments", json!({"name": "Cup", "format": "swiss"}));
    student.ask(&tournament, "join").ok();
    let campaign = owner.campaign(json!({"settings": {"referee_first": false}}));
    student.ask(&campaign, "join").ok();
    student.call(&campaign, &owner.list(&campaign, "mutants")[0]["number"], "equivalent");

    let (duel, ada, bob) = server.duel(json!({"rounds": 1}));
    ada.mutant(&duel, SAME_LARGER).ok();
    bob.declare(&duel, "claim");
    ada.declare(&duel, "accept");
    let battle = ada.create("battle", json!({"settings": {"minutes": 0}}));
    bob.ask(&battle, "join").ok();
    ada.ask(&battle, "start").ok();
    ada.mutant(&battle, MINUS).ok();
    bob.test(&battle, "assert_eq!(sum(1, 1), 2)").ok();
    ada.ask(&battle, "finish").ok();
    ada.until(&battle, |it| it["mutants"][0]["finding"].is_object());
    let open = ada.create("duel", json!({"settings": {"attack_seconds": 0, "defend_seconds": 0}}));
    bob.ask(&open, "join").ok();
    ada.mutant(&open, TIMES).ok();
    admin.until(&project, |it| it["queue"].is_null());
    owner.until(&format!("{class}/grades"), |it| it["grading"].is_null());
    owner.with("PATCH", &assignment, json!({"due_at": crate::class_fixtures::now()})).ok();

    let post = |asker: &ApiClient, path: &str, body| json!({"token": asker.token, "path": path, "body": body});
    let get = |asker: &ApiClient, path: &str| post(asker, path, Value::Null);
    let play = |key: &str, body: &str| {
        post(
            &bob,
            &format!("{open}/moves"),
            json!({"key": key, "kind": "test", "source": test(body)}),
        )
    };
    vec![
        post(&admin, "/sessions", json!({"email": "olga@example.org", "password": "12345678"})),
        get(&ada, &duel),
        get(&bob, &battle),
        get(&bob, &format!("/players/{}", bob.id)),
        get(&admin, &project),
        get(&admin, &format!("{project}/report")),
        get(&owner, &format!("{class}/members")),
        get(&owner, &format!("{class}/grades.csv")),
        get(&owner, "/library"),
        get(&owner, &tournament),
        get(&owner, &format!("{campaign}/report/answers.json")),
        get(&student, "/puzzles/first-test"),
        get(&student, &format!("{class}/members")),
        play("wrong", "assert_eq!(sum(1, 1), 3)"),
        play("miss", "assert_eq!(sum(2, 2), 4)"),
        play("kill", "assert_eq!(sum(1, 2), 3)"),
        play("kill", "()"),
        post(&ada, "/games", json!({"mode": "duel", "subject": "triangle"})),
        post(&admin, "/guests", json!({"name": "New"})),
    ]
}
