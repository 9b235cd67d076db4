//! PostgreSQL over TLS, a broker with a token and TLS, and secrets that stay out of the output.

use std::process::Command;

use serde_json::json;

use crate::client::TestServer;
use crate::rig::MINUS;
use crate::services::{Nats, Postgres, Process, TOKEN};

const PASSWORD: &str = "hunter2hunter2";

/// Gives whether the command succeeded and what it printed, having logged all that it can.
#[track_caller]
fn run(command: &mut Command) -> (bool, String) {
    let output = command.env("MUTADUEL_LOG", "trace").output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(!printed.contains("hunter2"), "{printed}");
    (output.status.success(), printed)
}

#[test]
fn postgres_is_reached_over_tls_as_far_as_the_sslmode_asks() {
    let postgres = Postgres::start();
    let folder = postgres.folder.path().display();
    let url = |host: &str, query: &str| {
        let query = query.replace("FOLDER", &folder.to_string());
        format!("postgres://site:{PASSWORD}@{host}:{}/postgres?{query}", postgres.port)
    };
    let verified = url("localhost", "sslmode=verify-full&sslrootcert=FOLDER/issuer.crt");
    let mut server = TestServer::unstarted(None, &["--database", &verified]);
    let back_up = |server: &TestServer, url: &str| {
        let out = format!("{}.zip", rand::random::<u64>());
        let mut command = server.command("backup");
        run(command.args(["--database", url, "--out", &out]).env("HOME", server.folder.path()))
    };
    let check = |server: &TestServer, host: &str, query: &str, refusal: Option<&str>| {
        let (succeeded, printed) = back_up(server, &url(host, query));
        assert_eq!(succeeded, refusal.is_none(), "{host} with {query}: {printed}");
        assert!(printed.contains(refusal.unwrap_or_default()), "{host} with {query}: {printed}");
    };
    check(&server, "localhost", "sslmode=require", Some("add sslmode=disable"));

    // From here on PostgreSQL refuses every connection without TLS.
    postgres.demand_tls("server", "scram-sha-256", PASSWORD);
    server.restart();
    let ada = server.guest("Ada");
    assert_eq!(ada.get("/me").ok()["name"], "Ada");
    let mut second = server.command("serve");
    second.args(["--data", "other", "--listen", "127.0.0.1:0", "--database", &verified]);
    assert!(run(&mut second).1.contains("another server is using this database"));
    let cases = [
        ("127.0.0.1", "", None),
        ("127.0.0.1", "sslmode=require&channel_binding=require", None),
        ("127.0.0.1", "sslmode=disable", Some("no encryption")),
        ("127.0.0.1", "sslmode=verify-ca&sslrootcert=FOLDER/issuer.crt", None),
        ("127.0.0.1", "sslrootcert=FOLDER/issuer.crt", Some("not valid for name")),
        ("localhost", "sslrootcert=FOLDER/issuer.crt", None),
        ("localhost", "sslmode=require&sslrootcert=FOLDER/other.crt", Some("UnknownIssuer")),
        ("localhost", "sslmode=verify-full", Some("UnknownIssuer")),
        ("localhost", "sslmode=require&sslrootcert=system", Some("needs sslmode=verify-full")),
        ("localhost", "sslrootcert=FOLDER/missing.crt", Some("missing.crt")),
        ("localhost", "sslmode=yes", Some("sslmode is one of")),
        ("localhost", "password=hunter2", Some("password authentication failed")),
    ];
    for (host, query, refusal) in cases {
        check(&server, host, query, refusal);
    }

    // The server's certificate is now self-signed, and clients need one of their own.
    postgres.demand_tls("other", "cert", PASSWORD);
    let own = "sslcert=FOLDER/site.crt&sslkey=FOLDER/site.key";
    check(&server, "localhost", &format!("sslrootcert=FOLDER/other.crt&{own}"), None);
    check(&server, "localhost", "sslrootcert=FOLDER/other.crt", Some("client certificate"));
    let distrusting = format!("sslrootcert=FOLDER/issuer.crt&{own}");
    check(&server, "localhost", &distrusting, Some("invalid peer certificate"));
}

#[test]
fn a_broker_takes_a_token_with_or_without_tls() {
    for has_tls in [false, true] {
        let nats = Nats::with_token(has_tls);
        let trust = format!("SSL_CERT_FILE={}/issuer.crt", nats.folder.path().display());
        let mut server = TestServer::unstarted(None, &["--queue", &nats.url()]);
        let doctor =
            |server: &TestServer, url: &str| run(server.command("doctor").args(["--queue", url]));
        if has_tls {
            assert!(doctor(&server, &nats.url()).1.contains("UnknownIssuer"));
        } else {
            let (_, printed) = doctor(&server, &nats.url().replace("nats://", "tls://"));
            assert!(printed.contains("FAILED  broker"), "{printed}");
        }
        server.launcher = vec!["env".into(), trust.clone()];
        let (_, printed) = doctor(&server, &nats.url().replace(TOKEN, "hunter2"));
        assert!(printed.contains("authorization violation"), "{printed}");

        server.restart();
        let _worker = Process::worker(&nats, &["env", &trust], &[]);
        let (game, ada, _) = server.duel(json!({}));
        ada.mutant(&game, MINUS).ok();
    }
}

#[test]
fn a_mistyped_url_is_refused_without_its_secret() {
    let server = TestServer::unstarted(None, &[]);
    let cases = [
        ("serve", "--database", "postgress://site:hunter2@localhost/site", "expected postgres://"),
        ("serve", "--database", "postgres://site:hunter2@localhost:x/site", "port"),
        ("serve", "--queue", "nats://site:hunter2@localhost:x", "invalid port"),
        ("worker", "--queue", "nats://site:hunter2/x@localhost", "invalid port"),
        ("doctor", "--queue", "nats://hunter2@", "empty host"),
        ("doctor", "--queue", "http://hunter2@localhost", "--queue takes"),
    ];
    for (name, flag, url, refusal) in cases {
        let (succeeded, printed) = run(server.command(name).args([flag, url]));
        assert!(!succeeded && printed.contains(refusal), "{url}: {printed}");
    }
}
