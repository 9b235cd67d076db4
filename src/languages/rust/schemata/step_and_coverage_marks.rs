//! Writes step counters and coverage marks into code, without adding or removing a line.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, ExprForLoop, ExprWhile, Item, Pat, Stmt};

use crate::languages::rust::parsing::{
    FnOrConst, FnOrConstBody, closing_brace, first_statement_offset, fns_and_consts, has_let,
    inner_items, is_test_code, macros, marks_test_code, range,
};
use crate::mutation::Splice;

const STEP: &str = "::__md::step();";

/// Whose code is being instrumented.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum InstrumentedCodeKind {
    #[default]
    Subject,
    /// Needs no coverage, which comes from the run on the subject.
    Mutant,
    Tests,
}

/// Collects the edits that put counters into some code.
#[derive(Default)]
pub(super) struct Instrumenter {
    mode: InstrumentedCodeKind,
    pub edits: Vec<Splice>,
    pub regions: Vec<InstrumentedRegion>,
    /// The start of the signature or pattern that belongs with the next region's lines.
    heading: Option<usize>,
    /// Inside a function whose body became a labelled block.
    labelled: bool,
    /// Tests within the subject's crate can call its private functions too.
    pub counts_private_calls: bool,
}

/// A stretch of code that has started to run once its mark has.
pub(super) struct InstrumentedRegion {
    pub range: Range<usize>,
    pub shown_from: usize,
}

impl Instrumenter {
    pub fn new(mode: InstrumentedCodeKind) -> Self {
        Self { mode, ..Self::default() }
    }

    fn function(&mut self, item: FnOrConst) {
        let FnOrConstBody::Function(signature, body) = item.code else { return };
        let is_test = marks_test_code(item.attrs);
        if is_test && self.mode != InstrumentedCodeKind::Tests {
            return;
        }
        let in_tests = self.mode == InstrumentedCodeKind::Tests;
        let side = if in_tests { "::__md::CodeOwner::Test" } else { "::__md::CodeOwner::Subject" };
        // The calls of a function are counted if a test can make them.
        let is_callable = item.is_public() || self.counts_private_calls;
        // The subject can call back into a test's helper, but never into the test itself.
        let framed = if in_tests { !is_test } else { is_callable };
        let labelled = framed && signature.constness.is_some();
        let opening = match (framed, labelled) {
            (true, true) => format!("::__md::leave(::__md::enter({side}), '__md: {{"),
            (true, false) => format!("let __md_frame = ::__md::frame({side});"),
            (false, _) => STEP.to_owned(),
        };
        self.insert(first_statement_offset(body), opening);
        self.heading = Some(signature.fn_token.span.byte_range().start);
        let outer = std::mem::replace(&mut self.labelled, labelled);
        self.visit_block(body);
        self.labelled = outer;
        if labelled {
            self.insert(closing_brace(body), "})");
        }
    }

    fn repeat(&mut self, body: &Block) {
        self.insert(first_statement_offset(body), STEP);
        self.visit_block(body);
    }

    /// Marks an expression that may be skipped when the code around it runs.
    fn branch(&mut self, expr: &Expr, prelude: &str) {
        let own_regions = matches!(expr, Expr::Block(_)) || has_let(expr);
        let covered = self.mode == InstrumentedCodeKind::Subject && !own_regions;
        if !covered && prelude.is_empty() {
            return self.visit_expr(expr);
        }
        let bytes = range(expr);
        let hit = if covered { self.region(bytes.clone()) } else { String::new() };
        self.insert(bytes.start, format!("{{{prelude}{hit}("));
        self.visit_expr(expr);
        self.insert(bytes.end, ")}");
    }

    /// Opens a region, and gives its mark.
    fn region(&mut self, range: Range<usize>) -> String {
        let shown_from = self.heading.take().unwrap_or(range.start);
        self.regions.push(InstrumentedRegion { range, shown_from });
        format!("::__md::hit({});", self.regions.len() - 1)
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.edits.push(Splice { range: at..at, text: text.into() });
    }
}

impl<'ast> Visit<'ast> for Instrumenter {
    /// What runs while compiling is neither counted nor covered, so this visits only functions.
    fn visit_item(&mut self, item: &'ast Item) {
        let holds_tests = matches!(item, Item::Impl(_) | Item::Mod(_)) && is_test_code(item);
        if self.mode == InstrumentedCodeKind::Tests || !holds_tests {
            inner_items(item).iter().for_each(|inner| self.visit_item(inner));
            fns_and_consts(item).into_iter().for_each(|function| self.function(function));
        }
    }

    /// Each statement is a region, from the end of the one before, so that the block has no gaps.
    fn visit_block(&mut self, block: &'ast Block) {
        if self.mode != InstrumentedCodeKind::Subject {
            return visit::visit_block(self, block);
        }
        let end = closing_brace(block) + 1;
        let hit = self.region(block.brace_token.span.open().byte_range().end..end);
        self.insert(first_statement_offset(block), hit);
        let mut current = self.regions.len() - 1;
        let mut previous_end = None;
        for statement in &block.stmts {
            if !matches!(statement, Stmt::Item(_)) {
                let bytes = range(statement);
                if let Some(boundary) = previous_end.replace(bytes.end) {
                    self.regions[current].range.end = boundary;
                    let hit = self.region(boundary..end);
                    self.insert(bytes.start, hit);
                    current = self.regions.len() - 1;
                }
            }
            self.visit_stmt(statement);
        }
    }

    fn visit_expr(&mut self, expr: &'ast Expr) {
        match expr {
            Expr::Loop(it) => self.repeat(&it.body),
            Expr::While(ExprWhile { cond: head, body, .. })
            | Expr::ForLoop(ExprForLoop { expr: head, body, .. }) => {
                self.visit_expr(head);
                self.repeat(body);
            }
            Expr::If(it) => {
                self.visit_expr(&it.cond);
                self.visit_block(&it.then_branch);
                if let Some((_, otherwise)) = &it.else_branch {
                    self.branch(otherwise, "");
                }
            }
            Expr::Binary(it) if matches!(it.op, BinOp::And(_) | BinOp::Or(_)) => {
                self.visit_expr(&it.left);
                self.branch(&it.right, "");
            }
            Expr::Closure(it) => {
                let outer = std::mem::take(&mut self.labelled);
                let in_tests = "let __md_frame = ::__md::frame(::__md::CodeOwner::Test);";
                let prelude =
                    if self.mode == InstrumentedCodeKind::Tests { in_tests } else { STEP };
                self.branch(&it.body, prelude);
                self.labelled = outer;
            }
            Expr::Return(it) if self.labelled => {
                let range = it.return_token.span.byte_range();
                self.edits.push(Splice { range, text: "break '__md ".into() });
                visit::visit_expr_return(self, it);
            }
            Expr::Const(_) => {}
            _ => visit::visit_expr(self, expr),
        }
    }

    fn visit_arm(&mut self, arm: &'ast syn::Arm) {
        let shown_from = match &arm.pat {
            Pat::Guard(guarded) => {
                self.branch(&guarded.guard, "");
                arm.fat_arrow_token.spans[0].byte_range().start
            }
            pattern => range(pattern).start,
        };
        self.heading = Some(shown_from);
        self.branch(&arm.body, "");
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        macros::arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_type(&mut self, _: &'ast syn::Type) {}
    fn visit_pat(&mut self, _: &'ast Pat) {}
}
