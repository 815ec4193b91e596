//! A bare JSON-RPC client over a child's stdio, so that a test can also be a rude one.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::mock::{CLOCK, Mock};

/// Only ends a test that would otherwise hang.
const TIMEOUT: Duration = Duration::from_secs(120);

pub const BASE_URLS: [&str; 5] = [
    "NWS_BASE_URL",
    "SPC_BASE_URL",
    "NHC_BASE_URL",
    "OPEN_METEO_BASE_URL",
    "OPEN_METEO_GEOCODING_URL",
];

/// A command that sees none of this machine's settings or proxies, and no real service. Its clock
/// stands at the fixtures' afternoon.
pub fn isolated(program: impl AsRef<OsStr>, url: &str) -> Command {
    let mut command = Command::new(program);
    // Windows has no sockets without SystemRoot.
    command.env_clear().envs(
        std::env::vars_os()
            .filter(|(name, _)| name == "PATH" || name.eq_ignore_ascii_case("SystemRoot")),
    );
    command.envs(BASE_URLS.map(|name| (name, url)));
    command
        .env("WEATHER_CLOCK", CLOCK)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command
}

/// A tool's text, as `Err` when `isError` is set.
pub type Answer = Result<String, String>;

pub fn answer(response: &Value) -> Answer {
    let result = &response["result"];
    assert!(result.get("structuredContent").is_none());
    let text = result["content"][0]["text"]
        .as_str()
        .unwrap_or_else(|| panic!("no text in {response}"))
        .to_owned();
    if result["isError"] == true {
        Err(text)
    } else {
        Ok(text)
    }
}

pub struct Client {
    pub child: Child,
    lines: Receiver<String>,
    last_id: u64,
    pub notifications: Vec<Value>,
    /// Keeps the services listening for as long as the server may call them.
    pub mock: Option<Mock>,
}

impl Client {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        Self {
            child,
            lines,
            last_id: 0,
            notifications: Vec::new(),
            mock: None,
        }
    }

    pub fn connect(command: &mut Command) -> Self {
        let mut client = Self::spawn(command);
        client.initialize("2025-11-25");
        client
    }

    pub fn initialize(&mut self, version: &str) -> Value {
        let client = json!({"name": "test", "version": "0"});
        let response = self.request(
            "initialize",
            json!({"protocolVersion": version, "capabilities": {}, "clientInfo": client}),
        );
        self.notify("notifications/initialized", json!({}));
        response["result"].clone()
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(bytes.as_ref())
            .unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.write(format!(
            "{}\n",
            json!({"jsonrpc": "2.0", "method": method, "params": params})
        ));
    }

    pub fn send(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.write(format!(
            "{}\n",
            json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params})
        ));
        self.last_id
    }

    pub fn send_call(&mut self, tool: &str, arguments: Value) -> u64 {
        self.send("tools/call", json!({"name": tool, "arguments": arguments}))
    }

    /// Every line of stdout passes through here, and must be protocol.
    fn message(line: &str) -> Value {
        let message: Value =
            serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON on stdout: {line}"));
        assert_eq!(message["jsonrpc"], "2.0");
        message
    }

    pub fn response(&mut self) -> Value {
        loop {
            let message = Self::message(&self.lines.recv_timeout(TIMEOUT).expect("no response"));
            if message.get("method").is_none() {
                return message;
            }
            self.notifications.push(message);
        }
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.send(method, params);
        std::iter::repeat_with(|| self.response())
            .find(|response| response["id"] == id)
            .unwrap()
    }

    pub fn call(&mut self, tool: &str, arguments: Value) -> Answer {
        answer(&self.request("tools/call", json!({"name": tool, "arguments": arguments})))
    }

    pub fn alerts(&mut self, arguments: Value) -> Answer {
        self.call("get_alerts", arguments)
    }

    pub fn weather(&mut self, arguments: Value) -> Answer {
        self.call("get_weather", arguments)
    }

    /// Closes stdin; gives the exit status and whatever was still unread on stdout.
    pub fn finish(&mut self) -> (ExitStatus, Vec<Value>) {
        drop(self.child.stdin.take());
        let status = exit_of(&mut self.child);
        (
            status,
            self.lines.iter().map(|line| Self::message(&line)).collect(),
        )
    }

    /// Reads a piped stderr to its end in the background.
    pub fn log(&mut self) -> thread::JoinHandle<String> {
        let mut stderr = self.child.stderr.take().unwrap();
        thread::spawn(move || {
            let mut log = String::new();
            stderr.read_to_string(&mut log).unwrap();
            log
        })
    }

    /// A line of `/proc/<pid>/status`, such as `VmHWM` for the peak. `None` off Linux.
    pub fn memory_mib(&self, field: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kib: f64 = status
            .lines()
            .find(|line| line.starts_with(field))?
            .split_whitespace()
            .nth(1)?
            .parse()
            .ok()?;
        Some(kib / 1024.0)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn exit_of(child: &mut Child) -> ExitStatus {
    eventually(|| child.try_wait().unwrap().is_some());
    child.wait().unwrap()
}

pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < TIMEOUT, "gave up waiting");
        thread::sleep(Duration::from_millis(5));
    }
}
