//! Reads bytecode into a few kinds of operations, which name their constants in place of an index.

use itertools::Itertools;
use ristretto_classfile::Constant;
use ristretto_classfile::attributes::Instruction;

use super::pool_names::{MemberName, constant_text};
use super::value_type::ValueType::{self, *};
use super::value_type::{TYPES, signature};
use crate::languages::java::bytecode::Class;

/// One instruction. Jumps go to the index of another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StackOperation {
    /// Its bits. Null is a reference of 0.
    Number(ValueType, u64),
    /// A string or a class.
    Constant(String),
    Load(u16),
    Store(u16),
    Increment(u16, i32),
    /// `pop` to `swap`, by its opcode.
    Shuffle(u8),
    /// An operator of the shared prover, with its number of operands and the type of its result.
    Compute(&'static str, usize, ValueType),
    Negate(ValueType),
    Narrow(ValueType),
    /// With its result where an operand is NaN.
    CompareFloats(i32),
    ArrayLength,
    ArrayLoad(ValueType),
    ArrayStore(ValueType),
    Field {
        member: MemberName,
        ty: ValueType,
        is_static: bool,
        writes: bool,
        call: OpaqueCall,
    },
    Invoke {
        member: MemberName,
        call: OpaqueCall,
    },
    InstanceOf(String),
    /// An allocation, a cast, a lock or an `invokedynamic`.
    Other(OpaqueCall),
    /// It compares two values, or one with zero or null.
    Branch {
        predicate: &'static str,
        operands: usize,
        target: usize,
    },
    Goto(usize),
    Switch {
        cases: Vec<(i32, usize)>,
        otherwise: usize,
    },
    Return {
        has_value: bool,
    },
    Throw,
}

/// An instruction as a call of which only this is known: the same one does the same in the same state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpaqueCall {
    pub name: String,
    pub operands: usize,
    pub result: Option<ValueType>,
}

/// Nothing for an instruction that javac no longer emits. `at` is its index.
pub fn read(class: &Class, instruction: &Instruction, at: usize) -> Option<StackOperation> {
    use Instruction as I;
    use StackOperation::*;
    let code = instruction.code();
    let after = |first: u8| usize::from(code - first);
    let int = |value: i32| Number(Int, (value as u32).into());
    let relative = |offset: i32| at.checked_add_signed(offset as isize);
    let other = |index: u16, operands, result| {
        let name = format!("{code} {}", constant_text(class, index)?);
        Some(Other(OpaqueCall { name, operands, result }))
    };
    let plain =
        |operands, result| Other(OpaqueCall { name: instruction.to_string(), operands, result });
    Some(match *instruction {
        I::Aconst_null => Number(Reference, 0),
        I::Bipush(value) => int(value.into()),
        I::Sipush(value) => int(value.into()),
        I::Ldc(index) => constant(class, index.into())?,
        I::Ldc_w(index) | I::Ldc2_w(index) => constant(class, index)?,
        I::Iload(n) | I::Lload(n) | I::Fload(n) | I::Dload(n) | I::Aload(n) => Load(n.into()),
        I::Istore(n) | I::Lstore(n) | I::Fstore(n) | I::Dstore(n) | I::Astore(n) => Store(n.into()),
        I::Iload_w(n) | I::Lload_w(n) | I::Fload_w(n) | I::Dload_w(n) | I::Aload_w(n) => Load(n),
        I::Istore_w(n) | I::Lstore_w(n) | I::Fstore_w(n) | I::Dstore_w(n) | I::Astore_w(n) => {
            Store(n)
        }
        I::Iinc(slot, step) => Increment(slot.into(), step.into()),
        I::Iinc_w(slot, step) => Increment(slot, step.into()),
        I::Ifeq(to) | I::Ifne(to) | I::Iflt(to) | I::Ifge(to) | I::Ifgt(to) | I::Ifle(to) => {
            branch(after(0x99), 1, to)
        }
        I::If_icmpeq(to) | I::If_icmpne(to) | I::If_icmplt(to) | I::If_icmpge(to) => {
            branch(after(0x9f), 2, to)
        }
        I::If_icmpgt(to) | I::If_icmple(to) => branch(after(0x9f), 2, to),
        I::If_acmpeq(to) | I::If_acmpne(to) => branch(after(0xa5), 2, to),
        I::Ifnull(to) | I::Ifnonnull(to) => branch(after(0xc6), 1, to),
        I::Goto(to) => Goto(to.into()),
        I::Goto_w(to) => Goto(to.try_into().ok()?),
        I::Tableswitch(ref table) => {
            let cases = (table.low..=table.high).zip(&table.offsets);
            let cases = cases.map(|(case, &offset)| Some((case, relative(offset)?)));
            Switch { cases: cases.collect::<Option<_>>()?, otherwise: relative(table.default)? }
        }
        I::Lookupswitch(ref table) => {
            let cases = table.pairs.iter().map(|(&case, &offset)| Some((case, relative(offset)?)));
            Switch { cases: cases.collect::<Option<_>>()?, otherwise: relative(table.default)? }
        }
        I::Getstatic(index) | I::Putstatic(index) | I::Getfield(index) | I::Putfield(index) => {
            let member = MemberName::read(class, index)?;
            let ty = ValueType::from_descriptor(&member.descriptor)?;
            let (is_static, writes) = (after(0xb2) < 2, after(0xb2) % 2 == 1);
            let operands = usize::from(!is_static) + usize::from(writes);
            let name = format!("{code} {member}");
            let call = OpaqueCall { name, operands, result: (!writes).then_some(ty) };
            Field { member, ty, is_static, writes, call }
        }
        I::Invokevirtual(index)
        | I::Invokespecial(index)
        | I::Invokestatic(index)
        | I::Invokeinterface(index, _) => {
            let member = MemberName::read(class, index)?;
            let (parameters, result) = signature(&member.descriptor)?;
            let operands =
                parameters.len() + usize::from(!matches!(instruction, I::Invokestatic(_)));
            Invoke {
                call: OpaqueCall { name: format!("{code} {member}"), operands, result },
                member,
            }
        }
        I::Invokedynamic(index) => {
            let pool = &class.constant_pool;
            let (_, &name_and_type) = pool.try_get_invoke_dynamic(index).ok()?;
            let (_, &descriptor) = pool.try_get_name_and_type(name_and_type).ok()?;
            let (parameters, result) = signature(pool.try_get_utf8(descriptor).ok()?.as_str()?)?;
            other(index, parameters.len(), result)?
        }
        I::New(index) => other(index, 0, Some(Reference))?,
        I::Anewarray(index) | I::Checkcast(index) => other(index, 1, Some(Reference))?,
        I::Multianewarray(index, sizes) => other(index, sizes.into(), Some(Reference))?,
        I::Newarray(_) => plain(1, Some(Reference)),
        I::Monitorenter | I::Monitorexit => plain(1, None),
        I::Instanceof(index) => InstanceOf(constant_text(class, index)?),
        I::Arraylength => ArrayLength,
        I::Athrow => Throw,
        _ => without_operand(code)?,
    })
}

fn without_operand(code: u8) -> Option<StackOperation> {
    use StackOperation::*;
    const ARITHMETIC: [[&str; 2]; 5] =
        [["add", "fadd"], ["sub", "fsub"], ["mul", "fmul"], ["sdiv", "fdiv"], ["srem", "frem"]];
    const BITWISE: [&str; 6] = ["shl", "ashr", "lshr", "and", "or", "xor"];
    let n = |first: u8| usize::from(code - first);
    Some(match code {
        0x02..=0x08 => Number(Int, ((i32::from(code) - 3) as u32).into()),
        0x09..=0x0a => Number(Long, n(0x09) as u64),
        0x0b..=0x0d => Number(Float, (n(0x0b) as f32).to_bits().into()),
        0x0e..=0x0f => Number(Double, (n(0x0e) as f64).to_bits()),
        0x1a..=0x2d => Load(n(0x1a) as u16 % 4),
        0x2e..=0x35 => ArrayLoad(TYPES[n(0x2e)]),
        0x3b..=0x4e => Store(n(0x3b) as u16 % 4),
        0x4f..=0x56 => ArrayStore(TYPES[n(0x4f)]),
        0x57..=0x5f => Shuffle(code),
        0x60..=0x73 => Compute(ARITHMETIC[n(0x60) / 4][n(0x60) % 4 / 2], 2, TYPES[n(0x60) % 4]),
        0x74..=0x75 => Negate(TYPES[n(0x74)]),
        0x76..=0x77 => Compute("fneg", 1, TYPES[n(0x74)]),
        0x78..=0x83 => Compute(BITWISE[n(0x78) / 2], 2, TYPES[n(0x78) % 2]),
        0x85..=0x90 => {
            let (from, to) = (0..4).cartesian_product(0..4).filter(|(a, b)| a != b).nth(n(0x85))?;
            let name = match (from, to) {
                (0, 1) => "sext",
                (1, 0) => "trunc",
                (0 | 1, _) => "sitofp",
                (_, 0 | 1) => "fptosi.sat",
                (2, _) => "fpext",
                _ => "fptrunc",
            };
            Compute(name, 1, TYPES[to])
        }
        0x91..=0x93 => Narrow(TYPES[5 + n(0x91)]),
        0x94 => Compute("scmp", 2, Int),
        0x95 | 0x97 => CompareFloats(-1),
        0x96 | 0x98 => CompareFloats(1),
        0xac..=0xb1 => Return { has_value: code != 0xb1 },
        _ => return None,
    })
}

fn branch(comparison: usize, operands: usize, target: u16) -> StackOperation {
    let predicate = ["eq", "ne", "slt", "sge", "sgt", "sle"][comparison];
    StackOperation::Branch { predicate, operands, target: target.into() }
}

fn constant(class: &Class, index: u16) -> Option<StackOperation> {
    Some(match *class.constant_pool.get(index)? {
        Constant::Integer(value) => StackOperation::Number(Int, (value as u32).into()),
        Constant::Long(value) => StackOperation::Number(Long, value as u64),
        Constant::Float(value) => StackOperation::Number(Float, value.to_bits().into()),
        Constant::Double(value) => StackOperation::Number(Double, value.to_bits()),
        Constant::String(_) | Constant::Class(_) => {
            StackOperation::Constant(constant_text(class, index)?)
        }
        _ => return None,
    })
}
