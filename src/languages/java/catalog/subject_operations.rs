//! Turns a subject's methods, constructors and fields into the catalog's operations.

use itertools::Itertools;

use super::lambdas::functional_method;
use super::type_names::{
    argument, boxed, erased, jdk_name, kept, last_name, library, primitive, substitute,
    variable_name_for,
};
use super::{CallDetails, JavaTestOperations, ValueKind, sharing_operations};
use crate::mutation::PublicApi;
use crate::mutation::api::{
    ApiConstant, ApiFunction, ApiReceiver, ApiType, GenericParameter, StructOrEnum, TypeDefinition,
};
use crate::referee::{TestOperation, TestOperationParameter};

const MAX_OPERATIONS: usize = 200;

impl JavaTestOperations {
    pub fn new(api: &PublicApi) -> Self {
        let mut catalog = Self { api: api.clone(), ..Self::default() };
        let of_interfaces = api.traits.iter().flat_map(|interface| &interface.methods);
        for function in api.functions.iter().chain(of_interfaces) {
            catalog.add_function(function);
        }
        api.types.iter().for_each(|definition| catalog.add_fields(definition));
        for ApiConstant { path, ty, .. } in &api.constants {
            let name = last_name(path).to_lowercase();
            let read = TestOperation::new(&name, path.clone(), Vec::new(), ty.clone());
            catalog.add(read, CallDetails::default());
        }
        sharing_operations::add_all(&mut catalog);
        catalog
    }

    fn add_function(&mut self, function: &ApiFunction) {
        let Some(generic_owner) = &function.owner else { return };
        let meaning = |name: &str| self.type_argument(&function.generics, name);
        let owner = substitute(generic_owner, &meaning);
        let (mut parameters, mut holes) = (Vec::new(), Vec::new());
        if let Some(receiver) = function.receiver {
            parameters.push(self.receiver(&owner, receiver == ApiReceiver::Mutable));
        }
        for parameter in &function.parameters {
            let ty = match substitute(&parameter.ty, &meaning) {
                ty if function.name == "equals" && jdk_name(&ty) == "Object" => owner.clone(),
                ty => ty,
            };
            // What a consumer is given shows in a list.
            let consumed = functional_method(self, &ty)
                .filter(|method| method.result == ApiType::UNIT && method.parameters.len() == 1)
                .map(|method| library("java.util.List", &[boxed(&method.parameters[0])]));
            holes.push(if consumed.is_some() { "$::add" } else { "$" });
            parameters.push(self.parameter(&parameter.name, consumed.unwrap_or(ty)));
        }
        let diamond = if super::type_names::arguments(&owner).is_empty() { "" } else { "<>" };
        let callee = match function.receiver {
            Some(_) => format!("$.{}", function.name),
            None if function.name == "new" => format!("new {}{diamond}", erased(&owner)),
            None => function.path.clone(),
        };
        let text = format!("{callee}({})", holes.join(", "));
        let output = substitute(&function.output, &meaning);
        let mut operation = TestOperation::new(&function.name, text, parameters, output);
        operation.is_method = function.receiver.is_some() || function.name == "new";
        operation.line = Some(function.line).filter(|_| function.generics.is_empty());
        self.open_output(&mut operation);
        // A constructor that javac adds does nothing but what the object's methods show.
        let is_implicit = function.name == "new"
            && function.parameters.is_empty()
            && function.line == function.last_line;
        operation.only_assists = is_implicit || self.is_of_helper(&owner);
        if !operation.only_assists || operation.is_method || self.makes_object(&operation) {
            self.add(operation, self.call_details(function));
        }
    }

    fn is_of_helper(&self, ty: &ApiType) -> bool {
        let is_own =
            |function: &&ApiFunction| function.owner.as_ref().map(erased) == Some(erased(ty));
        let lines = self.api.functions.iter().filter(is_own).map(|function| function.line);
        lines.max() == Some(0)
    }

    fn makes_object(&self, operation: &TestOperation) -> bool {
        matches!(self.kind(&operation.output), ValueKind::Object)
    }

    fn call_details(&self, function: &ApiFunction) -> CallDetails {
        let ApiFunction { name, signature, parameters, .. } = function;
        let namesakes = self.api.functions.iter().filter(|other| other.path == function.path);
        let (head, rest) = signature.split_once('(').unwrap_or_default();
        let thrown = rest.split_once("throws ").map(|(_, list)| list);
        let is_named_as_getter = name.starts_with("get")
            || name.starts_with("is")
            || matches!(name.as_str(), "size" | "length" | "toString");
        CallDetails {
            is_overloaded: namesakes.count() > 1 || signature.contains("..."),
            is_generic: function.receiver.is_none() && !function.generics.is_empty(),
            has_wildcard: head.contains('?'),
            throws: thrown.map(|list| match list.contains("Throwable") {
                true => "java.lang.Throwable",
                false => "java.lang.Exception",
            }),
            is_getter: is_named_as_getter
                && function.receiver == Some(ApiReceiver::Shared)
                && parameters.is_empty()
                && thrown.is_none(),
        }
    }

    /// `Integer`, unless a bound asks for something else.
    fn type_argument(&self, generics: &[GenericParameter], name: &str) -> ApiType {
        let generic = generics.iter().rfind(|generic| generic.name == name);
        let bounds = generic.into_iter().flat_map(|generic| &generic.bounds);
        let paths = bounds.map(|bound| bound.path.as_str()).collect_vec();
        let satisfies = |class: &&TypeDefinition| {
            paths.iter().all(|&path| class.path == path || class.traits.iter().any(|t| t == path))
        };
        let is_declared = |path: &&str| !path.starts_with("java.");
        let defined = |path: &str| ApiType::Defined { path: path.to_owned(), arguments: vec![] };
        match paths.iter().copied().find(is_declared) {
            Some(bound) => {
                defined(self.api.types.iter().find(satisfies).map_or(bound, |c| &c.path))
            }
            None if paths.contains(&"java.lang.CharSequence") => ApiType::String,
            None => boxed(&primitive("int")),
        }
    }

    /// Collects a stream, and keeps what only its own methods can show.
    fn open_output(&self, operation: &mut TestOperation) {
        let output = operation.output.clone();
        let (suffix, item) = match jdk_name(&output) {
            "Stream" => ("", argument(&output, 0)),
            name @ ("IntStream" | "LongStream" | "DoubleStream") => {
                (".boxed()", boxed(&primitive(&name.replace("Stream", "").to_lowercase())))
            }
            "Iterator" | "ListIterator" => return operation.output = kept(&output),
            _ if matches!(self.kind(&output), ValueKind::Lambda(_)) => {
                return operation.output = kept(&output);
            }
            _ => return,
        };
        operation.text += &format!("{suffix}.limit(50).toList()");
        operation.output = library("java.util.List", &[item]);
        operation.line = None;
    }

    /// A class's visible fields, and a record's components.
    fn add_fields(&mut self, definition: &TypeDefinition) {
        let StructOrEnum::Struct { fields } = &definition.shape else { return };
        let generics = &definition.generics;
        let arguments = generics.iter().map(|one| self.type_argument(generics, &one.name));
        let ty = ApiType::Defined { path: definition.path.clone(), arguments: arguments.collect() };
        let only_assists = self.is_of_helper(&ty);
        for field in &fields.public {
            let own = substitute(&field.ty, &|name| self.type_argument(generics, name));
            let name = &field.name;
            let text = format!("$.{name}{}", if fields.has_private { "" } else { "()" });
            let read = TestOperation::new(name, text, vec![self.receiver(&ty, false)], own.clone());
            self.add(
                TestOperation { only_assists, ..read },
                CallDetails { is_getter: true, ..CallDetails::default() },
            );
            if !field.is_final {
                let parameters = vec![self.receiver(&ty, true), self.parameter(name, own)];
                let text = format!("$.{name} = $");
                let write = TestOperation::new(name, text, parameters, ApiType::UNIT);
                self.add(TestOperation { only_assists, ..write }, CallDetails::default());
            }
        }
    }

    pub(super) fn receiver(&self, ty: &ApiType, is_mutable: bool) -> TestOperationParameter {
        // Unlike an object, a constant or a lambda is not reported after the call.
        let is_mutable = is_mutable && matches!(self.kind(ty), ValueKind::Object);
        let name = variable_name_for(ty);
        TestOperationParameter { name, ty: ApiType::reference(is_mutable, ty), is_receiver: true }
    }

    pub(super) fn parameter(&self, name: &str, ty: ApiType) -> TestOperationParameter {
        let ty = if self.is_mutable_value(&ty) { ApiType::reference(true, &ty) } else { ty };
        TestOperationParameter { name: name.to_owned(), ty, is_receiver: false }
    }

    pub(super) fn add(&mut self, mut operation: TestOperation, details: CallDetails) {
        if self.makes_object(&operation) {
            operation.makes = Some(operation.output.clone());
        }
        let can_pass = |parameter: &TestOperationParameter| {
            let is_lambda = matches!(self.kind(&parameter.ty), ValueKind::Lambda(_));
            self.can_build(&parameter.ty) && !(is_lambda && parameter.is_receiver)
        };
        let is_repeat = |old: &TestOperation| {
            let [old_types, types] = [old, &operation].map(|o| o.parameters.iter().map(|p| &p.ty));
            old.text == operation.text && old.output == operation.output && old_types.eq(types)
        };
        // A name with a `$` of its own would be taken for the place of an argument.
        let is_writable = operation.text.matches('$').count() == operation.parameters.len();
        if is_writable
            && operation.parameters.iter().all(can_pass)
            && self.operations.len() < MAX_OPERATIONS
            && !self.operations.iter().any(is_repeat)
        {
            self.operations.push(operation);
            self.details.push(details);
        }
    }
}
