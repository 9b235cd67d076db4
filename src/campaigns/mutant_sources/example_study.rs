//! The ready study in `puzzles/study`, in which every mutant has an answer.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::subjects::add_generated;
use super::{CampaignMutantFinder, parse_operators};
use crate::campaigns::files_and_mutants::EquivalenceArgument;
use crate::campaigns::plan::NewCampaign;
use crate::campaigns::study::{CampaignText, StudyDesignRequest};
use crate::rules::{Language, MutantEvidence, RefereeMethod};
use crate::site::Result;
use crate::store::{PooledEvidence, ToolVersions};
use crate::subjects::SubjectClient;

macro_rules! embed {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/study/", $name))
    };
}

/// Each subject, with tests that kill all its mutants that can be killed.
fn subjects(language: Language) -> [(&'static str, &'static str); 2] {
    match language {
        Language::Rust => [
            ("insertion_sort", embed!("insertion_sort.rs")),
            ("selection_sort", embed!("selection_sort.rs")),
        ],
        Language::Java => [
            ("java_insertion_sort", embed!("InsertionSortTest.java")),
            ("java_selection_sort", embed!("SelectionSortTest.java")),
        ],
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExampleStudyFile {
    name: CampaignText,
    operators: String,
    quota: u32,
    study: StudyDesignRequest,
    /// By mutant id. A test has the referee find them again, which would hold up every start.
    proofs: BTreeMap<String, RefereeMethod>,
    /// Why a mutant is equivalent, by its id, where the referee has no proof.
    arguments: BTreeMap<String, CampaignText>,
}

fn read(language: Language) -> ExampleStudyFile {
    let text = match language {
        Language::Rust => embed!("study.toml"),
        Language::Java => embed!("java.toml"),
    };
    toml::from_str(text).expect("the embedded study is well formed")
}

pub fn name(language: Language) -> CampaignText {
    read(language).name
}

/// Fills in what the request leaves out.
pub fn complete(new: &mut NewCampaign, language: Language) {
    let ExampleStudyFile { quota, study: ready, .. } = read(language);
    let settings = new.settings.get_or_insert_default();
    // The referee leaves next to nothing of it open.
    settings.referee_first = Some(false);
    settings.quota.get_or_insert(quota);
    new.study = Some(match new.study.take() {
        Some(asked) => StudyDesignRequest {
            raters: asked.raters.or(ready.raters),
            include_killed: asked.include_killed.or(ready.include_killed),
            conditions: asked.conditions.or(ready.conditions),
            consent: asked.consent.or(ready.consent),
            before: asked.before.or(ready.before),
            after: asked.after.or(ready.after),
        },
        None => ready,
    });
}

pub(super) async fn gather_example(
    gatherer: &mut CampaignMutantFinder<'_>,
    language: Language,
) -> Result<()> {
    let ExampleStudyFile { operators, proofs, mut arguments, .. } = read(language);
    let operators = parse_operators(&Some(operators))?;
    for (id, tests) in subjects(language) {
        let subject = gatherer.shipped_subject(id).await?;
        let suite = SubjectClient::new(&gatherer.jobs, &subject).split_tests(tests).await?;
        add_generated(gatherer, subject, operators.clone(), suite).await?;
    }
    // No compiler of this machine has had a part in the proofs.
    let versions =
        ToolVersions { compiler: String::new(), ..gatherer.campaigns.site.versions(language) };
    for mutant in &mut gatherer.found.mutants {
        let id = mutant.id.clone().unwrap_or_default();
        let argued = |text| EquivalenceArgument { equivalent: true, text, by_model: true };
        mutant.argument = arguments.remove(&id).map(argued);
        if let Some(&method) = proofs.get(&id) {
            let proof = MutantEvidence::Proof { method };
            mutant.learn(PooledEvidence::from_game_evidence(&proof, &versions));
        }
    }
    Ok(())
}
