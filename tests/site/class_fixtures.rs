//! A class, and a script's way of running one.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::client::{ApiClient, HttpReply, TestServer};
use crate::game_fixtures::{SUBJECT, test};

pub const MOODLE: &str = include_str!("../engine/rosters/moodle.csv");

impl TestServer {
    pub fn admin(&self) -> ApiClient {
        let admin = self.member("root");
        admin.post("/admin/setup", json!({"token": self.admin_token})).ok();
        admin
    }

    /// Gives the class's path. Its owner is an instructor, and no admin.
    pub fn class(&self, admin: &ApiClient, owner: &str) -> (String, ApiClient) {
        let owner = self.member(owner);
        admin.make_instructor(&owner);
        (owner.made("/classes", json!({"name": "Testing"})), owner)
    }

    pub fn student(&self, (class, owner): (&str, &ApiClient), name: &str) -> ApiClient {
        let student = self.member(name);
        student.post("/classes/join", json!({"code": owner.get(class).ok()["code"]})).ok();
        student
    }

    /// `path` is a one-time link's.
    pub fn follow(&self, path: &Value, password: Option<&str>) -> HttpReply {
        self.stranger().follow(path, json!({"password": password}))
    }
}

impl ApiClient {
    pub fn make_instructor(&self, person: &ApiClient) {
        let role = json!({"role": "instructor"});
        self.with("PUT", &format!("/admin/people/{}/role", person.id), role).ok();
    }

    /// Uses a one-time link, with further fields in the request.
    pub fn follow(&self, path: &Value, mut request: Value) -> HttpReply {
        request["token"] = token_of(path).into();
        self.post("/sessions/link", request)
    }

    /// Applies it with the usual matches, and gives the preview.
    #[track_caller]
    pub fn import_roster(&self, class: &str, roster: &str) -> Value {
        self.send("POST", &format!("{class}/roster?apply=true"), &[], roster).ok()
    }

    /// Gives the new thing's path.
    #[track_caller]
    pub fn made(&self, list: &str, body: Value) -> String {
        format!("{list}/{}", self.post(list, body).ok()["id"].as_str().unwrap())
    }

    /// Gives the id of the usual subject, in the library.
    pub fn shelved(&self) -> Value {
        self.post("/library/subjects", json!({"source": SUBJECT, "name": "Own"})).ok()["id"].clone()
    }

    #[track_caller]
    pub fn assign(&self, class: &str, task: Value) -> String {
        self.made(
            &format!("{class}/assignments"),
            json!({"name": "Work", "due_at": now() + 3_600_000, "task": task}),
        )
    }

    #[track_caller]
    pub fn move_due_date(&self, assignment: &str, due_at: u64) {
        self.with("PATCH", assignment, json!({"due_at": due_at})).ok();
    }

    /// Makes all the class's assignments due, so that the work done so far counts.
    #[track_caller]
    pub fn close_assignments(&self, class: &str) {
        let due_at = passed_moment();
        for assignment in self.list(class, "assignments") {
            let id = assignment["id"].as_str().unwrap();
            self.move_due_date(&format!("{class}/assignments/{id}"), due_at);
        }
    }

    /// Reports to a class or a tournament, and gives the path of one's game.
    #[track_caller]
    pub fn seat(&self, organiser: &str) -> Option<String> {
        self.ask(organiser, "seat").ok()["game"].as_str().map(|id| format!("/games/{id}"))
    }

    #[track_caller]
    pub fn order(&self, organiser: &str, order: Value) -> Value {
        self.post(&format!("{organiser}/orders"), order).ok()
    }
}

pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}

/// A time that is no earlier than anything done so far, and earlier than anything done next.
pub fn passed_moment() -> u64 {
    let moment = now();
    std::thread::sleep(std::time::Duration::from_millis(2));
    moment
}

/// `path` is a one-time link's.
pub fn token_of(path: &Value) -> &str {
    path.as_str().unwrap().split(['=', '&']).nth(1).unwrap()
}

/// It solves the puzzle `first-test`.
pub fn first_puzzle_move() -> Value {
    json!({"kind": "test", "source": test("assert_eq!(double(3), 6)")})
}
