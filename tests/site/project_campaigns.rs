//! Campaigns over a project that goes on changing, and the tests that people add to it.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{column, test};
use crate::projects::{CODE, zip, zip_files};

impl ApiClient {
    fn campaign_over(&self, project: &str) -> String {
        self.ended(project);
        let id = &project["/projects/".len()..];
        self.campaign(json!({"source": {"kind": "project", "project": id}}))
    }

    /// The number of the survivor that has this in place of `/`.
    fn mutant_with(&self, campaign: &str, operator: &str) -> Value {
        let dossiers = self.list(campaign, "mutants");
        dossiers.iter().find(|dossier| dossier["inserted"] == operator).unwrap()["number"].clone()
    }

    fn run_with(&self, project: &str, run: Value) -> Value {
        self.post(&format!("{project}/runs"), run).ok();
        self.ended(project)
    }
}

#[test]
fn a_later_runs_kill_outranks_a_ruling_and_stays() {
    let mut server = TestServer::start();
    let owner = server.admin();
    let project = owner.import(CODE);
    let campaign = owner.campaign_over(&project);
    let [plus, times] = ["+", "*"]
        .map(|operator| format!("{campaign}/mutants/{}", owner.mutant_with(&campaign, operator)));
    for mutant in [&plus, &times] {
        let ruling = json!({"equivalent": true, "argument": "A guess."});
        owner.with("PUT", &format!("{mutant}/ruling"), ruling).ok();
    }
    let labels =
        || [&plus, &times].map(|mutant| owner.get(mutant).ok()["verdict"]["label"].clone());

    let unit_test = "#[test] fn halves() { assert_eq!(half(9), 4); }";
    let other_code = CODE.replace("n / 2 }", "n / 2 | 0 }");
    let view = owner.run_version(&project, &zip(&format!("{other_code}\n{unit_test}")));
    assert_eq!(view["end"]["alive"], 0);
    assert_eq!(labels(), ["adjudicated_equivalent"; 2], "those were mutants of other code");

    let unit_test = "#[test] fn zero() { assert_eq!(half(0), 0); }";
    owner.run_version(&project, &zip(&format!("// Now tested.\n{unit_test}\n{CODE}")));
    assert_eq!(labels(), ["killable", "adjudicated_equivalent"]);
    assert_eq!(owner.get(&plus).ok()["verdict"]["test"], "zero");

    // Nobody looks at the campaign before the next run has lost the test again.
    owner.run_with(&project, json!({"tests": test("assert_eq!(small::half(9), 4)")}));
    owner.run_with(&project, json!({"tests": ""}));
    server.restart();
    assert_eq!(labels(), ["killable"; 2]);
    assert_eq!(owner.get(&format!("{campaign}/report")).ok()["summary"]["equivalent"], 0);
}

#[test]
fn a_test_that_a_restart_cuts_off_gets_its_own_verdict() {
    let mut server = TestServer::start();
    let owner = server.admin();
    let campaign = owner.campaign_over(&owner.import(CODE));
    let (guest, number) = (server.joined("Gus", &campaign), owner.mutant_with(&campaign, "*"));
    let item = format!("{campaign}/items/{number}");
    let send = |source: &str| guest.on_item(&campaign, &number, "tests", json!({"source": source}));
    let verdict = || guest.until(&item, |item| item["test"]["state"] != "running")["test"].clone();
    let [miss, kill] = ["assert_eq!(half(0), 0)", "assert_eq!(half(4), 2)"]
        .map(|body| format!("use small::*;\n{}", test(body)));
    send(&miss).ok();
    assert_eq!(verdict()["state"], "survived");

    send(&kill).ok();
    server.restart();
    // It goes on although its author does not come back.
    let case = format!("{campaign}/mutants/{number}");
    owner.until(&case, |case| case["verdict"]["label"] == "killable");
    let verdict = verdict();
    assert_eq!([&verdict["state"], &verdict["source"]], ["killed", &kill]);
    for table in ["answers", "mutants"] {
        let rows = owner.table(&format!("{campaign}/report/{table}.csv"));
        assert!(column(&rows, "killing_test").contains(&kill.as_str()), "{table}");
    }
}

#[test]
fn no_killing_test_is_offered_outside_a_library() {
    let server = TestServer::start();
    let owner = server.admin();
    let program = format!("{CODE}\nfn main() {{ half(add(1, 1)); }}");
    let manifest = "[package]\nname = \"small\"\nedition = \"2024\"";
    let archive = zip_files(&[("Cargo.toml", manifest), ("src/main.rs", &program)]);
    let id = owner.upload("operators=AOR", &archive).ok()["id"].clone();
    let campaign = owner.campaign_over(&format!("/projects/{}", id.as_str().unwrap()));
    let (guest, number) = (server.joined("Gus", &campaign), owner.mutant_with(&campaign, "*"));
    let item = guest.get(&format!("{campaign}/items/{number}")).ok();
    assert_eq!(json!([item["may_test"], item["template"]]), json!([false, null]));
    let attempt = json!({"source": test("assert_eq!(half(4), 2)")});
    guest.on_item(&campaign, &number, "tests", attempt).refused(409, "no_library");
}

#[test]
fn added_tests_that_do_not_compile_spoil_no_later_run() {
    let server = TestServer::start();
    let owner = server.admin();
    let project = owner.import(CODE);
    owner.ended(&project);
    let working = test("assert_eq!(small::half(9), 4)");
    owner.run_with(&project, json!({"tests": working}));
    let fail = || {
        let view = owner.run_with(&project, json!({"tests": test("nothing()")}));
        assert_eq!(view["added_tests_failed"], true, "{view}");
    };
    let outcome = |view: Value| json!([view["end"]["score"], view["setup"]["tests"]]);
    fail();
    assert_eq!(outcome(owner.run_version(&project, &zip(CODE))), json!([1.0, working]));
    fail();
    assert_eq!(outcome(owner.run_with(&project, json!({}))), json!([1.0, working]));

    // A new version can break tests that worked. It waits until they are mended or dropped.
    let renamed = CODE.replace("half", "halve");
    let view = owner.run_version(&project, &zip(&renamed));
    assert_eq!([&view["upload_failed"], &view["added_tests_failed"]], [true, true]);
    assert_eq!(outcome(owner.run_with(&project, json!({"tests": ""}))), json!([0.5, ""]));
    assert_eq!(owner.get(&format!("{project}/source?path=src/lib.rs")).ok()["text"], renamed);
}
