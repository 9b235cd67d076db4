//! The steps that take one mutant at a time: its proof, whole domains, and values of its own.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Hearing;
use crate::judge::{Error, each};
use crate::mutation::{Footprint, Literal, Reading};
use crate::referee::inputs::{Pool, Scale};
use crate::referee::proof::{Hint, Proof};
use crate::referee::search::{self, Domain, Lead};
use crate::rules::{Finding, Method};

/// What is known of a mutant that the first search has not killed.
pub struct Dossier {
    mutant: usize,
    reading: Reading,
    /// Nothing where no proof is possible.
    proof: Option<Proof>,
}

/// Cases around each of the solver's models, for the arguments that it does not tell.
const CASES_PER_HINT: usize = 30;
const HINT_STEPS: u64 = 1_000_000;

impl Hearing<'_> {
    /// A kill by a budget leaves the question open, since the mutant may only be slower.
    pub fn read(&self) -> Result<Vec<Dossier>, Error> {
        let mut mutants = self.open_mutants();
        mutants.retain(|&mutant| self.rank(&self.findings[mutant]) != 2);
        let edits: Vec<_> = mutants.iter().map(|&mutant| self.edits[mutant].clone()).collect();
        let readings = mutants.into_iter().zip(self.referee.read(&edits)?);
        Ok(readings.map(|(mutant, reading)| Dossier { mutant, reading, proof: None }).collect())
    }

    /// Compares, asks the solver, and tries the solver's models.
    pub fn prove(&mut self, dossiers: &mut [Dossier]) -> Result<(), Error> {
        let prover = self.referee.prover();
        let proofs = each(dossiers, |Dossier { mutant, reading, .. }| {
            // The solver would spend its whole budget on a loop that has been seen not to end.
            let only_compares = self.findings[*mutant] != Finding::Unknown;
            let footprint = reading.footprint.as_ref();
            footprint.map(|it| prover.prove(&self.edits[*mutant], it, only_compares)).transpose()
        })?;
        let mut leads = Vec::new();
        for (dossier, proof) in dossiers.iter_mut().zip(proofs) {
            match &proof {
                Some(Proof { open, method, .. }) if open.is_empty() => {
                    self.findings[dossier.mutant] = Finding::Equivalent { method: *method };
                }
                Some(proof) => leads.extend(self.follow(dossier.mutant, &proof.hints)?),
                None => {}
            }
            dossier.proof = proof;
        }
        self.pursue(leads, Method::Prove)
    }

    /// Runs every input of the entries that proofs have left open.
    pub fn exhaust(&mut self, dossiers: &[Dossier]) -> Result<(), Error> {
        let (open, mut domains, mut leads) = (self.open_mutants(), HashMap::new(), Vec::new());
        for Dossier { mutant, reading, proof } in
            dossiers.iter().filter(|it| open.contains(&it.mutant))
        {
            let (Some(footprint), Some(proof)) = (&reading.footprint, proof) else { continue };
            let mut is_proved = proof.open.iter().all(|entry| proof.identified.contains(entry));
            for operation in proof.open.iter().map(|&entry| self.operation(entry)) {
                let domain = match operation.map(|operation| domains.entry(operation)) {
                    Some(Entry::Occupied(known)) => known.into_mut(),
                    Some(Entry::Vacant(place)) => {
                        let domain = Domain::of(self.driver, *place.key())?;
                        place.insert(domain)
                    }
                    None => &None,
                };
                let checked =
                    domain.as_ref().map(|it| it.check(self.driver, *mutant)).transpose()?;
                is_proved &= matches!(checked, Some(Ok(())))
                    && operation.is_some_and(|operation| self.runs_tell_all(operation, footprint));
                if let Some(Err(Some(lead))) = checked {
                    leads.push(lead);
                    break;
                }
            }
            if is_proved {
                self.findings[*mutant] = Finding::Equivalent { method: Method::Exhaust };
            }
        }
        self.pursue(leads, Method::Exhaust)
    }

    /// Searches with the literals that only the mutant has, and with the solver's numbers.
    pub fn stress(&mut self, dossiers: &[Dossier]) -> Result<(), Error> {
        let (open, mut leads) = (self.open_mutants(), Vec::new());
        for Dossier { mutant, reading, proof } in
            dossiers.iter().filter(|it| open.contains(&it.mutant))
        {
            let hints = proof.iter().flat_map(|proof| &proof.hints);
            let numbers = hints.flat_map(|hint| &hint.numbers).filter(|number| **number > 3);
            let numbers: Vec<_> = numbers.map(|it| Literal::Number(it.to_string())).collect();
            for literals in
                [&reading.new_literals, &numbers].into_iter().filter(|it| !it.is_empty())
            {
                let mut explorer = self.explorer.clone();
                explorer.generator.pool.stress(&Pool::of(literals));
                let affected = reading.footprint.as_ref().map(|it| it.affected.iter());
                if let Some(targets) =
                    affected.and_then(|it| it.map(|&entry| self.operation(entry)).collect())
                {
                    explorer.targets = targets;
                }
                let found = self.meet(&explorer.explore(search::OWN)?, &[*mutant])?;
                if !found.is_empty() {
                    leads.extend(found);
                    break;
                }
            }
        }
        self.pursue(leads, Method::Search)
    }

    fn follow(&mut self, mutant: usize, hints: &[Hint]) -> Result<Vec<Lead>, Error> {
        let (mut explorer, mut cases) = (self.explorer.clone(), Vec::new());
        for hint in hints.iter().filter(|hint| hint.arguments.iter().any(Option::is_some)) {
            let Some(operation) = self.operation(hint.entry) else { continue };
            let made = (0..CASES_PER_HINT).map(|_| explorer.generator.case(operation, Scale::Tiny));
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
        self.meet(&tried, &[mutant])
    }

    /// The operation that is exactly a call of the entry.
    fn operation(&self, entry: usize) -> Option<usize> {
        let entry = &self.referee.survey.entries[entry];
        let line = entry.line?;
        let mut operations = self.driver.catalog.operations.iter();
        operations.position(|it| it.line == Some(line) && it.name == entry.name)
    }

    /// Whether a run's arguments are all that goes in, and its record is all that comes out.
    fn runs_tell_all(&self, operation: usize, footprint: &Footprint) -> bool {
        let catalog = &self.driver.catalog;
        let operation = &catalog.operations[operation];
        let vocabularies = [&self.referee.survey.vocabulary, &footprint.vocabulary];
        let types = operation.parameters.iter().map(|it| catalog.changed(&it.ty).unwrap_or(&it.ty));
        !operation.is_method
            && !vocabularies.iter().any(|it| it.has_hidden_effects || it.implements_drop)
            && types.chain([&operation.output]).all(|ty| catalog.is_plain(ty))
    }
}
