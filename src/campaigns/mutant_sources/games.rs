//! The mutants of finished games, and the claims that people made about them.

use std::collections::HashMap;

use super::CampaignMutantFinder;
use super::subjects::add_subject;
use crate::campaigns::creation::load_game;
use crate::campaigns::files_and_mutants::{CampaignMutant, ClaimFromGame};
use crate::consensus::EquivalenceVote;
use crate::mutation::{Splice, SubjectSource};
use crate::rules::{Fingerprint, Game, GameId, MutantEvidence};
use crate::site::Result;
use crate::store::PooledEvidence;

pub(super) async fn gather_games(
    gatherer: &mut CampaignMutantFinder<'_>,
    ids: &[String],
) -> Result<()> {
    let (mut files, mut places) = (HashMap::new(), HashMap::new());
    let site = &gatherer.campaigns.site;
    for id in ids {
        let game = load_game(&site.store, id).await?;
        let subject = &game.setup.subject;
        // By text, since edits refer to it. The same tokens can be laid out in another way.
        let source = SubjectSource::from(subject);
        if !files.contains_key(&source) {
            let file = add_subject(gatherer, subject.clone(), Vec::new()).await?;
            files.insert(source.clone(), file);
        }
        for played in &game.mutants {
            let edit = &played.edit;
            let place = *places.entry(edit.fingerprint.clone()).or_insert_with(|| {
                let file = (files[&source], subject.source.as_str());
                let change = (edit.line, Splice::between_words(&subject.source, &edit.source));
                let operator = edit.operator.clone();
                let fingerprint = edit.fingerprint.clone();
                gatherer.add(CampaignMutant::new(fingerprint, file, change, operator, true), 0)
            });
            let mutant = &mut gatherer.found.mutants[place];
            if let Some((test, failure)) = played.killer() {
                let (test, cause) = (game.test(test).code.source.clone(), failure.cause);
                let kill = MutantEvidence::PlayerTest { author: None, test, cause };
                mutant.learn(PooledEvidence::from_game_evidence(
                    &kill,
                    &site.versions(subject.language),
                ));
                mutant.survived = false;
                // One that met many tests before it died was hard.
                gatherer.ease[place] = usize::MAX - played.meetings.len();
            }
        }
        note_claims(&mut gatherer.found.mutants, &places, &game);
    }
    Ok(())
}

/// For mutants that were generated, and that someone also played.
pub(super) async fn add_claims(
    gatherer: &mut CampaignMutantFinder<'_>,
    games: &[GameId],
) -> Result<()> {
    let mutants = &mut gatherer.found.mutants;
    let places: HashMap<_, usize> =
        mutants.iter().map(|it| it.fingerprint.clone()).zip(0..).collect();
    for id in games {
        let Some(log) = gatherer.campaigns.site.store.log(id).await? else { continue };
        note_claims(mutants, &places, &log.game);
    }
    Ok(())
}

/// `places` has each mutant's by its fingerprint.
fn note_claims(mutants: &mut [CampaignMutant], places: &HashMap<Fingerprint, usize>, game: &Game) {
    for judgement in game.judgements().into_iter().filter(|it| it.by.says_equivalent()) {
        let Some(&place) = places.get(&judgement.mutant.edit.fingerprint) else { continue };
        let claim = ClaimFromGame {
            account: game.player(judgement.seat).id.0.clone(),
            call: EquivalenceVote::Equivalent,
        };
        if !mutants[place].claims.contains(&claim) {
            mutants[place].claims.push(claim);
        }
    }
}
