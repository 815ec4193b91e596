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

/// In bytes of reply. When it is reached, the cache starts afresh.
const CAPACITY: usize = 16 << 20;
/// Bounds the number of small entries.
const LEAST_SIZE: usize = 16 << 10;

pub struct Fetched<T> {
    pub value: T,
    pub lifetime: Duration,
    pub size: usize,
}

type Fetch<T> = BoxFuture<'static, Result<Arc<T>, Fault>>;
type Slots<T> = HashMap<String, Slot<T>>;

enum Slot<T> {
    Fetching(WeakShared<Fetch<T>>),
    // The wall clock, because the monotonic one stands still while a laptop sleeps.
    Kept {
        value: Arc<T>,
        since: SystemTime,
        lifetime: Duration,
        size: usize,
    },
}

impl<T> Slot<T> {
    fn is_live(&self) -> bool {
        match self {
            Self::Fetching(fetch) => fetch.upgrade().is_some(),
            Self::Kept {
                since, lifetime, ..
            } => since.elapsed().is_ok_and(|age| age < *lifetime),
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::Fetching(_) => 0,
            Self::Kept { size, .. } => LEAST_SIZE.max(*size),
        }
    }
}

pub struct Cache<T>(Arc<Mutex<Slots<T>>>);

impl<T: Send + Sync + 'static> Cache<T> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub async fn get_or_fetch<F>(
        &self,
        key: &str,
        fetch: impl FnOnce() -> F,
    ) -> Result<Arc<T>, Fault>
    where
        F: Future<Output = Result<Fetched<T>, Fault>> + Send + 'static,
    {
        let shared = {
            let mut slots = lock(&self.0);
            let under_way = match slots.get(key).filter(|slot| slot.is_live()) {
                Some(Slot::Kept { value, .. }) => return Ok(value.clone()),
                Some(Slot::Fetching(fetch)) => fetch.upgrade(),
                None => None,
            };
            under_way.unwrap_or_else(|| {
                let shared = self.keep(key.to_owned(), fetch());
                slots.retain(|_, slot| slot.is_live());
                slots.extend(
                    shared
                        .downgrade()
                        .map(|fetch| (key.to_owned(), Slot::Fetching(fetch))),
                );
                shared
            })
        };
        shared.await
    }

    fn keep(
        &self,
        key: String,
        fetch: impl Future<Output = Result<Fetched<T>, Fault>> + Send + 'static,
    ) -> Shared<Fetch<T>> {
        let slots = self.0.clone();
        let since = SystemTime::now();
        let keep = fetch.map(move |fetched| {
            let mut slots = lock(&slots);
            slots.remove(&key);
            let Fetched {
                value,
                lifetime,
                size,
            } = fetched?;
            let value = Arc::new(value);
            if slots.values().map(Slot::size).sum::<usize>() + size > CAPACITY {
                slots.retain(|_, slot| matches!(slot, Slot::Fetching(_)));
            }
            slots.insert(
                key,
                Slot::Kept {
                    value: value.clone(),
                    since,
                    lifetime,
                    size,
                },
            );
            Ok(value)
        });
        keep.boxed().shared()
    }
}

fn lock<T>(slots: &Mutex<Slots<T>>) -> MutexGuard<'_, Slots<T>> {
    slots.lock().unwrap_or_else(PoisonError::into_inner)
}
