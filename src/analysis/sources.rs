//! Finds the project's source files as the compiler does, and the mutants in them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::Error;
use super::build::{Artifact, Build};
use super::cargo::Cargo;
use super::constants::Constants;
use super::generated::is_generated;
use super::report::Note;
use super::selection::Selection;
use crate::judge::{self, Request};
use crate::mutation::fewer::{MutantPart, Sample};
use crate::mutation::inline::{Context, Mutant, Place, Role, Scheme};
use crate::sandbox;

#[derive(Default)]
pub(super) struct Sources {
    pub files: Vec<File>,
    /// The chosen mutants. Elsewhere a mutant is known by its place in this list.
    pub mutants: Vec<Chosen>,
    pub constants: Constants,
    pub notes: Vec<Note>,
    pub sample: Option<Sample>,
}

pub(super) struct File {
    pub path: PathBuf,
    /// From the analysed folder.
    pub name: String,
    /// As it was saved, with its own line ends.
    pub saved: String,
    pub scheme: Scheme,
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
    /// It would have mutants, had a program not written it.
    is_left_as_generated: bool,
}

impl File {
    /// The lines that may be doc comments or `doc` attributes.
    pub fn documentation(&self) -> String {
        let signs = ["///", "//!", "[doc", "doc ="];
        let lines = self.scheme.text.lines().map(str::trim);
        Vec::from_iter(lines.filter(|line| signs.iter().any(|sign| line.contains(sign)))).join("\n")
    }
}

#[derive(Clone)]
pub(super) struct Chosen {
    pub id: String,
    pub file: usize,
    /// Among the mutants of its file.
    pub index: usize,
    pub place: Place,
    /// Empty for a first-order mutant.
    pub parts: Vec<MutantPart>,
}

struct Wanted {
    path: PathBuf,
    modules_beside: bool,
    role: Role,
    artifact: usize,
}

impl Sources {
    pub fn find(cargo: &Cargo, build: &Build, selection: &Selection) -> Result<Self, Error> {
        let mut sources = Self::default();
        let in_scripts = sources.walk(cargo, build, selection)?;
        sources.files.sort_by(|a, b| a.name.cmp(&b.name));
        sources
            .files
            .iter_mut()
            .for_each(|file| file.takes_marks &= !in_scripts.contains(&file.path));
        sources.check_selection(cargo, build, selection)?;
        sources.constants = Constants::find(cargo, &sources.files);
        sources.choose(cargo, selection)?;
        let generated = sources.files.iter().filter(|file| file.is_left_as_generated);
        let generated = Vec::from_iter(generated.map(|file| file.name.as_str()));
        if !generated.is_empty() {
            sources.notes.push(Note::Generated { detail: generated.join(", ") });
        }
        Ok(sources)
    }

    pub fn mutant(&self, number: usize) -> (&File, &Mutant) {
        let Chosen { file, index, .. } = self.mutants[number];
        (&self.files[file], &self.files[file].scheme.mutants[index])
    }

    /// The name and the fingerprint of each file that has code outside its tests.
    pub fn code_prints(&self) -> impl Iterator<Item = &str> {
        let files = self.files.iter();
        files.filter_map(|file| Some([&*file.name, file.scheme.prints.code.as_ref()?])).flatten()
    }

    /// Puts every file back as it was saved.
    pub fn restore(&self, cargo: &Cargo) -> std::io::Result<()> {
        self.files.iter().try_for_each(|file| cargo.shop.tree.write(&file.path, &file.saved))
    }

    /// Reads one level of modules at a time. Gives the files of build scripts.
    fn walk(
        &mut self,
        cargo: &Cargo,
        build: &Build,
        selection: &Selection,
    ) -> Result<HashSet<PathBuf>, Error> {
        let (tree, judge) = (&cargo.shop.tree, cargo.shop.judge);
        let rustc = judge.toolchain().rustc.as_os_str();
        let machine = sandbox::ask(rustc, &["--print=cfg"])?;
        let (mut seen, mut in_scripts) = (HashSet::new(), HashSet::new());
        let mut roots: Vec<_> =
            (0..build.artifacts.len()).filter_map(|it| root(cargo, build, it)).collect();
        // A file that two targets share belongs to the first: code before tests, a library first.
        roots.sort_by_key(|it| (it.role, !build.artifacts[it.artifact].target.is_library()));
        for group in roots.chunk_by(|a, b| a.role == b.role) {
            let mut level: Vec<_> =
                group.iter().map(|it| Wanted { path: it.path.clone(), ..*it }).collect();
            while !level.is_empty() {
                cargo.shop.watch.go_on()?;
                for wanted in &level {
                    if build.artifacts[wanted.artifact].target.is("custom-build") {
                        in_scripts.insert(wanted.path.clone());
                    }
                }
                level.retain(|wanted| seen.insert(wanted.path.clone()));
                let read = |wanted: &Wanted| read(cargo, build, selection, &machine, wanted);
                let (files, mut next) = (judge::each(&level, read)?, Vec::new());
                for (wanted, (file, note)) in level.iter().zip(files) {
                    self.notes.extend(note);
                    let Some(file) = file else { continue };
                    for module in &file.scheme.modules {
                        let found = module.files(&file.path, wanted.modules_beside).into_iter();
                        let mut found =
                            found.filter_map(|(it, beside)| Some((tree.resolve(&it)?, beside)));
                        let Some((path, modules_beside)) = found.next() else { continue };
                        let artifact = &build.artifacts[wanted.artifact];
                        let is_unused = module.is_doubtful && !was_compiled(cargo, artifact, &path);
                        let role =
                            module.role.max(if is_unused { Role::Inactive } else { Role::Code });
                        next.push(Wanted { path, modules_beside, role, artifact: wanted.artifact });
                    }
                    self.files.push(file);
                }
                next.sort_by_key(|wanted| wanted.role);
                level = next;
            }
        }
        Ok(in_scripts)
    }

    /// Tests, build scripts and other packages never have mutants, so a glob must match more.
    fn check_selection(
        &self,
        cargo: &Cargo,
        build: &Build,
        selection: &Selection,
    ) -> Result<(), Error> {
        let is_code = |file: &&File| {
            root(cargo, build, file.artifact).is_some_and(|root| root.role == Role::Code)
        };
        let code = self.files.iter().filter(is_code).filter_map(|file| names(cargo, &file.path));
        Ok(selection.check_matches(&Vec::from_iter(code))?)
    }

    fn choose(&mut self, cargo: &Cargo, selection: &Selection) -> Result<(), Error> {
        let mut ids = HashMap::new();
        for (number, file) in self.files.iter().enumerate() {
            if !is_selected(cargo, selection, &file.path) {
                continue;
            }
            let changed =
                selection.changed.as_ref().map(|diff| diff.lines_in(cargo, file)).transpose()?;
            for (index, mutant) in file.scheme.mutants.iter().enumerate() {
                let (id, generated) =
                    (id(&file.name, &mutant.generated.id, &mut ids), &mutant.generated);
                let last_line = generated.line + generated.original.matches('\n').count() as u32;
                let touches = |lines: &Vec<u32>| {
                    lines.iter().any(|it| (generated.line..=last_line).contains(it))
                };
                if !changed.as_ref().is_none_or(touches) {
                    continue;
                }
                let is_fixed = mutant
                    .item
                    .map(|it| &file.scheme.items[it])
                    .is_none_or(|item| item.is_constant && self.constants.is_fixed(&item.name));
                let place = match &mutant.place {
                    Place::Site(_) | Place::Whole if is_fixed || !file.takes_marks => Place::Alone,
                    place => place.clone(),
                };
                self.mutants.push(Chosen { id, file: number, index, place, parts: Vec::new() });
            }
        }
        Ok(())
    }
}

fn root(cargo: &Cargo, build: &Build, artifact: usize) -> Option<Wanted> {
    let Artifact { package_id, target, .. } = &build.artifacts[artifact];
    let path =
        cargo.locate(&target.src_path).filter(|it| it.starts_with(cargo.shop.tree.path()))?;
    let role = match () {
        _ if target.is("custom-build") => Role::Skipped,
        _ if !target.is_library() && !target.is("bin") => Role::Tests,
        _ if cargo.chosen.contains(package_id) => Role::Code,
        _ => Role::Skipped,
    };
    Some(Wanted { path, modules_beside: true, role, artifact })
}

fn is_selected(cargo: &Cargo, selection: &Selection, path: &Path) -> bool {
    cargo.shop.options.settings.mutates(path)
        && names(cargo, path).is_some_and(|names| selection.takes_file(names))
}

/// From the analysed folder, and from the top of its workspace.
fn names<'a>(cargo: &Cargo, path: &'a Path) -> Option<[&'a Path; 2]> {
    let name = path.strip_prefix(&cargo.root).ok()?;
    Some([name, path.strip_prefix(&cargo.metadata.workspace_root).unwrap_or(name)])
}

/// A file that cannot be parsed gets a note, and the analysis goes on without it.
fn read(
    cargo: &Cargo,
    build: &Build,
    selection: &Selection,
    machine: &str,
    wanted: &Wanted,
) -> Result<(Option<File>, Option<Note>), Error> {
    let Wanted { path, role, artifact, .. } = wanted;
    let Artifact { package_id, target, .. } = &build.artifacts[*artifact];
    let name = cargo.tidy(&path.to_string_lossy());
    let unread = |detail: String| Some(Note::Unread { file: name.clone(), detail });
    let saved = match cargo.shop.tree.read(path) {
        Ok(text) => text,
        Err(error) => return Ok((None, unread(error.to_string()))),
    };
    let mut text = saved.clone();
    if text.starts_with("#!/") {
        text.replace_range(..2, "//");
    }
    let is_wanted = is_selected(cargo, selection, path);
    let is_left_as_generated = is_wanted
        && matches!(role, Role::Code | Role::Inactive)
        && !cargo.shop.options.mutate_generated
        && is_generated(&text);
    let operators =
        (is_wanted && !is_left_as_generated).then(|| cargo.shop.options.operators.clone());
    let is_in_program = build
        .artifacts
        .iter()
        .any(|built| built.package_id == *package_id && built.target.is("bin"));
    let parse = |operators| {
        let settings = &cargo.shop.options.settings;
        let context = Context {
            role: *role,
            operators,
            options: options(build, package_id, machine),
            filter: settings.filter_for(path, &cargo.metadata.workspace_root),
            error_values: settings.error_values.clone(),
            is_in_program,
        };
        cargo.shop.judge.parse(&Request::Scheme { text: text.clone(), context })
    };
    // Where its mutants are too many for the parser's limits, its modules can still be found.
    let (parsed, note) = match parse(operators) {
        Err(judge::Error::Rejected(rejection)) => (parse(None), unread(rejection.to_string())),
        parsed => (parsed, None),
    };
    let scheme = match parsed {
        Ok(scheme) => scheme,
        Err(judge::Error::Rejected(_)) => return Ok((None, note)),
        Err(judge::Error::Fault(fault)) => return Err(fault.into()),
    };
    let runtime = if target.edition == "2015" { "__md" } else { "::__md" };
    let takes_marks = cargo.chosen.contains(package_id) && *role != Role::Inactive;
    let file = File {
        path: path.clone(),
        artifact: *artifact,
        library: target.is_rust_library().then(|| target.name.replace('-', "_")),
        crate_root: target.src_path.clone(),
        runs_while_building: target.is_library()
            && cargo.metadata.run_while_building().contains(package_id.as_str()),
        name,
        saved,
        scheme,
        runtime,
        takes_marks,
        is_left_as_generated,
    };
    Ok((Some(file), note))
}

/// The `cfg` options of a package.
fn options(build: &Build, package: &str, machine: &str) -> BTreeSet<String> {
    let mut options: BTreeSet<_> = machine.lines().map(str::to_owned).collect();
    for artifact in build.artifacts.iter().filter(|it| it.package_id == package) {
        options.extend(artifact.features.iter().map(|name| format!("feature=\"{name}\"")));
        if artifact.profile.test && !artifact.profile.debug_assertions {
            options.remove("debug_assertions");
        }
    }
    let scripted = build.scripts.get(package).into_iter().flat_map(|script| &script.cfgs);
    options.extend(scripted.map(|option| option.replace(" = ", "=")));
    options
}

/// By the list of files that the compiler leaves beside what it makes.
fn was_compiled(cargo: &Cargo, artifact: &Artifact, path: &Path) -> bool {
    let made = artifact.filenames.first().map_or(Path::new(""), PathBuf::as_path);
    let stem = made.file_stem().unwrap_or_default().to_string_lossy();
    let stems = [&stem, stem.strip_prefix("lib").unwrap_or(&stem)];
    let list = stems
        .iter()
        .find_map(|it| cargo.shop.tree.read(&made.with_file_name(format!("{it}.d"))).ok());
    list.is_none_or(|list| {
        let names = list.replace("\\ ", "\0");
        names
            .split_whitespace()
            .any(|it| cargo.locate(it.replace('\0', " ")).is_some_and(|it| it == path))
    })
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
