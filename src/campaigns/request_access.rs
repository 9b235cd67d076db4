//! Who asks about which campaign, and what they may see of it.

use std::collections::HashSet;
use std::sync::Arc;

use super::campaign::Campaign;
use super::error::CampaignError;
use super::label_estimates::refit_labels;
use super::{CampaignService, LockedCampaign};
use crate::accounts::may_teach;
use crate::site::Result;
use crate::store::Account;

/// The campaign that a request is about, and who sent it. Their rights have not been checked yet.
pub struct CampaignRequestContext {
    pub campaigns: Arc<CampaignService>,
    pub id: String,
    pub asker: Account,
}

/// The same for a request about one mutant or participant.
pub struct CampaignItemAccess {
    pub context: CampaignRequestContext,
    /// From 1.
    pub number: usize,
}

impl CampaignRequestContext {
    pub(super) async fn lock_to_manage(&self) -> Result<LockedCampaign> {
        self.campaigns.lock_to_manage(&self.id, &self.asker).await
    }

    /// Takes in what games and other campaigns have found since it was loaded.
    pub(super) async fn lock_for_results(&self) -> Result<LockedCampaign> {
        let mut campaign = self.lock_to_manage().await?;
        self.require_out_of_play(&campaign, 0..campaign.mutants.len())?;
        campaign.load_pooled_evidence().await?;
        refit_labels(&mut campaign);
        Ok(campaign)
    }

    /// With the asker's place among the participants.
    pub(super) async fn lock_as_participant(&self) -> Result<(LockedCampaign, usize)> {
        let campaign = self.campaigns.lock(&self.id).await?;
        let who = campaign.participant_index(&self.asker).ok_or(CampaignError::NotJoined)?;
        Ok((campaign, who))
    }

    /// Keeps a campaign from telling a player the answer to a mutant that is in play in a game.
    /// Instructors and admins are trusted, so that their reports stay open during a lab.
    pub(super) fn require_out_of_play(
        &self,
        campaign: &Campaign,
        places: impl IntoIterator<Item = usize>,
    ) -> Result<(), CampaignError> {
        if may_teach(&self.asker).is_ok() {
            return Ok(());
        }
        let in_play = &self.campaigns.subjects.mutants_in_play;
        let asker = self.asker.player_id();
        let subjects = campaign.files.iter().filter_map(|file| file.subject.as_ref());
        let secrets: HashSet<_> = subjects
            .flat_map(|subject| in_play.secrets(&subject.fingerprint, Some(&asker), None).mutants)
            .collect();
        let is_secret = |place: usize| secrets.contains(&campaign.mutants[place].fingerprint);
        if places.into_iter().any(is_secret) { Err(CampaignError::AnswerInPlay) } else { Ok(()) }
    }
}
