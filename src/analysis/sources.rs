//! The project's source files, and the mutants that are chosen in them.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Result;
use super::build_output::BuildOutput;
use super::cargo::CargoRunner;
use super::const_dependencies::{ConstDependencies, SourceItemId};
use super::file_selection::FileSelection;
use super::module_tree::ModuleWalker;
use super::report::AnalysisNote;
use crate::analysis::inline_schemata::{FileSchemata, MutatedItem, PlacedMutant, SwitchPlacement};
use crate::mutation::sampling::{MutantPart, MutantSample};

#[derive(Default)]
pub(super) struct ProjectSources {
    pub files: Vec<ProjectFile>,
    /// The chosen mutants. Elsewhere a mutant is known by its place in this list.
    pub mutants: Vec<MutantToAnalyse>,
    pub constants: ConstDependencies,
    pub notes: Vec<AnalysisNote>,
    pub sample: Option<MutantSample>,
}

/// One parsed source file of the project.
pub(super) struct ProjectFile {
    pub path: PathBuf,
    /// Its path from the analysed folder.
    pub name: String,
    /// Its text as it was saved, with its own line ends.
    pub saved: String,
    pub scheme: FileSchemata,
    /// The target that it belongs to, among the artifacts of the first build.
    pub artifact: usize,
    /// The name of that target's crate, where it is a library.
    pub library: Option<String>,
    /// The path of the harness's crate in this file's edition.
    pub runtime: &'static str,
    /// The root file of that target.
    pub crate_root: PathBuf,
    /// Whether it may be given marks: it is the chosen packages' code, and no part of a build script.
    pub takes_marks: bool,
    /// Whether a macro or a build script may run its code.
    pub runs_while_building: bool,
    /// Whether it has no mutants only because a program wrote it.
    pub is_left_as_generated: bool,
}

impl ProjectFile {
    /// The lines that may be doc comments or `doc` attributes.
    pub fn documentation(&self) -> String {
        let signs = ["///", "//!", "[doc", "doc ="];
        let lines = self.scheme.text.lines().map(str::trim);
        Vec::from_iter(lines.filter(|line| signs.iter().any(|sign| line.contains(sign)))).join("\n")
    }
}

/// A mutant that this analysis is to judge.
#[derive(Clone)]
pub(super) struct MutantToAnalyse {
    pub id: String,
    pub file: usize,
    /// Its index among the mutants of its file.
    pub index: usize,
    pub place: SwitchPlacement,
    /// Empty for a first-order mutant.
    pub parts: Vec<MutantPart>,
}

impl ProjectSources {
    pub fn find(
        cargo: &CargoRunner,
        build: &BuildOutput,
        selection: &FileSelection,
    ) -> Result<Self> {
        let mut sources = Self::default();
        sources.files = ModuleWalker { cargo, build, selection }.read_files(&mut sources.notes)?;
        sources.constants = ConstDependencies::find(cargo, &sources.files);
        sources.choose(cargo, selection)?;
        let generated = sources.files.iter().filter(|file| file.is_left_as_generated);
        let generated = Vec::from_iter(generated.map(|file| file.name.as_str()));
        if !generated.is_empty() {
            sources.notes.push(AnalysisNote::Generated { detail: generated.join(", ") });
        }
        Ok(sources)
    }

    pub fn mutant(&self, number: usize) -> (&ProjectFile, &PlacedMutant) {
        let MutantToAnalyse { file, index, .. } = self.mutants[number];
        (&self.files[file], &self.files[file].scheme.mutants[index])
    }

    pub fn item(&self, (file, item): SourceItemId) -> &MutatedItem {
        &self.files[file].scheme.items[item]
    }

    /// The numbers of these mutants, by their file and their index in that file.
    pub fn numbers_by_index(&self, mutants: &[usize]) -> HashMap<(usize, usize), usize> {
        let chosen = mutants.iter().map(|&number| (number, &self.mutants[number]));
        chosen.map(|(number, it)| ((it.file, it.index), number)).collect()
    }

    /// The name and the fingerprint of each file that has code outside its tests.
    pub fn code_prints(&self) -> impl Iterator<Item = &str> {
        let files = self.files.iter();
        files.filter_map(|file| Some([&*file.name, file.scheme.prints.code.as_ref()?])).flatten()
    }

    /// Puts every file back as it was saved.
    pub fn restore(&self, cargo: &CargoRunner) -> std::io::Result<()> {
        self.files.iter().try_for_each(|file| cargo.dir.tree.write(&file.path, &file.saved))
    }

    fn choose(&mut self, cargo: &CargoRunner, selection: &FileSelection) -> Result<()> {
        let mut ids = HashMap::new();
        for (number, file) in self.files.iter().enumerate() {
            if !selection.takes_file(cargo, &file.path) {
                continue;
            }
            let changed =
                selection.changed.as_ref().map(|diff| diff.lines_in(cargo, file)).transpose()?;
            for (index, mutant) in file.scheme.mutants.iter().enumerate() {
                let generated = &mutant.generated;
                let id = id(&file.name, &generated.id, &mut ids);
                let last_line = generated.line + generated.original.matches('\n').count() as u32;
                let is_own = |line: &u32| (generated.line..=last_line).contains(line);
                if changed.as_ref().is_some_and(|lines| !lines.iter().any(is_own)) {
                    continue;
                }
                let item = mutant.item.map(|it| &file.scheme.items[it]);
                let is_fixed =
                    item.is_none_or(|it| it.is_constant && self.constants.is_fixed(&it.name));
                let needs_own_build = is_fixed || !file.takes_marks;
                let place = match &mutant.place {
                    SwitchPlacement::Site(_) | SwitchPlacement::Whole if needs_own_build => {
                        SwitchPlacement::Alone
                    }
                    place => place.clone(),
                };
                let parts = Vec::new();
                self.mutants.push(MutantToAnalyse { id, file: number, index, place, parts });
            }
        }
        Ok(())
    }
}

/// Such as `parse.lexer.Lexer-next-ROR-3`, for `src/parse/lexer.rs`. It is safe as a file name.
fn id(file: &str, within: &str, taken: &mut HashMap<String, u32>) -> String {
    let parts = file.trim_end_matches(".rs").split('/').filter(|part| *part != "src");
    let parts = parts.map(|it| it.replace(|it: char| !it.is_alphanumeric() && it != '_', "_"));
    let id = format!("{}.{within}", Vec::from_iter(parts).join("."));
    let id = &id[id.ceil_char_boundary(id.len().saturating_sub(200))..];
    match *taken.entry(id.to_lowercase()).and_modify(|count| *count += 1).or_insert(1) {
        1 => id.to_owned(),
        count => format!("{id}.{count}"),
    }
}
