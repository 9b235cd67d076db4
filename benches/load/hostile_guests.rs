//! The worst that a guest can do within the limits.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::fixtures::workload::{self, SUBJECT};
use crate::scripted_players::fresh;

/// The wait after a refusal for a limit, in which a player earns their next move.
const BACK_OFF: Duration = Duration::from_secs(1);
const ENDLESS_CONSTANT: &str = "const _: () = loop {};";

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Tactic {
    /// Ask for the replacements and the report of subjects whose mutants never compile
    Pages,
    /// Paste an endless constant, as a subject and as a seed
    Paste,
    /// Send large moves that are refused
    Refused,
    /// Seat as many computer players as allowed
    Computers,
    /// Send tests and mutants that never end, or never compile
    Endless,
    /// Send legal moves as fast as allowed, half of them slow to compile
    Rapid,
    /// Become a new guest for each endless move
    Newcomers,
    /// All of these, spread over the guests
    Mixed,
}

pub struct Guest {
    number: usize,
    client: ApiClient,
    requests: AtomicUsize,
}

/// Each method gives nothing once the server is gone.
impl Guest {
    pub fn new(server: &TestServer, number: usize) -> Self {
        Self { number, client: server.guest("Eve"), requests: AtomicUsize::new(0) }
    }

    pub fn requests(&self) -> usize {
        self.requests.load(Ordering::Relaxed)
    }

    pub fn act(&self, tactic: Tactic) -> Option<()> {
        match tactic {
            Tactic::Pages => self.ask_for_page(),
            Tactic::Paste => self.paste(),
            Tactic::Refused => self.send_refused_moves(),
            Tactic::Computers => self.seat_computers(),
            Tactic::Endless => self.keep_moving(|turn| match turn % 4 {
                // A trivial refusal in between makes the guest look like a sender of quick moves.
                0 => ("test", "(".to_owned()),
                _ => endless_move(self.number + turn),
            }),
            Tactic::Rapid => self.keep_moving(|_| self.legal_move()),
            Tactic::Newcomers => self.move_as_newcomer(),
            Tactic::Mixed => {
                let (_mixed, others) = Tactic::value_variants().split_last()?;
                self.act(others[self.number % others.len()])
            }
        }
    }

    fn ask_for_page(&self) -> Option<()> {
        let functions = (0..10).map(|number| {
            format!(
                "const fn count{number}(limit: u32) -> u32 {{
                    let mut at = 0;\nwhile at < limit {{ at += 1; }}\nat
                }}\npub const C{number}: u32 = count{number}({});\n",
                fresh()
            )
        });
        let source = String::from_iter(functions) + "pub fn add(a: u32) -> u32 { a + C0 }";
        let game = self.melee(&self.client, &source)?;
        if self.number.is_multiple_of(2) {
            return self.send(&self.client, "GET", &format!("{game}/replacements"), "").map(drop);
        }
        self.post(&self.client, &format!("{game}/finish"), &json!({}))?;
        self.send(&self.client, "GET", &format!("{game}/report"), "").map(drop)
    }

    fn paste(&self) -> Option<()> {
        let new = if self.number.is_multiple_of(2) {
            let source = format!("{SUBJECT}{ENDLESS_CONSTANT} // {}", fresh());
            json!({"mode": "duel", "source": source})
        } else {
            json!({"mode": "battle", "source": SUBJECT, "seeds": {"tests": [endless_move(0).1]}})
        };
        self.post(&self.client, "/games", &new).map(drop)
    }

    /// One is just within the limit on a mutant's size, and the other within that on a request.
    fn send_refused_moves(&self) -> Option<()> {
        let moves = format!("{}/moves", self.melee(&self.client, SUBJECT)?);
        // They are encoded once, since this client shares the server's cores.
        let sources = [120 << 10, 900 << 10].map(|size| {
            json!(format!("{SUBJECT}{}", "// a comment of 32 bytes, or so\n".repeat(size / 32)))
                .to_string()
        });
        (0..).try_for_each(|turn: usize| {
            let source = &sources[turn % 2];
            let request = format!(r#"{{"key": "{turn}", "kind": "mutant", "source": {source}}}"#);
            self.send(&self.client, "POST", &moves, &request).map(drop)
        })
    }

    fn seat_computers(&self) -> Option<()> {
        let games = [self.melee(&self.client, SUBJECT)?, self.melee(&self.client, SUBJECT)?];
        for game in games.iter().cycle().take(24) {
            self.post(&self.client, &format!("{game}/bots"), &json!({"level": "expert"}))?;
        }
        // Somebody has to watch, or they would rest.
        loop {
            for game in &games {
                self.send(&self.client, "GET", game, "")?;
            }
            thread::sleep(Duration::from_secs(2));
        }
    }

    fn legal_move(&self) -> (&'static str, String) {
        let test = workload::test(fresh());
        let steps = if self.number.is_multiple_of(2) { 0 } else { 15_000 * self.number };
        let constant =
            format!("const _: () = {{ let mut at = 0; while at < {steps} {{ at += 1; }} }};");
        ("test", test.replacen('{', &format!("{{ {constant}"), 1))
    }

    fn move_as_newcomer(&self) -> Option<()> {
        let session = self.post(&self.client, "/guests", &json!({"name": "Eve"}))?;
        let mut newcomer = self.client.clone();
        newcomer.token = Some(session["token"].as_str()?.to_owned());
        let game = self.melee(&newcomer, SUBJECT)?;
        let (kind, source) = endless_move(fresh());
        let request = json!({"key": "first", "kind": kind, "source": source});
        // The move is judged whether or not its sender stays for the answer.
        let _caller =
            newcomer.try_begin("POST", &format!("{game}/moves"), &request.to_string()).ok()?;
        thread::sleep(Duration::from_secs(2));
        Some(())
    }

    fn keep_moving(&self, next: impl Fn(usize) -> (&'static str, String)) -> Option<()> {
        let moves = format!("{}/moves", self.melee(&self.client, SUBJECT)?);
        (0..).try_for_each(|turn| {
            let (kind, source) = next(turn);
            let request = json!({"key": turn.to_string(), "kind": kind, "source": source});
            self.post(&self.client, &moves, &request).map(drop)
        })
    }

    /// Gives the path of a running game.
    fn melee(&self, host: &ApiClient, source: &str) -> Option<String> {
        let new = json!({"mode": "melee", "source": source, "settings": {"strictness": "free"}});
        let created = self.post(host, "/games", &new)?;
        let id = created["id"].as_str().unwrap_or_else(|| panic!("{created}"));
        self.post(host, &format!("/games/{id}/start"), &json!({}))?;
        Some(format!("/games/{id}"))
    }

    fn post(&self, sender: &ApiClient, path: &str, body: &Value) -> Option<Value> {
        self.send(sender, "POST", path, &body.to_string())
    }

    fn send(&self, sender: &ApiClient, method: &str, path: &str, body: &str) -> Option<Value> {
        self.requests.fetch_add(1, Ordering::Relaxed);
        let reply = sender.try_send(method, path, &[], body).ok()?;
        if reply.status == 429 {
            thread::sleep(BACK_OFF);
        }
        Some(reply.body)
    }
}

fn endless_move(number: usize) -> (&'static str, String) {
    let new = fresh();
    let test = |body: &str| ("test", format!("#[test] fn t{new}() {{ {body} }}"));
    match number % 3 {
        0 => test(ENDLESS_CONSTANT),
        1 => test(&format!("assert!(std::iter::repeat({new}).max() > Some(0))")),
        _ => (
            "mutant",
            workload::mutant(new, |old| format!("({{ {ENDLESS_CONSTANT} {old} + {new} }})")),
        ),
    }
}
