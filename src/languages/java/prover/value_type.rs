//! The types of the JVM's values, and their sizes in a proof.

use ristretto_classfile::{FieldType, JavaStr};

use ValueType::*;

/// In the order in which the opcodes of arrays have them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueType {
    Int,
    Long,
    Float,
    Double,
    Reference,
    Byte,
    Char,
    Short,
    Boolean,
}

pub const TYPES: [ValueType; 8] = [Int, Long, Float, Double, Reference, Byte, Char, Short];

/// A run of the prover meets far fewer objects than these bits can tell apart.
pub const REFERENCE_BITS: usize = 16;

impl ValueType {
    /// On the stack and in a variable.
    pub fn bits(self) -> usize {
        match self {
            Long | Double => 64,
            Reference => REFERENCE_BITS,
            _ => 32,
        }
    }

    /// Those of its bits that can vary, and whether the rest repeat the sign.
    pub fn significant_bits(self) -> (usize, bool) {
        match self {
            Boolean => (1, false),
            Byte => (8, true),
            Char => (16, false),
            Short => (16, true),
            _ => (self.bits(), false),
        }
    }

    pub fn from_descriptor(descriptor: &str) -> Option<Self> {
        let letter = descriptor.chars().next()?;
        let index = "IJFDLBCS".find(letter).or((letter == '[').then_some(4));
        index.map(|index| TYPES[index]).or((letter == 'Z').then_some(Boolean))
    }
}

/// The types of a method's parameters, and of its result.
pub fn signature(descriptor: &str) -> Option<(Vec<ValueType>, Option<ValueType>)> {
    let parsed = FieldType::parse_method_descriptor(JavaStr::try_from_str(descriptor).ok()?);
    let (parameters, result) = parsed.ok()?;
    let read = |ty: &FieldType| ValueType::from_descriptor(&ty.descriptor());
    Some((parameters.iter().map(read).collect::<Option<_>>()?, result.as_ref().and_then(read)))
}
