//! Chooses for each mutant the smallest site at which a switch stands for it faithfully.

use std::collections::{BTreeSet, HashMap};

use syn::parse::Parser;
use syn::{Block, Expr, Stmt};

use super::candidate_sites::{CandidateSite, SwitchSiteFinder, is_place, starts_with_range};
use super::file_structure::FileStructure;
use super::inferred_types::{SchemataVariables, leaves};
use super::text_rewriter::{LineJoiningEdits, flat_edit};
use super::{PlacedMutant, SwitchPlacement, SwitchSite, SwitchSiteKind, encloses};
use crate::languages::rust::parsing::compile_time_names::words;
use crate::languages::rust::parsing::{FnOrConstBody, ParsedFile, lex};
use crate::mutation::tokens::has_word;
use crate::mutation::{Operator, OperatorMutant, Splice};

pub(super) fn place(
    source: &ParsedFile,
    structure: &FileStructure,
    generated: Vec<OperatorMutant>,
) -> Vec<PlacedMutant> {
    let mut by_item = HashMap::<usize, Vec<usize>>::new();
    let mut mutants = Vec::new();
    for generated in generated {
        let edit = flat_edit(&source.text, &generated.splice);
        let item = structure.items.iter().rposition(|(item, _)| encloses(&item.body, &edit.range));
        let may_not_end = structure.looping.iter().any(|value| encloses(value, &edit.range));
        if let Some(item) = item.filter(|_| !may_not_end) {
            by_item.entry(item).or_default().push(mutants.len());
        }
        let capitals = LineJoiningEdits::for_fragment(&edit.text).capitals;
        let (place, parts) = (SwitchPlacement::Alone, Vec::new());
        mutants.push(PlacedMutant { generated, item, place, edit, capitals, parts });
    }
    for (item, own) in by_item {
        let (item, code) = &structure.items[item];
        let fallback =
            if item.can_be_copied { SwitchPlacement::Whole } else { SwitchPlacement::Alone };
        let &FnOrConstBody::Function(signature, body) = code else {
            own.into_iter().for_each(|index| mutants[index].place = fallback.clone());
            continue;
        };
        let variables = SchemataVariables::collect(body);
        let is_typed = words(source.slice(&signature.output)).all(|word| word != "impl");
        let candidates = SwitchSiteFinder::find(body, is_typed, &variables);
        let chooser = SwitchSiteChooser { source, variables: &variables };
        for index in own {
            let site = chooser.site(&mutants[index], &candidates);
            mutants[index].place = site.map_or_else(|| fallback.clone(), SwitchPlacement::Site);
        }
    }
    mutants
}

struct SwitchSiteChooser<'a> {
    source: &'a ParsedFile,
    variables: &'a SchemataVariables,
}

impl SwitchSiteChooser<'_> {
    fn site(&self, mutant: &PlacedMutant, candidates: &SwitchSiteFinder) -> Option<SwitchSite> {
        let (edit, operator) = (&mutant.edit, mutant.generated.operator);
        if edit.text.trim().is_empty()
            && let Some((arm, end)) = candidates.arms.iter().find(|(arm, _)| *arm == edit.range)
            && self.root(&self.source.text[arm.clone()], "", arm.start).is_none()
        {
            return Some(SwitchSite { bytes: *end..*end, shape: SwitchSiteKind::Arm });
        }
        let mut fitting = (candidates.found.iter())
            .filter(|candidate| encloses(&candidate.site.bytes, &edit.range))
            .filter(|it| operator != Operator::Range || !changes_type_with_range(it));
        let first = fitting.find(|candidate| self.admits(candidate, edit))?;
        let SwitchSite { bytes, shape } = &first.site;
        let around = &self.source.text[bytes.clone()];
        let names =
            words(around).chain(words(&edit.text)).filter(|&word| !has_word("true false", word));
        let says_nothing = matches!(shape, SwitchSiteKind::Statement | SwitchSiteKind::Condition)
            && BTreeSet::from_iter(names).len() < 2;
        let root = (self.changes_uses(edit, operator) && !says_nothing)
            .then(|| self.root(around, &edit.text, bytes.start))
            .flatten();
        let Some(root) = root else { return Some(first.site.clone()) };
        let wider = fitting.find(|it| it.site.bytes.start <= root && self.admits(it, edit))?;
        Some(wider.site.clone())
    }

    /// The earliest declaration behind an open variable that either text names.
    fn root(&self, original: &str, replacement: &str, at: usize) -> Option<usize> {
        words(original).chain(words(replacement)).filter_map(|it| self.variables.root(it, at)).min()
    }

    /// The operators left out swap a word for one that says the same about types.
    fn changes_uses(&self, edit: &Splice, operator: Operator) -> bool {
        use Operator::{Abs, Bomb, Jump, Lvr, Method};
        !matches!(operator, Abs | Bomb | Jump | Lvr | Method)
            && !words(&self.source.text[edit.range.clone()]).eq(words(&edit.text))
    }

    fn admits(&self, candidate: &CandidateSite, edit: &Splice) -> bool {
        let SwitchSite { bytes, shape } = &candidate.site;
        let before = &self.source.text[bytes.start..edit.range.start];
        let mutated = [before, &edit.text, &self.source.text[edit.range.end..bytes.end]].concat();
        // An attribute may remove what it stands on.
        if self.source.text[bytes.clone()].starts_with('#') {
            return false;
        }
        let Ok(tokens) = lex(&mutated, self.source.max_nesting) else { return false };
        let value = match shape {
            SwitchSiteKind::Statement | SwitchSiteKind::Tail => {
                let Ok(mut statements) = Block::parse_within.parse2(tokens) else { return false };
                if statements.iter().any(|it| matches!(it, Stmt::Local(_) | Stmt::Item(_))) {
                    return false;
                }
                match (statements.pop(), shape) {
                    (Some(Stmt::Expr(value, None)), SwitchSiteKind::Tail) => value,
                    _ => return !bytes.is_empty() || mutated.trim_end().ends_with(';'),
                }
            }
            _ => match syn::parse2::<Expr>(tokens) {
                Ok(value) => value,
                Err(_) => return false,
            },
        };
        let is_open = |expr: &Expr| self.variables.inference_root(expr, bytes.start).is_some();
        let names_place = is_place(&value) || candidate.expr.is_some_and(is_place);
        let keeps_type = candidate.is_typed
            || candidate.expr.is_some_and(|original| {
                is_open(original) == is_open(&value) && leaves(original) == leaves(&value)
            });
        (candidate.takes_value || !names_place) && keeps_type
    }
}

/// `a..b` and `a..=b` are two types.
fn changes_type_with_range(candidate: &CandidateSite) -> bool {
    candidate.site.shape == SwitchSiteKind::Value && candidate.expr.is_some_and(starts_with_range)
}
