//! The mutants of a project, as its last analysis left them.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::CampaignMutantFinder;
use crate::analysis::report::{AnalysisReport, ProjectMutant, ProjectMutantStatus};
use crate::campaigns::files_and_mutants::{CampaignMutant, CampaignSourceFile};
use crate::mutation::{Operator, Splice};
use crate::projects::{self, ProjectError};
use crate::rules::{Fingerprint, LabelSource, Language, MutantLabel, RefereeMethod};
use crate::site::{Result, digest};
use crate::store::{PooledEvidence, ToolVersions};

pub(super) async fn gather_project(
    gatherer: &mut CampaignMutantFinder<'_>,
    id: &str,
) -> Result<()> {
    let (_, report) =
        projects::whole_report(&gatherer.campaigns.projects, id, gatherer.owner).await?;
    (report.splices.len() == report.mutants.len()).then_some(()).ok_or(ProjectError::NoReport)?;
    let fingerprints = project_fingerprints(id, &report);
    let AnalysisReport { files, mutants, splices, code, .. } = report;
    gatherer.found.project_code = code;
    let places: HashMap<_, usize> = files.iter().map(|it| it.name.as_str()).zip(0..).collect();
    let ease = CampaignEaseEstimator::new(&mutants);
    let versions = gatherer.campaigns.site.versions(Language::Rust);
    let mut numbers = HashMap::new();
    for ((found, splice), fingerprint) in mutants.iter().zip(splices).zip(fingerprints) {
        let Some(evidence) = analysis_evidence(found, &versions) else {
            continue;
        };
        let file = places[found.file.as_str()];
        let place = (file, files[file].text.as_str());
        let operator = Some(found.operator.to_string());
        let survived = found.kills.is_empty();
        let mut mutant =
            CampaignMutant::new(fingerprint, place, (found.line, splice), operator, survived);
        (mutant.id, mutant.ground) = (Some(found.id.clone()), evidence);
        mutant.twin = found.duplicate_of.as_ref().and_then(|it| numbers.get(it)).copied();
        // A proof takes the place of the status, and an older report may list no tests.
        let is_reached =
            !found.reached_by.is_empty() || found.status == ProjectMutantStatus::Survived;
        mutant.traits.reached = Some(is_reached);
        mutant.traits.impact = found.impact;
        numbers.insert(&found.id, gatherer.add(mutant, ease.to_kill(found)));
    }
    gatherer.found.files.extend(files.into_iter().map(|file| CampaignSourceFile {
        path: file.name,
        text: file.text,
        subject: None,
        api: None,
        library: file.library,
    }));
    Ok(())
}

/// By mutant. A file means something else in another crate, so evidence pools only on the same code.
pub fn project_fingerprints(project: &str, report: &AnalysisReport) -> Vec<Fingerprint> {
    let AnalysisReport { files, mutants, splices, .. } = report;
    let code = files.iter().fold(project.to_owned(), |code, file| digest(&(code + &file.text)));
    let places: HashMap<_, usize> = files.iter().map(|file| file.name.as_str()).zip(0..).collect();
    let fingerprint = |(mutant, splice): (&ProjectMutant, &Splice)| {
        let file = places[mutant.file.as_str()];
        let name = digest(&format!("{code} {file} {:?} {}", splice.range, splice.text));
        Fingerprint(name[..32].to_owned())
    };
    mutants.iter().zip(splices).map(fingerprint).collect()
}

/// None for a mutant that was not judged.
pub fn analysis_evidence(
    mutant: &ProjectMutant,
    versions: &ToolVersions,
) -> Option<Option<PooledEvidence>> {
    use ProjectMutantStatus::*;
    let (label, grounds, method) = match mutant.status {
        Killed => (MutantLabel::Killable, LabelSource::Suite, None),
        Timeout => (MutantLabel::Timeout, LabelSource::Suite, None),
        Equivalent => (MutantLabel::Equivalent, LabelSource::Proof, Some(RefereeMethod::Compare)),
        Survived | NotReached => return Some(None),
        Invalid | Inactive | Skipped => return None,
    };
    let (test, versions) = (mutant.kills.first().map(|it| it.test.clone()), versions.clone());
    Some(Some(PooledEvidence { label, grounds, method, cause: None, test, author: None, versions }))
}

/// An analysis stops at a mutant's first kill, so hardness is told by other signs.
struct CampaignEaseEstimator<'a> {
    /// By test.
    kills: HashMap<&'a str, usize>,
    /// The files and operators of the survivors, which an anchor should not stand out from.
    files: HashSet<&'a str>,
    operators: HashSet<Operator>,
}

impl<'a> CampaignEaseEstimator<'a> {
    fn new(mutants: &'a [ProjectMutant]) -> Self {
        let kills = mutants.iter().flat_map(|it| &it.kills).counts_by(|kill| kill.test.as_str());
        let alive = mutants.iter().filter(|it| it.status.is_alive());
        let (files, operators) = alive.map(|it| (it.file.as_str(), it.operator)).unzip();
        Self { kills, files, operators }
    }

    /// It is hard if many tests reach it, and the one that kills it kills little else.
    fn to_kill(&self, mutant: &ProjectMutant) -> usize {
        let other_kills =
            mutant.kills.iter().map(|it| self.kills[it.test.as_str()]).max().unwrap_or(0);
        let unlike = usize::from(!self.files.contains(mutant.file.as_str()))
            + usize::from(!self.operators.contains(&mutant.operator));
        (unlike << 28) + (other_kills * 1000 / mutant.reached_by.len().max(1)).min((1 << 28) - 1)
    }
}
