//! Reads a function as blocks of instructions.

use std::collections::HashMap;

use itertools::Itertools;

use super::instruction::read_instruction;
use super::operand::{read_operand, read_type, read_value};
use super::tokens::IrCursor;
use super::{IrModule, IrSymbol, IrSymbolKind, PanicOrAbort, Result};
use crate::referee::prover::instructions::{
    BasicBlock, IrFunction, IrParameter, Operand, PhiNode, Terminator, UnsupportedCode,
};

type BlockIndices<'a> = HashMap<&'a str, usize>;

pub fn read_body<'a>(module: &IrModule<'a>, name: &str) -> Result<IrFunction<'a>> {
    let symbol = module.symbol(name).filter(|symbol| symbol.kind == IrSymbolKind::Function);
    let symbol = symbol.ok_or(UnsupportedCode("no code was emitted"))?;
    let groups: Vec<_> = symbol.lines[1..].chunk_by(|_, next| next.get(1) != Some(&":")).collect();
    let labels = groups.iter().zip(0..).filter_map(|(lines, index)| match lines[0][..] {
        [label, ":"] => Some((label, index)),
        _ => None,
    });
    let labels: BlockIndices = labels.collect();
    if labels.is_empty() || labels.len() != groups.len() {
        return Err(UnsupportedCode("a block without a label"));
    }
    let blocks = groups.iter().map(|lines| read_block(module, &lines[1..], &labels));
    Ok(IrFunction { parameters: read_parameters(module, symbol)?, blocks: blocks.try_collect()? })
}

fn read_parameters<'a>(
    module: &IrModule<'a>,
    symbol: &IrSymbol<'a>,
) -> Result<Vec<IrParameter<'a>>> {
    let mut line = module.cursor(&symbol.lines[0]);
    while !line.take()?.starts_with('@') {}
    line.expect("(")?;
    let mut written = symbol.header.iter().copied().skip_while(|token| !token.starts_with('@'));
    line.list(")", |line| {
        let Operand::Local { name, bits } = read_operand(line)? else {
            return Err(UnsupportedCode("a parameter without a name"));
        };
        let hints: Vec<_> = written.by_ref().take_while(|token| *token != name).collect();
        let bound = |text: &str| text.parse::<i128>().ok().map(|bound| bound as u128);
        let range = hints.windows(6).find_map(|hint| match hint {
            ["range", "(", _, first, ",", end] => bound(first).zip(bound(end)),
            _ => None,
        });
        let is_object = hints.contains(&"noalias") && hints.contains(&"dereferenceable");
        Ok(IrParameter { name, bits, range, is_object })
    })
}

fn read_block<'a>(
    module: &IrModule<'a>,
    lines: &[Vec<&'a str>],
    labels: &BlockIndices,
) -> Result<BasicBlock<'a>> {
    let is_exit = |line: &Vec<&str>| {
        matches!(line.first(), Some(&("br" | "switch" | "ret" | "resume" | "to" | "unreachable")))
    };
    let (steps, exit) = lines.split_at(lines.iter().position(is_exit).ok_or(NO_EXIT)?);
    let exit_line = exit.concat();
    let mut exit = read_exit(&mut module.cursor(&exit_line), labels)?;
    let cleanup = match &exit_line[..] {
        [.., "unwind", "label", label] => Some(block(label, labels)?),
        _ => None,
    };
    let (mut phis, mut instructions) = (Vec::new(), Vec::new());
    for line in steps {
        match &line[..] {
            [name, "=", "phi", rest @ ..] => {
                let sources = read_sources(&mut module.cursor(rest), labels)?;
                phis.push(PhiNode { name, sources });
            }
            // The clauses of a landing pad that catches nothing.
            ["cleanup"] | ["filter", ..] => {}
            [name, "=", rest @ ..] => {
                instructions.push(read_instruction(name, module.cursor(rest)))
            }
            rest => instructions.push(read_instruction("", module.cursor(rest))),
        }
    }
    if let Some(stop) = steps.last().and_then(|last| module.stop(last)) {
        instructions.pop();
        exit = match stop {
            PanicOrAbort::Panic => Terminator::Unwind { cleanup },
            PanicOrAbort::Abort => Terminator::Unreachable,
        };
    } else if let Some(last) = instructions.last_mut() {
        last.cleanup = cleanup;
    }
    Ok(BasicBlock { phis, instructions, exit })
}

fn read_sources<'a>(
    line: &mut IrCursor<'_, 'a>,
    labels: &BlockIndices,
) -> Result<Vec<(usize, Operand<'a>)>> {
    let of = read_type(line, 0)?;
    let mut sources = Vec::new();
    while line.eat("[") {
        let value = read_value(line, &of, 0)?;
        line.expect(",")?;
        sources.push((block(line.take()?, labels)?, value));
        line.expect("]")?;
        line.eat(",");
    }
    Ok(sources)
}

fn read_exit<'a>(line: &mut IrCursor<'_, 'a>, labels: &BlockIndices) -> Result<Terminator<'a>> {
    let target = |line: &mut IrCursor| {
        line.expect(",")?;
        line.expect("label")?;
        block(line.take()?, labels)
    };
    Ok(match line.take()? {
        "br" | "to" if line.eat("label") => Terminator::Jump(block(line.take()?, labels)?),
        "br" => {
            let value = read_operand(line)?;
            let cases = vec![(Operand::Number { value: 1, bits: 1 }, target(line)?)];
            Terminator::Switch { value, cases, otherwise: target(line)? }
        }
        "switch" => {
            let (value, otherwise) = (read_operand(line)?, target(line)?);
            line.expect("[")?;
            let mut cases = Vec::new();
            while !line.eat("]") {
                cases.push((read_operand(line)?, target(line)?));
            }
            Terminator::Switch { value, cases, otherwise }
        }
        "ret" if line.eat("void") => Terminator::Return(Operand::Row(Vec::new())),
        "ret" => Terminator::Return(read_operand(line)?),
        "resume" => Terminator::Unwind { cleanup: None },
        "unreachable" => Terminator::Unreachable,
        _ => return Err(NO_EXIT),
    })
}

const NO_EXIT: UnsupportedCode = UnsupportedCode("a block with an unknown end");

fn block(label: &str, labels: &BlockIndices) -> Result<usize> {
    let label = label.strip_prefix('%').and_then(|label| labels.get(label));
    label.copied().ok_or(UnsupportedCode("an unknown label"))
}
