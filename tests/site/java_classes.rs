//! A Java subject in the library, with its own tests and mutants, in a lab and in a solo suite.

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::each;
use crate::java_fixtures::*;

#[test]
fn the_instructors_mutants_seed_labs_and_games_and_join_the_pool_of_a_suite() {
    let mut server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let [ada, bob] = ["ada", "bob"].map(|name| server.student((&class, &owner), name));
    let planted = edited(("a + b", "a == 77 ? 0 : a + b"));
    let mut new = with_sums(json!({
        "tests": [test("assertEquals(2, Sums.sum(1, 1))"), test("assertEquals(3, Sums.sum(1, 1))")],
        "mutants": [edited(MINUS), planted, planted, edited(("a + b", "\"text\""))],
    }));
    let refusal = owner.post("/library/subjects", new.clone()).refused(422, "fails_on_subject");
    assert_eq!(refusal["seed"], json!({"kind": "test", "index": 1}));
    assert_eq!(owner.get("/library").ok(), json!([]));
    new["skip_refused"] = true.into();
    let added = owner.post("/library/subjects", new).ok();
    let refused = each(&added["refused"], "code");
    assert_eq!(refused, ["fails_on_subject", "repeated_mutant", "does_not_compile"]);
    assert_eq!([&added["name"], &added["language"]], ["Small sums", "java"]);
    let subject = &added["id"];

    server.restart();
    let entry = format!("/library/{}", subject.as_str().unwrap());
    assert_eq!(each(&owner.get(&entry).ok()["mutants"], "starts_games"), [false, true]);
    let seeds = |view: Value| [each(&view["tests"], "author"), each(&view["mutants"], "author")];
    let own = owner.create("battle", json!({"subject": subject}));
    assert_eq!(seeds(owner.get(&own).ok()), [[Value::Null], [Value::Null]]);
    ada.post("/games", json!({"mode": "battle", "subject": subject}))
        .refused(404, "no_such_subject");

    let assignment =
        owner.assign(&class, json!({"kind": "suite", "subject": subject, "max_tests": 2}));
    let suite = format!("{assignment}/suite");
    for page in [&suite, &format!("{class}/assignments")] {
        assert!(!ada.get(page).ok().to_string().contains("== 77"), "{page}");
    }
    let lab = format!("{class}/lab");
    owner.post(&lab, json!({"subject": subject, "mode": "melee", "everyone": true})).ok();
    // What a class uses outlives its place in the library.
    owner.with("DELETE", &entry, json!({})).ok();
    let game = ada.seat(&class).unwrap();
    assert_eq!(seeds(ada.get(&game).ok()), [[Value::Null], [Value::Null]]);
    assert_eq!(
        ada.java_test(&game, "assertEquals(78, Sums.sum(77, 1))").ok()["killed"],
        json!([1])
    );
    owner.order(&lab, json!({"order": "end"}));

    ada.post(&suite, json!({"source": test("assertEquals(80, Sums.sum(77, 3))")})).ok();
    bob.post(&suite, json!({"source": test("assertEquals(79, Sums.sum(76, 3))")})).ok();
    owner.close_assignments(&class);
    let grades = owner.until(&format!("{class}/grades"), |book| book["grading"].is_null());
    let shares = each(&grades["students"], "parts");
    assert!(shares[0]["suite"].as_f64() > shares[1]["suite"].as_f64(), "{grades}");
    assert!(shares[0]["participation"].as_f64() > shares[1]["participation"].as_f64(), "{grades}");
    assert_eq!(owner.get(&format!("{class}/grades.csv")).status, 200);
}
