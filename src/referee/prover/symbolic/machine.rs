//! What the walks of both sides share: the circuit, the memory and the solver.

use std::collections::HashMap;

use super::ProofFailure;
use super::bit_vectors::number;
use super::circuit::{Bit, BitVector, BooleanCircuit};
use super::memory::{MemoryRegion, MemoryVersion, SymbolicMemory};
use super::operators::OperatorEncoder;
use super::solver::SatSolver;
use crate::referee::prover::instructions::{IrCodeDigest, Result, UnsupportedCode};

/// The circuit and the memory that both sides of a proof share.
#[derive(Default)]
pub struct SymbolicMachine {
    pub circuit: BooleanCircuit,
    pub memory: SymbolicMemory,
    pub operators: OperatorEncoder,
    pub solver: SatSolver,
    pub arguments: Vec<BitVector>,
    /// The first values that were read from memory, which a search can make use of.
    pub loaded: Vec<BitVector>,
    pub has_met_loop: bool,
    /// Constants and functions get their addresses by content, the same on both sides.
    pub constants: HashMap<IrCodeDigest, u64>,
}

/// A place in a run, and the state there.
#[derive(Clone)]
pub struct PathState {
    /// Whether the run gets here. The rest means something only if it does.
    pub reach: Bit,
    pub memory: MemoryVersion,
    /// The last sync point on the way here. Both sides must pass theirs in the same order.
    pub sync_point: BitVector,
    /// A block's phis, a call's arguments or a function's result.
    pub values: Vec<BitVector>,
}

pub const SYNC_POINT_BITS: usize = 10;

impl SymbolicMachine {
    pub fn start(&mut self) -> PathState {
        let sync_point = number(0, SYNC_POINT_BITS);
        let memory = self.memory.unknown();
        PathState { reach: Bit::TRUE, memory, sync_point, values: Vec::new() }
    }

    /// Joins the ways to one place, of which a run takes at most one.
    pub fn merge(&mut self, mut points: Vec<PathState>) -> Option<PathState> {
        points.retain(|point| point.reach != Bit::FALSE);
        points.into_iter().rev().reduce(|rest, point| {
            let (circuit, when) = (&mut self.circuit, point.reach);
            let values = point.values.iter().zip(&rest.values);
            PathState {
                values: values.map(|(a, b)| circuit.select(when, a, b)).collect(),
                reach: circuit.or(when, rest.reach),
                memory: self.memory.choose(when, point.memory, rest.memory),
                sync_point: circuit.select(when, &point.sync_point, &rest.sync_point),
            }
        })
    }

    pub fn is_possible(&mut self, bit: Bit) -> Result<bool> {
        Ok(self.solver.satisfy(&self.circuit, &[bit])?.is_some())
    }

    pub fn require_same(&mut self, when: Bit, a: &[Bit], b: &[Bit]) -> Result<(), ProofFailure> {
        let differ = !self.circuit.equal(a, b);
        let Some(model) = self.solver.satisfy(&self.circuit, &[when, differ])? else {
            return Ok(());
        };
        let words = self.arguments.iter().chain(self.loaded.iter().take(8));
        Err(ProofFailure::Differs(words.map(|word| model.number(word)).collect()))
    }

    /// Proves that the two points are reached together and in the same state, apart from memory in
    /// the `dead` region. `None` is a point that is never reached.
    pub fn require_agreement(
        &mut self,
        a: &Option<PathState>,
        b: &Option<PathState>,
        dead: Option<MemoryRegion>,
    ) -> Result<(), ProofFailure> {
        let [reach_a, reach_b] = [a, b].map(|at| at.as_ref().map_or(Bit::FALSE, |at| at.reach));
        self.require_same(Bit::TRUE, &[reach_a], &[reach_b])?;
        let (Some(a), Some(b)) = (a, b) else { return Ok(()) };
        if !a.values.iter().map(Vec::len).eq(b.values.iter().map(Vec::len)) {
            return Err(UnsupportedCode("the two sides keep different state").into());
        }
        self.require_same(a.reach, &a.sync_point, &b.sync_point)?;
        for (value_a, value_b) in a.values.iter().zip(&b.values) {
            self.require_same(a.reach, value_a, value_b)?;
        }
        if a.memory == b.memory {
            return Ok(());
        }
        let address = self.circuit.inputs(64);
        let is_dead = dead.map_or(Bit::FALSE, |dead| dead.contains(&mut self.circuit, &address));
        let matters = self.circuit.and(a.reach, !is_dead);
        let byte_a = self.memory.read(&mut self.circuit, a.memory, &address)?;
        let byte_b = self.memory.read(&mut self.circuit, b.memory, &address)?;
        self.require_same(matters, &byte_a, &byte_b)
    }
}
