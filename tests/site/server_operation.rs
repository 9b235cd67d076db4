//! What whoever runs a server relies on: metrics, logs, a clean stop, and refusals to start.

use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

/// The message of a command that must fail.
pub fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn prometheus_and_the_admin_see_the_verdicts() {
    let server = TestServer::start_with(&["--metrics-token", "secret"]);
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    bob.test(&game, "assert!(is_small(100))").refused(422, "fails_on_subject");
    bob.declare(&game, "pass");
    assert_eq!(server.admin().get("/admin/status").ok()["verdicts"]["moves"], 2);

    let scrape =
        |token| server.stranger().send("GET", "//metrics", &[("authorization", token)], "");
    scrape("Bearer guess").refused(401, "not_signed_in");
    let text = String::from_utf8(scrape("Bearer secret").bytes).unwrap();
    for line in [
        "mutaduel_verdict_seconds_count 2",
        "mutaduel_games_in_memory 1",
        "mutaduel_judge_faults_total 0",
    ] {
        assert!(text.lines().any(|it| it == line), "{text}");
    }
}

#[test]
fn a_stop_answers_the_move_under_way_and_is_logged_as_json() {
    let mut server = TestServer::unstarted(TestServer::usual_postgres(), &["--log-json"]);
    server.launcher = ["sh", "-c", "exec \"$@\" 2> log", "sh"].map(String::from).into();
    server.restart();
    let (game, ada, _) = server.duel(json!({}));
    let mut socket = ada.socket(&format!("{game}/socket"));
    let slow = test("assert!(std::iter::repeat(1).max() > Some(0))");
    socket.send(json!({"type": "move", "key": "k", "kind": "test", "source": slow}));
    socket.until(|it| it["type"] == "queue");
    let mut process = server.process.take().unwrap();
    kill_process(Pid::from_child(&process), Signal::TERM).unwrap();
    let answer = socket.until(|it| it["type"] == "refused").pop().unwrap();
    assert_eq!(answer["problem"]["code"], "fails_on_subject");
    assert!(process.wait().unwrap().success());

    let log = std::fs::read_to_string(server.folder.path().join("log")).unwrap();
    let lines = Vec::from_iter(log.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()));
    assert!(
        lines.iter().any(|it| it["message"].as_str().unwrap().starts_with("stopping")),
        "{log}"
    );
}

#[test]
fn a_second_server_and_newer_data_are_refused() {
    let mut server = TestServer::start();
    let serve = |server: &TestServer, folder: &str| {
        let flags = ["--listen", "127.0.0.1:0", "--data", folder, "--database", &server.database()];
        complaint(server.command("serve").args(flags))
    };
    assert!(serve(&server, "data").contains("another server is using this data folder"));
    assert!(serve(&server, "other").contains("another server is using this database"));

    server.kill();
    server.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    assert!(serve(&server, "data").contains("from a newer version"));
}

#[test]
fn a_player_whose_tests_never_end_holds_up_a_battle_only_once() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let game = ada.create("melee", json!({}));
    bob.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    let endless = |it| format!("assert!(std::iter::repeat({it}).max() > Some(0))");
    ada.test(&game, &endless(1)).refused(422, "fails_on_subject");

    let mut socket = ada.socket(&format!("{game}/socket?after=99"));
    socket.send(json!({"type": "move", "key": "k", "kind": "test", "source": test(&endless(2))}));
    socket.until(|it| it["type"] == "queue");
    let mut other = bob.socket(&format!("{game}/socket"));
    other.send(json!({"type": "move", "key": "k", "kind": "mutant", "source": edited(MINUS)}));
    other.until(|it| it["type"] == "accepted");
    socket.until(|it| it["type"] == "refused");
    let moves = rows(&server.export(&[])["moves.csv"]);
    let answered = column(&moves, "answered_at");
    assert!(answered[2] < answered[1], "the later move is answered first: {moves:?}");
    assert_eq!(ada.test(&game, "assert_eq!(sum(1, 1), 2)").ok()["killed"], json!([1]));
}
