//! Keeps replies for as long as they hold, and lets callers share a fetch that is under way.
//!
//! A shared fetch belongs to no caller: it runs while any of them waits, and stops with the last.

use std::{
    collections::HashMap,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use futures_util::future::{BoxFuture, FutureExt, WeakShared, ready};

use crate::error::Fault;

/// A cache that holds this many entries starts afresh.
const CAPACITY: usize = 256;

type Fetch<T> = BoxFuture<'static, Result<Arc<T>, Fault>>;

pub struct Cache<T>(Arc<Mutex<HashMap<String, Entry<T>>>>);

enum Entry<T> {
    UnderWay(WeakShared<Fetch<T>>),
    /// The time is by the wall clock, because the monotonic one stands still while a laptop sleeps.
    Kept(Arc<T>, Range<SystemTime>),
}

impl<T: Send + Sync + 'static> Cache<T> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    /// The kept value, else the result of the fetch under way, else that of `fetch`, which gives a
    /// value and how long it may be kept.
    pub fn get_or_fetch(
        &self,
        key: &str,
        fetch: impl Future<Output = Result<(T, Duration), Fault>> + Send + 'static,
    ) -> Fetch<T> {
        let mut entries = self.entries();
        if let Some(found) = entries.get(key).and_then(Entry::result) {
            return found;
        }
        if entries.len() >= CAPACITY {
            entries.retain(|_, entry| entry.under_way().is_some());
        }
        let shared = Self(self.0.clone())
            .keep(key.into(), fetch)
            .boxed()
            .shared();
        if let Some(weak) = shared.downgrade() {
            entries.insert(key.into(), Entry::UnderWay(weak));
        }
        shared.boxed()
    }

    /// The fetch for `key` that is under way. Whoever holds it keeps it going.
    pub fn under_way(&self, key: &str) -> Option<Fetch<T>> {
        self.entries().get(key)?.under_way()
    }

    async fn keep(
        self,
        key: String,
        fetch: impl Future<Output = Result<(T, Duration), Fault>>,
    ) -> Result<Arc<T>, Fault> {
        let outcome = fetch.await;
        self.entries().remove(&key);
        let (value, lifetime) = outcome?;
        let (value, now) = (Arc::new(value), SystemTime::now());
        if !lifetime.is_zero() {
            self.entries()
                .insert(key, Entry::Kept(value.clone(), now..now + lifetime));
        }
        Ok(value)
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<String, Entry<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Send + Sync + 'static> Entry<T> {
    /// `None` once the value has expired, or every caller has left the fetch.
    fn result(&self) -> Option<Fetch<T>> {
        match self {
            Self::Kept(value, life) if life.contains(&SystemTime::now()) => {
                Some(ready(Ok(value.clone())).boxed())
            }
            _ => self.under_way(),
        }
    }

    fn under_way(&self) -> Option<Fetch<T>> {
        match self {
            Self::UnderWay(fetch) => Some(fetch.upgrade()?.boxed()),
            Self::Kept(..) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the cache gives for `key`, when a new fetch would give `value`.
    fn get(cache: &Cache<u8>, key: &str, value: u8, seconds: u64) -> u8 {
        let fetch = ready(Ok((value, Duration::from_secs(seconds))));
        *cache
            .get_or_fetch(key, fetch)
            .now_or_never()
            .unwrap()
            .unwrap()
    }

    #[test]
    fn a_value_is_kept_for_its_lifetime_and_a_failure_never() {
        let cache = Cache::new();
        let failure = cache.get_or_fetch("a", async { Err(Fault::Timeout) });
        assert!(failure.now_or_never().unwrap().is_err());
        assert_eq!(get(&cache, "a", 1, 0), 1);
        assert_eq!(get(&cache, "a", 2, 600), 2);
        assert_eq!(get(&cache, "a", 3, 600), 2);
    }

    #[test]
    fn many_entries_evict_the_old_ones() {
        let cache = Cache::new();
        get(&cache, "old", 1, 600);
        for number in 0..CAPACITY {
            get(&cache, &number.to_string(), 0, 600);
        }
        assert_eq!(get(&cache, "old", 2, 600), 2);
    }
}
