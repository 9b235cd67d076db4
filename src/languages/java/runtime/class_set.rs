//! The classes of one text, checked against the list of allowed members and ready to run.

use std::collections::BTreeSet;

use crate::judge::JudgeFault;
use crate::judge::wire::WireFormat;
use crate::languages::java::bytecode::{
    Class, ClassOutline, CodeOwner, EncodedClass, LineRegions, MethodVersions, RefusedUse,
    add_counters, first_refused_use, is_stateless, make_repeatable,
};
use crate::mutation::{Position, SourceError};

/// The classes of a subject, a helper, one or more mutants, or a file of tests.
pub struct ClassSet {
    classes: Vec<EncodedClass>,
    /// Why games do not allow it.
    pub refusal: Option<SourceError>,
    /// Whether it may run in a JVM that other games use.
    pub is_harmless: bool,
    /// Whether a test leaves nothing behind, in these classes or elsewhere in the JVM.
    pub is_stateless: bool,
    /// The regions that have a mark. Absent where a method was too large to take any.
    pub marked: Option<BTreeSet<usize>>,
}

/// Where compiled classes come from.
pub struct ClassOrigin<'a> {
    pub owner: CodeOwner,
    /// The text as its author wrote it.
    pub text: &'a str,
    /// Where the compiled text had other lines: the author's line and the region of each.
    pub lines: Option<(&'a [u32], &'a LineRegions)>,
    /// The other classes of the players' that they can see.
    pub neighbours: &'a [(ClassOutline, CodeOwner)],
    pub versions: &'a MethodVersions,
}

impl ClassSet {
    pub fn new(classes: &[Class], origin: &ClassOrigin) -> Result<Self, JudgeFault> {
        let own: Vec<_> = classes.iter().map(ClassOutline::new).collect();
        let refused = |may_call_harness| {
            let neighbours = origin.neighbours.iter().map(|(outline, owner)| (outline, *owner));
            let known = own.iter().map(|outline| (outline, origin.owner)).chain(neighbours);
            first_refused_use(classes, origin.owner, may_call_harness, known)
        };
        let refusal = refused(false).map(|refused| origin.place(refused));
        let is_harmless = refusal.is_none() || refused(true).is_none();
        let is_stateless = refusal.is_none() && classes.iter().all(is_stateless);

        let is_subject = |name: &str| own.iter().any(|outline| outline.name == name);
        let regions = origin.lines.map_or(&[][..], |(_, regions)| regions);
        let (mut encoded, mut marked) = (Vec::new(), Some(BTreeSet::new()));
        for (index, class) in classes.iter().enumerate() {
            let encode = |mut class: Class| {
                make_repeatable(&mut class)?;
                EncodedClass::new(class, index, origin.versions)
            };
            let mut counted = class.clone();
            let marks = add_counters(&mut counted, origin.owner, regions, &is_subject);
            encoded.push(match marks.and_then(|marks| Ok((marks, encode(counted)?))) {
                Ok((marks, class)) => {
                    marked.iter_mut().for_each(|all| all.extend(&marks));
                    class
                }
                // A method may have 64 KiB. The limit on time then ends what steps would have.
                Err(_) => {
                    marked = None;
                    encode(class.clone())
                        .map_err(|error| JudgeFault::Compiler(error.to_string()))?
                }
            });
        }
        Ok(Self { classes: encoded, refusal, is_harmless, is_stateless, marked })
    }

    /// As one list of classes, with the methods of these versions.
    pub fn put_all(sets: &[&Self], versions: &[&str], out: &mut Vec<u8>) {
        let classes = || sets.iter().flat_map(|set| &set.classes);
        (classes().count() as u64).put(out);
        classes().for_each(|class| class.put(versions, out));
    }

    /// About the bytes of memory that it takes.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.classes.iter().map(EncodedClass::size).sum::<usize>()
    }
}

impl ClassOrigin<'_> {
    /// Points at the name on the line of its use. Where a class file has no line, as for an
    /// annotation, it points at the first use below the imports.
    fn place(&self, RefusedUse { kind, word, line }: RefusedUse) -> SourceError {
        let line = match self.lines {
            Some((written, _)) => line.and_then(|line| written.get(line as usize - 1).copied()),
            None => line,
        };
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let uses = self.text.match_indices(&word).map(|(offset, _)| offset).filter(|&offset| {
            let (before, after) = self.text.split_at(offset);
            let own_line = before.rsplit('\n').next().unwrap_or_default().trim_start();
            !before.ends_with(is_in_name)
                && !after[word.len()..].starts_with(is_in_name)
                && !["import ", "//", "*", "/*"].iter().any(|start| own_line.starts_with(start))
        });
        let mut places = uses.take(1000).map(|offset| Position::at_offset(self.text, offset));
        let position = places.find(|place| line.is_none_or(|line| line == place.line));
        SourceError { kind, position: position.or(line.map(|line| Position { line, column: 1 })) }
    }
}
