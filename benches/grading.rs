//! Grades a large class on the real server, and times a live game's moves before and meanwhile.

#[allow(dead_code)]
#[path = "../tests/site/client.rs"]
mod client;
mod fixtures;

use std::time::{Duration, Instant};

use client::{ApiClient, TestServer};
use fixtures::workload::{SUBJECT, test};
use fixtures::{median, timed};
use serde_json::{Value, json};

const STUDENTS: usize = 120;
const TESTS: usize = 30;
/// Between the live game's moves.
const PAUSE: Duration = Duration::from_secs(2);

fn main() {
    let server = TestServer::start_with(&["--max-moves-per-minute", "10000"]);
    let form = json!({"name": "Owner", "email": "owner@example.org", "password": "12345678"});
    let owner = server.signed_in(&server.stranger().post("/accounts", form).ok());
    owner.post("/admin/setup", json!({"token": server.admin_token})).ok();
    let made = |list: &str, body| format!("{list}/{}", text(&owner.post(list, body).ok()["id"]));
    let class = made("/classes", json!({"name": "Large"}));
    let roster = String::from_iter((0..STUDENTS).map(|it| format!("Student {it}\n")));
    owner.send("POST", &format!("{class}/roster?apply=true"), &[], format!("Name\n{roster}")).ok();

    let twice = SUBJECT.replace("pub fn ", "pub fn second_");
    let source = format!("{SUBJECT}\n{}", &twice[twice.find("pub fn").unwrap()..]);
    let subject =
        owner.post("/library/subjects", json!({"source": source, "name": "Sixteen"})).ok();
    let task = json!({"kind": "suite", "subject": subject["id"], "max_tests": TESTS});
    let assignment = made(
        &format!("{class}/assignments"),
        json!({"name": "Solo", "due_at": 1_u64 << 42, "task": task}),
    );
    let grades = format!("{class}/grades");
    let (freezing, book) = timed(|| owner.until(&grades, |it| it["grading"].is_null()));
    println!(
        "The pool has {} mutants, and took {freezing:.1?} to settle.",
        book["assignments"][0]["pool"]
    );

    let links = owner.post(&format!("{class}/invitations"), json!({})).ok();
    let links = Vec::from_iter(links.as_array().unwrap().iter().enumerate());
    let handed_in = mutaduel::judge::parallel_map(&links, |&(number, link)| {
        let token = text(&link["path"]).split(['=', '&']).nth(1);
        let student = server
            .signed_in(&server.stranger().post("/sessions/link", json!({"token": token})).ok());
        for own in 0..TESTS {
            let source = test(number * TESTS + own);
            let source = if own / 8 % 2 == 0 {
                source
            } else {
                source.replace("assert_eq!(", "assert_eq!(second_")
            };
            student.post(&format!("{assignment}/suite"), json!({"source": source})).ok();
        }
        Ok::<_, ()>(())
    });
    handed_in.unwrap();

    let game = made("/games", json!({"mode": "melee", "source": SUBJECT}));
    owner.post(&format!("{game}/start"), json!({})).ok();
    let mut moves = (0..).map(|number| play(&owner, &game, number));
    let before = median(moves.by_ref().take(15));
    let (started, mut meanwhile, mut steps) = (Instant::now(), Vec::new(), Vec::new());
    while let Some(done) = owner.get(&grades).ok()["grading"]["done"].as_u64() {
        steps.push(done);
        meanwhile.extend(moves.next());
    }
    steps.dedup();
    let (during, took) = (median(meanwhile), started.elapsed());
    println!(
        "{STUDENTS} suites of {TESTS} tests took {took:.0?}, with {} steps of progress seen.",
        steps.len()
    );
    println!(
        "A live move took {before:.0?} before and {during:.0?} meanwhile: {:.2} ×",
        during.div_duration_f64(before)
    );
}

fn play(player: &ApiClient, game: &str, number: usize) -> Duration {
    std::thread::sleep(PAUSE);
    timed(|| player.play(game, json!({"kind": "test", "source": test(number)})).ok()).0
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
