//! The referee in games: sealed findings, corrections, the decider, seeds and pooled labels.

use mutaduel::rules::{GameId, MutantEvidence, MutantId, RefereeMethod};
use mutaduel::store::{DatabaseLocation, GameCommit, GameEvidence, Store, ToolVersions};
use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

#[test]
fn findings_stay_sealed_and_then_correct_a_bluff_and_an_equivalent_survivor() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({"rounds": 2}));
    ada.mutant(&game, AT_LIMIT).ok();
    bob.declare(&game, "claim");
    assert_eq!(ada.get(&game).ok()["mutants"][0]["finding"], Value::Null);
    ada.declare(&game, "accept");
    assert_eq!(ada.scores(&game), [1, 0], "the answer waited for the points");

    bob.mutant(&game, SAME_LARGER).ok();
    ada.declare(&game, "pass");
    let view = bob.get(&game).ok();
    assert_eq!(each(&view["rounds"], "correction"), ["overturned", "proved_equivalent"]);
    assert_eq!((&view["status"], ada.scores(&game)), (&json!("finished"), vec![2, 0]));

    let (other, cy, di) = server.duel(json!({}));
    cy.mutant(&other, AT_LIMIT).ok();
    let shown = &view["mutants"][0]["finding"]["test"];
    assert_eq!(di.play(&other, json!({"kind": "test", "source": shown})).ok()["ending"], "killed");

    let files = server.export(&[]);
    assert_eq!(column(&rows(&files["claims.csv"]), "finding"), ["killable"]);
    let mut labels = rows(&files["mutants.csv"]);
    labels.sort_by_key(|row| row["label"].clone());
    assert_eq!(
        [column(&labels, "label"), column(&labels, "games")],
        [["equivalent", "killable"], ["1", "2"]]
    );
    assert!(
        labels
            .iter()
            .all(|row| !row["referee_version"].is_empty() && row["rustc_version"].contains("1."))
    );
}

#[test]
fn a_test_from_a_finished_game_overturns_what_no_search_finds() {
    let subject = "pub fn lock(code: &str) -> bool {\n    let mut state = 7_u64;\n    for byte in code.bytes() {\n        \
        state = state.wrapping_mul(6364136223846793005).wrapping_add(u64::from(byte));\n    }\n    state == KEY\n}\n";
    let key = b"open sesame".iter().fold(7_u64, |state, byte| {
        state.wrapping_mul(6364136223846793005).wrapping_add(u64::from(*byte))
    });
    let subject = subject.replace("KEY", &key.to_string());
    let mutant =
        json!({"kind": "mutant", "source": subject.replace(&format!("state == {key}"), "false")});
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let play = |kills: bool| {
        let game = ada.create("duel", json!({"source": subject, "settings": {"rounds": 1}}));
        bob.ask(&game, "join").ok();
        ada.play(&game, mutant.clone()).ok();
        if kills {
            bob.test(&game, "assert!(lock(\"open sesame\"))").ok();
        } else {
            bob.declare(&game, "claim");
            ada.declare(&game, "accept");
        }
        game
    };
    let first = play(false);
    play(true);
    let later = play(false);
    assert_eq!(ada.get(&later).ok()["mutants"][0]["finding"]["method"], "stored");
    assert_eq!(
        [ada.scores(&first), ada.scores(&later)],
        [[0, 3], [1, 0]],
        "a finished score stands"
    );
}

#[test]
fn a_duel_ends_with_a_decider_where_the_subject_has_both_kinds() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({"rounds": 1, "decider": true}));
    ada.declare(&game, "pass");
    let view = ada.until(&game, |view| view["phase"] == "decider");
    assert!(view["mutants"][0]["source"].is_string() && view["mutants"][0]["finding"].is_null());
    ada.declare(&game, "claim");
    assert_eq!(
        bob.get(&game).ok()["decider"]["players"][0],
        json!({"done": true, "answer": null, "points": null})
    );
    bob.declare(&game, "pass");
    let finding = ada.get(&game).ok()["mutants"][0]["finding"]["finding"].clone();
    assert_eq!(ada.scores(&game), if finding == "equivalent" { [2, 3] } else { [0, 3] });

    let source = "pub fn sum(a: i32, b: i32) -> i32 { a + b }";
    let game =
        ada.create("duel", json!({"source": source, "settings": {"rounds": 1, "decider": true}}));
    bob.ask(&game, "join").ok();
    ada.declare(&game, "pass");
    assert_eq!(ada.until(&game, |view| view["status"] == "finished")["decider"], Value::Null);
}

#[test]
fn the_referee_answers_claims_on_seeds_and_settles_a_battle_at_its_end() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let tests = [test("assert_eq!(sum(1, 1), 2)")];
    let dead = json!({"mode": "battle", "source": SUBJECT, "seeds": {"tests": tests, "mutants": [edited(AT_LIMIT), edited(MINUS)]}});
    assert_eq!(
        ada.post("/games", dead).refused(422, "seed_killed")["seed"],
        json!({"kind": "mutant", "index": 1})
    );

    let seeds =
        json!({"tests": tests, "mutants": [edited(SAME_LARGER), edited(AT_LIMIT)], "generated": 3});
    let game = ada.create("battle", json!({"seeds": seeds, "settings": {"reveal_seconds": 0}}));
    bob.ask(&game, "join").ok();
    let view = ada.ask(&game, "start").ok();
    assert_eq!(each(&view["mutants"], "status"), ["live"; 5]);
    assert_eq!(each(&view["mutants"], "finding"), vec![Value::Null; 5]);
    for (mutant, score) in [(1, 3), (2, 2)] {
        bob.play(&game, json!({"kind": "claim", "mutant": mutant})).ok();
        assert_eq!(bob.scores(&game), [0, score]);
    }
    ada.mutant(&game, ("a < b", "b > a")).ok();
    ada.mutant(&game, ("a + b", "b + a")).ok();
    bob.play(&game, json!({"kind": "claim", "mutant": 7})).ok();
    assert_eq!(ada.ask(&game, "finish").ok()["status"], "finished");
    assert_eq!(bob.scores(&game), [0, 5]);
}

/// The referee makes no false proofs to test with, so this stores one.
#[tokio::main]
async fn store_false_proof(server: &TestServer, game: &str) {
    let command = server.command("serve");
    let url =
        command.get_envs().find_map(|(name, url)| url.filter(|_| name == "MUTADUEL_DATABASE"));
    let in_folder = DatabaseLocation::in_folder(&server.folder.path().join("data"));
    let database = url.map_or(in_folder, |url| url.to_str().unwrap().parse().unwrap());
    let (store, id) = (Store::open(&database).await.unwrap(), GameId(game.replace("/games/", "")));
    let game = &store.log(&id).await.unwrap().unwrap().game;
    let evidence = &[GameEvidence {
        fingerprint: game.mutants[0].edit.fingerprint.clone(),
        game: id,
        mutant: MutantId(1),
        grounds: MutantEvidence::Proof { method: RefereeMethod::Compare },
        versions: ToolVersions {
            referee: mutaduel::referee::VERSION.into(),
            ..ToolVersions::default()
        },
    }];
    let commit =
        GameCommit { game, entries: &[], answered: None, evidence, ratings: &[], rematch: None };
    store.commit(&commit).await.unwrap();
}

#[test]
fn a_test_that_kills_a_proved_mutant_is_shown_to_the_admin_and_wins_the_label() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({"rounds": 1}));
    ada.post(
        "/accounts",
        json!({"name": "Ada", "email": "ada@example.org", "password": "12345678"}),
    )
    .ok();
    ada.post("/admin/setup", json!({"token": server.admin_token})).ok();
    bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    ada.mutant(&game, MINUS).ok();
    store_false_proof(&server, &game);
    let fault = &ada.get("/admin/faults").ok()[0];
    assert_eq!(
        [&fault["source"], &fault["test"], &fault["method"]],
        [&edited(MINUS), &test("assert_eq!(sum(1, 1), 2)"), "compare"]
    );
    assert_eq!(column(&rows(&server.export(&[])["mutants.csv"]), "label"), ["killable"]);
}
