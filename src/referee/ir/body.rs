//! A function as blocks of instructions.

use std::collections::HashMap;

use super::tokens::Cursor;
use super::{Action, Beyond, Instruction, Kind, Module, Operand, Stop};

pub struct Body<'a> {
    pub parameters: Vec<Parameter<'a>>,
    pub blocks: Vec<Block<'a>>,
}

pub struct Parameter<'a> {
    pub name: &'a str,
    pub bits: usize,
    /// The values that its Rust type allows: from the first, wrapping, up to before the second.
    pub range: Option<(u128, u128)>,
    /// It points to an object of its own, as a reference to a sized type does.
    pub is_object: bool,
}

pub struct Block<'a> {
    pub phis: Vec<Phi<'a>>,
    pub instructions: Vec<Instruction<'a>>,
    pub exit: Exit<'a>,
}

pub struct Phi<'a> {
    pub name: &'a str,
    /// The value for each block from which control can come.
    pub sources: Vec<(usize, Operand<'a>)>,
}

pub enum Exit<'a> {
    Jump(usize),
    Switch {
        value: Operand<'a>,
        cases: Vec<(Operand<'a>, usize)>,
        otherwise: usize,
    },
    Return(Operand<'a>),
    /// A panic starts or goes on: at this block, or else in the caller.
    Unwind {
        cleanup: Option<usize>,
    },
    /// Undefined behaviour or an abort, which no valid run meets.
    Unreachable,
}

type Labels<'a> = HashMap<&'a str, usize>;

impl<'a> Body<'a> {
    /// Whether the block is part of a panic or an abort.
    pub fn gives_up(&self, block: &Block) -> bool {
        let is_cleanup = |first: &Instruction| first.action == Action::Compute("landingpad");
        match block.exit {
            _ if block.instructions.first().is_some_and(is_cleanup) => true,
            Exit::Unwind { .. } | Exit::Unreachable => true,
            Exit::Jump(next) => matches!(self.blocks[next].exit, Exit::Unreachable),
            Exit::Switch { .. } | Exit::Return(_) => false,
        }
    }

    /// The callees that are more than intrinsics or ways to give up.
    pub(super) fn returning_calls(&self) -> impl Iterator<Item = &'a str> {
        let blocks = self.blocks.iter().filter(|block| !self.gives_up(block));
        blocks.flat_map(|block| &block.instructions).filter_map(|step| match step.action {
            Action::Call(callee) if !callee.starts_with("@llvm.") => Some(callee),
            Action::CallPointer => Some(""),
            _ => None,
        })
    }
}

impl Block<'_> {
    pub fn targets(&self) -> Vec<usize> {
        let mut targets = match &self.exit {
            Exit::Jump(target) => vec![*target],
            Exit::Switch { cases, otherwise, .. } => {
                cases.iter().map(|case| case.1).chain([*otherwise]).collect()
            }
            Exit::Unwind { cleanup } => Vec::from_iter(*cleanup),
            Exit::Return(_) | Exit::Unreachable => Vec::new(),
        };
        targets.extend(self.instructions.last().and_then(|last| last.cleanup));
        targets
    }
}

impl<'a> Module<'a> {
    pub fn body(&self, name: &str) -> Result<Body<'a>, Beyond> {
        let symbol = self.symbol(name).filter(|symbol| symbol.kind == Kind::Function);
        let symbol = symbol.ok_or(Beyond("no code was emitted"))?;
        let groups: Vec<_> =
            symbol.lines[1..].chunk_by(|_, next| next.get(1) != Some(&":")).collect();
        let labels = groups.iter().zip(0..).filter_map(|(lines, index)| match lines[0][..] {
            [label, ":"] => Some((label, index)),
            _ => None,
        });
        let labels: Labels = labels.collect();
        if labels.is_empty() || labels.len() != groups.len() {
            return Err(Beyond("a block without a label"));
        }
        let blocks = groups.iter().map(|lines| self.read_block(&lines[1..], &labels));
        Ok(Body {
            parameters: self.read_parameters(&symbol.lines[0], &symbol.header)?,
            blocks: blocks.collect::<Result<_, _>>()?,
        })
    }

    /// Whether the function does nothing but return the address of `symbol`.
    pub fn returns_address(&self, function: &str, symbol: &str) -> bool {
        let exit = self.body(function).ok().and_then(|body| body.blocks.into_iter().next());
        matches!(exit.map(|block| block.exit),
            Some(Exit::Return(Operand::Address { symbol: returned, offset: 0 })) if returned == symbol)
    }

    fn read_parameters(
        &self,
        plain: &[&'a str],
        written: &[&'a str],
    ) -> Result<Vec<Parameter<'a>>, Beyond> {
        let mut line = Cursor(plain);
        while !line.take()?.starts_with('@') {}
        line.expect("(")?;
        let mut written = written.iter().copied().skip_while(|token| !token.starts_with('@'));
        line.list(")", |line| {
            let Operand::Local { name, bits } = self.read_operand(line)? else {
                return Err(Beyond("a parameter without a name"));
            };
            let hints: Vec<_> = written.by_ref().take_while(|token| *token != name).collect();
            let bound = |text: &str| text.parse::<i128>().ok().map(|bound| bound as u128);
            let range = hints.windows(6).find_map(|hint| match hint {
                ["range", "(", _, first, ",", end] => bound(first).zip(bound(end)),
                _ => None,
            });
            let is_object = hints.contains(&"noalias") && hints.contains(&"dereferenceable");
            Ok(Parameter { name, bits, range, is_object })
        })
    }

    fn read_block(&self, lines: &[Vec<&'a str>], labels: &Labels) -> Result<Block<'a>, Beyond> {
        let is_exit = |line: &Vec<&str>| {
            matches!(
                line.first(),
                Some(&("br" | "switch" | "ret" | "resume" | "to" | "unreachable"))
            )
        };
        let (steps, exit) = lines.split_at(lines.iter().position(is_exit).ok_or(NO_EXIT)?);
        let exit_line = exit.concat();
        let mut exit = self.read_exit(&mut Cursor(&exit_line), labels)?;
        let cleanup = match &exit_line[..] {
            [.., "unwind", "label", label] => Some(block(&mut Cursor(&[label]), labels)?),
            _ => None,
        };
        let (mut phis, mut instructions) = (Vec::new(), Vec::new());
        for line in steps {
            match &line[..] {
                [name, "=", "phi", rest @ ..] => {
                    phis.push(Phi { name, sources: self.read_sources(&mut Cursor(rest), labels)? });
                }
                // The clauses of a landing pad that catches nothing.
                ["cleanup"] | ["filter", ..] => {}
                [name, "=", rest @ ..] => instructions.push(self.read_instruction(name, rest)),
                rest => instructions.push(self.read_instruction("", rest)),
            }
        }
        if let Some(stop) = steps.last().and_then(|last| self.stop(last)) {
            instructions.pop();
            exit = if stop == Stop::Panic { Exit::Unwind { cleanup } } else { Exit::Unreachable };
        } else if let Some(last) = instructions.last_mut() {
            last.cleanup = cleanup;
        }
        Ok(Block { phis, instructions, exit })
    }

    fn read_sources(
        &self,
        line: &mut Cursor<'_, 'a>,
        labels: &Labels,
    ) -> Result<Vec<(usize, Operand<'a>)>, Beyond> {
        let of = self.read_type(line, 0)?;
        let mut sources = Vec::new();
        while line.eat("[") {
            let value = self.read_value(line, &of, 0)?;
            line.expect(",")?;
            sources.push((block(line, labels)?, value));
            line.expect("]")?;
            line.eat(",");
        }
        Ok(sources)
    }

    fn read_exit(&self, line: &mut Cursor<'_, 'a>, labels: &Labels) -> Result<Exit<'a>, Beyond> {
        let target = |line: &mut Cursor| {
            line.expect(",")?;
            line.expect("label")?;
            block(line, labels)
        };
        Ok(match line.take()? {
            "br" | "to" if line.eat("label") => Exit::Jump(block(line, labels)?),
            "br" => {
                let value = self.read_operand(line)?;
                let cases = vec![(Operand::Number { value: 1, bits: 1 }, target(line)?)];
                Exit::Switch { value, cases, otherwise: target(line)? }
            }
            "switch" => {
                let (value, otherwise) = (self.read_operand(line)?, target(line)?);
                line.expect("[")?;
                let mut cases = Vec::new();
                while !line.eat("]") {
                    cases.push((self.read_operand(line)?, target(line)?));
                }
                Exit::Switch { value, cases, otherwise }
            }
            "ret" if line.eat("void") => Exit::Return(Operand::Row(Vec::new())),
            "ret" => Exit::Return(self.read_operand(line)?),
            "resume" => Exit::Unwind { cleanup: None },
            "unreachable" => Exit::Unreachable,
            _ => return Err(NO_EXIT),
        })
    }
}

const NO_EXIT: Beyond = Beyond("a block with an unknown end");

fn block(line: &mut Cursor, labels: &Labels) -> Result<usize, Beyond> {
    let label = line.take()?.strip_prefix('%').and_then(|label| labels.get(label));
    label.copied().ok_or(Beyond("an unknown label"))
}
