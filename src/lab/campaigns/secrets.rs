//! Keeps a campaign from telling a player the answer to a mutant that is in play in a game.

use std::collections::HashSet;

use super::{Campaign, Campaigns};
use crate::accounts::may_teach;
use crate::play::Denial;
use crate::store::Account;

impl Campaigns {
    /// Instructors and admins are trusted, so that their reports stay open during a lab.
    pub(super) fn require_out_of_play(
        &self,
        campaign: &Campaign,
        asker: &Account,
        places: impl IntoIterator<Item = usize>,
    ) -> Result<(), Denial> {
        if may_teach(asker).is_ok() {
            return Ok(());
        }
        let (in_play, asker) = (self.play.mutants_in_play(), asker.player_id());
        let subjects = campaign.files.iter().filter_map(|file| file.subject.as_ref());
        let secrets: HashSet<_> = subjects
            .flat_map(|subject| in_play.secrets(&subject.fingerprint, Some(&asker), None).mutants)
            .collect();
        let is_secret = |place: usize| secrets.contains(&campaign.mutants[place].fingerprint);
        if places.into_iter().any(is_secret) { Err(Denial::AnswerInPlay) } else { Ok(()) }
    }
}
