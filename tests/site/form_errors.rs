//! What forms need from the server: refusals that name their field, and no silent limits.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

fn place(problem: &Value) -> [&str; 3] {
    ["part", "field", "fault"].map(|name| problem[name].as_str().unwrap_or_default())
}

#[test]
fn a_refusal_says_which_value_is_wrong() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    for (name, fault) in [(" ", "empty"), ("a\tb", "not_one_line")] {
        let problem = owner.post("/classes", json!({"name": name})).refused(400, "bad_request");
        assert_eq!(place(&problem), ["", "name", fault]);
    }
    let weights = json!({"suite": 1, "puzzles": 1, "labels": 101, "participation": 1});
    let reply = owner.with("PATCH", &class, json!({"weights": weights}));
    assert_eq!(place(&reply.refused(422, "out_of_range")), ["labels", "weights", ""]);

    for (id, text, expected) in [
        ("age", "Again?", ["after.1", "id", "repeated"]),
        ("Age", "How old?", ["after.1", "id", "not_an_identifier"]),
        ("job", " ", ["after.1", "text", "empty"]),
    ] {
        let after = [("age", "Age?"), (id, text)]
            .map(|(id, text)| json!({"id": id, "text": text, "kind": "text"}));
        let source = json!({"kind": "subjects", "subjects": ["triangle"]});
        let reply = owner.post("/campaigns", json!({"source": source, "study": {"after": after}}));
        assert_eq!(place(&reply.refused(400, "bad_request")), expected);
    }
}

#[test]
fn games_labs_and_tournaments_refuse_settings_that_allow_no_claim() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let lab = format!("{class}/lab");
    let game = |mode: &str| json!({"mode": mode, "subject": "triangle"});
    let cup = json!({"name": "Cup", "format": "swiss", "round_minutes": 2});
    for (path, mut body, clock, seconds) in [
        ("/games", game("duel"), "defence", 240),
        ("/games", game("melee"), "game", 1800),
        (&lab, game("duel"), "defence", 480),
        (&lab, game("battle"), "game", 3600),
        ("/tournaments", cup.clone(), "defence", 240),
        ("/tournaments", cup, "tournament_round", 120),
    ] {
        body["settings"] = json!({"reveal_seconds": seconds});
        if clock != "tournament_round" {
            body["settings"]["defend_seconds"] = seconds.into();
            body["settings"]["minutes"] = (seconds / 60).into();
        }
        let problem = owner.post(path, body).refused(422, "claim_impossible");
        assert_eq!((&problem["clock"], &problem["seconds"]), (&json!(clock), &json!(seconds)));
        assert_eq!(problem["field"], "reveal_seconds");
    }
}

#[test]
fn the_host_learns_that_there_are_fewer_seeds_than_were_asked_for() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let source = "pub fn passes(mark: u8) -> bool { mark >= 50 }";
    let create =
        |seeds| ada.post("/games", json!({"mode": "battle", "source": source, "seeds": seeds}));
    let created = create(json!({"generated": 250})).ok();
    let game = format!("/games/{}", created["id"].as_str().unwrap());
    let added = each(&ada.get(&game).ok()["mutants"], "id").len();
    assert!(0 < added && added < 250);
    assert_eq!(created["generated"], json!({"asked": 250, "added": added}));

    let reply = create(json!({"generated": added + 1, "exactly": true}));
    assert_eq!(reply.refused(422, "too_few_generated")["available"], added);
    let created = create(json!({"generated": added, "exactly": true})).ok();
    assert_eq!(created["generated"]["added"], added);
}

#[test]
fn every_public_game_can_be_listed() {
    let server = TestServer::start();
    let admin = server.admin();
    let created: HashSet<_> = (0..101)
        .map(|_| admin.create("battle", json!({"subject": "triangle", "public": true})))
        .collect();
    let pages = ["/games", "/games?skip=100"].map(|path| each(&admin.get(path).ok(), "id"));
    assert_eq!([pages[0].len(), pages[1].len()], [100, 1]);
    let listed = pages.iter().flatten().map(|id| format!("/games/{}", id.as_str().unwrap()));
    assert_eq!(listed.collect::<HashSet<_>>(), created);
}
