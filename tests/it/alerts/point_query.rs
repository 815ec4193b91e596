//! NWS's list for a point is a second source: it can add an alert, and never take one away.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::{
    support::{fixtures::*, mock::Delivery},
    *,
};

const NORMAN: &str = "35.2,-97.4";

#[test]
fn it_only_adds_and_never_doubles_an_updated_row() {
    let advisory = plain("Wind Advisory", "Cleveland");
    let update = |changes: Value| {
        let mut row = row("Wind Advisory", "Cleveland", changes);
        row["properties"]["sent"] = json!("2025-05-06T15:59:40-05:00");
        row
    };
    let reference = json!([{"identifier": advisory["properties"]["id"]}]);
    let lagging = Reply::rows(std::slice::from_ref(&advisory));
    let here = &["Wind Advisory (here)"][..];
    for (in_feed, point, expected) in [
        (advisory.clone(), Reply::rows(&[]), here),
        (advisory.clone(), Reply::problem(400, "out of bounds"), here),
        (advisory.clone(), lagging.clone(), here),
        (update(json!({})), lagging.clone(), here),
        (
            update(json!({"id": "new", "references": reference})),
            lagging.clone(),
            here,
        ),
        (
            update(json!({"id": "new", "references": reference, "messageType": "Cancel"})),
            lagging,
            &[],
        ),
        (
            advisory,
            Reply::rows(&[plain("Tornado Warning", "Tulsa")]),
            &["Tornado Warning (here)", "Wind Advisory (here)"],
        ),
    ] {
        let mock = Services {
            point,
            ..Services::with_alerts(&[in_feed])
        }
        .start();
        assert_eq!(names(&connect(&mock).alerts(at(NORMAN)).unwrap()), expected);
        assert_eq!(
            mock.targets(),
            ["/alerts/active", "/alerts/active?point=35.2,-97.4"]
        );
    }
}

#[test]
fn neither_source_holds_back_what_the_other_found() {
    let (storm, calm) = (
        Reply::feed(&[tornado_emergency("Cleveland")]),
        Reply::feed(&[]),
    );
    let silent = calm.clone().delivered(Delivery::Never);
    let failing = Reply::problem(400, "No active alerts");
    let frozen = calm.clone().header("Date", "Tue, 06 May 2025 21:15:00 GMT");
    let late_storm = storm
        .clone()
        .delivered(Delivery::After(Duration::from_millis(2_300)));
    let incomplete = &[
        "Tornado Emergency (here",
        "Caution: incomplete",
        "Nearby: none found.",
    ][..];
    thread::scope(|scope| {
        for (feed, point, expected) in [
            (&storm, &silent, &["Tornado Emergency (here"][..]),
            (&calm, &silent, &["No active alerts"]),
            (&failing, &late_storm, incomplete),
            (&frozen, &late_storm, incomplete),
            (&frozen, &calm, &["Alert status is unknown", "15 minutes"]),
            (
                &frozen,
                &failing,
                &["Alert status is unknown", "15 minutes"],
            ),
            (&failing, &calm, &["Alert status is unknown", "HTTP 400"]),
        ] {
            let (feed, point) = (feed.clone(), point.clone());
            scope.spawn(move || {
                let mock = Services {
                    feed,
                    point,
                    ..Services::calm()
                }
                .start();
                // So long a deadline that only the look-up's own patience can end the wait in time.
                let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "600");
                let (Ok(text) | Err(text)) = client.alerts(at("Moore, OK"));
                assert_has(&text, expected);
            });
        }
    });
}

#[test]
fn a_hung_feed_never_holds_back_a_warning_whatever_came_before() {
    let warning = plain("Tornado Warning", "Cleveland");
    let at_point = Reply::rows(std::slice::from_ref(&warning));
    let slow = Reply::feed(&[warning]).delivered(Delivery::After(Duration::from_millis(5_500)));
    let feeds = AtomicUsize::new(0);
    let mock = Mock::start(move |request| match request.query("point") {
        Some(_) => at_point.clone(),
        None if feeds.fetch_add(1, Ordering::SeqCst) == 0 => slow.clone(),
        None => slow.clone().delivered(Delivery::Never),
    });
    // So long a deadline that only the look-up's own patience can end the wait in time.
    let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "600");
    assert_has(
        &client.alerts(at("Norman, OK")).unwrap(),
        &["Checked within"],
    );
    let without_feed = client.alerts(at("Norman, OK")).unwrap();
    assert_has(
        &without_feed,
        &["Tornado Warning (here)", "only the exact centre"],
    );
    assert_lacks(&without_feed, &["Checked within"]);
    // No fetch goes on in the background.
    support::client::eventually(|| mock.open() == 0);
}

#[test]
fn a_marine_alert_that_it_lists_is_here_only_on_the_water() {
    let gale = [row(
        "Gale Warning",
        "Lake",
        json!({"geocode": {"UGC": ["LMZ744"]}}),
    )];
    let services = Services {
        point: Reply::rows(&gale),
        ..Services::with_alerts(&gale)
    };
    let mut client = connect(&services.start());
    assert_has(
        &client.alerts(at("Chicago")).unwrap(),
        &["\nHere: none.", "on the water"],
    );
    assert_has(
        &client.alerts(at("41.8,-87.55")).unwrap(),
        &["\nHere: Gale Warning"],
    );
}
