//! Hurricanes in a forecast, and the ways in which one could go unmentioned.

use std::{fs, io::read_to_string, thread};

use flate2::read::GzDecoder;
use jiff::fmt::rfc2822::DateTimeParser;
use serde_json::json;

use crate::{
    support::{
        fixtures::*,
        hurricanes::{KEY_MESSAGES, QUIET, basin, outlook, storm, summary},
        mock::Delivery,
        services::week,
    },
    *,
};

const UNCHECKED: &str = "Hurricanes in the Atlantic could not be checked";

fn with_atlantic(reply: Reply) -> Services {
    let mut services = Services::calm();
    services.basins.insert("at", reply);
    services
}

fn forecast(mock: &Mock, city: &str) -> String {
    let arguments = json!({"city": city, "include_forecast": true});
    connect(mock).weather(arguments).unwrap()
}

/// The forecast when this machine's clock reads `time`.
fn forecast_at(time: &str, mock: &Mock, city: &str) -> String {
    let arguments = json!({"city": city, "include_forecast": true});
    let mut client = connect_with(mock, "WEATHER_CLOCK", time);
    client.weather(arguments).unwrap()
}

fn in_tampa(items: &str) -> String {
    forecast(&with_atlantic(basin(items)).start(), "Tampa, FL")
}

#[test]
fn a_storm_that_is_forecast_near_has_its_key_messages_and_its_track() {
    let storms = [
        storm("Far", 2.0, KEY_MESSAGES),
        storm("Yan", 12.0, ""),
        storm("Zed", 17.0, KEY_MESSAGES),
    ];
    let answer = in_tampa(&storms.concat());
    let section = answer.split("\n\n").find(|section| section.contains("Zed"));
    insta::assert_snapshot!(section.unwrap());
    assert!(answer.find("Hurricane Zed") < answer.find("Severe thunderstorms"));
}

#[test]
fn a_quiet_basin_is_never_mentioned() {
    let remnants = "<item><title>Remnants of Zed Public Advisory Number 30</title></item>";
    let off_season = "<item><title>The season runs from June to November.</title></item>";
    for items in [QUIET, remnants, off_season] {
        let mock = with_atlantic(basin(items)).start();
        assert_lacks(
            &forecast(&mock, "Tampa, FL"),
            &["hurricane", "storms farther"],
        );
        assert_eq!(mock.targets().join(" ").matches(".xml").count(), 3);
    }
}

#[test]
fn a_storm_whose_reach_is_unknown_is_reported_in_full_however_far_off() {
    let title = "Hurricane Zed, by the National Hurricane Center at Tue";
    let garbled = storm("Zed", 2.0, KEY_MESSAGES).replace("12.0N", "1?.0N");
    let parts = [
        title,
        "1. A life-threatening",
        "Part of its track could not be read",
        "near it: Wed 2 PM 1447 mi S, 115 mph; then dissipated.",
    ];
    assert_has(&in_tampa(&garbled), &parts);
    assert_has(
        &in_tampa(&summary("Zed", 2.0)),
        &[title, "  ...ZED GROWS STRONGER...\nIt has no track yet"],
    );
}

#[test]
fn a_storm_that_cannot_be_read_whole_is_named_with_what_can_be() {
    let sound = storm("Zed", 24.0, KEY_MESSAGES);
    let cyclone = between(&sound, "<nhc:Cyclone>", "</nhc:Cyclone>").unwrap();
    let pass = "passes nearest, about 5 mi";
    for (part, damaged, expected) in [
        ("24, -82.458", ", ", ["position not given, moving N", pass]),
        ("N at 14 mph", "", ["273 mi S, with winds of 90", pass]),
        ("N at 14 mph", "Stationary", ["273 mi S, stationary", pass]),
        ("Tue, 06 May", "", ["at Tue 5:00 PM: 273 mi S", pass]),
        ("looks", "lo\0oks", ["1. A life-threatening", pass]),
        (cyclone, "", ["position not given.", "no track yet"]),
    ] {
        let answer = in_tampa(&sound.replace(part, damaged));
        assert_has(&answer, &["Hurricane Zed, by the"]);
        assert_has(&answer, &expected);
    }
}

#[test]
fn the_500_miles_are_measured_to_the_lines_between_the_points() {
    let leaping = storm("Zed", 13.0, "").replace("23.0N  82.5W", "38.0N  80.5W");
    let pass = "passes nearest, about 60 mi E, between Wed 2 PM and Thu 2 PM.";
    assert_has(&in_tampa(&leaping), &[pass, "687 mi S", "704 mi N"]);
    assert_has(
        &in_tampa(&storm("Zed", 30.0, "")),
        &["Its forecast track is nearest at its start, about 140 mi N."],
    );
}

#[test]
fn a_stale_file_could_not_be_checked_and_no_past_point_is_a_forecast() {
    let items = storm("Zed", 24.0, "").replace("07/1800Z", "07/0600Z");
    let mock = with_atlantic(basin(&items)).start();
    let aging = forecast_at("2025-05-07T08:30:00Z", &mock, "Tampa, FL");
    assert_has(&aging, &["at Tue 5:00 PM: 273 mi S", "near it: Thu 2 PM"]);
    assert_lacks(&aging, &[UNCHECKED]);
    let stale = forecast_at("2025-05-07T09:30:00Z", &mock, "Tampa, FL");
    assert_has(&stale, &[UNCHECKED]);
    assert_lacks(&stale, &["Zed"]);
}

#[test]
fn a_likely_disturbance_that_is_stale_or_undated_could_not_be_checked() {
    let unlikely = outlook("Florida").replace("high...80", "low...10");
    for (items, now, expected) in [
        (outlook("Florida"), "2025-05-07T05:00:00Z", [true, false]),
        (outlook("Florida"), "2025-05-07T06:00:00Z", [false, true]),
        (
            outlook("Florida").replace("06 May", ""),
            "2025-05-06T21:00:00Z",
            [false, true],
        ),
        (unlikely, "2025-05-07T06:00:00Z", [false, false]),
    ] {
        let answer = forecast_at(now, &with_atlantic(basin(&items)).start(), "Tampa, FL");
        assert_eq!(
            ["May form", UNCHECKED].map(|words| answer.contains(words)),
            expected
        );
    }
}

#[test]
fn a_disturbance_may_be_a_storm_whose_first_advisory_is_newer() {
    let numbered = |number| storm("Zed", 24.0, "").replace("Number 3", number);
    for (storm, outlook_time, may_be_the_same) in [
        (numbered("Number 1"), "17:30", true),
        (summary("Zed", 24.0), "17:30", true),
        (numbered("Number 1"), "21:30", false),
        (numbered("Number 11"), "17:30", false),
    ] {
        let answer = in_tampa(&(storm + &outlook("Cuba").replace("17:30", outlook_time)));
        assert_has(&answer, &["May form"]);
        assert_eq!(
            answer.contains("same system as Hurricane Zed"),
            may_be_the_same,
            "{answer}"
        );
    }
}

#[test]
fn key_messages_that_are_older_than_the_position_have_their_own_time() {
    let items = storm("Zed", 24.0, KEY_MESSAGES).replace("06/2100Z", "06/1800Z");
    let parts = [
        "at Tue 4:50 PM:",
        "Its Key Messages of Tue 2 PM:\n  1. A life",
    ];
    assert_has(&in_tampa(&items), &parts);
}

#[test]
fn what_may_form_is_named_once_and_quoted_where_it_names_the_state_or_country() {
    let items = outlook("Florida, the Virgin Islands and Aruba") + QUIET;
    let mut services = with_atlantic(basin(&items));
    services.basins.insert("ep", basin(&items));
    let mock = services.start();
    let line =
        "May form within 7 days, by the National Hurricane Center: Sample Gulf (AL90), 80 percent";
    for (city, is_named) in [
        ("Tampa, FL", true),
        ("27.9,-82.4", true),
        ("Charlotte Amalie, VI", true),
        ("Oranjestad", true),
        ("Houston", false),
        ("Toronto", false),
    ] {
        let answer = forecast(&mock, city);
        assert_has(&answer, &[line]);
        assert_eq!(answer.matches("May form").count(), 1, "{answer}");
        assert_eq!(answer.contains("\n  A low is forming."), is_named, "{city}");
    }
}

#[test]
fn a_track_can_run_into_the_next_month_and_east_of_180() {
    let items = storm("Zed", 24.0, "")
        .replace("Tue, 06 May", "Sat, 31 May")
        .replace("06/2100Z", "31/2100Z")
        .replace("07/1800Z", "01/1800Z")
        .replace("08/1800Z 34.0N  82.5W", "02/1800Z 34.0N 179.5E")
        .replace("09/1800Z", "03/1800Z");
    assert_has(
        &in_tampa(&items),
        &["Sun Jun 1 2 PM 73 mi N", "Mon Jun 2 2 PM 5584 mi NW"],
    );
}

#[test]
fn all_three_basins_are_asked_for_only_by_a_forecast_within_their_reach() {
    let mut services = with_atlantic(basin(&storm("Zed", 17.0, KEY_MESSAGES)));
    services.basins.insert("ep", basin(&summary("Zed", 17.0)));
    let mock = services.start();
    let mut client = connect(&mock);
    client.alerts(at("Tampa, FL")).unwrap();
    client.weather(at("Tampa, FL")).unwrap();
    for city in ["Osaka", "Dededo, GU", "Anchorage", "São Paulo"] {
        assert_has(&forecast(&mock, city), &["typhoons) were not checked"]);
    }
    assert_lacks(&mock.targets().join(" "), &[".xml"]);

    // Havana is abroad. The storm is in two files, and is reported once.
    let havana = forecast(&mock, "23.13,-82.38");
    assert_has(
        &havana,
        &[
            "682 km S, moving N at 23 km/h, with winds of 145 km/h",
            "1. A life-threatening",
        ],
    );
    assert_eq!(havana.matches("Hurricane Zed").count(), 1);
    assert_has(
        &mock.targets().join(" "),
        &["/index-at.xml /index-cp.xml /index-ep.xml"],
    );
}

#[test]
fn a_basin_that_fails_or_is_late_could_not_be_checked() {
    thread::scope(|scope| {
        for reply in [
            Reply::new(404, ""),
            Reply::new(200, ""),
            Reply::new(200, "<html><body>Maintenance</body></html>"),
            Reply::new(200, "<a>".repeat(100_000)),
            basin(""),
            basin(&summary("Yan", 20.0).repeat(13)),
            basin(QUIET).delivered(Delivery::Never),
        ] {
            scope.spawn(move || {
                // So long a deadline that only the basin's own 5 s can end the wait in time.
                let mut client =
                    connect_with(&with_atlantic(reply).start(), "WEATHER_TIMEOUT_SECS", "600");
                let answer = client.weather(json!({"city": "Tampa, FL", "include_forecast": true}));
                assert_has(&answer.unwrap(), &[UNCHECKED, "Next 48 hours"]);
            });
        }
    });
}

#[test]
fn two_storms_keep_their_messages_whole_beside_an_outbreak() {
    let message = |number| {
        format!(
            "{number}. {}The end of {number}.\n\n",
            "The surge will be dangerous. ".repeat(16)
        )
    };
    let messages = format!(
        "KEY MESSAGES:\n\n{}",
        (1..=4).map(message).collect::<String>()
    );
    let storms = [storm("Yan", 21.0, &messages), storm("Zed", 23.0, &messages)];
    let mut services = with_atlantic(basin(&storms.concat()));
    let over_tampa = |row| boxed(row, [27.8, 28.1], [-82.6, -82.3]);
    let rows: Vec<Value> = [storm_day(), busy_day(40)]
        .concat()
        .into_iter()
        .map(over_tampa)
        .collect();
    services.feed = Reply::feed(&rows);
    services.week = Reply::json(&week(
        "2025-05-06T12:00:00Z",
        &"Storms, some severe. ".repeat(30),
    ));
    let answer = forecast(&services.start(), "Tampa, FL");
    assert!(answer.len() <= 32_000);
    let parts = [
        "TAKE COVER NOW",
        "Severe thunderstorms",
        "Monday Night (May 12): Storms",
        "open-meteo.com",
    ];
    assert_eq!(
        answer.matches("The end of 4.\nIts forecast track").count(),
        2
    );
    assert_has(&answer, &parts);
}

#[test]
fn a_storm_is_reported_abroad_even_when_the_model_is_silent() {
    let mut services = with_atlantic(basin(&storm("Zed", 17.0, KEY_MESSAGES)));
    services.forecast = Reply::new(200, "").delivered(Delivery::Never);
    let mut client = connect_with(&services.start(), "WEATHER_TIMEOUT_SECS", "600");
    let answer = client.weather(json!({"city": "23.13,-82.38", "include_forecast": true}));
    assert_has(
        &answer.unwrap(),
        &["at Tue 9:00 PM UTC:", "figures are missing"],
    );
}

#[test]
fn the_live_check_fails_on_a_basin_or_a_track_that_cannot_be_read() {
    let is_sound = |items: &str| {
        contract::are_hurricanes_readable(&mut connect(&with_atlantic(basin(items)).start()))
    };
    assert!(is_sound(QUIET) && is_sound(&storm("Zed", 5.0, "")));
    assert!(!is_sound("") && !is_sound(&storm("Zed", 5.0, "").replace(" MPH", " KM/H")));
}

/// Each storm of each file is asked about at its own centre, and checked against a plainer reading.
#[test]
#[ignore = "needs NHC_FILES, a folder of recorded basins"]
fn replay_of_recorded_basins() {
    let folder = std::env::var("NHC_FILES").expect("NHC_FILES is not set");
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    let mut storms = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let text = read_to_string(GzDecoder::new(fs::File::open(&file).unwrap())).unwrap();
        let mock = with_atlantic(Reply::new(200, &text)).start();
        let written = between(&text, "<pubDate>", "<").unwrap();
        let now = DateTimeParser::new().parse_timestamp(written).unwrap();
        let forecast = |city| forecast_at(&now.to_string(), &mock, city);
        let tampa = forecast("Tampa, FL");
        let is_whole = text.trim_end().ends_with("</rss>");
        assert_eq!(tampa.contains(UNCHECKED), !is_whole, "{file:?}");
        let cyclones: Vec<&str> = text
            .split("<nhc:Cyclone>")
            .skip(1)
            .filter(|_| is_whole)
            .collect();
        let is_likely = |rest: &&str| rest.starts_with("medium") || rest.starts_with("high");
        let outlook = between(&text, "Outlook</title>", "</item>").unwrap();
        let chances = outlook.split("through 7 days...").filter(is_likely).count();
        let forming = if is_whole { chances } else { 0 };
        assert_eq!(tampa.matches("May form").count(), forming, "{file:?}");
        assert_eq!(
            tampa.contains("Hurricane Center"),
            cyclones.len() + forming > 0,
            "{file:?}"
        );
        for cyclone in cyclones {
            let field = |name| between(cyclone, &format!("<nhc:{name}>"), "<").unwrap();
            assert_has(&tampa, &[field("name")]);
            // One real file has no centre for a storm off Halifax.
            let centre = Some(field("center")).filter(|centre| centre.contains('.'));
            let answer = forecast(centre.unwrap_or("44.6,-63.6"));
            assert!(answer.len() <= 32_000);
            let block = between(
                &answer,
                &format!("{}, by the", field("name")),
                ".\nOne forecast in three",
            )
            .unwrap();
            let text = text.replace('\0', "");
            let mut items = text.split("<item>");
            let Some(discussion) = items
                .find(|item| item.contains("Forecast Discussion") && item.contains(field("atcf")))
            else {
                assert_has(block, &["no track yet"]);
                continue;
            };
            let lower_case = discussion.to_lowercase();
            let words = between(&lower_case, "key messages:", "forecast positions")
                .unwrap_or(field("headline"));
            assert_has(
                &squeezed(block).to_lowercase(),
                &[&squeezed(words).to_lowercase()],
            );
            let rows = discussion
                .lines()
                .filter(|row| row.contains(" KT ") && row.contains(" MPH"));
            let points = block.matches(" mph").count() + block.matches(" km/h").count();
            assert!(points >= rows.count(), "{answer}");
            assert_has(block, &["\nIts forecast track"]);
            storms += 1;
        }
    }
    assert!(storms > 0);
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}
