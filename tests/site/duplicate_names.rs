//! People with one name are told apart wherever they are listed together.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{AT_LIMIT, MINUS, column, each, rows};

const TYPED: [&str; 3] = ["Zoë", "ZOE\u{308}", "Zoë"];
const SHOWN: [&str; 3] = ["Zoë", "ZOË (2)", "Zoë (3)"];

fn namesakes(server: &TestServer) -> [ApiClient; 3] {
    TYPED.map(|name| server.guest(name))
}

/// Each of these rows must show its person under their name in `SHOWN`.
#[track_caller]
fn assert_named(rows: &Value, people: &[ApiClient], count: usize) {
    assert_eq!(rows.as_array().unwrap().len(), count, "{rows}");
    for (id, name) in each(rows, "id").into_iter().zip(each(rows, "name")) {
        assert_eq!(name, SHOWN[people.iter().position(|person| id == person.id).unwrap()]);
    }
}

#[test]
fn namesakes_are_numbered_in_games_and_on_the_leaderboard() {
    let mut server = TestServer::start();
    let people = namesakes(&server);
    let battle = people[0].create("battle", json!({}));
    people[1..].iter().for_each(|person| _ = person.ask(&battle, "join").ok());
    server.restart();
    assert_named(&people[0].get(&battle).ok()["players"], &people, 3);

    // Both earn an achievement, for killing a mutant.
    let duel = people[0].create("duel", json!({"settings": {"rounds": 2}}));
    people[1].ask(&duel, "join").ok();
    people[0].mutant(&duel, MINUS).ok();
    people[1].test(&duel, "assert_eq!(sum(1, 1), 2)").ok();
    people[1].mutant(&duel, AT_LIMIT).ok();
    people[0].test(&duel, "assert!(!is_small(100))").ok();
    assert_named(
        &people[0].until(&duel, |view| view["status"] == "finished")["players"],
        &people,
        2,
    );
    assert_named(&people[0].get("/leaderboard").ok()["by_achievements"], &people, 2);
    let labels = people[0].table("/reports/games/labels.csv?names=true");
    assert_eq!(column(&labels, "rater"), [SHOWN[1], SHOWN[0]]);
}

#[test]
fn a_namesake_has_the_same_number_in_a_tournament_or_a_class_and_in_its_games() {
    let server = TestServer::start();
    let (people, host) = (namesakes(&server), server.admin());
    let subject = host.shelved();
    let plan = json!({"name": "Cup", "format": "knockout", "subjects": [subject]});
    let cup = host.made("/tournaments", plan);
    people.iter().for_each(|person| _ = person.ask(&cup, "join").ok());
    assert_named(&host.get(&format!("{cup}/projector")).ok()["board"]["players"], &people, 3);
    host.order(&cup, json!({"order": "start"}));
    host.until(&cup, |_| people.iter().filter_map(|person| person.seat(&cup)).count() == 2);
    let duel = people.iter().find_map(|person| person.seat(&cup)).unwrap();
    assert_named(&host.get(&duel).ok()["players"], &people, 2);

    let class = host.made("/classes", json!({"name": "Testing"}));
    let people = ["a", "b", "c"].map(|address| server.student((&class, &host), address));
    for (person, name) in people.iter().zip(TYPED) {
        person.with("PATCH", "/me", json!({"name": name})).ok();
    }
    people[1..].iter().for_each(|person| _ = person.seat(&class));
    let lab = host.post(&format!("{class}/lab"), json!({"subject": subject, "mode": "duel"})).ok();
    assert_eq!(each(&lab["students"], "name"), SHOWN);
    assert_named(&lab["lab"]["games"][0]["players"], &people, 2);
    assert_eq!(each(&json!(host.list(&class, "members")), "distinct_name")[1..], SHOWN);
    let grades = String::from_utf8(host.get(&format!("{class}/grades.csv")).bytes).unwrap();
    assert_eq!(column(&rows(&grades), "Name"), SHOWN);
}

#[test]
fn namesakes_are_separate_raters_in_a_campaign() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let campaign = owner.campaign(json!({}));
    let number = &owner.list(&campaign, "mutants")[0]["number"];
    let people = TYPED.map(|name| server.joined(name, &campaign));
    people.iter().for_each(|person| _ = person.call(&campaign, number, "killable"));
    assert_eq!(each(&json!(owner.list(&campaign, "participants")), "name"), SHOWN);
    let mut leaders = each(&owner.get(&format!("{campaign}/leaderboard")).ok()["rows"], "name");
    leaders.sort_by_key(|name| SHOWN.iter().position(|shown| name == shown));
    assert_eq!(leaders, SHOWN);

    let raters = || owner.table(&format!("{campaign}/report/labels.csv?names=true"));
    assert_eq!(column(&raters(), "rater"), SHOWN);
    people[..2].iter().for_each(|person| _ = person.with("DELETE", "/me", json!({})).ok());
    assert_eq!(column(&raters(), "rater"), ["(deleted)", "(deleted) (2)", "Zoë"]);
}
