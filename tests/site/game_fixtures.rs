//! A small subject, and games and moves on it.

use std::collections::HashMap;
use std::fs;

use serde_json::{Value, json};

use crate::client::{ApiClient, HttpReply, TestServer};

pub const SUBJECT: &str = "\
//! Small sums
const LIMIT: i32 = 100;

pub fn sum(a: i32, b: i32) -> i32 {
    a + b
}

pub fn larger(a: u8, b: u8) -> u8 {
    if a < b { b } else { a }
}

pub fn is_small(a: i32) -> bool {
    a < LIMIT
}

pub fn greeting() -> String {
    String::from(\"good day\")
}
";

/// The only one of these that is equivalent.
pub const SAME_LARGER: (&str, &str) = ("a < b", "a <= b");
pub const MINUS: (&str, &str) = ("a + b", "a - b");
pub const TIMES: (&str, &str) = ("a + b", "a * b");
pub const DIVIDED: (&str, &str) = ("a + b", "a / b");
pub const AT_LIMIT: (&str, &str) = ("a < LIMIT", "a <= LIMIT");

pub fn edited((from, to): (&str, &str)) -> String {
    assert_eq!(SUBJECT.matches(from).count(), 1, "`{from}` must occur once");
    SUBJECT.replace(from, to)
}

pub fn test(body: &str) -> String {
    format!("#[test]\nfn t() {{\n    {body};\n}}\n")
}

impl ApiClient {
    /// On `SUBJECT`, and with no decider unless the body says otherwise. Gives the game's path.
    #[track_caller]
    pub fn create(&self, mode: &str, mut body: Value) -> String {
        body["mode"] = mode.into();
        if body["subject"].is_null() && body["source"].is_null() {
            body["source"] = SUBJECT.into();
        }
        body["settings"]["decider"] = body["settings"]["decider"].as_bool().unwrap_or(false).into();
        format!("/games/{}", self.post("/games", body).ok()["id"].as_str().unwrap())
    }

    /// With no body, as the simplest script would.
    pub fn ask(&self, game: &str, route: &str) -> HttpReply {
        self.send("POST", &format!("{game}/{route}"), &[], "")
    }

    pub fn mutant(&self, game: &str, edit: (&str, &str)) -> HttpReply {
        self.play(game, json!({"kind": "mutant", "source": edited(edit)}))
    }

    pub fn test(&self, game: &str, body: &str) -> HttpReply {
        self.play(game, json!({"kind": "test", "source": test(body)}))
    }

    #[track_caller]
    pub fn declare(&self, game: &str, kind: &str) -> Value {
        self.play(game, json!({"kind": kind})).ok()
    }

    pub fn scores(&self, game: &str) -> Vec<i64> {
        each(&self.get(game).ok()["players"], "score")
            .iter()
            .map(|score| score.as_i64().unwrap())
            .collect()
    }
}

pub type CsvRows = Vec<HashMap<String, String>>;

impl TestServer {
    /// Ada attacks first.
    pub fn duel(&self, settings: Value) -> (String, ApiClient, ApiClient) {
        let (ada, bob) = (self.guest("Ada"), self.guest("Bob"));
        let game = ada.create("duel", json!({"settings": settings}));
        bob.ask(&game, "join").ok();
        (game, ada, bob)
    }

    /// Gives the text of each file by its name.
    pub fn export(&self, flags: &[&str]) -> HashMap<String, String> {
        let output = self.command("export").args(["--out", "export"]).args(flags).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let files = fs::read_dir(self.folder.path().join("export")).unwrap().map(Result::unwrap);
        files
            .map(|file| {
                (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
            })
            .collect()
    }
}

pub fn rows(csv: &str) -> CsvRows {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn column<'a>(rows: &'a CsvRows, name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

/// One field of each element of an array.
pub fn each(array: &Value, field: &str) -> Vec<Value> {
    array.as_array().unwrap().iter().map(|element| element[field].clone()).collect()
}
