//! Real HTTPS: certificates and proxies. Only Linux takes its roots from `SSL_CERT_FILE`.

use std::{
    fs,
    io::{self, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::{ServerConfig, ServerConnection, StreamOwned, pki_types::PrivatePkcs8KeyDer};
use serde_json::json;

use crate::{support::mock::read_head, *};

/// An HTTPS server with a certificate for `host`, and a file with the private CA that signed it.
fn https(host: &str) -> (Mock, PathBuf) {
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
        |_| Reply::feed(&storm_day()).gzipped(),
    );
    let file = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("ca-{}.pem", mock.url.rsplit(':').next().unwrap()));
    fs::write(&file, authority.pem()).unwrap();
    (mock, file)
}

#[test]
fn a_private_ca_is_trusted_when_named() {
    let (mock, ca) = https("127.0.0.1");
    assert_has(
        &Client::connect(server(&mock).env("SSL_CERT_FILE", ca))
            .alerts(oklahoma())
            .unwrap(),
        &["7 active alerts"],
    );
}

#[test]
fn an_untrusted_or_misnamed_certificate_is_refused() {
    let ((untrusted, _), (misnamed, ca)) = (https("127.0.0.1"), https("other.test"));
    for mock in [untrusted, misnamed] {
        let mut client = Client::connect(server(&mock).env("SSL_CERT_FILE", &ca));
        assert_unknown(client.alerts(oklahoma()), &["certificate", "SSL_CERT_FILE"]);
        assert!(mock.requests().is_empty());
    }
}

#[test]
fn a_machine_without_certificates_gets_a_tool_error() {
    let (mock, _) = https("127.0.0.1");
    let mut client = Client::connect(
        server(&mock)
            .env("SSL_CERT_FILE", "/dev/null")
            .env("SSL_CERT_DIR", "/nonexistent"),
    );
    assert!(client.request("tools/list", json!({}))["result"]["tools"].is_array());
    assert_unknown(
        client.alerts(oklahoma()),
        &["Install this machine's CA certificates"],
    );
    assert!(client.finish().0.success());
}

#[test]
fn https_goes_through_the_proxy() {
    let (mock, ca) = https("127.0.0.1");
    let origin = mock.url.trim_start_matches("https://").to_owned();
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let proxy_url = format!("http://{}", proxy.local_addr().unwrap());
    let (seen, request_lines) = mpsc::channel();
    let target = origin.clone();
    thread::spawn(move || -> io::Result<u64> {
        let (mut inbound, _) = proxy.accept()?;
        let head = read_head(BufReader::new(&inbound));
        seen.send(head[0].clone()).unwrap();
        let mut outbound = TcpStream::connect(target)?;
        inbound.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        let (mut from_client, mut to_origin) = (inbound.try_clone()?, outbound.try_clone()?);
        thread::spawn(move || io::copy(&mut from_client, &mut to_origin));
        io::copy(&mut outbound, &mut inbound)
    });
    let mut client = Client::connect(
        server(&mock)
            .env("SSL_CERT_FILE", ca)
            .env("HTTPS_PROXY", proxy_url),
    );
    assert_has(&client.alerts(oklahoma()).unwrap(), &["7 active alerts"]);
    assert_eq!(
        request_lines.try_recv().unwrap(),
        format!("CONNECT {origin} HTTP/1.1")
    );
}
