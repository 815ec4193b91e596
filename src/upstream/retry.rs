//! The retry policy: which faults are worth another attempt, and after how long.

use std::time::Duration;

use backon::ExponentialBuilder;

use crate::error::Fault;

/// The least waits before the second and third attempts.
pub const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_times(2);

/// How long to wait before trying again, or `None` to give up. `forbidden_wait` is how long a 403
/// takes to clear, for a service that limits its callers that way.
pub fn wait(
    fault: &Fault,
    backoff: Duration,
    forbidden_wait: Option<Duration>,
    time_left: Duration,
) -> Option<Duration> {
    let wait = match fault {
        Fault::Status { code: 403, .. } => forbidden_wait?,
        Fault::Status {
            code: 204 | 429 | 500..,
            retry_after,
            ..
        } => retry_after.unwrap_or_default().max(backoff),
        Fault::Connection(_) | Fault::Timeout | Fault::BadReply(_) => backoff,
        _ => return None,
    };
    (wait < time_left).then_some(wait)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_gets_its_wait() {
        let seconds = Duration::from_secs;
        let status = |code, retry_after: Option<u64>| Fault::Status {
            code,
            reason: None,
            retry_after: retry_after.map(seconds),
        };
        for (fault, forbidden_wait, expected) in [
            (Fault::Timeout, None, Some(1)),
            (Fault::Connection("refused".into()), None, Some(1)),
            (Fault::BadReply("is garbled"), None, Some(1)),
            (status(503, None), None, Some(1)),
            (status(429, Some(0)), None, Some(1)),
            (status(429, Some(9)), None, Some(9)),
            (status(429, Some(10)), None, None),
            (
                Fault::AllowanceSpent {
                    reason: "Daily limit".into(),
                    renewed: "tomorrow",
                },
                None,
                None,
            ),
            (status(403, None), Some(5), Some(5)),
            (status(403, None), None, None),
            (status(404, Some(2)), Some(5), None),
            (Fault::Certificates("unknown issuer".into()), None, None),
            (Fault::TooLarge("32 MiB"), None, None),
        ] {
            let wait = wait(&fault, seconds(1), forbidden_wait.map(seconds), seconds(10));
            assert_eq!(wait, expected.map(seconds), "{fault}");
        }
    }
}
