//! Clients at their worst. `Client` checks throughout that stdout holds only protocol.

use std::{
    io::{self, Write},
    process::{Child, Stdio},
    sync::{Arc, Barrier},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::{
    support::{
        client::{answer, eventually, exit_of},
        fixtures::*,
        mock::Delivery,
    },
    *,
};

#[test]
fn junk_is_survived_and_logged_as_plain_text() {
    let mock = storm();
    let mut client = Client::spawn(
        server(&mock)
            .env("RUST_LOG", "trace")
            .stderr(Stdio::piped()),
    );
    let log = client.log();
    let junk =
        b"hello\x1b[2J\n\xff\xfe\n\n{\"a\":\n[]\n{\"jsonrpc\":\"2.0\",\"id\":99,\"result\":{}}\n";
    client.write(junk);
    client.initialize("2025-06-18");
    client.write(junk);
    client.write("{\"jsonrpc\":\"2.0\",\"id\":\"\\u001b[2J\\u0007\",\"method\":\"nope\"}\r\n");
    assert_has(&client.alerts(oklahoma()).unwrap(), &["7 active alerts"]);
    assert!(client.finish().0.success());
    let log = log.join().unwrap();
    assert_has(&log, &["[2J"]);
    assert!(!log.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_15_mb_line_is_refused_in_little_memory() {
    let mut client = connect(&storm());
    let start = r#"{"jsonrpc":"2.0","id":"big","method":"tools/call","params":{"name":"get_alerts","arguments":{"state":["#;
    client.write(format!("{start}{}0]}}}}}}\n", "0,".repeat(7_500_000)));
    let refusal = client.response();
    assert_eq!(
        (&refusal["id"], &refusal["error"]["code"]),
        (&json!("big"), &json!(-32600))
    );
    assert!(client.alerts(oklahoma()).is_ok());
    assert!(client.memory_mib("VmHWM").is_none_or(|peak| peak < 50.0));
}

#[test]
fn two_thousand_pipelined_calls_share_a_fetch() {
    let mock = storm();
    let mut client = connect(&mock);
    let mut ids: Vec<Value> = (0..2_000)
        .map(|_| client.send_call("get_alerts", oklahoma()).into())
        .collect();
    while !ids.is_empty() {
        let response = client.response();
        assert_has(&answer(&response).unwrap(), &["7 active alerts"]);
        ids.swap_remove(ids.iter().position(|id| *id == response["id"]).unwrap());
    }
    assert!(mock.requests().len() <= 3);
    assert!(client.memory_mib("VmHWM").is_none_or(|peak| peak < 100.0));
}

#[test]
fn cancelling_stops_the_work() {
    let mock = Mock::always(Reply::feed(&[]).delivered(Delivery::Never));
    let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", "600");
    let id = client.send_call("get_alerts", oklahoma());
    eventually(|| mock.open() == 1);
    client.notify("notifications/cancelled", json!({"requestId": id}));
    eventually(|| mock.open() == 0);
    let (status, unread) = client.finish();
    assert!(status.success() && unread.is_empty() && mock.requests().len() == 1);
}

#[test]
fn others_cancelling_neither_fails_nor_restarts_a_shared_fetch() {
    let gate = Arc::new(Barrier::new(2));
    let held = gate.clone();
    let mock = Mock::start(move |_| {
        held.wait();
        Reply::feed(&storm_day())
    });
    let mut client = connect(&mock);
    let quitters: Vec<u64> = (0..200)
        .map(|_| client.send_call("get_alerts", oklahoma()))
        .collect();
    let stayer = client.send_call("get_alerts", oklahoma());
    client.request("ping", json!({}));
    eventually(|| mock.open() == 1);
    quitters
        .iter()
        .for_each(|id| client.notify("notifications/cancelled", json!({"requestId": id})));
    client.request("ping", json!({}));
    gate.wait();
    let response = client.response();
    assert!(response["id"] == stayer && answer(&response).is_ok() && mock.requests().len() == 1);
}

#[test]
fn a_call_on_a_last_unended_line_is_answered_after_stdin_closes() {
    let mut client = connect(&Mock::always(
        Reply::feed(&storm_day()).delivered(Delivery::After(Duration::from_millis(100))),
    ));
    client.write(json!({"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {"name": "get_alerts", "arguments": oklahoma()}}).to_string());
    let (status, unread) = client.finish();
    assert!(status.success());
    assert_has(&answer(&unread[0]).unwrap(), &["7 active alerts"]);
}

#[test]
fn an_answer_that_takes_over_5_s_is_still_written_after_stdin_closes() {
    let slow = Reply::feed(&storm_day()).delivered(Delivery::After(Duration::from_secs(6)));
    let mut client = connect(&Mock::always(slow));
    client.send_call("get_alerts", oklahoma());
    let (status, messages) = client.finish();
    assert!(status.success());
    assert_has(&answer(&messages[0]).unwrap(), &["7 active alerts"]);
}

#[test]
fn input_is_not_read_while_256_calls_are_open() {
    for (calls, is_ping_first) in [(255, true), (256, false)] {
        // The calls end only at their deadline.
        let mock = Mock::always(Reply::feed(&[]).delivered(Delivery::Never));
        let seconds = if is_ping_first { "600" } else { "1" };
        let mut client = connect_with(&mock, "WEATHER_TIMEOUT_SECS", seconds);
        for _ in 0..calls {
            client.send_call("get_alerts", oklahoma());
        }
        let ping = client.send("ping", json!({}));
        assert_eq!(client.response()["id"] == ping, is_ping_first);
    }
}

#[test]
fn leaving_without_a_word_is_a_success_with_one_log_line() {
    let output = server(&storm())
        .stdin(Stdio::null())
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stdout.is_empty());
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(
        log.lines().count() == 1 && log.contains("is serving MCP on stdio"),
        "{log}"
    );
}

#[test]
fn stderr_may_be_closed_or_never_read() {
    let mock = storm();
    for is_closed in [true, false] {
        let mut client = Client::connect(
            server(&mock)
                .env("RUST_LOG", "trace")
                .stderr(Stdio::piped()),
        );
        if is_closed {
            drop(client.child.stderr.take());
        }
        assert!((0..200).all(|_| client.alerts(oklahoma()).is_ok()));
        let (status, unread) = client.finish();
        assert!(status.success() && unread.is_empty());
    }
}

/// A server with these calls on their way to it, and nobody reading its answers yet.
fn unread(mock: &Mock, calls: usize) -> Child {
    let mut child = server(mock)
        .env("WEATHER_TIMEOUT_SECS", "1")
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || -> io::Result<()> {
        let client = json!({"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "0"}});
        writeln!(
            stdin,
            "{}",
            json!({"jsonrpc": "2.0", "id": "i", "method": "initialize", "params": client})
        )?;
        let params = json!({"name": "get_alerts", "arguments": oklahoma()});
        for id in 0..calls {
            let call =
                json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params});
            stdin.write_all(format!("{call}\n").as_bytes())?;
        }
        Ok(())
    });
    eventually(|| !mock.requests().is_empty());
    child
}

#[test]
fn a_reader_that_left_is_no_failure_but_one_that_never_reads_is() {
    // Input is read to its end with 200 calls, and is held back with 400.
    for (calls, has_left) in [(200, true), (200, false), (400, false)] {
        let mock = storm();
        let mut child = unread(&mock, calls);
        if has_left {
            drop(child.stdout.take());
        }
        assert_eq!(exit_of(&mut child).success(), has_left);
    }
}

#[test]
fn a_long_argument_is_refused_even_when_the_id_comes_last() {
    let mut client = connect(&storm());
    let params = json!({"name": "get_alerts", "arguments": {"location": "no active alerts ".repeat(50_000)}});
    client.write(
        format!(r#"{{"method":"tools/call","params":{params},"jsonrpc":"2.0","id":5}}"#) + "\n",
    );
    assert_unknown(answer(&client.response()), &["200 characters"]);
}

#[cfg(unix)]
#[test]
fn signals_end_it_mid_call() {
    use std::os::unix::process::ExitStatusExt;
    for signal in [2, 15] {
        let mock = Mock::always(Reply::feed(&[]).delivered(Delivery::Never));
        // A shell starts background jobs with SIGINT ignored, and their children inherit that.
        let reset = cfg!(target_os = "linux").then_some("--default-signal");
        let mut client = Client::connect(isolated("env", &mock.url).args(reset).arg(BINARY));
        client.send_call("get_alerts", oklahoma());
        eventually(|| mock.open() == 1);
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", client.child.id())])
            .status()
            .unwrap();
        let (status, unread) = client.finish();
        assert!(status.signal() == Some(signal) && unread.is_empty());
    }
}

#[test]
fn cancelling_calls_with_progress_while_stdout_is_full_loses_nothing() {
    let failing = Reply::new(503, "");
    let services = Services::with_alerts(&busy_day(30));
    let mock = Mock::start(move |request| match request.target.starts_with("/v1/") {
        true => failing.clone(),
        false => services.reply(request),
    });
    let mut child = server(&mock)
        .env("WEATHER_TIMEOUT_SECS", "5")
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut send = |message: Value| writeln!(stdin, "{message}").unwrap();
    let client = json!({"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "0"}});
    send(json!({"jsonrpc": "2.0", "id": "i", "method": "initialize", "params": client}));
    // These answers fill the pipe, so the progress of the later calls has to wait.
    for id in 0..40 {
        let params = json!({"name": "get_alerts", "arguments": {"state": "OK", "detail": "full"}});
        send(json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params}));
    }
    eventually(|| !mock.requests().is_empty() && mock.open() == 0);
    thread::sleep(Duration::from_millis(300));
    for id in 100..110 {
        let params = json!({"name": "get_weather", "arguments": {"city": "Paris"}, "_meta": {"progressToken": id}});
        send(json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params}));
    }
    // A second attempt shows that the first has been reported as progress.
    eventually(|| {
        mock.targets()
            .iter()
            .filter(|target| target.starts_with("/v1/"))
            .count()
            > 1
    });
    for id in 100..110 {
        send(
            json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id}}),
        );
    }
    thread::sleep(Duration::from_millis(100));
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    assert_eq!(answers.matches("30 active alerts").count(), 40);
    assert!(output.status.success());
}
