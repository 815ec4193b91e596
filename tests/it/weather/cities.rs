//! `get_weather`: which city is meant, its units and its alerts.

use std::process::Stdio;

use serde_json::json;

use crate::{
    support::{
        fixtures::*,
        mock::{Delivery, Request},
        services::{fair, forecast, services},
    },
    *,
};

fn city(name: &str) -> Value {
    json!({"city": name})
}

fn last_forecast(mock: &Mock) -> Request {
    mock.requests()
        .into_iter()
        .rfind(|request| request.target.starts_with("/v1/forecast"))
        .unwrap()
}

#[test]
fn a_forecast_abroad_with_gaps() {
    let mock = fair();
    insta::assert_snapshot!(
        connect(&mock)
            .weather(json!({"city": "Osaka Japan", "include_forecast": "TRUE"}))
            .unwrap()
    );
    let request = last_forecast(&mock);
    assert_eq!(
        [
            request.query("timezone").unwrap(),
            request.query("forecast_days").unwrap()
        ],
        ["auto", "9"]
    );
    assert!(
        mock.targets()
            .iter()
            .all(|target| target.starts_with("/v1/")),
        "NWS has no need to know"
    );
}

#[test]
fn alerts_stand_above_the_weather() {
    let mock = Services::with_alerts(&storm_day()).start();
    insta::assert_snapshot!(
        connect(&mock)
            .weather(json!({"city": "Moore, OK", "include_forecast": true}))
            .unwrap()
    );
}

#[test]
fn cities_as_people_type_them() {
    for (spellings, place, latitude) in [
        (
            &["Bengaluru", "Bangalore", "bengaluru, IN"][..],
            "Bengaluru, Karnataka, India",
            "12.97",
        ),
        (
            &["Paris", "paris france", "Paris, Ile de France, FR"],
            "Paris, Île-de-France, France",
            "48.85",
        ),
        (
            &["Paris, TX", "Paris, Texas, United States", "Paris, USA"],
            "Paris, Texas, United States",
            "33.661",
        ),
        (
            &[
                "London",
                "London, UK",
                "London, England",
                "London United Kingdom",
            ],
            "London, England, United Kingdom",
            "51.51",
        ),
        (
            &["London, ON", "London, Ontario, CA"],
            "London, Ontario, Canada",
            "42.98",
        ),
        (
            &["Toronto, ON", "Toronto, CA", "Toronto ON Canada"],
            "Toronto, Ontario, Canada",
            "43.7",
        ),
        (&["Berlin, DE"], "Berlin, Germany", "52.52"),
        (
            &["Sao Paulo", "Sao-Paulo", "SÃO PAULO, Brazil"],
            "São Paulo, Brazil",
            "-23.55",
        ),
        (
            &["Sydney, NSW", "Sydney New South Wales"],
            "Sydney, New South Wales, Australia",
            "-33.87",
        ),
        (
            &["Greenwich, UK"],
            "Greenwich, England, United Kingdom",
            "51.48",
        ),
        (&["Bali"], "Bali, Indonesia", "-8.33"),
        (
            &["Köln, Germany", "Köln"],
            "Cologne, North Rhine-Westphalia, Germany",
            "50.93",
        ),
        (
            &["Kowloon, Hong Kong"],
            "Kowloon, Kowloon City, Hong Kong",
            "22.32",
        ),
        (&["Oranjestad, Aruba"], "Oranjestad, Aruba", "12.52"),
        (&["Aix en Provence"], "Aix-en-Provence, France", "43.53"),
        (
            &["New York", "NYC", "new-york"],
            "New York, New York, United States",
            "40.714",
        ),
        (
            &["10001"],
            "ZIP 10001, New York, New York, United States",
            "40.751",
        ),
        (&["48.85,2.35"], "48.85,2.35", "48.85"),
    ] {
        let mock = fair();
        let mut client = connect(&mock);
        for spelling in spellings {
            assert_has(
                &client.weather(city(spelling)).unwrap(),
                &[&format!("Weather for {place} at")],
            );
            assert_eq!(last_forecast(&mock).query("latitude").unwrap(), latitude);
        }
    }
}

#[test]
fn coordinates_on_the_water_get_their_own_cell() {
    let mock = fair();
    let mut client = connect(&mock);
    for (place, cell) in [
        ("42,-87", Some("nearest")),
        ("38.5,-67.5", Some("nearest")),
        ("35.2,-97.4", None),
        ("Key West, FL", None),
        ("Sydney", None),
    ] {
        client.weather(city(place)).unwrap();
        let asked = last_forecast(&mock).query("cell_selection");
        assert_eq!(asked.as_deref(), cell, "{place}");
    }
}

#[test]
fn close_namesakes_are_mentioned() {
    let mut client = connect(&fair());
    assert_has(
        &client.weather(city("Portland")).unwrap(),
        &[
            "for Portland, Oregon",
            "Also of that name: \"Portland, Maine",
        ],
    );
    assert_lacks(&client.weather(city("Paris")).unwrap(), &["Texas"]);
}

#[test]
fn a_far_larger_city_may_be_meant_by_a_part_of_its_name() {
    let mut client = connect(&fair());
    for (text, place, small_town) in [
        ("Rio", "Rio de Janeiro", "Rio, West Greece"),
        (
            "Newcastle, UK",
            "Newcastle upon Tyne",
            "Newcastle, Northern Ireland",
        ),
        ("Halle, Germany", "Halle (Saale)", "Halle, North Rhine"),
        (
            "Queretaro, Mexico",
            "Santiago de Querétaro",
            "Querétaro, Chiapas",
        ),
        ("Rio, Greece", "Rio, West Greece", ""),
        ("Newcastle", "Newcastle, New South Wales", ""),
        (
            "Newcastle, Northern Ireland, United Kingdom",
            "Newcastle, Northern",
            "",
        ),
        ("Queretaro", "Querétaro, Chiapas", ""),
    ] {
        let answer = client.weather(city(text)).unwrap();
        assert_has(&answer, &[&format!("Weather for {place}"), small_town]);
    }
}

#[test]
fn no_match_is_an_error_with_any_candidates() {
    let mut client = connect(&fair());
    for (arguments, cause) in [
        (city("Xyzzy"), "Check the spelling"),
        (
            city("Paris, Spain"),
            "\"Paris, Île-de-France, France\"; \"Paris, Texas, United States\"",
        ),
        (
            city("Lond, Canada"),
            "one of: \"London, Ontario, Canada\"; ",
        ),
        (city("Toront"), "\"Toronto, Ontario, Canada\""),
        (city("Mexico"), "\"Mexico, Missouri, United States\""),
        (city("Brentwood, CA"), "Brentwood, Contra Costa County, CA"),
        (city("Texas"), "Name a city"),
        (city("Dallas, Houston, TX"), "second place"),
        (city("Buncombe County, NC"), "Name a city"),
        (json!({}), "`city`"),
        (
            json!({"city": "Paris", "units": "kelvin"}),
            "celsius or fahrenheit",
        ),
        (
            json!({"city": "Paris", "include_forecast": "week"}),
            "`include_forecast`",
        ),
        (city("Yosemite"), "park"),
        (city("50 miles north of Phoenix"), "lat,lon"),
        (city("28801 AND 27601"), "never sent"),
        (city("Moncton, New Brunswick"), "No city matching"),
        (json!({"town": "Paris"}), "\"town\" may be the place"),
    ] {
        assert_has(&client.weather(arguments).unwrap_err(), &[cause]);
    }
}

#[test]
fn units_follow_the_place_unless_given() {
    for (place, units, is_imperial) in [
        ("Tulsa", "", true),
        ("Paris", "", false),
        ("35.2,-97.4", "", true),
        ("42,-87", "", true),
        ("43.65,-79.38", "", false),
        ("Tulsa", "°C", false),
        ("Tulsa", "Metric", false),
        ("Paris", "f", true),
    ] {
        let mock = fair();
        let answer = connect(&mock)
            .weather(json!({"city": place, "units": units, "include_forecast": true}))
            .unwrap();
        let (imperial, metric) = (["°F", " mph", " in)"], ["°C", " km/h", " mm)"]);
        assert_has(&answer, if is_imperial { &imperial } else { &metric });
        assert_lacks(&answer, if is_imperial { &metric } else { &imperial });
        let asked = ["temperature_unit", "wind_speed_unit", "precipitation_unit"]
            .map(|name| last_forecast(&mock).query(name));
        assert_eq!(
            asked,
            ["fahrenheit", "mph", "inch"].map(|unit| is_imperial.then(|| unit.to_owned()))
        );
    }
}

#[test]
fn the_default_location_and_the_cache_serve_the_weather_too() {
    let mock = fair();
    let mut client = connect_with(&mock, "WEATHER_DEFAULT_LOCATION", "Paris");
    assert_eq!(
        client.weather(json!({})).unwrap(),
        client.weather(at("Paris")).unwrap()
    );
    assert_eq!(mock.requests().len(), 2);
}

#[test]
fn alerts_come_even_when_open_meteo_is_down() {
    let mut client = connect(&services(Reply::new(400, ""), Reply::feed(&storm_day())));
    for place in ["Moore, OK", "Tulsa", "73160", "35.34,-97.49"] {
        let error = client.weather(city(place)).unwrap_err();
        assert!(error.starts_with("7 active alerts"), "{error}");
        assert_has(
            &error,
            &["Tornado Emergency", "weather could not be fetched"],
        );
    }
    let calm = services(Reply::new(400, ""), Reply::feed(&[]));
    assert_lacks(
        &connect(&calm).weather(city("Tulsa")).unwrap_err(),
        &["no active alerts"],
    );
}

#[test]
fn the_weather_comes_even_when_nws_is_down() {
    for down in [
        Reply::new(503, ""),
        Reply::feed(&[]).delivered(Delivery::Never),
    ] {
        // So long a deadline that only the look-up's own 5 s can end the wait in time.
        let mut client = connect_with(
            &services(Reply::json(&forecast()), down),
            "WEATHER_TIMEOUT_SECS",
            "600",
        );
        let answer = client.weather(city("Tulsa")).unwrap();
        assert!(answer.starts_with("Alerts could not be checked"));
        assert_has(&answer, &["20°F"]);
    }
}

#[test]
fn abroad_is_told_that_warnings_were_not_checked() {
    let mock = fair();
    for place in ["45.5,-73.6", "38.5,-67.5", "Windsor, ON"] {
        let answer = connect(&mock).weather(city(place)).unwrap();
        assert!(answer.starts_with("Weather for"));
        assert_has(&answer, &["Warnings were not checked"]);
    }
    assert!(
        mock.targets()
            .iter()
            .all(|target| target.starts_with("/v1/"))
    );
}

#[test]
fn palau_gets_its_alerts() {
    let surf = row(
        "High Surf Warning",
        "Koror",
        json!({"geocode": {"UGC": ["PWZ007"], "SAME": ["070150"]}}),
    );
    let answer = connect(&Services::with_alerts(&[surf]).start())
        .weather(city("Koror, Palau"))
        .unwrap();
    assert_has(
        &answer,
        &[
            "1 active alert near Koror",
            "Weather for Koror, Palau at",
            "°C",
        ],
    );
}

#[test]
fn the_alerts_above_the_weather_have_their_times() {
    let here = [
        row(
            "Flood Warning",
            "Cleveland",
            json!({"ends": "2025-05-06T15:50:00-05:00"}),
        ),
        row(
            "Wind Advisory",
            "Cleveland",
            json!({"onset": "2025-05-06T16:30:00-05:00"}),
        ),
    ];
    let expired = json!({"ends": "2025-05-06T15:50:00-05:00", "parameters": {"VTEC": ["/O.EXP.KOUN.TO.W.0001.0/"]}});
    let others = [
        plain("Heat Advisory", "McClain"),
        row("Tornado Warning", "Cleveland", expired),
    ];
    let services = Services {
        point: Reply::rows(&here),
        ..Services::with_alerts(&[here.clone(), others].concat())
    };
    let mock = services.start();
    let answer = connect(&mock).weather(city("Norman, OK")).unwrap();
    assert_has(
        &answer,
        &[
            "Here: Flood Warning, past its end but still listed; Wind Advisory from 4:30 PM until 5:00 PM.",
            "Nearby, not here: Heat Advisory (nearest edge",
        ],
    );
    assert_lacks(&answer, &["Tornado"]);
    assert!(
        !mock
            .targets()
            .iter()
            .any(|target| target.ends_with("/forecast"))
    );
}

#[test]
fn each_failure_is_clear_and_the_key_stays_secret() {
    const KEY: &str = "s3cret/k+y";
    let refusal = |status, reason: &str| {
        Reply::new(status, json!({"error": true, "reason": reason}).to_string())
    };
    for (reply, cause) in [
        (
            refusal(400, "Bad key s3cret/k+y in ?apikey=s3cret%2Fk%2By"),
            "HTTP 400: Bad key (key) in ?apikey=(key)",
        ),
        (
            refusal(429, "Daily API request limit exceeded."),
            "HTTP 429: Daily API request limit exceeded). Try again tomorrow",
        ),
        (
            Reply::new(502, "<html>Bad Gateway</html>"),
            "is failing (HTTP 502)",
        ),
        (
            Reply::new(200, "{\"current\":{}}Unexpected error while streaming"),
            "not the expected JSON",
        ),
        (refusal(200, "Sorry"), "sent a reply that"),
        (
            Reply::new(200, "").delivered(Delivery::Dropped),
            "could not be reached",
        ),
    ] {
        let mock = Mock::always(reply);
        let mut command = server(&mock);
        let mut client = Client::connect(
            command
                .env("OPEN_METEO_API_KEY", KEY)
                .env("RUST_LOG", "trace")
                .stderr(Stdio::piped()),
        );
        let log = client.log();
        for place in ["Paris", "48.85,2.35"] {
            let error = client.weather(city(place)).unwrap_err();
            assert_has(&error, &["Open-Meteo", cause]);
            assert_lacks(&error, &["s3cret", "<html"]);
        }
        client.finish();
        let log = log.join().unwrap();
        assert_has(&log, &["TRACE", cause]);
        assert_lacks(&log, &["s3cret"]);
        assert!(
            mock.requests()
                .iter()
                .all(|request| request.query("apikey").unwrap() == KEY)
        );
    }
}

#[test]
fn a_city_name_cannot_add_to_the_query() {
    let mock = fair();
    connect(&mock).weather(city("a&count=x#/../b")).unwrap_err();
    assert_eq!(
        mock.targets(),
        ["/v1/search?name=a%26count%3Dx%23%2F..%2Fb&count=100&language=en"]
    );
}

#[test]
fn the_target_of_a_redirect_gets_no_referer() {
    let target = fair();
    let redirect = Reply::new(302, "").header("Location", &format!("{}/v1/forecast", target.url));
    let mut client = connect_with(&Mock::always(redirect), "OPEN_METEO_API_KEY", "s3cret");
    client.weather(city("48.85,2.35")).unwrap();
    let [request] = &target.requests()[..] else {
        panic!("one request was expected")
    };
    assert_lacks(&format!("{request:?}"), &["referer", "s3cret"]);
}

#[test]
fn the_weather_says_how_the_place_was_read_as_the_alerts_do() {
    let mock = fair();
    let answer = connect(&mock).weather(city("Boston, MA 02134")).unwrap();
    assert_has(
        &answer,
        &["for ZIP 02134, Allston", "\"Boston\" was not used"],
    );
    assert_has(
        &connect(&mock).weather(city("St Croix, VI")).unwrap(),
        &["Weather for Saint Croix"],
    );
    for default in ["Xyzzy", "Texas"] {
        let error = connect_with(&mock, "WEATHER_DEFAULT_LOCATION", default).weather(json!({}));
        assert_has(&error.unwrap_err(), &["WEATHER_DEFAULT_LOCATION", default]);
    }
}
