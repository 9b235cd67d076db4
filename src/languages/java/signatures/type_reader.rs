//! Reads a type as it is written into what it names.

use std::collections::HashMap;

use itertools::Itertools;
use tree_sitter::Node;

use super::declared_types::{DeclaredType, DeclaredTypes};
use super::jdk_names;
use crate::languages::java::parsing::{JavaFile, children, descendants};
use crate::mutation::api::{ApiType, GenericParameter, TraitBound};

/// The names that are known inside one declared type.
#[derive(Clone)]
pub struct TypeScope<'a, 't> {
    pub types: &'a DeclaredTypes<'t>,
    pub index: usize,
    /// What each type variable stands for.
    pub variables: HashMap<String, ApiType>,
}

/// What is deeper stays text, since a reader of JSON bounds its depth.
const MAX_DEPTH: usize = 16;

impl<'a, 't> TypeScope<'a, 't> {
    pub fn new(types: &'a DeclaredTypes<'t>, index: usize) -> Self {
        let mut scope = Self { types, index, variables: HashMap::new() };
        for around in types.enclosing(index) {
            scope.enter(types.all[around].node);
        }
        scope
    }

    pub fn declared(&self) -> &'a DeclaredType<'t> {
        &self.types.all[self.index]
    }

    pub fn file(&self) -> &'t JavaFile {
        self.declared().file
    }

    /// Makes the type variables of a type or a method known, and gives them.
    pub fn enter(&mut self, declaration: Node<'t>) -> Vec<GenericParameter> {
        let list = declaration.child_by_field_name("type_parameters");
        let parameters = list.into_iter().flat_map(children).map(children).collect_vec();
        let file = self.file();
        let name_of = |parts: &[Node]| {
            let name = parts.iter().find(|part| part.kind() == "type_identifier");
            name.map_or("", |&name| file.text_of(name)).to_owned()
        };
        for name in parameters.iter().map(|parts| name_of(parts)) {
            self.variables.insert(name.clone(), ApiType::Generic { name });
        }
        let read = |parts: &Vec<Node<'t>>| {
            let bounds = parts.iter().filter(|part| part.kind() == "type_bound");
            let bounds = bounds.flat_map(|&bound| children(bound)).map(|bound| self.bound(bound));
            GenericParameter { name: name_of(parts), bounds: bounds.collect(), constant: None }
        };
        parameters.iter().map(read).collect()
    }

    pub fn bound(&self, node: Node) -> TraitBound {
        let (path, arguments) = match self.ty(node) {
            ApiType::Defined { path, arguments } | ApiType::Library { path, arguments } => {
                (path, arguments)
            }
            _ => (self.file().text_of(node).to_owned(), Vec::new()),
        };
        TraitBound { path, arguments, associated: Vec::new() }
    }

    pub fn ty(&self, node: Node) -> ApiType {
        self.read(node, 0)
    }

    /// The type of a variable or a method, whose name may have brackets after it.
    pub fn declared_type(&self, ty: Node, declarator: Node) -> ApiType {
        self.in_arrays(self.ty(ty), declarator, 0)
    }

    fn in_arrays(&self, element: ApiType, node: Node, depth: usize) -> ApiType {
        let dimensions = node.child_by_field_name("dimensions").into_iter().flat_map(descendants);
        match dimensions.filter(|part| part.kind() == "[").count() {
            count if depth + count > MAX_DEPTH => self.as_text(node),
            count => (0..count).fold(element, |of, _| ApiType::Slice { of: Box::new(of) }),
        }
    }

    fn as_text(&self, node: Node) -> ApiType {
        ApiType::Other { text: self.file().text_of(node).split_whitespace().join(" ") }
    }

    fn read(&self, node: Node, depth: usize) -> ApiType {
        let name = self.file().text_of(node).to_owned();
        let parts = children(node);
        let read = match node.kind() {
            _ if depth > MAX_DEPTH => None,
            "void_type" => Some(ApiType::UNIT),
            "boolean_type" => Some(ApiType::Bool),
            "integral_type" if name == "char" => Some(ApiType::Char),
            "integral_type" => Some(ApiType::Int { name }),
            "floating_point_type" => Some(ApiType::Float { name }),
            "array_type" => node.child_by_field_name("element").map(|element| {
                let brackets = name.matches('[').count();
                self.in_arrays(self.read(element, depth + brackets), node, depth)
            }),
            // A value of the bound itself fits both `? extends` and `? super`.
            "annotated_type" | "wildcard" => match parts.last() {
                Some(&last) if !last.kind().ends_with("annotation") => {
                    Some(self.read(last, depth + 1))
                }
                _ => self.named(&["java", "lang", "Object"], Vec::new()),
            },
            "generic_type" => parts.first().zip(parts.last()).and_then(|(&base, &arguments)| {
                let arguments = children(arguments).into_iter();
                let arguments = arguments.map(|argument| self.read(argument, depth + 1));
                self.named(&self.name_parts(base), arguments.collect())
            }),
            _ => self.named(&self.name_parts(node), Vec::new()),
        };
        read.unwrap_or_else(|| self.as_text(node))
    }

    fn name_parts(&self, node: Node) -> Vec<&'t str> {
        let words = descendants(node).filter(|part| part.kind() == "type_identifier");
        words.map(|word| self.file().text_of(word)).collect()
    }

    /// Nothing for a type that a test cannot name, or that is not known.
    fn named(&self, parts: &[&str], arguments: Vec<ApiType>) -> Option<ApiType> {
        let (&first, rest) = parts.split_first()?;
        if let Some(meaning) = self.variables.get(first) {
            return Some(meaning.clone());
        }
        let declared = match self.member_in_scope(first) {
            Some(head) => {
                rest.iter().try_fold(head, |outer, name| self.types.member(outer, name))?
            }
            None => {
                let head = self.full_name(first).or(rest.first().map(|_| first.to_owned()))?;
                let path = [head.as_str()].iter().chain(rest).join(".");
                match self.types.with_full_name(&path) {
                    Some(declared) => declared,
                    None if path == "java.lang.String" => return Some(ApiType::String),
                    None => return Some(ApiType::Library { path, arguments }),
                }
            }
        };
        let declared = &self.types.all[declared];
        declared.is_visible.then(|| ApiType::Defined { path: declared.path.clone(), arguments })
    }

    fn member_in_scope(&self, name: &str) -> Option<usize> {
        self.types.enclosing(self.index).find_map(|around| {
            let own = (self.types.all[around].name() == name).then_some(around);
            self.types.member(around, name).or(own)
        })
    }

    /// In Java's order: single imports, the own package, and then imports with `*`.
    fn full_name(&self, name: &str) -> Option<String> {
        let (mut single, mut on_demand) = (Vec::new(), vec!["java.lang".to_owned()]);
        let items = children(self.file().root()).into_iter();
        for import in items.filter(|item| item.kind() == "import_declaration") {
            let words = descendants(import).filter(|part| part.kind() == "identifier");
            let path = words.map(|word| self.file().text_of(word)).join(".");
            let has_star = descendants(import).any(|part| part.kind() == "asterisk");
            if has_star { &mut on_demand } else { &mut single }.push(path);
        }
        let within = |package: &str| [package, name].iter().filter(|s| !s.is_empty()).join(".");
        let exists = |package: &&String| {
            self.types.with_full_name(&within(package)).is_some()
                || jdk_names::is_in_package(package, name)
        };
        let imported = single.into_iter().find(|path| path.rsplit('.').next() == Some(name));
        let mut packages = std::iter::once(&self.declared().package).chain(&on_demand);
        imported.or_else(|| packages.find(exists).map(|package| within(package)))
    }
}
