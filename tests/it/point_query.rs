//! NWS's list for a point is a second source: it can add an alert, and never take one away.

use std::{
    sync::{Arc, RwLock},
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
    let frozen = calm.clone().header("Date", "Tue, 06 May 2025 21:35:00 GMT");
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
            (&frozen, &calm, &["Alert status is unknown", "25 minutes"]),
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
fn a_slow_feed_is_finished_so_that_asking_again_gets_the_whole_answer() {
    let warning = plain("Flash Flood Warning", "Cleveland");
    let services = Services {
        point: Reply::rows(std::slice::from_ref(&warning)),
        feed: Reply::feed(&[warning, tornado_emergency("Cleveland")])
            .header("Cache-Control", "max-age=30"),
        ..Services::calm()
    };
    let gate = Arc::new(RwLock::new(()));
    let (closed, held) = (gate.write().unwrap(), gate.clone());
    let mock = Mock::start(move |request| {
        let _wait = request.query("point").is_none().then(|| held.read());
        services.reply(request)
    });
    let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "600");
    let first = client.alerts(at("Norman, OK")).unwrap();
    assert_has(
        &first,
        &["Flash Flood Warning (here)", "only the exact centre"],
    );
    assert_lacks(&first, &["Checked within", "Tornado"]);
    drop(closed);
    let second = client.alerts(at("Norman, OK")).unwrap();
    assert_has(&second, &["Tornado Emergency", "Checked within"]);
    let feeds = mock
        .targets()
        .into_iter()
        .filter(|target| target == "/alerts/active");
    assert_eq!(feeds.count(), 1);
}
