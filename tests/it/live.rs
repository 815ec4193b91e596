//! The real services, to catch a change in their contract. Run weekly, and by name only:
//!
//!     WEATHER_LIVE=1 cargo test --test it the_real_services -- --ignored

use std::process::Stdio;

use serde_json::json;

use crate::*;

/// What the log says of a feed whose every county and zone has an outline.
pub const ALL_CODES_KNOWN: &str = "codes that the tables lack: {}";
/// The same of a feed whose every event is on the built-in list of hazards.
pub const ALL_EVENTS_KNOWN: &str = "events that the list lacks: {}";

/// What must hold of any sound nationwide feed. The replay runs this on the recorded ones.
pub fn check_alerts(client: &mut Client) {
    // The nation is never without an alert.
    let nation = client
        .alerts(json!({"state": "US", "event": "warning, watch, advisory, statement"}))
        .unwrap();
    assert!(!entries(&nation).is_empty(), "{nation}");
    assert_has(&nation, &["until "]);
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

#[test]
#[ignore = "calls the real services"]
fn the_real_services_still_answer_as_expected() {
    assert!(
        std::env::var_os("WEATHER_LIVE").is_some(),
        "set WEATHER_LIVE=1 to call the real services"
    );
    let mut client = Client::connect(
        Command::new(BINARY)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped()),
    );
    check_alerts(&mut client);
    // Ours start a line, and NWS's own "use extra caution" never does.
    assert_lacks(&client.alerts(oklahoma()).unwrap(), &["\nCaution:"]);
    // NWS redraws some zones every year, and renames a hazard now and then. A new name is only
    // placed by its words, so someone must decide where it really ranks.
    let log = debug_log(&mut Command::new(BINARY));
    assert_has(&log, &[ALL_CODES_KNOWN, ALL_EVENTS_KNOWN]);

    assert_eq!(usable_outlook_files(&mut Command::new(BINARY)), 5);

    assert!(are_hurricanes_readable(&mut client));

    // Any one station may be down.
    let measures = |city| {
        let answer = client.weather(json!({"city": city})).unwrap();
        answer.lines().any(|line| {
            line.starts_with("Measured at ") && line.contains("°F") && line.contains(" mph")
        })
    };
    assert!(["Tulsa", "Denver", "Anchorage"].into_iter().any(measures));

    let paris = client
        .weather(json!({"city": "Paris", "include_forecast": true}))
        .unwrap();
    assert_has(
        &paris,
        &[
            "France",
            "local time",
            "°C",
            "feels like",
            "humidity",
            "km/h",
        ],
    );
    assert_eq!(paris.matches("high ").count(), 7, "{paris}");
    assert_eq!(paris.matches("M–").count(), 16, "{paris}");
    assert_has(&paris, &["Sunrise", "gusts", "precipitation", "UV index"]);
    assert_lacks(&paris, &["as water", "no data"]);

    for (units, wind) in [("fahrenheit", " mph"), ("celsius", " km/h")] {
        let tulsa = client
            .weather(json!({"city": "Tulsa", "units": units, "include_forecast": true}))
            .unwrap();
        let (_, days) = tulsa
            .split_once("Days, by the National Weather Service")
            .expect(&tulsa);
        assert!(days.lines().count() > 12, "{tulsa}");
        assert_has(days, &[wind]);
        assert_has(&tulsa, &["Storm Prediction Center"]);
    }
    // On Lake Michigan, the model is asked for the water's own cell.
    assert_has(
        &client.weather(json!({"city": "43,-87"})).unwrap(),
        &["Now, by Open-Meteo's model"],
    );
    for (city, place) in [
        ("Bali", "Indonesia"),
        ("Köln, Germany", "Germany"),
        ("Oranjestad, Aruba", "Aruba"),
    ] {
        assert_has(
            &client.weather(json!({"city": city})).unwrap(),
            &[&format!("{place} at ")],
        );
    }
}

/// Whether all three basins came, and every storm in them had a track. Any place in their reach hears
/// of them all. A new storm truly has no track for some minutes, so a failure is worth a second run.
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
