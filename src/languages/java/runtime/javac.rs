//! Asks a warm javac to compile texts, and reads its answer.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use ristretto_classfile::ClassFile;

use super::Jdk;
use super::class_set::ClassSet;
use super::jvm::NoAnswer;
use crate::judge::wire::WireFormat;
use crate::judge::{JudgeFault, Result};
use crate::languages::java::bytecode::Class;
use crate::mutation::{CompilerDiagnostic, Position, SourceError, SourceErrorKind, normalise};

/// One error of javac's.
pub struct JavacError {
    /// The index of the text.
    pub source: usize,
    /// In units of UTF-16, as Java counts.
    offset: u64,
    message: String,
}

impl JavacError {
    pub fn byte_offset(&self, compiled: &str) -> usize {
        let mut units = 0;
        let is_past = |letter: char| {
            units += letter.len_utf16() as u64;
            units > self.offset
        };
        compiled.find(is_past).unwrap_or(compiled.len())
    }
}

/// For each text its classes, or else the errors.
pub type Compiled = Result<Vec<Vec<Class>>, Vec<JavacError>>;

/// More would bury the first, which is the one to mend.
const SHOWN: usize = 5;
const SHOWN_BYTES: usize = 1024;

/// The texts can use these classes and the test libraries, and nothing of any other compilation.
pub fn compile(jdk: &Jdk, texts: &[&str], visible: &[&ClassSet]) -> Result<Compiled> {
    ask(jdk, texts, visible, false)
}

/// What javac's parser says of a text, whose methods may stand outside a class.
pub fn syntax_error(jdk: &Jdk, text: &str) -> Option<SourceError> {
    static HEADING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:(?:\s|//.*|/\*(?s:.*?)\*/)*(?:package|import)\s[\w\s.*]*;?)*").unwrap()
    });
    let text = normalise(text);
    let (heading, rest) = text.split_at(HEADING.find(&text)?.end());
    // A whole class is as right inside another as outside.
    let wrapped = format!("{heading} class Outer {{ {rest}\n}}");
    let errors = ask(jdk, &[&wrapped], &[], true).ok()?.err()?;
    Some(source_error(&errors, 0, &wrapped, &text))
}

fn ask(jdk: &Jdk, texts: &[&str], visible: &[&ClassSet], only_parses: bool) -> Result<Compiled> {
    let mut request = only_parses.encoded();
    Vec::from_iter(texts.iter().map(|&text| text.to_owned())).put(&mut request);
    ClassSet::put_all(visible, &[], &mut request);
    let too_costly = || jdk.launcher.context.limits().past_compile_limit().into();
    let answer = match jdk.compilers.ask(request)? {
        Ok(answer) => answer,
        Err(NoAnswer::OutOfTime(_) | NoAnswer::OutOfMemory(_)) => return Err(too_costly()),
        Err(NoAnswer::Died(_, printed)) => {
            return Err(fault(&String::from_utf8_lossy(&printed)).into());
        }
    };
    match read_answer(&mut &answer[..], texts.len())
        .ok_or_else(|| fault("its answer cannot be read"))?
    {
        (Ok(classes), _) => Ok(Ok(classes)),
        (Err(errors), _) if errors.iter().any(|error| error.source < texts.len()) => {
            Ok(Err(errors))
        }
        (_, printed) if printed.contains("StackOverflowError") => Err(too_costly()),
        (Err(errors), printed) => {
            Err(fault(&errors.iter().map(|error| &error.message).chain([&printed]).join("\n"))
                .into())
        }
    }
}

/// Also gives what javac printed.
fn read_answer(bytes: &mut &[u8], texts: usize) -> Option<(Compiled, String)> {
    let is_done = bool::take(bytes)?;
    let printed = String::take(bytes)?;
    let mut errors = Vec::new();
    for _ in 0..u64::take(bytes)? {
        let source = u64::take(bytes)? as usize;
        errors.push(JavacError {
            source,
            offset: u64::take(bytes)?,
            message: String::take(bytes)?,
        });
    }
    let mut classes = vec![Vec::new(); texts];
    for _ in 0..u64::take(bytes)? {
        let source = u64::take(bytes)? as usize;
        let length = u64::take(bytes)? as usize;
        classes.get_mut(source)?.push(ClassFile::from_bytes(bytes.split_off(..length)?).ok()?);
    }
    Some((if is_done { Ok(classes) } else { Err(errors) }, printed))
}

/// The errors of the text with this index, at their places in what the player wrote. `compiled` has
/// the same lines, but for what was put at their start or after the last.
pub fn source_error(
    errors: &[JavacError],
    source: usize,
    compiled: &str,
    written: &str,
) -> SourceError {
    let own = errors.iter().filter(|error| error.source == source);
    let diagnostics =
        own.take(SHOWN).map(|error| diagnostic(error, compiled, written)).collect_vec();
    let position = diagnostics.first().and_then(|first| first.position);
    SourceError { kind: SourceErrorKind::DoesNotCompile { diagnostics }, position }
}

fn diagnostic(error: &JavacError, compiled: &str, written: &str) -> CompilerDiagnostic {
    let offset = error.byte_offset(compiled);
    let line =
        (Position::at_offset(compiled, offset).line as usize).min(written.lines().count().max(1));
    let quoted = written.lines().nth(line - 1).unwrap_or_default();
    let to_line_end = compiled[offset..].chars().take_while(|&letter| letter != '\n').count();
    let before = quoted.chars().count().saturating_sub(to_line_end);
    let indent: String =
        quoted.chars().take(before).map(|letter| if letter == '\t' { '\t' } else { ' ' }).collect();

    let whole = shortened(&error.message);
    let (heading, details) = whole.split_once('\n').unwrap_or((whole, ""));
    let symbol = details.lines().find_map(|detail| detail.trim().strip_prefix("symbol:"));
    let rendered =
        format!("error: {heading}\n{}\n{}^\n{details}", shortened(quoted), shortened(&indent));
    CompilerDiagnostic {
        position: Some(Position { line: line as u32, column: before as u32 + 1 }),
        message: symbol.map_or(heading.to_owned(), |name| format!("{heading} ({})", name.trim())),
        rendered: rendered.trim_end().to_owned(),
    }
}

fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(SHOWN_BYTES)]
}

fn fault(detail: &str) -> JudgeFault {
    JudgeFault::Compiler(shortened(detail).to_owned())
}
