//! Asks the referee about the survivors of subjects, and measures how near tests come to killing them.

use super::CampaignMutantFinder;
use crate::campaigns::files_and_mutants::{CampaignMaterial, CampaignMutant};
use crate::campaigns::preparation::{CampaignPrepStage, CampaignPreparation, tell_progress};
use crate::consensus::EquivalenceFeatures;
use crate::mutation::Splice;
use crate::rules::{MissReason, MutantEvidence};
use crate::site::Result;
use crate::store::PooledEvidence;
use crate::subjects::{REFEREE_BATCH, SubjectClient, count_kills};

/// How many proposed tests measure how hard a mutant is.
const REFERENCE_TESTS: usize = 16;

pub(super) async fn referee_survivors(gatherer: &mut CampaignMutantFinder<'_>) -> Result<()> {
    let mut by_file = vec![Vec::new(); gatherer.found.files.len()];
    for (place, mutant) in gatherer.found.mutants.iter().enumerate() {
        // A project's survivors have been before the referee in its analysis.
        if mutant.survived && gatherer.found.files[mutant.file].subject.is_some() {
            by_file[mutant.file].push(place);
        }
    }
    let total = by_file.iter().map(Vec::len).sum();
    let mut progress = CampaignPreparation { stage: CampaignPrepStage::Refereeing, done: 0, total };
    for (file, survivors) in by_file.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        tell_progress(gatherer.campaigns, gatherer.campaign, progress);
        let CampaignMaterial { files, mutants, .. } = &mut gatherer.found;
        let client = SubjectClient::new(&gatherer.jobs, &files[file].as_subject());
        let proposed = client.proposed_tests(REFERENCE_TESTS, 1, 0).await?;
        // Reach and infection are those of the suite, or where there is none, of the proposed tests.
        let suite =
            if gatherer.suites[file].is_empty() { &proposed } else { &gatherer.suites[file] };

        for batch in survivors.chunks(REFEREE_BATCH) {
            let rows = client.kill_matrix(&splices(mutants, batch), &proposed).await?;
            for (&place, row) in batch.iter().zip(rows) {
                gatherer.ease[place] = count_kills(&row);
            }
            if !suite.is_empty() {
                let rows = client.misses(&splices(mutants, batch), suite.clone()).await?;
                for (&place, row) in batch.iter().zip(rows) {
                    note_misses(&mut mutants[place].traits, &row);
                }
            }
            // A game or another campaign may have settled some of them.
            let mut open = batch.to_vec();
            open.retain(|&place| mutants[place].ground.is_none());
            let findings = client.findings(&splices(mutants, &open)).await?;
            for (place, finding) in open.into_iter().zip(findings) {
                let versions = &gatherer.campaigns.site.versions(client.subject.language);
                mutants[place].ground = MutantEvidence::from_finding(finding)
                    .map(|found| PooledEvidence::from_game_evidence(&found, versions));
            }
            progress.done += batch.len();
            tell_progress(gatherer.campaigns, gatherer.campaign, progress);
        }
    }
    Ok(())
}

/// A test that kills has reached and infected.
fn note_misses(traits: &mut EquivalenceFeatures, row: &[Option<MissReason>]) {
    let furthest = row.iter().map(|miss| miss.unwrap_or(MissReason::NotPropagated)).max();
    traits.reached = furthest.map(|miss| miss != MissReason::NotReached);
    traits.infected = match furthest {
        Some(MissReason::NotInfected) => Some(false),
        Some(MissReason::NotPropagated) => Some(true),
        _ => None,
    };
}

fn splices<'a>(mutants: &'a [CampaignMutant], places: &[usize]) -> Vec<&'a Splice> {
    places.iter().map(|&place| &mutants[place].splice).collect()
}
