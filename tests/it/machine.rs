//! Real HTTPS: certificates and proxies. Only Linux takes its roots from `SSL_CERT_FILE`.

use std::{
    fs,
    io::{self, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use serde_json::json;

use crate::{support::mock::read_head, *};

/// An HTTPS server with a certificate for `host`, and a file with the private CA that signed it.
fn https(host: &str) -> (Mock, PathBuf) {
    let feed = Reply::feed(&support::fixtures::storm_day()).gzipped();
    let (mock, authority) = support::tls::serve(host, move |_| feed.clone());
    let file = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("ca-{}.pem", mock.url.rsplit(':').next().unwrap()));
    fs::write(&file, authority).unwrap();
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

/// A proxy to `mock` for one connection. `greet` does its handshake, and gives what was asked for.
fn proxy(
    mock: &Mock,
    greet: fn(&mut TcpStream) -> io::Result<String>,
) -> (String, mpsc::Receiver<String>) {
    let origin = mock.url.trim_start_matches("https://").to_owned();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (seen, asked) = mpsc::channel();
    thread::spawn(move || -> io::Result<u64> {
        let (mut inbound, _) = listener.accept()?;
        seen.send(greet(&mut inbound)?).unwrap();
        let mut outbound = TcpStream::connect(origin)?;
        let (mut from_client, mut to_origin) = (inbound.try_clone()?, outbound.try_clone()?);
        thread::spawn(move || io::copy(&mut from_client, &mut to_origin));
        io::copy(&mut outbound, &mut inbound)
    });
    (address, asked)
}

fn greet_http(client: &mut TcpStream) -> io::Result<String> {
    let head = read_head(BufReader::new(&*client));
    client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
    Ok(head[0].split(' ').nth(1).unwrap().into())
}

fn greet_socks(client: &mut TcpStream) -> io::Result<String> {
    client.read_exact(&mut [0; 3])?;
    client.write_all(&[5, 0])?;
    let mut request = [0; 10];
    client.read_exact(&mut request)?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
    let [.., a, b, c, d, high, low] = request;
    Ok(format!(
        "{a}.{b}.{c}.{d}:{}",
        u16::from_be_bytes([high, low])
    ))
}

#[test]
fn https_goes_through_an_http_or_socks_proxy() {
    let (mock, ca) = https("127.0.0.1");
    for (variable, scheme, (address, asked)) in [
        ("HTTPS_PROXY", "http", proxy(&mock, greet_http)),
        ("ALL_PROXY", "socks5", proxy(&mock, greet_socks)),
    ] {
        let mut command = server(&mock);
        command
            .env("SSL_CERT_FILE", &ca)
            .env(variable, format!("{scheme}://{address}"));
        assert_has(
            &Client::connect(&mut command).alerts(oklahoma()).unwrap(),
            &["7 active alerts"],
        );
        assert_eq!(format!("https://{}", asked.try_recv().unwrap()), mock.url);
    }
}
