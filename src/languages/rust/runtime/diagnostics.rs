//! Reads how a run of rustc ended, from its status and its JSON diagnostics.

use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic as Message, DiagnosticLevel, DiagnosticSpan};

use super::{JudgeFault, JudgeLimits};
use crate::languages::rust::schemata::CrateFiles;
use crate::mutation::{CompilerDiagnostic, Position, SourceError, SourceErrorKind};
use crate::sandbox::{ProcessExit, ProcessOutput};

/// How a run of rustc ended.
pub enum CompileOutcome {
    Done,
    Refused(Vec<Message>),
    /// Past the limit on time, memory or stack.
    TooCostly,
}

/// More would bury the first, which is the one to mend.
const SHOWN: usize = 5;
const SHOWN_BYTES: usize = 4096;
const EXHAUSTED: [&str; 5] =
    ["memory allocation of", "out of memory", "SIGSEGV", "overflowed its stack", "allocate stack"];

impl CompileOutcome {
    pub fn read(output: &ProcessOutput) -> Result<Self, JudgeFault> {
        let printed = String::from_utf8_lossy(&output.stderr);
        let errors = printed.lines().filter_map(|line| serde_json::from_str::<Message>(line).ok());
        let errors = errors.filter(|error| error.level == DiagnosticLevel::Error);
        let errors: Vec<_> =
            errors.filter(|it| !it.message.starts_with("aborting due to")).collect();
        // The linker and the disk fail without a place in the source.
        let starts_with = |openings: &[&str]| {
            let opens =
                |error: &Message| openings.iter().any(|words| error.message.starts_with(words));
            errors.iter().any(|error| error.spans.is_empty() && opens(error))
        };
        match output.ending {
            ProcessExit::Exited(0) => Ok(Self::Done),
            ProcessExit::Exited(1) if starts_with(&["linking with", "linker `"]) => {
                Err(JudgeFault::Linker(Self::Refused(errors).summary()))
            }
            ProcessExit::Exited(1)
                if starts_with(&["could not", "couldn't", "failed to", "error writing"]) =>
            {
                Err(JudgeFault::Compiler(Self::Refused(errors).summary()))
            }
            ProcessExit::Exited(1) if !errors.is_empty() => Ok(Self::Refused(errors)),
            ProcessExit::Signalled(_) => Ok(Self::TooCostly),
            _ if EXHAUSTED.iter().any(|words| printed.contains(words)) => Ok(Self::TooCostly),
            ending => Err(JudgeFault::Compiler(format!("{ending:?}: {}", shortened(&printed)))),
        }
    }

    /// Only for a failure on a player's own text, untouched, in `file`: rustc quotes what it read.
    pub fn source_error(&self, file: &str, limits: &JudgeLimits) -> SourceError {
        let Self::Refused(errors) = self else { return limits.past_compile_limit().into() };
        let diagnostics: Vec<_> =
            errors.iter().take(SHOWN).map(|error| diagnostic(error, file)).collect();
        let position = diagnostics.first().and_then(|first| first.position);
        SourceError { kind: SourceErrorKind::DoesNotCompile { diagnostics }, position }
    }

    /// Like `source_error`, but it names the helper if the first error is in one.
    pub fn subject_error(
        &self,
        file: &str,
        helpers: &CrateFiles,
        limits: &JudgeLimits,
    ) -> SourceError {
        let first = match self {
            Self::Refused(errors) => errors.first(),
            _ => None,
        };
        let path = first
            .into_iter()
            .flat_map(spans)
            .map(|span| span.file_name.as_str())
            .find(|&path| path == file || helpers.helper_at(path).is_some());
        match path.and_then(|path| Some((path, helpers.helper_at(path)?))) {
            Some((path, name)) => self.source_error(path, limits).in_helper(name),
            None => self.source_error(file, limits),
        }
    }

    pub fn summary(&self) -> String {
        match self {
            Self::Done => String::new(),
            Self::TooCostly => "it went past a limit".to_owned(),
            Self::Refused(errors) => shortened(
                &errors.iter().filter_map(|error| error.rendered.as_deref()).collect::<String>(),
            ),
        }
    }
}

/// Such as `E0308`.
pub fn error_code(error: &Message) -> &str {
    error.code.as_ref().map_or("", |code| &code.code)
}

/// The files and bytes that an error points at, the main ones first.
pub fn error_places(error: &Message) -> impl Iterator<Item = (&str, Range<usize>)> {
    spans(error).map(|span| (&*span.file_name, span.byte_start as usize..span.byte_end as usize))
}

fn diagnostic(error: &Message, file: &str) -> CompilerDiagnostic {
    let span = spans(error).find(|span| span.file_name == file);
    let message = match span.and_then(|span| span.label.as_ref()) {
        Some(label) => format!("{} ({label})", error.message),
        None => error.message.clone(),
    };
    CompilerDiagnostic {
        position: span.map(|span| Position {
            line: span.line_start as u32,
            column: span.column_start as u32,
        }),
        message: shortened(&message),
        rendered: shortened(error.rendered.as_deref().unwrap_or_default()),
    }
}

/// An error inside a macro counts at the macro's call as well.
fn spans(error: &Message) -> impl Iterator<Item = &DiagnosticSpan> {
    let (main, other): (Vec<_>, Vec<_>) = error.spans.iter().partition(|span| span.is_primary);
    let notes = error.children.iter().flat_map(|child| &child.spans);
    let calls = |span| {
        std::iter::successors(Some(span), |span: &&DiagnosticSpan| {
            Some(&span.expansion.as_ref()?.span)
        })
    };
    main.into_iter().chain(other).chain(notes).flat_map(calls)
}

fn shortened(text: &str) -> String {
    text[..text.floor_char_boundary(SHOWN_BYTES)].trim_end().to_owned()
}
