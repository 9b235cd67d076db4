//! Runs a participant's test on a mutant. A kill settles the mutant, and is their answer.

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::{Campaign, ParticipantEvent};
use super::error::CampaignError;
use super::labelling_views::LabellingPageChanges;
use super::participant::{GivenAnswer, ParticipantTestState, PendingLabellingTest, RaterTest};
use super::participant_actions::{NewAnswer, ParticipantItemAccess, lock_item, record_acts};
use super::project_kill_runs::run_pending_test;
use super::{CampaignItemAccess, CampaignRequestContext};
use crate::consensus::EquivalenceVote;
use crate::jobs::{JobPriority, TestRulesJob};
use crate::mutation::normalise;
use crate::rules::{FailedTestRun, FailureCause, LabelSource, MutantLabel};
use crate::site::{CommonError, ErrorBody, JobClient, Result, SiteServices};
use crate::store::PooledEvidence;
use crate::subjects::SubjectClient;

/// A test with which a participant tries to kill a mutant.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct RaterKillAttempt {
    /// One test. For a project, it is an integration test.
    pub source: String,
    /// The rest belong to the answer that a kill gives.
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    pub active_ms: Option<u64>,
}

/// What a participant's test did to a mutant.
pub(super) enum LabellingTestOutcome {
    Killed(FailureCause, Option<FailedTestRun>),
    Survived,
    Refused(ErrorBody),
}

/// A subject's test is judged before this returns. A project's is only queued.
pub async fn try_test(
    item: &CampaignItemAccess,
    new: RaterKillAttempt,
) -> Result<LabellingPageChanges> {
    let CampaignRequestContext { campaigns, id, asker } = &item.context;
    let RaterKillAttempt { source, difficulty, reason, active_ms } = new;
    let locked = lock_item(item).await?;
    let answer = NewAnswer { call: EquivalenceVote::Killable, difficulty, reason, active_ms };
    let answer = GivenAnswer { by_test: true, ..answer.given(locked.work()?)? };
    let ParticipantItemAccess { campaign, who, mutant } = locked;
    let file = &campaign.files[campaign.mutants[mutant].file];
    file.can_be_tested().then_some(()).ok_or(CampaignError::NoLibrary)?;
    if campaign.participants[who].pending_test.is_some() {
        run_pending_test(campaigns, &campaign, who, None);
        Err(CommonError::Busy)?;
    }
    let permit = campaigns.limits.admit(&asker.player_id())?;
    let test = normalise(&source);
    let pending = PendingLabellingTest { mutant, source: test.clone(), answer };
    let subject = file.subject.clone();
    let mutants = vec![campaign.mutated(mutant)];
    // No lock is held while the judge runs.
    drop(campaign);

    let jobs = JobClient::new(&campaigns.site.jobs, id, &asker.id, JobPriority::Move);
    let Some(subject) = subject else {
        // Else a test could read the source, and fail wherever it finds a change.
        jobs.run(TestRulesJob { test }).await?;
        let locked = lock_item(item).await?;
        let update =
            record_acts(&campaigns.site, locked, [ParticipantEvent::SentTest(pending)]).await?;
        run_pending_test(campaigns, &*campaigns.lock(id).await?, who, Some(permit));
        return Ok(update);
    };
    let judged = SubjectClient::new(&jobs, &subject).run_test(test, mutants).await?;
    let kill = judged.outcomes.iter().find_map(|outcome| outcome.kill());
    let outcome = kill.map_or(LabellingTestOutcome::Survived, |it| {
        LabellingTestOutcome::Killed(it.cause, Some(it.clone()))
    });
    let campaign = campaigns.lock(id).await?;
    let acts = verdict_acts(&campaigns.site, &campaign, who, pending, outcome);
    record_acts(&campaigns.site, ParticipantItemAccess { campaign, who, mutant }, acts).await
}

/// The test's verdict, and the answer that a kill gives.
pub(super) fn verdict_acts(
    site: &SiteServices,
    campaign: &Campaign,
    who: usize,
    PendingLabellingTest { mutant, source, answer }: PendingLabellingTest,
    outcome: LabellingTestOutcome,
) -> Vec<ParticipantEvent> {
    let mut test = RaterTest::new(source, ParticipantTestState::Survived);
    let mut ground = None;
    match outcome {
        LabellingTestOutcome::Survived => {}
        LabellingTestOutcome::Refused(error) => {
            (test.state, test.problem) = (ParticipantTestState::Refused, Some(error));
        }
        LabellingTestOutcome::Killed(cause, failure) => {
            let timeout = cause.is_budget().then_some(ParticipantTestState::Timeout);
            test.state = timeout.unwrap_or(ParticipantTestState::Killed);
            ground = Some(Box::new(PooledEvidence {
                label: MutantLabel::for_kill(cause),
                grounds: LabelSource::ParticipantTest,
                method: None,
                cause: failure.as_ref().map(|it| it.cause),
                test: Some(test.source.clone()),
                author: Some(campaign.participants[who].joined.account.clone()),
                versions: site.versions(campaign.files[campaign.mutants[mutant].file].language()),
            }));
            test.failure = failure;
        }
    }
    let target = &campaign.mutants[mutant];
    let is_proved = target.ground.as_ref().is_some_and(|it| it.label == MutantLabel::Equivalent);
    if is_proved && test.state == ParticipantTestState::Killed {
        let mutant = &target.fingerprint.0;
        tracing::error!(mutant, "a test kills a mutant that the referee proved equivalent");
    }
    let standing = campaign.participants[who].work.get(&mutant).and_then(|it| it.answers.last());
    let answers =
        ground.is_some() && standing.is_none_or(|it| it.call != EquivalenceVote::Killable);
    let tested = ParticipantEvent::Tested { mutant, test: Box::new(test), ground };
    let answered = answers.then_some(ParticipantEvent::Answered { mutant, answer });
    [tested].into_iter().chain(answered).collect()
}
