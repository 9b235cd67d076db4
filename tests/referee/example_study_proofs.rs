//! The example study lists proofs, so that it starts at once. Here the referee finds each again.

use crate::rig::rust;
use std::collections::BTreeMap;

use mutaduel::rules::{RefereeFinding, RefereeMethod};
use mutaduel::subjects::subject_page;

use crate::mutant_notation::Table;
use crate::rig::judge;

#[test]
fn every_proof_that_the_example_study_lists_holds() {
    let study: toml::Table = include_str!("../../puzzles/study/study.toml").parse().unwrap();
    let operators = study["operators"].as_str().unwrap().parse().unwrap();
    let mut listed: BTreeMap<String, RefereeMethod> = study["proofs"].clone().try_into().unwrap();
    for id in ["insertion_sort", "selection_sort"] {
        let subject = judge().compile(&rust(&subject_page(id).unwrap().source)).unwrap();
        let generated =
            mutaduel::judge::generate_at_most(&subject, &operators, usize::MAX).unwrap();
        let proved =
            generated.iter().filter_map(|it| Some((it.splice.clone(), listed.remove(&it.id)?)));
        let (edits, methods): (Vec<_>, Vec<_>) = proved.unzip();
        let wanted =
            Vec::from_iter(methods.into_iter().map(|method| RefereeFinding::Equivalent { method }));
        assert_eq!(Table { subject, edits }.prove_only(), wanted, "in {id}");
    }
    assert!(listed.is_empty(), "no such mutants: {listed:?}");
}
