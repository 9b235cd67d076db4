//! Tournaments from their first round to a winner.

use serde_json::{Value, json};

use crate::client::{ApiClient, HttpReply, TestServer};
use crate::game_fixtures::{MINUS, each};

fn open(
    server: &TestServer,
    mut plan: Value,
    names: &[&str],
) -> (String, ApiClient, Vec<ApiClient>) {
    let host = server.admin();
    (plan["name"], plan["subjects"]) = (json!("Cup"), json!([host.shelved()]));
    plan["settings"] = json!({"decider": false});
    let cup = host.made("/tournaments", plan);
    host.post(&format!("{cup}/orders"), json!({"order": "start"})).refused(409, "too_few_players");
    let players = Vec::from_iter(names.iter().map(|name| server.guest(name)));
    players.iter().for_each(|it| _ = it.ask(&cup, "join").ok());
    (cup, host, players)
}

/// Both report until their duel is there.
fn duel(cup: &str, pair: [&ApiClient; 2]) -> String {
    let seats = std::cell::Cell::new(None);
    pair[0].until(cup, |_| {
        let [one, other] = pair.map(|it| it.seat(cup));
        let is_there = one.is_some() && one == other;
        seats.set(one);
        is_there
    });
    seats.take().unwrap()
}

#[test]
fn a_knockout_goes_on_by_itself_through_a_bye_a_restart_and_a_level_duel() {
    let mut server = TestServer::start();
    let (cup, host, players) =
        open(&server, json!({"format": "knockout", "break_seconds": 0}), &["A", "B", "C"]);
    host.order(&cup, json!({"order": "start"}));
    server.guest("Late").ask(&cup, "join").refused(409, "tournament_closed");
    let game = duel(&cup, [&players[1], &players[2]]);
    players[1].mutant(&game, MINUS).ok();
    players[2].test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    let kills = &server.stranger().get(&cup).ok()["board"]["kills"];
    assert_eq!(json!([each(kills, "killer"), each(kills, "author")]), json!([[2], [1]]));
    players[1].declare(&game, "resign");
    host.until(&cup, |it| it["round"] == 2);
    players[1].ask(&game, "rematch").refused(403, "organised");

    server.restart();
    let game = duel(&cup, [&players[0], &players[2]]);
    host.order(&cup, json!({"order": "freeze"}));
    let frozen = host.get(&format!("{cup}/projector")).ok()["board"].clone();
    assert!(!frozen.to_string().contains(&game["/games/".len()..]));
    host.order(&cup, json!({"order": "end_round"}));
    let live = host.until(&cup, |it| it["stage"] == "finished")["board"].clone();
    assert_eq!(json!([live["winner"], live["rounds"][1][0]["end"]]), json!([0, "tiebreak"]));
    assert_eq!(live["rounds"][1][0]["by_seed"], true);
    assert_eq!(players[0].get(&cup).ok()["board"], frozen);
    host.order(&cup, json!({"order": "reveal"}));
    assert_eq!(players[0].get(&cup).ok()["board"], live);
}

#[test]
fn in_a_swiss_tournament_a_no_show_loses_and_is_not_paired_again() {
    let mut server = TestServer::start();
    let plan = json!({"format": "swiss", "rounds": 2, "grace_seconds": 3});
    let (cup, host, players) = open(&server, plan, &["A", "B", "C", "Gone"]);
    // It forgets who was there.
    server.restart();
    players[..3].iter().for_each(|it| _ = it.seat(&cup));
    host.order(&cup, json!({"order": "start"}));
    players[0].declare(&duel(&cup, [&players[0], &players[1]]), "resign");
    let board = host.until(&cup, |it| it["stage"] == "break")["board"].clone();
    assert_eq!(each(&board["rounds"][0], "end"), ["played", "no_show"]);
    assert_eq!(each(&board["players"], "withdrawn"), [false, false, false, true]);

    players[0].seat(&cup);
    let round = &host.order(&cup, json!({"order": "start"}))["board"]["rounds"][1];
    assert_eq!(each(round, "players"), [json!([1, 2]), json!([0, null])]);
    host.order(&cup, json!({"order": "award", "player": players[2].id}));
    let standings = &host.until(&cup, |it| it["stage"] == "finished")["board"]["standings"];
    assert_eq!(each(standings, "player"), [2, 1, 0, 3]);
    assert_eq!(
        json!([each(standings, "points"), each(standings, "buchholz")]),
        json!([[2.0, 1.0, 1.0, 0.0], [1.0, 3.0, 1.0, 2.0]])
    );
}

fn rule(host: &ApiClient, cup: &str, order: &str, player: &ApiClient) -> HttpReply {
    host.post(&format!("{cup}/orders"), json!({"order": order, "player": player.id}))
}

#[test]
fn a_removed_player_leaves_every_board_and_cannot_come_back_or_win() {
    let server = TestServer::start();
    let plan = json!({"format": "swiss", "rounds": 3});
    let (cup, host, players) = open(&server, plan, &["Rude", "B", "Ruder"]);
    let wall = || server.stranger().get(&format!("{cup}/projector")).ok();
    rule(&host, &cup, "remove", &players[2]).ok();
    assert!(!wall().to_string().contains("Ruder"));
    host.order(&cup, json!({"order": "start"}));
    players[2].ask(&cup, "join").refused(409, "tournament_closed");
    assert_eq!(players[2].get(&cup).ok()["participation"], "removed");

    rule(&host, &cup, "award", &players[0]).ok();
    host.until(&cup, |view| view["stage"] == "break");
    host.order(&cup, json!({"order": "freeze"}));
    rule(&host, &cup, "remove", &players[0]).ok();
    assert!(!wall().to_string().contains("Rude"));
    assert_eq!(each(&wall()["board"]["standings"], "player"), [1]);
    players[0].ask(&cup, "join").refused(409, "tournament_closed");
    rule(&host, &cup, "award", &players[0]).refused(404, "no_such_player");
    rule(&host, &cup, "award", &players[1]).ok();
    assert_eq!(host.order(&cup, json!({"order": "finish"}))["board"]["winner"], 1);
}

#[test]
fn a_loser_is_told_behind_a_freeze_and_final_standings_stay() {
    let server = TestServer::start();
    let (cup, host, players) = open(&server, json!({"format": "knockout"}), &["A", "B", "C", "D"]);
    host.order(&cup, json!({"order": "start"}));
    host.order(&cup, json!({"order": "freeze"}));
    rule(&host, &cup, "award", &players[0]).ok();
    let view = players[3].get(&cup).ok();
    assert_eq!(json!([view["participation"], view["has_joined"]]), json!(["out", false]));
    players[3].ask(&cup, "join").refused(409, "tournament_closed");

    rule(&host, &cup, "award", &players[1]).ok();
    host.until(&cup, |view| view["stage"] == "break");
    host.order(&cup, json!({"order": "start"}));
    rule(&host, &cup, "award", &players[1]).ok();
    let last = host.until(&cup, |view| view["stage"] == "finished")["board"].clone();
    rule(&host, &cup, "award", &players[0]).refused(409, "wrong_stage");
    rule(&host, &cup, "remove", &players[1]).refused(409, "wrong_stage");
    players[1].ask(&cup, "leave").ok();
    let board = &host.get(&cup).ok()["board"];
    assert_eq!(board["winner"], 1);
    assert_eq!((&board["standings"], &board["players"]), (&last["standings"], &last["players"]));
}

#[test]
fn the_host_sees_who_is_missing_and_an_absent_player_gets_no_bye() {
    let mut server = TestServer::start();
    let plan = json!({"format": "swiss", "rounds": 5, "break_seconds": 0, "grace_seconds": 1});
    let (cup, host, _) = open(&server, plan, &["A", "B", "C"]);
    // A restart forgets who was there.
    server.restart();
    assert_eq!(host.get(&cup).ok()["missing"], json!([0, 1, 2]));
    assert_eq!(server.stranger().get(&cup).ok()["missing"], json!([]));
    host.order(&cup, json!({"order": "start"}));
    let view = host.until(&cup, |view| view["stage"] == "finished");
    assert_eq!(each(&view["board"]["rounds"][0], "end"), ["no_show", "no_show"]);
    assert_eq!(each(&view["board"]["standings"], "points"), [0.0; 3]);
    assert_eq!(json!([view["round"], view["board"]["winner"]]), json!([1, null]));
}

#[test]
fn a_player_is_missing_until_they_open_their_duel() {
    let server = TestServer::start();
    let (cup, host, players) = open(&server, json!({"format": "knockout"}), &["A", "B"]);
    // Joining again says that they are there, and opens no duel.
    let report = || players.iter().for_each(|player| _ = player.ask(&cup, "join").ok());
    host.order(&cup, json!({"order": "start"}));
    host.until(&cup, |view| {
        report();
        view["board"]["rounds"][0][0]["game"].is_string()
    });
    players[0].seat(&cup).unwrap();
    assert_eq!(host.get(&cup).ok()["missing"], json!([1]));
    players[1].seat(&cup).unwrap();
    assert_eq!(host.get(&cup).ok()["missing"], json!([]));
}

#[test]
fn a_break_gets_its_downtime_back() {
    let mut server = TestServer::start();
    let plan = json!({"format": "swiss", "rounds": 2, "break_seconds": 3600});
    let (cup, host, players) = open(&server, plan, &["A", "B"]);
    host.order(&cup, json!({"order": "start"}));
    rule(&host, &cup, "award", &players[0]).ok();
    let before = host.until(&cup, |view| view["stage"] == "break")["next_at"].as_u64().unwrap();
    server.kill();
    std::thread::sleep(std::time::Duration::from_millis(300));
    server.restart();
    assert!(host.get(&cup).ok()["next_at"].as_u64().unwrap() >= before + 300);
}
