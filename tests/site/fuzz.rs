//! Seeded nonsense for a game's socket and for the checks on moves. A panic in the server would
//! leave a message unanswered, and one in the parser would be a fault of the judge.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tungstenite::Message;

use crate::client::{TestServer, TestSocket};
use crate::game_fixtures::*;

const SPLINTERS: &str = "( ) { } [ ] < > :: ; , . .. ..= => -> ! # #! ' 'a \" r#\" b' \\ /* */ // /// _ & * - ? @ $ | \
    0x 1e 1_u8 99999999999999999999999999999999999999999 é 🦀 \u{0} \u{feff} \u{202e} \r fn pub unsafe const \
    async let match if else loop as impl mod use self super crate macro_rules! #[test] #[cfg(test)] sum a b";
const FIELDS: &str = "type key kind source mutant round reason difficulty active_ms";
const KINDS: [&str; 7] = ["mutant", "test", "claim", "accept", "refute", "pass", "x"];

fn scrambled(text: &str, random: &mut StdRng) -> String {
    let splinters = Vec::from_iter(SPLINTERS.split(' '));
    let mut parts = Vec::from_iter(text.split_inclusive(|it: char| !it.is_alphanumeric()));
    for _ in 0..random.random_range(1..3) {
        let (at, other) =
            (random.random_range(0..parts.len()), random.random_range(0..parts.len()));
        match random.random_range(0..4) {
            0 => parts[at] = "",
            1 => parts[at] = parts[other],
            2 => parts[at] = splinters.choose(random).unwrap(),
            _ => parts.insert(at, splinters.choose(random).unwrap()),
        }
    }
    parts.concat()
}

/// Gives the refusal's code.
fn exchange(socket: &mut TestSocket, message: Message) -> Value {
    socket.0.send(message.clone()).unwrap();
    let is_answer =
        |it: &Value| ["accepted", "tried", "refused"].iter().any(|kind| it["type"] == *kind);
    let code = socket.until(is_answer).pop().unwrap()["problem"]["code"].take();
    assert!(
        !["internal", "judge_fault", "storage_fault"].iter().any(|it| code == *it),
        "{code}: {message:?}"
    );
    code
}

#[test]
fn every_message_is_answered_and_the_games_go_on() {
    let server = TestServer::start_with(&["--max-moves-per-minute", "100000"]);
    let (duel, ada, bob) = server.duel(json!({"rounds": 100}));
    let battle = ada.create("battle", json!({"settings": {"reveal_seconds": 0}}));
    bob.ask(&battle, "join").ok();
    ada.ask(&battle, "start").ok();
    let random = &mut StdRng::seed_from_u64(1);
    let oddities = json!([null, true, -1, 0, 1, 2, 6, 1e300, u64::MAX, u32::MAX, "", "\u{0}", "trial", [], {"a": []}, "x".repeat(2000)]);
    for game in [&duel, &battle] {
        ada.mutant(game, MINUS).ok();
        let mut sockets = [&ada, &bob].map(|it| it.socket(&format!("{game}/socket")));
        for key in 0..500 {
            let kind = KINDS.choose(random);
            let mut message = json!({"type": "move", "key": key.to_string(), "kind": kind, "mutant": 1, "source": "("});
            for _ in 0..random.random_range(0..3) {
                let field = *Vec::from_iter(FIELDS.split(' ')).choose(random).unwrap();
                message[field] = oddities.as_array().unwrap().choose(random).unwrap().clone();
            }
            let message = match random.random_range(0..10) {
                0 => Message::binary(message.to_string()),
                1 | 2 => Message::text(scrambled(&message.to_string(), random)),
                _ => Message::text(message.to_string()),
            };
            exchange(&mut sockets[random.random_range(0..2)], message);
        }
        assert_eq!(exchange(&mut sockets[0], Message::text("[".repeat(100_000))), "bad_request");
        sockets[1].0.send(Message::text("x".repeat(2 << 20))).ok();
        let mut rest = std::iter::from_fn(|| sockets[1].0.read().ok());
        assert!(
            rest.all(|it| !it.to_string().contains("\"accepted\"")),
            "an oversized one ends the socket"
        );
    }
    assert!(bob.test(&battle, "assert_eq!(larger(1, 2), 2)").ok()["test"].is_number());
}

#[test]
fn scrambled_code_is_judged_or_refused_at_each_strictness() {
    let server = TestServer::start_with(&["--max-moves-per-minute", "100000"]);
    let (random, mut codes) = (&mut StdRng::seed_from_u64(2), std::collections::HashSet::new());
    let test =
        test("let all = [sum(1, 2), 3];\n    assert!(all.iter().all(|it| *it == 3), \"{all:?}\")");
    for strictness in ["free", "fair", "operator"] {
        let (game, ada, _) = server.duel(json!({"strictness": strictness}));
        let mut socket = ada.socket(&format!("{game}/socket"));
        for (kind, text) in [("mutant", SUBJECT), ("mutant", SUBJECT), ("test", &test)].repeat(50) {
            let trial = json!({"type": "trial", "key": "k", "kind": kind, "source": scrambled(text, random)});
            codes.insert(exchange(&mut socket, Message::text(trial.to_string())));
        }
    }
    assert!(codes.len() > 6 && codes.contains(&Value::Null), "it reaches many checks: {codes:?}");
}
