//! The LLVM IR that rustc emits, read as far as comparing and proving need.
//!
//! Flags and attributes such as `nuw` or `noundef` are dropped on reading. They only say where a
//! value would be poison or a run undefined, which never shows in a run of safe Rust. Code without
//! them, with zero for `undef`, is one of the forms that LLVM is allowed to give it, so it does
//! exactly what the program does, and nothing that the optimiser promised is assumed.

mod code_digest;
mod function_body;
mod instruction;
mod operand;
mod panic_calls;
mod tokens;

use std::collections::HashMap;

use crate::referee::prover::instructions::{
    CalleeKind, IrCodeDigest, IrFunction, Operand, ProverIrModule, Terminator, UnsupportedCode,
};
use operand::{read_type, read_value};
use panic_calls::PanicOrAbort;
use tokens::IrCursor;

type Result<T, E = UnsupportedCode> = std::result::Result<T, E>;

/// The named things of one compiled file, as lines of tokens.
pub struct IrModule<'a> {
    symbols: HashMap<&'a str, IrSymbol<'a>>,
    has_harmless_formatters: bool,
}

struct IrSymbol<'a> {
    kind: IrSymbolKind,
    /// The first line as it was written, with the attributes of parameters.
    header: Vec<&'a str>,
    lines: Vec<Vec<&'a str>>,
}

/// What a name in the IR stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IrSymbolKind {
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

/// Intrinsics that only promise the optimiser something.
const PROMISES: [&str; 2] = ["@llvm.assume", "@llvm.experimental.noalias.scope.decl"];
/// A file's name, and then the name's length, a line and a column.
const LOCATION_TYPE: &str = "constant<{ptr,[16xi8]}>";

impl ProverIrModule for IrModule<'_> {
    fn body(&self, function: &str) -> Result<IrFunction<'_>> {
        function_body::read_body(self, function)
    }

    fn data(&self, constant: &str) -> Result<Operand<'_>> {
        let symbol = self.symbol(constant).filter(|symbol| symbol.kind == IrSymbolKind::Constant);
        let mut line = self.cursor(&symbol.ok_or(UnsupportedCode("no constant"))?.lines[0]);
        while line.take()? != "constant" {}
        let of = read_type(&mut line, 0)?;
        if !of.is_dense() {
            return Err(UnsupportedCode("a constant with padding"));
        }
        read_value(&mut line, &of, 0)
    }

    fn digest(&self, name: &str) -> Result<IrCodeDigest> {
        code_digest::digest(self, name)
    }

    /// LLVM turns one of two equal functions into an alias.
    fn resolve<'n>(&'n self, name: &'n str) -> &'n str {
        match self.symbols.get(name) {
            Some(IrSymbol { kind: IrSymbolKind::Alias, header, .. }) => {
                header.last().unwrap_or(&name)
            }
            _ => name,
        }
    }

    fn callee(&self, name: &str) -> CalleeKind {
        match name.strip_prefix("@llvm.").and_then(|name| name.split('.').next()) {
            Some("memcpy" | "memmove") => CalleeKind::CopyBytes,
            Some("memset") => CalleeKind::FillBytes,
            Some(_) => CalleeKind::OtherBuiltIn,
            None if name.strip_prefix('@') == Some(REPORT) => CalleeKind::Report,
            None if self.kind(name) == Some(IrSymbolKind::External) => CalleeKind::External,
            None => CalleeKind::Defined,
        }
    }
}

/// An undefined function of one `u128`, which the prover knows as `CalleeKind::Report`.
pub const REPORT: &str = "__md_report";

impl<'a> IrModule<'a> {
    /// Reads the IR of the source file named `file`.
    pub fn read(text: &'a str, file: &str) -> Self {
        let mut symbols = HashMap::new();
        let mut lines = text.lines().map(tokens::split).filter(|line| !line.is_empty());
        while let Some(header) = lines.next() {
            let Some((name, kind)) = declared(&header) else { continue };
            let mut own = vec![tokens::strip(&header)];
            if kind == IrSymbolKind::Function {
                let body = lines.by_ref().take_while(|line| line != &["}"]);
                own.extend(body.map(|line| tokens::strip(&line)));
            }
            symbols.insert(name, IrSymbol { kind, header, lines: own });
        }
        let mut module = Self { symbols, has_harmless_formatters: false };
        module.mark_locations(file);
        module
    }

    pub fn kind(&self, name: &str) -> Option<IrSymbolKind> {
        self.symbol(name).map(|symbol| symbol.kind)
    }

    /// Whether functions can talk through a static.
    pub fn has_variables(&self) -> bool {
        self.symbols.values().any(|symbol| symbol.kind == IrSymbolKind::Variable)
    }

    /// Whether the function does nothing but return the address of `symbol`.
    pub fn returns_address(&self, function: &str, symbol: &str) -> bool {
        let first = self.body(function).ok().and_then(|body| body.blocks.into_iter().next());
        matches!(first.map(|block| block.exit),
            Some(Terminator::Return(Operand::Address { symbol: returned, offset: 0 })) if returned == symbol)
    }

    fn cursor<'t>(&'t self, rest: &'t [&'a str]) -> IrCursor<'t, 'a> {
        IrCursor { module: self, rest }
    }

    fn symbol(&self, name: &str) -> Option<&IrSymbol<'a>> {
        self.symbols.get(self.resolve(name))
    }

    fn mark_locations(&mut self, file: &str) {
        let text = format!("c\"{file}\\00\"");
        let is_file = |name: &&str| {
            self.symbols.get(name).is_some_and(|symbol| symbol.header.contains(&text.as_str()))
        };
        let locations: Vec<_> = (self.symbols.iter())
            .filter(|(_, symbol)| symbol.kind == IrSymbolKind::Constant)
            .filter(|(_, symbol)| symbol.header.concat().contains(LOCATION_TYPE))
            .filter(|(_, symbol)| symbol.header.iter().skip(1).any(is_file))
            .map(|(name, _)| *name)
            .collect();
        for name in locations {
            self.symbols.entry(name).and_modify(|symbol| symbol.kind = IrSymbolKind::Location);
        }
    }
}

/// The name that a line introduces, if it does.
fn declared<'a>(line: &[&'a str]) -> Option<(&'a str, IrSymbolKind)> {
    let function = || line.iter().copied().find(|token| token.starts_with('@'));
    match *line {
        ["define", ..] => Some((function()?, IrSymbolKind::Function)),
        ["declare", ..] => Some((function()?, IrSymbolKind::External)),
        [name, "=", "type", ..] => Some((name, IrSymbolKind::Type)),
        [name, "=", "external", ..] => Some((name, IrSymbolKind::External)),
        [name, "=", ..] if name.starts_with('@') => {
            let kind = line.iter().find_map(|token| match *token {
                "constant" => Some(IrSymbolKind::Constant),
                "alias" => Some(IrSymbolKind::Alias),
                "global" => Some(IrSymbolKind::Variable),
                _ => None,
            });
            Some((name, kind?))
        }
        _ => None,
    }
}
