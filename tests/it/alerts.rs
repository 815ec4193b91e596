//! What is active, in what order, and how it is told.

use serde_json::json;

use crate::{support::fixtures::*, *};

#[test]
fn a_storm_day() {
    insta::assert_snapshot!(ask(&storm_day(), oklahoma()));
}

#[test]
fn the_nation_gets_a_tally_and_the_urgent_alerts() {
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
fn a_calm_day_says_where_the_waters_are() {
    let mock = Mock::always(Reply::feed(&[]).header("Date", ""));
    let answer = connect(&mock).alerts(json!({"state": "Florida"})).unwrap();
    assert!(answer.starts_with("No active alerts for Florida as of "));
    assert_has(&answer, &["the whole state", "`state` AM, GM"]);
    assert_lacks(&answer, &["Caution"]);
}

#[test]
fn nws_is_asked_the_way_it_wants() {
    let mock = Mock::always(Reply::feed(&[]).gzipped());
    let mut client = connect_with(&mock, "WEATHER_CONTACT", "ops@example.com");
    for state in ["Lake Michigan", "puerto rico", "Washington, D.C.", "usa"] {
        client.alerts(json!({"state": state})).unwrap();
    }
    assert_eq!(
        mock.targets(),
        ["", "&area=DC", "&area=LM", "&area=PR"]
            .map(|area| format!("/alerts/active?status=actual{area}"))
    );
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
fn vtec_drops_tests_and_cancellations_only() {
    let with = |codes: Value| {
        row(
            "Flood Warning",
            &codes.to_string(),
            json!({"parameters": {"VTEC": codes}}),
        )
    };
    let rows = [
        json!(["/T.NEW.K/"]),
        json!(["/O.CAN.K/"]),
        json!(["/O.EXP.K/"]),
        json!(["/O.UPG.K/", "/O.NEW.K/"]),
    ]
    .map(with);
    let answer = ask(&rows, oklahoma());
    assert!(answer.starts_with("2 active alerts"));
    assert_has(&answer, &["O.EXP", "O.NEW"]);
}

#[test]
fn names_on_and_off_the_list_are_ranked() {
    let order = [
        "Tsunami Warning",
        "Evacuation Immediate",
        "Evacuation - Immediate",
        "Fire Warning",
        "Extreme Heat Warning",
        "Blue Alert",
        "Child Abduction Emergency",
        "Excessive Heat Warning",
        "Local Area Emergency",
        "Tornado Watch",
        "Wind Advisory",
        "Wind Chill Advisory",
        "Flood Watch",
        "Meteor Watch",
        "Tropical Cyclone Statement",
        "Air Quality Alert",
    ];
    let rows: Vec<Value> = order
        .iter()
        .rev()
        .map(|event| plain(event, "Tulsa"))
        .collect();
    assert_eq!(names(&ask(&rows, oklahoma())), order);
    let urgent = [
        &order[..4],
        &[
            "Blue Alert",
            "Child Abduction Emergency",
            "Local Area Emergency",
        ],
    ]
    .concat();
    assert_eq!(names(&ask(&rows, json!({"state": "US"}))), urgent);
}

#[test]
fn emergencies_then_damage_tags_then_start_decide() {
    let tagged =
        |event, county, key: &str, tag| row(event, county, json!({"parameters": {key: [tag]}}));
    let rows = [
        plain("Tornado Warning", "Late"),
        row(
            "Tornado Warning",
            "Early",
            json!({"onset": "2025-05-06T16:30:00-04:00"}),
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
    assert_eq!(counties, ["Dam", "Coast", "Tagged", "Early", "Late"]);
}

#[test]
fn the_event_filter_takes_words_as_people_say_them() {
    let mut client = connect(&storm());
    for (event, expected) in [
        ("Tornado Warnings", &["Tornado Emergency"][..]),
        ("tornadoes", &["Tornado Emergency", "Tornado Watch"]),
        (
            "emergencies",
            &["Tornado Emergency", "Flash Flood Emergency"],
        ),
        ("WATCHES, advisories", &["Tornado Watch", "Wind Advisory"]),
        (
            "flooding or winds",
            &["Flash Flood Emergency", "Flood Warning", "Wind Advisory"],
        ),
        ("flash-flood alerts", &["Flash Flood Emergency"]),
        ("evacuations", &["Evacuation - Immediate"]),
    ] {
        let answer = client
            .alerts(json!({"state": "US", "event": event}))
            .unwrap();
        assert!(answer.starts_with("7 active alerts"));
        let names: Vec<&str> = names(&answer)
            .iter()
            .map(|name| name.split(" (").next().unwrap())
            .collect();
        assert_eq!(names, expected, "{event}");
    }
}

#[test]
fn the_clock_words_the_times_and_removes_nothing() {
    for (times, expected) in [
        (
            json!({"ends": "2025-05-06T15:50:00-05:00"}),
            "still listed, though due to end Tue 3:50 PM UTC-5",
        ),
        (
            json!({"ends": null}),
            "from Tue 3:45 PM UTC-5, no end time given",
        ),
        (
            json!({"ends": "2025-05-13T07:00:00-05:00"}),
            "until Tue May 13 7:00 AM UTC-5",
        ),
        (
            json!({"onset": "2025-05-07T08:00:00+10:00", "ends": "2025-05-08T00:00:00+10:00"}),
            "not yet begun: from Wed 8:00 AM until Thu 12:00 AM UTC+10",
        ),
        (
            json!({"onset": null, "ends": "2025-05-06T22:00:00Z"}),
            "| until Tue 10:00 PM UTC",
        ),
    ] {
        let answer = ask(&[row("Flood Warning", "Grady", times)], oklahoma());
        assert!(
            answer.starts_with("1 active alert for Oklahoma as of Tue May 6 2025, 4:00 PM UTC-5")
        );
        assert_has(&answer, &[expected]);
        assert_lacks(&answer, &["4:30"]);
    }
}

#[test]
fn an_old_copy_with_alerts_is_given_with_a_caution() {
    let mock = Mock::always(
        Reply::feed(&storm_day())
            .header("Date", "")
            .header("Age", "901"),
    );
    assert_has(
        &connect(&mock).alerts(oklahoma()).unwrap(),
        &["7 active alerts", "Caution"],
    );
}

#[test]
fn hundreds_of_minor_alerts_push_out_no_warning() {
    let mut rows: Vec<Value> = (0..400)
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
            "`detail` full",
        ],
    );
    let (shown, left_out) = accounted_for(&answer);
    assert!(left_out > 0 && shown + left_out == 402);
}

#[test]
fn reissued_alerts_share_a_line_when_room_is_short() {
    let reissue = |number: usize| {
        row(
            "Small Craft Advisory",
            &format!("Bay {}", number / 3),
            json!({"id": number.to_string()}),
        )
    };
    let answer = ask(&(0..300).map(reissue).collect::<Vec<_>>(), oklahoma());
    assert_has(
        &answer,
        &["Bay 99, OK | until Tue 5:00 PM UTC-5 | 3 such alerts"],
    );
    assert_eq!(accounted_for(&answer), (300, 0));
}

#[test]
fn an_outbreak_says_where_every_tornado_is() {
    let warning = |number: usize| {
        let areas = ["North", "South", "East", "West"]
            .map(|side| format!("{side} {number}, OK"))
            .join("; ");
        let instruction = format!(
            "Take cover in area {number}. {}",
            "Stay away from windows. ".repeat(15)
        );
        row(
            "Tornado Warning",
            &number.to_string(),
            json!({"areaDesc": areas, "instruction": instruction}),
        )
    };
    let answer = ask(
        &(0..70)
            .map(warning)
            .chain([tornado_emergency("Cleveland")])
            .collect::<Vec<_>>(),
        oklahoma(),
    );
    for number in 0..70 {
        assert_has(
            &answer,
            &[
                &format!("North {number}, OK"),
                &format!("West {number}, OK"),
            ],
        );
    }
    assert_has(&answer, &["TAKE COVER NOW", "Deadly tornado"]);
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
fn a_hurricane_warning_gives_its_peaks_and_what_to_do() {
    let section = |name: &str, peak: &str, act: &str| {
        format!(
            "* {name}\n- {peak}\n- PLAN: {}\n- ACT: {act}\n\n",
            "Make a plan. ".repeat(40)
        )
    };
    let description = section("WIND", "Peak Wind Forecast: 120 mph", "Shelter now.")
        + &section(
            "STORM SURGE",
            "Peak Storm Surge Inundation: 15\nfeet",
            "Leave now.",
        );
    let answer = ask(
        &[row(
            "Hurricane Warning",
            "Coast",
            json!({"description": description}),
        )],
        json!({"state": "US"}),
    );
    assert_has(
        &answer,
        &[
            "120 mph\n  ACT: Shelter now.\n  Peak Storm Surge Inundation: 15 feet\n  ACT: Leave now.",
        ],
    );
}

#[test]
fn a_cut_list_of_areas_is_owned_up_to() {
    let areas: Vec<String> = (0..250).map(|number| format!("County {number}")).collect();
    let rows = [row(
        "Wind Advisory",
        "",
        json!({"areaDesc": areas.join("; ")}),
    )];
    assert_has(
        &ask(&rows, oklahoma()),
        &[" more | ", "Left out: some text of 1 listed alert"],
    );
    assert_has(
        &ask(&rows, json!({"state": "OK", "detail": "full"})),
        &["County 249 | "],
    );
}
