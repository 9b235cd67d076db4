//! Studies: the example's answers, balanced groups, a fixed number of raters, and the steps.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::campaign_fixtures::{dossier, truth};
use crate::client::{ApiClient, HttpReply, TestServer};
use crate::game_fixtures::{column, each, rows};

impl ApiClient {
    fn step(&self, study: &str, step: &str, replies: Value) -> HttpReply {
        self.post(&format!("{study}/steps"), json!({"step": step, "replies": replies}))
    }
}

#[test]
fn the_example_has_an_answer_for_every_mutant_and_takes_four_groups_through_it() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let study = owner.campaign(json!({"source": {"kind": "example"}}));
    let (view, dossiers) = (owner.get(&study).ok(), owner.list(&study, "mutants"));
    assert_eq!(view["overview"]["mutants"], dossiers.len());
    assert!(view["study"]["consent"]["pt-BR"].is_string());
    let mut argued = Vec::new();
    for dossier in &dossiers {
        let verdict = &dossier["verdict"];
        match verdict["grounds"].as_str() {
            Some("suite") => assert!(verdict["test"].as_str().unwrap().starts_with("#[test]")),
            Some("proof") => assert_eq!(verdict["label"], "equivalent"),
            Some("model_argument") => {
                assert!(verdict["argument"]["pt-BR"].is_string());
                argued.push((dossier["line"].clone(), dossier["inserted"].clone()));
            }
            _ => panic!("no answer for {dossier}"),
        }
    }
    argued.sort_by_key(|(line, _)| line.as_u64());
    assert_eq!(json!(argued), json!([[11, ">="], [12, "+"], [15, "<="]]), "each argument's mutant");

    let (mut orders, mut seen) = (BTreeSet::new(), BTreeMap::<_, Vec<_>>::new());
    for name in ["Ada", "Bob", "Cy", "Di"] {
        let person = server.joined(name, &study);
        person.get(&format!("{study}/bench")).refused(409, "wrong_step");
        assert_eq!(person.step(&study, "consent", Value::Null).ok()["me"]["step"], "before");
        let wrong =
            person.step(&study, "before", json!({"years": 2, "rust": 6, "mutation_testing": 1}));
        assert_eq!(wrong.refused(422, "bad_reply")["question"], "rust");
        person
            .step(&study, "before", json!({"years": "2,5", "rust": 3, "mutation_testing": 1}))
            .ok();
        let first_block = each(&person.bench(&study)["items"], "number");
        let early = |number: &Value| person.on_item(&study, number, "reveal", json!({}));

        let met = person.work(&study, |number| truth(&dossiers, number));
        let bench = person.bench(&study);
        assert_eq!(
            (each(&bench["items"], "number"), &bench["me"]["target"]),
            (met.clone(), &json!(met.len()))
        );
        assert!(
            (14..=15).contains(&met.len()) && met.starts_with(&first_block) && met != first_block
        );
        assert!(met.iter().filter(|it| truth(&dossiers, it) == "equivalent").count() >= 2);
        let mut blocks = Vec::new();
        for entry in bench["items"].as_array().unwrap() {
            let item = person.get(&format!("{study}/items/{}", entry["number"])).ok();
            let is_plain = entry["condition"] == "plain";
            assert_eq!((item["change"].is_null(), item["line"].is_null()), (is_plain, is_plain));
            blocks.push(format!("{} {}", entry["file"], entry["condition"]));
            seen.entry(entry["number"].to_string()).or_default().push(is_plain);
        }
        blocks.dedup();
        assert_eq!(blocks.len(), 2, "{blocks:?}");
        orders.insert(blocks);
        let foreign = dossiers.iter().find(|it| !met.contains(&it["number"])).unwrap();
        person.get(&format!("{study}/items/{}", foreign["number"])).refused(404, "no_such_mutant");
        person.get(&format!("{study}/leaderboard")).refused(404, "not_found");

        person.call(&study, &met[0], "unsure");
        early(&met[0]).refused(403, "not_answered");
        let done = person.step(&study, "after", json!({"preferred": 1, "confidence": 5})).ok();
        assert!(done["me"]["completion_code"].is_string() && done["me"]["points"].is_null());
        assert_eq!(early(&met[0]).ok()["unsure"], 0, "a study keeps first answers");
        person
            .on_item(&study, &met[0], "answers", json!({"call": "killable"}))
            .refused(409, "wrong_step");
    }
    assert_eq!(orders.len(), 4, "each group has its own order: {orders:?}");
    for (number, plain) in seen {
        assert_eq!(
            (plain.len(), plain.iter().filter(|&&it| it).count()),
            (4, 2),
            "mutant {number}"
        );
    }
}

#[test]
fn a_study_gives_each_mutant_its_raters_and_no_more() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let source = json!({
        "kind": "pasted",
        "source": "pub fn small(a: u8) -> bool { a < 9 }",
        "operators": "ROR",
        "tests": "#[test] fn low() { assert!(small(0)); }\r\n#[test] fn high() { assert!(!small(99)); }",
    });
    let without_killed =
        json!({"source": source, "settings": {"referee_first": false}, "study": {}});
    assert_eq!(owner.list(&owner.campaign(without_killed), "mutants").len(), 1);

    let study = owner.campaign(json!({
        "source": source,
        "settings": {"referee_first": false, "quota": 4},
        "study": {"raters": 2, "include_killed": true},
    }));
    assert_eq!(owner.get(&study).ok()["overview"]["places"], 4);
    let people = ["Ada", "Bob", "Cy", "Di"].map(|name| server.joined(name, &study));
    let late = server.guest("Late");
    late.ask(&study, "join").refused(409, "study_full");
    owner.send("DELETE", &format!("{study}/participants/1"), &[], "").ok();
    people[0].get(&format!("{study}/bench")).refused(409, "wrong_step");
    late.ask(&study, "join").ok();

    let queue = late.bench(&study)["queue"].clone();
    assert_eq!(late.on_item(&study, &queue[0], "skip", json!({})).ok()["queue"][0], queue[1]);
    let met = late.work(&study, |_| "killable");
    assert_eq!(met.last(), Some(&queue[0]), "what was skipped comes back last");
    people[1..].iter().for_each(|person| _ = person.work(&study, |_| "killable"));
    let dossiers = owner.list(&study, "mutants");
    assert_eq!(dossiers.len(), 7);
    for number in each(&json!(dossiers), "number") {
        let dossier = dossier(&dossiers, &number);
        assert_eq!(
            (&dossier["verdict"]["killable"], &dossier["retired"]),
            (&json!(2), &json!(true))
        );
    }
    assert_eq!(owner.get(&study).ok()["overview"]["finished"], 4);
}

fn study_with_consent(owner: &ApiClient) -> String {
    owner.campaign(json!({"study": {"consent": "May we use your answers?"}}))
}

#[test]
fn a_studys_consent_counts_for_its_own_rows_only() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let (study, other) = (study_with_consent(&owner), owner.campaign(json!({"study": {}})));
    let person = server.joined("Ada", &study);
    person.step(&study, "consent", Value::Null).ok();
    let answers = person.work(&study, |_| "killable").len();
    person.ask(&other, "join").ok();
    person.work(&other, |_| "equivalent");
    person.create("duel", json!({}));

    let files = server.export(&["--research"]);
    assert_eq!(column(&rows(&files["judgements.csv"]), "label"), vec!["killable"; answers]);
    assert!(answers > 0 && rows(&files["games.csv"]).is_empty());
    person.with("PATCH", "/me", json!({"research": false})).ok();
    assert!(rows(&server.export(&["--research"])["judgements.csv"]).is_empty());
}

#[test]
fn a_study_stores_a_name_and_a_worker_id_only_with_consent() {
    let mut server = TestServer::start();
    let owner = server.member("olga");
    let study = study_with_consent(&owner);
    let join = |name: &str, worker: &str| {
        let guest = server.guest(name);
        guest.post(&format!("{study}/join"), json!({"worker": worker})).ok();
        guest
    };
    let [_, first, second] = [join("Declines", "W-NO"), join("Ada", "W-YES"), join("Bob", "W-YES")];
    first.step(&study, "consent", Value::Null).ok();
    second.step(&study, "consent", Value::Null).refused(409, "worker_taken");
    let check = |server: &TestServer| {
        let people = json!(owner.list(&study, "participants"));
        assert_eq!(json!(each(&people, "worker")), json!([null, "W-YES", null]));
        assert_eq!(
            [&people[0]["name"], &people[1]["name"]],
            [&people[0]["pseudonym"], &json!("Ada")]
        );
        let table = owner.get(&format!("{study}/report/people.json?names=true")).ok();
        assert!(!table.to_string().contains("Declines"));
        server.wait_until_gone("W-NO");
    };
    check(&server);

    // The first release stored both on joining.
    let pseudonym = owner.list(&study, "participants")[0]["pseudonym"].clone();
    server.kill();
    server.execute(&format!(
        r#"UPDATE campaign_events SET body = replace(replace(body, '"name":{pseudonym}',
        '"name":"Declines"'), '"worker":null', '"worker":"W-NO"') WHERE seq = 0"#
    ));
    server.restart();
    check(&server);

    first.with("DELETE", "/me", json!({})).ok();
    let deleted = &owner.list(&study, "participants")[1];
    assert_eq!(json!([deleted["name"], deleted["worker"]]), json!(["(deleted)", null]));
}
