//! What each operation within a block does, in the prover's instructions.

use std::collections::BTreeMap;

use ristretto_classfile::MethodAccessFlags;

use super::function_builder::{FunctionBuilder, number};
use super::heap_access::{JvmException, field_address, null};
use super::lowered_module::LoweredModule;
use super::pool_names::MemberName;
use super::stack_code::{OpaqueCall, StackOperation};
use super::value_type::{REFERENCE_BITS, ValueType};
use crate::referee::prover::instructions::{InstructionKind, Operand, Result, UnsupportedCode};

/// The values on the stack and in the variables. A `long` or a `double` is one value.
#[derive(Clone, Default)]
pub struct Frame<'a> {
    pub stack: Vec<Operand<'a>>,
    pub variables: BTreeMap<u16, Operand<'a>>,
}

/// Lowers the operations of one block.
pub struct OperationLowering<'b, 'a> {
    pub module: &'a LoweredModule<'a>,
    pub builder: &'b mut FunctionBuilder<'a>,
    pub frame: Frame<'a>,
}

pub const MALFORMED: UnsupportedCode = UnsupportedCode("bytecode that does not fit together");
const ARRAY_STORE: &str = "store a reference in an array";

impl<'a> OperationLowering<'_, 'a> {
    pub fn pop(&mut self) -> Result<Operand<'a>> {
        self.frame.stack.pop().ok_or(MALFORMED)
    }

    /// In the order in which they were pushed.
    pub fn pop_many(&mut self, count: usize) -> Result<Vec<Operand<'a>>> {
        let start = self.frame.stack.len().checked_sub(count).ok_or(MALFORMED)?;
        Ok(self.frame.stack.split_off(start))
    }

    /// False for an operation that ends the block, which is left to the caller.
    pub fn step(&mut self, operation: &'a StackOperation) -> Result<bool> {
        use StackOperation::*;
        let result = match *operation {
            Branch { .. } | Goto(_) | Switch { .. } | Return { .. } | Throw => return Ok(false),
            Number(ty, value) => Some(number(value.into(), ty.bits())),
            Constant(ref text) => Some(self.builder.fixed(text, &[], REFERENCE_BITS)),
            Load(slot) => Some(self.frame.variables.get(&slot).ok_or(MALFORMED)?.clone()),
            Store(slot) => {
                let value = self.pop()?;
                self.frame.variables.insert(slot, value);
                None
            }
            Increment(slot, step) => {
                let value = self.frame.variables.get_mut(&slot).ok_or(MALFORMED)?;
                *value =
                    self.builder.compute("add", &[value.clone(), number(step as u128, 32)], 32);
                None
            }
            Shuffle(code) => self.shuffle(code).map(|()| None)?,
            Compute(name, count, ty) => Some(self.compute(name, count, ty.bits())?),
            Negate(ty) => {
                let operands = [number(0, ty.bits()), self.pop()?];
                Some(self.builder.compute("sub", &operands, ty.bits()))
            }
            Narrow(ty) => self.pop().map(|value| Some(self.builder.widen(value, ty)))?,
            CompareFloats(unordered) => Some(self.compare_floats(unordered)?),
            ArrayLength => self.pop().map(|array| Some(self.builder.length(&array)))?,
            ArrayLoad(ty) => {
                let (index, array) = (self.pop()?, self.pop()?);
                let address = self.builder.item_address(array, index, ty);
                Some(self.builder.load(address, ty))
            }
            // It can fail on the array's class, of which nothing is known.
            ArrayStore(ValueType::Reference) => self.call(ARRAY_STORE, 3, None)?,
            ArrayStore(ty) => {
                let (value, index, array) = (self.pop()?, self.pop()?, self.pop()?);
                let address = self.builder.item_address(array, index, ty);
                self.builder.store(address, value, ty);
                None
            }
            Field { ref member, ty, is_static, writes, ref call } => {
                self.field(member, ty, is_static, writes, call)?
            }
            Invoke { ref member, ref call } => self.invoke(member, call)?,
            InstanceOf(ref class) => {
                let object = self.pop()?;
                let answer = self.builder.fixed(&format!("instanceof {class}"), &[object], 1);
                Some(self.builder.widen(answer, ValueType::Boolean))
            }
            Other(ref call) => self.call(&call.name, call.operands, call.result)?,
        };
        self.frame.stack.extend(result);
        Ok(true)
    }

    /// Takes values from the stack that fill so many of the JVM's words.
    fn pop_words(&mut self, mut words: usize) -> Result<Vec<Operand<'a>>> {
        let mut values = Vec::new();
        while words > 0 {
            values.insert(0, self.pop()?);
            words = words.checked_sub(1 + usize::from(values[0].bits() == 64)).ok_or(MALFORMED)?;
        }
        Ok(values)
    }

    fn shuffle(&mut self, code: u8) -> Result<()> {
        // The words on top and those under them, for `pop`, `pop2`, the six of `dup`, and `swap`.
        const WORDS: [(usize, usize); 9] =
            [(1, 0), (2, 0), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2), (1, 1)];
        let index = usize::from(code - 0x57);
        let (top, under) = (self.pop_words(WORDS[index].0)?, self.pop_words(WORDS[index].1)?);
        self.frame.stack.extend(match index {
            0 | 1 => Vec::new(),
            8 => [top, under].concat(),
            _ => [top.clone(), under, top].concat(),
        });
        Ok(())
    }

    fn compute(&mut self, name: &'static str, count: usize, bits: usize) -> Result<Operand<'a>> {
        let mut operands = self.pop_many(count)?;
        match name {
            "sdiv" | "srem" => {
                let is_zero = self.builder.compare("eq", &operands[1], &number(0, bits));
                self.builder.throw_if(is_zero, JvmException::Arithmetic);
            }
            // The prover's shifts use only the low bits of the distance, as the JVM's do.
            "shl" | "ashr" | "lshr" => {
                operands[1] = self.builder.compute("zext", &operands[1..], bits)
            }
            _ => {}
        }
        Ok(self.builder.compute(name, &operands, bits))
    }

    fn compare_floats(&mut self, unordered: i32) -> Result<Operand<'a>> {
        let operands = self.pop_many(2)?;
        let mut result = number(unordered as u128, 32);
        for (predicate, outcome) in [("olt", -1i32), ("oeq", 0), ("ogt", 1)] {
            let action = InstructionKind::CompareFloats(predicate);
            let holds = self.builder.pure(action, operands.clone(), 1);
            result =
                self.builder.compute("select", &[holds, number(outcome as u128, 32), result], 32);
        }
        Ok(result)
    }

    fn field(
        &mut self,
        member: &MemberName,
        ty: ValueType,
        is_static: bool,
        writes: bool,
        call: &'a OpaqueCall,
    ) -> Result<Option<Operand<'a>>> {
        let module = self.module;
        let found = module.classes.field(member);
        let Some((index, field)) =
            found.filter(|(_, field)| !is_static || module.is_initialised(&field.name.owner))
        else {
            return self.call(&call.name, call.operands, call.result);
        };
        let value = writes.then(|| self.pop()).transpose()?;
        let object = if is_static { null() } else { self.pop()? };
        if !is_static {
            self.builder.check_not_null(&object);
        }
        let is_fixed = field.is_final && module.final_fields_are_fixed();
        Ok(match value {
            Some(_) if is_fixed => return Err(MALFORMED),
            Some(value) => {
                self.builder.store(field_address(object, index), value, ty);
                None
            }
            None if is_fixed => {
                let bits = ty.significant_bits().0;
                let value = self.builder.fixed(&field.name.to_string(), &[object], bits);
                Some(self.builder.widen(value, ty))
            }
            None => Some(self.builder.load(field_address(object, index), ty)),
        })
    }

    fn invoke(&mut self, member: &MemberName, call: &'a OpaqueCall) -> Result<Option<Operand<'a>>> {
        let is_integer = matches!(call.result, Some(ValueType::Int | ValueType::Long));
        let bits = call.result.map_or(0, ValueType::bits);
        Ok(Some(match (member.owner.as_str(), member.name.as_str()) {
            ("java/lang/Math", "min") if is_integer => self.compute("smin", 2, bits)?,
            ("java/lang/Math", "max") if is_integer => self.compute("smax", 2, bits)?,
            ("java/lang/Math", "abs") if is_integer => {
                self.frame.stack.push(number(0, 1));
                self.compute("abs", 2, bits)?
            }
            ("java/lang/String", "length") => self.pop().map(|text| self.builder.length(&text))?,
            ("java/lang/String", "charAt") => {
                let operands = self.pop_many(2)?;
                self.builder.check_index(&operands[0], &operands[1], JvmException::StringIndex);
                let letter = self.builder.fixed("charAt", &operands, 16);
                self.builder.widen(letter, ValueType::Char)
            }
            _ => {
                let Some((name, method)) = self.module.sure_callee(member) else {
                    if self.module.must_inline(&member.to_string()) {
                        return Err(UnsupportedCode("a changed method cannot be looked into"));
                    }
                    return self.call(&call.name, call.operands, call.result);
                };
                let operands = self.pop_many(call.operands)?;
                if !method.has(MethodAccessFlags::STATIC) {
                    self.builder.check_not_null(&operands[0]);
                }
                return Ok(self.call_with(name, operands, call.result));
            }
        }))
    }

    fn call(
        &mut self,
        name: &'a str,
        operands: usize,
        result: Option<ValueType>,
    ) -> Result<Option<Operand<'a>>> {
        self.pop_many(operands).map(|operands| self.call_with(name, operands, result))
    }

    fn call_with(
        &mut self,
        name: &'a str,
        operands: Vec<Operand<'a>>,
        result: Option<ValueType>,
    ) -> Option<Operand<'a>> {
        let bits = result.map_or(0, ValueType::bits);
        let value = self.builder.effect(InstructionKind::Call(name), operands, bits);
        result.map(|ty| self.builder.widen(value, ty))
    }
}
