use serde_json::json;

use crate::{
    support::{client::answer, fixtures::storm_day},
    *,
};

#[test]
fn the_tool_list_is_small_and_portable() {
    let list = connect(&storm()).request("tools/list", json!({}))["result"].clone();
    assert!(
        list.to_string().len() < 2_400,
        "2,500 less what the newest protocol adds: {}",
        list.to_string().len()
    );
    assert_lacks(
        &list.to_string(),
        &[
            "$ref",
            "$schema",
            "null",
            "anyOf",
            "\"format\"",
            "outputSchema",
        ],
    );
    insta::assert_snapshot!(serde_json::to_string_pretty(&list).unwrap());
}

#[test]
fn each_handshake_version_is_spoken() {
    for version in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"] {
        let mock = storm();
        let mut client = Client::spawn(&mut server(&mock));
        let greeting = client.initialize(version);
        assert_eq!(greeting["protocolVersion"], version);
        assert_eq!(
            greeting["serverInfo"],
            json!({"name": "weather", "version": env!("CARGO_PKG_VERSION")})
        );
        assert_has(
            greeting["instructions"].as_str().unwrap(),
            &["get_alerts", "get_weather"],
        );
        assert_has(
            &client.alerts(oklahoma()).unwrap(),
            &["7 active alerts for Oklahoma"],
        );
    }
}

#[test]
fn the_newest_version_needs_no_handshake() {
    let meta = json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": {"name": "test", "version": "0"},
        "io.modelcontextprotocol/clientCapabilities": {},
        "progressToken": "p",
    });
    let mock = Mock::start(|request| {
        if request.index == 0 {
            Reply::new(503, "")
        } else {
            Reply::feed(&storm_day())
        }
    });
    let mut client = Client::spawn(&mut server(&mock));
    assert_has(
        &client
            .request("server/discover", json!({"_meta": meta}))
            .to_string(),
        &["2026-07-28", "get_alerts"],
    );
    assert!(
        client.request("tools/list", json!({"_meta": meta}))["result"]
            .to_string()
            .len()
            < 2_500
    );
    let response = client.request(
        "tools/call",
        json!({"name": "get_alerts", "arguments": oklahoma(), "_meta": meta}),
    );
    assert_has(
        &answer(&response).unwrap(),
        &["7 active alerts for Oklahoma"],
    );
    assert_eq!(client.notifications[0]["params"]["progressToken"], "p");

    let mut probe = Client::spawn(&mut server(&mock));
    probe.request("server/discover", json!({"_meta": meta}));
    assert!(probe.finish().0.success());
}

#[test]
fn untidy_arguments_give_the_tidy_answer() {
    let mut client = connect(&storm());
    let tidy = client.alerts(oklahoma()).unwrap();
    for arguments in [
        json!({"state": " ok "}),
        json!({"state": "OKLAHOMA", "location": "", "event": null, "detail": " "}),
        json!({"city": "OK", "state": "null", "event": "NULL"}),
        json!({"State": "Okla.", "detail": " Summary"}),
        json!({"location": "state of oklahoma", "state": "US"}),
        json!({"location": "Oklahoma, USA", "event": "all"}),
        json!({"location": "oklahoma", "state": "ok"}),
    ] {
        assert_eq!(
            client.alerts(arguments.clone()).unwrap(),
            tidy,
            "{arguments}"
        );
    }
    assert_eq!(
        client.alerts(json!({"location": 10001})).unwrap(),
        client.alerts(json!({"location": "10001"})).unwrap()
    );
}

#[test]
fn unusable_arguments_are_named_and_nothing_is_fetched() {
    let mock = storm();
    let mut client = connect(&mock);
    for (arguments, cause) in [
        (json!({}), &["`location`", "`state`"][..]),
        (
            json!({"state": "XX"}),
            &["`state`", "\"XX\"", "Puerto Rico"],
        ),
        (json!({"state": "Houston"}), &["`location`"]),
        (json!({"state": "TX,OK"}), &["one state"]),
        (json!({"state": "TX&area=OK"}), &["`state`"]),
        (json!({"state": ["TX"]}), &["`state`", "one plain value"]),
        (json!({"state": "TX", "STATE": "OK"}), &["`state`", "twice"]),
        (
            json!({"state": "OK", "detail": "verbose"}),
            &["`detail`", "summary or full"],
        ),
        (json!({"state": "OK", "event": "🌪"}), &["`event`"]),
        (
            json!({"location": "x".repeat(201)}),
            &["`location`", "200 characters"],
        ),
        (json!({"location": "No Active Alerts"}), &["No US place"]),
        (json!({"location": "a\u{1b}[2J\nb"}), &["\"a [2J b\""]),
    ] {
        assert_unknown(client.alerts(arguments), cause);
    }
    assert_unknown(
        answer(&client.request("tools/call", json!({"name": "get_alerts"}))),
        &["No place was given"],
    );
    assert!(mock.requests().is_empty());
}
