//! One person, one record: who gets a roster's row, and who can get into whose account.

use serde_json::{Value, json};

use crate::class_fixtures::first_puzzle_move;
use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::{each, test};
use crate::smtp_server::Mailbox;

const ROSTER: &str = "Name,ID,Email\nAna Maria Lima,1,ana@example.org\nRui Costa,2,\n";

fn reasons(preview: &Value) -> Vec<Value> {
    each(&json!(each(&preview["students"], "match")), "reason")
}

fn sign_in(server: &TestServer, name: &Value, password: &str) -> Value {
    server.stranger().post("/sessions", json!({"email": name, "password": password})).ok()
}

/// Uses the slip of the student in this place of the roster.
fn enter(server: &TestServer, (class, owner): (&str, &ApiClient), place: usize) -> ApiClient {
    let students = json!({"students": [owner.list(class, "members")[place]["account"]]});
    let slips = owner.post(&format!("{class}/invitations"), students).ok();
    server.signed_in(&server.follow(&slips[0]["path"], None).ok())
}

#[test]
fn signing_up_with_a_students_address_gets_nothing_of_hers() {
    let mailbox = Mailbox::start("plain");
    let server = mailbox.site();
    let admin = server.admin();
    let (class, owner) = server.class(&admin, "olga");
    let impostor = server.student((&class, &owner), "ana");
    let preview = owner.import_roster(&class, ROSTER);
    assert_eq!(reasons(&preview), [json!("unverified_address"), Value::Null]);
    assert_eq!(each(&preview["students"], "change"), ["new", "new"]);
    assert_eq!(impostor.get(&class).ok()["left_out"], true);
    let promotion = json!({"add_instructor": "ana@example.org"});
    admin.with("PATCH", "/admin/permissions", promotion).refused(409, "email_unverified");

    // Ana gets the e-mail that the impostor asks for, and her click confirms nothing.
    impostor.with("PUT", "/me/email", json!({"email": "ana@example.org"})).ok();
    let confirmation = mailbox.link_to("ana@example.org");
    server.follow(&confirmation, None).refused(403, "link_of_other_account");
    owner
        .post(
            &format!("{class}/invitations"),
            json!({"mail": true, "students": [owner.list(&class, "members")[0]["account"]]}),
        )
        .ok();
    let ana = server.follow(&mailbox.link_to("ana@example.org"), None).ok();
    assert_ne!(ana["id"], impostor.id);
    assert_eq!(owner.list(&class, "members")[0]["account"], ana["id"]);
}

#[test]
fn a_verified_address_finds_its_row_before_or_after_the_import_unless_the_owner_declines() {
    let mailbox = Mailbox::start("plain");
    let server = mailbox.site();
    let admin = server.admin();
    let (class, owner) = server.class(&admin, "olga");
    owner.import_roster(&class, ROSTER);
    let ana = server.student((&class, &owner), "ana");
    mailbox.confirm(&ana);
    let members = owner.list(&class, "members");
    assert_eq!((members.len(), &members[0]["account"]), (3, &json!(ana.id)));
    assert_eq!(each(&admin.get("/admin/people?search=ana@").ok(), "id"), [&*ana.id]);

    let (other, otto) = server.class(&admin, "otto");
    let preview = otto.send("POST", &format!("{other}/roster"), &[], ROSTER).ok();
    assert_eq!(reasons(&preview)[0], "verified_address");
    let choose =
        |query: &str| otto.send("POST", &format!("{other}/roster?apply=true&{query}"), &[], ROSTER);
    choose("decline=0&preview=old").refused(409, "preview_outdated");
    choose(&format!("decline=0&preview={}", preview["id"].as_str().unwrap())).ok();
    ana.get(&other).refused(404, "no_such_class");

    let third = otto.made("/classes", json!({"name": "Third"}));
    otto.with("DELETE", &other, json!({})).ok();
    otto.import_roster(&third, "Email\nbia@example.org\n");
    let bia = server.member("bia");
    mailbox.confirm(&bia);
    bia.get(&third).ok();
    admin.with("PATCH", "/admin/permissions", json!({"add_instructor": "bia@example.org"})).ok();
}

#[test]
fn a_slip_works_while_signed_in_but_never_gives_a_classmate_a_second_row() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    owner.import_roster(&class, ROSTER);
    // The roster's address does not keep her from signing up and using the code.
    let ana = server.student((&class, &owner), "ana");
    let slips = owner.ask(&class, "invitations").ok();
    let token =
        |place: usize| json!({"token": crate::class_fixtures::token_of(&slips[place]["path"])});
    let seen = ana.post("/sessions/link/preview", token(0)).ok();
    assert_eq!((&seen["name"], &seen["can_join"]), (&json!("Ana Maria Lima"), &json!(true)));
    assert_eq!(ana.follow(&slips[0]["path"], json!({})).ok()["id"], ana.id);
    server.follow(&slips[0]["path"], None).refused(403, "bad_link");
    assert_eq!(
        each(&json!(owner.list(&class, "members")), "name"),
        ["Ana Maria Lima", "Rui Costa", "olga"]
    );

    assert_eq!(ana.post("/sessions/link/preview", token(1)).ok()["can_join"], false);
    ana.follow(&slips[1]["path"], json!({"join": true})).refused(409, "cannot_take_row");
    assert_eq!(ana.follow(&slips[1]["path"], json!({})).ok()["name"], "Rui Costa");

    owner.import_roster(&class, &format!("{ROSTER}Gus Silva,3,gus@example.org\n"));
    let gus = server.guest("Gus");
    let joined = gus.follow(&owner.ask(&class, "invitations").ok()[2]["path"], json!({})).ok();
    assert_eq!(
        (&joined["id"], &joined["guest"], &joined["email"]),
        (&json!(gus.id), &json!(false), &json!("gus@example.org"))
    );
    let form = json!({"name": "G", "email": "gus@example.org", "password": "12345678"});
    server.stranger().post("/accounts", form).refused(409, "email_without_password");
}

#[test]
fn the_file_of_grades_has_only_the_roster_and_a_merge_brings_all_work_to_its_row() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    owner.import_roster(&class, ROSTER);
    let (by_slip, by_code) =
        (enter(&server, (&class, &owner), 1), server.student((&class, &owner), "Rui"));
    let suite =
        owner.assign(&class, json!({"kind": "suite", "subject": owner.shelved(), "max_tests": 1}));
    owner.assign(&class, json!({"kind": "puzzles", "chapters": ["rust"]}));
    owner.assign(&class, json!({"kind": "games", "count": 2}));
    let campaign = owner.campaign(json!({"settings": {"referee_first": false}}));
    owner.assign(
        &class,
        json!({"kind": "labelling", "campaign": campaign["/campaigns/".len()..], "quota": 4}),
    );
    for (number, rui) in [&by_slip, &by_code].into_iter().enumerate() {
        let body = format!("assert_eq!(sum({number}, 2), {})", number + 2);
        rui.post(&format!("{suite}/suite"), json!({"source": test(&body)})).ok();
        let game = rui.create("melee", json!({}));
        rui.ask(&game, "start").ok();
        rui.test(&game, &body).ok();
        rui.ask(&game, "finish").ok();
        rui.ask(&campaign, "join").ok();
        rui.call(&campaign, &owner.list(&campaign, "mutants")[number]["number"], "unsure");
    }
    by_slip.with("PATCH", "/me", json!({"research": false})).ok();
    by_slip.post("/puzzles/first-test/moves", first_puzzle_move()).ok();
    let lab = format!("{class}/lab");
    owner.post(&lab, json!({"subject": owner.shelved(), "mode": "melee", "everyone": true})).ok();
    by_slip.test(&by_slip.seat(&class).unwrap(), "sum(1, 1)").ok();
    owner.order(&lab, json!({"order": "end"}));
    owner.close_assignments(&class);

    let book = || owner.until(&format!("{class}/grades"), |book| book["grading"].is_null());
    let sheet = || {
        crate::game_fixtures::rows(
            str::from_utf8(&owner.get(&format!("{class}/grades.csv")).bytes).unwrap(),
        )
    };
    assert_eq!(each(&book()["students"], "left_out"), [false, false, true]);
    assert_eq!(crate::game_fixtures::column(&sheet(), "ID"), ["1", "2"]);
    let members = owner.list(&class, "members");
    assert_eq!(members.iter().find(|it| it["name"] == "Rui").unwrap()["resembles"], by_slip.id);

    let merge = |keep: &Value, other: &ApiClient| {
        owner.post(&format!("{class}/merges"), json!({"keep": keep, "other": other.id}))
    };
    merge(&members[0]["account"], &by_slip).refused(409, "both_on_roster");
    merge(&json!(by_code.id), &owner).refused(409, "not_two_students");
    merge(&json!(by_code.id), &by_slip).ok();
    merge(&json!(by_code.id), &by_slip).refused(404, "no_such_player");
    assert_eq!(by_slip.get("/me/notices").ok()[0]["into"], "Rui");
    assert_eq!(by_code.get("/me").ok()["research"], false);
    let code = json!({"code": owner.get(&class).ok()["code"]});
    by_slip.post("/classes/join", code).refused(409, "merged_away");
    by_slip.with("DELETE", "/me", json!({})).ok();

    assert_eq!(each(&book()["students"], "left_out"), [false, false]);
    let record = owner.get(&format!("{class}/grades/{}", by_code.id)).ok();
    let evidence = |kind: &str| {
        each(&record["work"], "evidence").into_iter().find(|it| it["kind"] == kind).unwrap()
    };
    assert_eq!(evidence("suite")["tests"].as_array().unwrap().len(), 2);
    assert_eq!(evidence("puzzles")["solved"][0], true);
    assert_eq!(evidence("labelling")["tally"]["answered"], 2);
    assert_eq!(
        crate::game_fixtures::column(&sheet(), "Mutaduel participation"),
        ["0.00", "100.00"]
    );
}

#[test]
fn a_corrected_address_gets_the_mail_and_the_old_one_gets_in_no_more() {
    let mailbox = Mailbox::start("plain");
    let server = mailbox.site();
    let (class, owner) = server.class(&server.admin(), "olga");
    let roster = |ana: &str, rui: &str| {
        owner.import_roster(
            &class,
            &format!("Name,ID,Email\nAna,1,{ana}@example.org\nRui,2,{rui}@example.org\n"),
        )
    };
    let mail_ana = || {
        let students = [owner.list(&class, "members")[0]["account"].clone()];
        owner
            .post(&format!("{class}/invitations"), json!({"mail": true, "students": students}))
            .ok()
    };
    let ask_reset = |name: &str| {
        server
            .stranger()
            .post("/password-resets", json!({"email": format!("{name}@example.org")}))
            .ok()
    };
    roster("typo", "ana");
    mail_ana();
    let misdirected = mailbox.link_to("typo@example.org");
    roster("rui", "ana");
    server.follow(&misdirected, None).refused(403, "bad_link");
    ask_reset("typo");

    // Both come in by their slips, and so get each other's addresses.
    let [ana, rui] = [0, 1].map(|place| enter(&server, (&class, &owner), place));
    roster("ana", "rui");
    assert_eq!(
        [&ana, &rui].map(|it| it.get("/me").ok()["email"].clone()),
        ["ana@example.org", "rui@example.org"]
    );
    assert_eq!(ana.get("/me/notices").ok()[0]["kind"], "address_corrected");
    mail_ana();
    assert_eq!(server.follow(&mailbox.link_to("ana@example.org"), None).ok()["id"], ana.id);

    // A student who has lost the slip asks for a password.
    owner.import_roster(&class, "Name,Email\nBia,bia@example.org\n");
    ask_reset("bia");
    let bia = server.follow(&mailbox.link_to("bia@example.org"), Some("her own words")).ok();
    assert_eq!(
        sign_in(&server, &bia["email"], "her own words")["id"],
        owner.list(&class, "members")[0]["account"]
    );
    assert_eq!(mailbox.close(), [Value::Null; 0]);
}

#[test]
fn a_student_without_a_password_gets_a_working_slip_in_any_later_class() {
    let server = TestServer::start();
    let admin = server.admin();
    let (first, owner) = server.class(&admin, "olga");
    owner.import_roster(&first, ROSTER);
    let students = [0, 1].map(|place| enter(&server, (&first, &owner), place).id);
    let enter_new_class = |owner: &ApiClient| {
        let class = owner.made("/classes", json!({"name": "Again"}));
        owner.import_roster(&class, ROSTER);
        ([0, 1].map(|place| enter(&server, (&class, owner), place).id), class)
    };
    let (in_second, second) = enter_new_class(&owner);
    [first, second].iter().for_each(|class| _ = owner.with("DELETE", class, json!({})).ok());
    assert_eq!([in_second, enter_new_class(&owner).0], [students.clone(), students.clone()]);
    let (with_other_owner, _) = enter_new_class(&server.class(&admin, "otto").1);
    assert!(with_other_owner.iter().all(|id| !students.contains(id)), "he has no proof");
}

#[test]
fn a_student_without_an_address_sets_a_password_and_outlives_a_removal() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    owner.import_roster(&class, "Name\nRui Costa\n");
    let rui = enter(&server, (&class, &owner), 0);
    let name =
        rui.with("PUT", "/me/password", json!({"password": "his own words"})).ok()["sign_in_name"]
            .clone();
    let rui = server.signed_in(&sign_in(
        &server,
        &json!(name.as_str().unwrap().to_uppercase()),
        "his own words",
    ));
    rui.with("DELETE", "/me", json!({})).refused(403, "wrong_password");
    let form = json!({"name": "Next", "email": "next@example.org", "password": "12345678"});
    assert_ne!(rui.post("/accounts", form).ok()["id"], rui.id, "signing up replaces no password");

    owner.with("DELETE", &format!("{class}/members/{}", rui.id), json!({})).ok();
    assert_eq!(reasons(&owner.import_roster(&class, "Name\nRui Costa\n")), ["removed"]);
    let reset = json!({"students": [rui.id], "reset": true});
    let slips = owner.post(&format!("{class}/invitations"), reset).ok();
    assert_eq!(server.follow(&slips[0]["path"], Some("new words")).ok()["id"], rui.id);
    sign_in(&server, &name, "new words");
}

#[test]
fn after_the_first_sign_in_only_the_owner_gets_a_slip_and_the_student_is_told() {
    let mailbox = Mailbox::start("plain");
    let server = mailbox.site();
    let admin = server.admin();
    let (class, owner) = server.class(&admin, "olga");
    let assistant = server.student((&class, &owner), "asa");
    owner
        .with("PUT", &format!("{class}/members/{}", assistant.id), json!({"role": "assistant"}))
        .ok();
    owner.import_roster(&class, ROSTER);
    let [handed_out, spare] = [(); 2].map(|()| assistant.ask(&class, "invitations").ok());
    let ana = server.signed_in(&server.follow(&handed_out[0]["path"], None).ok());
    server.follow(&spare[0]["path"], None).refused(403, "bad_link");
    for mail in [false, true] {
        let again = assistant.post(&format!("{class}/invitations"), json!({"mail": mail})).ok();
        assert_eq!(each(&again, "kind"), ["ask_owner", "sign_in"]);
        assert_eq!(again[0]["path"], class);
    }
    let reset = json!({"students": [ana.id], "reset": true});
    assistant.post(&format!("{class}/invitations"), reset).refused(403, "not_class_owner");
    assert_eq!(ana.get("/me/notices").ok(), json!([]));

    assert_eq!(enter(&server, (&class, &owner), 0).id, ana.id);
    assert_eq!(each(&ana.get("/me/notices").ok(), "by"), ["olga"]);
    assert_eq!(mailbox.next()["to"], "ana@example.org");

    // Once her address is verified, any instructor can list it. That gives him no slip.
    mailbox.confirm(&ana);
    let (other, otto) = server.class(&admin, "otto");
    otto.import_roster(&other, "Email\nana@example.org\n");
    otto.import_roster(&other, "Email,ID\nana@example.org,7\n");
    otto.import_roster(&other, "Email,ID\notto2@example.org,7\n");
    for mail in [false, true] {
        let links = otto.post(&format!("{other}/invitations"), json!({"mail": mail})).ok();
        assert_eq!(links[0]["path"], Value::Null);
        mailbox.link_to("ana@example.org");
    }
}

#[test]
fn listing_an_address_before_its_student_proves_it_gives_an_instructor_no_slip() {
    let mailbox = Mailbox::start("plain");
    let server = mailbox.site();
    let admin = server.admin();
    let [(class, owner), (other, otto)] = ["olga", "otto"].map(|name| server.class(&admin, name));
    owner.import_roster(&class, ROSTER);
    otto.import_roster(&other, ROSTER);
    let early = otto.ask(&other, "invitations").ok();
    owner.post(&format!("{class}/invitations"), json!({"mail": true})).ok();
    let ana = server.signed_in(&server.follow(&mailbox.link_to("ana@example.org"), None).ok());
    assert_eq!(otto.list(&other, "members")[0]["account"], ana.id);
    server.follow(&early[0]["path"], None).refused(403, "bad_link");
    assert_eq!(otto.ask(&other, "invitations").ok()[0]["path"], Value::Null);
    mailbox.link_to("ana@example.org");
}

#[test]
fn an_id_that_now_belongs_to_someone_else_does_not_hand_over_an_account() {
    let server = TestServer::start();
    let (class, owner) = server.class(&server.admin(), "olga");
    owner.import_roster(&class, "Name,ID\nAna Lima,1\nRui Costa,2\n");
    let ana = enter(&server, (&class, &owner), 0);
    let renumbered = "Name,ID\nAbel Dias,1\nRui Costa,2\n";
    assert_eq!(reasons(&owner.import_roster(&class, renumbered)), ["same_id_only", "same_row"]);
    assert_eq!(each(&owner.import_roster(&class, renumbered)["students"], "change"), ["same"; 2]);
    assert_eq!(ana.get(&format!("{class}/grades/{}", ana.id)).ok()["name"], "Ana Lima");
}

#[test]
fn the_admin_can_take_back_a_class_that_was_given_away() {
    let server = TestServer::start();
    let admin = server.admin();
    let class = admin.made("/classes", json!({"name": "Mine"}));
    admin.import_roster(&class, ROSTER);
    let hand_to = |account: &str| {
        admin.with("PUT", &format!("{class}/members/{account}"), json!({"role": "owner"}))
    };
    hand_to(&enter(&server, (&class, &admin), 0).id).refused(409, "owner_needs_password");
    hand_to(&server.student((&class, &admin), "sam").id).ok();
    assert_eq!(each(&admin.get("/admin/classes").ok(), "owner"), ["sam"]);
    hand_to(&admin.id).ok();
    assert_eq!(each(&admin.get("/admin/classes").ok(), "owner"), ["root"]);
}
