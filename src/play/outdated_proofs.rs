//! Settles again the mutants of games whose proofs another version of the referee made.
//!
//! Their labels follow the new findings, and the games keep their points.

use std::sync::Arc;
use std::time::Duration;

use super::judging::Errand;
use super::{Error, Play};
use crate::jobs::{Jobs, Priority};
use crate::rules::{Finding, Grounds};
use crate::store::{Evidence, OutdatedProof};

/// How long work that has failed waits for its next try. The failure is in the log.
pub const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(60);

impl Play {
    /// Runs for as long as the server does, since a game in play can bring an outdated proof later.
    pub(super) async fn keep_proofs_current(self: Arc<Self>) {
        loop {
            match self.settle_outdated_proofs().await {
                Ok(()) => self.outdated_proof_stored.notified().await,
                Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
            }
        }
    }

    /// A failure in one game does not hold up the others.
    async fn settle_outdated_proofs(self: &Arc<Self>) -> Result<(), Error> {
        let (proofs, mut result) = (self.store.outdated_proofs().await?, Ok(()));
        for of_one_game in proofs.chunk_by(|a, b| a.evidence.game == b.evidence.game) {
            result = result.and(self.settle_game_again(of_one_game).await);
        }
        result
    }

    async fn settle_game_again(self: &Arc<Self>, proofs: &[OutdatedProof]) -> Result<(), Error> {
        let id = &proofs[0].evidence.game;
        let Some(game) = self.store.log(id).await?.map(|log| log.game) else { return Ok(()) };
        let source = |proof: &OutdatedProof| game.mutant(proof.evidence.mutant).edit.source.clone();
        let sources: Vec<_> = proofs.iter().map(source).collect();
        let errand = Errand::for_outdated_proofs(&self.jobs);
        let settled = self.inquiry(&errand, &game, None).await?.settle(&sources).await;
        for (proof, finding) in proofs.iter().zip(unknown_if_refused(settled, proofs.len())?) {
            if !matches!(finding, Finding::Equivalent { .. }) {
                // This goes first, since it can be repeated after a crash.
                self.table(id)
                    .await?
                    .withdraw_proof(proof.evidence.mutant, finding.clone())
                    .await?;
            }
            let renewed = Grounds::of_finding(finding).map(|grounds| Evidence {
                grounds,
                versions: self.versions.clone(),
                ..proof.evidence.clone()
            });
            self.store.replace_proof(proof, renewed.as_ref()).await?;
        }
        Ok(())
    }
}

impl Errand {
    /// All of this work shares one turn, on the cores that players leave idle.
    pub fn for_outdated_proofs(jobs: &Jobs) -> Self {
        Self::new(jobs, "outdated proofs", "outdated proofs", Priority::Background)
    }
}

/// Nothing can be proved about a subject that today's compiler or limits refuse.
pub fn unknown_if_refused(
    findings: Result<Vec<Finding>, Error>,
    count: usize,
) -> Result<Vec<Finding>, Error> {
    match findings {
        Err(Error::Code(_)) => Ok(vec![Finding::Unknown; count]),
        findings => findings,
    }
}
