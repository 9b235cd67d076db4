//! A server whose data folder is a small file system of its own, which fills up.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::client::TestServer;
use crate::rig::*;

#[test]
fn a_full_disk_gives_a_clear_error_and_does_no_damage() {
    let mut server = TestServer::unstarted(None, &["--cache", "data/cache"]);
    let rights = ["--map-current-user", "--keep-caps"]
        .into_iter()
        .filter(|_| !rustix::process::geteuid().is_root());
    let mount = "mkdir data && mount -t tmpfs -o size=128m none data && exec \"$@\"";
    let launcher =
        ["unshare", "--mount"].into_iter().chain(rights).chain(["sh", "-c", mount, "sh"]);
    server.launcher = launcher.map(String::from).collect();
    server.restart();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    // Its clock runs out while nothing can be written.
    let (timed, attacker, defender) = server.duel(json!({"rounds": 1, "attack_seconds": 3}));
    for player in [attacker, defender] {
        player.get(&timed).ok();
    }

    let filler = format!("/proc/{}/cwd/data/filler", server.process.as_ref().unwrap().id());
    let filled = io::copy(&mut io::repeat(1), &mut File::create(&filler).unwrap());
    assert_eq!(filled.unwrap_err().kind(), ErrorKind::StorageFull);
    let kill = json!({"type": "move", "key": "k", "kind": "test", "source": test("assert_eq!(sum(1, 1), 2)")});
    bob.post(&format!("{game}/moves"), kill.clone()).refused(507, "disk_full");
    bob.get("//healthz").refused(507, "disk_full");
    let mut socket = bob.socket(&format!("{game}/socket"));
    socket.send(kill.clone());
    assert_eq!(
        socket.until(|it| it["type"] == "refused").pop().unwrap()["problem"]["code"],
        "disk_full"
    );
    thread::sleep(Duration::from_secs(4));
    assert_eq!(bob.get(&game).ok()["mutants"][0]["status"], "live");

    fs::remove_file(filler).unwrap();
    assert_eq!(bob.insist(&game, &kill).ok()["ending"], "killed");
    bob.until(&timed, |it| it["status"] == "finished");
    assert_eq!((bob.scores(&game), bob.scores(&timed)), (vec![1, 2], vec![0, 3]));
}
