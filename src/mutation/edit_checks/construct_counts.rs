//! A fair mutant has no more branches, loops, comparisons and the like than before.

use std::ops::Deref;

use super::{BodyEdit, BodyVersion};
use crate::mutation::MutantLimitedConstruct::{self, *};
use crate::mutation::{IndexedTokens, SourceErrorKind, SourceResult};

/// `constructs` finds those of a body, each with the index of its token.
pub fn check_construct_counts<'a, Code: Deref<Target = IndexedTokens<'a>>, Node>(
    edit: &BodyEdit<Code, Node>,
    constructs: impl Fn(&BodyVersion<Code, Node>) -> Vec<(MutantLimitedConstruct, usize)>,
) -> SourceResult {
    let (before, after) = (constructs(&edit.before), constructs(&edit.after));
    for construct in [Loops, Branches, MacroCalls, Connectives, Comparisons, HashCodes] {
        let places = |found: &[(MutantLimitedConstruct, usize)]| -> Vec<usize> {
            found.iter().filter(|(kind, _)| *kind == construct).map(|(_, index)| *index).collect()
        };
        if places(&after).len() > places(&before).len() {
            let changed = &edit.after.changed;
            let new = places(&after).into_iter().filter(|index| changed.contains(index)).min();
            let index = new.unwrap_or(changed.start);
            return edit.after.code.refuse(index, SourceErrorKind::MoreConstructs { construct });
        }
    }
    Ok(())
}
