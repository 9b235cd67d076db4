//! Values without their types, and the calls that a test makes with them.

/// The calls of one test, in order.
pub type CallSequence = Vec<TestCall>;

/// One operation with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TestCall {
    /// An index into the catalog.
    pub operation: usize,
    pub arguments: Vec<TestValue>,
    /// If this is the first call that panics, the case goes on, as a test's destructor can.
    pub looks_past_panic: bool,
}

/// An argument or a result.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TestValue {
    /// An integer as `as i128` gives it, a `bool` or a `char`.
    Number(i128),
    /// The bits of an `f64`, which can also hold every `f32`.
    Float(u64),
    Text(String),
    List(Vec<TestValue>),
    /// A tuple and a struct are their only variant.
    Variant(usize, Vec<TestValue>),
    /// What the call with this index made.
    Object(usize),
    Null,
    /// In place of a result, in a language whose tests can catch it and go on.
    Thrown(Box<ThrownException>),
}

/// What a test can tell about an exception.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ThrownException {
    pub class: String,
    /// The nearest class that a test can name, as it would write it.
    pub visible_class: String,
    /// Only one that the subject wrote.
    pub message: Option<String>,
}

impl TestValue {
    pub const UNIT: Self = Self::Variant(0, Vec::new());

    pub fn float(value: f64) -> Self {
        Self::Float(if value.is_nan() { f64::NAN } else { value }.to_bits())
    }

    pub fn parts(&self) -> &[TestValue] {
        match self {
            Self::List(parts) | Self::Variant(_, parts) => parts,
            _ => &[],
        }
    }

    pub fn parts_mut(&mut self) -> &mut [TestValue] {
        match self {
            Self::List(parts) | Self::Variant(_, parts) => parts,
            _ => &mut [],
        }
    }

    /// Whether this value, or one within it, is of the wanted kind.
    pub fn any(&self, is_wanted: &impl Fn(&TestValue) -> bool) -> bool {
        is_wanted(self) || self.parts().iter().any(|part| part.any(is_wanted))
    }

    pub fn thrown(&self) -> Option<&ThrownException> {
        if let Self::Thrown(exception) = self { Some(exception) } else { None }
    }

    /// Changes this value and all within it.
    pub fn edit(&mut self, change: &mut impl FnMut(&mut TestValue)) {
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
                let float = f64::from_bits(*bits);
                format!("{float:?}").len() as f64 + float.abs().min(1e9).ln_1p() / 10.0
            }
            Self::Text(text) => text.chars().map(|letter| 4.0 + rarity(letter)).sum(),
            Self::List(items) => 4.0 * items.len() as f64,
            Self::Variant(index, _) => 1.0 + *index as f64 / 100.0,
            Self::Object(_) | Self::Thrown(_) => 0.0,
            Self::Null => 12.0,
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

impl TestCall {
    pub fn magnitude(case: &[TestCall]) -> u128 {
        case.iter().flat_map(|call| &call.arguments).map(TestValue::magnitude).max().unwrap_or(0)
    }

    pub fn weight(case: &[TestCall]) -> f64 {
        let arguments = |call: &Self| call.arguments.iter().map(TestValue::weight).sum::<f64>();
        case.iter().map(|call| 10.0 + arguments(call)).sum()
    }
}
