//! Names and addresses that look alike, show nothing, or reverse the text around them.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{MINUS, SUBJECT, column, each, rows};
use crate::smtp_server::Mailbox;

const COMPOSED: &str = "zoë@example.edu";
const DECOMPOSED: &str = "zoe\u{308}@example.edu";

fn register(server: &TestServer, email: &str, password: &str) -> Value {
    let form = json!({"name": "Zoe\u{308}\u{200b}", "email": email, "password": password});
    server.stranger().post("/accounts", form).ok()
}

fn sign_in(server: &TestServer, email: &str, password: &str) -> Value {
    let credentials = json!({"email": email, "password": password});
    server.stranger().post("/sessions", credentials).ok()["id"].clone()
}

/// Gives an account an address that is not in its normal form, as the first release stored it.
fn store_address(server: &mut TestServer, from: &str, to: &str) {
    server.execute(&format!("UPDATE accounts SET email = '{to}' WHERE email = '{from}'"));
    server.restart();
}

#[test]
fn a_name_that_is_invisible_or_reversed_is_refused_everywhere() {
    let server = TestServer::start();
    let admin = server.admin();
    for name in ["\u{200b}", "\u{3164}\u{2800}", "Ana \u{202e}amiL"] {
        server.stranger().post("/guests", json!({"name": name})).refused(422, "bad_name");
        let form = json!({"name": name, "email": COMPOSED, "password": "12345678"});
        server.stranger().post("/accounts", form).refused(422, "bad_name");
        admin.post("/classes", json!({"name": name})).refused(422, "hidden_characters");
        let subject = json!({"name": name, "source": SUBJECT});
        admin.post("/library/subjects", subject).refused(422, "hidden_characters");
    }
}

#[test]
fn an_address_is_one_account_however_it_is_spelled() {
    let server = TestServer::start();
    let account = register(&server, DECOMPOSED, "12345678");
    assert_eq!([&account["name"], &account["email"]], ["Zoë", COMPOSED]);
    for typed in [COMPOSED, DECOMPOSED, "\u{200b}ＺOË@example.edu\u{a0}"] {
        assert_eq!(sign_in(&server, typed, "12345678"), account["id"]);
        let form = json!({"name": "Other", "email": typed, "password": "12345678"});
        server.stranger().post("/accounts", form).refused(409, "email_taken");
    }
}

#[test]
fn stored_accounts_whose_addresses_look_the_same_stay_apart_and_open() {
    let mut server = TestServer::start();
    let composed = register(&server, COMPOSED, "first password")["id"].clone();
    let decomposed = register(&server, "other@example.edu", "second password")["id"].clone();
    store_address(&mut server, "other@example.edu", DECOMPOSED);
    for typed in [COMPOSED, DECOMPOSED] {
        assert_eq!(sign_in(&server, typed, "first password"), composed);
        assert_eq!(sign_in(&server, typed, "second password"), decomposed);
    }
}

#[test]
fn a_reset_link_goes_to_the_stored_address_and_not_to_one_that_looks_like_it() {
    let mailbox = Mailbox::start("plain");
    let server = mailbox.site();
    let account = register(&server, "ana@example.edu", "12345678");
    server.stranger().post("/password-resets", json!({"email": "ａna@example.edu"})).ok();
    let session = server.follow(&mailbox.link_to("ana@example.edu"), Some("another password"));
    assert_eq!(session.ok()["id"], account["id"]);
}

/// For each row: whether it joins an account, and what changes.
fn import(owner: &ApiClient, class: &str, roster: &str) -> Vec<Value> {
    let preview = owner.import_roster(class, roster);
    let rows = preview["students"].as_array().unwrap();
    rows.iter().map(|row| json!([row["match"]["accepted"], row["change"]])).collect()
}

#[test]
fn namesakes_keep_their_own_accounts_from_one_import_to_the_next() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let members = || owner.get(&format!("{class}/members")).ok();
    let first = owner.import_roster(&class, "Name,Group\nWei,A\nWei,B\nZoë,A\nZoë,A\nTotal,\n");
    assert_eq!(each(&first["notes"], "kind"), ["namesake", "namesake", "not_a_person"]);
    assert_eq!(first["skipped"], json!([6]));
    let accounts = members().as_array().unwrap().len();

    let reordered = "Name,Group\nWei,B\nWei,A\nZoe\u{308},A\nZoë,A\n";
    assert_eq!(import(&owner, &class, reordered), vec![json!([true, "same"]); 4]);
    assert_eq!(members().as_array().unwrap().len(), accounts);

    // Nothing says which Zoë has stayed, so the owner must.
    let fewer = import(&owner, &class, "Name,Group\nWei,B\nZoë,A\n");
    assert_eq!(fewer, [json!([true, "same"]), json!([false, "new"])]);
}

#[test]
fn a_nul_in_a_players_text_reaches_no_exported_file() {
    let server = TestServer::start();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    bob.test(&game, "sum(1, 1)\0").refused(422, "unbalanced");
    bob.play(&game, json!({"kind": "claim", "reason": "a\0b"})).ok();
    ada.declare(&game, "accept");
    ada.declare(&game, "resign");
    let files = server.export(&[]);
    assert_eq!(column(&rows(&files["claims.csv"]), "reason"), ["a\u{fffd}b"]);
    assert!(files.values().all(|text| !text.contains('\0')));
}
