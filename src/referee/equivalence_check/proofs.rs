//! The steps that take one mutant at a time: its proof, whole domains, and values of its own.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::EquivalenceCheck;
use crate::judge::{Result, parallel_map};
use crate::mutation::{AffectedEntries, MutantInfo, SourceLiteral};
use crate::referee::inputs::{InputSize, LiteralPool};
use crate::referee::prover::{ProofAttempt, SatCounterexample};
use crate::referee::search::{self, ExhaustiveInputs, FoundDifference};
use crate::rules::{RefereeFinding, RefereeMethod};

/// What is known of a mutant that the first search has not killed.
pub struct ProofInput {
    mutant: usize,
    info: MutantInfo,
    /// Nothing where no proof is possible.
    proof: Option<ProofAttempt>,
}

/// Cases around each of the solver's models, for the arguments that it does not tell.
const CASES_PER_HINT: usize = 30;
const HINT_STEPS: u64 = 1_000_000;

impl EquivalenceCheck<'_> {
    /// A kill by a budget leaves the question open, since the mutant may only be slower.
    pub fn proof_inputs(&self) -> Result<Vec<ProofInput>> {
        let mut mutants = self.open_mutants();
        mutants.retain(|&mutant| self.rank(&self.findings[mutant]) != 2);
        let edits: Vec<_> = mutants.iter().map(|&mutant| self.edits[mutant].clone()).collect();
        let infos = mutants.into_iter().zip(self.referee.mutant_infos(&edits)?);
        Ok(infos.map(|(mutant, info)| ProofInput { mutant, info, proof: None }).collect())
    }

    /// Compares, asks the solver, and tries the solver's models.
    pub fn prove(&mut self, inputs: &mut [ProofInput]) -> Result<()> {
        let Some(prover) = self.referee.prover() else { return Ok(()) };
        let proofs = parallel_map(inputs, |ProofInput { mutant, info, .. }| {
            // The solver would spend its whole budget on a loop that has been seen not to end.
            let only_compares = self.findings[*mutant] != RefereeFinding::Unknown;
            let footprint = info.footprint.as_ref();
            footprint.map(|it| prover.prove(&self.edits[*mutant], it, only_compares)).transpose()
        })?;
        let mut diffs = Vec::new();
        for (input, proof) in inputs.iter_mut().zip(proofs) {
            match &proof {
                Some(ProofAttempt { open, method, .. }) if open.is_empty() => {
                    self.findings[input.mutant] = RefereeFinding::Equivalent { method: *method };
                }
                Some(proof) => diffs.extend(self.try_hints(input.mutant, &proof.hints)?),
                None => {}
            }
            input.proof = proof;
        }
        self.confirm_differences(diffs, RefereeMethod::Prove)
    }

    /// Runs every input of the entries that proofs have left open.
    pub fn try_all_inputs(&mut self, inputs: &[ProofInput]) -> Result<()> {
        let (mut domains, mut diffs) = (HashMap::new(), Vec::new());
        for ProofInput { mutant, info, proof } in self.still_open(inputs) {
            let (Some(footprint), Some(proof)) = (&info.footprint, proof) else { continue };
            let mut is_proved = proof.open.iter().all(|entry| proof.identified.contains(entry));
            for operation in proof.open.iter().map(|&entry| self.operation(entry)) {
                let domain = match operation.map(|operation| domains.entry(operation)) {
                    Some(Entry::Occupied(known)) => known.into_mut(),
                    Some(Entry::Vacant(place)) => {
                        let domain = ExhaustiveInputs::run_on_subject(self.driver, *place.key())?;
                        place.insert(domain)
                    }
                    None => &None,
                };
                let checked =
                    domain.as_ref().map(|it| it.check(self.driver, *mutant)).transpose()?;
                is_proved &= matches!(checked, Some(Ok(())))
                    && operation.is_some_and(|operation| self.runs_tell_all(operation, footprint));
                if let Some(Err(Some(diff))) = checked {
                    diffs.push(diff);
                    break;
                }
            }
            if is_proved {
                self.findings[*mutant] =
                    RefereeFinding::Equivalent { method: RefereeMethod::Exhaust };
            }
        }
        self.confirm_differences(diffs, RefereeMethod::Exhaust)
    }

    /// Searches with the literals that only the mutant has, and with the solver's numbers.
    pub fn search_with_literals(&mut self, inputs: &[ProofInput]) -> Result<()> {
        let mut diffs = Vec::new();
        for ProofInput { mutant, info, proof } in self.still_open(inputs) {
            let hints = proof.iter().flat_map(|proof| &proof.hints);
            let numbers = hints.flat_map(|hint| &hint.numbers).filter(|number| **number > 3);
            let numbers: Vec<_> = numbers.map(|it| SourceLiteral::Number(it.to_string())).collect();
            for literals in [&info.new_literals, &numbers].into_iter().filter(|it| !it.is_empty()) {
                let mut explorer = self.explorer.clone();
                explorer.generator.pool.favour(&LiteralPool::from_literals(literals));
                let affected = info.footprint.as_ref().map(|it| it.affected.iter());
                let targets = affected.and_then(|it| it.map(|&at| self.operation(at)).collect());
                explorer.targets = targets.unwrap_or(explorer.targets);
                let found = self.run_on_mutants(&explorer.explore(search::OWN)?, &[*mutant])?;
                if !found.is_empty() {
                    diffs.extend(found);
                    break;
                }
            }
        }
        self.confirm_differences(diffs, RefereeMethod::Search)
    }

    fn still_open<'p>(&self, inputs: &'p [ProofInput]) -> Vec<&'p ProofInput> {
        let open = self.open_mutants();
        inputs.iter().filter(|input| open.contains(&input.mutant)).collect()
    }

    fn try_hints(
        &mut self,
        mutant: usize,
        hints: &[SatCounterexample],
    ) -> Result<Vec<FoundDifference>> {
        let (mut explorer, mut cases) = (self.explorer.clone(), Vec::new());
        for hint in hints.iter().filter(|hint| hint.arguments.iter().any(Option::is_some)) {
            let Some(operation) = self.operation(hint.entry) else { continue };
            let made =
                (0..CASES_PER_HINT).map(|_| explorer.generator.case(operation, InputSize::Tiny));
            for mut case in made.flatten() {
                for call in case.iter_mut().filter(|call| call.operation == operation) {
                    call.looks_past_panic = true;
                    for (argument, known) in call.arguments.iter_mut().zip(&hint.arguments) {
                        known.iter().for_each(|known| argument.clone_from(known));
                    }
                }
                cases.push((operation, case));
            }
        }
        let tried = explorer.attempt(cases, HINT_STEPS)?;
        self.run_on_mutants(&tried, &[mutant])
    }

    /// The operation that is exactly a call of the entry.
    fn operation(&self, entry: usize) -> Option<usize> {
        let entry = &self.referee.info.entries[entry];
        let line = entry.line?;
        let mut operations = self.driver.catalog.operations().iter();
        operations.position(|it| it.line == Some(line) && it.name == entry.name)
    }

    /// Whether a run's arguments are all that goes in, and its record is all that comes out.
    fn runs_tell_all(&self, operation: usize, footprint: &AffectedEntries) -> bool {
        let catalog = &*self.driver.catalog;
        let operation = &catalog.operations()[operation];
        let vocabularies = [&self.referee.info.vocabulary, &footprint.vocabulary];
        let types = operation.parameters.iter().map(|it| catalog.changed(&it.ty).unwrap_or(&it.ty));
        !operation.is_method
            && !vocabularies.iter().any(|it| it.has_hidden_effects || it.implements_drop)
            && types.chain([&operation.output]).all(|ty| catalog.is_plain(ty))
    }
}
