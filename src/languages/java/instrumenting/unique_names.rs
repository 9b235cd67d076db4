//! Gives a file's classes names that no other file has. javac can then compile many versions of one
//! class at once, which is several times as fast as one after another.

use std::collections::HashSet;
use std::hash::Hash;

use crate::judge::cache::CacheKey;
use crate::languages::java::parsing::JavaFile;
use crate::mutation::Splice;

/// Starts the suffix. Sixteen hexadecimal digits follow.
pub const RENAMED: &str = "__md";

pub fn suffix_for(content: impl Hash) -> String {
    format!("{RENAMED}{}", CacheKey::new(content).short())
}

/// Where each token ends that is the name of one of the file's outermost classes. Such a token can
/// mean something else, but then the renamed text means the same or does not compile.
pub fn class_name_ends(file: &JavaFile) -> Vec<usize> {
    let names: HashSet<_> = file.top_level_names().collect();
    let named = file.tokens.iter().filter(|token| names.contains(&*token.text));
    named.map(|token| token.range.end).collect()
}

pub fn renaming(name_ends: &[usize], suffix: &str) -> Vec<Splice> {
    name_ends.iter().map(|&end| Splice { range: end..end, text: suffix.to_owned() }).collect()
}
