//! The example study lists proofs, so that it starts at once. Here the referee finds each again.

use std::collections::BTreeMap;

use mutaduel::rules::{RefereeFinding, RefereeMethod};
use mutaduel::subjects::subject_page;

use crate::mutant_notation::Table;
use crate::rig::judge;

#[test]
fn every_proof_that_the_example_study_lists_holds() {
    check(include_str!("../../puzzles/study/study.toml"), ["insertion_sort", "selection_sort"]);
}

#[test]
fn every_proof_that_the_example_study_in_java_lists_holds() {
    check(
        include_str!("../../puzzles/study/java.toml"),
        ["java_insertion_sort", "java_selection_sort"],
    );
}

fn check(study: &str, subjects: [&str; 2]) {
    let study: toml::Table = study.parse().unwrap();
    let operators = study["operators"].as_str().unwrap().parse().unwrap();
    let mut listed: BTreeMap<String, RefereeMethod> = study["proofs"].clone().try_into().unwrap();
    for id in subjects {
        let subject = judge().compile(&subject_page(id).unwrap().into()).unwrap();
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
