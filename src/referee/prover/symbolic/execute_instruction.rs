//! The effect of one instruction on a walk.

use super::bit_vectors::{constant, number, resize};
use super::circuit::{Bit, BitVector};
use super::executor::{MAX_DEPTH, NextPathState, SymbolicExecutor};
use super::lockstep::SyncPointKind;
use super::machine::{PathState, SymbolicMachine};
use super::memory::MemoryRegion;
use crate::referee::prover::instructions::{
    CalleeKind, Instruction, InstructionKind, Operand, Result, UnsupportedCode,
};

const MAX_CONSTANTS: usize = 400;
const MAX_COPIED_BYTES: u128 = 512;
const MALFORMED: UnsupportedCode = UnsupportedCode("operands that do not fit");

impl<'a> SymbolicExecutor<'_, 'a> {
    /// The point after the instruction, unless that is never reached.
    pub fn step(&mut self, instruction: &Instruction<'a>, mut at: PathState) -> NextPathState {
        let Instruction { name, bits, ref action, ref operands, .. } = *instruction;
        let operands = operands.iter().map(|operand| self.value(operand));
        let operands = operands.collect::<Result<Vec<_>, _>>()?;
        let result = match *action {
            InstructionKind::Call(_) | InstructionKind::CallPointer => {
                let called = PathState { values: operands, ..at };
                let after = match *action {
                    InstructionKind::Call(callee) => self.call(callee, called, bits)?,
                    _ => self.pass_call(SyncPointKind::CallPointer, called, bits)?,
                };
                let Some(after) = after else { return Ok(None) };
                at = after;
                at.values.pop().unwrap_or_default()
            }
            _ => self.compute(action, &operands, bits, &mut at)?,
        };
        if result.len() != bits {
            return Err(MALFORMED.into());
        }
        self.frame.values.insert(name, result);
        Ok(Some(at))
    }

    pub fn value(&mut self, operand: &Operand<'a>) -> Result<BitVector> {
        self.machine.circuit.spend(operand.bits() / 4 + 1)?;
        Ok(match *operand {
            Operand::Local { name, bits } => {
                let value = self.frame.values.get(name).filter(|value| value.len() == bits);
                value.ok_or(UnsupportedCode("a value is used outside its loop"))?.clone()
            }
            Operand::Number { value, bits } => number(value, bits),
            Operand::Address { symbol, offset } => {
                let start = self.address(symbol)?;
                let address = number(start.wrapping_add(offset).into(), 64);
                self.machine.memory.derive(&number(start.into(), 64), &address);
                address
            }
            Operand::Row(ref parts) => {
                let parts = parts.iter().map(|part| self.value(part));
                parts.collect::<Result<Vec<_>, _>>()?.concat()
            }
        })
    }

    fn address(&mut self, symbol: &'a str) -> Result<u64> {
        if let Some(&address) = self.addresses.get(symbol) {
            return Ok(address);
        }
        let constants = &mut self.machine.constants;
        if self.addresses.len() > MAX_CONSTANTS || self.depth > MAX_DEPTH {
            return Err(UnsupportedCode("too many constants"));
        }
        let next = MemoryRegion::Constants.address(constants.len());
        let address = *constants.entry(self.pair.leader.digest(symbol)?).or_insert(next);
        self.addresses.insert(symbol, address);
        if let Ok(data) = self.pair.leader.data(symbol) {
            self.depth += 1;
            let data = self.value(&data)?;
            self.depth -= 1;
            self.machine.memory.add_table(address, data);
        }
        Ok(address)
    }

    fn compute(
        &mut self,
        action: &InstructionKind,
        operands: &[BitVector],
        bits: usize,
        at: &mut PathState,
    ) -> Result<BitVector> {
        use InstructionKind::*;
        let SymbolicMachine { circuit, memory, operators, loaded, .. } = &mut *self.machine;
        Ok(match (action, operands) {
            (Compute(name), _) => operators.compute(circuit, name, operands, bits)?,
            (CompareIntegers(how), [a, b]) => {
                vec![circuit.compare_integers(how, a, b)?]
            }
            (CompareFloats(how), [a, b]) => {
                vec![circuit.compare_floats(how, a, b)?]
            }
            (&Extract { first_bit }, [whole]) => {
                whole.get(first_bit..first_bit + bits).ok_or(MALFORMED)?.to_vec()
            }
            (&Insert { first_bit }, [whole, part]) => {
                let mut whole = whole.clone();
                let place = whole.get_mut(first_bit..first_bit + part.len()).ok_or(MALFORMED)?;
                place.copy_from_slice(part);
                whole
            }
            (Offset { offset, scales }, [base, indices @ ..]) => {
                let mut address = circuit.add(base, &number((*offset).into(), 64));
                for (index, &scale) in indices.iter().zip(scales) {
                    let bytes =
                        circuit.multiply(&resize(index, 64, true), &number(scale.into(), 64));
                    address = circuit.add(&address, &bytes);
                }
                memory.derive(base, &address);
                address
            }
            (Allocate, []) => {
                self.stack_objects += 1;
                number(MemoryRegion::Stack.address(self.stack_objects).into(), 64)
            }
            (&Load { align }, [address]) => {
                let value = memory.load(circuit, at.memory, (address, align), bits)?;
                loaded.extend((bits <= 64).then(|| value.clone()));
                value
            }
            (&Store { align }, [value, address]) => {
                at.memory = memory.store(circuit, at.memory, (address, align), value);
                Vec::new()
            }
            (Unknown(reason), _) => return Err(*reason),
            _ => return Err(MALFORMED),
        })
    }

    fn call(&mut self, callee: &'a str, at: PathState, bits: usize) -> NextPathState {
        let kind = self.pair.leader.callee(callee);
        if kind == CalleeKind::Report {
            self.reports.push(at.clone());
            return Ok(Some(PathState { values: Vec::new(), ..at }));
        }
        if let Some(copied) = self.copy(kind, &at)? {
            let SymbolicMachine { circuit, memory, .. } = &mut *self.machine;
            let memory = memory.store(circuit, at.memory, (&at.values[0], 1), &copied);
            return Ok(Some(PathState { memory, values: Vec::new(), ..at }));
        }
        let (own, other) = (self.pair.leader, self.pair.follower);
        if own.resolve(callee) == own.resolve(self.pair.function) {
            // By induction on the depth of the recursion, the inner calls agree.
            return self.pass_call(SyncPointKind::Recursion, at, bits);
        }
        if kind != CalleeKind::Defined || own.is_complex(callee) {
            self.machine.circuit.spend(20_000)?;
            let digest = own.digest(callee)?;
            if kind != CalleeKind::Defined || other.digest(callee) == Ok(digest) {
                return self.pass_call(SyncPointKind::Call(digest), at, bits);
            }
        }
        self.enter(callee, at)
    }

    /// The bytes that a short copy or fill writes.
    fn copy(&mut self, kind: CalleeKind, at: &PathState) -> Result<Option<BitVector>> {
        let [_, source, length, volatile] = &at.values[..] else { return Ok(None) };
        let length = constant(length).filter(|&length| length <= MAX_COPIED_BYTES);
        let (Some(length), [Bit::FALSE]) = (length, &volatile[..]) else { return Ok(None) };
        let SymbolicMachine { circuit, memory, .. } = &mut *self.machine;

        let bits = length as usize * 8;
        Ok(match kind {
            CalleeKind::FillBytes => Some(source.repeat(length as usize)),
            CalleeKind::CopyBytes => Some(memory.load(circuit, at.memory, (source, 1), bits)?),
            _ => None,
        })
    }
}
