//! NWS at its worst.

use std::{thread, time::Duration};

use serde_json::json;

use crate::{
    support::{client::answer, fixtures::*, mock::Delivery},
    *,
};

/// Each failure with what its error says and how many attempts it gets.
pub fn faults() -> Vec<(Reply, &'static str, usize)> {
    let page = "<HTML><H1>Access Denied</H1>No active alerts</HTML>";
    let ok = |body: &str| Reply::new(200, body);
    vec![
        (
            Reply::problem(400, "Parameter \"area\" is invalid"),
            "HTTP 400: Parameter 'area' is invalid",
            1,
        ),
        (Reply::problem(404, "No active alerts"), "HTTP 404", 1),
        (
            Reply::new(429, "").header("Retry-After", "3600"),
            "Try again in 3600 s",
            1,
        ),
        (
            Reply::new(429, "").header("Retry-After", "Tue, 06 May 2025 21:10:00 GMT"),
            "Try again in 600 s",
            1,
        ),
        (
            Reply::new(503, "").header("Retry-After", "18446744073709551615"),
            "HTTP 503",
            1,
        ),
        (Reply::new(429, ""), "limiting requests", 3),
        (Reply::problem(500, page), "is failing (HTTP 500)", 3),
        (Reply::new(503, page), "is failing (HTTP 503)", 3),
        (
            Reply::new(503, " ".repeat(9_000)).delivered(Delivery::Stalled),
            "is failing (HTTP 503)",
            3,
        ),
        (Reply::new(204, ""), "sent no data", 3),
        (ok(page), "not the expected JSON", 3),
        (ok("[[]]"), "not the expected JSON", 3),
        (ok("{}"), "no list of alerts", 3),
        (ok(r#"{"features": null}"#), "no list of alerts", 3),
        (ok(r#"{"features": {}}"#), "not the expected JSON", 3),
        (
            Reply::problem(200, "Unexpected problem"),
            "no list of alerts",
            3,
        ),
        (
            Reply::feed(&[json!(7), json!({"properties": null})]),
            "2 alerts in its feed could not be read",
            1,
        ),
        (Reply::rows(&[]), "was empty", 1),
        (
            Reply::feed(&[]).header("Date", "Tue, 06 May 2025 21:11:00 GMT"),
            "last 15 minutes",
            2,
        ),
        (
            Reply::json(&json!({"features": [keep_alive()], "pagination": {"next": "page2"}})),
            "first page",
            1,
        ),
        (
            Reply::feed(&[
                json!(7),
                row("Flood Watch", "Aa", json!({"urgency": "Past"})),
            ]),
            "could not be read",
            1,
        ),
        (
            Reply::feed(&[]).header("Age", "901"),
            "over 15 minutes old",
            1,
        ),
        (
            Reply::feed(&storm_day()).delivered(Delivery::CutShort),
            "cut short",
            3,
        ),
        (ok(r#"{"features": []"#), "not the expected JSON", 3),
        (
            Reply::feed(&[]).header("Content-Encoding", "gzip"),
            "garbled",
            3,
        ),
        (
            ok("").delivered(Delivery::Dropped),
            "could not be reached",
            3,
        ),
        (
            ok(&format!("{{\"features\":{}", "[".repeat(200_000))),
            "not the expected JSON",
            3,
        ),
    ]
}

#[test]
fn every_failure_is_an_error_and_is_not_remembered() {
    thread::scope(|scope| {
        for (fault, cause, attempts) in faults() {
            scope.spawn(move || {
                let fault = fault.header("Cache-Control", "max-age=30");
                let mock = Mock::start(move |request| {
                    if request.index < attempts {
                        fault.clone()
                    } else {
                        Reply::feed(&storm_day())
                    }
                });
                let mut client = connect(&mock);
                assert_unknown(
                    client.alerts(oklahoma()),
                    &["National Weather Service", cause, "weather.gov"],
                );
                assert_eq!(mock.requests().len(), attempts, "{cause}");
                assert_has(&client.alerts(oklahoma()).unwrap(), &["7 active alerts"]);
            });
        }
    });
}

#[test]
fn a_gzip_bomb_is_refused_in_bounded_memory() {
    // One member, so that no decoder stops early: 200 MiB of spaces inside an empty list.
    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut write = |bytes: &[u8]| std::io::Write::write_all(&mut bomb, bytes).unwrap();
    write(b"{\"features\":[");
    (0..200).for_each(|_| write(&vec![b' '; 1 << 20]));
    write(b"]}");
    let mock =
        Mock::always(Reply::new(200, bomb.finish().unwrap()).header("Content-Encoding", "gzip"));
    let mut client = connect(&mock);
    assert_unknown(client.alerts(oklahoma()), &["32 MiB"]);
    assert_eq!(mock.requests().len(), 1);
    assert!(client.memory_mib("VmHWM").is_none_or(|peak| peak < 100.0));
}

#[test]
fn silence_ends_at_the_deadline() {
    let mock = Mock::always(Reply::feed(&[]).delivered(Delivery::Never));
    assert_unknown(
        connect_with(&mock, "WEATHER_TIMEOUT_SECS", "1").alerts(oklahoma()),
        &["did not answer in time"],
    );
    assert!(mock.requests().len() <= 2);
}

#[test]
fn a_closed_port_is_explained() {
    let port = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let mut client = Client::connect(&mut isolated(BINARY, &format!("http://{port}")));
    assert_unknown(
        client.alerts(oklahoma()),
        &["could not be reached", "refused"],
    );
}

#[test]
fn a_temporary_failure_is_survived_with_progress() {
    let slow_down = Reply::new(429, "").header("Retry-After", "1");
    for fault in [
        Reply::new(503, ""),
        Reply::new(200, "{"),
        slow_down,
        Reply::feed(&[]).delivered(Delivery::Never),
    ] {
        let mock = Mock::start(move |request| {
            if request.index == 0 {
                fault.clone()
            } else {
                Reply::feed(&storm_day())
            }
        });
        let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "3");
        let call =
            json!({"name": "get_alerts", "arguments": oklahoma(), "_meta": {"progressToken": 9}});
        assert_has(
            &answer(&client.request("tools/call", call)).unwrap(),
            &["7 active alerts"],
        );
        let [progress] = &client.notifications[..] else {
            panic!("{:?}", client.notifications)
        };
        assert_eq!(progress["params"]["progressToken"], 9);
        assert_has(
            progress["params"]["message"].as_str().unwrap(),
            &["trying again"],
        );
    }
}

#[test]
fn a_403_is_tried_once_more_if_there_is_time() {
    for (timeout, attempts) in [("20", 2), ("4", 1)] {
        let mock = Mock::always(Reply::new(403, "<HTML>Access Denied</HTML>"));
        let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", timeout);
        assert_unknown(client.alerts(oklahoma()), &["limiting requests (HTTP 403)"]);
        assert_eq!(mock.requests().len(), attempts);
        assert!(client.notifications.is_empty(), "no token, no progress");
    }
}

#[test]
fn a_new_warning_shows_as_soon_as_the_last_reply_expires() {
    for (control, age, wait_ms, is_kept) in [
        ("public, max-age=30", "", 0, true),
        ("public, max-age=1, s-maxage=30", "", 1_050, false),
        ("max-age=30", "30", 0, false),
        ("max-age=30, no-cache", "", 0, false),
        ("", "", 0, false),
    ] {
        let calm = Reply::feed(&[])
            .header("Cache-Control", control)
            .header("Age", age);
        let mut client = connect(&Mock::start(move |request| {
            if request.index == 0 {
                calm.clone()
            } else {
                Reply::feed(&storm_day())
            }
        }));
        assert!(
            client
                .alerts(oklahoma())
                .unwrap()
                .starts_with("No active alerts")
        );
        thread::sleep(Duration::from_millis(wait_ms));
        assert_eq!(
            client
                .alerts(oklahoma())
                .unwrap()
                .starts_with("No active alerts"),
            is_kept,
            "{control}"
        );
    }
}

#[test]
fn a_stale_or_incomplete_feed_gives_its_alerts_with_a_caution() {
    let stale = Reply::feed(&storm_day()).header("Date", "Tue, 06 May 2025 23:00:00 GMT");
    let paged = Reply::json(&json!({"features": storm_day(), "pagination": {"next": "page2"}}));
    for feed in [stale, paged, Reply::feed(&storm_day()).header("Age", "901")] {
        let mut client = connect(
            &Services {
                feed,
                ..Services::calm()
            }
            .start(),
        );
        assert_has(
            &client.alerts(oklahoma()).unwrap(),
            &["7 active alerts", "Caution: incomplete"],
        );
        for location in ["TX", "Tulsa, OK", "Tulsa County, OK"] {
            assert_unknown(
                client.alerts(at(location)),
                &["may have alerts that could not be seen"],
            );
        }
    }
}

#[test]
fn at_most_four_fetches_run_at_once_beside_the_feed() {
    let point = Reply::rows(&[]).delivered(Delivery::After(Duration::from_millis(200)));
    let mock = Services {
        point,
        ..Services::calm()
    }
    .start();
    let mut client = connect(&mock);
    for number in 0..12 {
        client.send_call("get_alerts", at(&format!("35.{number},-97.4")));
    }
    assert!((0..12).all(|_| answer(&client.response()).is_ok()));
    assert!((2..=5).contains(&mock.most_open()), "{}", mock.most_open());
}

#[test]
fn a_follow_up_call_reuses_its_connection() {
    let mock = Mock::always(Reply::feed(&storm_day()));
    let mut client = connect(&mock);
    client.alerts(oklahoma()).unwrap();
    // About as long as a model takes to read an answer and ask again.
    thread::sleep(Duration::from_secs(4));
    client.alerts(oklahoma()).unwrap();
    assert_eq!(mock.requests()[1].reuses, 1);
}

#[test]
fn dead_pooled_connections_cost_one_attempt_at_most() {
    let mock = Mock::start(|request| match request.reuses {
        0 => Reply::feed(&storm_day()).delivered(Delivery::After(Duration::from_millis(100))),
        _ => Reply::new(200, "").delivered(Delivery::Never),
    });
    let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "2");
    // A town's two requests leave two connections in the pool.
    client.alerts(at("Moore, OK")).unwrap();
    assert_has(&client.alerts(oklahoma()).unwrap(), &["7 active alerts"]);
    let requests = mock.requests();
    let reused = requests.iter().filter(|request| request.reuses > 0);
    assert_eq!(reused.count(), 1);
}

#[test]
fn an_attempt_lasts_while_bytes_flow() {
    // Two seconds in all, where 1.8 of silence would end it.
    let mock = Mock::always(
        Reply::feed(&storm_day()).delivered(Delivery::Trickled(Duration::from_millis(200))),
    );
    assert!(
        connect_with(&mock, "WEATHER_TIMEOUT_SECS", "3")
            .alerts(oklahoma())
            .is_ok()
    );
    assert_eq!(mock.requests().len(), 1);
}

#[test]
fn progress_comes_in_order_and_before_the_answer() {
    let mut client = connect(&Mock::start(|request| {
        Reply::new(500 + request.index as u16, "")
    }));
    let call =
        json!({"name": "get_alerts", "arguments": oklahoma(), "_meta": {"progressToken": 1}});
    client.request("tools/call", call);
    assert_eq!(client.notifications.len(), 2);
    for (index, note) in client.notifications.iter().enumerate() {
        assert_eq!(note["params"]["progress"], index as f64 + 1.0);
        assert_has(
            note["params"]["message"].as_str().unwrap(),
            &[&format!("HTTP 50{index}")],
        );
    }
}

#[test]
fn costly_replies_are_refused_or_answered_in_bounded_memory() {
    let feed =
        |rows: String| Reply::new(200, format!(r#"{{"features":[{rows}{}]}}"#, keep_alive()));
    let one = |changes| Reply::feed(&[row("Tornado Warning", "Aa", changes)]);
    let named = |number| format!(r#"{{"properties":{{"event":"Odd {number} Warning"}}}},"#);
    let mut long_ring = plain("Tornado Warning", "Aa");
    long_ring["geometry"] = json!({"type": "Polygon", "coordinates": [vec![[-97, 35]; 200_000]]});
    let long_list = format!(
        r#"{{"properties":{{"event":"Tornado Warning","parameters":{{"VTEC":[{}0]}}}}}},"#,
        "0,".repeat(5_000_000)
    );
    for (reply, expected) in [
        (feed("{},".repeat(900_000)), "limit of 20,000 alerts"),
        (
            feed((0..200_000).map(named).collect()),
            "limit of 20,000 alerts",
        ),
        (
            feed((1..20_000).map(named).collect()),
            "19999 active alerts",
        ),
        (
            one(json!({"areaDesc": "a;".repeat(10_000_000)})),
            "over 1 MiB",
        ),
        (
            one(json!({"geocode": {"UGC": vec!["OKC027"; 5_000]}})),
            "1 active alert",
        ),
        (Reply::feed(&[long_ring]), "over 1 MiB"),
        (feed(long_list), "over 1 MiB"),
        (
            Reply::feed(
                &(0..1_500)
                    .map(|id| {
                        row(
                            "Flood Warning",
                            &id.to_string(),
                            json!({"areaDesc": "a;".repeat(1_999)}),
                        )
                    })
                    .collect::<Vec<_>>(),
            ),
            "1500 active alerts",
        ),
        (
            Reply::problem(400, &"No active alerts ".repeat(600_000)),
            "(HTTP 400)",
        ),
    ] {
        let mut client = connect(
            &Services {
                feed: reply,
                ..Services::calm()
            }
            .start(),
        );
        let (Ok(text) | Err(text)) = client.alerts(oklahoma());
        assert_has(&text, &[expected]);
        let weather = client.weather(at("Moore, OK")).unwrap();
        assert!(text.len() <= 32_000 && weather.len() <= 32_000 && !weather.contains("No active"));
        assert!(
            client.memory_mib("VmHWM").is_none_or(|peak| peak < 150.0),
            "{expected}"
        );
    }
}
