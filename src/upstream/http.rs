//! Fetching: the deadline, retries, politeness and limits. Only this module names reqwest.

use std::{error::Error as _, sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use futures_util::future::{BoxFuture, FutureExt, Shared};
use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use reqwest::{
    Client, Response, StatusCode,
    header::{ACCEPT, AGE, CACHE_CONTROL, DATE, HeaderMap, HeaderName, RETRY_AFTER},
};
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout, timeout_at},
};
use url::Url;

use super::{
    cache::{Cache, Fetched},
    json::{self, Object},
};
use crate::{
    error::{Error, Fault},
    text::{cut, quotable},
};

const MAX_REPLY_SIZE: usize = 32 << 20;
const MAX_FETCHES_AT_ONCE: usize = 4;
const MAX_RETRIES: usize = 2;
const FIRST_BACKOFF: Duration = Duration::from_millis(250);
/// 12 s of the default 20: NWS can take over 10 s to answer, and a retry must still fit.
const ATTEMPT_SHARE: f64 = 0.6;
const REASON_SIZE: usize = 200;

/// What the fetches of one tool call have in common.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub deadline: Instant,
    pub on_retry: OnRetry<'a>,
}

/// Told why, before each retry.
pub type OnRetry<'a> = &'a (dyn Fn(String) + Sync);

/// The one client that every service shares.
#[derive(Clone)]
pub struct Http {
    client: Shared<BoxFuture<'static, Result<Client, Fault>>>,
    attempt_timeout: Duration,
}

impl Http {
    /// Loading certificates takes longer than the rest of start-up, so it runs beside the handshake.
    pub fn new(contact: Option<&str>, call_timeout: Duration) -> Self {
        let product = concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION"));
        let agent = contact.map_or(product.into(), |contact| format!("{product} ({contact})"));
        // A Referer would hand the API key to the target of a redirect.
        let building = tokio::task::spawn_blocking(|| {
            Client::builder().user_agent(agent).referer(false).build()
        });
        let client = building.map(|built| match built {
            Ok(built) => built.map_err(|error| Fault::Certificates(root_cause(error))),
            Err(error) => Err(Fault::Certificates(error.to_string())),
        });
        Self {
            client: client.boxed().shared(),
            attempt_timeout: call_timeout.mul_f64(ATTEMPT_SHARE),
        }
    }
}

/// What sets one service apart from another.
pub struct Manners {
    pub name: &'static str,
    pub accept: &'static str,
    /// The field of an error reply that gives the reason.
    pub reason_field: &'static str,
    /// How long it takes a 403 to clear, if that is how the service limits its callers.
    pub forbidden_clears_in: Option<Duration>,
}

#[derive(Clone)]
pub struct Host {
    http: Http,
    manners: &'static Manners,
    secret: Option<Arc<str>>,
    turns: Arc<Semaphore>,
}

/// A reply with status 200.
pub struct Reply {
    pub body: Vec<u8>,
    headers: HeaderMap,
}

/// Turns a reply into a value and how long that may be kept.
pub type Read<T> = fn(&Reply) -> Result<(T, Duration), Fault>;

impl Host {
    /// `secret` is kept out of every error and log line.
    pub fn new(http: &Http, manners: &'static Manners, secret: Option<&str>) -> Self {
        let turns = Arc::new(Semaphore::new(MAX_FETCHES_AT_ONCE));
        Self {
            http: http.clone(),
            manners,
            secret: secret.map(Arc::from),
            turns,
        }
    }

    /// Attempts are shared between callers; the deadline and the retries are each caller's own.
    pub async fn get<T: Send + Sync + 'static>(
        &self,
        url: Url,
        cache: &Cache<T>,
        read: Read<T>,
        call: Call<'_>,
    ) -> Result<Arc<T>, Error> {
        let mut forbidden_wait = self.manners.forbidden_clears_in;
        let attempts =
            (|| cache.get_or_fetch(url.as_str(), || self.clone().attempt(url.clone(), read)))
                .retry(
                    ExponentialBuilder::new()
                        .with_min_delay(FIRST_BACKOFF)
                        .with_max_times(MAX_RETRIES),
                )
                .adjust(|fault, backoff| {
                    let backoff = backoff?;
                    let wait = match fault {
                        Fault::Status { code: 403, .. } => forbidden_wait.take()?,
                        Fault::Status {
                            code: 429 | 500.. | 204,
                            retry_after,
                            ..
                        } => retry_after.unwrap_or_default().max(backoff),
                        Fault::Connection(_) | Fault::Timeout | Fault::BadReply(_) => backoff,
                        Fault::Status { .. } | Fault::Certificates(_) | Fault::TooLarge => {
                            return None;
                        }
                    };
                    (wait < call.deadline.saturating_duration_since(Instant::now())).then_some(wait)
                })
                .notify(|fault, _| {
                    (call.on_retry)(format!("{} {fault}; trying again.", self.manners.name))
                });
        let outcome = timeout_at(call.deadline, attempts)
            .await
            .unwrap_or(Err(Fault::Timeout));
        outcome.map_err(|fault| Error::Service {
            service: self.manners.name,
            fault,
        })
    }

    async fn attempt<T>(self, url: Url, read: Read<T>) -> Result<Fetched<T>, Fault> {
        let client = self.http.client.clone().await?;
        let _turn = self.turns.acquire().await;
        // The query holds the API key, so only the path is logged.
        let path = url.path().to_owned();
        let reply = timeout(self.http.attempt_timeout, self.fetch(&client, url))
            .await
            .unwrap_or(Err(Fault::Timeout));
        reply
            .and_then(|reply| {
                read(&reply).map(|(value, lifetime)| Fetched {
                    value,
                    lifetime,
                    size: reply.body.len(),
                })
            })
            .inspect(|fetched| tracing::debug!("{path}: {} bytes", fetched.size))
            .inspect_err(|fault| tracing::warn!("{path}: {} {fault}", self.manners.name))
    }

    async fn fetch(&self, client: &Client, url: Url) -> Result<Reply, Fault> {
        let mut response = client
            .get(url)
            .header(ACCEPT, self.manners.accept)
            .send()
            .await
            .map_err(|error| match self.quote(&root_cause(error)) {
                cause if cause.contains("certificate") => Fault::Certificates(cause),
                cause => Fault::Connection(cause),
            })?;
        let headers = std::mem::take(response.headers_mut());
        let status = response.status();
        let body = read_body(response).await;
        if status == StatusCode::OK {
            return Ok(Reply {
                body: body?,
                headers,
            });
        }
        let reason = body.ok().and_then(|body| {
            json::parse::<Object>(&body)
                .ok()?
                .line(self.manners.reason_field)
        });
        let reason = reason
            .filter(|reason| !reason.contains('<'))
            .map(|reason| self.quote(&reason));
        Err(Fault::Status {
            code: status.as_u16(),
            reason,
            retry_after: retry_after(&headers),
        })
    }

    /// Outside text made fit for an error message. A service may well quote the request back.
    fn quote(&self, text: &str) -> String {
        let mut text = quotable(text);
        if let Some(secret) = self.secret.as_deref() {
            let encoded: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
            text = text.replace(secret, "(key)").replace(&encoded, "(key)");
        }
        cut(text.trim_end_matches('.'), REASON_SIZE).into_owned()
    }
}

impl Reply {
    pub fn date(&self) -> Option<Timestamp> {
        date(&self.headers, DATE)
    }

    /// How long caches on the way have held it.
    pub fn age(&self) -> Duration {
        header(&self.headers, AGE)
            .and_then(seconds)
            .unwrap_or_default()
    }

    /// How much longer `Cache-Control` lets it be kept.
    pub fn freshness(&self) -> Duration {
        let control = header(&self.headers, CACHE_CONTROL)
            .unwrap_or_default()
            .to_ascii_lowercase();
        let max_age = control
            .split(',')
            .find_map(|rule| seconds(rule.trim().strip_prefix("max-age=")?));
        let is_forbidden = control.contains("no-store") || control.contains("no-cache");
        max_age
            .filter(|_| !is_forbidden)
            .unwrap_or_default()
            .saturating_sub(self.age())
    }
}

/// `base` with a path and a query added, both escaped.
pub fn url(base: &Url, path: &[&str], query: &[(&str, &str)]) -> Url {
    let mut url = base.clone();
    if let Ok(mut segments) = url.path_segments_mut() {
        segments.pop_if_empty().extend(path);
    }
    if !query.is_empty() {
        url.query_pairs_mut().extend_pairs(query);
    }
    url
}

async fn read_body(mut response: Response) -> Result<Vec<u8>, Fault> {
    let mut body = Vec::new();
    while let Some(chunk) = response
        .chunk()
        .await
        .map_err(|_| Fault::BadReply("is cut short or garbled"))?
    {
        if body.len() + chunk.len() > MAX_REPLY_SIZE {
            return Err(Fault::TooLarge);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

/// reqwest's own message is generic and holds the URL; the cause is at the end of the chain.
fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = std::iter::successors(error.source(), |&cause| cause.source());
    causes
        .last()
        .map_or_else(|| error.to_string(), ToString::to_string)
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    header(headers, RETRY_AFTER).and_then(seconds).or_else(|| {
        let now = date(headers, DATE).unwrap_or_else(Timestamp::now);
        date(headers, RETRY_AFTER)?
            .duration_since(now)
            .try_into()
            .ok()
    })
}

fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn date(headers: &HeaderMap, name: HeaderName) -> Option<Timestamp> {
    DateTimeParser::new()
        .parse_timestamp(header(headers, name)?)
        .ok()
}

fn seconds(text: &str) -> Option<Duration> {
    text.parse().ok().map(Duration::from_secs)
}
