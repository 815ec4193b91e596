//! The outlook for severe storms: its days, and the ways in which it could be falsely calm.

use std::{fs, path::Path, thread};

use serde_json::json;

use crate::{
    support::{
        fixtures::plain,
        mock::{CLOCK, Delivery},
        services::risk_map,
    },
    *,
};

const TITLE: &str = "Severe thunderstorms and tornadoes, by NWS's Storm Prediction Center:";

fn map(day: i32, areas: &[(&str, f64)]) -> Reply {
    Reply::json(&risk_map(day, areas))
}

/// Calm services, but for these files.
fn services<const N: usize>(files: [(&'static str, Reply); N]) -> Services {
    let mut services = Services::calm();
    services.outlook.extend(files);
    services
}

fn outbreak() -> Services {
    // The highest area comes neither first nor last.
    let categories = [("TSTM", 8.0), ("SLGT", 2.0), ("ENH", 1.0), ("MRGL", 4.0)];
    let tornadoes = [("0.05", 2.0), ("0.10", 1.0), ("CIG2", 1.0), ("0.02", 4.0)];
    services([
        ("day1otlk_cat", map(1, &categories)),
        ("day1otlk_torn", map(1, &tornadoes)),
        ("day2otlk_cat", map(2, &[("SLGT", 1.0)])),
    ])
}

fn forecast(client: &mut Client, city: &str) -> String {
    client
        .weather(json!({"city": city, "include_forecast": true}))
        .unwrap()
}

/// What follows the outlook's title, line by line.
fn days(answer: &str) -> Vec<String> {
    let (_, rest) = answer.split_once(TITLE).expect(answer);
    let (outlook, _) = rest.split_once("\n\n").unwrap();
    outlook.trim().lines().map(String::from).collect()
}

fn days_in_moore(services: Services, clock: &str) -> Vec<String> {
    let mut client = connect_with(&services.start(), "WEATHER_CLOCK", clock);
    days(&forecast(&mut client, "Moore, OK"))
}

#[test]
fn each_place_gets_the_highest_area_that_covers_it_from_one_fetch() {
    let mock = outbreak().start();
    let mut client = connect(&mock);
    let moore = forecast(&mut client, "Moore, OK");
    assert_eq!(
        days(&moore),
        [
            "Until Wed 7 AM: enhanced risk (3 of 5); 10% chance of a tornado within 25 miles, and it could be an intense one.",
            "Wed 7 AM to Thu 7 AM: slight risk (2 of 5); tornado chance under 2%.",
            "Thu 7 AM to Fri 7 AM: not expected.",
        ]
    );
    assert!(moore.find(TITLE) < moore.find("Next 48 hours"));
    assert_eq!(
        days(&forecast(&mut client, "Tulsa"))[0],
        "Until Wed 7 AM: slight risk (2 of 5); 5% chance of a tornado within 25 miles."
    );
    // Ordinary thunderstorms are no risk. The hour is the place's own.
    for (city, hour) in [("Denver", 6), ("Seattle", 5), ("Washington, DC", 8)] {
        assert_eq!(
            days(&forecast(&mut client, city)),
            [format!("not expected through Fri {hour} AM.")]
        );
    }
    let mut fetched = mock.targets();
    fetched.retain(|target| target.starts_with("/products/"));
    assert_eq!(fetched.len(), 5, "{fetched:?}");
}

#[test]
fn it_is_asked_for_only_by_a_forecast_in_the_48_states() {
    let mock = outbreak().start();
    let mut client = connect(&mock);
    for city in [
        "San Juan, PR",
        "Anchorage",
        "Honolulu",
        "Toronto, ON",
        "43.65,-79.38",
        "26.5,-92",
    ] {
        assert_lacks(&forecast(&mut client, city), &["Severe thunderstorms"]);
    }
    let present = client.weather(json!({"city": "Moore, OK"})).unwrap();
    assert_lacks(&present, &["Severe thunderstorms"]);
    client.alerts(at("Moore, OK")).unwrap();
    assert_lacks(&mock.targets().join(" "), &["/products/"]);
}

#[test]
fn a_day_whose_file_cannot_be_used_is_unavailable_and_never_calm() {
    let mut no_outline = risk_map(2, &[("HIGH", 1.0)]);
    no_outline["features"][0]["geometry"] = json!(null);
    let mut no_end = risk_map(2, &[]);
    no_end["features"][0]["properties"]["EXPIRE"] = json!("soon");
    thread::scope(|scope| {
        for file in [
            map(-3, &[]),
            Reply::new(404, "<html>Not Found</html>"),
            Reply::new(200, "<html>Maintenance</html>"),
            Reply::rows(&[]),
            map(2, &[("TSTM", 8.0), ("EXTREME", 0.001)]),
            map(2, &[("", 1.0)]),
            map(2, &[("0.05", 1.0)]),
            Reply::json(&no_outline),
            Reply::json(&no_end),
            map(2, &[]).delivered(Delivery::Never),
        ] {
            scope.spawn(move || {
                // So long a deadline that only the outlook's own 5 s can end the wait in time.
                let mock = services([("day2otlk_cat", file)]).start();
                let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "600");
                let answer = forecast(&mut client, "Moore, OK");
                assert_eq!(
                    days(&answer),
                    [
                        "Until Wed 7 AM: not expected.",
                        "Wed 7 AM to Thu 7 AM: unavailable.",
                        "Thu 7 AM to Fri 7 AM: not expected.",
                    ]
                );
                assert_has(
                    &answer,
                    &["Next 48 hours", "Tuesday (May 6): Storms likely."],
                );
            });
        }
    });
}

#[test]
fn either_map_of_a_day_stands_without_the_other() {
    let missing = Reply::new(404, "");
    let (high, chance) = (map(1, &[("HIGH", 1.0)]), map(1, &[("0.30", 1.0)]));
    let no_tornado_map = "high risk (5 of 5); tornado chance unavailable";
    let no_category = "level of risk unavailable; 30% chance of a tornado within 25 miles";
    for (category, tornado, expected) in [
        (&high, missing.clone(), no_tornado_map),
        (&high, map(1, &[("CIG9", 1.0)]), no_tornado_map),
        (&high, map(1, &[("15", 1.0)]), no_tornado_map),
        (&high, map(2, &[("0.30", 1.0)]), no_tornado_map),
        (&missing, chance.clone(), no_category),
        (&map(1, &[]), chance, no_category),
    ] {
        let files = [
            ("day1otlk_cat", category.clone()),
            ("day1otlk_torn", tornado),
        ];
        let days = days_in_moore(services(files), "2025-05-06T21:00:00Z");
        assert_eq!(days[0], format!("Until Wed 7 AM: {expected}."));
    }
}

#[test]
fn in_the_small_hours_each_period_comes_once_by_its_own_times() {
    const NIGHT: &str = "2025-05-07T06:30:00Z";
    let mut newer = risk_map(2, &[("MDT", 1.0)]);
    newer["features"][0]["properties"]["ISSUE"] = json!("202505070600");
    let (newer, older) = (Reply::json(&newer), map(2, &[("SLGT", 1.0)]));
    for (first, second) in [(&newer, &older), (&older, &newer)] {
        let twice = services([
            ("day1otlk_cat", first.clone()),
            ("day2otlk_cat", second.clone()),
            ("day3otlk_cat", map(3, &[])),
        ]);
        assert_eq!(
            days_in_moore(twice, NIGHT),
            [
                "Until Wed 7 AM: unavailable.",
                "Wed 7 AM to Thu 7 AM: moderate risk (4 of 5); tornado chance under 2%.",
                "Thu 7 AM to Fri 7 AM: not expected.",
            ]
        );
    }
    let one_left_out = services([
        ("day2otlk_cat", map(3, &[])),
        ("day3otlk_cat", map(4, &[("MRGL", 1.0)])),
    ]);
    assert_eq!(
        days_in_moore(one_left_out, NIGHT),
        [
            "Until Wed 7 AM: not expected.",
            "Wed 7 AM to Thu 7 AM: unavailable.",
            "Thu 7 AM to Fri 7 AM: not expected.",
            "Fri 7 AM to Sat 7 AM: marginal risk (1 of 5).",
        ]
    );
}

#[test]
fn in_the_small_hours_the_nights_map_comes_from_the_archive() {
    let night = services([
        (
            "archive/2025/day1otlk_20250507_0100_cat",
            map(1, &[("ENH", 1.0)]),
        ),
        (
            "archive/2025/day1otlk_20250507_0100_torn",
            map(1, &[("0.05", 1.0)]),
        ),
        ("day1otlk_cat", map(2, &[])),
        ("day1otlk_torn", map(2, &[])),
    ]);
    for time in ["2025-05-07T02:00:00Z", "2025-05-07T08:00:00Z"] {
        assert_eq!(
            days_in_moore(night.clone(), time)[0],
            "Until Wed 7 AM: enhanced risk (3 of 5); 5% chance of a tornado within 25 miles."
        );
    }
}

#[test]
fn the_worst_intensity_that_covers_the_place_is_given() {
    for (areas, words) in [
        (&[("CIG1", 2.0), ("CIG2", 0.001)][..], "a strong one"),
        (&[("CIG2", 1.0), ("CIG1", 2.0)], "an intense one"),
        (
            &[("CIG1", 2.0), ("CIG3", 0.5), ("CIG2", 1.0)],
            "a violent one",
        ),
    ] {
        let days = days_in_moore(services([("day1otlk_torn", map(1, areas))]), CLOCK);
        assert_has(&days[0], &[words]);
    }
}

#[test]
fn on_the_water_a_risk_is_given_and_no_calm_is_claimed() {
    let mock = services([("day1otlk_cat", map(1, &[("ENH", 12.0)]))]).start();
    let mut client = connect(&mock);
    let off_chicago = days(&forecast(&mut client, "41.9,-87.5"));
    assert_has(&off_chicago[0], &["enhanced risk"]);
    assert_has(&off_chicago[1], &[": unknown"]);
    assert_has(
        &days(&forecast(&mut client, "26,-82.3"))[0],
        &["unknown through"],
    );
    assert_lacks(
        &forecast(&mut client, "18.6,-66.1"),
        &["Severe thunderstorms"],
    );
}

#[test]
fn under_a_storms_warning_or_watch_the_present_is_not_called_calm() {
    for (event, county, is_calm) in [
        ("Tornado Warning", "Cleveland", false),
        ("Severe Thunderstorm Watch", "Cleveland", false),
        ("Tornado Warning", "McClain", true),
        ("Flood Watch", "Cleveland", true),
    ] {
        let days = days_in_moore(Services::with_alerts(&[plain(event, county)]), CLOCK);
        assert_eq!(days[0].contains("not expected"), is_calm, "{event}");
        assert_has(days.last().unwrap(), &["not expected"]);
    }
}

#[test]
fn a_file_is_expired_by_either_clock() {
    // The replies are dated on the storm day, as a cache's old copies would be.
    let days = days_in_moore(Services::calm(), "2025-05-08T13:00:00Z");
    assert_eq!(days[1], "Fri 7 AM to Sat 7 AM: unavailable.");
    // This machine's clock is two days slow, and the file is yesterday's.
    let yesterdays = services([("day1otlk_cat", map(0, &[]))]);
    let days = days_in_moore(yesterdays, "2025-05-04T21:00:00Z");
    assert_eq!(days[0], "Until Wed 7 AM: unavailable.");
}

#[test]
fn the_outlook_stands_alone_when_all_else_fails() {
    let services = Services {
        forecast: Reply::new(400, ""),
        grid: Reply::new(404, ""),
        ..outbreak()
    };
    let answer = forecast(&mut connect(&services.start()), "Moore, OK");
    assert_has(
        &answer,
        &["enhanced risk", "The model's figures are missing"],
    );
}

#[test]
fn the_live_check_fails_on_a_label_that_is_not_known() {
    let usable =
        |services: Services| contract::usable_outlook_files(&mut server(&services.start()));
    assert_eq!(usable(outbreak()), 5);
    assert_eq!(
        usable(services([("day2otlk_torn", map(2, &[("CIG4", 1.0)]))])),
        4
    );
}

#[test]
#[ignore = "needs SPC_FILES, a folder of recorded outlooks"]
fn replay_of_recorded_outlooks() {
    let folder = std::env::var("SPC_FILES").expect("SPC_FILES is not set");
    let recorded = |name: &str| {
        let body = fs::read(Path::new(&folder).join(format!("{name}.geojson"))).unwrap();
        Reply::new(200, body).header("Date", "")
    };
    let days_at = |services: &Services, clock: &str, city: &str| {
        let mut client = connect_with(&services.clone().start(), "WEATHER_CLOCK", clock);
        days(&forecast(&mut client, city))
    };

    let june = services([
        ("day1otlk_cat", recorded("2026-06-10-day1-cat")),
        ("day2otlk_cat", recorded("2026-06-10-day2-cat")),
        ("day3otlk_cat", recorded("2026-06-10-day3-cat")),
        ("day1otlk_torn", recorded("2026-06-10-day1-torn")),
        ("day2otlk_torn", recorded("2026-03-03-retired-file")),
    ]);
    let afternoon = "2026-06-10T20:30:00Z";
    assert_eq!(
        days_at(&june, afternoon, "Kirksville, MO"),
        [
            "Until Thu 7 AM: enhanced risk (3 of 5); 10% chance of a tornado within 25 miles, and it could be a strong one.",
            "Thu 7 AM to Fri 7 AM: enhanced risk (3 of 5); tornado chance unavailable.",
            "Fri 7 AM to Sat 7 AM: not expected.",
        ]
    );
    assert_has(
        &days_at(&june, afternoon, "Des Moines, IA")[0],
        &["slight risk (2 of 5); 5% chance"],
    );
    for (city, hour) in [("Miami, FL", 8), ("Seattle, WA", 5)] {
        assert_eq!(
            days_at(&june, afternoon, city),
            [format!("not expected through Sat {hour} AM.")]
        );
    }

    let march = services([
        ("day1otlk_cat", recorded("2025-03-15-day1-cat-high")),
        ("day2otlk_cat", Reply::new(404, "")),
        ("day3otlk_cat", Reply::new(404, "")),
    ]);
    for (city, risk) in [
        ("Birmingham, AL", "high risk (5 of 5)"),
        ("Mobile, AL", "moderate risk (4 of 5)"),
    ] {
        assert_has(&days_at(&march, "2025-03-15T17:00:00Z", city)[0], &[risk]);
    }

    let mut slight = risk_map(1, &[("SLGT", 1.0)]);
    slight["features"][0]["properties"]["EXPIRE"] = json!("202611231200");
    let november = services([
        ("day1otlk_cat", Reply::json(&slight)),
        ("day2otlk_torn", recorded("2026-11-21-day2-torn-empty")),
    ]);
    assert_has(
        &days_at(&november, "2026-11-22T13:00:00Z", "Moore, OK")[0],
        &["tornado chance under 2%"],
    );
}
