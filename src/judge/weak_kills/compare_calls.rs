//! Pairs the calls in a run on the subject with those in a run on a mutant, and compares their ends.
//!
//! A call that only one run makes is no difference: a mutant may skip a call and still be right.

use std::collections::HashMap;

use itertools::Itertools;

use super::KillStrength;
use crate::judge::wire::{CallDigest, WireFormat};

#[derive(Clone, Copy)]
pub(super) struct CallDifference {
    pub kind: KillStrength,
    /// Two calls began alike and ended differently. Otherwise the calls that differ may be two
    /// different ones, made in the same turn by an expression that kept its value.
    pub is_certain: bool,
}

struct WeakKillCallTrace {
    own: CallDigest,
    /// For an outer call, all that it made, at any depth.
    inner: Vec<WeakKillCallTrace>,
}

pub(super) fn compare(original: &[u8], mutant: &[u8]) -> Option<CallDifference> {
    if original == mutant {
        return None;
    }
    let (original, mutant) = (calls(original), calls(mutant));
    let outer = pairs(&original, &mutant);
    let inner: Vec<_> = outer.iter().flat_map(|(a, b)| pairs(&a.inner, &b.inner)).collect();
    let all = outer.iter().chain(&inner).map(|(ours, theirs)| (ours.own, theirs.own));
    let differences = all.filter(|(a, b)| a.state != b.state).map(|(a, b)| CallDifference {
        kind: match a.is_outer && a.is_public && a.result != b.result {
            true => KillStrength::Functional,
            false => KillStrength::FlexibleWeak,
        },
        is_certain: a.given == b.given && (a.is_outer || !a.is_partly_given),
    });
    differences.reduce(|a, b| CallDifference {
        kind: a.kind.min(b.kind),
        is_certain: a.is_certain || b.is_certain,
    })
}

fn calls(mut emitted: &[u8]) -> Vec<WeakKillCallTrace> {
    let (mut outer, mut inner) = (Vec::new(), Vec::new());
    while let Some(own) = CallDigest::take(&mut emitted) {
        match own.is_outer {
            true => outer.push(WeakKillCallTrace { own, inner: std::mem::take(&mut inner) }),
            false => inner.push(WeakKillCallTrace { own, inner: Vec::new() }),
        }
    }
    outer
}

/// A function's calls are paired in turn where both lists are whole and have equally many, and
/// otherwise by their arguments.
fn pairs<'a>(
    ours: &'a [WeakKillCallTrace],
    theirs: &'a [WeakKillCallTrace],
) -> Vec<(&'a WeakKillCallTrace, &'a WeakKillCallTrace)> {
    let mut surplus = HashMap::<u64, i64>::new();
    for (calls, sign) in [(ours, 1), (theirs, -1)] {
        calls.iter().for_each(|call| *surplus.entry(call.own.function).or_default() += sign);
    }
    let is_whole = !surplus.contains_key(&0);
    let key = |WeakKillCallTrace { own, .. }: &WeakKillCallTrace| match is_whole
        && surplus[&own.function] == 0
    {
        true => Some((own.function, 0)),
        false => (own.function != 0 && !own.is_partly_given).then_some((own.function, own.given)),
    };
    let mut waiting = theirs.iter().rev().filter_map(|it| Some((key(it)?, it))).into_group_map();
    ours.iter().filter_map(|call| Some((call, waiting.get_mut(&key(call)?)?.pop()?))).collect()
}
