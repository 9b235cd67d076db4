//! Finds the expressions and statements that hold a mutant's whole change, to put a probe around.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Stmt, UnOp};

use super::SchemataOutline;
use super::parsed_body::{self, SchemataFnBody};
use crate::languages::rust::parsing::{ParsedFile, is_update, macros, range};
use crate::mutation::tokens::{Token, indices_within, overlapping_ends};
use crate::mutation::{ProbeEdits, Splice};

/// The body of the function that a mutant edits, before and after the edit.
pub(super) struct ProbedBodyEdit<'a> {
    subject: &'a ParsedFile,
    /// Where the body is in the subject.
    bytes: Range<usize>,
    before: SchemataFnBody,
    pub after: SchemataFnBody,
}

/// An expression or a statement that holds the whole change.
#[derive(Clone)]
pub(super) struct InfectionSite {
    pub bytes: Range<usize>,
    /// How many of the body's tokens come before it, and how many after.
    pub outside: (usize, usize),
    pub is_statement: bool,
    /// None where the statement was deleted.
    pub expr: Option<Expr>,
}

impl<'a> ProbedBodyEdit<'a> {
    pub fn find(subject: &'a ParsedFile, outline: &SchemataOutline, edit: &Splice) -> Option<Self> {
        let (index, after) = parsed_body::edited(subject, outline, edit).or_else(|| {
            let mutant = subject.parse_other(&edit.apply(&subject.text)).ok()?;
            parsed_body::edited(subject, outline, &parsed_body::narrowed(subject, &mutant))
        })?;
        // No probe sees what a `const fn` computes while compiling.
        let bytes = Some(&outline.functions[index]).filter(|it| !it.is_const)?.body.clone();
        let before =
            SchemataFnBody::parse(subject.text[bytes.clone()].to_owned(), subject.max_nesting)?;
        Some(Self { subject, bytes, before, after })
    }

    /// The sites in the subject and in the mutant, outermost first. An expression is one only if
    /// the probe `accepts` it.
    pub fn sites(&self, accepts: &dyn Fn(&Expr) -> bool) -> [Vec<InfectionSite>; 2] {
        [&self.before, &self.after].map(|body| {
            let mut finder = ProbeSiteFinder {
                tokens: &body.tokens,
                shared: overlapping_ends(&self.before.tokens, &self.after.tokens),
                accepts,
                binds_by_reference: body.tokens.iter().any(|token| token.text == "ref"),
                place: None,
                in_operation: false,
                sites: Vec::new(),
            };
            finder.visit_block(&body.block);
            finder.sites
        })
    }

    /// `probe` gets each site with the text of its body, and gives the text to put in its place.
    pub fn probed(
        &self,
        [old, new]: [&InfectionSite; 2],
        probe: impl Fn(&InfectionSite, &str) -> String,
    ) -> ProbeEdits {
        let edit = |body: &SchemataFnBody, site: &InfectionSite| {
            let inner = Splice { range: site.bytes.clone(), text: probe(site, &body.text) };
            let whole = Splice { range: self.bytes.clone(), text: inner.apply(&body.text) };
            Splice::between(&self.subject.text, &whole.apply(&self.subject.text))
        };
        ProbeEdits { subject: edit(&self.before, old), mutant: edit(&self.after, new) }
    }
}

struct ProbeSiteFinder<'a> {
    tokens: &'a [Token],
    shared: (usize, usize),
    accepts: &'a dyn Fn(&Expr) -> bool,
    binds_by_reference: bool,
    /// The operand of the enclosing expression that stands for a place, which a probe would copy.
    place: Option<Range<usize>>,
    /// Whether the enclosing expression is a binary operation, and a site.
    in_operation: bool,
    sites: Vec<InfectionSite>,
}

impl ProbeSiteFinder<'_> {
    fn site(&self, bytes: Range<usize>, is_statement: bool) -> Option<InfectionSite> {
        let inside = indices_within(self.tokens, &bytes);
        let outside = (inside.start, self.tokens.len() - inside.end);
        let holds_change = outside.0 <= self.shared.0 && outside.1 <= self.shared.1;
        holds_change.then_some(InfectionSite { bytes, outside, is_statement, expr: None })
    }
}

impl Visit<'_> for ProbeSiteFinder<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        let Some(site) = self.site(range(statement), true) else { return };
        let expr = match statement {
            Stmt::Expr(expr, _) => Some(expr.clone()),
            Stmt::Macro(it) => {
                Some(Expr::Macro(syn::ExprMacro { attrs: Vec::new(), mac: it.mac.clone() }))
            }
            _ => None,
        };
        self.sites.extend(expr.is_some().then_some(InfectionSite { expr, ..site }));
        self.in_operation = false;
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let Some(site) = self.site(range(expr), false) else { return };
        let as_place = self.place.as_ref() == Some(&site.bytes) || self.binds_by_reference;
        // A changed literal always differs. What counts is whether the operation on it does.
        let is_operand = matches!(expr, Expr::Lit(_)) && self.in_operation;
        let is_site = !(is_operand || as_place && names_a_place(expr)) && (self.accepts)(expr);
        self.sites.extend(is_site.then(|| InfectionSite { expr: Some(expr.clone()), ..site }));
        self.in_operation = is_site && matches!(expr, Expr::Binary(_));
        self.place = operand_place(expr, as_place);
        visit::visit_expr(self, expr);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        if let syn::Pat::Guard(guarded) = pattern {
            self.visit_expr(&guarded.guard);
        }
    }
}

fn operand_place(expr: &Expr, as_place: bool) -> Option<Range<usize>> {
    match expr {
        Expr::Assign(it) => Some(range(&it.left)),
        Expr::Binary(it) if is_update(&it.op) => Some(range(&it.left)),
        Expr::Call(it) => Some(range(&it.func)),
        Expr::Field(it) => Some(range(&it.base)),
        Expr::Index(it) => Some(range(&it.expr)),
        Expr::MethodCall(it) => Some(range(&it.receiver)),
        Expr::Paren(it) if as_place => Some(range(&it.expr)),
        Expr::Reference(it) => Some(range(&it.expr)),
        Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => Some(range(&it.expr)),
        _ => None,
    }
}

fn names_a_place(expr: &Expr) -> bool {
    match expr {
        Expr::Path(_) | Expr::Field(_) | Expr::Index(_) => true,
        Expr::Paren(it) => names_a_place(&it.expr),
        Expr::Unary(it) => matches!(it.op, UnOp::Deref(_)),
        _ => false,
    }
}
