//! Reads the methods, constructors and fields of one type.

use itertools::Itertools;
use tree_sitter::Node;

use super::doc_comments::doc;
use super::type_reader::TypeScope;
use crate::languages::java::parsing::{JavaFile, children, descendants};
use crate::mutation::api::{
    ApiField, ApiFunction, ApiParameter, ApiReceiver, ApiType, GenericParameter,
};

/// Reads the members of one type as members of `owner`, which is that type or inherits from it.
pub struct MemberReader<'a, 't> {
    pub scope: TypeScope<'a, 't>,
    pub owner: ApiType,
    pub owner_path: &'a str,
    pub owner_generics: Vec<GenericParameter>,
}

/// A field that a test can use.
pub struct VisibleField {
    pub field: ApiField,
    pub is_static: bool,
    pub doc: String,
}

impl<'t> MemberReader<'_, 't> {
    pub fn methods(&self) -> Vec<ApiFunction> {
        let methods = self.visible(&["method_declaration"]).into_iter();
        methods.map(|method| self.function(method)).collect()
    }

    /// With the one that the compiler adds. An object of an inner class needs an outer one, and
    /// so has none.
    pub fn constructors(&self) -> Vec<ApiFunction> {
        let (declared, file) = (self.scope.declared(), self.scope.file());
        let has = |modifier| file.has_modifier(declared.node, modifier);
        let is_inner = declared
            .outer
            .is_some_and(|outer| !has("static") && !self.scope.types.all[outer].is_interface());
        let written = self.visible(&["constructor_declaration"]).into_iter();
        let mut constructors = written.map(|node| self.function(node)).collect_vec();
        let has_implicit = match declared.node.kind() {
            "record_declaration" => {
                let components = self.parameters(&self.scope, declared.node);
                !constructors.iter().any(|written| same_types(&written.parameters, &components))
            }
            "class_declaration" if !has("abstract") && !is_inner => {
                declared.members().iter().all(|member| member.kind() != "constructor_declaration")
            }
            _ => return Vec::new(),
        };
        if has_implicit {
            let compact = self.visible(&["compact_constructor_declaration"]).pop();
            let list = declared.node.child_by_field_name("parameters");
            let list = list.map_or("()".to_owned(), |list| one_line(file.text_of(list)));
            let mut implicit = self.function(compact.unwrap_or(declared.node));
            implicit.parameters = self.parameters(&self.scope, declared.node);
            implicit.generics = self.owner_generics.clone();
            implicit.signature = format!("{}{list}", declared.name());
            if compact.is_none() {
                implicit.last_line = implicit.line;
            }
            constructors.insert(0, implicit);
        }
        constructors
    }

    pub fn fields(&self) -> Vec<VisibleField> {
        let mut fields = Vec::new();
        for declaration in self.visible(&["field_declaration", "constant_declaration"]) {
            let file = self.scope.file();
            let is_constant = declaration.kind() == "constant_declaration";
            let has = |modifier| is_constant || file.has_modifier(declaration, modifier);
            let Some(ty) = declaration.child_by_field_name("type") else { continue };
            for variable in declaration.children_by_field_name("declarator", &mut ty.walk()) {
                let field = ApiField {
                    name: file.name_of(variable).to_owned(),
                    ty: self.scope.declared_type(ty, variable),
                    is_final: has("final"),
                };
                let doc = doc(file, declaration);
                fields.push(VisibleField { field, is_static: has("static"), doc });
            }
        }
        fields
    }

    /// A record's.
    pub fn components(&self) -> Vec<ApiField> {
        let components = self.parameters(&self.scope, self.scope.declared().node).into_iter();
        components.map(|ApiParameter { name, ty }| ApiField { name, ty, is_final: true }).collect()
    }

    fn visible(&self, kinds: &[&str]) -> Vec<Node<'t>> {
        let declared = self.scope.declared();
        let mut members = declared.members();
        members.retain(|&member| kinds.contains(&member.kind()) && declared.shows(member));
        members
    }

    fn function(&self, node: Node<'t>) -> ApiFunction {
        let (file, mut scope) = (self.scope.file(), self.scope.clone());
        let result = node.child_by_field_name("type");
        let is_static = file.has_modifier(node, "static") && result.is_some();
        let mut generics = if is_static { Vec::new() } else { self.owner_generics.clone() };
        generics.extend(scope.enter(node));
        let name = if result.is_some() { file.name_of(node) } else { "new" };
        let output = result.map_or(self.owner.clone(), |ty| scope.declared_type(ty, node));
        let only_reads = output != ApiType::UNIT && !seems_to_write(file, node);
        let receiver = if only_reads { ApiReceiver::Shared } else { ApiReceiver::Mutable };
        let line_of = |row: usize| if scope.declared().is_in_subject { row as u32 + 1 } else { 0 };
        let name_node = node.child_by_field_name("name").unwrap_or(node);
        ApiFunction {
            name: name.to_owned(),
            path: format!("{}.{name}", self.owner_path),
            owner: Some(self.owner.clone()),
            of_trait: None,
            receiver: (result.is_some() && !is_static).then_some(receiver),
            generics,
            parameters: self.parameters(&scope, node),
            output,
            is_async: false,
            signature: signature(file, node),
            doc: doc(file, node),
            line: line_of(name_node.start_position().row),
            last_line: line_of(node.end_position().row),
        }
    }

    fn parameters(&self, scope: &TypeScope, declaration: Node) -> Vec<ApiParameter> {
        let list = declaration.child_by_field_name("parameters").into_iter().flat_map(children);
        let read = |parameter: Node| {
            let (named, ty) = if parameter.kind() == "spread_parameter" {
                let parts = children(parameter);
                let element = *parts.iter().find(|part| part.kind() != "modifiers")?;
                (*parts.last()?, ApiType::Slice { of: Box::new(scope.ty(element)) })
            } else {
                (parameter, scope.declared_type(parameter.child_by_field_name("type")?, parameter))
            };
            Some(ApiParameter { name: self.scope.file().name_of(named).to_owned(), ty })
        };
        list.filter_map(read).collect()
    }
}

pub fn same_types(first: &[ApiParameter], second: &[ApiParameter]) -> bool {
    first.iter().map(|parameter| &parameter.ty).eq(second.iter().map(|parameter| &parameter.ty))
}

/// Without annotations, comments and the body.
fn signature(file: &JavaFile, node: Node) -> String {
    let end = node.child_by_field_name("body").map_or(node.end_byte(), |body| body.start_byte());
    let parts = descendants(node).take_while(|part| part.start_byte() < end);
    let (mut text, mut done) = (String::new(), node.start_byte());
    for part in parts.filter(|part| part.is_extra() || part.kind().ends_with("annotation")) {
        text += file.text.get(done..part.start_byte()).unwrap_or_default();
        done = done.max(part.end_byte());
    }
    one_line((text + &file.text[done..end]).trim_end_matches(';'))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ").replace("( ", "(").replace(" )", ")")
}

/// Whether the method assigns to more than its own variables, or calls something for its effect.
/// It is a hint at which methods show an object's state, and no proof rests on it.
fn seems_to_write(file: &JavaFile, method: Node) -> bool {
    let is_variable =
        |node: &Node| matches!(node.kind(), "variable_declarator" | "formal_parameter");
    let locals = descendants(method).filter(is_variable).map(|node| file.name_of(node));
    let locals = locals.collect_vec();
    let is_outside = |target: Option<Node>| {
        let first_word = target.and_then(|node| descendants(node).find(|n| n.child_count() == 0));
        first_word.is_some_and(|word| !locals.contains(&file.text_of(word)))
    };
    descendants(method).any(|node| match node.kind() {
        "assignment_expression" | "update_expression" => is_outside(node.named_child(0)),
        "expression_statement" => {
            is_outside(node.named_child(0).and_then(|call| call.child_by_field_name("object")))
        }
        _ => false,
    })
}
