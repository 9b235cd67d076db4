//! Settles again the campaigns whose proofs and twins another version of the referee found.
//!
//! People's answers stay. A mutant that is left without a proof is put to them, as it would have been.

use std::collections::HashMap;
use std::sync::Arc;

use super::Campaigns;
use super::gathering::{BATCH, project_fingerprints};
use super::killing::MAX_CALLS;
use super::material::{Material, Mutant, Role};
use super::plan::CampaignSource;
use crate::analysis::report::Status;
use crate::jobs::RefereeJob;
use crate::play::Error;
use crate::play::judging::Errand;
use crate::play::outdated_proofs::{PAUSE_AFTER_FAILURE, unknown_if_refused};
use crate::referee;
use crate::rules::{Fingerprint, Grounds, Method};
use crate::store::{Ground, Versions};

/// What today's referee says about a campaign's mutants.
#[derive(Default)]
struct Renewal {
    grounds: HashMap<Fingerprint, Grounds>,
    /// Mutants of a project that have the same id here compile to the same code.
    first_duplicates: HashMap<Fingerprint, String>,
}

impl Campaigns {
    /// Ends once none is left. One over a project waits until that has been settled again.
    pub(super) async fn settle_outdated_campaigns(self: Arc<Self>) {
        loop {
            // Asked for first, so that no change goes unnoticed.
            let results_changed = self.projects.next_change_of_results();
            let outdated = self.store.outdated_campaigns().await;
            let mut is_done = outdated.is_ok();
            for id in outdated.unwrap_or_default() {
                is_done &= matches!(self.settle_again(&id).await, Ok(true));
            }
            if is_done {
                return;
            }
            tokio::time::timeout(PAUSE_AFTER_FAILURE, results_changed).await.ok();
        }
    }

    /// Gives false if it has to wait.
    async fn settle_again(&self, id: &str) -> Result<bool, Error> {
        let Some(material) = self.material(id).await? else { return Ok(true) };
        let source = self.hold(id).await?.plan.source.clone();
        let renewal = match source {
            CampaignSource::Project { project } if self.projects.is_outdated(&project).await? => {
                return Ok(false);
            }
            CampaignSource::Project { project } => self.renew_from_analysis(&project).await?,
            _ => self.renew_with_referee(&material).await?,
        };

        let mut campaign = self.hold(id).await?;
        // Read again under the lock, since deleting an account changes it.
        let Some(mut material) = self.material(id).await? else { return Ok(true) };
        renewal.apply(&mut material, &self.versions, campaign.plan.study.is_some());
        let texts = (serde_json::to_string(&campaign.plan)?, serde_json::to_string(&material)?);
        campaign.is_stale = true;
        self.store.stock_campaign(id, (&texts.0, &texts.1), &material.referee_grounds()).await?;
        Ok(true)
    }

    async fn material(&self, id: &str) -> Result<Option<Material>, Error> {
        let text = self.store.campaign_material(id).await?;
        Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
    }

    async fn renew_with_referee(&self, material: &Material) -> Result<Renewal, Error> {
        let (errand, mut renewal) = (Errand::for_outdated_proofs(&self.jobs), Renewal::default());
        let outdated = material.mutants.iter().filter(|mutant| has_outdated_proof(mutant));
        let mut outdated: Vec<_> = outdated.collect();
        outdated.sort_by_key(|mutant| mutant.file);
        for batch in outdated.chunk_by(|a, b| a.file == b.file).flat_map(|it| it.chunks(BATCH)) {
            let subject = material.files[batch[0].file].text.clone();
            let mutants = batch.iter().map(|mutant| mutant.splice.apply(&subject)).collect();
            let job = RefereeJob { subject, mutants, stored_tests: vec![], max_calls: MAX_CALLS };
            let findings = unknown_if_refused(errand.run(job).await, batch.len())?;
            for (mutant, finding) in batch.iter().zip(findings) {
                let found = Grounds::of_finding(finding);
                renewal.grounds.extend(found.map(|found| (mutant.fingerprint.clone(), found)));
            }
        }
        Ok(renewal)
    }

    /// It finds nothing where the project's code has changed since the campaign began.
    async fn renew_from_analysis(&self, project: &str) -> Result<Renewal, Error> {
        let mut renewal = Renewal::default();
        let Some(report) = self.projects.last_report(project).await? else { return Ok(renewal) };
        for (fingerprint, mutant) in
            project_fingerprints(project, &report).into_iter().zip(report.mutants)
        {
            if mutant.status == Status::Equivalent {
                let proof = Grounds::Proof { method: Method::Compare };
                renewal.grounds.insert(fingerprint.clone(), proof);
            }
            renewal.first_duplicates.insert(fingerprint, mutant.duplicate_of.unwrap_or(mutant.id));
        }
        Ok(renewal)
    }
}

impl Renewal {
    fn apply(&self, material: &mut Material, versions: &Versions, is_study: bool) {
        let first_duplicate = |mutant: &Mutant| self.first_duplicates.get(&mutant.fingerprint);
        let first_duplicates: Vec<_> = material.mutants.iter().map(first_duplicate).collect();
        for (place, mutant) in material.mutants.iter_mut().enumerate() {
            let own = first_duplicates[place];
            let lost_twin =
                mutant.twin.take_if(|twin| own.is_none() || own != first_duplicates[*twin]);
            if has_outdated_proof(mutant) {
                let found = self.grounds.get(&mutant.fingerprint);
                mutant.ground = found.map(|found| Ground::of(found, versions));
            } else if lost_twin.is_none() {
                continue;
            }
            if mutant.is_equivalent().is_none() {
                mutant.sealed = false;
                // A study's packets are fixed, so it takes no further mutant.
                if mutant.is_shown() || (mutant.survived && !is_study) {
                    mutant.role = Role::Asked;
                }
            }
        }
        material.settled_by = referee::VERSION.to_owned();
    }
}

fn has_outdated_proof(mutant: &Mutant) -> bool {
    mutant.ground.as_ref().is_some_and(Ground::is_outdated_proof)
}
