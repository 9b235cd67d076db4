//! Settles again the campaigns whose proofs and twins another version of the referee found.
//!
//! People's answers stay. A mutant that is left without a proof is put to them, as it would have been.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::CampaignService;
use super::files_and_mutants::{CampaignMaterial, CampaignMutant, MutantLabellingRole};
use super::mutant_sources::project_fingerprints;
use crate::analysis::report::ProjectMutantStatus;
use crate::projects::{self, ProjectService};
use crate::referee;
use crate::rules::{Fingerprint, MutantEvidence, RefereeMethod};
use crate::site::{JobClient, PAUSE_AFTER_FAILURE, Result, SiteServices};
use crate::store::PooledEvidence;
use crate::subjects::SubjectClient;

/// What today's referee says about a campaign's mutants.
#[derive(Default)]
struct RenewedCampaignProofs {
    evidence: HashMap<Fingerprint, MutantEvidence>,
    /// Mutants of a project that have the same id here compile to the same code.
    first_duplicates: HashMap<Fingerprint, String>,
}

/// Ends once none is left. One over a project waits until that has been settled again.
pub(super) async fn settle_outdated_campaigns(campaigns: Arc<CampaignService>) {
    loop {
        // Asked for first, so that no change goes unnoticed.
        let results_changed = campaigns.projects.results_changed.notified();
        let outdated = campaigns.site.store.outdated_campaigns().await;
        let mut is_done = outdated.is_ok();
        for id in outdated.unwrap_or_default() {
            is_done &= matches!(settle_again(&campaigns, &id).await, Ok(true));
        }
        if is_done {
            return;
        }
        tokio::time::timeout(PAUSE_AFTER_FAILURE, results_changed).await.ok();
    }
}

/// Gives false if it has to wait.
async fn settle_again(campaigns: &CampaignService, id: &str) -> Result<bool> {
    let store = &campaigns.site.store;
    let Some(material) = CampaignMaterial::load(store, id).await? else { return Ok(true) };
    let project = campaigns.lock(id).await?.plan.project().map(str::to_owned);
    let renewal = match &project {
        Some(project) if projects::is_outdated(store, project).await? => return Ok(false),
        Some(project) => renew_from_analysis(&campaigns.projects, project).await?,
        None => ask_referee(&campaigns.site, &material).await?,
    };

    let mut campaign = campaigns.lock(id).await?;
    // Read again under the lock, since deleting an account changes it.
    let Some(mut material) = CampaignMaterial::load(store, id).await? else { return Ok(true) };
    renewal.apply(&mut material, &campaigns.site, campaign.plan.study.is_some());
    let texts = (serde_json::to_string(&campaign.plan)?, serde_json::to_string(&material)?);
    campaign.is_stale = true;
    store.save_campaign_material(id, (&texts.0, &texts.1), &material.referee_evidence()).await?;
    Ok(true)
}

async fn ask_referee(
    site: &SiteServices,
    material: &CampaignMaterial,
) -> Result<RenewedCampaignProofs> {
    let jobs = JobClient::for_outdated_proofs(&site.jobs);
    let mut renewal = RenewedCampaignProofs::default();
    let outdated = material.mutants.iter().filter(|mutant| has_outdated_proof(mutant));
    let outdated = outdated.sorted_by_key(|mutant| mutant.file).collect_vec();
    for batch in outdated.chunk_by(|a, b| a.file == b.file) {
        let client = SubjectClient::new(&jobs, &material.files[batch[0].file].as_subject());
        let splices: Vec<_> = batch.iter().map(|mutant| &mutant.splice).collect();
        let findings = client.renewed_findings(&splices).await?;
        for (mutant, finding) in batch.iter().zip(findings) {
            let found = MutantEvidence::from_finding(finding);
            renewal.evidence.extend(found.map(|found| (mutant.fingerprint.clone(), found)));
        }
    }
    Ok(renewal)
}

/// It finds nothing where the project's code has changed since the campaign began.
async fn renew_from_analysis(
    projects: &ProjectService,
    project: &str,
) -> Result<RenewedCampaignProofs> {
    let mut renewal = RenewedCampaignProofs::default();
    let Some(report) = projects.folders.last_report(project).await? else { return Ok(renewal) };
    let fingerprints = project_fingerprints(project, &report);
    for (fingerprint, mutant) in fingerprints.into_iter().zip(report.mutants) {
        if mutant.status == ProjectMutantStatus::Equivalent {
            let proof = MutantEvidence::Proof { method: RefereeMethod::Compare };
            renewal.evidence.insert(fingerprint.clone(), proof);
        }
        renewal.first_duplicates.insert(fingerprint, mutant.duplicate_of.unwrap_or(mutant.id));
    }
    Ok(renewal)
}

impl RenewedCampaignProofs {
    fn apply(&self, material: &mut CampaignMaterial, site: &SiteServices, is_study: bool) {
        let first_duplicate =
            |mutant: &CampaignMutant| self.first_duplicates.get(&mutant.fingerprint);
        let first_duplicates: Vec<_> = material.mutants.iter().map(first_duplicate).collect();
        for (place, mutant) in material.mutants.iter_mut().enumerate() {
            let own = first_duplicates[place];
            let lost_twin =
                mutant.twin.take_if(|twin| own.is_none() || own != first_duplicates[*twin]);
            if has_outdated_proof(mutant) {
                let found = self.evidence.get(&mutant.fingerprint);
                let versions = &site.versions(material.files[mutant.file].language());
                mutant.ground =
                    found.map(|found| PooledEvidence::from_game_evidence(found, versions));
            } else if lost_twin.is_none() {
                continue;
            }
            if mutant.is_equivalent().is_none() {
                mutant.sealed = false;
                // A study's packets are fixed, so it takes no further mutant.
                if mutant.is_shown() || (mutant.survived && !is_study) {
                    mutant.role = MutantLabellingRole::Asked;
                }
            }
        }
        material.settled_by = referee::VERSION.to_owned();
    }
}

fn has_outdated_proof(mutant: &CampaignMutant) -> bool {
    mutant.ground.as_ref().is_some_and(PooledEvidence::is_outdated_proof)
}
