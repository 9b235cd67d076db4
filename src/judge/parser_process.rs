//! Both ends of the child process that parses outside text, in the sandbox.

use std::collections::BTreeSet;
use std::io::{self, Write};

use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{JudgeContext, JudgeFault, Result};
use crate::mutation::tokens::{mutant_fingerprint, subject_fingerprint};
use crate::mutation::{
    EnabledOperators, MutantInfo, SourceError, SourceErrorKind, Splice, SubjectInfo, SubjectSource,
    Syntax, TestAccess,
};
use crate::rules::EditStrictness;
use crate::sandbox::{ProcessExit, ProcessSpec, SandboxProfile};

/// The binary's hidden command that answers a `ParserRequest`.
pub const COMMAND: &str = "internal-parser";

/// A question about a subject's text. `answer` shows the type of each answer. The three that admit
/// a new text both check and instrument it, so that it is parsed only once.
#[derive(Serialize, Deserialize)]
pub enum ParserRequest {
    /// Whether a mutant is a legal move.
    AdmitMutant { edit: Splice, strictness: Option<EditStrictness> },
    /// Whether the subject can be played on.
    AdmitSubject,
    /// Whether a test is a legal move.
    AdmitTest { test: String },
    /// Which of these mutants are legal moves.
    CheckMutants { edits: Vec<Splice>, strictness: EditStrictness },
    /// Each mutant's fingerprint.
    Fingerprints { edits: Vec<Splice> },
    /// The mutants that the operators make.
    Generate { operators: EnabledOperators },
    /// The mutant's text with the subject's own tests in it.
    GraftTests { mutant: String },
    /// For each mutant, the ways to emit the value that it changes.
    Infections { edits: Vec<Splice> },
    /// The subject, ready to be compiled.
    Instrument { with_own_tests: bool },
    /// Each mutant, ready to be compiled.
    InstrumentMutants { edits: Vec<Splice> },
    /// Each file of tests, ready to be compiled.
    InstrumentTests { files: Vec<String> },
    /// What the referee needs to know of each mutant.
    MutantInfo { edits: Vec<Splice>, access: TestAccess },
    /// The subject's own tests and those of the file, each as a text of its own.
    OfferTests { file: Option<String>, most: usize },
    /// The tests that are written inside the subject.
    OwnTests,
    /// For each mutant, both sides with a probe around the change.
    Probes { edits: Vec<Splice> },
    /// Each test as a text of its own. Here the text is a file of tests.
    SplitTests,
    /// What the referee needs to know of the subject.
    SubjectInfo { access: TestAccess },
    /// The subject and its mutants, rewritten so that their calls emit digests.
    Watch { tests: String, edits: Vec<Splice>, left_out: BTreeSet<String> },
}

/// An answer as JSON, or why the text was refused.
pub type ParserAnswer = Result<Vec<u8>, SourceError>;

pub fn encode(answer: impl Serialize) -> ParserAnswer {
    Ok(serde_json::to_vec(&Ok::<_, SourceError>(answer)).expect("answers are plain data"))
}

/// Answers a request about a text of the language `S`.
pub fn answer<S: Syntax>(
    source: &SubjectSource,
    request: ParserRequest,
    max_nesting: u32,
) -> ParserAnswer {
    let text = source.text();
    let parse = |text: &str| S::parse(text, max_nesting);
    let subject = parse(text)?.with_helpers(source.helpers())?;
    let mutant = |edit: &Splice| parse(&edit.apply(text));
    match request {
        ParserRequest::AdmitMutant { edit, strictness } => {
            let checked = match strictness {
                Some(strictness) => subject.check_mutant(&mutant(&edit)?, strictness)?,
                None => subject.check_authored_mutant(&mutant(&edit)?)?,
            };
            encode((checked, subject.instrument_mutants(&[edit]).remove(0)?))
        }
        ParserRequest::AdmitSubject => {
            subject.check_subject()?;
            let fingerprint = subject_fingerprint(&subject);
            encode((fingerprint, subject.api(), subject.instrument(false)))
        }
        ParserRequest::AdmitTest { test } => {
            let written = parse(&test)?;
            let checked = subject.check_test(&written)?;
            let kept = if checked.source == test { written } else { parse(&checked.source)? };
            encode((checked, subject.instrument_tests(&kept)))
        }
        ParserRequest::CheckMutants { edits, strictness } => {
            let check = |edit| subject.check_mutant(&mutant(edit).ok()?, strictness).ok();
            encode(Vec::from_iter(edits.iter().map(check)))
        }
        ParserRequest::Fingerprints { edits } => {
            let name = |edit| Ok(mutant_fingerprint(&subject, &mutant(edit)?));
            encode(edits.iter().map(name).collect::<Result<Vec<_>, SourceError>>()?)
        }
        ParserRequest::Generate { operators } => encode(subject.generate(&operators)),
        ParserRequest::GraftTests { mutant } => encode(subject.graft_tests(&parse(&mutant)?)),
        ParserRequest::Infections { edits } => encode(subject.infections(&edits)),
        ParserRequest::Instrument { with_own_tests } => encode(subject.instrument(with_own_tests)),
        ParserRequest::InstrumentMutants { edits } => encode(subject.instrument_mutants(&edits)),
        ParserRequest::InstrumentTests { files } => {
            let files = files.iter().map(|file| Ok(subject.instrument_tests(&parse(file)?)));
            encode(files.collect::<Result<Vec<_>, SourceError>>()?)
        }
        ParserRequest::MutantInfo { edits, access } => {
            let known = subject.vocabulary().literals;
            let info = |mutant: S| {
                let mut new_literals = mutant.vocabulary().literals;
                new_literals.retain(|literal| !known.contains(literal));
                MutantInfo { new_literals, footprint: subject.footprint(&mutant, access) }
            };
            encode(edits.iter().map(|it| mutant(it).map(info).unwrap_or_default()).collect_vec())
        }
        ParserRequest::OfferTests { file, most } => {
            encode(subject.tests_to_offer(&parse(&file.unwrap_or_default())?, most)?)
        }
        ParserRequest::OwnTests => encode(subject.own_tests()),
        ParserRequest::Probes { edits } => encode(subject.probes(&edits)),
        ParserRequest::SplitTests => encode(subject.split_tests()),
        ParserRequest::SubjectInfo { access } => {
            let vocabulary = subject.vocabulary();
            let (entries, mut sealed) = subject.entries(access);
            sealed.retain(|_| access == TestAccess::PublicItems && !vocabulary.has_hidden_effects);
            encode(SubjectInfo { api: subject.api(), vocabulary, entries, sealed })
        }
        ParserRequest::Watch { tests, edits, left_out } => {
            encode(subject.watch(&parse(&tests)?, &edits, &left_out))
        }
    }
}

/// Answers one request from standard input. `answer` also gets the limit on nesting.
pub fn serve<R: DeserializeOwned>(answer: impl FnOnce(R, u32) -> ParserAnswer) -> io::Result<()> {
    let (request, max_nesting) = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    let refusal = |error| serde_json::to_vec(&Err::<(), _>(error));
    io::stdout().write_all(&answer(request, max_nesting).or_else(refusal)?)
}

/// Starts the binary with this hidden command, which must call `serve`, and gives its answer.
pub fn ask<T: DeserializeOwned>(
    context: &JudgeContext,
    command: &str,
    request: &impl Serialize,
) -> Result<T> {
    let limits = context.limits();
    let broken = |error: serde_json::Error| JudgeFault::Parser(error.to_string());
    let folder = context.scratch.folder().map_err(JudgeFault::Io)?;
    let launch = ProcessSpec {
        program: &context.config.parser,
        arguments: vec![command.into()],
        environment: Vec::new(),
        input: &serde_json::to_vec(&(request, limits.nesting)).map_err(broken)?,
        folder: folder.path(),
        readable: Vec::new(),
        profile: SandboxProfile::Tool,
        limits: limits.for_parser(),
    };
    let finished = context.launch(&launch)?;
    let read = serde_json::from_slice::<Result<T, SourceError>>;
    match finished.ending {
        ProcessExit::Exited(0) => Ok(read(&finished.stdout).map_err(broken)??),
        // Some shape of nesting that counting tokens does not see.
        ProcessExit::Signalled(libc::SIGSEGV) if finished.stderr.is_empty() => {
            Err(SourceErrorKind::TooDeep { limit: limits.nesting }.into())
        }
        ProcessExit::Signalled(_) => Err(limits.past_compile_limit().into()),
        ending => {
            let printed = String::from_utf8_lossy(&finished.stderr);
            Err(JudgeFault::Parser(format!("{ending:?}: {printed}")).into())
        }
    }
}
