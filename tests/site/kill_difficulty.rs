//! How hard mutants and subjects are said to be.

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

#[test]
fn the_library_calls_a_threshold_easy_and_a_hidden_condition_hard() {
    let server = TestServer::start();
    let admin = server.admin();
    for (source, difficulty) in [
        ("pub fn passes(mark: u32) -> bool { mark >= 50 }", "easy"),
        ("pub fn passes(sat: bool, mark: f64) -> bool { sat && mark >= 49.5 }", "easy"),
        ("pub fn opens(key: u16) -> bool { key.wrapping_mul(31_337) == 12_345 }", "hard"),
    ] {
        let entry = admin.post("/library/subjects", json!({"source": source, "name": "Own"})).ok();
        let subject = format!("/library/{}", entry["id"].as_str().unwrap());
        let preview = &admin.get(&subject).ok()["preview"];
        assert_eq!(preview["difficulty"], difficulty, "{preview}");
    }
}

#[test]
fn a_visitor_sees_which_mutants_die_and_which_are_equivalent_but_a_player_does_not() {
    let server = TestServer::start();
    let [mutants, toughness] =
        ["mutants", "toughness"].map(|route| format!("/subjects/middle_of_three/{route}"));
    let page = server.stranger().get(&mutants).ok();
    let rated = server.stranger().get(&toughness).ok();
    assert_eq!(page["matrix"], Value::Null);
    assert_eq!(each(&rated, "id"), each(&page["mutants"], "id"));
    let kills = page["kills"].as_array().unwrap();
    let kills_of = |wanted: &str| -> Vec<u64> {
        let all = each(&rated, "toughness").into_iter().zip(kills);
        all.filter(|(toughness, _)| toughness == wanted)
            .filter_map(|(_, kills)| kills.as_u64())
            .collect()
    };
    assert_eq!(kills_of("equivalent").into_iter().max(), Some(0));
    assert!(kills_of("easy").into_iter().any(|kills| kills > 0));

    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    bob.ask(&ada.create("duel", json!({"subject": "middle_of_three"})), "join").ok();
    assert_eq!(bob.get(&mutants).ok()["kills"], Value::Null);
    bob.get(&toughness).refused(409, "playing_on_subject");
}
