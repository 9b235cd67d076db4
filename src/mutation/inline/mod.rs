//! Schemata for the files of a Cargo project, where a copy of a whole function for each mutant
//! would cost too much. A switch copies the smallest expression or statement that compiles and
//! behaves as the mutant would alone.
//!
//! `Scheme::of` runs in the parser's child process. All else here works on its plain data.

mod compile_time;
mod conditions;
mod filter;
mod joining;
mod modules;
mod old;
mod openness;
mod placing;
mod prints;
mod render;
mod sites;
mod structure;
mod twins;
mod weave;

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::operators::generate_for_project;
use super::{Generated, Operators, Source, Splice};
pub use compile_time::CompileTime;
pub use filter::MutantFilter;
pub use modules::{Module, Role};
pub use old::parse_any_edition;
pub use prints::Prints;
pub use render::{Choice, Part, Rendered, Rendering, VALUES_MARK, ValueCopy};
use structure::Structure;
pub use twins::Twins;
use weave::Flat;

/// One file, with all that is needed to write any choice of its mutants into it.
#[derive(Serialize, Deserialize)]
pub struct Scheme {
    pub text: String,
    pub mutants: Vec<Mutant>,
    pub modules: Vec<Module>,
    pub items: Vec<Item>,
    pub compile_time: CompileTime,
    pub prints: Prints,
    /// Where the body of each loop starts.
    loops: Vec<usize>,
    /// The bodies of closures.
    closures: Vec<Range<usize>>,
    flat: Flat,
}

#[derive(Serialize, Deserialize)]
pub struct Mutant {
    pub generated: Generated,
    /// The function or constant that it edits.
    pub item: Option<usize>,
    pub place: Place,
    /// The generated splice, on one line and without the layout around it.
    edit: Splice,
    /// The names in `edit` that may be constants.
    capitals: Vec<Range<usize>>,
    /// For a higher-order mutant, the indices of those in it. `edit` is the first one's.
    parts: Vec<usize>,
}

/// Where a mutant's switch can stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Site(Site),
    /// At the start of its item, with a copy of the whole body or value.
    Whole,
    /// Nowhere: it needs a build of its own.
    Alone,
    /// Under a `cfg` that does not hold in this build.
    Inactive,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Site {
    pub bytes: Range<usize>,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    Statement,
    /// The last expression of a block.
    Tail,
    Condition,
    Value,
    /// The end of a match arm's pattern, where a guard can turn the arm off.
    Arm,
}

/// A function with a body, or a constant or static, outside test code.
#[derive(Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    /// A block with its braces, or a value.
    pub body: Range<usize>,
    /// Whether the compiler can run it: a value, or a `const fn`.
    pub is_constant: bool,
    /// Whether `Place::Whole` is open to its mutants.
    pub can_be_copied: bool,
    kind: Kind,
}

#[derive(Serialize, Deserialize)]
enum Kind {
    Function { entry: usize, home: Option<twins::Home> },
    Value { keyword: usize, ty: Range<usize>, end: usize, is_public: bool },
}

/// What a file is to its project.
#[derive(Clone, Serialize, Deserialize)]
pub struct Context {
    pub role: Role,
    /// None where the file is to have no mutants.
    pub operators: Option<Operators>,
    /// The options that hold in the build, as `rustc --print cfg` writes them.
    pub options: BTreeSet<String>,
    pub filter: MutantFilter,
    /// What a function that returns a `Result` is made to fail with.
    pub error_values: Vec<String>,
    /// Its package builds a program, so a test may check what it prints.
    pub is_in_program: bool,
}

impl Scheme {
    pub fn of(source: &Source, context: &Context, max_nesting: u32) -> Self {
        let inactive = conditions::inactive(&source.file, &context.options);
        let structure = Structure::of(source, context.role);
        let mut generated = match (context.role, &context.operators) {
            (Role::Code | Role::Inactive, Some(operators)) => generate_for_project(
                source,
                operators,
                &context.error_values,
                context.is_in_program,
            ),
            _ => Vec::new(),
        };
        context.filter.apply(source, &mut generated);
        let mut mutants = placing::place(source, &structure, generated, max_nesting);
        for mutant in &mut mutants {
            let start = mutant.edit.range.start;
            if context.role == Role::Inactive || inactive.iter().any(|it| it.contains(&start)) {
                mutant.place = Place::Inactive;
            }
        }
        Self {
            text: source.text.clone(),
            mutants,
            modules: modules::declared(&source.file, context, &inactive),
            compile_time: CompileTime::of(source),
            prints: Prints::of(source, context.role),
            flat: Flat::of(source, &structure.imports),
            items: structure.items.into_iter().map(|(item, _)| item).collect(),
            loops: structure.loops,
            closures: structure.closures,
        }
    }
}

impl Item {
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Value { .. })
    }

    pub fn is_public_value(&self) -> bool {
        matches!(self.kind, Kind::Value { is_public: true, .. })
    }
}

fn encloses(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The runs of letters, digits and underscores that are no numbers.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| word.starts_with(|first: char| !first.is_ascii_digit()))
}
