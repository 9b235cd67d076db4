//! Who gets a completion code, and under which worker id.

use serde_json::{Value, json};

use crate::campaign_fixtures::labelled;
use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::each;

fn code(person: &ApiClient, campaign: &str) -> Value {
    person.get(campaign).ok()["me"]["completion_code"].clone()
}

#[test]
fn a_completion_code_takes_work() {
    let mut server = TestServer::start();
    let owner = server.member("olga");
    let campaign = owner.campaign(json!({"settings": {"quota": 5, "completion_code": "C0DE"}}));
    let open = labelled(&owner.list(&campaign, "mutants"), "open");
    let ruling = |number: &Value| format!("{campaign}/mutants/{number}/ruling");
    for number in &open {
        owner.with("PUT", &ruling(number), json!({"equivalent": true, "argument": "Alike."})).ok();
    }
    let late = server.joined("Late", &campaign);
    assert_eq!(late.get(&campaign).ok()["me"]["step"], "done");
    assert_eq!(code(&late, &campaign), Value::Null);
    late.call(&campaign, &open[0], "equivalent");
    server.restart();
    assert_eq!(code(&late, &campaign), Value::Null, "nobody asked for that answer");
    assert_eq!(owner.list(&campaign, "participants")[0]["completion_code"], Value::Null);
    assert_eq!(owner.get(&campaign).ok()["overview"]["finished"], 0);

    owner.with("DELETE", &ruling(&open[1]), json!({})).ok();
    assert_eq!(late.get(&campaign).ok()["me"]["step"], "bench");
    late.work(&campaign, |_| "equivalent");
    assert_eq!(code(&late, &campaign), "C0DE");
}

#[test]
fn a_second_worker_id_does_not_get_the_first_ones_code() {
    let server = TestServer::start();
    let owner = server.member("olga");
    let campaign = owner.campaign(json!({}));
    let join = |person: &ApiClient, worker: &str| {
        person.post(&format!("{campaign}/join"), json!({"worker": worker}))
    };
    let first = server.guest("Ada");
    join(&first, "W-1").ok();
    join(&first, "W-2").refused(409, "other_worker");
    first.work(&campaign, |_| "killable");
    join(&first, "W-2").refused(409, "other_worker");
    assert!(join(&first, "W-1").ok()["me"]["completion_code"].is_string());

    // An id can be brought late, but not to work that is already done.
    let [forgetful, unpaid] = ["Bob", "Cy"].map(|name| server.joined(name, &campaign));
    join(&forgetful, "W-1").refused(409, "worker_taken");
    assert_eq!(join(&forgetful, "W-2").ok()["me"]["worker"], "W-2");
    unpaid.work(&campaign, |_| "killable");
    join(&unpaid, "W-3").refused(409, "other_worker");
    let workers = each(&json!(owner.list(&campaign, "participants")), "worker");
    assert_eq!(json!(workers), json!(["W-1", "W-2", null]));
}
