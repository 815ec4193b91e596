//! Measures this server from outside, against a loopback NWS, and another beside it if one is named.
//!
//!     cargo run --release --example bench
//!     cargo run --release --example bench -- node server.js    any that reads NWS_BASE_URL
//!
//! For the other server, `BENCH_TOOL` and `BENCH_ARGUMENTS` (JSON) replace `get_alerts` and
//! `{"state": "OK"}`.

mod common;

use std::{
    env,
    error::Error,
    ffi::OsString,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    time::Instant,
};

use common::support::{
    client::{Client, isolated},
    fixtures::{boxed, row},
    mock::{Mock, Reply},
};
use serde_json::{Value, json};

const ALERTS: usize = 500;
const RUNS: usize = 101;
const FEW_RUNS: usize = 21;
#[rustfmt::skip]
const STATES: [(&str, &str); 9] = [
    ("OK", "40"), ("TX", "48"), ("KS", "20"), ("MO", "29"), ("GA", "13"), ("IA", "19"),
    ("OH", "39"), ("NC", "37"), ("CO", "08"),
];

/// One question to one server.
#[derive(Clone)]
struct Case {
    name: &'static str,
    command: Vec<OsString>,
    tool: String,
    arguments: Value,
    /// A bundle of one certificate, to take the cost of loading the system's out of a figure.
    certificates: Option<OsString>,
}

impl Case {
    fn connect(&self, nws: &Mock) -> Client {
        let mut command = isolated(&self.command[0], &nws.url);
        command.args(&self.command[1..]);
        command.envs(self.certificates.iter().map(|file| ("SSL_CERT_FILE", file)));
        Client::connect(&mut command)
    }

    fn ask(&self, client: &mut Client) -> String {
        client
            .call(&self.tool, self.arguments.clone())
            .expect("the call failed")
    }

    fn first_answer(&self, nws: &Mock) -> Client {
        let mut client = self.connect(nws);
        self.ask(&mut client);
        client
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // A copy, as an install makes. The linker's own file can lie in the page cache in pieces of up to
    // 2 MiB, and touching one byte of such a piece counts all of it as the process's memory.
    let built = common::build_server(&[])?;
    let server = built
        .with_file_name("bench-server")
        .with_extension(env::consts::EXE_EXTENSION);
    fs::copy(built, &server)?;
    report("binary", fs::metadata(&server)?.len() as f64 / 1e6, "MB");
    let state = Case {
        name: "a state",
        command: vec![server.into()],
        tool: "get_alerts".into(),
        arguments: json!({"state": "OK"}),
        certificates: None,
    };
    let town = Case {
        name: "a town",
        arguments: json!({"location": "Norman, OK"}),
        ..state.clone()
    };
    let mut cases = vec![state.clone(), town];
    if env::args_os().len() > 1 {
        let arguments = env::var("BENCH_ARGUMENTS").unwrap_or(state.arguments.to_string());
        cases.push(Case {
            name: "the other server",
            command: env::args_os().skip(1).collect(),
            tool: env::var("BENCH_TOOL").unwrap_or(state.tool.clone()),
            arguments: serde_json::from_str(&arguments)?,
            certificates: None,
        });
    }

    let nws = serve(ALERTS);
    let listing = medians(RUNS, &cases[..1], |case| {
        let mut client = case.connect(&nws);
        client.request("tools/list", json!({}));
        client
    });
    report("spawn to tools/list", listing[0], "ms");
    for case in &cases {
        let mut client = case.first_answer(&nws);
        let repeated = medians(RUNS, &[()], |()| case.ask(&mut client));
        report(&format!("repeated call, {}", case.name), repeated[0], "ms");
        // How much of the binary a process maps changes from one start to the next.
        let peaks = (0..FEW_RUNS).map(|_| case.first_answer(&nws).memory_mib("VmHWM"));
        if let Some(peaks) = peaks.collect() {
            report(&format!("peak memory, {}", case.name), median(peaks), "MiB");
        }
    }
    first_answers("system certificates", &cases, &nws, RUNS);

    let bundle = env::current_exe()?.with_extension("pem");
    fs::write(
        &bundle,
        rcgen::generate_simple_self_signed(["bench.test".to_owned()])?
            .cert
            .pem(),
    )?;
    for case in &mut cases {
        case.certificates = Some(bundle.clone().into());
    }
    let usual = first_answers("one certificate", &cases, &nws, RUNS);
    let tenfold = first_answers(
        "one certificate, ten times the feed",
        &cases[..2],
        &serve(10 * ALERTS),
        FEW_RUNS,
    );
    for (index, case) in cases[..2].iter().enumerate() {
        report(
            &format!("  against the usual feed, {}", case.name),
            tenfold[index] / usual[index],
            "times",
        );
    }
    Ok(())
}

fn first_answers(title: &str, cases: &[Case], nws: &Mock, runs: usize) -> Vec<f64> {
    println!("spawn to first answer, {title}");
    let times = medians(runs, cases, |case| case.first_answer(nws));
    for (case, time) in cases.iter().zip(&times) {
        report(&format!("  {}", case.name), *time, "ms");
    }
    times
}

/// The median milliseconds of each case. They take turns, so that noise falls on all alike, and
/// what `run` returns is dropped off the clock.
fn medians<C, T>(runs: usize, cases: &[C], mut run: impl FnMut(&C) -> T) -> Vec<f64> {
    let mut times = vec![Vec::new(); cases.len()];
    for _ in 0..runs {
        for (case, times) in cases.iter().zip(&mut times) {
            let start = Instant::now();
            let _kept = run(case);
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    times.into_iter().map(median).collect()
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn report(name: &str, figure: f64, unit: &str) {
    println!("{name:<44}{figure:>9.2} {unit}");
}

/// NWS with `count` alerts. A server that asks for one state or point gets only its share.
fn serve(count: usize) -> Mock {
    let rows: Vec<Value> = (0..count).map(alert).collect();
    let oklahoma: Vec<Value> = rows.iter().step_by(STATES.len()).cloned().collect();
    let [nation, state, point] = [&rows[..], &oklahoma, &[]]
        .map(|rows| Reply::feed(rows).header("Cache-Control", "max-age=30"));
    report(
        &format!("feed of {count} alerts"),
        nation.size() as f64 / 1e6,
        "MB",
    );
    let [nation, state, point] = [nation, state, point].map(Reply::gzipped);
    report("  gzipped", nation.size() as f64 / 1e6, "MB");
    Mock::start(move |request| {
        if request.target.contains("point") {
            point.clone()
        } else if request.target.contains("area") {
            state.clone()
        } else {
            nation.clone()
        }
    })
}

/// A row with the size, the variety and the share of polygons that real ones have.
fn alert(number: usize) -> Value {
    let random =
        |part: usize| BuildHasherDefault::<DefaultHasher>::default().hash_one((number, part));
    let words = [
        "water",
        "roads",
        "will",
        "rise",
        "near",
        "low",
        "the",
        "creek\nand",
        "tonight.",
    ];
    let prose = |length: usize| {
        let word = |part| words[random(length + part) as usize % words.len()];
        (0..length).map(word).collect::<Vec<_>>().join(" ")
    };
    let (state, fips) = STATES[number % STATES.len()];
    let counties: Vec<usize> = (0..5).map(|next| (number + next) % 30 * 2 + 1).collect();
    let each = |text: &dyn Fn(usize) -> String| {
        counties
            .iter()
            .map(|&county| text(county))
            .collect::<Vec<_>>()
    };
    let id = |part| {
        format!(
            "urn:oid:2.49.0.1.840.0.{:016x}{:016x}.001.1",
            random(part),
            random(part + 1)
        )
    };
    let link = |part| format!("https://api.weather.gov/alerts/{}", id(part));
    let events = [
        "Flash Flood Warning",
        "Flood Warning",
        "Flood Watch",
        "Wind Advisory",
        "Heat Advisory",
    ];
    let changes = json!({
        "@id": link(0),
        "id": id(0),
        "areaDesc": each(&|county| format!("Sample Zone {county}")).join("; "),
        "geocode": {
            "SAME": each(&|county| format!("0{fips}{county:03}")),
            "UGC": each(&|county| format!("{state}Z{county:03}")),
        },
        "affectedZones": each(&|county| format!("https://api.weather.gov/zones/forecast/{state}Z{county:03}")),
        "references": [{"@id": link(2), "identifier": id(2), "sent": "2025-05-06T12:00:00-05:00"}],
        "description": format!("* WHAT...{}\n\n* WHERE...{}\n\n* IMPACTS...{}", prose(20), prose(10), prose(120)),
        "instruction": prose(40),
        "parameters": {
            "AWIPSidentifier": ["NPWOUN"],
            "NWSheadline": [prose(12).replace('\n', " ").to_uppercase()],
            "BLOCKCHANNEL": ["EAS", "NWEM", "CMAS"],
            "VTEC": [format!("/O.CON.KOUN.FA.W.{number:04}.250506T2045Z-250506T2200Z/")],
            "expiredReferences": [format!("{} {}", id(4), id(6))],
        },
    });
    let row = row(events[number % events.len()], "", changes);
    if !number.is_multiple_of(events.len()) {
        return row;
    }
    let (south, west) = (30.0 + (number % 13) as f64, -104.0 + (number % 23) as f64);
    boxed(row, [south, south + 0.3], [west, west + 0.4])
}
