//! Reads how a run of rustc ended, from its status and its JSON diagnostics.

use std::ops::Range;

use serde::Deserialize;

use super::{Fault, Limits};
use crate::mutation::{Diagnostic, Flaw, Position, Rejection};
use crate::sandbox::{Ending, Finished};

pub enum Compilation {
    Done,
    Refused(Vec<Message>),
    /// Past the limit on time, memory or stack.
    TooCostly,
}

/// A subject is compiled as the first of these that accepts it, and its tests and mutants with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Edition {
    Rust2024,
    Rust2021,
}

#[derive(Deserialize)]
pub struct Message {
    pub message: String,
    pub level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    children: Vec<Message>,
    pub rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    byte_start: usize,
    byte_end: usize,
    line_start: u32,
    column_start: u32,
    is_primary: bool,
    label: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

/// More would bury the first, which is the one to mend.
const SHOWN: usize = 5;
const SHOWN_BYTES: usize = 4096;
const EXHAUSTED: [&str; 5] =
    ["memory allocation of", "out of memory", "SIGSEGV", "overflowed its stack", "allocate stack"];

impl Edition {
    pub const ALL: [Self; 2] = [Self::Rust2024, Self::Rust2021];

    pub fn flag(self) -> &'static str {
        match self {
            Self::Rust2024 => "--edition=2024",
            Self::Rust2021 => "--edition=2021",
        }
    }
}

impl Compilation {
    pub(super) fn read(finished: &Finished) -> Result<Self, Fault> {
        let printed = String::from_utf8_lossy(&finished.stderr);
        let errors = printed.lines().filter_map(|line| serde_json::from_str::<Message>(line).ok());
        let errors: Vec<_> = errors
            .filter(|error| error.level == "error" && !error.message.starts_with("aborting due to"))
            .collect();
        // The linker and the disk fail without a place in the source.
        let starts_with = |openings: &[&str]| {
            let opens =
                |error: &Message| openings.iter().any(|words| error.message.starts_with(words));
            errors.iter().any(|error| error.spans.is_empty() && opens(error))
        };
        match finished.ending {
            Ending::Exited(0) => Ok(Self::Done),
            Ending::Exited(1) if starts_with(&["linking with", "linker `"]) => {
                Err(Fault::Linker(Self::Refused(errors).summary()))
            }
            Ending::Exited(1)
                if starts_with(&["could not", "couldn't", "failed to", "error writing"]) =>
            {
                Err(Fault::Compiler(Self::Refused(errors).summary()))
            }
            Ending::Exited(1) if !errors.is_empty() => Ok(Self::Refused(errors)),
            Ending::Signalled(_) => Ok(Self::TooCostly),
            _ if EXHAUSTED.iter().any(|words| printed.contains(words)) => Ok(Self::TooCostly),
            ending => Err(Fault::Compiler(format!("{ending:?}: {}", shortened(&printed)))),
        }
    }

    /// Only for a failure on a player's own text, untouched, in `file`: rustc quotes what it read.
    pub(super) fn rejection(&self, file: &str, limits: &Limits) -> Rejection {
        let Self::Refused(errors) = self else { return limits.past_compile_limit().into() };
        let diagnostics: Vec<_> =
            errors.iter().take(SHOWN).map(|error| error.diagnostic(file)).collect();
        let position = diagnostics.first().and_then(|first| first.position);
        Rejection { flaw: Flaw::DoesNotCompile { diagnostics }, position }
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

impl Message {
    /// Such as `E0308`.
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |it| &it.code)
    }

    /// The files and bytes that it points at, the main ones first.
    pub fn places(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.all_spans().map(|span| (&*span.file_name, span.byte_start..span.byte_end))
    }

    /// Every byte of the file that it points at, the main ones first.
    pub(super) fn bytes_in(&self, file: &str) -> Vec<usize> {
        self.spans_in(file).map(|span| span.byte_start).collect()
    }

    fn diagnostic(&self, file: &str) -> Diagnostic {
        let span = self.spans_in(file).next();
        let message = match span.and_then(|span| span.label.as_ref()) {
            Some(label) => format!("{} ({label})", self.message),
            None => self.message.clone(),
        };
        Diagnostic {
            position: span
                .map(|span| Position { line: span.line_start, column: span.column_start }),
            message: shortened(&message),
            rendered: shortened(self.rendered.as_deref().unwrap_or_default()),
        }
    }

    fn spans_in<'a>(&'a self, file: &'a str) -> impl Iterator<Item = &'a Span> {
        self.all_spans().filter(move |span| span.file_name == file)
    }

    /// An error inside a macro counts at the macro's call as well.
    fn all_spans(&self) -> impl Iterator<Item = &Span> {
        let (main, other): (Vec<_>, Vec<_>) = self.spans.iter().partition(|span| span.is_primary);
        let notes = self.children.iter().flat_map(|child| &child.spans);
        let calls = |span| {
            std::iter::successors(Some(span), |span: &&Span| Some(&span.expansion.as_ref()?.span))
        };
        main.into_iter().chain(other).chain(notes).flat_map(calls)
    }
}

fn shortened(text: &str) -> String {
    text[..text.floor_char_boundary(SHOWN_BYTES)].trim_end().to_owned()
}
