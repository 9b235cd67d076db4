//! The classes of a subject and of its helpers, with their fields and methods.

use std::collections::HashMap;

use tree_sitter::Node;

use super::JavaType;
use crate::languages::java::parsing::{JavaFile, children, descendants, is_type_declaration, part};

/// Bounds the search through supertypes, which may form a cycle in a text that does not compile.
const MAX_SUPERTYPES: usize = 16;

/// By simple name. Of two classes with one name, the first counts.
pub struct Declarations(HashMap<String, Class>);

#[derive(Default)]
pub struct Class {
    pub type_parameters: Vec<String>,
    pub supertypes: Vec<JavaType>,
    pub fields: Vec<Field>,
    /// A constructor is named `new`.
    pub methods: Vec<Method>,
    pub enum_constants: Vec<String>,
    pub is_helper: bool,
}

#[derive(Clone, Default)]
pub struct Field {
    pub name: String,
    pub ty: JavaType,
    pub is_static: bool,
    pub is_final: bool,
    pub is_private: bool,
}

#[derive(Clone, Default)]
pub struct Method {
    pub name: String,
    pub parameters: Vec<JavaType>,
    pub result: JavaType,
    pub is_static: bool,
    pub throws: bool,
}

impl Declarations {
    pub fn collect(subject: &JavaFile) -> Self {
        let mut classes = HashMap::new();
        for (index, file) in [subject].into_iter().chain(&subject.helpers).enumerate() {
            for node in descendants(file.root()).filter(|&node| is_type_declaration(node)) {
                let class = Class { is_helper: index > 0, ..Class::read(file, node) };
                classes.entry(file.name_of(node).to_owned()).or_insert(class);
            }
        }
        Self(classes)
    }

    pub fn class(&self, name: &str) -> Option<&Class> {
        self.0.get(name)
    }

    pub fn is_enum(&self, name: &str) -> bool {
        self.class(name).is_some_and(|class| !class.enum_constants.is_empty())
    }

    /// The type of `this` in a class.
    pub fn own_type(&self, name: &str) -> JavaType {
        let parameters = self.class(name).into_iter().flat_map(|class| &class.type_parameters);
        JavaType::generic(name, &Vec::from_iter(parameters.map(|name| JavaType::named(name))))
    }

    /// The type and its supertypes, the nearest first.
    pub fn lineage(&self, ty: &JavaType) -> Vec<JavaType> {
        let mut found = vec![ty.clone()];
        for index in 0..MAX_SUPERTYPES {
            let Some(next) = found.get(index).cloned() else { break };
            let Some(class) = self.class(&next.name) else { continue };
            let supertypes = class.supertypes.iter();
            found.extend(
                supertypes.map(|one| one.substituted(&class.type_parameters, &next.arguments)),
            );
        }
        found
    }

    pub fn field(&self, owner: &JavaType, name: &str) -> Option<Field> {
        self.lineage(owner).iter().find_map(|owner| {
            let class = self.class(&owner.name)?;
            let field = class.fields.iter().find(|field| field.name == name)?;
            let ty = field.ty.substituted(&class.type_parameters, &owner.arguments);
            Some(Field { ty, ..field.clone() })
        })
    }

    /// All overloads, also inherited ones.
    pub fn methods(&self, owner: &JavaType, name: &str) -> Vec<Method> {
        let mut found = Vec::new();
        for owner in self.lineage(owner) {
            let Some(class) = self.class(&owner.name) else { continue };
            let filled = |ty: &JavaType| ty.substituted(&class.type_parameters, &owner.arguments);
            found.extend(class.methods.iter().filter(|one| one.name == name).map(|one| Method {
                parameters: one.parameters.iter().map(filled).collect(),
                result: filled(&one.result),
                ..one.clone()
            }));
        }
        found
    }
}

impl Class {
    fn read(file: &JavaFile, declaration: Node) -> Self {
        let mut class =
            Self { type_parameters: type_parameters(file, declaration), ..Self::default() };
        for child in children(declaration) {
            let written = match child.kind() {
                "superclass" => children(child),
                "super_interfaces" | "extends_interfaces" => children(children(child)[0]),
                _ => continue,
            };
            class.supertypes.extend(written.into_iter().map(|ty| JavaType::read(file, ty)));
        }
        for component in
            declaration.child_by_field_name("parameters").into_iter().flat_map(children)
        {
            let name = file.name_of(component).to_owned();
            let ty = JavaType::declared_by(file, component);
            let result = ty.clone();
            class.methods.push(Method { name: name.clone(), result, ..Method::default() });
            let field = Field { name, ty, is_final: true, is_private: true, ..Field::default() };
            class.fields.push(field);
        }
        class.add_members(file, file.name_of(declaration), part(declaration, "body"));
        class
    }

    fn add_members(&mut self, file: &JavaFile, owner: &str, body: Node) {
        for member in children(body) {
            let is_constant = matches!(member.kind(), "constant_declaration" | "enum_constant");
            let field = Field {
                is_static: is_constant || file.has_modifier(member, "static"),
                is_final: is_constant || file.has_modifier(member, "final"),
                is_private: file.has_modifier(member, "private"),
                ..Field::default()
            };
            match member.kind() {
                "field_declaration" | "constant_declaration" => {
                    for one in member.children_by_field_name("declarator", &mut member.walk()) {
                        self.fields.push(Field {
                            name: file.name_of(one).to_owned(),
                            ty: JavaType::declared_by(file, member).with_dimensions(one),
                            ..field.clone()
                        });
                    }
                }
                "enum_constant" => {
                    let name = file.name_of(member).to_owned();
                    self.enum_constants.push(name.clone());
                    let ty = JavaType::named(owner);
                    self.fields.push(Field { name, ty, ..field });
                }
                "enum_body_declarations" => self.add_members(file, owner, member),
                "method_declaration" | "constructor_declaration" => {
                    self.methods.push(Method::read(file, member));
                }
                _ => {}
            }
        }
    }
}

impl Method {
    fn read(file: &JavaFile, declaration: Node) -> Self {
        // What a call makes of the method's own type parameters is not worked out.
        let generics = type_parameters(file, declaration);
        let type_of = |node| JavaType::declared_by(file, node).substituted(&generics, &[]);
        let is_constructor = declaration.kind() == "constructor_declaration";
        Self {
            name: if is_constructor { "new" } else { file.name_of(declaration) }.to_owned(),
            parameters: children(part(declaration, "parameters"))
                .into_iter()
                .map(type_of)
                .collect(),
            result: type_of(declaration),
            is_static: file.has_modifier(declaration, "static"),
            throws: children(declaration).iter().any(|child| child.kind() == "throws"),
        }
    }
}

fn type_parameters(file: &JavaFile, declaration: Node) -> Vec<String> {
    let all = declaration.child_by_field_name("type_parameters").into_iter().flat_map(children);
    let name = |one| children(one).into_iter().find(|part| part.kind() == "type_identifier");
    all.filter_map(name).map(|name| file.text_of(name).to_owned()).collect()
}
