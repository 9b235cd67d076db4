//! `backup` beside a running server, and `restore` into either database.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use serde_json::json;

use crate::client::TestServer;
use crate::game_fixtures::*;
use crate::release_compatibility::first_release;
use crate::server_operation::complaint;

impl TestServer {
    /// On the usual database, or with `sqlite` on that.
    pub fn restored(file: &Path, sqlite: bool) -> Self {
        let mut server = Self::unstarted(Self::usual_postgres().filter(|_| !sqlite), &[]);
        assert!(server.command("restore").arg(file).status().unwrap().success());
        server.restart();
        server
    }

    pub fn back_up(&self) -> std::path::PathBuf {
        assert!(self.command("backup").args(["--out", "site.zip"]).status().unwrap().success());
        self.folder.path().join("site.zip")
    }

    /// The kernel kills the command once it has written this many blocks of 512 bytes to a file.
    fn kill_while_writing(&mut self, blocks: u32, command: &str, arguments: &[&str]) {
        let script = format!("ulimit -c 0; ulimit -f {blocks}; exec \"$@\"");
        self.launcher = ["sh", "-c", &script, "sh"].map(String::from).into();
        let output = self.command(command).args(arguments).output().unwrap();
        assert_eq!(output.status.signal(), Some(libc::SIGXFSZ), "{output:?}");
        self.launcher.clear();
    }
}

#[test]
fn a_site_moves_from_sqlite_to_the_usual_database_and_back() {
    let mut first = TestServer::unstarted(None, &[]);
    first.restart();
    let admin = first.admin();
    let project =
        admin.import("pub fn next(n: u8) -> u8 { n + 1 }\n#[test] fn runs() { next(1); }");
    let (game, ada, bob) = first.duel(json!({"rounds": 1}));
    ada.mutant(&game, MINUS).ok();
    bob.test(&game, "assert_eq!(sum(1, 1), 2, \"it's \\\"2\\\" – 二\")").ok();
    bob.until(&game, |it| it["mutants"][0]["finding"].is_object());
    // More rows than travel together.
    (0..210).for_each(|_| drop(first.guest("Many")));
    admin.until(&project, |it| it["queue"].is_null());

    let second = TestServer::restored(&first.back_up(), false);
    let third = TestServer::restored(&second.back_up(), true);
    let tables = |server: &TestServer| {
        let mut zip = zip::ZipArchive::new(fs::File::open(server.back_up()).unwrap()).unwrap();
        ["accounts", "sessions", "events", "moves", "seats", "projects"].map(|table| {
            let text =
                std::io::read_to_string(zip.by_name(&format!("tables/{table}.jsonl")).unwrap());
            std::collections::BTreeSet::from_iter(text.unwrap().lines().map(String::from))
        })
    };
    assert_eq!(tables(&first), tables(&third));
    assert_eq!(tables(&third)[0].len(), 213);
    for path in [format!("{project}/report"), format!("/players/{}", bob.id)] {
        let visitor = second.signed_in(&json!({"id": bob.id, "token": bob.token}));
        assert_eq!(visitor.get(&path).ok(), bob.get(&path).ok());
    }
}

#[test]
fn restore_overwrites_nothing_and_takes_no_damaged_file() {
    let mut server = TestServer::start();
    let ada = server.guest("Ada");
    let (whole, half) = (server.back_up(), server.folder.path().join("half.zip"));
    let restore = |server: &TestServer, file: &Path| complaint(server.command("restore").arg(file));
    assert!(restore(&server, &whole).contains("another server"));
    server.kill();
    assert!(restore(&server, &whole).contains("in use already"));
    fs::write(&half, &fs::read(&whole).unwrap()[..500]).unwrap();
    assert!(restore(&server, &half).contains("half.zip: this is no whole backup"));
    server.restart();
    assert_eq!(ada.get("/me").ok()["name"], "Ada");

    server.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    let empty = TestServer::unstarted(TestServer::usual_postgres(), &[]);
    assert!(restore(&empty, &server.back_up()).contains("from a newer version"));
}

#[test]
fn a_backup_with_the_wrong_data_folder_fails() {
    let server = TestServer::restored(&first_release().back_up(), false);
    let other = TestServer::on_sqlite(&[]);
    for (folder, cause) in [
        (server.folder.path().join("typo"), "is no data folder"),
        (other.data(), "lacks the files of the projects NCU79kGnl3Cg7U3f"),
    ] {
        let mut backup = server.command("backup");
        backup.args(["--database", &server.database(), "--out", "site.zip", "--data"]).arg(folder);
        let message = complaint(&mut backup);
        assert!(message.contains(cause), "{message}");
        assert!(!server.folder.path().join("site.zip").exists());
    }
}

#[test]
fn a_killed_backup_or_export_leaves_nothing_and_keeps_the_last_one() {
    let mut server = TestServer::restored(&first_release().back_up(), false);
    let backup = fs::read(server.back_up()).unwrap();
    let export = server.export(&[]);
    server.kill_while_writing(2, "backup", &["--out", "site.zip"]);
    server.kill_while_writing(2, "export", &["--out", "export", "--everyone"]);
    let read = |path: &str| fs::read(server.folder.path().join(path)).unwrap();
    assert_eq!(read("site.zip"), backup);
    for (name, text) in &export {
        assert_eq!(read(&format!("export/{name}")), text.as_bytes());
    }
    let count = |folder: &str| server.folder.path().join(folder).read_dir().unwrap().count();
    assert_eq!([count("."), count("export")], [3, export.len()]);
}

#[test]
fn a_killed_restore_is_no_site_until_it_is_run_again() {
    let old = first_release();
    let backup = old.back_up();
    let mut server = TestServer::unstarted(TestServer::usual_postgres(), &[]);
    server.kill_while_writing(100, "restore", &[backup.to_str().unwrap()]);
    let refusal = complaint(server.command("serve").args(["--listen", "127.0.0.1:0"]));
    assert!(refusal.contains("run `restore` again"), "{refusal}");
    complaint(server.command("backup").args(["--out", "site.zip"]));

    assert!(server.command("restore").arg(&backup).status().unwrap().success());
    assert!(!server.data().join(".restoring").exists());
    server.restart();
    assert_eq!(server.stranger().get("/projects/NCU79kGnl3Cg7U3f/report").ok()["alive"], 3);
}
