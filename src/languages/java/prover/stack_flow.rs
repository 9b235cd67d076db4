//! Splits a method into blocks, and finds its loops and the variables that each block still needs.

use std::collections::BTreeSet;
use std::ops::Range;

use super::stack_code::StackOperation::{self, *};
use crate::referee::prover::control_flow::ControlFlow;
use crate::referee::prover::instructions::{BasicBlock, IrFunction, Operand, Result, Terminator};

/// The blocks of a method. Block 0 is empty, so that no loop begins with the method.
pub struct StackFlow {
    /// The operations of each block.
    pub ranges: Vec<Range<usize>>,
    pub flow: ControlFlow,
    /// For each block, the variables whose values at its start may be read.
    pub live: Vec<BTreeSet<u16>>,
}

impl StackFlow {
    pub fn analyse(operations: &[StackOperation]) -> Result<Self> {
        let mut starts = BTreeSet::from([0, operations.len()]);
        for (at, operation) in operations.iter().enumerate() {
            if let Some(targets) = jump_targets(operation, at) {
                starts.extend(targets.into_iter().chain([at + 1]));
            }
        }
        let ends = starts.iter().zip(starts.iter().skip(1)).map(|(&start, &end)| start..end);
        let ranges = std::iter::once(0..0).chain(ends).collect();
        let mut blocks = Self { ranges, flow: ControlFlow::default(), live: Vec::new() };
        let targets = (0..blocks.ranges.len()).map(|block| blocks.targets(operations, block));
        let targets: Vec<_> = targets.collect();
        let outline = targets.iter().map(|all| {
            let none = || Operand::Row(Vec::new());
            let cases = all.iter().map(|&target| (none(), target)).collect();
            let exit = all.first().map_or(Terminator::Unreachable, |&otherwise| {
                Terminator::Switch { value: none(), cases, otherwise }
            });
            BasicBlock { phis: Vec::new(), instructions: Vec::new(), exit }
        });
        let function = IrFunction { parameters: Vec::new(), blocks: outline.collect() };
        blocks.flow = ControlFlow::analyse(&function)?;
        blocks.find_live_variables(operations, &targets);
        Ok(blocks)
    }

    /// The block that starts with this operation.
    pub fn block_at(&self, operation: usize) -> usize {
        self.ranges.partition_point(|range| range.start <= operation) - 1
    }

    /// Whether going from the first block to the second leaves a loop.
    pub fn leaves_loop(&self, from: usize, to: usize) -> bool {
        let mut loops = self.flow.loops.iter();
        loops.any(|cycle| cycle.blocks.contains(&from) && !cycle.blocks.contains(&to))
    }

    /// The variables that the loop with this header assigns to.
    pub fn assigned_in_loop(&self, operations: &[StackOperation], header: usize) -> BTreeSet<u16> {
        let blocks = self.flow.loop_at(header).into_iter().flat_map(|cycle| &cycle.blocks);
        let inside = blocks.flat_map(|&block| &operations[self.ranges[block].clone()]);
        let assigned = inside.filter_map(|operation| match *operation {
            Store(slot) | Increment(slot, _) => Some(slot),
            _ => None,
        });
        assigned.collect()
    }

    fn targets(&self, operations: &[StackOperation], block: usize) -> Vec<usize> {
        let range = &self.ranges[block];
        let jumps = range.clone().last().and_then(|last| jump_targets(&operations[last], last));
        jumps.unwrap_or(vec![range.end]).into_iter().map(|at| self.block_at(at)).collect()
    }

    fn find_live_variables(&mut self, operations: &[StackOperation], targets: &[Vec<usize>]) {
        self.live = vec![BTreeSet::new(); self.ranges.len()];
        let mut is_stable = false;
        while !is_stable {
            is_stable = true;
            for &block in self.flow.order.iter().rev() {
                let later = targets[block].iter().flat_map(|&target| &self.live[target]);
                let mut live: BTreeSet<_> = later.copied().collect();
                for operation in operations[self.ranges[block].clone()].iter().rev() {
                    match *operation {
                        Load(slot) | Increment(slot, _) => live.insert(slot),
                        Store(slot) => live.remove(&slot),
                        _ => false,
                    };
                }
                is_stable &= live == self.live[block];
                self.live[block] = live;
            }
        }
    }
}

/// Where control can go after an operation that ends a block.
fn jump_targets(operation: &StackOperation, at: usize) -> Option<Vec<usize>> {
    Some(match operation {
        Branch { target, .. } => vec![*target, at + 1],
        Goto(target) => vec![*target],
        Switch { cases, otherwise } => {
            cases.iter().map(|case| case.1).chain([*otherwise]).collect()
        }
        Return { .. } | Throw => Vec::new(),
        _ => return None,
    })
}
