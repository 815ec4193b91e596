//! Caches replies until they expire, and lets callers share a fetch that is in flight.
//!
//! A shared fetch runs while any caller waits for it, and stops when the last one leaves.

use std::{
    any::Any,
    collections::HashMap,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use futures_util::future::{BoxFuture, FutureExt, WeakShared, ready};

use crate::error::FetchError;

/// A cache that holds this many entries starts afresh.
const CAPACITY: usize = 256;

/// What any reader made of its reply.
type Value = Arc<dyn Any + Send + Sync>;
type Fetch = BoxFuture<'static, Result<Value, FetchError>>;

#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<HashMap<String, Entry>>>);

enum Entry {
    InFlight(WeakShared<Fetch>),
    /// The time is by the wall clock, because the monotonic one stands still while a laptop sleeps.
    Stored(Value, Range<SystemTime>),
}

impl Cache {
    /// The kept value, else the result of the fetch under way, else that of `fetch`, which gives a
    /// value and how long it may be kept.
    pub fn get_or_fetch<T: Any + Send + Sync>(
        &self,
        key: &str,
        fetch: impl Future<Output = Result<(T, Duration), FetchError>> + Send + 'static,
    ) -> Fetch {
        if let Some(found) = self.get(key) {
            return found;
        }
        let (cache, own_key) = (self.clone(), key.to_owned());
        let fetch_and_keep = async move {
            let outcome = fetch.await;
            cache.entries().remove(&own_key);
            let (value, lifetime) = outcome?;
            let (value, now) = (Arc::new(value) as Value, SystemTime::now());
            if !lifetime.is_zero() {
                let entry = Entry::Stored(value.clone(), now..now + lifetime);
                cache.entries().insert(own_key, entry);
            }
            Ok(value)
        };
        let shared = fetch_and_keep.boxed().shared();
        let mut entries = self.entries();
        if entries.len() >= CAPACITY {
            entries.retain(
                |_, entry| matches!(entry, Entry::InFlight(own) if own.upgrade().is_some()),
            );
        }
        entries.extend(
            shared
                .downgrade()
                .map(|weak| (key.into(), Entry::InFlight(weak))),
        );
        shared.boxed()
    }

    /// `None` once the value has expired, or every caller has left the fetch.
    fn get(&self, key: &str) -> Option<Fetch> {
        match self.entries().get(key)? {
            Entry::InFlight(fetch) => Some(fetch.upgrade()?.boxed()),
            Entry::Stored(value, life) => {
                let is_alive = life.contains(&SystemTime::now());
                is_alive.then(|| ready(Ok(value.clone())).boxed())
            }
        }
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<String, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the cache gives for `key`, when a new fetch would give `value`.
    fn get(cache: &Cache, key: &str, value: u8, seconds: u64) -> u8 {
        let fetch = ready(Ok((value, Duration::from_secs(seconds))));
        let value = cache.get_or_fetch(key, fetch).now_or_never().unwrap();
        *value.unwrap().downcast().unwrap()
    }

    #[test]
    fn a_value_is_kept_for_its_lifetime_and_a_failure_never() {
        let cache = Cache::default();
        let failure = cache.get_or_fetch::<u8>("a", async { Err(FetchError::Timeout) });
        assert!(failure.now_or_never().unwrap().is_err());
        assert_eq!(get(&cache, "a", 1, 0), 1);
        assert_eq!(get(&cache, "a", 2, 600), 2);
        assert_eq!(get(&cache, "a", 3, 600), 2);
    }

    #[test]
    fn many_entries_evict_the_old_ones() {
        let cache = Cache::default();
        get(&cache, "old", 1, 600);
        for number in 0..CAPACITY {
            get(&cache, &number.to_string(), 0, 600);
        }
        assert_eq!(get(&cache, "old", 2, 600), 2);
    }
}
