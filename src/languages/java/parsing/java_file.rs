//! Parses one text.

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::{Node, Parser, Tree};

use super::{children, descendants};
use crate::languages::java::JavaSourceError;
use crate::mutation::tokens::Token;
use crate::mutation::{Position, SourceError, SourceErrorKind, SourceResult};
use crate::rules::{HelperFile, Language};

/// A subject, a mutant, a helper or a file of tests. Methods and fields may stand outside a class.
pub struct JavaFile {
    pub text: String,
    tree: Tree,
    /// Without comments. A string, also a text block, is one token.
    pub tokens: Vec<Token>,
    /// Only a subject has any.
    pub helpers: Vec<JavaFile>,
    /// Only a helper has one.
    pub file_name: String,
    max_nesting: u32,
}

/// A pair of backslashes, or a Unicode escape.
static ESCAPE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\\\|\\u+([0-9a-fA-F]{4})").unwrap());

impl JavaFile {
    pub fn parse(text: &str, max_nesting: u32) -> SourceResult<Self> {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the versions match");
        let tree = parser.parse(text, None).expect("it has a language, and no time limit");
        let mut file = Self {
            text: text.to_owned(),
            tree,
            tokens: Vec::new(),
            helpers: Vec::new(),
            file_name: String::new(),
            max_nesting,
        };
        file.check_escapes()?;
        file.check_syntax()?;
        file.tokens = file.read_tokens()?;
        Ok(file)
    }

    /// Parses another text under the same limit.
    pub fn parse_other(&self, text: &str) -> SourceResult<Self> {
        Self::parse(text, self.max_nesting)
    }

    pub fn with_helpers(mut self, helpers: &[HelperFile]) -> SourceResult<Self> {
        let parse = |helper: &HelperFile| match self.parse_other(&helper.source) {
            Ok(file) => Ok(Self { file_name: helper.name.clone(), ..file }),
            Err(error) => Err(error.in_helper(&helper.name)),
        };
        self.helpers = helpers.iter().map(parse).collect::<Result<_, _>>()?;
        Ok(self)
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text of the node's field `name`, or nothing.
    pub fn name_of(&self, node: Node) -> &str {
        node.child_by_field_name("name").map_or("", |name| self.text_of(name))
    }

    pub fn position(&self, node: Node) -> Position {
        Position::at_offset(&self.text, node.start_byte())
    }

    /// Such as `org.example`. It is empty for the default package.
    pub fn package(&self) -> String {
        let items = children(self.root()).into_iter();
        let declarations = items.filter(|item| item.kind() == "package_declaration");
        let names = declarations.take(1).filter_map(|declaration| children(declaration).pop());
        let parts = names.flat_map(descendants).filter(|part| part.kind() == "identifier");
        parts.map(|part| self.text_of(part)).collect::<Vec<_>>().join(".")
    }

    /// The classes, interfaces, enums and records that stand in no other.
    pub fn top_level_names(&self) -> impl Iterator<Item = &str> {
        let items = children(self.root()).into_iter();
        items.filter(|item| super::is_type_declaration(*item)).map(|item| self.name_of(item))
    }

    /// Whether the declaration has a modifier such as `static`.
    pub fn has_modifier(&self, declaration: Node, modifier: &str) -> bool {
        let modifiers = declaration.child(0).filter(|first| first.kind() == "modifiers");
        modifiers.is_some_and(|all| all.children(&mut all.walk()).any(|one| one.kind() == modifier))
    }

    /// The declaration's annotations, each with the last part of its name.
    pub fn annotations<'t>(&self, declaration: Node<'t>) -> Vec<(&str, Node<'t>)> {
        let modifiers = declaration.child(0).filter(|first| first.kind() == "modifiers");
        let named = |annotation| {
            (self.name_of(annotation).rsplit('.').next().unwrap_or_default().trim(), annotation)
        };
        modifiers.into_iter().flat_map(children).map(named).collect()
    }

    /// javac reads Unicode escapes before anything else, and tree-sitter only inside literals. So
    /// an escape that ends a comment or a literal would hide code from every check.
    fn check_escapes(&self) -> SourceResult {
        for found in ESCAPE.captures_iter(&self.text) {
            let Some(digits) = found.get(1) else { continue };
            let escape = found.get_match();
            let node = self.root().descendant_for_byte_range(escape.start(), escape.end());
            let endings: &[u8] = match node.map(|node| node.kind()) {
                Some("line_comment") => b"\n\r",
                Some("block_comment") => b"*/",
                Some("character_literal") => b"\n\r'\\",
                _ => b"\n\r\"\\",
            };
            let code = u8::from_str_radix(digits.as_str(), 16);
            if code.is_ok_and(|code| endings.contains(&code)) {
                let error = JavaSourceError::UnicodeEscape { escape: escape.as_str().to_owned() };
                return Err(error.at(Position::at_offset(&self.text, escape.start())));
            }
        }
        // It ends a line for javac, and not for tree-sitter.
        match self.text.find('\r') {
            Some(offset) => {
                Err(self.syntax_error("a line ends with a lone carriage return", offset))
            }
            None => Ok(()),
        }
    }

    fn check_syntax(&self) -> SourceResult {
        if !self.root().has_error() {
            return Ok(());
        }
        let wrong = descendants(self.root()).find(|node| node.is_error() || node.is_missing());
        let wrong = wrong.unwrap_or(self.root());
        let detail = match wrong.is_missing() {
            true => format!("`{}` is missing", wrong.kind()),
            false => "this code is incomplete, or does not belong here".to_owned(),
        };
        Err(self.syntax_error(&detail, wrong.start_byte()))
    }

    fn syntax_error(&self, detail: &str, offset: usize) -> SourceError {
        let error = SourceErrorKind::Syntax { language: Language::Java, detail: detail.to_owned() };
        error.at(Position::at_offset(&self.text, offset))
    }

    fn read_tokens(&self) -> SourceResult<Vec<Token>> {
        let mut tokens = Vec::new();
        let mut cursor = self.tree.walk();
        let mut depth = 0;
        loop {
            let node = cursor.node();
            if depth > self.max_nesting {
                let error = SourceErrorKind::TooDeep { limit: self.max_nesting };
                return Err(error.at(self.position(node)));
            }
            if node.kind() != "string_literal" && cursor.goto_first_child() {
                depth += 1;
                continue;
            }
            if !node.is_extra() && depth > 0 {
                let text = self.text_of(node).to_owned();
                tokens.push(Token { text, range: node.byte_range() });
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return Ok(tokens);
                }
                depth -= 1;
            }
        }
    }
}
