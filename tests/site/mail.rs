//! E-mail: the password's safety, the links' address, and what staff are told of failures.

use serde_json::{Value, json};

use crate::client::{ApiClient, TestServer};
use crate::game_fixtures::each;
use crate::smtp_server::Mailbox;

/// Mails the links of a new class with these addresses. Gives their states, and the class.
fn mail_class(server: &TestServer, admin: &ApiClient, addresses: &[&str]) -> (Vec<Value>, String) {
    let class = admin.made("/classes", json!({"name": "Mailed"}));
    admin.import_roster(&class, &format!("Email\n{}\n", addresses.join("\n")));
    admin.post(&format!("{class}/invitations"), json!({"mail": true})).ok();
    assert_eq!(server.stranger().get("/welcome").ok()["mails"], true);
    let members = admin.until(&format!("{class}/members"), |members| {
        each(members, "mail").iter().all(|mail| mail["state"] != "waiting")
    });
    (each(&members, "mail")[..addresses.len()].to_vec(), class)
}

#[test]
fn a_password_is_sent_only_inside_tls_to_a_server_with_a_trusted_certificate() {
    for (security, scheme, is_trusted, is_sent) in [
        ("starttls", "smtp", true, true),
        ("smtps", "smtps", true, true),
        ("starttls", "smtp", false, false),
        ("plain", "smtp", true, false),
    ] {
        let mailbox = Mailbox::start(security);
        let server = mailbox.site_with(&format!("{scheme}://site:s3cret%21@"), is_trusted);
        let (states, _) = mail_class(&server, &server.admin(), &["ana@example.edu"]);
        assert_eq!(states[0]["state"] == "sent", is_sent, "{security}: {states:?}");
        if is_sent {
            assert_eq!(mailbox.next(), json!({"password": "s3cret!", "encrypted": true}));
            server.follow(&mailbox.link_to("ana@example.edu"), None).ok();
        }
        assert_eq!(mailbox.close(), [Value::Null; 0], "{security}");
    }
}

#[test]
fn refused_mail_is_shown_as_refused_and_a_passing_refusal_is_tried_again() {
    let mailbox = Mailbox::start("plain");
    let mut server = mailbox.site();
    let admin = server.admin();
    let addresses = ["nobody@example.edu", "never@example.edu", "later@example.edu"];
    let (states, class) = mail_class(&server, &admin, &addresses);
    assert_eq!([&states[0]["state"], &states[1]["state"]], ["failed", "retrying"]);
    assert!(states[0]["detail"].as_str().unwrap().contains("No such mailbox"));
    server.follow(&mailbox.link_to("later@example.edu"), None).ok();
    let members = format!("{class}/members");
    admin.until(&members, |members| members[2]["mail"]["state"] == "sent");

    server.restart();
    let states = each(&json!(each(&admin.get(&members).ok(), "mail")), "state");
    assert_eq!(states[..3], ["failed", "interrupted", "sent"]);
}

#[test]
fn a_site_that_would_mail_links_to_its_own_machine_does_not_start() {
    let server = TestServer::unstarted(TestServer::usual_postgres(), &[]);
    let flags = ["--smtp", "smtp://127.0.0.1:1", "--mail-from", "site@example.org"];
    let output = server.command("serve").args(["--listen", "127.0.0.1:0"]).args(flags).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("--public-url"));
}
