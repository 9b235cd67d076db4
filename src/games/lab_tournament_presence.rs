//! Who is present for a class or a tournament: whoever is anywhere on the site, or has reported to it.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::GameId;
use crate::site::SitePresence;

/// A tab in the background may take a minute to connect again.
const LINGERS: Duration = Duration::from_secs(90);

/// Knows who has lately reported to each class or tournament, or been on the site.
pub struct Attendance {
    site: SitePresence,
    /// By class or tournament, then by account.
    reports: Mutex<HashMap<String, HashMap<String, Instant>>>,
}

/// The answer to a client that reports.
#[derive(Serialize, TS, ToSchema)]
pub struct AttendanceReply {
    /// The unfinished game in which the caller is to play.
    pub game: Option<GameId>,
}

impl Attendance {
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

    pub fn is_in_class(&self, class: &str, account: &str) -> bool {
        self.is_within(class, account, LINGERS)
    }

    pub fn is_within(&self, place: &str, account: &str, time: Duration) -> bool {
        let all = self.reports.lock().unwrap();
        let reported_at = all.get(place).and_then(|people| people.get(account));
        reported_at.is_some_and(|at| at.elapsed() < time) || self.site.is_within(account, time)
    }
}
