//! `judgements.csv`: a row per opinion that a person gave, in a game or in a campaign.

use serde::Serialize;

use super::csv_file::CsvSafeText;
use super::privacy::PrivacyFilter;
use super::{ExportedGame, Result};
use crate::campaigns::{Campaign, StudyCondition, counted_answer};
use crate::consensus::EquivalenceVote;
use crate::store::variant_name;

/// One person's opinion on whether one mutant is equivalent.
#[derive(Default, Serialize)]
pub struct JudgementCsvRow {
    item: String,
    rater: String,
    /// None for unsure, which `consensus` must not take for a third label.
    label: Option<EquivalenceVote>,
    by: String,
    game: Option<String>,
    round: Option<usize>,
    campaign: Option<String>,
    order: Option<usize>,
    condition: Option<StudyCondition>,
    first_answer: Option<EquivalenceVote>,
    final_answer: Option<EquivalenceVote>,
    difficulty: Option<u32>,
    reason: Option<CsvSafeText>,
    active_ms: Option<u64>,
}

pub fn game_rows(record: &ExportedGame) -> Vec<JudgementCsvRow> {
    let rows = record.game().judgements().into_iter().filter_map(|judgement| {
        Some(JudgementCsvRow {
            item: judgement.mutant.edit.fingerprint.0.clone(),
            rater: record.pseudonym(judgement.seat)?,
            label: Some(EquivalenceVote::from_equivalence(judgement.by.says_equivalent())),
            by: variant_name(judgement.by),
            game: Some(record.id()),
            round: record.game().round_with_mutant(judgement.mutant.id).map(|round| round.number),
            difficulty: judgement.opinion.and_then(|it| it.difficulty),
            reason: judgement.opinion.and_then(|it| it.reason.clone()).map(CsvSafeText),
            active_ms: judgement.turn.and_then(|it| Some(it.active_ms?.0)),
            ..JudgementCsvRow::default()
        })
    });
    rows.collect()
}

/// The pseudonym of each participant. There is none for one who is left out or has done nothing.
pub async fn rater_pseudonyms(
    campaign: &Campaign,
    privacy: &mut PrivacyFilter<'_>,
) -> Result<Vec<Option<String>>> {
    let mut raters = Vec::new();
    for person in &campaign.participants {
        let has_consented = person.consented_at.is_some();
        raters.push(match person.work.is_empty() {
            true => None,
            false => privacy.pseudonym_in_study(&person.joined.account, has_consented).await?,
        });
    }
    Ok(raters)
}

/// `name` stands for the campaign's real id, which is its invitation.
pub fn campaign_rows(
    campaign: &Campaign,
    name: &str,
    raters: &[Option<String>],
) -> Vec<JudgementCsvRow> {
    let mut rows = Vec::new();
    for (who, person) in campaign.participants.iter().enumerate() {
        let Some(rater) = &raters[who] else { continue };
        rows.extend(person.work.iter().filter_map(|(&place, work)| {
            let counted = counted_answer(campaign, work)?;
            Some(JudgementCsvRow {
                item: campaign.mutants[place].fingerprint.0.clone(),
                rater: rater.clone(),
                label: counted.call.is_equivalent().map(EquivalenceVote::from_equivalence),
                by: if counted.by_test { "kill" } else { "answer" }.into(),
                campaign: Some(name.to_owned()),
                order: work.position,
                condition: Some(campaign.condition(who, place)),
                first_answer: work.answers.first().map(|it| it.call),
                final_answer: work.answers.last().map(|it| it.call),
                difficulty: counted.difficulty,
                reason: counted.reason.clone().map(CsvSafeText),
                active_ms: Some(counted.active_ms),
                ..JudgementCsvRow::default()
            })
        }));
    }
    rows
}
