//! Asks a SAT solver whether bits of a circuit can be set together.

use std::collections::HashSet;

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, lbool};

use super::circuit::LogicGate::{And, Choose, False, Input, Xor};
use super::circuit::{Bit, BooleanCircuit, LogicGate, SatModel};
use crate::referee::prover::instructions::{Result, UnsupportedCode};

/// Gates become clauses only when a question depends on them.
pub struct SatSolver {
    sat: batsat::Solver<ConflictBudget>,
    literals: Vec<Option<Lit>>,
    /// Bits that are fixed as unset. What they switch off is never encoded.
    unset: HashSet<Bit>,
    /// While this is assumed, every wide input is a small number.
    narrow: Lit,
}

/// Counts conflicts, not time, so that a busy machine gives the same answer.
struct ConflictBudget {
    left: u64,
    /// A conflict takes longer in a larger problem.
    price: u64,
}

/// Inputs that set the bits that were asked for, or `None` if there are none.
pub type SatAnswer = Result<Option<SatModel>>;

pub const SPENT: UnsupportedCode = UnsupportedCode("the solver's budget is spent");
const BUDGET: u64 = 400_000_000;
const LEAST_PRICE: u64 = 5_000;

impl Callbacks for ConflictBudget {
    fn on_start(&mut self) {
        self.left = self.left.saturating_sub(self.price);
    }

    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.left = self.left.saturating_sub(self.price);
        }
    }

    fn stop(&self) -> bool {
        self.left == 0
    }
}

impl Default for SatSolver {
    fn default() -> Self {
        let budget = ConflictBudget { left: BUDGET, price: LEAST_PRICE };
        let mut sat = batsat::Solver::new(Default::default(), budget);
        let narrow = Lit::new(sat.new_var_default(), true);
        Self { sat, literals: Vec::new(), unset: HashSet::new(), narrow }
    }
}

impl SatSolver {
    /// Makes `bit` set in all later questions.
    pub fn fix(&mut self, circuit: &BooleanCircuit, bit: Bit) {
        let literal = self.encode(circuit, bit);
        self.sat.add_clause_reuse(&mut vec![literal]);
        self.unset.insert(!bit);
    }

    /// Inputs that set all of `bits`, or `None` if it is proved that there are none.
    pub fn satisfy(&mut self, circuit: &BooleanCircuit, bits: &[Bit]) -> SatAnswer {
        match self.satisfy_narrowly(circuit, bits)? {
            None => self.ask(circuit, bits, !self.narrow),
            found => Ok(found),
        }
    }

    /// The same among small numbers, which is much quicker and proves nothing.
    pub fn satisfy_narrowly(&mut self, circuit: &BooleanCircuit, bits: &[Bit]) -> SatAnswer {
        self.ask(circuit, bits, self.narrow)
    }

    fn ask(&mut self, circuit: &BooleanCircuit, bits: &[Bit], mode: Lit) -> SatAnswer {
        if bits.contains(&Bit::FALSE) {
            return Ok(None);
        }
        let wanted = [mode].into_iter().chain(bits.iter().map(|&bit| self.encode(circuit, bit)));
        let wanted: Vec<_> = wanted.collect();
        self.sat.cb_mut().price = LEAST_PRICE + u64::from(self.sat.num_vars());
        let answer = self.sat.solve_limited(&wanted);
        if answer == lbool::FALSE {
            self.sat.add_clause_reuse(&mut wanted.iter().map(|&literal| !literal).collect());
            return Ok(None);
        }
        if answer != lbool::TRUE {
            return Err(SPENT);
        }
        let is_set = |literal| self.sat.value_lit(literal) == lbool::TRUE;
        Ok(Some(circuit.evaluate(|gate| self.literals[gate].is_some_and(is_set))))
    }

    fn encode(&mut self, circuit: &BooleanCircuit, bit: Bit) -> Lit {
        self.literals.resize(circuit.gates.len(), None);
        let mut open = vec![bit.gate()];
        loop {
            let Some(&index) = open.last() else {
                return self.literal(bit).expect("the loop has encoded it");
            };
            if self.literals[index].is_some() {
                open.pop();
                continue;
            }
            let gate = match circuit.gates[index] {
                And(a, b) if self.unset.contains(&a) || self.unset.contains(&b) => False,
                gate => gate,
            };
            let operands = match gate {
                False | Input(_) => vec![],
                And(a, b) | Xor(a, b) => vec![a, b],
                Choose(when, a, b) => vec![when, a, b],
            };
            match operands.iter().map(|&bit| self.literal(bit)).collect::<Option<Vec<_>>>() {
                Some(literals) => self.literals[index] = Some(self.define(gate, &literals)),
                None => open.extend(operands.iter().map(|operand| operand.gate())),
            }
        }
    }

    fn define(&mut self, gate: LogicGate, operands: &[Lit]) -> Lit {
        let out = Lit::new(self.sat.new_var_default(), true);
        let clauses: &[&[Lit]] = match (gate, operands) {
            (False, _) => &[&[!out]],
            (Input(true), _) => &[&[!self.narrow, !out]],
            (And(..), &[a, b]) => &[&[!out, a], &[!out, b], &[out, !a, !b]],
            (Xor(..), &[a, b]) => &[&[!out, a, b], &[!out, !a, !b], &[out, !a, b], &[out, a, !b]],
            (Choose(..), &[when, a, b]) => &[
                &[!when, !a, out],
                &[!when, a, !out],
                &[when, !b, out],
                &[when, b, !out],
                &[!a, !b, out],
                &[a, b, !out],
            ],
            _ => &[],
        };
        for clause in clauses {
            self.sat.add_clause_reuse(&mut clause.to_vec());
        }
        out
    }

    fn literal(&self, bit: Bit) -> Option<Lit> {
        self.literals[bit.gate()].map(|literal| if bit.is_negated() { !literal } else { literal })
    }
}
