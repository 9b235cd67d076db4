//! Both ends of the child process that parses outside text, in the sandbox.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, Fault, Judge};
use crate::mutation::inline::{Context, Scheme, parse_any_edition};
use crate::mutation::schemata::{self, Outline, Suite};
use crate::mutation::{self, Flaw, Layout, Operators, Rejection, Source, Splice};
use crate::rules::Strictness;
use crate::sandbox::{Ending, Launch, Profile};

/// The binary's hidden command that calls `serve_parser`.
pub const PARSER_COMMAND: &str = "internal-parser";

/// Each is answered by the function of `mutation` that `answer` names.
#[derive(Serialize, Deserialize)]
pub enum Request {
    Api { subject: String },
    CheckEdits { subject: String, edits: Vec<Splice>, strictness: Strictness },
    CheckSubject { subject: String },
    CheckMutant { subject: String, mutant: String, strictness: Strictness },
    CheckTest { subject: String, test: String },
    EachTest { file: String },
    Fingerprints { subject: String, edits: Vec<Splice> },
    Generate { subject: String, operators: Operators },
    GraftTests { subject: String, mutant: String },
    Infections { subject: String, edits: Vec<Splice> },
    OfferTests { subject: String, file: Option<String>, most: usize },
    Outline { text: String },
    OutlineWithOwnTests { text: String },
    OwnTests { subject: String },
    Probes { subject: String, edits: Vec<Splice> },
    Readings { subject: String, edits: Vec<Splice>, access: mutation::TestAccess },
    Scheme { text: String, context: Context },
    Suites { subject: String, texts: Vec<String> },
    Survey { subject: String, access: mutation::TestAccess },
    Variants { subject: String, edits: Vec<Splice> },
    Watch { subject: String, tests: String, edits: Vec<Splice>, left_out: BTreeSet<String> },
}

type Encoded = serde_json::Result<Vec<u8>>;

fn encoded(answer: impl Serialize) -> Encoded {
    serde_json::to_vec(&Ok::<_, Rejection>(answer))
}

fn answer(request: Request, nesting: u32) -> Result<Encoded, Rejection> {
    let parse = |text: &str| Source::parse(text, nesting);
    Ok(match request {
        Request::Api { subject } => encoded(mutation::api(&parse(&subject)?)),
        Request::CheckEdits { subject: text, edits, strictness } => {
            let subject = parse(&text)?;
            let check = |edit: &Splice| {
                mutation::check_mutant(&subject, &parse(&edit.apply(&text))?, strictness)
            };
            encoded(edits.iter().map(|edit| check(edit).ok()).collect::<Vec<_>>())
        }
        Request::CheckSubject { subject } => encoded(mutation::check_subject(&parse(&subject)?)?),
        Request::CheckMutant { subject, mutant, strictness } => {
            encoded(mutation::check_mutant(&parse(&subject)?, &parse(&mutant)?, strictness)?)
        }
        Request::CheckTest { subject, test } => {
            encoded(mutation::check_test(&parse(&subject)?, &parse(&test)?, nesting)?)
        }
        Request::EachTest { file } => encoded(mutation::split_tests(parse(&file)?, nesting)),
        Request::Fingerprints { subject: text, edits } => {
            let subject = parse(&text)?;
            let name = |edit: &Splice| {
                Ok(mutation::mutant_fingerprint(&subject, &parse(&edit.apply(&text))?))
            };
            encoded(edits.iter().map(name).collect::<Result<Vec<_>, Rejection>>()?)
        }
        Request::Generate { subject, operators } => {
            encoded(mutation::generate(&parse(&subject)?, &operators))
        }
        Request::GraftTests { subject, mutant } => {
            encoded(mutation::graft_tests(&parse(&subject)?, &parse(&mutant)?))
        }
        Request::Infections { subject, edits } => {
            encoded(schemata::infections(&parse(&subject)?, &edits, nesting))
        }
        Request::OfferTests { subject, file, most } => {
            let file = parse(&file.unwrap_or_default())?;
            encoded(mutation::tests_to_offer(&parse(&subject)?, &file, most, nesting)?)
        }
        Request::Outline { text } => encoded(Outline::of(&parse(&text)?)),
        Request::OutlineWithOwnTests { text } => encoded(Outline::with_own_tests(&parse(&text)?)),
        Request::OwnTests { subject } => {
            encoded(mutation::own_tests(&parse(&subject)?, Layout::KeepLines))
        }
        Request::Probes { subject, edits } => {
            encoded(schemata::probes(&parse(&subject)?, &edits, nesting))
        }
        Request::Readings { subject, edits, access } => {
            encoded(mutation::readings(&parse(&subject)?, &edits, access, nesting))
        }
        Request::Survey { subject, access } => {
            encoded(mutation::Survey::of(&parse(&subject)?, access))
        }
        Request::Scheme { text, context } => {
            encoded(Scheme::of(&parse_any_edition(&text, nesting)?, &context, nesting))
        }
        Request::Suites { subject, texts } => {
            let subject = parse(&subject)?;
            let suites = texts.iter().map(|text| Ok(Suite::of(&subject, &parse(text)?)));
            encoded(suites.collect::<Result<Vec<_>, Rejection>>()?)
        }
        Request::Variants { subject, edits } => {
            encoded(schemata::variants(&parse(&subject)?, &edits, nesting))
        }
        Request::Watch { subject, tests, edits, left_out } => {
            let sources = (&parse(&subject)?, &parse(&tests)?);
            encoded(schemata::watch(sources, &edits, &left_out, nesting))
        }
    })
}

/// Answers one request from standard input.
pub fn serve_parser() -> io::Result<()> {
    let (request, nesting) = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    let refusal = |rejection| serde_json::to_vec(&Err::<(), _>(rejection));
    io::stdout().write_all(&answer(request, nesting).unwrap_or_else(refusal)?)
}

impl Judge {
    pub fn parse<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Error> {
        let limits = self.limits();
        let broken = |error: serde_json::Error| Fault::Parser(error.to_string());
        let workspace = self.workspace()?;
        let launch = Launch {
            program: &self.config.parser,
            arguments: vec![PARSER_COMMAND.into()],
            environment: Vec::new(),
            input: &serde_json::to_vec(&(request, limits.nesting)).map_err(broken)?,
            folder: workspace.path(),
            readable: Vec::new(),
            profile: Profile::Tool,
            limits: limits.for_parser(),
        };
        let finished = self.launch(&launch)?;
        match finished.ending {
            Ending::Exited(0) => {
                Ok(serde_json::from_slice::<Result<T, Rejection>>(&finished.stdout)
                    .map_err(broken)??)
            }
            // Some shape of nesting that counting tokens does not see.
            Ending::Signalled(libc::SIGSEGV) if finished.stderr.is_empty() => {
                Err(Flaw::TooDeep { limit: limits.nesting }.into())
            }
            Ending::Signalled(_) => Err(limits.past_compile_limit().into()),
            ending => Err(Fault::Parser(format!(
                "{ending:?}: {}",
                String::from_utf8_lossy(&finished.stderr)
            ))
            .into()),
        }
    }
}
