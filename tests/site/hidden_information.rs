//! What is hidden leaves the server by no route.

use serde_json::json;

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

/// Each holds a number that nothing else in a game does.
const HIDDEN_MUTANT: (&str, &str) = ("a + b", "println!(\"{}\", 9_70707); a + b");
const HIDDEN_TEST: &str = "println!(\"8_60606\"); assert!(is_small(1))";

/// The answer of every `GET` route that the OpenAPI document lists, and all that a socket sends.
fn all_shown(
    server: &TestServer,
    viewer: &ApiClient,
    game: &str,
    players: &[&ApiClient],
) -> String {
    let document = server.stranger().get("/openapi.json").ok();
    let routes =
        document["paths"].as_object().unwrap().iter().filter(|(_, it)| it["get"].is_object());
    let mut shown = Vec::new();
    for (path, _) in routes.filter(|(path, _)| path.contains("/games") || path.contains("/players"))
    {
        for player in players {
            let path = path
                .replace("/games/{id}", game)
                .replace("/players/{id}", &format!("/players/{}", player.id));
            shown.extend(viewer.get(&format!("/{path}")).bytes);
        }
    }
    let last = viewer.get(game).ok()["seq"].clone();
    let heard =
        viewer.socket(&format!("{game}/socket?after=0")).until(|message| message["seq"] == last);
    format!("{}{}", String::from_utf8_lossy(&shown), json!(heard))
}

#[test]
fn no_hidden_diff_or_test_reaches_an_opponent_a_spectator_or_an_export() {
    let server = TestServer::start();
    for mode in ["duel", "battle", "melee"] {
        let (ada, bob, eve) = (server.guest("Ada"), server.guest("Bob"), server.guest("Eve"));
        let game = ada.create(
            mode,
            json!({"public": true, "settings": {"reveal_seconds": 3600, "strictness": "free"}}),
        );
        let game = game.as_str();
        bob.ask(game, "join").ok();
        if mode != "duel" {
            ada.ask(game, "start").ok();
        }
        bob.test(game, HIDDEN_TEST).ok();
        // Code that makes the compiler quote other files, or that prints what it runs.
        let mut told_ada = vec![
            ada.mutant(game, ("a + b", "is_small(a, b)")).body,
            ada.mutant(game, ("a + b", "t()")).body,
        ];
        told_ada.push(ada.mutant(game, HIDDEN_MUTANT).ok());
        let mut told_bob: Vec<_> =
            ["sum(1)", "sum(\"\", 1)", "assert_eq!(sum(1, 1), 3)", "assert_eq!(sum(1, 1), 2)"]
                .map(|body| bob.test(game, body).body)
                .into();
        told_bob.push(
            bob.post(
                &format!("{game}/trials"),
                json!({"kind": "test", "source": test("sum(1, 2)")}),
            )
            .ok(),
        );
        told_bob.push(
            bob.play(game, json!({"kind": "claim", "mutant": 1})).refused(422, "not_revealed"),
        );

        let secrets_in = |text: String| {
            ["70707", "60606"].map(|secret| {
                text.contains(&format!("_{secret}")) || text.contains(&format!("9{secret}\\n"))
            })
        };
        let secrets = |viewer| secrets_in(all_shown(&server, viewer, game, &[&ada, &bob]));
        let stranger = server.stranger();
        assert_eq!([secrets(&ada), secrets(&bob)], [[true, false], [false, true]], "{mode}");
        assert_eq!([secrets(&eve), secrets(&stranger)], [[false; 2]; 2], "{mode}");
        assert_eq!(secrets_in(json!([told_ada, told_bob]).to_string()), [false; 2], "{mode}");
        assert_eq!(secrets_in(server.export(&[]).into_values().collect()), [false; 2], "{mode}");
    }
}

#[test]
fn a_finished_game_shows_everything() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({"reveal_seconds": 3600, "strictness": "free"}));
    bob.test(&game, HIDDEN_TEST).ok();
    ada.mutant(&game, HIDDEN_MUTANT).ok();
    bob.declare(&game, "resign");
    for text in [
        server.stranger().get(&game).ok().to_string(),
        server.export(&[]).remove("moves.csv").unwrap(),
    ] {
        assert!(text.contains("9_70707") && text.contains("8_60606"));
    }
}
