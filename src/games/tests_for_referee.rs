//! Finds the tests that the referee tries on a game's mutants before its own search.

use super::move_judging::game_client;
use crate::rules::{Fingerprint, Game, LabelSource, MutantEvidence};
use crate::site::{JobClient, Result};
use crate::store::Store;
use crate::subjects::SubjectClient;

/// How many tests of finished games the referee tries.
const STORED_TESTS: i64 = 40;

/// With `mutant`, a test that has killed it in any game or campaign is tried too, however old.
pub(super) async fn client_with_stored_tests<'a>(
    store: &Store,
    jobs: &'a JobClient,
    game: &'a Game,
    mutant: Option<&Fingerprint>,
) -> Result<SubjectClient<'a>> {
    let mut stored_tests = Vec::new();
    if let Some(mutant) = mutant {
        let strongest = (store.evidence(mutant).await?.into_iter())
            .filter(|found| found.game != game.setup.id)
            .map(|found| found.grounds)
            .filter(|it| matches!(it, MutantEvidence::PlayerTest { .. }))
            .max_by_key(MutantEvidence::label);
        stored_tests.extend(strongest.as_ref().and_then(MutantEvidence::test).map(String::from));
        let pooled = store.pooled_evidence(&[mutant]).await?.into_iter().map(|it| it.1);
        let written = pooled.filter(|it| it.grounds == LabelSource::ParticipantTest);
        stored_tests.extend(written.max_by_key(|it| it.label).and_then(|it| it.test));
    }
    let published = store.published_tests(&game.setup.subject.fingerprint, STORED_TESTS).await?;
    stored_tests.extend(published.into_iter().map(|test| test.source));
    Ok(SubjectClient { stored_tests, ..game_client(jobs, game) })
}
