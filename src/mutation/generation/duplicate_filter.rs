//! Tells whether an edit gives new tokens, in a time that does not grow with the file.
//!
//! Edits at different places can give the same file, as when either of two equal statements is
//! deleted. So this compares a polynomial hash of all the tokens, put together from its prefixes.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use crate::mutation::tokens::{self, Token};

const PRIME: u128 = (1 << 61) - 1;
const BASE: u128 = 0x0123_4567_89ab_cdef;

pub(super) struct DuplicateFilter<'a> {
    tokens: &'a [Token],
    /// For each count of tokens, the hash of the first so many, and `BASE` to that power.
    prefixes: Vec<u128>,
    powers: Vec<u128>,
    seen: HashSet<u128>,
}

impl<'a> DuplicateFilter<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        let (mut prefixes, mut powers) = (vec![0], vec![1]);
        for (index, token) in tokens.iter().enumerate() {
            prefixes.push(extended(prefixes[index], token));
            powers.push(powers[index] * BASE % PRIME);
        }
        let seen = HashSet::from([prefixes[tokens.len()]]);
        Self { tokens, prefixes, powers, seen }
    }

    /// False for the subject itself, and for what an earlier call has seen.
    pub fn is_new(&mut self, replaced: &Range<usize>, new: &[Token]) -> bool {
        let Range { start, end } = tokens::indices_within(self.tokens, replaced);
        let all = self.tokens.len();
        let head = new.iter().fold(self.prefixes[start], extended);
        let change = (head + PRIME - self.prefixes[end]) * self.powers[all - end];
        self.seen.insert((self.prefixes[all] + change) % PRIME)
    }
}

fn extended(hash: u128, token: &Token) -> u128 {
    let mut hasher = DefaultHasher::new();
    token.text.hash(&mut hasher);
    (hash * BASE + u128::from(hasher.finish())) % PRIME
}
