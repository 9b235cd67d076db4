//! Leaves out the mutants that a project's settings for cargo-mutants exclude.
//!
//! Its patterns are written against cargo-mutants' names, such as `src/lib.rs:3:31: replace > with <
//! in Lift::enter`, so each of our mutants is given a name of that form.

use std::ops::Range;

use quote::ToTokens;
use regex::RegexSet;
use serde::{Deserialize, Serialize};
use syn::visit::{self, Visit};
use syn::{Expr, Item, ItemImpl, Pat, ReturnType};

use crate::languages::rust::parsing::{
    FnOrConstBody, ParsedFile, called_name, fns_and_consts, inner_items, macros, range,
};
use crate::mutation::{Operator, OperatorMutant};

/// The settings of cargo-mutants that choose among one file's mutants.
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
#[derive(Default)]
struct CargoMutantsNamer<'a> {
    text: &'a str,
    skip_calls: &'a [String],
    /// The modules, types and functions around the place that is being visited.
    scope: Vec<String>,
    functions: Vec<NamedFunction>,
    /// The bytes of each match arm, and its pattern.
    arms: Vec<(Range<usize>, String)>,
    skipped_calls: Vec<Range<usize>>,
}

struct NamedFunction {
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
    pub(super) fn apply(&self, source: &ParsedFile, mutants: &mut Vec<OperatorMutant>) {
        if self.examine_re.is_empty() && self.exclude_re.is_empty() && self.skip_calls.is_empty() {
            return;
        }
        let (examined, excluded) = self.patterns().expect("the patterns were checked");
        let namer = CargoMutantsNamer::new(source, &self.skip_calls);
        mutants.retain(|mutant| {
            let OperatorMutant { line, column, splice, .. } = mutant;
            let name = format!("{}:{line}:{column}: {}", self.file, namer.describe(mutant));
            // A mutant that replaces the whole call is not inside it.
            let is_skipped =
                |call: &Range<usize>| super::encloses(call, &splice.range) && *call != splice.range;
            (examined.is_empty() || examined.is_match(&name))
                && !excluded.is_match(&name)
                && !namer.skipped_calls.iter().any(is_skipped)
        });
    }

    fn patterns(&self) -> Result<(RegexSet, RegexSet), regex::Error> {
        Ok((RegexSet::new(&self.examine_re)?, RegexSet::new(&self.exclude_re)?))
    }
}

impl<'a> CargoMutantsNamer<'a> {
    fn new(source: &'a ParsedFile, skip_calls: &'a [String]) -> Self {
        let mut namer = Self { text: &source.text, skip_calls, ..Self::default() };
        namer.visit_file(&source.file);
        namer
    }

    fn describe(&self, mutant: &OperatorMutant) -> String {
        let bytes = &mutant.splice.range;
        let function = self.functions.iter().rfind(|function| function.body.contains(&bytes.start));
        let original = one_line(&mutant.original);
        let replacement = one_line(&mutant.replacement);
        let deleted_arm = self.arms.iter().find(|(arm, _)| arm == bytes);
        let change = match (mutant.operator, function, deleted_arm) {
            (Operator::Body, Some(NamedFunction { name, result, .. }), _) => {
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

    fn add(&mut self, code: FnOrConstBody) {
        let FnOrConstBody::Function(signature, body) = code else { return code.accept(self) };
        let result = match &signature.output {
            ReturnType::Default => String::new(),
            ReturnType::Type(_, result) => format!(" -> {}", self.written(result)),
        };
        self.within(signature.ident.to_string(), |namer| {
            let name = namer.scope.join("::");
            namer.functions.push(NamedFunction { body: range(body), name, result });
            namer.visit_block(body);
        });
    }
}

impl Visit<'_> for CargoMutantsNamer<'_> {
    fn visit_item(&mut self, item: &Item) {
        let visit_contents = |namer: &mut Self| {
            inner_items(item).iter().for_each(|inner| namer.visit_item(inner));
            fns_and_consts(item).into_iter().for_each(|member| namer.add(member.code));
        };
        let name = match item {
            Item::Mod(module) => module.ident.to_string(),
            Item::Trait(declared) => declared.ident.to_string(),
            Item::Impl(ItemImpl { trait_: Some((path, _)), self_ty, .. }) => {
                format!("<impl {} for {}>", self.written(path), self.written(self_ty))
            }
            Item::Impl(block) => self.written(&block.self_ty),
            _ => return visit_contents(self),
        };
        self.within(name, visit_contents);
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
            Expr::MethodCall(call) => call.method.to_string(),
            Expr::Call(call) => called_name(call),
            _ => String::new(),
        };
        if !called.is_empty() && self.skip_calls.contains(&called) {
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
    use crate::analysis::inline_schemata::parse_any_edition;
    use crate::languages::rust::operators::generate;

    /// These names are in the form that cargo-mutants' `Mutant::name` gives.
    #[test]
    fn mutants_are_named_as_cargo_mutants_names_them() {
        let text = "const N: u8 = 1 + 2;
            mod a { impl<T> fmt::Debug for Lift<T> { fn up(&self, n: u8) -> Option<u8> {
                match n { 1 | 2 => None, _ if n > 9 => Some(n * 2), _ => None } } } }
            impl Lift { fn stop(&mut self) { fn inner(a: bool) -> bool { !a } self.n = 0; } }";
        let source = parse_any_edition(text, 100).unwrap();
        let namer = CargoMutantsNamer::new(&source, &[]);
        let mutants = generate(&source, &Default::default());
        let names = Vec::from_iter(mutants.iter().map(|mutant| namer.describe(mutant)));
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
