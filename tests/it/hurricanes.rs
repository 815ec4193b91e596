//! Hurricanes in a forecast, and the ways in which one could go unmentioned.

use std::{
    fs,
    io::read_to_string,
    sync::{Arc, Mutex},
    thread,
};

use flate2::read::GzDecoder;
use proptest::{prelude::*, sample::Index, strategy::ValueTree, test_runner::TestRunner};
use serde_json::json;

use crate::{
    support::{
        fixtures::*,
        hurricanes::{KEY_MESSAGES, QUIET, basin, basin_text, storm, summary},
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
    assert!(answer.find("Hurricane Zed") < answer.find("Severe storms"));
}

#[test]
fn a_quiet_basin_is_never_spoken_of() {
    let remnants = "<item><title>Remnants of Zed Public Advisory Number 30</title></item>";
    for items in [QUIET, remnants] {
        assert_lacks(&in_tampa(items), &["hurricane", "storms farther"]);
    }
}

#[test]
fn a_storm_without_a_sound_table_is_named_by_its_centre() {
    let garbled = storm("Zed", 24.0, "").replace("29.0N", "2?.0N");
    for items in [summary("Zed", 24.0), garbled] {
        let expected = "  ...ZED GROWS STRONGER...\nForecast centre and wind: now 273 mi S, 90 mph; no track yet.";
        assert_has(&in_tampa(&items), &[expected]);
    }
    assert_has(
        &in_tampa(&summary("Zed", 10.0)),
        &["Zed (now 1240 mi S, no track yet)"],
    );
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
    for city in ["Paris", "Dededo, GU", "Anchorage", "São Paulo"] {
        forecast(&mock, city);
    }
    assert_lacks(&mock.targets().join(" "), &[".xml"]);

    // Havana is abroad. The storm is in two files, and is told once.
    let havana = forecast(&mock, "23.13,-82.38");
    assert_has(
        &havana,
        &["now 682 km S, 145 km/h", "1. A life-threatening"],
    );
    assert_eq!(havana.matches("Hurricane Zed").count(), 1);
    assert_has(
        &mock.targets().join(" "),
        &["/index-at.xml /index-cp.xml /index-ep.xml"],
    );
}

#[test]
fn a_basin_that_fails_or_is_late_could_not_be_checked() {
    let unreadable = summary("Yan", 20.0).replace("20, -82.458", "soon");
    thread::scope(|scope| {
        for reply in [
            Reply::new(404, ""),
            Reply::new(200, ""),
            Reply::new(200, "<html><body>Maintenance</body></html>"),
            Reply::new(200, "<a>".repeat(100_000)),
            basin(""),
            basin("<item><title>Other news</title></item>"),
            basin(&unreadable),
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
    let beside_another = in_tampa(&(unreadable + &storm("Zed", 17.0, "")));
    assert_has(&beside_another, &[UNCHECKED, "Hurricane Zed"]);
}

#[test]
fn a_damaged_file_never_reads_as_a_quiet_basin() {
    let sound = basin_text(&storm("Zed", 24.0, KEY_MESSAGES)).replace(
        "The storm looks better organised on satellite pictures this afternoon.\n",
        "",
    );
    let served = Arc::new(Mutex::new(Services::calm()));
    let services = served.clone();
    let mock = Mock::start(move |request| services.lock().unwrap().reply(request));
    let damage = (
        any::<Index>(),
        prop_oneof![0..4usize, 0..60usize, 0..2_000usize],
        vec_of_noise(),
    );
    let mut runner = TestRunner::deterministic();
    for _ in 0..100 {
        let (start, length, noise) = damage.new_tree(&mut runner).unwrap().current();
        let mut bytes = sound.clone().into_bytes();
        let start = start.index(bytes.len());
        bytes.splice(start..(start + length).min(bytes.len()), noise);
        *served.lock().unwrap() = with_atlantic(Reply::new(200, &bytes));
        // Too short a deadline for a retry, which would only bring the same bytes.
        let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "0.24");
        let answer = client.weather(json!({"city": "23.13,-82.38", "include_forecast": true}));
        let (Ok(text) | Err(text)) = answer;
        let is_told = text.contains("National Hurricane Center") || text.contains("could not be");
        assert!(is_told, "{}\n{text}", String::from_utf8_lossy(&bytes));
    }
}

fn vec_of_noise() -> impl Strategy<Value = Vec<u8>> {
    proptest::collection::vec(prop_oneof![any::<u8>(), b'0'..=b'9', b'<'..=b'>'], 0..3)
}

#[test]
fn two_storms_and_an_outbreak_fit_with_the_nearest_storms_messages_whole() {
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
    assert!(answer.len() <= 8_000);
    let parts = [
        "TAKE COVER NOW",
        "The end of 4.\nForecast centre",
        "...YAN GROWS STRONGER...\nIts Key Messages are left out",
        "Severe storms",
        "Monday Night: Storms",
        "open-meteo.com",
    ];
    assert_has(&answer, &parts);
}

#[test]
fn a_storm_is_told_abroad_even_when_the_model_is_silent() {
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
        live::are_hurricanes_readable(&mut connect(&with_atlantic(basin(items)).start()))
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
        let tampa = forecast(&mock, "Tampa, FL");
        let is_whole = text.trim_end().ends_with("</rss>");
        assert_eq!(tampa.contains(UNCHECKED), !is_whole, "{file:?}");
        let cyclones: Vec<&str> = text
            .split("<nhc:Cyclone>")
            .skip(1)
            .filter(|_| is_whole)
            .collect();
        assert_eq!(
            tampa.contains("Hurricane Center"),
            !cyclones.is_empty(),
            "{file:?}"
        );
        for cyclone in cyclones {
            let field = |name| between(cyclone, &format!("<nhc:{name}>"), "<").unwrap();
            assert_has(&tampa, &[field("name")]);
            let answer = forecast(&mock, field("center"));
            assert!(answer.len() <= 8_000);
            let block = between(
                &answer,
                &format!("{}, by the", field("name")),
                ".\nThe centre moves",
            )
            .unwrap();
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
            storms += 1;
        }
    }
    assert!(storms > 0);
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}
