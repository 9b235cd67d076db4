//! Values without their types, and the calls that a test makes with them.

/// The calls of one test, in order.
pub type Case = Vec<Call>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// An index into the catalog.
    pub operation: usize,
    pub arguments: Vec<Value>,
    /// If this is the first call that panics, the case goes on, as a test's destructor can.
    pub looks_past_panic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    /// An integer as `as i128` gives it, a `bool` or a `char`.
    Number(i128),
    /// The bits of an `f64`, which can also hold every `f32`.
    Float(u64),
    Text(String),
    List(Vec<Value>),
    /// A tuple and a struct are their only variant.
    Variant(usize, Vec<Value>),
    /// What the call with this index made.
    Object(usize),
}

impl Value {
    pub const UNIT: Self = Self::Variant(0, Vec::new());

    pub fn float(value: f64) -> Self {
        Self::Float(if value.is_nan() { f64::NAN } else { value }.to_bits())
    }

    pub fn parts(&self) -> &[Value] {
        match self {
            Self::List(parts) | Self::Variant(_, parts) => parts,
            _ => &[],
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Value] {
        match self {
            Self::List(parts) | Self::Variant(_, parts) => parts,
            _ => &mut [],
        }
    }

    /// Whether this value, or one within it, is of the wanted kind.
    pub fn any(&self, is_wanted: &impl Fn(&Value) -> bool) -> bool {
        is_wanted(self) || self.parts().iter().any(|part| part.any(is_wanted))
    }

    /// Changes this value and all within it.
    pub fn edit(&mut self, change: &mut impl FnMut(&mut Value)) {
        change(self);
        self.parts_mut().iter_mut().for_each(|part| part.edit(change));
    }

    /// How hard it is to read. Each way of shrinking lowers it.
    pub fn weight(&self) -> f64 {
        let own = match self {
            Self::Number(number) => {
                (number.unsigned_abs() as f64).ln_1p() + if *number < 0 { 0.5 } else { 0.0 }
            }
            Self::Float(bits) => {
                format!("{:?}", f64::from_bits(*bits)).len() as f64 + {
                    f64::from_bits(*bits).abs().min(1e9).ln_1p() / 10.0
                }
            }
            Self::Text(text) => text.chars().map(|letter| 4.0 + rarity(letter)).sum(),
            Self::List(items) => 4.0 * items.len() as f64,
            Self::Variant(index, _) => 1.0 + *index as f64 / 100.0,
            Self::Object(_) => 0.0,
        };
        own + self.parts().iter().map(Self::weight).sum::<f64>()
    }

    /// The largest magnitude of a number within it.
    pub fn magnitude(&self) -> u128 {
        match self {
            Self::Number(number) => number.unsigned_abs(),
            Self::Float(bits) => f64::from_bits(*bits).abs() as u128,
            _ => self.parts().iter().map(Self::magnitude).max().unwrap_or(0),
        }
    }
}

fn rarity(letter: char) -> f64 {
    match letter {
        'a'..='z' => f64::from(u32::from(letter) - u32::from('a')) / 26.0,
        ' '..='~' => 1.0,
        _ => 3.0,
    }
}

impl Call {
    pub fn magnitude(case: &[Call]) -> u128 {
        case.iter().flat_map(|call| &call.arguments).map(Value::magnitude).max().unwrap_or(0)
    }

    pub fn weight(case: &[Call]) -> f64 {
        case.iter().map(|call| 10.0 + call.arguments.iter().map(Value::weight).sum::<f64>()).sum()
    }
}
