//! Guests, accounts, the admin, and what every route has in common.

use serde_json::json;

use crate::client::TestServer;
use crate::game_fixtures::each;

#[test]
fn a_guest_becomes_an_account_and_keeps_their_games() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    bob.declare(&game, "resign");
    let form = json!({"name": "Ada L.", "email": " Ada@Example.org ", "password": "correct horse"});
    assert_eq!(ada.post("/accounts", form.clone()).ok()["id"], ada.id);
    bob.post("/accounts", form).refused(409, "email_taken");

    let sign_in = |password| {
        server
            .stranger()
            .post("/sessions", json!({"email": "ada@example.org", "password": password}))
    };
    sign_in("wrong horse").refused(401, "wrong_credentials");
    let again = server.signed_in(&sign_in("correct horse").ok());
    let own = again.get(&format!("/players/{}", ada.id)).ok();
    assert_eq!(
        (&own["wins"], &own["guest"], each(&own["games"], "id").len()),
        (&json!(1), &json!(false), 1)
    );
    assert_eq!(
        bob.get(&format!("/players/{}", ada.id)).ok()["games"],
        json!([]),
        "a private game's id is its invitation"
    );

    again.send("DELETE", "/sessions", &[], "").ok();
    again.get("/me").refused(401, "not_signed_in");
}

#[test]
fn the_printed_link_makes_one_admin() {
    let mut server = TestServer::start();
    let claim = json!({"token": server.admin_token});
    let [ada, bob] = ["ada", "bob"].map(|name| {
        let form =
            json!({"name": name, "email": format!("{name}@example.org"), "password": "12345678"});
        server.signed_in(&server.stranger().post("/accounts", form).ok())
    });
    server.guest("Gus").post("/admin/setup", claim.clone()).refused(403, "account_needed");
    ada.post("/admin/setup", json!({"token": "a guess"})).refused(403, "bad_admin_link");
    assert_eq!(ada.post("/admin/setup", claim.clone()).ok()["admin"], true);
    bob.post("/admin/setup", claim).refused(403, "bad_admin_link");
    bob.get("/admin/faults").refused(403, "not_admin");
    server.restart();
    assert_eq!((ada.get("/admin/faults").ok(), &server.admin_token), (json!([]), &None));
}

#[test]
fn bad_requests_are_refused_with_a_code_and_a_message() {
    let server = TestServer::start();
    let (game, ada, _) = server.duel(json!({}));
    let (stranger, eve) = (server.stranger(), server.guest("Eve"));
    assert_eq!(stranger.get("//healthz").status, 200);
    for name in ["", " ", "a\0b", "two\nlines", &"x".repeat(41)] {
        stranger.post("/guests", json!({"name": name})).refused(422, "bad_name");
    }
    stranger.send("POST", "/guests", &[], "{").refused(400, "bad_request");
    stranger
        .send("POST", "/guests", &[("origin", "https://other.example")], r#"{"name": "x"}"#)
        .refused(403, "cross_site");
    stranger.get("/guests").refused(405, "method_not_allowed");
    stranger.get("/nothing").refused(404, "not_found");
    stranger.get("/games/no%00such").refused(404, "no_such_game");
    stranger.get("/players/no%00such").refused(404, "no_such_player");
    stranger.play(&game, json!({"kind": "pass"})).refused(401, "not_signed_in");
    eve.play(&game, json!({"kind": "pass"})).refused(403, "not_a_player");
    eve.ask(&game, "join").refused(409, "game_full");
    ada.ask(&game, "start").refused(409, "not_for_duels");
    ada.play(&game, json!({"kind": "mutant"})).refused(400, "bad_request");
    ada.play(&game, json!({"kind": "dance"})).refused(400, "bad_request");
    ada.post("/games", json!({"mode": "duel", "subject": "../x"})).refused(404, "no_such_subject");
    ada.post("/games", json!({"mode": "duel", "subject": "lift", "settings": {"rounds": 0}}))
        .refused(422, "out_of_range");
    ada.post("/games", json!({"mode": "duel", "source": "fn private() {}"}))
        .refused(422, "nothing_to_play");
}

#[test]
fn openapi_describes_routes_that_exist_with_types_that_it_defines() {
    let server = TestServer::start();
    let document = server.stranger().get("/openapi.json").ok();
    let paths = document["paths"].as_object().unwrap();
    for route in ["", "/join", "/bots", "/start", "/finish", "/moves", "/socket"] {
        assert!(paths.contains_key(&format!("/api/v1/games/{{id}}{route}")), "{route}");
    }
    for (path, methods) in paths {
        for method in methods.as_object().unwrap().keys() {
            let address = format!(
                "/{}",
                path.replace("{number}", "1")
                    .replace("{table}.{format}", "people.csv")
                    .replace(['{', '}'], "")
            );
            let reply = server.stranger().send(&method.to_uppercase(), &address, &[], "");
            assert!(reply.status != 405 && reply.body["code"] != "not_found", "{method} {path}");
        }
    }
    for reference in document.to_string().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(document["components"]["schemas"][name].is_object(), "{name} is not defined");
    }
}

#[test]
fn the_commands_say_what_is_wrong_with_the_data_folder() {
    let server = TestServer::start();
    let failure = |command: &str, arguments: &[&str]| {
        let output = server
            .command(command)
            .args(arguments)
            .env_remove("MUTADUEL_DATABASE")
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(failure("serve", &["--listen", "127.0.0.1:0"]).contains("another server is using"));
    assert!(
        failure("export", &["--data", "typo", "--out", "out"])
            .contains("typo/mutaduel.sqlite: there is no database")
    );
    let report = String::from_utf8(server.command("doctor").output().unwrap().stdout).unwrap();
    assert!(
        report
            .lines()
            .any(|line| line.starts_with("ok      database") && line.ends_with("holds 0 games")),
        "{report}"
    );
}
