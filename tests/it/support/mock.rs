//! An HTTP server on loopback that can misbehave in ways a well-made one cannot.

use std::{
    collections::HashMap,
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use url::Url;

use super::fixtures::keep_alive;

/// The `Date` of every reply: 4:00 PM on the fixtures' storm day.
const DATE: &str = "Tue, 06 May 2025 21:00:00 GMT";
/// The same moment, for `WEATHER_CLOCK`.
pub const CLOCK: &str = "2025-05-06T21:00:00Z";

#[derive(Clone, Debug)]
pub struct Request {
    pub target: String,
    pub headers: HashMap<String, String>,
    /// How many requests came before it.
    pub index: usize,
    /// How many came before it on the same connection.
    pub reuses: usize,
}

impl Request {
    pub fn query(&self, name: &str) -> Option<String> {
        let url = Url::parse(&format!("http://localhost{}", self.target)).unwrap();
        url.query_pairs()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Whole,
    After(Duration),
    /// In ten pieces, with this pause before each.
    Trickled(Duration),
    CutShort,
    /// The head and half of the body, and then nothing for as long as the client waits.
    Stalled,
    Dropped,
    Never,
}

#[derive(Clone)]
pub struct Reply {
    status: u16,
    headers: HashMap<&'static str, String>,
    body: Arc<[u8]>,
    delivery: Delivery,
}

impl Reply {
    pub fn new(status: u16, body: impl AsRef<[u8]>) -> Self {
        Self {
            status,
            headers: [("Date", DATE.into())].into(),
            body: body.as_ref().into(),
            delivery: Delivery::Whole,
        }
    }

    pub fn json(body: &Value) -> Self {
        Self::new(200, serde_json::to_vec_pretty(body).unwrap())
    }

    /// A fresh nationwide feed.
    pub fn feed(rows: &[Value]) -> Self {
        Self::rows(&[rows, &[keep_alive()]].concat())
    }

    pub fn rows(rows: &[Value]) -> Self {
        Self::json(
            &json!({"type": "FeatureCollection", "features": rows, "updated": "2025-05-04T01:00:00+00:00"}),
        )
    }

    pub fn problem(status: u16, detail: &str) -> Self {
        Self::new(
            status,
            json!({"title": "Problem", "status": status, "detail": detail}).to_string(),
        )
    }

    /// An empty value removes the header.
    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.insert(name, value.into());
        self.headers.retain(|_, value| !value.is_empty());
        self
    }

    pub fn delivered(self, delivery: Delivery) -> Self {
        Self { delivery, ..self }
    }

    pub fn gzipped(self) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&self.body).unwrap();
        Self {
            body: encoder.finish().unwrap().into(),
            ..self
        }
        .header("Content-Encoding", "gzip")
    }

    pub fn size(&self) -> usize {
        self.body.len()
    }
}

pub trait Stream: Read + Write + Send {}
impl<T: Read + Write + Send> Stream for T {}

#[derive(Default)]
struct Record {
    requests: Mutex<Vec<Request>>,
    open: AtomicUsize,
    most_open: AtomicUsize,
    is_closed: AtomicBool,
}

/// A loopback server. It stops listening when its last clone is dropped, as macOS allows a process
/// few open files.
#[derive(Clone)]
pub struct Mock {
    pub url: String,
    record: Arc<Record>,
    _closer: Arc<Closer>,
}

struct Closer {
    address: SocketAddr,
    record: Arc<Record>,
}

impl Drop for Closer {
    fn drop(&mut self) {
        self.record.is_closed.store(true, SeqCst);
        // One more connection wakes the listener's thread, which then ends.
        let _ = TcpStream::connect(self.address);
    }
}

impl Mock {
    pub fn always(reply: Reply) -> Self {
        Self::start(move |_| reply.clone())
    }

    pub fn start(respond: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        Self::wrapped("http", |socket| Box::new(socket), respond)
    }

    /// `wrap` may put TLS around each connection.
    pub fn wrapped(
        scheme: &str,
        wrap: impl Fn(TcpStream) -> Box<dyn Stream> + Send + 'static,
        respond: impl Fn(&Request) -> Reply + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let record = Arc::<Record>::default();
        let mock = Self {
            url: format!("{scheme}://{address}"),
            record: record.clone(),
            _closer: Arc::new(Closer {
                address,
                record: record.clone(),
            }),
        };
        let respond = Arc::new(respond);
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                if record.is_closed.load(SeqCst) {
                    break;
                }
                let _ = socket.set_nodelay(true);
                let (stream, record, respond) = (wrap(socket), record.clone(), respond.clone());
                thread::spawn(move || converse(stream, &record, &*respond));
            }
        });
        mock
    }

    pub fn requests(&self) -> Vec<Request> {
        self.record.requests.lock().unwrap().clone()
    }

    /// Sorted, since concurrent requests arrive in any order.
    pub fn targets(&self) -> Vec<String> {
        let mut targets: Vec<String> = self
            .requests()
            .iter()
            .map(|request| request.target.replace("%2C", ","))
            .collect();
        targets.sort();
        targets
    }

    /// Requests that are neither answered nor abandoned.
    pub fn open(&self) -> usize {
        self.record.open.load(SeqCst)
    }

    pub fn most_open(&self) -> usize {
        self.record.most_open.load(SeqCst)
    }
}

/// The request line and the headers.
pub fn read_head(stream: impl BufRead) -> Vec<String> {
    stream
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect()
}

fn converse(
    stream: Box<dyn Stream>,
    record: &Record,
    respond: &dyn Fn(&Request) -> Reply,
) -> io::Result<()> {
    let mut stream = BufReader::new(stream);
    for reuses in 0.. {
        let head = read_head(&mut stream);
        let Some(target) = head.first().and_then(|line| line.split(' ').nth(1)) else {
            return Ok(());
        };
        let headers = head.iter().filter_map(|line| line.split_once(": "));
        let headers = headers
            .map(|(name, value)| (name.to_lowercase(), value.into()))
            .collect();
        let request = {
            let mut requests = record.requests.lock().unwrap();
            let request = Request {
                target: target.into(),
                headers,
                index: requests.len(),
                reuses,
            };
            requests.push(request.clone());
            request
        };
        record
            .most_open
            .fetch_max(record.open.fetch_add(1, SeqCst) + 1, SeqCst);
        let reply = respond(&request);
        match reply.delivery {
            Delivery::After(delay) => thread::sleep(delay),
            Delivery::Never => drop(io::copy(&mut stream, &mut io::sink())),
            _ => {}
        }
        record.open.fetch_sub(1, SeqCst);
        if matches!(reply.delivery, Delivery::Dropped | Delivery::Never) {
            return Ok(());
        }
        let headers: String = reply
            .headers
            .iter()
            .map(|(name, value)| format!("{name}: {value}\r\n"))
            .collect();
        let head = format!(
            "HTTP/1.1 {} X\r\nContent-Length: {}\r\n{headers}\r\n",
            reply.status,
            reply.size()
        );
        let is_cut = matches!(reply.delivery, Delivery::CutShort | Delivery::Stalled);
        let bytes = [
            head.as_bytes(),
            &reply.body[..reply.size() / if is_cut { 2 } else { 1 }],
        ]
        .concat();
        let (pieces, pause) = match reply.delivery {
            Delivery::Trickled(pause) => (10, pause),
            _ => (1, Duration::ZERO),
        };
        for piece in bytes.chunks(bytes.len().div_ceil(pieces)) {
            thread::sleep(pause);
            stream.get_mut().write_all(piece)?;
            stream.get_mut().flush()?;
        }
        if reply.delivery == Delivery::Stalled {
            io::copy(&mut stream, &mut io::sink())?;
        }
        if is_cut {
            break;
        }
    }
    Ok(())
}
