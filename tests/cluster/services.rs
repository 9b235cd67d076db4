//! Real NATS and PostgreSQL servers on loopback, and workers. Each ends when it is dropped.

// The load benchmark includes this file too, so the path is spelled out.
#[path = "certificates.rs"]
mod certificates;

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use async_nats::jetstream::stream::{Config, StorageType};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::client::BINARY;

/// As it is written in a URL.
pub const TOKEN: &str = "hunter2%2Btoken";
const MISSING: &str = "`tests/check` installs this program and puts it on the PATH";

pub struct Process(pub Child);

pub struct Nats {
    port: u16,
    url: String,
    process: Option<Process>,
    pub folder: TempDir,
}

pub struct Postgres {
    pub port: u16,
    pub folder: TempDir,
}

impl Process {
    /// Returns once it takes jobs. `launcher` is a command to run it under.
    pub fn worker(nats: &Nats, launcher: &[&str], flags: &[&str]) -> Self {
        let mut words = launcher.iter().chain(&[BINARY, "worker"]).chain(flags);
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("MUTADUEL_QUEUE", nats.url()).stdout(Stdio::piped());
        command.env("MUTADUEL_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
        let mut child = command.spawn().unwrap();
        let greeting = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert!(greeting.is_some(), "the worker did not start");
        Self(child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Nats {
    pub fn start(max_payload: usize) -> Self {
        let settings = format!(
            "max_payload: {max_payload}\nauthorization {{ user: site, password: \"p@ss\" }}"
        );
        Self::with(TempDir::new().unwrap(), &settings, "nats://site:p%40ss@127.0.0.1")
    }

    /// With TLS, its folder has the `issuer.crt` to trust.
    pub fn with_token(has_tls: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let mut settings = String::from("authorization { token: \"hunter2+token\" }\n");
        if has_tls {
            certificates::make(folder.path(), "issuer", None);
            certificates::make(folder.path(), "server", Some("issuer"));
            settings += "tls { cert_file: \"server.crt\", key_file: \"server.key\" }";
        }
        let scheme = if has_tls { "tls" } else { "nats" };
        Self::with(folder, &settings, &format!("{scheme}://{TOKEN}@localhost"))
    }

    fn with(folder: TempDir, settings: &str, url_without_port: &str) -> Self {
        let port = free_port();
        let config = format!(
            "listen: \"127.0.0.1:{port}\"\nlog_file: \"log\"\njetstream {{ store_dir: \"store\" }}\n{settings}"
        );
        fs::write(folder.path().join("config"), config).unwrap();
        let mut nats =
            Self { port, url: format!("{url_without_port}:{port}"), folder, process: None };
        nats.restart();
        nats
    }

    pub fn url(&self) -> String {
        self.url.clone()
    }

    /// With `SIGKILL`.
    pub fn kill(&mut self) {
        self.process = None;
    }

    /// Deletes the stream of jobs. With a kind of storage, an empty one takes its place.
    #[tokio::main(flavor = "current_thread")]
    pub async fn replace_stream(&self, storage: Option<StorageType>) {
        let options =
            async_nats::ConnectOptions::with_user_and_password("site".into(), "p@ss".into());
        let client = options.connect(&self.url).await.unwrap();
        let jetstream = async_nats::jetstream::new(client);
        let stream = jetstream.get_stream("MUTADUEL_JOBS").await.unwrap();
        let config = stream.cached_info().config.clone();
        jetstream.delete_stream(&config.name).await.unwrap();
        if let Some(storage) = storage {
            jetstream.create_stream(Config { storage, ..config }).await.unwrap();
        }
    }

    pub fn restart(&mut self) {
        self.kill();
        let mut command = Command::new("nats-server");
        command.args(["--config", "config"]).current_dir(&self.folder);
        let process = self.process.insert(Process(command.spawn().expect(MISSING)));
        while TcpStream::connect(("127.0.0.1", self.port)).is_err() {
            assert!(process.0.try_wait().unwrap().is_none(), "nats-server has ended");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Postgres {
    pub fn start() -> Self {
        let postgres = Self { port: free_port(), folder: TempDir::new().unwrap() };
        let issuers = [
            ("issuer", None),
            ("other", None),
            ("server", Some("issuer")),
            ("site", Some("issuer")),
        ];
        for (name, issuer) in issuers {
            certificates::make(postgres.folder.path(), name, issuer);
        }
        if rustix::process::geteuid().is_root() {
            let mut command = Command::new("chown");
            command.args(["--recursive", "nobody"]).arg(postgres.folder.path());
            assert!(command.status().unwrap().success());
        }
        postgres.run(&[
            "initdb",
            "--username=site",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]);
        postgres.resume();
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://site@127.0.0.1:{}/postgres", self.port)
    }

    /// Restarts it so that it takes only TLS, with the named certificate and way of signing in.
    pub fn demand_tls(&self, certificate: &str, method: &str, password: &str) {
        let data = self.folder.path().join("data");
        let mut command = Command::new("psql");
        command.args(["--username=site", "--dbname=postgres", "--quiet"]);
        command.arg(format!("--port={}", self.port)).arg("--host").arg(self.folder.path());
        command.arg(format!("--command=ALTER USER site PASSWORD '{password}'"));
        assert!(command.status().expect(MISSING).success());
        self.stop();
        let settings = format!(
            "ssl = on\nssl_ca_file = '../issuer.crt'
            ssl_cert_file = '../{certificate}.crt'\nssl_key_file = '../{certificate}.key'"
        );
        fs::write(data.join("postgresql.auto.conf"), settings).unwrap();
        let rules = format!("local all all trust\nhostssl all all 127.0.0.1/32 {method}");
        fs::write(data.join("pg_hba.conf"), rules).unwrap();
        self.resume();
    }

    /// Sends the signal to its main process, and then to every child of that.
    pub fn signal(&self, signal: Signal) {
        let pid_file = fs::read_to_string(self.folder.path().join("data/postmaster.pid")).unwrap();
        let main = pid_file.lines().next().unwrap();
        let send = |pid: &str| kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap(), signal);
        send(main).unwrap();
        let children = Command::new("pgrep").args(["--parent", main]).output().expect(MISSING);
        for child in String::from_utf8(children.stdout).unwrap().lines() {
            // It can have ended since it was listed.
            send(child).ok();
        }
    }

    /// As in a crash.
    pub fn stop(&self) {
        self.run(&["pg_ctl", "stop", "--mode=immediate"]);
    }

    pub fn resume(&self) {
        let options =
            format!("--options=-h 127.0.0.1 -p {} -k {}", self.port, self.folder.path().display());
        self.run(&["pg_ctl", "start", "--wait", "--log=log", &options]);
    }

    /// PostgreSQL refuses to run as root.
    fn run(&self, words: &[&str]) {
        let owner = ["runuser", "-u", "nobody", "--"]
            .iter()
            .filter(|_| rustix::process::geteuid().is_root());
        let mut words = owner.chain(words);
        let mut command = Command::new(words.next().unwrap());
        command.args(words).arg("--pgdata=data").current_dir(&self.folder).stdout(Stdio::null());
        assert!(command.status().expect(MISSING).success() || thread::panicking(), "{MISSING}");
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
