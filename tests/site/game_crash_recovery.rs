//! `kill -9` in the middle of a game.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

#[test]
fn no_acknowledged_move_is_lost_and_the_clock_gives_back_the_downtime() {
    let mut server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    let receipt = bob.test(&game, "assert!(is_small(1))").ok();
    let before = bob.get(&game).ok();
    server.kill();
    thread::sleep(Duration::from_millis(500));
    server.restart();

    let deadline = |view: &serde_json::Value| view["task"]["deadline"].as_i64().unwrap();
    let after = bob.until(&game, |view| view["seq"] != before["seq"]);
    assert_eq!((&after["mutants"], &after["tests"]), (&before["mutants"], &before["tests"]));
    assert!(deadline(&after) >= deadline(&before) + 500);
    let heard = bob
        .socket(&format!("{game}/socket?after={}", receipt["seq"]))
        .until(|message| message["type"] == "event");
    assert_eq!(heard.last().unwrap()["seq"], receipt["seq"].as_i64().unwrap() + 1);
    assert_eq!(bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok()["ending"], "killed");
}

#[test]
fn a_move_that_was_with_the_judge_is_judged_again_and_counts_once() {
    let mut server = TestServer::start();
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let game = ada.create("battle", json!({}));
    bob.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    ada.mutant(&game, MINUS).ok();
    let request = json!({"type": "move", "key": "k", "kind": "test", "source": test("assert_eq!(sum(1, 1), 2)")});
    let mut socket = bob.socket(&format!("{game}/socket"));
    socket.send(request.clone());
    socket.until(|message| message["type"] == "queue" || message["type"] == "accepted");
    server.restart();

    bob.until(&game, |view| view["mutants"][0]["status"] == "killed");
    assert_eq!(bob.post(&format!("{game}/moves"), request).ok()["killed"], json!([1]));
    assert_eq!(bob.scores(&game)[1], 3);
}

#[test]
fn fifty_kills_under_load_lose_no_move_and_score_none_twice() {
    let mut server = TestServer::start_with(&["--max-moves-per-minute", "10000"]);
    let games = ["duel", "melee", "battle"].map(|mode| {
        let players = [server.guest("Ada"), server.guest("Bob")];
        let settings = json!({"strictness": "free", "rounds": 100});
        let game = players[0].create(mode, json!({"settings": settings}));
        players[1].ask(&game, "join").ok();
        (mode != "duel").then(|| players[0].ask(&game, "start").ok());
        (game, players, mode == "duel")
    });
    let is_over = AtomicBool::new(false);
    let play = |(game, players, swaps): &(String, [ApiClient; 2], bool)| {
        let mut acknowledged = Vec::new();
        for round in (1..100).take_while(|_| !is_over.load(Ordering::Relaxed)) {
            let mutant = edited(("a + b", &format!("if a == {round} {{ 0 }} else {{ a + b }}")));
            let kill = test(&format!("assert_eq!(sum({round}, 0), {round})"));
            for (side, kind, source) in [(0, "mutant", mutant), (1, "test", kill)] {
                let seat = if *swaps { (side + round + 1) % 2 } else { side };
                let request =
                    json!({"key": format!("{kind} {round}"), "kind": kind, "source": source});
                acknowledged.push((seat, players[seat].insist(game, &request).ok(), request));
            }
        }
        acknowledged
    };
    let histories = thread::scope(|scope| {
        let threads = games.each_ref().map(|it| scope.spawn(|| play(it)));
        let mut random = StdRng::seed_from_u64(0);
        for _ in 0..50 {
            thread::sleep(Duration::from_millis(random.random_range(0..700)));
            server.restart();
        }
        is_over.store(true, Ordering::Relaxed);
        threads.map(|it| it.join().unwrap())
    });

    let live = games.each_ref().map(|(game, players, _)| players[0].scores(game));
    server.restart();
    for (((game, players, swaps), history), live) in games.iter().zip(&histories).zip(live) {
        for (seat, receipt, request) in history {
            assert_eq!(&players[*seat].insist(game, request).ok(), receipt);
        }
        let (view, rounds) = (players[0].get(game).ok(), history.len() / 2);
        assert_eq!(each(&view["mutants"], "status"), vec!["killed"; rounds]);
        assert_eq!(view["tests"].as_array().unwrap().len(), rounds);
        let replayed = players[0].scores(game);
        let kills = if *swaps { replayed[0] + replayed[1] } else { replayed[1] };
        assert_eq!((kills, replayed), (3 * rounds as i64, live));
    }
    let stored = rows(&server.export(&[])["moves.csv"]).len();
    assert_eq!(stored, histories.iter().map(Vec::len).sum::<usize>());
}
