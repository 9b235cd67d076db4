//! Refuses source that nests too deeply, before any recursive parser sees it.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

use crate::mutation::{SourceErrorKind, SourceResult};
use NestingCheckToken::*;

/// Keywords that can wrap what follows them, or precedes them, without any bracket.
const CHAINING: [&str; 7] = ["as", "box", "break", "if", "match", "return", "while"];
/// The only words that can go on with an expression or a type after a closing bracket.
const CONTINUING: [&str; 4] = ["as", "else", "if", "in"];

/// Bounds the depth of the syntax tree from the tokens alone. Every open bracket counts one level,
/// and so does every operator since the start of the item, statement, match arm or list element.
pub fn check(stream: &TokenStream, limit: u32) -> SourceResult {
    let mut levels = vec![NestingLevel::new(stream.clone(), 0, BracketSyntaxKind::Code)];
    while let Some(level) = levels.last_mut() {
        let Some((token, is_in_pattern)) = level.tokens.pop() else {
            levels.pop();
            continue;
        };
        let follows_matches = level.previous == MatchesCall;
        let depth = level.count(&token, is_in_pattern);
        if depth > limit {
            return Err(SourceErrorKind::TooDeep { limit }.at(token.span()));
        }
        if let TokenTree::Group(group) = token {
            let contents = match (is_in_pattern, follows_matches) {
                (_, true) => BracketSyntaxKind::MatchesArguments,
                (true, _) if group.delimiter() != Delimiter::Brace => BracketSyntaxKind::Pattern,
                _ => BracketSyntaxKind::Code,
            };
            levels.push(NestingLevel::new(group.stream(), depth, contents));
        }
    }
    Ok(())
}

/// The inside of one pair of brackets.
struct NestingLevel {
    /// The next token is the last. Each comes with whether it is part of a pattern.
    tokens: Vec<(TokenTree, bool)>,
    outer: u32,
    chain: u32,
    /// `A<B, A<B, …>>` nests across commas, so open angle brackets outlast the chain.
    angles: u32,
    /// The chain at the last `else`. The next branch is one level deeper, whatever its condition.
    at_else: Option<u32>,
    previous: NestingCheckToken,
}

#[derive(Clone, Copy, PartialEq)]
enum BracketSyntaxKind {
    Code,
    Pattern,
    MatchesArguments,
}

#[derive(Clone, Copy, PartialEq)]
enum NestingCheckToken {
    Block,
    /// A round or square closing bracket.
    Bracket,
    Hash,
    TypeName,
    /// A `<` after a type's name, with more punctuation right behind it.
    JointAngle,
    JointEquals,
    Matches,
    MatchesCall,
    Other,
}

impl NestingLevel {
    fn new(stream: TokenStream, outer: u32, contents: BracketSyntaxKind) -> Self {
        let tokens: Vec<_> = stream.into_iter().collect();
        let in_pattern = pattern_tokens(&tokens, contents);
        let tokens = tokens.into_iter().zip(in_pattern).rev().collect();
        Self { tokens, outer, chain: 0, angles: 0, at_else: None, previous: Other }
    }

    /// The depth at this token.
    fn count(&mut self, token: &TokenTree, is_in_pattern: bool) -> u32 {
        let previous = std::mem::replace(&mut self.previous, Other);
        if starts_anew(previous, token) {
            self.restart();
        }
        match token {
            TokenTree::Punct(punct) => {
                let is_joint = punct.spacing() == Spacing::Joint;
                match punct.as_char() {
                    ';' => self.restart(),
                    '>' if previous == JointEquals => self.restart(),
                    ',' => (self.chain, self.at_else) = (0, None),
                    // The alternatives of a pattern are a list.
                    '|' if is_in_pattern => self.chain = 0,
                    '#' => self.previous = Hash,
                    '!' if previous == Hash => self.previous = Hash,
                    '!' if previous == Matches => self.previous = MatchesCall,
                    '<' if previous == TypeName => {
                        self.angles += 1;
                        self.previous = if is_joint { JointAngle } else { Other };
                    }
                    // `BIT << 1` and `LIMIT <= n` open no angle bracket after all.
                    '<' | '=' if previous == JointAngle => {
                        (self.angles, self.chain) = (self.angles - 1, self.chain + 1);
                    }
                    '>' if self.angles > 0 => self.angles -= 1,
                    ':' => {}
                    '=' if is_joint => self.previous = JointEquals,
                    // `<=` is one operator, while `&&&&x` and `----x` are chains.
                    '<' | '>' | '+' if is_joint => {}
                    _ => self.chain += 1,
                }
            }
            TokenTree::Group(_) if previous == Hash => return self.depth() + 1,
            TokenTree::Group(group) => {
                self.previous = if is_block(group) { Block } else { Bracket };
                self.chain += 1;
            }
            TokenTree::Ident(ident) if ident == "else" => {
                self.chain = self.at_else.unwrap_or(self.chain) + 1;
                (self.at_else, self.angles) = (Some(self.chain), 0);
            }
            TokenTree::Ident(ident) => {
                self.chain += u32::from(CHAINING.iter().any(|word| ident == word));
                if ident == "matches" {
                    self.previous = Matches;
                } else if ident.to_string().starts_with(char::is_uppercase) {
                    self.previous = TypeName;
                }
            }
            TokenTree::Literal(_) => {}
        }
        self.depth()
    }

    fn restart(&mut self) {
        (self.chain, self.angles, self.at_else) = (0, 0, None);
    }

    fn depth(&self) -> u32 {
        self.outer + self.chain + self.angles
    }
}

/// Whether the token cannot go on with what came before it, and so starts an item or a statement.
fn starts_anew(previous: NestingCheckToken, token: &TokenTree) -> bool {
    match (previous, token) {
        (Block, TokenTree::Ident(word)) => word != "else" && word != "as",
        (Block, TokenTree::Punct(punct)) => matches!(punct.as_char(), '#' | '\''),
        (Block, TokenTree::Group(group)) => is_block(group),
        (Bracket, TokenTree::Ident(word)) => !CONTINUING.iter().any(|known| word == known),
        (Block | Bracket, TokenTree::Literal(_)) => true,
        _ => false,
    }
}

fn is_block(group: &Group) -> bool {
    group.delimiter() == Delimiter::Brace
}

/// Marks the tokens that stand before the `=>` of a match arm, or after the comma of `matches!`,
/// but not in a guard.
fn pattern_tokens(tokens: &[TokenTree], contents: BracketSyntaxKind) -> Vec<bool> {
    let mut in_pattern = vec![contents == BracketSyntaxKind::Pattern; tokens.len()];
    let is = |index: usize, symbol: char| matches!(tokens.get(index), Some(TokenTree::Punct(punct)) if punct.as_char() == symbol);
    let mut mark = |start: usize, end: usize| {
        // A guard holds no block, while the body of the arm before may end with one.
        let is_if =
            |&index: &usize| matches!(&tokens[index], TokenTree::Ident(word) if word == "if");
        let opens_block = |it: &TokenTree| matches!(it, TokenTree::Group(group) if is_block(group));
        let guard =
            (start..end).rfind(is_if).filter(|&at| !tokens[at..end].iter().any(opens_block));
        in_pattern[start..guard.unwrap_or(end)].fill(true);
    };
    let mut start = 0;
    for index in 0..tokens.len() {
        if is(index, '=') && is(index + 1, '>') {
            mark(start, index);
            start = index + 1;
        } else if is(index, ',') && contents == BracketSyntaxKind::MatchesArguments {
            mark(index, tokens.len());
            break;
        } else if is(index, ',') || is(index, ';') {
            start = index + 1;
        }
    }
    in_pattern
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepted(text: &str) -> bool {
        check(&text.parse().unwrap(), 1000).is_ok()
    }

    const SHAPES: [(&str, &str); 14] = [
        ("(", ")"),
        ("{", "}"),
        ("-", ""),
        ("&", ""),
        ("1 + ", ""),
        ("", ".abs()"),
        ("", " as i64"),
        ("|| ", ""),
        ("Pair<u8, ", ">"),
        ("if a == 1 { 1 } else ", ""),
        ("if a <= b && c { ", "}"),
        ("1 | ", ""),
        ("", "(1)[2]"),
        ("match a { 1 | 2 => ", "}"),
    ];

    #[test]
    fn a_hundred_levels_pass_and_fifty_thousand_do_not() {
        for (open, close) in SHAPES {
            let nested = |levels| format!("{}x{}", open.repeat(levels), close.repeat(levels));
            assert!(accepted(&nested(100)), "{open}{close}");
            assert!(!accepted(&nested(50_000)), "{open}{close}");
        }
    }

    #[test]
    fn length_is_not_depth() {
        let pieces = [
            "/// Words.\n",
            "//! Words.\n",
            "fn f() -> u8 { 1 }",
            "#[test] fn t() {}",
            "/// Words.\npub fn f() -> u8 { 1 }",
            "#[derive(Debug)] struct S {}",
            "x += 1;",
            "-1,",
            "BIT << 1,",
            "LIMIT <= n,",
            "if N < 3 {}",
            "{ f() }",
            "'outer: loop {}",
            "1 => {}",
            "(1, 2) => {}",
            "-1 => {}",
            "[a, b] if a < b => {}",
            "case: (1, 2) ",
        ];
        for piece in pieces {
            assert!(accepted(&piece.repeat(5000)), "{piece}");
        }
    }

    #[test]
    fn the_alternatives_of_a_pattern_are_no_chain() {
        let alternatives = "'a'..='z' | ".repeat(5000) + "'_'";
        for shape in ["match c { § => 1 }", "match c { Some(§) if a => 1 }", "matches!(c, §)"] {
            assert!(accepted(&shape.replace('§', &alternatives)), "{shape}");
        }
        for shape in ["match c { _ if § => 1 }", "match c { _ => § }", "matches!(§, 1)"] {
            assert!(!accepted(&shape.replace('§', &alternatives)), "{shape}");
        }
    }

    #[test]
    fn each_else_counts_once_whatever_its_condition() {
        assert!(accepted(&("if a.len() == 1 && N < 2 { 1 } else ".repeat(900) + "{ 2 }")));
    }
}
