//! What a language knows about its source text.

use std::collections::BTreeSet;

use super::tokens::Token;
use super::*;
use crate::rules::{EditStrictness, HelperFile};

/// A parsed text of one language. Unless a method says otherwise, `self` is the subject.
///
/// The methods do no input or output. They run only in the confined parser process, because a parser
/// recurses without bound, and only the plain data that they return leaves it.
pub trait Syntax: Sized {
    fn parse(text: &str, max_nesting: u32) -> SourceResult<Self>;
    /// Gives the subject its helper files. A mutant or a test is parsed without them.
    fn with_helpers(self, helpers: &[HelperFile]) -> SourceResult<Self>;
    fn tokens(&self) -> &[Token];
    /// What a fingerprint holds besides the tokens: the language, and the helpers.
    fn fingerprint_salt(&self) -> Vec<&str>;
    fn api(&self) -> PublicApi;
    fn vocabulary(&self) -> RefereeSourceHints;
    /// In the order of the text. The judge later drops those that do not compile.
    fn generate(&self, operators: &EnabledOperators) -> Vec<OperatorMutant>;

    fn check_subject(&self) -> SourceResult;
    fn check_mutant(&self, mutant: &Self, level: EditStrictness) -> SourceResult<CheckedMutant>;
    /// An instructor's own mutant, which a language may allow more than any player's.
    fn check_authored_mutant(&self, mutant: &Self) -> SourceResult<CheckedMutant> {
        self.check_mutant(mutant, EditStrictness::Free)
    }
    fn check_test(&self, test: &Self) -> SourceResult<CheckedTest>;

    fn instrument(&self, with_own_tests: bool) -> InstrumentedSubject;
    fn instrument_mutants(&self, edits: &[Splice]) -> Vec<SourceResult<InstrumentedMutant>>;
    fn instrument_tests(&self, tests: &Self) -> InstrumentedTestCode;

    /// `self` is a file of tests. Gives the text of each test, with the lines that it has in the
    /// file. A file without a test is given back whole, to be refused as it is.
    fn split_tests(self) -> Vec<String>;
    /// The subject's own tests and then the file's: how many there are, and the first `most`.
    fn tests_to_offer(&self, file: &Self, most: usize) -> SourceResult<(usize, Vec<SingleTest>)>;

    /// The tests that stand in the subject's own file, each on its line.
    fn own_tests(&self) -> Option<String> {
        None
    }

    /// The mutant's text with the subject's own tests in place of its own.
    fn graft_tests(&self, _mutant: &Self) -> Option<String> {
        None
    }

    /// For each edit, a probe that shows why a test missed it.
    fn probes(&self, edits: &[Splice]) -> Vec<Option<ProbeEdits>> {
        edits.iter().map(|_| None).collect()
    }

    /// For each edit, the probes to try in turn for a weak kill.
    fn infections(&self, edits: &[Splice]) -> Vec<Vec<ProbeEdits>> {
        edits.iter().map(|_| Vec::new()).collect()
    }

    /// The subject with its calls watched, but for those of the items that are `left_out`.
    fn watch(
        &self,
        _tests: &Self,
        _: &[Splice],
        _left_out: &BTreeSet<String>,
    ) -> Option<WeakKillSubject> {
        None
    }

    /// The functions that a proof compares, and the structs that can have invariants.
    fn entries(&self, _: TestAccess) -> (Vec<ProverEntryPoint>, Vec<SealedStruct>) {
        Default::default()
    }

    /// Which entries the mutant can affect. Without an answer, nothing is proved about it.
    fn footprint(&self, _mutant: &Self, _: TestAccess) -> Option<AffectedEntries> {
        None
    }
}
