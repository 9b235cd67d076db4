//! The loops of a function, and an order in which to visit its blocks.

use std::collections::BTreeSet;

use super::instructions::{BasicBlock, IrFunction, Result, UnsupportedCode};

/// The order of a function's blocks, and its loops.
#[derive(Default)]
pub struct ControlFlow {
    /// Each block comes after all that lead to it, other than by going round a loop.
    pub order: Vec<usize>,
    pub loops: Vec<NaturalLoop>,
}

/// A loop among a function's blocks.
pub struct NaturalLoop {
    /// The only block by which the loop is entered.
    pub header: usize,
    /// Its blocks and those of its inner loops, in the flow's order.
    pub blocks: Vec<usize>,
}

const MAX_BLOCKS: usize = 2000;

impl ControlFlow {
    pub fn analyse(body: &IrFunction) -> Result<Self> {
        if body.blocks.len() > MAX_BLOCKS {
            return Err(UnsupportedCode("too many blocks"));
        }
        let targets: Vec<_> = body.blocks.iter().map(BasicBlock::targets).collect();
        let order = reverse_postorder(&targets);
        let mut place = vec![0; targets.len()];
        let mut sources = vec![Vec::new(); targets.len()];
        for (index, &block) in order.iter().enumerate() {
            place[block] = index;
            targets[block].iter().for_each(|&target| sources[target].push(block));
        }
        let mut loops = Vec::new();
        for &header in &order {
            let goes_back = |source: &usize| place[*source] >= place[header];
            let mut open: Vec<_> = sources[header].iter().copied().filter(goes_back).collect();
            if open.is_empty() {
                continue;
            }
            let mut inside = BTreeSet::from([place[header]]);
            while let Some(block) = open.pop() {
                if place[block] < place[header] {
                    return Err(UnsupportedCode("a loop with two entries"));
                }
                if inside.insert(place[block]) {
                    open.extend(&sources[block]);
                }
            }
            let blocks = inside.iter().map(|&at| order[at]).collect();
            loops.push(NaturalLoop { header, blocks });
        }
        Ok(Self { order, loops })
    }

    pub fn loop_at(&self, header: usize) -> Option<&NaturalLoop> {
        self.loops.iter().find(|found| found.header == header)
    }
}

/// Targets are taken in the file's order, so that negating a condition does not change the result.
fn reverse_postorder(targets: &[Vec<usize>]) -> Vec<usize> {
    let mut seen = vec![false; targets.len()];
    let mut order = Vec::new();
    let mut stack = vec![0];
    seen[0] = true;
    while let Some(&block) = stack.last() {
        match targets[block].iter().copied().filter(|&target| !seen[target]).max() {
            Some(target) => {
                seen[target] = true;
                stack.push(target);
            }
            None => order.extend(stack.pop()),
        }
    }
    order.reverse();
    order
}
