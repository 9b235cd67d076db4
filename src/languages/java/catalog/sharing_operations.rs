//! Operations on values of the JDK that a test keeps in variables.
//!
//! They show what an object shares with its caller: an array that is passed twice, an argument that
//! is stored without a copy, or a result that gives away the inside.

use itertools::Itertools;

use super::lambdas::functional_method;
use super::type_names::{
    any_object, argument, jdk_name, kept, kept_value, library, variable_name_for, without_reference,
};
use super::{CallDetails, JavaTestOperations, ValueKind};
use crate::mutation::api::ApiType;
use crate::referee::{TestOperation, TestOperationParameter};

pub fn add_all(catalog: &mut JavaTestOperations) {
    for (operation, details) in catalog.operations.clone().iter().zip(catalog.details.clone()) {
        if operation.only_assists {
            continue;
        }
        let variants = [
            with_kept_values(catalog, operation),
            with_new_strings(operation),
            with_mixed_objects(catalog, operation),
        ];
        for variant in variants.into_iter().flatten() {
            let variant = TestOperation { is_last_resort: true, line: None, ..variant };
            catalog.add(variant, CallDetails { is_getter: false, ..details });
        }
    }
    let types = catalog.operations.iter().flat_map(|operation| {
        operation.parameters.iter().map(|parameter| &parameter.ty).chain([&operation.output])
    });
    let types = types.filter_map(|ty| kept_value(without_reference(ty))).unique().cloned();
    for ty in types.collect_vec() {
        for operation in uses_of_kept(catalog, &ty) {
            let is_last_resort = catalog.is_mutable_value(&ty);
            let operation = TestOperation { is_last_resort, only_assists: true, ..operation };
            catalog.add(operation, CallDetails::default());
        }
    }
}

/// The same call with its arrays and collections in variables, if two of them could be one or an
/// object could keep one.
fn with_kept_values(catalog: &JavaTestOperations, call: &TestOperation) -> Option<TestOperation> {
    let mut variant = call.clone();
    let mut count = 0;
    for parameter in &mut variant.parameters {
        let ty = without_reference(&parameter.ty);
        if catalog.is_mutable_value(ty) {
            parameter.ty = ApiType::reference(true, &kept(ty));
            count += 1;
        }
    }
    let gives_mutable = catalog.is_mutable_value(&call.output);
    if gives_mutable {
        variant.output = kept(&call.output);
    }
    let can_store = call.is_method || call.makes.is_some();
    (gives_mutable || count > 1 || (count == 1 && can_store)).then_some(variant)
}

/// Equal literals are one object, so only a string from `new` tells `==` from `equals`.
fn with_new_strings(call: &TestOperation) -> Option<TestOperation> {
    let mut variant = call.clone();
    for parameter in variant.parameters.iter_mut().filter(|one| one.ty == ApiType::String) {
        parameter.ty = library("java.lang.String", &[]);
    }
    (variant != *call).then_some(variant)
}

/// The same call with strings and lists among the numbers that stand for an `Object`.
fn with_mixed_objects(catalog: &JavaTestOperations, call: &TestOperation) -> Option<TestOperation> {
    let mut variant = call.clone();
    for parameter in &mut variant.parameters {
        let mut ty = without_reference(&parameter.ty).clone();
        match (catalog.kind(&ty), &mut ty) {
            (ValueKind::Array(of), ApiType::Slice { of: own }) if jdk_name(&of) == "Object" => {
                **own = any_object();
            }
            (ValueKind::Collection { of, .. }, ApiType::Library { arguments, .. })
                if jdk_name(&of) == "Object" =>
            {
                *arguments = vec![any_object()];
            }
            (_, ty) if jdk_name(ty) == "Object" => *ty = any_object(),
            _ => continue,
        }
        parameter.ty = catalog.parameter(&parameter.name, ty).ty;
    }
    (variant != *call).then_some(variant)
}

fn uses_of_kept(catalog: &JavaTestOperations, ty: &ApiType) -> Vec<TestOperation> {
    let value = |name: &str, ty: &ApiType| TestOperationParameter {
        name: name.to_owned(),
        ty: ty.clone(),
        is_receiver: false,
    };
    let on_it = |name, text: &str, is_mutable, more: &[ApiType], output: &ApiType| {
        let more = more.iter().map(|ty| value("value", ty));
        let parameters = [catalog.receiver(&kept(ty), is_mutable)].into_iter().chain(more);
        TestOperation::new(name, text.to_owned(), parameters.collect(), output.clone())
    };
    let change = |name, text, more: &[ApiType]| on_it(name, text, true, more, &ApiType::UNIT);
    let changes = match catalog.kind(ty) {
        ValueKind::Array(of) => {
            let row = match catalog.kind(&of) {
                ValueKind::Array(cell) => Some(change("change", "$[0][0] = $", &[cell])),
                _ => None,
            };
            [change("change", "$[0] = $", &[of])].into_iter().chain(row).collect()
        }
        ValueKind::Collection { of, .. } if jdk_name(ty) != "Iterable" => {
            vec![change("clear", "$.clear()", &[]), change("add", "$.add($)", &[of])]
        }
        ValueKind::Map { key, value, .. } => {
            vec![change("clear", "$.clear()", &[]), change("put", "$.put($, $)", &[key, value])]
        }
        ValueKind::Lambda(_) => {
            let Some(method) = functional_method(catalog, ty) else { return Vec::new() };
            let holes = method.parameters.iter().map(|_| "$").join(", ");
            let text = format!("$.{}({holes})", method.name);
            return vec![on_it(&method.name, &text, false, &method.parameters, &method.result)];
        }
        _ if jdk_name(ty).ends_with("Iterator") => {
            let has_next = on_it("hasNext", "$.hasNext()", false, &[], &ApiType::Bool);
            return vec![has_next, on_it("next", "$.next()", true, &[], &argument(ty, 0))];
        }
        _ => Vec::new(),
    };
    let name = variable_name_for(ty);
    let keep = TestOperation::new(&name, "$".to_owned(), vec![value(&name, ty)], kept(ty));
    let look = on_it(&name, "$", false, &[], ty);
    [TestOperation { is_method: false, ..keep }, look].into_iter().chain(changes).collect()
}
