//! Java's side of the trait `Syntax`.

use std::collections::BTreeSet;

use super::parsing::JavaFile;
use super::{checks, instrumenting, operators, probes, prover, signatures, test_files};
use crate::mutation::tokens::Token;
use crate::mutation::*;
use crate::rules::{EditStrictness, HelperFile};

impl Syntax for JavaFile {
    fn parse(text: &str, max_nesting: u32) -> SourceResult<Self> {
        Self::parse(text, max_nesting)
    }

    fn with_helpers(self, helpers: &[HelperFile]) -> SourceResult<Self> {
        self.with_helpers(helpers)
    }

    fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    fn fingerprint_salt(&self) -> Vec<&str> {
        let helpers = self.helpers.iter().flat_map(|helper| &helper.tokens);
        helpers.map(|token| token.text.as_str()).chain(["", "java", ""]).collect()
    }

    fn api(&self) -> PublicApi {
        signatures::api(self)
    }

    fn vocabulary(&self) -> RefereeSourceHints {
        signatures::vocabulary(self)
    }

    fn generate(&self, operators: &EnabledOperators) -> Vec<OperatorMutant> {
        operators::generate(self, operators)
    }

    fn check_subject(&self) -> SourceResult {
        checks::check_subject(self)
    }

    fn check_mutant(&self, mutant: &Self, level: EditStrictness) -> SourceResult<CheckedMutant> {
        checks::check_mutant(self, mutant, level)
    }

    fn check_authored_mutant(&self, mutant: &Self) -> SourceResult<CheckedMutant> {
        checks::check_authored_mutant(self, mutant)
    }

    fn check_test(&self, test: &Self) -> SourceResult<CheckedTest> {
        checks::check_test(self, test)
    }

    fn instrument(&self, _with_own_tests: bool) -> InstrumentedSubject {
        instrumenting::instrument(self)
    }

    fn instrument_mutants(&self, edits: &[Splice]) -> Vec<SourceResult<InstrumentedMutant>> {
        instrumenting::instrument_mutants(self, edits)
    }

    fn instrument_tests(&self, tests: &Self) -> InstrumentedTestCode {
        instrumenting::instrument_tests(self, tests)
    }

    fn split_tests(self) -> Vec<String> {
        test_files::split_tests(&self)
    }

    fn tests_to_offer(&self, file: &Self, most: usize) -> SourceResult<(usize, Vec<SingleTest>)> {
        test_files::tests_to_offer(file, most)
    }

    fn probes(&self, edits: &[Splice]) -> Vec<Option<ProbeEdits>> {
        probes::probes(self, edits)
    }

    fn infections(&self, edits: &[Splice]) -> Vec<Vec<ProbeEdits>> {
        probes::infections(self, edits)
    }

    fn watch(
        &self,
        _tests: &Self,
        edits: &[Splice],
        left_out: &BTreeSet<String>,
    ) -> Option<WeakKillSubject> {
        Some(probes::watch(self, edits, left_out))
    }

    fn entries(&self, access: TestAccess) -> (Vec<ProverEntryPoint>, Vec<SealedStruct>) {
        (prover::entries(self, access), Vec::new())
    }

    fn footprint(&self, mutant: &Self, access: TestAccess) -> Option<AffectedEntries> {
        prover::footprint(self, mutant, access)
    }
}
