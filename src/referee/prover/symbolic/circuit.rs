//! A Boolean circuit in which equal gates are built once, so that what subject and mutant share
//! costs the solver nothing.

use std::collections::HashMap;
use std::ops::Not;

use crate::referee::prover::instructions::{Result, UnsupportedCode};

/// A gate's output, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bit(u32);

/// Bits from the least significant up.
pub type BitVector = Vec<Bit>;

/// One node of a circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LogicGate {
    False,
    /// An upper bit of a wide number is marked true.
    Input(bool),
    And(Bit, Bit),
    Xor(Bit, Bit),
    /// The second if the first is set, else the third.
    Choose(Bit, Bit, Bit),
}

/// Gates that compute values from unknown input bits. Equal gates are shared.
#[derive(Clone)]
pub struct BooleanCircuit {
    /// Each gate comes after its operands.
    pub gates: Vec<LogicGate>,
    known: HashMap<LogicGate, Bit>,
    /// Gates asked for, including those that folded away.
    work: usize,
}

pub const TOO_LARGE: UnsupportedCode = UnsupportedCode("the circuit is too large");
const MAX_GATES: usize = 400_000;
const MAX_WORK: usize = 12_000_000;

impl Bit {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub fn from_bool(value: bool) -> Self {
        Self(value.into())
    }

    pub fn gate(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn constant(self) -> Option<bool> {
        (self.gate() == 0).then_some(self.is_negated())
    }

    fn negated_if(self, negate: bool) -> Self {
        Self(self.0 ^ u32::from(negate))
    }
}

impl Not for Bit {
    type Output = Self;

    fn not(self) -> Self {
        self.negated_if(true)
    }
}

impl Default for BooleanCircuit {
    fn default() -> Self {
        Self { gates: vec![LogicGate::False], known: HashMap::new(), work: 0 }
    }
}

impl BooleanCircuit {
    /// Counts work, and fails once the circuit has taken more than its share.
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        let fits = self.gates.len() <= MAX_GATES && self.work <= MAX_WORK;
        fits.then_some(()).ok_or(TOO_LARGE)
    }

    pub fn input(&mut self, is_upper: bool) -> Bit {
        self.gates.push(LogicGate::Input(is_upper));
        Bit((self.gates.len() as u32 - 1) << 1)
    }

    pub fn and(&mut self, a: Bit, b: Bit) -> Bit {
        self.work += 1;
        let (a, b) = (a.min(b), a.max(b));
        match a {
            Bit::FALSE => a,
            Bit::TRUE => b,
            _ if a == b => a,
            _ if a == !b => Bit::FALSE,
            _ => self.gate(LogicGate::And(a, b)),
        }
    }

    pub fn or(&mut self, a: Bit, b: Bit) -> Bit {
        // The two arms of a branch meet again: (x and y) or (x and not y) is x.
        if let (LogicGate::And(p, q), LogicGate::And(r, s)) =
            (self.gates[a.gate()], self.gates[b.gate()])
            && !a.is_negated()
            && !b.is_negated()
        {
            let pairings = [(p, q, r, s), (p, q, s, r), (q, p, r, s), (q, p, s, r)];
            if let Some(found) = pairings.iter().find(|(x, y, z, w)| x == z && *y == !*w) {
                return found.0;
            }
        }
        !self.and(!a, !b)
    }

    pub fn xor(&mut self, a: Bit, b: Bit) -> Bit {
        self.work += 1;
        let negate = a.is_negated() != b.is_negated();
        let (a, b) = (a.negated_if(a.is_negated()), b.negated_if(b.is_negated()));
        let plain = match (a.min(b), a.max(b)) {
            (Bit::FALSE, other) => other,
            _ if a == b => Bit::FALSE,
            (a, b) => self.gate(LogicGate::Xor(a, b)),
        };
        plain.negated_if(negate)
    }

    pub fn choose(&mut self, when: Bit, then: Bit, otherwise: Bit) -> Bit {
        self.work += 1;
        if when.is_negated() {
            return self.choose(!when, otherwise, then);
        }
        match (when, then, otherwise) {
            (Bit::FALSE, ..) => otherwise,
            _ if then == otherwise => then,
            (_, Bit::TRUE, _) => self.or(when, otherwise),
            (_, Bit::FALSE, _) => self.and(!when, otherwise),
            (_, _, Bit::TRUE) => self.or(!when, then),
            (_, _, Bit::FALSE) => self.and(when, then),
            _ if then == !otherwise => self.xor(when, otherwise),
            _ if then.is_negated() => !self.gate(LogicGate::Choose(when, !then, !otherwise)),
            _ => self.gate(LogicGate::Choose(when, then, otherwise)),
        }
    }

    pub fn all(&mut self, bits: &[Bit]) -> Bit {
        bits.iter().fold(Bit::TRUE, |all, &bit| self.and(all, bit))
    }

    /// Runs the circuit on the values that `input` gives for the input gates.
    pub fn evaluate(&self, input: impl Fn(usize) -> bool) -> SatModel {
        let mut model = SatModel(Vec::with_capacity(self.gates.len()));
        for (index, gate) in self.gates.iter().enumerate() {
            let value = match *gate {
                LogicGate::False => false,
                LogicGate::Input(_) => input(index),
                LogicGate::And(a, b) => model.bit(a) && model.bit(b),
                LogicGate::Xor(a, b) => model.bit(a) != model.bit(b),
                LogicGate::Choose(when, a, b) => model.bit(if model.bit(when) { a } else { b }),
            };
            model.0.push(value);
        }
        model
    }

    fn gate(&mut self, gate: LogicGate) -> Bit {
        *self.known.entry(gate).or_insert_with(|| {
            self.gates.push(gate);
            Bit((self.gates.len() as u32 - 1) << 1)
        })
    }
}

/// A value for every gate.
pub struct SatModel(Vec<bool>);

impl SatModel {
    pub fn bit(&self, bit: Bit) -> bool {
        self.0[bit.gate()] != bit.is_negated()
    }

    pub fn number(&self, word: &[Bit]) -> u128 {
        word.iter().rev().fold(0, |number, &bit| number << 1 | u128::from(self.bit(bit)))
    }
}
