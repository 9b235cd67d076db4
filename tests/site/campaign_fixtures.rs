//! Campaigns, and a script's way of taking part in them.

use serde_json::{Value, json};

use crate::client::{ApiClient, HttpReply, TestServer};

/// With ROR, the referee settles every mutant but one in each generic function.
pub const CHOICES: &str = "\
//! Choices, à la carte
pub fn larger(a: u8, b: u8) -> u8 {
    if a < b { b } else { a }
}

pub fn at_least_three(a: u8) -> u8 {
    if a > 3 { a } else { 3 }
}

pub fn first<T: Ord>(a: T, b: T) -> T {
    if b < a { b } else { a }
}

pub fn last<T: Ord>(a: T, b: T) -> T {
    if a > b { a } else { b }
}
";

impl TestServer {
    pub fn member(&self, name: &str) -> ApiClient {
        let form =
            json!({"name": name, "email": format!("{name}@example.org"), "password": "12345678"});
        self.signed_in(&self.stranger().post("/accounts", form).ok())
    }

    pub fn joined(&self, name: &str, campaign: &str) -> ApiClient {
        let guest = self.guest(name);
        guest.ask(campaign, "join").ok();
        guest
    }
}

impl ApiClient {
    /// Gives its path and its view, once the preparation has ended.
    #[track_caller]
    pub fn prepare(&self, new: Value) -> (String, Value) {
        let made = self.post("/campaigns", new).ok();
        let path = format!("/campaigns/{}", made["id"].as_str().unwrap());
        let view = self.until(&path, |view| view["status"] != "preparing");
        (path, view)
    }

    /// On `CHOICES`, unless the body names a source.
    #[track_caller]
    pub fn campaign(&self, mut new: Value) -> String {
        if new["source"].is_null() {
            new["source"] = json!({"kind": "pasted", "source": CHOICES, "operators": "ROR"});
        }
        let (path, view) = self.prepare(new);
        assert_eq!(view["status"], "open", "{view}");
        path
    }

    #[track_caller]
    pub fn list(&self, campaign: &str, what: &str) -> Vec<Value> {
        self.get(&format!("{campaign}/{what}")).ok().as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn bench(&self, campaign: &str) -> Value {
        self.get(&format!("{campaign}/bench")).ok()
    }

    /// Fetches the item first, as a bench does.
    #[track_caller]
    pub fn on_item(&self, campaign: &str, number: &Value, route: &str, body: Value) -> HttpReply {
        self.get(&format!("{campaign}/items/{number}")).ok();
        self.post(&format!("{campaign}/items/{number}/{route}"), body)
    }

    #[track_caller]
    pub fn call(&self, campaign: &str, number: &Value, call: &str) -> Value {
        self.on_item(campaign, number, "answers", json!({"call": call})).ok()
    }

    /// Answers whatever comes next until nothing does. Gives the numbers in their order.
    #[track_caller]
    pub fn work(&self, campaign: &str, call: impl Fn(&Value) -> &'static str) -> Vec<Value> {
        let (mut next, mut met) = (self.bench(campaign)["queue"][0].clone(), Vec::new());
        while !next.is_null() {
            assert!(!met.contains(&next), "{next} was dealt twice");
            met.push(next.clone());
            next = self.call(campaign, &next, call(&next))["queue"][0].clone();
        }
        met
    }

    pub fn with(&self, method: &str, path: &str, body: Value) -> HttpReply {
        self.send(method, path, &[], body.to_string())
    }
}

/// The right answer, where every mutant that is still open is equivalent.
pub fn truth(dossiers: &[Value], number: &Value) -> &'static str {
    match &dossier(dossiers, number)["verdict"]["label"] {
        label if label == "killable" || label == "timeout" => "killable",
        _ => "equivalent",
    }
}

pub fn dossier<'a>(dossiers: &'a [Value], number: &Value) -> &'a Value {
    dossiers.iter().find(|it| it["number"] == *number).unwrap()
}

/// The numbers of those with this label.
pub fn labelled(dossiers: &[Value], label: &str) -> Vec<Value> {
    let found = dossiers.iter().filter(|it| it["verdict"]["label"] == label);
    found.map(|it| it["number"].clone()).collect()
}
