//! Logs go to stderr from their own thread, and are dropped when it falls behind: a client that
//! never reads stderr must not be able to freeze the server.

use std::{
    io::{self, Write},
    sync::mpsc::{self, SyncSender},
    thread,
    time::Duration,
};

use tracing::Level;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use crate::text::{clean, cut};

const QUEUE_LINES: usize = 256;
const LINE_SIZE: usize = 2_000;
const FLUSH_TIMEOUT: Duration = Duration::from_millis(200);

enum Message {
    Line(String),
    /// Dropped once all before it is written.
    Flush(#[expect(dead_code, reason = "only its drop matters")] mpsc::Sender<()>),
}

#[derive(Clone)]
pub struct Log(SyncSender<Message>);

/// The server's one line at start-up, and every warning.
pub fn server_filter() -> Targets {
    Targets::new()
        .with_default(Level::WARN)
        .with_target(env!("CARGO_CRATE_NAME"), Level::INFO)
}

impl Log {
    pub fn start(filter: Targets) -> Self {
        let (sender, messages) = mpsc::sync_channel(QUEUE_LINES);
        thread::spawn(move || {
            for message in messages {
                if let Message::Line(line) = message {
                    let _ = io::stderr().write_all(line.as_bytes());
                }
            }
        });
        let writer = Self(sender.clone());
        let format = tracing_subscriber::fmt::layer().with_writer(move || writer.clone());
        tracing_subscriber::registry()
            .with(format)
            .with(filter)
            .init();
        Self(sender)
    }

    /// Gives the last lines a moment to get out.
    pub fn finish(self) {
        let (flush, flushed) = mpsc::channel();
        if self.0.try_send(Message::Flush(flush)).is_ok() {
            let _ = flushed.recv_timeout(FLUSH_TIMEOUT);
        }
    }
}

/// Each write is one event. Libraries log what clients send, so it is cleaned here.
impl Write for Log {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        let line = clean(&String::from_utf8_lossy(event));
        let _ = self
            .0
            .try_send(Message::Line(format!("{}\n", cut(&line, LINE_SIZE))));
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
