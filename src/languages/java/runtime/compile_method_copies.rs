//! Compiles many mutated methods in one copy of the subject, and makes a version of it for each.

use std::collections::HashMap;
use std::sync::Arc;

use ristretto_classfile::attributes::Attribute;
use ristretto_classfile::{Method, MethodAccessFlags};

use super::compile_mutants::{ATTEMPTS, MutantClasses};
use super::compile_subject::SubjectClasses;
use super::{Jdk, javac};
use crate::judge::{CompiledSubject, JudgeFault, split_rejection};
use crate::languages::java::bytecode::{Class, Constants, MethodVersions};
use crate::languages::java::instrumenting::{RENAMED, suffix_for};
use crate::mutation::Splice;

/// A mutant's edit, and the edit that adds the copy of its method.
pub type MethodCopy<'m> = (&'m Splice, &'m Splice);

/// Gives the mutants that compile so, each with its edit. Any other must be compiled by itself.
pub fn compile<'m>(
    jdk: &Jdk,
    subject: &CompiledSubject,
    mut copies: Vec<MethodCopy<'m>>,
) -> Result<Vec<(&'m Splice, MutantClasses)>, JudgeFault> {
    let original = Jdk::classes_of(subject);
    let helpers = Vec::from_iter(original.helper_sets());
    for _ in 0..ATTEMPTS {
        let mut starts = vec![0; copies.len()];
        let additions = copies.iter().map(|&(_, copy)| copy).zip(0..);
        let text = Splice::apply_noting(subject.text(), additions, |at, start| starts[at] = start);
        let errors = match split_rejection(javac::compile(jdk, &[&text], &helpers))? {
            Ok(Ok(mut classes)) => {
                return each_version(original, classes.remove(0), &text, &copies);
            }
            Ok(Err(errors)) => errors,
            Err(_) => break,
        };
        let offsets = Vec::from_iter(errors.iter().map(|error| error.byte_offset(&text)));
        let is_sound = |&(&(_, copy), &start): &(&MethodCopy, &usize)| {
            !offsets.iter().any(|offset| (start..start + copy.text.len()).contains(offset))
        };
        copies = copies.iter().zip(&starts).filter(is_sound).map(|(&copy, _)| copy).collect();
        if copies.len() == starts.len() || copies.is_empty() {
            break;
        }
    }
    Ok(Vec::new())
}

fn each_version<'m>(
    original: &SubjectClasses,
    mut classes: Vec<Class>,
    text: &str,
    copies: &[MethodCopy<'m>],
) -> Result<Vec<(&'m Splice, MutantClasses)>, JudgeFault> {
    let edits: HashMap<_, _> = copies.iter().map(|&(edit, _)| (suffix_for(edit), edit)).collect();
    let versions = restore_names(&mut classes, |suffix| edits.contains_key(suffix));
    let all = Arc::new(original.mutant_set(&classes, text, &versions)?);
    // What is wrong with one copy must not fall on the others.
    if all.marked.is_none() || all.refusal.is_some() && original.own.refusal.is_none() {
        return Ok(Vec::new());
    }
    let size = all.size() / copies.len();
    let mutant = |version: String| {
        let edit = edits[&version];
        (edit, MutantClasses { own: Arc::clone(&all), version, size, keeps_interface: true })
    };
    Ok(versions.into_values().map(mutant).collect())
}

/// Turns each copy into its original with the copy's code. Its suffix names its version.
fn restore_names(classes: &mut [Class], is_of_copy: impl Fn(&str) -> bool) -> MethodVersions {
    let mut versions = MethodVersions::new();
    for (class_index, Class { constant_pool: pool, methods, .. }) in classes.iter_mut().enumerate()
    {
        for index in 0..methods.len() {
            let copy = &methods[index];
            let whole_name = pool.text(copy.name_index);
            let parts = whole_name.rfind(RENAMED).map(|at| whole_name.split_at(at));
            let Some((name, suffix)) = parts.filter(|(_, suffix)| is_of_copy(suffix)) else {
                continue;
            };
            let is_original = |method: &&Method| {
                method.descriptor_index == copy.descriptor_index
                    && pool.text(method.name_index) == name
                    && !method.access_flags.contains(MethodAccessFlags::SYNTHETIC)
            };
            let Some(mut restored) = methods.iter().find(is_original).cloned() else { continue };
            let is_code = |attribute: &Attribute| matches!(attribute, Attribute::Code { .. });
            restored.attributes.retain(|attribute| !is_code(attribute));
            restored.attributes.extend(copy.attributes.iter().filter(|&one| is_code(one)).cloned());
            methods[index] = restored;
            versions.insert((class_index, index), suffix.to_owned());
        }
    }
    versions
}
