//! The parts of a subject that a mutant may edit.

use tree_sitter::Node;

use super::{JavaFile, children, is_type_declaration};

/// One method, constructor, initialiser or field's value. Lambdas, and classes that are local or
/// anonymous, are part of the body that they stand in.
pub struct EditableBody<'t> {
    pub kind: BodyKind,
    /// The names of the classes around it, the outermost first.
    pub owners: Vec<&'t str>,
    /// `new` for a constructor, and `init` for an initialiser.
    pub name: &'t str,
    /// The member of the class.
    pub declaration: Node<'t>,
    /// A block, a field's value, or the arguments of an enum's constant.
    pub body: Node<'t>,
}

/// What kind of member a body belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum BodyKind {
    Method,
    Constructor,
    Initialiser,
    FieldValue,
}

/// In the order of the text.
pub fn editable_bodies(file: &JavaFile) -> Vec<EditableBody<'_>> {
    let mut bodies = Vec::new();
    add_members(file, file.root(), &[], &mut bodies);
    bodies
}

fn add_members<'t>(
    file: &'t JavaFile,
    container: Node<'t>,
    owners: &[&'t str],
    bodies: &mut Vec<EditableBody<'t>>,
) {
    for declaration in children(container) {
        let name = file.name_of(declaration);
        let body = declaration.child_by_field_name("body");
        let mut add = |kind, name, body: Option<Node<'t>>| {
            let owners = owners.to_vec();
            bodies.extend(body.map(|body| EditableBody { kind, owners, name, declaration, body }));
        };
        match declaration.kind() {
            "method_declaration" => add(BodyKind::Method, name, body),
            "constructor_declaration" | "compact_constructor_declaration" => {
                add(BodyKind::Constructor, "new", body);
            }
            "block" => add(BodyKind::Initialiser, "init", Some(declaration)),
            "static_initializer" => add(BodyKind::Initialiser, "init", children(declaration).pop()),
            "field_declaration" | "constant_declaration" => {
                for variable in children(declaration) {
                    let value = variable.child_by_field_name("value");
                    add(BodyKind::FieldValue, file.name_of(variable), value);
                }
            }
            "enum_constant" => {
                add(BodyKind::FieldValue, name, declaration.child_by_field_name("arguments"));
            }
            "enum_body_declarations" => add_members(file, declaration, owners, bodies),
            _ => {}
        }
        if let Some(body) = body
            && (is_type_declaration(declaration) || declaration.kind() == "enum_constant")
        {
            add_members(file, body, &[owners, &[name]].concat(), bodies);
        }
    }
}
