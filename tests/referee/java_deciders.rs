//! A decider needs a mutant that is proved equivalent and one that a test kills outright, so that
//! its answer cannot be known beforehand. Every shipped Java subject has both.

use mutaduel::jobs::{Job, LegalMutantsJob};
use mutaduel::mutation::{EnabledOperators, SubjectSource};
use mutaduel::referee::RefereeOptions;
use mutaduel::rules::{EditStrictness, Language, RefereeFinding};
use mutaduel::subjects::{REFEREE_BATCH, shipped_subjects, subject_page};

use crate::mutant_notation::is_equivalent;
use crate::rig::judge;

/// How many mutants a game looks at, at most, when it draws its decider.
const DRAWN: usize = 10 * REFEREE_BATCH;

#[test]
fn every_shipped_java_subject_has_both_kinds_of_decider() {
    let shipped = shipped_subjects().iter().filter(|entry| entry.language == Language::Java);
    let ids: Vec<_> = shipped.map(|entry| &entry.id).collect();
    assert_eq!(ids.len(), 12);
    for id in ids {
        let source = SubjectSource::from(subject_page(id).unwrap());
        let subject = judge().compile(&source).unwrap();
        // What the strictest level allows, all levels do.
        let (operators, strictness) = (EnabledOperators::default(), EditStrictness::Operator);
        let legal =
            LegalMutantsJob { subject: source, operators, strictness }.run(judge()).unwrap();
        assert!(legal.len() <= DRAWN, "a game might not look at all mutants of {id}");
        let edits: Vec<_> = legal.into_iter().map(|(mutant, _)| mutant.splice).collect();

        let (referee, options) =
            (mutaduel::languages::referee(&subject).unwrap(), RefereeOptions::default());
        let findings = referee.search_quickly(&edits, &options).unwrap();
        let is_killed = |finding: &_| matches!(finding, Ok(RefereeFinding::Killable { failure, .. }) if !failure.cause.is_budget());
        assert!(findings.iter().any(is_killed), "{id} has no killable mutant");
        let mut left = edits
            .chunks(1)
            .zip(findings)
            .filter(|(_, finding)| *finding == Ok(RefereeFinding::Unknown));
        let is_proved =
            |edit| referee.prove_only(edit).unwrap()[0].as_ref().is_ok_and(is_equivalent);
        assert!(left.any(|(edit, _)| is_proved(edit)), "{id} has no proved mutant");
    }
}
