//! Labs: who gets a game, and what the instructor can do to all of them.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{MINUS, each};

fn team(student: &ApiClient, class: &str) -> Value {
    let view = student.get(&student.seat(class).unwrap()).ok();
    view["players"][view["you"].as_u64().unwrap() as usize]["team"].clone()
}

#[test]
fn duels_for_those_present_with_the_computer_for_the_odd_one_until_a_latecomer_arrives() {
    let mut server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let students = ["a", "b", "c", "late"].map(|name| server.student((&class, &owner), name));
    let (lab, new) = (format!("{class}/lab"), json!({"subject": owner.shelved(), "mode": "duel"}));
    owner.post(&lab, new.clone()).refused(409, "nobody_present");
    students[..3].iter().for_each(|it| assert_eq!(it.seat(&class), None));
    let bots = |monitor: &Value| monitor["lab"]["games"].to_string().matches("novice\"").count();
    let monitor = owner.post(&lab, new.clone()).ok();
    assert_eq!((monitor["lab"]["games"].as_array().unwrap().len(), bots(&monitor)), (2, 1));
    owner.post(&lab, new.clone()).refused(409, "lab_running");
    students[3].seat(&class).unwrap();
    assert_eq!(bots(&owner.get(&lab).ok()), 0);

    let sides = || Vec::from_iter(students.iter().map(|it| team(it, &class)));
    let first = sides();
    let attacker = &students[first.iter().position(|it| it == "attackers").unwrap()];
    let game = attacker.seat(&class).unwrap();
    assert_eq!(attacker.get(&game).ok()["settings"]["attack_seconds"], 360);
    server.guest("Gus").ask(&game, "join").refused(403, "organised");
    (0..3).for_each(|_| {
        _ = attacker.mutant(&game, ("a + b", "a + \"\"")).refused(422, "does_not_compile")
    });
    let stuck = each(&owner.get(&lab).ok()["students"], "stuck");
    assert_eq!(Vec::from_iter(stuck.iter().filter(|it| !it.is_null())), [&json!([3, "compiler"])]);

    owner.order(&lab, json!({"order": "pause"}));
    server.restart();
    attacker.mutant(&game, MINUS).refused(422, "paused");
    owner.order(&lab, json!({"order": "resume"}));
    attacker.mutant(&game, MINUS).ok();
    owner.order(&lab, json!({"order": "rematch"}));
    assert!(first.iter().zip(sides()).all(|(before, now)| *before != now));
    assert_eq!(
        attacker.until(&game, |it| it["status"] == "finished")["result"]["reason"],
        "stopped"
    );
    assert_eq!(
        owner.order(&lab, json!({"order": "end"}))["last_games"].as_array().unwrap().len(),
        5
    );
    assert_eq!(attacker.seat(&class), None);
    students.iter().for_each(|it| _ = it.seat(&class));
    owner.post(&lab, new).ok();
    assert_eq!(sides(), first);

    owner.order(&lab, json!({"order": "remove", "student": attacker.id}));
    let seated = Vec::from_iter(students.iter().map(|it| it.seat(&class).is_some()));
    assert_eq!(seated, Vec::from_iter(students.iter().map(|it| it.id != attacker.id)));
    assert_eq!(bots(&owner.get(&lab).ok()), 1);
    assert_eq!(bots(&owner.order(&lab, json!({"order": "move", "student": attacker.id}))), 0);
}

#[test]
fn in_battles_a_student_can_be_moved_and_the_clock_extended() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let students = ["a", "b", "c", "d", "e"].map(|name| server.student((&class, &owner), name));
    let lab = format!("{class}/lab");
    let new = json!({"subject": owner.shelved(), "mode": "battle", "size": 4, "everyone": true});
    let games = owner.post(&lab, new).ok()["lab"]["games"].clone();
    let mut sizes =
        Vec::from_iter(each(&games, "players").iter().map(|it| it.as_array().unwrap().len()));
    sizes.sort();
    assert_eq!(sizes, [2, 3]);
    let later = owner.order(&lab, json!({"order": "extend", "minutes": 5}));
    assert_eq!(
        later["lab"]["games"][0]["ends_at"],
        games[0]["ends_at"].as_u64().unwrap() + 300_000
    );

    let old = students[0].seat(&class).unwrap();
    let other =
        each(&games, "id").into_iter().find(|it| !old.ends_with(it.as_str().unwrap())).unwrap();
    for side in ["defenders", "attackers"] {
        owner.order(
            &lab,
            json!({"order": "move", "student": students[0].id, "game": other, "team": side}),
        );
        assert_eq!(team(&students[0], &class), side);
    }
    students[0].ask(&old, "join").refused(403, "organised");
    students[0].mutant(&students[0].seat(&class).unwrap(), MINUS).ok();
    assert!(server.student((&class, &owner), "late").seat(&class).unwrap() == old);
}
