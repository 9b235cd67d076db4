//! Rust's side of the trait `Syntax`.

use std::collections::BTreeSet;

use super::parsing::{ParsedFile, source_features};
use super::prover::{affected_entries, sealed_structs};
use super::schemata::{self, SchemataOutline};
use super::test_files::{
    RemovedCodeSpacing, each_test, expand_test_macros, graft_tests, own_tests, rename_crate,
};
use super::{checks, operators, signatures};
use crate::mutation::tokens::Token;
use crate::mutation::*;
use crate::rules::{EditStrictness, HelperFile};

impl Syntax for ParsedFile {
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
        let mut salt = Vec::new();
        for helper in &self.helpers {
            let tokens = helper.file.tokens.iter().map(|token| token.text.as_str());
            salt.extend([helper.path.as_str()].into_iter().chain(tokens).chain([""]));
        }
        salt
    }

    fn api(&self) -> PublicApi {
        signatures::api(self)
    }

    fn vocabulary(&self) -> RefereeSourceHints {
        source_features(self)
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

    fn check_test(&self, test: &Self) -> SourceResult<CheckedTest> {
        checks::check_test(self, test)
    }

    fn instrument(&self, with_own_tests: bool) -> InstrumentedSubject {
        let outline =
            if with_own_tests { SchemataOutline::with_own_tests } else { SchemataOutline::new };
        outline(self).encode()
    }

    fn instrument_mutants(&self, edits: &[Splice]) -> Vec<SourceResult<InstrumentedMutant>> {
        schemata::instrument_mutants(self, edits)
    }

    fn instrument_tests(&self, tests: &Self) -> InstrumentedTestCode {
        schemata::instrument_tests(self, tests)
    }

    fn split_tests(self) -> Vec<String> {
        let file = expand_test_macros(&self).unwrap_or(self);
        let tests: Vec<_> =
            each_test(&file, RemovedCodeSpacing::KeepLines).map(|test| test.text).collect();
        if tests.is_empty() { vec![file.text] } else { tests }
    }

    fn tests_to_offer(&self, file: &Self, most: usize) -> SourceResult<(usize, Vec<SingleTest>)> {
        let read = |text: &str| {
            let source = self.parse_other(text)?;
            Ok::<_, SourceError>(expand_test_macros(&source).unwrap_or(source))
        };
        let own = read(&own_tests(self, RemovedCodeSpacing::Compact))?;
        let given = read(&Splice::apply_all(&file.text, &rename_crate(self, file)))?;
        let [own, given] =
            [&own, &given].map(|source| each_test(source, RemovedCodeSpacing::Compact));
        Ok((own.len() + given.len(), own.chain(given).take(most).collect()))
    }

    fn own_tests(&self) -> Option<String> {
        let tests = own_tests(self, RemovedCodeSpacing::KeepLines);
        Some(tests).filter(|tests| tests.contains("#[test]"))
    }

    fn graft_tests(&self, mutant: &Self) -> Option<String> {
        Some(graft_tests(self, mutant))
    }

    fn probes(&self, edits: &[Splice]) -> Vec<Option<ProbeEdits>> {
        schemata::probes(self, edits)
    }

    fn infections(&self, edits: &[Splice]) -> Vec<Vec<ProbeEdits>> {
        schemata::infections(self, edits)
    }

    fn watch(
        &self,
        tests: &Self,
        edits: &[Splice],
        left_out: &BTreeSet<String>,
    ) -> Option<WeakKillSubject> {
        Some(schemata::watch(self, tests, edits, left_out))
    }

    fn entries(&self, access: TestAccess) -> (Vec<ProverEntryPoint>, Vec<SealedStruct>) {
        (affected_entries::entries(self, access), sealed_structs::sealed_structs(self))
    }

    fn footprint(&self, mutant: &Self, access: TestAccess) -> Option<AffectedEntries> {
        affected_entries::footprint(self, mutant, access)
    }
}
