//! Battles and melees over HTTP, and the races between their moves.

use std::io::Cursor;
use std::process::Command;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::client::{ApiClient, HttpReply, TestServer, TestSocket};
use crate::game_fixtures::*;

const KILLS_SUMS: &str = "assert_eq!(sum(1, 1), 2)";

/// Two attackers, then two defenders, with a host who does not play.
fn battle(server: &TestServer) -> (String, ApiClient, [ApiClient; 4]) {
    let host = server.guest("Host");
    let game = host.create("battle", json!({"play": false, "settings": {"reveal_seconds": 0}}));
    let players = ["attackers", "attackers", "defenders", "defenders"].map(|team| {
        let player = server.guest(team);
        player.post(&format!("{game}/join"), json!({"team": team})).ok();
        player
    });
    host.ask(&game, "start").ok();
    (game, host, players)
}

fn at_once(
    one: impl FnOnce() -> HttpReply + Send,
    other: impl FnOnce() -> HttpReply,
) -> [HttpReply; 2] {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        [one.join().unwrap(), other]
    })
}

/// Without the points for living, which depend on how slow the machine is.
fn scores(viewer: &ApiClient, game: &str) -> Vec<i64> {
    let mut scores = viewer.scores(game);
    for award in viewer.get(game).ok()["battle"]["awards"].as_array().unwrap() {
        scores[award["seat"].as_u64().unwrap() as usize] -= i64::from(award["reason"] == "lived");
    }
    scores
}

/// Returns once the server holds the move.
fn enqueue(player: &ApiClient, game: &str, mut request: Value) -> TestSocket {
    let mut socket = player.socket(&format!("{game}/socket"));
    (request["type"], request["key"]) = ("move".into(), "queued".into());
    socket.send(request);
    socket.until(|message| message["key"] == "queued");
    socket
}

#[test]
fn a_battle_is_hosted_joined_late_scored_and_downloaded() {
    let server = TestServer::start();
    let (host, ada, bob) = (server.guest("Host"), server.guest("Ada"), server.guest("Bob"));
    let seeds = json!({"tests": [test("assert_eq!(sum(0, 0), 0)")]});
    let game = host.create("battle", json!({"play": false, "public": true, "seeds": seeds}));
    let game = game.as_str();
    assert_eq!(each(&bob.get("/games").ok(), "status"), ["waiting"]);
    ada.ask(game, "join").ok();
    ada.mutant(game, MINUS).refused(422, "host_has_not_started");
    ada.ask(game, "start").refused(403, "not_creator");
    assert_eq!(host.ask(game, "start").ok()["status"], "playing");

    assert_eq!(ada.mutant(game, DIVIDED).ok()["ending"], "killed_on_arrival");
    ada.mutant(game, AT_LIMIT).ok();
    assert_eq!(each(&bob.ask(game, "join").ok()["players"], "team"), ["attackers", "defenders"]);
    assert_eq!(bob.test(game, "assert!(!is_small(100))").ok()["killed"], json!([2]));
    bob.get(&format!("{game}/project.zip")).refused(409, "not_finished");
    assert_eq!(host.ask(game, "finish").ok()["status"], "finished");
    assert_eq!(scores(&host, game), [1, 3]);

    let profile = bob.get(&format!("/players/{}", bob.id)).ok();
    let earned = profile["achievements"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|badge| !badge["earned_at"].is_null());
    assert_eq!(
        each(&json!(Vec::from_iter(earned)), "achievement"),
        ["first_kill", "boundary_kill"]
    );
    let board = ada.get("/leaderboard").ok();
    assert_eq!(
        (&board["by_rating"], each(&board["by_achievements"], "achievements")),
        (&json!([]), vec![json!(2)])
    );
    assert_eq!(
        each(&host.get(&format!("/players/{}", host.id)).ok()["games"], "seat"),
        [Value::Null]
    );

    let zip = server.stranger().get(&format!("{game}/project.zip")).bytes;
    zip::ZipArchive::new(Cursor::new(zip)).unwrap().extract(&server.folder).unwrap();
    let project = server.folder.path().join(game.replace("/games/", "mutaduel-"));
    let run_tests = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["test", "--offline", "--test", "game", "--target-dir", "target"])
            .current_dir(&project);
        String::from_utf8(cargo.output().unwrap().stdout).unwrap()
    };
    assert!(run_tests().contains("2 passed; 0 failed"));
    fs::write(project.join("src/lib.rs"), fs::read(project.join("mutants/2.rs")).unwrap()).unwrap();
    assert!(run_tests().contains("1 passed; 1 failed"));
}

#[test]
fn a_test_and_a_mutant_that_are_judged_at_the_same_time_meet() {
    let server = TestServer::start();
    let (game, host, [ada, _, cy, _]) = battle(&server);
    let replies = at_once(|| ada.mutant(&game, MINUS), || cy.test(&game, KILLS_SUMS));
    assert_eq!(replies.map(|reply| reply.status), [200, 200]);
    assert_eq!(host.get(&game).ok()["mutants"][0]["status"], "killed");
    assert!([[1, 0, 3, 0], [0, 0, 1, 0]].map(Vec::from).contains(&scores(&host, &game)));
}

#[test]
fn in_a_crowd_of_moves_every_test_meets_every_mutant() {
    let server = TestServer::start();
    let host = server.guest("Host");
    let game = host.create("melee", json!({"play": false}));
    let players: Vec<_> = (0..12).map(|_| server.guest("Player")).collect();
    players.iter().for_each(|player| drop(player.ask(&game, "join").ok()));
    host.ask(&game, "start").ok();
    thread::scope(|scope| {
        for (seat, player) in players.iter().enumerate() {
            let (game, limit) = (&game, 10 + seat / 2);
            // Only its own test kills each mutant.
            scope.spawn(move || match seat % 2 {
                0 => player.mutant(game, ("= 100", &format!("= {limit}"))).ok(),
                _ => player
                    .test(game, &format!("assert!(is_small({limit}) == is_small({limit} - 1))"))
                    .ok(),
            });
        }
    });
    let view = host.get(&game).ok();
    assert_eq!(each(&view["mutants"], "status"), ["killed"; 6]);
}

#[test]
fn of_two_claims_on_one_mutant_one_stands_and_a_kill_ends_the_answer_to_it() {
    let server = TestServer::start();
    let (game, host, [ada, _, cy, di]) = battle(&server);
    ada.mutant(&game, MINUS).ok();
    let claim = |player: &ApiClient| player.play(&game, json!({"kind": "claim", "mutant": 1}));
    let mut claims = at_once(|| claim(&cy), || claim(&di));
    let (claimer, other) = if claims[0].status == 200 { (2, &di) } else { (3, &cy) };
    claims.sort_by_key(|reply| reply.status);
    assert_eq!((claims[0].status, &claims[1].body["code"]), (200, &json!("already_claimed")));

    let _socket = enqueue(other, &game, json!({"kind": "test", "source": test(KILLS_SUMS)}));
    ada.play(&game, json!({"kind": "refute", "mutant": 1, "source": test(KILLS_SUMS)}))
        .refused(422, "mutant_not_in_play");
    assert_eq!(scores(&host, &game), if claimer == 2 { [1, 0, -1, 3] } else { [1, 0, 3, -1] });
    assert_eq!(column(&rows(&server.export(&[])["claims.csv"]), "end"), ["killed"]);
}

#[test]
fn moves_in_the_queue_count_when_the_game_ends() {
    let server = TestServer::start();
    let (game, host, [ada, bo, cy, di]) = battle(&server);
    let _sockets = [
        enqueue(&ada, &game, json!({"kind": "mutant", "source": edited(MINUS)})),
        enqueue(&bo, &game, json!({"kind": "mutant", "source": edited(TIMES)})),
        enqueue(&cy, &game, json!({"kind": "test", "source": test(KILLS_SUMS)})),
    ];
    assert_eq!(host.ask(&game, "finish").ok()["result"]["team"], "defenders");
    di.test(&game, "assert_eq!(sum(2, 1), 3)").refused(422, "game_over");
    assert_eq!(scores(&host, &game), [1, 1, 6, 0]);
}

#[test]
fn a_repeated_or_missing_test_earns_nothing_and_chat_stays_in_its_team() {
    let server = TestServer::start();
    let (game, host, [ada, _, cy, di]) = battle(&server);
    ada.mutant(&game, TIMES).ok();
    cy.test(&game, "assert_eq!(sum(2, 2), 4)").ok();
    let renamed = "#[test] fn other() { assert_eq!(sum(2,2), 4); }";
    di.play(&game, json!({"kind": "test", "source": renamed})).refused(422, "repeated_test");
    assert_eq!(scores(&host, &game), [1, 0, 0, 0]);
    di.until(&game, |view| view["mutants"][0]["miss"] == "not_infected");

    let chat = format!("{game}/chat");
    cy.post(&chat, json!({"text": "<b>line 5</b>\0"})).ok();
    let heard =
        [&di, &ada, &host].map(|viewer| each(&viewer.get(&game).ok()["battle"]["chat"], "text"));
    assert_eq!(heard, [vec![json!("<b>line 5</b>\0")], vec![], vec![]]);
    cy.send("PUT", &chat, &[], r#"{"on": false}"#).refused(403, "not_creator");
    host.send("PUT", &chat, &[], r#"{"on": false}"#).ok();
    cy.post(&chat, json!({"text": "hello?"})).refused(409, "chat_off");
}

#[test]
fn in_a_melee_tests_spare_their_authors_mutants() {
    let server = TestServer::start();
    let [ada, bob, cy] = ["Ada", "Bob", "Cy"].map(|name| server.guest(name));
    let game = ada.create("melee", json!({}));
    bob.ask(&game, "join").ok();
    cy.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    ada.mutant(&game, MINUS).ok();
    bob.mutant(&game, TIMES).ok();
    assert_eq!(ada.test(&game, KILLS_SUMS).ok()["killed"], json!([2]));
    assert_eq!(cy.mutant(&game, DIVIDED).ok()["ending"], "killed_on_arrival");
    assert_eq!(cy.test(&game, KILLS_SUMS).ok()["killed"], json!([1]));
    assert_eq!(scores(&ada, &game), [5, 1, 3]);
}
