//! Fields, arrays and exceptions, as bytes in the prover's memory.
//!
//! An address holds a reference and an index, so two references to one object share its cells. What
//! is thrown is stored in a cell too, which makes it part of the state that both sides must share.

use super::function_builder::{FunctionBuilder, number};
use super::value_type::{REFERENCE_BITS, ValueType};
use crate::referee::prover::instructions::{InstructionKind, IrFunction, Operand, Terminator};

/// The exceptions that the JVM makes. Their messages do not count.
#[derive(Clone, Copy)]
pub enum JvmException {
    NullPointer = 1,
    ArrayIndex,
    StringIndex,
    Arithmetic,
}

pub const THROW_IF: &str = "throw if";
/// The kinds of cells. Those of arrays are the numbers of their items' types.
const FIELDS: u128 = 16;
const THROWN: u128 = 17;
const CELL_BYTES: u64 = 8;

/// Takes a condition and what to throw.
pub fn throw_if_function() -> IrFunction<'static> {
    let mut builder = FunctionBuilder::new(3, &[0, 1, 2]);
    let (condition, thrown) = (builder.parameter(1, None), builder.parameter(32, None));
    builder.current = 1;
    builder.set_thrown(thrown);
    let blocks = &mut builder.function.blocks;
    let cases = vec![(number(1, 1), 1)];
    blocks[0].exit = Terminator::Switch { value: condition, cases, otherwise: 2 };
    blocks[1].exit = Terminator::Unwind { cleanup: None };
    blocks[2].exit = Terminator::Return(Operand::Row(Vec::new()));
    builder.function
}

pub fn null() -> Operand<'static> {
    number(0, REFERENCE_BITS)
}

/// Its top byte is 0, which is none of the regions that the shared prover knows.
fn address<'a>(kind: u128, object: Operand<'a>, index: Operand<'a>) -> Operand<'a> {
    Operand::Row(vec![number(0, 3), index, object, number(kind, 29 - REFERENCE_BITS)])
}

/// A static field belongs to null.
pub fn field_address(object: Operand, field: usize) -> Operand {
    address(FIELDS, object, number(field as u128, 32))
}

impl<'a> FunctionBuilder<'a> {
    pub fn throw_if(&mut self, condition: Operand<'a>, exception: JvmException) {
        if condition != number(0, 1) {
            let operands = vec![condition, number(exception as u128, 32)];
            self.effect(InstructionKind::Call(THROW_IF), operands, 0);
        }
    }

    pub fn check_not_null(&mut self, reference: &Operand<'a>) {
        let is_null = self.compare("eq", reference, &null());
        self.throw_if(is_null, JvmException::NullPointer);
    }

    /// The block must then end by unwinding.
    pub fn throw(&mut self, exception: Operand<'a>) {
        self.check_not_null(&exception);
        self.set_thrown(Operand::Row(vec![number(0, 32 - REFERENCE_BITS), exception]));
    }

    fn set_thrown(&mut self, thrown: Operand<'a>) {
        self.store(address(THROWN, null(), number(0, 32)), thrown, ValueType::Int);
    }

    /// The length of an array or a string.
    pub fn length(&mut self, object: &Operand<'a>) -> Operand<'a> {
        self.check_not_null(object);
        let length = self.fixed("length", std::slice::from_ref(object), 31);
        self.compute("zext", &[length], 32)
    }

    pub fn check_index(&mut self, object: &Operand<'a>, index: &Operand<'a>, fault: JvmException) {
        let length = self.length(object);
        let is_outside = self.compare("uge", index, &length);
        self.throw_if(is_outside, fault);
    }

    /// Checks the array and the index on the way.
    pub fn item_address(
        &mut self,
        array: Operand<'a>,
        index: Operand<'a>,
        ty: ValueType,
    ) -> Operand<'a> {
        self.check_index(&array, &index, JvmException::ArrayIndex);
        address(ty as u128, array, index)
    }

    pub fn load(&mut self, address: Operand<'a>, ty: ValueType) -> Operand<'a> {
        let action = InstructionKind::Load { align: CELL_BYTES };
        let stored = self.effect(action, vec![address], stored_bits(ty));
        self.widen(stored, ty)
    }

    pub fn store(&mut self, address: Operand<'a>, value: Operand<'a>, ty: ValueType) {
        let stored = self.compute("trunc", &[value], stored_bits(ty));
        self.effect(InstructionKind::Store { align: CELL_BYTES }, vec![stored, address], 0);
    }
}

fn stored_bits(ty: ValueType) -> usize {
    ty.significant_bits().0.next_multiple_of(8)
}
