//! Who is present for a class or a tournament: whoever is anywhere on the site, or has reported to it.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use crate::play::{Error, SitePresence};
use crate::rules::GameId;
use crate::store::Account;

/// A tab in the background may take a minute to connect again.
const LINGERS: Duration = Duration::from_secs(90);

pub(super) struct Presence {
    site: SitePresence,
    /// By class or tournament, then by account.
    reports: Mutex<HashMap<String, HashMap<String, Instant>>>,
}

/// The answer to a client that reports.
#[derive(Serialize, TS, ToSchema)]
pub struct Seating {
    /// The unfinished game in which the caller is to play.
    pub game: Option<GameId>,
}

impl Presence {
    pub fn new(site: SitePresence) -> Self {
        Self { site, reports: Mutex::default() }
    }

    pub fn note(&self, place: &str, account: &str) {
        let mut all = self.reports.lock().unwrap();
        if !all.contains_key(place) {
            all.retain(|_, people| people.values().any(|seen| seen.elapsed() < LINGERS));
        }
        all.entry(place.to_owned()).or_default().insert(account.to_owned(), Instant::now());
    }

    pub fn is_within(&self, place: &str, account: &str, time: Duration) -> bool {
        let all = self.reports.lock().unwrap();
        let reported_at = all.get(place).and_then(|people| people.get(account));
        reported_at.is_some_and(|at| at.elapsed() < time) || self.site.is_within(account, time)
    }
}

impl Courses {
    /// A client that reports has asked for its game, and so opens it.
    pub async fn open_seat(&self, seating: Seating, asker: &Account) -> Result<Seating, Error> {
        if let Some(game) = &seating.game {
            self.site.play.table(game).await?.open(&asker.player_id()).await?;
        }
        Ok(seating)
    }

    pub(super) fn is_in_class(&self, class: &str, account: &str) -> bool {
        self.presence.is_within(class, account, LINGERS)
    }
}
