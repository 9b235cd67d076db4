//! Runs participants' tests on a project's mutants, in the background.
//!
//! Such a test takes a build. It is in the campaign's log before it runs, so it outlives a restart.

use std::sync::Arc;

use super::CampaignService;
use super::campaign::Campaign;
use super::participant_actions::advance_participant;
use super::participant_tests::{LabellingTestOutcome, verdict_acts};
use crate::analysis::report::ProjectTestFailure;
use crate::projects::{self, SubmittedProjectTest};
use crate::rules::FailureCause;
use crate::site::{PlayerRunPermit, Result};

/// Starts this participant's test, if they have one that has no verdict and is not running.
pub(super) fn run_pending_test(
    campaigns: &Arc<CampaignService>,
    campaign: &Campaign,
    who: usize,
    permit: Option<PlayerRunPermit>,
) {
    let Some(test) = pending_test_run(campaign, who) else { return };
    if !campaigns.testing.lock().unwrap().insert((campaign.id.clone(), who)) {
        return;
    }
    let runtime = &campaigns.site.runtime;
    let campaigns = Arc::clone(campaigns);
    let id = campaign.id.clone();
    runtime.spawn(async move {
        let outcome = outcome(projects::run_killing_test(&campaigns.projects, &test).await);
        drop(permit);
        // The campaign may be gone, and any other failure is in the log.
        let _ = store_verdict(&campaigns, id, who, outcome).await;
    });
}

async fn store_verdict(
    campaigns: &CampaignService,
    id: String,
    who: usize,
    outcome: LabellingTestOutcome,
) -> Result<()> {
    let locked = campaigns.lock(&id).await;
    campaigns.testing.lock().unwrap().remove(&(id, who));
    let mut campaign = locked?;
    let Some(pending) = campaign.participants[who].pending_test.clone() else { return Ok(()) };
    let acts = verdict_acts(&campaigns.site, &campaign, who, pending, outcome);
    campaign.commit(acts.into_iter().map(|act| act.by(who)).collect()).await?;
    advance_participant(&mut campaign, who).await.map(drop)
}

fn pending_test_run(campaign: &Campaign, who: usize) -> Option<SubmittedProjectTest> {
    let pending = campaign.participants[who].pending_test.as_ref()?;
    let mutant = &campaign.mutants[pending.mutant];
    Some(SubmittedProjectTest {
        project: campaign.plan.project()?.to_owned(),
        mutant: mutant.id.clone().unwrap_or_default(),
        operator: mutant.operator.clone().unwrap_or_default(),
        file: campaign.files[mutant.file].path.clone(),
        mutated: campaign.mutated(pending.mutant),
        test: pending.source.clone(),
    })
}

fn outcome(ending: Result<Option<ProjectTestFailure>>) -> LabellingTestOutcome {
    match ending {
        Ok(None) => LabellingTestOutcome::Survived,
        Ok(Some(ProjectTestFailure::Failed)) => {
            LabellingTestOutcome::Killed(FailureCause::WrongValue, None)
        }
        // A process ends early by a stack overflow or for want of memory, which are budgets.
        Ok(Some(ProjectTestFailure::Crashed)) => {
            LabellingTestOutcome::Killed(FailureCause::Memory, None)
        }
        Ok(Some(ProjectTestFailure::Steps)) => {
            LabellingTestOutcome::Killed(FailureCause::Steps, None)
        }
        Ok(Some(ProjectTestFailure::Time)) => {
            LabellingTestOutcome::Killed(FailureCause::Time, None)
        }
        Err(error) => LabellingTestOutcome::Refused(error.body()),
    }
}
