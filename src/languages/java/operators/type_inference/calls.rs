//! Guesses the types of calls, of their arguments, and of the lambdas among them.

use itertools::Itertools;
use tree_sitter::Node;

use super::{BodyWalker, ExprRole, JavaType, Method, TypedExpr, jdk_members};
use crate::languages::java::parsing::{call_arguments, children, part};

impl<'t> BodyWalker<'t> {
    /// The type of what stands before a dot, which may be the name of a class.
    pub(super) fn receiver(&mut self, node: Node<'t>, parent: Node<'t>) -> JavaType {
        let (text, declared) = (self.body.text(node), self.body.declared);
        if node.kind() == "super" {
            return declared.lineage(&self.scope.this()).get(1).cloned().unwrap_or_default();
        }
        let ty = self.operand(node, parent);
        let last = node.child_by_field_name("field").map_or(text, |field| self.body.text(field));
        let looks_like_class = declared.class(last).is_some()
            || last.starts_with(char::is_uppercase) && last.contains(char::is_lowercase);
        let is_name = matches!(node.kind(), "identifier" | "field_access");
        if !ty.is_known() && is_name && looks_like_class { JavaType::named(last) } else { ty }
    }

    pub(super) fn call(&mut self, site: &mut TypedExpr<'t>) -> JavaType {
        let (node, declared) = (site.node, self.body.declared);
        let name = self.body.file.name_of(node);
        site.owner = match node.child_by_field_name("object") {
            Some(object) => self.receiver(object, node),
            None => {
                let has_it = |owner: &&JavaType| !declared.methods(owner, name).is_empty();
                self.scope.owners.iter().rfind(has_it).cloned().unwrap_or_default()
            }
        };
        let methods = declared.methods(&site.owner, name);
        let lambda_parameters = jdk_members::lambda_parameters(&site.owner, name);
        let arguments = self.arguments(node, &methods, &lambda_parameters);
        let fitting = methods.iter().filter(|method| method.parameters.len() == arguments.len());
        let exact = fitting.clone().find(|method| method.parameters == arguments);
        match exact {
            Some(method) => method.result.clone(),
            None if !methods.is_empty() => {
                let all =
                    if fitting.clone().count() > 0 { fitting.cloned().collect() } else { methods };
                all.into_iter().map(|method| method.result).all_equal_value().unwrap_or_default()
            }
            None if name == "values" && declared.is_enum(&site.owner.name) => {
                site.owner.clone().array()
            }
            None => {
                let mut lineage = declared.lineage(&site.owner).into_iter();
                let library = lineage.find(|ty| declared.class(&ty.name).is_none());
                jdk_members::result(&library.unwrap_or_default(), name, &arguments)
            }
        }
    }

    /// Walks the arguments of a call of one of these methods, and gives their types.
    pub(super) fn arguments(
        &mut self,
        call: Node<'t>,
        methods: &[Method],
        lambda_parameters: &[JavaType],
    ) -> Vec<JavaType> {
        let arguments = call_arguments(call);
        let mut types = Vec::new();
        for (index, &argument) in arguments.iter().enumerate() {
            let fitting = methods.iter().filter(|one| one.parameters.len() == arguments.len());
            let expected = fitting.map(|one| one.parameters[index].clone()).all_equal_value();
            if argument.kind() == "lambda_expression" {
                self.lambda_parameters = lambda_parameters.to_vec();
            }
            let list = part(call, "arguments");
            let expected = expected.unwrap_or_default();
            types.push(self.expression(argument, list, ExprRole::Plain, &expected));
        }
        types
    }

    pub(super) fn new_object(&mut self, node: Node<'t>) -> JavaType {
        let ty = JavaType::declared_by(self.body.file, node);
        self.arguments(node, &self.body.declared.methods(&ty, "new"), &[]);
        if let Some(members) = children(node).pop().filter(|last| last.kind() == "class_body") {
            self.class_body(members, ty.clone());
        }
        ty
    }

    pub(super) fn lambda(&mut self, node: Node<'t>) -> JavaType {
        let mut types = std::mem::take(&mut self.lambda_parameters).into_iter();
        let (parameters, body) = (part(node, "parameters"), part(node, "body"));
        self.nested(|walker| {
            let is_single = parameters.kind() == "identifier";
            for parameter in if is_single { vec![parameters] } else { children(parameters) } {
                match parameter.kind() {
                    "identifier" => walker
                        .declare(walker.body.text(parameter), types.next().unwrap_or_default()),
                    _ => walker.declare_parameter(parameter),
                }
            }
            match body.kind() {
                "block" => walker.statement(body, node),
                // The lambda may be one that returns nothing.
                "method_invocation" | "assignment_expression" | "update_expression" => {
                    walker.untyped(body, node, ExprRole::Statement);
                }
                _ => walker.untyped(body, node, ExprRole::Plain),
            }
        });
        JavaType::default()
    }
}
