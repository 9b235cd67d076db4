//! Schemata for the files of a Cargo project, where a copy of a whole function for each mutant
//! would cost too much. A switch copies the smallest expression or statement that compiles and
//! behaves as the mutant would alone.
//!
//! `FileSchemata::from_source` runs in the parser's child process. The rest works on plain data.

mod candidate_sites;
mod cargo_mutants_excludes;
mod cfg_conditions;
mod choose_sites;
mod code_and_test_hashes;
mod file_structure;
mod inferred_types;
mod module_declarations;
mod mutants_as_fns;
mod old_editions;
mod render;
mod text_rewriter;

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::judge::{JudgeError, parser_process};
use crate::languages::rust::operators::generate_for_project;
use crate::languages::rust::parsing::ParsedFile;
use crate::languages::rust::parsing::compile_time_names::CompileTimeNames;
use crate::languages::rust::runtime::Rustc;
use crate::mutation::sampling::HigherOrderMutant;
use crate::mutation::{EnabledOperators, OperatorMutant, Splice};
pub use cargo_mutants_excludes::MutantFilter;
pub use code_and_test_hashes::ProjectFileHashes;
use file_structure::FileStructure;
pub use module_declarations::{ModuleDeclaration, ModuleRole};
pub use mutants_as_fns::FileWithCopies;
use old_editions::parse_any_edition;
pub use render::{
    ConstantCopy, RenderedSchemataFile, SchemataChoices, SchemataFilePart, SchemataMutant,
    VALUES_MARK,
};
use text_rewriter::LineJoiningEdits;

/// One file, with all that is needed to write any choice of its mutants into it.
#[derive(Serialize, Deserialize)]
pub struct FileSchemata {
    pub text: String,
    pub mutants: Vec<PlacedMutant>,
    pub modules: Vec<ModuleDeclaration>,
    pub items: Vec<MutatedItem>,
    pub compile_time: CompileTimeNames,
    pub prints: ProjectFileHashes,
    /// Where the body of each loop starts.
    loops: Vec<usize>,
    /// The bodies of closures.
    closures: Vec<Range<usize>>,
    flat: LineJoiningEdits,
}

/// A mutant of a file, with the place of its switch.
#[derive(Serialize, Deserialize)]
pub struct PlacedMutant {
    pub generated: OperatorMutant,
    /// The function or constant that it edits.
    pub item: Option<usize>,
    pub place: SwitchPlacement,
    /// The generated splice, on one line and without the layout around it.
    edit: Splice,
    /// The names in `edit` that may be constants.
    capitals: Vec<Range<usize>>,
    /// For a higher-order mutant, the indices of those in it. `edit` is the first one's.
    parts: Vec<usize>,
}

/// Where a mutant's switch can stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SwitchPlacement {
    Site(SwitchSite),
    /// At the start of its item, with a copy of the whole body or value.
    Whole,
    /// Nowhere: it needs a build of its own.
    Alone,
    /// Under a `cfg` that does not hold in this build.
    Inactive,
}

/// The code that a switch goes around.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SwitchSite {
    pub bytes: Range<usize>,
    pub shape: SwitchSiteKind,
}

/// What kind of code a switch goes around.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SwitchSiteKind {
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
pub struct MutatedItem {
    pub name: String,
    /// A block with its braces, or a value.
    pub body: Range<usize>,
    /// Whether the compiler can run it: a value, or a `const fn`.
    pub is_constant: bool,
    /// Whether `SwitchPlacement::Whole` is open to its mutants.
    pub can_be_copied: bool,
    kind: MutatedItemKind,
}

#[derive(Serialize, Deserialize)]
enum MutatedItemKind {
    Function { entry: usize, home: Option<mutants_as_fns::FnCopyLocation> },
    Value { keyword: usize, ty: Range<usize>, end: usize, is_public: bool },
}

/// What a file is to its project.
#[derive(Clone, Serialize, Deserialize)]
pub struct SchemataOptions {
    pub role: ModuleRole,
    /// None where the file is to have no mutants.
    pub operators: Option<EnabledOperators>,
    /// The options that hold in the build, as `rustc --print cfg` writes them.
    pub options: BTreeSet<String>,
    pub filter: MutantFilter,
    /// What a function that returns a `Result` is made to fail with.
    pub error_values: Vec<String>,
    /// Its package builds a program, so a test may check what it prints.
    pub is_in_program: bool,
}

/// The binary's hidden command that calls `serve_parser`.
pub const PARSER_COMMAND: &str = "internal-project-parser";

pub fn serve_parser() -> io::Result<()> {
    parser_process::serve(|(text, context): (String, SchemataOptions), max_nesting| {
        let source = parse_any_edition(&text, max_nesting)?;
        parser_process::encode(FileSchemata::from_source(&source, &context))
    })
}

impl FileSchemata {
    /// Parses a file in a confined child process.
    pub fn read(rustc: &Rustc, text: &str, context: &SchemataOptions) -> Result<Self, JudgeError> {
        parser_process::ask(&rustc.context, PARSER_COMMAND, &(text, context))
    }

    fn from_source(source: &ParsedFile, context: &SchemataOptions) -> Self {
        let SchemataOptions { role, operators, options, filter, error_values, is_in_program } =
            context;
        let inactive = cfg_conditions::inactive(&source.file, options);
        let structure = FileStructure::collect(source, *role);
        let mut generated = match (role, operators) {
            (ModuleRole::Code | ModuleRole::Inactive, Some(operators)) => {
                generate_for_project(source, operators, error_values, *is_in_program)
            }
            _ => Vec::new(),
        };
        filter.apply(source, &mut generated);
        let mut mutants = choose_sites::place(source, &structure, generated);
        for mutant in &mut mutants {
            let start = mutant.edit.range.start;
            if *role == ModuleRole::Inactive || inactive.iter().any(|it| it.contains(&start)) {
                mutant.place = SwitchPlacement::Inactive;
            }
        }
        Self {
            text: source.text.clone(),
            mutants,
            modules: module_declarations::declared(&source.file, context, &inactive),
            compile_time: CompileTimeNames::collect(source),
            prints: ProjectFileHashes::compute(source, *role),
            flat: LineJoiningEdits::for_file(source),
            items: structure.items.into_iter().map(|(item, _)| item).collect(),
            loops: structure.loops,
            closures: structure.closures,
        }
    }

    /// Gives the index of the mutant that holds all these, which are of one item and in order.
    /// Its switch copies the whole item, since no part's site need hold the others.
    pub fn join(&mut self, parts: &[usize]) -> usize {
        let generated = Vec::from_iter(parts.iter().map(|&it| &self.mutants[it].generated));
        let first = &self.mutants[parts[0]];
        self.mutants.push(PlacedMutant {
            generated: HigherOrderMutant::from_parts(&self.text, &generated).mutant,
            item: first.item,
            place: SwitchPlacement::Whole,
            edit: first.edit.clone(),
            capitals: first.capitals.clone(),
            parts: parts.to_vec(),
        });
        self.mutants.len() - 1
    }

    /// The first-order mutants whose edits make up this one.
    fn parts<'a>(&'a self, mutant: &'a PlacedMutant) -> impl Iterator<Item = &'a PlacedMutant> {
        let further = mutant.parts.iter().skip(1).map(|&it| &self.mutants[it]);
        std::iter::once(mutant).chain(further)
    }
}

impl MutatedItem {
    pub fn is_value(&self) -> bool {
        matches!(self.kind, MutatedItemKind::Value { .. })
    }

    pub fn is_public_value(&self) -> bool {
        matches!(self.kind, MutatedItemKind::Value { is_public: true, .. })
    }
}

fn encloses(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
