//! Keeps replies for as long as they hold, and lets callers share a fetch that is under way.
//!
//! A shared fetch belongs to no caller: it runs while any of them waits, and stops with the last.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use futures_util::future::{BoxFuture, FutureExt, Shared, WeakShared};

use crate::error::Fault;

/// The bytes of reply that a cache takes in before it starts afresh.
const CAPACITY: usize = 16 << 20;
/// What each fetch counts for beyond its bytes, which bounds the number of small entries.
const ENTRY_COST: usize = 16 << 10;

/// A value read from a reply of `size` bytes, and how long it may be kept.
pub struct Fetched<T> {
    pub value: T,
    pub lifetime: Duration,
    pub size: usize,
}

type Fetch<T> = BoxFuture<'static, Result<Arc<T>, Fault>>;

pub struct Cache<T>(Arc<Mutex<Entries<T>>>);

struct Entries<T> {
    under_way: HashMap<String, WeakShared<Fetch<T>>>,
    kept: HashMap<String, Kept<T>>,
    taken_in: usize,
}

struct Kept<T> {
    value: Arc<T>,
    /// By the wall clock, because the monotonic one stands still while a laptop sleeps.
    since: SystemTime,
    lifetime: Duration,
}

impl<T: Send + Sync + 'static> Cache<T> {
    pub fn new() -> Self {
        let entries = Entries {
            under_way: HashMap::new(),
            kept: HashMap::new(),
            taken_in: 0,
        };
        Self(Arc::new(Mutex::new(entries)))
    }

    /// The kept value, else the result of the fetch under way, else that of `fetch`.
    pub async fn get_or_fetch(
        &self,
        key: &str,
        fetch: impl Future<Output = Result<Fetched<T>, Fault>> + Send + 'static,
    ) -> Result<Arc<T>, Fault> {
        let shared = {
            let mut entries = lock(&self.0);
            if let Some(kept) = entries.kept.get(key)
                && kept.since.elapsed().is_ok_and(|age| age < kept.lifetime)
            {
                return Ok(kept.value.clone());
            }
            match entries.under_way.get(key).and_then(WeakShared::upgrade) {
                Some(shared) => shared,
                None => entries.share(key, keep(self.0.clone(), key.into(), fetch).boxed()),
            }
        };
        shared.await
    }
}

impl<T> Entries<T> {
    fn share(&mut self, key: &str, fetch: Fetch<T>) -> Shared<Fetch<T>> {
        let shared = fetch.shared();
        self.kept.remove(key);
        self.make_room(ENTRY_COST);
        if let Some(weak) = shared.downgrade() {
            self.under_way.insert(key.into(), weak);
        }
        shared
    }

    /// Sweeps only when full, so that a call costs the same however many came before it.
    fn make_room(&mut self, size: usize) {
        self.taken_in += size;
        if self.taken_in > CAPACITY {
            self.taken_in = size;
            self.kept.clear();
            self.under_way.retain(|_, fetch| fetch.upgrade().is_some());
        }
    }
}

async fn keep<T>(
    entries: Arc<Mutex<Entries<T>>>,
    key: String,
    fetch: impl Future<Output = Result<Fetched<T>, Fault>>,
) -> Result<Arc<T>, Fault> {
    let since = SystemTime::now();
    let outcome = fetch.await;
    let mut entries = lock(&entries);
    entries.under_way.remove(&key);
    let fetched = outcome?;
    let value = Arc::new(fetched.value);
    entries.make_room(fetched.size);
    let kept = Kept {
        value: value.clone(),
        since,
        lifetime: fetched.lifetime,
    };
    entries.kept.insert(key, kept);
    Ok(value)
}

fn lock<T>(entries: &Mutex<Entries<T>>) -> MutexGuard<'_, Entries<T>> {
    entries.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the cache gives for `key`, when a new fetch would give `value`.
    fn get(cache: &Cache<u8>, key: &str, value: u8, seconds: u64, size: usize) -> u8 {
        let lifetime = Duration::from_secs(seconds);
        let fetch = async move {
            Ok(Fetched {
                value,
                lifetime,
                size,
            })
        };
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
        assert_eq!(get(&cache, "a", 1, 0, 1), 1);
        assert_eq!(get(&cache, "a", 2, 600, 1), 2);
        assert_eq!(get(&cache, "a", 3, 600, 1), 2);
    }

    #[test]
    fn large_or_many_entries_evict_the_old_ones() {
        for (count, size) in [(2, CAPACITY / 2), (CAPACITY / ENTRY_COST, 1)] {
            let cache = Cache::new();
            get(&cache, "old", 1, 600, 1);
            for number in 0..count {
                get(&cache, &number.to_string(), 0, 600, size);
            }
            assert_eq!(get(&cache, "old", 2, 600, 1), 2);
        }
    }
}
