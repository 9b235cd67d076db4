//! The library, assignments, and the grades that come of them.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::campaign_fixtures::truth;
use crate::class_fixtures::{now, passed_moment};
use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{column, each, rows, test};

const PUZZLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/course/01-rust/1-first-test");

fn zipped(change: impl Fn(&str, String) -> String) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in fs::read_dir(PUZZLE).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        for folder in ["week/mine", "__MACOSX/week/mine"] {
            zip.start_file(format!("{folder}/{name}"), SimpleFileOptions::default()).unwrap();
            zip.write_all(change(&name, fs::read_to_string(file.path()).unwrap()).as_bytes())
                .unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

fn graded(asker: &ApiClient, path: &str) -> Value {
    asker.until(path, |it| it["grading"].is_null())
}

#[test]
fn a_suite_is_graded_against_a_frozen_pool_with_the_classs_own_mutants() {
    let server = TestServer::start();
    let admin = server.admin();
    let (class, owner) = server.class(&admin, "olga");
    let [ada, bob] = ["ada", "bob"].map(|name| server.student((&class, &owner), name));
    let source = "pub fn small(a: u8) -> bool { a < 9 }\n";
    owner
        .post("/library/subjects", json!({"source": "fn (", "name": "Bad"}))
        .refused(422, "unbalanced");
    let subject = owner.post("/library/subjects", json!({"source": source, "name": "Small"})).ok()
        ["id"]
        .clone();
    let page = format!("/library/{}", subject.as_str().unwrap());
    admin.get(&page).refused(404, "no_such_subject");
    let kinds = each(&owner.get(&page).ok()["preview"]["mutants"], "toughness");
    let generated = kinds.iter().filter(|it| *it == "easy" || *it == "hard").count();

    let lab = format!("{class}/lab");
    owner.post(&lab, json!({"subject": subject, "mode": "melee", "everyone": true, "settings": {"strictness": "free"}})).ok();
    let game = ada.seat(&class).unwrap();
    ada.play(
        &game,
        json!({"kind": "mutant", "source": source.replace("a < 9", "a < 9 || a == 77")}),
    )
    .ok();
    owner.order(&lab, json!({"order": "end"}));
    ada.until(&game, |it| it["status"] == "finished");

    let assignment =
        owner.assign(&class, json!({"kind": "suite", "subject": subject, "max_tests": 2}));
    let suite = format!("{assignment}/suite");
    let add = |body: &str| ada.post(&suite, json!({"source": test(body)}));
    add("assert!(small(9))").refused(422, "fails_on_subject");
    let weak = add("small(1)").ok()["tests"][0]["fingerprint"].clone();
    add("small( 1 )").refused(409, "repeated_test");
    let strong = test("assert!(small(0) && small(8) && !small(9) && !small(10))");
    let keyed = json!({"source": strong, "key": "strong"});
    let filled = ada.post(&suite, keyed.clone()).ok();
    assert_eq!(ada.post(&suite, keyed).ok(), filled, "a repeat gets the first answer");
    add("small(2)").refused(409, "suite_full");
    ada.with("DELETE", &format!("{suite}/{}", weak.as_str().unwrap()), json!({})).ok();

    let own = format!("{class}/grades/{}", ada.id);
    graded(&owner, &own);
    assert_eq!(ada.get(&own).ok()["work"][0]["evidence"]["result"], Value::Null, "until it is due");
    owner.close_assignments(&class);
    let book = graded(&owner, &format!("{class}/grades"));
    let share = generated as f64 / (generated + 1) as f64;
    assert_eq!(
        book["students"][0]["parts"],
        json!({"suite": share, "puzzles": null, "labels": null, "participation": 1.0})
    );
    assert_eq!(each(&book["students"], "total"), [(40.0 * share + 20.0) / 60.0, 0.0]);
    let missed = &book["assignments"][0]["missed"];
    assert_eq!(json!([each(missed, "operator"), each(missed, "suites")]), json!([[null], [1]]));
    bob.get(&own).refused(403, "not_staff");

    add("small(3)").refused(409, "past_due");
    assert_eq!(graded(&ada, &own)["work"][0]["evidence"]["result"]["kills"], json!([generated]));
}

#[test]
fn own_puzzles_labels_and_games_count_until_their_due_dates() {
    let mut server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let ada = server.student((&class, &owner), "ada");
    let upload = |zip: Vec<u8>| owner.send("POST", "/library/puzzles?name=Week", &[], zip);
    let unsolvable = zipped(|name, text| if name == "solution.rs" { test("()") } else { text });
    assert!(
        upload(unsolvable).refused(422, "bad_puzzle")["detail"]
            .as_str()
            .unwrap()
            .contains("week/mine")
    );
    let week = upload(zipped(|_, text| text.replace('\n', "\r\n"))).ok();
    let puzzle = format!("/puzzles/{}", week["chapters"][0]["puzzles"][0]["id"].as_str().unwrap());
    assert!(!ada.get("/puzzles").ok().to_string().contains("mine"));

    let puzzles =
        owner.assign(&class, json!({"kind": "puzzles", "chapters": [week["id"], "rust"]}));
    let campaign = owner.campaign(json!({"settings": {"referee_first": false}}));
    let labels = owner.assign(
        &class,
        json!({"kind": "labelling", "campaign": campaign["/campaigns/".len()..], "quota": 8}),
    );
    let games = owner.assign(&class, json!({"kind": "games", "count": 4}));
    let before_any_work = passed_moment();
    owner.with("DELETE", &format!("/library/{}", week["id"].as_str().unwrap()), json!({})).ok();
    server.restart();

    let solution = fs::read_to_string(format!("{PUZZLE}/solution.rs")).unwrap();
    ada.post(&format!("{puzzle}/moves"), json!({"kind": "test", "source": solution})).ok();
    let exported = server.export(&[]).remove("puzzle_moves.csv").unwrap();
    assert!(exported.contains("--mine,") && !exported.contains(week["id"].as_str().unwrap()));
    ada.ask(&campaign, "join").ok();
    let dossiers = owner.list(&campaign, "mutants");
    for (at, known) in
        dossiers.iter().filter(|it| it["verdict"]["label"] != "open").take(4).enumerate()
    {
        ada.call(
            &campaign,
            &known["number"],
            if at == 0 { "unsure" } else { truth(&dossiers, &known["number"]) },
        );
    }
    for plays in [true, false] {
        let game = ada.create("melee", json!({}));
        ada.ask(&game, "start").ok();
        plays.then(|| ada.test(&game, "sum(1, 1)").ok());
        ada.ask(&game, "finish").ok();
    }
    let parts = || graded(&owner, &format!("{class}/grades/{}", ada.id))["parts"].clone();
    let each_part = |puzzles: Value, labels: Value, participation: Value| json!({"suite": null, "puzzles": puzzles, "labels": labels, "participation": participation});
    assert_eq!(parts(), each_part(Value::Null, Value::Null, Value::Null), "until they are due");
    for assignment in [puzzles, labels, games] {
        owner.move_due_date(&assignment, before_any_work);
    }
    assert_eq!(parts(), each_part(json!(0.0), json!(0.0), json!(0.0)));
    owner.close_assignments(&class);
    assert_eq!(parts(), each_part(json!(1.0 / 6.0), json!(0.375), json!(0.25)));
}

#[test]
fn staff_the_file_and_the_student_agree_and_count_only_what_is_due() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let [ada, bob] = ["ada", "bob"].map(|name| server.student((&class, &owner), name));
    let subject = owner.shelved();
    owner.assign(&class, json!({"kind": "suite", "subject": subject, "max_tests": 1}));
    owner.assign(&class, json!({"kind": "games", "count": 3}));
    let puzzles = owner.assign(&class, json!({"kind": "puzzles", "chapters": ["rust"]}));
    let assert_totals = |expected: [Option<f64>; 2]| {
        let book = graded(&owner, &format!("{class}/grades"));
        assert_eq!(json!(each(&book["students"], "total")), json!(expected));
        let own = [&ada, &bob].map(|student| {
            graded(student, &format!("{class}/grades/{}", student.id))["total"].as_f64()
        });
        assert_eq!(own, expected);
        let sheet = String::from_utf8(owner.get(&format!("{class}/grades.csv")).bytes).unwrap();
        let mark = |total: f64| format!("{:.2}", 100.0 * total);
        let marks = expected.map(|total| total.map(mark).unwrap_or_default());
        assert_eq!(column(&rows(&sheet), "Mutaduel"), marks);
    };
    assert_totals([None, None]);

    let lab = format!("{class}/lab");
    owner.post(&lab, json!({"subject": subject, "mode": "melee", "everyone": true})).ok();
    ada.test(&ada.seat(&class).unwrap(), "sum(1, 1)").ok();
    assert_totals([Some(1.0), None]);
    owner.order(&lab, json!({"order": "end"}));
    assert_totals([Some(1.0), Some(0.0)]);
    owner.move_due_date(&puzzles, passed_moment());
    assert_totals([Some(0.4), Some(0.0)]);
}

#[test]
fn a_suite_counts_as_it_stood_at_the_due_date_wherever_that_moves() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let ada = server.student((&class, &owner), "ada");
    let subject = json!({"source": "pub fn small(a: u8) -> bool { a < 9 }\n", "name": "Small"});
    let subject = &owner.post("/library/subjects", subject).ok()["id"];
    let assignment =
        owner.assign(&class, json!({"kind": "suite", "subject": subject, "max_tests": 1}));
    let suite = format!("{assignment}/suite");
    let hand_in =
        |body: &str| ada.post(&suite, json!({"source": test(body)})).ok()["tests"].clone();

    let before_both = passed_moment();
    let weak = hand_in("assert!(small(1))");
    let between = passed_moment();
    let first = weak[0]["fingerprint"].as_str().unwrap();
    ada.with("DELETE", &format!("{suite}/{first}"), json!({})).ok();
    let strong = hand_in("assert!(small(0) && small(8) && !small(9) && !small(10))");
    let after_both = passed_moment();

    let share_at = |due_at: u64, tests: &Value| {
        owner.move_due_date(&assignment, due_at);
        let record = graded(&ada, &format!("{class}/grades/{}", ada.id));
        assert_eq!(record["work"][0]["evidence"]["tests"], *tests);
        assert_eq!(ada.get(&suite).ok()["tests"], *tests);
        record["parts"]["suite"].as_f64()
    };
    assert_eq!(share_at(before_both, &json!([])), Some(0.0));
    assert!(share_at(between, &weak).is_some_and(|share| 0.0 < share && share < 1.0));
    assert_eq!(share_at(after_both, &strong), Some(1.0));
    assert_eq!(share_at(now() + 3_600_000, &strong), None);
}
