//! Who is on the site now. It is not stored, because pages connect again within seconds.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Nobody asks about a longer absence than this.
const REMEMBERED: Duration = Duration::from_mins(5);

/// When each account was last seen on the site.
#[derive(Clone, Default)]
pub struct SitePresence(Arc<Mutex<HashMap<String, LastSeen>>>);

struct LastSeen {
    open_sockets: usize,
    last_at: Instant,
}

/// Keeps a person present until it is dropped.
pub struct SitePresenceGuard {
    presence: SitePresence,
    account: String,
}

impl SitePresence {
    pub fn note(&self, account: &str) {
        self.update(account, |sockets| sockets);
    }

    /// Keeps them present for as long as a socket of theirs is open.
    pub fn hold(&self, account: &str) -> SitePresenceGuard {
        self.update(account, |sockets| sockets + 1);
        SitePresenceGuard { presence: self.clone(), account: account.to_owned() }
    }

    /// Whether they are on the site now, or were within this time.
    pub fn is_within(&self, account: &str, time: Duration) -> bool {
        self.0.lock().unwrap().get(account).is_some_and(|seen| seen.is_within(time))
    }

    pub fn forget_absent(&self) {
        self.0.lock().unwrap().retain(|_, seen| seen.is_within(REMEMBERED));
    }

    fn update(&self, account: &str, count_sockets: impl FnOnce(usize) -> usize) {
        let mut all = self.0.lock().unwrap();
        let open_sockets = count_sockets(all.get(account).map_or(0, |old| old.open_sockets));
        all.insert(account.to_owned(), LastSeen { open_sockets, last_at: Instant::now() });
    }
}

impl LastSeen {
    fn is_within(&self, time: Duration) -> bool {
        self.open_sockets > 0 || self.last_at.elapsed() < time
    }
}

impl Drop for SitePresenceGuard {
    fn drop(&mut self) {
        self.presence.update(&self.account, |sockets| sockets - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_is_present_until_their_last_socket_closes_and_then_lingers() {
        let presence = SitePresence::default();
        let first_tab = presence.hold("ada");
        let second_tab = presence.hold("ada");
        drop(first_tab);
        assert!(presence.is_within("ada", Duration::ZERO));
        drop(second_tab);
        assert!(!presence.is_within("ada", Duration::ZERO));
        assert!(presence.is_within("ada", REMEMBERED));
        assert!(!presence.is_within("bob", REMEMBERED));
    }
}
