//! What gives a campaign's mutant its label: skilled raters, rulings, and the files that show why.

use serde_json::{Value, json};

use crate::campaign_fixtures::{labelled, truth};
use crate::client::TestServer;
use crate::game_fixtures::each;

#[test]
fn a_mutant_retires_on_three_raters_who_have_shown_skill() {
    let mut server = TestServer::start();
    let owner = server.member("olga");
    let campaign = owner.campaign(json!({"settings": {"confidence": 0.6}}));
    let dossiers = owner.list(&campaign, "mutants");
    let open = labelled(&dossiers, "open");
    let retired = || owner.get(&campaign).ok()["overview"]["retired"].clone();
    let agree = |server: &TestServer| {
        let guest = server.joined("Guest", &campaign);
        open.iter().for_each(|number| _ = guest.call(&campaign, number, "equivalent"));
    };
    (0..3).for_each(|_| agree(&server));
    assert_eq!(retired(), 0);

    // The first release stored no such setting. Its labels hold until the next answer.
    server.kill();
    server.execute(r#"UPDATE campaigns SET plan = replace(plan, ',"requires_skill":true', '')"#);
    server.restart();
    assert_eq!(retired(), 2);
    agree(&server);
    assert_eq!(retired(), 0);

    // Missions deal each of them the anchors that they need.
    for expected in [0, 0, 2] {
        server.joined("Skilled", &campaign).work(&campaign, |number| truth(&dossiers, number));
        assert_eq!(retired(), expected);
    }
}

#[test]
fn withdrawing_a_ruling_brings_back_the_examples_own_answer() {
    let mut server = TestServer::start();
    let owner = server.member("olga");
    let study = owner.campaign(json!({"source": {"kind": "example"}}));
    let dossiers = owner.list(&study, "mutants");
    let argued = dossiers.iter().find(|row| row["verdict"]["grounds"] == "model_argument").unwrap();
    let ruling = format!("{study}/mutants/{}/ruling", argued["number"]);
    let withdraw = || owner.with("DELETE", &ruling, json!({})).ok()["verdict"].clone();
    let downloaded = |column: &str, wanted: &str| {
        let rows = owner.table(&format!("{study}/report/mutants.csv"));
        rows.into_iter().find(|row| row[column] == wanted).unwrap()
    };
    assert_eq!(withdraw(), argued["verdict"], "there was no ruling");

    owner.with("PUT", &ruling, json!({"equivalent": false, "argument": "I doubt it."})).ok();
    let row = downloaded("number", &argued["number"].to_string());
    assert_eq!([&row["label"], &row["argument"]], ["adjudicated_killable", "I doubt it."]);
    assert_eq!(withdraw(), argued["verdict"]);
    server.restart();
    assert_eq!(owner.list(&study, "mutants"), dossiers);

    let row = downloaded("number", &argued["number"].to_string());
    assert_eq!(argued["verdict"]["argument"]["en"], row["argument"]);
    assert!(downloaded("grounds", "suite")["killing_test"].starts_with("#[test]"));
    assert_ne!(downloaded("grounds", "proof")["method"], "");
}

#[test]
fn a_comparison_of_two_people_stays_within_what_is_possible() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let design = json!({"consent": "", "before": [], "after": []});
    let study = owner.campaign(json!({"source": {"kind": "example"}, "study": design}));
    let dossiers = owner.list(&study, "mutants");
    // One is right only with marks, and the other is always right.
    for is_lost_without_marks in [true, false] {
        let person = server.joined("Ada", &study);
        person.work(&study, |number| {
            let item = person.get(&format!("{study}/items/{number}")).ok();
            let is_lost = is_lost_without_marks && item["condition"] == "plain";
            if is_lost { "unsure" } else { truth(&dossiers, number) }
        });
    }
    let comparison = &owner.get(&format!("{study}/report")).ok()["comparison"];
    assert_eq!(
        comparison["difference"]["accuracy"],
        json!({"people": 2, "mean": 0.5, "low": -1.0, "high": 1.0})
    );
    let accuracies = json!(each(&comparison["conditions"], "accuracy"));
    assert_eq!(each(&accuracies, "low"), [Value::Null, json!(0.0)], "two alike give no interval");
}
