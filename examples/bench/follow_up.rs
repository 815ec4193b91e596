//! A follow-up call over HTTPS, on a link with a modelled delay. It needs Linux, since only there does
//! the server take its certificates from `SSL_CERT_FILE`.

use std::{
    env,
    error::Error,
    fs,
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{
    ALERTS, FEW_RUNS, Server,
    common::support::{
        client::{BASE_URLS, Client},
        tls,
    },
    feed, medians, row,
};

const ROUND_TRIP: Duration = Duration::from_millis(100);
/// The least time between a client's two calls, which a model spends on reading and writing.
const PAUSE: Duration = Duration::from_secs(6);

/// Each client asks about one town and later about another, so that the cache cannot give the answer.
pub fn measure(builds: &[Server]) -> Result<(), Box<dyn Error>> {
    let (services, authority) = tls::serve("127.0.0.1", feed::services(ALERTS, 0));
    let authority_file = env::current_exe()?.with_file_name("bench-ca.pem");
    fs::write(&authority_file, authority)?;
    // The services are different hosts, so they cannot share connections.
    let mut urls = Vec::new();
    for name in BASE_URLS {
        urls.push((
            name,
            delayed_link(services.url.trim_start_matches("https://"))?,
        ));
    }

    println!("over HTTPS with a round trip of {ROUND_TRIP:?}, ms");
    for (name, tool, forecast) in [
        ("alerts", "get_alerts", None),
        ("a forecast", "get_weather", Some(true)),
    ] {
        let ask = |client: &mut Client, town: &str| {
            let arguments = json!({"location": town, "include_forecast": forecast});
            client.call(tool, arguments).expect("the call failed");
        };
        let mut clients = Vec::new();
        let first = medians(FEW_RUNS, builds.len(), |build| {
            let mut command = builds[build].command(&services);
            command
                .envs(urls.clone())
                .env("SSL_CERT_FILE", &authority_file);
            let mut client = Client::connect(&mut command);
            ask(&mut client, "Norman, OK");
            clients.push(client);
        });
        thread::sleep(PAUSE);
        // They come up in the order in which they were started.
        let mut clients = clients.iter_mut();
        let second = medians(FEW_RUNS, builds.len(), |_| {
            ask(clients.next().expect("a client for each run"), "Moore, OK");
        });
        row(&format!("  {name}, first call"), &first);
        row(&format!("  {name}, follow-up"), &second);
    }
    Ok(())
}

/// Starts a relay to `target` and returns its URL. It delays all data, and charges each new connection
/// a round trip for the TCP handshake. It limits no bandwidth and loses nothing.
fn delayed_link(target: &str) -> io::Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let url = format!("https://{}", listener.local_addr()?);
    let target = target.to_owned();
    thread::spawn(move || -> io::Result<()> {
        loop {
            let (client, _) = listener.accept()?;
            let server = TcpStream::connect(&target)?;
            relay(client.try_clone()?, server.try_clone()?, ROUND_TRIP)?;
            relay(server, client, Duration::ZERO)?;
        }
    });
    Ok(url)
}

/// After `handshake`, passes on each piece of data half a round trip after it was read.
fn relay(mut from: TcpStream, mut to: TcpStream, handshake: Duration) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, pieces) = mpsc::channel();
    thread::spawn(move || {
        thread::sleep(handshake);
        let mut buffer = vec![0; 1 << 16];
        while let Ok(size @ 1..) = from.read(&mut buffer) {
            let _ = sender.send((Instant::now() + ROUND_TRIP / 2, buffer[..size].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, piece) in pieces {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&piece)?;
        }
        to.shutdown(Shutdown::Write)
    });
    Ok(())
}
