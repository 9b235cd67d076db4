//! Java's operators under the real compiler.

use mutaduel::judge::generate;
use mutaduel::mutation::{EnabledOperators, SubjectSource};
use mutaduel::rules::Language;

use crate::fixtures::judge;

#[test]
fn every_mutant_that_is_offered_compiles() {
    let source = SubjectSource::new(Language::Java, include_str!("Idioms.java"));
    let subject = judge().compile(&source).unwrap();
    let operators = EnabledOperators::all();
    let offered = subject.context.offered_mutants(&source, &operators).unwrap();
    let compiled = generate(&subject, &operators).unwrap();
    let refused = Vec::from_iter(offered.iter().filter(|mutant| !compiled.contains(mutant)));
    assert!(refused.is_empty(), "{refused:#?}");
    assert!(compiled.len() > 300, "{}", compiled.len());
}
