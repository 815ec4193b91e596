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

#[test]
fn a_value_that_failed_quality_control_is_left_out() {
    for (check, is_shown) in [
        ("X", false),
        ("Q", false),
        ("B", false),
        ("V", true),
        ("Z", true),
    ] {
        let mut reading = observation("2025-05-06T20:35:00Z");
        reading["properties"]["windGust"]["value"] = json!(250);
        reading["properties"]["windGust"]["qualityControl"] = json!(check);
        let services = Services {
            observation: Reply::json(&reading),
            ..Services::calm()
        };
        let answer = weather(services, "");
        assert_has(&answer, &["16°F"]);
        assert_eq!(answer.contains("gusts 155 mph"), is_shown, "{check}");
    }
}

#[test]
fn a_station_without_a_temperature_gives_way_to_the_next_of_three() {
    let mut listed = Vec::new();
    for id in ["K0", "K1", "K2", "K3"] {
        let mut station = stations(35.35, -97.49)["features"][0].clone();
        station["properties"] = json!({"stationIdentifier": id, "name": format!("Field {id}")});
        listed.push(station);
    }
    let mut only_sky = observation("2025-05-06T20:35:00Z");
    only_sky["properties"]["temperature"]["value"] = json!(null);
    let mut rejected = observation("2025-05-06T20:35:00Z");
    rejected["properties"]["temperature"]["qualityControl"] = json!("X");
    let (gone, stale) = (
        Reply::problem(404, "Not found"),
        observation("2025-05-06T10:00:00Z"),
    );
    let [only_sky, rejected, stale] = [only_sky, rejected, stale].map(|body| Reply::json(&body));

    for (failing, expected) in [
        (vec![], Some("Field K0")),
        (vec![gone.clone()], Some("Field K1")),
        (vec![only_sky.clone()], Some("Field K1")),
        (vec![rejected, stale], Some("Field K2")),
        (vec![gone.clone(), only_sky, gone], None),
    ] {
        let services = Services {
            stations: Reply::rows(&listed),
            ..Services::calm()
        };
        let mock = Mock::start(move |request| {
            for (number, reply) in failing.iter().enumerate() {
                if request.target.starts_with(&format!("/stations/K{number}/")) {
                    return reply.clone();
                }
            }
            services.reply(request)
        });
        let answer = connect(&mock)
            .weather(json!({"city": "Moore, OK"}))
            .unwrap();
        let measured = answer
            .lines()
            .find_map(|line| line.strip_prefix("Measured at "));
        assert_eq!(measured.and_then(|line| line.split(',').next()), expected);
    }
}

#[test]
fn a_point_without_a_grid_is_asked_about_once() {
    let no_grid = json!({"properties": {"gridId": null, "gridX": null, "gridY": null}});
    let services = Services {
        grid: Reply::json(&no_grid),
        ..Services::calm()
    };
    let mock = services.start();
    let mut client = connect(&mock);
    for _ in 0..2 {
        let answer = client.weather(json!({"city": "42,-87", "include_forecast": true}));
        assert_has(&answer.unwrap(), &["Days after tomorrow, by Open-Meteo"]);
    }
    assert_eq!(mock.targets().join(" ").matches("points/").count(), 1);
}
