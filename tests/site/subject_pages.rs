//! The pages made from generated mutants.

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

#[test]
fn a_finished_game_gives_a_report_and_adds_its_tests_to_the_subjects_matrix() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let game = ada.create("duel", json!({"subject": "middle_of_three"}));
    let (page, report) = ("/subjects/middle_of_three/mutants", format!("{game}/report"));
    bob.ask(&game, "join").ok();
    bob.test(&game, "assert_eq!(middle(1, 2, 3), 2)").ok();
    assert_eq!(ada.get(page).ok()["matrix"], Value::Null, "not while playing on it");
    ada.get(&report).refused(409, "not_finished");
    ada.declare(&game, "resign");

    let (page, report) = (ada.get(page).ok(), ada.get(&report).ok());
    let (rows, tests) = (page["matrix"]["rows"].as_array().unwrap(), &page["matrix"]["tests"]);
    assert_eq!(each(tests, "proposed")[..2], [false, true]);
    let killed = rows.iter().filter(|row| row.as_str().unwrap().starts_with('K')).count();
    assert!(0 < killed && killed < rows.len());
    assert_eq!(each(&report["suites"], "killed"), [0, killed]);
    assert_eq!(each(&report["suites"], "mutants"), [each(&page["mutants"], "id").len(); 2]);
    assert_eq!(each(&report["suites"][0]["missed"], "miss"), ["not_reached"; 4]);

    let missed = &report["suites"][1]["missed"][0];
    let again = ada
        .create("duel", json!({"subject": "middle_of_three", "settings": {"strictness": "free"}}));
    bob.ask(&again, "join").ok();
    bob.test(&again, "assert_eq!(middle(1, 2, 3), 2)").ok();
    ada.play(&again, json!({"kind": "mutant", "source": missed["source"]})).ok();
    assert_eq!(
        ada.until(&again, |view| !view["mutants"][0]["miss"].is_null())["mutants"][0]["miss"],
        missed["miss"]
    );
}

#[test]
fn every_replacement_is_a_legal_mutant_in_its_game() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let source =
        "/// Até 😀\npub fn f(a: u8, b: u8) -> u8 {\n    if a < b { a + 1 } else { b }\n}\n";
    let game =
        ada.create("duel", json!({"source": source, "settings": {"strictness": "operator"}}));
    let replacements = ada.get(&format!("{game}/replacements")).ok();
    assert!(["<=", "a"].iter().all(|text| each(&replacements, "insert").contains(&json!(text))));
    let units: Vec<u16> = source.encode_utf16().collect();
    for replacement in replacements.as_array().unwrap() {
        let [from, to] = ["from", "to"].map(|field| replacement[field].as_u64().unwrap() as usize);
        let [before, after] = [&units[..from], &units[to..]].map(String::from_utf16_lossy);
        let source = format!("{before}{}{after}", replacement["insert"].as_str().unwrap());
        ada.post(&format!("{game}/trials"), json!({"kind": "mutant", "source": source})).ok();
    }
}
