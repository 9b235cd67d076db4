//! Collects a campaign's mutants from its source, with all that machines can say about them.

pub(super) mod example;
mod games;
mod hearing;
mod project;
mod subjects;

use super::material::{File, Mutant};
use super::plan::{CampaignSource, Plan, malformed};
use super::{Campaigns, campaign};
use crate::jobs::Priority;
use crate::mutation::Operators;
use crate::play::judging::Errand;
use crate::play::{self, Denial, Error};
use crate::store::Account;
pub(super) use hearing::BATCH;
pub(super) use project::{analysis_ground, project_fingerprints};

#[derive(Default)]
pub(super) struct Gathered {
    pub files: Vec<File>,
    pub mutants: Vec<Mutant>,
    /// By mutant. Of two that can be killed, the one with less is the harder.
    pub ease: Vec<usize>,
    pub project_code: Option<String>,
}

struct Gatherer<'a> {
    site: &'a Campaigns,
    campaign: &'a str,
    owner: &'a Account,
    errand: Errand,
    found: Gathered,
    /// By file, the tests whose survivors are taken.
    suites: Vec<Vec<String>>,
}

impl Campaigns {
    pub(super) async fn gather(
        &self,
        campaign: &str,
        owner: &Account,
        plan: &Plan,
    ) -> Result<Gathered, Error> {
        // The example is little work, and someone is waiting to try it.
        let is_example = matches!(plan.source, CampaignSource::Example);
        let priority = if is_example { Priority::Awaited } else { Priority::Background };
        let errand = Errand::new(&self.jobs, &owner.id, campaign, priority);
        let (found, suites) = Default::default();
        let mut gatherer = Gatherer { site: self, campaign, owner, errand, found, suites };
        match &plan.source {
            CampaignSource::Subjects { subjects, operators, tests } => {
                for id in subjects {
                    let source = play::subject_page(id)?.source;
                    gatherer.subject((Some(id), source), operators, tests.as_deref(), &[]).await?;
                }
            }
            CampaignSource::Pasted { source, operators, tests, seeds } => {
                let seeds = seeds.as_deref().unwrap_or_default();
                gatherer
                    .subject((None, source.clone()), operators, tests.as_deref(), seeds)
                    .await?;
            }
            CampaignSource::Project { project } => gatherer.project(project).await?,
            CampaignSource::Games { games } => gatherer.games(games).await?,
            CampaignSource::Example => gatherer.example().await?,
        }
        if !is_example {
            campaign::pool(&self.store, &mut gatherer.found.mutants).await?;
            gatherer.hear_survivors().await?;
        }
        Ok(gatherer.found)
    }
}

impl Gatherer<'_> {
    fn add(&mut self, mutant: Mutant, ease: usize) {
        self.found.mutants.push(mutant);
        self.found.ease.push(ease);
    }
}

pub(super) fn operators(names: &Option<String>) -> Result<Operators, Denial> {
    let names = names.as_deref().filter(|it| !it.trim().is_empty()).unwrap_or("default");
    crate::play::check_length("operators", names, 500)?;
    let unknown = |cause: &dyn ToString| malformed(cause.to_string().trim_end_matches('.'));
    names.parse().map_err(|cause| unknown(&cause))
}
