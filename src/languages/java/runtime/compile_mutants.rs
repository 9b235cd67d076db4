//! Compiles mutants against the subject's helpers.

use std::borrow::Cow;
use std::sync::Arc;

use itertools::{Either, Itertools};
use ristretto_classfile::{Constant, JavaString};

use super::class_set::ClassSet;
use super::compile_subject::SubjectClasses;
use super::{Jdk, compile_method_copies, javac};
use crate::judge::cache::CacheKey;
use crate::judge::{CompiledSubject, JudgeFault, Result, split_rejection};
use crate::languages::java::bytecode::{Class, MethodVersions, interface_key};
use crate::languages::java::instrumenting::{MutantEdit, renaming, suffix_for};
use crate::mutation::{SourceError, Splice};

/// A mutant's own classes.
pub struct MutantClasses {
    /// Other mutants may be further versions in the same classes.
    pub own: Arc<ClassSet>,
    pub version: String,
    /// Its share of the memory that they take.
    pub size: usize,
    /// The subject's helpers and tests fit it as they are. Otherwise it has changed a constant or
    /// a signature.
    pub keeps_interface: bool,
}

/// A mutant's classes, or why it does not compile.
pub type CompiledMutant = Result<Arc<MutantClasses>, SourceError>;

/// Keep one compilation short, since others wait for it.
const MOST_FILES: usize = 50;
const MOST_METHODS: usize = 100;
const MOST_BYTES: usize = 192 << 10;
/// javac writes no classes once it has met an error, so the rest are tried again.
pub const ATTEMPTS: usize = 3;

impl MutantClasses {
    pub fn compile_all(
        jdk: &Jdk,
        subject: &CompiledSubject,
        mutants: &[MutantEdit],
    ) -> Result<Vec<CompiledMutant>, JudgeFault> {
        let mut compiled = Vec::new();
        let is_new = |mutant: &&MutantEdit| jdk.mutants.get(key(subject, &mutant.edit)).is_none();
        let copies = mutants.iter().filter_map(|mutant| mutant.method_copy.as_ref());
        let longest = copies.map(|copy| copy.text.len()).max().unwrap_or(1);
        for share in mutants.chunks((MOST_BYTES / longest).clamp(1, MOST_METHODS)) {
            let new = share.iter().filter(is_new).unique_by(|mutant| &mutant.edit);
            let (copies, whole): (Vec<_>, Vec<_>) =
                new.partition_map(|mutant| match &mutant.method_copy {
                    Some(copy) => Either::Left((&mutant.edit, copy)),
                    None => Either::Right(mutant),
                });
            if copies.len() > 1 {
                for (edit, classes) in compile_method_copies::compile(jdk, subject, copies)? {
                    let size = classes.size;
                    jdk.mutants.put(key(subject, edit), Ok(Arc::new(classes)), size);
                }
            }
            for files in
                whole.chunks((MOST_BYTES / subject.text().len().max(1)).clamp(1, MOST_FILES))
            {
                Self::compile_together(jdk, subject, files.to_vec())?;
            }
            for mutant in share {
                compiled.push(Self::compile(jdk, subject, &mutant.edit)?);
            }
        }
        Ok(compiled)
    }

    pub fn compile(
        jdk: &Jdk,
        subject: &CompiledSubject,
        edit: &Splice,
    ) -> Result<CompiledMutant, JudgeFault> {
        if let Some(known) = jdk.mutants.get(key(subject, edit)) {
            return Ok(known);
        }
        let text = edit.apply(subject.text());
        let classes = split_rejection(plain_classes(jdk, Jdk::classes_of(subject), &text))?;
        Self::keep(jdk, subject, edit, classes)
    }

    /// Leaves those that compile in the cache. An error here may be due to the renaming.
    fn compile_together(
        jdk: &Jdk,
        subject: &CompiledSubject,
        mut mutants: Vec<&MutantEdit>,
    ) -> Result<(), JudgeFault> {
        let helpers = Vec::from_iter(Jdk::classes_of(subject).helper_sets());
        for _ in 0..ATTEMPTS {
            if mutants.len() < 2 {
                break;
            }
            let renamed = |MutantEdit { edit, class_name_ends, .. }: &&MutantEdit| {
                let renaming = renaming(class_name_ends, &suffix_for(edit));
                Splice::apply_all(&edit.apply(subject.text()), &renaming)
            };
            let texts: Vec<_> = mutants.iter().map(renamed).collect();
            let texts: Vec<_> = texts.iter().map(String::as_str).collect();
            match split_rejection(javac::compile(jdk, &texts, &helpers))? {
                Ok(Ok(all)) => {
                    for (MutantEdit { edit, .. }, mut classes) in mutants.drain(..).zip(all) {
                        let suffix = suffix_for(edit);
                        if classes.iter_mut().all(|class| remove_suffix(class, &suffix).is_ok()) {
                            _ = Self::keep(jdk, subject, edit, Ok(classes))?;
                        }
                    }
                }
                Ok(Err(errors)) => {
                    let mut indices = 0..;
                    let is_sound = |index| errors.iter().all(|error| error.source != index);
                    mutants.retain(|_| indices.next().is_some_and(is_sound));
                }
                Err(_) => break,
            }
        }
        Ok(())
    }

    fn keep(
        jdk: &Jdk,
        subject: &CompiledSubject,
        edit: &Splice,
        classes: Result<Vec<Class>, SourceError>,
    ) -> Result<CompiledMutant, JudgeFault> {
        let original = Jdk::classes_of(subject);
        let compiled = match classes {
            Ok(classes) => {
                let text = edit.apply(subject.text());
                let own = Arc::new(original.mutant_set(&classes, &text, &MethodVersions::new())?);
                let keeps_interface = interface_key(&classes) == original.interface;
                Ok(Arc::new(Self {
                    size: own.size(),
                    own,
                    version: String::new(),
                    keeps_interface,
                }))
            }
            Err(error) => Err(error),
        };
        let size = compiled.as_ref().map_or(1024, |mutant| mutant.size);
        jdk.mutants.put(key(subject, edit), compiled.clone(), size);
        Ok(compiled)
    }
}

/// The classes of one version of the subject's own file, as javac writes them.
pub fn plain_classes(jdk: &Jdk, subject: &SubjectClasses, text: &str) -> Result<Vec<Class>> {
    match javac::compile(jdk, &[text], &Vec::from_iter(subject.helper_sets()))? {
        Ok(mut classes) => Ok(classes.remove(0)),
        Err(errors) => Err(javac::source_error(&errors, 0, text, text).into()),
    }
}

fn key(subject: &CompiledSubject, edit: &Splice) -> CacheKey {
    CacheKey::new((subject.key, edit))
}

/// Gives every class its own name back, wherever the pool of constants spells it.
fn remove_suffix(class: &mut Class, suffix: &str) -> ristretto_classfile::Result<()> {
    let pool = &mut class.constant_pool;
    for index in 1..=u16::try_from(pool.len())? {
        let Some(Constant::Utf8(text)) = pool.get(index) else { continue };
        let mut bytes = Cow::Borrowed(text.as_bytes());
        while let Some(at) = bytes.windows(suffix.len()).position(|part| part == suffix.as_bytes())
        {
            bytes.to_mut().drain(at..at + suffix.len());
        }
        if let Cow::Owned(bytes) = bytes {
            pool.set(index, Constant::Utf8(Cow::Owned(JavaString::from_mutf8(bytes)?)))?;
        }
    }
    Ok(())
}
