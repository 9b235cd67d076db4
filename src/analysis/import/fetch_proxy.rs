//! Keeps fetching away from private addresses.
//!
//! A check of the project's URL is not enough: a name can resolve differently the second time, a
//! server can redirect, and dependencies have URLs of their own. So git and Cargo connect through a
//! proxy of ours, which resolves each name once and connects to what it checked.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;
use std::{env, thread};

use url::Url;

use super::git_clone::GitInstallation;
use crate::analysis::{AllowedGitHosts, AnalysisError};

/// What git and Cargo need to reach the network.
pub(in crate::analysis) struct NetworkAccess {
    pub variables: Vec<(String, OsString)>,
    pub readable: Vec<PathBuf>,
    gate: Option<(SocketAddr, Arc<FetchProxy>)>,
}

struct FetchProxy {
    /// The operator's Cargo configuration. The registries that it names may be anywhere.
    trusted: String,
    refused: OnceLock<String>,
}

const CERTIFICATES: [&str; 5] =
    ["SSL_CERT_FILE", "SSL_CERT_DIR", "GIT_SSL_CAINFO", "CURL_CA_BUNDLE", "CARGO_HTTP_CAINFO"];
const PROXIES: [&str; 6] =
    ["https_proxy", "HTTPS_PROXY", "CARGO_HTTP_PROXY", "http_proxy", "no_proxy", "NO_PROXY"];
const CRATES_IO: &str = "https://index.crates.io/ https://static.crates.io/";
const PATIENCE: Duration = Duration::from_secs(30);

impl NetworkAccess {
    pub fn open(hosts: AllowedGitHosts, cargo_configuration: &str) -> io::Result<Self> {
        let inherited = |names: &[&str]| -> Vec<_> {
            names.iter().filter_map(|&name| Some((name.to_owned(), env::var_os(name)?))).collect()
        };
        let mut variables = inherited(&CERTIFICATES);
        let mut readable: Vec<_> = variables.iter().map(|(_, path)| PathBuf::from(path)).collect();
        let mut path = OsString::new();
        if let Some(git) = GitInstallation::find() {
            path = git.program.with_file_name("").into();
            path.push(":");
            readable.extend(git.needs);
        }
        path.push("/usr/bin:/bin");
        let protocols = if hosts == AllowedGitHosts::Any { "https:http:git:file" } else { "https" };
        let fixed = [
            ("GIT_ALLOW_PROTOCOL", protocols),
            ("GIT_ATTR_NOSYSTEM", "1"),
            ("GIT_CONFIG_NOSYSTEM", "1"),
            ("GIT_TERMINAL_PROMPT", "0"),
            ("CARGO_NET_GIT_FETCH_WITH_CLI", "true"),
        ];
        variables.extend(fixed.map(|(name, value)| (name.to_owned(), value.into())));
        variables.push(("PATH".into(), path));

        // Where the operator has a proxy, that decides what can be reached.
        if hosts != AllowedGitHosts::PublicHttps || !inherited(&PROXIES[..3]).is_empty() {
            variables.extend(inherited(&PROXIES));
            return Ok(Self { variables, readable, gate: None });
        }
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let (address, trusted) =
            (listener.local_addr()?, format!("{CRATES_IO} {cargo_configuration}"));
        let gate = Arc::new(FetchProxy { trusted, refused: OnceLock::new() });
        let weak = Arc::downgrade(&gate);
        thread::spawn(move || FetchProxy::serve(&weak, &listener));
        let proxy = |name: &&str| ((*name).to_owned(), format!("http://{address}").into());
        variables.extend(PROXIES[..4].iter().map(proxy));
        Ok(Self { variables, readable, gate: Some((address, gate)) })
    }

    pub fn refusal(&self) -> Option<AnalysisError> {
        Some(AnalysisError::PrivateAddress { detail: self.gate.as_ref()?.1.refused.get()?.clone() })
    }
}

impl Drop for NetworkAccess {
    /// Wakes the proxy's thread, which then ends.
    fn drop(&mut self) {
        if let Some(address) = self.gate.take().map(|(address, _)| address) {
            let _ = TcpStream::connect(address);
        }
    }
}

impl FetchProxy {
    fn serve(gate: &Weak<Self>, listener: &TcpListener) {
        for client in listener.incoming().flatten() {
            let Some(gate) = gate.upgrade() else { return };
            thread::spawn(move || {
                let server = gate.admit(&client);
                drop(gate);
                server.and_then(|server| relay(&client, &server))
            });
        }
    }

    fn admit(&self, mut client: &TcpStream) -> io::Result<TcpStream> {
        client.set_read_timeout(Some(PATIENCE))?;
        let lines = BufReader::new(client.take(8192)).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        client.set_read_timeout(None)?;
        let wanted = head.first().and_then(|it| it.strip_prefix("CONNECT ")?.split(' ').next());
        let wanted = wanted.ok_or(io::ErrorKind::Unsupported)?;
        let addresses: Vec<_> = wanted.to_socket_addrs()?.collect();
        let host = wanted.strip_suffix(":443").unwrap_or(wanted);
        if !self.trusted.contains(&format!("https://{host}/"))
            && !addresses.iter().all(|address| is_public(address.ip()))
        {
            let _ = self.refused.set(host.to_owned());
            client.write_all(b"HTTP/1.1 403 Forbidden\r\n\r\n")?;
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let server = addresses.iter().find_map(|it| TcpStream::connect_timeout(it, PATIENCE).ok());
        let server = server.ok_or(io::ErrorKind::ConnectionRefused)?;
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        Ok(server)
    }
}

fn relay(client: &TcpStream, server: &TcpStream) -> io::Result<()> {
    let pass = |mut from: &TcpStream, mut to: &TcpStream| {
        let _ = io::copy(&mut from, &mut to);
        to.shutdown(Shutdown::Both)
    };
    thread::scope(|scope| {
        scope.spawn(|| pass(client, server));
        pass(server, client)
    })
}

/// Checks only the text of a URL. The proxy checks a host name when it resolves it.
pub fn check_url(address: &str, hosts: AllowedGitHosts) -> Result<(), AnalysisError> {
    if hosts == AllowedGitHosts::Any {
        return Ok(());
    }
    // Parsers disagree about what lies outside these rules.
    let is_plain = address.starts_with("https://")
        && address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    let url = Url::parse(address).ok().filter(|_| is_plain).ok_or(AnalysisError::NotHttps)?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(AnalysisError::NotHttps);
    }
    let host = url.host().ok_or(AnalysisError::NotHttps)?;
    let is_public = match host {
        url::Host::Ipv4(address) => is_public(address.into()),
        url::Host::Ipv6(address) => is_public(address.into()),
        url::Host::Domain(name) => {
            let name = name.trim_end_matches('.');
            name.contains('.') && !name.ends_with(".localhost")
        }
    };
    match hosts == AllowedGitHosts::PublicHttps && !is_public {
        true => Err(AnalysisError::PrivateAddress { detail: host.to_string() }),
        false => Ok(()),
    }
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => {
            let is_reserved = matches!(
                it.octets(),
                [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]
            );
            !(is_reserved || it.is_private() || it.is_loopback() || it.is_link_local())
        }
        // Global unicast, but for Teredo and 6to4, which wrap an IPv4 address.
        IpAddr::V6(it) => match it.segments() {
            [0x2001, 0, ..] | [0x2002, ..] => false,
            [first, ..] => first >> 13 == 1,
        },
    }
}
