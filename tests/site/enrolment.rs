//! Joining by code, imports, slips, removals and merges in random orders, against what must hold.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{column, each, rows, test};

const SEEDS: u64 = 12;
const STEPS: usize = 40;
const NAMES: [&str; 4] = ["Ana Lima", "Rui Costa", "Bia Rocha", "Teo Alves"];

/// One class, and what the test knows of it that the site does not.
struct EnrolmentModel<'a> {
    server: &'a TestServer,
    owner: &'a ApiClient,
    class: String,
    suite: String,
    seed: u64,
    random: StdRng,
    /// By account, the student who has signed in to it, and their session.
    accounts: BTreeMap<String, (usize, ApiClient)>,
    /// By account, the tests that its suite must hold.
    work: BTreeMap<String, BTreeSet<String>>,
    /// The students of the latest roster who have not been removed since.
    roster: Option<BTreeSet<usize>>,
    /// By student, the account that last had their row.
    holders: BTreeMap<usize, String>,
}

#[test]
fn each_roster_row_has_one_account_and_no_work_is_lost() {
    let server = TestServer::start_with(&["--max-moves-per-minute", "100000"]);
    let admin = server.admin();
    let mut done = BTreeMap::new();
    for seed in 0..SEEDS {
        let (class, owner) = server.class(&admin, &format!("owner{seed}"));
        let source = "pub fn same(a: u8) -> u8 { a }";
        let subject = owner.post("/library/subjects", json!({"source": source, "name": "S"})).ok();
        let task = json!({"kind": "suite", "subject": subject["id"], "max_tests": 100});
        let mut term = EnrolmentModel {
            server: &server,
            owner: &owner,
            suite: format!("{}/suite", owner.assign(&class, task)),
            class,
            seed,
            random: StdRng::seed_from_u64(seed),
            accounts: BTreeMap::new(),
            work: BTreeMap::new(),
            roster: None,
            holders: BTreeMap::new(),
        };
        let mut story = Vec::new();
        for step in 0..STEPS {
            let student = term.random.random_range(0..NAMES.len());
            let (action, happened) = match term.random.random_range(0..11) {
                0 | 1 => ("join", term.join(student)),
                2 | 3 => ("import", term.import()),
                4 | 5 => ("slip", term.use_slip(student)),
                6 => ("remove", term.remove()),
                7 | 8 => ("merge", term.merge(student)),
                _ => ("work", term.hand_in(student, step)),
            };
            *done.entry(action).or_insert(0) += usize::from(happened.is_some());
            story.push((action, student));
            term.check(&format!("seed {seed}: {story:?}"));
        }
        term.check_grades();
    }
    assert!(done.len() == 6 && done.values().all(|&count| count >= 10), "{done:?}");
}

impl EnrolmentModel<'_> {
    fn members(&self) -> Vec<Value> {
        let mut members = self.owner.list(&self.class, "members");
        members.retain(|member| member["role"] == "student");
        // The site's order has random ids in it.
        members
            .sort_by_key(|member| (member["id"].to_string(), member["account_name"].to_string()));
        members
    }

    fn student_of(&self, member: &Value) -> usize {
        match self.accounts.get(member["account"].as_str().unwrap()) {
            Some(&(student, _)) => student,
            None => member["id"].as_str().unwrap().parse::<usize>().unwrap() - 1,
        }
    }

    fn own_account(&mut self, student: usize) -> Option<ApiClient> {
        let mut own = Vec::from_iter(self.accounts.values().filter(|it| it.0 == student));
        own.sort_by_cached_key(|it| it.1.get("/me").ok()["name"].to_string());
        own.choose(&mut self.random).map(|it| it.1.clone())
    }

    fn join(&mut self, student: usize) -> Option<()> {
        let person =
            self.own_account(student).filter(|_| self.random.random()).unwrap_or_else(|| {
                let name = format!("{}{}", &NAMES[student][..3], self.accounts.len());
                let mut form =
                    json!({"name": name, "email": self.address(student), "password": "12345678"});
                let mut reply = self.server.stranger().post("/accounts", form.clone());
                if reply.status == 409 {
                    form["email"] = format!("{name}.{}@example.com", self.seed).into();
                    reply = self.server.stranger().post("/accounts", form);
                }
                self.server.signed_in(&reply.ok())
            });
        self.accounts.insert(person.id.clone(), (student, person.clone()));
        let code = json!({"code": self.owner.get(&self.class).ok()["code"]});
        let reply = person.post("/classes/join", code);
        (reply.body["code"] != "merged_away").then(|| _ = reply.ok())
    }

    /// Students with an odd number have none on the roster.
    fn address(&self, student: usize) -> String {
        format!("student{student}.{}@example.edu", self.seed)
    }

    fn import(&mut self) -> Option<()> {
        let listed = BTreeSet::from_iter((0..NAMES.len()).filter(|_| self.random.random_bool(0.8)));
        listed.first()?;
        let lines = listed.iter().map(|&student| {
            let address = if student % 2 == 0 { self.address(student) } else { String::new() };
            format!("{},{},{address}\n", NAMES[student], student + 1)
        });
        let file = format!("Name,ID,Email\n{}", String::from_iter(lines));
        let path = format!("{}/roster", self.class);
        let preview = self.owner.send("POST", &path, &[], &file).ok();
        let accept = if self.random.random() { "0,1,2,3" } else { "" };
        let id = preview["id"].as_str().unwrap();
        let path = format!("{path}?apply=true&accept={accept}&preview={id}");
        self.owner.send("POST", &path, &[], &file).ok();
        self.roster = Some(listed);
        Some(())
    }

    fn use_slip(&mut self, student: usize) -> Option<()> {
        let id = (student + 1).to_string();
        let row = self.members().into_iter().find(|member| member["id"] == *id)?;
        let request = json!({"students": [row["account"]]});
        let slip = self.owner.post(&format!("{}/invitations", self.class), request).ok()[0].clone();
        assert_eq!(slip["signs_in"], row["has_password"] == false, "nobody is shut out");
        slip["signs_in"].as_bool()?.then_some(())?;
        let holder = self.own_account(student).filter(|_| self.random.random());
        let session =
            holder.unwrap_or(self.server.stranger()).follow(&slip["path"], json!({})).ok();
        let person = self.server.signed_in(&session);
        self.move_work(row["account"].as_str().unwrap(), &person.id);
        self.accounts.insert(person.id.clone(), (student, person));
        Some(())
    }

    fn remove(&mut self) -> Option<()> {
        let member = self.members().choose(&mut self.random)?.clone();
        let path = format!("{}/members/{}", self.class, member["account"].as_str().unwrap());
        self.owner.with("DELETE", &path, json!({})).ok();
        if member["on_roster"] == true {
            let student = self.student_of(&member);
            self.roster.as_mut()?.remove(&student);
        }
        Some(())
    }

    fn merge(&mut self, student: usize) -> Option<()> {
        let mut own = self.members();
        own.retain(|member| self.student_of(member) == student);
        let pair = Vec::from_iter(own.sample(&mut self.random, 2));
        let [keep, other] = [pair.first()?, pair.get(1)?];
        let request = json!({"keep": keep["account"], "other": other["account"]});
        self.owner.post(&format!("{}/merges", self.class), request).ok();
        let [keep, other] = if keep["unclaimed"] == true && other["unclaimed"] == false {
            [other, keep]
        } else {
            [keep, other]
        };
        self.move_work(other["account"].as_str().unwrap(), keep["account"].as_str().unwrap());
        Some(())
    }

    fn move_work(&mut self, from: &str, to: &str) {
        let tests = self.work.remove(from).unwrap_or_default();
        self.work.entry(to.to_owned()).or_default().extend(tests);
        if from != to {
            // A row that was waiting for the account that has left must find a holder anew.
            self.holders.retain(|_, holder| holder != from);
        }
    }

    fn hand_in(&mut self, student: usize, step: usize) -> Option<()> {
        let person = self.own_account(student)?;
        let source = test(&format!("assert_eq!(same({step}), {step})"));
        let reply = person.post(&self.suite, json!({"source": source}));
        (reply.body["code"] != "no_such_class").then_some(())?;
        let tests = each(&reply.ok()["tests"], "source");
        self.work.entry(person.id).or_default().insert(tests.last()?.to_string());
        Some(())
    }

    fn check(&mut self, story: &str) {
        let members = self.members();
        let mut on_roster = Vec::new();
        for member in &members {
            let account = member["account"].as_str().unwrap();
            if let Some(id) = member["id"].as_str() {
                let student = self.student_of(member);
                assert_eq!(id, (student + 1).to_string(), "a row has its own student: {story}");
                let earlier = self.holders.insert(student, account.to_owned());
                assert!(earlier.is_none_or(|it| it == account), "a row keeps its account: {story}");
                on_roster.extend((member["on_roster"] == true).then_some(student));
            }
            if let Some((_, person)) = self.accounts.get(account) {
                let tests = each(&person.get(&self.suite).ok()["tests"], "source");
                let tests = BTreeSet::from_iter(tests.iter().map(Value::to_string));
                assert_eq!(tests, self.work.get(account).cloned().unwrap_or_default(), "{story}");
            }
        }
        assert_eq!(on_roster, Vec::from_iter(self.roster.iter().flatten().copied()), "{story}");
    }

    /// In the end everyone comes back, and each student's accounts are merged.
    fn check_grades(&mut self) {
        let handed_in = self.work.values().flatten().count();
        while self.import().is_none() || self.roster.as_ref().unwrap().len() < NAMES.len() {}
        let code = json!({"code": self.owner.get(&self.class).ok()["code"]});
        self.accounts
            .values()
            .for_each(|(_, person)| _ = person.post("/classes/join", code.clone()));
        (0..NAMES.len()).for_each(|student| while self.merge(student).is_some() {});
        self.check(&format!("the end of seed {}", self.seed));

        let grades = format!("{}/grades", self.class);
        let book = self.owner.until(&grades, |book| book["grading"].is_null());
        let graded = each(&book["students"], "account").into_iter().map(|account| {
            let record = self.owner.get(&format!("{grades}/{}", account.as_str().unwrap())).ok();
            record["work"][0]["evidence"]["tests"].as_array().unwrap().len()
        });
        assert_eq!(graded.sum::<usize>(), handed_in, "seed {}", self.seed);
        let sheet = String::from_utf8(self.owner.get(&format!("{grades}.csv")).bytes).unwrap();
        assert_eq!(column(&rows(&sheet), "ID"), ["1", "2", "3", "4"]);
    }
}
