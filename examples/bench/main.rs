//! Measures this server from outside, against services on loopback.
//!
//!     cargo run --release --example bench
//!     BENCH_BASELINE=older-build cargo run --release --example bench
//!     cargo run --release --example bench -- node server.js
//!
//! A baseline is another build of this server, and is asked everything beside it. Any other server
//! must read `NWS_BASE_URL`, and is asked for a state. For that one, `BENCH_TOOL` and
//! `BENCH_ARGUMENTS` (JSON) replace `get_alerts` and `{"state": "OK"}`.

#[path = "../common/mod.rs"]
mod common;
mod feed;
#[cfg(target_os = "linux")]
mod follow_up;

use std::{
    env,
    error::Error,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use common::support::{
    client::{Client, isolated},
    mock::Mock,
};
use serde_json::{Value, json};

const ALERTS: usize = 500;
const RUNS: usize = 51;
const FEW_RUNS: usize = 11;
/// Enough calls for the memory to stop growing.
const CALLS_TO_SETTLE: usize = 5_000;

/// A question, as a tool's call and as a command line.
struct Question {
    name: &'static str,
    tool: String,
    arguments: Value,
    command_line: &'static [&'static str],
}

fn questions() -> Vec<Question> {
    #[rustfmt::skip]
    let table: [(_, _, _, &[&str]); 9] = [
        ("a state", "get_alerts", json!({"state": "OK"}), &["alerts", "OK"]),
        ("a state, in full", "get_alerts", json!({"state": "OK", "detail": "full"}), &["alerts", "OK", "--detail=full"]),
        ("the nation", "get_alerts", json!({"state": "US"}), &["alerts", "US"]),
        ("the nation, in full", "get_alerts", json!({"state": "US", "detail": "full"}), &["alerts", "US", "--detail=full"]),
        ("the nation, by a word of text", "get_alerts", json!({"state": "US", "event": "creek"}), &["alerts", "US", "--event=creek"]),
        ("a calm town", "get_alerts", json!({"location": "Seattle"}), &["alerts", "Seattle"]),
        ("a busy town", "get_alerts", json!({"location": "Norman, OK"}), &["alerts", "Norman, OK"]),
        ("a forecast", "get_weather", json!({"city": "Norman, OK", "include_forecast": true}), &["weather", "Norman, OK", "--forecast"]),
        ("a forecast with a storm", "get_weather", json!({"city": "Tampa, FL", "include_forecast": true}), &["weather", "Tampa, FL", "--forecast"]),
    ];
    let mut questions = Vec::new();
    for (name, tool, arguments, command_line) in table {
        questions.push(Question {
            name,
            tool: tool.into(),
            arguments,
            command_line,
        });
    }
    questions
}

/// A program and its arguments.
struct Server(Vec<OsString>);

impl Server {
    /// A copy, as an install makes. The linker's own file can lie in the page cache in pieces of up
    /// to 2 MiB, and touching one byte of such a piece counts all of it as the process's memory.
    fn copy_of(build: &Path, name: &str) -> Result<Self, Box<dyn Error>> {
        let copy = env::current_exe()?
            .with_file_name(name)
            .with_extension(env::consts::EXE_EXTENSION);
        let size = fs::copy(build, &copy)?;
        report(&format!("binary, {name}"), size as f64 / 1e6, "MB");
        Ok(Self(vec![copy.into()]))
    }

    fn command(&self, services: &Mock) -> Command {
        let mut command = isolated(&self.0[0], &services.url);
        command.args(&self.0[1..]);
        command
    }

    fn first_answer(&self, question: &Question, services: &Mock) -> Client {
        let mut client = Client::connect(&mut self.command(services));
        ask(&mut client, question);
        client
    }
}

fn ask(client: &mut Client, question: &Question) -> String {
    client
        .call(&question.tool, question.arguments.clone())
        .expect("the call failed")
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut builds = vec![Server::copy_of(&common::build_server(&[])?, "this-build")?];
    if let Some(baseline) = env::var_os("BENCH_BASELINE") {
        builds.push(Server::copy_of(&PathBuf::from(baseline), "baseline")?);
    }
    let (questions, services) = (questions(), Mock::start(feed::services(ALERTS, 30)));

    let listing = medians(RUNS, builds.len(), |build| {
        let mut client = Client::connect(&mut builds[build].command(&services));
        client.request("tools/list", json!({}));
        client
    });
    row("spawn to tools/list, ms", &listing);
    first_answers(&builds, &questions, &services, RUNS);
    repeated_calls(&builds, &questions, &services);
    command_lines(&builds, &questions, &services);
    #[cfg(target_os = "linux")]
    follow_up::measure(&builds)?;
    memory(&builds, &questions, &services);
    if env::args_os().len() > 1 {
        other_server(&builds[0], &questions[0], &services)?;
    }
    first_answers(
        &builds,
        &questions,
        &Mock::start(feed::services(10 * ALERTS, 30)),
        FEW_RUNS,
    );
    Ok(())
}

fn first_answers(builds: &[Server], questions: &[Question], services: &Mock, runs: usize) {
    println!("spawn to first answer, ms");
    for question in questions {
        let times = medians(runs, builds.len(), |build| {
            builds[build].first_answer(question, services)
        });
        row(&format!("  {}", question.name), &times);
    }
}

fn repeated_calls(builds: &[Server], questions: &[Question], services: &Mock) {
    println!("repeated call, from the cache, ms");
    for question in questions {
        let mut clients: Vec<Client> = builds
            .iter()
            .map(|build| build.first_answer(question, services))
            .collect();
        let times = medians(RUNS, builds.len(), |build| {
            ask(&mut clients[build], question)
        });
        row(&format!("  {}", question.name), &times);
    }
}

fn command_lines(builds: &[Server], questions: &[Question], services: &Mock) {
    println!("command line, spawn to exit, ms");
    for question in questions {
        let times = medians(RUNS, builds.len(), |build| {
            let output = builds[build]
                .command(services)
                .args(question.command_line)
                .output();
            assert!(
                output.is_ok_and(|output| output.status.success()),
                "the command failed"
            );
        });
        row(&format!("  {}", question.name), &times);
    }
}

/// Only Linux tells a process's memory in a file, so elsewhere these rows are empty.
fn memory(builds: &[Server], questions: &[Question], services: &Mock) {
    let (mut first, mut settled) = (Vec::new(), Vec::new());
    for build in builds {
        // How much of the binary a process maps changes from one start to the next.
        let peaks = (0..FEW_RUNS).map(|_| {
            build
                .first_answer(&questions[0], services)
                .memory_mib("VmHWM")
        });
        first.extend(peaks.collect::<Option<_>>().map(median));

        let mut client = build.first_answer(&questions[0], services);
        for question in questions.iter().cycle().take(CALLS_TO_SETTLE) {
            ask(&mut client, question);
        }
        settled.extend(client.memory_mib("VmHWM"));
    }
    row("peak memory for a first answer, MiB", &first);
    row(
        &format!("peak memory over {CALLS_TO_SETTLE} calls, MiB"),
        &settled,
    );
}

fn other_server(ours: &Server, state: &Question, services: &Mock) -> Result<(), Box<dyn Error>> {
    let other = Server(env::args_os().skip(1).collect());
    let arguments = env::var("BENCH_ARGUMENTS").unwrap_or(state.arguments.to_string());
    let its_question = Question {
        tool: env::var("BENCH_TOOL").unwrap_or(state.tool.clone()),
        arguments: serde_json::from_str(&arguments)?,
        ..*state
    };
    let pairs = [(ours, state), (&other, &its_question)];
    let times = medians(RUNS, pairs.len(), |index| {
        let (server, question) = pairs[index];
        server.first_answer(question, services)
    });
    row("first answer, ours and the other's, ms", &times);
    Ok(())
}

/// The median milliseconds of each of `count` contenders. They take turns, so that noise falls on
/// all alike, and what `run` returns is dropped off the clock.
fn medians<T>(runs: usize, count: usize, mut run: impl FnMut(usize) -> T) -> Vec<f64> {
    let mut times = vec![Vec::new(); count];
    for _ in 0..runs {
        for (contender, times) in times.iter_mut().enumerate() {
            let start = Instant::now();
            let _kept = run(contender);
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    times.into_iter().map(median).collect()
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// This build's figure, and then the baseline's.
fn row(name: &str, figures: &[f64]) {
    print!("{name:<44}");
    for figure in figures {
        print!("{figure:>9.2}");
    }
    println!();
}

fn report(name: &str, figure: f64, unit: &str) {
    println!("{name:<44}{figure:>9.2} {unit}");
}
