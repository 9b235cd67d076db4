//! The files in the data folder: who can read them, what a stop leaves, and what a deletion removes.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::client::TestServer;
use crate::game_fixtures::*;
use crate::release_compatibility::first_release;
use crate::server_operation::complaint;

impl TestServer {
    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn on_sqlite(arguments: &[&str]) -> Self {
        let mut server = Self::unstarted(None, arguments);
        server.restart();
        server
    }

    /// With `SIGTERM`.
    fn stop_cleanly(&mut self) {
        let mut process = self.process.take().unwrap();
        kill_process(Pid::from_child(&process), Signal::TERM).unwrap();
        assert!(process.wait().unwrap().success());
    }

    /// The files in the data folder whose bytes hold the text.
    pub fn files_with(&self, text: &str) -> Vec<PathBuf> {
        let paths = WalkDir::new(self.data()).into_iter().flatten().map(|entry| entry.into_path());
        let holds = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(text);
        paths.filter(|path| fs::read(path).is_ok_and(holds)).collect()
    }

    #[track_caller]
    pub fn wait_until_gone(&self, text: &str) {
        for _ in 0..1200 {
            if self.files_with(text).is_empty() {
                return;
            }
            thread::sleep(Duration::from_millis(50));
        }
        panic!("`{text}` stays in {:?}", self.files_with(text));
    }

    fn connect(&self) -> SqliteConnection {
        SqliteConnection::establish(self.data().join("mutaduel.sqlite").to_str().unwrap()).unwrap()
    }

    /// Leaves the text in the file's unused space, as SQLite does when it moves rows.
    fn leave_remnant(&self, text: &str) {
        self.execute(&format!(
            "CREATE TABLE remnant (text TEXT); INSERT INTO remnant VALUES ('{text}');
            DROP TABLE remnant; PRAGMA wal_checkpoint(TRUNCATE)"
        ));
        assert_eq!(self.files_with(text), [self.data().join("mutaduel.sqlite")]);
    }
}

fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o7777
}

#[test]
fn after_a_clean_stop_the_main_file_alone_holds_everything() {
    let mut server = TestServer::on_sqlite(&[]);
    let guests = Vec::from_iter((0..112).map(|number| server.guest(&format!("Guest {number}"))));
    server.stop_cleanly();

    let mut copy = TestServer::unstarted(None, &[]);
    fs::create_dir(copy.data()).unwrap();
    fs::copy(server.data().join("mutaduel.sqlite"), copy.data().join("mutaduel.sqlite")).unwrap();
    copy.back_up();
    copy.restart();
    for (number, guest) in guests.iter().enumerate() {
        let again = copy.signed_in(&json!({"id": guest.id, "token": guest.token}));
        assert_eq!(again.get("/me").ok()["name"], format!("Guest {number}"));
    }
}

#[test]
fn what_is_deleted_leaves_the_files_while_the_server_runs() {
    let server = TestServer::on_sqlite(&[]);
    let (class, owner) = server.class(&server.admin(), "olga");
    let leaver = server.student((&class, &owner), "zenobia");
    let game = leaver.create("duel", json!({}));
    owner.ask(&game, "join").ok();
    let roster =
        "name,email,group\nQuirina,quirina@example.org,Odd Group\nXaver,xaver@example.org,A\n";
    owner.send("POST", &format!("{class}/roster?apply=true"), &[], roster).ok();
    let members = owner.list(&class, "members");
    let removed = members.iter().find(|member| member["name"] == "Quirina").unwrap();
    let member = format!("{class}/members/{}", removed["account"].as_str().unwrap());
    let other_class = owner.made("/classes", json!({"name": "Unusual Class"}));
    let source =
        json!({"kind": "pasted", "source": "pub fn pasted_secret(a: u8) -> bool { a < 9 }"});
    let campaign = owner.campaign(json!({"source": source, "settings": {"referee_first": false}}));

    for (client, path, text) in [
        (&leaver, "/me", "zenobia"),
        (&owner, &member, "Odd Group"),
        (&owner, &other_class, "Unusual Class"),
        (&owner, &campaign, "pasted_secret"),
    ] {
        assert!(!server.files_with(text).is_empty(), "{text}");
        client.with("DELETE", path, json!({"password": "12345678"})).ok();
        server.wait_until_gone(text);
    }
    assert!(!server.files_with("xaver@example.org").is_empty());
}

#[test]
fn a_deletion_also_clears_unused_space_once_a_reader_lets_it() {
    let server = TestServer::on_sqlite(&[]);
    let leaver = server.member("zenobia");
    server.leave_remnant("a stale copy");
    let mut reader = server.connect();
    reader.batch_execute("BEGIN; SELECT count(*) FROM accounts").unwrap();
    leaver.with("DELETE", "/me", json!({"password": "12345678"})).ok();
    server.guest("Others can still write");
    reader.batch_execute("COMMIT").unwrap();
    server.wait_until_gone("zenobia");
    server.wait_until_gone("a stale copy");
}

#[test]
fn the_first_start_closes_and_scrubs_an_old_folder_and_the_sandbox_works_in_it() {
    let mut server = first_release();
    server.leave_remnant("deleted@example.org");
    fs::set_permissions(server.data(), Permissions::from_mode(0o755)).unwrap();
    let database = server.data().join("mutaduel.sqlite");
    fs::set_permissions(&database, Permissions::from_mode(0o644)).unwrap();
    server.arguments = ["--cache", "data/cache"].map(String::from).into();
    server.restart();
    assert_eq!(server.files_with("deleted@example.org"), [] as [PathBuf; 0]);
    assert_eq!([server.data(), server.data().join("projects")].map(mode), [0o700; 2]);
    assert_eq!([mode(&database), mode(server.data().join("mutaduel.sqlite-wal"))], [0o600; 2]);
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    assert_eq!(bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok()["ending"], "killed");
}

#[test]
fn a_shared_folder_stays_open_and_all_that_is_written_is_private() {
    let mut server = TestServer::unstarted(None, &[]);
    server.launcher = ["sh", "-c", "umask 0; exec \"$@\"", "sh"].map(String::from).into();
    fs::create_dir(server.data()).unwrap();
    fs::set_permissions(server.data(), Permissions::from_mode(0o1777)).unwrap();
    server.restart();
    server.export(&[]);
    let export = server.folder.path().join("export");
    assert_eq!(
        [mode(server.data()), mode(&export), mode(server.back_up())],
        [0o1777, 0o700, 0o600]
    );
    for entry in [server.data(), export].iter().flat_map(|folder| folder.read_dir().unwrap()) {
        let path = entry.unwrap().path();
        assert_eq!(mode(&path) & 0o077, 0, "{path:?}");
    }
}

#[test]
fn no_command_migrates_the_database_of_an_older_running_server() {
    let server = TestServer::start();
    server.duel(json!({}));
    let before = server.export(&[]);
    // This leaves the format of the first release.
    server.execute(
        "DROP INDEX accounts_by_sign_in_name; DROP INDEX accounts_by_roster_email;
        ALTER TABLE accounts DROP COLUMN email_verified; ALTER TABLE accounts DROP COLUMN unclaimed;
        ALTER TABLE accounts DROP COLUMN sign_in_name; ALTER TABLE accounts DROP COLUMN roster_email;
        ALTER TABLE sessions DROP COLUMN used_at;
        DELETE FROM __diesel_schema_migrations WHERE version = '0500'",
    );
    assert_eq!(server.export(&[]), before);
    let report = server.command("doctor").output().unwrap();
    let printed = String::from_utf8(report.stdout).unwrap();
    assert!(report.status.success() && printed.contains("1 games in an older format"), "{printed}");
    let restore = complaint(server.command("restore").arg(server.back_up()));
    assert!(restore.contains("another server"), "{restore}");
    let mut backup = zip::ZipArchive::new(fs::File::open(server.back_up()).unwrap()).unwrap();
    let accounts =
        std::io::read_to_string(backup.by_name("tables/accounts.jsonl").unwrap()).unwrap();
    assert!(accounts.contains("Ada") && !accounts.contains("unclaimed"), "{accounts}");

    server.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    assert!(complaint(server.command("export").args(["--out", "out"])).contains("newer version"));
}

#[test]
fn doctor_and_export_make_no_site_where_there_is_none() {
    let server = TestServer::unstarted(TestServer::usual_postgres(), &[]);
    let printed = String::from_utf8(server.command("doctor").output().unwrap().stdout).unwrap();
    let line = printed.lines().last().unwrap();
    assert!(line.starts_with("ok      database") && line.contains("`serve` will make"), "{line}");
    let message = complaint(server.command("export").args(["--out", "out"]));
    assert!(message.contains("give the --data or --database"), "{message}");
    assert_eq!(server.folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_first_release_exports_the_same_before_and_after_its_upgrade() {
    let mut server = first_release();
    let before = server.export(&[]);
    assert_eq!(column(&rows(&before["games.csv"]), "mode"), ["duel", "battle", "duel"]);
    let mut backup = zip::ZipArchive::new(fs::File::open(server.back_up()).unwrap()).unwrap();
    let manifest: Value =
        serde_json::from_reader(backup.by_name("manifest.json").unwrap()).unwrap();
    assert_eq!(manifest["migrations"], json!(["0001", "0100", "0200", "0300", "0400"]));
    server.restart();
    let after = server.export(&[]);
    for file in ["games.csv", "players.csv", "judgements.csv", "puzzle_moves.csv"] {
        assert_eq!(after[file], before[file]);
    }
}
