//! Calls to games, presence, void duels, waiting rooms, and leaving a battle.

use serde_json::{Value, json};

use crate::class_fixtures::first_puzzle_move;
use crate::client::{ApiClient, TestServer, TestSocket};
use crate::game_fixtures::{MINUS, column, each, rows};

impl TestSocket {
    /// Waits for an unopened call of this kind, and gives its game's path.
    #[track_caller]
    fn until_called(&mut self, kind: &str) -> String {
        let game = |message: &Value| {
            let mut calls = message["calls"].as_array()?.iter();
            let call = calls.find(|call| call["kind"] == kind && call["opened"] == false)?;
            Some(format!("/games/{}", call["game"].as_str()?))
        };
        game(&self.until(|message| game(message).is_some()).pop().unwrap()).unwrap()
    }
}

fn calls(person: &ApiClient, field: &str) -> Value {
    json!(each(&person.get("/calls").ok(), field))
}

#[test]
fn an_accepted_invitation_calls_its_creator_until_they_open_it_also_after_a_restart() {
    let mut server = TestServer::start();
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let game = ada.create("duel", json!({}));
    let mut socket = ada.socket("/calls/socket");
    socket.until(|message| message["calls"] == json!([]));
    assert_eq!(each(&bob.ask(&game, "join").ok()["players"], "called"), [true, false]);
    assert_eq!(socket.until_called("game"), game);

    server.restart();
    assert_eq!(calls(&ada, "opponent")[0]["name"], "Bob");
    ada.get(&format!("{game}?peek=true")).ok();
    assert_eq!([calls(&ada, "opened"), calls(&bob, "opened")], [json!([false]), json!([true])]);
    assert_eq!(each(&ada.get(&game).ok()["players"], "called"), [false, false]);
    assert_eq!(calls(&ada, "opened"), json!([true]));
    ada.ask(&game, "cancel").refused(409, "already_started");
}

#[test]
fn a_lobby_duel_that_one_side_never_opens_is_void_everywhere() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let _waiting = [&ada, &bob].map(|player| player.socket("/lobby/socket?subject=triangle"));
    let game = bob.socket("/calls/socket").until_called("game");
    bob.declare(&game, "resign");
    let result = &ada.get(&game).ok()["result"];
    assert_eq!(json!([result["reason"], result["winner"]]), json!(["void", null]));
    for player in [&ada, &bob] {
        let profile = player.get(&format!("/players/{}", player.id)).ok();
        let figures = ["rating", "wins", "draws", "losses"].map(|field| profile[field].clone());
        assert_eq!((json!(figures), calls(player, "game")), (json!([1500, 0, 0, 0]), json!([])));
    }
    let games = rows(&server.export(&[])["games.csv"]);
    assert_eq!([column(&games, "finish_reason"), column(&games, "winner")], [["void"], [""]]);
}

#[test]
fn invitations_and_offers_of_a_rematch_can_be_withdrawn() {
    let mut server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    let hosted = ada.create("duel", json!({"play": false}));
    bob.ask(&hosted, "cancel").refused(403, "not_creator");
    assert_eq!(ada.ask(&hosted, "cancel").ok()["result"]["reason"], "cancelled");
    bob.ask(&hosted, "join").refused(409, "game_over");

    ada.declare(&game, "resign");
    ada.ask(&game, "rematch").ok();
    server.restart();
    assert_eq!([calls(&ada, "kind"), calls(&bob, "kind")], [json!([]), json!(["rematch_offer"])]);
    let withdraw = || ada.send("DELETE", &format!("{game}/rematch"), &[], "");
    withdraw().ok();
    assert_eq!(calls(&bob, "kind"), json!([]));
    assert_eq!(bob.ask(&game, "rematch").ok()["rematch"]["game"], Value::Null);
    ada.ask(&game, "rematch").ok();
    withdraw().refused(409, "already_started");
    let rematch = bob.socket("/calls/socket").until_called("game");
    assert_eq!(bob.ask(&rematch, "cancel").ok()["result"]["reason"], "void");
}

#[test]
fn a_lab_seats_students_from_anywhere_and_one_left_waiting_gets_another_game_and_the_credit() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let [ada, bob, late] =
        ["ada", "bob", "late"].map(|name| server.student((&class, &owner), name));
    let mut socket = ada.socket("/calls/socket");
    bob.post("/puzzles/first-test/moves", first_puzzle_move()).ok();
    let lab = format!("{class}/lab");
    let new =
        json!({"subject": owner.shelved(), "mode": "duel", "settings": {"attack_seconds": 1}});
    assert_eq!(each(&owner.post(&lab, new).ok()["students"], "present"), [true, true, false]);

    let first = socket.until_called("lab");
    assert_eq!(ada.until(&first, |view| view["status"] == "finished")["result"]["reason"], "void");
    let monitor =
        owner.until(&lab, |monitor| monitor["lab"]["games"].as_array().unwrap().len() == 2);
    let games = each(&monitor["students"], "game");
    assert_ne!(games[0], games[1], "she must not wait for him again");
    let game = late.socket("/calls/socket").until_called("lab");
    let players = each(&owner.get(&game).ok()["players"], "id");
    assert!(players.contains(&json!(ada.id)), "the latecomer takes the computer's place");

    late.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    owner.order(&lab, json!({"order": "end"}));
    let took_part = [&ada, &bob, &late].map(|student| {
        owner.get(&format!("{class}/grades/{}", student.id)).ok()["labs"][0][1].clone()
    });
    assert_eq!(took_part, [true, false, true]);
}

#[test]
fn a_tournament_waits_for_a_player_who_is_on_the_site_and_not_for_one_who_has_gone() {
    let mut server = TestServer::start();
    let host = server.admin();
    let plan = json!({
        "name": "Cup", "format": "swiss", "rounds": 1, "grace_seconds": 5,
        "subjects": [host.shelved()], "settings": {"decider": false, "attack_seconds": 1},
    });
    let cup = host.made("/tournaments", plan);
    let players = ["A", "B", "C", "Gone"].map(|name| server.guest(name));
    players.iter().for_each(|player| _ = player.ask(&cup, "join").ok());
    let mut sockets = players.each_ref().map(|player| player.socket("/calls/socket"));
    host.order(&cup, json!({"order": "start"}));
    let games = sockets.each_mut().map(|socket| socket.until_called("tournament"));
    for opener in [0, 2] {
        players[opener].get(&games[opener]).ok();
    }

    // After the restart, B is back on the site but has not opened the duel. Gone never returns.
    server.restart();
    let _elsewhere = players[1].socket("/calls/socket");
    let view = host.until(&cup, |view| view["board"]["rounds"][0][1]["end"].is_string());
    let round = &view["board"]["rounds"][0];
    assert_eq!(
        json!([each(round, "end"), each(round, "winner")]),
        json!([[null, "no_show"], [null, 2]])
    );
    assert_eq!(host.get(&games[2]).ok()["result"]["reason"], "void");
    let duel = host.get(&games[0]).ok();
    assert_eq!(json!([duel["round"], each(&duel["players"], "called")]), json!([1, [false, true]]));
}

#[test]
fn the_host_moves_players_in_the_waiting_room_and_the_start_calls_those_who_stayed() {
    let server = TestServer::start();
    let [host, ada, bob] = ["Host", "Ada", "Bob"].map(|name| server.guest(name));
    let game = host.create("battle", json!({"play": false}));
    [&ada, &bob].iter().for_each(|player| _ = player.ask(&game, "join").ok());
    let place = |asker: &ApiClient, seat: usize, team: &str| {
        asker.with("PUT", &format!("{game}/players/{seat}"), json!({"team": team}))
    };
    place(&bob, 0, "defenders").refused(403, "not_creator");
    place(&host, 0, "defenders").ok();
    assert_eq!(
        each(&place(&bob, 1, "attackers").ok()["players"], "team"),
        ["defenders", "attackers"]
    );
    bob.declare(&game, "resign");

    host.ask(&game, "start").ok();
    place(&host, 0, "attackers").refused(409, "already_started");
    assert_eq!([calls(&ada, "opened"), calls(&bob, "opened")], [json!([false]), json!([])]);
    ada.ask(&game, "open").ok();
    assert_eq!(calls(&ada, "opened"), json!([true]));
}

#[test]
fn whoever_has_left_a_battle_is_free_of_it() {
    let server = TestServer::start_with(&["--max-open-games", "1"]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let game = ada.create("battle", json!({"subject": "middle_of_three"}));
    bob.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    let reduction = "/subjects/middle_of_three/reduction";
    bob.get(reduction).refused(409, "playing_on_subject");
    [&ada, &bob].iter().for_each(|player| _ = player.declare(&game, "resign"));

    assert_eq!(bob.get(&format!("/players/{}", bob.id)).ok()["games"], json!([]));
    assert_eq!(calls(&bob, "game"), json!([]));
    assert!(bob.get("/subjects/middle_of_three/mutants").ok()["matrix"].is_object());
    ada.create("duel", json!({}));
}

#[test]
fn a_student_who_leaves_a_labs_battle_is_not_sent_back_until_the_instructor_seats_them() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let [ada, _] = ["ada", "bob"].map(|name| server.student((&class, &owner), name));
    let lab = format!("{class}/lab");
    owner.post(&lab, json!({"subject": owner.shelved(), "mode": "melee", "everyone": true})).ok();
    let game = ada.seat(&class).unwrap();
    ada.declare(&game, "resign");
    assert_eq!((ada.seat(&class), calls(&ada, "game")), (None, json!([])));
    assert_eq!(owner.get(&lab).ok()["students"][0]["game"], Value::Null);
    owner.order(&lab, json!({"order": "move", "student": ada.id}));
    assert_eq!(ada.socket("/calls/socket").until_called("lab"), game);
    ada.mutant(&game, MINUS).ok();
}
