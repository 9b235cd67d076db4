//! Checks a PostgreSQL server's certificate as far as the `sslmode` asks.

use std::path::Path;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};

use super::PgConnectError;
use super::settings::{PostgresSettings, TlsMode};

#[derive(Debug)]
struct PostgresTlsVerifier {
    mode: TlsMode,
    trusted: Vec<CertificateDer<'static>>,
    algorithms: WebPkiSupportedAlgorithms,
}

pub(super) fn client_config(settings: &PostgresSettings) -> Result<ClientConfig, PgConnectError> {
    let trusted = match (settings.mode, &settings.root_file) {
        (TlsMode::Disable | TlsMode::Prefer | TlsMode::Require, _) => Vec::new(),
        (_, Some(file)) => read_certificates(file)?,
        (_, None) => rustls_native_certs::load_native_certs().certs,
    };
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum algorithms, but is the binary's one provider"
    )]
    let provider = crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let verifier = PostgresTlsVerifier { mode: settings.mode, trusted, algorithms };
    let builder = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match &settings.identity {
        None => builder.with_no_client_auth(),
        Some((certificate, key_file)) => {
            let key = PrivateKeyDer::from_pem_file(key_file)
                .map_err(|_| format!("{}: cannot read a private key", key_file.display()))?;
            builder.with_client_auth_cert(read_certificates(certificate)?, key)?
        }
    };
    // PostgreSQL 17 requires this with `sslnegotiation=direct`.
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok(config)
}

fn read_certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    let read = CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    match read {
        Ok(certificates) if !certificates.is_empty() => Ok(certificates),
        Ok(_) => Err(format!("{}: there is no PEM certificate in this file", file.display())),
        Err(cause) => Err(format!("{}: {cause}", file.display())),
    }
}

impl ServerCertVerifier for PostgresTlsVerifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if matches!(self.mode, TlsMode::Prefer | TlsMode::Require) {
            return Ok(ServerCertVerified::assertion());
        }
        let parsed = ParsedCertificate::try_from(certificate)?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(self.trusted.iter().cloned());
        let all = self.algorithms.all;
        match verify_server_cert_signed_by_trust_anchor(&parsed, &roots, intermediates, now, all) {
            // PostgreSQL's manual makes a self-signed certificate that is marked as an issuer.
            // rustls refuses those for servers, after it has checked their dates, and libpq does not.
            Err(Error::InvalidCertificate(CertificateError::Other(_)))
                if self.trusted.contains(certificate) => {}
            checked => checked?,
        }
        if self.mode == TlsMode::VerifyFull {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
