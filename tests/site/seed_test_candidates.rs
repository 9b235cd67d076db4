//! The tests that come with a subject, as seeds of games, labs and campaigns.

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::each;

const LEAP: &str = "pub fn is_leap(year: u32) -> bool { divides(4, year) }
fn divides(divisor: u32, year: u32) -> bool { year % divisor == 0 }
#[cfg(test)] mod tests {
    use super::*;
    #[test] fn own() { assert!(is_leap(4)); }
    #[test] fn private() { assert!(divides(2, 4)); }
}";
const TESTS: &str = "use leap::*; use std::time::Instant;
fn common(year: u32) { assert!(!is_leap(year)); }
#[test] #[ignore] fn odd() { common(2015); }
#[test] fn again() { common(2015); }
#[test] fn timed() { Instant::now(); }
#[test] fn wrong() { common(8); }";

fn legal_sources(offer: &Value) -> Vec<&Value> {
    let tests = offer["tests"].as_array().unwrap().iter();
    tests.filter(|test| test["refusal"].is_null()).map(|test| &test["source"]).collect()
}

#[test]
fn the_tests_of_a_pasted_subject_are_offered_and_seed_a_game() {
    let server = TestServer::start();
    let host = server.guest("Host");
    let offer = host.post("/seeds", json!({"source": LEAP, "tests": TESTS})).ok();
    assert_eq!(each(&offer["tests"], "name"), ["own", "private", "odd", "again", "timed", "wrong"]);
    assert_eq!(
        json!(each(&json!(each(&offer["tests"], "refusal")), "code")),
        json!([null, "does_not_compile", null, "repeated_seed", "forbidden", "fails_on_subject"])
    );
    let seeds = json!({"tests": legal_sources(&offer)});
    let game = host.post("/games", json!({"mode": "battle", "source": LEAP, "seeds": seeds})).ok();
    let view = host.get(&format!("/games/{}", game["id"].as_str().unwrap())).ok();
    assert_eq!(view["tests"].as_array().unwrap().len(), 2);

    host.post("/seeds", json!({"source": LEAP, "tests": "fn ("})).refused(422, "unbalanced");
    let many: String = (0..205).map(|n| format!("#[test] fn t{n}() {{ unsafe {{}} }}")).collect();
    assert_eq!(host.post("/seeds", json!({"source": LEAP, "tests": many})).ok()["unchecked"], 7);
}

#[test]
fn the_tests_of_a_library_subject_seed_its_labs_but_not_duels() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "Owner");
    let student = server.student((&class, &owner), "Ada");
    let offer = owner.post("/seeds", json!({"source": LEAP})).ok();
    let tests = legal_sources(&offer);
    let twice = json!({"source": LEAP, "name": "Leap", "tests": [tests[0], tests[0]]});
    assert_eq!(
        owner.post("/library/subjects", twice).refused(422, "repeated_seed")["seed"]["index"],
        1
    );
    let entry = owner
        .post("/library/subjects", json!({"source": LEAP, "name": "Leap", "tests": tests}))
        .ok();

    let lab = format!("{class}/lab");
    for (mode, seeds) in [("battle", 1), ("duel", 0)] {
        owner.post(&lab, json!({"subject": entry["id"], "mode": mode, "everyone": true})).ok();
        let view = student.get(&student.seat(&class).unwrap()).ok();
        let tests = view["tests"].as_array().unwrap().iter();
        assert_eq!(tests.filter(|test| test["author"].is_null()).count(), seeds);
        owner.order(&lab, json!({"order": "end"}));
    }
}

#[test]
fn a_campaign_has_every_mutant_or_is_refused_at_once() {
    let server = TestServer::start();
    let owner = server.member("olga");
    // Each `+` gives four mutants, and the test kills all but those of the last function.
    let sums = |count: usize| {
        let function = |n| format!("pub fn f{n}(a: i32) -> i32 {{ a{} }}\n", "+a".repeat(8));
        (0..count).map(function).collect::<String>()
    };
    let calls: String = (0..47).map(|n| format!("assert_eq!(sums::f{n}(3), 27);")).collect();
    let seeds = [format!("#[test] fn all() {{ {calls} }}")];
    let source = json!({"kind": "pasted", "source": sums(48), "operators": "AOR", "seeds": seeds});
    let campaign = owner.campaign(json!({"source": source, "settings": {"referee_first": false}}));
    let report = owner.get(&format!("{campaign}/report/summary.json")).ok();
    assert_eq!(report[0]["mutants"], 48 * 32, "{report}");

    let source = json!({"kind": "pasted", "source": sums(700), "operators": "AOR"});
    let refusal =
        owner.post("/campaigns", json!({"source": source})).refused(422, "too_many_mutants");
    assert_eq!(refusal["count"], 700 * 32);
}
