//! Alerts from civil authorities, whose names tell little and whose every line may be the order.

use serde_json::json;

use crate::{support::fixtures::*, *};

fn civil(event: &str, headline: &str, text: &str, response: &str, phone_alert: &str) -> Value {
    let parameters = json!({"EAS-ORG": ["CIV"], "CMAMtext": [phone_alert]});
    let changes = json!({
        "id": headline, "headline": headline, "description": text, "instruction": text,
        "response": response, "parameters": parameters,
    });
    row(event, "Murray", changes)
}

fn fire_day() -> Vec<Value> {
    let event = "Civil Emergency Message";
    vec![
        civil(
            event,
            "Level 2",
            "Pack your bags on Ridge Road.",
            "Prepare",
            "Pack bags now.",
        ),
        civil(
            event,
            "Level 3",
            "Leave Creek Road now.",
            "Evacuate",
            "Leave now: Sample Fire.",
        ),
        plain("Wind Advisory", "Murray"),
    ]
}

#[test]
fn the_order_comes_first_with_its_text_once_and_what_the_phone_adds() {
    let answer = ask(&fire_day(), oklahoma());
    assert_has(
        &blocks(&answer)[0],
        &[
            "Message (evacuate): ",
            "\n  Level 3\n  Leave Creek Road now.\n  Phone alert: Leave now: Sample Fire.",
        ],
    );
    assert_eq!(answer.matches("Leave Creek Road").count(), 1);
    assert_lacks(&answer, &["Pack bags now", "Left out"]);
}

#[test]
fn a_filter_finds_one_by_its_text_and_hides_none() {
    let rows = [fire_day(), vec![plain("Red Flag Warning", "Tulsa")]].concat();
    let answer = ask(&rows, json!({"state": "OK", "event": "wildfire"}));
    assert_eq!(
        names(&answer),
        ["Civil Emergency Message (evacuate)", "Red Flag Warning"]
    );
    assert_has(&answer, &["- Civil Emergency Message \"Level 2"]);
}

#[test]
fn the_nation_gives_the_matches_before_the_rest() {
    let answer = ask(&storm_day(), json!({"state": "US", "event": "wind"}));
    let (matches, rest) = answer.split_once("Also active").unwrap();
    assert_eq!(names(matches), ["Wind Advisory"]);
    assert_has(
        rest,
        &[
            "\"TORNADO EMERGENCY FOR MOORE\": Cleveland",
            "\"Leave the campgrounds",
        ],
    );
}

#[test]
fn an_avalanche_watch_is_an_ordinary_alert() {
    let rows = [civil(
        "Avalanche Watch",
        "Slides",
        "Snow is unstable.",
        "Monitor",
        "",
    )];
    assert!(entries(&ask(&rows, json!({"state": "US"}))).is_empty());
}

#[test]
fn the_tag_alone_makes_an_alert_civil() {
    let notice = civil(
        "Water Notice",
        "Boil water",
        "The main broke.",
        "Execute",
        "",
    );
    let answer = ask(&[notice], json!({"state": "US", "event": "snow"}));
    assert_has(
        &answer,
        &["\n- Water Notice \"Boil water\": Murray County, OK"],
    );
}

#[test]
fn an_authoritys_own_headline_is_kept() {
    let headline = "Evacuation order issued for Pine Creek Road by the Sheriff";
    let rows = [civil(
        "Evacuation Immediate",
        headline,
        "Go north.",
        "Evacuate",
        "",
    )];
    for detail in ["summary", "full"] {
        let answer = ask(&rows, json!({"state": "OK", "detail": detail}));
        assert_has(&answer, &[&format!("\n  {headline}\n  Go north.")]);
    }
    let stock = ask(&[plain("Fire Warning", "Murray")], oklahoma());
    assert_lacks(&stock, &["issued May 6"]);
}

#[test]
fn an_order_and_its_lifting_each_have_their_headline_the_newer_first() {
    let order = civil("Fire Warning", "LEAVE RIDGE ROAD", "Go.", "Monitor", "");
    let mut lifting = civil("Fire Warning", "ORDER LIFTED", "Return.", "Monitor", "");
    lifting["properties"]["sent"] = json!("2025-05-06T15:55:00-05:00");
    assert_has(
        &ask(&[order, lifting], at("Sulphur, OK")),
        &[
            "\nHere: Fire Warning \"ORDER LIFTED\" issued 3:55 PM until 5:00 PM; \
           Fire Warning \"LEAVE RIDGE ROAD\" issued 3:45 PM until 5:00 PM.\n",
        ],
    );
}
