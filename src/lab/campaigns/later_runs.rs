//! Takes in the kills of a project's later runs, which outrank people's answers and rulings.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

use super::gathering::{analysis_ground, project_fingerprints};
use super::plan::Plan;
use super::{Campaign, Campaigns};
use crate::analysis::report::{ProjectMutant, Report};
use crate::play::Error;

/// By campaign, when its project's results were written at the last visit.
type Visits = HashMap<String, Option<SystemTime>>;

impl Campaigns {
    /// Visits each campaign over a project at the start, and after each run of that project. So no
    /// kill is lost to the next run while nobody looks, and tests that a restart cut off go on.
    pub(super) async fn follow_projects(self: Arc<Self>) {
        let mut visits = Visits::new();
        loop {
            // Asked for first, so that no change goes unnoticed.
            let results_changed = self.projects.next_change_of_results();
            // A failure is in the log, and the next request for the campaign tries again.
            let _ = self.visit_changed(&mut visits).await;
            results_changed.await;
        }
    }

    async fn visit_changed(self: &Arc<Self>, visits: &mut Visits) -> Result<(), Error> {
        for stored in self.store.campaigns_mentioning("\"project\"").await? {
            let plan: Plan = serde_json::from_str(&stored.plan)?;
            let Some(project) = plan.project() else { continue };
            let written_at = self.projects.results_written_at(project);
            if visits.get(&stored.id) != Some(&written_at)
                && let Ok(campaign) = self.hold(&stored.id).await
            {
                for who in 0..campaign.participants.len() {
                    self.run_pending_test(&campaign, who, None);
                }
                visits.insert(stored.id, written_at);
            }
        }
        Ok(())
    }

    /// The kills are stored, so they hold whatever becomes of the project's tests.
    pub(super) async fn take_in_later_kills(&self, campaign: &mut Campaign) -> Result<(), Error> {
        let Some(project) = campaign.plan.project() else { return Ok(()) };
        let written_at = self.projects.results_written_at(project);
        if written_at == campaign.project_results_at {
            return Ok(());
        }
        // Results that cannot be read are in the log, and must not lock people out of the campaign.
        if let Ok(Some(report)) = self.projects.last_report(project).await {
            let mut kills = Vec::new();
            for (place, rerun) in campaign.survivors_in(project, &report) {
                let ground = analysis_ground(rerun, &self.versions).flatten();
                let Some(kill) = ground.filter(|_| !rerun.kills.is_empty()) else { continue };
                // A duplicate's label is that of its twin, which compiles to the same code.
                for place in campaign.mutants[place].twin.into_iter().chain([place]) {
                    let mutant = &campaign.mutants[place];
                    if mutant.ground.as_ref().is_none_or(|known| known.label < kill.label) {
                        kills.push((&mutant.fingerprint, kill.clone()));
                    }
                }
            }
            self.store.add_campaign_grounds(&campaign.id, &kills).await?;
            campaign.pool(&self.store).await?;
            campaign.refit();
        }
        campaign.project_results_at = written_at;
        Ok(())
    }
}

impl Campaign {
    /// The places of the survivors that this report has too, each with its entry there. A report on
    /// other code has none: the same edit may be equivalent in one version and not in the next.
    fn survivors_in<'r>(
        &self,
        project: &str,
        report: &'r Report,
    ) -> Vec<(usize, &'r ProjectMutant)> {
        let survivors = self.mutants.iter().enumerate().filter(|(_, mutant)| mutant.survived);
        let codes = self.project_code.as_ref().zip(report.code.as_ref());
        if codes.is_some_and(|(own, theirs)| own != theirs) {
            return Vec::new();
        }
        let fingerprints = project_fingerprints(project, report).into_iter();
        let by_fingerprint: HashMap<_, _> = fingerprints.zip(&report.mutants).collect();
        // Fingerprints cover whole files, so a new unit test changes them. It leaves the ids alone.
        let entries = report.mutants.iter().zip(&report.splices).filter(|_| codes.is_some());
        let by_id: HashMap<_, _> = entries
            .map(|(rerun, splice)| ((&rerun.id, without_spaces(&splice.text)), rerun))
            .collect();
        survivors
            .filter_map(|(place, mutant)| {
                let id = (mutant.id.as_ref()?, without_spaces(&mutant.splice.text));
                Some((place, *by_fingerprint.get(&mutant.fingerprint).or(by_id.get(&id))?))
            })
            .collect()
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
