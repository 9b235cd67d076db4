//! One instruction of a block.

use super::tokens::Cursor;
use super::{Beyond, Module, Operand, PROMISES};

pub struct Instruction<'a> {
    /// Empty where there is no result.
    pub name: &'a str,
    pub bits: usize,
    pub action: Action<'a>,
    pub operands: Vec<Operand<'a>>,
    /// The block that runs if this call panics. Without one, the panic leaves the function.
    pub cleanup: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    /// An operator or intrinsic, whose result depends on its operands alone.
    Compute(&'a str),
    CompareIntegers(&'a str),
    CompareFloats(&'a str),
    Extract {
        first_bit: usize,
    },
    Insert {
        first_bit: usize,
    },
    /// The first operand, plus `offset`, plus each further operand times its scale.
    Offset {
        offset: u64,
        scales: Vec<u64>,
    },
    Allocate,
    Load {
        align: u64,
    },
    Store {
        align: u64,
    },
    Call(&'a str),
    /// The first operand is the function.
    CallPointer,
    /// No obstacle in a block that never runs.
    Unknown(Beyond),
}

impl<'a> Module<'a> {
    pub(super) fn read_instruction(&self, name: &'a str, line: &[&'a str]) -> Instruction<'a> {
        let mut line = Cursor(line);
        let mut operands = Vec::new();
        let (action, bits) = match self.read_action(&mut line, &mut operands) {
            Ok(read) if line.0.is_empty() => read,
            Ok(_) => (Action::Unknown(Beyond("an instruction with more to it")), 0),
            Err(beyond) => (Action::Unknown(beyond), 0),
        };
        Instruction { name, bits, action, operands, cleanup: None }
    }

    /// What the instruction does, and the width of its result.
    fn read_action(
        &self,
        line: &mut Cursor<'_, 'a>,
        operands: &mut Vec<Operand<'a>>,
    ) -> Result<(Action<'a>, usize), Beyond> {
        let opcode = line.take()?;
        let predicate = if matches!(opcode, "icmp" | "fcmp") { line.take()? } else { "" };
        let of = self.read_type(line, 0)?;
        if !matches!(opcode, "alloca" | "load" | "getelementptr" | "call" | "landingpad") {
            operands.push(self.read_value(line, &of, 0)?);
        }
        let mut further = |line: &mut Cursor<'_, 'a>| {
            line.expect(",")?;
            operands.push(self.read_operand(line)?);
            Ok::<_, Beyond>(operands[operands.len() - 1].bits())
        };
        Ok(match opcode {
            "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "and" | "or" | "xor"
            | "shl" | "lshr" | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "icmp"
            | "fcmp" => {
                line.expect(",")?;
                operands.push(self.read_value(line, &of, 0)?);
                match opcode {
                    "icmp" => (Action::CompareIntegers(predicate), 1),
                    "fcmp" => (Action::CompareFloats(predicate), 1),
                    _ => (Action::Compute(opcode), of.bits),
                }
            }
            "freeze" | "fneg" | "landingpad" => (Action::Compute(opcode), of.bits),
            "zext" | "sext" | "trunc" | "bitcast" | "ptrtoint" | "inttoptr" | "sitofp"
            | "uitofp" | "fpext" | "fptrunc" => {
                line.expect("to")?;
                (Action::Compute(opcode), self.read_type(line, 0)?.bits)
            }
            "select" => (Action::Compute(opcode), further(line).and_then(|_| further(line))?),
            "extractvalue" | "insertvalue" => {
                if opcode == "insertvalue" {
                    further(line)?;
                }
                let (mut part, mut first_bit) = (of.clone(), 0);
                while line.eat(",") {
                    let field = part.field(line.number()?)?;
                    (part, first_bit) = (field.of, first_bit + field.first_bit);
                }
                match opcode {
                    "insertvalue" => (Action::Insert { first_bit }, of.bits),
                    _ => (Action::Extract { first_bit }, part.bits),
                }
            }
            "alloca" => alignment(line).map(|_| (Action::Allocate, 64))?,
            "load" | "store" if of.is_dense() => {
                further(line)?;
                match (opcode, alignment(line)?) {
                    ("load", align) => (Action::Load { align }, of.bits),
                    (_, align) => (Action::Store { align }, 0),
                }
            }
            "getelementptr" => {
                further(line)?;
                further(line)?;
                let (mut part, mut offset, mut scales) = (of.clone(), 0, vec![of.size]);
                while line.eat(",") {
                    match (self.read_operand(line)?, part.element().cloned()) {
                        (index, Some(element)) => {
                            operands.push(index);
                            scales.push(element.size);
                            part = element;
                        }
                        (Operand::Number { value, .. }, None) => {
                            let field = part.field(value as u64)?;
                            (part, offset) = (field.of, offset + field.offset);
                        }
                        _ => return Err(Beyond("a computed field")),
                    }
                }
                (Action::Offset { offset, scales }, 64)
            }
            "call" => {
                let callee = line.take()?;
                line.expect("(")?;
                if PROMISES.contains(&callee) {
                    line.0 = &[];
                    return Ok((Action::Compute("assume"), 0));
                }
                *operands = line.list(")", |line| self.read_operand(line))?;
                let action = match callee.strip_prefix("@llvm.") {
                    Some(name) if !name.starts_with("mem") && name != "trap" => {
                        Action::Compute(without_types(name))
                    }
                    _ if callee.starts_with('@') => Action::Call(callee),
                    _ => {
                        operands.insert(0, Operand::Local { name: callee, bits: 64 });
                        Action::CallPointer
                    }
                };
                (action, of.bits)
            }
            _ => return Err(Beyond("an unknown instruction")),
        })
    }
}

fn alignment(line: &mut Cursor) -> Result<u64, Beyond> {
    line.expect(",")?;
    line.expect("align")?;
    line.number()
}

/// The name of an intrinsic without the types at its end. `llvm.trunc` rounds a float, and must not
/// be taken for the instruction of that name.
fn without_types(name: &str) -> &str {
    let is_type = |part: &str| part.get(1..).is_some_and(|bits| bits.parse::<u32>().is_ok());
    let mut name = name;
    while let Some((start, _)) = name.rsplit_once('.').filter(|(_, end)| is_type(end)) {
        name = start;
    }
    if name == "trunc" { "ftrunc" } else { name }
}
