//! Finds and parses the project's source files as the compiler does: from each target's root file,
//! along its `mod` declarations.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use cargo_metadata::{Artifact, Edition, PackageId};

use super::Result;
use super::build_output::BuildOutput;
use super::cargo::CargoRunner;
use super::cargo_workspace::{is_code, is_library, is_rust_library};
use super::file_selection::FileSelection;
use super::generated_code::is_generated;
use super::inline_schemata::{FileSchemata, ModuleRole, SchemataOptions};
use super::report::AnalysisNote;
use super::sources::ProjectFile;
use crate::judge::{self, split_rejection};
use crate::sandbox;

/// Walks the modules of every target of a build.
pub(super) struct ModuleWalker<'a> {
    pub cargo: &'a CargoRunner<'a>,
    pub build: &'a BuildOutput,
    pub selection: &'a FileSelection,
}

/// A source file that has yet to be read.
#[derive(Clone)]
struct FileToRead {
    path: PathBuf,
    modules_beside: bool,
    role: ModuleRole,
    artifact: usize,
}

impl ModuleWalker<'_> {
    /// Reads one level of modules at a time. Gives the files in the order of their names.
    pub fn read_files(&self, notes: &mut Vec<AnalysisNote>) -> Result<Vec<ProjectFile>> {
        let Self { cargo, build, .. } = *self;
        let tree = &cargo.dir.tree;
        let rustc = cargo.dir.rustc.toolchain.rustc.as_os_str();
        let machine = sandbox::run_trusted(rustc, &["--print=cfg"])?;
        let (mut all, mut seen, mut in_scripts) = (Vec::new(), HashSet::new(), HashSet::new());
        let mut roots: Vec<_> = (0..build.artifacts.len()).filter_map(|it| self.root(it)).collect();
        // A file that two targets share belongs to the first: code before tests, a library first.
        roots.sort_by_key(|it| (it.role, !is_library(&build.artifacts[it.artifact].target)));
        for group in roots.chunk_by(|a, b| a.role == b.role) {
            let mut level = group.to_vec();
            while !level.is_empty() {
                cargo.dir.monitor.check_not_stopped()?;
                let is_script =
                    |it: &&FileToRead| build.artifacts[it.artifact].target.is_custom_build();
                in_scripts.extend(level.iter().filter(is_script).map(|it| it.path.clone()));
                level.retain(|wanted| seen.insert(wanted.path.clone()));
                let read = |wanted: &FileToRead| self.read(&machine, wanted);
                let (files, mut next) = (judge::parallel_map(&level, read)?, Vec::new());
                for (wanted, (file, note)) in level.iter().zip(files) {
                    notes.extend(note);
                    let Some(file) = file else { continue };
                    for module in &file.scheme.modules {
                        let found = module.files(&file.path, wanted.modules_beside).into_iter();
                        let mut found =
                            found.filter_map(|(it, beside)| Some((tree.resolve(&it)?, beside)));
                        let Some((path, modules_beside)) = found.next() else { continue };
                        let artifact = &build.artifacts[wanted.artifact];
                        let is_unused = module.is_doubtful && !was_compiled(cargo, artifact, &path);
                        let least = if is_unused { ModuleRole::Inactive } else { ModuleRole::Code };
                        let role = module.role.max(least);
                        next.push(FileToRead { path, modules_beside, role, ..*wanted });
                    }
                    all.push(file);
                }
                next.sort_by_key(|wanted| wanted.role);
                level = next;
            }
        }
        all.sort_by(|a, b| a.name.cmp(&b.name));
        all.iter_mut().for_each(|file| file.takes_marks &= !in_scripts.contains(&file.path));
        // Tests, build scripts and other packages never have mutants, so no glob may match only those.
        let is_code = |file: &&ProjectFile| {
            self.root(file.artifact).is_some_and(|it| it.role == ModuleRole::Code)
        };
        let code = all.iter().filter(is_code).map(|file| &*file.path);
        self.selection.check_matches(cargo, code.collect())?;
        Ok(all)
    }

    fn root(&self, artifact: usize) -> Option<FileToRead> {
        let Self { cargo, build, .. } = *self;
        let Artifact { package_id, target, .. } = &build.artifacts[artifact];
        let path =
            cargo.locate(&target.src_path).filter(|it| it.starts_with(cargo.dir.tree.path()))?;
        let role = match () {
            _ if target.is_custom_build() => ModuleRole::Skipped,
            _ if !is_code(target) => ModuleRole::Tests,
            _ if cargo.chosen.contains(package_id) => ModuleRole::Code,
            _ => ModuleRole::Skipped,
        };
        Some(FileToRead { path, modules_beside: true, role, artifact })
    }

    /// A file that cannot be parsed gets a note, and the analysis goes on without it.
    fn read(
        &self,
        machine: &str,
        wanted: &FileToRead,
    ) -> Result<(Option<ProjectFile>, Option<AnalysisNote>)> {
        let Self { cargo, build, selection } = *self;
        let FileToRead { path, role, artifact, .. } = wanted;
        let Artifact { package_id, target, .. } = &build.artifacts[*artifact];
        let name = cargo.tidy(&path.to_string_lossy());
        let unread = |detail: String| Some(AnalysisNote::Unread { file: name.clone(), detail });
        let saved = match cargo.dir.tree.read(path) {
            Ok(text) => text,
            Err(error) => return Ok((None, unread(error.to_string()))),
        };
        let mut text = saved.clone();
        if text.starts_with("#!/") {
            text.replace_range(..2, "//");
        }
        let is_wanted = selection.takes_file(cargo, path);
        let is_left_as_generated = is_wanted
            && matches!(role, ModuleRole::Code | ModuleRole::Inactive)
            && !cargo.dir.options.mutate_generated
            && is_generated(&text);
        let operators =
            (is_wanted && !is_left_as_generated).then(|| cargo.dir.options.operators.clone());
        let is_in_program = build.of_package(package_id).any(|built| built.target.is_bin());
        let parse = |operators| {
            let settings = &cargo.dir.options.settings;
            let context = SchemataOptions {
                role: *role,
                operators,
                options: options(build, package_id, machine),
                filter: settings.filter_for(path, &cargo.workspace.root),
                error_values: settings.error_values.clone(),
                is_in_program,
            };
            FileSchemata::read(cargo.dir.rustc, &text, &context)
        };
        // If a file has too many mutants for the parser's limits, its modules can still be found.
        let (parsed, note) = match split_rejection(parse(operators))? {
            Err(error) => (split_rejection(parse(None))?, unread(error.to_string())),
            parsed => (parsed, None),
        };
        let Ok(scheme) = parsed else { return Ok((None, note)) };
        let runtime = if target.edition == Edition::E2015 { "__md" } else { "::__md" };
        let takes_marks = cargo.chosen.contains(package_id) && *role != ModuleRole::Inactive;
        let file = ProjectFile {
            path: path.clone(),
            artifact: *artifact,
            library: is_rust_library(target).then(|| target.name.replace('-', "_")),
            crate_root: target.src_path.clone().into(),
            runs_while_building: is_library(target)
                && cargo.workspace.run_while_building().contains(package_id),
            name,
            saved,
            scheme,
            runtime,
            takes_marks,
            is_left_as_generated,
        };
        Ok((Some(file), note))
    }
}

/// The `cfg` options of a package.
fn options(build: &BuildOutput, package: &PackageId, machine: &str) -> BTreeSet<String> {
    let mut options: BTreeSet<_> = machine.lines().map(str::to_owned).collect();
    for artifact in build.of_package(package) {
        options.extend(artifact.features.iter().map(|name| format!("feature=\"{name}\"")));
        if artifact.profile.test && !artifact.profile.debug_assertions {
            options.remove("debug_assertions");
        }
    }
    let scripted = build.scripts.get(package).into_iter().flat_map(|script| &script.cfgs);
    options.extend(scripted.map(|option| option.replace(" = ", "=")));
    options
}

/// Whether the file is in the dependency list that the compiler writes beside an artifact.
fn was_compiled(cargo: &CargoRunner, artifact: &Artifact, path: &Path) -> bool {
    let made = artifact.filenames.first().map_or(Path::new(""), AsRef::as_ref);
    let stem = made.file_stem().unwrap_or_default().to_string_lossy();
    let stems = [&stem, stem.strip_prefix("lib").unwrap_or(&stem)];
    let read = |stem: &&str| cargo.dir.tree.read(&made.with_file_name(format!("{stem}.d"))).ok();
    let is_this = |name: &str| cargo.locate(name.replace('\0', " ")).is_some_and(|it| it == path);
    let list = stems.iter().find_map(read);
    list.is_none_or(|list| list.replace("\\ ", "\0").split_whitespace().any(is_this))
}
