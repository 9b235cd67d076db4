//! Settles a mutant from its compiled code: first by comparing, then with the solver.

mod compile;
mod facade;
mod guard;

use std::sync::OnceLock;

use super::inputs::{Catalog, Value};
use super::ir::{Digest, Module};
use super::prove::{Pair, prove};
use crate::judge::{Fault, Judge, Subject};
use crate::mutation::signatures::Function;
use crate::mutation::{Footprint, Splice, Survey};
use crate::rules::Method;
use compile::{Compiler, Pipeline, symbol};
use facade::{Facade, LENT, names_entry};
use guard::Guard;

pub struct Prover<'a> {
    subject: &'a Subject,
    survey: &'a Survey,
    catalog: &'a Catalog,
    compiler: Compiler<'a>,
    guards: OnceLock<Vec<Guard>>,
}

/// How far a mutant's proof got.
pub struct Proof {
    /// The affected entries that may still differ. With none, the mutant is equivalent.
    pub open: Vec<usize>,
    pub method: Method,
    pub hints: Vec<Hint>,
    /// The entries that the compiler has confirmed to be what their paths name.
    pub identified: Vec<usize>,
}

/// Where the solver saw a difference. Only a run can tell whether there is one.
pub struct Hint {
    pub entry: usize,
    pub arguments: Vec<Option<Value>>,
    /// Every number of the model, for what cannot be read as an argument.
    pub numbers: Vec<u128>,
}

/// The entries whose optimised code is not the subject's, and what it is instead.
pub type Changes = Vec<(usize, Option<Digest>)>;

/// One mutant, with what has been compiled of it.
struct Matter<'m> {
    text: String,
    footprint: &'m Footprint,
    /// The subject's and the mutant's.
    optimised: [&'m Module<'m>; 2],
}

impl<'a> Prover<'a> {
    pub fn new(
        judge: &'a Judge,
        subject: &'a Subject,
        survey: &'a Survey,
        catalog: &'a Catalog,
    ) -> Self {
        let compiler = Compiler::new(judge, subject, &survey.entries);
        Self { subject, survey, catalog, compiler, guards: OnceLock::new() }
    }

    /// Mutants with the same changes are equivalent to each other.
    pub fn changes(&self, edit: &Splice, footprint: &Footprint) -> Result<Option<Changes>, Fault> {
        self.with_code(edit, footprint, |matter| Ok(self.changed(matter, &footprint.affected)))
    }

    pub fn prove(
        &self,
        edit: &Splice,
        footprint: &Footprint,
        only_compares: bool,
    ) -> Result<Proof, Fault> {
        let _span = tracing::debug_span!("proof", at = edit.range.start, edit.text).entered();
        let (open, hints, identified) = (footprint.affected.clone(), Vec::new(), Vec::new());
        let mut proof = Proof { open, method: Method::Compare, hints, identified };
        self.with_code(edit, footprint, |matter| {
            let changed = self.changed(matter, &footprint.affected);
            proof.open = changed.into_iter().map(|(entry, _)| entry).collect();
            if proof.open.is_empty() || only_compares || self.is_stateful(matter) {
                return Ok(());
            }
            proof.method = Method::Prove;
            proof.open = self.solve(matter, &proof.open.clone(), &[], &mut proof)?;
            if !proof.open.is_empty() && self.holds_on_real_objects(matter, &mut proof)? {
                proof.open.clear();
            }
            Ok(())
        })?;
        Ok(proof)
    }

    fn with_code<T>(
        &self,
        edit: &Splice,
        footprint: &Footprint,
        work: impl FnOnce(&Matter) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        if [&self.survey.vocabulary, &footprint.vocabulary].iter().any(|it| it.inspects_floats) {
            return Ok(None);
        }
        let text = edit.apply(self.subject.text());
        let mutant = self.compiler.compile(&text, &footprint.entries, Pipeline::Optimised, "")?;
        let (Some(subject), Some(mutant)) =
            (self.compiler.subject(Pipeline::Optimised, "")?, mutant)
        else {
            return Ok(None);
        };
        let [subject, mutant] = [&*subject, &mutant].map(|ir| self.read(ir, footprint));
        work(&Matter { text, footprint, optimised: [&subject, &mutant] }).map(Some)
    }

    fn read<'t>(&self, ir: &'t str, footprint: &Footprint) -> Module<'t> {
        let module = self.compiler.read(ir);
        let vocabularies = [&self.survey.vocabulary, &footprint.vocabulary];
        match vocabularies.iter().any(|vocabulary| vocabulary.has_own_formatting) {
            true => module,
            false => module.with_harmless_formatters(),
        }
    }

    /// Whether functions can talk through a static. LLVM then optimises them as a whole: it drops
    /// a store that no function reads, or folds a load that no function stores to.
    fn is_stateful(&self, matter: &Matter) -> bool {
        [&self.survey.vocabulary, &matter.footprint.vocabulary].iter().any(|it| it.has_global_state)
            || matter.optimised.iter().any(|module| module.has_variables())
    }

    fn changed(&self, matter: &Matter, entries: &[usize]) -> Changes {
        let all: Vec<_> = (0..self.survey.entries.len()).collect();
        let entries = if self.is_stateful(matter) { &all } else { entries };
        let changed = entries.iter().filter_map(|&entry| {
            let [before, after] = matter.optimised.map(|it| it.digest(&[&symbol(entry)]).ok());
            (before.is_none() || before != after).then_some((entry, after))
        });
        changed.collect()
    }

    /// Gives the entries that it could not prove.
    fn solve(
        &self,
        matter: &Matter,
        entries: &[usize],
        guards: &[Guard],
        proof: &mut Proof,
    ) -> Result<Vec<usize>, Fault> {
        let facades = entries.iter().map(|&entry| {
            let function = self.function(entry)?;
            let opening: String = guards.iter().map(|guard| guard.opening(function)).collect();
            Facade::of(self.catalog, entry, function, &opening)
        });
        let facades: Vec<_> = facades.collect();
        let texts = facades.iter().flatten().map(|facade| facade.text.as_str());
        let mut extra: String =
            texts.chain(guards.iter().map(|guard| guard.text.as_str())).chain([LENT]).collect();
        if self.compiler.subject(Pipeline::Light, &extra)?.is_none() {
            extra.clear();
        }
        let subject = self.compiler.subject(Pipeline::Light, &extra)?;
        let mutant = self.compiler.compile(
            &matter.text,
            &matter.footprint.entries,
            Pipeline::Light,
            &extra,
        )?;
        let light = [subject.as_deref(), mutant.as_deref()];
        let light = light.map(|ir| self.read(ir.unwrap_or_default(), matter.footprint));

        let mut is_proved = |entry: usize, facade: &Option<Facade>| {
            let is_identified = light.iter().all(|module| names_entry(module, entry));
            proof.identified.extend(is_identified.then_some(entry));
            let (own, facade) = (symbol(entry), facade.as_ref().filter(|_| is_identified));
            let pair = |[leader, follower]: [_; 2], function| Pair { leader, follower, function };
            let mut pairs = Vec::from_iter(facade.map(|it| pair(light.each_ref(), &it.symbol)));
            if guards.is_empty() {
                // Only the entry itself can be proved by induction on its recursion.
                if facade.is_none() || light[0].is_recursive(&own) {
                    pairs.push(pair(light.each_ref(), &own));
                }
                pairs.push(pair(matter.optimised, &own));
            }
            let Err(models) = prove(&pairs) else { return true };
            proof.hints.extend(models.into_iter().map(|(index, numbers)| {
                let told =
                    facade.filter(|_| index == 0).map(|it| it.arguments(self.catalog, &numbers));
                Hint { entry, arguments: told.unwrap_or_default(), numbers }
            }));
            false
        };
        let open =
            entries.iter().zip(&facades).filter(|(entry, facade)| !is_proved(**entry, facade));
        Ok(open.map(|(entry, _)| *entry).collect())
    }

    /// Whether the mutant matches on all objects that a test can have. Code within the subject can
    /// call an entry with any object, so here its callers must be proved as well.
    fn holds_on_real_objects(&self, matter: &Matter, proof: &mut Proof) -> Result<bool, Fault> {
        let all: Vec<_> = (0..self.survey.entries.len()).collect();
        let functions = all.iter().map(|&entry| self.function(entry)).collect::<Option<Vec<_>>>();
        let Some(functions) = functions else { return Ok(false) };
        if self.guards.get().is_none() {
            let literals = &self.survey.vocabulary.literals;
            let found = self.survey.sealed.iter().map(|sealed| {
                Guard::find(&self.compiler, self.catalog, sealed, &functions, literals)
            });
            let found: Vec<_> = found.collect::<Result<_, _>>()?;
            self.guards.get_or_init(|| found.into_iter().flatten().collect());
        }
        let Some(guards @ [_, ..]) = self.guards.get().map(Vec::as_slice) else { return Ok(false) };
        let changed: Vec<_> = self.changed(matter, &all).into_iter().map(|it| it.0).collect();
        Ok(self.solve(matter, &changed, guards, proof)?.is_empty())
    }

    /// The entry's signature, if there is no doubt which it is.
    fn function(&self, entry: usize) -> Option<&'a Function> {
        let wanted = &self.survey.entries[entry];
        let mut functions = self.survey.api.functions.iter();
        functions.find(|it| {
            Some(it.line) == wanted.line && it.name.trim_start_matches("r#") == wanted.name
        })
    }
}
