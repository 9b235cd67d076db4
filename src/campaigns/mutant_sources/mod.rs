//! Collects a campaign's mutants from its source, with all that machines can say about them.

pub mod example_study;
mod games;
mod project;
mod refereeing;
mod subjects;

use super::campaign::apply_pooled_evidence;
use super::files_and_mutants::{CampaignMaterial, CampaignMutant};
use super::plan::{CampaignPlan, CampaignSource};
use super::{CampaignService, mutants_to_label};
use crate::jobs::JobPriority;
use crate::mutation::EnabledOperators;
use crate::rules::Subject;
use crate::site::{CommonError, JobClient, Result, check_length, parse_operator_names};
use crate::store::Account;
use crate::subjects::{pasted_subject, subject_page};
use example_study::gather_example;
use games::gather_games;
use project::gather_project;
pub use project::{analysis_evidence, project_fingerprints};
use refereeing::referee_survivors;
use subjects::gather_subject;

/// Collects the files and mutants of one campaign.
struct CampaignMutantFinder<'a> {
    campaigns: &'a CampaignService,
    campaign: &'a str,
    owner: &'a Account,
    jobs: JobClient,
    found: CampaignMaterial,
    /// By mutant. Of two that can be killed, the one with less is the harder.
    ease: Vec<usize>,
    /// By file, the tests whose survivors are taken.
    suites: Vec<Vec<String>>,
}

pub(super) async fn gather(
    campaigns: &CampaignService,
    campaign: &str,
    owner: &Account,
    plan: &CampaignPlan,
) -> Result<CampaignMaterial> {
    // The example is little work, and someone is waiting to try it.
    let is_example = matches!(plan.source, CampaignSource::Example { .. });
    let priority = if is_example { JobPriority::Awaited } else { JobPriority::Background };
    let jobs = JobClient::new(&campaigns.site.jobs, &owner.id, campaign, priority);
    let (found, ease, suites) = Default::default();
    let mut gatherer =
        CampaignMutantFinder { campaigns, campaign, owner, jobs, found, ease, suites };
    match &plan.source {
        CampaignSource::Subjects { subjects, operators, tests } => {
            for id in subjects {
                let subject = gatherer.shipped_subject(id).await?;
                gather_subject(&mut gatherer, subject, operators, tests, Vec::new()).await?;
            }
        }
        CampaignSource::Pasted { source, language, helpers, operators, tests, seeds } => {
            let source = pasted_subject(*language, source, helpers.as_deref());
            let subject = campaigns.subjects.subject(None, source, &owner.player_id()).await?;
            let seeds = seeds.clone().unwrap_or_default();
            gather_subject(&mut gatherer, subject, operators, tests, seeds).await?;
        }
        CampaignSource::Project { project } => gather_project(&mut gatherer, project).await?,
        CampaignSource::Games { games } => gather_games(&mut gatherer, games).await?,
        CampaignSource::Example { language } => {
            gather_example(&mut gatherer, language.unwrap_or_default()).await?
        }
    }
    if !is_example {
        apply_pooled_evidence(&campaigns.site.store, &mut gatherer.found.mutants).await?;
        referee_survivors(&mut gatherer).await?;
    }
    Ok(mutants_to_label::assign_roles(gatherer.found, &gatherer.ease, plan))
}

impl CampaignMutantFinder<'_> {
    /// Gives its place among the mutants.
    fn add(&mut self, mutant: CampaignMutant, ease: usize) -> usize {
        self.found.mutants.push(mutant);
        self.ease.push(ease);
        self.ease.len() - 1
    }

    async fn shipped_subject(&self, id: &str) -> Result<Subject> {
        let source = subject_page(id)?.into();
        self.campaigns.subjects.subject(Some(id.to_owned()), source, &self.owner.player_id()).await
    }
}

pub(super) fn parse_operators(names: &Option<String>) -> Result<EnabledOperators, CommonError> {
    let names = names.as_deref().filter(|it| !it.trim().is_empty()).unwrap_or("default");
    check_length("operators", names, 500)?;
    parse_operator_names(names)
}
