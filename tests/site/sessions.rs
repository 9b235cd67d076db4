//! A session that has ended, by any cause, ends everywhere.

use serde_json::json;
use tungstenite::Message;

use crate::class_fixtures::now;
use crate::client::{ApiClient, TestServer, TestSocket};

const DAY: u64 = 24 * 3_600_000;

/// Reads on until the server closes the socket.
fn close_code(socket: &mut TestSocket) -> u16 {
    // At a heartbeat every five seconds, this is several minutes.
    for _ in 0..100 {
        if let Message::Close(frame) = socket.0.read().unwrap() {
            return frame.unwrap().code.into();
        }
    }
    panic!("the socket stays open");
}

#[test]
fn every_end_of_a_session_closes_its_sockets() {
    let server = TestServer::start();
    let (admin, bob) = (server.admin(), server.guest("Bob"));
    let password = json!({"current": "12345678", "password": "another one"});
    let endings: [&dyn Fn(&ApiClient); 5] = [
        &|ada| _ = ada.with("DELETE", "/sessions", json!({})).ok(),
        &|ada| _ = ada.with("PUT", "/me/password", password.clone()).ok(),
        &|ada| {
            let link = admin.ask(&format!("/admin/people/{}", ada.id), "link").ok();
            server.follow(&link["path"], Some("another one")).ok();
        },
        &|ada| _ = ada.with("DELETE", "/me", json!({"password": "12345678"})).ok(),
        // The next person on that browser.
        &|ada| {
            let cookie = format!("mutaduel={}", ada.token.as_ref().unwrap());
            let browser = [("cookie", &*cookie), ("origin", "http://site"), ("host", "site")];
            server.stranger().send("POST", "/guests", &browser, r#"{"name": "Next"}"#).ok();
        },
    ];
    let game = bob.create("melee", json!({}));
    let mut others = bob.socket(&format!("{game}/socket"));
    for (number, end) in endings.into_iter().enumerate() {
        let ada = server.member(&format!("ada{number}"));
        let mut sockets = [&format!("{game}/socket"), "/lobby/socket"].map(|path| ada.socket(path));
        sockets.iter_mut().for_each(|socket| _ = socket.until(|_| true));
        end(&ada);
        let [in_game, in_lobby] = sockets.each_mut().map(close_code);
        assert_eq!(in_game, 4401, "ending {number}");
        // A deleted account has left the lobby before its sessions end.
        assert_eq!(in_lobby, if number == 3 { 1000 } else { 4401 }, "ending {number}");
        ada.get("/me").refused(401, "not_signed_in");
    }
    others.send(json!("nonsense"));
    others.until(|message| message["type"] == "refused");
}

#[test]
fn an_expired_session_makes_no_move_on_its_open_socket() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    let mut socket = ada.socket(&format!("{game}/socket"));
    socket.until(|message| message["type"] == "view");
    let long_ago = now() - 31 * DAY;
    server
        .execute(&format!("UPDATE sessions SET used_at = {long_ago} WHERE account = '{}'", ada.id));
    // The socket may have noticed already.
    socket
        .0
        .send(Message::text(json!({"type": "move", "key": "k", "kind": "resign"}).to_string()))
        .ok();
    assert_eq!(close_code(&mut socket), 4401);
    assert_eq!(bob.get(&game).ok()["status"], "playing");
}

#[test]
fn sessions_expire_when_idle_and_by_age_where_a_password_can_start_another() {
    let server = TestServer::start();
    let people = [server.member("ada"), server.guest("Gus")];
    let age = |used_days: u64, days: u64| {
        let (used, created) = (now() - used_days * DAY, now() - days * DAY);
        server.execute(&format!("UPDATE sessions SET used_at = {used}, created_at = {created}"));
        people.each_ref().map(|person| person.get("/me").status)
    };
    assert_eq!(age(29, 179), [200, 200]);
    server.execute(&format!("UPDATE sessions SET used_at = used_at - {}", 29 * DAY));
    assert_eq!(people[1].get("/me").status, 200, "using it has renewed it");
    assert_eq!(age(0, 181), [401, 200]);
    assert_eq!(age(31, 31), [401, 401]);
}
