//! Fetching: the deadline, retries, politeness and limits.

use std::{error::Error as _, sync::Arc, time::Duration};

use backon::Retryable;
use futures_util::future::{BoxFuture, FutureExt, Shared};
use jiff::Timestamp;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use reqwest::{Client, ClientBuilder, Response, StatusCode, header::ACCEPT};
use serde::Deserialize;
use tokio::{
    sync::{Semaphore, mpsc::UnboundedSender},
    time::{Instant, timeout, timeout_at},
};
use url::Url;

use super::{cache::Cache, headers::Headers, json::UNEXPECTED, retry};
use crate::{
    error::FetchError,
    text::{clean_for_quoting, cut},
};

const MAX_REPLY_SIZE: usize = 32 << 20;
const REPLY_TOO_LARGE: FetchError = FetchError::TooLarge("32 MiB");
const MAX_FETCHES_AT_ONCE: usize = 4;
/// A longer reason is not worth quoting.
const MAX_PROBLEM_SIZE: usize = 16 << 10;
/// An attempt ends after this share of the deadline without data, which is 12 s of the default 20.
/// NWS can take over 10 s to answer, and a retry must still fit.
const SILENCE_SHARE: f64 = 0.6;
/// How long an idle connection is kept, so that a model's next call needs no new TLS handshake.
const IDLE_TIMEOUT: Duration = Duration::from_secs(90);
/// A change of network kills connections without a sign. So a silent one is probed after this long,
/// and again at this interval.
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(1);
/// It is dropped once this many probes in a row go unanswered, which takes 4 s. With fewer, packet loss
/// kills live connections more often. With more, a retry no longer fits in the 5 s that `get_weather`
/// waits for alerts.
const KEEPALIVE_PROBES: u32 = 3;
const REASON_SIZE: usize = 200;
/// The status code already gives the error, so a slow body must not delay the retry.
const REASON_TIMEOUT: Duration = Duration::from_millis(500);

/// What the fetches of one tool call have in common.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub deadline: Instant,
    pub on_retry: &'a OnRetry,
}

impl Call<'_> {
    /// The same call, ending within `limit` from now.
    pub fn within(self, limit: Duration) -> Self {
        let deadline = self.deadline.min(Instant::now() + limit);
        Self { deadline, ..self }
    }
}

/// A channel that receives the reason before each retry.
pub type OnRetry = UnboundedSender<String>;

type SharedClient = Shared<BoxFuture<'static, Result<Client, FetchError>>>;

/// The HTTP clients that every service shares.
#[derive(Clone)]
pub struct Http {
    client: SharedClient,
    /// Keeps no connections, so that a retry never gets a second dead one. Keepalive cannot find those
    /// that die beyond a proxy.
    retry_client: SharedClient,
    /// The time to take for this machine's, when a recorded feed is replayed.
    fixed_clock: Option<Timestamp>,
}

impl Http {
    /// Starts building the client beside the handshake: loading certificates takes longer than
    /// the rest of start-up.
    pub fn new(
        contact: Option<&str>,
        call_timeout: Duration,
        fixed_clock: Option<Timestamp>,
    ) -> Self {
        let mut agent = format!("{}/{}", env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
        if let Some(contact) = contact {
            // A header takes only ASCII.
            agent += &format!(" ({})", utf8_percent_encode(contact, CONTROLS));
        }
        let silence = call_timeout.mul_f64(SILENCE_SHARE);
        let builder = client_builder(&agent, silence);
        let retry_builder = client_builder(&agent, silence).pool_max_idle_per_host(0);
        // Only a retry starts the building of its client.
        let retry_client = async { build_client(retry_builder).await };
        Self {
            client: build_client(builder).boxed().shared(),
            retry_client: retry_client.boxed().shared(),
            fixed_clock,
        }
    }
}

fn client_builder(agent: &str, read_timeout: Duration) -> ClientBuilder {
    let builder = Client::builder()
        .user_agent(agent)
        .read_timeout(read_timeout)
        .pool_idle_timeout(IDLE_TIMEOUT)
        .tcp_keepalive(KEEPALIVE_INTERVAL)
        .tcp_keepalive_interval(KEEPALIVE_INTERVAL)
        .tcp_keepalive_retries(KEEPALIVE_PROBES)
        // A Referer would hand the API key to the target of a redirect.
        .referer(false);
    // On Linux this timeout overrides the number of probes, and reqwest's default is 30 s.
    #[cfg(target_os = "linux")]
    let builder = builder.tcp_user_timeout(KEEPALIVE_INTERVAL * (KEEPALIVE_PROBES + 1));
    builder
}

/// Starts building on another thread at once.
fn build_client(builder: ClientBuilder) -> impl Future<Output = Result<Client, FetchError>> {
    tokio::task::spawn_blocking(|| builder.build()).map(|built| match built {
        Ok(Ok(client)) => Ok(client),
        Ok(Err(error)) => Err(FetchError::Certificates(root_cause(error))),
        Err(error) => Err(FetchError::Connection(error.to_string())),
    })
}

/// What sets one service's HTTP apart from another's.
pub struct ServiceProfile {
    pub name: &'static str,
    pub accept: &'static str,
    /// How long a 403 takes to clear, if that is how the service limits its callers.
    pub forbidden_wait: Option<Duration>,
    /// Turns an error reply that only this service sends into a more specific error.
    pub recognise: fn(FetchError) -> FetchError,
}

impl ServiceProfile {
    /// For a service that only serves files.
    pub const fn plain(name: &'static str) -> Self {
        Self {
            name,
            accept: "*/*",
            forbidden_wait: None,
            recognise: std::convert::identity,
        }
    }
}

/// One service, with its own queue of fetches and its own cache.
#[derive(Clone)]
pub struct Service {
    http: Http,
    profile: &'static ServiceProfile,
    api_key: Option<Arc<str>>,
    permits: Arc<Semaphore>,
    cache: Cache,
}

/// A reply with status 200.
pub struct Reply<'a> {
    pub body: &'a str,
    pub headers: Headers,
}

/// A function that turns a reply into a value and how long that may be kept.
pub type Reader<T> = fn(Reply) -> Result<(T, Duration), FetchError>;

/// The body of an error reply: NWS gives a `detail`, and Open-Meteo a `reason`.
#[derive(Deserialize)]
struct Problem {
    #[serde(alias = "detail")]
    reason: String,
}

impl Service {
    /// `api_key` is kept out of every error and log line.
    pub fn new(http: &Http, profile: &'static ServiceProfile, api_key: Option<&str>) -> Self {
        Self {
            http: http.clone(),
            profile,
            api_key: api_key.map(Arc::from),
            permits: Arc::new(Semaphore::new(MAX_FETCHES_AT_ONCE)),
            cache: Cache::default(),
        }
    }

    /// The time by this machine's clock.
    pub fn now(&self) -> Timestamp {
        self.http.fixed_clock.unwrap_or_else(Timestamp::now)
    }

    /// Fetches and reads `url`. Callers share attempts, but each has its own deadline and retries.
    pub async fn get<T: Send + Sync + 'static>(
        &self,
        url: Url,
        read: Reader<T>,
        call: Call<'_>,
    ) -> Result<Arc<T>, FetchError> {
        let service = self.profile.name;
        let mut forbidden_wait = self.profile.forbidden_wait;
        let mut next_client = &self.http.client;
        let attempt = || {
            let client = std::mem::replace(&mut next_client, &self.http.retry_client);
            let fetch = self.clone().attempt(client.clone(), url.clone(), read);
            self.cache.get_or_fetch(url.as_str(), fetch)
        };
        let attempts = attempt
            .retry(retry::BACKOFF)
            .adjust(|error, backoff| {
                let time_left = call.deadline.saturating_duration_since(Instant::now());
                let wait = retry::wait(error, backoff?, forbidden_wait, time_left);
                // A second 403 is a refusal, not a rate limit.
                if matches!(error, FetchError::Status { code: 403, .. }) {
                    forbidden_wait = None;
                }
                wait
            })
            .notify(|error, _| {
                let message = format!("{service} {error}; trying again.");
                let _ = call.on_retry.send(message);
            });
        let outcome = timeout_at(call.deadline, attempts).await;
        let value = outcome.unwrap_or(Err(FetchError::Timeout))?;
        // One address is always read by one reader, so the kept value is of its type.
        value.downcast().or(Err(UNEXPECTED))
    }

    async fn attempt<T>(
        self,
        client: SharedClient,
        url: Url,
        read: Reader<T>,
    ) -> Result<(T, Duration), FetchError> {
        // The query holds the API key, so only the path is logged.
        let path = url.path().to_owned();
        let outcome = self
            .fetch(client, url, read)
            .await
            .map_err(self.profile.recognise);
        match &outcome {
            Ok((_, lifetime)) => tracing::debug!("{path}: good for {lifetime:?}"),
            Err(error) => tracing::warn!("{path}: {} {error}", self.profile.name),
        }
        outcome
    }

    async fn fetch<T>(
        &self,
        client: SharedClient,
        url: Url,
        read: Reader<T>,
    ) -> Result<(T, Duration), FetchError> {
        let client = client.await?;
        let _permit = self.permits.acquire().await;
        let request = client.get(url).header(ACCEPT, self.profile.accept);
        let mut response = request.send().await.map_err(|error| self.explain(error))?;
        let headers = Headers {
            fields: std::mem::take(response.headers_mut()),
            received: self.now(),
        };
        if response.status() != StatusCode::OK {
            return Err(FetchError::Status {
                code: response.status().as_u16(),
                reason: self.reason(response).await,
                retry_after: headers.retry_after(),
            });
        }
        let bytes = read_body(response).await?;
        let body = &encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0;
        read(Reply { body, headers })
    }

    fn explain(&self, error: reqwest::Error) -> FetchError {
        if error.is_timeout() {
            return FetchError::Timeout;
        }
        let cause = self.quote(&root_cause(error));
        if cause.to_lowercase().contains("certificate") {
            return FetchError::Certificates(cause);
        }
        FetchError::Connection(cause)
    }

    /// What an error reply says went wrong, unless it says so in HTML.
    async fn reason(&self, response: Response) -> Option<String> {
        let body = timeout(REASON_TIMEOUT, read_body(response))
            .await
            .ok()?
            .ok()?;
        let Problem { reason } = serde_json::from_slice(&body).ok()?;
        let is_plain = (1..MAX_PROBLEM_SIZE).contains(&reason.len()) && !reason.contains('<');
        is_plain.then(|| self.quote(&reason))
    }

    /// Outside text made fit for an error message. A service may well quote the request back.
    fn quote(&self, text: &str) -> String {
        let mut text = clean_for_quoting(text);
        if let Some(key) = self.api_key.as_deref() {
            let encoded: String = url::form_urlencoded::byte_serialize(key.as_bytes()).collect();
            text = text.replace(key, "(key)").replace(&encoded, "(key)");
        }
        cut(text.trim_end_matches('.'), REASON_SIZE).into_owned()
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

async fn read_body(mut response: Response) -> Result<Vec<u8>, FetchError> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(body_error)? {
        if body.len() + chunk.len() > MAX_REPLY_SIZE {
            return Err(REPLY_TOO_LARGE);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

fn body_error(error: reqwest::Error) -> FetchError {
    if error.is_timeout() {
        return FetchError::Timeout;
    }
    FetchError::BadReply("is cut short or garbled")
}

/// The last error in the chain. reqwest's own message is generic, and holds the URL.
fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    match std::iter::successors(error.source(), |&cause| cause.source()).last() {
        Some(cause) => cause.to_string(),
        None => error.to_string(),
    }
}
