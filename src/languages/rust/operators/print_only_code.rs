//! The code that does nothing but print. No test of a library sees its output, so it is not mutated.

use std::collections::HashSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Arm, Block, Expr, FnArg, Macro, Pat, Signature, Stmt};

use crate::languages::rust::parsing::{
    ParsedFile, TokenList, called_name, is_update, last_name, macros, range, without_type,
};
use crate::mutation::tokens::has_word;

/// Methods of `std` that change nothing but a value which they consume.
const READING: &str = "abs all and_then any as_bytes as_ref as_secs_f64 as_slice as_str bytes chars \
    clone cloned collect contains contains_key copied count display ends_with enumerate filter first \
    get into is_empty is_err is_none is_ok is_some iter join keys last len lines map max min pow \
    repeat rev round split sqrt starts_with sum to_lowercase to_owned to_string to_uppercase to_vec \
    trim unwrap unwrap_or unwrap_or_default values zip";

const PRINTING: &str = "dbg eprint eprintln print println stderr stdout";

pub(super) struct PrintOnlyCode<'a> {
    code: TokenList<'a>,
    /// The file's functions that only compute a result, and those that only print.
    pure_functions: HashSet<String>,
    printing_functions: HashSet<String>,
    /// Runs of statements and single expressions.
    stretches: Vec<Range<usize>>,
}

impl<'a> PrintOnlyCode<'a> {
    pub fn find(source: &'a ParsedFile) -> Self {
        let mut printing = Self {
            code: TokenList::whole(source),
            pure_functions: HashSet::new(),
            printing_functions: HashSet::new(),
            stretches: Vec::new(),
        };
        if printing.code.all_words().iter().any(|word| has_word(PRINTING, word)) {
            printing.classify_functions(&source.file);
            printing.visit_file(&source.file);
        }
        printing
    }

    pub fn contains(&self, edit: &Range<usize>) -> bool {
        self.stretches.iter().any(|bytes| bytes.start <= edit.start && edit.end <= bytes.end)
    }

    /// Calls are known by name alone, so a name counts only if all functions of that name do.
    fn classify_functions(&mut self, file: &syn::File) {
        let mut functions = FunctionCollector(Vec::new());
        functions.visit_file(file);
        let names_where = |holds: &dyn Fn(&Signature, &Block) -> bool| {
            let (mut names, mut others) = (HashSet::new(), HashSet::new());
            for &(signature, body) in &functions.0 {
                let counts = body.is_some_and(|body| holds(signature, body));
                let set = if counts { &mut names } else { &mut others };
                set.insert(signature.ident.to_string());
            }
            &names - &others
        };
        loop {
            let pure = names_where(&|signature, body| {
                !self.borrows_mutably(signature)
                    && self.is_pure(|effects| effects.visit_block(body))
            });
            let printing = names_where(&|_, body| self.only_prints_in(body));
            if pure == self.pure_functions && printing == self.printing_functions {
                return;
            }
            (self.pure_functions, self.printing_functions) = (pure, printing);
        }
    }

    fn borrows_mutably(&self, signature: &Signature) -> bool {
        let says_mut =
            |input: &FnArg| self.code.words(self.code.within(range(input))).contains(&"mut");
        signature.inputs.iter().any(says_mut)
    }

    /// For each statement, whether it only prints or only computes what is printed.
    fn printing_statements(&self, block: &Block) -> Vec<bool> {
        let mut prints = vec![false; block.stmts.len()];
        let (mut printed, mut used) = (HashSet::new(), HashSet::new());
        for (index, statement) in block.stmts.iter().enumerate().rev() {
            prints[index] = match statement {
                Stmt::Macro(call) => self.is_print(&call.mac, call.semi_token.is_some()),
                Stmt::Expr(expr, _) => self.only_prints(expr),
                Stmt::Local(local) => {
                    let Pat::Ident(binding) = without_type(&local.pat) else {
                        used.extend(self.code.names_within(range(statement)));
                        continue;
                    };
                    let name = binding.ident.to_string();
                    printed.contains(&*name)
                        && !used.contains(&*name)
                        && self.is_pure(|effects| effects.visit_local(local))
                }
                Stmt::Item(_) => false,
            };
            let words = if prints[index] { &mut printed } else { &mut used };
            words.extend(self.code.names_within(range(statement)));
        }
        prints
    }

    fn only_prints_in(&self, block: &Block) -> bool {
        !block.stmts.is_empty() && self.printing_statements(block).into_iter().all(|prints| prints)
    }

    fn only_prints(&self, expr: &Expr) -> bool {
        let is_pure = |expr: &Expr| self.is_pure(|effects| effects.visit_expr(expr));
        match expr {
            Expr::Macro(call) => self.is_print(&call.mac, false),
            Expr::Block(inner) => self.only_prints_in(&inner.block),
            Expr::ForLoop(walk) => self.only_prints_in(&walk.body) && is_pure(&walk.expr),
            Expr::If(branch) => {
                self.only_prints_in(&branch.then_branch)
                    && branch.else_branch.as_ref().is_none_or(|(_, other)| self.only_prints(other))
                    && is_pure(&branch.cond)
            }
            Expr::Match(choice) => {
                let working: Vec<_> =
                    choice.arms.iter().filter(|arm| !is_empty(&arm.body)).collect();
                let has_pure_guard =
                    |arm: &Arm| self.is_pure(|effects| effects.visit_pat(&arm.pat));
                !working.is_empty()
                    && working.iter().all(|arm| self.only_prints(&arm.body))
                    && choice.arms.iter().all(has_pure_guard)
                    && is_pure(&choice.expr)
            }
            Expr::Call(call) => {
                self.printing_functions.contains(&called_name(call))
                    && call.args.iter().all(is_pure)
            }
            // As in `writeln!(stderr(), …).unwrap()` and `stdout().flush().ok()`.
            Expr::MethodCall(call) if has_word("expect ok unwrap", &call.method.to_string()) => {
                self.only_prints(&call.receiver)
            }
            Expr::MethodCall(call) if call.method == "flush" => is_terminal(&call.receiver),
            Expr::MethodCall(call) => {
                self.printing_functions.contains(&call.method.to_string())
                    && call.args.iter().chain([&*call.receiver]).all(is_pure)
            }
            _ => false,
        }
    }

    /// `dbg!` gives its argument back, so it only prints where that value is dropped.
    fn is_print(&self, call: &Macro, is_dropped: bool) -> bool {
        let mut arguments = macros::arguments(call);
        let prints = match &*last_name(&call.path) {
            "print" | "println" | "eprint" | "eprintln" => true,
            "write" | "writeln" => !arguments.is_empty() && is_terminal(&arguments.remove(0)),
            "dbg" => is_dropped,
            _ => false,
        };
        prints
            && arguments.iter().all(|argument| self.is_pure(|effects| effects.visit_expr(argument)))
    }

    fn is_pure(&self, visit: impl FnOnce(&mut SideEffectFinder)) -> bool {
        let mut effects = SideEffectFinder { pure_functions: &self.pure_functions, found: false };
        visit(&mut effects);
        !effects.found
    }
}

impl Visit<'_> for PrintOnlyCode<'_> {
    fn visit_block(&mut self, block: &Block) {
        let statements: Vec<_> = block.stmts.iter().zip(self.printing_statements(block)).collect();
        for run in statements.chunk_by(|first, second| first.1 == second.1) {
            if run[0].1 {
                self.stretches.push(range(run[0].0).start..range(run[run.len() - 1].0).end);
            } else {
                run.iter().for_each(|(statement, _)| self.visit_stmt(statement));
            }
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Macro(_) if self.only_prints(expr) => self.stretches.push(range(expr)),
            _ => visit::visit_expr(self, expr),
        }
    }
}

/// Looks for anything that may do more than compute a value. A call of unknown code counts.
struct SideEffectFinder<'a> {
    pure_functions: &'a HashSet<String>,
    found: bool,
}

impl Visit<'_> for SideEffectFinder<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        let is_harmless = |name: &str| {
            self.pure_functions.contains(name)
                || has_word(READING, name)
                || name.starts_with(char::is_uppercase)
        };
        self.found |= match expr {
            Expr::Call(call) => !is_harmless(&called_name(call)) && called_name(call) != "from",
            Expr::MethodCall(call) => !is_harmless(&call.method.to_string()),
            Expr::Binary(binary) => is_update(&binary.op),
            Expr::Reference(borrow) => borrow.mutability.is_some(),
            Expr::Assign(_) | Expr::Await(_) | Expr::Break(_) | Expr::Continue(_) => true,
            Expr::Return(_) | Expr::Try(_) | Expr::Unsafe(_) => true,
            _ => false,
        };
        visit::visit_expr(self, expr);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.found |= !has_word("format format_args matches vec", &last_name(&call.path));
        macros::arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}

/// Each with its body, which the method of a trait may lack.
struct FunctionCollector<'a>(Vec<(&'a Signature, Option<&'a Block>)>);

impl<'a> Visit<'a> for FunctionCollector<'a> {
    fn visit_item_fn(&mut self, function: &'a syn::ItemFn) {
        self.0.push((&function.sig, Some(&function.block)));
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        self.0.push((&method.sig, Some(&method.block)));
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_trait_item_fn(&mut self, method: &'a syn::TraitItemFn) {
        // Any implementation may replace it.
        self.0.push((&method.sig, None));
    }
}

fn is_terminal(expr: &Expr) -> bool {
    matches!(expr, Expr::Call(call) if call.args.is_empty() && has_word("stderr stdout", &called_name(call)))
}

fn is_empty(expr: &Expr) -> bool {
    match expr {
        Expr::Block(inner) => inner.block.stmts.is_empty(),
        Expr::Tuple(tuple) => tuple.elems.is_empty(),
        _ => false,
    }
}
