//! Pseudonyms, consent, and labels pooled across games.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

#[test]
fn an_empty_site_exports_every_header_and_the_dictionary_has_every_column() {
    let mut files = TestServer::start().export(&[]);
    assert_eq!((files.remove("events.jsonl").unwrap(), files.len()), (String::new(), 8));
    for (name, text) in files {
        let mut sections = include_str!("../../docs/dictionary.md").split("\n## ");
        let rows = sections.find(|it| it.starts_with(&name)).unwrap().lines();
        let cells = rows.filter_map(|it| it.strip_prefix("| `")?.split_once("` |"));
        let described = BTreeSet::from_iter(cells.flat_map(|it| it.0.split("`, `")));
        assert_eq!(BTreeSet::from_iter(text.trim_end().split(',')), described, "{name}");
    }
}

#[test]
fn research_exports_leave_out_whoever_has_not_agreed() {
    let server = TestServer::start();
    let (ada, bob) = (server.guest("Ada Lovelace"), server.guest("Bob Babbage"));
    let game = ada.create("battle", json!({}));
    bob.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    ada.post(&format!("{game}/chat"), json!({"text": "I am Ada Lovelace"})).ok();
    ada.mutant(&game, MINUS).ok();
    bob.test(&game, "assert_eq!(sum(40_404, 1), 40_405)").ok();
    ada.ask(&game, "finish").ok();

    let everything: String = server.export(&[]).into_values().collect();
    assert!(
        ["Lovelace", "Babbage", &ada.id, &bob.id].iter().all(|name| !everything.contains(name))
    );
    assert!(everything.contains("40_404"));
    assert_eq!(rows(&server.export(&["--research"])["games.csv"]).len(), 0);

    ada.send("PATCH", "/me", &[], r#"{"research": true}"#).ok();
    let files = server.export(&["--research"]);
    assert_eq!(column(&rows(&files["moves.csv"]), "kind"), ["mutant"]);
    assert_eq!(column(&rows(&files["players.csv"]), "team"), ["attackers"]);
    assert_eq!(column(&rows(&files["mutants.csv"]), "label"), ["killable"]);
    assert!(
        files
            .values()
            .all(|text| !text.contains("40_404") && !text.contains(&game["/games/".len()..]))
    );
}

#[test]
fn a_plain_export_leaves_out_those_who_said_no_and_says_how_many() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    bob.test(&game, "assert_eq!(sum(40_404, 1), 40_405)").ok();
    bob.declare(&game, "resign");
    bob.create("duel", json!({}));
    // Its suite is the tests of finished games, so Bob's test kills its mutants.
    let source = json!({"kind": "pasted", "source": SUBJECT, "operators": "AOR"});
    server.member("olga").campaign(json!({
        "source": source,
        "settings": {"referee_first": false},
        "study": {"include_killed": true},
    }));
    bob.with("PATCH", "/me", json!({"research": false})).ok();

    let printed = |flags: &[&str]| {
        let output = server.command("export").args(["--out", "out"]).args(flags).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(printed(&[]).ends_with("Left out: 1 person who has said no to research use.\n"));
    for (flag, left_out) in [("--everyone", 0), ("--research", 2)] {
        let summary: Value = serde_json::from_str(&printed(&[flag, "--json"])).unwrap();
        assert_eq!(summary["left_out"], left_out);
    }
    let contents = |flags: &[&str]| {
        let files = server.export(flags);
        let has_test = files.values().any(|text| text.contains("40_404"));
        (rows(&files["games.csv"]).len(), rows(&files["players.csv"]).len(), has_test)
    };
    assert_eq!([contents(&[]), contents(&["--everyone"])], [(1, 1, false), (2, 3, true)]);
    bob.with("DELETE", "/me", json!({})).ok();
    assert_eq!(contents(&[]), (1, 1, false), "a no outlives the account");
}

#[test]
fn no_export_has_a_real_id_or_a_name_of_another_kind_of_export() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    bob.declare(&game, "resign");
    ada.ask(&game, "rematch").ok();
    let rematch = bob.ask(&game, "rematch").ok()["rematch"]["game"].clone();
    let owner = server.member("olga");
    let campaign = owner.campaign(json!({}));
    ada.ask(&campaign, "join").ok();
    ada.work(&campaign, |_| "killable");
    for player in [&ada, &bob] {
        player.with("PATCH", "/me", json!({"research": true})).ok();
    }
    let last_part = |path: &str| path.rsplit('/').next().unwrap().to_owned();
    let real = [&game, rematch.as_str().unwrap(), &campaign, &ada.id, &bob.id].map(last_part);
    let names = |flags: &[&str]| {
        let files = server.export(flags);
        assert!(files.values().all(|text| real.iter().all(|id| !text.contains(id))), "{flags:?}");
        let (players, judgements) = (rows(&files["players.csv"]), rows(&files["judgements.csv"]));
        let columns = [
            (&players, "game"),
            (&players, "player"),
            (&judgements, "campaign"),
            (&judgements, "rater"),
        ];
        BTreeSet::from_iter(
            columns.into_iter().flat_map(|(rows, name)| column(rows, name)).map(String::from),
        )
    };
    let (plain, research) = (names(&[]), names(&["--research"]));
    assert_eq!([plain.len(), research.len()], [5; 2], "two games, two people and a campaign");
    assert!(plain.is_disjoint(&research));
    assert_eq!((names(&["--everyone"]), names(&["--research"])), (plain, research));

    // Bob can ask for the names in his report, and must not learn the pseudonyms in Ada's by that.
    let [first, second] = [&ada, &bob].map(|reader| {
        each(&reader.get(&format!("/reports/games?games={}", real[0])).ok()["people"], "person")
    });
    assert!(first.len() == 2 && first.iter().all(|person| !second.contains(person)));
}

#[test]
fn a_projects_code_is_in_no_export_even_after_a_game_on_it_and_its_deletion() {
    let server = TestServer::start();
    let ada = server.admin();
    let code = format!("//! A trade secret\n{SUBJECT}#[test] fn runs() {{ sum(1, 1); }}\n");
    let project = ada.import(&code);
    ada.ended(&project);
    ada.campaign(json!({"source": {"kind": "project", "project": &project["/projects/".len()..]}}));
    let bob = server.guest("Bob");
    let game = ada.create("duel", json!({"source": code}));
    bob.ask(&game, "join").ok();
    ada.play(&game, json!({"kind": "mutant", "source": code.replace("a + b", "a - b")})).ok();
    bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    bob.declare(&game, "resign");
    for player in [&ada, &bob] {
        player.with("PATCH", "/me", json!({"research": true})).ok();
    }
    let check = |mutants: usize| {
        for flags in [&[][..], &["--everyone"], &["--research"]] {
            let files = server.export(flags);
            assert_eq!(column(&rows(&files["moves.csv"]), "kind"), ["mutant", "test", "resign"]);
            assert_eq!(rows(&files["mutants.csv"]).len(), mutants);
            for (name, text) in files {
                assert!(!text.contains("trade secret") && !text.contains("sum("), "{name}: {text}");
            }
        }
    };
    check(5);
    ada.send("DELETE", &project, &[], "").ok();
    check(1);
}

#[test]
fn an_export_of_the_first_release_needs_its_projects_to_leave_their_code_out() {
    let server = crate::release_compatibility::first_release();
    let flags = ["--database", &server.database(), "--data", "typo", "--out", "out"];
    let message = crate::server_operation::complaint(server.command("export").args(flags));
    assert!(message.contains("typo/projects lacks the project"), "{message}");
}
