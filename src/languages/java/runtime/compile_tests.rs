//! Compiles files of tests against a subject. Each is compiled once, whatever the mutants.

use std::sync::Arc;

use itertools::Itertools;

use super::class_set::{ClassOrigin, ClassSet};
use super::compile_subject::SubjectClasses;
use super::{Jdk, javac};
use crate::judge::cache::CacheKey;
use crate::judge::{JudgeFault, Result, split_rejection};
use crate::languages::java::bytecode::{
    Class, CodeOwner, TestMethod, separable_tests, test_methods,
};
use crate::mutation::InstrumentedTestCode;

/// One compiled file of tests.
pub struct TestClasses {
    pub classes: ClassSet,
    pub tests: Vec<TestMethod>,
}

/// Keeps one compilation short, since others wait for it.
const COMPILED_TOGETHER: usize = 32;

impl TestClasses {
    /// The error is that of the first file that does not compile.
    pub fn compile_all(
        jdk: &Jdk,
        subject: &SubjectClasses,
        files: &[&InstrumentedTestCode],
    ) -> Result<Vec<Arc<Self>>> {
        let is_renamed = |file: &&&InstrumentedTestCode| file.marked != file.unmarked;
        let is_new = |file: &&&InstrumentedTestCode| jdk.tests.get(key(subject, file)).is_none();
        for share in files.chunks(COMPILED_TOGETHER) {
            let new = share.iter().filter(is_renamed).filter(is_new).unique_by(|file| &file.text);
            let new = new.copied().collect_vec();
            if new.len() > 1 {
                let texts = new.iter().map(|file| file.marked.as_str()).collect_vec();
                let compiled = split_rejection(javac::compile(jdk, &texts, &visible(subject)))?;
                for (file, classes) in new.iter().zip(compiled.into_iter().flatten().flatten()) {
                    Self::keep(jdk, subject, file, &classes)?;
                }
            }
        }
        files.iter().map(|file| Self::compile(jdk, subject, file)).collect()
    }

    pub fn compile(
        jdk: &Jdk,
        subject: &SubjectClasses,
        file: &InstrumentedTestCode,
    ) -> Result<Arc<Self>> {
        if let Some(known) = jdk.tests.get(key(subject, file)) {
            return Ok(known);
        }
        match javac::compile(jdk, &[&file.unmarked], &visible(subject))? {
            Ok(classes) => Ok(Self::keep(jdk, subject, file, &classes[0])?),
            Err(errors) => Err(javac::source_error(&errors, 0, &file.unmarked, &file.text).into()),
        }
    }

    fn keep(
        jdk: &Jdk,
        subject: &SubjectClasses,
        file: &InstrumentedTestCode,
        classes: &[Class],
    ) -> Result<Arc<Self>, JudgeFault> {
        let neighbours = &subject.outlines;
        let versions = &separable_tests(classes);
        let origin = ClassOrigin {
            owner: CodeOwner::Test,
            text: &file.text,
            lines: None,
            neighbours,
            versions,
        };
        let compiled =
            Self { classes: ClassSet::new(classes, &origin)?, tests: test_methods(classes) };
        let size = compiled.classes.size() + 256 * compiled.tests.len();
        let compiled = Arc::new(compiled);
        jdk.tests.put(key(subject, file), Arc::clone(&compiled), size);
        Ok(compiled)
    }
}

fn key(subject: &SubjectClasses, file: &InstrumentedTestCode) -> CacheKey {
    CacheKey::new((subject.key_for_tests, &file.text))
}

fn visible(subject: &SubjectClasses) -> Vec<&ClassSet> {
    subject.helper_sets().chain([&subject.own]).collect()
}
