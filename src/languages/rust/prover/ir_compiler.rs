//! Asks rustc for the IR of a subject or a mutant, with a fixed name for each entry.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use sha2::{Digest, Sha256};

use super::llvm::IrModule;
use crate::judge::{CompiledSubject, JudgeFault};
use crate::languages::rust::runtime::{CompileOutcome, Rustc};
use crate::languages::rust::schemata::{CrateFiles, SchemataOutline};
use crate::mutation::ProverEntryPoint;

/// Compiles one subject and its mutants to IR, and keeps the IR of the subject.
pub struct IrCompiler<'a> {
    subject: &'a CompiledSubject,
    entries: &'a [ProverEntryPoint],
    /// Panic locations are known by this name, which the subject cannot hold, as it is its hash.
    file: String,
    helpers: CrateFiles,
    subjects: Mutex<HashMap<(LlvmPipeline, String), Option<IrText>>>,
}

type IrText = Arc<str>;

/// Which optimisations LLVM runs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LlvmPipeline {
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
fn export(symbol: &str) -> String {
    format!("#[unsafe(export_name = \"{}\")] ", &symbol[1..])
}

/// A function that rustc emits as `symbol`. `rest` is all that follows its name.
pub fn exported_function(symbol: &str, rest: &str) -> String {
    format!("{}pub fn {}{rest}\n", export(symbol), &symbol[1..])
}

impl<'a> IrCompiler<'a> {
    pub fn new(subject: &'a CompiledSubject, entries: &'a [ProverEntryPoint]) -> Self {
        let file = format!("s{}.rs", hex::encode(&Sha256::digest(subject.text())[..16]));
        let helpers = SchemataOutline::decode(&subject.instrumented).helpers;
        Self { subject, entries, file, helpers, subjects: Mutex::default() }
    }

    /// The subject's IR, with `extra` code at its end.
    pub fn subject(
        &self,
        pipeline: LlvmPipeline,
        extra: &str,
    ) -> Result<Option<IrText>, JudgeFault> {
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
        entries: &[ProverEntryPoint],
        pipeline: LlvmPipeline,
        extra: &str,
    ) -> Result<Option<String>, JudgeFault> {
        let mut text = format!("{text}\n{extra}");
        for (index, entry) in entries.iter().enumerate().rev() {
            text.insert_str(entry.head, &export(&symbol(index)));
        }
        let dir = Rustc::downcast(&self.subject.runtime).build_dir()?;
        let root = dir.write_subject(&self.file, &text, &self.helpers, false)?;
        let passes = if pipeline == LlvmPipeline::Light { LIGHT } else { OPTIMISED };
        let arguments = [root, FLAGS, passes].map(str::split_whitespace);
        let arguments: Vec<_> = arguments.into_iter().flatten().collect();
        match dir.rustc(self.subject.options.edition, &arguments) {
            Ok(CompileOutcome::Done) => return dir.read("out.ll").map(Some),
            Ok(failed) => tracing::debug!(why = failed.summary(), "no IR"),
            // Another version of rustc may name its passes differently.
            Err(JudgeFault::Compiler(why) | JudgeFault::Linker(why)) => {
                tracing::warn!(why, "rustc gave the referee no IR")
            }
            Err(fault) => return Err(fault),
        }
        Ok(None)
    }

    pub fn read<'t>(&self, ir: &'t str) -> IrModule<'t> {
        IrModule::read(ir, &self.file)
    }
}
