//! A type, as far as the syntax tells it.

use tree_sitter::Node;

use crate::languages::java::parsing::{JavaFile, children, part};

/// The name has no package or outer class. It is `[]` for an array, and empty where it is unknown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct JavaType {
    pub name: String,
    pub arguments: Vec<JavaType>,
}

const BOXES: [(&str, &str); 8] = [
    ("boolean", "Boolean"),
    ("byte", "Byte"),
    ("short", "Short"),
    ("char", "Character"),
    ("int", "Integer"),
    ("long", "Long"),
    ("float", "Float"),
    ("double", "Double"),
];

/// From the narrowest to the widest.
const NUMBERS: [&str; 7] = ["byte", "short", "char", "int", "long", "float", "double"];

impl JavaType {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), arguments: Vec::new() }
    }

    pub fn generic(name: &str, arguments: &[Self]) -> Self {
        Self { name: name.to_owned(), arguments: arguments.to_vec() }
    }

    pub fn read(file: &JavaFile, node: Node) -> Self {
        let last = || children(node).pop().map(|last| Self::read(file, last)).unwrap_or_default();
        match node.kind() {
            "array_type" => Self::read(file, part(node, "element")).with_dimensions(node),
            "generic_type" => {
                let parts = children(node);
                let arguments = children(parts[1]).into_iter().map(|one| Self::read(file, one));
                Self { arguments: arguments.collect(), ..Self::read(file, parts[0]) }
            }
            "scoped_type_identifier" | "annotated_type" => last(),
            "wildcard" if file.text_of(node).contains("extends") => last(),
            "wildcard" => Self::default(),
            _ if file.text_of(node) == "var" => Self::default(),
            _ => Self::named(file.text_of(node)),
        }
    }

    /// The type in the field `type` of a declaration, with any brackets after the declared name.
    pub fn declared_by(file: &JavaFile, declaration: Node) -> Self {
        if declaration.kind() == "spread_parameter" {
            let written = children(declaration).into_iter().find(|one| one.kind() != "modifiers");
            return written.map(|ty| Self::read(file, ty).array()).unwrap_or_default();
        }
        let written = declaration.child_by_field_name("type");
        written.map(|ty| Self::read(file, ty).with_dimensions(declaration)).unwrap_or_default()
    }

    /// Adds the pairs of brackets in the node's field `dimensions`.
    pub fn with_dimensions(mut self, node: Node) -> Self {
        for brackets in node.children_by_field_name("dimensions", &mut node.walk()) {
            for _ in brackets.children(&mut brackets.walk()).filter(|one| one.kind() == "[") {
                self = self.array();
            }
        }
        self
    }

    pub fn array(self) -> Self {
        Self { name: "[]".to_owned(), arguments: vec![self] }
    }

    /// Argument 0 is the element of an array or a collection.
    pub fn argument(&self, index: usize) -> Self {
        self.arguments.get(index).cloned().unwrap_or_default()
    }

    pub fn is_known(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn is_fully_known(&self) -> bool {
        self.is_known() && self.arguments.iter().all(Self::is_fully_known)
    }

    pub fn is_primitive(&self) -> bool {
        BOXES.iter().any(|(primitive, _)| *primitive == self.name)
    }

    pub fn is_reference(&self) -> bool {
        self.is_known() && !self.is_primitive() && self.name != "void"
    }

    /// The name, or for a box that of its primitive type.
    pub fn unboxed(&self) -> &str {
        let pair = BOXES.iter().find(|(_, boxed)| *boxed == self.name);
        pair.map_or(self.name.as_str(), |(primitive, _)| primitive)
    }

    pub fn boxed(self) -> Self {
        let pair = BOXES.iter().find(|(primitive, _)| *primitive == self.name);
        pair.map_or(self, |(_, boxed)| Self::named(boxed))
    }

    /// Among numbers, a wider type has a higher rank. Boxes count too.
    pub fn rank(&self) -> Option<usize> {
        NUMBERS.iter().position(|name| *name == self.unboxed())
    }

    pub fn is_number(&self) -> bool {
        self.rank().is_some()
    }

    /// Only a constant that fits can be assigned to these without a cast.
    pub fn is_narrow(&self) -> bool {
        matches!(self.unboxed(), "byte" | "short" | "char")
    }

    /// The type of arithmetic on the two.
    pub fn promoted(&self, other: &Self) -> Self {
        match (self.rank(), other.rank()) {
            (Some(left), Some(right)) => Self::named(NUMBERS[left.max(right).max(3)]),
            _ if self.unboxed() == "double" || other.unboxed() == "double" => Self::named("double"),
            _ => Self::default(),
        }
    }

    /// Puts each argument in the place of the parameter at its index.
    pub fn substituted(&self, parameters: &[String], arguments: &[Self]) -> Self {
        if let Some(index) = parameters.iter().position(|name| *name == self.name) {
            return arguments.get(index).cloned().unwrap_or_default();
        }
        let inner = self.arguments.iter().map(|one| one.substituted(parameters, arguments));
        Self { name: self.name.clone(), arguments: inner.collect() }
    }
}
