//! A server with its admin, and scripted players who keep their sockets open as browsers do.

use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

use crate::client::{ApiClient, TestServer};
use crate::fixtures::workload;
use crate::fixtures::{self, median, timed};

pub struct Site {
    pub server: TestServer,
    pub admin: ApiClient,
    pub floor: Duration,
    /// The admin can have one subject checked at a time.
    creating: Mutex<()>,
}

pub struct Player {
    pub client: ApiClient,
    writer: WebSocket<TcpStream>,
    answers: mpsc::Receiver<Value>,
    /// When the latest new test was heard of.
    pub heard: Arc<Mutex<Option<Instant>>>,
    attacks: bool,
    moves: usize,
}

pub struct Duel {
    players: Vec<Player>,
    round: usize,
    /// The mutant, and then the tests against it.
    moves: usize,
}

impl Site {
    pub fn start(flags: &[&str]) -> Self {
        let server = TestServer::start_with(flags);
        let form = json!({"name": "Admin", "email": "admin@example.org", "password": "12345678"});
        let admin = server.signed_in(&server.stranger().post("/accounts", form).ok());
        admin.post("/admin/setup", json!({"token": server.admin_token})).ok();
        let floor =
            median((0..11).map(|_| fixtures::floor(workload::subject(), &workload::test(0))));
        Self { server, admin, floor, creating: Mutex::default() }
    }

    pub fn status(&self) -> Value {
        self.admin.get("/admin/status").ok()
    }

    /// Every second player attacks, from the first.
    pub fn battle(&self, size: usize) -> (String, Vec<Player>) {
        let (game, players) = self.game("battle", size);
        self.admin.post(&format!("{game}/start"), json!({})).ok();
        (game, players)
    }

    pub fn duel(&self) -> Duel {
        Duel { players: self.game("duel", 2).1, round: 0, moves: 0 }
    }

    pub fn against_floor(&self, time: Duration) -> String {
        format!(
            "{} ms ({:.1} × the floor of {:.0?})",
            time.as_millis(),
            time.div_duration_f64(self.floor),
            self.floor
        )
    }

    fn game(&self, mode: &str, size: usize) -> (String, Vec<Player>) {
        let _alone = self.creating.lock();
        let clients =
            Vec::from_iter((0..size).map(|it| self.server.guest(&format!("Script {it}"))));
        let settings = json!({"strictness": "free", "rounds": 100});
        let (host, plays) = if mode == "duel" { (&clients[0], true) } else { (&self.admin, false) };
        let new = json!({"mode": mode, "source": workload::subject(), "language": workload::language(), "settings": settings, "play": plays});
        let game = format!("/games/{}", host.post("/games", new).ok()["id"].as_str().unwrap());
        for (seat, client) in clients.iter().enumerate() {
            let team = (!plays).then_some(["attackers", "defenders"][seat % 2]);
            client.post(&format!("{game}/join"), json!({"team": team})).ok();
        }
        let players =
            clients.into_iter().enumerate().map(|(seat, it)| Player::new(it, &game, seat));
        let players = players.collect();
        (game, players)
    }
}

impl Player {
    pub fn new(client: ApiClient, game: &str, seat: usize) -> Self {
        let mut reader = client.socket(&format!("{game}/socket?updates=true")).0;
        let writer =
            WebSocket::from_raw_socket(reader.get_ref().try_clone().unwrap(), Role::Client, None);
        let ((sender, answers), heard) = (mpsc::channel(), Arc::new(Mutex::new(None)));
        let noted = Arc::clone(&heard);
        thread::spawn(move || {
            while let Ok(message) = reader.read() {
                let text = message.to_text().unwrap_or_default();
                let is = |kind: &str| {
                    text.strip_prefix("{\"type\":\"").is_some_and(|it| it.starts_with(kind))
                };
                if is("accepted") || is("refused") {
                    sender.send(serde_json::from_str(text).unwrap()).ok();
                } else if is("event") && text.contains("\"kind\":\"test_") {
                    *noted.lock().unwrap() = Some(Instant::now());
                }
            }
        });
        Self { client, writer, answers, heard, attacks: seat.is_multiple_of(2), moves: seat / 2 }
    }

    /// A battle's attacker has five moves, since only so many mutants may be earning.
    pub fn play(&mut self) -> Duration {
        self.moves += 1;
        self.attack_or_test(self.attacks, self.moves).0
    }

    pub fn send(&mut self, kind: &str, source: impl Into<Option<String>>) -> (Duration, Value) {
        let source = source.into();
        let message =
            json!({"type": "move", "key": fresh().to_string(), "kind": kind, "source": source});
        timed(|| {
            self.writer.send(Message::text(message.to_string())).unwrap();
            self.answers.recv_timeout(Duration::from_secs(300)).expect("every move is answered")
        })
    }

    /// One mutant in four is equivalent, which keeps the referee busy.
    pub fn attack_or_test(&mut self, attacks: bool, function: usize) -> (Duration, Value) {
        let new = fresh();
        let (time, answer) = match attacks {
            true => {
                let back = new - usize::from(!new.is_multiple_of(4));
                self.send(
                    "mutant",
                    workload::mutant(function, |it| format!("({it} + {new} - {back})")),
                )
            }
            false => self.send("test", workload::test(8 * new + function % 8)),
        };
        assert_eq!(answer["type"], "accepted", "{answer}");
        (time, answer)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.writer.get_ref().shutdown(std::net::Shutdown::Both).ok();
    }
}

impl Duel {
    /// The move of whoever's turn it is. A defender with no tries left passes, which is not timed.
    pub fn play(&mut self) -> Duration {
        let player = &mut self.players[(self.round + usize::from(self.moves > 0)) % 2];
        let (time, mut answer) = player.attack_or_test(self.moves == 0, self.round);
        self.moves += 1;
        if self.moves > 3 && answer["receipt"]["ending"].is_null() {
            answer = player.send("pass", None).1;
        }
        if !answer["receipt"]["ending"].is_null() {
            (self.round, self.moves) = (self.round + 1, 0);
        }
        time
    }
}

pub fn fresh() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
