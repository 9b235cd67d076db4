//! What the referee needs to know of a subject's text and of its mutants'.

use serde::{Deserialize, Serialize};

use super::PublicApi;

/// What the referee knows of a subject before it runs anything.
#[derive(Serialize, Deserialize)]
pub struct SubjectInfo {
    pub api: PublicApi,
    pub vocabulary: RefereeSourceHints,
    pub entries: Vec<ProverEntryPoint>,
    pub sealed: Vec<SealedStruct>,
}

/// What the referee knows of a mutant before it runs anything.
#[derive(Default, Serialize, Deserialize)]
pub struct MutantInfo {
    /// The literals that the subject lacks.
    pub new_literals: Vec<SourceLiteral>,
    /// Absent where no proof is possible.
    pub footprint: Option<AffectedEntries>,
}

/// What the tokens of a file show: values worth trying, and the features that it uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RefereeSourceHints {
    /// In the order of their first use, also within macros, and then the texts that comments quote.
    pub literals: Vec<SourceLiteral>,
    /// A call can leave something behind in a static for the next.
    pub has_global_state: bool,
    /// A call can do more than give a result: it has cells, global state or seeded hashing.
    pub has_hidden_effects: bool,
    pub uses_hashing: bool,
    pub implements_drop: bool,
    /// Formatting a value may do more than write text: it may change a cell, panic or never end.
    pub has_own_formatting: bool,
    /// It can see what the optimiser may change: the bits of a NaN, or the last bit of a power.
    pub inspects_floats: bool,
}

impl RefereeSourceHints {
    pub const MAX_LITERALS: usize = 2000;
}

/// A value that is written in the code.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SourceLiteral {
    /// In decimal, without a sign.
    Number(String),
    /// A string or a character.
    Text(String),
}

/// A public function that is compiled once, to code that tells all that it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProverEntryPoint {
    pub name: String,
    /// The line of its `fn`, by which its signature is found. None where another function of this
    /// name is on it too, or where the signature's words may not mean what they seem to.
    pub line: Option<u32>,
    /// The byte at which an attribute can be put on it.
    pub head: usize,
}

/// If each affected entry does the same in subject and mutant, so does everything else.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AffectedEntries {
    /// The mutant's entries, which match the subject's one for one.
    pub entries: Vec<ProverEntryPoint>,
    /// Indices into `entries`.
    pub affected: Vec<usize>,
    /// The mutant's.
    pub vocabulary: RefereeSourceHints,
}

/// Which items the tests of a subject can use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum TestAccess {
    #[default]
    PublicItems,
    /// The tests are inside the subject's crate.
    AllItems,
}

/// A struct that a test can get and change only through entries that name it in their signatures.
#[derive(Serialize, Deserialize)]
pub struct SealedStruct {
    pub name: String,
    /// Its private integers and lengths, as expressions of `it`.
    pub measures: Vec<String>,
}
