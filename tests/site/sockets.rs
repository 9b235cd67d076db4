//! The lobby's socket and a game's.

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

fn of_type(messages: &[Value], kind: &str) -> Vec<Value> {
    messages.iter().filter(|message| message["type"] == kind).cloned().collect()
}

#[test]
fn the_lobby_pairs_two_players_into_a_public_game() {
    let server = TestServer::start();
    let players = [server.guest("Ada"), server.guest("Bob")];
    let mut sockets =
        players.each_ref().map(|player| player.socket("/lobby/socket?subject=triangle"));
    let games = sockets.each_mut().map(|socket| {
        socket.until(|message| message["type"] == "paired").pop().unwrap()["game"].clone()
    });
    assert_eq!(games[0], games[1]);
    let listed = server.stranger().get("/games").ok();
    assert_eq!(
        (&listed[0]["id"], &listed[0]["subject"], &listed[0]["status"]),
        (&games[0], &json!("triangle"), &json!("playing"))
    );
}

#[test]
fn the_lobby_refuses_in_a_message_that_a_browser_can_read() {
    let server = TestServer::start();
    let mut socket = server.guest("Ada").socket("/lobby/socket?subject=nothing");
    let refusal = socket.until(|message| message["type"] == "refused").pop().unwrap();
    assert_eq!(refusal["problem"]["code"], "no_such_subject");
}

#[test]
fn a_move_is_answered_after_its_events_which_everyone_gets_without_gaps() {
    let server = TestServer::start();
    let (game, ada, _) = server.duel(json!({}));
    let mut spectator = server.stranger().socket(&format!("{game}/socket?after=2"));
    let mut socket = ada.socket(&format!("{game}/socket"));
    socket.send(json!({"type": "move", "key": "k", "kind": "mutant", "source": edited(MINUS)}));
    let heard = socket.until(|message| message["type"] == "accepted");
    let last = heard.last().unwrap()["receipt"]["seq"].as_u64().unwrap();
    assert_eq!(each(&json!(of_type(&heard, "event")), "seq"), Vec::from_iter(1..=last));
    assert_eq!(of_type(&heard, "queue").last().unwrap()["place"], 0);

    let watched = spectator.until(|message| message["seq"] == last);
    assert_eq!(of_type(&watched, "event"), of_type(&heard, "event")[2..]);
    spectator.send(json!({"type": "move", "key": "k", "kind": "pass"}));
    socket.send(json!("nonsense"));
    for (socket, code) in [(&mut spectator, "not_a_player"), (&mut socket, "bad_request")] {
        assert_eq!(
            socket.until(|message| message["type"] == "refused").pop().unwrap()["problem"]["code"],
            code
        );
    }
}

#[test]
fn updates_carry_only_the_mutants_that_changed() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let game = ada.create("melee", json!({"settings": {"reveal_seconds": 3600, "minutes": 0}}));
    ada.ask(&game, "start").ok();
    ada.mutant(&game, MINUS).ok();
    let mut socket = ada.socket(&format!("{game}/socket?updates=true"));
    let first = socket.until(|message| message["type"] == "view").pop().unwrap();
    ada.mutant(&game, AT_LIMIT).ok();
    let update = socket.until(|message| message["type"] == "update").pop().unwrap();
    assert_eq!(
        [each(&first["view"]["mutants"], "id"), each(&update["view"]["mutants"], "id")],
        [[1], [2]]
    );
}

#[test]
fn a_move_behind_a_slow_one_is_told_its_place() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let game = ada.create("melee", json!({}));
    bob.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    let [mut slow, mut next] = [ada, bob].map(|player| player.socket(&format!("{game}/socket")));
    let endless_in_std = test("assert!(std::iter::repeat(1).max() > Some(0))");
    slow.send(json!({"type": "move", "key": "k", "kind": "test", "source": endless_in_std}));
    slow.until(|message| message["type"] == "queue");
    next.send(json!({"type": "move", "key": "k", "kind": "mutant", "source": edited(MINUS)}));
    let heard = next.until(|message| message["type"] == "accepted");
    assert_eq!(of_type(&heard, "queue")[0]["place"], 1);
    let refusal = slow.until(|message| message["type"] == "refused").pop().unwrap();
    assert_eq!(refusal["problem"]["failure"]["cause"], "time");
}
