//! Wraps the expression that a mutant changes in a probe, in the subject and in the mutant, so that
//! two runs show whether its value differed.
//!
//! A probe can change what the compiler infers, so no verdict ever comes from a probed build.

use syn::Expr;

use super::SchemataOutline;
use super::probe_sites::{InfectionSite, ProbedBodyEdit};
use super::purity::ProbePurityCheck;
use crate::languages::rust::parsing::{ParsedFile, is_update, range};
use crate::mutation::{ProbeEdits, Splice};

/// Gives nothing for a mutant whose values cannot be compared soundly.
pub fn probes(subject: &ParsedFile, edits: &[Splice]) -> Vec<Option<ProbeEdits>> {
    let (outline, purity) = (SchemataOutline::new(subject), ProbePurityCheck::new(subject));
    // An expression without side effects, or an update such as `x += 1`.
    let accepts = |expr: &Expr| match expr {
        Expr::Binary(it) if is_update(&it.op) => {
            purity.is_steady_place(&it.left) && purity.is_pure(&it.right)
        }
        _ => purity.is_pure(expr),
    };
    let probed = |edit: &Splice| {
        let bodies = ProbedBodyEdit::find(subject, &outline, edit)?;
        let [old, new] = bodies.sites(&accepts);
        let with_match = |old| Some([old, new.iter().find(|new| correspond(old, new))?]);
        Some(bodies.probed(old.iter().rev().find_map(with_match)?, probe))
    };
    edits.iter().map(probed).collect()
}

fn correspond(old: &InfectionSite, new: &InfectionSite) -> bool {
    !old.is_statement
        && !new.is_statement
        && old.outside == new.outside
        && updated_place(old) == updated_place(new)
}

fn updated_place(site: &InfectionSite) -> Option<&Expr> {
    let Some(Expr::Binary(it)) = &site.expr else { return None };
    is_update(&it.op).then_some(&it.left)
}

fn probe(site: &InfectionSite, text: &str) -> String {
    let expr = &text[site.bytes.clone()];
    match updated_place(site) {
        Some(place) => format!("({{ {expr}; ::__md::peek(&{}) }})", &text[range(place)]),
        None => format!("::__md::probe({expr})"),
    }
}
