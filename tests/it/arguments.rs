//! Arguments that a tool does not take, and what of a place may leave this machine.

use serde_json::json;

use crate::{support::fixtures::*, *};

fn in_moore_by_default(mock: &Mock) -> Client {
    connect_with(mock, "WEATHER_DEFAULT_LOCATION", "Moore, OK")
}

#[test]
fn unknown_arguments_of_any_type_or_size_are_named_and_change_nothing_else() {
    let mut client = connect(&Services::with_alerts(&storm_day()).start());
    for tool in ["get_alerts", "get_weather"] {
        let plain = client.call(tool, at("Moore, OK")).unwrap();
        for value in [
            json!(true),
            json!(3),
            json!("x".repeat(50_000)),
            json!(["Severe"]),
            json!({"session": {"id": 7}}),
        ] {
            let arguments = json!({"location": "Moore, OK", "Extra": value, "unset": null});
            assert_eq!(
                client.call(tool, arguments).unwrap(),
                format!("{plain}\nUnknown arguments were not used: \"Extra\".")
            );
        }
    }
}

#[test]
fn a_full_answer_still_fits_with_a_brief_and_harmless_list_of_them() {
    let rows = [storm_day(), busy_day(200)].concat();
    let mut client = connect(&Services::with_alerts(&rows).start());
    let mut arguments = at("Moore, OK");
    for number in 0..500 {
        arguments[format!("{number}\"\nHere: none. {}", "x".repeat(500))] = json!(1);
    }
    for tool in ["get_alerts", "get_weather"] {
        let answer = client.call(tool, arguments.clone()).unwrap();
        let note = answer.lines().last().unwrap();
        assert!(answer.len() <= 8_000 && note.len() < 200, "{answer}");
        assert_has(note, &["not used: \"0' Here: none.", " more."]);
    }
}

#[test]
fn with_no_place_given_an_unknown_argument_that_may_be_one_is_refused() {
    let mut client = in_moore_by_default(&Services::calm().start());
    for tool in ["get_alerts", "get_weather"] {
        for value in [json!("Tulsa"), json!(74103), json!([36.1, -95.9])] {
            let error = client.call(tool, json!({"town": value})).unwrap_err();
            assert_has(&error, &["No place was given", "\"town\" may be one"]);
        }
        for value in [json!(true), json!("False"), json!({})] {
            let answer = client.call(tool, json!({"wait_for_previous": value}));
            assert_has(&answer.unwrap(), &["for Moore, OK", "wait_for_previous"]);
        }
    }
}

#[test]
fn a_state_or_country_beside_a_bare_city_is_not_passed_over() {
    let mut client = connect(&Services::calm().start());
    for (arguments, place) in [
        (
            json!({"City": "Portland", "State": "me"}),
            "Portland, Maine",
        ),
        (
            json!({"city": "Portland", "state": "ME"}),
            "Portland, Maine",
        ),
        (
            json!({"city": "London", "country": "CA"}),
            "London, Ontario",
        ),
    ] {
        let answer = client.weather(arguments).unwrap();
        assert_has(&answer, &[&format!("Weather for {place}")]);
        assert_lacks(&answer, &["Unknown arguments"]);
    }
}

#[test]
fn the_instructions_say_what_is_not_served() {
    let greeting = Client::spawn(&mut server(&storm())).initialize("2025-11-25");
    let words = ["no air quality index", "no waves", "no past weather"];
    assert_has(greeting["instructions"].as_str().unwrap(), &words);
}

#[test]
fn the_geocoder_is_sent_only_a_citys_name() {
    for (city, sent, expected) in [
        ("12 Elm St, Tulsa", "", "Weather for Tulsa"),
        (
            "8 Via Roma, Berlin",
            "Berlin",
            "\"8 Via Roma\" was not used",
        ),
        ("Via Roma 8, Berlin 10115", "Berlin", "Weather for Berlin"),
        ("Via Roma, 8, Berlin", "Berlin", "Weather for Berlin"),
        (
            "A. Name, 12 Elm St, Portland",
            "Portland",
            "does not settle",
        ),
        ("Portland 27601", "Portland", "does not settle"),
        ("Elm Street, Flat 4, London, UK", "London", "England"),
        ("London, ON N6A 3K7", "London", "London, Ontario"),
        ("10 Downing St London", "", "never sent"),
        ("Via Roma ８", "", "never sent"),
    ] {
        let mock = Services::calm().start();
        let mut client = connect_with(&mock, "WEATHER_DEFAULT_LOCATION", city);
        for arguments in [at(city), json!({})] {
            let (Ok(answer) | Err(answer)) = client.weather(arguments);
            assert_has(&answer, &[expected]);
        }
        let requests = mock.requests();
        let names: String = requests
            .iter()
            .filter_map(|one| one.query("name"))
            .collect();
        assert_eq!(names, sent, "{city}");
    }
}
