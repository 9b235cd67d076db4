//! The operations that a test can perform on a subject, and how their language writes them.

use std::sync::Arc;

use super::{TestValue, ValueShape};
use crate::mutation::api::ApiType;
use crate::referee::KillingTestCalls;

/// What a test can do with one subject. Each language makes this from the subject's `PublicApi`.
pub trait OperationCatalog: Send + Sync {
    fn operations(&self) -> &[TestOperation];

    fn shape(&self, ty: &ApiType) -> ValueShape;

    /// Whether a value's parts are all there is to it.
    fn is_plain(&self, ty: &ApiType) -> bool;

    /// The same catalog with only the operations whose index is kept.
    fn retaining(&self, keeps: &dyn Fn(usize) -> bool) -> Arc<dyn OperationCatalog>;

    /// A test that reads cases from its input, performs them, and emits their results.
    fn write_driver(&self) -> DriverSource;

    /// A test that a person would not mind reading.
    fn write_test(&self, plan: &KillingTestCalls, asserting: WhichCallsToAssert) -> String;

    /// Whether the mutant may keep something from one call to the next where the subject does not.
    fn may_add_global_state(&self, subject: &str, mutant: &str) -> bool;

    /// Whether null is a value of this type.
    fn is_nullable(&self, _: &ApiType) -> bool {
        false
    }

    /// Whether an object can be passed any number of times, also twice to one call.
    fn shares_objects(&self) -> bool {
        false
    }

    /// Whether an object of the first type can stand where the second is wanted.
    fn fits(&self, object: &ApiType, wanted: &ApiType) -> bool {
        object == wanted
    }

    /// How many inputs of one function are worth running, where each needs a run of its own.
    fn max_isolated_inputs(&self) -> usize {
        usize::MAX
    }

    /// How many values a character can have, if these are the numbers from 0 without a gap.
    fn character_count(&self) -> Option<i128> {
        None
    }

    /// The object's type, if the parameter is a reference to one.
    fn borrowed_object<'t>(&self, ty: &'t ApiType) -> Option<&'t ApiType> {
        let ApiType::Reference { to, .. } = ty else { return None };
        matches!(self.shape(to), ValueShape::Object).then_some(to)
    }

    /// The type of the plain value that a call can change through this parameter.
    fn changed<'t>(&self, ty: &'t ApiType) -> Option<&'t ApiType> {
        let ApiType::Reference { mutable: true, to } = ty else { return None };
        self.borrowed_object(ty).is_none().then_some(to)
    }

    /// Every value of a plain type, unless there are more than `limit`.
    fn domain(&self, ty: &ApiType, limit: usize, depth: u32) -> Option<Vec<TestValue>> {
        let depth = depth.checked_sub(1)?;
        let mut values: Vec<_> = match self.shape(ty) {
            ValueShape::Bool => vec![TestValue::Number(0), TestValue::Number(1)],
            ValueShape::Int(int) if int.bits <= 16 => {
                (0..1 << int.bits).map(|n| int.wrap(n)).collect()
            }
            ValueShape::Char => (0..self.character_count()?).map(TestValue::Number).collect(),
            ValueShape::Pointer(to) => self.domain(&to, limit, depth)?,
            ValueShape::Sequence { of, length: Some(length) } => {
                let rows = self.product(&vec![&of; length], limit, depth)?;
                rows.into_iter().map(TestValue::List).collect()
            }
            ValueShape::Variants(variants) => {
                let mut values = Vec::new();
                for (index, variant) in variants.iter().enumerate() {
                    let room = limit.checked_sub(values.len())?;
                    let rows = self.product(&Vec::from_iter(variant.types()), room, depth)?;
                    values.extend(rows.into_iter().map(|row| TestValue::Variant(index, row)));
                }
                values
            }
            _ => return None,
        };
        values.extend(self.is_nullable(ty).then_some(TestValue::Null));
        (values.len() <= limit).then_some(values)
    }

    fn product(&self, types: &[&ApiType], limit: usize, depth: u32) -> Option<Vec<Vec<TestValue>>> {
        types.iter().try_fold(vec![Vec::new()], |rows, ty| {
            let values = self.domain(ty, limit / rows.len().max(1), depth)?;
            let longer = |row: &Vec<TestValue>, value: &TestValue| {
                [&row[..], std::slice::from_ref(value)].concat()
            };
            Some(rows.iter().flat_map(|row| values.iter().map(move |it| longer(row, it))).collect())
        })
    }
}

/// The text of a driver.
pub struct DriverSource {
    pub text: String,
    /// For each line, the operations that need it.
    pub users: Vec<Vec<usize>>,
}

/// Which results a test asserts.
#[derive(Clone, Copy, PartialEq)]
pub enum WhichCallsToAssert {
    LastCall,
    EveryCall,
}

/// One thing that a test can do: a call, or reading or setting a field, at plain types.
#[derive(Clone, Debug, PartialEq)]
pub struct TestOperation {
    pub name: String,
    /// An expression with a `$` for each parameter, in order.
    pub text: String,
    pub parameters: Vec<TestOperationParameter>,
    pub output: ApiType,
    /// The object that it gives, bare or in `Some` or `Ok`.
    pub makes: Option<ApiType>,
    /// The line of the function, if the operation is exactly a call of one without generics.
    pub line: Option<u32>,
    pub is_method: bool,
    /// It makes a poor test, such as one that reads private state from debug output. So it is tried
    /// only on the mutants that nothing else has killed.
    pub is_last_resort: bool,
    /// It runs none of the subject's code, so no case is made for its sake.
    pub only_assists: bool,
}

/// A value that an operation takes.
#[derive(Clone, Debug, PartialEq)]
pub struct TestOperationParameter {
    pub name: String,
    pub ty: ApiType,
    /// It stands before a dot, where it is borrowed without a `&`.
    pub is_receiver: bool,
}

impl TestOperation {
    pub fn new(
        name: &str,
        text: String,
        parameters: Vec<TestOperationParameter>,
        output: ApiType,
    ) -> Self {
        Self {
            name: name.to_owned(),
            text,
            parameters,
            output,
            makes: None,
            line: None,
            is_method: true,
            is_last_resort: false,
            only_assists: false,
        }
    }

    /// Whether it shows an object's state, and leaves it as it is.
    pub fn only_looks(&self) -> bool {
        let first = self.parameters.first().map(|parameter| &parameter.ty);
        matches!(first, Some(ApiType::Reference { mutable: false, .. }))
    }

    /// The expression with these arguments.
    pub fn write(&self, arguments: &[String]) -> String {
        let arguments = arguments.iter().map(String::as_str).chain([""]);
        self.text.split('$').zip(arguments).flat_map(|(text, argument)| [text, argument]).collect()
    }
}
