//! A hash of what a function or constant does, with all that it refers to.

use std::collections::HashMap;

use sha2::{Digest as _, Sha256};

use super::{Beyond, Kind, Module, PROMISES, Stop};

/// Equal for the same code and data, whatever their names and the places and texts of panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest([u8; 32]);

/// `a.max(b)` on floats may give either zero for 0.0 and -0.0. LLVM swaps the operands at will,
/// while the unoptimised code that tests run does not.
const LOOSE: [&str; 4] = ["@llvm.maxnum", "@llvm.minnum", "@llvm.maximumnum", "@llvm.minimumnum"];
const NOT_FIXED: Beyond = Beyond("the result is not fixed");

impl<'a> Module<'a> {
    pub fn digest<'n>(&self, roots: &[&'n str]) -> Result<Digest, Beyond>
    where
        'a: 'n,
    {
        let mut hash = Sha256::new();
        let mut put = |text: &str| {
            hash.update(text);
            hash.update([0]);
        };
        let mut symbols = Numbering::default();
        for root in roots {
            put(&symbols.number(self.resolve(root)).to_string());
        }
        let mut done = 0;
        while let Some(&name) = symbols.names.get(done) {
            done += 1;
            let symbol = self.symbol(name).ok_or(Beyond("no code was emitted"))?;
            if LOOSE.iter().any(|loose| name.starts_with(loose)) {
                return Err(NOT_FIXED);
            }
            if matches!(symbol.kind, Kind::External | Kind::Location) {
                put(if symbol.kind == Kind::External { name } else { "location" });
                continue;
            }
            // Code that is never emitted can use a static too, so it matters which one this is.
            // Even one that never changes can be told from an equal one by its address.
            let has_own_address = !symbol.header.iter().any(|word| word.ends_with("unnamed_addr"));
            if symbol.kind == Kind::Variable || (symbol.kind == Kind::Constant && has_own_address) {
                put(name);
            }
            let mut locals = Numbering::default();
            for line in &symbol.lines {
                match line[..] {
                    _ if self.stop(line) == Some(Stop::Panic) => put("panic"),
                    ["call", "void", callee, ..] if PROMISES.contains(&callee) => continue,
                    _ if line.contains(&"nsz") => return Err(NOT_FIXED),
                    [label, ":"] => put(&format!("{}:", locals.number(label))),
                    _ => {
                        for &token in line {
                            match (self.kind(token), token.strip_prefix('%')) {
                                (Some(Kind::Location), _) => put("location"),
                                (Some(_), _) => {
                                    put(&format!("@{}", symbols.number(self.resolve(token))));
                                }
                                (None, Some(local)) => put(&format!("%{}", locals.number(local))),
                                (None, None) => put(token),
                            }
                        }
                    }
                }
                put("\n");
            }
        }
        Ok(Digest(hash.finalize().into()))
    }

    pub fn is_recursive(&self, function: &str) -> bool {
        let is_own = |callee| self.resolve(callee) == self.resolve(function);
        self.body(function).is_ok_and(|body| body.returning_calls().any(is_own))
    }

    /// Whether the function, or one that it calls, loops, recurses or calls out of the module for
    /// anything but a panic.
    pub fn is_involved(&self, function: &'a str) -> bool {
        let mut functions = Numbering::default();
        functions.number(self.resolve(function));
        let mut done = 0;
        while let Some(&name) = functions.names.get(done) {
            let Ok(body) = self.body(name) else { return true };
            if super::Flow::of(&body).map_or(true, |flow| !flow.loops.is_empty()) {
                return true;
            }
            for callee in body.returning_calls() {
                if functions.number(self.resolve(callee)) == 0 {
                    return true;
                }
            }
            done += 1;
        }
        false
    }
}

/// Numbers names in the order of their first use.
#[derive(Default)]
struct Numbering<'a> {
    names: Vec<&'a str>,
    numbers: HashMap<&'a str, usize>,
}

impl<'a> Numbering<'a> {
    fn number(&mut self, name: &'a str) -> usize {
        *self.numbers.entry(name).or_insert_with(|| {
            self.names.push(name);
            self.names.len() - 1
        })
    }
}
