//! What is active, in what order, and how it is printed.

use serde_json::json;

use crate::{support::fixtures::*, *};

#[test]
fn a_storm_day() {
    insta::assert_snapshot!(ask(&storm_day(), oklahoma()));
}

#[test]
fn the_nation_gets_a_tally_and_its_warnings() {
    insta::assert_snapshot!(ask(&storm_day(), json!({"state": "US"})));
}

#[test]
fn a_filter_that_matches_nothing_is_no_all_clear() {
    insta::assert_snapshot!(ask(
        &storm_day(),
        json!({"state": "OK", "event": "blizzard"})
    ));
}

#[test]
fn a_busy_day_is_cut_from_the_bottom() {
    insta::assert_snapshot!(ask(&[busy_day(54), storm_day()].concat(), oklahoma()));
}

#[test]
fn a_calm_day_says_what_it_covers() {
    let florida = ask(&[], json!({"state": "Florida"}));
    assert!(florida.starts_with("No active alerts for Florida as of Tue May 6 2025, 5:00 PM EDT."));
    assert_has(&florida, &["the whole state", "`state` AM or `state` GM"]);
    assert_has(
        &ask(&[], json!({"state": "GM"})),
        &["Offshore warnings are not covered"],
    );
    assert_lacks(&ask(&[], json!({"state": "PK"})), &["Offshore"]);
}

#[test]
fn one_unfiltered_feed_answers_every_area() {
    let mock = Mock::always(
        Reply::feed(&storm_day())
            .header("Cache-Control", "max-age=30")
            .gzipped(),
    );
    let mut client = connect_with(&mock, "WEATHER_CONTACT", "ops@example.com");
    for (location, count) in [
        ("Lake Michigan", "No"),
        ("OK", "7"),
        ("Kansas", "1"),
        ("Murray County, OK", "1"),
        ("usa", "7"),
    ] {
        let answer = client.alerts(at(location)).unwrap();
        assert!(answer.starts_with(&format!("{count} active")), "{answer}");
    }
    assert_eq!(mock.targets(), ["/alerts/active"]);
    let headers = &mock.requests()[0].headers;
    assert_eq!(
        headers["user-agent"],
        format!(
            "weather-alerts-mcp/{} (ops@example.com)",
            env!("CARGO_PKG_VERSION")
        )
    );
    assert_eq!(
        (&*headers["accept"], &*headers["accept-encoding"]),
        ("application/geo+json", "gzip")
    );
}

#[test]
fn only_exact_repeats_are_merged() {
    let same_id = row(
        "Flood Warning",
        "Grady",
        json!({"description": "Another river."}),
    );
    let other_id = row("Flood Warning", "Grady", json!({"id": "other"}));
    let rows = [
        plain("Flood Warning", "Grady"),
        same_id,
        plain("Flood Warning", "Grady"),
        other_id,
    ];
    assert!(ask(&rows, oklahoma()).starts_with("3 active alerts"));
}

#[test]
fn reissued_and_expired_rows_are_not_listed() {
    let issue = |county: &str, action: &str, sent: &str, ends: &str| {
        let vtec = format!("/O.{action}.KOUN.FL.W.0007.250506T2045Z-250506T2200Z/");
        let (sent, ends) = (
            format!("2025-05-06T{sent}:00-05:00"),
            format!("2025-05-06T{ends}:00-05:00"),
        );
        row(
            "Flood Warning",
            county,
            json!({"sent": sent, "ends": ends, "parameters": {"VTEC": [vtec]}}),
        )
    };
    let rows = [
        issue("Grady", "NEW", "14:00", "17:00"),
        issue("Grady", "EXT", "15:00", "19:00"),
        issue("Carter", "NEW", "14:00", "17:00"),
        issue("Carter", "CAN", "15:00", "17:00"),
        issue("Caddo", "EXP", "15:00", "15:30"),
    ];
    assert_eq!(
        entries(&ask(&rows, oklahoma())),
        ["Flood Warning: Grady County, OK | until Tue 7:00 PM CDT | updated 3:00 PM CDT"]
    );
}

#[test]
fn the_nation_lists_civil_alerts_and_warnings_however_low_they_rank() {
    let order = [
        "Fire Warning",
        "Blue Alert",
        "Hazardous Seas Warning",
        "Wind Advisory",
    ];
    let rows: Vec<Value> = order
        .iter()
        .rev()
        .map(|event| plain(event, "Tulsa"))
        .collect();
    assert_eq!(names(&ask(&rows, oklahoma())), order);
    assert_eq!(names(&ask(&rows, json!({"state": "US"}))), order[..3]);
}

#[test]
fn emergencies_then_damage_tags_then_the_newer_decide() {
    let tagged =
        |event, county, key: &str, tag| row(event, county, json!({"parameters": {key: [tag]}}));
    let rows = [
        plain("Tornado Warning", "Older"),
        row(
            "Tornado Warning",
            "Newer",
            json!({"sent": "2025-05-06T16:50:00-04:00"}),
        ),
        tagged(
            "Tornado Warning",
            "Tagged",
            "tornadoDamageThreat",
            "CONSIDERABLE",
        ),
        plain("Tsunami Warning", "Coast"),
        tagged(
            "Flash Flood Warning",
            "Dam",
            "flashFloodDamageThreat",
            "CATASTROPHIC",
        ),
    ];
    let answer = ask(&rows, oklahoma());
    let counties: Vec<&str> = entries(&answer)
        .iter()
        .map(|entry| entry.split([':', ',']).nth(1).unwrap().trim())
        .collect();
    assert_eq!(counties, ["Dam", "Coast", "Tagged", "Newer", "Older"]);
}

#[test]
fn the_worse_of_one_event_comes_first_and_says_why() {
    let tagged = |event, key: &str, tag| row(event, tag, json!({"parameters": {key: [tag]}}));
    let river = |level| {
        row(
            "Flood Warning",
            level,
            json!({"description": format!("* WHAT...{level} flooding is occurring.")}),
        )
    };
    let rows = [
        plain("Wind Advisory", "Aa"),
        river("Minor"),
        river("Record"),
        river("Moderate"),
        plain("Blizzard Warning", "Aa"),
        row(
            "Blizzard Warning",
            "Bb",
            json!({"description": "This is a Particularly\nDangerous Situation."}),
        ),
        plain("Tornado Watch", "Aa"),
        row(
            "Tornado Warning",
            "Aa",
            json!({"parameters": {"VTEC": ["/O.EXP.KOUN.TO.W.0001.0/"]}}),
        ),
        plain("Snow Squall Warning", "Aa"),
        tagged("Snow Squall Warning", "snowSquallImpact", "SIGNIFICANT"),
        plain("Severe Thunderstorm Warning", "Aa"),
        tagged(
            "Severe Thunderstorm Warning",
            "tornadoDetection",
            "POSSIBLE",
        ),
    ];
    assert_eq!(
        names(&ask(&rows, oklahoma())),
        [
            "Severe Thunderstorm Warning (tornado possible)",
            "Severe Thunderstorm Warning",
            "Blizzard Warning (particularly dangerous situation)",
            "Blizzard Warning",
            "Snow Squall Warning (significant impact)",
            "Snow Squall Warning",
            "Flood Warning (record flooding)",
            "Flood Warning (moderate flooding)",
            "Tornado Warning (expiring)",
            "Tornado Watch",
            "Flood Warning (minor flooding)",
            "Wind Advisory",
        ]
    );
}

#[test]
fn a_word_that_names_no_alert_is_looked_for_in_the_text() {
    let answer = ask(&storm_day(), json!({"state": "OK", "event": "dam"}));
    assert!(answer.starts_with("7 active alerts"));
    assert_has(
        &answer,
        &[
            "1 matches \"dam\" in the text or areas",
            "- Tornado Emergency",
        ],
    );
    assert_eq!(names(&answer), ["Flash Flood Emergency"]);
}

#[test]
fn times_are_in_the_zone_of_the_place_or_of_the_alert() {
    let in_county = |code: &str| {
        row(
            "Flood Warning",
            code,
            json!({"geocode": {"UGC": [code]}, "ends": "2025-05-06T18:00:00-04:00"}),
        )
    };
    let rows = ["TXC141", "TXC201", "ALC069", "AZC013", "GUC010"].map(in_county);
    for (location, parts) in [
        (
            "TX",
            &[
                "4:00 PM CDT.",
                "TXC141, OK | until Tue 4:00 PM MDT",
                "TXC201, OK | until Tue 5:00 PM CDT",
            ][..],
        ),
        (
            "US",
            &[
                "5:00 PM EDT.",
                "until Tue 3:00 PM MST",
                "until Wed 8:00 AM CHST",
            ],
        ),
        ("Dothan, AL", &["4:00 PM CDT", "until Tue 5:00 PM CDT"]),
        (
            "El Paso County, TX",
            &["3:00 PM MDT", "until Tue 4:00 PM MDT"],
        ),
        ("Adak, AK", &["12:00 PM HDT"]),
        ("Vincennes, IN", &["5:00 PM EDT"]),
        ("Rockwood, TN", &["5:00 PM EDT"]),
    ] {
        assert_has(&ask(&rows, at(location)), parts);
    }
}

#[test]
fn hundreds_of_minor_alerts_push_out_no_warning() {
    let mut rows: Vec<Value> = (0..900)
        .map(|number| plain("Small Craft Advisory", &format!("Bay {number}")))
        .collect();
    rows.extend([
        plain("Hazardous Seas Warning", "Bar"),
        tornado_emergency("Cleveland"),
    ]);
    let answer = ask(&rows, oklahoma());
    assert_has(
        &answer,
        &[
            "Hazardous Seas Warning: Bar",
            "TAKE COVER NOW",
            "Deadly tornado",
        ],
    );
    assert_eq!(accounted_for(&answer), (902, 0));
}

#[test]
fn full_detail_gives_what_the_summary_left_out() {
    let rows = busy_day(18);
    assert_has(&ask(&rows, oklahoma()), &["Left out: some text"]);
    assert_lacks(
        &ask(&rows, json!({"state": "OK", "detail": "full"})),
        &["Left out"],
    );
}

#[test]
fn a_whole_entry_lists_all_its_areas_unless_they_are_absurdly_many() {
    for (count, expected) in [(120, "County 119 | "), (900, " more | ")] {
        let areas: Vec<String> = (0..count)
            .map(|number| format!("County {number}"))
            .collect();
        let rows = [row(
            "Wind Advisory",
            "",
            json!({"areaDesc": areas.join("; ")}),
        )];
        assert_has(&ask(&rows, oklahoma()), &[expected]);
    }
}

#[test]
fn only_a_reply_dated_well_behind_this_machines_clock_counts_as_stale() {
    for (minutes_ago, is_in_doubt) in [
        (0, false),
        (10, false),
        (20, true),
        (1_440, true),
        (-20, false),
    ] {
        let now = jiff::Timestamp::now() - jiff::SignedDuration::from_mins(minutes_ago);
        let date = now.strftime("%a, %d %b %Y %T GMT").to_string();
        let rows = [row("Flood Watch", "Aa", json!({"sent": now.to_string()}))];
        let mock = Mock::always(Reply::rows(&rows).header("Date", &date));
        let mut client = connect_with(&mock, "WEATHER_CLOCK", "");
        let answer = client.alerts(oklahoma()).unwrap();
        assert_eq!(answer.contains("Caution"), is_in_doubt, "{answer}");
        let calm = client.alerts(json!({"state": "TX"}));
        if is_in_doubt {
            assert_unknown(calm, &["this machine's clock", "cache"]);
        } else {
            assert!(calm.unwrap().starts_with("No active alerts"));
        }
    }
}

#[test]
fn each_entry_says_when_it_was_issued_and_on_which_earlier_day() {
    for (sent, expected) in [
        ("05T23:50", "Mon 11:50 PM CDT"),
        ("06T00:10", "12:10 AM CDT"),
    ] {
        let sent = format!("2025-05-{sent}:00-05:00");
        let rows = [row("Flood Warning", "Grady", json!({"sent": sent}))];
        assert_has(
            &ask(&rows, oklahoma()),
            &[&format!("| issued {expected}\n")],
        );
    }
}

#[test]
fn an_event_without_an_end_runs_until_further_notice() {
    let vtec = json!({"VTEC": ["/O.CON.KOUN.HU.W.1001.000000T0000Z-000000T0000Z/"]});
    let rows = [
        row(
            "Hurricane Warning",
            "Cleveland",
            json!({"ends": null, "parameters": vtec}),
        ),
        row(
            "Special Weather Statement",
            "Cleveland",
            json!({"ends": null}),
        ),
    ];
    assert_has(
        &ask(&rows, at("Norman, OK")),
        &[
            "Here: Hurricane Warning until further notice; Special Weather Statement \"",
            "Warning (here): Cleveland County, OK | until further notice |",
            "Statement (here): Cleveland County, OK | notice runs to Tue 4:30 PM CDT |",
        ],
    );
}

#[test]
fn a_renamed_small_craft_advisory_keeps_its_rank() {
    let order = [
        "Tornado Watch",
        "Gale Warning",
        "Small Craft Warning",
        "Wind Advisory",
    ];
    let rows = order.map(|event| plain(event, "Cleveland"));
    assert_eq!(names(&ask(&rows, oklahoma())), order);
    assert_eq!(
        names(&ask(&rows, json!({"state": "US"}))),
        ["Tornado Watch", "Gale Warning"]
    );
    let by_old_name = json!({"state": "OK", "event": "small craft advisory"});
    assert_eq!(names(&ask(&rows, by_old_name)), ["Small Craft Warning"]);
}

#[test]
fn under_any_filter_emergencies_are_named_in_the_first_three_lines() {
    let rows = [
        storm_day(),
        vec![plain("Winter Storm Warning", "Cleveland")],
    ]
    .concat();
    for place in ["US", "OK", "Cleveland County, OK", "Norman, OK"] {
        let answer = ask(&rows, json!({"location": place, "event": "snow"}));
        let top: Vec<&str> = answer.lines().take(3).collect();
        assert_has(&top.join("\n"), &["Tornado Emergency"]);
    }
}

#[test]
fn a_filter_that_matches_nothing_says_where_to_look() {
    for rows in [vec![], storm_day()] {
        let asking = |event| ask(&rows, json!({"location": "Norman, OK", "event": event}));
        let covers = "only what has been issued; get_weather has the days ahead";
        assert_has(&asking("Hurricanes"), &[covers, "hurricanes.gov"]);
        assert_has(&asking("snow"), &[covers]);
        assert_lacks(&asking("snow"), &["hurricanes.gov"]);
    }
}

#[test]
fn the_marianas_north_of_saipan_get_no_all_clear() {
    let mut client = connect(&Services::calm().start());
    for place in ["18.13,145.8", "MPC085"] {
        assert_unknown(
            client.alerts(at(place)),
            &["north of Saipan", "weather.gov/gum"],
        );
    }
    let weather = client.weather(at("18.13,145.8")).unwrap();
    assert_has(&weather, &["status is unknown", "weather.gov/gum"]);
    assert_has(&client.alerts(at("MP")).unwrap(), &["weather.gov/gum"]);
    assert_lacks(&client.alerts(at("Saipan")).unwrap(), &["weather.gov/gum"]);
}
