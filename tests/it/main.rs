//! Every test here drives the real binary, against servers on loopback.

mod alerts;
mod arguments;
mod civil;
mod cli;
mod failing_service;
mod forecast;
mod hints;
mod hurricanes;
mod live;
#[cfg(target_os = "linux")]
mod machine;
mod nearness;
mod odd_rows;
mod opening;
mod outlook;
mod places;
mod point_query;
mod properties;
mod protocol;
mod quoting;
mod replay;
mod room;
mod rough_client;
mod soak;
mod station;
mod support;
mod verdict;
mod weather;

use std::process::Command;

use serde_json::{Value, json};
use support::{
    client::{Answer, Client, isolated},
    fixtures::storm_day,
    mock::{Mock, Reply},
    services::Services,
};

const BINARY: &str = env!("CARGO_BIN_EXE_weather-alerts-mcp");

fn server(mock: &Mock) -> Command {
    isolated(BINARY, &mock.url)
}

fn connect(mock: &Mock) -> Client {
    connect_with(mock, "WEATHER_CONTACT", "")
}

fn connect_with(mock: &Mock, variable: &str, value: &str) -> Client {
    let mut client = Client::connect(server(mock).env(variable, value));
    client.mock = Some(mock.clone());
    client
}

fn storm() -> Mock {
    Mock::always(Reply::feed(&storm_day()).header("Cache-Control", "max-age=30"))
}

/// The answer when the feed holds `rows`, and the point query finds nothing.
fn ask(rows: &[Value], arguments: Value) -> String {
    connect(&Services::with_alerts(rows).start())
        .alerts(arguments)
        .unwrap()
}

fn at(location: &str) -> Value {
    json!({"location": location})
}

fn oklahoma() -> Value {
    json!({"state": "OK"})
}

/// The first line of each entry, without its number.
fn entries(answer: &str) -> Vec<&str> {
    let numbered = answer.lines().filter_map(|line| line.split_once(". "));
    numbered
        .filter(|(number, _)| number.parse::<usize>().is_ok())
        .map(|(_, entry)| entry)
        .collect()
}

fn names(answer: &str) -> Vec<&str> {
    entries(answer)
        .iter()
        .map(|entry| entry.split(": ").next().unwrap())
        .collect()
}

/// The whole of each entry.
fn blocks(answer: &str) -> Vec<String> {
    let mut blocks: Vec<String> = Vec::new();
    for line in answer.lines() {
        if !entries(line).is_empty() {
            blocks.push(line.into());
        } else if let Some(block) = blocks.last_mut().filter(|_| line.starts_with("  ")) {
            *block += &format!("\n{line}");
        }
    }
    blocks
}

/// The alerts that an answer lists, some on a shared line, and those that it says it left out.
fn accounted_for(answer: &str) -> (usize, usize) {
    let sharing = |entry: &&str| {
        let (heading, _) = entry.split_once(" alerts: ")?;
        heading.rsplit(' ').next()?.parse::<usize>().ok()
    };
    let listed = entries(answer)
        .iter()
        .map(|entry| sharing(entry).unwrap_or(1))
        .sum();
    let closing = answer
        .lines()
        .find_map(|line| line.strip_prefix("Left out: "));
    let left_out = closing.and_then(|closing| closing.split(' ').next()?.parse().ok());
    (listed, left_out.unwrap_or(0))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            !text.to_lowercase().contains(&part.to_lowercase()),
            "did not expect {part:?} in:\n{text}"
        );
    }
}

/// A failure of get_alerts that names `cause` and cannot be taken for an all-clear.
#[track_caller]
fn assert_unknown(answer: Answer, cause: &[&str]) {
    let error = answer.expect_err("expected a failure");
    assert!(error.starts_with("Alert status is unknown"), "{error}");
    assert_has(&error, cause);
    assert_lacks(&error, &["no active alerts", "<html"]);
}
