//! Costly code from some players keeps nobody else waiting.
//!
//! The limit on compiling is longer than any test waits, so an endless constant never ends. Each
//! answer below therefore shows that its job went ahead of those that came before it.

use std::net::TcpStream;

use mutaduel::judge::cores;
use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::*;

const ENDLESS_CONSTANT: &str = "const ENDLESS: u8 = loop {}; pub fn f() -> u8 { ENDLESS }";
/// It compiles at once, and several of its mutants never do.
const COUNTING_CONSTANT: &str = "
const fn count(limit: u32) -> u32 {
    let mut at = 0;
    while at < limit { at += 1; }
    at
}
const THREE: u32 = count(3);
pub fn add(a: u32) -> u32 { a + THREE }
";

fn site() -> (TestServer, ApiClient) {
    let server = TestServer::start_with(&["--max-compile-seconds", "3000"]);
    let admin = server.admin();
    (server, admin)
}

/// Waits until the judge holds a number of jobs of this kind that `is_enough` accepts.
fn await_jobs(admin: &ApiClient, kind: &str, is_enough: impl Fn(usize) -> bool) {
    admin.until("/admin/status", |status| {
        let count = |state: &str| status["queue"][kind][state].as_u64().unwrap() as usize;
        is_enough(count("waiting") + count("running"))
    });
}

fn endless_test() -> Value {
    json!({"key": "endless", "kind": "test", "source": test("const _: () = loop {}")})
}

#[test]
fn replacements_need_a_session_yield_to_moves_and_end_with_their_caller() {
    let (server, admin) = site();
    let (game, ada, _) = server.duel(json!({}));
    let eve = server.guest("Eve");
    let ask = |number| {
        let source = format!("// {number}{COUNTING_CONSTANT}");
        let path = format!("{}/replacements", eve.create("duel", json!({"source": source})));
        server.stranger().get(&path).refused(401, "not_signed_in");
        path
    };
    let paths = Vec::from_iter((0..cores().min(8)).map(ask));
    let callers = Vec::from_iter(paths.iter().map(|path| eve.begin("GET", path, "")));
    await_jobs(&admin, "background", |count| count == callers.len());

    ada.mutant(&game, MINUS).ok();
    assert_ne!(ada.get(&format!("{game}/replacements")).ok(), json!([]));
    ada.declare(&game, "resign");
    drop(callers);
    await_jobs(&admin, "background", |count| count == 0);
}

#[test]
fn the_report_on_a_game_ends_with_its_caller() {
    let (server, admin) = site();
    let (eve, bob) = (server.guest("Eve"), server.guest("Bob"));
    let game = eve.create("duel", json!({"source": COUNTING_CONSTANT}));
    bob.ask(&game, "join").ok();
    bob.declare(&game, "resign");
    for page in ["report", "reduction"] {
        let caller = server.stranger().begin("GET", &format!("{game}/{page}"), "");
        await_jobs(&admin, "background", |count| count == 1);
        drop(caller);
        await_jobs(&admin, "background", |count| count == 0);
    }
}

#[test]
fn endless_subjects_and_seeds_hold_up_neither_a_move_nor_a_new_game() {
    let (server, admin) = site();
    let (game, ada, _) = server.duel(json!({}));
    let paste = |number: usize| {
        let new = if number.is_multiple_of(2) {
            json!({"mode": "duel", "source": format!("// {number}\n{ENDLESS_CONSTANT}")})
        } else {
            let seeds = json!({"tests": [endless_test()["source"]]});
            json!({"mode": "battle", "source": SUBJECT, "seeds": seeds})
        };
        server.guest("Eve").begin("POST", "/games", &new.to_string())
    };
    let _callers = Vec::from_iter((0..8).map(paste));
    await_jobs(&admin, "background", |count| count == 8);

    ada.mutant(&game, MINUS).ok();
    server.guest("Cleo").create("duel", json!({"source": "pub fn one() -> u8 { 1 }"}));
}

#[test]
fn endless_moves_in_other_games_hold_up_neither_a_player_nor_a_newcomer() {
    let (server, admin) = site();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    let send = |_| -> TcpStream {
        let (game, _, eve) = server.duel(json!({}));
        eve.begin("POST", &format!("{game}/moves"), &endless_test().to_string())
    };
    let callers = Vec::from_iter((0..cores() + 2).map(send));
    await_jobs(&admin, "moves", |count| count == callers.len());

    ada.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    assert_eq!(bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok()["killed"], json!([1]));
    await_jobs(&admin, "moves", |count| count == callers.len());
}

#[test]
fn an_endless_move_does_not_hold_up_its_own_battle() {
    let (server, admin) = site();
    let [ada, eve] = ["Ada", "Eve"].map(|name| server.guest(name));
    let game = ada.create("battle", json!({}));
    eve.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    let _caller = eve.begin("POST", &format!("{game}/moves"), &endless_test().to_string());
    await_jobs(&admin, "moves", |count| count == 1);
    assert_eq!(ada.mutant(&game, MINUS).ok()["mutant"], 1);
}

#[test]
fn a_slow_legal_test_still_meets_the_mutant_that_overtook_it() {
    let (server, admin) = site();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let game = ada.create("battle", json!({}));
    bob.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    let slow = "const _: () = { let mut at = 0; while at < 600_000 { at += 1; } }";
    std::thread::scope(|scope| {
        let sent = scope.spawn(|| bob.test(&game, &format!("{slow}; assert_eq!(sum(1, 1), 2)")));
        await_jobs(&admin, "moves", |count| count == 1 || sent.is_finished());
        ada.mutant(&game, MINUS).ok();
        sent.join().unwrap().ok();
    });
    assert_eq!(ada.get(&game).ok()["mutants"][0]["status"], "killed");
}
