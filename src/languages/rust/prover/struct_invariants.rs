//! What holds of a struct's private fields whenever a test has one, such as `floor <= top_floor`.
//!
//! Many relations are guessed. Those remain that every constructor sets up and every method keeps,
//! also when it panics. A mutant then needs to match the subject only on objects that obey them.

use itertools::Itertools;

use super::LlvmProver;
use super::ir_compiler::{LlvmPipeline, exported_function};
use super::llvm::REPORT;
use super::scalar_wrapper::{LENT, address_check, callee, lend, names_entry, parameters, referent};
use crate::judge::JudgeFault;
use crate::languages::rust::catalog::RustTestOperations;
use crate::mutation::api::{ApiFunction, ApiType};
use crate::mutation::{SealedStruct, SourceLiteral};
use crate::referee::OperationCatalog;
use crate::referee::prover::symbolic;

/// The relations between a struct's private fields that were proved to always hold.
pub struct StructInvariant {
    ty: ApiType,
    /// A function that tells which guesses hold of an object, as bits,
    pub text: String,
    /// and its name.
    holds: String,
    proved: u128,
}

const MAX_BOUNDS: usize = 8;

impl StructInvariant {
    /// `functions` are the entries, which must be all that a test can call.
    pub fn find(
        prover: &LlvmProver,
        sealed: &SealedStruct,
        functions: &[&ApiFunction],
    ) -> Result<Option<Self>, JudgeFault> {
        let LlvmProver { compiler, catalog, info, .. } = prover;
        let ty = ApiType::Defined { path: sealed.name.clone(), arguments: Vec::new() };
        let guesses = guesses(sealed, &info.vocabulary.literals);
        let bit = |(at, guess)| format!(" | (({guess}) as u128) << {at}");
        let holds = format!("__md_holds_{}", sealed.name);
        let bits: String = guesses.iter().enumerate().map(bit).collect();
        let text = format!("#[inline(always)] fn {holds}(it: &{ty}) -> u128 {{ 0{bits} }}\n");
        let all = u128::MAX.unbounded_shr(128 - guesses.len() as u32);
        let guessed = Self { ty, text, holds, proved: all };

        let concerns = |it: &ApiFunction| {
            it.owner.as_ref().is_some_and(|owner| owner.to_string().contains(&sealed.name))
                || it.of_trait.as_ref().is_some_and(|of| of.to_string().contains(&sealed.name))
                || it.signature.contains(&sealed.name)
        };
        let entries: Vec<_> = (0..functions.len()).filter(|&at| concerns(functions[at])).collect();
        let checks = entries.iter().map(|&entry| guessed.check(catalog, functions[entry]));
        let Some(mut checks) = checks.collect::<Option<Vec<_>>>() else { return Ok(None) };
        if catalog.implements(&guessed.ty, "Default") {
            let made = format!("<{} as Default>::default()", guessed.ty);
            checks.push(format!(") {{ {REPORT}(__mask & !{}(&{made})) }}", guessed.holds));
        }
        let symbols: Vec<_> = (0..checks.len()).map(|at| format!("@__md_check_{at}")).collect();
        let checks = checks.iter().map(|check| format!("(__mask: u128, {check}"));
        let checks = symbols.iter().zip(checks).map(|(name, rest)| exported_function(name, &rest));
        let report = format!("unsafe extern \"C\" {{ safe fn {REPORT}(bits: u128); }}\n");
        let addresses = entries.iter().map(|&entry| address_check(entry, functions[entry]));
        let extra = report + LENT + &guessed.text + &checks.chain(addresses).collect::<String>();
        let Some(ir) = compiler.subject(LlvmPipeline::Light, &extra)? else { return Ok(None) };
        // A formatter gets a shared reference, and a sealed struct has no cells.
        let module = compiler.read(&ir).with_harmless_formatters();
        if !entries.iter().all(|&entry| names_entry(&module, entry)) {
            return Ok(None);
        }
        let proved = symbolic::never_reported(&module, &symbols, all).unwrap_or(0);
        Ok((proved != 0).then_some(Self { proved, ..guessed }))
    }

    /// The opening of a wrapper, which leaves at once if an object is one that no test can have.
    pub fn opening(&self, function: &ApiFunction) -> String {
        let types = parameters(function).unwrap_or_default();
        self.leave_unless(&types, &self.proved.to_string())
    }

    fn leave_unless(&self, types: &[ApiType], mask: &str) -> String {
        let objects = types.iter().enumerate().filter(|(_, ty)| *referent(ty) == self.ty);
        let holds = &self.holds;
        let leave = |(at, _)| format!("if {mask} & !{holds}(&__p{at}) != 0 {{ return; }} ");
        objects.map(leave).collect()
    }

    /// A function, from its second parameter on, that reports the trusted guesses that a call breaks.
    /// Nothing where the call could hand a test an object unseen, or a way into one.
    fn check(&self, catalog: &RustTestOperations, function: &ApiFunction) -> Option<String> {
        let (types, holds) = (parameters(function)?, &self.holds);
        let is_known = |ty: &ApiType| *referent(ty) == self.ty || catalog.is_plain(referent(ty));
        let if_made = format!("__result.as_ref().map_or(!0, {holds})");
        let kept = match &function.output {
            made if *made == self.ty => format!("{holds}(&__result)"),
            ApiType::Option { of } if **of == self.ty => if_made,
            ApiType::Result { ok, error } if **ok == self.ty && catalog.is_plain(error) => if_made,
            output if catalog.is_plain(output) => "!0".to_owned(),
            _ => return None,
        };
        let (mut declared, mut arguments) = (Vec::new(), Vec::new());
        let (mut lent, mut afterwards) = (Vec::new(), String::new());
        for (at, ty) in types.iter().enumerate() {
            declared.push(format!("__p{at}: {ty}"));
            if matches!(ty, ApiType::Reference { mutable: true, to } if **to == self.ty) {
                arguments.push(format!("&mut *__lent.0.{}", lent.len()));
                afterwards += &format!("{REPORT}(__mask & !{holds}(&*__lent.{})); ", lent.len());
                lent.push(format!("__p{at}"));
            } else {
                arguments.push(format!("__p{at}"));
            }
        }
        types.iter().all(is_known).then(|| {
            format!(
                "{}) {{ {}{} let __result = {}({}); let __kept: u128 = {kept}; \
                 {REPORT}(__mask & !__kept); }}",
                declared.join(", "),
                self.leave_unless(&types, "__mask"),
                lend(&lent, &afterwards),
                callee(function),
                arguments.join(", "),
            )
        })
    }
}

/// Each measure against every other, and against the first numbers in the code.
fn guesses(sealed: &SealedStruct, literals: &[SourceLiteral]) -> Vec<String> {
    let numbers = literals.iter().filter_map(|literal| match literal {
        SourceLiteral::Number(digits) => digits.parse::<u64>().ok().filter(|&number| number > 1),
        SourceLiteral::Text(_) => None,
    });
    let bounds = [0, 1].into_iter().chain(numbers).take(MAX_BOUNDS).map(|it| format!("{it}i128"));
    let measures: Vec<_> = sealed.measures.iter().map(|it| format!("({it} as i128)")).collect();
    let mut guesses = Vec::new();
    for other in measures.iter().cloned().chain(bounds) {
        let relations =
            if measures.contains(&other) { &["<=", "<"][..] } else { &["<=", "<", ">="] };
        let pairs = measures.iter().filter(|it| **it != other).cartesian_product(relations);
        guesses.extend(pairs.map(|(measure, relation)| format!("{measure} {relation} {other}")));
    }
    guesses.truncate(128);
    guesses
}
