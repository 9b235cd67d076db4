//! Certificates for tests, made with the `openssl` command.

use std::path::Path;
use std::process::Command;

/// Writes `NAME.crt` and `NAME.key`, for this common name and the host name `localhost`. Without an
/// issuer, the certificate is self-signed and can issue others.
pub fn make(folder: &Path, name: &str, issuer: Option<&str>) {
    let mut words = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN={name} \
        -addext subjectAltName=DNS:localhost -keyout {name}.key -out {name}.crt"
    );
    if let Some(issuer) = issuer {
        words +=
            &format!(" -CA {issuer}.crt -CAkey {issuer}.key -addext basicConstraints=CA:FALSE");
    }
    let mut command = Command::new("openssl");
    let output = command.args(words.split(' ')).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
