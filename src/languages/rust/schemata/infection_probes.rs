//! Probes that can prove that a mutant's change gave another value, side effects or not.
//!
//! Those of `value_probes` can also prove that it gave the same, and so fit far fewer changes.

use syn::Expr;
use syn::visit::{self, Visit};

use super::SchemataOutline;
use super::assigned_variables::InfectablePlaces;
use super::parsed_body::SchemataFnBody;
use super::probe_sites::{InfectionSite, ProbedBodyEdit};
use super::purity::ProbePurityCheck;
use crate::languages::rust::parsing::{
    ParsedFile, fns_and_consts, has_let, inner_items, is_block_like, is_jump, macros, range,
    token_text,
};
use crate::mutation::{ProbeEdits, Splice};

/// For each mutant, the ways to probe it. The first sees most, and the last is likeliest to compile.
pub fn infections(subject: &ParsedFile, edits: &[Splice]) -> Vec<Vec<ProbeEdits>> {
    let (outline, purity) = (SchemataOutline::new(subject), ProbePurityCheck::new(subject));
    let probed = |edit: &Splice| {
        if let Some(constant) = outline.constant_around(&edit.range) {
            return Some(vec![at_uses(subject, &constant.name, edit)]);
        }
        let bodies = ProbedBodyEdit::find(subject, &outline, edit)?;
        let [old, new] = bodies.sites(&|expr| !has_let(expr));
        let (old, new) = old.iter().rev().find_map(|old| {
            let matching = new.iter().rfind(|new| correspond(old, new)).cloned();
            Some((old, matching.or_else(|| gap_in(&bodies.after, old))?))
        })?;
        let mut written = InfectablePlaces::default();
        for expr in old.expr.iter().chain(&new.expr) {
            written.add(expr, &purity);
        }
        let way =
            |places: &Vec<_>| bodies.probed([old, &new], |site, text| probe(site, text, places));
        Some(written.choices().iter().map(way).collect())
    };
    edits.iter().map(|edit| probed(edit).unwrap_or_default()).collect()
}

/// A jump has no value to compare with another expression's.
fn correspond(old: &InfectionSite, new: &InfectionSite) -> bool {
    let jumps = |site: &InfectionSite| site.expr.as_ref().is_some_and(is_jump);
    let is_empty = |site: &InfectionSite| matches!(&site.expr, Some(Expr::Block(it)) if it.block.stmts.is_empty());
    (old.outside, old.is_statement) == (new.outside, new.is_statement)
        && (jumps(old) == jumps(new) || is_empty(old) || is_empty(new))
}

/// Where this statement stood, if the body only lacks it.
fn gap_in(body: &SchemataFnBody, site: &InfectionSite) -> Option<InfectionSite> {
    let (before, after) = site.outside;
    let at = body.tokens.get(before)?.range.start;
    let is_deleted = site.is_statement && before + after == body.tokens.len();
    is_deleted.then_some(InfectionSite { bytes: at..at, expr: None, ..*site })
}

fn probe(site: &InfectionSite, text: &str, places: &[String]) -> String {
    let own = &text[site.bytes.clone()];
    let places: String = places.iter().map(|place| format!("&{place},")).collect();
    let value = if site.is_statement { format!("{{{own}}}") } else { own.to_owned() };
    let probed = match &site.expr {
        // A jump's value is where it goes.
        Some(Expr::Break(_)) => format!("{{::__md::site().value(\"break\"); {own}}}"),
        Some(Expr::Continue(_)) => format!("{{::__md::site().value(\"continue\"); {own}}}"),
        Some(Expr::Return(_)) => format!("{{::__md::site().value(\"return\"); {own}}}"),
        _ if places.is_empty() && !site.is_statement => format!("::__md::site().value({own})"),
        _ => format!(
            "{{let __md_site = ::__md::site(); let __md_value = {value}; \
             __md_site.value((\"on\", &__md_value, {places})); __md_value}}"
        ),
    };
    match &site.expr {
        _ if site.is_statement => probed + ";",
        Some(expr) if is_block_like(expr) => format!("{{{probed}}}"),
        _ => format!("({probed})"),
    }
}

/// A constant has its value before any run, so its probes stand where functions use it.
fn at_uses(subject: &ParsedFile, name: &str, edit: &Splice) -> ProbeEdits {
    struct ConstantProbePlacer<'a>(&'a str, Vec<Splice>);
    impl Visit<'_> for ConstantProbePlacer<'_> {
        fn visit_expr(&mut self, expr: &Expr) {
            match expr {
                Expr::Path(it) if it.path.segments.last().is_some_and(|it| it.ident == self.0) => {
                    let path = token_text(it);
                    let text = format!("(*::__md::site().value(&{path}))");
                    self.1.push(Splice { range: range(it), text });
                }
                Expr::Repeat(it) => self.visit_expr(&it.expr),
                Expr::Const(_) => {}
                _ => visit::visit_expr(self, expr),
            }
        }
        fn visit_macro(&mut self, call: &syn::Macro) {
            macros::arguments(call).iter().for_each(|argument| self.visit_expr(argument));
        }
        fn visit_item(&mut self, item: &syn::Item) {
            inner_items(item).iter().for_each(|inner| self.visit_item(inner));
            let functions = fns_and_consts(item).into_iter().filter(|it| !it.is_constant());
            functions.for_each(|function| function.code.accept(self));
        }
        fn visit_type(&mut self, _: &syn::Type) {}
    }
    let mut uses = ConstantProbePlacer(name, Vec::new());
    uses.visit_file(&subject.file);
    let with = |edit: Option<&Splice>| {
        Splice::between(&subject.text, &Splice::apply_all(&subject.text, uses.1.iter().chain(edit)))
    };
    ProbeEdits { subject: with(None), mutant: with(Some(edit)) }
}
