//! Reads types and operands.

use super::tokens::IrCursor;
use super::{IrSymbolKind, Result};
use crate::referee::prover::instructions::{Operand, UnsupportedCode};

/// The size and the layout of a type.
#[derive(Clone, Debug)]
pub struct IrType {
    pub bits: usize,
    /// Bytes in memory, with padding.
    pub size: u64,
    align: u64,
    is_float: bool,
    parts: IrTypeParts,
}

#[derive(Clone, Debug)]
enum IrTypeParts {
    None,
    Element(Box<IrType>),
    Fields(Vec<IrField>),
}

/// One part of a struct or an array, and where it lies.
#[derive(Clone, Debug)]
pub struct IrField {
    pub ty: IrType,
    pub first_bit: usize,
    pub offset: u64,
}

const MAX_DEPTH: u32 = 8;
const MAX_BITS: u64 = 1 << 17;

impl IrType {
    fn scalar(bits: usize, is_float: bool) -> Self {
        let size = bits.div_ceil(8).next_power_of_two() as u64;
        Self { bits, size, align: size.min(16), is_float, parts: IrTypeParts::None }
    }

    pub fn element(&self) -> Option<&IrType> {
        if let IrTypeParts::Element(element) = &self.parts { Some(element) } else { None }
    }

    pub fn field(&self, index: u64) -> Result<IrField> {
        match &self.parts {
            IrTypeParts::Fields(fields) => fields.get(index as usize).cloned(),
            IrTypeParts::Element(of) if index < MAX_BITS => {
                let (first_bit, offset) = (of.bits * index as usize, of.size * index);
                Some(IrField { ty: (**of).clone(), first_bit, offset })
            }
            _ => None,
        }
        .ok_or(UnsupportedCode("no such field"))
    }

    /// Whether its bits in a row are also its bytes in memory.
    pub fn is_dense(&self) -> bool {
        match self.parts {
            IrTypeParts::None => self.bits.is_multiple_of(8),
            _ => self.bits as u64 == self.size * 8,
        }
    }
}

/// Reads a type and a value of it.
pub fn read_operand<'a>(line: &mut IrCursor<'_, 'a>) -> Result<Operand<'a>> {
    read_typed(line, 0)
}

fn read_typed<'a>(line: &mut IrCursor<'_, 'a>, depth: u32) -> Result<Operand<'a>> {
    let of = read_type(line, depth)?;
    read_value(line, &of, depth)
}

pub fn read_type(line: &mut IrCursor, depth: u32) -> Result<IrType> {
    if depth > MAX_DEPTH {
        return Err(UnsupportedCode("a deep type"));
    }
    let of = match line.take()? {
        "void" => IrType::scalar(0, false),
        "ptr" => IrType::scalar(64, false),
        "float" => IrType::scalar(32, true),
        "double" => IrType::scalar(64, true),
        "[" => {
            let count = line.number()?.min(MAX_BITS + 1);
            line.expect("x")?;
            let of = read_type(line, depth + 1)?;
            line.expect("]")?;
            let (bits, size) = (of.bits * count as usize, of.size * count);
            let parts = IrTypeParts::Element(Box::new(of.clone()));
            IrType { bits, size, parts, is_float: false, ..of }
        }
        "{" => record(line.list("}", |line| read_type(line, depth + 1))?, false),
        "<" if line.eat("{") => {
            let fields = line.list("}", |line| read_type(line, depth + 1))?;
            line.expect(">")?;
            record(fields, true)
        }
        name => match (line.module.symbol(name), name.strip_prefix('i').map(str::parse)) {
            (Some(symbol), _) if symbol.kind == IrSymbolKind::Type => {
                let definition = symbol.lines[0].get(3..).unwrap_or_default();
                read_type(&mut line.module.cursor(definition), depth + 1)?
            }
            (_, Some(Ok(bits @ 1..=128))) => IrType::scalar(bits, false),
            _ => return Err(UnsupportedCode("an unknown type")),
        },
    };
    if of.bits as u64 > MAX_BITS || of.size > MAX_BITS {
        return Err(UnsupportedCode("a large type"));
    }
    Ok(of)
}

pub fn read_value<'a>(line: &mut IrCursor<'_, 'a>, of: &IrType, depth: u32) -> Result<Operand<'a>> {
    let number = |value| Operand::Number { value, bits: of.bits };
    let inner = |line: &mut IrCursor<'_, 'a>| read_typed(line, depth + 1);
    Ok(match line.take()? {
        "undef" | "poison" | "zeroinitializer" | "null" | "false" => number(0),
        "true" => number(1),
        "[" => Operand::Row(line.list("]", inner)?),
        "{" => Operand::Row(line.list("}", inner)?),
        "<" if line.eat("{") => {
            let fields = line.list("}", inner)?;
            line.expect(">")?;
            Operand::Row(fields)
        }
        "inttoptr" if line.eat("(") && line.peek() == "i64" => {
            let value = inner(line)?;
            ["to", "ptr", ")"].iter().try_for_each(|token| line.expect(token))?;
            value
        }
        "getelementptr" if line.eat("(") && line.eat("i8") && line.eat(",") => {
            match line.list(")", inner)?[..] {
                [Operand::Address { symbol, offset: 0 }, Operand::Number { value, bits: 64 }] => {
                    Operand::Address { symbol, offset: value as u64 }
                }
                _ => return Err(UnsupportedCode("a computed constant")),
            }
        }
        name if name.starts_with('%') => Operand::Local { name, bits: of.bits },
        name if name.starts_with('@') => Operand::Address { symbol: name, offset: 0 },
        text if text.starts_with("c\"") => Operand::Row(bytes(text).ok_or(BAD_CONSTANT)?),
        text if of.is_float => number(float(text, of.bits).ok_or(BAD_CONSTANT)?),
        text => number(text.parse::<i128>().map_err(|_| BAD_CONSTANT)? as u128),
    })
}

const BAD_CONSTANT: UnsupportedCode = UnsupportedCode("an unknown constant");

fn record(types: Vec<IrType>, packed: bool) -> IrType {
    let (mut bits, mut size, mut align) = (0, 0u64, 1);
    let mut fields = Vec::new();
    for of in types {
        let wanted = if packed { 1 } else { of.align };
        let (first_bit, offset) = (bits, size.next_multiple_of(wanted));
        (bits, size, align) = (bits + of.bits, offset + of.size, align.max(wanted));
        fields.push(IrField { ty: of, first_bit, offset });
    }
    let size = size.next_multiple_of(align);
    IrType { bits, size, align, is_float: false, parts: IrTypeParts::Fields(fields) }
}

fn bytes<'a>(literal: &str) -> Option<Vec<Operand<'a>>> {
    let mut rest = literal.strip_prefix("c\"")?.strip_suffix('"')?.as_bytes();
    let mut row = Vec::new();
    while !rest.is_empty() {
        let (byte, length) = match rest {
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', ..] => (u8::from_str_radix(str::from_utf8(rest.get(1..3)?).ok()?, 16).ok()?, 3),
            _ => (rest[0], 1),
        };
        row.push(Operand::Number { value: byte.into(), bits: 8 });
        rest = &rest[length..];
    }
    Some(row)
}

/// LLVM writes floats of either width as doubles, in decimal or as their bits.
fn float(text: &str, bits: usize) -> Option<u128> {
    let value = match text.strip_prefix("0x") {
        Some(digits) => f64::from_bits(u64::from_str_radix(digits, 16).ok()?),
        None => text.parse().ok()?,
    };
    Some(if bits == 64 { value.to_bits().into() } else { (value as f32).to_bits().into() })
}
