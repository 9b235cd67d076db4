//! Follows a campaign's project. Kills in its later runs outrank people's answers and rulings.
//!
//! A campaign holds a copy of the project's code, so it is deleted with the project.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

use super::CampaignService;
use super::campaign::Campaign;
use super::label_estimates::refit_labels;
use super::mutant_sources::{analysis_evidence, project_fingerprints};
use super::owner_actions::remove_campaign;
use super::plan::CampaignPlan;
use super::project_kill_runs::run_pending_test;
use crate::analysis::report::{AnalysisReport, ProjectMutant};
use crate::projects::{self, ProjectService};
use crate::rules::Language;
use crate::site::{RequestError, Result};
use crate::store::Account;

/// By campaign, when its project's results were written at the last visit.
type ProjectResultTimes = HashMap<String, Option<SystemTime>>;

/// Visits each campaign over a project at the start, and after each run of that project. So no
/// kill is lost to the next run while nobody looks, and tests that a restart cut off go on.
pub(super) async fn follow_projects(campaigns: Arc<CampaignService>) {
    let mut visits = ProjectResultTimes::new();
    loop {
        // Asked for first, so that no change goes unnoticed.
        let results_changed = campaigns.projects.results_changed.notified();
        // A failure is in the log, and the next request for the campaign tries again.
        let _ = visit_changed(&campaigns, &mut visits).await;
        results_changed.await;
    }
}

async fn visit_changed(
    campaigns: &Arc<CampaignService>,
    visits: &mut ProjectResultTimes,
) -> Result<()> {
    for stored in campaigns.site.store.campaigns_mentioning("\"project\"").await? {
        let plan: CampaignPlan = serde_json::from_str(&stored.plan)?;
        let Some(project) = plan.project() else { continue };
        let written_at = campaigns.projects.folders.results_written_at(project);
        if visits.get(&stored.id) != Some(&written_at)
            && let Ok(campaign) = campaigns.lock(&stored.id).await
        {
            for who in 0..campaign.participants.len() {
                run_pending_test(campaigns, &campaign, who, None);
            }
            visits.insert(stored.id, written_at);
        }
    }
    Ok(())
}

/// The kills are stored, so they hold whatever becomes of the project's tests.
pub(super) async fn take_in_later_kills(
    projects: &ProjectService,
    campaign: &mut Campaign,
) -> Result<()> {
    let Some(project) = campaign.plan.project() else { return Ok(()) };
    let written_at = projects.folders.results_written_at(project);
    if written_at == campaign.project_results_at {
        return Ok(());
    }
    // Results that cannot be read are in the log, and must not lock people out of the campaign.
    if let Ok(Some(report)) = projects.folders.last_report(project).await {
        let mut kills = Vec::new();
        for (place, rerun) in survivors_in(campaign, project, &report) {
            let evidence =
                analysis_evidence(rerun, &projects.site.versions(Language::Rust)).flatten();
            let Some(kill) = evidence.filter(|_| !rerun.kills.is_empty()) else { continue };
            // A duplicate's label is that of its twin, which compiles to the same code.
            for place in campaign.mutants[place].twin.into_iter().chain([place]) {
                let mutant = &campaign.mutants[place];
                if mutant.ground.as_ref().is_none_or(|known| known.label < kill.label) {
                    kills.push((&mutant.fingerprint, kill.clone()));
                }
            }
        }
        projects.site.store.add_campaign_evidence(&campaign.id, &kills).await?;
        campaign.load_pooled_evidence().await?;
        refit_labels(campaign);
    }
    campaign.project_results_at = written_at;
    Ok(())
}

/// The places of the survivors that this report has too, each with its entry there. A report on
/// other code has none: the same edit may be equivalent in one version and not in the next.
fn survivors_in<'r>(
    campaign: &Campaign,
    project: &str,
    report: &'r AnalysisReport,
) -> Vec<(usize, &'r ProjectMutant)> {
    let survivors = campaign.mutants.iter().enumerate().filter(|(_, mutant)| mutant.survived);
    let codes = campaign.project_code.as_ref().zip(report.code.as_ref());
    if codes.is_some_and(|(own, theirs)| own != theirs) {
        return Vec::new();
    }
    let fingerprints = project_fingerprints(project, report).into_iter();
    let by_fingerprint: HashMap<_, _> = fingerprints.zip(&report.mutants).collect();
    // Fingerprints cover whole files, so a new unit test changes them. It leaves the ids alone.
    let entries = report.mutants.iter().zip(&report.splices).filter(|_| codes.is_some());
    let by_id: HashMap<_, _> =
        entries.map(|(rerun, splice)| ((&rerun.id, without_spaces(&splice.text)), rerun)).collect();
    let found = survivors.filter_map(|(place, mutant)| {
        let id = (mutant.id.as_ref()?, without_spaces(&mutant.splice.text));
        Some((place, *by_fingerprint.get(&mutant.fingerprint).or(by_id.get(&id))?))
    });
    found.collect()
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The campaigns go first, so that a deletion which was cut off can be asked for again.
pub async fn delete_project(campaigns: &CampaignService, id: &str, asker: &Account) -> Result<()> {
    projects::find_to_change(&campaigns.site.store, id, asker).await?;
    remove_all_over(campaigns, id).await?;
    projects::delete_project(&campaigns.projects, id, asker).await?;
    // One may have been made in the meantime.
    remove_all_over(campaigns, id).await
}

async fn remove_all_over(campaigns: &CampaignService, project: &str) -> Result<()> {
    for id in campaigns.site.store.campaigns_over(project).await? {
        match campaigns.lock(&id).await {
            // Its owner has just deleted it.
            Err(RequestError::Module(..)) => {}
            campaign => remove_campaign(campaigns, campaign?).await?,
        }
    }
    Ok(())
}
