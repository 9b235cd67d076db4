//! The broker and the database fail under a running site: what `/healthz` says, and what follows.

use std::time::Duration;
use std::{fs, thread};

use async_nats::jetstream::stream::StorageType;
use rustix::process::Signal;
use serde_json::json;

use crate::client::{ApiClient, TestServer};
use crate::rig::MINUS;
use crate::services::{Nats, Postgres, Process};
use crate::workers::{STATUS, site};

/// Waits until `/healthz` refuses with this code, or with none until it answers 200.
#[track_caller]
pub fn await_health(client: &ApiClient, code: Option<&str>) {
    for _ in 0..2400 {
        let reply = client.get("//healthz");
        if reply.body["code"].as_str() == code {
            return assert_eq!(reply.status, if code.is_some() { 503 } else { 200 });
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("/healthz never gave {code:?}");
}

/// With one core, a single job is enough to make it busy.
fn small_worker(nats: &Nats) -> Process {
    let allowed = rustix::thread::sched_getaffinity(None).unwrap();
    let core = (0..).find(|&core| allowed.is_set(core)).unwrap();
    Process::worker(nats, &["taskset", "--cpu-list", &core.to_string()], &[])
}

#[test]
fn a_busy_worker_goes_on_after_the_broker_is_killed() {
    let (server, admin, mut nats) = site(None);
    // A stream that exists is used as it is, so it can be on disk. That is the harder case.
    nats.replace_stream(Some(StorageType::File));
    let _worker = small_worker(&nats);
    for loses_store in [false, true] {
        let (game, ada, bob) = server.duel(json!({}));
        // Its text differs each time, because verdicts are cached.
        let endless = format!("assert!(std::iter::repeat({loses_store}).max().is_some())");
        thread::scope(|scope| {
            let slow_move = scope.spawn(|| bob.test(&game, &endless));
            admin.until(STATUS, |status| status["queue"]["moves"]["running"] != 0);
            thread::sleep(Duration::from_millis(200));
            nats.kill();
            await_health(&admin, Some("no_worker"));
            if loses_store {
                fs::remove_dir_all(nats.folder.path().join("store")).unwrap();
            }
            nats.restart();
            slow_move.join().unwrap().refused(422, "fails_on_subject");
        });
        ada.mutant(&game, MINUS).ok();
        await_health(&admin, None);
    }
    assert_eq!(admin.get(STATUS).ok()["queue"]["faults"], 0);
}

#[test]
fn a_broker_without_jetstream_or_without_its_stream_is_noticed() {
    let (server, admin, mut nats) = site(None);
    let worker = small_worker(&nats);
    let (game, ada, _) = server.duel(json!({}));
    let config_file = nats.folder.path().join("config");
    let config = fs::read_to_string(&config_file).unwrap();
    fs::write(&config_file, config.replace("jetstream", "# jetstream")).unwrap();
    nats.restart();
    admin.until(STATUS, |status| status["queue"]["workers"] == json!([]));
    admin.get("//healthz").refused(503, "no_worker");
    fs::write(&config_file, config).unwrap();
    nats.restart();
    await_health(&admin, None);

    // The call for this move is lost while nobody's connection breaks.
    worker.signal(Signal::STOP);
    thread::scope(|scope| {
        let sent = scope.spawn(|| ada.mutant(&game, MINUS).ok());
        admin.until(STATUS, |status| status["queue"]["moves"]["running"] != 0);
        thread::sleep(Duration::from_millis(200));
        nats.replace_stream(None);
        drop(worker);
        let _next = small_worker(&nats);
        sent.join().unwrap();
    });
}

#[test]
fn a_database_that_is_down_or_hangs_is_unhealthy_until_it_is_back() {
    let postgres = Postgres::start();
    let mut server = TestServer::unstarted(Some(postgres.url()), &[]);
    server.restart();
    let ada = server.guest("Ada");
    await_health(&ada, None);

    postgres.stop();
    let down = ada.get("//healthz");
    postgres.resume();
    down.refused(503, "storage_fault");
    await_health(&ada, None);

    postgres.signal(Signal::STOP);
    let hanging = ["//healthz", "/me"].map(|path| ada.try_send("GET", path, &[], ""));
    postgres.signal(Signal::CONT);
    for reply in hanging {
        reply.unwrap().refused(503, "storage_fault");
    }
    await_health(&ada, None);
    assert_eq!(ada.get("/me").ok()["name"], "Ada");
    let mut second = server.command("serve");
    let refusal = second.args(["--data", "other", "--listen", "127.0.0.1:0"]).output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("another server is using"));
}
