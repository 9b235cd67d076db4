//! Java's side of the trait `OperationCatalog`: what a test can do with a subject.

mod driver_source;
mod lambdas;
mod sharing_operations;
mod subject_operations;
pub mod type_names;
mod value_kinds;

use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::test_writing;
use crate::mutation::PublicApi;
use crate::mutation::api::ApiType;
use crate::referee::{
    DriverSource, KillingTestCalls, OperationCatalog, TestOperation, ValueShape, WhichCallsToAssert,
};
pub use lambdas::LAMBDA_PARAMETERS;
pub use value_kinds::{ValueKind, is_list};

/// The operations of a Java subject, and what is needed to write them.
#[derive(Clone, Default)]
pub struct JavaTestOperations {
    pub api: PublicApi,
    pub operations: Vec<TestOperation>,
    /// For each operation.
    pub details: Vec<CallDetails>,
}

/// What Java needs to know of an operation to write it.
#[derive(Clone, Copy, Default)]
pub struct CallDetails {
    /// Its arguments must have exactly their types.
    pub is_overloaded: bool,
    /// The compiler infers its result's type from the place of the call.
    pub is_generic: bool,
    /// Its result's type is not exactly the operation's output.
    pub has_wildcard: bool,
    /// What a test that makes the call has to declare.
    pub throws: Option<&'static str>,
    /// It shows a part of an object, by which an object in a result is reported.
    pub is_getter: bool,
}

const MAX_GETTERS: usize = 8;

static STATIC_FIELD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\bstatic\b[^=;({]*?(\w+)[\s\[\]]*[=;]").unwrap());
static WRITE: LazyLock<Regex> = LazyLock::new(|| {
    let assignment = r"(?:\[[^;]*?\])*\s*(?:(?:[-+*/%&|^]|<<|>>>?)?=[^=]|\+\+|--)";
    let call = r"\.(?:add|put|remove|set|clear|sort)";
    Regex::new(&format!(r"(\w+)(?:{assignment}|{call})|(?:\+\+|--)(\w+)")).unwrap()
});

impl OperationCatalog for JavaTestOperations {
    fn operations(&self) -> &[TestOperation] {
        &self.operations
    }

    fn shape(&self, ty: &ApiType) -> ValueShape {
        value_kinds::shape(self, ty)
    }

    /// A box or a string is not plain, since `==` tells two equal ones apart.
    fn is_plain(&self, ty: &ApiType) -> bool {
        use ValueKind::*;
        matches!(self.kind(ty), Void | Primitive(_) | Enum(_))
    }

    fn retaining(&self, keeps: &dyn Fn(usize) -> bool) -> Arc<dyn OperationCatalog> {
        let kept = (0..self.operations.len()).filter(|&index| keeps(index));
        let (operations, details) =
            kept.map(|index| (self.operations[index].clone(), self.details[index])).unzip();
        Arc::new(Self { api: self.api.clone(), operations, details })
    }

    fn write_driver(&self) -> DriverSource {
        driver_source::write(self)
    }

    fn write_test(&self, plan: &KillingTestCalls, asserting: WhichCallsToAssert) -> String {
        test_writing::test(self, plan, asserting)
    }

    /// It goes by the text alone. A wrong answer costs the search time or a kill, and no proof rests
    /// on it.
    fn may_add_global_state(&self, subject: &str, mutant: &str) -> bool {
        let fields: Vec<_> = STATIC_FIELD.captures_iter(mutant).collect();
        let is_field = |name: &str| fields.iter().any(|field| &field[1] == name);
        let writes = |text| {
            let names = WRITE.captures_iter(text).filter_map(|write| write.get(1).or(write.get(2)));
            names.filter(|name| is_field(name.as_str())).count()
        };
        !fields.is_empty() && writes(mutant) > writes(subject)
    }

    fn is_nullable(&self, ty: &ApiType) -> bool {
        use ApiType::*;
        matches!(ty, String | Slice { .. } | Defined { .. } | Library { .. })
    }

    fn shares_objects(&self) -> bool {
        true
    }

    fn fits(&self, object: &ApiType, wanted: &ApiType) -> bool {
        let (ApiType::Defined { path, .. }, ApiType::Defined { path: wanted_path, .. }) =
            (object, wanted)
        else {
            return object == wanted;
        };
        let [own, wanted] = [object, wanted].map(type_names::arguments);
        let extends = || self.api.definition(path).is_some_and(|d| d.traits.contains(wanted_path));
        (path == wanted_path || extends()) && (own == wanted || own.is_empty() || wanted.is_empty())
    }

    /// Each run loads the classes and starts JUnit anew.
    fn max_isolated_inputs(&self) -> usize {
        1024
    }

    fn character_count(&self) -> Option<i128> {
        Some(1 << 16)
    }
}

impl JavaTestOperations {
    /// The operations by which an object of this type is reported.
    pub fn getters(&self, ty: &ApiType) -> Vec<usize> {
        let is_own = |index: &usize| {
            self.details[*index].is_getter
                && type_names::without_reference(&self.operations[*index].parameters[0].ty) == ty
        };
        (0..self.operations.len()).filter(is_own).take(MAX_GETTERS).collect()
    }
}
