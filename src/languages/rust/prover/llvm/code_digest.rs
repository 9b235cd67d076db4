//! A hash of what a function or constant does, with all that it refers to.

use indexmap::IndexSet;
use sha2::{Digest as _, Sha256};

use super::{IrModule, IrSymbolKind, PROMISES, PanicOrAbort, Result};
use crate::referee::prover::instructions::{IrCodeDigest, ProverIrModule, UnsupportedCode};

/// `a.max(b)` on floats may give either zero for 0.0 and -0.0. LLVM swaps the operands at will,
/// while the unoptimised code that tests run does not.
const LOOSE: [&str; 4] = ["@llvm.maxnum", "@llvm.minnum", "@llvm.maximumnum", "@llvm.minimumnum"];
const NOT_FIXED: UnsupportedCode = UnsupportedCode("the result is not fixed");

pub fn digest(module: &IrModule, root: &str) -> Result<IrCodeDigest> {
    let mut hash = Sha256::new();
    let mut put = |text: &str| {
        hash.update(text);
        hash.update([0]);
    };
    let mut symbols = IndexSet::from([module.resolve(root)]);
    let mut done = 0;
    while let Some(&name) = symbols.get_index(done) {
        done += 1;
        let symbol = module.symbol(name).ok_or(UnsupportedCode("no code was emitted"))?;
        if LOOSE.iter().any(|loose| name.starts_with(loose)) {
            return Err(NOT_FIXED);
        }
        if matches!(symbol.kind, IrSymbolKind::External | IrSymbolKind::Location) {
            put(if symbol.kind == IrSymbolKind::External { name } else { "location" });
            continue;
        }
        // Code that is never emitted can use a static too, so it matters which one this is.
        // Even one that never changes can be told from an equal one by its address.
        let has_own_address = !symbol.header.iter().any(|word| word.ends_with("unnamed_addr"));
        if symbol.kind == IrSymbolKind::Variable
            || (symbol.kind == IrSymbolKind::Constant && has_own_address)
        {
            put(name);
        }
        let mut locals = IndexSet::new();
        for line in &symbol.lines {
            match line[..] {
                _ if module.stop(line) == Some(PanicOrAbort::Panic) => put("panic"),
                ["call", "void", callee, ..] if PROMISES.contains(&callee) => continue,
                _ if line.contains(&"nsz") => return Err(NOT_FIXED),
                [label, ":"] => put(&format!("{}:", locals.insert_full(label).0)),
                _ => {
                    for &token in line {
                        match (module.kind(token), token.strip_prefix('%')) {
                            (Some(IrSymbolKind::Location), _) => put("location"),
                            (Some(_), _) => {
                                put(&format!("@{}", symbols.insert_full(module.resolve(token)).0));
                            }
                            (None, Some(local)) => {
                                put(&format!("%{}", locals.insert_full(local).0))
                            }
                            (None, None) => put(token),
                        }
                    }
                }
            }
            put("\n");
        }
    }
    Ok(IrCodeDigest(hash.finalize().into()))
}
