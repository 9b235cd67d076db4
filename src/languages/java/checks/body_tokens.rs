//! The tokens of a body, and what the rule against further numbers and texts asks about them.

use std::ops::Deref;

use tree_sitter::Node;

use super::computed_numbers::is_limit;
use crate::languages::java::parsing::{
    JavaFile, ancestors, children, descendants, literal_value, text_value,
};
use crate::mutation::edit_checks::{FairnessTokens, LiteralKind};
use crate::mutation::tokens::{has_word, indices_within};
use crate::mutation::{IndexedTokens, SourceLiteral};

/// Methods that look for the text that they are given first.
const SEARCHING: &str = "compile computeIfPresent getOrDefault indexOf lastIndexOf remove \
    removeAll replace replaceAll replaceFirst retainAll split";

const NUMBER_TYPES: &str = "byte short int long float double Byte Short Integer Long Float Double";

/// The tokens within one node of a file.
pub(super) struct BodyTokens<'a> {
    pub file: &'a JavaFile,
    tokens: IndexedTokens<'a>,
}

impl<'a> Deref for BodyTokens<'a> {
    type Target = IndexedTokens<'a>;

    fn deref(&self) -> &Self::Target {
        &self.tokens
    }
}

impl<'a> BodyTokens<'a> {
    pub fn new(file: &'a JavaFile, node: Node) -> Self {
        let tokens = &file.tokens[indices_within(&file.tokens, &node.byte_range())];
        Self { file, tokens: IndexedTokens::new(&file.text, tokens, |text| text) }
    }

    /// The index of the node's first token.
    pub fn index_of(&self, node: Node) -> usize {
        self.within(node.byte_range()).start
    }

    fn node(&self, index: usize) -> Node<'a> {
        let bytes = self.bytes(index);
        let root = self.file.root();
        root.descendant_for_byte_range(bytes.start, bytes.end).unwrap_or(root)
    }

    /// Java turns a character into a number without a cast, as in `x ^ 'S'`.
    fn is_character_used_as_number(&self, character: Node) -> bool {
        let mut around = ancestors(character);
        let Some(user) = around.find(|outer| outer.kind() != "parenthesized_expression") else {
            return false;
        };
        let operator = user.child_by_field_name("operator").map_or("", |sign| sign.kind());
        let has_operand = |types: &str| self.has_operand_of_type(user, types);
        match (user.kind(), operator) {
            (_, "+" | "+=") => !has_operand("String"),
            (_, "=" | "==" | "!=" | "<" | "<=" | ">" | ">=") => has_operand(NUMBER_TYPES),
            ("variable_declarator", _) => self.has_type(self.file.name_of(user), NUMBER_TYPES),
            ("argument_list", _) => {
                let owner = user.parent().and_then(|call| call.child_by_field_name("object"));
                owner.is_some_and(|owner| has_word("Math Integer Long", self.file.text_of(owner)))
            }
            ("array_access" | "cast_expression" | "dimensions_expr", _) => true,
            _ => !operator.is_empty(),
        }
    }

    /// Looks through brackets and further operators, as in `name + count + '!'`.
    fn has_operand_of_type(&self, expression: Node, types: &str) -> bool {
        let mut open = children(expression);
        if let Some(outer) = expression.parent().filter(|outer| outer.kind() == expression.kind()) {
            let is_sum =
                outer.child_by_field_name("operator").is_some_and(|sign| sign.kind() == "+");
            open.extend(is_sum.then_some(outer));
        }
        while let Some(operand) = open.pop() {
            let name = match operand.kind() {
                "binary_expression" | "parenthesized_expression" => {
                    open.extend(children(operand));
                    continue;
                }
                "string_literal" if has_word(types, "String") => return true,
                "field_access" => operand.child_by_field_name("field").unwrap_or(operand),
                "method_invocation" => operand.child_by_field_name("name").unwrap_or(operand),
                _ => operand,
            };
            let name = self.file.text_of(name);
            let gives_string = has_word("substring toString trim toLowerCase toUpperCase", name);
            if self.has_type(name, types) || gives_string && has_word(types, "String") {
                return true;
            }
        }
        false
    }

    /// Whether the file declares this name, and each time with one of these types.
    fn has_type(&self, name: &str, types: &str) -> bool {
        let file = self.file;
        let declared = descendants(file.root()).filter(|&node| file.name_of(node) == name);
        let mut found = declared.filter_map(|declaration| {
            let is_variable = declaration.kind() == "variable_declarator";
            let typed = if is_variable { declaration.parent()? } else { declaration };
            Some(has_word(types, file.text_of(typed.child_by_field_name("type")?)))
        });
        found.next() == Some(true) && found.all(|is_listed| is_listed)
    }

    /// Whether the token is in the first argument of a method that searches.
    fn is_sought(&self, index: usize) -> bool {
        self.brackets_around(index).any(|opening| {
            has_word(SEARCHING, self.word_before(opening, 1))
                && self.split_at_commas(opening).first().is_some_and(|first| first.contains(&index))
        })
    }
}

impl<'a> FairnessTokens<'a> for BodyTokens<'a> {
    const NEEDLE_OPERATORS: &'static str = "/ % ^ /= %= ^= floorDiv floorMod divide mod remainder";

    fn is_identifier(&self, index: usize) -> bool {
        self.node(index).kind() == "identifier"
    }

    /// The `MAX_VALUE` of `Integer.MAX_VALUE` counts as an integer.
    fn literal_kind(&self, index: usize) -> Option<LiteralKind> {
        match self.node(index).kind() {
            "character_literal" => Some(LiteralKind::Character),
            "string_literal" => Some(LiteralKind::Text),
            kind if kind.ends_with("integer_literal") => Some(LiteralKind::Integer),
            kind if kind.ends_with("floating_point_literal") => Some(LiteralKind::Float),
            _ => (self.word_before(index, 1) == "."
                && is_limit(self.word_before(index, 2), self.word(index)))
            .then_some(LiteralKind::Integer),
        }
    }

    fn is_small(&self, index: usize) -> bool {
        let value = literal_value(self.file, self.node(index));
        matches!(value, Some(SourceLiteral::Number(digits)) if has_word("0 1 2 0.0 1.0 2.0", &digits))
    }

    fn is_number(&self, index: usize) -> bool {
        match self.literal_kind(index) {
            Some(LiteralKind::Integer | LiteralKind::Float) => !self.is_identifier(index),
            Some(LiteralKind::Character) => self.is_character_used_as_number(self.node(index)),
            _ => false,
        }
    }

    /// One ASCII character is to texts what 0, 1 and 2 are to numbers.
    fn is_rare_search(&self, index: usize) -> bool {
        let is_joined = self.word_before(index, 1) == "+" || self.word(index + 1) == "+";
        let length = || text_value(self.word(index)).len();
        match self.literal_kind(index) {
            // Any method that takes a number takes it too, so it need not be sought.
            Some(LiteralKind::Character) if length() > 1 => true,
            Some(LiteralKind::Character | LiteralKind::Text) => {
                self.is_sought(index) && length() + usize::from(is_joined) > 1
            }
            _ => false,
        }
    }
}
