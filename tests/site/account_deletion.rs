//! What becomes of the games and invitations of someone who deletes their account.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{MINUS, each};

fn delete(guest: &ApiClient) {
    guest.with("DELETE", "/me", json!({})).ok();
}

fn finished(viewer: &ApiClient, game: &str) -> Value {
    viewer.until(game, |view| view["status"] == "finished")
}

#[test]
fn waiting_games_are_cancelled_and_the_lobby_forgets_them() {
    let server = TestServer::start();
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let games = [("duel", true), ("duel", false), ("battle", true), ("melee", false)]
        .map(|(mode, play)| ada.create(mode, json!({"public": true, "play": play})));
    assert_eq!(bob.get("/games").ok().as_array().unwrap().len(), 4);
    let mut waiting = ada.socket("/lobby/socket?subject=lift");
    waiting.until(|message| message["type"] == "waiting");
    let mut other = bob.socket("/lobby/socket?subject=bowling");
    other.until(|message| message["others"] == 1);

    delete(&ada);
    other.until(|message| message["others"] == 0);
    assert_eq!(bob.get("/games").ok(), json!([]));
    for game in games {
        assert_eq!(bob.get(&game).ok()["result"]["reason"], "cancelled");
        bob.ask(&game, "join").refused(409, "game_over");
    }
}

#[test]
fn the_opponent_wins_a_running_duel_and_no_rematch_is_left() {
    let mut server = TestServer::start();
    let (earlier, ada, bob) = server.duel(json!({}));
    ada.declare(&earlier, "resign");
    assert_eq!(ada.ask(&earlier, "rematch").ok()["rematch"]["offered_by"], json!([0]));
    let running = ada.create("duel", json!({}));
    bob.ask(&running, "join").ok();
    ada.mutant(&running, MINUS).ok();
    let mut socket = bob.socket(&format!("{running}/socket"));

    delete(&ada);
    socket.until(|message| message["event"]["kind"] == "withdrew");
    let result = &finished(&bob, &running)["result"];
    assert_eq!(json!([result["reason"], result["winner"]]), json!(["resigned", 1]));
    assert_eq!(bob.get(&format!("/players/{}", bob.id)).ok()["wins"], 2);
    server.restart();
    for game in [earlier, running] {
        let closed = json!({"offered_by": [], "game": null, "closed": true});
        assert_eq!(bob.get(&game).ok()["rematch"], closed);
        bob.ask(&game, "rematch").refused(409, "opponent_gone");
    }
}

#[test]
fn a_battle_goes_on_without_them_unless_only_they_could_end_it() {
    let server = TestServer::start();
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let [timed, endless] = [30, 0].map(|minutes| {
        let game = ada.create("battle", json!({"settings": {"minutes": minutes}}));
        bob.ask(&game, "join").ok();
        ada.ask(&game, "start").ok();
        game
    });
    delete(&ada);
    assert_eq!(each(&bob.get(&timed).ok()["players"], "left"), [true, false]);
    bob.test(&timed, "assert_eq!(sum(1, 1), 2)").ok();
    assert_eq!(finished(&bob, &endless)["result"]["reason"], "played");
}

#[test]
fn their_partner_in_a_lab_wins_and_gets_another_game() {
    let server = TestServer::start();
    let admin = server.admin();
    let (class, owner) = server.class(&admin, "olga");
    let [ada, bob] = ["ada", "bob"].map(|name| server.student((&class, &owner), name));
    let lab = format!("{class}/lab");
    owner.post(&lab, json!({"subject": owner.shelved(), "mode": "duel", "everyone": true})).ok();
    let first = bob.seat(&class).unwrap();
    owner.order(&lab, json!({"order": "pause"}));

    admin.send("DELETE", &format!("/admin/people/{}", ada.id), &[], "").ok();
    let view = finished(&bob, &first);
    assert_eq!(view["result"]["winner"], view["you"]);
    assert_ne!(bob.seat(&class).unwrap(), first);
    assert_eq!(owner.get(&lab).ok()["lab"]["games"].as_array().unwrap().len(), 1);
}

#[test]
fn their_tournaments_close_or_run_to_the_end_without_a_host() {
    let server = TestServer::start();
    let (admin, host) = (server.admin(), server.member("olga"));
    let account = format!("/admin/people/{}", host.id);
    admin.with("PUT", &format!("{account}/role"), json!({"role": "instructor"})).ok();
    let plan = json!({"name": "Cup", "format": "swiss", "rounds": 2, "subjects": [host.shelved()]});
    let [unstarted, started] = [(); 2].map(|()| host.made("/tournaments", plan.clone()));
    let players = ["A", "B"].map(|name| server.guest(name));
    players.iter().for_each(|player| _ = player.ask(&started, "join").ok());
    host.order(&started, json!({"order": "start"}));
    host.order(&started, json!({"order": "freeze"}));

    admin.send("DELETE", &account, &[], "").ok();
    players[0].ask(&unstarted, "join").refused(409, "tournament_closed");
    let view = players[0].get(&started).ok();
    assert_eq!(json!([view["plan"]["break_seconds"], view["frozen"]]), json!([60, false]));
}
