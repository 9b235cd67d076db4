//! Reports on campaigns and games, their tables, and campaigns in the export.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{CsvRows, MINUS, SAME_LARGER, column, each, rows};

impl ApiClient {
    #[track_caller]
    pub fn table(&self, path: &str) -> CsvRows {
        let reply = self.get(path);
        assert_eq!(reply.status, 200, "{path}");
        rows(&String::from_utf8(reply.bytes).unwrap())
    }
}

fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object[name].clone()).collect()
}

/// Seven mutants. The suite kills four, and of the other three one is equivalent.
fn source() -> Value {
    json!({
        "kind": "pasted",
        "source": "pub fn larger(a: u8, b: u8) -> u8 { if a < b { b } else { a } }",
        "operators": "ROR",
        "tests": "#[test] fn up() { assert_eq!(larger(1, 2), 2); }",
    })
}

#[test]
fn a_campaigns_report_counts_what_people_did() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let settings = json!({"referee_first": false});
    let campaign = owner.campaign(json!({"source": source(), "settings": settings}));
    let report = format!("{campaign}/report");
    let before = owner.get(&report).ok();
    assert_eq!(
        fields(&before["summary"], "mutants killed alive alive_killable equivalent answers alpha"),
        json!([7, 4, 2, 2, 1, 0, null])
    );
    assert_eq!(before["summary"]["score"], 4.0 / 6.0);
    let empty = owner.get(&format!("{report}/answers.csv")).bytes;
    assert!(empty.starts_with(b"person,number,"), "a table without rows has its header");

    let dossiers = owner.list(&campaign, "mutants");
    let number =
        |inserted| &dossiers.iter().find(|it| it["inserted"] == inserted).unwrap()["number"];
    let (same, other) = (number("<="), number("!="));
    let [ada, bob] = ["Ada", "=Bob"].map(|name| server.joined(name, &campaign));
    let answers = [
        (&ada, same, json!({"call": "killable", "difficulty": 5})),
        (&ada, same, json!({"call": "equivalent", "difficulty": 4, "reason": "=1+1"})),
        (&ada, other, json!({"call": "killable", "difficulty": 1})),
        (&bob, same, json!({"call": "killable", "difficulty": 1})),
        (&bob, other, json!({"call": "killable"})),
    ];
    for (person, number, answer) in answers {
        person.on_item(&campaign, number, "answers", answer).ok();
    }

    let after = owner.get(&report).ok();
    let summary = &after["summary"];
    assert_eq!(
        fields(summary, "answers said_equivalent accuracy_on_equivalent accuracy_on_killable"),
        json!([4, 1, 0.5, 1.0])
    );
    // One unlike pair among two, where one answer in four differs: no better than chance.
    assert_eq!(fields(summary, "difficulty alpha"), json!([2.0, 0.0]));
    assert_eq!(fields(&after, "disputed difficulties"), json!([[same], [2, 0, 0, 1, 0]]));
    assert_eq!(each(&after["people"], "accuracy"), [1.0, 0.5]);

    let answers = owner.table(&format!("{report}/answers.csv"));
    assert_eq!(column(&answers, "first_answer"), ["killable"; 4]);
    assert_eq!(column(&answers, "final_answer")[0], "equivalent");
    assert_eq!(column(&answers, "order"), ["1", "2", "1", "2"]);
    let times = column(&answers, "time_ms").into_iter().map(|it| it.parse::<u64>().unwrap());
    assert_eq!(summary["total_ms"], times.sum::<u64>());
    assert_eq!(owner.get(&format!("{report}/answers.json")).ok()[0]["reason"], "=1+1");
    assert_eq!(owner.table(&format!("{report}/revisions.csv")).len(), 5);
    assert_eq!(
        column(&owner.table(&format!("{report}/people.csv?names=true")), "person"),
        ["Ada", "'=Bob"]
    );

    let judgements = rows(&server.export(&[])["judgements.csv"]);
    assert_eq!(judgements.len(), 4);
    assert!(column(&judgements, "reason").contains(&"'=1+1"));
    assert!(!column(&judgements, "rater").contains(&column(&answers, "person")[0]));
    assert_eq!(rows(&server.export(&["--research"])["judgements.csv"]).len(), 0);
    for table in after["tables"].as_array().unwrap() {
        let path = format!("{report}/{}", table.as_str().unwrap());
        let (csv, json) = (owner.table(&format!("{path}.csv")), owner.get(&format!("{path}.json")));
        assert_eq!(csv.len(), json.ok().as_array().unwrap().len(), "{table}");
        let mut cells = csv.iter().flat_map(|row| row.values());
        assert!(cells.all(|it| !it.starts_with('=') && !it.contains("Ada")), "{table}");
        ada.get(&format!("{path}.csv")).refused(403, "not_campaign_owner");
    }
    owner.get(&format!("{report}/conditions.csv")).refused(404, "not_found");
    server.stranger().get(&report).refused(401, "not_signed_in");
}

#[test]
fn a_report_on_games_counts_a_mutant_once_and_every_judgement() {
    let server = TestServer::start();
    let (mut ids, reader) = (Vec::new(), server.guest("Rita"));
    assert_eq!(fields(&reader.get("/reports/games").ok(), "games mutants"), json!([0, []]));
    for _ in 0..2 {
        let (game, ada, bob) = server.duel(json!({"rounds": 2, "decider": false}));
        ids.push(game["/games/".len()..].to_owned());
        ada.mutant(&game, SAME_LARGER).ok();
        bob.play(&game, json!({"kind": "claim", "difficulty": 3, "active_ms": 1})).ok();
        ada.declare(&game, "accept");
        bob.mutant(&game, MINUS).ok();
        reader
            .get(&format!("/reports/games?games={}", ids.join(",")))
            .refused(409, "game_not_finished");
        ada.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
        ada.until(&game, |view| view["status"] == "finished");
    }
    let query = format!("?games={}", ids.join(","));
    let report = reader.get(&format!("/reports/games{query}")).ok();
    assert_eq!(
        fields(&report["summary"], "mutants killed equivalent score answers accuracy alpha"),
        json!([2, 1, 1, 1.0, 6, 1.0, 1.0])
    );
    assert_eq!(each(&report["mutants"], "inserted"), ["<=", "-"]);
    assert_eq!(each(&report["people"], "kills"), [1, 0, 1, 0]);
    let answers = reader.table(&format!("/reports/games/answers.csv{query}&names=true"));
    assert_eq!(column(&answers, "by")[..3], ["claim", "accept", "kill"]);
    assert_eq!(column(&answers, "person")[..3], ["Bob", "Ada", "Ada"]);
    assert_eq!((&*answers[0]["time_ms"], &*answers[0]["difficulty"]), ("1", "3"));
    reader.get("/reports/games?games=none").refused(404, "no_such_game");
}
