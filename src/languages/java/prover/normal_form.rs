//! Makes different code for the same thing equal, since javac hardly optimises.
//!
//! Every rule here holds for all values of wrapping integers. None touches a float.

use std::collections::HashMap;
use std::hash::Hash;

use super::compiled_classes::CompiledClasses;
use super::function_builder::number;
use super::lowered_module::LoweredModule;
use crate::judge::cache::CacheKey;
use crate::referee::prover::instructions::InstructionKind::{self, CompareIntegers, Compute};
use crate::referee::prover::instructions::{
    IrCodeDigest, IrFunction, Operand, ProverIrModule, Terminator,
};

pub fn digest_of(value: &impl Hash) -> IrCodeDigest {
    IrCodeDigest(CacheKey::new(value).0)
}

/// A constant, or an operand that the instruction only passes on.
pub fn simplify<'a>(
    action: &InstructionKind,
    operands: &[Operand<'a>],
    bits: usize,
) -> Option<Operand<'a>> {
    let signed = |operand: &Operand| match *operand {
        Operand::Number { value, bits } => Some((value << (128 - bits)) as i128 >> (128 - bits)),
        _ => None,
    };
    let values: Vec<_> = operands.iter().map(signed).collect();
    let folded = match (action, operands, &values[..]) {
        (Compute("trunc" | "sext" | "zext"), [same], _) if same.bits() == bits => {
            return Some(same.clone());
        }
        (Compute("trunc" | "sext"), _, [Some(value)]) => *value,
        (Compute("zext"), [Operand::Number { value, .. }], _) => *value as i128,
        (Compute("add"), _, [Some(a), Some(b)]) => a + b,
        (Compute("sub"), _, [Some(a), Some(b)]) => a - b,
        (Compute("mul"), _, [Some(a), Some(b)]) => a * b,
        (CompareIntegers("eq"), _, [Some(a), Some(b)]) => i128::from(a == b),
        (Compute("mul" | "and"), _, [Some(0), _] | [_, Some(0)]) => 0,
        (Compute("sub" | "xor"), [a, b], _) if a == b => 0,
        (Compute("add" | "sub" | "or" | "xor" | "shl" | "ashr" | "lshr"), [a, _], [_, Some(0)])
        | (Compute("add" | "or" | "xor"), [_, a], [Some(0), _])
        | (Compute("mul" | "sdiv"), [a, _], [_, Some(1)])
        | (Compute("mul"), [_, a], [Some(1), _]) => return Some(a.clone()),
        _ => return None,
    };
    Some(number(folded as u128, bits))
}

/// The same for two methods only if they do the same. One that cannot be lowered is taken as it is.
pub fn method_digest(classes: &CompiledClasses, method: &str) -> IrCodeDigest {
    match LoweredModule::new(classes, method).body(method) {
        Ok(function) => function_digest(&function),
        Err(_) => digest_of(&classes.methods[method]),
    }
}

/// Covers the effects and the branches, in an order that does not depend on the layout of the code.
/// A value counts by how it is computed, so one that nothing uses leaves no trace.
fn function_digest(function: &IrFunction) -> IrCodeDigest {
    let parameters = function.parameters.iter().enumerate();
    let mut values: HashMap<_, _> =
        parameters.map(|(at, one)| (one.name, digest_of(&at))).collect();
    let mut ways_in = vec![0; function.blocks.len()];
    function.blocks.iter().flat_map(|block| block.targets()).for_each(|to| ways_in[to] += 1);
    let (mut trace, mut labels) = (Vec::new(), HashMap::new());
    let mut edges = vec![(0, 0)];
    while let Some((from, index)) = edges.pop() {
        let block = &function.blocks[index];
        let sources = block.phis.iter().map(|phi| phi.sources.iter().find(|(at, _)| *at == from));
        let sources: Vec<_> = sources.map(|one| one.map(|one| value(&values, &one.1))).collect();
        if ways_in[index] > 1 {
            let next = labels.len();
            let label = *labels.entry(index).or_insert(next);
            trace.push(digest_of(&("label", label, &sources)));
            if label != next {
                continue;
            }
        }
        for (at, (phi, source)) in block.phis.iter().zip(sources).enumerate() {
            let only = source.filter(|_| ways_in[index] == 1);
            values.insert(phi.name, only.unwrap_or(digest_of(&("phi", labels.get(&index), at))));
        }
        for step in &block.instructions {
            let mut operands: Vec<_> =
                step.operands.iter().map(|one| value(&values, one).0).collect();
            if let Compute("add" | "mul" | "and" | "or" | "xor" | "smin" | "smax")
            | CompareIntegers("eq") = step.action
            {
                operands.sort_unstable();
            }
            let mut digest = digest_of(&(&step.action, step.bits, operands));
            if !matches!(
                step.action,
                Compute(_) | CompareIntegers(_) | InstructionKind::CompareFloats(_)
            ) {
                trace.push(digest);
                digest = digest_of(&("effect", trace.len()));
            }
            values.insert(step.name, digest);
        }
        trace.extend(match &block.exit {
            Terminator::Jump(_) => None,
            Terminator::Switch { value: chosen, cases, .. } => {
                let cases: Vec<_> = cases.iter().map(|(case, _)| case).collect();
                Some(digest_of(&("switch", value(&values, chosen), cases)))
            }
            Terminator::Return(result) => Some(digest_of(&("return", value(&values, result)))),
            Terminator::Unwind { .. } => Some(digest_of(&"throw")),
            Terminator::Unreachable => Some(digest_of(&"unreachable")),
        });
        edges.extend(block.targets().into_iter().map(|target| (index, target)));
    }
    digest_of(&trace)
}

fn value(known: &HashMap<&str, IrCodeDigest>, operand: &Operand) -> IrCodeDigest {
    match operand {
        Operand::Local { name, .. } => known[name],
        Operand::Row(parts) => digest_of(&Vec::from_iter(parts.iter().map(|p| value(known, p)))),
        constant => digest_of(constant),
    }
}
