//! The effect of one instruction on a walk.

use super::circuit::{Bit, Word};
use super::lockstep::Place;
use super::machine::Point;
use super::memory::Region;
use super::operators::{compare_floats, compare_integers};
use super::walk::{Frame, MAX_DEPTH, Walk};
use super::words::{constant, number, resize};
use super::{Doubt, REPORT};
use crate::referee::ir::{Action, Beyond, Instruction, Kind, Operand};

const MAX_CONSTANTS: usize = 400;
const MAX_COPIED_BYTES: u128 = 512;
const MALFORMED: Beyond = Beyond("operands that do not fit");

impl<'a> Walk<'_, 'a> {
    /// The point after the instruction, unless that is never reached.
    pub fn step(
        &mut self,
        frame: &mut Frame<'a>,
        instruction: &Instruction<'a>,
        mut at: Point,
    ) -> Result<Option<Point>, Doubt> {
        let Instruction { name, bits, ref action, ref operands, .. } = *instruction;
        let operands = operands.iter().map(|operand| self.value(frame, operand));
        let operands = operands.collect::<Result<Vec<_>, _>>()?;
        let result = match *action {
            Action::Call(_) | Action::CallPointer => {
                let called = Point { values: operands, ..at };
                let after = match *action {
                    Action::Call(callee) => self.call(callee, called, bits)?,
                    _ => self.pass_call(Place::CallPointer, called, bits)?,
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
        frame.values.insert(name, result);
        Ok(Some(at))
    }

    pub fn value(&mut self, frame: &Frame<'a>, operand: &Operand<'a>) -> Result<Word, Beyond> {
        self.machine.circuit.spend(operand.bits() / 4 + 1)?;
        Ok(match *operand {
            Operand::Local { name, bits } => {
                let value = frame.values.get(name).filter(|value| value.len() == bits);
                value.ok_or(Beyond("a value is used outside its loop"))?.clone()
            }
            Operand::Number { value, bits } => number(value, bits),
            Operand::Address { symbol, offset } => {
                let start = self.address(frame, symbol)?;
                let address = number(start.wrapping_add(offset).into(), 64);
                self.machine.memory.derive(&number(start.into(), 64), &address);
                address
            }
            Operand::Row(ref parts) => {
                let parts = parts.iter().map(|part| self.value(frame, part));
                parts.collect::<Result<Vec<_>, _>>()?.concat()
            }
        })
    }

    fn address(&mut self, frame: &Frame<'a>, symbol: &'a str) -> Result<u64, Beyond> {
        if let Some(&address) = self.addresses.get(symbol) {
            return Ok(address);
        }
        let constants = &mut self.machine.constants;
        if self.addresses.len() > MAX_CONSTANTS || self.depth > MAX_DEPTH {
            return Err(Beyond("too many constants"));
        }
        let next = Region::Constants.address(constants.len());
        let address = *constants.entry(self.pair.leader.digest(&[symbol])?).or_insert(next);
        self.addresses.insert(symbol, address);
        if let Ok(data) = self.pair.leader.data(symbol) {
            self.depth += 1;
            let data = self.value(frame, &data)?;
            self.depth -= 1;
            self.machine.memory.add_table(address, data);
        }
        Ok(address)
    }

    fn compute(
        &mut self,
        action: &Action,
        operands: &[Word],
        bits: usize,
        at: &mut Point,
    ) -> Result<Word, Beyond> {
        let machine = &mut *self.machine;
        let (circuit, memory) = (&mut machine.circuit, &mut machine.memory);
        Ok(match (action, operands) {
            (Action::Compute(name), _) => {
                machine.operators.compute(circuit, name, operands, bits)?
            }
            (Action::CompareIntegers(how), [a, b]) => vec![compare_integers(circuit, how, a, b)?],
            (Action::CompareFloats(how), [a, b]) => vec![compare_floats(circuit, how, a, b)?],
            (&Action::Extract { first_bit }, [whole]) => {
                whole.get(first_bit..first_bit + bits).ok_or(MALFORMED)?.to_vec()
            }
            (&Action::Insert { first_bit }, [whole, part]) => {
                let mut whole = whole.clone();
                let place = whole.get_mut(first_bit..first_bit + part.len()).ok_or(MALFORMED)?;
                place.copy_from_slice(part);
                whole
            }
            (Action::Offset { offset, scales }, [base, indices @ ..]) => {
                let mut address = circuit.add(base, &number((*offset).into(), 64));
                for (index, &scale) in indices.iter().zip(scales) {
                    let bytes =
                        circuit.multiply(&resize(index, 64, true), &number(scale.into(), 64));
                    address = circuit.add(&address, &bytes);
                }
                memory.derive(base, &address);
                address
            }
            (Action::Allocate, []) => {
                self.stack_objects += 1;
                number(Region::Stack.address(self.stack_objects).into(), 64)
            }
            (&Action::Load { align }, [address]) => {
                let value = memory.load(circuit, at.memory, (address, align), bits)?;
                machine.loaded.extend((bits <= 64).then(|| value.clone()));
                value
            }
            (&Action::Store { align }, [value, address]) => {
                at.memory = memory.store(circuit, at.memory, (address, align), value);
                Vec::new()
            }
            (Action::Unknown(beyond), _) => return Err(*beyond),
            _ => return Err(MALFORMED),
        })
    }

    fn call(
        &mut self,
        callee: &'a str,
        mut at: Point,
        bits: usize,
    ) -> Result<Option<Point>, Doubt> {
        if callee.strip_prefix('@') == Some(REPORT) {
            self.reports.push(at.clone());
            return Ok(Some(Point { values: Vec::new(), ..at }));
        }
        if let Some(copied) = self.copy(callee, &at)? {
            let Point { memory, values, .. } = &mut at;
            let machine = &mut *self.machine;
            *memory = machine.memory.store(&mut machine.circuit, *memory, (&values[0], 1), &copied);
            values.clear();
            return Ok(Some(at));
        }
        let (own, other) = (self.pair.leader, self.pair.follower);
        if own.resolve(callee) == own.resolve(self.pair.function) {
            // By induction on the depth of the recursion, the inner calls agree.
            return self.pass_call(Place::Recursion, at, bits);
        }
        if own.kind(callee) == Some(Kind::External) || own.is_involved(callee) {
            self.machine.circuit.spend(20_000)?;
            let digest = own.digest(&[callee])?;
            if own.kind(callee) == Some(Kind::External) || other.digest(&[callee]) == Ok(digest) {
                return self.pass_call(Place::Call(digest), at, bits);
            }
        }
        self.enter(callee, at)
    }

    /// The bytes that a short `memcpy`, `memmove` or `memset` writes.
    fn copy(&mut self, callee: &str, at: &Point) -> Result<Option<Word>, Beyond> {
        let (Some(kind), [_, source, length, volatile]) =
            (callee.strip_prefix("@llvm.mem"), &at.values[..])
        else {
            return Ok(None);
        };
        let length = constant(length).filter(|&length| length <= MAX_COPIED_BYTES);
        let (Some(length), [Bit::FALSE]) = (length, &volatile[..]) else { return Ok(None) };
        let machine = &mut *self.machine;
        Ok(match kind.split('.').next() {
            Some("set") => Some(source.repeat(length as usize)),
            Some("cpy" | "move") => {
                let (circuit, bits) = (&mut machine.circuit, length as usize * 8);
                Some(machine.memory.load(circuit, at.memory, (source, 1), bits)?)
            }
            _ => None,
        })
    }
}
