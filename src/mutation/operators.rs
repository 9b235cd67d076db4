//! The mutation operators and their sets, by the names that commands and screens use.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Splice;
use Operator::*;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema,
)]
/// A mutation operator: one rule for making mutants.
#[serde(rename_all = "UPPERCASE")]
pub enum Operator {
    Aor,
    Lor,
    Cor,
    Ror,
    Sor,
    Oru,
    Lvr,
    Evr,
    Std,
    Range,
    Arm,
    Guard,
    Jump,
    Method,
    Body,
    Abs,
    Uoi,
    Var,
    Bomb,
}

const MAJOR: &[Operator] = &[Aor, Lor, Cor, Ror, Sor, Oru, Lvr, Evr, Std];
const IDIOMS: &[Operator] = &[Range, Arm, Guard, Jump, Method, Body];
/// These make many mutants, and many of them equivalent or trivial.
const CLASSIC: &[Operator] = &[Abs, Uoi, Var, Bomb];

const DEFAULT: &[&[Operator]] = &[MAJOR, IDIOMS];
const ALL: &[&[Operator]] = &[MAJOR, IDIOMS, CLASSIC];
const SETS: [(&str, &[&[Operator]]); 4] = [
    ("default", DEFAULT),
    ("major", &[MAJOR]),
    ("selective", &[&[Abs, Aor, Cor, Ror, Uoi]]),
    ("all", ALL),
];

/// A choice of operators. It parses from names of operators and sets, with commas between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EnabledOperators(BTreeSet<Operator>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{name}` is no operator. The operators are {}, and the sets are {}.",
    EnabledOperators::all().to_string().replace(',', ", "),
    SETS.map(|(name, _)| name).join(", ")
)]
/// The error for a name that no operator has.
pub struct UnknownOperator {
    name: String,
}

impl EnabledOperators {
    pub fn all() -> Self {
        Self::from_groups(ALL)
    }

    /// Each named set, with its members.
    pub fn sets() -> impl Iterator<Item = (&'static str, Vec<Operator>)> {
        SETS.into_iter().map(|(name, groups)| (name, groups.concat()))
    }

    pub fn contains(&self, operator: Operator) -> bool {
        self.0.contains(&operator)
    }

    fn from_groups(groups: &[&[Operator]]) -> Self {
        Self(groups.concat().into_iter().collect())
    }

    fn named(name: &str) -> Result<Self, UnknownOperator> {
        let set = SETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let single = Self::all().0.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name));
        (set.map(|(_, groups)| Self::from_groups(groups)))
            .or(single.map(|operator| Self([operator].into())))
            .ok_or_else(|| UnknownOperator { name: name.to_owned() })
    }
}

impl Default for EnabledOperators {
    fn default() -> Self {
        Self::from_groups(DEFAULT)
    }
}

impl FromStr for EnabledOperators {
    type Err = UnknownOperator;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let mut chosen = BTreeSet::new();
        for name in list.trim().trim_end_matches(',').split(',') {
            chosen.extend(Self::named(name.trim())?.0);
        }
        Ok(Self(chosen))
    }
}

impl fmt::Display for EnabledOperators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().join(","))
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_uppercase())
    }
}

/// A mutant that an operator made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OperatorMutant {
    /// Such as `Lift-enter-ROR-3`: the item, the operator, and a count within both. It does not
    /// depend on layout, on the other operators chosen, or on the rest of the file.
    pub id: String,
    pub operator: Operator,
    /// Where `original` starts.
    pub line: u32,
    pub column: u32,
    pub original: String,
    pub replacement: String,
    pub splice: Splice,
}
