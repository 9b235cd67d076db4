//! The report data of a set of finished games. A mutant that was in several counts once.

use std::collections::HashMap;

use itertools::Itertools;

use super::data::{
    CampaignMutantStatus, CountedAnswer, LabelReportData, LabelReportMutant, LabelReportPerson,
};
use crate::accounts::AccountError;
use crate::campaigns::creation::{admit_games, load_game};
use crate::campaigns::owner_actions::excerpt;
use crate::consensus::EquivalenceVote;
use crate::languages::{self, LanguageSupport};
use crate::mutation::Splice;
use crate::rules::{Game, MutatedSource, PlayerId, Subject};
use crate::site::{Result, digest};
use crate::store::{Account, Store};

/// With no ids, takes the reader's own games.
pub async fn games_report_data(
    store: &Store,
    mut ids: Vec<String>,
    reader: &Account,
    names: bool,
) -> Result<LabelReportData> {
    admit_games(store, reader, &mut ids).await?;
    let mut games = Vec::new();
    for id in &ids {
        games.push(load_game(store, id).await?);
    }
    games.sort_by_key(|game| game.setup.created_at);
    let mut data = LabelReportData { games: games.len(), ..LabelReportData::default() };
    let mut places = HashMap::new();
    for (game, mutant) in games.iter().flat_map(|it| it.mutants.iter().map(move |m| (it, m))) {
        let place = *places.entry(&mutant.edit.fingerprint).or_insert_with(|| {
            data.mutants.push(described(data.mutants.len() + 1, &game.setup.subject, &mutant.edit));
            data.mutants.len() - 1
        });
        // Tests from other games and campaigns are not the reader's to see.
        let killer = mutant.killer().map(|(test, _)| game.test(test).code.source.clone());
        let evidence = &mut data.mutants[place].evidence;
        evidence.killing_test = evidence.killing_test.take().or(killer);
    }
    let fingerprints = places.keys().copied().collect_vec();
    for (fingerprint, pooled) in store.pooled_evidence(&fingerprints).await? {
        let mutant = &mut data.mutants[places[&fingerprint]];
        if mutant.label < pooled.label {
            (mutant.label, mutant.grounds) = (pooled.label, Some(pooled.grounds));
            mutant.evidence.method = pooled.method;
        }
    }
    for mutant in &mut data.mutants {
        mutant.fate =
            CampaignMutantStatus::new(mutant.evidence.killing_test.is_some(), mutant.label);
    }

    let mut seen = HashMap::new();
    for id in games.iter().flat_map(people).unique().collect_vec() {
        seen.insert(id, (data.people.len(), 0));
        let account = store.account(id).await?.ok_or(AccountError::NoSuchPlayer)?;
        let person = if names { account.name } else { pseudonym(&account, reader) };
        data.people.push(LabelReportPerson { person, ..Default::default() });
    }
    data.number_namesakes();
    for (number, game) in (1..).zip(&games) {
        for judgement in game.judgements() {
            let (who, count) = seen.get_mut(&game.player(judgement.seat).id).expect("just added");
            *count += 1;
            let call = EquivalenceVote::from_equivalence(judgement.by.says_equivalent());
            data.answers.push(CountedAnswer {
                who: *who,
                person: data.people[*who].person.clone(),
                order: *count,
                game: Some(number),
                by: Some(judgement.by),
                time_ms: judgement.turn.map(|it| it.active_ms.unwrap_or(it.spent_ms).0),
                difficulty: judgement.opinion.and_then(|it| it.difficulty),
                reason: judgement.opinion.and_then(|it| it.reason.clone()),
                killed: call == EquivalenceVote::Killable,
                ..data.mutants[places[&judgement.mutant.edit.fingerprint]].answered(call)
            });
        }
    }
    Ok(data)
}

fn people(game: &Game) -> impl Iterator<Item = &PlayerId> {
    game.members.iter().map(|it| &it.player).filter(|it| it.bot.is_none()).map(|it| &it.id)
}

fn pseudonym(account: &Account, reader: &Account) -> String {
    // Any reader can ask for the names too, so each reader gets pseudonyms of their own.
    let secrets = format!("games {} {}", reader.pseudonym, account.pseudonym);
    format!("p-{}", &digest(&secrets)[..8])
}

fn described(number: usize, subject: &Subject, edit: &MutatedSource) -> LabelReportMutant {
    let splice = Splice::between_words(&subject.source, &edit.source);
    let LanguageSupport { extension, conventions, .. } = languages::support(subject.language);
    let stem = (conventions.file_stem)(&subject.source);
    let name = match &subject.id {
        Some(id) => stem.unwrap_or(id).to_owned(),
        None => format!("{}_{}", stem.unwrap_or("subject"), &subject.fingerprint.0[..6]),
    };
    LabelReportMutant {
        number,
        mutant: edit.fingerprint.0.clone(),
        file: format!("{name}.{extension}"),
        line: edit.line,
        operator: edit.operator.clone(),
        removed: excerpt(&subject.source[splice.range]),
        inserted: excerpt(&splice.text),
        ..LabelReportMutant::default()
    }
}
