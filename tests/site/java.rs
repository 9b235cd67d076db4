//! Games, tournaments, campaigns and downloads in Java.

use std::fs;
use std::io::Cursor;

use serde_json::{Value, json};

use crate::campaign_fixtures::labelled;
use crate::client::TestServer;
use crate::game_fixtures::{column, each, rows};
use crate::java_fixtures::*;

#[test]
fn a_duel_against_the_computer_goes_through_the_decider_and_its_rematch_stays_in_java() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let settings = json!({"rounds": 2, "decider": true});
    let game = ada.create("duel", json!({"subject": "java_middle_of_three", "settings": settings}));
    ada.post(&format!("{game}/bots"), json!({"level": "expert"})).ok();
    let source = ada.get(&game).ok()["subject"]["source"].as_str().unwrap().to_owned();
    let offered = &ada.list(&game, "replacements")[0];
    let [from, to] = ["from", "to"].map(|end| offered[end].as_u64().unwrap() as usize);
    let mutant = [&source[..from], offered["insert"].as_str().unwrap(), &source[to..]].concat();
    ada.play(&game, json!({"kind": "mutant", "source": mutant})).ok();

    let is_allowed = |view: &Value, kind: &str| view["moves"][kind].is_null();
    let mut met_decider = false;
    let view = loop {
        let answers = ["claim", "accept", "pass"];
        let view = ada.until(&game, |view| {
            view["status"] == "finished" || answers.iter().any(|kind| is_allowed(view, kind))
        });
        let Some(kind) = answers.iter().find(|kind| is_allowed(&view, kind)) else { break view };
        met_decider |= view["phase"] == "decider";
        ada.declare(&game, kind);
    };
    assert!(met_decider, "{view}");
    assert_eq!(each(&view["mutants"], "author"), [json!(0), json!(1), json!(null)]);
    assert!(each(&view["turns"], "ended_by").iter().all(|by| by == "player"));
    assert_ne!(ada.get(&format!("{game}/report")).ok()["suites"][0]["mutants"], 0);

    ada.ask(&game, "rematch").ok();
    let next =
        ada.until(&game, |view| view["rematch"]["game"].is_string())["rematch"]["game"].clone();
    assert_eq!(
        ada.get(&format!("/games/{}", next.as_str().unwrap())).ok()["subject"],
        view["subject"]
    );
}

#[test]
fn a_battle_with_a_helper_names_the_killing_row_and_leaves_a_project_a_suite_and_an_export() {
    let server = TestServer::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    let game = ada.create("battle", with_sums(json!({})));
    bob.post(&format!("{game}/join"), json!({"team": "defenders"})).ok();
    let subject = ada.ask(&game, "start").ok()["subject"].clone();
    assert_eq!([&subject["title"], &subject["helpers"][0]["source"]], ["Small sums", LIMITS]);

    for (body, words) in [
        ("assertEquals(3, Sums.sum(1, 1))", "expected: 3, actual: 2"),
        ("assertThrows(Error.class, () -> Sums.sum(1, 1))", "expects an exception"),
    ] {
        let refusal = bob.java_test(&game, body).refused(422, "fails_on_subject");
        assert!(refusal["message"].as_str().unwrap().contains(words), "{refusal}");
        assert_no_word_of_rust(refusal["message"].as_str().unwrap());
    }
    ada.java_mutant(&game, AT_LIMIT).ok();
    let by_rows = "@ParameterizedTest @CsvSource({\"99, true\", \"100, false\"})\n\
        void small(int a, boolean expected) { assertEquals(expected, Sums.isSmall(a)); }";
    assert_eq!(
        bob.play(&game, json!({"kind": "test", "source": by_rows})).ok()["killed"],
        json!([1])
    );
    let kill = &ada.get(&game).ok()["mutants"][0]["meetings"][0];
    assert!(kill["outcome"]["row"].as_str().unwrap().contains("100"), "{kill}");
    bob.java_test(&game, "assertEquals(10, Sums.sum(7, 3))").ok();
    assert_eq!(ada.java_mutant(&game, MINUS).ok()["ending"], "killed_on_arrival");
    ada.ask(&game, "finish").ok();

    let project = ada.get(&format!("{game}/project.zip")).bytes;
    let project = zip::ZipArchive::new(Cursor::new(project)).unwrap();
    for end in ["/pom.xml", "/src/main/java/shop/Sums.java", "/src/main/java/shop/Limits.java"] {
        assert!(project.file_names().any(|name| name.unwrap().ends_with(end)), "{end}");
    }

    let page = ada.get(&format!("{game}/reduction")).ok();
    assert_eq!((&page["language"], &page["kept"]), (&json!("java"), &json!(2)));
    let suite = String::from_utf8(ada.get(&format!("{game}/reduction/suite")).bytes).unwrap();
    assert!(
        suite.contains("package shop;") && suite.contains("class SmallestSuiteTest"),
        "{suite}"
    );
    for (name, text) in [("Sums.java", SUMS), ("Limits.java", LIMITS), ("Suite.java", &suite)] {
        fs::write(server.folder.path().join(name), text).unwrap();
    }
    let arguments = ["Sums.java", "Suite.java", "--helper", "Limits.java", "--json"];
    let output = server.command("judge").args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}\n{suite}");
    let judged: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(each(&judged["tests"], "status"), ["passed"; 2]);

    let files = server.export(&[]);
    assert_eq!(column(&rows(&files["games.csv"]), "language"), ["java"]);
    let mutants = rows(&files["mutants.csv"]);
    assert_eq!(column(&mutants, "language"), ["java"; 2]);
    assert_eq!(column(&mutants, "rustc_version"), [""; 2]);
    assert!(mutants[0]["compiler_version"].starts_with("javac"), "{mutants:?}");
    assert_eq!(serde_json::from_str::<Value>(&mutants[0]["helpers"]).unwrap(), subject["helpers"]);
}

#[test]
fn a_melee_starts_with_seeds_and_its_computer_players_attack_and_defend() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let file = "import org.junit.*;\npublic class SumsTest {\n\
        @Test public void zeros() { Assert.assertEquals(0, Sums.sum(0, 0)); }\n\
        @Test public void wrong() { Assert.assertEquals(1, Sums.sum(0, 0)); }\n}";
    let offered = ada.post("/seeds", with_sums(json!({"tests": file}))).ok()["tests"].clone();
    assert_eq!(each(&offered, "name"), ["zeros", "wrong"]);
    assert_eq!(offered[1]["refusal"]["code"], "fails_on_subject");
    let seeds =
        json!({"tests": [offered[0]["source"]], "mutants": [edited(TIMES)], "generated": 2});
    let game = ada.create("melee", with_sums(json!({"seeds": seeds})));
    ada.post(&format!("{game}/bots"), json!({"level": "expert"})).ok();
    let view = ada.ask(&game, "start").ok();
    assert_eq!(each(&view["mutants"], "author")[..3], [Value::Null, Value::Null, Value::Null]);
    ada.until(&game, |view| {
        each(&view["mutants"], "author").contains(&json!(1))
            && each(&view["tests"], "author").contains(&json!(1))
    });
    assert_eq!(ada.ask(&game, "finish").ok()["status"], "finished");
}

#[test]
fn a_tournament_plays_a_round_on_the_subjects_of_its_language() {
    let server = TestServer::start();
    let host = server.admin();
    let plan = json!({"name": "Cup", "format": "knockout", "language": "java"});
    let cup = host.made("/tournaments", plan);
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.guest(name));
    for player in [&ada, &bob] {
        assert_eq!(player.ask(&cup, "join").ok()["language"], "java");
    }
    host.order(&cup, json!({"order": "start"}));
    host.until(&cup, |_| [ada.seat(&cup), bob.seat(&cup)].iter().all(Option::is_some));
    let game = ada.seat(&cup).unwrap();
    let views = [&ada, &bob].map(|player| player.get(&game).ok());
    assert_eq!(views[0]["subject"]["language"], "java");
    let [attacker, defender] = if views[0]["you"] == 0 { [&ada, &bob] } else { [&bob, &ada] };
    let source = views[0]["subject"]["source"].as_str().unwrap();
    let offered = &attacker.list(&game, "replacements")[0];
    let [from, to] = ["from", "to"].map(|end| offered[end].as_u64().unwrap() as usize);
    let mutant = [&source[..from], offered["insert"].as_str().unwrap(), &source[to..]].concat();
    attacker.play(&game, json!({"kind": "mutant", "source": mutant})).ok();
    defender.declare(&game, "resign");
    assert!(host.until(&cup, |view| view["stage"] == "finished")["board"]["winner"].is_number());
}

#[test]
fn a_campaign_shows_the_helper_and_takes_a_killing_test() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let tests = test("assertEquals(0, Sums.sum(0, 0))");
    let source = with_sums(json!({"kind": "pasted", "operators": "AOR", "tests": tests}));
    let campaign = owner.campaign(json!({"source": source, "settings": {"referee_first": false}}));
    let ada = server.joined("Ada", &campaign);
    assert_eq!(ada.get(&campaign).ok()["language"], "java");
    let number = ada.bench(&campaign)["queue"][0].clone();
    let item = ada.get(&format!("{campaign}/items/{number}")).ok();
    assert_eq!([&item["file"], &item["language"]], ["Sums.java", "java"]);
    assert_eq!(item["helpers"][0]["name"], "Limits.java");
    let kill = json!({"source": test("assertEquals(10, Sums.sum(7, 3))")});
    assert_eq!(
        ada.on_item(&campaign, &number, "tests", kill).ok()["item"]["test"]["state"],
        "killed"
    );
}

#[test]
fn every_mutant_of_the_example_study_has_an_answer() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let campaign = owner.campaign(json!({"source": {"kind": "example", "language": "java"}}));
    assert_no_word_of_rust(&owner.get(&campaign).ok()["study"].to_string());
    let mutants = owner.list(&campaign, "mutants");
    assert!(mutants.iter().all(|mutant| mutant["file"].as_str().unwrap().ends_with("Sort.java")));
    assert!(!labelled(&mutants, "killable").is_empty());
    assert_eq!(labelled(&mutants, "open"), [Value::Null; 0]);
}

#[test]
fn a_subjects_page_has_named_tests_and_the_costs_of_techniques() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let page = "/subjects/java_middle_of_three";
    for test in ada.get(&format!("{page}/mutants")).ok()["matrix"]["tests"].as_array().unwrap() {
        let method = format!("void {}(", test["name"].as_str().unwrap());
        assert!(test["source"].as_str().unwrap().contains(&method), "{test}");
    }
    assert!(
        each(&ada.get(&format!("{page}/toughness")).ok(), "toughness").contains(&json!("easy"))
    );
    assert_ne!(ada.get(&format!("{page}/reduction")).ok()["kept"], 0);
    assert!(ada.get(&format!("{page}/techniques")).ok().is_object());
}
