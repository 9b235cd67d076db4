//! The jobs that generate the mutants of a subject, and give them their fingerprints.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Job;
use crate::judge::parser_process::ParserRequest;
use crate::judge::{Judge, Result, generate_at_most};
use crate::mutation::{
    CheckedMutant, EnabledOperators, InstrumentedMutant, OperatorMutant, SourceError, Splice,
    SubjectSource,
};
use crate::rules::{EditStrictness, Fingerprint};

/// Each mutant is parsed whole, so this much text bounds the job, and a share of it each parser.
const MOST_BYTES: usize = 4 << 20;
const SHARES: usize = 32;

/// The generated mutants that a player may submit, in the order of the text. For a large subject,
/// an even spread of them.
#[derive(Serialize, Deserialize)]
pub struct LegalMutantsJob {
    pub subject: SubjectSource,
    pub operators: EnabledOperators,
    pub strictness: EditStrictness,
}

impl Job for LegalMutantsJob {
    type Answer = Vec<(OperatorMutant, CheckedMutant)>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let subject = judge.compile(&self.subject)?;
        let most = (MOST_BYTES / subject.text().len().max(1)).max(SHARES);
        let generated = generate_at_most(&subject, &self.operators, most)?;
        let edits: Vec<_> = generated.iter().map(|mutant| mutant.splice.clone()).collect();
        let request = |edits| ParserRequest::CheckMutants { edits, strictness: self.strictness };
        let checked: Vec<Option<_>> =
            judge.context.parse_edits(&self.subject, edits.chunks(most / SHARES), request)?;
        let pairs = generated.iter().zip(checked);
        Ok(pairs.filter_map(|(mutant, checked)| Some((mutant.clone(), checked?))).collect())
    }
}

/// Generated mutants that compile. A splice applies to the subject as `JudgedSubject` has it.
#[derive(Serialize, Deserialize)]
pub struct GenerateMutantsJob {
    pub subject: SubjectSource,
    pub operators: EnabledOperators,
    /// Where the operators offer more, it gives an even spread. Whoever sets this must say so.
    pub most: Option<usize>,
}

impl Job for GenerateMutantsJob {
    type Answer = Arc<[OperatorMutant]>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let subject = judge.compile(&self.subject)?;
        generate_at_most(&subject, &self.operators, self.most.unwrap_or(usize::MAX))
    }
}

/// How many mutants the operators offer, before any is compiled.
#[derive(Serialize, Deserialize)]
pub struct CountMutantsJob {
    pub subject: SubjectSource,
    pub operators: EnabledOperators,
}

impl Job for CountMutantsJob {
    type Answer = usize;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        Ok(judge.context.offered_mutants(&self.subject, &self.operators)?.len())
    }
}

/// A mutant that fits behind no switch costs a compilation each time that a test meets it.
const MAX_LONE: usize = 8;

/// At most `count` mutants, in random order, which are cheap to run together. A few may not compile.
#[derive(Serialize, Deserialize)]
pub struct SampleMutantsJob {
    pub subject: SubjectSource,
    pub operators: EnabledOperators,
    pub count: usize,
    pub seed: u64,
}

impl Job for SampleMutantsJob {
    type Answer = Vec<OperatorMutant>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let mut drawn = judge.context.offered_mutants(&self.subject, &self.operators)?;
        drawn.shuffle(&mut StdRng::seed_from_u64(self.seed));
        drawn.truncate(self.count);
        let edits = drawn.iter().map(|mutant| mutant.splice.clone()).collect();
        let variants: Vec<Result<InstrumentedMutant, SourceError>> =
            judge.context.parse(&self.subject, &ParserRequest::InstrumentMutants { edits })?;
        let mut lone = 0..MAX_LONE;
        let cheap = drawn.into_iter().zip(variants).filter(|(_, variant)| {
            variant.as_ref().is_ok_and(|it| it.copy.is_some() || lone.next().is_some())
        });
        Ok(cheap.map(|(mutant, _)| mutant).collect())
    }
}

/// Each mutant is parsed whole, and a parser never frees its spans. This much text goes to one.
const BYTES_TOGETHER: usize = 128 << 10;

/// The fingerprints by which evidence is pooled, for mutants that are known to compile.
#[derive(Serialize, Deserialize)]
pub struct FingerprintJob {
    pub subject: SubjectSource,
    pub edits: Vec<Splice>,
}

impl Job for FingerprintJob {
    type Answer = Vec<Fingerprint>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let together = (BYTES_TOGETHER / self.subject.text().len().max(1)).max(2);
        let request = |edits| ParserRequest::Fingerprints { edits };
        judge.context.parse_edits(&self.subject, self.edits.chunks(together), request)
    }
}
