//! Hostile or runaway code in a game: the player gets a clear verdict, and the server goes on.

use std::net::TcpListener;

use serde_json::json;

use crate::client::TestServer;

#[test]
fn code_that_reaches_outside_is_refused_before_it_runs() {
    let server = TestServer::start();
    let (game, ada, _) = server.duel(json!({"strictness": "free"}));
    let (file, listener) =
        (server.folder.path().join("bait"), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = listener.local_addr().unwrap();
    for (code, refusal) in [
        (format!("std::fs::write({file:?}, \"\").ok()"), "forbidden"),
        (format!("include_str!({file:?})"), "forbidden"),
        (format!("std::net::TcpStream::connect(\"{address}\").ok()"), "forbidden"),
        ("std::process::exit(0)".into(), "forbidden"),
        ("std::thread::spawn(|| ())".into(), "forbidden"),
        ("unsafe {}".into(), "unsafe_code"),
    ] {
        ada.test(&game, &code).refused(422, refusal);
        ada.mutant(&game, ("a + b", &format!("{code}; a + b"))).refused(422, refusal);
    }
    listener.set_nonblocking(true).unwrap();
    assert!(!file.exists() && listener.accept().is_err());
}

#[test]
fn runaway_code_fails_as_a_test_and_dies_as_a_mutant() {
    let server = TestServer::start_with(&["--max-steps", "2000000"]);
    let runaways = [
        ("loop {}", "steps"),
        (
            "let f: fn(i32) -> i32 = |n| { let big = [n; 9999]; sum(big[1], 0) }; f(1)",
            "stack_overflow",
        ),
        ("let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 24]) }", "memory"),
        ("loop { println!(\"{:999}\", 1) }", "output"),
    ];
    for (code, expected) in runaways {
        let (game, ada, bob) = server.duel(json!({"strictness": "free"}));
        let as_test = if code.contains("sum") {
            "fn f(n: u8) -> u8 { let big = [n; 9999]; f(big[1]) } f(1)"
        } else {
            code
        };
        let cause =
            bob.test(&game, as_test).refused(422, "fails_on_subject")["failure"]["cause"].clone();
        assert_eq!(cause, expected);
        bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
        assert_eq!(ada.mutant(&game, ("a + b", code)).ok()["outcome"]["cause"], expected);
    }
}

#[test]
fn input_past_a_limit_is_refused_with_the_limit() {
    let server = TestServer::start_with(&["--max-moves-per-minute", "6"]);
    let (game, ada, bob) = server.duel(json!({"strictness": "free"}));
    let nested = format!("{}a{}", "(".repeat(50_000), ")".repeat(50_000));
    ada.mutant(&game, ("a + b", &nested)).refused(422, "too_deep");
    ada.mutant(&game, ("a + b", &format!("{}a", "!".repeat(50_000)))).refused(422, "too_deep");
    assert_eq!(
        ada.mutant(&game, ("a + b", &" ".repeat(130 << 10))).refused(422, "too_large")["limit_kib"],
        128
    );
    assert_eq!(bob.test(&game, &" ".repeat(17 << 10)).refused(422, "too_large")["limit_kib"], 16);
    bob.test(&game, "sum(1, 1)\0").refused(422, "unbalanced");
    let refusal = (0..50)
        .map(|_| ada.play(&game, json!({"kind": "accept"})))
        .find(|reply| reply.status != 422);
    assert_eq!(refusal.unwrap().refused(429, "rate_limited")["per_minute"], 6);
    bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
}
