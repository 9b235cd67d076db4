//! Moves that come late, twice or across a restart count once, and as what they were sent as.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

/// Sends a move, and hangs up as soon as the server has it.
fn hand_over(player: &ApiClient, game: &str, request: &Value) {
    let mut socket = player.socket(&format!("{game}/socket"));
    let mut message = request.clone();
    message["type"] = "move".into();
    socket.send(message);
    socket.until(|message| message["key"] == request["key"]);
}

#[test]
fn a_late_spare_test_costs_no_try() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    let source = test("assert_eq!(sum(1, 1), 2)");
    let sent_as = |purpose| json!({"kind": "test", "purpose": purpose, "source": source});
    bob.play(&game, sent_as("preparation")).refused(422, "spare_test_too_late");
    bob.play(&game, sent_as("decider")).refused(422, "other_turn");
    let view = bob.get(&game).ok();
    assert_eq!((&view["task"]["tries_left"], &view["tests"]), (&json!(3), &json!([])));
    assert_eq!(bob.play(&game, sent_as("defence")).ok()["ending"], "killed");
}

#[test]
fn a_test_that_states_no_purpose_keeps_the_one_that_it_had_on_arrival() {
    let mut server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    let spare = json!({"key": "spare", "kind": "test", "source": test("assert!(is_small(1))")});
    bob.insist(&game, &spare).ok();
    ada.mutant(&game, MINUS).ok();
    // A copy of the stored move stands for one that still waited when the server went down.
    server.kill();
    server.execute(
        "INSERT INTO moves (game, seat, move_key, received_at, request)
         SELECT game, seat, 'waiting', received_at, REPLACE(REPLACE(request, 'spare', 'waiting'), '(1)', '(2)')
         FROM moves WHERE move_key = 'spare'",
    );
    server.restart();
    let waiting = json!({"key": "waiting", "kind": "test", "source": test("assert!(is_small(2))")});
    bob.insist(&game, &waiting).refused(422, "spare_test_too_late");
    assert_eq!(bob.get(&game).ok()["task"]["tries_left"], 3);
}

#[test]
fn across_lost_answers_and_restarts_a_move_counts_once_and_as_it_was_sent() {
    let mut server = TestServer::start_with(&["--max-moves-per-minute", "10000"]);
    let settings =
        json!({"attack_seconds": 0, "defend_seconds": 0, "strictness": "free", "rounds": 9});
    let (game, ada, bob) = server.duel(settings);
    let players = [ada, bob];
    let mut random = StdRng::seed_from_u64(1);
    let mut counted = Vec::new();
    for round in 1..=8 {
        let (attacker, defender) = (&players[(round + 1) % 2], &players[round % 2]);
        let mutant = edited(("a + b", &format!("if a == {round} {{ 0 }} else {{ a + b }}")));
        let attack = json!({"key": format!("attack {round}"), "kind": "mutant", "source": mutant});
        let source = test(&format!("assert!(is_small(-{round}))"));
        let key = format!("spare {round}");
        let spare = json!({"key": key, "kind": "test", "purpose": "preparation", "source": source});
        let source = test(&format!("assert_eq!(sum({round}, 0), {round})"));
        let key = format!("kill {round}");
        let kill = json!({"key": key, "kind": "test", "round": round, "source": source});

        let is_spare_first: bool = random.random();
        let mut crossing = [(attacker, &attack), (defender, &spare)];
        crossing.rotate_left(usize::from(is_spare_first));
        for batch in [&crossing[..], &[(defender, &kill)]] {
            batch.iter().for_each(|(player, request)| hand_over(player, &game, request));
            if random.random_ratio(1, 3) {
                server.restart();
            }
            for (player, request) in batch {
                let answer = player.insist(&game, request);
                assert_eq!(player.insist(&game, request), answer);
                if **request == spare && !is_spare_first {
                    answer.refused(422, "spare_test_too_late");
                } else if answer.ok()["test"].is_number() {
                    let purpose = if **request == spare { "preparation" } else { "defence" };
                    counted.push((request["source"].clone(), json!(purpose)));
                }
            }
        }
    }
    players[0].declare(&game, "resign");
    let view = players[0].until(&game, |view| view["status"] == "finished");
    let tests = each(&view["tests"], "source").into_iter().zip(each(&view["tests"], "purpose"));
    assert_eq!(Vec::from_iter(tests), counted);
    assert!((9..16).contains(&counted.len()), "some spare tests came in time, and some late");
    assert_eq!(each(&view["mutants"], "status"), vec!["killed"; 8]);
}

#[test]
fn a_repeated_puzzle_move_gets_its_first_answer() {
    let mut server = TestServer::start();
    let ada = server.guest("Ada");
    let send = |request: &Value| ada.post("/puzzles/egg-boxes/moves", request.clone());
    let wrong = json!({"key": "1", "kind": "test", "source": test("assert_eq!(boxes(12), 9)")});
    assert_eq!(send(&wrong).refused(422, "fails_on_subject"), send(&wrong).body);
    let kill = json!({"key": "2", "kind": "test", "source": test("assert_eq!(boxes(12), 2)")});
    let first = send(&kill).ok();
    server.restart();
    assert_eq!((&first["verdict"], &first["view"]["moves"]), (&json!("killed"), &json!(2)));
    assert_eq!(send(&kill).ok(), first);
}

#[test]
fn a_number_that_does_not_fit_its_type_is_blamed_and_not_the_subject() {
    let server = TestServer::start();
    let (game, _, bob) = server.duel(json!({}));
    let problem =
        bob.test(&game, "assert_eq!(larger(257, 2), 257)").refused(422, "does_not_compile");
    assert_eq!(problem["position"], json!({"line": 3, "column": 23}));
    bob.test(&game, "assert_eq!(larger(255, 2), 2)").refused(422, "fails_on_subject");
}
