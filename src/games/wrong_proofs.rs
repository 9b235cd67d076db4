//! Proofs that a test has contradicted, for the admin.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::accounts::require_admin;
use crate::rules::{Fingerprint, MutantEvidence, MutantLabel, RefereeMethod, Subject};
use crate::site::Result;
use crate::store::{Account, Store};

/// A mutant that the referee proved equivalent and a test has killed: a fault in the referee.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct WrongEquivalenceProof {
    pub mutant: Fingerprint,
    pub subject: Subject,
    pub source: String,
    pub method: RefereeMethod,
    pub test: String,
}

pub async fn referee_faults(store: &Store, asker: &Account) -> Result<Vec<WrongEquivalenceProof>> {
    require_admin(asker)?;
    let mut faults = Vec::new();
    for mutant in store.contradicted_proofs().await? {
        faults.extend(referee_fault(store, mutant).await?);
    }
    Ok(faults)
}

async fn referee_fault(
    store: &Store,
    mutant: Fingerprint,
) -> Result<Option<WrongEquivalenceProof>> {
    let pooled = store.evidence(&mutant).await?;
    let method = pooled.iter().find_map(|evidence| match evidence.grounds {
        MutantEvidence::Proof { method } => Some(method),
        _ => None,
    });
    let kill = pooled.iter().find(|evidence| evidence.grounds.label() == MutantLabel::Killable);
    let (Some(method), Some(kill)) = (method, kill) else { return Ok(None) };
    let test = kill.grounds.test().unwrap_or_default().to_owned();
    Ok(store.log(&kill.game).await?.map(|log| WrongEquivalenceProof {
        mutant,
        source: log.game.mutant(kill.mutant).edit.source.clone(),
        subject: log.game.setup.subject,
        method,
        test,
    }))
}
