//! Computer players in their seats.

use serde_json::json;

use crate::client::TestServer;
use crate::game_fixtures::*;

#[test]
fn two_computer_players_finish_a_duel_across_a_restart_and_stay_out_of_statistics() {
    let mut server = TestServer::start();
    let host = server.guest("Host");
    let game =
        host.create("duel", json!({"play": false, "settings": {"rounds": 2, "decider": true}}));
    let bots = format!("{game}/bots");
    server.guest("Eve").post(&bots, json!({"level": "novice"})).refused(403, "not_creator");
    for level in ["novice", "expert"] {
        host.post(&bots, json!({"level": level})).ok();
    }
    host.post(&bots, json!({"level": "expert"})).refused(409, "game_full");
    host.until(&game, |view| view["mutants"] != json!([]));
    server.restart();

    let view = host.until(&game, |view| view["status"] == "finished");
    assert_eq!(each(&view["players"], "bot"), ["novice", "expert"]);
    assert_eq!(each(&view["mutants"], "author"), [json!(0), json!(1), json!(null)]);
    assert!(each(&view["turns"], "ended_by").iter().all(|by| by == "player"));
    assert_eq!(host.get("/leaderboard").ok(), json!({"by_rating": [], "by_achievements": []}));
    assert_eq!(rows(&server.export(&[])["judgements.csv"]).len(), 0);
}

#[test]
fn computer_players_fill_both_teams_of_a_battle() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let game = ada.create("battle", json!({}));
    for team in ["attackers", "defenders"] {
        ada.post(&format!("{game}/bots"), json!({"level": "expert", "team": team})).ok();
    }
    ada.ask(&game, "start").ok();
    ada.until(&game, |view| {
        each(&view["mutants"], "author").contains(&json!(1))
            && each(&view["tests"], "author").contains(&json!(2))
    });
    assert_eq!(ada.ask(&game, "finish").ok()["status"], "finished");
}
