//! Campaigns: who sees what, the bench, missions, and the labels that come of them.

use serde_json::{Value, json};

use crate::campaign_fixtures::{CHOICES, labelled, truth};
use crate::client::TestServer;
use crate::game_fixtures::{column, each, rows, test};

#[test]
fn people_get_what_the_referee_left_open_and_settle_it_by_missions() {
    let mut server = TestServer::start();
    let owner = server.member("olga");
    let campaign = owner.campaign(json!({"seed": 1}));
    let (view, dossiers) = (owner.get(&campaign).ok(), owner.list(&campaign, "mutants"));
    assert_eq!(view["name"], "Choices, à la carte");
    let open = labelled(&dossiers, "open");
    assert_eq!((open.len(), &view["overview"]["asked"]), (2, &json!(2)));
    assert_eq!(
        view["overview"]["settled_by_referee"],
        view["overview"]["mutants"].as_u64().unwrap() - 2
    );
    let [equivalent, killable] = ["equivalent", "killable"].map(|it| labelled(&dossiers, it).len());
    assert_eq!((equivalent, killable, dossiers.len()), (2, 2, 6), "the anchors are half and half");

    // Before an answer, an anchor and an open mutant differ only in their edits.
    let ada = server.joined("Ada", &campaign);
    let unmarked = |dossier: &Value| {
        let mut item = ada.get(&format!("{campaign}/items/{}", dossier["number"])).ok();
        let offset = |end: &str| item["change"][end].as_u64().unwrap() as usize;
        let mut units: Vec<_> = CHOICES.encode_utf16().collect();
        let insert = item["change"]["insert"].as_str().unwrap().encode_utf16();
        units.splice(offset("from")..offset("to"), insert);
        assert_eq!(item["mutated"], String::from_utf16(&units).unwrap());
        ["number", "line", "mutated", "change"].into_iter().for_each(|own| item[own] = Value::Null);
        ada.on_item(&campaign, &dossier["number"], "reveal", json!({}))
            .refused(403, "not_answered");
        item
    };
    let items = Vec::from_iter(dossiers.iter().map(unmarked));
    assert!(items.iter().all(|it| *it == items[0]), "{items:?}");

    let every = each(&ada.bench(&campaign)["items"], "number");
    let same = server.joined("Same", &campaign);
    every.iter().for_each(|number| _ = same.call(&campaign, number, "killable"));
    every.iter().for_each(|number| _ = ada.call(&campaign, number, truth(&dossiers, number)));
    assert_eq!(labelled(&owner.list(&campaign, "mutants"), "open"), open, "one voice is too few");
    let mut crowd = 0;
    while owner.get(&campaign).ok()["overview"]["retired"] != 2 {
        let person = server.joined("Next", &campaign);
        person.work(&campaign, |number| truth(&dossiers, number));
        assert_eq!(person.get(&campaign).ok()["me"]["step"], "done");
        crowd += 1;
    }
    assert!(crowd < 10, "it took {crowd} people");
    assert_eq!(labelled(&owner.list(&campaign, "mutants"), "likely_equivalent"), open);
    assert_eq!(server.joined("Late", &campaign).bench(&campaign)["queue"], json!([]));

    let board = same.get(&format!("{campaign}/leaderboard")).ok();
    let rows_of =
        |name: &str| board["rows"].as_array().unwrap().iter().find(|it| it["name"] == name);
    assert_eq!(rows_of("Ada").unwrap()["points"]["checks"], 40);
    let row = rows_of("Same").unwrap();
    assert_eq!((&row["points"]["total"], &row["is_me"]), (&json!(0), &json!(true)));

    let ruling = format!("{campaign}/mutants/{}/ruling", open[0]);
    let argued = json!({"equivalent": true, "argument": "=Equal values are alike."});
    ada.with("PUT", &ruling, argued.clone()).refused(403, "not_campaign_owner");
    owner
        .with("PUT", &ruling, json!({"equivalent": true, "argument": " "}))
        .refused(400, "bad_request");
    let killed = format!("{campaign}/mutants/{}/ruling", labelled(&dossiers, "killable")[0]);
    owner.with("PUT", &killed, argued.clone()).refused(409, "already_settled");
    assert_eq!(
        owner.with("PUT", &ruling, argued).ok()["verdict"]["label"],
        "adjudicated_equivalent"
    );

    let exported = rows(&server.export(&[])["mutants.csv"]);
    let row = |label: &str| exported.iter().find(|row| row["label"] == label).unwrap();
    assert_eq!(exported.len(), 6);
    assert_eq!(row("adjudicated_equivalent")["argument"], "'=Equal values are alike.");
    assert!(row("likely_equivalent")["probability"].parse::<f64>().unwrap() >= 0.95);
    assert_eq!(row("equivalent")["grounds"], "proof");
    assert!(row("killable")["killing_test"].contains("#[test]"));

    let before = owner.list(&campaign, "mutants");
    server.restart();
    assert_eq!(owner.list(&campaign, "mutants"), before);
    assert_eq!(
        owner.with("DELETE", &ruling, json!({})).ok()["verdict"]["label"],
        "likely_equivalent"
    );
    owner.with("DELETE", &campaign, json!({})).ok();
    ada.get(&format!("{campaign}/bench")).refused(404, "no_such_campaign");
    assert_eq!(ada.get("/campaigns").ok()["campaigns"], json!([]));
}

#[test]
fn the_bench_keeps_time_and_history_and_a_test_settles_a_mutant() {
    let server = TestServer::start();
    let owner = server.member("olga");
    // The search cannot find this input, and no proof reaches into generic code.
    let source = "pub fn lucky<T>(_: T, n: u64) -> bool {\n    n.rotate_left(7).wrapping_mul(0x9E37_79B9_7F4A_7C15) == 987_654_321\n}\n";
    let new = json!({"source": {"kind": "pasted", "source": source, "operators": "ROR"}, "settings": {"quota": 1}});
    let campaign = owner.campaign(new.clone());
    let number = &labelled(&owner.list(&campaign, "mutants"), "open")[0];
    let (ada, item) = (server.joined("Ada", &campaign), format!("{campaign}/items/{number}"));
    let answer = |body: Value| ada.post(&format!("{item}/answers"), body);
    answer(json!({"call": "unsure"})).refused(409, "item_not_opened");
    ada.get(&format!("{campaign}/items/0")).refused(404, "no_such_mutant");

    let skipped = ada.on_item(&campaign, number, "skip", json!({"active_ms": 0})).ok();
    assert_eq!(
        (&skipped["item"]["state"], &skipped["me"]["step"]),
        (&json!("skipped"), &json!("bench"))
    );
    assert!(skipped["queue"].as_array().unwrap().contains(number), "skipping ends no work");
    answer(json!({"call": "unsure", "difficulty": 6})).refused(422, "out_of_range");
    answer(json!({"call": "unsure", "reason": "x".repeat(2001)})).refused(422, "too_long");
    let first =
        json!({"call": "equivalent", "difficulty": 4, "reason": "a\0b", "active_ms": 36_000_000});
    let receipt = answer(first.clone()).ok();
    let spent = receipt["item"]["active_ms"].as_u64().unwrap();
    assert!(spent < 3_600_000, "{spent} ms is more than the server's interval");
    assert_eq!(receipt["me"]["completion_code"].as_str().map(str::len), Some(10));
    assert_eq!(answer(first).ok()["item"]["history"], receipt["item"]["history"], "a repeat");
    let history = &answer(json!({"call": "unsure", "active_ms": 0})).ok()["item"]["history"];
    assert_eq!(each(history, "call"), ["equivalent", "unsure"]);
    assert_eq!(each(history, "active_ms"), [spent, spent], "time never runs back");

    assert_eq!(ada.ask(&item, "reveal").ok()["unsure"], 1);
    answer(json!({"call": "equivalent"})).ok();
    assert_eq!(ada.ask(&item, "reveal").ok()["equivalent"], 0, "she had seen the verdict");

    let bob = server.joined("Bob", &campaign);
    let try_test =
        |body: &str| bob.on_item(&campaign, number, "tests", json!({"source": test(body)}));
    try_test("assert!(lucky((), 0))").refused(422, "fails_on_subject");
    let missed = &try_test("assert!(!lucky((), 0))").ok()["item"];
    assert_eq!(
        (&missed["test"]["state"], &missed["state"]),
        (&json!("survived"), &json!("unseen"))
    );
    let inverse = (0..6).fold(1u64, |it, _| {
        it.wrapping_mul(2u64.wrapping_sub(it.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    });
    let needle =
        format!("assert!(lucky((), {}))", inverse.wrapping_mul(987_654_321).rotate_right(7));
    let kill = try_test(&needle).ok();
    assert_eq!(
        (&kill["item"]["test"]["state"], &kill["item"]["call"]),
        (&json!("killed"), &json!("killable"))
    );
    bob.on_item(&campaign, number, "answers", json!({"call": "equivalent"}))
        .refused(409, "already_settled");
    let verdict = ada.ask(&item, "reveal").ok();
    assert_eq!(
        (&verdict["label"], &verdict["grounds"]),
        (&json!("killable"), &json!("participant_test"))
    );
    ada.on_item(&campaign, number, "tests", json!({"source": test(&needle)})).ok();
    let points = each(&bob.get(&format!("{campaign}/leaderboard")).ok()["rows"], "points");
    assert_eq!(each(&json!(points), "kills"), [25, 0], "only the first kill earns");

    // The kill is pooled, so a later campaign does not ask again. Its author has not agreed to research.
    let later = owner.campaign(new);
    assert_eq!(
        owner.get(&later).ok()["overview"]["asked"],
        owner.get(&campaign).ok()["overview"]["asked"].as_u64().unwrap() - 1
    );
    for (flags, quoted) in [(&[][..], test(&needle)), (&["--research"], String::new())] {
        let mut exported = rows(&server.export(flags)["mutants.csv"]);
        exported.retain(|row| row["grounds"] == "participant_test");
        assert_eq!(column(&exported, "killing_test"), [quoted]);
    }
}

#[test]
fn only_those_who_have_joined_see_the_code() {
    let server = TestServer::start();
    let (owner, other) = (server.member("olga"), server.member("eve"));
    let source = json!({"kind": "pasted", "source": "pub fn secret(a: u8) -> bool { a < 9 }", "operators": "ROR"});
    let (guest, new) = (server.guest("Ada"), json!({"source": source}));
    guest.post("/campaigns", new).refused(403, "account_needed");
    for (mut new, status, code) in [
        (json!({"settings": {"confidence": 1.0}}), 400, "bad_request"),
        (json!({"settings": {"quota": 0}}), 422, "out_of_range"),
        (json!({"name": "a\nb"}), 400, "bad_request"),
        (json!({"study": {"conditions": []}}), 422, "out_of_range"),
        (
            json!({"study": {"before": [{"id": "=x", "text": "?", "kind": "text"}]}}),
            400,
            "bad_request",
        ),
        (json!({"source": {"kind": "subjects", "subjects": ["nothing"]}}), 404, "no_such_subject"),
        (
            json!({"source": {"kind": "subjects", "subjects": ["lift"], "operators": "X"}}),
            400,
            "bad_request",
        ),
        (json!({"source": {"kind": "pasted", "source": "fn"}}), 422, "syntax"),
        (json!({"source": {"kind": "project", "project": "\0"}}), 404, "no_such_project"),
        (json!({"source": {"kind": "games", "games": ["\0"]}}), 404, "no_such_game"),
        (json!({"source": {"kind": "games", "games": []}}), 422, "nothing_to_label"),
    ] {
        new.as_object_mut().unwrap().entry("source").or_insert(source.clone());
        owner.post("/campaigns", new).refused(status, code);
    }
    for (body, code) in [
        ("assert!(secret(9))", "fails_on_subject"),
        ("assert!(secret(8) && !secret(9) && !secret(10))", "nothing_to_label"),
    ] {
        let mut source = source.clone();
        source["tests"] = test(body).into();
        let (path, view) = owner.prepare(json!({"source": source}));
        assert_eq!((&view["status"], &view["failure"]["code"]), (&json!("failed"), &json!(code)));
        guest.ask(&path, "join").refused(409, "campaign_not_open");
    }

    let settings = json!({"referee_first": false, "completion_code": "C0DE"});
    let campaign = owner.campaign(json!({"source": source, "settings": settings}));
    let seen = server.stranger().get(&campaign).ok();
    assert!(
        seen["overview"].is_null()
            && !seen.to_string().contains("secret")
            && !seen.to_string().contains("C0DE")
    );
    server.stranger().get("/campaigns/%00").refused(404, "no_such_campaign");
    for route in ["bench", "items/1", "leaderboard"] {
        server.stranger().get(&format!("{campaign}/{route}")).refused(401, "not_signed_in");
        other.get(&format!("{campaign}/{route}")).refused(403, "not_joined");
    }
    let (join, worker) = (format!("{campaign}/join"), json!({"worker": "W 17"}));
    assert_eq!(guest.post(&join, worker.clone()).ok()["me"]["completion_code"], Value::Null);
    guest.post(&join, worker.clone()).ok();
    other.post(&join, worker).refused(409, "worker_taken");
    for (method, route) in [
        ("GET", "/mutants"),
        ("GET", "/mutants/1"),
        ("GET", "/participants"),
        ("DELETE", "/participants/1"),
        ("DELETE", ""),
    ] {
        guest
            .send(method, &format!("{campaign}{route}"), &[], "")
            .refused(403, "not_campaign_owner");
    }
    guest.with("PATCH", &campaign, json!({"open": false})).refused(403, "not_campaign_owner");

    // Without the referee first, people get every survivor, and its findings still make the labels.
    let met = guest.work(&campaign, |_| "equivalent");
    assert_eq!(labelled(&owner.list(&campaign, "mutants"), "killable").len(), met.len());
    assert_eq!(owner.get(&campaign).ok()["overview"]["survivors"], met.len());
    let person = &owner.list(&campaign, "participants")[0];
    assert_eq!((&person["worker"], &person["completion_code"]), (&json!("W 17"), &json!("C0DE")));
    owner.with("PATCH", &campaign, json!({"open": false})).ok();
    guest
        .on_item(&campaign, &met[0], "answers", json!({"call": "unsure"}))
        .refused(409, "campaign_not_open");
    assert_eq!(guest.bench(&campaign)["can_answer"], false);
}

#[test]
fn claims_from_games_count_only_on_request() {
    let server = TestServer::start();
    let (owner, mut games) = (server.member("olga"), Vec::new());
    let mutant = CHOICES.replace("b < a", "b <= a");
    for _ in 0..3 {
        let (ada, bob) = (server.guest("Ada"), server.guest("Bob"));
        let game = ada.create("duel", json!({"source": CHOICES, "settings": {"rounds": 2}}));
        bob.ask(&game, "join").ok();
        ada.play(&game, json!({"kind": "mutant", "source": mutant})).ok();
        bob.declare(&game, "claim");
        ada.declare(&game, "accept");
        games.push(game["/games/".len()..].to_owned());
        let new = json!({"source": {"kind": "games", "games": games}});
        owner.post("/campaigns", new).refused(409, "game_not_finished");
        bob.declare(&game, "pass");
        ada.until(&game, |view| view["status"] == "finished");
    }
    let source = json!({"kind": "games", "games": games});
    let campaign = owner.campaign(json!({"source": source, "settings": {"confidence": 0.6}}));
    let verdict = || owner.list(&campaign, "mutants")[0]["verdict"].clone();
    assert_eq!(owner.get(&campaign).ok()["overview"]["mutants"], 1);
    let apart = verdict();
    assert_eq!(
        (&apart["label"], &apart["claims"], &apart["equivalent"]),
        (&json!("open"), &json!(6), &json!(0))
    );
    owner.with("PATCH", &campaign, json!({"count_claims": true})).ok();
    assert_eq!(verdict()["label"], "likely_equivalent");
}
