//! An odd field costs that field, and an odd row hides no other.

use serde_json::json;

use crate::{support::fixtures::*, *};

#[test]
fn an_odd_field_costs_itself_and_a_mistyped_text_rules_out_an_all_clear() {
    let sound = tornado_emergency("Cleveland");
    let mut cases = Vec::new();
    for field in sound["properties"].as_object().unwrap().keys() {
        for odd in [
            None,
            Some(json!(null)),
            Some(json!(7)),
            Some(json!([[]])),
            Some(json!({"a": 1})),
        ] {
            let is_mistyped = odd.as_ref().is_some_and(|odd| !odd.is_null());
            let mut row = sound.clone();
            let properties = row["properties"].as_object_mut().unwrap();
            match odd {
                Some(odd) => properties.insert(field.clone(), odd),
                None => properties.remove(field),
            };
            cases.push((field.clone(), row, is_mistyped));
        }
    }
    let rows = cases.clone();
    let mut client = connect(&Mock::start(move |request| {
        Reply::feed(&[rows[request.index].1.clone()])
    }));
    let texts =
        "id areaDesc status messageType urgency event senderName headline description instruction";
    for (field, _, is_mistyped) in cases {
        if is_mistyped && texts.split(' ').any(|text| text == field) {
            assert_unknown(client.alerts(oklahoma()), &["could not be read"]);
            continue;
        }
        let answer = client.alerts(oklahoma()).unwrap();
        assert_has(&answer, &["1 active alert for", "Cleveland"]);
        for (source, text) in [
            ("parameters", "1. Tornado Emergency"),
            ("description", "Deadly tornado"),
            ("instruction", "TAKE COVER NOW"),
            ("ends", "until Tue 5:00 PM"),
        ] {
            assert_eq!(answer.contains(text), source != field, "{field}: {answer}");
        }
    }
}

#[test]
fn a_tag_that_cannot_be_decoded_costs_only_itself() {
    let deep = format!("{}{}", "[".repeat(200), "]".repeat(200));
    // Half an emoji, a number out of range, and a list nested past the parser's limit.
    for broken in [r#"["cut \ud83d"]"#, "[1e999]", &deep] {
        for tag in ["CMAMtext", "unheardOf"] {
            let mut row = tornado_emergency("Cleveland");
            row["properties"]["parameters"][tag] = json!("BROKEN");
            let body = json!({"features": [row, keep_alive()]}).to_string();
            let feed = Reply::new(200, body.replace("\"BROKEN\"", broken));
            let mock = Mock::start(move |_| feed.clone());
            let answer = connect(&mock).alerts(oklahoma()).unwrap();
            assert_has(&answer, &["1. Tornado Emergency"]);
            assert_lacks(&answer, &["incomplete"]);
        }
    }
}

#[test]
fn unknown_values_keep_the_alert() {
    let rows = [
        row(
            "Meteor Warning",
            "Aa",
            json!({"status": "Real", "urgency": "Soon", "messageType": "Revision", "onset": "today"}),
        ),
        row(
            "Tornado Warning",
            "Bb",
            json!({"parameters": {"tornadoDamageThreat": "catastrophic", "VTEC": [7]}}),
        ),
        row("Tornado Warning", "Cc", json!({"event": null})),
        row("", "Dd", json!({"headline": null})),
    ];
    assert_eq!(
        names(&ask(&rows, oklahoma())),
        [
            "Tornado Emergency",
            "Tornado Warning",
            "Meteor Warning",
            "Unnamed Alert"
        ]
    );
}

#[test]
fn unreadable_rows_are_counted_beside_the_rest() {
    let answer = ask(
        &[
            json!(null),
            plain("Flood Warning", "Grady"),
            json!({"properties": {}}),
            json!("x"),
        ],
        oklahoma(),
    );
    assert_has(
        &answer,
        &[
            "1 active alert for",
            "3 alerts in its feed could not be read",
            "Grady",
        ],
    );
}

#[test]
fn huge_text_is_cut_and_marked() {
    let huge = "Évacuez vers les hauteurs 🌊. ".repeat(4_000);
    let fields = [
        "event",
        "areaDesc",
        "headline",
        "description",
        "instruction",
        "senderName",
    ];
    let changes = Value::Object(
        fields
            .iter()
            .map(|field| (field.to_string(), json!(huge)))
            .collect(),
    );
    let rows = [row("", "", changes), tornado_emergency("Cleveland")];
    for detail in ["summary", "full"] {
        let answer = ask(&rows, json!({"state": "OK", "detail": detail}));
        assert!(answer.len() <= 32_000);
        assert_has(
            &answer,
            &["TAKE COVER NOW", "What to do: Évacuez", " […]\n"],
        );
    }
}

#[test]
fn outside_text_cannot_steer_a_terminal_or_forge_a_line() {
    let hostile = "a\u{1b}[2J\u{0}\u{7}\u{85}\u{202e}b\r\n\n2. Forged Warning: here";
    let answer = ask(
        &[row(
            "Flood\tWarning",
            hostile,
            json!({"description": hostile, "instruction": hostile}),
        )],
        oklahoma(),
    );
    assert!(!answer.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'));
    assert_eq!(names(&answer), ["Flood Warning"]);
}

#[test]
fn bad_bytes_and_deep_nesting_in_a_row_cost_only_their_field() {
    let nest = format!("{}{}", "[".repeat(50_000), "]".repeat(50_000));
    let head = format!(
        r#"{{"features":[{{"geometry":{nest},"properties":{{"event":"Tornado Warning","sent":"\ud800","areaDesc":"Do"#
    );
    let mock = Mock::always(Reply::new(
        200,
        [head.as_bytes(), b"\xf1a Ana\"}}]}"].concat(),
    ));
    assert_has(
        &connect(&mock).alerts(oklahoma()).unwrap(),
        &["Tornado Warning (no place given): Do\u{fffd}a Ana"],
    );
}

#[test]
fn a_key_given_twice_costs_only_its_row() {
    let twice =
        r#"{"properties": {"event": "A", "event": {"x": [1]}, "id": "1"}, "geometry": null}"#;
    let body = format!(
        r#"{{"features": [{twice}, true, -1, 0.5, [1], {}]}}"#,
        plain("Flood Warning", "Grady")
    );
    let answer = connect(&Mock::always(Reply::new(200, body)))
        .alerts(oklahoma())
        .unwrap();
    assert_has(
        &answer,
        &[
            "1 active alert for",
            "5 alerts in its feed could not be read",
        ],
    );
}

#[test]
fn a_code_is_read_however_it_is_escaped_and_an_unreadable_one_counts_as_unknown() {
    let row = row(
        "Tornado Warning",
        "Aa",
        json!({"geocode": {"UGC": ["TXC201", "CODE"]}}),
    );
    for (code, expected) in [
        (r#""\u004fKC027""#, "Tornado Warning: "),
        ("27", "Tornado Warning (no place given)"),
        (r#""OK-2x""#, "Tornado Warning (no place given)"),
    ] {
        let body = json!({"features": [row, keep_alive()]}).to_string();
        let mock = Mock::always(Reply::new(200, body.replace("\"CODE\"", code)));
        assert_has(&connect(&mock).alerts(oklahoma()).unwrap(), &[expected]);
    }
}

#[test]
fn a_tag_that_is_given_twice_keeps_both_values_and_all_other_tags() {
    let threat = r#""tornadoDamageThreat":["CATASTROPHIC"]"#;
    let body = json!({"features": [tornado_emergency("Cleveland"), keep_alive()]}).to_string();
    for repeat in [
        threat,
        r#""tornadoDamageThreat":[]"#,
        r#""tornadoDetection":["OBSERVED"]"#,
    ] {
        for both in [[threat, repeat], [repeat, threat]] {
            let mock = Mock::always(Reply::new(200, body.replace(threat, &both.join(","))));
            let answer = connect(&mock).alerts(oklahoma()).unwrap();
            assert_eq!(names(&answer), ["Tornado Emergency (tornado observed)"]);
        }
    }
}

#[test]
fn what_is_not_used_of_a_reply_takes_no_memory() {
    let junk = |mib: usize| format!("[{}0]", r#"{"":0},"#.repeat((mib << 20) / 7));
    let mut row = tornado_emergency("Cleveland");
    row["geometry"]["unused"] = json!("GEOMETRY");
    row["properties"]["geocode"]["unused"] = json!("GEOCODE");
    row["properties"]["parameters"]["CMAMtext"] = json!("TAG");
    let feed = json!({"features": [row, keep_alive()], "pagination": {"unused": "PAGINATION"}});
    for (blank, mib) in [
        ("PAGINATION", 12),
        ("GEOCODE", 3),
        ("GEOMETRY", 3),
        ("TAG", 3),
    ] {
        let body = feed
            .to_string()
            .replace(&format!("\"{blank}\""), &junk(mib));
        let mut client = connect(&Mock::always(Reply::new(200, body)));
        assert_has(
            &client.alerts(oklahoma()).unwrap(),
            &["1. Tornado Emergency"],
        );
        let peak = client.memory_mib("VmHWM");
        assert!(peak.is_none_or(|peak| peak < 100.0), "{blank}: {peak:?}");
    }
}
