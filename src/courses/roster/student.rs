//! One student's row of a roster, and what tells it from the others.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::text;

/// The kind of key that an address is.
pub(super) const ADDRESS: &str = "e-mail address";

/// A student as a roster lists them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RosterStudent {
    pub name: String,
    pub email: Option<String>,
    pub login: Option<String>,
    pub id: Option<String>,
    pub group: Option<String>,
    /// The identity columns as the file had them, by their headers.
    pub cells: BTreeMap<String, String>,
}

impl RosterStudent {
    /// What tells one student from all others, the surest first. With none of these, the name.
    pub(super) fn keys(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let key = |value: &Option<String>| value.as_deref().map(text::caseless_key);
        // A spreadsheet drops the leading zeros of a number.
        let id = key(&self.id).map(|id| id.trim_start_matches('0').to_owned());
        let name = self.has_only_name().then(|| self.name_key());
        let all =
            [("id", id), (ADDRESS, key(&self.email)), ("login", key(&self.login)), ("name", name)];
        all.into_iter().filter_map(|(kind, key)| Some((kind, key?)))
    }

    pub(super) fn name_key(&self) -> String {
        text::caseless_key(&self.name)
    }

    pub(super) fn has_only_name(&self) -> bool {
        self.id.is_none() && self.email.is_none() && self.login.is_none()
    }

    pub(super) fn is_same_row(&self, other: &Self) -> bool {
        self.name_key() == other.name_key() && self.keys().eq(other.keys())
    }

    pub(super) fn shared_keys(&self, other: &Self) -> usize {
        self.keys().filter(|key| other.keys().any(|theirs| theirs == *key)).count()
    }

    /// Whether its file had no name for it, so that one of its keys stands in.
    pub(super) fn lacks_name(&self) -> bool {
        [&self.id, &self.email, &self.login].iter().any(|key| key.as_ref() == Some(&self.name))
    }

    /// Keeps what an earlier roster knew and this one does not.
    pub(super) fn complete(&mut self, earlier: &Self, has_groups: bool) {
        if let (Some(new), Some(old)) = (self.id.clone(), &earlier.id)
            && new == old.trim_start_matches('0')
        {
            self.id = None;
            self.cells.retain(|header, cell| *cell != new || !earlier.cells.contains_key(header));
        }
        self.email = self.email.take().or(earlier.email.clone());
        self.login = self.login.take().or(earlier.login.clone());
        self.id = self.id.take().or(earlier.id.clone());
        self.group = self.group.take().or(earlier.group.clone().filter(|_| !has_groups));
        self.cells =
            earlier.cells.clone().into_iter().chain(std::mem::take(&mut self.cells)).collect();
    }
}
