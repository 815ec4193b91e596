//! What must hold of the real services. The live test asks them, and other tests show against mocks and
//! recordings that each check can pass and can fail.

use std::process::{Command, Stdio};

use serde_json::json;

use super::{
    answers::{assert_has, assert_lacks, assert_unknown, entries},
    client::Client,
};

/// What the log says of a feed whose every county and zone has an outline.
pub const ALL_CODES_KNOWN: &str = "codes that the tables lack: {}";
/// The same of a feed whose every event is on the built-in list of hazards.
pub const ALL_EVENTS_KNOWN: &str = "events that the list lacks: {}";

/// What must hold of any valid nationwide feed. The replay runs this on the recorded ones.
pub fn check_alerts(client: &mut Client) {
    // The nation is never without an alert.
    let nation = client
        .alerts(json!({"state": "US", "event": "warning, watch, advisory, statement"}))
        .unwrap();
    assert!(!entries(&nation).is_empty(), "{nation}");
    let warnings = client.alerts(json!({"state": "US", "event": "warning"}));
    assert_has(&warnings.unwrap(), &["until "]);
    assert_lacks(&nation, &["Unnamed Alert", "\nCaution: incomplete"]);

    for (location, place) in [
        ("TX", "Texas"),
        ("NYC", "New York County"),
        ("35.595,-82.551", "Buncombe County, NC"),
    ] {
        let answer = client.alerts(json!({"location": location})).unwrap();
        assert_has(&answer, &["active alert", place]);
        assert_lacks(&answer, &["\nCaution: incomplete"]);
    }
    assert_unknown(
        client.alerts(json!({"location": "48.85,2.35"})),
        &["not covered"],
    );
}

/// Whether all three basins were read, in or out of season, and every storm in them had a track.
/// A new storm truly has no track for some minutes, so a failure is worth a second run.
pub fn are_hurricanes_readable(client: &mut Client) -> bool {
    let answer = client
        .weather(json!({"city": "Tampa, FL", "include_forecast": true}))
        .unwrap();
    println!("{answer}");
    !answer.contains("Hurricanes in ") && !answer.contains("so it may come nearer")
}

/// How many of the outlook's five files came, were current, and had no label that is unknown.
pub fn usable_outlook_files(server: &mut Command) -> usize {
    let log = log_of(server.args(["weather", "Tulsa", "--forecast"]));
    println!("{log}");
    // In the small hours two more come from the archive.
    let files = log
        .lines()
        .filter(|line| line.contains(".lyr.geojson: good for") && !line.contains("/archive/"));
    files.count() - log.matches("outlook cannot be used").count()
}

/// What the server logs as it reads the nation's feed.
pub fn debug_log(server: &mut Command) -> String {
    log_of(server.args(["alerts", "US"]))
}

fn log_of(command: &mut Command) -> String {
    let output = command
        .env("RUST_LOG", "warn,weather_alerts_mcp=debug")
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    String::from_utf8(output.stderr).unwrap()
}
