//! Runs participants' tests on a project's mutants, in the background.
//!
//! Such a test takes a build. It is in the campaign's log before it runs, so it outlives a restart.

use std::sync::Arc;

use super::killing::Outcome;
use super::{Campaign, Campaigns};
use crate::analysis::report::Ending;
use crate::lab::projects::Challenge;
use crate::play::{Error, Permit};
use crate::rules::Cause;

impl Campaigns {
    /// Starts this participant's test, if they have one that has no verdict and is not running.
    pub(super) fn run_pending_test(
        self: &Arc<Self>,
        campaign: &Campaign,
        who: usize,
        permit: Option<Permit>,
    ) {
        let Some(challenge) = campaign.pending_challenge(who) else { return };
        if !self.testing.lock().unwrap().insert((campaign.id.clone(), who)) {
            return;
        }
        let campaigns = Arc::clone(self);
        let id = campaign.id.clone();
        self.runtime.spawn(async move {
            let outcome = outcome(campaigns.projects.challenge(&challenge).await);
            drop(permit);
            // The campaign may be gone, and any other failure is in the log.
            let _ = campaigns.store_verdict(id, who, outcome).await;
        });
    }

    async fn store_verdict(&self, id: String, who: usize, outcome: Outcome) -> Result<(), Error> {
        let held = self.hold(&id).await;
        self.testing.lock().unwrap().remove(&(id, who));
        let mut campaign = held?;
        let Some(pending) = campaign.participants[who].pending_test.clone() else { return Ok(()) };
        let acts = self.verdict_acts(&campaign, who, pending, outcome);
        self.commit(&mut campaign, acts.into_iter().map(|act| act.by(who)).collect()).await?;
        self.advance(&mut campaign, who).await.map(drop)
    }
}

impl Campaign {
    fn pending_challenge(&self, who: usize) -> Option<Challenge> {
        let pending = self.participants[who].pending_test.as_ref()?;
        let mutant = &self.mutants[pending.mutant];
        Some(Challenge {
            project: self.plan.project()?.to_owned(),
            mutant: mutant.id.clone().unwrap_or_default(),
            operator: mutant.operator.clone().unwrap_or_default(),
            file: self.files[mutant.file].path.clone(),
            mutated: self.mutated(pending.mutant),
            test: pending.source.clone(),
        })
    }
}

fn outcome(ending: Result<Option<Ending>, Error>) -> Outcome {
    match ending {
        Ok(None) => Outcome::Survived,
        Ok(Some(Ending::Failed)) => Outcome::Killed(Cause::WrongValue, None),
        // A process ends early by a stack overflow or for want of memory, which are budgets.
        Ok(Some(Ending::Crashed)) => Outcome::Killed(Cause::Memory, None),
        Ok(Some(Ending::Steps)) => Outcome::Killed(Cause::Steps, None),
        Ok(Some(Ending::Time)) => Outcome::Killed(Cause::Time, None),
        Err(error) => Outcome::Refused(error.problem()),
    }
}
