//! Finds what holds at the start of every iteration, such as `low <= high`.
//!
//! It guesses many simple relations, and drops those that a run can break until the rest carry
//! each other from one iteration to the next. The method is known as Houdini.

use super::bit_vectors::number;
use super::circuit::{Bit, BitVector, BooleanCircuit};
use super::executor::SymbolicExecutor;
use super::machine::{PathState, SymbolicMachine};
use super::solver::{SatAnswer, SatSolver};
use crate::referee::prover::control_flow::NaturalLoop;
use crate::referee::prover::instructions::{InstructionKind, Operand, Result};
use LoopInvariantRelation::{OneMore, Order};

/// For each loop, whether each guess still stands.
type KeptInvariants = Vec<Vec<bool>>;

/// A relation between a variable of the loop and something else.
pub struct LoopInvariantGuess {
    variable: usize,
    relation: LoopInvariantRelation,
    other: LoopInvariantTerm,
}

#[derive(Clone, PartialEq)]
enum LoopInvariantTerm {
    Variable(usize),
    /// A value from before the loop.
    Fixed(BitVector),
}

#[derive(Clone, Copy)]
enum LoopInvariantRelation {
    Order { below: bool, strict: bool, signed: bool },
    OneMore,
}

/// The leader's guesses, by loop.
#[derive(Default)]
pub struct InvariantSet {
    /// An input of the circuit for each guess, which makes the loop's unknowns obey it.
    trusted: Vec<Vec<Bit>>,
    /// Whether the unknowns obey each guess.
    assumed: Vec<Vec<Bit>>,
    /// At the start of an iteration: its loop, whether it is reached, and whether each guess holds.
    checks: Vec<(usize, Bit, Vec<Bit>)>,
}

const MAX_GUESSES: usize = 400;

impl InvariantSet {
    /// Tells the machine's solver which of the guesses are proved, and that the rest do not count.
    pub fn establish(&self, machine: &mut SymbolicMachine) -> Result<()> {
        let kept = self.settle(machine.circuit.clone())?;
        for (&bit, kept) in self.trusted.iter().flatten().zip(kept.concat()) {
            machine.solver.fix(&machine.circuit, if kept { bit } else { !bit });
        }
        Ok(())
    }

    /// Lets a run go on from a loop's unknowns only if they obey the trusted guesses. Gives the
    /// loop's number.
    pub fn assume(
        &mut self,
        circuit: &mut BooleanCircuit,
        guesses: &[LoopInvariantGuess],
        at: &mut PathState,
    ) -> usize {
        let trusted: Vec<_> = guesses.iter().map(|_| circuit.input(false)).collect();
        let assumed: Vec<_> =
            guesses.iter().map(|guess| guess.holds(circuit, &at.values)).collect();
        for (&holds, &trusted) in assumed.iter().zip(&trusted) {
            let broken = circuit.and(trusted, !holds);
            at.reach = circuit.and(at.reach, !broken);
        }
        self.trusted.push(trusted);
        self.assumed.push(assumed);
        self.trusted.len() - 1
    }

    pub fn expect(
        &mut self,
        circuit: &mut BooleanCircuit,
        cycle: usize,
        guesses: &[LoopInvariantGuess],
        at: &PathState,
    ) {
        let holds = guesses.iter().map(|guess| guess.holds(circuit, &at.values)).collect();
        self.checks.push((cycle, at.reach, holds));
    }

    /// Small numbers refute most guesses quickly. Of the rest, only those that do not follow from
    /// the others are worth the cost of a proof.
    fn settle(&self, mut circuit: BooleanCircuit) -> Result<KeptInvariants> {
        let mut solver = SatSolver::default();
        let mut standing: KeptInvariants =
            self.trusted.iter().map(|bits| vec![true; bits.len()]).collect();
        loop {
            let mut narrowly = |circuit: &_, bits: &_| solver.satisfy_narrowly(circuit, bits);
            while let Some(broken) = self.broken_guesses(&mut circuit, &standing, &mut narrowly)? {
                broken.into_iter().for_each(|(cycle, guess)| standing[cycle][guess] = false);
            }
            let loops = self.assumed.iter().zip(&standing);
            let kept = loops.map(|(holds, standing)| essential(&circuit, holds, standing));
            let kept = kept.collect::<Result<KeptInvariants, _>>()?;
            let fully = |circuit: &_, bits: &_| solver.satisfy(circuit, bits);
            let broken = self.broken_guesses(&mut circuit, &kept, fully)?;
            let Some(broken) = broken else { return Ok(kept) };
            broken.into_iter().for_each(|(cycle, guess)| standing[cycle][guess] = false);
        }
    }

    /// The guesses that some run breaks, although it trusts the `kept` ones. They are given by loop
    /// and number, and one of them is kept.
    fn broken_guesses(
        &self,
        circuit: &mut BooleanCircuit,
        kept: &KeptInvariants,
        mut satisfy: impl FnMut(&BooleanCircuit, &[Bit]) -> SatAnswer,
    ) -> Result<Option<Vec<(usize, usize)>>> {
        let trust = self.trusted.iter().flatten().zip(kept.concat());
        let trust: Vec<_> = trust.map(|(&bit, is_kept)| if is_kept { bit } else { !bit }).collect();
        for &(cycle, reach, ref holds) in &self.checks {
            let all_hold = circuit.all(&chosen(holds, &kept[cycle]));
            if let Some(run) = satisfy(circuit, &[&trust[..], &[reach, !all_hold]].concat())? {
                let broken = (0..holds.len()).filter(|&guess| !run.bit(holds[guess]));
                return Ok(Some(broken.map(|guess| (cycle, guess)).collect()));
            }
        }
        Ok(None)
    }
}

/// Drops the guesses that follow from the others, as far as small numbers tell.
fn essential(circuit: &BooleanCircuit, holds: &[Bit], standing: &[bool]) -> Result<Vec<bool>> {
    let (mut solver, mut kept) = (SatSolver::default(), standing.to_vec());
    for guess in (0..holds.len()).rev().filter(|&guess| standing[guess]) {
        kept[guess] = false;
        let question = [chosen(holds, &kept), vec![!holds[guess]]].concat();
        kept[guess] = solver.satisfy_narrowly(circuit, &question)?.is_some();
    }
    Ok(kept)
}

fn chosen(bits: &[Bit], kept: &[bool]) -> Vec<Bit> {
    bits.iter().zip(kept).filter(|(_, kept)| **kept).map(|(bit, _)| *bit).collect()
}

impl LoopInvariantGuess {
    pub fn holds(&self, circuit: &mut BooleanCircuit, variables: &[BitVector]) -> Bit {
        let variable = &variables[self.variable];
        let other = match &self.other {
            LoopInvariantTerm::Variable(index) => &variables[*index],
            LoopInvariantTerm::Fixed(value) => value,
        };
        match self.relation {
            OneMore => {
                let next = circuit.add(other, &number(1, other.len()));
                circuit.equal(variable, &next)
            }
            Order { below, strict, signed } => {
                let (low, high) = if below { (variable, other) } else { (other, variable) };
                match strict {
                    true => circuit.less(low, high, signed),
                    false => !circuit.less(high, low, signed),
                }
            }
        }
    }
}

impl SymbolicExecutor<'_, '_> {
    /// Relates each variable to the others, to their first values, and to what the loop compares.
    pub fn guesses(
        &mut self,
        cycle: &NaturalLoop,
        at: &PathState,
    ) -> Result<Vec<LoopInvariantGuess>> {
        let code = self.frame.code.clone();
        let blocks = &code.body.blocks;
        let mut fixed: Vec<&Operand> = Vec::new();
        let mut signed_widths = Vec::new();
        for step in cycle.blocks.iter().flat_map(|&block| &blocks[block].instructions) {
            if let InstructionKind::CompareIntegers(predicate) = step.action {
                fixed.extend(&step.operands);
                let widths = step.operands.iter().map(Operand::bits);
                signed_widths.extend(widths.filter(|_| predicate.starts_with('s')));
            }
        }
        let sources = blocks[cycle.header].phis.iter().flat_map(|phi| &phi.sources);
        fixed.extend(sources.filter(|(from, _)| !cycle.blocks.contains(from)).map(|it| &it.1));

        let mut others: Vec<_> = (0..at.values.len()).map(LoopInvariantTerm::Variable).collect();
        let mut widths: Vec<_> = at.values.iter().map(Vec::len).collect();
        for (index, operand) in fixed.iter().enumerate() {
            // What the loop itself computes has no value yet.
            if let (false, Ok(value)) = (fixed[..index].contains(operand), self.value(operand)) {
                widths.push(value.len());
                others.push(LoopInvariantTerm::Fixed(value));
            }
        }
        let mut guesses = Vec::new();
        for (variable, &bits) in widths.iter().enumerate().take(at.values.len()) {
            for (index, other) in others.iter().enumerate() {
                if widths[index] != bits || index == variable || !(8..=64).contains(&bits) {
                    continue;
                }
                let signed = signed_widths.contains(&bits);
                let orders = [(true, true), (true, false), (false, true), (false, false)];
                let orders = orders.map(|(below, strict)| Order { below, strict, signed });
                let relations = match other {
                    LoopInvariantTerm::Variable(_) => {
                        vec![orders[0], orders[1], OneMore]
                    }
                    LoopInvariantTerm::Fixed(_) => orders.to_vec(),
                };
                let guess =
                    |relation| LoopInvariantGuess { variable, relation, other: other.clone() };
                guesses.extend(relations.into_iter().map(guess));
            }
            self.machine.circuit.spend(others.len() * 64)?;
        }
        guesses.truncate(MAX_GUESSES);
        Ok(guesses)
    }
}
