//! The time from sending a move on the websocket to hearing its verdict, with the real server.

#[allow(dead_code)]
#[path = "../tests/site/client.rs"]
mod client;
mod fixtures;

use std::thread;
use std::time::Duration;

use client::{ApiClient, TestServer};
use fixtures::workload::{self, test};
use fixtures::{against_floor, timed};
use serde_json::{Value, json};

const ROUNDS: usize = 15;
/// Lets the server's background work end, so that it does not raise the floor.
const PAUSE: Duration = Duration::from_millis(1500);

fn main() {
    let (in_play, targets) = if workload::is_java() { (200, [0.15; 2]) } else { (20, [2.0, 3.0]) };
    let server = TestServer::start_with(&["--max-moves-per-minute", "100000"]);
    let settings = json!({"strictness": "free"});
    let battle = json!({"mode": "battle", "source": workload::subject(), "language": workload::language(), "settings": settings, "play": false});
    let host = server.guest("Host");
    let game = format!("/games/{}", host.post("/games", battle).ok()["id"].as_str().unwrap());
    let seat = |team: &str| {
        let player = server.guest(team);
        player.post(&format!("{game}/join"), json!({"team": team})).ok();
        player
    };
    // An attacker may have only five mutants that are still earning.
    let attackers: Vec<_> = (0..(in_play + ROUNDS) / 5).map(|_| seat("attackers")).collect();
    let defender = seat("defenders");
    host.post(&format!("{game}/start"), json!({})).ok();

    // No test can kill these, so all stay in play.
    let mutant = |number| workload::mutant(number, |it| format!("({it} + {number} - {number})"));
    let attack = |number: usize| play(&attackers[number / 5], &game, "mutant", mutant(number));
    let defend = |number| play(&defender, &game, "test", test(number));
    for number in 0..in_play {
        attack(number);
        defend(number);
    }
    let form = json!({"name": "Admin", "email": "admin@example.org", "password": "12345678"});
    let admin = server.signed_in(&server.stranger().post("/accounts", form).ok());
    admin.post("/admin/setup", json!({"token": server.admin_token})).ok();
    let has_work = |lane: &Value| lane["waiting"] != 0 || lane["running"] != 0;
    let wait_for_quiet = || loop {
        thread::sleep(PAUSE);
        if !has_work(&admin.get("/admin/status").ok()["queue"]["background"]) {
            return;
        }
    };
    wait_for_quiet();

    let floor = (workload::subject(), &*test(0));
    let paused = |time| {
        wait_for_quiet();
        time
    };
    against_floor("A test, socket to socket", targets[0], floor, ROUNDS, |it| {
        paused(defend(in_play + it))
    });
    against_floor("A mutant, socket to socket", targets[1], floor, ROUNDS, |it| {
        paused(attack(in_play + it))
    });
}

fn play(player: &ApiClient, game: &str, kind: &str, source: String) -> Duration {
    let mut socket = player.socket(&format!("{game}/socket?after=0"));
    socket.until(|message| message["type"] == "view");
    let key = rand::random::<u64>().to_string();
    let (time, heard) = timed(|| {
        socket.send(json!({"type": "move", "key": key, "kind": kind, "source": source}));
        socket.until(|it: &Value| it["type"] == "accepted" || it["type"] == "refused")
    });
    assert_eq!(heard.last().unwrap()["type"], "accepted", "{:?}", heard.last());
    time
}
