//! Replaces what the referee marked in a report, and leaves the verdicts of the tests alone.

use std::collections::HashMap;
use std::ops::Range;

use super::{ProjectMutant, Report, Status};
use crate::mutation::Splice;

impl Report {
    /// Whether the referee has marked any mutant as equivalent or as a duplicate.
    pub fn has_proofs(&self) -> bool {
        self.summary.counts.equivalent + self.summary.duplicates > 0
    }

    /// Takes the marks of a newer analysis. Without one, or with one of other code, none is left.
    pub fn replace_proofs(&mut self, newer: Option<&Self>) {
        let newer = newer.filter(|newer| self.has_same_code(newer));
        let edits = newer.into_iter().flat_map(|newer| newer.mutants.iter().zip(&newer.splices));
        let by_edit: HashMap<_, _> = edits.map(|(new, splice)| (edit(new, splice), new)).collect();
        let mut first_duplicates = HashMap::new();
        for (place, mutant) in self.mutants.iter_mut().enumerate() {
            mutant.duplicate_of = None;
            if mutant.status == Status::Equivalent {
                let is_reached = !mutant.reached_by.is_empty();
                mutant.status = if is_reached { Status::Survived } else { Status::NotReached };
            }
            let new = self.splices.get(place).and_then(|splice| by_edit.get(&edit(mutant, splice)));
            match new.filter(|_| mutant.status.is_alive()) {
                Some(new) if new.status == Status::Equivalent => mutant.status = new.status,
                Some(new) => {
                    let group = new.duplicate_of.as_ref().unwrap_or(&new.id);
                    let first = first_duplicates.entry(group).or_insert_with(|| mutant.id.clone());
                    mutant.duplicate_of = Some(first.clone()).filter(|first| *first != mutant.id);
                }
                None => {}
            }
        }
        self.summary.count(&self.mutants, &self.tests);
    }

    /// As far as the files that both have show.
    fn has_same_code(&self, other: &Self) -> bool {
        let texts: HashMap<_, _> = self.files.iter().map(|file| (&file.name, &file.text)).collect();
        other.files.iter().all(|file| texts.get(&file.name).is_none_or(|text| **text == file.text))
    }
}

/// Unlike an id, this names the same mutant whatever the operators of the day generate.
fn edit(mutant: &ProjectMutant, splice: &Splice) -> (String, Range<usize>, String) {
    (mutant.file.clone(), splice.range.clone(), splice.text.clone())
}
