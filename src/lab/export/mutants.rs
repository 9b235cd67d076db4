//! `mutants.csv`: a row per distinct mutant, with the label that all games and campaigns give it.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Serialize;

use super::sheet::Text;
use super::{Error, Person, Privacy, Record, Scope};
use crate::accounts::digest;
use crate::lab::campaigns::{Campaign, ItemVerdict};
use crate::rules::{Cause, Fingerprint, GameId, Grounds, Label, LabelGrounds, Method};
use crate::store::{Evidence, Ground, Store};

#[derive(Default)]
pub struct Pool {
    entries: BTreeMap<Fingerprint, Entry>,
    /// Hashes of the tests of people who are left out. Campaigns take tests from games as suites.
    withheld_tests: HashSet<String>,
}

#[derive(Default)]
struct Entry {
    row: Row,
    /// What campaigns hold that is not pooled by fingerprint: their suites' kills, and verdicts.
    grounds: Vec<Ground>,
    verdict: Option<ItemVerdict>,
    /// It is in a file of a project, so its row has no code.
    hides_code: bool,
    /// The accounts whose work on it in a campaign is exported.
    raters: HashSet<String>,
}

#[derive(Default, Serialize)]
pub struct Row {
    mutant: String,
    subject: Option<Text>,
    subject_fingerprint: String,
    line: u32,
    operator: Option<String>,
    games: usize,
    campaigns: usize,
    label: Option<Label>,
    grounds: Option<LabelGrounds>,
    probability: Option<f64>,
    method: Option<Method>,
    cause: Option<Cause>,
    killing_test: Option<Text>,
    argument: Option<Text>,
    rustc_version: Option<String>,
    referee_version: Option<String>,
    subject_source: Text,
    mutant_source: Text,
}

type People = HashMap<GameId, Vec<Option<Person>>>;

impl Pool {
    pub fn withhold_tests(&mut self, record: &Record) {
        for test in &record.game().tests {
            if test.author.is_some_and(|seat| record.person(seat).is_none()) {
                self.withheld_tests.insert(digest(test.code.source.trim()));
            }
        }
    }

    pub fn add(&mut self, record: &Record) {
        let (game, subject) = (record.game(), &record.game().setup.subject);
        for mutant in game.mutants.iter().filter(|mutant| !game.is_in_play(mutant.id)) {
            if mutant.author.is_some_and(|seat| record.person(seat).is_none()) {
                continue;
            }
            let edit = &mutant.edit;
            let entry = self.entry(&edit.fingerprint, || Row {
                subject: subject.id.clone().map(Text),
                subject_fingerprint: subject.fingerprint.0.clone(),
                line: edit.line,
                subject_source: Text(subject.source.clone()),
                mutant_source: Text(edit.source.clone()),
                ..Row::default()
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
        privacy: &Privacy<'_>,
    ) {
        for (place, mutant) in campaign.mutants.iter().enumerate().filter(|(_, it)| it.is_shown()) {
            // A player's mutant is their work. If they are included, its game has given it a row.
            let is_new = !self.entries.contains_key(&mutant.fingerprint);
            if privacy.scope != Scope::Everyone && mutant.operator.is_none() && is_new {
                continue;
            }
            let file = &campaign.files[mutant.file];
            let entry = self.entry(&mutant.fingerprint, || Row {
                subject: file
                    .subject
                    .as_ref()
                    .map_or(Some(file.path.clone()), |it| it.id.clone())
                    .map(Text),
                subject_fingerprint: file.as_subject().fingerprint.0,
                line: mutant.line,
                subject_source: Text(file.text.clone()),
                mutant_source: Text(campaign.mutated(place)),
                ..Row::default()
            });
            entry.hides_code |=
                file.subject.as_ref().is_none_or(|subject| privacy.is_project_code(subject));
            for (person, rater) in campaign.participants.iter().zip(raters) {
                if rater.is_some() && person.work.contains_key(&place) {
                    entry.raters.insert(person.account.clone());
                }
            }
            entry.row.campaigns += 1;
            entry.row.operator = entry.row.operator.take().or(mutant.operator.clone());
            entry
                .grounds
                .extend(mutant.ground.clone().filter(|it| it.grounds == LabelGrounds::Suite));
            let verdicts = entry.verdict.take().into_iter().chain([campaign.verdict(place)]);
            // A proof comes with the pooled grounds, unless it is outdated.
            let verdicts = verdicts.filter(|verdict| verdict.grounds != Some(LabelGrounds::Proof));
            entry.verdict = verdicts.max_by_key(weight);
        }
    }

    pub async fn rows(self, store: &Store, people: &People) -> Result<Vec<Row>, Error> {
        let mut rows = Vec::new();
        for (fingerprint, entry) in self.entries {
            let Entry { mut row, mut grounds, verdict, hides_code, raters } = entry;
            for found in store.evidence(&fingerprint).await? {
                let ground = Ground::of(&found.grounds, &found.versions);
                grounds.push(quoted_if(may_quote(&found, people), ground));
            }
            let pooled = store.pooled_grounds(&[&fingerprint]).await?.into_iter().map(|it| it.1);
            for ground in pooled.filter(|it| it.grounds != LabelGrounds::PlayerTest) {
                let is_included =
                    ground.author.as_ref().is_none_or(|author| raters.contains(author));
                grounds.push(quoted_if(is_included, ground));
            }
            if hides_code {
                (row.subject_source, row.mutant_source) = Default::default();
            }
            for ground in &mut grounds {
                ground.test.take_if(|test| {
                    hides_code || self.withheld_tests.contains(&digest(test.trim()))
                });
            }
            let strongest = grounds.into_iter().max_by_key(|it| (it.label, it.test.is_some()));
            rows.push(match (strongest, verdict) {
                (Some(ground), _) => grounded(row, ground),
                (None, Some(verdict)) => judged(row, verdict),
                (None, None) => Row { label: Some(Label::Open), ..row },
            });
        }
        Ok(rows)
    }

    fn entry(&mut self, mutant: &Fingerprint, row: impl FnOnce() -> Row) -> &mut Entry {
        let new = || Entry { row: Row { mutant: mutant.0.clone(), ..row() }, ..Entry::default() };
        self.entries.entry(mutant.clone()).or_insert_with(new)
    }
}

/// An argument comes before judgements, and of those the campaign with the most answers.
fn weight(verdict: &ItemVerdict) -> (bool, bool, usize) {
    let answers = verdict.equivalent + verdict.killable;
    (verdict.argument.is_some(), verdict.grounds.is_some(), answers)
}

fn grounded(row: Row, ground: Ground) -> Row {
    Row {
        label: Some(ground.label),
        grounds: Some(ground.grounds),
        method: ground.method,
        cause: ground.cause,
        killing_test: ground.test.map(Text),
        rustc_version: Some(ground.versions.rustc),
        referee_version: Some(ground.versions.referee),
        ..row
    }
}

fn judged(row: Row, verdict: ItemVerdict) -> Row {
    let is_opinion = verdict.argument.is_none() && verdict.equivalent + verdict.killable > 0;
    let is_likely = verdict.grounds == Some(LabelGrounds::Judgements);
    Row {
        label: Some(verdict.label),
        grounds: verdict.grounds,
        probability: (is_opinion || is_likely).then_some(verdict.probability),
        argument: verdict.argument.map(|it| Text(it.to_string())),
        ..row
    }
}

/// A label is a fact about the mutant, but the test behind it is the work of its author.
fn quoted_if(may_quote: bool, ground: Ground) -> Ground {
    Ground { test: ground.test.filter(|_| may_quote), ..ground }
}

fn may_quote(found: &Evidence, people: &People) -> bool {
    match found.grounds {
        Grounds::PlayerTest { author, .. } => {
            let seats = people.get(&found.game);
            author.and_then(|seat| seats?.get(seat.0)?.as_ref()).is_some()
        }
        Grounds::RefereeTest { .. } | Grounds::Proof { .. } => true,
    }
}
