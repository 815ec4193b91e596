//! A loopback server that speaks HTTPS.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::{ServerConfig, ServerConnection, StreamOwned, pki_types::PrivatePkcs8KeyDer};

use super::mock::{Mock, Reply, Request};

/// A server with a certificate for `host`, and the private CA that signed it, as PEM.
pub fn serve(
    host: &str,
    respond: impl Fn(&Request) -> Reply + Send + Sync + 'static,
) -> (Mock, String) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority
        .distinguished_name
        .push(rcgen::DnType::CommonName, "Test CA");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let certificate = CertificateParams::new([host.to_owned()])
        .unwrap()
        .signed_by(&key, &authority)
        .unwrap();
    let config = ServerConfig::builder_with_provider(Arc::new(
        rustls::crypto::aws_lc_rs::default_provider(),
    ))
    .with_safe_default_protocol_versions()
    .unwrap()
    .with_no_client_auth()
    .with_single_cert(
        vec![certificate.der().clone()],
        PrivatePkcs8KeyDer::from(key.serialize_der()).into(),
    );
    let config = Arc::new(config.unwrap());
    let mock = Mock::wrapped(
        "https",
        move |socket| {
            Box::new(StreamOwned::new(
                ServerConnection::new(config.clone()).unwrap(),
                socket,
            ))
        },
        respond,
    );
    (mock, authority.pem())
}
