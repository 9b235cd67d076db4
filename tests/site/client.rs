//! The real server as a child process, and a script's way of talking to it.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};
use std::time::Duration;
use std::{env, thread};

use diesel_async::{AsyncConnection, AsyncPgConnection, SimpleAsyncConnection};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

pub const BINARY: &str = env!("CARGO_BIN_EXE_mutaduel");
/// Only ends a test that is already broken.
const PATIENCE: Duration = Duration::from_secs(240);

/// On SQLite, or where `MUTADUEL_TEST_POSTGRES` holds a server's URL, on a fresh database there.
pub struct TestServer {
    pub folder: TempDir,
    /// The token of the one-time link, if this start printed one.
    pub admin_token: Option<String>,
    /// A command that the server runs under.
    pub launcher: Vec<String>,
    pub arguments: Vec<String>,
    /// The PostgreSQL server's URL, and the name of this database on it.
    postgres: Option<(String, String)>,
    address: Arc<RwLock<String>>,
    pub process: Option<Child>,
}

/// Someone with a token, or a stranger. It follows its server across restarts.
#[derive(Clone)]
pub struct ApiClient {
    pub id: String,
    pub token: Option<String>,
    address: Arc<RwLock<String>>,
}

#[derive(Debug, PartialEq)]
pub struct HttpReply {
    pub status: u16,
    /// Null where it is not JSON.
    pub body: Value,
    pub bytes: Vec<u8>,
}

pub struct TestSocket(pub WebSocket<TcpStream>);

impl TestServer {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(arguments: &[&str]) -> Self {
        let mut server = Self::unstarted(Self::usual_postgres(), arguments);
        server.restart();
        server
    }

    pub fn usual_postgres() -> Option<String> {
        env::var("MUTADUEL_TEST_POSTGRES").ok()
    }

    pub fn unstarted(postgres: Option<String>, arguments: &[&str]) -> Self {
        let postgres = postgres.map(|url| (url, format!("mutaduel_{}", rand::random::<u64>())));
        postgres.iter().for_each(|(url, name)| execute(url, &format!("CREATE DATABASE {name}")));
        Self {
            folder: TempDir::new().unwrap(),
            admin_token: None,
            launcher: Vec::new(),
            arguments: arguments.iter().map(|&it| it.into()).collect(),
            postgres,
            address: Arc::default(),
            process: None,
        }
    }

    pub fn database(&self) -> String {
        match &self.postgres {
            Some((url, name)) => format!("{}/{name}", url.rsplit_once('/').unwrap().0),
            None => format!("sqlite://{}/data/mutaduel.sqlite", self.folder.path().display()),
        }
    }

    /// Behind the server's back.
    pub fn execute(&self, statement: &str) {
        use diesel::Connection;
        use diesel::connection::SimpleConnection;
        let database = self.database();
        let Some(file) = database.strip_prefix("sqlite://") else {
            return execute(&database, statement);
        };
        let mut connection = diesel::SqliteConnection::establish(file).unwrap();
        connection.batch_execute(&format!("PRAGMA busy_timeout = 60000; {statement}")).unwrap();
    }

    /// The binary, set to use this server's data.
    pub fn command(&self, name: &str) -> Command {
        let mut words = self.launcher.iter().map(String::as_str).chain([BINARY, name]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&self.folder).env("MUTADUEL_DATA", "data");
        command.env("MUTADUEL_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
        match &self.postgres {
            Some(_) => command.env("MUTADUEL_DATABASE", self.database()),
            None => command.env_remove("MUTADUEL_DATABASE"),
        };
        command
    }

    /// With `SIGKILL`.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().and_then(|()| process.wait()).unwrap();
        }
    }

    pub fn restart(&mut self) {
        self.kill();
        let mut command = self.command("serve");
        command.args(["--listen", "127.0.0.1:0"]).args(&self.arguments).stdout(Stdio::piped());
        let printed = self.process.insert(command.spawn().unwrap()).stdout.take().unwrap();
        self.admin_token = None;
        for line in BufReader::new(printed).lines().map(Result::unwrap) {
            match line.split_once("?token=") {
                Some((_, token)) => self.admin_token = Some(token.to_owned()),
                None => {
                    return *self.address.write().unwrap() =
                        line.split_once("://").unwrap().1.to_owned();
                }
            }
        }
        panic!("the server did not start");
    }

    pub fn stranger(&self) -> ApiClient {
        ApiClient { id: String::new(), token: None, address: Arc::clone(&self.address) }
    }

    pub fn guest(&self, name: &str) -> ApiClient {
        self.signed_in(&self.stranger().post("/guests", json!({"name": name})).ok())
    }

    pub fn signed_in(&self, session: &Value) -> ApiClient {
        let [id, token] = ["id", "token"].map(|field| session[field].as_str().unwrap().to_owned());
        ApiClient { id, token: Some(token), ..self.stranger() }
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.kill();
        self.postgres
            .iter()
            .for_each(|(url, name)| execute(url, &format!("DROP DATABASE {name} WITH (FORCE)")));
    }
}

#[tokio::main(flavor = "current_thread")]
async fn execute(url: &str, statement: &str) {
    AsyncPgConnection::establish(url).await.unwrap().batch_execute(statement).await.unwrap();
}

/// Paths are under `/api/v1`, unless they start with `//`.
impl ApiClient {
    pub fn get(&self, path: &str) -> HttpReply {
        self.send("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: Value) -> HttpReply {
        self.send("POST", path, &[], body.to_string())
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> HttpReply {
        self.try_send(method, path, headers, body).unwrap()
    }

    /// Sends the same move until a server answers it for good, as a careful script would.
    pub fn insist(&self, game: &str, request: &Value) -> HttpReply {
        for _ in 0..PATIENCE.as_secs() * 20 {
            match self.try_send("POST", &format!("{game}/moves"), &[], request.to_string()) {
                Ok(reply) if reply.body["code"] != "storage_fault" => return reply,
                _ => thread::sleep(Duration::from_millis(50)),
            }
        }
        panic!("{request} was never answered");
    }

    /// Sends a request and reads no answer. Dropping the connection hangs up.
    pub fn begin(&self, method: &str, path: &str, body: &str) -> TcpStream {
        self.try_begin(method, path, body).unwrap()
    }

    pub fn try_begin(&self, method: &str, path: &str, body: &str) -> io::Result<TcpStream> {
        let address = self.address.read().unwrap().clone();
        let bearer = self.token.iter().map(|token| format!("Authorization: Bearer {token}\r\n"));
        let (bearer, length) = (String::from_iter(bearer), body.len());
        let head = format!("Host: {address}\r\n{bearer}Content-Length: {length}\r\n");
        let mut stream = TcpStream::connect(address)?;
        stream
            .write_all(format!("{method} /api/v1{path} HTTP/1.1\r\n{head}\r\n{body}").as_bytes())?;
        Ok(stream)
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Result<HttpReply, ureq::Error> {
        let mut request = ureq::http::Request::builder().method(method).uri(self.url("http", path));
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        for (name, value) in
            headers.iter().copied().chain(bearer.as_deref().map(|it| ("authorization", it)))
        {
            request = request.header(name, value);
        }
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let mut response = agent.run(request.body(body.as_ref()).unwrap())?;
        let bytes = response.body_mut().with_config().limit(u64::MAX).read_to_vec()?;
        let body = serde_json::from_slice(&bytes).unwrap_or_default();
        Ok(HttpReply { status: response.status().as_u16(), body, bytes })
    }

    /// Makes a move under a fresh key. `game` is a path such as `/games/ID`.
    pub fn play(&self, game: &str, mut request: Value) -> HttpReply {
        static KEYS: AtomicUsize = AtomicUsize::new(0);
        request["key"] = format!("key {}", KEYS.fetch_add(1, Ordering::Relaxed)).into();
        self.post(&format!("{game}/moves"), request)
    }

    /// Asks again and again until the answer is the one awaited.
    #[track_caller]
    pub fn until(&self, path: &str, is_ready: impl Fn(&Value) -> bool) -> Value {
        let pause = Duration::from_millis(50);
        for _ in 0..PATIENCE.div_duration_f64(pause) as usize {
            match self.get(path).ok() {
                answer if is_ready(&answer) => return answer,
                _ => thread::sleep(pause),
            }
        }
        panic!("waited in vain on {}", self.get(path).body);
    }

    pub fn socket(&self, path: &str) -> TestSocket {
        let mut request = self.url("ws", path).into_client_request().unwrap();
        if let Some(token) = &self.token {
            request
                .headers_mut()
                .insert("authorization", format!("Bearer {token}").parse().unwrap());
        }
        let stream = TcpStream::connect(&*self.address.read().unwrap()).unwrap();
        stream.set_nodelay(true).unwrap();
        TestSocket(tungstenite::client(request, stream).unwrap().0)
    }

    fn url(&self, scheme: &str, path: &str) -> String {
        let path = path.strip_prefix("//").map_or(format!("api/v1{path}"), String::from);
        format!("{scheme}://{}/{path}", self.address.read().unwrap())
    }
}

impl HttpReply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{}: {}", self.status, self.body);
        self.body
    }

    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> Value {
        assert_eq!(
            (self.status, self.body["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.body
        );
        assert!(self.body["message"].as_str().is_some_and(|message| !message.is_empty()));
        self.body
    }
}

impl TestSocket {
    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Every message up to the one awaited, which is the last.
    #[track_caller]
    pub fn until(&mut self, is_last: impl Fn(&Value) -> bool) -> Vec<Value> {
        let (mut heard, start) = (Vec::new(), std::time::Instant::now());
        while !heard.last().is_some_and(&is_last) {
            // The server's heartbeats keep this loop turning.
            assert!(start.elapsed() < PATIENCE, "waited in vain after {heard:?}");
            if let Message::Text(text) = self.0.read().unwrap() {
                heard.push(serde_json::from_str(&text).unwrap());
            }
        }
        heard
    }
}
