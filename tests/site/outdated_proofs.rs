//! Labels that rest on the proofs of an earlier referee.
//!
//! `false_proofs.zip` is a backup that version 0.1.0 made. Its referee had proved three mutants of
//! one subject: in `withdraw` and `take` falsely, and in `larger` rightly. In a project it had
//! proved three changes to the arguments of a function named `fail`, and three that are equivalent.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

const BACKUP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/site/false_proofs.zip");
const DUEL: &str = "/games/Y9lt8P0imxzKjA2z";
/// It is still being played, with the mutant of `withdraw` as a seed.
const BATTLE: &str = "/games/3gqS0ONHMRE2O7fr";
const PROJECT: &str = "/projects/OBVxq6Wn5ru26Wyg";
const DUEL_CAMPAIGN: &str = "/campaigns/kLjOIiytCo3045js";
const PROJECT_CAMPAIGN: &str = "/campaigns/y2zWsYf3JbdrCFIc";

fn findings(game: &Value) -> Vec<Value> {
    each(&game["mutants"], "finding").iter().map(|finding| finding["finding"].clone()).collect()
}

/// The exported labels of the subject's mutants, in the order of their lines.
fn labels(server: &TestServer) -> Vec<String> {
    let mut mutants = rows(&server.export(&[])["mutants.csv"]);
    mutants.retain(|row| row["subject_source"].contains("withdraw"));
    mutants.sort_by_key(|row| row["line"].parse::<u32>().unwrap());
    let label = |row: &std::collections::HashMap<String, String>| {
        format!("{} {}", row["label"], row["referee_version"]).trim().to_owned()
    };
    mutants.iter().map(label).collect()
}

fn is_settling(server: &TestServer) -> bool {
    let output = server.command("export").args(["--out", "export", "--json"]).output().unwrap();
    let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
    summary["has_outdated_proofs"].as_bool().unwrap()
}

/// For each mutant on this line that people are asked about, its label and whether it is an anchor.
fn asked_at(owner: &ApiClient, file: &str, line: u32) -> Vec<(Value, Value)> {
    let mut mutants = owner.list(PROJECT_CAMPAIGN, "mutants");
    mutants.retain(|mutant| mutant["file"] == file && mutant["line"] == line);
    let describe =
        |mutant: &Value| (mutant["verdict"]["label"].clone(), mutant["is_anchor"].clone());
    mutants.iter().map(describe).collect()
}

#[test]
fn labels_are_settled_again_and_finished_games_keep_their_points() {
    let mut server = TestServer::unstarted(TestServer::usual_postgres(), &[]);
    assert!(server.command("restore").arg(BACKUP).status().unwrap().success());
    assert_eq!(labels(&server), ["open"; 3], "no export trusts the old proofs");
    assert!(is_settling(&server));
    // A stop in the middle loses nothing.
    server.restart();
    server.restart();
    let credentials = json!({"email": "ada@example.org", "password": "12345678"});
    let ada = server.signed_in(&server.stranger().post("/sessions", credentials).ok());
    assert_eq!(ada.get(PROJECT).ok()["end"]["state"], "finished", "its results stay in view");
    ada.until(DUEL, |_| !is_settling(&server));

    let version = mutaduel::referee::VERSION;
    let settled = [format!("killable {version}"), "open".into(), format!("equivalent {version}")];
    assert_eq!(labels(&server), settled);

    // The seed's old proof comes to light only when the battle ends.
    ada.ask(BATTLE, "finish").ok();
    ada.until(BATTLE, |battle| findings(battle) == ["killable"] && !is_settling(&server));
    assert_eq!(labels(&server), settled);

    let duel = ada.get(DUEL).ok();
    assert_eq!(findings(&duel), ["killable", "unknown", "equivalent"]);
    assert_eq!(each(&duel["mutants"], "proof_withdrawn"), [true, true, false]);
    assert_eq!(ada.scores(DUEL), [3, 6]);
    let claims = rows(&server.export(&[])["claims.csv"]);
    assert_eq!(column(&claims, "finding"), ["killable", "unknown", "equivalent"]);

    let asked = ada.list(DUEL_CAMPAIGN, "mutants");
    assert_eq!(each(&json!(asked), "line"), [7], "people are asked about what is open now");
    assert_eq!(asked_at(&ada, "src/main.rs", 3), vec![(json!("open"), json!(false)); 3]);
    let still_proved = (json!("equivalent"), json!(true));
    assert!(asked_at(&ada, "src/bin/larger.rs", 2).contains(&still_proved));
    let source = ada.get(&format!("{PROJECT}/source?path=src/main.rs")).ok();
    assert!(!each(&source["mutants"], "status").contains(&json!("equivalent")), "{source}");
    // It had 9 killed and 10 alive, and 6 proofs of which 3 hold.
    assert_eq!(ada.get(PROJECT).ok()["end"]["score"], 9.0 / 22.0);

    server.restart();
    assert!(!is_settling(&server), "nothing is settled twice");
    assert_eq!(ada.get(DUEL).ok()["seq"], duel["seq"]);
}
