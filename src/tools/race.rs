//! Running two requests at once, so that a slow one does not delay a warning that the other has
//! found.

use std::{pin::pin, time::Duration};

use tokio::time::timeout;

/// Each fetch still ends at its call's deadline.
pub const UNLIMITED: Duration = Duration::MAX;

/// Runs both. Whichever ends first says how much longer the other gets; a late one is `None`.
pub async fn both<A, B>(
    a: impl Future<Output = A>,
    wait_after_a: impl Fn(&A) -> Duration,
    b: impl Future<Output = B>,
    wait_after_b: impl Fn(&B) -> Duration,
) -> (Option<A>, Option<B>) {
    let (mut a, mut b) = (pin!(a), pin!(b));
    tokio::select! {
        biased;
        first = &mut a => {
            let second = timeout(wait_after_a(&first), b).await;
            (Some(first), second.ok())
        }
        second = &mut b => {
            let first = timeout(wait_after_b(&second), a).await;
            (first.ok(), Some(second))
        }
    }
}
