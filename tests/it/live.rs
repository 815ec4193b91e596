//! The real services, to catch a change in their contract. Run weekly, and by name only:
//!
//!     WEATHER_LIVE=1 cargo test --test it the_real_services -- --ignored

use std::process::{Command, Stdio};

use serde_json::json;

use crate::{contract::*, *};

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
    assert_eq!(paris.matches("precipitation ").count(), 31, "{paris}");
    assert_eq!(paris.matches("M–").count(), 24, "{paris}");
    assert_has(&paris, &["Sunrise", "gusts", "Rest of today", "Tomorrow"]);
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
