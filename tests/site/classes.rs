//! Getting people into a class and onto the site: codes, rosters, links and passwords.

use serde_json::{Value, json};

use crate::class_fixtures::MOODLE;
use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::each;

const CANVAS: &str = include_str!("../engine/rosters/canvas.csv");

fn import(owner: &ApiClient, class: &str, roster: &str, apply: bool) -> Vec<Value> {
    let preview = owner.send("POST", &format!("{class}/roster?apply={apply}"), &[], roster).ok();
    each(&preview["students"], "change")
}

/// Applies a roster, and accepts the match of one row.
fn accept(owner: &ApiClient, class: &str, roster: &str, row: usize) -> Vec<Value> {
    let preview = owner.send("POST", &format!("{class}/roster"), &[], roster).ok();
    let query = format!("apply=true&accept={row}&preview={}", preview["id"].as_str().unwrap());
    let applied = owner.send("POST", &format!("{class}/roster?{query}"), &[], roster).ok();
    each(&applied["students"], "change")
}

#[test]
fn a_roster_is_previewed_and_importing_again_never_duplicates() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let members = || owner.get(&format!("{class}/members")).ok();
    let sheet = || String::from_utf8(owner.get(&format!("{class}/grades.csv")).bytes).unwrap();
    let zoe = server.member("zoe");
    let moodle = MOODLE.replace("zoe@example.edu", "ZOE@example.org");
    assert_eq!(import(&owner, &class, &moodle, false), ["new"; 3]);
    assert_eq!(each(&members(), "name"), ["olga"]);
    assert_eq!(accept(&owner, &class, &moodle, 1), ["new", "linked", "new"]);
    assert_eq!(each(&zoe.get("/classes").ok(), "role"), ["student"]);

    assert_eq!(import(&owner, &class, &moodle.replace(",004", ",4"), true), ["same"; 3]);
    let renamed = moodle.replace("joao@", "j@").replace("Exemplo", "=Exemplo");
    assert_eq!(import(&owner, &class, &renamed, true), ["updated", "same", "same"]);
    assert!(sheet().starts_with(
        "First name,Last name,ID number,Email address,Groups,Mutaduel\nJoão,'=Exemplo,0041,j@"
    ));
    assert_eq!(import(&owner, &class, CANVAS, true), ["updated"; 3]);
    assert_eq!(each(&members(), "id"), [json!("0041"), json!("0042"), json!("0043"), Value::Null]);
    assert_eq!(
        (&members()[2]["email"], &members()[2]["login"]),
        (&json!("taro@example.edu"), &json!("taro"))
    );
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Mutaduel\nPoints Possible,,,,,100\n\"Exemplo, João\",901,0041,joao,Lab A,\n";
    assert!(sheet().starts_with(expected), "{}", sheet());

    server.student((&class, &owner), "Rui");
    assert_eq!(
        accept(&owner, &class, "Name,Username\nrui,r7\nZoë van der Sample,other\n", 0),
        ["by_name", "new"]
    );
    owner.send("POST", &format!("{class}/roster"), &[], "a,b\n1,2").refused(422, "bad_roster");
}

#[test]
fn a_link_works_once_and_staff_get_none_for_an_account_that_is_not_their_rosters() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    accept(&owner, &class, "Name,Email\nAna,ana@example.org\nRui,\nBoss,root@example.org\n", 2);
    let links = owner.ask(&class, "invitations").ok();
    assert_eq!(each(&links, "signs_in"), [true, true, false]);
    assert_eq!(links[2]["path"], class);
    owner.post(&format!("{class}/invitations"), json!({"mail": true})).refused(409, "no_mail");

    let rui = server.follow(&links[1]["path"], None).ok();
    assert_eq!((&rui["guest"], &rui["email"]), (&json!(false), &Value::Null));
    server.follow(&links[1]["path"], None).refused(403, "bad_link");
    let ana = server.signed_in(&server.follow(&links[0]["path"], None).ok());
    let spare = owner.ask(&class, "invitations").ok();
    ana.with("PUT", "/me/password", json!({"password": "her own words"})).ok();
    ana.get(&class).refused(401, "not_signed_in");
    server.follow(&spare[0]["path"], None).refused(403, "bad_link");
    assert_eq!(each(&owner.ask(&class, "invitations").ok(), "signs_in"), [false, true, false]);
}

#[test]
fn the_admin_resets_passwords_and_says_who_may_sign_up() {
    let server = TestServer::start();
    let admin = server.admin();
    let (class, owner) = server.class(&admin, "olga");
    let link = admin.ask(&format!("/admin/people/{}", owner.id), "link").ok();
    server.follow(&link["path"], None).refused(422, "bad_password");
    let olga = server.signed_in(&server.follow(&link["path"], Some("a new one")).ok());
    owner.get(&class).refused(401, "not_signed_in");
    olga.with("PUT", "/me/password", json!({"current": "12345678", "password": "another one"}))
        .refused(403, "wrong_password");
    assert_eq!(each(&admin.get("/admin/people?search=OLG").ok(), "role"), ["instructor"]);
    assert_eq!(admin.get("/admin/people?search=%25").ok(), json!([]));
    admin
        .with("PUT", &format!("/admin/people/{}/role", admin.id), json!({"role": "player"}))
        .refused(409, "last_admin");

    let sign_up = |way| {
        admin.with("PATCH", "/admin/permissions", json!({"sign_up": way})).ok()["code"].clone()
    };
    let guest =
        |code: &Value| server.stranger().post("/guests", json!({"name": "G", "code": code}));
    let (own, of_class) = (sign_up("code"), olga.get(&class).ok()["code"].clone());
    let tournament = olga
        .post("/tournaments", json!({"name": "Cup", "format": "swiss", "subjects": ["triangle"]}))
        .ok();
    guest(&Value::Null).refused(403, "code_needed");
    let form =
        json!({"name": "N", "email": "n@example.org", "password": "12345678", "code": "wrong"});
    server.stranger().post("/accounts", form).refused(403, "code_needed");
    for code in [
        &own,
        &json!(format!(" {} ", of_class.as_str().unwrap().to_lowercase())),
        &tournament["id"],
    ] {
        guest(code).ok();
    }
    olga.with("PATCH", &class, json!({"open": false})).ok();
    guest(&of_class).refused(403, "code_needed");
    sign_up("closed");
    guest(&own).refused(403, "sign_up_closed");
}

#[test]
fn deleting_an_account_takes_out_the_person_and_leaves_the_game_whole() {
    let mut server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    let (ada, bob) = (server.student((&class, &owner), "Adalberta"), server.guest("Bob"));
    let game = bob.create("melee", json!({"settings": {"reveal_seconds": 0}}));
    ada.ask(&game, "join").ok();
    bob.ask(&game, "start").ok();
    bob.mutant(&game, crate::game_fixtures::MINUS).ok();
    ada.post(&format!("{game}/chat"), json!({"text": "Adalberta here"})).ok();
    ada.play(&game, json!({"kind": "claim", "mutant": 1, "reason": "Adalberta says"})).ok();
    ada.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    bob.ask(&game, "finish").ok();
    let campaign = owner.campaign(json!({}));
    ada.post(&format!("{campaign}/join"), json!({"worker": "Adalberta7"})).ok();
    let first = &ada.bench(&campaign)["queue"][0];
    ada.on_item(&campaign, first, "answers", json!({"call": "unsure", "reason": "Adalberta"})).ok();
    let cup = owner
        .made("/tournaments", json!({"name": "Cup", "format": "swiss", "subjects": ["triangle"]}));
    ada.ask(&cup, "join").ok();

    let data = ada.get("/me/data").ok();
    assert_eq!(data["games"][0]["moves"].as_array().unwrap().len(), 2);
    assert_eq!(data["campaigns"][0]["part"]["worker"], "Adalberta7");
    assert!(!data.to_string().contains("a - b"), "it holds nobody else's moves");
    let (scores, password) = (bob.scores(&game), json!({"password": "12345678"}));
    owner.with("DELETE", "/me", password.clone()).refused(409, "owns_classes");
    ada.with("DELETE", "/me", json!({})).refused(403, "wrong_password");
    ada.with("DELETE", "/me", password).ok();
    ada.get("/classes").refused(401, "not_signed_in");
    for _ in 0..2 {
        let pages = [
            &game,
            &format!("{game}/events"),
            &cup,
            &format!("{class}/members"),
            "/admin/people",
            "/leaderboard",
        ];
        let more =
            ["participants", "report/answers.json?names=true"].map(|it| format!("{campaign}/{it}"));
        let shown = pages
            .into_iter()
            .chain(more.iter().map(String::as_str))
            .map(|it| owner.get(it).body.to_string());
        assert!(
            !String::from_iter(shown.chain(server.export(&[]).into_values())).contains("dalberta")
        );
        assert_eq!(
            (bob.scores(&game), &bob.get(&game).ok()["players"][1]["name"]),
            (scores.clone(), &json!("(deleted)"))
        );
        server.restart();
    }
    server.member("Adalberta");
}
