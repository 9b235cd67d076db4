//! Duels over HTTP, with the real compiler.

use std::thread;

use serde_json::{Value, json};

use crate::client::TestServer;
use crate::game_fixtures::*;

#[test]
fn six_rounds_end_in_the_six_ways_and_are_exported_with_their_times() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    let game = game.as_str();
    ada.declare(game, "pass");

    bob.mutant(game, MINUS).ok();
    ada.test(game, "assert_eq!(sum(1, 0), 1)").ok();
    let kill = ada.test(game, "assert_eq!(sum(1, 1), 2)").ok();
    let compared = &kill["outcome"]["compared"];
    assert_eq!((&compared["left"], &compared["right"]), (&json!("0"), &json!("2")));
    assert_eq!(compared["assertion"]["expects_left"], false);

    ada.mutant(game, TIMES).ok();
    bob.declare(game, "pass");

    assert_eq!(bob.mutant(game, DIVIDED).ok()["outcome"]["cause"], "panic");

    assert_eq!(ada.mutant(game, SAME_LARGER).ok()["mutant"], 4);
    bob.play(game, json!({"kind": "claim", "reason": "=either is returned", "difficulty": 2, "active_ms": 86_400_000})).ok();
    ada.declare(game, "accept");

    bob.mutant(game, AT_LIMIT).ok();
    ada.declare(game, "claim");
    bob.play(game, json!({"kind": "refute", "source": test("assert!(!is_small(100))")})).ok();

    let view = server.stranger().get(game).ok();
    let endings =
        ["no_attack", "killed", "survived", "killed_on_arrival", "claim_accepted", "claim_refuted"];
    assert_eq!(each(&view["rounds"], "ending"), endings);
    assert_eq!((&view["status"], ada.scores(game)), (&json!("finished"), vec![7, 11]));

    let files = server.export(&[]);
    let claims = rows(&files["claims.csv"]);
    assert_eq!(column(&claims, "end"), ["accepted", "refuted"]);
    assert_eq!((&*claims[0]["reason"], &*claims[0]["difficulty"]), ("'=either is returned", "2"));
    let times = ["opened_at", "claimed_at", "answered_at"]
        .map(|name| claims[0][name].parse::<jiff::Timestamp>().unwrap());
    assert!(times.is_sorted());
    assert_eq!(
        claims[0]["active_ms"],
        times[1].duration_since(times[0]).as_millis().to_string(),
        "never more than the server's interval"
    );
    assert_eq!(rows(&files["moves.csv"]).len(), 13);
    assert_eq!(
        column(&rows(&files["judgements.csv"]), "by"),
        ["kill", "claim", "accept", "claim", "refute"]
    );

    ada.ask(game, "rematch").ok();
    let next = bob.ask(game, "rematch").ok()["rematch"]["game"].clone();
    let rematch = bob.get(&format!("/games/{}", next.as_str().unwrap())).ok();
    assert_eq!(rematch["task"]["seat"], rematch["you"]);
}

#[test]
fn unusual_mutants_and_files_as_people_save_them_are_judged() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    let as_saved = |text: String| {
        format!(
            "\u{feff}// mine\r\n{}",
            text.replace('\n', " /* so */\r\n").replace("sums /* so */", "sums")
        )
    };
    let rounds = [
        (edited(("= 100", "= 99")), test("assert!(is_small(99))")),
        (edited(("    a + b", "    let b = -b;\n    a + b")), test("assert_eq!(sum(2, 1), 3)")),
        (edited(("good day", "good  day")), test("assert_eq!(greeting(), \"good day\")")),
        (as_saved(edited(("{ b }", "{ a }"))), as_saved(test("assert_eq!(larger(1, 2), 2)"))),
    ];
    for ((mutant, test), [attacker, defender]) in
        rounds.iter().zip([[&ada, &bob], [&bob, &ada]].iter().cycle())
    {
        attacker.play(&game, json!({"kind": "mutant", "source": mutant})).ok();
        assert_eq!(
            defender.play(&game, json!({"kind": "test", "source": test})).ok()["ending"],
            "killed"
        );
    }
    ada.play(&game, json!({"kind": "mutant", "source": as_saved(SUBJECT.into())}))
        .refused(422, "unchanged");
    ada.play(&game, json!({"kind": "mutant", "source": edited(("{ b }", "{ a }"))}))
        .refused(422, "repeated_mutant");
}

#[test]
fn a_refused_move_costs_nothing_and_says_where() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, ("pub fn sum", "fn sum")).refused(422, "signature_changed");
    bob.mutant(&game, MINUS).refused(422, "not_attacking");
    ada.mutant(&game, MINUS).ok();
    let unclosed = bob
        .play(&game, json!({"kind": "test", "source": "#[test]\nfn t( {"}))
        .refused(422, "unbalanced");
    assert_eq!(unclosed["position"]["line"], 2);
    assert_eq!(
        bob.test(&game, "assert_eq!(sum(1, 1), 3)").refused(422, "fails_on_subject")["position"]["line"],
        3
    );
    bob.test(&game, "for a in 0..13 { assert_eq!(sum(a, 1), a + 1) }")
        .refused(422, "too_many_calls");
    let trial = bob
        .post(
            &format!("{game}/trials"),
            json!({"kind": "test", "source": test("assert_eq!(sum(1, 1), 2)")}),
        )
        .ok();
    assert_eq!(trial["calls"], 1);
    let view = bob.get(&game).ok();
    assert_eq!((&view["task"]["tries_left"], &view["tests"]), (&json!(3), &json!([])));
    assert_eq!(
        column(&rows(&server.export(&[])["moves.csv"]), "verdict")
            .iter()
            .filter(|it| **it == "refused")
            .count(),
        5
    );
}

#[test]
fn the_same_key_gives_the_first_answer_and_changes_nothing() {
    let mut server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    let moves = format!("{game}/moves");
    let attack = json!({"key": "k", "kind": "mutant", "source": edited(MINUS)});
    let answers: Vec<Value> = thread::scope(|scope| {
        let senders: Vec<_> =
            (0..4).map(|_| scope.spawn(|| ada.post(&moves, attack.clone()).ok())).collect();
        senders.into_iter().map(|sender| sender.join().unwrap()).collect()
    });
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    let refusal = bob.post(&moves, json!({"key": "k", "kind": "accept"}));
    server.restart();
    assert_eq!(ada.post(&moves, json!({"key": "k", "kind": "resign"})).ok(), answers[0]);
    assert_eq!(bob.post(&moves, json!({"key": "k", "kind": "pass"})), refusal);
    let view = ada.get(&game).ok();
    assert_eq!((&view["phase"], each(&view["mutants"], "id").len()), (&json!("defend"), 1));
}

#[test]
fn two_games_judge_at_once_without_mixing_verdicts() {
    let server = TestServer::start();
    let cases = [(MINUS, "survived"), (TIMES, "killed")].map(|case| (server.duel(json!({})), case));
    thread::scope(|scope| {
        for ((game, ada, bob), (edit, status)) in &cases {
            scope.spawn(move || {
                ada.mutant(game, *edit).ok();
                assert_eq!(
                    bob.test(game, "assert_eq!(sum(-1, 0), -1)").ok()["outcome"]["status"],
                    *status
                );
            });
        }
    });
}

#[test]
fn the_clock_ends_a_round_by_itself() {
    let server = TestServer::start();
    let (game, ada, _) = server.duel(json!({"rounds": 1, "attack_seconds": 1}));
    ada.until(&game, |view| view["status"] == "finished");
    assert_eq!(ada.scores(&game), [0, 3]);
    assert_eq!(column(&rows(&server.export(&[])["moves.csv"]), "ended_by"), ["clock"]);
}

#[test]
fn a_miss_is_explained_by_reach_infection_or_propagation() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, TIMES).ok();
    for body in ["assert!(is_small(1))", "assert_eq!(sum(2, 2), 4)", "assert!(sum(2, 3) > 0)"] {
        bob.test(&game, body).ok();
    }
    let view = bob.until(&game, |view| view["mutants"][0]["miss"] == "not_propagated");
    assert_eq!(
        each(&view["mutants"][0]["meetings"], "miss"),
        ["not_reached", "not_infected", "not_propagated"]
    );
}
