//! Turns a subject's functions and types into the catalog's operations.

use super::concrete_generics::{TestInputGenerics, TypeChoice, rewrite};
use super::{MAX_OPERATIONS, RustTestOperations, variable_name_for};
use crate::mutation::api::{ApiFunction, ApiType, StructOrEnum, TraitBound, TypeDefinition};
use crate::referee::{OperationCatalog, TestOperation, TestOperationParameter, ValueShape};

impl RustTestOperations {
    pub fn add_function(
        &mut self,
        function: &ApiFunction,
        start: TestInputGenerics,
        choice: TypeChoice,
    ) {
        if function.is_async || function.of_trait.as_ref().is_some_and(|it| it.name() == "Drop") {
            return;
        }
        let binding = self.bind(&function.generics, start, choice);
        let owner = function.owner.as_ref().map(|owner| binding.apply(owner));
        let of_trait = function.of_trait.as_ref().map(|bound| binding.apply_to_bound(bound));
        // A trait of `std` outside the prelude would need a `use` line.
        let is_in_scope = of_trait.as_ref().is_none_or(|it| !it.path.contains("::"));
        // After a dot, a name means the type's own method before any trait's.
        let is_namesake =
            |it: &ApiFunction| it.name == function.name && it.of_trait != function.of_trait;
        let is_hidden = of_trait.is_some()
            && owner.as_ref().is_some_and(|it| self.methods(it).any(is_namesake));
        let takes_dot = is_in_scope && !is_hidden && matches!(owner, Some(ApiType::Defined { .. }));

        let mut parameters = Vec::new();
        if let (Some(receiver), Some(owner)) = (function.receiver, &owner) {
            let Some(ty) = receiver.ty(owner) else { return };
            let name = variable_name_for(owner);
            parameters.push(TestOperationParameter { name, ty, is_receiver: takes_dot });
        }
        for parameter in &function.parameters {
            let ty = self.concrete(&binding.apply(&parameter.ty), choice);
            parameters.push(argument(&parameter.name, ty));
        }
        let has_dot = parameters.first().is_some_and(|first| first.is_receiver);
        let name = &function.name;
        let callee = match (&owner, &of_trait) {
            _ if has_dot => format!("$.{name}"),
            (Some(owner), Some(of)) if !takes_dot => {
                let of = TraitBound { associated: Vec::new(), ..of.clone() };
                format!("<{owner} as {of}>::{name}")
            }
            (Some(owner), _) => format!("{}::{name}", in_expression(owner)),
            (None, _) => function.path.clone(),
        };
        let holes = vec!["$"; parameters.len() - usize::from(has_dot)].join(", ");
        let text = format!("{callee}{}({holes})", turbofish(function, &binding));
        let mut operation =
            TestOperation::new(name, text, parameters, binding.apply(&function.output));
        let is_exact = binding.0.is_empty()
            && function.parameters.iter().all(|it| self.concrete(&it.ty, choice) == it.ty);
        operation.line = is_exact.then_some(function.line);
        operation.is_method = owner.is_some();
        self.open_output(&mut operation);
        self.add(operation);
    }

    /// Collects an iterator that a function returns, and calls a closure.
    fn open_output(&self, operation: &mut TestOperation) {
        let inner = match &operation.output {
            ApiType::Library { path, arguments } if path == "Box" && arguments.len() == 1 => {
                &arguments[0]
            }
            output => output,
        };
        let borrows = operation.parameters.iter().any(|it| self.borrowed_object(&it.ty).is_some());
        let (item, inputs) = match inner {
            ApiType::Impl { bounds } | ApiType::Dyn { bounds } => {
                let bound = bounds.iter().find(|it| !it.associated.is_empty());
                let Some(bound) = bound else { return };
                let inputs = bound.name().starts_with("Fn").then(|| bound.arguments.clone());
                (bound.associated[0].1.clone(), inputs)
            }
            ApiType::Defined { arguments, .. } if borrows && self.implements(inner, "Iterator") => {
                let Some(next) = self.methods(inner).find(|it| it.name == "next") else { return };
                let ApiType::Option { of } = &next.output else { return };
                (TestInputGenerics::new(&next.generics, arguments).apply(of), None)
            }
            _ => return,
        };
        operation.line = None;
        if let Some(inputs) = inputs {
            operation.text += &format!("({})", vec!["$"; inputs.len()].join(", "));
            operation.parameters.extend(inputs.into_iter().map(|ty| argument("input", ty)));
            operation.output = item;
        } else {
            operation.text += ".into_iter().take(50).collect::<Vec<_>>()";
            operation.output = ApiType::Vec { of: Box::new(item) };
        }
    }

    /// What a type offers besides its functions: public fields, formatting, and derived traits.
    pub fn add_definition(&mut self, definition: &TypeDefinition, choice: TypeChoice) {
        let binding = self.bind(&definition.generics, TestInputGenerics::default(), choice);
        let arguments = definition.generics.iter().map(|it| binding.0[&it.name].clone()).collect();
        let ty = ApiType::Defined { path: definition.path.clone(), arguments };
        let is_object = matches!(self.shape(&ty), ValueShape::Object);
        let this = |mutable| TestOperationParameter {
            name: variable_name_for(&ty),
            ty: ApiType::reference(mutable, &ty),
            is_receiver: true,
        };
        let observer = |name, text: &str, output| {
            TestOperation::new(name, text.to_owned(), vec![this(false)], output)
        };

        if self.implements(&ty, "Display") {
            self.add(observer("to_string", "$.to_string()", ApiType::String));
        }
        let by_hand = self.implements_by_hand(&ty, "Debug");
        if by_hand || (is_object && self.implements(&ty, "Debug")) {
            let debug = observer("debug", r#"format!("{:?}", $)"#, ApiType::String);
            self.add(TestOperation { is_last_resort: !by_hand, ..debug });
        }
        let (StructOrEnum::Struct { fields }, true) = (&definition.shape, is_object) else {
            return;
        };
        if self.implements(&ty, "Drop") {
            let this = argument(&variable_name_for(&ty), ty.clone());
            self.add(TestOperation::new("drop", "drop($)".to_owned(), vec![this], ApiType::UNIT));
        }
        if self.implements(&ty, "Default") {
            let text = format!("{}::default()", in_expression(&ty));
            self.add(TestOperation::new("default", text, Vec::new(), ty.clone()));
        }
        if self.implements(&ty, "PartialEq") && !self.implements_by_hand(&ty, "PartialEq") {
            let both = vec![this(false), this(false)];
            self.add(TestOperation::new("equality", "$ == $".to_owned(), both, ApiType::Bool));
        }
        for field in &fields.public {
            let (name, ty) = (&field.name, binding.apply(&field.ty));
            self.add(observer(name, &format!("&$.{name}"), ApiType::reference(false, &ty)));
            let parameters = vec![this(true), argument(name, ty)];
            self.add(TestOperation::new(name, format!("$.{name} = $"), parameters, ApiType::UNIT));
        }
    }

    pub fn add(&mut self, mut operation: TestOperation) {
        operation.name = operation.name.trim_start_matches("r#").to_owned();
        let made = match &mut operation.output {
            ApiType::Option { of } | ApiType::Result { ok: of, .. } => &mut **of,
            output => output,
        };
        if matches!(self.shape(made), ValueShape::Object) {
            operation.makes =
                Some(std::mem::replace(made, ApiType::Other { text: "_".to_owned() }));
        }
        let is_known = |_: &ApiType, shape: &ValueShape| !matches!(shape, ValueShape::Unknown);
        let can_call = operation.parameters.iter().all(|it| self.all_within(&it.ty, is_known));
        let can_show = self.all_within(&operation.output, |_, _| true);
        let is_repeat = |it: &TestOperation| {
            let [old, new] = [it, &operation].map(|it| it.parameters.iter().map(|it| &it.ty));
            it.text == operation.text && old.eq(new)
        };
        let has_room = self.operations.len() < MAX_OPERATIONS;
        if can_call && can_show && has_room && !self.operations.iter().any(is_repeat) {
            self.operations.push(operation);
        }
    }
}

/// The function's own generic arguments. Those of its `impl` follow from the owner.
fn turbofish(function: &ApiFunction, binding: &TestInputGenerics) -> String {
    let mut of_impl = Vec::new();
    for ty in function.owner.iter().chain(function.of_trait.iter().flat_map(|it| &it.arguments)) {
        rewrite(ty, &mut |ty| {
            of_impl.push(ty.to_string());
            None
        });
    }
    let own = function.generics.iter().filter(|generic| !of_impl.contains(&generic.name));
    let text = |ty: &ApiType| {
        if ty.to_string().starts_with("fn(") { "_".to_owned() } else { ty.to_string() }
    };
    let types: Vec<_> = own.map(|generic| text(&binding.0[&generic.name])).collect();
    if types.is_empty() { String::new() } else { format!("::<{}>", types.join(", ")) }
}

fn in_expression(ty: &ApiType) -> String {
    match ty {
        ApiType::Defined { .. } => ty.to_string().replacen('<', "::<", 1),
        _ => format!("<{ty}>"),
    }
}

/// A parameter that is passed in brackets.
fn argument(name: &str, ty: ApiType) -> TestOperationParameter {
    TestOperationParameter { name: name.to_owned(), ty, is_receiver: false }
}
