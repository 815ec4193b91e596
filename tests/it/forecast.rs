//! `include_forecast`: the hours, and whose days are given.

use serde_json::json;

use crate::{
    support::{
        fixtures::*,
        mock::Delivery,
        services::{fair, forecast, services, week},
    },
    *,
};

fn with_forecast(name: &str) -> Value {
    json!({"city": name, "include_forecast": true})
}

#[test]
fn a_crowd_of_alerts_shortens_no_part_of_the_weather() {
    let rows: Vec<Value> = (0..300)
        .map(|number| plain(&format!("Long Sample Name {number} Warning"), "Cleveland"))
        .collect();
    let feed = Reply::feed(&[rows, storm_day()].concat());
    let week = Reply::json(&week(
        "2025-05-06T12:00:00Z",
        &"Storms, some severe, with heavy rain. ".repeat(20),
    ));
    let mock = Services {
        point: feed.clone(),
        feed,
        week,
        ..Services::calm()
    }
    .start();
    let answer = connect(&mock).weather(with_forecast("Moore, OK")).unwrap();
    assert!(answer.len() <= 32_000);
    assert_eq!(answer.matches("Storms, some severe").count(), 14 * 20);
    assert_has(
        &answer,
        &[
            "307 active alerts",
            "Tornado Emergency",
            "Left out",
            "Monday Night: Storms",
            "https://open-meteo.com/",
        ],
    );
}

#[test]
fn a_us_place_gets_nws_week_in_either_unit() {
    for (units, query) in [("", ""), ("celsius", "?units=si")] {
        let mock = fair();
        let answer = connect(&mock)
            .weather(json!({"city": "35.2,-97.4", "units": units, "include_forecast": true}))
            .unwrap();
        assert_has(
            &answer,
            &["by the National Weather Service:\nTuesday: Storms likely."],
        );
        assert_eq!(
            mock.targets()[2..4],
            [
                format!("/gridpoints/OUN/97,88/forecast{query}"),
                "/gridpoints/OUN/97,88/stations?limit=3".into(),
            ]
        );
        assert!(mock.targets().contains(&"/points/35.2,-97.4".into()));
    }
}

#[test]
fn without_nws_forecast_the_days_are_open_meteos_and_say_so() {
    let calm = Services::calm();
    let marine = Reply::problem(404, "Marine Forecast Not Supported");
    std::thread::scope(|scope| {
        for (grid, week) in [
            (
                calm.grid.clone(),
                Reply::problem(503, "Forecast Grid Expired"),
            ),
            (
                calm.grid.clone(),
                calm.week.clone().delivered(Delivery::Never),
            ),
            (
                calm.grid.clone(),
                Reply::json(&week("2025-05-05T20:00:00Z", "Storms likely.")),
            ),
            (calm.grid.clone(), marine.clone()),
            (
                Reply::json(&json!({"properties": {"gridId": null}})),
                calm.week.clone(),
            ),
        ] {
            scope.spawn(move || {
                let mock = Services {
                    grid,
                    week,
                    ..Services::calm()
                }
                .start();
                let answer = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "600")
                    .weather(with_forecast("Tulsa"))
                    .unwrap();
                assert_has(
                    &answer,
                    &[
                        "No active alerts",
                        "Days, by Open-Meteo (NWS's own",
                        "Tue May 13",
                    ],
                );
            });
        }
    });
}

#[test]
fn without_open_meteo_nws_days_and_alerts_still_come() {
    for down in [
        Reply::new(400, ""),
        Reply::new(200, "").delivered(Delivery::Never),
    ] {
        let mock = services(down, Reply::feed(&storm_day()));
        let answer = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "600")
            .weather(with_forecast("Moore, OK"))
            .unwrap();
        assert_has(
            &answer,
            &[
                "Tornado Emergency",
                "are missing. Open-Meteo",
                "Tuesday: Storms likely.",
            ],
        );
    }
}

#[test]
fn a_step_has_the_highest_chance_of_the_hours_that_it_spans() {
    let answer = connect(&fair()).weather(with_forecast("Paris")).unwrap();
    assert_has(
        &answer,
        &[
            "Wed 12 PM–3 PM: rain, 18°C, precipitation 80% (2.5 mm)",
            "Wed 3 PM–6 PM: mainly clear, 15°C, precipitation 5%",
        ],
    );
    assert_eq!(answer.matches("M–").count(), 16);
}

/// The answer for a reply whose `count` hours, at one offset, start at `first`.
fn with_hours(zone: &str, offset_minutes: i32, now: &str, first: &str, count: i64) -> String {
    let first: jiff::civil::DateTime = first.parse().unwrap();
    let after = |hours| first + jiff::SignedDuration::from_hours(hours);
    let mut reply = forecast();
    reply["timezone"] = json!(zone);
    reply["utc_offset_seconds"] = json!(offset_minutes * 60);
    reply["current"]["time"] = json!(now);
    reply["hourly"]["time"] = json!((0..count).map(after).collect::<Vec<_>>());
    reply["daily"]["time"] = json!((0..8).map(|day| after(24 * day).date()).collect::<Vec<_>>());
    let mock = services(Reply::json(&reply), Reply::feed(&[]));
    connect(&mock).weather(with_forecast("Paris")).unwrap()
}

#[test]
fn hours_follow_a_change_of_the_clocks() {
    let spring = with_hours(
        "America/Chicago",
        -360,
        "2025-03-09T00:00",
        "2025-03-09T00:00",
        7,
    );
    assert_has(&spring, &["Sun 12 AM–4 AM", "Sun 4 AM–7 AM"]);
    let autumn = with_hours(
        "Europe/Paris",
        120,
        "2025-10-26T01:15",
        "2025-10-26T01:00",
        7,
    );
    assert_has(&autumn, &["Sun 1 AM–3 AM", "Sun 3 AM–6 AM"]);
}

#[test]
fn hours_and_days_that_are_over_are_skipped() {
    let answer = with_hours(
        "Asia/Kolkata",
        330,
        "2025-05-08T00:15",
        "2025-05-07T23:00",
        50,
    );
    assert_eq!(answer.matches("M–").count(), 16);
    assert_has(
        &answer,
        &[
            "model:\nThu 12 AM–3 AM",
            "Open-Meteo:\nThu May 8",
            "Wed May 14",
            "UV index up to 10.",
        ],
    );
}

#[test]
fn five_calls_at_once_all_keep_their_warning() {
    let slow =
        Reply::feed(&storm_day()).delivered(Delivery::After(std::time::Duration::from_secs(1)));
    let mut client = connect(&services(Reply::json(&forecast()), slow));
    for number in 0..5 {
        client.send_call("get_weather", with_forecast(&format!("35.3{number},-97.5")));
    }
    for _ in 0..5 {
        assert_has(
            &support::client::answer(&client.response()).unwrap(),
            &["Here: Tornado Emergency"],
        );
    }
}

#[test]
fn a_silent_model_does_not_hold_back_nws_weather() {
    let services = Services {
        forecast: Reply::new(200, "").delivered(Delivery::Never),
        ..Services::calm()
    };
    // So long a deadline that only NWS's own 5 s can end the wait in time.
    let mut client = connect_with(&services.start(), "WEATHER_TIMEOUT_SECS", "600");
    assert_has(
        &client.weather(at("Moore, OK")).unwrap(),
        &["Measured at", "did not answer in time"],
    );
}

#[test]
fn the_heading_counts_the_hours_that_stand_under_it() {
    let mut model = forecast();
    model["hourly"]["time"].as_array_mut().unwrap().truncate(14);
    let services = Services {
        forecast: Reply::json(&model),
        ..Services::calm()
    };
    let arguments = json!({"city": "Osaka", "include_forecast": true});
    let answer = connect(&services.start()).weather(arguments).unwrap();
    assert_has(&answer, &["Next 12 hours"]);
    assert_eq!(answer.matches("M–").count(), 4);
}
