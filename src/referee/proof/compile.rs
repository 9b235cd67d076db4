//! Asks rustc for the IR of a subject or a mutant, with a fixed name for each entry.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use sha2::{Digest, Sha256};

use crate::judge::{Compilation, Fault, Judge, Subject};
use crate::mutation::Entry;
use crate::referee::ir::Module;

pub struct Compiler<'a> {
    judge: &'a Judge,
    subject: &'a Subject,
    entries: &'a [Entry],
    /// Panic locations are known by this name, which the subject cannot hold, as it is its hash.
    file: String,
    subjects: Mutex<HashMap<(Pipeline, String), Option<Ir>>>,
}

type Ir = Arc<str>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pipeline {
    /// All that LLVM does, short of vectors and unrolling. It makes different texts the same code.
    Optimised,
    /// Only inlining and tidying, which leaves subject and mutant with the same loops.
    Light,
}

/// The checks of a test build. The setting `debug-assertions` would also fill `std` with checks
/// for undefined behaviour, which safe code never fails. Panics unwind as in a test: the optimiser
/// would otherwise drop the destructors and the stores that only a panic makes visible.
const FLAGS: &str = "--crate-name=subject --crate-type=rlib --emit=llvm-ir=out.ll \
    -Coverflow-checks=on -Cdebug-assertions=off --cfg=debug_assertions -Crelocation-model=static \
    -Cpanic=unwind";
const OPTIMISED: &str = "-Copt-level=2 -Cno-vectorize-loops -Cno-vectorize-slp \
    -Cllvm-args=-unroll-threshold=0 -Cllvm-args=-unroll-runtime=false \
    -Cllvm-args=-unroll-allow-partial=false -Cpasses=lcssa";
const LIGHT: &str = "-Copt-level=1 -Cno-prepopulate-passes -Cllvm-args=-inline-threshold=1000 \
    -Cllvm-args=-inline-cold-callsite-threshold=1000 \
    -Cpasses=function(sroa,early-cse,simplifycfg),cgscc(inline,\
    function(sroa,early-cse,simplifycfg,instsimplify,jump-threading,adce,simplifycfg)),\
    globaldce,function(loop-simplify,lcssa)";

/// The name of an entry in the IR.
pub fn symbol(entry: usize) -> String {
    format!("@__md_entry_{entry}")
}

/// An attribute that makes rustc emit a function, however small it is, as `symbol`.
pub fn export(symbol: &str) -> String {
    format!("#[unsafe(export_name = \"{}\")] ", &symbol[1..])
}

impl<'a> Compiler<'a> {
    pub fn new(judge: &'a Judge, subject: &'a Subject, entries: &'a [Entry]) -> Self {
        let file = format!("s{}.rs", hex::encode(&Sha256::digest(subject.text())[..16]));
        Self { judge, subject, entries, file, subjects: Mutex::default() }
    }

    /// The subject's IR, with `extra` code at its end.
    pub fn subject(&self, pipeline: Pipeline, extra: &str) -> Result<Option<Ir>, Fault> {
        let mut known = self.subjects.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (pipeline, extra.to_owned());
        if !known.contains_key(&key) {
            let compiled = self.compile(self.subject.text(), self.entries, pipeline, extra)?;
            known.insert(key.clone(), compiled.map(Arc::from));
        }
        Ok(known[&key].clone())
    }

    /// Nothing where the compiler refuses, or goes past a limit.
    pub fn compile(
        &self,
        text: &str,
        entries: &[Entry],
        pipeline: Pipeline,
        extra: &str,
    ) -> Result<Option<String>, Fault> {
        let mut text = format!("{text}\n{extra}");
        for (index, entry) in entries.iter().enumerate().rev() {
            text.insert_str(entry.head, &export(&symbol(index)));
        }
        let workspace = self.judge.workspace()?;
        workspace.write(&self.file, &text)?;
        let passes = if pipeline == Pipeline::Light { LIGHT } else { OPTIMISED };
        let arguments = [&self.file, FLAGS, passes].map(str::split_whitespace);
        let arguments: Vec<_> = arguments.into_iter().flatten().collect();
        match workspace.rustc(self.subject.edition, &arguments) {
            Ok(Compilation::Done) => return workspace.read("out.ll").map(Some),
            Ok(failed) => tracing::debug!(why = failed.summary(), "no IR"),
            // Another version of rustc may name its passes differently.
            Err(Fault::Compiler(why) | Fault::Linker(why)) => {
                tracing::warn!(why, "rustc gave the referee no IR")
            }
            Err(fault) => return Err(fault),
        }
        Ok(None)
    }

    pub fn read<'t>(&self, ir: &'t str) -> Module<'t> {
        Module::read(ir, &self.file)
    }
}
