//! The classes, interfaces, enums and records of a subject and its helpers, and their names.

use tree_sitter::Node;

use crate::languages::java::parsing::{JavaFile, children, is_type_declaration};

/// Every top-level type and member type, the subject's first. Local classes are left out.
pub struct DeclaredTypes<'t> {
    pub all: Vec<DeclaredType<'t>>,
}

/// One class, interface, enum or record.
pub struct DeclaredType<'t> {
    pub file: &'t JavaFile,
    pub node: Node<'t>,
    /// The index of the type around it.
    pub outer: Option<usize>,
    pub package: String,
    /// As a test in the subject's package writes it.
    pub path: String,
    pub is_in_subject: bool,
    pub is_in_tests_package: bool,
    pub is_visible: bool,
}

impl<'t> DeclaredTypes<'t> {
    pub fn new(subject: &'t JavaFile) -> Self {
        let mut types = Self { all: Vec::new() };
        for file in std::iter::once(subject).chain(&subject.helpers) {
            types.add(subject, file, children(file.root()), None);
        }
        types
    }

    fn add(
        &mut self,
        subject: &JavaFile,
        file: &'t JavaFile,
        members: Vec<Node<'t>>,
        outer: Option<usize>,
    ) {
        for node in members.into_iter().filter(|&node| is_type_declaration(node)) {
            let package = file.package();
            let is_in_tests_package = package == subject.package();
            let around = outer.map(|outer| &self.all[outer]);
            let name = file.name_of(node);
            let path = match around {
                Some(around) => format!("{}.{name}", around.path),
                None if is_in_tests_package => name.to_owned(),
                None => format!("{package}.{name}"),
            };
            let is_visible = match around {
                Some(around) => around.is_visible && around.shows(node),
                None => is_in_tests_package || file.has_modifier(node, "public"),
            };
            let is_in_subject = std::ptr::eq(file, subject);
            let declared = DeclaredType {
                file,
                node,
                outer,
                package,
                path,
                is_in_subject,
                is_in_tests_package,
                is_visible,
            };
            let members = declared.members();
            self.all.push(declared);
            self.add(subject, file, members, Some(self.all.len() - 1));
        }
    }

    /// The type itself, and then those around it.
    pub fn enclosing(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&inner| self.all[inner].outer)
    }

    pub fn member(&self, outer: usize, name: &str) -> Option<usize> {
        self.all.iter().position(|inner| inner.outer == Some(outer) && inner.name() == name)
    }

    /// The type with a name such as `org.example.Lift.Direction`.
    pub fn with_full_name(&self, full_name: &str) -> Option<usize> {
        self.all.iter().position(|declared| match declared.package.as_str() {
            package if declared.is_in_tests_package && !package.is_empty() => {
                let rest = full_name.strip_prefix(package).and_then(|rest| rest.strip_prefix('.'));
                rest == Some(&declared.path)
            }
            _ => declared.path == full_name,
        })
    }

    pub fn with_path(&self, path: &str) -> Option<usize> {
        self.all.iter().position(|declared| declared.path == path)
    }
}

impl<'t> DeclaredType<'t> {
    pub fn name(&self) -> &'t str {
        self.file.name_of(self.node)
    }

    pub fn is_interface(&self) -> bool {
        self.node.kind() == "interface_declaration"
    }

    /// All that its body declares, an enum's constants too.
    pub fn members(&self) -> Vec<Node<'t>> {
        let body = self.node.child_by_field_name("body").into_iter().flat_map(children);
        let opened = |node: Node<'t>| match node.kind() {
            "enum_body_declarations" => children(node),
            _ => vec![node],
        };
        body.flat_map(opened).collect()
    }

    /// Whether a test that can name this type can use this member of it.
    pub fn shows(&self, member: Node) -> bool {
        let has = |modifier| self.file.has_modifier(member, modifier);
        !has("private") && (self.is_in_tests_package || self.is_interface() || has("public"))
    }

    /// The types after `extends` and `implements`.
    pub fn supertypes(&self) -> Vec<Node<'t>> {
        let listed = |clause: Node<'t>| match clause.kind() {
            "superclass" => children(clause),
            "super_interfaces" | "extends_interfaces" => {
                children(clause).into_iter().flat_map(children).collect()
            }
            _ => Vec::new(),
        };
        children(self.node).into_iter().flat_map(listed).collect()
    }
}
