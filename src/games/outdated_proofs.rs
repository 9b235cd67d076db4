//! Settles again the mutants of games whose proofs another version of the referee made.
//!
//! Their labels follow the new findings, and the games keep their points.

use std::sync::Arc;

use super::registry::GameRegistry;
use super::tests_for_referee::client_with_stored_tests;
use crate::rules::{GameCommand, MutantEvidence};
use crate::site::{JobClient, PAUSE_AFTER_FAILURE, Result};
use crate::store::{GameEvidence, OutdatedProof};

/// Runs for as long as the server does, since a game in play can bring an outdated proof later.
pub(super) async fn keep_proofs_current(games: Arc<GameRegistry>) {
    loop {
        match settle_outdated_proofs(&games).await {
            Ok(()) => games.outdated_proof_stored.notified().await,
            Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
        }
    }
}

/// A failure in one game does not hold up the others.
async fn settle_outdated_proofs(games: &Arc<GameRegistry>) -> Result<()> {
    let (proofs, mut result) = (games.site.store.outdated_proofs().await?, Ok(()));
    for of_one_game in proofs.chunk_by(|a, b| a.evidence.game == b.evidence.game) {
        result = result.and(settle_game_again(games, of_one_game).await);
    }
    result
}

async fn settle_game_again(games: &Arc<GameRegistry>, proofs: &[OutdatedProof]) -> Result<()> {
    let id = &proofs[0].evidence.game;
    let Some(game) = games.site.store.log(id).await?.map(|log| log.game) else { return Ok(()) };
    let source = |proof: &OutdatedProof| game.mutant(proof.evidence.mutant).edit.source.as_str();
    let sources: Vec<_> = proofs.iter().map(source).collect();
    let jobs = JobClient::for_outdated_proofs(&games.site.jobs);
    let client = client_with_stored_tests(&games.site.store, &jobs, &game, None).await?;
    for (proof, finding) in proofs.iter().zip(client.renewed_findings(&sources).await?) {
        if !finding.is_proof() {
            // This goes first, since it can be repeated after a crash.
            let mutant = proof.evidence.mutant;
            let withdrawal = GameCommand::WithdrawProof { mutant, finding: finding.clone() };
            games.handle(id).await?.command(withdrawal).await?;
        }
        let renewed = MutantEvidence::from_finding(finding).map(|grounds| GameEvidence {
            grounds,
            versions: games.site.versions(game.setup.subject.language),
            ..proof.evidence.clone()
        });
        games.site.store.replace_proof(proof, renewed.as_ref()).await?;
    }
    Ok(())
}
