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
            "Monday Night (May 12): Storms",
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
            &["by the National Weather Service:\nTuesday (May 6): Storms likely."],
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
                        "by Open-Meteo's model (NWS's own",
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
                "Tuesday (May 6): Storms likely.",
            ],
        );
    }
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
    model["hourly"]["time"].as_array_mut().unwrap().truncate(22);
    let services = Services {
        forecast: Reply::json(&model),
        ..Services::calm()
    };
    let arguments = json!({"city": "Osaka", "include_forecast": true});
    let answer = connect(&services.start()).weather(arguments).unwrap();
    assert_has(&answer, &["Next 15 hours", "Tomorrow, Thu May 8: no data."]);
    assert_eq!(answer.matches("M–").count(), 13);
}

#[test]
fn a_forecast_that_follows_the_plain_weather_asks_the_model_nothing_more() {
    let mock = fair();
    let mut client = connect(&mock);
    let plain = client.weather(at("Osaka")).unwrap();
    assert_has(
        &plain,
        &[
            "\nRest of today: ",
            "sunset 6:47 PM.\nTomorrow, Thu May 8: ",
            "sunset 6:48 PM.",
        ],
    );
    let forecast = client.weather(with_forecast("Osaka")).unwrap();
    assert!(plain.len() <= 1_000 && forecast.len() <= 5_000);
    assert_eq!(mock.requests().len(), 2);
}

#[test]
fn the_midnight_sun_has_no_sunrise_or_sunset() {
    let mut model = forecast();
    model["daily"] = json!({"sunrise": ["2025-05-07T00:00"], "sunset": ["2025-05-08T00:00"]});
    let mock = services(Reply::json(&model), Reply::feed(&[]));
    assert_lacks(&connect(&mock).weather(at("Osaka")).unwrap(), &["sunrise"]);
}
