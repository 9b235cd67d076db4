//! Games and analyses through workers, while each part in turn fails.

use std::io::{Cursor, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;
use std::{fs, thread};

use rustix::process::Signal;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::client::{ApiClient, TestServer};
use crate::outages::await_health;
use crate::rig::*;
use crate::services::{Nats, Postgres, Process};

pub const STATUS: &str = "/admin/status";

/// The broker's limit is so low that most jobs travel in pieces.
pub fn site(postgres: Option<&Postgres>) -> (TestServer, ApiClient, Nats) {
    let nats = Nats::start(1024);
    let mut server = TestServer::unstarted(postgres.map(Postgres::url), &["--queue", &nats.url()]);
    server.restart();
    let form = json!({"name": "Root", "email": "root@example.org", "password": "12345678"});
    let admin = server.signed_in(&server.stranger().post("/accounts", form).ok());
    admin.post("/admin/setup", json!({"token": server.admin_token})).ok();
    (server, admin, nats)
}

fn workers(nats: &Nats, admin: &ApiClient) -> [Process; 2] {
    let workers = [(); 2].map(|()| Process::worker(nats, &[], &[]));
    admin.until(STATUS, |it| it["queue"]["workers"].as_array().unwrap().len() >= 2);
    workers
}

#[test]
fn a_game_loses_nothing_with_a_worker_the_broker_or_the_database() {
    let postgres = Postgres::start();
    let (server, admin, mut nats) = site(Some(&postgres));
    admin.get("//healthz").refused(503, "no_worker");
    let mut crew = workers(&nats, &admin);
    let doctor = |url: &str| server.command("doctor").args(["--queue", url]).output().unwrap();
    assert!(doctor(&nats.url()).status.success());
    let refused = String::from_utf8(doctor(&nats.url().replace("p%40ss", "x")).stdout).unwrap();
    assert!(refused.contains("FAILED  broker"), "{refused}");
    assert_eq!(admin.get("//healthz").status, 200);
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let game = ada.create("battle", json!({"settings": {"strictness": "free"}}));
    bob.ask(&game, "join").ok();
    ada.ask(&game, "start").ok();
    bob.test(&game, "assert!(is_small(100))").refused(422, "fails_on_subject");

    // Frozen workers hold the killing test, so each failure strikes a move under way.
    let mut kills = 0;
    let mut round = |crew: &mut [Process; 2], failure: &mut dyn FnMut(&mut [Process; 2])| {
        kills += 1;
        ada.mutant(&game, ("a + b", &format!("if a == {kills} {{ 0 }} else {{ a + b }}"))).ok();
        let source = test(&format!("assert_eq!(sum({kills}, 0), {kills})"));
        let request = json!({"key": format!("kill {kills}"), "kind": "test", "source": source});
        crew.iter().for_each(|it| it.signal(Signal::STOP));
        let receipt = thread::scope(|scope| {
            let sent = scope.spawn(|| bob.insist(&game, &request).ok());
            admin.until(STATUS, |it| it["queue"]["moves"]["running"] != 0);
            failure(crew);
            crew.iter().for_each(|it| it.signal(Signal::CONT));
            sent.join().unwrap()
        });
        assert_eq!(receipt["killed"], json!([kills]));
        assert_eq!(bob.insist(&game, &request).ok(), receipt);
        assert_eq!(bob.scores(&game)[1], 3 * kills);
    };
    round(&mut crew, &mut |crew| *crew = workers(&nats, &admin));
    round(&mut crew, &mut |_| nats.restart());
    round(&mut crew, &mut |_| {
        fs::remove_dir_all(nats.folder.path().join("store")).unwrap();
        nats.restart();
    });
    round(&mut crew, &mut |crew| {
        postgres.stop();
        crew.iter().for_each(|it| it.signal(Signal::CONT));
        admin.get("/me").refused(503, "storage_fault");
        thread::sleep(std::time::Duration::from_secs(2));
        postgres.resume();
    });

    ada.mutant(&game, SAME_LARGER).ok();
    ada.ask(&game, "finish").ok();
    let view = ada.until(&game, |it| it["status"] == "finished");
    assert_eq!(view["mutants"][4]["finding"]["finding"], "equivalent", "{}", view["mutants"][4]);
    assert_eq!(view["tests"].as_array().unwrap().len(), 4);
    assert_eq!(admin.get(STATUS).ok()["queue"]["faults"], 0);

    crew[0].signal(Signal::TERM);
    assert!(crew[0].0.wait().unwrap().success());
}

#[test]
fn endless_moves_at_a_worker_give_way_to_another_players() {
    let (nats, limit) = (Nats::start(1 << 20), ["--max-compile-seconds", "3000"]);
    let server = TestServer::start_with(&[&limit[..], &["--queue", &nats.url()]].concat());
    let _worker = Process::worker(&nats, &[], &limit);
    let (game, ada, _) = server.duel(json!({}));
    let endless =
        json!({"key": "endless", "kind": "test", "source": test("const _: () = loop {}")});
    let send = |_| {
        let (game, _, eve) = server.duel(json!({}));
        let mut socket = eve.socket(&format!("{game}/socket"));
        let mut request = endless.clone();
        request["type"] = "move".into();
        socket.send(request);
        socket.until(|message| message["type"] == "queue" && message["place"] == 0);
        socket
    };
    let _sockets = Vec::from_iter((0..mutaduel::judge::cores()).map(send));
    assert_eq!(ada.mutant(&game, MINUS).ok()["mutant"], 1);
}

#[test]
fn another_rustc_gets_no_jobs_and_a_job_that_keeps_failing_is_never_scored() {
    let (server, admin, nats) = site(None);
    let [cache, other] = ["cache", "other"].map(|it| server.folder.path().join(it));
    let _broken = Process::worker(&nats, &[], &["--cache", cache.to_str().unwrap()]);
    let (game, ada, _) = server.duel(json!({}));

    // The real compiler, behind a sysroot that gives another version.
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output().unwrap().stdout;
    let (real, fake) = (String::from_utf8(sysroot).unwrap(), other.join("bin/rustc"));
    let real = Path::new(real.trim());
    fs::create_dir_all(other.join("bin")).unwrap();
    symlink(real.join("lib"), other.join("lib")).unwrap();
    let script = format!(
        "#!/bin/sh\n{0}/bin/rustc \"$@\" | sed 's/^rustc 1/rustc 7/; s|^{0}$|{1}|'\n",
        real.display(),
        other.display()
    );
    fs::write(&fake, script).unwrap();
    fs::set_permissions(&fake, fs::Permissions::from_mode(0o755)).unwrap();
    let launcher = ["env", &format!("RUSTC={}", fake.display())];
    let _other = Process::worker(&nats, &launcher, &["--unsafe-no-sandbox"]);
    let status = admin.until(STATUS, |it| it["queue"]["workers"][1].is_object());
    for worker in status["queue"]["workers"].as_array().unwrap() {
        assert_eq!(
            worker["languages"].as_array().unwrap().contains(&json!("rust")),
            !worker["rustc"].as_str().unwrap().contains("rustc 7"),
            "{status}"
        );
    }

    let moved = cache.with_extension("moved");
    fs::rename(&cache, &moved).unwrap();
    ada.mutant(&game, MINUS).refused(503, "judge_fault");
    assert_eq!((ada.scores(&game), &ada.get(&game).ok()["mutants"]), (vec![0, 0], &json!([])));
    assert_ne!(admin.get(STATUS).ok()["queue"]["faults"], 0);
    await_health(&admin, Some("judge_fault"));
    fs::rename(moved, cache).unwrap();
    await_health(&admin, None);
}

#[test]
fn a_java_move_waits_for_a_worker_with_a_jdk_and_holds_up_no_rust_move() {
    let (server, admin, nats) = site(None);
    let has_workers =
        |count| move |status: &Value| each(&status["queue"]["workers"], "name").len() == count;
    let _rust = Process::worker(&nats, &["env", "JAVA_HOME=/no/jdk"], &[]);
    let status = admin.until(STATUS, has_workers(1));
    assert_eq!(status["queue"]["workers"][0]["languages"], json!(["rust"]));
    assert_eq!(admin.get("//healthz").status, 200);
    let source = "class Sum { static int sum(int a, int b) { return a + b; } }";
    let new = json!({"mode": "duel", "language": "java", "source": source});
    admin.post("/games", new.clone()).refused(503, "language_off");

    let java_worker = || Process::worker(&nats, &["env", "RUSTC=/no/rustc"], &[]);
    let first = java_worker();
    admin.until(STATUS, has_workers(2));
    let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
    let game = ada.create("duel", new);
    bob.ask(&game, "join").ok();
    ada.play(&game, json!({"kind": "mutant", "source": source.replace('+', "-")})).ok();
    drop(first);
    admin.until(STATUS, has_workers(1));
    thread::scope(|scope| {
        let test = "@Test void adds() { assertEquals(2, Sum.sum(1, 1)); }";
        let request = json!({"kind": "test", "source": test});
        let sent = scope.spawn(|| bob.play(&game, request).ok());
        await_health(&admin, Some("no_worker"));
        let (rust_game, cleo, _) = server.duel(json!({}));
        cleo.mutant(&rust_game, MINUS).ok();
        let _second = java_worker();
        assert_eq!(sent.join().unwrap()["killed"], json!([1]));
    });
    assert_eq!(admin.get(STATUS).ok()["queue"]["faults"], 0);
}

#[test]
fn a_worker_analyses_a_project_and_another_takes_over_when_it_dies() {
    let (_server, admin, nats) = site(None);
    let worker = Process::worker(&nats, &[], &[]);
    let import = |code: &str| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in [("Cargo.toml", "[package]\nname = \"small\""), ("src/lib.rs", code)] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        let file = zip.finish().unwrap().into_inner();
        let made = admin.send("POST", "/projects/zip?operators=AOR&name=small", &[], file).ok();
        format!("/projects/{}", made["id"].as_str().unwrap())
    };
    let has_begun =
        |it: &Value| it["queue"]["progress"]["stage"].as_str().is_some_and(|it| it != "waiting");
    let project = import(
        "pub fn add(a: u32, b: u32) -> u32 { a + b }\n#[test] fn adds() { assert_eq!(add(2, 2), 4) }
        #[test] fn waits() { std::thread::sleep(std::time::Duration::from_secs(2)) }",
    );
    admin.until(&project, has_begun);
    drop(worker);
    let _next = Process::worker(&nats, &[], &[]);
    admin.until(&project, |it| it["queue"].is_null());
    let survivors = &admin.get(&format!("{project}/report")).ok()["survivors"];
    assert_eq!(each(survivors, "replacement"), ["*"]);

    let endless =
        import("#[test] fn waits() { std::thread::sleep(std::time::Duration::from_secs(280)) }");
    admin.until(&endless, has_begun);
    admin.ask(&endless, "cancel").ok();
    let ended = admin.until(&import("fn ("), |it| it["queue"].is_null());
    assert_eq!(ended["end"]["obstacle"]["obstacle"], "does_not_build", "{ended}");
}
