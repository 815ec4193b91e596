//! Measures a stdio MCP server from outside, against a loopback NWS.
//!
//!     cargo run --release --example bench                      this server
//!     cargo run --release --example bench -- node server.js    any that reads NWS_BASE_URL
//!
//! `BENCH_TOOL` and `BENCH_ARGUMENTS` (JSON) replace `get_alerts` and `{"state": "OK"}`.

mod common;

use std::{
    env,
    error::Error,
    ffi::OsString,
    fs,
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    time::Instant,
};

use common::support::{
    client::{Client, isolated},
    fixtures::busy_day,
    mock::{Mock, Reply},
};
use serde_json::{Value, json};

const RUNS: usize = 101;
const NATIONWIDE_RUNS: usize = 15;

struct Subject {
    command: Vec<OsString>,
    tool: String,
    /// A bundle of one certificate, to take the cost of loading the system's out of a figure.
    certificates: Option<OsString>,
}

impl Subject {
    fn command(&self, nws: &Mock) -> Command {
        let mut command = isolated(&self.command[0], &nws.url);
        command
            .args(&self.command[1..])
            .envs(self.certificates.iter().map(|file| ("SSL_CERT_FILE", file)));
        command
    }

    fn ask(&self, client: &mut Client, arguments: &Value) -> String {
        client
            .call(&self.tool, arguments.clone())
            .expect("the call failed")
    }

    fn first_answer(&self, nws: &Mock, arguments: &Value) -> Client {
        let mut client = Client::connect(&mut self.command(nws));
        self.ask(&mut client, arguments);
        client
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut command: Vec<OsString> = env::args_os().skip(1).collect();
    let is_ours = command.is_empty();
    if is_ours {
        command.push(common::build_server(&[])?.into());
        println!(
            "{:<52}{:>9.2} MB",
            "binary",
            fs::metadata(&command[0])?.len() as f64 / 1e6
        );
    }
    let bundle = env::current_exe()?.with_extension("pem");
    fs::write(
        &bundle,
        rcgen::generate_simple_self_signed(["bench.test".to_owned()])?
            .cert
            .pem(),
    )?;
    let tool = env::var("BENCH_TOOL").unwrap_or("get_alerts".into());
    let arguments = env::var("BENCH_ARGUMENTS").map_or(Ok(json!({"state": "OK"})), |text| {
        serde_json::from_str(&text)
    })?;
    let usual = Subject {
        command: command.clone(),
        tool: tool.clone(),
        certificates: None,
    };
    let lean = Subject {
        command,
        tool,
        certificates: Some(bundle.into()),
    };

    one_state(&usual, &lean, &arguments);
    if is_ours {
        look_ups(&lean);
        nationwide(&lean);
    }
    Ok(())
}

fn one_state(usual: &Subject, lean: &Subject, arguments: &Value) {
    let feed = Reply::feed(&busy_day(54)).header("Cache-Control", "max-age=30");
    println!("{:<52}{:>9} kB", "reply of 54 alerts", feed.size() / 1000);
    let nws = Mock::always(feed.clone());

    let version = time("floor: spawn --version", RUNS, || {
        lean.command(&nws).arg("--version").output().unwrap()
    });
    let fetch = time("floor: one bare fetch", RUNS, || {
        bare_fetch(&nws, feed.size())
    });
    time("spawn to tools/list", RUNS, || {
        let mut client = Client::connect(&mut usual.command(&nws));
        client.request("tools/list", json!({}));
        client
    });
    time("spawn to first answer, system certificates", RUNS, || {
        usual.first_answer(&nws, arguments)
    });
    let first = time("spawn to first answer, one certificate", RUNS, || {
        lean.first_answer(&nws, arguments)
    });
    println!(
        "{:<52}{:>9.2} times",
        "  against the floor",
        first / (version + fetch)
    );

    let mut client = usual.first_answer(&nws, arguments);
    time("repeated call", RUNS, || usual.ask(&mut client, arguments));
    println!(
        "{:<52}{:>9} bytes",
        "answer",
        usual.ask(&mut client, arguments).len()
    );
    print_memory("peak memory", &client, "VmHWM");

    let mut idle = Client::connect(&mut usual.command(&nws));
    idle.request("tools/list", json!({}));
    std::thread::sleep(std::time::Duration::from_millis(200));
    print_memory("idle memory", &idle, "VmRSS");
}

/// Whole calls on a cached, empty reply, so each is an upper bound on its look-up.
fn look_ups(subject: &Subject) {
    let nws = Mock::always(Reply::feed(&[]).header("Cache-Control", "max-age=30"));
    let mut client = subject.first_answer(&nws, &json!({"state": "OK"}));
    for location in [
        "28607",
        "Charleston West Virginia",
        "Springfield",
        "Washington County",
    ] {
        time(&format!("call for \"{location}\""), RUNS, || {
            client.alerts(json!({"location": location}))
        });
    }
}

fn nationwide(subject: &Subject) {
    let [usual, tenfold] = [500, 5_000].map(|count| {
        let nws = Mock::always(Reply::feed(&busy_day(count)));
        time(
            &format!("spawn to first answer, nation of {count} alerts"),
            NATIONWIDE_RUNS,
            || subject.first_answer(&nws, &json!({"state": "US"})),
        )
    });
    println!(
        "{:<52}{:>9.2} times",
        "  ten times the alerts take",
        tenfold / usual
    );
}

/// Connects, asks and reads as many bytes as the body has.
fn bare_fetch(nws: &Mock, size: usize) {
    let mut socket = TcpStream::connect(nws.url.trim_start_matches("http://")).unwrap();
    socket
        .write_all(b"GET /alerts/active HTTP/1.1\r\n\r\n")
        .unwrap();
    socket.read_exact(&mut vec![0; size]).unwrap();
}

/// Prints and returns the median in milliseconds. What `run` returns is dropped off the clock.
fn time<T>(name: &str, runs: usize, mut run: impl FnMut() -> T) -> f64 {
    let measure = |_| {
        let start = Instant::now();
        let _kept = run();
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..runs).map(measure).collect();
    times.sort_by(f64::total_cmp);
    println!("{name:<52}{:>9.2} ms", times[runs / 2]);
    times[runs / 2]
}

fn print_memory(name: &str, client: &Client, field: &str) {
    match client.memory_mib(field) {
        Some(mib) => println!("{name:<52}{mib:>9.1} MiB"),
        None => println!("{name:<52} measured on Linux only"),
    }
}
