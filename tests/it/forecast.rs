//! `include_forecast`: the hours, and whose days are given.

use serde_json::json;

use crate::{
    support::{
        fixtures::*,
        mock::Delivery,
        services::{forecast, week},
    },
    weather::{fair, services},
    *,
};

fn with_forecast(name: &str) -> Value {
    json!({"city": name, "include_forecast": true})
}

#[test]
fn a_crowd_of_alerts_and_a_wordy_week_fit_in_4000() {
    let rows: Vec<Value> = (0..80)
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
    assert!(answer.len() <= 4_000);
    assert_has(
        &answer,
        &[
            "87 active alerts",
            "Tornado Emergency",
            " more.\nNearby",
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
                "/points/35.2,-97.4".into()
            ]
        );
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
            "Wed 12 PM–3 PM: 18°C, rain, precipitation 80% (2.5 mm)",
            "Wed 3 PM–6 PM: 15°C, mainly clear, precipitation 5%",
        ],
    );
    assert_eq!(answer.matches("M–").count(), 16);
}

#[test]
fn hours_follow_a_change_of_the_clocks() {
    let hours: Vec<String> = (0..7)
        .map(|hour| format!("2025-03-09T{hour:02}:00"))
        .collect();
    let mut reply = forecast();
    reply["utc_offset_seconds"] = json!(-6 * 3600);
    reply["current"]["time"] = json!(hours[0]);
    reply["hourly"]["time"] = json!(hours);
    let answer = connect(&services(Reply::json(&reply), Reply::feed(&[])))
        .weather(with_forecast("Tulsa"))
        .unwrap();
    assert_has(&answer, &["Sun 12 AM–4 AM", "Sun 4 AM–7 AM"]);
}

#[test]
fn five_calls_at_once_all_keep_their_warning() {
    let slow =
        Reply::feed(&storm_day()).delivered(Delivery::After(std::time::Duration::from_secs(3)));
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
