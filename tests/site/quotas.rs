//! The bounds on newcomers, open games, computer players and stored bytes.

use std::fs;

use serde_json::json;

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

#[test]
fn newcomers_are_bounded_by_address_and_site_but_a_class_still_gets_in() {
    let server = TestServer::start_with(&["--max-newcomers-per-day", "3"]);
    let admin = server.admin();
    let (class, owner) = server.class(&admin, "olga");
    let ada = server.guest("Ada");
    let stranger = server.stranger();
    let account = |name: &str| json!({"name": name, "email": format!("{name}@example.org"), "password": "12345678"});
    stranger.post("/guests", json!({"name": "Eve"})).refused(429, "too_many_newcomers");
    stranger.post("/accounts", account("eve")).refused(429, "too_many_newcomers");

    let from = |network: usize| {
        let forwarded = format!("203.0.113.9, 2001:db8:{network}::{}", rand::random::<u8>());
        let guest = json!({"name": "Eve"}).to_string();
        stranger.send("POST", "/guests", &[("x-forwarded-for", &forwarded)], guest).status
    };
    for network in 1..=3 {
        assert_eq!([network; 4].map(from), [200, 200, 200, 429]);
    }
    assert_eq!(from(4), 429, "the site's own bound is reached");

    let code = &owner.get(&class).ok()["code"];
    stranger.post("/guests", json!({"name": "Sam", "code": code})).ok();
    stranger
        .post("/guests", json!({"name": "Eve", "code": "X"}))
        .refused(429, "too_many_newcomers");
    ada.post("/accounts", account("ada")).ok();
    stranger.post("/sessions", json!({"email": "ada@example.org", "password": "12345678"})).ok();
}

#[test]
fn a_hall_of_a_thousand_gets_in_from_one_address_and_each_opens_a_game() {
    let server = TestServer::start();
    for _ in 0..1000 {
        server.guest("Student").create("duel", json!({}));
    }
}

#[test]
fn open_games_are_bounded_across_a_restart_except_for_instructors() {
    let mut server = TestServer::start_with(&["--max-open-games", "2"]);
    let admin = server.admin();
    let (played, ada, bob) = server.duel(json!({}));
    let create = || ada.post("/games", json!({"mode": "duel", "source": SUBJECT}));
    ada.post("/games", json!({"mode": "duel", "source": "("})).refused(422, "unbalanced");
    let waiting = ada.create("duel", json!({}));
    assert_eq!(create().refused(429, "too_many_open_games")["limit"], 2);
    server.restart();
    create().refused(429, "too_many_open_games");
    ada.mutant(&played, MINUS).ok();
    (0..3).for_each(|_| _ = admin.create("battle", json!({})));

    ada.declare(&played, "resign");
    create().ok();
    bob.ask(&played, "rematch").ok();
    ada.ask(&played, "rematch").refused(429, "too_many_open_games");
    ada.declare(&waiting, "resign");
    assert!(ada.ask(&played, "rematch").ok()["rematch"]["game"].is_string());
}

#[test]
fn one_guest_seats_only_so_many_computer_players_also_after_a_restart() {
    let mut server = TestServer::start();
    let (eve, ada) = (server.guest("Eve"), server.guest("Ada"));
    let seat = |host: &ApiClient, game: &str| {
        host.post(&format!("{game}/bots"), json!({"level": "expert"}))
    };
    let games = [(); 3].map(|()| eve.create("melee", json!({})));
    for game in &games[..2] {
        (0..12).for_each(|_| _ = seat(&eve, game).ok());
    }
    assert_eq!(seat(&eve, &games[2]).refused(429, "too_many_computer_players")["limit"], 24);
    server.restart();
    seat(&eve, &games[2]).refused(429, "too_many_computer_players");
    seat(&ada, &ada.create("melee", json!({}))).ok();
    eve.ask(&games[0], "finish").ok();
    seat(&eve, &games[2]).ok();
}

#[test]
fn after_a_restart_a_battles_computer_players_rest_until_someone_looks() {
    let mut server = TestServer::start();
    let (admin, eve) = (server.admin(), server.guest("Eve"));
    let game = eve.create("melee", json!({"settings": {"minutes": 0}}));
    eve.post(&format!("{game}/bots"), json!({"level": "novice"})).ok();
    eve.ask(&game, "start").ok();
    server.restart();

    // In the time that this one needs for a whole duel, the other would have moved.
    let duel = admin.create("duel", json!({"play": false, "settings": {"rounds": 1}}));
    (0..2).for_each(|_| _ = admin.post(&format!("{duel}/bots"), json!({"level": "novice"})).ok());
    admin.until(&duel, |view| view["status"] == "finished");
    assert_eq!(eve.get(&game).ok()["mutants"], json!([]));
    eve.until(&game, |view| view["mutants"] != json!([]));
}

/// The size of every stored row, which a backup holds on either database.
fn stored_bytes(server: &TestServer) -> u64 {
    let file = server.folder.path().join("size.zip");
    assert!(server.command("backup").arg("--out").arg(&file).output().unwrap().status.success());
    let zip = zip::ZipArchive::new(fs::File::open(&file).unwrap()).unwrap();
    fs::remove_file(file).unwrap();
    zip.decompressed_size().unwrap() as u64
}

#[test]
fn refused_moves_store_little_and_keep_their_answers() {
    let server = TestServer::start_with(&["--max-moves-per-minute", "1000"]);
    let (game, ada, bob) = server.duel(json!({}));
    let before = stored_bytes(&server);
    let huge = "x".repeat(900 << 10);
    for _ in 0..3 {
        ada.play(&game, json!({"kind": "mutant", "source": huge})).refused(422, "too_large");
        ada.play(&game, json!({"kind": "accept", "source": huge})).refused(422, "no_claim");
    }
    assert!(stored_bytes(&server) - before < 8 << 10);

    let send = |key: usize| {
        let request =
            json!({"key": key.to_string(), "kind": "mutant", "source": huge[..120 << 10]});
        bob.post(&format!("{game}/moves"), request).refused(422, "not_attacking")
    };
    let answers = Vec::from_iter((0..60).map(send));
    let added = stored_bytes(&server) - before;
    assert!((1 << 20..(2 << 20) + (64 << 10)).contains(&added), "{added} bytes");
    assert_eq!(send(59), answers[59]);
    bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
}

#[test]
fn whoever_has_stored_their_share_can_only_end_their_games() {
    let server = TestServer::start_with(&["--max-stored-mib-per-day", "1"]);
    let [eve, bob] = ["Eve", "Bob"].map(|name| server.guest(name));
    let game = eve.create("melee", json!({}));
    bob.ask(&game, "join").ok();
    eve.ask(&game, "start").ok();
    let before = stored_bytes(&server);
    let source = format!("{SUBJECT}// {}", "x".repeat(120 << 10));
    let mut replies =
        (0..15).map(|_| eve.post("/games", json!({"mode": "duel", "source": source})));
    replies.find(|reply| reply.status != 200).unwrap().refused(429, "stored_too_much");

    eve.mutant(&game, MINUS).refused(429, "stored_too_much");
    eve.post(&format!("{game}/chat"), json!({"text": "Hello"})).refused(429, "stored_too_much");
    let puzzle = eve.get("/puzzles").ok()["chapters"][0]["puzzles"][0]["id"].clone();
    let path = format!("/puzzles/{}/moves", puzzle.as_str().unwrap());
    eve.post(&path, json!({"kind": "test", "source": "("})).refused(429, "stored_too_much");
    assert!(stored_bytes(&server) - before < (1 << 20) + (160 << 10));
    bob.mutant(&game, MINUS).ok();
    eve.declare(&game, "resign");
}
