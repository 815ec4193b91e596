//! The binary under test, and short ways to start it and to ask it.

use std::{
    cell::RefCell,
    process::Command,
    sync::{Arc, Mutex},
};

use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::{Value, json};

use super::{
    client::{Client, isolated},
    fixtures::storm_day,
    mock::{Mock, Reply},
    services::Services,
};

pub const BINARY: &str = env!("CARGO_BIN_EXE_weather-alerts-mcp");

pub fn server(mock: &Mock) -> Command {
    isolated(BINARY, &mock.url)
}

pub fn connect(mock: &Mock) -> Client {
    connect_with(mock, "WEATHER_CONTACT", "")
}

pub fn connect_with(mock: &Mock, variable: &str, value: &str) -> Client {
    let mut client = Client::connect(server(mock).env(variable, value));
    client.mock = Some(mock.clone());
    client
}

pub fn storm() -> Mock {
    Mock::always(Reply::feed(&storm_day()).header("Cache-Control", "max-age=30"))
}

/// The answer when the feed holds `rows`, and the point query finds nothing.
pub fn ask(rows: &[Value], arguments: Value) -> String {
    connect(&Services::with_alerts(rows).start())
        .alerts(arguments)
        .unwrap()
}

pub fn at(location: &str) -> Value {
    json!({"location": location})
}

pub fn oklahoma() -> Value {
    json!({"state": "OK"})
}

/// Runs `check` on seeded cases, with a way to ask about any rows. A case that fails is shrunk.
pub fn for_any<T: std::fmt::Debug>(
    cases: u32,
    strategy: impl Strategy<Value = T>,
    check: impl Fn(T, &dyn Fn(&[Value], Value) -> String),
) {
    let served = Arc::new(Mutex::new(Reply::feed(&[])));
    let reply = served.clone();
    let client = RefCell::new(connect(&Mock::start(move |request| {
        match request.query("point") {
            Some(_) => Reply::rows(&[]),
            None => reply.lock().unwrap().clone(),
        }
    })));
    let ask = |rows: &[Value], arguments| {
        *served.lock().unwrap() = Reply::feed(rows);
        client.borrow_mut().alerts(arguments).unwrap()
    };
    let mut runner = TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 1_000,
        ..Config::default()
    });
    let outcome = runner.run(&strategy, |case| {
        check(case, &ask);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
