//! Bounds the bytes that each account, and the whole site, add to the database in a day.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::common_error::CommonError;
use crate::rules::PlayerId;

const DAY: Duration = Duration::from_hours(24);
/// The whole site's bound is so many times that of one account.
const SITE_FACTOR: usize = 64;
/// What each account may still add once the site is at its bound, so that games can go on.
const ALWAYS_ALLOWED: usize = 512 << 10;
/// The text of an account's refused moves is kept for research, up to this much.
const REFUSED_TEXT: usize = 2 << 20;
/// About what the rows and indexes of one write take besides its text.
const OVERHEAD: usize = 512;

/// Counts what each account has stored today.
pub struct StorageQuota {
    bytes_each: usize,
    today: Mutex<DailyStorageUsage>,
}

struct DailyStorageUsage {
    began_at: Instant,
    total: usize,
    accounts: HashMap<PlayerId, AccountUsage>,
}

#[derive(Default)]
struct AccountUsage {
    total: usize,
    past_site_bound: usize,
    refused_text: usize,
}

impl StorageQuota {
    pub fn new(bytes_each: usize) -> Self {
        Self { bytes_each, today: Mutex::new(DailyStorageUsage::new()) }
    }

    /// In a lab or a tournament only the account's own limit holds, whatever others have stored.
    pub fn require_room(&self, account: &PlayerId, is_organised: bool) -> Result<(), CommonError> {
        let is_full = self.today().accounts.get(account).is_some_and(|added| {
            added.total >= self.bytes_each
                || (!is_organised && added.past_site_bound >= ALWAYS_ALLOWED)
        });
        if is_full { Err(CommonError::StoredTooMuch) } else { Ok(()) }
    }

    pub fn charge(&self, account: &PlayerId, text_bytes: usize) {
        let (mut today, bytes) = (self.today(), text_bytes + OVERHEAD);
        let is_site_full = today.total >= self.bytes_each.saturating_mul(SITE_FACTOR);
        today.total += bytes;
        let added = today.accounts.entry(account.clone()).or_default();
        added.total += bytes;
        added.past_site_bound += if is_site_full { bytes } else { 0 };
    }

    /// Whether a refused move of this size is stored whole. If so, it counts against later ones.
    pub fn keeps_refused(&self, account: &PlayerId, text_bytes: usize) -> bool {
        let mut today = self.today();
        let added = today.accounts.entry(account.clone()).or_default();
        let fits = added.refused_text + text_bytes <= REFUSED_TEXT;
        added.refused_text += if fits { text_bytes } else { 0 };
        fits
    }

    fn today(&self) -> MutexGuard<'_, DailyStorageUsage> {
        let mut today = self.today.lock().unwrap();
        if today.began_at.elapsed() >= DAY {
            *today = DailyStorageUsage::new();
        }
        today
    }
}

impl DailyStorageUsage {
    fn new() -> Self {
        Self { began_at: Instant::now(), total: 0, accounts: HashMap::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_site_leaves_room_for_those_who_play_and_all_of_it_for_a_class() {
        let (storage, ada) = (StorageQuota::new(4 << 20), PlayerId("ada".into()));
        storage.charge(&ada, 1 << 20);
        for guest in (0..SITE_FACTOR).map(|number| PlayerId(number.to_string())) {
            storage.charge(&guest, 4 << 20);
            assert_eq!(storage.require_room(&guest, true), Err(CommonError::StoredTooMuch));
        }
        for _ in 0..100 {
            storage.charge(&ada, 4 << 10);
            assert_eq!(storage.require_room(&ada, false), Ok(()));
        }
        storage.charge(&ada, ALWAYS_ALLOWED);
        assert_eq!(storage.require_room(&ada, false), Err(CommonError::StoredTooMuch));
        assert_eq!(storage.require_room(&ada, true), Ok(()));
    }
}
