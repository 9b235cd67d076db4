//! `judgements.csv`: a row per opinion that a person gave, in a game or in a campaign.

use serde::Serialize;

use super::sheet::Text;
use super::{Error, Privacy, Record};
use crate::consensus::Call;
use crate::lab::campaigns::{Campaign, Condition};
use crate::store::word;

#[derive(Default, Serialize)]
pub struct Row {
    item: String,
    rater: String,
    /// None for unsure, which `consensus` must not take for a third label.
    label: Option<Call>,
    by: String,
    game: Option<String>,
    round: Option<usize>,
    campaign: Option<String>,
    order: Option<usize>,
    condition: Option<Condition>,
    first_answer: Option<Call>,
    final_answer: Option<Call>,
    difficulty: Option<u32>,
    reason: Option<Text>,
    active_ms: Option<u64>,
}

pub fn of_game(record: &Record) -> Vec<Row> {
    let rows = record.game().judgements().into_iter().filter_map(|given| {
        Some(Row {
            item: given.mutant.edit.fingerprint.0.clone(),
            rater: record.pseudonym(given.seat)?,
            label: Some(Call::of(given.by.says_equivalent())),
            by: word(given.by),
            game: Some(record.id()),
            round: record.game().round_of(given.mutant.id).map(|round| round.number),
            difficulty: given.opinion.and_then(|it| it.difficulty),
            reason: given.opinion.and_then(|it| it.reason.clone()).map(Text),
            active_ms: given.turn.and_then(|it| Some(it.active_ms?.0)),
            ..Row::default()
        })
    });
    rows.collect()
}

/// The pseudonym of each participant. There is none for one who is left out or has done nothing.
pub async fn raters(
    campaign: &Campaign,
    privacy: &mut Privacy<'_>,
) -> Result<Vec<Option<String>>, Error> {
    let mut raters = Vec::new();
    for person in &campaign.participants {
        let has_consented = person.consented_at.is_some();
        raters.push(match person.work.is_empty() {
            true => None,
            false => privacy.pseudonym_in_study(&person.account, has_consented).await?,
        });
    }
    Ok(raters)
}

/// `name` stands for the campaign's real id, which is its invitation.
pub fn of_campaign(campaign: &Campaign, name: &str, raters: &[Option<String>]) -> Vec<Row> {
    let mut rows = Vec::new();
    for (who, person) in campaign.participants.iter().enumerate() {
        let Some(rater) = &raters[who] else { continue };
        rows.extend(person.work.iter().filter_map(|(&place, work)| {
            let counted = campaign.counted(work)?;
            Some(Row {
                item: campaign.mutants[place].fingerprint.0.clone(),
                rater: rater.clone(),
                label: counted.call.is_equivalent().map(Call::of),
                by: if counted.by_test { "kill" } else { "answer" }.into(),
                campaign: Some(name.to_owned()),
                order: work.position,
                condition: Some(campaign.condition(who, place)),
                first_answer: work.first().map(|it| it.call),
                final_answer: work.last().map(|it| it.call),
                difficulty: counted.difficulty,
                reason: counted.reason.clone().map(Text),
                active_ms: Some(counted.active_ms),
                ..Row::default()
            })
        }));
    }
    rows
}
