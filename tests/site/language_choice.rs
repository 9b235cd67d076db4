//! Who gets which language, a site that lacks one, and the limits on helper files.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{self as rust, each, rows};
use crate::java_fixtures::*;

fn default_of(asker: &ApiClient) -> Value {
    asker.get("/languages").ok()["default"].clone()
}

fn restart_with(server: &mut TestServer, variable: &str) {
    server.launcher = vec!["env".into(), variable.into()];
    server.restart();
}

#[test]
fn a_visitor_gets_the_admins_default_and_a_student_that_of_their_class() {
    let server = TestServer::start();
    let (admin, stranger) = (server.admin(), server.stranger());
    assert_eq!(default_of(&stranger), "rust");
    assert_eq!(each(&stranger.get("/subjects?language=java").ok(), "language"), ["java"; 12]);
    let (rust_class, owner) = server.class(&admin, "olga");
    let student = server.student((&rust_class, &owner), "sam");
    let change = json!({"default_language": "java"});
    owner.with("PATCH", "/admin/permissions", change.clone()).refused(403, "not_admin");
    assert_eq!(admin.with("PATCH", "/admin/permissions", change).ok()["default_language"], "java");
    assert_eq!([default_of(&stranger), default_of(&student)], ["java", "rust"]);
    assert_eq!(owner.post("/classes", json!({"name": "New"})).ok()["language"], "java");

    let change = json!({"language": "java"});
    student.with("PATCH", &rust_class, change.clone()).refused(403, "not_class_owner");
    owner.with("PATCH", &rust_class, change).ok();
    assert_eq!(default_of(&student), "java");
    // A script that names no language still pastes Rust.
    let game = student.create("duel", json!({}));
    assert_eq!(student.get(&game).ok()["subject"]["language"], "rust");
}

#[test]
fn the_lobby_pairs_only_those_who_want_one_language() {
    let server = TestServer::start();
    let enter = |name, query| server.guest(name).socket(&format!("/lobby/socket?{query}"));
    let mut waiting = [enter("Ada", "language=java"), enter("Bob", "language=rust")];
    for socket in &mut waiting {
        let heard = socket.until(|message| message["type"] == "waiting");
        assert_eq!(heard.last().unwrap()["others"], 0);
    }
    let _cleo = enter("Cleo", "language=java");
    waiting[0].until(|message| message["type"] == "paired");
    assert_eq!(each(&server.stranger().get("/games").ok(), "language"), ["java"]);
    let mut torn = enter("Dan", "language=java&subject=triangle");
    let heard = torn.until(|message| message["type"] == "refused");
    assert_eq!(heard.last().unwrap()["problem"]["code"], "bad_request");
}

#[test]
fn without_a_jdk_the_site_plays_rust_and_a_stored_java_game_waits_for_one() {
    let mut server = TestServer::start();
    let admin = server.admin();
    admin.with("PATCH", "/admin/permissions", json!({"default_language": "java"})).ok();
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let stored = ada.create("duel", with_sums(json!({})));
    bob.ask(&stored, "join").ok();

    restart_with(&mut server, "JAVA_HOME=/no/jdk");
    let languages = ada.get("/languages").ok();
    assert_eq!(each(&languages["languages"], "on"), [true, false]);
    assert!(languages["languages"][1]["install"].as_str().unwrap().contains("apt install"));
    assert_eq!(languages["default"], "rust");
    assert_eq!(each(&ada.get("/subjects").ok(), "language"), ["rust"; 12]);
    for new in [json!({"mode": "duel", "subject": "java_lift"}), with_sums(json!({"mode": "duel"}))]
    {
        assert_eq!(ada.post("/games", new).refused(503, "language_off")["language"], "java");
    }
    admin.post("/classes", json!({"name": "A", "language": "java"})).refused(503, "language_off");
    assert_eq!(ada.get(&stored).ok()["subject"]["source"], SUMS);
    let attack = json!({"key": "attack", "kind": "mutant", "source": edited(MINUS)});
    ada.post(&format!("{stored}/moves"), attack.clone()).refused(503, "language_off");
    let (game, cleo, dan) = server.duel(json!({"rounds": 1}));
    cleo.mutant(&game, rust::MINUS).ok();
    dan.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    assert_eq!(ada.get("//healthz").status, 200);

    let doctor = |flags: &[&str]| server.command("doctor").args(flags).output().unwrap();
    let report = doctor(&[]);
    let printed = String::from_utf8_lossy(&report.stdout);
    assert!(report.status.success() && printed.contains("off     toolchain   Java"), "{printed}");
    assert!(printed.contains("apt install"), "{printed}");
    assert!(!doctor(&["--java-libs", "."]).status.success());
    let evidence = |server: &TestServer| rows(&server.export(&[])["mutants.csv"]);
    let before = evidence(&server);
    assert!(before[0]["rustc_version"].starts_with("rustc"), "{before:?}");

    // Java comes back, and needs no Rust.
    restart_with(&mut server, "RUSTC=/no/rustc");
    assert_eq!(evidence(&server), before);
    assert_eq!(each(&ada.get("/languages").ok()["languages"], "on"), [false, true]);
    assert_eq!(ada.post(&format!("{stored}/moves"), attack).ok()["mutant"], 1);
}

#[test]
fn helpers_past_a_limit_or_with_a_bad_name_are_refused() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    let helper = |name: &str| json!({"name": name, "source": LIMITS});
    let many: Vec<_> = (0..101).map(|number| helper(&format!("H{number}.java"))).collect();
    for (helpers, code) in [
        (json!([helper("../Limits.java")]), "bad_helper_name"),
        (json!([helper("limits.rs")]), "bad_helper_name"),
        (json!([helper("Limits.java"), helper("LIMITS.java")]), "repeated_helper"),
        (json!(many), "too_many_helpers"),
        (json!([{"name": "Big.java", "source": " ".repeat(257 << 10)}]), "helpers_too_large"),
        (json!([]), "does_not_compile"),
    ] {
        let new = json!({"mode": "duel", "language": "java", "source": SUMS, "helpers": helpers});
        ada.post("/games", new).refused(422, code);
    }
    let new = json!({"mode": "duel", "subject": "java_lift", "helpers": [helper("Limits.java")]});
    ada.post("/games", new).refused(400, "bad_request");
}

#[test]
fn a_rust_subject_plays_with_a_helper_too() {
    let server = TestServer::start();
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let source = "mod limits;\npub fn is_small(a: u8) -> bool { a < limits::SMALL }\n";
    let helpers = json!([{"name": "limits.rs", "source": "pub const SMALL: u8 = 9;"}]);
    let game = ada.create("duel", json!({"source": source, "helpers": helpers}));
    bob.ask(&game, "join").ok();
    ada.play(&game, json!({"kind": "mutant", "source": source.replace(" < ", " <= ")})).ok();
    assert_eq!(bob.test(&game, "assert!(!is_small(9))").ok()["killed"], json!([1]));
}
