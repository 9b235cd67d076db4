//! Ratings that cannot be farmed, answers that cannot be fetched, and true records.

use std::io::Cursor;
use std::process::Command;

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

/// A duel on the triangle that the lobby has paired, with the player who attacks first.
fn paired(players: [&ApiClient; 2]) -> (String, &ApiClient, &ApiClient) {
    let mut sockets = players.map(|player| player.socket("/lobby/socket?subject=triangle"));
    let [id, _] = sockets.each_mut().map(|socket| {
        socket.until(|message| message["type"] == "paired").pop().unwrap()["game"].clone()
    });
    let game = format!("/games/{}", id.as_str().unwrap());
    let attacker = usize::from(players[0].get(&game).ok()["you"] != 0);
    (game, players[attacker], players[1 - attacker])
}

fn rating(player: &ApiClient) -> i64 {
    player.get("/me").ok()["rating"].as_i64().unwrap()
}

/// Gives whether the winner's rating rose.
fn beat_in_lobby(winner: &ApiClient, loser: &ApiClient) -> bool {
    let before = rating(winner);
    let (game, first, second) = paired([winner, loser]);
    first.declare(&game, "pass");
    second.declare(&game, "pass");
    loser.declare(&game, "resign");
    rating(winner) > before
}

#[test]
fn only_played_lobby_duels_are_rated_and_three_opponents_give_a_place() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    ada.declare(&game, "pass");
    bob.declare(&game, "pass");
    bob.declare(&game, "resign");
    let (game, ..) = paired([&ada, &bob]);
    bob.declare(&game, "resign");
    ada.ask(&game, "rematch").ok();
    let next = bob.ask(&game, "rematch").ok()["rematch"]["game"].clone();
    let rematch = format!("/games/{}", next.as_str().unwrap());
    let order = if ada.get(&rematch).ok()["you"] == 1 { [&ada, &bob] } else { [&bob, &ada] };
    order.iter().for_each(|player| _ = player.declare(&rematch, "pass"));
    bob.declare(&rematch, "resign");
    assert_eq!([rating(&ada), rating(&bob)], [1500; 2]);

    assert_eq!([(); 4].map(|()| beat_in_lobby(&ada, &bob)), [true, true, true, false]);
    let listed = || each(&ada.get("/leaderboard").ok()["by_rating"], "name");
    assert!(beat_in_lobby(&ada, &server.guest("Cy")));
    assert_eq!(listed(), [""; 0]);
    assert!(beat_in_lobby(&ada, &server.guest("Dee")));
    assert_eq!(listed(), ["Ada"]);
}

#[test]
fn a_profile_counts_every_finished_game() {
    let server = TestServer::start();
    let [ada, bob, cy] = ["Ada", "Bob", "Cy"].map(|name| server.guest(name));
    let duel = against_expert(&ada);
    ada.declare(&duel, "resign");
    let cancelled = ada.create("duel", json!({}));
    ada.declare(&cancelled, "resign");
    let melee = ada.create("melee", json!({}));
    [&bob, &cy].iter().for_each(|player| _ = player.ask(&melee, "join").ok());
    ada.ask(&melee, "start").ok();
    ada.mutant(&melee, MINUS).ok();
    bob.mutant(&melee, TIMES).ok();
    ada.ask(&melee, "finish").ok();

    let profile = |player: &ApiClient| player.get(&format!("/players/{}", player.id)).ok();
    let own = profile(&ada);
    assert_eq!(each(&own["games"], "outcome"), [json!("drawn"), Value::Null, json!("lost")]);
    assert_eq!([&own["wins"], &own["draws"], &own["losses"]], [0, 0, 1]);
    assert_eq!(own["all_modes"], json!({"wins": 0, "draws": 1, "losses": 1}));
    assert_eq!(profile(&cy)["all_modes"], json!({"wins": 0, "draws": 0, "losses": 1}));
}

fn against_expert(player: &ApiClient) -> String {
    let game = player.create("duel", json!({}));
    player.post(&format!("{game}/bots"), json!({"level": "expert"})).ok();
    game
}

#[test]
fn no_second_game_solves_a_live_mutant_even_after_a_restart() {
    let mut server = TestServer::start();
    let (first, ada, bob) = server.duel(json!({}));
    let (eve, fay) = (server.guest("Eve"), server.guest("Fay"));
    let finished = eve.create("duel", json!({"settings": {"rounds": 1}}));
    fay.ask(&finished, "join").ok();
    ada.mutant(&first, AT_LIMIT).ok();
    server.restart();

    eve.mutant(&against_expert(&eve), AT_LIMIT).refused(422, "in_play_elsewhere");
    let second = against_expert(&bob);
    for edit in [AT_LIMIT, ("a < LIMIT", "(a) <= LIMIT")] {
        bob.mutant(&second, edit).refused(422, "in_play_elsewhere");
    }
    let seeded =
        json!({"mode": "melee", "source": SUBJECT, "seeds": {"mutants": [edited(AT_LIMIT)]}});
    bob.post("/games", seeded).refused(422, "in_play_elsewhere");

    // Other people may well think of the same mutant. Their game goes on without the referee's test.
    eve.mutant(&finished, AT_LIMIT).ok();
    fay.declare(&finished, "pass");
    let shown = || server.stranger().get(&finished).ok()["mutants"][0].clone();
    assert_eq!((&shown()["finding"], &shown()["finding_withheld"]), (&Value::Null, &json!(true)));
    let lines = |route: &str| {
        let page = eve.get(&format!("{finished}/{route}")).ok();
        each(page.pointer("/suites/0/missed").unwrap_or(&page["mutants"]), "line")
    };
    let line = shown()["line"].clone();
    assert!(!lines("report").contains(&line) && !lines("reduction").contains(&line));

    bob.declare(&first, "pass");
    assert_eq!(shown()["finding"]["finding"], "killable");
    assert!(lines("reduction").contains(&line));
    bob.mutant(&second, AT_LIMIT).ok();
}

#[test]
fn the_page_of_a_subject_withholds_the_whole_line_of_a_live_mutant() {
    let server = TestServer::start();
    let [ada, bob, eve] = ["Ada", "Bob", "Eve"].map(|name| server.guest(name));
    let game = ada.create("duel", json!({"subject": "triangle"}));
    let source = bob.ask(&game, "join").ok()["subject"]["source"].as_str().unwrap().to_owned();
    ada.play(&game, json!({"kind": "mutant", "source": source.replace("a <= 0", "a < 0")})).ok();
    let withheld = || {
        let page = eve.get("/subjects/triangle/mutants").ok();
        let lines = each(&page["mutants"], "line").into_iter().enumerate();
        let is_withheld = |&(row, _): &(usize, Value)| {
            let cells = page["matrix"]["rows"][row].as_str().unwrap();
            assert_eq!(page["kills"][row].is_null(), cells.chars().all(|cell| cell == '?'));
            page["kills"][row].is_null()
        };
        let (hidden, shown): (Vec<_>, Vec<_>) = lines.partition(is_withheld);
        assert!(hidden.iter().all(|(_, line)| line == 21));
        (!hidden.is_empty(), shown.iter().any(|(_, line)| line == 21))
    };
    assert_eq!(withheld(), (true, false));
    assert!(!each(&eve.get("/subjects/triangle/toughness").ok(), "line").contains(&json!(21)));
    bob.declare(&game, "pass");
    assert_eq!(withheld(), (false, true));
}

#[test]
fn no_second_game_takes_a_decider_that_is_in_play() {
    let server = TestServer::start();
    let (first, ada, _) = server.duel(json!({"rounds": 1, "decider": true}));
    ada.declare(&first, "pass");
    let view = ada.until(&first, |view| view["phase"] == "decider");
    let copy = json!({"kind": "mutant", "source": view["mutants"][0]["source"]});
    let (second, eve, _) = server.duel(json!({}));
    for game in [second, against_expert(&eve)] {
        eve.play(&game, copy.clone()).refused(422, "in_play_elsewhere");
    }
}

#[test]
fn a_computer_player_that_is_seated_later_leaves_a_copy_alone() {
    let server = TestServer::start();
    let (first, ada, _) = server.duel(json!({}));
    ada.mutant(&first, AT_LIMIT).ok();
    let eve = server.guest("Eve");
    let battle = eve.create("battle", json!({"settings": {"reveal_seconds": 0}}));
    eve.ask(&battle, "start").ok();
    eve.mutant(&battle, AT_LIMIT).ok();
    eve.mutant(&battle, SAME_LARGER).ok();
    eve.post(&format!("{battle}/bots"), json!({"level": "expert", "team": "defenders"})).ok();
    let view = eve.until(&battle, |view| view["mutants"][1]["status"] == "claimed");
    assert_eq!((&view["mutants"][0]["status"], &view["tests"]), (&json!("live"), &json!([])));
}

#[test]
fn a_game_takes_only_tests_that_use_the_subject_and_its_project_compiles() {
    let source = "\
pub const LIMIT: u8 = 9;
pub struct Marker;
#[mutants::skip]
pub fn skipped(a: u8) -> u8 { a }
pub const fn twice(a: u8) -> u8 { 2 * a }
macro_rules! make { ($name:ident) => { pub fn $name() -> u8 { LIMIT } }; }
make!(made);
#[cfg(test)]
mod tests { use a_crate_that_is_not_here::*; }
";
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let game = ada.create("melee", json!({"source": source}));
    ada.ask(&game, "start").ok();
    for body in ["", "assert_eq!(2 + 2, 4)", "let _ = Marker", "if false { twice(1); }"] {
        ada.test(&game, body).refused(422, "subject_unused");
    }
    for body in [
        "assert_eq!(LIMIT, 9)",
        "assert_eq!(skipped(1), 1)",
        "const FOUR: u8 = twice(2); assert_eq!(FOUR, 4)",
        "assert_eq!(made(), 9)",
    ] {
        ada.test(&game, body).ok();
    }
    ada.ask(&game, "finish").ok();

    let zip = ada.get(&format!("{game}/project.zip")).bytes;
    zip::ZipArchive::new(Cursor::new(zip)).unwrap().extract(&server.folder).unwrap();
    let output = Command::new(env!("CARGO"))
        .args(["test", "--offline", "--target-dir", "target"])
        .current_dir(server.folder.path().join(game.replace("/games/", "mutaduel-")))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("4 passed; 0 failed"), "{output:?}");
}

#[test]
fn a_campaign_keeps_quiet_about_a_live_mutant_to_all_but_staff() {
    let server = TestServer::start();
    let (admin, owner) = (server.admin(), server.member("olga"));
    let source = "pub fn at_least_three(a: u8) -> u8 {\n    if a > 3 { a } else { 3 }\n}\n";
    let campaign =
        owner.campaign(json!({"source": {"kind": "pasted", "source": source, "operators": "ROR"}}));
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let game = ada.create("duel", json!({"source": source}));
    bob.ask(&game, "join").ok();
    ada.play(&game, json!({"kind": "mutant", "source": source.replace("a > 3", "a >= 3")})).ok();
    let results = format!("{campaign}/mutants");
    owner.get(&results).refused(409, "answer_in_play");
    admin.get(&results).ok();
    bob.declare(&game, "pass");
    owner.get(&results).ok();
}
