//! Compiles a subject with its helpers.

use super::class_set::{ClassOrigin, ClassSet};
use super::region_lines::RegionLines;
use super::{Jdk, javac};
use crate::judge::cache::CacheKey;
use crate::judge::{JudgeFault, Result};
use crate::languages::java::bytecode::{
    Class, ClassOutline, CodeOwner, MethodVersions, interface_key,
};
use crate::languages::java::instrumenting::{Region, SubjectTexts};
use crate::mutation::SourceError;

/// A compiled subject, or a mutant for which the tests must be compiled again.
pub struct SubjectClasses {
    pub own: ClassSet,
    /// Each with the name of its file.
    pub helpers: Vec<(String, ClassSet)>,
    /// Of all those classes.
    pub outlines: Vec<(ClassOutline, CodeOwner)>,
    pub regions: Vec<Region>,
    /// Of its own classes.
    pub interface: CacheKey,
    /// Equal for two versions that the same compiled tests fit.
    pub key_for_tests: CacheKey,
}

/// Class files number their lines in 16 bits.
const MOST_LINES: usize = u16::MAX as usize;

impl SubjectClasses {
    pub fn compile(jdk: &Jdk, texts: SubjectTexts) -> Result<Self> {
        let compile = |text: &str| {
            let helpers = texts.helpers.iter().map(|helper| helper.source.as_str());
            javac::compile(jdk, &Vec::from_iter([text].into_iter().chain(helpers)), &[])
        };
        let mut lines = RegionLines::new(&texts.text, &texts.regions, true);
        let mut compiled = compile(&lines.text)?;
        if compiled.is_err() {
            compiled = compile(&texts.text)?;
            // The marks on operands are at fault, as where a constant is needed.
            if compiled.is_ok() {
                lines = RegionLines::new(&texts.text, &texts.regions, false);
                compiled = compile(&lines.text)?;
            }
        }
        let classes = compiled.map_err(|errors| {
            let source = errors.iter().map(|error| error.source).min().unwrap_or_default();
            let error_in = |text| javac::source_error(&errors, source, text, text);
            match source.checked_sub(1).map(|index| &texts.helpers[index]) {
                Some(helper) => error_in(&helper.source).in_helper(&helper.name),
                None => error_in(&texts.text),
            }
        })?;

        let owners = [CodeOwner::Subject].into_iter().chain(std::iter::repeat(CodeOwner::Helper));
        let outlines = classes.iter().zip(owners).flat_map(|(classes, owner)| {
            classes.iter().map(move |class| (ClassOutline::new(class), owner))
        });
        let outlines: Vec<_> = outlines.collect();
        let origin = ClassOrigin {
            owner: CodeOwner::Subject,
            text: &texts.text,
            lines: Some((&lines.written, &lines.regions)),
            neighbours: &outlines,
            versions: &MethodVersions::new(),
        };
        let mut own = ClassSet::new(&classes[0], &origin)?;
        own.marked = own.marked.filter(|_| lines.written.len() <= MOST_LINES);
        let mut helpers = Vec::new();
        for (helper, classes) in texts.helpers.iter().zip(&classes[1..]) {
            let origin = ClassOrigin {
                owner: CodeOwner::Helper,
                text: &helper.source,
                lines: None,
                ..origin
            };
            helpers.push((helper.name.clone(), ClassSet::new(classes, &origin)?));
        }
        let interface = interface_key(&classes[0]);
        let key_for_tests = CacheKey::new((interface, &texts.helpers));
        Ok(Self { own, helpers, outlines, regions: texts.regions, interface, key_for_tests })
    }

    pub fn helper_sets(&self) -> impl Iterator<Item = &ClassSet> {
        self.helpers.iter().map(|(_, classes)| classes)
    }

    /// The classes of one or more mutants of its own file.
    pub fn mutant_set(
        &self,
        classes: &[Class],
        text: &str,
        versions: &MethodVersions,
    ) -> Result<ClassSet, JudgeFault> {
        let helpers = self.outlines.iter().filter(|(_, owner)| *owner == CodeOwner::Helper);
        let neighbours = &Vec::from_iter(helpers.cloned());
        ClassSet::new(
            classes,
            &ClassOrigin { owner: CodeOwner::Subject, text, lines: None, neighbours, versions },
        )
    }

    /// Why games do not allow it.
    pub fn refusal(&self) -> Option<SourceError> {
        let mut helpers = self.helpers.iter();
        (self.own.refusal.clone())
            .or_else(|| helpers.find_map(|(name, set)| Some(set.refusal.clone()?.in_helper(name))))
    }

    pub fn size(&self) -> usize {
        /// Two short texts in a half-full table.
        const MEMBER: usize = 200;
        let members: usize = self.outlines.iter().map(|(outline, _)| outline.members.len()).sum();
        let classes: usize = self.helper_sets().chain([&self.own]).map(ClassSet::size).sum();
        classes + members * MEMBER + size_of_val(&self.regions[..])
    }
}
