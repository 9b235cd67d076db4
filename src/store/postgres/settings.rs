//! Reads a PostgreSQL URL, including the TLS settings of libpq that the driver does not know.

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::Host;

const TLS_PARAMETERS: [&str; 4] = ["sslmode", "sslrootcert", "sslcert", "sslkey"];

pub(super) struct PostgresSettings {
    pub config: Config,
    pub mode: TlsMode,
    /// The issuers to trust. Without a file, they are the system's.
    pub root_file: Option<PathBuf>,
    /// The files of the client's own certificate and key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TlsMode {
    Disable,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

impl PostgresSettings {
    /// A parameter that the URL lacks is taken from libpq's variable, such as `PGSSLMODE`.
    pub fn parse(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let (rest, parameters) = split_tls_parameters(url);
        let config: Config = rest.parse().map_err(|error| super::explain(&error))?;
        let setting = |name: &str| {
            let value = parameters.get(name).cloned();
            let value = value.or_else(|| variable(&format!("PG{}", name.to_uppercase())));
            value.filter(|value| !value.is_empty())
        };
        let root = setting("sslrootcert");
        let wants_system_roots = root.as_deref() == Some("system");
        let usual_root = variable("HOME").map(|home| Path::new(&home).join(".postgresql/root.crt"));
        let root_file = match &root {
            Some(_) if wants_system_roots => None,
            Some(file) => Some(PathBuf::from(file)),
            None => usual_root.filter(|file| file.is_file()),
        };
        let hosts = config.get_hosts();
        let is_socket = !hosts.is_empty() && hosts.iter().all(|host| matches!(host, Host::Unix(_)));
        let mode = match setting("sslmode").as_deref() {
            _ if is_socket => TlsMode::Disable,
            None if root.is_none() && is_on_this_machine(&config) => TlsMode::Prefer,
            None | Some("verify-full") => TlsMode::VerifyFull,
            // Anyone can get a certificate from a public issuer, so only its name proves anything.
            Some(_) if wants_system_roots => Err("sslrootcert=system needs sslmode=verify-full")?,
            Some("disable") => TlsMode::Disable,
            Some("allow" | "prefer") => TlsMode::Prefer,
            Some("require" | "verify-ca") if root_file.is_some() => TlsMode::VerifyCa,
            Some("require") => TlsMode::Require,
            Some("verify-ca") => Err("sslmode=verify-ca needs sslrootcert=FILE")?,
            Some(_) => {
                Err("sslmode is one of disable, allow, prefer, require, verify-ca and verify-full")?
            }
        };
        let identity = match (setting("sslcert"), setting("sslkey")) {
            (Some(certificate), Some(key)) => Some((certificate.into(), key.into())),
            (None, None) => None,
            _ => Err("give both sslcert and sslkey, or neither")?,
        };
        Ok(Self { config, mode, root_file, identity })
    }
}

/// The `url` crate refuses forms that libpq takes, such as several hosts, so this splits by hand.
fn split_tls_parameters(url: &str) -> (String, HashMap<&str, String>) {
    // A password can hold a question mark.
    let host_start = url.find('@').unwrap_or(0);
    let query_start = url[host_start..].find('?').map_or(url.len(), |offset| host_start + offset);
    let (address, query) = url.split_at(query_start);
    let mut parameters = HashMap::new();
    let mut others = Vec::new();
    for pair in query.trim_start_matches('?').split('&').filter(|pair| !pair.is_empty()) {
        match pair.split_once('=') {
            Some((name, value)) if TLS_PARAMETERS.contains(&name) => {
                parameters.insert(name, percent_decode_str(value).decode_utf8_lossy().into_owned());
            }
            _ => others.push(pair),
        }
    }
    (format!("{address}?{}", others.join("&")), parameters)
}

fn is_on_this_machine(config: &Config) -> bool {
    let is_local = |host: &Host| match host {
        Host::Unix(_) => true,
        Host::Tcp(name) => {
            name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
        }
    };
    config.get_hosts().iter().all(is_local)
        && config.get_hostaddrs().iter().all(IpAddr::is_loopback)
}

#[cfg(test)]
mod tests {
    use super::TlsMode::*;
    use super::*;

    #[test]
    fn only_this_machine_goes_unverified_by_default() {
        let cases = [
            ("u:p@localhost/db", Prefer),
            ("u:p@127.0.0.1:5433/db", Prefer),
            ("u:p@[::1]/db", Prefer),
            ("u:p@localhost/db?sslrootcert=ca.pem", VerifyFull),
            ("u:p@localhost/db?hostaddr=192.0.2.1", VerifyFull),
            ("u:p@localhost,db.example.org/db", VerifyFull),
            ("u:p@db.example.org/db", VerifyFull),
            ("u:p?sslmode=disable@db.example.org/db", VerifyFull),
            ("u:p@db.example.org/db?application_name=a&sslmode=disable", Disable),
            ("u:p@db.example.org/db?sslmode=require", Require),
            ("u:p@db.example.org/db?sslmode=require&sslrootcert=ca.pem", VerifyCa),
            ("u@/db?host=/run/postgresql&sslmode=require", Disable),
        ];
        for (address, mode) in cases {
            let settings = PostgresSettings::parse(&format!("postgres://{address}"), |_| None);
            assert_eq!(settings.unwrap().mode, mode, "{address}");
        }
    }

    #[test]
    fn the_url_goes_before_the_environment() {
        let variable = |name: &str| (name == "PGSSLMODE").then(|| "require".to_owned());
        let mode = |url| PostgresSettings::parse(url, variable).unwrap().mode;
        assert_eq!(mode("postgres://localhost/db"), Require);
        assert_eq!(mode("postgres://localhost/db?sslmode=disable"), Disable);
    }
}
