//! The smallest suite of a finished game and of a subject. A project's is with the projects.

use std::fs;

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

#[test]
fn a_finished_game_tells_which_tests_mattered_and_gives_a_suite_that_kills_as_much() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let game = ada.create("battle", json!({}));
    let (page, suite) = (format!("{game}/reduction"), format!("{game}/reduction/suite"));
    bob.post(&format!("{game}/join"), json!({"team": "defenders"})).ok();
    ada.ask(&game, "start").ok();
    ada.mutant(&game, AT_LIMIT).ok();
    for body in [
        "assert_eq!(sum(0, 0), 0)",
        "assert_eq!(sum(7, 3), 10); assert_eq!(sum(0, 0), 0)",
        "assert_eq!(larger(1, 2), 2)",
    ] {
        bob.test(&game, body).ok();
    }
    ada.get(&page).refused(409, "not_finished");
    ada.get(&suite).refused(409, "not_finished");
    ada.ask(&game, "finish").ok();

    let page = server.stranger().get(&page).ok();
    assert_eq!(each(&page["tests"], "role"), ["essential", "essential", "redundant"]);
    assert_eq!(each(&page["tests"], "author"), ["Bob"; 3]);
    assert_eq!(page["tests"][2]["source"], test("assert_eq!(sum(0, 0), 0)"));
    assert_eq!([&page["kept"], &page["lower_bound"]], [2, 2]);
    assert_eq!(each(&page["methods"], "optimal"), [true; 6]);
    let mutants = page["mutants"].as_array().unwrap();
    let planted = mutants.iter().find(|mutant| mutant["author"] == "Ada").unwrap();
    assert_eq!([&planted["replacement"], &planted["row"]], ["<=", "..."]);
    for node in page["graph"]["nodes"].as_array().unwrap() {
        let first = &mutants[node["mutants"][0].as_u64().unwrap() as usize];
        assert_eq!(first["dominator"], node["parents"] == json!([]));
    }

    ada.get(&format!("{suite}?method=none")).refused(400, "bad_request");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("subject.rs"), SUBJECT).unwrap();
    fs::write(folder.path().join("suite.rs"), ada.get(&suite).bytes).unwrap();
    let mut judge = std::process::Command::new(env!("CARGO_BIN_EXE_mutaduel"));
    judge.current_dir(&folder).args(["judge", "subject.rs", "suite.rs", "--json", "--cache"]);
    let output = judge.arg(concat!(env!("CARGO_TARGET_TMPDIR"), "/cache")).output().unwrap();
    let judged: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(each(&judged["tests"], "status"), ["passed"; 2]);
    let killed = each(&judged["mutants"], "status").into_iter().filter(|status| status == "killed");
    assert_eq!(page["killed"], killed.count());
}

#[test]
fn a_subjects_suite_is_hidden_from_strangers_and_from_those_who_play_on_it() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let routes = ["", "/suite"].map(|end| format!("/subjects/middle_of_three/reduction{end}"));
    let page = ada.get(&routes[0]).ok();
    let file = String::from_utf8(ada.get(&format!("{}?method=greedy", routes[1])).bytes).unwrap();
    assert_eq!(page["methods"][2]["tests"], file.matches("#[test]").count());
    assert_eq!(page["kept"], page["lower_bound"]);
    assert_ne!(page["kept"], 0);
    ada.get("/subjects/nothing/reduction").refused(404, "no_such_subject");

    let game = ada.create("duel", json!({"subject": "middle_of_three"}));
    bob.ask(&game, "join").ok();
    for route in &routes {
        bob.get(route).refused(409, "playing_on_subject");
        server.stranger().get(route).refused(401, "not_signed_in");
    }
    ada.declare(&game, "resign");
    let empty = ada.get(&format!("{game}/reduction")).ok();
    assert_eq!([&empty["all_tests"], &empty["kept"], &empty["killed"]], [0; 3]);
}
