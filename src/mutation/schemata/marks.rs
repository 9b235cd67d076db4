//! Writes step counters and coverage marks into code, without adding or removing a line.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Attribute, BinOp, Block, Expr, Pat, Signature, Stmt, Visibility};

use crate::mutation::items::marks_test_code;
use crate::mutation::source::range;
use crate::mutation::{Splice, macros};

const STEP: &str = "::__md::step();";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Code {
    Subject,
    /// Needs no coverage, which comes from the run on the subject.
    Mutant,
    Tests,
}

pub(super) struct Marker {
    code: Code,
    pub edits: Vec<Splice>,
    pub regions: Vec<Region>,
    /// The start of the signature or pattern that belongs with the next region's lines.
    heading: Option<usize>,
    /// Inside a function whose body became a labelled block.
    labelled: bool,
    /// Tests within the subject's crate can call its private functions too.
    pub has_private_entrances: bool,
}

/// A stretch of code that has started to run once its mark has.
pub(super) struct Region {
    pub range: Range<usize>,
    pub shown_from: usize,
}

impl Marker {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            edits: Vec::new(),
            regions: Vec::new(),
            heading: None,
            labelled: false,
            has_private_entrances: false,
        }
    }

    /// `entrance` says that a test can call it, so that calls must be counted.
    fn function(
        &mut self,
        attrs: &[Attribute],
        signature: &Signature,
        body: &Block,
        entrance: bool,
    ) {
        if self.code != Code::Tests && marks_test_code(attrs) {
            return;
        }
        let side =
            if self.code == Code::Tests { "::__md::Side::Test" } else { "::__md::Side::Subject" };
        let entrance = entrance || self.has_private_entrances;
        // A test's helper is an entrance too, back from the subject, unless it is the test itself.
        let framed = if self.code == Code::Tests { !marks_test_code(attrs) } else { entrance };
        let labelled = framed && signature.constness.is_some();
        let opening = match (framed, labelled) {
            (true, true) => format!("::__md::leave(::__md::enter({side}), '__md: {{"),
            (true, false) => format!("let __md_frame = ::__md::frame({side});"),
            (false, _) => STEP.to_owned(),
        };
        self.insert(entry(body), opening);
        self.heading = Some(signature.fn_token.span.byte_range().start);
        let outer = std::mem::replace(&mut self.labelled, labelled);
        self.visit_block(body);
        self.labelled = outer;
        if labelled {
            self.insert(closing_brace(body), "})");
        }
    }

    fn repeat(&mut self, body: &Block) {
        self.insert(entry(body), STEP);
        self.visit_block(body);
    }

    /// Marks an expression that may be skipped when the code around it runs.
    fn branch(&mut self, expr: &Expr, prelude: &str) {
        let own_regions = matches!(expr, Expr::Block(_)) || binds(expr);
        let covered = self.code == Code::Subject && !own_regions;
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
        self.regions.push(Region { range, shown_from });
        format!("::__md::hit({});", self.regions.len() - 1)
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.edits.push(Splice { range: at..at, text: text.into() });
    }
}

impl<'ast> Visit<'ast> for Marker {
    fn visit_item_fn(&mut self, item: &'ast syn::ItemFn) {
        self.function(
            &item.attrs,
            &item.sig,
            &item.block,
            matches!(item.vis, Visibility::Public(_)),
        );
    }

    fn visit_item_impl(&mut self, block: &'ast syn::ItemImpl) {
        if self.code != Code::Tests && marks_test_code(&block.attrs) {
            return;
        }
        for item in &block.items {
            if let syn::ImplItem::Fn(item) = item {
                let entrance = block.trait_.is_some() || matches!(item.vis, Visibility::Public(_));
                self.function(&item.attrs, &item.sig, &item.block, entrance);
            }
        }
    }

    fn visit_trait_item_fn(&mut self, item: &'ast syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.function(&item.attrs, &item.sig, body, true);
        }
    }

    fn visit_item_mod(&mut self, module: &'ast syn::ItemMod) {
        if self.code == Code::Tests || !marks_test_code(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    /// Each statement is a region, from the end of the one before, so that the block has no gaps.
    fn visit_block(&mut self, block: &'ast Block) {
        if self.code != Code::Subject {
            return visit::visit_block(self, block);
        }
        let end = closing_brace(block) + 1;
        let hit = self.region(block.brace_token.span.open().byte_range().end..end);
        self.insert(entry(block), hit);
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
            Expr::While(it) => {
                self.visit_expr(&it.cond);
                self.repeat(&it.body);
            }
            Expr::ForLoop(it) => {
                self.visit_expr(&it.expr);
                self.repeat(&it.body);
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
                let in_tests = "let __md_frame = ::__md::frame(::__md::Side::Test);";
                self.branch(&it.body, if self.code == Code::Tests { in_tests } else { STEP });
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

    // What runs while compiling is neither counted nor covered.
    fn visit_item_const(&mut self, _: &'ast syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &'ast syn::ItemStatic) {}
    fn visit_trait_item_const(&mut self, _: &'ast syn::TraitItemConst) {}
    fn visit_variant(&mut self, _: &'ast syn::Variant) {}
    fn visit_type(&mut self, _: &'ast syn::Type) {}
    fn visit_pat(&mut self, _: &'ast Pat) {}
}

/// Where a block's first statement would go, after any inner attributes.
pub(in crate::mutation) fn entry(block: &Block) -> usize {
    block.stmts.first().map_or_else(|| closing_brace(block), |first| range(first).start)
}

fn closing_brace(block: &Block) -> usize {
    block.brace_token.span.close().byte_range().start
}

/// A `let` in a condition cannot be wrapped in a block.
pub(in crate::mutation) fn binds(expr: &Expr) -> bool {
    match expr {
        Expr::Let(_) => true,
        Expr::Binary(it) if matches!(it.op, BinOp::And(_)) => binds(&it.left) || binds(&it.right),
        _ => false,
    }
}

/// Makes all the edits. Those at one place keep their order, with insertions first.
pub(in crate::mutation) fn apply<'a>(
    text: &str,
    edits: impl IntoIterator<Item = &'a Splice>,
) -> String {
    apply_noting(text, edits.into_iter().map(|edit| (edit, ())), |(), _| {})
}

/// Like `apply`, and tells `note` where the text of each edit starts in the result.
pub(super) fn apply_noting<'a, T>(
    text: &str,
    edits: impl Iterator<Item = (&'a Splice, T)>,
    mut note: impl FnMut(T, usize),
) -> String {
    let mut edits: Vec<_> = edits.collect();
    edits.sort_by_key(|(edit, _)| (edit.range.start, edit.range.end));
    let (mut result, mut done) = (String::new(), 0);
    for (edit, tag) in edits {
        result.push_str(&text[done..edit.range.start]);
        note(tag, result.len());
        result.push_str(&edit.text);
        done = edit.range.end;
    }
    result + &text[done..]
}
