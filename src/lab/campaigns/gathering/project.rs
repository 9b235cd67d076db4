//! The mutants of a project, as its last analysis left them.

use std::collections::{HashMap, HashSet};

use super::Gatherer;
use crate::accounts::digest;
use crate::analysis::report::{ProjectMutant, Report, Status};
use crate::lab::campaigns::material::{File, Mutant};
use crate::mutation::{Operator, Splice};
use crate::play::{Denial, Error};
use crate::rules::{Fingerprint, Label, LabelGrounds, Method};
use crate::store::{Ground, Versions};

impl Gatherer<'_> {
    pub(super) async fn project(&mut self, id: &str) -> Result<(), Error> {
        let (_, report) = self.site.projects.whole_report(id, self.owner).await?;
        (report.splices.len() == report.mutants.len()).then_some(()).ok_or(Denial::NoReport)?;
        let fingerprints = project_fingerprints(id, &report);
        let Report { files, mutants, splices, code, .. } = report;
        self.found.project_code = code;
        let places: HashMap<_, usize> = files.iter().map(|it| it.name.as_str()).zip(0..).collect();
        let ease = Ease::of(&mutants);
        let mut numbers = HashMap::new();
        for ((found, splice), fingerprint) in mutants.iter().zip(splices).zip(fingerprints) {
            let Some(ground) = analysis_ground(found, &self.site.versions) else { continue };
            let file = places[found.file.as_str()];
            let mut mutant = Mutant::new(
                fingerprint,
                (file, &files[file].text),
                (found.line, splice),
                Some(found.operator.to_string()),
                found.kills.is_empty(),
            );
            (mutant.id, mutant.ground) = (Some(found.id.clone()), ground);
            mutant.twin = found.duplicate_of.as_ref().and_then(|it| numbers.get(it)).copied();
            // A proof takes the place of the status, and an older report may list no tests.
            let is_reached = !found.reached_by.is_empty() || found.status == Status::Survived;
            mutant.traits.reached = Some(is_reached);
            mutant.traits.impact = found.impact;
            numbers.insert(&found.id, self.found.mutants.len());
            self.add(mutant, ease.to_kill(found));
        }
        self.found.files.extend(files.into_iter().map(|file| File {
            path: file.name,
            text: file.text,
            subject: None,
            api: None,
            library: file.library,
        }));
        Ok(())
    }
}

/// By mutant. A file means something else in another crate, so evidence pools only on the same code.
pub fn project_fingerprints(project: &str, report: &Report) -> Vec<Fingerprint> {
    let Report { files, mutants, splices, .. } = report;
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
pub fn analysis_ground(mutant: &ProjectMutant, versions: &Versions) -> Option<Option<Ground>> {
    let (label, grounds, method) = match mutant.status {
        Status::Killed => (Label::Killable, LabelGrounds::Suite, None),
        Status::Timeout => (Label::Timeout, LabelGrounds::Suite, None),
        Status::Equivalent => (Label::Equivalent, LabelGrounds::Proof, Some(Method::Compare)),
        Status::Survived | Status::NotReached => return Some(None),
        Status::Invalid | Status::Inactive | Status::Skipped => return None,
    };
    let (test, versions) = (mutant.kills.first().map(|it| it.test.clone()), versions.clone());
    Some(Some(Ground { label, grounds, method, cause: None, test, author: None, versions }))
}

/// An analysis stops at a mutant's first kill, so hardness is told by other signs.
struct Ease<'a> {
    /// By test.
    kills: HashMap<&'a str, usize>,
    /// The files and operators of the survivors, which an anchor should not stand out from.
    files: HashSet<&'a str>,
    operators: HashSet<Operator>,
}

impl<'a> Ease<'a> {
    fn of(mutants: &'a [ProjectMutant]) -> Self {
        let mut kills = HashMap::new();
        for kill in mutants.iter().flat_map(|it| &it.kills) {
            *kills.entry(kill.test.as_str()).or_default() += 1;
        }
        let alive = mutants.iter().filter(|it| it.status.is_alive());
        let (files, operators) = alive.map(|it| (it.file.as_str(), it.operator)).unzip();
        Self { kills, files, operators }
    }

    /// It is hard if many tests reach it, and the one that kills it kills little else.
    fn to_kill(&self, mutant: &ProjectMutant) -> usize {
        let blunt = mutant.kills.iter().map(|it| self.kills[it.test.as_str()]).max().unwrap_or(0);
        let unlike = usize::from(!self.files.contains(mutant.file.as_str()))
            + usize::from(!self.operators.contains(&mutant.operator));
        (unlike << 28) + (blunt * 1000 / mutant.reached_by.len().max(1)).min((1 << 28) - 1)
    }
}
