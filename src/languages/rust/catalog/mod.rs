//! Rust's side of the trait `OperationCatalog`: what a test can do with a subject, each at plain types.

mod concrete_generics;
mod driver_source;
mod subject_operations;
mod value_shapes;

use std::collections::HashMap;
use std::sync::Arc;

use super::test_writing;
use crate::mutation::PublicApi;
use crate::mutation::api::{ApiConstant, ApiFunction, ApiType};
use crate::referee::{
    DriverSource, KillingTestCalls, OperationCatalog, TestOperation, ValueShape, WhichCallsToAssert,
};
use concrete_generics::{TestInputGenerics, TypeChoice};
pub use value_shapes::library_name;

/// The operations of a Rust subject, and what is needed to write them.
#[derive(Clone, Default)]
pub struct RustTestOperations {
    pub api: PublicApi,
    pub operations: Vec<TestOperation>,
    /// By the type of the function pointer.
    pub closures: HashMap<String, Vec<String>>,
}

/// Types can grow without end, as in `enum Nest<T> { One(T), More(Box<Nest<Vec<T>>>) }`.
const MAX_TYPES: usize = 200;
const MAX_OPERATIONS: usize = 200;

impl OperationCatalog for RustTestOperations {
    fn operations(&self) -> &[TestOperation] {
        &self.operations
    }

    fn shape(&self, ty: &ApiType) -> ValueShape {
        value_shapes::shape(self, ty)
    }

    /// A `&mut` or an `Rc` is not plain: a test can tell which of two equal things it points to.
    fn is_plain(&self, ty: &ApiType) -> bool {
        self.all_within(ty, |ty, shape| match (ty, shape) {
            (ApiType::Reference { mutable, .. }, _) => !mutable,
            (_, ValueShape::Object | ValueShape::Unknown | ValueShape::Closures(_)) => false,
            (ApiType::Library { .. }, _) => {
                matches!(library_name(ty), "Box" | "Ordering" | "Range")
            }
            _ => true,
        })
    }

    fn retaining(&self, keeps: &dyn Fn(usize) -> bool) -> Arc<dyn OperationCatalog> {
        let mut catalog = self.clone();
        let mut indices = 0..;
        catalog.operations.retain(|_| indices.next().is_some_and(keeps));
        Arc::new(catalog)
    }

    fn may_add_global_state(&self, subject: &str, mutant: &str) -> bool {
        mutant.matches("static ").count() > subject.matches("static ").count()
    }

    fn write_driver(&self) -> DriverSource {
        driver_source::write(self)
    }

    fn write_test(&self, plan: &KillingTestCalls, asserting: WhichCallsToAssert) -> String {
        test_writing::test(self, plan, asserting)
    }
}

impl RustTestOperations {
    /// Whether the type and every type within it pass the test `fits`.
    pub fn all_within(&self, ty: &ApiType, fits: impl Fn(&ApiType, &ValueShape) -> bool) -> bool {
        let mut types = vec![ty.clone()];
        for done in 0..MAX_TYPES {
            let Some(ty) = types.get(done) else { return true };
            let shape = self.shape(ty);
            if !fits(ty, &shape) {
                return false;
            }
            let inner = match shape {
                ValueShape::Sequence { of, .. } | ValueShape::Pointer(of) => vec![of],
                ValueShape::Variants(all) => {
                    all.into_iter().flat_map(|it| it.fields).map(|it| it.1).collect()
                }
                _ => Vec::new(),
            };
            for ty in inner {
                if !types.contains(&ty) {
                    types.push(ty);
                }
            }
        }
        false
    }

    pub fn new(api: &PublicApi) -> Self {
        let mut catalog = Self { api: api.clone(), ..Self::default() };
        for choice in TypeChoice::ALL {
            for function in &api.functions {
                catalog.add_function(function, TestInputGenerics::default(), choice);
            }
            let methods =
                api.traits.iter().flat_map(|of| of.methods.iter().map(move |it| (of, it)));
            for (of, method) in methods {
                if let Some(owner) = catalog.implementors(&of.path).get(choice.0) {
                    let binding = TestInputGenerics([("Self".to_owned(), owner.clone())].into());
                    catalog.add_function(method, binding, TypeChoice(0));
                }
            }
            api.types.iter().for_each(|definition| catalog.add_definition(definition, choice));
        }
        for ApiConstant { path, ty, .. } in &api.constants {
            let name = path.rsplit("::").next().unwrap_or_default().to_lowercase();
            let (text, ty) = match catalog.shape(ty) {
                // A static cannot be moved from.
                ValueShape::Variants(_) | ValueShape::Sequence { .. } => {
                    (format!("&{path}"), ApiType::reference(false, ty))
                }
                _ => (path.clone(), ty.clone()),
            };
            catalog.add(TestOperation::new(&name, text, Vec::new(), ty));
        }
        catalog
    }

    /// Whether the type is part of what the operation takes or gives.
    pub fn involves(&self, operation: &TestOperation, part: &ApiType) -> bool {
        let mut types = operation.parameters.iter().map(|it| &it.ty).chain([&operation.output]);
        types.any(|ty| !self.all_within(ty, |ty, _| ty != part))
    }

    pub fn implements(&self, ty: &ApiType, name: &str) -> bool {
        let ApiType::Defined { path, .. } = ty else { return false };
        self.api.definition(path).is_some_and(|it| it.traits.iter().any(|own| own == name))
    }

    /// Whether the subject spells out this trait for the type, where it could derive it.
    pub fn implements_by_hand(&self, ty: &ApiType, name: &str) -> bool {
        self.methods(ty).any(|it| it.of_trait.as_ref().is_some_and(|of| of.name() == name))
    }

    /// For a value that cannot be taken apart, an expression of `$` that gives it as a `String`.
    pub fn description(&self, ty: &ApiType) -> Option<&'static str> {
        let has = |name: &str| match ty {
            ApiType::Impl { bounds } | ApiType::Dyn { bounds } => {
                bounds.iter().any(|it| it.name() == name)
            }
            _ => self.implements(ty, name) || library_name(ty).ends_with(name),
        };
        match has("Display") || has("Error") {
            true => Some("$.to_string()"),
            false => has("Debug").then_some(r#"format!("{:?}", $)"#),
        }
    }

    /// The functions in the `impl`s of a type of the subject.
    fn methods(&self, ty: &ApiType) -> impl Iterator<Item = &ApiFunction> {
        self.api.functions.iter().filter(move |function| match (&function.owner, ty) {
            (Some(ApiType::Defined { path: own, .. }), ApiType::Defined { path, .. }) => {
                own == path
            }
            _ => false,
        })
    }
}

/// `ring_buffer` for a `RingBuffer`.
pub fn variable_name_for(ty: &ApiType) -> String {
    let ApiType::Defined { path, .. } = ty else { return "value".to_owned() };
    let mut name = String::new();
    for letter in path.rsplit("::").next().unwrap_or_default().chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.extend(letter.to_lowercase());
    }
    name
}
