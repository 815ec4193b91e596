//! Arguments that a tool does not take, and what of a place may leave this machine.

use proptest::{
    strategy::{Strategy, ValueTree},
    string::string_regex,
    test_runner::TestRunner,
};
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
        assert!(answer.len() <= 32_000 && note.len() < 200, "{answer}");
        assert_has(note, &["not used: \"0' Here: none.", " more."]);
    }
}

#[test]
fn with_no_place_given_an_unknown_argument_that_may_be_one_is_refused() {
    let mut client = in_moore_by_default(&Services::calm().start());
    for tool in ["get_alerts", "get_weather"] {
        for value in [json!("Tulsa"), json!(74103), json!([36.1, -95.9])] {
            let error = client.call(tool, json!({"town": value})).unwrap_err();
            assert_has(&error, &["\"town\" may be the place"]);
        }
        for value in [json!(true), json!("False"), json!({})] {
            let answer = client.call(tool, json!({"wait_for_previous": value}));
            assert_has(&answer.unwrap(), &["for Moore, OK", "wait_for_previous"]);
        }
    }
}

#[test]
fn an_unknown_text_or_number_is_refused_unless_the_place_stands_without_it() {
    let mut client = connect(&Services::calm().start());
    let (alerts, weather) = (&["get_alerts"][..], &["get_weather"][..]);
    let both = &[alerts, weather].concat()[..];
    for (tools, place, stands_alone) in [
        (both, at("Rockford"), false),
        (both, at("Rockford, US"), false),
        (both, at("12 Elm St, Rockford"), false),
        (both, json!({"location": "Rockford", "state": "US"}), false),
        (both, at("Rockford, AL"), true),
        (both, json!({"city": "Rockford", "state": "AL"}), true),
        (both, at("Rockford 35136"), true),
        (both, at("35136"), true),
        (both, at("32.89,-86.22"), true),
        (both, at("Rockford, AL (Coosa County)"), true),
        (alerts, at("Coosa County"), false),
        (alerts, at("Alabama"), true),
        (alerts, json!({"state": "US"}), true),
        (weather, at("London"), false),
        (weather, at("Paris, USA"), false),
        (weather, at("London UK"), true),
        (weather, json!({"city": "London", "country": "CA"}), true),
    ] {
        for tool in tools {
            for (name, value, is_harmless) in [
                ("state_code", json!("AL"), false),
                ("zip", json!(35136), false),
                ("county", json!("Coosa"), false),
                ("wait_for_previous", json!(true), true),
            ] {
                let mut arguments = place.clone();
                arguments[name] = value;
                let answer = client.call(tool, arguments.clone());
                assert_eq!(
                    answer.is_ok(),
                    stands_alone || is_harmless,
                    "{tool} {arguments}"
                );
                assert_has(&answer.unwrap_or_else(|error| error), &[name]);
            }
        }
    }
    let error = client.alerts(json!({"location": "Rockford", "country": "US"}));
    assert_unknown(error, &["\"country\"", "with its state"]);
}

#[test]
fn a_state_beside_a_place_means_the_same_in_both_tools() {
    let mut client = connect(&Services::calm().start());
    for (city, state, place) in [
        ("Portland", "me", Some("Portland, ME")),
        ("Rockford, US", "AL", Some("Rockford, AL")),
        ("Rockford, AL", "Alabama", Some("Rockford, AL")),
        ("Washington DC", "DC", Some("Washington, DC")),
        ("Wyoming", "MI", Some("Wyoming, MI")),
        ("12 Elm St, Portland", "ME", Some("Portland, ME")),
        ("35.595,-82.551", "NC", Some("35.595,-82.551")),
        ("Portland, OR", "ME", None),
        ("10001", "ME", None),
        ("35.595,-82.551", "ME", None),
        ("London, UK", "ME", None),
    ] {
        for tool in ["get_alerts", "get_weather"] {
            let answer = client.call(tool, json!({"City": city, "State": state}));
            match place {
                Some(place) => {
                    let answer = answer.unwrap();
                    assert_has(&answer, &[&format!("No active alerts for {place}")]);
                    assert_lacks(&answer, &["Unknown arguments"]);
                }
                None => assert!(answer.is_err(), "{tool} {city}: {answer:?}"),
            }
        }
    }
}

#[test]
fn get_weather_also_takes_a_foreign_state_and_a_country() {
    let mut client = in_moore_by_default(&Services::calm().start());
    for (city, state, country, expected) in [
        ("London", "", "CA", "Weather for London, Ontario"),
        ("London ON", "ON", "Canada", "Weather for London, Ontario"),
        ("Sydney", "NSW", "", "Weather for Sydney, New South Wales"),
        ("Paris", "TX", "US", "Weather for Paris, Texas"),
        ("00901", "", "PR", "Weather for ZIP 00901"),
        ("48.85,2.35", "", "France", "Weather for 48.85,2.35"),
        ("Paris, TX", "", "France", "does not identify"),
        ("Tulsa", "", "France", "No city matching \"Tulsa, France\""),
        ("San Juan", "PR", "PR", "Weather for San Juan, P"),
        ("Paris", "TX", "PR", "does not identify"),
        ("Tulsa", "OK", "Guam", "No city matching"),
        ("10115", "", "DE", "never sent"),
        ("", "TX", "", "Name a city"),
    ] {
        let answer = client.weather(json!({"city": city, "state": state, "country": country}));
        assert_has(&answer.unwrap_or_else(|error| error), &[expected]);
    }
}

#[test]
fn both_names_for_the_place_at_once_get_a_plain_message() {
    let mut client = connect(&Services::calm().start());
    for tool in ["get_alerts", "get_weather"] {
        let error = client.call(tool, json!({"city": "Tulsa", "location": "Moore, OK"}));
        assert_has(&error.unwrap_err(), &["two names for one argument"]);
    }
}

#[test]
fn the_instructions_say_what_is_not_served() {
    let greeting = Client::spawn(&mut server(&storm())).initialize("2025-11-25");
    let words = ["no air quality index", "no waves", "no past weather"];
    assert_has(greeting["instructions"].as_str().unwrap(), &words);
}

#[test]
fn a_street_is_skipped_and_any_other_digit_is_refused() {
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
            "does not identify",
        ),
        ("Portland 27601", "Portland", "does not identify"),
        ("Elm Street, Flat 4, London, UK", "London", "England"),
        ("London, ON N6A 3K7", "London", "London, Ontario"),
        ("London, Ontario 411 001", "London", "London, Ontario"),
        ("1600 Elm St NW, London, UK", "London", "England"),
        ("Melbourne 3000, Victoria", "", "never sent"),
        ("3000 Melbourne, Victoria", "", "never sent"),
        ("Via Roma 8, 10121 Torino, Paris", "", "never sent"),
        ("Toronto M5V 3L9, London", "", "never sent"),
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

/// This is all that the README promises about the geocoder.
#[test]
fn the_geocoder_is_sent_words_from_one_part_of_the_city_and_never_a_digit() {
    let word = "(Rue|de|Rivoli|Baker|Street|London|Paris|Portland|Flat|[0-9]{1,6}|N6A|12b|８|½|٣)";
    let texts = string_regex(&format!("{word}((, | |-){word}){{0,5}}")).unwrap();
    let mut runner = TestRunner::deterministic();
    let mock = Services::calm().start();
    let mut client = connect(&mock);
    let mut searches = 0;
    for number in 0..300 {
        let city = texts.new_tree(&mut runner).unwrap().current();
        let earlier = mock.requests().len();
        let country = ["", "Elbonia"][number % 2];
        let _ = client.weather(json!({"city": city, "country": country}));
        for name in mock.requests()[earlier..]
            .iter()
            .filter_map(|one| one.query("name"))
        {
            let (name, city) = (name.replace('-', " "), city.replace('-', " "));
            assert!(!name.contains(char::is_numeric), "{city}: {name}");
            assert!(
                city.split(", ").any(|part| part.starts_with(&name)),
                "{city}: {name}"
            );
            searches += 1;
        }
    }
    assert!(searches > 50, "{searches}");
}
