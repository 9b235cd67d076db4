//! Remembers the latest results of slow work, and lets those who ask meanwhile share one run of it.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use lru::LruCache;
use tokio::sync::OnceCell;

use super::error::Result;
use super::ids::digest;

const CAPACITY: NonZeroUsize = NonZeroUsize::new(128).unwrap();

/// The latest results of one kind of slow work, by key.
pub struct SiteMemoCache<T>(Mutex<LruCache<String, Arc<OnceCell<T>>>>);

impl<T: Clone> SiteMemoCache<T> {
    /// Runs `work` unless there is a result for `key`. A failure is not remembered.
    pub async fn get(&self, key: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
        let cell = Arc::clone(self.0.lock().unwrap().get_or_insert(digest(key), Arc::default));
        cell.get_or_try_init(|| work).await.cloned()
    }
}

impl<T> Default for SiteMemoCache<T> {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(CAPACITY)))
    }
}
