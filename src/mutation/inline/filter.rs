//! Leaves out the mutants that a project's settings for cargo-mutants exclude.
//!
//! Its patterns are written against cargo-mutants' names, such as `src/lib.rs:3:31: replace > with <
//! in Lift::enter`, so each of our mutants is given a name of that form.

use std::ops::Range;

use quote::ToTokens;
use regex::RegexSet;
use serde::{Deserialize, Serialize};
use syn::visit::{self, Visit};
use syn::{Block, Expr, Pat, ReturnType, Signature};

use crate::mutation::source::range;
use crate::mutation::{Generated, Operator, Source, macros};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MutantFilter {
    /// The file's path from the top of the workspace.
    pub file: String,
    /// With none, every mutant is wanted.
    pub examine_re: Vec<String>,
    pub exclude_re: Vec<String>,
    /// The functions and methods inside whose calls nothing is mutated.
    pub skip_calls: Vec<String>,
}

/// The parts of a file by which mutants are named or skipped. An inner part follows its outer one.
struct Outline<'a> {
    text: &'a str,
    skip_calls: &'a [String],
    /// The modules, types and functions around the place that is being visited.
    scope: Vec<String>,
    functions: Vec<Function>,
    /// The bytes of each match arm, and its pattern.
    arms: Vec<(Range<usize>, String)>,
    skipped_calls: Vec<Range<usize>>,
}

struct Function {
    body: Range<usize>,
    name: String,
    /// Such as ` -> bool`, or empty.
    result: String,
}

impl MutantFilter {
    pub fn check(&self) -> Result<(), regex::Error> {
        self.patterns().map(drop)
    }

    /// The patterns must have passed [`Self::check`].
    pub(super) fn apply(&self, source: &Source, mutants: &mut Vec<Generated>) {
        if self.examine_re.is_empty() && self.exclude_re.is_empty() && self.skip_calls.is_empty() {
            return;
        }
        let (examined, excluded) = self.patterns().expect("the patterns were checked");
        let outline = Outline::new(source, &self.skip_calls);
        mutants.retain(|mutant| {
            let Generated { line, column, splice, .. } = mutant;
            let name = format!("{}:{line}:{column}: {}", self.file, outline.describe(mutant));
            // A mutant that replaces the whole call is not inside it.
            let is_skipped =
                |call: &Range<usize>| super::encloses(call, &splice.range) && *call != splice.range;
            (examined.is_empty() || examined.is_match(&name))
                && !excluded.is_match(&name)
                && !outline.skipped_calls.iter().any(is_skipped)
        });
    }

    fn patterns(&self) -> Result<(RegexSet, RegexSet), regex::Error> {
        Ok((RegexSet::new(&self.examine_re)?, RegexSet::new(&self.exclude_re)?))
    }
}

impl<'a> Outline<'a> {
    fn new(source: &'a Source, skip_calls: &'a [String]) -> Self {
        let mut outline = Self {
            text: &source.text,
            skip_calls,
            scope: Vec::new(),
            functions: Vec::new(),
            arms: Vec::new(),
            skipped_calls: Vec::new(),
        };
        outline.visit_file(&source.file);
        outline
    }

    fn describe(&self, mutant: &Generated) -> String {
        let bytes = &mutant.splice.range;
        let function = self.functions.iter().rfind(|function| function.body.contains(&bytes.start));
        let original = one_line(&mutant.original);
        let replacement = one_line(&mutant.replacement);
        let deleted_arm = self.arms.iter().find(|(arm, _)| arm == bytes);
        let change = match (mutant.operator, function, deleted_arm) {
            (Operator::Body, Some(Function { name, result, .. }), _) => {
                let value = if replacement.is_empty() { "()" } else { &replacement };
                return format!("replace {name}{result} with {value}");
            }
            (Operator::Arm, _, Some((_, pattern))) => format!("delete match arm {pattern}"),
            (Operator::Guard, ..) => format!("replace match guard {original} with {replacement}"),
            _ if replacement.is_empty() => format!("delete {original}"),
            _ => format!("replace {original} with {replacement}"),
        };
        match function {
            Some(function) => format!("{change} in {}", function.name),
            None => change,
        }
    }

    fn written(&self, node: &impl ToTokens) -> String {
        one_line(&self.text[range(node)])
    }

    fn within(&mut self, name: String, visit: impl FnOnce(&mut Self)) {
        self.scope.push(name);
        visit(self);
        self.scope.pop();
    }

    fn add_function(&mut self, signature: &Signature, body: &Block) {
        let result = match &signature.output {
            ReturnType::Default => String::new(),
            ReturnType::Type(_, result) => format!(" -> {}", self.written(result)),
        };
        self.within(signature.ident.to_string(), |outline| {
            let name = outline.scope.join("::");
            outline.functions.push(Function { body: range(body), name, result });
            outline.visit_block(body);
        });
    }
}

impl Visit<'_> for Outline<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.within(module.ident.to_string(), |outline| visit::visit_item_mod(outline, module));
    }

    fn visit_item_trait(&mut self, item: &syn::ItemTrait) {
        self.within(item.ident.to_string(), |outline| visit::visit_item_trait(outline, item));
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        let owner = self.written(&item.self_ty);
        let name = match &item.trait_ {
            Some((path, _)) => format!("<impl {} for {owner}>", self.written(path)),
            None => owner,
        };
        self.within(name, |outline| visit::visit_item_impl(outline, item));
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.add_function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.add_function(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        if let Some(body) = &function.default {
            self.add_function(&function.sig, body);
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        let pattern = match &arm.pat {
            Pat::Guard(guarded) => &guarded.pat,
            pattern => pattern,
        };
        self.arms.push((range(arm), self.written(pattern)));
        visit::visit_arm(self, arm);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let called = match expression {
            Expr::MethodCall(call) => Some(&call.method),
            Expr::Call(call) => match &*call.func {
                Expr::Path(function) => function.path.segments.last().map(|last| &last.ident),
                _ => None,
            },
            _ => None,
        };
        if called.is_some_and(|called| self.skip_calls.iter().any(|name| called == name)) {
            self.skipped_calls.push(range(expression));
        }
        visit::visit_expr(self, expression);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::generate;
    use crate::mutation::inline::parse_any_edition;

    /// These names are in the form that cargo-mutants' `Mutant::name` gives.
    #[test]
    fn mutants_are_named_as_cargo_mutants_names_them() {
        let text = "const N: u8 = 1 + 2;
            mod a { impl<T> fmt::Debug for Lift<T> { fn up(&self, n: u8) -> Option<u8> {
                match n { 1 | 2 => None, _ if n > 9 => Some(n * 2), _ => None } } } }
            impl Lift { fn stop(&mut self) { fn inner(a: bool) -> bool { !a } self.n = 0; } }";
        let source = parse_any_edition(text, 100).unwrap();
        let outline = Outline::new(&source, &[]);
        let mutants = generate(&source, &Default::default());
        let names = Vec::from_iter(mutants.iter().map(|mutant| outline.describe(mutant)));
        for name in [
            "replace + with -",
            "replace a::<impl fmt::Debug for Lift<T>>::up -> Option<u8> with None",
            "replace * with + in a::<impl fmt::Debug for Lift<T>>::up",
            "delete match arm 1 | 2 in a::<impl fmt::Debug for Lift<T>>::up",
            "replace Lift::stop with ()",
            "delete ! in Lift::stop::inner",
        ] {
            assert!(names.iter().any(|found| found == name), "{name} is not in {names:#?}");
        }
    }
}
