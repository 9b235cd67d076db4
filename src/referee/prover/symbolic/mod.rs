//! Proves that a function of the subject and its counterpart in the mutant do the same on every input.
//!
//! Both are run on symbolic arguments into one circuit, and a SAT solver looks for arguments on
//! which they end differently. Loops are unrolled to their end, or followed in lockstep.

mod bit_vectors;
mod circuit;
mod execute_instruction;
mod executor;
mod invariants;
mod lockstep;
mod machine;
mod memory;
mod operators;
mod solver;

use super::instructions::{IrParameter, ProverIrModule, Result, UnsupportedCode};
use circuit::Bit;
use executor::SymbolicExecutor;
use lockstep::LockstepState;
use machine::{PathState, SymbolicMachine};
use memory::MemoryRegion;

/// One function in two modules.
#[derive(Clone, Copy)]
pub struct FunctionPair<'a> {
    pub leader: &'a dyn ProverIrModule,
    pub follower: &'a dyn ProverIrModule,
    pub function: &'a str,
}

/// How loops are dealt with.
#[derive(Clone, Copy, Debug, PartialEq)]
enum LoopStrategy {
    /// Repeat each until it provably has ended.
    Unroll,
    /// By induction: if both sides start an iteration in the same state, they end it so.
    Lockstep,
    /// The same, but only states that the leader can be in count.
    Invariants,
}

/// Why two functions were not proved to be the same.
#[derive(Debug, derive_more::From)]
pub enum ProofFailure {
    /// The circuits differ on these arguments, which are followed by some values read from memory.
    /// Only a run can tell whether the programs do.
    Differs(Vec<u128>),
    #[from]
    Unsupported(UnsupportedCode),
}

/// After this many attempts that ran out of their budget, no further one is made.
const MAX_EXHAUSTED: usize = 3;

/// The pairs are forms of one function, so a proof of any will do. Otherwise gives the numbers of
/// each difference that the solver saw, with the index of its pair.
pub fn prove(pairs: &[FunctionPair]) -> Result<(), Vec<(usize, Vec<u128>)>> {
    // The follower may make an iteration that the leader does not, so each side leads in turn.
    const FOR_LOOPS: [(LoopStrategy, bool); 4] = [
        (LoopStrategy::Lockstep, true),
        (LoopStrategy::Invariants, false),
        (LoopStrategy::Unroll, false),
        (LoopStrategy::Invariants, true),
    ];
    let (mut models, mut exhausted, mut has_loops) = (Vec::new(), 0, vec![false; pairs.len()]);
    let first = (0..pairs.len()).map(|index| (index, (LoopStrategy::Lockstep, false)));
    let later =
        FOR_LOOPS.into_iter().flat_map(|way| (0..pairs.len()).rev().map(move |index| (index, way)));
    for (number, (index, (loops, swaps))) in first.chain(later).enumerate() {
        if exhausted == MAX_EXHAUSTED || (number >= pairs.len() && !has_loops[index]) {
            continue;
        }
        let pair = if swaps { pairs[index].swapped() } else { pairs[index] };
        let mut machine = SymbolicMachine::default();
        let result = attempt(&mut machine, pair, loops);
        tracing::debug!(pair.function, ?loops, swaps, ?result);
        has_loops[index] |= machine.has_met_loop;
        let gives_hint = number < pairs.len() || loops == LoopStrategy::Unroll;
        match result {
            Ok(()) => return Ok(()),
            Err(ProofFailure::Differs(model)) if gives_hint => models.push((index, model)),
            Err(ProofFailure::Unsupported(solver::SPENT)) => exhausted += 1,
            Err(ProofFailure::Unsupported(circuit::TOO_LARGE)) => has_loops[index] = false,
            Err(_) => {}
        }
    }
    Err(models)
}

/// Each function takes a set of bits first, and passes some of them to `CalleeKind::Report`. Gives
/// the largest subset of `bits` for which none passes any.
pub fn never_reported(
    module: &dyn ProverIrModule,
    functions: &[String],
    mut bits: u128,
) -> Result<u128, ProofFailure> {
    let mut runs = Vec::new();
    for function in functions {
        let pair = FunctionPair { leader: module, follower: module, function };
        let mut machine = SymbolicMachine::default();
        let start = begin(&mut machine, pair)?;
        let role = LockstepState::leading(LoopStrategy::Lockstep);
        let (ending, _) = SymbolicExecutor::run(&mut machine, pair, role, start)?;
        runs.push((machine, ending.reports));
    }
    let mut is_stable = false;
    while !is_stable {
        is_stable = true;
        for (machine, reports) in &mut runs {
            for report in reports.iter() {
                let SymbolicMachine { circuit, solver, arguments, .. } = machine;
                let given = circuit.equal(&arguments[0], &bit_vectors::number(bits, 128));
                let has_bits = !circuit.is_zero(&report.values[0]);
                if let Some(run) = solver.satisfy(circuit, &[report.reach, given, has_bits])? {
                    (bits, is_stable) = (bits & !run.number(&report.values[0]), false);
                }
            }
        }
    }
    Ok(bits)
}

impl FunctionPair<'_> {
    fn swapped(self) -> Self {
        Self { leader: self.follower, follower: self.leader, ..self }
    }
}

fn attempt(
    machine: &mut SymbolicMachine,
    pair: FunctionPair,
    loops: LoopStrategy,
) -> Result<(), ProofFailure> {
    let start = begin(machine, pair)?;
    let role = LockstepState::leading(loops);
    let (led, role) = SymbolicExecutor::run(machine, pair, role, start.clone())?;
    if let Some(invariants) = &role.invariants {
        invariants.establish(machine)?;
    }
    let (followed, role) = SymbolicExecutor::run(machine, pair.swapped(), role.follow(), start)?;
    role.finish(machine)?;
    machine.require_agreement(&led.panics, &followed.panics, Some(MemoryRegion::Stack))?;
    machine.require_same(Bit::TRUE, &[led.stuck], &[followed.stuck])?;
    machine.require_agreement(&led.returns, &followed.returns, Some(MemoryRegion::Stack))
}

/// The point at which the function is called with any valid arguments.
fn begin(machine: &mut SymbolicMachine, pair: FunctionPair) -> Result<PathState> {
    let mut start = machine.start();
    for (index, parameter) in pair.leader.body(pair.function)?.parameters.iter().enumerate() {
        let IrParameter { bits, range, is_object, .. } = *parameter;
        let circuit = &mut machine.circuit;
        circuit.spend(bits)?;
        let value = match is_object {
            true => bit_vectors::number(MemoryRegion::Arguments.address(index).into(), bits),
            false => circuit.inputs(bits),
        };
        if let Some((first, end)) = range {
            let place = circuit.subtract(&value, &bit_vectors::number(first, bits));
            let size = bit_vectors::number(end.wrapping_sub(first), bits);
            let valid = circuit.less(&place, &size, false);
            start.reach = circuit.and(start.reach, valid);
        }
        start.values.push(value);
    }
    machine.arguments = start.values.clone();
    Ok(start)
}
