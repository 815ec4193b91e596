use std::process::{Command, Stdio};

use serde_json::json;

use crate::{support::fixtures::storm_day, *};

/// The exit code, stdout and stderr.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command
        .stdin(Stdio::null())
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn services() -> Mock {
    Services {
        feed: Reply::feed(&storm_day()),
        ..Services::calm()
    }
    .start()
}

#[test]
fn the_commands_print_what_the_tools_return() {
    let mock = services();
    let mut client = connect(&mock);
    for (line, tool, arguments) in [
        ("alerts OK", "get_alerts", oklahoma()),
        ("get_alerts --state OK", "get_alerts", oklahoma()),
        (
            "alerts Portland --state ME",
            "get_alerts",
            at("Portland, ME"),
        ),
        (
            "weather Portland --state ME",
            "get_weather",
            at("Portland, ME"),
        ),
        ("get_weather Tulsa", "get_weather", at("Tulsa")),
        (
            "alerts Broken Arrow, OK --event flood --detail FULL",
            "get_alerts",
            json!({"location": "Broken Arrow, OK", "event": "flood", "detail": "full"}),
        ),
        (
            "weather --units c Tulsa --forecast",
            "get_weather",
            json!({"city": "Tulsa", "units": "c", "include_forecast": true}),
        ),
        (
            "weather -33.87,151.21 --forecast",
            "get_weather",
            json!({"city": "-33.87,151.21", "include_forecast": true}),
        ),
        (
            "weather -23.55 -46.64",
            "get_weather",
            json!({"city": "-23.55,-46.64"}),
        ),
    ] {
        let expected = client.call(tool, arguments).unwrap() + "\n";
        assert_eq!(
            run(server(&mock).args(line.split(' '))),
            (0, expected, String::new()),
            "{line}"
        );
    }
}

#[test]
fn a_failure_goes_to_stderr_with_exit_1() {
    let (code, stdout, stderr) = run(server(&services()).args(["alerts", "Springfield"]));
    assert_eq!((code, &*stdout), (1, ""));
    assert_unknown(Err(stderr), &["Springfield, MO"]);
}

#[test]
fn a_command_logs_only_when_asked_to() {
    let mock = Mock::always(Reply::new(503, ""));
    for command in ["alerts", "weather"] {
        let (code, _, stderr) = run(server(&mock).args([command, "Tulsa"]));
        assert_eq!(code, 1);
        assert_lacks(&stderr, &["WARN"]);
        let (.., log) = run(server(&mock)
            .env("RUST_LOG", "warn")
            .args([command, "Tulsa"]));
        assert_has(&log, &["WARN"]);
    }
}

#[test]
fn help_and_version() {
    let mock = services();
    insta::assert_snapshot!(run(server(&mock).arg("--help")).1.replace(".exe", ""));
    assert_eq!(
        run(server(&mock).arg("--version")).1,
        format!("weather-alerts-mcp {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_malformed_setting_stops_start_up_and_a_blank_one_is_unset() {
    let mock = services();
    for (name, value) in [
        ("WEATHER_TIMEOUT_SECS", "soon"),
        ("WEATHER_TIMEOUT_SECS", "0"),
        ("WEATHER_TIMEOUT_SECS", "NaN"),
        ("WEATHER_CONTACT", "a\nb"),
        ("WEATHER_DEFAULT_LOCATION", &"x".repeat(201)),
        ("WEATHER_CLOCK", "2025-05-06 at noon"),
        ("NWS_BASE_URL", "localhost:8099"),
        ("NHC_BASE_URL", "nhc"),
        ("OPEN_METEO_BASE_URL", "http://127.0.0.1/?apikey=s3cret"),
        ("OPEN_METEO_GEOCODING_URL", "ftp://127.0.0.1"),
        ("OPEN_METEO_API_KEY", "s3cret\u{7}"),
    ] {
        let (code, stdout, stderr) = run(server(&mock).env(name, value));
        assert_eq!((code, &*stdout), (1, ""), "{name}");
        assert!(
            stderr.starts_with(&format!("{name} must be")) && !stderr.contains("s3cret"),
            "{stderr}"
        );
        for unset in [" ", "${user_config.x}"] {
            assert_eq!(run(server(&mock).env(name, unset)).0, 0);
        }
    }
}

#[test]
fn a_base_url_may_have_a_path_and_a_final_slash() {
    let mock = services();
    run(server(&mock)
        .env("NWS_BASE_URL", format!("{}/nws/", mock.url))
        .args(["alerts", "OK"]));
    assert_eq!(mock.targets(), ["/nws/alerts/active"]);
}

#[test]
fn an_unexpanded_key_is_not_sent_and_a_contact_may_have_accents() {
    let mock = services();
    let mut command = server(&mock);
    command
        .env("OPEN_METEO_API_KEY", "${user_config.key}")
        .env("WEATHER_CONTACT", "Zoë <zoe@example.org>");
    assert_eq!(run(command.args(["weather", "48.85,2.35"])).0, 0);
    let request = &mock.requests()[0];
    assert_eq!(request.query("apikey"), None);
    assert_has(
        &request.headers["user-agent"],
        &["(Zo%C3%AB <zoe@example.org>)"],
    );
}

#[test]
fn an_unknown_flag_is_a_usage_error() {
    let mock = services();
    for line in [
        "alerts --town Ada",
        "alerts -s AL",
        "weather Tulsa --event flood",
        "weather --city=Paris",
    ] {
        let (code, stdout, stderr) = run(server(&mock).args(line.split(' ')));
        assert_eq!((code, &*stdout), (2, ""), "{line}");
        assert_has(&stderr, &["--help"]);
    }
    assert!(mock.requests().is_empty());
}

#[test]
fn another_programs_log_setting_does_not_stop_start_up() {
    let mock = services();
    for filter in ["rmcp=loud", "app[span{id=1}]=debug", "info/regex"] {
        let (code, stdout, _) = run(server(&mock).env("RUST_LOG", filter).args(["alerts", "OK"]));
        assert!(
            code == 0 && stdout.starts_with("7 active alerts"),
            "{filter}"
        );
    }
}

#[test]
fn a_person_who_names_no_place_or_mistypes_a_command_is_told_what_to_type() {
    let mock = services();
    for command in ["alerts", "weather"] {
        let (code, _, stderr) = run(server(&mock).arg(command));
        assert_eq!(code, 1);
        assert_has(
            &stderr,
            &["Name one after the command", "WEATHER_DEFAULT_LOCATION"],
        );
        assert_lacks(&stderr, &["the user", "`"]);
    }
    let (code, _, stderr) = run(server(&mock).args(["alert", "TX"]));
    assert_eq!(code, 2);
    assert_has(&stderr, &["similar subcommand", "'alerts'"]);
}
