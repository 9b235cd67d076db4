//! Turns a method's stack and variables into values that are each assigned once.

use std::collections::BTreeMap;

use itertools::Itertools;
use ristretto_classfile::MethodAccessFlags;

use super::compiled_classes::MethodCode;
use super::function_builder::{FunctionBuilder, number};
use super::lowered_module::LoweredModule;
use super::operation_lowering::{Frame, MALFORMED, OperationLowering};
use super::stack_code::StackOperation;
use super::stack_flow::StackFlow;
use crate::referee::prover::instructions::{
    IrFunction, Operand, Result, Terminator, UnsupportedCode,
};

/// A variable, or a place on the stack.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Variable(u16),
    Stack(usize),
}

pub fn lower<'a>(module: &'a LoweredModule<'a>, method: &'a MethodCode) -> Result<IrFunction<'a>> {
    if !method.handlers.is_empty() || method.operations.is_empty() {
        return Err(UnsupportedCode("a method that catches exceptions, or has no code"));
    }
    let operations = &method.operations;
    let blocks = StackFlow::analyse(operations)?;
    let mut builder = FunctionBuilder::new(blocks.ranges.len(), &blocks.flow.order);
    // For each block, the frame at the end of each block that leads to it, and its phis' places.
    let mut arrivals = vec![BTreeMap::new(); blocks.ranges.len()];
    let mut phi_places = vec![Vec::new(); blocks.ranges.len()];
    for &block in &blocks.flow.order {
        builder.current = block;
        let frame = match block {
            0 => first_frame(&mut builder, method),
            _ => join(&mut builder, &blocks, method, &arrivals[block], &mut phi_places[block])?,
        };
        let mut lowering = OperationLowering { module, builder: &mut builder, frame };
        let range = blocks.ranges[block].clone();
        let mut exit = Terminator::Jump(blocks.block_at(range.end));
        for operation in &operations[range.clone()] {
            if !lowering.step(operation)? {
                exit = end_block(&mut lowering, operation, &blocks, range.end)?;
            }
        }
        let frame = lowering.frame;
        builder.function.blocks[block].exit = exit;
        for target in builder.function.blocks[block].targets() {
            arrivals[target].insert(block, frame.clone());
        }
    }
    if builder.is_too_large() {
        return Err(UnsupportedCode("too many values"));
    }
    let mut function = builder.function;
    for (block, (places, arrivals)) in
        function.blocks.iter_mut().zip(phi_places.iter().zip(arrivals))
    {
        for (phi, &place) in block.phis.iter_mut().zip(places) {
            for (&from, frame) in &arrivals {
                phi.sources.push((from, value_at(frame, place)?.clone()));
            }
        }
    }
    Ok(function)
}

fn first_frame<'a>(builder: &mut FunctionBuilder<'a>, method: &MethodCode) -> Frame<'a> {
    let (mut frame, mut slot) = (Frame::default(), 0);
    for ty in &method.parameters {
        let (bits, is_signed) = ty.significant_bits();
        let least = if is_signed { (1u128 << (bits - 1)).wrapping_neg() } else { 0 };
        let range = match slot == 0 && !method.has(MethodAccessFlags::STATIC) {
            // `this` is anything but null.
            true => Some((1, 0)),
            false => (bits < ty.bits()).then(|| (least, least.wrapping_add(1 << bits))),
        };
        frame.variables.insert(slot, builder.parameter(ty.bits(), range));
        slot += if ty.bits() == 64 { 2 } else { 1 };
    }
    frame
}

fn value_at<'f, 'a>(frame: &'f Frame<'a>, place: Place) -> Result<&'f Operand<'a>> {
    let value = match place {
        Place::Variable(slot) => frame.variables.get(&slot),
        Place::Stack(depth) => frame.stack.get(depth),
    };
    value.ok_or(MALFORMED)
}

/// The frame at a block's start. A value gets a phi where the ways differ in it, where a loop assigns
/// it, and where it leaves its loop. A variable that is no longer read is dropped.
fn join<'a>(
    builder: &mut FunctionBuilder<'a>,
    blocks: &StackFlow,
    method: &MethodCode,
    arrivals: &BTreeMap<usize, Frame<'a>>,
    phi_places: &mut Vec<Place>,
) -> Result<Frame<'a>> {
    let block = builder.current;
    let assigned = blocks.assigned_in_loop(&method.operations, block);
    let depth = arrivals.values().map(|frame| frame.stack.len()).all_equal_value();
    let stack = (0..depth.map_err(|_| MALFORMED)?).map(Place::Stack);
    let mut frame = Frame::default();
    for place in blocks.live[block].iter().copied().map(Place::Variable).chain(stack) {
        let values: Vec<_> = arrivals.values().map(|from| value_at(from, place)).try_collect()?;
        let changes_in_loop = match place {
            Place::Variable(slot) => assigned.contains(&slot),
            Place::Stack(_) => blocks.flow.loop_at(block).is_some(),
        };
        let mut value = values[0].clone();
        if changes_in_loop
            || !values.iter().all_equal()
            || blocks.leaves_loop(builder.home(&value), block)
        {
            value = builder.phi(value.bits());
            phi_places.push(place);
        }
        match place {
            Place::Variable(slot) => drop(frame.variables.insert(slot, value)),
            Place::Stack(_) => frame.stack.push(value),
        }
    }
    Ok(frame)
}

/// Every comparison becomes `==` or `<`, so that a negated or mirrored one gives the same code.
fn end_block<'a>(
    lowering: &mut OperationLowering<'_, 'a>,
    operation: &StackOperation,
    blocks: &StackFlow,
    next: usize,
) -> Result<Terminator<'a>> {
    Ok(match *operation {
        StackOperation::Branch { predicate, operands, target } => {
            let mut sides = lowering.pop_many(operands)?;
            sides.resize(2, number(0, sides[0].bits()));
            let mut ways = [target, next].map(|operation| blocks.block_at(operation));
            if matches!(predicate, "sgt" | "sle") {
                sides.reverse();
            }
            if matches!(predicate, "ne" | "sge" | "sle") {
                ways.reverse();
            }
            let predicate = if matches!(predicate, "eq" | "ne") { "eq" } else { "slt" };
            let value = lowering.builder.compare(predicate, &sides[0], &sides[1]);
            Terminator::Switch { value, cases: vec![(number(1, 1), ways[0])], otherwise: ways[1] }
        }
        StackOperation::Goto(target) => Terminator::Jump(blocks.block_at(target)),
        StackOperation::Switch { ref cases, otherwise } => {
            let taken = cases.iter().filter(|(_, target)| *target != otherwise);
            let cases = taken.map(|&(case, to)| (number(case as u128, 32), blocks.block_at(to)));
            let (cases, otherwise) = (cases.collect(), blocks.block_at(otherwise));
            Terminator::Switch { value: lowering.pop()?, cases, otherwise }
        }
        StackOperation::Return { has_value: true } => Terminator::Return(lowering.pop()?),
        StackOperation::Return { has_value: false } => Terminator::Return(Operand::Row(Vec::new())),
        _ => {
            let exception = lowering.pop()?;
            lowering.builder.throw(exception);
            Terminator::Unwind { cleanup: None }
        }
    })
}
