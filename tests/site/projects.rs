//! Importing projects: who may, what is refused, and runs that are cancelled, cut off or repeated.

use std::io::{Cursor, Write};
use std::net::TcpListener;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::client::{ApiClient, HttpReply, TestServer};
use crate::game_fixtures::{MINUS, each};

pub const CODE: &str = "pub fn add(a: u32, b: u32) -> u32 { a + b }
pub fn half(n: u32) -> u32 { n / 2 }
#[test] fn adds() { assert_eq!(add(7, 3), 10); }";

pub fn zip(code: &str) -> Vec<u8> {
    let manifest = "[package]\nname = \"small\"\nedition = \"2024\"";
    zip_files(&[("Cargo.toml", manifest), ("src/lib.rs", code)])
}

pub fn zip_files(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The admin, and two students.
fn people(server: &TestServer) -> [ApiClient; 3] {
    let people = ["ada", "bob", "eve"].map(|name| server.member(name));
    people[0].post("/admin/setup", json!({"token": server.admin_token})).ok();
    people
}

/// It runs until it is stopped.
const ENDLESS: &str =
    "#[test] fn waits() { std::thread::sleep(std::time::Duration::from_secs(280)) }";

impl ApiClient {
    fn permit(&self, change: Value) -> HttpReply {
        self.send("PATCH", "/admin/permissions", &[], change.to_string())
    }

    pub fn upload(&self, query: &str, zip: &[u8]) -> HttpReply {
        self.send("POST", &format!("/projects/zip?{query}"), &[], zip)
    }

    /// Gives the project's path.
    pub fn import(&self, code: &str) -> String {
        let view = self.upload("operators=AOR&name=Small.ZIP", &zip(code)).ok();
        assert_eq!(view["name"], "Small");
        format!("/projects/{}", view["id"].as_str().unwrap())
    }

    pub fn ended(&self, project: &str) -> Value {
        self.until(project, |view| view["queue"].is_null())
    }

    /// Gives the project's view once the run on it has ended.
    pub fn run_version(&self, project: &str, zip: &[u8]) -> Value {
        self.send("PUT", &format!("{project}/zip"), &[], zip).ok();
        self.post(&format!("{project}/runs"), json!({})).ok();
        self.ended(project)
    }

    fn reaches(&self, project: &str, stage: &str) {
        let view = self.until(project, |it| {
            it["queue"].is_null() || it["queue"]["progress"]["stage"] == stage
        });
        assert!(view["end"].is_null(), "{view}");
    }
}

#[test]
fn the_admin_says_who_may_import() {
    let server = TestServer::start();
    let ([ada, bob, eve], gus) = (people(&server), server.guest("Gus"));
    let may_import =
        || [&ada, &bob, &eve, &gus].map(|it| it.get("/projects").ok()["may_import"] == true);
    assert_eq!(may_import(), [true, false, false, false]);
    bob.post("/projects", json!({"git": "https://localhost/a"})).refused(403, "may_not_import");
    bob.upload("", &[]).refused(403, "may_not_import");
    server.stranger().get("/projects").refused(401, "not_signed_in");
    bob.permit(json!({"students_import": true})).refused(403, "not_admin");
    bob.get("/admin/permissions").refused(403, "not_admin");
    ada.permit(json!({"add_instructor": "gus@example.org"})).refused(404, "no_such_account");

    ada.permit(json!({"add_instructor": " Bob@example.org"})).refused(409, "email_unverified");
    ada.make_instructor(&bob);
    let permissions = ada.get("/admin/permissions").ok();
    assert_eq!(permissions["instructors"], json!([{"name": "bob", "email": "bob@example.org"}]));
    assert_eq!(may_import(), [true, true, false, false]);
    for _ in 0..2 {
        ada.permit(json!({"students_import": true})).ok();
    }
    assert_eq!(may_import(), [true, true, true, false]);
    ada.permit(json!({"students_import": false, "remove_instructor": "bob@example.org"})).ok();
    assert_eq!(may_import(), [true, false, false, false]);
}

#[test]
fn a_bad_import_is_refused_at_once_and_leaves_nothing() {
    let server = TestServer::start_with(&["--max-upload-mib", "1"]);
    let [ada, ..] = people(&server);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    for (start, refusal) in [
        ("http://127.0.0.1", "not_https"),
        ("git://127.0.0.1", "not_https"),
        ("https://ada:secret@127.0.0.1", "not_https"),
        ("https://127.0.0.1", "private_address"),
        ("https://0x7f.1", "private_address"),
        ("https://localhost", "private_address"),
    ] {
        ada.post("/projects", json!({"git": format!("{start}:{port}/a")})).refused(422, refusal);
    }
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());

    for query in ["operators=NOPE", "operators=", "features=--config", "name=a%0Ab", "doctests=2"] {
        ada.upload(query, &zip(CODE)).refused(400, "bad_request");
    }
    for bytes in [&[][..], b"text", &zip(CODE)[..100]] {
        ada.upload("", bytes).refused(422, "not_zip");
    }
    let too_large = vec![0; (1 << 20) + 1];
    let in_chunks =
        ada.send("POST", "/projects/zip", &[("transfer-encoding", "chunked")], too_large);
    assert_eq!(in_chunks.refused(413, "upload_too_large")["limit_mib"], 1);
    ada.get("/projects/no%00such").refused(404, "no_such_project");
    assert_eq!(ada.get("/projects").ok()["projects"], json!([]));
    let incoming = server.folder.path().join("data/projects/.incoming");
    assert_eq!(incoming.read_dir().unwrap().count(), 0);
}

#[test]
fn the_operator_can_allow_private_addresses() {
    let server = TestServer::start_with(&["--allow-private-git", "--max-projects", "1"]);
    let [ada, ..] = people(&server);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    // It hangs up on whoever comes.
    std::thread::spawn(move || listener.incoming().for_each(drop));
    ada.post("/projects", json!({"git": format!("http://{address}/a")})).refused(422, "not_https");
    let view = ada.post("/projects", json!({"git": format!("https://{address}/book.git#v1")})).ok();
    let view = ada.ended(&format!("/projects/{}", view["id"].as_str().unwrap()));
    assert_eq!(view["name"], "book");
    assert_eq!(view["end"]["obstacle"]["obstacle"], "not_cloned", "{view}");
    assert_eq!(ada.upload("", &[]).refused(429, "too_many_projects")["limit"], 1);
}

#[test]
fn a_project_is_analysed_across_a_restart_shared_and_run_again() {
    let mut server = TestServer::start();
    let ([ada, bob, eve], stranger) = (people(&server), server.stranger());
    ada.permit(json!({"students_import": true})).ok();
    let project = bob.import(CODE);
    let part = |route: &str| format!("{project}/{route}");
    server.restart();
    let view = stranger.ended(&project);
    assert_eq!(view["end"], json!({"state": "finished", "score": 0.5, "alive": 4}));
    assert_eq!((&view["setup"], &view["unseen"]), (&Value::Null, &json!(false)));
    assert_eq!(each(&stranger.get(&part("report")).ok()["survivors"], "line"), [2; 4]);
    let source = stranger.get(&part("source?path=src/lib.rs")).ok();
    assert_eq!(source["text"], CODE);

    let download = |name: &str| stranger.get(&part(&format!("downloads/{name}")));
    let patch = download(&format!("{}.diff", source["mutants"][0]["id"].as_str().unwrap()));
    assert!(String::from_utf8(patch.bytes).unwrap().contains("-pub fn add"));
    assert_eq!(ZipArchive::new(Cursor::new(download("mutants.zip").bytes)).unwrap().len(), 8);
    assert!(download("matrix.csv").bytes.starts_with(b"mutant,adds\n"));
    for name in ["..%2F..%2Fproject.zip", "verdicts.jsonl"] {
        download(name).refused(404, "not_found");
    }
    stranger.get(&part("source?path=../Cargo.toml")).refused(404, "not_found");

    for (method, route) in [
        ("POST", "/runs"),
        ("PUT", "/zip"),
        ("POST", "/cancel"),
        ("DELETE", "/notice"),
        ("DELETE", ""),
    ] {
        eve.send(method, &format!("{project}{route}"), &[], "{}").refused(403, "not_project_owner");
    }
    for (reader, stays) in [(&ada, true), (&bob, false)] {
        reader.send("DELETE", &part("notice"), &[], "").ok();
        assert_eq!(bob.get("/projects").ok()["projects"][0]["unseen"], stays);
    }

    let tests = "\u{feff}#[test]\r\nfn halves() { assert_eq!(small::half(9), 4); }";
    bob.post(&part("runs"), json!({"tests": tests})).ok();
    assert_eq!(bob.ended(&project)["end"]["score"], 1.0);
    let report = bob.get(&part("report")).ok();
    assert_eq!(report["summary"]["reused"], 4);

    ada.permit(json!({"students_import": false})).ok();
    bob.post(&part("runs"), json!({})).refused(403, "may_not_import");
    bob.send("DELETE", &project, &[], "").ok();
    bob.get(&project).refused(404, "no_such_project");
    assert!(!server.folder.path().join(format!("data{project}")).exists());
}

#[test]
fn analyses_wait_their_turn_and_players_do_not_wait_for_them() {
    let server = TestServer::start();
    let [ada, bob, _] = people(&server);
    ada.make_instructor(&bob);
    let [first, second, third] = [(); 3].map(|()| bob.import(ENDLESS));
    bob.upload("", &[]).refused(429, "too_many_analyses");
    bob.post(&format!("{first}/runs"), json!({})).refused(409, "analysis_running");
    bob.get(&format!("{first}/report")).refused(409, "no_report");
    bob.reaches(&first, "checking");
    let waiting = bob.get(&third).ok()["queue"].clone();
    assert_eq!((&waiting["ahead"], &waiting["progress"]["stage"]), (&json!(2), &json!("waiting")));
    assert_eq!(each(&ada.get("/projects").ok()["projects"], "name"), ["Small"; 3]);

    let (game, attacker, _) = server.duel(json!({}));
    attacker.mutant(&game, MINUS).ok();
    bob.reaches(&first, "checking");

    bob.ask(&second, "cancel").ok();
    ada.send("DELETE", &first, &[], "").ok();
    bob.reaches(&third, "checking");
    assert!(!server.folder.path().join(format!("data{first}")).exists());
    bob.ask(&third, "cancel").ok();
    for project in [second, third] {
        let view = bob.get(&project).ok();
        assert_eq!((&view["end"]["state"], &view["unseen"]), (&json!("cancelled"), &json!(false)));
    }
}

#[test]
fn doctests_count_and_a_cancelled_run_shows_its_verdicts() {
    let server = TestServer::start();
    let [ada, ..] = people(&server);
    // The constant's mutants come last, each with a build of its own, and then the test waits.
    let project = ada.import(
        "/// ```\n/// assert_eq!(small::half(9), 4);\n/// ```\npub fn half(n: u32) -> u32 { n / 2 }
        const SIZE: usize = 4 + 3;
        const _: usize = SIZE;
        #[test] fn slow() { std::thread::sleep(std::time::Duration::from_secs(if SIZE == 7 { 0 } else { 60 })) }",
    );
    ada.until(&project, |view| view["queue"]["progress"]["done"].as_u64() >= Some(4));
    ada.ask(&project, "cancel").ok();
    ada.until(&project, |view| !view["reported_at"].is_null());
    let summary = &ada.get(&format!("{project}/report")).ok()["summary"];
    assert_eq!((&summary["partial"], &summary["killed"]), (&json!(true), &json!(4)));
    assert_ne!(summary["skipped"], 0);
    let source = json!({"kind": "project", "project": &project["/projects/".len()..]});
    ada.post("/campaigns", json!({"source": source})).refused(409, "no_report");
}

#[test]
fn a_participants_test_settles_a_mutant_of_a_project() {
    let server = TestServer::start();
    let [ada, bob, _] = people(&server);
    let project = ada.import(CODE);
    ada.ended(&project);
    let id = &project["/projects/".len()..];
    let new = json!({"source": {"kind": "project", "project": id}});
    bob.post("/campaigns", new.clone()).refused(403, "not_project_owner");
    let campaign = ada.campaign(new);
    let guest = server.joined("Gus", &campaign);
    let numbers = each(&guest.bench(&campaign)["items"], "number");
    let fetch = |number: &Value| guest.get(&format!("{campaign}/items/{number}")).ok();
    let is_times = |item: &Value| item["mutated"] == CODE.replace("n / 2", "n * 2");
    let item = numbers.iter().map(fetch).find(is_times).unwrap();
    assert!(item["template"].as_str().unwrap().starts_with("use small::*;"));
    assert!(!format!("{item}{}", guest.get(&campaign).body).contains(id), "it opens the results");

    let send = |body: &str| {
        let source = format!("use small::*;\n{}", crate::game_fixtures::test(body));
        guest.on_item(&campaign, &item["number"], "tests", json!({"source": source}))
    };
    let ended = |body: &str| {
        assert_eq!(send(body).ok()["item"]["test"]["state"], "running");
        let path = format!("{campaign}/items/{}", item["number"]);
        guest.until(&path, |it| it["test"]["state"] != "running")
    };
    assert_eq!(send("include_str!(\"../src/lib.rs\")").status, 422);
    assert_eq!(ended("assert_eq!(half(4), 3)")["test"]["problem"]["code"], "test_not_run");
    let killed = ended("assert_eq!(half(4), 2)");
    assert_eq!((&killed["test"]["state"], &killed["call"]), (&json!("killed"), &json!("killable")));
    let case = ada.get(&format!("{campaign}/mutants/{}", item["number"])).ok();
    assert_eq!(case["verdict"]["grounds"], "participant_test");

    ada.run_version(&project, &zip(&CODE.replace("n / 2", "n / 3")));
    assert_eq!(ended("half(0)")["test"]["problem"]["code"], "project_changed");
}

#[test]
fn deleting_a_project_takes_its_code_and_its_campaigns_off_the_server() {
    let mut server = TestServer::start_with(&["--cache", "data/cache"]);
    let [ada, bob, eve] = people(&server);
    ada.permit(json!({"students_import": true})).ok();
    let project = bob.import(&CODE.replace("half", "trade_secret"));
    bob.ended(&project);
    let new = json!({"source": {"kind": "project", "project": &project["/projects/".len()..]}});
    let campaigns = [&bob, &ada].map(|owner| owner.campaign(new.clone()));
    let unrelated = bob.campaign(json!({"name": project}));
    server.joined("Gus", &campaigns[0]).work(&campaigns[0], |_| "killable");
    let counts = [&bob, &eve].map(|reader| reader.get(&project).ok()["campaigns"].clone());
    assert_eq!(counts, [json!(2), Value::Null]);
    eve.send("DELETE", &project, &[], "").refused(403, "not_project_owner");
    bob.get(&campaigns[0]).ok();

    // A crash leaves the analysis's own copy of the code in the cache.
    bob.post(&format!("{project}/runs"), json!({"tests": ENDLESS})).ok();
    bob.reaches(&project, "checking");
    server.restart();
    bob.send("DELETE", &project, &[], "").ok();
    for campaign in &campaigns {
        ada.get(campaign).refused(404, "no_such_campaign");
    }
    bob.get(&unrelated).ok();
    server.wait_until_gone("trade_secret");

    // This is what a crash in the middle of the deletion leaves.
    let folder = server.folder.path().join(format!("data{project}"));
    server.kill();
    std::fs::create_dir_all(&folder).unwrap();
    server.restart();
    assert!(!folder.exists());
}

#[test]
fn a_wrong_new_version_leaves_the_good_one_and_its_results() {
    let mut server = TestServer::start();
    let [ada, ..] = people(&server);
    let project = ada.import(CODE);
    ada.ended(&project);
    let report = || ada.get(&format!("{project}/report")).ok();
    let source = || ada.get(&format!("{project}/source?path=src/lib.rs")).ok()["text"].clone();
    let run = |body: Value| {
        ada.post(&format!("{project}/runs"), body).ok();
        ada.ended(&project)
    };
    let good = report();
    ada.send("PUT", &format!("{project}/zip"), &[], "text").refused(422, "not_zip");
    let failing = format!("{}\n#[test] fn fails() {{ panic!() }}", CODE.replace("n / 2", "n / 3"));
    for (archive, obstacle) in [
        (zip_files(&[("holiday.txt", "photos")]), "no_manifest"),
        (zip("broken"), "does_not_build"),
        (zip(&failing), "failing_tests"),
    ] {
        let view = ada.run_version(&project, &archive);
        assert_eq!(view["end"]["obstacle"]["obstacle"], obstacle);
        assert_eq!((&view["upload_failed"], &report()), (&json!(true), &good));
    }
    server.restart();
    let view = run(json!({}));
    assert_eq!((&view["end"]["score"], &view["upload_failed"]), (&json!(0.5), &json!(false)));
    assert_eq!((source(), &report()["summary"]["reused"]), (json!(CODE), &json!(8)));

    // The page offers to go on without the failing tests, and that is about the new version.
    ada.run_version(&project, &zip(&failing));
    run(json!({"options": {"operators": "AOR", "skip_failing": true}}));
    assert_eq!(source(), failing);
    ada.run_version(&project, &zip(&failing));
    assert_eq!(report()["summary"]["reused"], 8);
    assert_eq!((&run(json!({}))["end"]["state"], source()), (&json!("finished"), json!(failing)));
}

#[test]
fn a_projects_smallest_suite_is_proved_only_once_every_kill_is_on_record() {
    let server = TestServer::start();
    let [ada, ..] = people(&server);
    let more = "#[test] fn both() { assert_eq!(add(7, 3) + half(10), 15); }";
    let project = ada.import(&format!("{CODE}\n{more}"));
    let route = format!("{project}/reduction");
    ada.ended(&project);
    let first = server.stranger().get(&route).ok();
    assert_eq!(
        json!([first["complete"], first["lower_bound"], first["graph"]]),
        json!([false, null, null])
    );
    assert_eq!(each(&first["methods"], "optimal"), [false; 6]);
    assert!(!each(&first["tests"], "role").contains(&json!("essential")));

    let options = json!({"operators": "AOR", "full_matrix": true});
    ada.post(&format!("{project}/runs"), json!({"options": options})).ok();
    ada.ended(&project);
    let full = ada.get(&route).ok();
    assert_eq!(each(&full["tests"], "role"), ["essential", "redundant"]);
    assert_eq!([&full["lower_bound"], &full["graph"]["dominators"]], [1, 1]);
    assert_eq!(full["killed"], first["killed"]);
    assert_eq!(ada.get(&format!("{route}/suite")).bytes, b"both\n");
    ada.get("/projects/none/reduction").refused(404, "no_such_project");
}
