//! The tables of a language that the operators, the move checks and the editor all go by.

use serde::Serialize;
use ts_rs::TS;

/// Which tokens of a language can stand in for each other.
#[derive(Serialize, TS)]
pub struct OperatorTables {
    /// Each symbol or keyword can be replaced by the others of its family.
    pub families: &'static [&'static [&'static str]],
    /// Library methods that are each other's counterpart.
    pub method_pairs: &'static [(&'static str, &'static str)],
}

impl OperatorTables {
    /// The tokens that can stand in for this one.
    pub fn replacements(&self, token: &str) -> impl Iterator<Item = &'static str> {
        let family = self.families.iter().find(|family| family.contains(&token));
        family.into_iter().flat_map(|family| family.iter().copied()).filter(move |it| *it != token)
    }

    pub fn counterpart(&self, method: &str) -> Option<&'static str> {
        let mut both_ways = self.method_pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        both_ways.find(|(one, _)| *one == method).map(|(_, other)| other)
    }
}
