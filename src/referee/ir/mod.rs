//! The LLVM IR that rustc emits, read as far as comparing and proving need.
//!
//! Flags and attributes such as `nuw` or `noundef` are dropped on reading. They only say where a
//! value would be poison or a run undefined, which never shows in a run of safe Rust. Code without
//! them, with zero for `undef`, is one of the forms that LLVM is allowed to give it, so it does
//! exactly what the program does, and nothing that the optimiser promised is assumed.

mod body;
mod digest;
mod flow;
mod instruction;
mod operand;
mod panics;
mod tokens;

use std::collections::HashMap;

pub use body::{Block, Body, Exit, Parameter};
pub use digest::Digest;
pub use flow::{Flow, Loop};
pub use instruction::{Action, Instruction};
pub use operand::Operand;
use panics::Stop;

/// The named things of one compiled file, as lines of tokens.
pub struct Module<'a> {
    symbols: HashMap<&'a str, Symbol<'a>>,
    has_harmless_formatters: bool,
}

struct Symbol<'a> {
    kind: Kind,
    /// The first line as it was written, with the attributes of parameters.
    header: Vec<&'a str>,
    lines: Vec<Vec<&'a str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    /// A function or static of the standard library, known by its name alone.
    External,
    Constant,
    /// The place of a panic in the subject's file.
    Location,
    Variable,
    Alias,
    Type,
}

/// Why something is beyond what can be proved. The reason is for the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beyond(pub &'static str);

/// Intrinsics that only promise the optimiser something.
const PROMISES: [&str; 2] = ["@llvm.assume", "@llvm.experimental.noalias.scope.decl"];
/// A file's name, and then the name's length, a line and a column.
const LOCATION_TYPE: &str = "constant<{ptr,[16xi8]}>";

impl<'a> Module<'a> {
    /// Reads the IR of the source file named `file`.
    pub fn read(text: &'a str, file: &str) -> Self {
        let mut symbols = HashMap::new();
        let mut lines = text.lines().map(tokens::split).filter(|line| !line.is_empty());
        while let Some(header) = lines.next() {
            let Some((name, kind)) = declared(&header) else { continue };
            let mut own = vec![tokens::strip(&header)];
            if kind == Kind::Function {
                let body = lines.by_ref().take_while(|line| line != &["}"]);
                own.extend(body.map(|line| tokens::strip(&line)));
            }
            symbols.insert(name, Symbol { kind, header, lines: own });
        }
        let mut module = Self { symbols, has_harmless_formatters: false };
        module.mark_locations(file);
        module
    }

    pub fn kind(&self, name: &str) -> Option<Kind> {
        self.symbol(name).map(|symbol| symbol.kind)
    }

    /// Whether functions can talk through a static.
    pub fn has_variables(&self) -> bool {
        self.symbols.values().any(|symbol| symbol.kind == Kind::Variable)
    }

    /// The name that an alias stands for. LLVM turns one of two equal functions into an alias.
    pub fn resolve<'n>(&self, name: &'n str) -> &'n str
    where
        'a: 'n,
    {
        match self.symbols.get(name) {
            Some(Symbol { kind: Kind::Alias, header, .. }) => header.last().unwrap_or(&name),
            _ => name,
        }
    }

    fn symbol(&self, name: &str) -> Option<&Symbol<'a>> {
        self.symbols.get(self.resolve(name))
    }

    fn mark_locations(&mut self, file: &str) {
        let text = format!("c\"{file}\\00\"");
        let is_file = |name: &&str| {
            self.symbols.get(name).is_some_and(|symbol| symbol.header.contains(&text.as_str()))
        };
        let locations: Vec<_> = (self.symbols.iter())
            .filter(|(_, symbol)| symbol.kind == Kind::Constant)
            .filter(|(_, symbol)| symbol.header.concat().contains(LOCATION_TYPE))
            .filter(|(_, symbol)| symbol.header.iter().skip(1).any(is_file))
            .map(|(name, _)| *name)
            .collect();
        for name in locations {
            self.symbols.entry(name).and_modify(|symbol| symbol.kind = Kind::Location);
        }
    }
}

/// The name that a line introduces, if it does.
fn declared<'a>(line: &[&'a str]) -> Option<(&'a str, Kind)> {
    let function = || line.iter().copied().find(|token| token.starts_with('@'));
    match *line {
        ["define", ..] => Some((function()?, Kind::Function)),
        ["declare", ..] => Some((function()?, Kind::External)),
        [name, "=", "type", ..] => Some((name, Kind::Type)),
        [name, "=", "external", ..] => Some((name, Kind::External)),
        [name, "=", ..] if name.starts_with('@') => {
            let kind = line.iter().find_map(|token| match *token {
                "constant" => Some(Kind::Constant),
                "alias" => Some(Kind::Alias),
                "global" => Some(Kind::Variable),
                _ => None,
            });
            Some((name, kind?))
        }
        _ => None,
    }
}
