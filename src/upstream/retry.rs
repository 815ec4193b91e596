//! The retry policy: which errors are worth another attempt, and after how long.

use std::time::Duration;

use backon::ExponentialBuilder;

use crate::error::FetchError;

/// The least waits before the second and third attempts.
pub const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_times(2);

/// How long to wait before trying again, or `None` to give up. `forbidden_wait` is how long a 403
/// takes to clear, for a service that limits its callers that way.
pub fn wait(
    error: &FetchError,
    backoff: Duration,
    forbidden_wait: Option<Duration>,
    time_left: Duration,
) -> Option<Duration> {
    let wait = match error {
        FetchError::Status { code: 403, .. } => forbidden_wait?,
        FetchError::Status {
            code: 204 | 429 | 500..,
            retry_after,
            ..
        } => retry_after.unwrap_or_default().max(backoff),
        FetchError::Connection(_) | FetchError::Timeout | FetchError::BadReply(_) => backoff,
        _ => return None,
    };
    (wait < time_left).then_some(wait)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_error_gets_its_wait() {
        let seconds = Duration::from_secs;
        let status = |code, retry_after: Option<u64>| FetchError::Status {
            code,
            reason: None,
            retry_after: retry_after.map(seconds),
        };
        for (error, forbidden_wait, expected) in [
            (FetchError::Timeout, None, Some(1)),
            (FetchError::Connection("refused".into()), None, Some(1)),
            (FetchError::BadReply("is garbled"), None, Some(1)),
            (status(503, None), None, Some(1)),
            (status(429, Some(0)), None, Some(1)),
            (status(429, Some(9)), None, Some(9)),
            (status(429, Some(10)), None, None),
            (
                FetchError::QuotaExceeded {
                    reason: "Daily limit".into(),
                    renewed: "tomorrow",
                },
                None,
                None,
            ),
            (status(403, None), Some(5), Some(5)),
            (status(403, None), None, None),
            (status(404, Some(2)), Some(5), None),
            (
                FetchError::Certificates("unknown issuer".into()),
                None,
                None,
            ),
            (FetchError::TooLarge("32 MiB"), None, None),
        ] {
            let wait = wait(&error, seconds(1), forbidden_wait.map(seconds), seconds(10));
            assert_eq!(wait, expected.map(seconds), "{error}");
        }
    }
}
