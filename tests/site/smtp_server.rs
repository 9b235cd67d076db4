//! A real SMTP server for a site to send to, and what it has received.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{ApiClient, TestServer};

pub const PUBLIC_URL: &str = "https://mutaduel.example.org";

/// Prints its port, and then each message and each login as a line of JSON. The recipient's name
/// says how it answers: `nobody` with 550, `later` with 451 at first, and `never` with 451 always.
const SINK: &str = r#"
import asyncio, email, email.policy, json, logging, ssl, sys
from aiosmtpd.smtp import SMTP, AuthResult
security, folder = sys.argv[1:]
seen = set()
logging.disable()
class Sink:
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody"):
            return "550 No such mailbox"
        if address.startswith("never") or address.startswith("later") and address not in seen:
            seen.add(address)
            return "451 Try again later"
        envelope.rcpt_tos.append(address)
        return "250 OK"
    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        print(json.dumps({"to": envelope.rcpt_tos[0], "text": message.get_content()}), flush=True)
        return "250 OK"
def login(server, session, envelope, mechanism, given):
    encrypted = server.transport.get_extra_info("ssl_object") is not None
    print(json.dumps({"password": given.password.decode(), "encrypted": encrypted}), flush=True)
    return AuthResult(success=given.password == b"s3cret!", handled=False)
async def main():
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    if security != "plain":
        tls.load_cert_chain(f"{folder}/cert.pem", f"{folder}/key.pem")
    server = await asyncio.get_running_loop().create_server(
        lambda: SMTP(Sink(), hostname="sink", authenticator=login, auth_require_tls=False,
                     tls_context=tls if security == "starttls" else None),
        "127.0.0.1", 0, ssl=tls if security == "smtps" else None)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()
asyncio.run(main())
"#;

pub struct Mailbox {
    pub port: u64,
    folder: TempDir,
    process: Child,
    lines: Receiver<Value>,
}

impl Mailbox {
    /// `security` is `plain`, `starttls` or `smtps`.
    pub fn start(security: &str) -> Self {
        let folder = TempDir::new().unwrap();
        if security != "plain" {
            let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
                -subj /CN=sink -addext subjectAltName=IP:127.0.0.1 \
                -addext basicConstraints=critical,CA:FALSE -keyout key.pem -out cert.pem";
            let mut openssl = Command::new("openssl");
            let made = openssl.args(request.split(' ')).current_dir(&folder).output().unwrap();
            assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        }
        let python = env::var("MUTADUEL_PYTHON").unwrap_or("/usr/bin/python3".into());
        let mut command = Command::new(python);
        command.args(["-W", "ignore", "-c", SINK, security]).arg(folder.path());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let printed = BufReader::new(process.stdout.take().unwrap()).lines();
        let (sender, lines) = mpsc::channel::<Value>();
        thread::spawn(move || {
            let mut values = printed.map(|line| serde_json::from_str(&line.unwrap()).unwrap());
            values.try_for_each(|value| sender.send(value))
        });
        let port = lines.recv().expect("Python needs aiosmtpd").as_u64().unwrap();
        Self { port, folder, process, lines }
    }

    /// A site that sends here without a login.
    pub fn site(&self) -> TestServer {
        self.site_with("smtp://", true)
    }

    /// `url_start` is all of the SMTP URL before the host.
    pub fn site_with(&self, url_start: &str, trusts_certificate: bool) -> TestServer {
        let smtp = format!("{url_start}127.0.0.1:{}", self.port);
        let flags =
            ["--smtp", &smtp, "--mail-from", "site@example.org", "--public-url", PUBLIC_URL];
        let mut server = TestServer::unstarted(TestServer::usual_postgres(), &flags);
        let certificate = self.folder.path().join("cert.pem");
        if trusts_certificate && certificate.exists() {
            server.launcher =
                vec!["env".into(), format!("SSL_CERT_FILE={}", certificate.display())];
        }
        server.restart();
        server
    }

    /// Waits for the next message or login.
    #[track_caller]
    pub fn next(&self) -> Value {
        self.lines.recv_timeout(Duration::from_secs(240)).expect("an e-mail")
    }

    /// The path of the link in the next message, which must be to this address.
    #[track_caller]
    pub fn link_to(&self, address: &str) -> Value {
        let message = self.next();
        assert_eq!(message["to"], address, "{message}");
        let (_, path) = message["text"].as_str().unwrap().split_once(PUBLIC_URL).unwrap();
        path.trim().into()
    }

    /// Has the person ask for the link that confirms their address, and use it.
    #[track_caller]
    pub fn confirm(&self, person: &ApiClient) {
        let address = person.get("/me").ok()["email"].clone();
        person.with("PUT", "/me/email", json!({"email": address})).ok();
        let link = self.link_to(address.as_str().unwrap());
        assert_eq!(person.follow(&link, json!({})).ok()["email_verified"], true);
    }

    /// Stops the server, and gives what nobody has read.
    pub fn close(mut self) -> Vec<Value> {
        self.process.kill().unwrap();
        self.lines.iter().collect()
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}
