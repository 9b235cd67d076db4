//! Remembers results by their content, and forgets the least recently used past a total size.

use std::hash::{Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use sha2::{Digest, Sha256};

/// A map from a hash of content to a value, which threads can share.
pub struct ContentCache<V>(Mutex<CacheEntries<V>>);

struct CacheEntries<V> {
    entries: LruCache<CacheKey, (V, usize)>,
    size: usize,
    capacity: usize,
}

/// A hash that players cannot make collide.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CacheKey(pub [u8; 32]);

/// What an entry takes besides its value.
const OVERHEAD: usize = 256;

impl<V: Clone> ContentCache<V> {
    pub fn new(capacity: usize) -> Self {
        Self(Mutex::new(CacheEntries { entries: LruCache::unbounded(), size: 0, capacity }))
    }

    pub fn get(&self, key: CacheKey) -> Option<V> {
        self.lock().entries.get(&key).map(|(value, _)| value.clone())
    }

    pub fn put(&self, key: CacheKey, value: V, size: usize) {
        // Dropping a value may delete files, which should not hold up others.
        let mut dropped = Vec::new();
        let mut cache = self.lock();
        cache.size += size + OVERHEAD;
        let mut gone = cache.entries.put(key, (value, size + OVERHEAD));
        loop {
            if let Some((value, size)) = gone {
                cache.size -= size;
                dropped.push(value);
            }
            if cache.size <= cache.capacity {
                return;
            }
            gone = cache.entries.pop_lru().map(|(_, entry)| entry);
        }
    }

    /// The value for each item. `make` gets the items that have none, and gives their values in order.
    pub fn get_or_make<Item: Clone, Refusal, E>(
        &self,
        items: &[Item],
        key: impl Fn(&Item) -> CacheKey,
        size: impl Fn(&Item, &V) -> usize,
        make: impl FnOnce(&[Item]) -> Result<Vec<Result<V, Refusal>>, E>,
    ) -> Result<Vec<Result<V, Refusal>>, E> {
        let known: Vec<_> = items.iter().map(|item| self.get(key(item))).collect();
        let new = items.iter().zip(&known).filter(|(_, known)| known.is_none());
        let new: Vec<_> = new.map(|(item, _)| item.clone()).collect();
        let made = if new.is_empty() { Vec::new() } else { make(&new)? };
        let mut made = made.into_iter().zip(&new).map(|(value, item)| {
            value.inspect(|value| self.put(key(item), value.clone(), size(item, value)))
        });
        Ok(known.into_iter().filter_map(|known| known.map(Ok).or_else(|| made.next())).collect())
    }

    /// The values that pass, without counting as a use.
    pub fn matching(&self, wanted: impl Fn(&V) -> bool) -> Vec<V> {
        let cache = self.lock();
        let values = cache.entries.iter().map(|(_, (value, _))| value);
        values.filter(|value| wanted(value)).cloned().collect()
    }

    fn lock(&self) -> MutexGuard<'_, CacheEntries<V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl CacheKey {
    pub fn new(content: impl Hash) -> Self {
        struct Sha256Hasher(Sha256);
        impl Hasher for Sha256Hasher {
            fn write(&mut self, bytes: &[u8]) {
                self.0.update(bytes);
            }
            fn finish(&self) -> u64 {
                unreachable!("the whole digest is read instead")
            }
        }
        let mut hasher = Sha256Hasher(Sha256::new());
        content.hash(&mut hasher);
        Self(hasher.0.finalize().into())
    }

    pub fn short(&self) -> String {
        hex::encode(&self.0[..8])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_recently_used_go_when_the_size_is_reached() {
        let cache = ContentCache::new(2 * (1000 + OVERHEAD));
        for value in [1, 2, 2] {
            cache.put(CacheKey::new(value), value, 1000);
        }
        assert_eq!(cache.get(CacheKey::new(1)), Some(1));
        cache.put(CacheKey::new(3), 3, 1000);
        assert_eq!(cache.matching(|_| true), [3, 1]);
        cache.put(CacheKey::new(4), 4, 9000);
        assert!(cache.matching(|_| true).is_empty());
    }
}
