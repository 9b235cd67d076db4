//! How a test builds a value of some type, and takes one apart.

use super::TestValue;
use crate::mutation::api::{ApiType, StructFieldStyle};

/// What the values of a type are made of.
pub enum ValueShape {
    Int(IntInputType),
    Float {
        name: String,
    },
    Bool,
    Char,
    Text,
    /// A map is a sequence of pairs.
    Sequence {
        of: ApiType,
        length: Option<usize>,
    },
    Variants(Vec<InputConstructor>),
    /// A reference, or `Box` and its like.
    Pointer(ApiType),
    /// Closures to choose from, as source.
    Closures(Vec<String>),
    /// A struct with private fields, which only the subject can make.
    Object,
    Unknown,
}

/// An integer type.
#[derive(Clone)]
pub struct IntInputType {
    pub name: String,
    pub bits: u32,
    pub signed: bool,
}

/// One way to write a value: a variant of an enum, a struct or a tuple.
pub struct InputConstructor {
    /// Empty for a tuple.
    pub path: String,
    pub style: StructFieldStyle,
    pub fields: Vec<(String, ApiType)>,
}

impl IntInputType {
    pub fn wrap(&self, number: i128) -> TestValue {
        let (spare, low) = (128 - self.bits, number << (128 - self.bits));
        TestValue::Number(if self.signed { low >> spare } else { (low as u128 >> spare) as i128 })
    }

    /// The least and the greatest value. `u128::MAX` is -1.
    pub fn limits(&self) -> [TestValue; 2] {
        let least = if self.signed { 1i128 << (self.bits - 1) } else { 0 };
        [self.wrap(least), self.wrap(least.wrapping_sub(1))]
    }
}

impl InputConstructor {
    pub fn types(&self) -> impl Iterator<Item = &ApiType> {
        self.fields.iter().map(|(_, ty)| ty)
    }
}
