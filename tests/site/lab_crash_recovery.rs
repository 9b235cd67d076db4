//! Labs and tournaments whose server dies halfway through a change.
//!
//! A unique index lets the first game's write through and fails the second's, so the server can be
//! killed at that very point.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::each;

struct CrashTestSite {
    server: TestServer,
    class: String,
    lab: String,
    owner: ApiClient,
    students: Vec<ApiClient>,
    subject: Value,
}

impl CrashTestSite {
    fn open(students: usize) -> Self {
        let server = TestServer::start();
        let (class, owner) = server.class(&server.admin(), "olga");
        let enrol = |number| server.student((&class, &owner), &format!("student{number}"));
        let students = (0..students).map(enrol).collect();
        Self {
            lab: format!("{class}/lab"),
            subject: owner.shelved(),
            server,
            class,
            owner,
            students,
        }
    }

    fn new_lab(&self, mode: &str) -> Value {
        json!({"subject": self.subject, "mode": mode, "size": 2, "everyone": true})
    }

    fn games(&self) -> Value {
        self.owner.get(&self.lab).ok()["lab"]["games"].clone()
    }

    fn fail_order(&self, order: Value) {
        self.owner.post(&format!("{}/orders", self.lab), order).refused(503, "storage_fault");
    }

    #[track_caller]
    fn assert_every_game_is_the_labs(&self) {
        let listed = self.games();
        let listed = if listed.is_null() { Vec::new() } else { each(&listed, "id") };
        assert_eq!(sorted(listed), running_games(&self.owner));
    }
}

fn sorted(mut ids: Vec<Value>) -> Vec<Value> {
    ids.sort_by_key(Value::to_string);
    ids
}

/// Every game that this host has caused and that is still played, whatever lists it.
fn running_games(host: &ApiClient) -> Vec<Value> {
    let games = each(&host.get("/me/data").ok()["games"], "game");
    let running = games.iter().filter(|game| game["status"] != "finished");
    sorted(running.map(|game| game["id"].clone()).collect())
}

fn execute(server: &TestServer, statement: &str) {
    let is_sqlite = TestServer::usual_postgres().is_none();
    let patience = if is_sqlite { "PRAGMA busy_timeout = 60000;" } else { "" };
    server.execute(&format!("{patience} {statement}"));
}

fn allow_one_more_game(server: &TestServer) {
    let since = crate::class_fixtures::now();
    execute(
        server,
        &format!("CREATE UNIQUE INDEX trap ON games (subject) WHERE created_at >= {since}"),
    );
}

fn allow_one_event(server: &TestServer, kind: &str) {
    let filter = format!("body LIKE '{{\"kind\":\"{kind}\"%'");
    execute(server, &format!("CREATE UNIQUE INDEX trap ON events (body) WHERE {filter}"));
}

fn crash(server: &mut TestServer) {
    server.kill();
    execute(server, "DROP INDEX trap");
    server.restart();
}

#[test]
fn a_lab_starts_and_rematches_whole_or_not_at_all() {
    let mut school = CrashTestSite::open(6);
    allow_one_more_game(&school.server);
    school.owner.post(&school.lab, school.new_lab("duel")).refused(503, "storage_fault");
    crash(&mut school.server);
    assert_eq!((school.games(), running_games(&school.owner)), (Value::Null, vec![]));

    school.owner.post(&school.lab, school.new_lab("duel")).ok();
    let first = running_games(&school.owner);
    allow_one_more_game(&school.server);
    school.fail_order(json!({"order": "rematch"}));
    crash(&mut school.server);
    assert_eq!(running_games(&school.owner), first);
    school.assert_every_game_is_the_labs();

    allow_one_event(&school.server, "stopped");
    school.fail_order(json!({"order": "rematch"}));
    crash(&mut school.server);
    let second = running_games(&school.owner);
    assert_eq!(second.len(), 3);
    assert!(second.iter().all(|game| !first.contains(game)));
    school.assert_every_game_is_the_labs();
}

#[test]
fn an_order_reaches_every_game_exactly_once() {
    let mut school = CrashTestSite::open(6);
    school.owner.post(&school.lab, school.new_lab("battle")).ok();
    let count = |school: &CrashTestSite, kind: &str| {
        Vec::from_iter(school.students.iter().map(|student| {
            let game = student.seat(&school.class).unwrap();
            let events = student.get(&format!("{game}/events")).ok().to_string();
            events.matches(&format!("\"kind\":\"{kind}\"")).count()
        }))
    };
    allow_one_event(&school.server, "extended");
    school.fail_order(json!({"order": "extend", "minutes": 5}));
    crash(&mut school.server);
    assert_eq!(count(&school, "extended"), [1; 6]);

    // Here only the database fails, and the server stays up.
    allow_one_event(&school.server, "paused");
    school.fail_order(json!({"order": "pause"}));
    execute(&school.server, "DROP INDEX trap");
    school.owner.until(&school.lab, |_| count(&school, "paused") == [1; 6]);

    allow_one_event(&school.server, "stopped");
    school.fail_order(json!({"order": "end"}));
    crash(&mut school.server);
    let monitor = school.owner.get(&school.lab).ok();
    assert_eq!(monitor["last_games"].as_array().unwrap().len(), 3);
    for game in monitor["last_games"].as_array().unwrap() {
        let game = format!("/games/{}", game.as_str().unwrap());
        school.owner.until(&game, |view| view["status"] == "finished");
    }
}

#[test]
fn a_latecomer_and_a_moved_student_end_up_in_one_game_each() {
    let mut school = CrashTestSite::open(3);
    school.owner.post(&school.lab, school.new_lab("duel")).ok();
    let first = running_games(&school.owner);
    let late = school.server.student((&school.class, &school.owner), "late");
    // The latecomer's game would be the third on this subject.
    let spared = first[0].as_str().unwrap();
    execute(
        &school.server,
        &format!("CREATE UNIQUE INDEX trap ON games (subject) WHERE id <> '{spared}'"),
    );
    late.ask(&school.class, "seat").refused(503, "storage_fault");
    crash(&mut school.server);
    assert_eq!(running_games(&school.owner), first);

    let shared = late.seat(&school.class).unwrap();
    // The duel that gave way to the latecomer has used up the one event allowed.
    allow_one_event(&school.server, "stopped");
    school.fail_order(json!({"order": "move", "student": late.id}));
    crash(&mut school.server);
    assert_eq!(late.get(&shared).ok()["status"], "finished");
    assert_ne!(late.seat(&school.class).unwrap(), shared);
    school.assert_every_game_is_the_labs();
}

#[test]
fn a_lab_is_whole_after_a_kill_at_any_moment() {
    let mut school = CrashTestSite::open(12);
    school.owner.post(&school.lab, school.new_lab("duel")).ok();
    for delay in (0..12).map(|step| Duration::from_millis(step * step)) {
        let (owner, orders) = (school.owner.clone(), format!("{}/orders", school.lab));
        let order = json!({"order": "rematch"}).to_string();
        let sent = thread::spawn(move || owner.try_send("POST", &orders, &[], order).is_ok());
        thread::sleep(delay);
        school.server.kill();
        sent.join().unwrap();
        school.server.restart();
        assert_eq!(school.games().as_array().unwrap().len(), 6);
        school.assert_every_game_is_the_labs();
    }
}

#[test]
fn a_labs_clock_gets_the_downtime_back() {
    let mut school = CrashTestSite::open(2);
    school.owner.post(&school.lab, school.new_lab("battle")).ok();
    let ends_at = |monitor: &Value| monitor["lab"]["games"][0]["ends_at"].as_u64().unwrap();
    let before = ends_at(&school.owner.get(&school.lab).ok());
    school.server.kill();
    thread::sleep(Duration::from_millis(300));
    school.server.restart();
    school.owner.until(&school.lab, |monitor| ends_at(monitor) >= before + 300);
}

#[test]
fn a_round_has_only_its_own_duels_and_gives_back_the_downtime() {
    let mut server = TestServer::start();
    let host = server.admin();
    let plan = json!({"name": "Cup", "format": "swiss", "subjects": [host.shelved()]});
    let cup = host.made("/tournaments", plan);
    let players = ["A", "B", "C", "D"].map(|name| server.guest(name));
    players.iter().for_each(|player| _ = player.ask(&cup, "join").ok());
    allow_one_more_game(&server);
    let cut_off = host.order(&cup, json!({"order": "start"}))["next_at"].as_u64().unwrap();
    // The server tries to open the duels twice a second.
    thread::sleep(Duration::from_millis(1500));
    server.kill();
    thread::sleep(Duration::from_millis(500));
    crash(&mut server);

    host.until(&cup, |_| {
        players.each_ref().map(|player| player.seat(&cup)).iter().all(Option::is_some)
    });
    let view = host.get(&cup).ok();
    assert_eq!(sorted(each(&view["board"]["rounds"][0], "game")), running_games(&host));
    assert!(view["next_at"].as_u64().unwrap() >= cut_off + 500);

    allow_one_event(&server, "stopped");
    host.send("DELETE", &cup, &[], "").refused(503, "storage_fault");
    crash(&mut server);
    host.get(&cup).refused(404, "no_such_tournament");
    assert_eq!(running_games(&host), [Value::Null; 0]);
}
