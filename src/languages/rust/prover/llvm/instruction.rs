//! Reads one instruction of a block.

use super::operand::{read_operand, read_type, read_value};
use super::tokens::IrCursor;
use super::{PROMISES, Result};
use crate::referee::prover::instructions::InstructionKind::*;
use crate::referee::prover::instructions::{
    Instruction, InstructionKind, Operand, UnsupportedCode,
};

pub fn read_instruction<'a>(name: &'a str, mut line: IrCursor<'_, 'a>) -> Instruction<'a> {
    let mut operands = Vec::new();
    let (action, bits) = match read_action(&mut line, &mut operands) {
        Ok(read) if line.rest.is_empty() => read,
        Ok(_) => (Unknown(UnsupportedCode("an instruction with more to it")), 0),
        Err(reason) => (Unknown(reason), 0),
    };
    Instruction { name, bits, action, operands, cleanup: None }
}

/// What the instruction does, and the width of its result.
fn read_action<'a>(
    line: &mut IrCursor<'_, 'a>,
    operands: &mut Vec<Operand<'a>>,
) -> Result<(InstructionKind<'a>, usize)> {
    let opcode = line.take()?;
    let predicate = if matches!(opcode, "icmp" | "fcmp") { line.take()? } else { "" };
    let of = read_type(line, 0)?;
    if !matches!(opcode, "alloca" | "load" | "getelementptr" | "call" | "landingpad") {
        operands.push(read_value(line, &of, 0)?);
    }
    let mut further = |line: &mut IrCursor<'_, 'a>| {
        line.expect(",")?;
        operands.push(read_operand(line)?);
        Ok::<_, UnsupportedCode>(operands[operands.len() - 1].bits())
    };
    Ok(match opcode {
        "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "and" | "or" | "xor"
        | "shl" | "lshr" | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "icmp"
        | "fcmp" => {
            line.expect(",")?;
            operands.push(read_value(line, &of, 0)?);
            match opcode {
                "icmp" => (CompareIntegers(predicate), 1),
                "fcmp" => (CompareFloats(predicate), 1),
                _ => (Compute(opcode), of.bits),
            }
        }
        "freeze" | "fneg" | "landingpad" => (Compute(opcode), of.bits),
        "zext" | "sext" | "trunc" | "bitcast" | "ptrtoint" | "inttoptr" | "sitofp" | "uitofp"
        | "fpext" | "fptrunc" => {
            line.expect("to")?;
            (Compute(opcode), read_type(line, 0)?.bits)
        }
        "select" => (Compute(opcode), further(line).and_then(|_| further(line))?),
        "extractvalue" | "insertvalue" => {
            if opcode == "insertvalue" {
                further(line)?;
            }
            let (mut part, mut first_bit) = (of.clone(), 0);
            while line.eat(",") {
                let field = part.field(line.number()?)?;
                (part, first_bit) = (field.ty, first_bit + field.first_bit);
            }
            match opcode {
                "insertvalue" => (Insert { first_bit }, of.bits),
                _ => (Extract { first_bit }, part.bits),
            }
        }
        "alloca" => alignment(line).map(|_| (Allocate, 64))?,
        "load" | "store" if of.is_dense() => {
            further(line)?;
            match (opcode, alignment(line)?) {
                ("load", align) => (Load { align }, of.bits),
                (_, align) => (Store { align }, 0),
            }
        }
        "getelementptr" => {
            further(line)?;
            further(line)?;
            let (mut part, mut offset, mut scales) = (of.clone(), 0, vec![of.size]);
            while line.eat(",") {
                match (read_operand(line)?, part.element().cloned()) {
                    (index, Some(element)) => {
                        operands.push(index);
                        scales.push(element.size);
                        part = element;
                    }
                    (Operand::Number { value, .. }, None) => {
                        let field = part.field(value as u64)?;
                        (part, offset) = (field.ty, offset + field.offset);
                    }
                    _ => return Err(UnsupportedCode("a computed field")),
                }
            }
            (Offset { offset, scales }, 64)
        }
        "call" => {
            let callee = line.take()?;
            line.expect("(")?;
            if PROMISES.contains(&callee) {
                line.rest = &[];
                return Ok((Compute("assume"), 0));
            }
            *operands = line.list(")", read_operand)?;
            let action = match callee.strip_prefix("@llvm.") {
                Some(name) if !name.starts_with("mem") && name != "trap" => {
                    Compute(without_types(name))
                }
                _ if callee.starts_with('@') => Call(callee),
                _ => {
                    operands.insert(0, Operand::Local { name: callee, bits: 64 });
                    CallPointer
                }
            };
            (action, of.bits)
        }
        _ => return Err(UnsupportedCode("an unknown instruction")),
    })
}

fn alignment(line: &mut IrCursor) -> Result<u64> {
    line.expect(",")?;
    line.expect("align")?;
    line.number()
}

/// The name of an intrinsic without the types at its end. `llvm.trunc` rounds a float, and must not
/// be taken for the instruction of that name.
fn without_types(mut name: &str) -> &str {
    let is_type = |part: &str| part.get(1..).is_some_and(|bits| bits.parse::<u32>().is_ok());
    while let Some((start, _)) = name.rsplit_once('.').filter(|(_, end)| is_type(end)) {
        name = start;
    }
    if name == "trunc" { "ftrunc" } else { name }
}
