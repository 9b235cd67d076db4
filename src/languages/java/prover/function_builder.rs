//! Builds a function of the prover's instructions, and simplifies as it goes.
//!
//! An instruction whose result depends on its operands alone is built once, in the first block that
//! has all of them. So `values.length` in a loop's condition is known before the loop.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::normal_form::{digest_of, simplify};
use super::value_type::ValueType;
use crate::referee::prover::instructions::{
    BasicBlock, Instruction, InstructionKind, IrFunction, IrParameter, Operand, PhiNode, Terminator,
};

/// A function with more values is not lowered.
const MAX_VALUES: usize = 20_000;
static NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..MAX_VALUES).map(|number| number.to_string()).collect());

/// A function while it is built.
pub struct FunctionBuilder<'a> {
    pub function: IrFunction<'a>,
    /// The block that gets the instructions with effects.
    pub current: usize,
    /// For each value, the block that gives it.
    homes: Vec<usize>,
    /// Each block's place in the order of the flow.
    places: Vec<usize>,
    computed: HashMap<(InstructionKind<'a>, Vec<Operand<'a>>, usize), Operand<'a>>,
}

pub fn number(value: u128, bits: usize) -> Operand<'static> {
    Operand::Number { value: value & (u128::MAX >> (128 - bits)), bits }
}

impl<'a> FunctionBuilder<'a> {
    /// `order` has each block after those that control must pass to reach it.
    pub fn new(block_count: usize, order: &[usize]) -> Self {
        let empty = |_| BasicBlock {
            phis: Vec::new(),
            instructions: Vec::new(),
            exit: Terminator::Unreachable,
        };
        let blocks = (0..block_count).map(empty).collect();
        let mut places = vec![0; block_count];
        order.iter().enumerate().for_each(|(place, &block)| places[block] = place);
        let function = IrFunction { parameters: Vec::new(), blocks };
        Self { function, current: 0, homes: Vec::new(), places, computed: HashMap::new() }
    }

    pub fn is_too_large(&self) -> bool {
        self.homes.len() > MAX_VALUES
    }

    fn name(&mut self, block: usize) -> &'static str {
        self.homes.push(block);
        NAMES.get(self.homes.len() - 1).map_or("", String::as_str)
    }

    /// The block that gives the value.
    pub fn home(&self, operand: &Operand) -> usize {
        match operand {
            Operand::Local { name, .. } => name.parse().map_or(0, |index: usize| self.homes[index]),
            Operand::Row(parts) => self.latest_home(parts),
            _ => 0,
        }
    }

    fn latest_home(&self, operands: &[Operand]) -> usize {
        let homes = operands.iter().map(|operand| self.home(operand));
        homes.max_by_key(|&block| self.places[block]).unwrap_or(0)
    }

    pub fn parameter(&mut self, bits: usize, range: Option<(u128, u128)>) -> Operand<'a> {
        let name = self.name(0);
        self.function.parameters.push(IrParameter { name, bits, range, is_object: false });
        Operand::Local { name, bits }
    }

    /// One without sources yet.
    pub fn phi(&mut self, bits: usize) -> Operand<'a> {
        let name = self.name(self.current);
        self.function.blocks[self.current].phis.push(PhiNode { name, sources: Vec::new() });
        Operand::Local { name, bits }
    }

    fn add(
        &mut self,
        block: usize,
        action: InstructionKind<'a>,
        operands: Vec<Operand<'a>>,
        bits: usize,
    ) -> Operand<'a> {
        let name = self.name(block);
        let instruction = Instruction { name, bits, action, operands, cleanup: None };
        self.function.blocks[block].instructions.push(instruction);
        Operand::Local { name, bits }
    }

    /// An instruction that keeps its place: a load, a store or a call.
    pub fn effect(
        &mut self,
        action: InstructionKind<'a>,
        operands: Vec<Operand<'a>>,
        bits: usize,
    ) -> Operand<'a> {
        self.add(self.current, action, operands, bits)
    }

    /// An instruction that cannot fail, and reads no memory.
    pub fn pure(
        &mut self,
        action: InstructionKind<'a>,
        operands: Vec<Operand<'a>>,
        bits: usize,
    ) -> Operand<'a> {
        if let Some(simpler) = simplify(&action, &operands, bits) {
            return simpler;
        }
        let key = (action, operands, bits);
        if let Some(known) = self.computed.get(&key) {
            return known.clone();
        }
        let value = self.add(self.latest_home(&key.1), key.0.clone(), key.1.clone(), bits);
        self.computed.insert(key, value.clone());
        value
    }

    pub fn compute(&mut self, name: &'a str, operands: &[Operand<'a>], bits: usize) -> Operand<'a> {
        self.pure(InstructionKind::Compute(name), operands.to_vec(), bits)
    }

    pub fn compare(&mut self, predicate: &'a str, a: &Operand<'a>, b: &Operand<'a>) -> Operand<'a> {
        self.pure(InstructionKind::CompareIntegers(predicate), vec![a.clone(), b.clone()], 1)
    }

    /// A value of which only this is known: it depends on `what` and the operands alone.
    pub fn fixed(&mut self, what: &str, operands: &[Operand<'a>], bits: usize) -> Operand<'a> {
        let digest = digest_of(&what).0;
        let id = number(digest.iter().fold(0, |id, &byte| id << 8 | u128::from(byte)), 128);
        self.compute("fixed", &[&[id], operands].concat(), bits)
    }

    /// Gives a value of the type, as the stack has it, from the low bits of `value`.
    pub fn widen(&mut self, value: Operand<'a>, ty: ValueType) -> Operand<'a> {
        let (bits, is_signed) = ty.significant_bits();
        let low = self.compute("trunc", &[value], bits);
        self.compute(if is_signed { "sext" } else { "zext" }, &[low], ty.bits())
    }
}
