//! Builds the project with many mutants in it, and narrows them down until the build succeeds.
//!
//! After a failed build, a mutant moves from a switch at its site to a copy of its whole item, or
//! from there out of the build, or a function loses its marks. So the builds come to an end.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::Result;
use super::build_output::BuildOutput;
use super::cargo::CargoRunner;
use super::compile_error_causes::{self, BuildErrorCauses};
use super::const_dependencies::SourceItemId;
use super::sources::ProjectSources;
use crate::analysis::inline_schemata::{
    ConstantCopy, RenderedSchemataFile, SchemataChoices, SchemataMutant, SwitchPlacement,
    SwitchSite, VALUES_MARK,
};

/// One build that succeeded, and what became of the mutants that were meant for it.
#[derive(Default)]
pub(super) struct SchemataBuild {
    pub build: BuildOutput,
    /// The mutants that have not been moved to one of the lists below.
    mutants: Vec<usize>,
    /// For each mutant in the build.
    pub switches: BTreeMap<usize, MutantSwitch>,
    /// For each mark, its file and its byte there.
    pub marks: Vec<(usize, usize)>,
    pub invalid: Vec<(usize, String)>,
    pub alone: Vec<usize>,
    /// The mutants that were set aside while bisecting for an error.
    pub later: Vec<usize>,
    pub without_room: Vec<usize>,
}

/// How to turn one mutant on in a build of schemata.
pub(super) struct MutantSwitch {
    /// The mark and the number of the copy that turn the mutant on.
    pub setting: (u32, u32),
    /// The marks at which it acts.
    pub marks: Vec<u32>,
}

pub(super) struct SchemataBuilder<'a> {
    pub sources: &'a ProjectSources,
    /// The site of each mutant that does not need a copy of its whole item.
    pub sites: HashMap<usize, SwitchSite>,
    /// The functions, by file and item, that do not compile with marks.
    bare: HashSet<SourceItemId>,
    /// Set when marks break the build at an unknown place. Then only mutated functions get marks.
    is_sparing: bool,
    knows_marks_compile: bool,
}

/// The bytes of copies in one function, and in all constants together. Stack frames and the
/// compiler's time grow with them, and a table has a few mutants for each of its entries.
const ROOM: usize = 400 << 10;

/// The number of a constant's copy, which no other mutant has.
pub(super) fn copy_number(mutant: usize) -> u32 {
    mutant as u32 + 1
}

impl<'a> SchemataBuilder<'a> {
    pub fn new(sources: &'a ProjectSources) -> Self {
        let sites = sources.mutants.iter().enumerate().filter_map(|(number, it)| match &it.place {
            SwitchPlacement::Site(site) => Some((number, site.clone())),
            _ => None,
        });
        let (sites, bare) = (sites.collect(), HashSet::new());
        Self { sources, sites, bare, is_sparing: false, knows_marks_compile: false }
    }

    pub fn build(&mut self, cargo: &CargoRunner, mutants: Vec<usize>) -> Result<SchemataBuild> {
        let mut round = SchemataBuild { mutants, ..SchemataBuild::default() };
        loop {
            self.make_room(&mut round.mutants, &mut round.without_room);
            let mutants = &round.mutants;
            if mutants.is_empty() {
                return Ok(round);
            }
            let rendered = self.write(cargo, mutants)?;
            let build = cargo.build_tests()?;
            tracing::debug!(mutants = mutants.len(), errors = build.errors.len(), "built schemata");
            if build.succeeded {
                let numbers = self.sources.numbers_by_index(mutants);
                for &number in mutants.iter().filter(|&&number| self.edits_value(number)) {
                    let changed = self.changed_items(number).into_iter();
                    let marks = changed.map(|(file, item)| rendered[file].value_marks[&item]);
                    let setting = (VALUES_MARK, copy_number(number));
                    round.switches.insert(number, MutantSwitch { setting, marks: marks.collect() });
                }
                for (file, rendered) in rendered.into_iter().enumerate() {
                    for (index, mark, copy) in rendered.switches {
                        let switch = MutantSwitch { setting: (mark, copy), marks: vec![mark] };
                        round.switches.insert(numbers[&(file, index)], switch);
                    }
                    round.marks.extend(rendered.marks.into_iter().map(|byte| (file, byte)));
                }
                return Ok(SchemataBuild { build, ..round });
            }
            let causes =
                compile_error_causes::assign(cargo, self, mutants, &rendered, &build.errors);
            if !self.demote(causes, &mut round) {
                tracing::debug!(failure = build.failure(), "no mutant is to blame");
                self.bisect(cargo, &mut round)?;
            }
        }
    }

    /// The file and the item that a mutant edits.
    pub fn item(&self, number: usize) -> SourceItemId {
        let (_, mutant) = self.sources.mutant(number);
        (self.sources.mutants[number].file, mutant.item.unwrap_or_default())
    }

    /// The item that a mutant edits, and the constants whose values change with it.
    pub fn changed_items(&self, number: usize) -> BTreeSet<SourceItemId> {
        self.sources.constants.changed_with(self.item(number))
    }

    fn edits_value(&self, number: usize) -> bool {
        self.sources.item(self.item(number)).is_value()
    }

    /// The bytes of all the copies that a mutant needs.
    fn size(&self, number: usize) -> usize {
        let followers =
            self.changed_items(number).into_iter().filter(|&item| item != self.item(number));
        let sizes = followers.map(|item| self.sources.item(item).body.len());
        self.copied(number).len() + sizes.sum::<usize>()
    }

    /// The bytes of its file that a mutant's switch copies.
    pub fn copied(&self, number: usize) -> std::ops::Range<usize> {
        let whole = &self.sources.item(self.item(number)).body;
        self.sites.get(&number).map_or(whole, |site| &site.bytes).clone()
    }

    /// Leaves out the mutants that exceed the room for copies, the largest first.
    fn make_room(&self, mutants: &mut Vec<usize>, without_room: &mut Vec<usize>) {
        let mut used = HashMap::<_, usize>::new();
        let mut by_size = mutants.clone();
        by_size.sort_by_cached_key(|&number| self.size(number));
        let overflow = by_size.into_iter().filter(|&number| {
            let function = (!self.edits_value(number)).then(|| self.item(number));
            let used = used.entry(function).or_default();
            std::mem::replace(used, *used + self.size(number)) > ROOM
        });
        let overflow: BTreeSet<_> = overflow.collect();
        mutants.retain(|number| !overflow.contains(number));
        without_room.extend(overflow);
    }

    fn write(&self, cargo: &CargoRunner, mutants: &[usize]) -> Result<Vec<RenderedSchemataFile>> {
        let files = &self.sources.files;
        let mutated: HashSet<_> =
            mutants.iter().flat_map(|&number| self.changed_items(number)).collect();
        let items = mutated.iter().map(|&item| self.sources.item(item));
        let calls = items.filter(|it| it.is_value()).map(|it| it.name.clone()).collect();
        let mut choices: Vec<Vec<SchemataMutant>> = files.iter().map(|_| Vec::new()).collect();
        let mut values: Vec<BTreeMap<_, Vec<_>>> = files.iter().map(|_| BTreeMap::new()).collect();
        for &number in mutants {
            let chosen = &self.sources.mutants[number];
            if !self.edits_value(number) {
                let site = self.sites.get(&number).cloned();
                choices[chosen.file].push(SchemataMutant { mutant: chosen.index, site });
                continue;
            }
            for (file, item) in self.changed_items(number) {
                let mutant = ((file, item) == self.item(number)).then_some(chosen.index);
                let copy = ConstantCopy { number: copy_number(number), mutant };
                values[file].entry(item).or_default().push(copy);
            }
        }
        let (mut all, mut first_mark) = (Vec::new(), 0);
        for ((index, file), choices) in files.iter().enumerate().zip(&choices) {
            let bare = |item| {
                let is_spared = self.is_sparing && !mutated.contains(&(index, item));
                !file.takes_marks || is_spared || self.bare.contains(&(index, item))
            };
            let rendering = SchemataChoices {
                choices,
                values: &values[index],
                is_left_unchanged: &bare,
                calls: &calls,
                runtime: file.runtime,
                first_mark,
            };
            let rendered = file.scheme.render(&rendering);
            let text = if rendered.parts.is_empty() { &file.saved } else { &rendered.text };
            cargo.dir.tree.write(&file.path, text)?;
            first_mark += rendered.marks.len() as u32;
            all.push(rendered);
        }
        Ok(all)
    }

    /// Moves the blamed mutants one step down. Gives false if that changes nothing.
    fn demote(&mut self, causes: BuildErrorCauses, round: &mut SchemataBuild) -> bool {
        let before = (round.mutants.len(), self.sites.len(), self.bare.len());
        self.bare.extend(causes.bare);
        round.mutants.retain(|&number| {
            let can_be_copied = self.sources.item(self.item(number)).can_be_copied;
            let is_blamed = causes.suspects.contains(&number);
            let moves_down = is_blamed && self.sites.remove(&number).is_some() && can_be_copied;
            if self.changed_items(number).iter().any(|item| self.bare.contains(item)) {
                round.alone.push(number);
            } else if let Some(message) = causes.invalid.get(&number) {
                round.invalid.push((number, message.clone()));
            } else if is_blamed && !moves_down {
                round.alone.push(number);
            } else {
                return true;
            }
            false
        });
        before != (round.mutants.len(), self.sites.len(), self.bare.len())
    }

    /// Halves the mutants after a failure with no place, such as a crash of the compiler or linker.
    fn bisect(&mut self, cargo: &CargoRunner, round: &mut SchemataBuild) -> Result<()> {
        if !std::mem::replace(&mut self.knows_marks_compile, true) {
            self.write(cargo, &[])?;
            if !cargo.build_tests()?.succeeded {
                self.is_sparing = true;
                self.write(cargo, &[])?;
                return cargo.build_tests_or_refuse().map(drop);
            }
        }
        match round.mutants.len() {
            1 => round.alone.append(&mut round.mutants),
            count => round.later.extend(round.mutants.split_off(count / 2)),
        }
        Ok(())
    }
}
