//! In the US, what a station has measured comes before what the model says.

use serde_json::json;

use crate::{
    support::{
        mock::Delivery,
        services::{observation, stations},
    },
    *,
};

fn weather(services: Services, units: &str) -> String {
    let mut client = connect_with(&services.start(), "WEATHER_TIMEOUT_SECS", "600");
    client
        .weather(json!({"city": "Moore, OK", "units": units}))
        .unwrap()
}

#[test]
fn the_reading_comes_first_in_either_unit() {
    for (units, expected) in [
        (
            "",
            "1 mi away, at 3:35 PM: light rain, 16°F, humidity 92%, wind 10 mph from the S.\nNow, by Open-Meteo's model: ",
        ),
        (
            "celsius",
            "1 km away, at 3:35 PM: light rain, -9°C, humidity 92%, wind 16 km/h from the S.\n",
        ),
    ] {
        assert_has(
            &weather(Services::calm(), units),
            &["\nMeasured at Sample Field, ", expected],
        );
    }
}

#[test]
fn a_missing_or_odd_value_costs_only_itself() {
    let mut reading = observation("2025-05-06T20:35:00Z");
    reading["properties"]["textDescription"] = json!("");
    reading["properties"]["relativeHumidity"]["value"] = json!(null);
    reading["properties"]["windSpeed"]["unitCode"] = json!("wmoUnit:m_s-1");
    let observation = Reply::json(&reading);
    assert_has(
        &weather(
            Services {
                observation,
                ..Services::calm()
            },
            "",
        ),
        &["at 3:35 PM: 16°F.\n"],
    );
}

#[test]
fn a_stale_far_failing_or_slow_station_costs_only_its_line() {
    let calm = Services::calm();
    let late = Delivery::After(std::time::Duration::from_millis(4_500));
    std::thread::scope(|scope| {
        for (stations, observation) in [
            (
                calm.stations.clone(),
                Reply::json(&observation("2025-05-06T19:29:00Z")),
            ),
            (
                calm.stations.clone(),
                Reply::json(&json!({"properties": {"timestamp": "2025-05-06T21:00:00Z"}})),
            ),
            (calm.stations.clone(), Reply::problem(404, "Not found")),
            (
                calm.stations.clone(),
                calm.observation.clone().delivered(late),
            ),
            (
                Reply::json(&stations(35.72, -97.49)),
                calm.observation.clone(),
            ),
            (Reply::rows(&[]), calm.observation.clone()),
        ] {
            scope.spawn(move || {
                let answer = weather(
                    Services {
                        stations,
                        observation,
                        ..Services::calm()
                    },
                    "",
                );
                assert_has(
                    &answer,
                    &[
                        "No active alerts",
                        "Now, by Open-Meteo's model: partly cloudy",
                    ],
                );
                assert_lacks(&answer, &["Measured at"]);
            });
        }
    });
}

#[test]
fn the_reading_stands_alone_when_the_model_fails() {
    let forecast = Reply::new(400, "");
    let answer = weather(
        Services {
            forecast,
            ..Services::calm()
        },
        "",
    );
    assert_has(&answer, &["16°F", "The model's figures are missing"]);
}
