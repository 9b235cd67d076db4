//! Builds the project with many mutants in it, and narrows them down until the build succeeds.
//!
//! Every failed build moves a mutant down a ladder, from its site to a copy of its whole item and
//! from there out of the build, or takes the marks out of a function. So the builds come to an end.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::blame::{self, Blame};
use super::build::Build;
use super::cargo::Cargo;
use super::constants::ItemId;
use super::sources::Sources;
use super::{Error, Obstacle};
use crate::mutation::inline::{Choice, Place, Rendered, Rendering, Site, VALUES_MARK, ValueCopy};

/// One build that succeeded, and what became of the mutants that were meant for it.
#[derive(Default)]
pub(super) struct Round {
    pub build: Build,
    /// For each mutant in the build.
    pub switches: BTreeMap<usize, Switch>,
    /// For each mark, its file and its byte there.
    pub marks: Vec<(usize, usize)>,
    pub invalid: Vec<(usize, String)>,
    pub alone: Vec<usize>,
    /// Set aside in the search for an error.
    pub later: Vec<usize>,
    pub without_room: Vec<usize>,
}

pub(super) struct Switch {
    /// The mark and the number of the copy that turn the mutant on.
    pub setting: (u32, u32),
    /// The marks at which it acts.
    pub marks: Vec<u32>,
}

pub(super) struct Schemata<'a> {
    pub sources: &'a Sources,
    /// The site of each mutant that has not come down to its whole item.
    pub sites: HashMap<usize, Site>,
    /// The functions, by file and item, that do not compile with marks.
    bare: HashSet<(usize, usize)>,
    /// Marks fail somewhere that no error shows, so only functions with mutants get them.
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

impl<'a> Schemata<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let sites = sources.mutants.iter().enumerate().filter_map(|(number, it)| match &it.place {
            Place::Site(site) => Some((number, site.clone())),
            _ => None,
        });
        let (sites, bare) = (sites.collect(), HashSet::new());
        Self { sources, sites, bare, is_sparing: false, knows_marks_compile: false }
    }

    pub fn build(&mut self, cargo: &Cargo, mut mutants: Vec<usize>) -> Result<Round, Error> {
        let mut round = Round::default();
        loop {
            self.make_room(&mut mutants, &mut round.without_room);
            if mutants.is_empty() {
                return Ok(round);
            }
            let rendered = self.write(cargo, &mutants)?;
            let build = cargo.build_tests(true)?;
            tracing::debug!(mutants = mutants.len(), errors = build.errors.len(), "built schemata");
            if build.succeeded {
                let numbers = self.numbers(&mutants);
                for &number in mutants.iter().filter(|&&number| self.edits_value(number)) {
                    let changed = self.changed_items(number).into_iter();
                    let marks = changed.map(|(file, item)| rendered[file].value_marks[&item]);
                    let setting = (VALUES_MARK, copy_number(number));
                    round.switches.insert(number, Switch { setting, marks: marks.collect() });
                }
                for (file, Rendered { switches, marks, .. }) in rendered.into_iter().enumerate() {
                    let switch = |(index, mark, copy)| {
                        (
                            numbers[&(file, index)],
                            Switch { setting: (mark, copy), marks: vec![mark] },
                        )
                    };
                    round.switches.extend(switches.into_iter().map(switch));
                    round.marks.extend(marks.into_iter().map(|byte| (file, byte)));
                }
                return Ok(Round { build, ..round });
            }
            let blame = blame::assign(cargo, self, &mutants, &rendered, &build.errors);
            if !self.demote(blame, &mut mutants, &mut round) {
                tracing::debug!(failure = build.failure(), "no mutant is to blame");
                self.bisect(cargo, &mut mutants, &mut round)?;
            }
        }
    }

    /// By file, and by place among that file's mutants.
    pub fn numbers(&self, mutants: &[usize]) -> HashMap<(usize, usize), usize> {
        let chosen = mutants.iter().map(|&number| (number, &self.sources.mutants[number]));
        chosen.map(|(number, it)| ((it.file, it.index), number)).collect()
    }

    /// The file and the item that a mutant edits.
    pub fn item(&self, number: usize) -> (usize, usize) {
        let (_, mutant) = self.sources.mutant(number);
        (self.sources.mutants[number].file, mutant.item.unwrap_or_default())
    }

    /// The item that a mutant edits, and the constants whose values change with it.
    pub fn changed_items(&self, number: usize) -> BTreeSet<ItemId> {
        self.sources.constants.changed_with(self.item(number))
    }

    fn edits_value(&self, number: usize) -> bool {
        let (file, item) = self.item(number);
        self.sources.files[file].scheme.items[item].is_value()
    }

    /// The bytes of all the copies that a mutant needs.
    fn size(&self, number: usize) -> usize {
        let followers =
            self.changed_items(number).into_iter().filter(|&item| item != self.item(number));
        let sizes =
            followers.map(|(file, item)| self.sources.files[file].scheme.items[item].body.len());
        self.copied(number).len() + sizes.sum::<usize>()
    }

    /// The bytes of its file that a mutant's switch copies.
    pub fn copied(&self, number: usize) -> std::ops::Range<usize> {
        let (file, item) = self.item(number);
        let whole = &self.sources.files[file].scheme.items[item].body;
        self.sites.get(&number).map_or(whole, |site| &site.bytes).clone()
    }

    /// The smallest copies stay.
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

    fn write(&self, cargo: &Cargo, mutants: &[usize]) -> Result<Vec<Rendered>, Error> {
        let files = &self.sources.files;
        let mutated: HashSet<_> =
            mutants.iter().flat_map(|&number| self.changed_items(number)).collect();
        let items = mutated.iter().map(|&(file, item)| &files[file].scheme.items[item]);
        let calls = items.filter(|it| it.is_value()).map(|it| it.name.clone()).collect();
        let mut choices: Vec<Vec<Choice>> = files.iter().map(|_| Vec::new()).collect();
        let mut values: Vec<BTreeMap<_, Vec<_>>> = files.iter().map(|_| BTreeMap::new()).collect();
        for &number in mutants {
            let chosen = &self.sources.mutants[number];
            if !self.edits_value(number) {
                let site = self.sites.get(&number).cloned();
                choices[chosen.file].push(Choice { mutant: chosen.index, site });
                continue;
            }
            for (file, item) in self.changed_items(number) {
                let mutant = ((file, item) == self.item(number)).then_some(chosen.index);
                values[file]
                    .entry(item)
                    .or_default()
                    .push(ValueCopy { number: copy_number(number), mutant });
            }
        }
        let (mut all, mut first_mark) = (Vec::new(), 0);
        for ((index, file), choices) in files.iter().enumerate().zip(&choices) {
            let bare = |item| {
                let is_spared = self.is_sparing && !mutated.contains(&(index, item));
                !file.takes_marks || is_spared || self.bare.contains(&(index, item))
            };
            let rendering = Rendering {
                choices,
                values: &values[index],
                bare: &bare,
                calls: &calls,
                runtime: file.runtime,
                first_mark,
            };
            let rendered = file.scheme.render(&rendering);
            let text = if rendered.parts.is_empty() { &file.saved } else { &rendered.text };
            cargo.shop.tree.write(&file.path, text)?;
            first_mark += rendered.marks.len() as u32;
            all.push(rendered);
        }
        Ok(all)
    }

    /// False where the blame changes nothing.
    fn demote(&mut self, blame: Blame, mutants: &mut Vec<usize>, round: &mut Round) -> bool {
        let before = (mutants.len(), self.sites.len(), self.bare.len());
        self.bare.extend(blame.bare);
        mutants.retain(|&number| {
            let (file, item) = self.item(number);
            let can_be_copied = self.sources.files[file].scheme.items[item].can_be_copied;
            let is_blamed = blame.suspects.contains(&number);
            let moves_down = is_blamed && self.sites.remove(&number).is_some() && can_be_copied;
            if self.changed_items(number).iter().any(|item| self.bare.contains(item)) {
                round.alone.push(number);
            } else if let Some(message) = blame.invalid.get(&number) {
                round.invalid.push((number, message.clone()));
            } else if is_blamed && !moves_down {
                round.alone.push(number);
            } else {
                return true;
            }
            false
        });
        before != (mutants.len(), self.sites.len(), self.bare.len())
    }

    /// For a failure that points nowhere, such as a crash of the compiler or the linker.
    fn bisect(
        &mut self,
        cargo: &Cargo,
        mutants: &mut Vec<usize>,
        round: &mut Round,
    ) -> Result<(), Error> {
        if !std::mem::replace(&mut self.knows_marks_compile, true) {
            self.write(cargo, &[])?;
            if !cargo.build_tests(true)?.succeeded {
                self.is_sparing = true;
                self.write(cargo, &[])?;
                let plain = cargo.build_tests(false)?;
                let detail = cargo.tidy(&plain.failure());
                return if plain.succeeded {
                    Ok(())
                } else {
                    Err(Obstacle::DoesNotBuild { detail }.into())
                };
            }
        }
        match mutants.len() {
            1 => round.alone.append(mutants),
            count => round.later.extend(mutants.split_off(count / 2)),
        }
        Ok(())
    }
}
