//! What a reply's headers say about time.

use std::time::Duration;

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use reqwest::header::{AGE, CACHE_CONTROL, DATE, HeaderMap, HeaderName, RETRY_AFTER};

pub struct Headers {
    pub fields: HeaderMap,
    /// This machine's clock when they came.
    pub received: Timestamp,
}

impl Headers {
    /// The service's "now", else this machine's.
    pub fn now(&self) -> Timestamp {
        date(self.text(DATE)).unwrap_or(self.received)
    }

    /// How long caches on the way have held the reply.
    pub fn age(&self) -> Duration {
        seconds(self.text(AGE)).unwrap_or_default()
    }

    /// How much longer `Cache-Control` lets the reply be kept, and at most `limit`.
    pub fn lifetime(&self, limit: Duration) -> Duration {
        let mut max_age = Duration::ZERO;
        for rule in self.text(CACHE_CONTROL).to_ascii_lowercase().split(',') {
            if rule.contains("no-store") || rule.contains("no-cache") {
                return Duration::ZERO;
            }
            if let Some(number) = rule.trim().strip_prefix("max-age=") {
                max_age = seconds(number).unwrap_or_default();
            }
        }
        max_age.saturating_sub(self.age()).min(limit)
    }

    pub fn retry_after(&self) -> Option<Duration> {
        let text = self.text(RETRY_AFTER);
        match date(text) {
            Some(date) => date.duration_since(self.now()).try_into().ok(),
            None => seconds(text),
        }
    }

    fn text(&self, name: HeaderName) -> &str {
        self.fields
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    }
}

fn date(text: &str) -> Option<Timestamp> {
    DateTimeParser::new().parse_timestamp(text).ok()
}

fn seconds(text: &str) -> Option<Duration> {
    text.parse().ok().map(Duration::from_secs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_is_kept_as_long_as_it_allows_within_the_limit() {
        for (control, age, expected) in [
            ("public, max-age=5, s-maxage=30", "0", 5),
            ("max-age=3600", "0", 30),
            ("Max-Age=30", "20", 10),
            ("max-age=30", "31", 0),
            ("max-age=30, no-cache", "0", 0),
            ("max-age=soon", "0", 0),
            ("", "0", 0),
        ] {
            let pairs = [(CACHE_CONTROL, control), (AGE, age)]
                .map(|(name, value)| (name, value.parse().unwrap()));
            let headers = Headers {
                fields: pairs.into_iter().collect(),
                received: Timestamp::UNIX_EPOCH,
            };
            let lifetime = headers.lifetime(Duration::from_secs(30));
            assert_eq!(lifetime.as_secs(), expected, "{control}");
        }
    }
}
