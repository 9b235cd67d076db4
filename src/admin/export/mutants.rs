//! `mutants.csv`: a row per distinct mutant, with the label that all games and campaigns give it.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Serialize;

use super::csv_file::CsvSafeText;
use super::privacy::{ExportConsentScope, PrivacyFilter};
use super::{ExportedGame, ExportedPlayer, Result};
use crate::campaigns::{Campaign, MutantLabelVerdict, mutant_verdict};
use crate::rules::{
    FailureCause, Fingerprint, GameId, LabelSource, Language, MutantEvidence, MutantLabel,
    RefereeMethod, Subject,
};
use crate::site::digest;
use crate::store::{GameEvidence, PooledEvidence, Store};

/// Collects the mutants of all games and campaigns, by fingerprint.
#[derive(Default)]
pub struct MutantExporter {
    entries: BTreeMap<Fingerprint, ExportedMutant>,
    /// Hashes of the tests of people who are left out. Campaigns take tests from games as suites.
    withheld_tests: HashSet<String>,
}

#[derive(Default)]
struct ExportedMutant {
    row: MutantCsvRow,
    /// What campaigns hold that is not pooled by fingerprint: their suites' kills, and verdicts.
    grounds: Vec<PooledEvidence>,
    verdict: Option<MutantLabelVerdict>,
    /// It is in a file of a project, so its row has no code.
    hides_code: bool,
    /// The accounts whose work on it in a campaign is exported.
    raters: HashSet<String>,
}

/// A mutant, its label, and the evidence for that label.
#[derive(Default, Serialize)]
pub struct MutantCsvRow {
    mutant: String,
    subject: Option<CsvSafeText>,
    subject_fingerprint: String,
    line: u32,
    operator: Option<String>,
    games: usize,
    campaigns: usize,
    label: Option<MutantLabel>,
    grounds: Option<LabelSource>,
    probability: Option<f64>,
    method: Option<RefereeMethod>,
    cause: Option<FailureCause>,
    killing_test: Option<CsvSafeText>,
    argument: Option<CsvSafeText>,
    rustc_version: Option<String>,
    referee_version: Option<String>,
    subject_source: CsvSafeText,
    mutant_source: CsvSafeText,
    language: Language,
    compiler_version: Option<String>,
    /// As JSON.
    helpers: Option<String>,
}

type ExportPlayersByGame = HashMap<GameId, Vec<Option<ExportedPlayer>>>;

impl MutantExporter {
    pub fn withhold_tests(&mut self, record: &ExportedGame) {
        let withheld = record.game().tests.iter().filter(|test| record.leaves_out(test.author));
        self.withheld_tests.extend(withheld.map(|test| digest(test.code.source.trim())));
    }

    pub fn add(&mut self, record: &ExportedGame) {
        let (game, subject) = (record.game(), &record.game().setup.subject);
        let ended = game.mutants.iter().filter(|mutant| !game.is_in_play(mutant.id));
        for edit in ended.filter(|it| !record.leaves_out(it.author)).map(|it| &it.edit) {
            let entry = self.entry(&edit.fingerprint, || MutantCsvRow {
                subject: subject.id.clone().map(CsvSafeText),
                subject_fingerprint: subject.fingerprint.0.clone(),
                line: edit.line,
                subject_source: CsvSafeText(subject.source.clone()),
                mutant_source: CsvSafeText(edit.source.clone()),
                language: subject.language,
                helpers: helpers_json(subject),
                ..MutantCsvRow::default()
            });
            entry.hides_code |= record.hides_code;
            let row = &mut entry.row;
            row.games += 1;
            row.operator = row.operator.take().or(edit.operator.clone());
        }
    }

    /// Adds the mutants that people were asked about. Games must have been added before.
    pub fn add_campaign(
        &mut self,
        campaign: &Campaign,
        raters: &[Option<String>],
        privacy: &PrivacyFilter<'_>,
    ) {
        for (place, mutant) in campaign.mutants.iter().enumerate().filter(|(_, it)| it.is_shown()) {
            // A player's mutant is their work. If they are included, its game has given it a row.
            let is_new = !self.entries.contains_key(&mutant.fingerprint);
            if privacy.scope != ExportConsentScope::Everyone && mutant.operator.is_none() && is_new
            {
                continue;
            }
            let file = &campaign.files[mutant.file];
            let name = file.subject.as_ref().map_or(Some(file.path.clone()), |it| it.id.clone());
            let entry = self.entry(&mutant.fingerprint, || MutantCsvRow {
                subject: name.map(CsvSafeText),
                subject_fingerprint: file.as_subject().fingerprint.0,
                line: mutant.line,
                subject_source: CsvSafeText(file.text.clone()),
                mutant_source: CsvSafeText(campaign.mutated(place)),
                language: file.language(),
                helpers: file.subject.as_ref().and_then(helpers_json),
                ..MutantCsvRow::default()
            });
            entry.hides_code |=
                file.subject.as_ref().is_none_or(|subject| privacy.is_project_code(subject));
            for (person, rater) in campaign.participants.iter().zip(raters) {
                if rater.is_some() && person.work.contains_key(&place) {
                    entry.raters.insert(person.joined.account.clone());
                }
            }
            entry.row.campaigns += 1;
            entry.row.operator = entry.row.operator.take().or(mutant.operator.clone());
            let suite_kill = mutant.ground.clone().filter(|it| it.grounds == LabelSource::Suite);
            entry.grounds.extend(suite_kill);
            let verdicts =
                entry.verdict.take().into_iter().chain([mutant_verdict(campaign, place)]);
            // A proof comes with the pooled grounds, unless it is outdated.
            let verdicts = verdicts.filter(|verdict| verdict.grounds != Some(LabelSource::Proof));
            entry.verdict = verdicts.max_by_key(weight);
        }
    }

    pub async fn rows(
        self,
        store: &Store,
        people: &ExportPlayersByGame,
    ) -> Result<Vec<MutantCsvRow>> {
        let mut rows = Vec::new();
        for (fingerprint, entry) in self.entries {
            let ExportedMutant { mut row, mut grounds, verdict, hides_code, raters } = entry;
            for found in store.evidence(&fingerprint).await? {
                let evidence = PooledEvidence::from_game_evidence(&found.grounds, &found.versions);
                grounds.push(quoted_if(may_quote(&found, people), evidence));
            }
            let pooled = store.pooled_evidence(&[&fingerprint]).await?.into_iter().map(|it| it.1);
            for evidence in pooled.filter(|it| it.grounds != LabelSource::PlayerTest) {
                let is_included =
                    evidence.author.as_ref().is_none_or(|author| raters.contains(author));
                grounds.push(quoted_if(is_included, evidence));
            }
            if hides_code {
                (row.subject_source, row.mutant_source, row.helpers) = Default::default();
            }
            for evidence in &mut grounds {
                evidence.test.take_if(|test| {
                    hides_code || self.withheld_tests.contains(&digest(test.trim()))
                });
            }
            let strongest = grounds.into_iter().max_by_key(|it| (it.label, it.test.is_some()));
            rows.push(match (strongest, verdict) {
                (Some(evidence), _) => with_evidence(row, evidence),
                (None, Some(verdict)) => with_verdict(row, verdict),
                (None, None) => MutantCsvRow { label: Some(MutantLabel::Open), ..row },
            });
        }
        Ok(rows)
    }

    fn entry(
        &mut self,
        mutant: &Fingerprint,
        row: impl FnOnce() -> MutantCsvRow,
    ) -> &mut ExportedMutant {
        let new = || ExportedMutant {
            row: MutantCsvRow { mutant: mutant.0.clone(), ..row() },
            ..ExportedMutant::default()
        };
        self.entries.entry(mutant.clone()).or_insert_with(new)
    }
}

fn helpers_json(subject: &Subject) -> Option<String> {
    (!subject.helpers.is_empty()).then(|| serde_json::json!(subject.helpers).to_string())
}

/// An argument comes before judgements, and of those the campaign with the most answers.
fn weight(verdict: &MutantLabelVerdict) -> (bool, bool, usize) {
    let answers = verdict.equivalent + verdict.killable;
    (verdict.argument.is_some(), verdict.grounds.is_some(), answers)
}

fn with_evidence(row: MutantCsvRow, evidence: PooledEvidence) -> MutantCsvRow {
    MutantCsvRow {
        label: Some(evidence.label),
        grounds: Some(evidence.grounds),
        method: evidence.method,
        cause: evidence.cause,
        killing_test: evidence.test.map(CsvSafeText),
        rustc_version: (row.language == Language::Rust).then(|| evidence.versions.compiler.clone()),
        compiler_version: Some(evidence.versions.compiler),
        referee_version: Some(evidence.versions.referee),
        ..row
    }
}

fn with_verdict(row: MutantCsvRow, verdict: MutantLabelVerdict) -> MutantCsvRow {
    let is_opinion = verdict.argument.is_none() && verdict.equivalent + verdict.killable > 0;
    let is_likely = verdict.grounds == Some(LabelSource::Judgements);
    MutantCsvRow {
        label: Some(verdict.label),
        grounds: verdict.grounds,
        probability: (is_opinion || is_likely).then_some(verdict.probability),
        argument: verdict.argument.map(|it| CsvSafeText(it.to_string())),
        ..row
    }
}

/// A label is a fact about the mutant, but the test behind it is the work of its author.
fn quoted_if(may_quote: bool, evidence: PooledEvidence) -> PooledEvidence {
    PooledEvidence { test: evidence.test.filter(|_| may_quote), ..evidence }
}

fn may_quote(found: &GameEvidence, people: &ExportPlayersByGame) -> bool {
    match found.grounds {
        MutantEvidence::PlayerTest { author, .. } => {
            let seats = people.get(&found.game);
            author.and_then(|seat| seats?.get(seat.0)?.as_ref()).is_some()
        }
        MutantEvidence::RefereeTest { .. } | MutantEvidence::Proof { .. } => true,
    }
}
