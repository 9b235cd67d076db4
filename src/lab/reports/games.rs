//! The facts of a set of finished games. A mutant that was in several counts once.

use std::collections::HashMap;

use super::facts::{Answer, Facts, MutantFacts, MutantFate, PersonFacts};
use crate::accounts::digest;
use crate::consensus::Call;
use crate::lab::campaigns::excerpt;
use crate::mutation::Splice;
use crate::play::{Denial, Error};
use crate::rules::{Game, GameId, Mutant, PlayerId, Subject};
use crate::store::{Account, Store};

impl Facts {
    pub async fn of_games(
        store: &Store,
        ids: &[String],
        reader: &Account,
        names: bool,
    ) -> Result<Self, Error> {
        let mut games = Vec::new();
        for id in ids {
            games.push(store.log(&GameId(id.clone())).await?.ok_or(Denial::NoSuchGame)?.game);
        }
        games.sort_by_key(|game| game.setup.created_at);
        let mut facts = Self { games: games.len(), ..Self::default() };
        let (mut places, mut killed) = (HashMap::new(), Vec::new());
        for (game, mutant) in games.iter().flat_map(|it| it.mutants.iter().map(move |m| (it, m))) {
            let place = *places.entry(&mutant.edit.fingerprint).or_insert_with(|| {
                killed.push(false);
                facts.mutants.push(described(killed.len(), &game.setup.subject, mutant));
                killed.len() - 1
            });
            killed[place] |= mutant.killer().is_some();
            // Tests from other games and campaigns are not the reader's to see.
            let killer = mutant.killer().map(|(test, _)| game.test(test).code.source.clone());
            let evidence = &mut facts.mutants[place].evidence;
            evidence.killing_test = evidence.killing_test.take().or(killer);
        }
        for (fingerprint, ground) in
            store.pooled_grounds(&Vec::from_iter(places.keys().copied())).await?
        {
            let mutant = &mut facts.mutants[places[&fingerprint]];
            if mutant.label < ground.label {
                (mutant.label, mutant.grounds) = (ground.label, Some(ground.grounds));
                mutant.evidence.method = ground.method;
            }
        }
        for (mutant, was_killed) in facts.mutants.iter_mut().zip(killed) {
            mutant.fate = MutantFate::of(was_killed, mutant.label);
        }

        let mut seen = HashMap::new();
        for game in &games {
            for id in people(game) {
                if !seen.contains_key(id) {
                    seen.insert(id, (facts.people.len(), 0));
                    facts.people.push(person(store, id, reader, names).await?);
                }
            }
        }
        facts.number_namesakes();
        for (number, game) in (1..).zip(&games) {
            for given in game.judgements() {
                let (who, count) = seen.get_mut(&game.player(given.seat).id).expect("just added");
                *count += 1;
                let call = Call::of(given.by.says_equivalent());
                let time_ms = given.turn.map(|it| it.active_ms.unwrap_or(it.spent_ms).0);
                facts.answers.push(Answer {
                    who: *who,
                    person: facts.people[*who].person.clone(),
                    order: *count,
                    game: Some(number),
                    by: Some(given.by),
                    time_ms,
                    difficulty: given.opinion.and_then(|it| it.difficulty),
                    reason: given.opinion.and_then(|it| it.reason.clone()),
                    killed: call == Call::Killable,
                    ..facts.mutants[places[&given.mutant.edit.fingerprint]].answered(call)
                });
            }
        }
        Ok(facts)
    }
}

fn people(game: &Game) -> impl Iterator<Item = &PlayerId> {
    game.members.iter().map(|it| &it.player).filter(|it| it.bot.is_none()).map(|it| &it.id)
}

async fn person(
    store: &Store,
    id: &PlayerId,
    reader: &Account,
    names: bool,
) -> Result<PersonFacts, Error> {
    let account = store.account(id).await?.ok_or(Denial::NoSuchPlayer)?;
    // Any reader can ask for the names too, so each reader gets pseudonyms of their own.
    let secrets = format!("games {} {}", reader.pseudonym, account.pseudonym);
    let pseudonym = format!("p-{}", &digest(&secrets)[..8]);
    Ok(PersonFacts { person: if names { account.name } else { pseudonym }, ..Default::default() })
}

fn described(number: usize, subject: &Subject, Mutant { edit, .. }: &Mutant) -> MutantFacts {
    let splice = Splice::between_words(&subject.source, &edit.source);
    let pasted = format!("subject_{}", &subject.fingerprint.0[..6]);
    MutantFacts {
        number,
        mutant: edit.fingerprint.0.clone(),
        file: format!("{}.rs", subject.id.as_ref().unwrap_or(&pasted)),
        line: edit.line,
        operator: edit.operator.clone(),
        removed: excerpt(&subject.source[splice.range]),
        inserted: excerpt(&splice.text),
        ..MutantFacts::default()
    }
}
