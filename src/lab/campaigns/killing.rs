//! Runs a participant's test on a mutant. A kill settles the mutant, and is their answer.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::bench::Desk;
use super::campaign::Act;
use super::participant::{GivenAnswer, KillingTest, KillingTestState, PendingTest};
use super::{BenchReceipt, Campaign, Campaigns, NewAnswer};
use crate::consensus::Call;
use crate::jobs::{Priority, TestJob, TestRulesJob};
use crate::mutation::normalise;
use crate::play::judging::Errand;
use crate::play::{Denial, Error, Problem};
use crate::rules::{Cause, Failure, Label, LabelGrounds};
use crate::store::{Account, Ground};

/// As in a game.
pub(super) const MAX_CALLS: u32 = 12;

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewKillingTest {
    /// One `#[test]` function. For a project, it is an integration test.
    pub source: String,
    /// The rest belong to the answer that a kill gives.
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    pub active_ms: Option<u64>,
}

pub(super) enum Outcome {
    Killed(Cause, Option<Failure>),
    Survived,
    Refused(Problem),
}

impl Campaigns {
    /// A subject's test is judged before this returns. A project's is only put in line.
    pub async fn try_test(
        self: &Arc<Self>,
        id: &str,
        asker: &Account,
        number: usize,
        new: NewKillingTest,
    ) -> Result<BenchReceipt, Error> {
        let NewKillingTest { source, difficulty, reason, active_ms } = new;
        let desk = self.desk(id, asker, number).await?;
        let answer = NewAnswer { call: Call::Killable, difficulty, reason, active_ms };
        let answer = GivenAnswer { by_test: true, ..answer.given(desk.work()?)? };
        let Desk { campaign, who, mutant } = desk;
        let file = &campaign.files[campaign.mutants[mutant].file];
        file.can_be_tested().then_some(()).ok_or(Denial::NoLibrary)?;
        if campaign.participants[who].pending_test.is_some() {
            self.run_pending_test(&campaign, who, None);
            Err(Denial::Busy)?;
        }
        let permit = self.limits.admit(&asker.player_id())?;
        let test = normalise(&source);
        let pending = PendingTest { mutant, source: test.clone(), answer };
        let subject = file.subject.is_some().then(|| file.text.clone());
        let mutants = vec![campaign.mutated(mutant)];
        // No lock is held while the judge runs.
        drop(campaign);

        let errand = Errand::new(&self.jobs, id, &asker.id, Priority::Move);
        let Some(subject) = subject else {
            // Else a test could read the source, and fail wherever it finds a change.
            errand.run(TestRulesJob { test }).await?;
            let desk = self.desk(id, asker, number).await?;
            let receipt = self.act(desk, [Act::SentTest(pending)]).await?;
            self.run_pending_test(&*self.hold(id).await?, who, Some(permit));
            return Ok(receipt);
        };
        let facts = errand.run(TestJob { subject, test, mutants, max_calls: MAX_CALLS }).await?;
        let outcome = match facts.outcomes.iter().find_map(|outcome| outcome.kill()) {
            Some(failure) => Outcome::Killed(failure.cause, Some(failure.clone())),
            None => Outcome::Survived,
        };
        let campaign = self.hold(id).await?;
        let acts = self.verdict_acts(&campaign, who, pending, outcome);
        self.act(Desk { campaign, who, mutant }, acts).await
    }

    /// The test's verdict, and the answer that a kill gives.
    pub(super) fn verdict_acts(
        &self,
        campaign: &Campaign,
        who: usize,
        PendingTest { mutant, source, answer }: PendingTest,
        outcome: Outcome,
    ) -> Vec<Act> {
        let mut test = KillingTest::new(source, KillingTestState::Survived);
        let mut ground = None;
        match outcome {
            Outcome::Survived => {}
            Outcome::Refused(problem) => {
                (test.state, test.problem) = (KillingTestState::Refused, Some(problem));
            }
            Outcome::Killed(cause, failure) => {
                let timeout = cause.is_budget().then_some(KillingTestState::Timeout);
                test.state = timeout.unwrap_or(KillingTestState::Killed);
                ground = Some(Box::new(Ground {
                    label: Label::of_kill(cause),
                    grounds: LabelGrounds::ParticipantTest,
                    method: None,
                    cause: failure.as_ref().map(|it| it.cause),
                    test: Some(test.source.clone()),
                    author: Some(campaign.participants[who].account.clone()),
                    versions: self.versions.clone(),
                }));
                test.failure = failure;
            }
        }
        let target = &campaign.mutants[mutant];
        let is_proved = target.ground.as_ref().is_some_and(|it| it.label == Label::Equivalent);
        if is_proved && test.state == KillingTestState::Killed {
            let mutant = &target.fingerprint.0;
            tracing::error!(mutant, "a test kills a mutant that the referee proved equivalent");
        }
        let standing = campaign.participants[who].work.get(&mutant).and_then(|it| it.last());
        let answers = ground.is_some() && standing.is_none_or(|it| it.call != Call::Killable);
        let tested = Act::Tested { mutant, test: Box::new(test), ground };
        let answered = answers.then_some(Act::Answered { mutant, answer });
        [tested].into_iter().chain(answered).collect()
    }
}
