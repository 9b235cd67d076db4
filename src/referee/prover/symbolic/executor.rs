//! Runs one side on symbolic arguments, along all of its paths at once.

use std::collections::HashMap;
use std::mem::{replace, take};
use std::rc::Rc;

use super::circuit::{Bit, BitVector};
use super::lockstep::LockstepState;
use super::machine::{PathState, SymbolicMachine};
use super::{FunctionPair, ProofFailure};
use crate::referee::prover::control_flow::{ControlFlow, NaturalLoop};
use crate::referee::prover::instructions::{
    InstructionKind, IrFunction, Result, Terminator, UnsupportedCode,
};

/// Runs one function on unknown inputs, and builds the circuit of its results.
pub struct SymbolicExecutor<'w, 'a> {
    pub machine: &'w mut SymbolicMachine,
    /// The side that is walked is the pair's leader.
    pub pair: FunctionPair<'a>,
    pub role: LockstepState,
    pub addresses: HashMap<&'a str, u64>,
    pub stack_objects: usize,
    code: HashMap<&'a str, Rc<LoadedFunction<'a>>>,
    /// Calls, loops and constants within each other, each of which takes some of our own stack.
    pub depth: usize,
    /// The ways in which the running instruction has panicked.
    pub unwinding: Vec<PathState>,
    /// Each call of `CalleeKind::Report`, with its argument.
    pub reports: Vec<PathState>,
    stuck: Bit,
    /// The innermost running call.
    pub frame: CallFrame<'a>,
}

/// The state after some code, unless no run gets there.
pub type NextPathState = Result<Option<PathState>, ProofFailure>;

/// A function's instructions, with its control flow.
#[derive(Default)]
pub struct LoadedFunction<'a> {
    pub body: IrFunction<'a>,
    flow: ControlFlow,
}

/// The values and the open paths of one running call.
#[derive(Default)]
pub struct CallFrame<'a> {
    pub code: Rc<LoadedFunction<'a>>,
    pub values: HashMap<&'a str, BitVector>,
    /// For each block, the ways to it that have not been followed yet.
    arrivals: Vec<Vec<PathState>>,
    returns: Vec<PathState>,
    unwinds: Vec<PathState>,
}

/// When a function ends in which way.
pub struct SymbolicExits {
    pub returns: Option<PathState>,
    /// After the destructors have run. A test's own destructor can then read this state.
    pub panics: Option<PathState>,
    pub reports: Vec<PathState>,
    /// No valid run gets stuck, but that is not assumed: the other side must get stuck too.
    pub stuck: Bit,
}

pub const MAX_DEPTH: usize = 24;
const MAX_ITERATIONS: usize = 300;
/// Iterations that some inputs run and others do not. Each takes a call of the solver.
const MAX_UNCERTAIN_ITERATIONS: usize = 66;

impl<'w, 'a> SymbolicExecutor<'w, 'a> {
    /// Runs the pair's leader from `start`. Gives how it ends, and the sync points on its way.
    pub fn run(
        machine: &'w mut SymbolicMachine,
        pair: FunctionPair<'a>,
        role: LockstepState,
        start: PathState,
    ) -> Result<(SymbolicExits, LockstepState), ProofFailure> {
        let mut executor = Self {
            machine,
            pair,
            role,
            addresses: HashMap::new(),
            stack_objects: 0,
            code: HashMap::new(),
            depth: 0,
            unwinding: Vec::new(),
            reports: Vec::new(),
            stuck: Bit::FALSE,
            frame: CallFrame::default(),
        };
        let returns = executor.enter(pair.function, start)?;
        let Self { mut unwinding, reports, stuck, role, .. } = executor;
        Ok((SymbolicExits { returns, panics: unwinding.pop(), reports, stuck }, role))
    }

    /// Runs a function on the point's values, and gives the point at which it returns. The point at
    /// which it panics is left in `unwinding`.
    pub fn enter(&mut self, function: &'a str, mut at: PathState) -> NextPathState {
        if !self.code.contains_key(function) {
            let body = self.pair.leader.body(function)?;
            let flow = ControlFlow::analyse(&body)?;
            self.code.insert(function, Rc::new(LoadedFunction { body, flow }));
        }
        let code = self.code[function].clone();
        let parameters = &code.body.parameters;
        if !parameters.iter().map(|parameter| parameter.bits).eq(at.values.iter().map(Vec::len)) {
            return Err(UnsupportedCode("the arguments do not fit").into());
        }
        let values = parameters.iter().map(|it| it.name).zip(take(&mut at.values)).collect();
        let mut arrivals = vec![Vec::new(); code.body.blocks.len()];
        arrivals[0].push(at);
        let frame = CallFrame { code: code.clone(), values, arrivals, ..CallFrame::default() };
        let caller = replace(&mut self.frame, frame);
        self.blocks(&code.flow.order)?;
        let frame = replace(&mut self.frame, caller);
        self.unwinding.extend(self.machine.merge(frame.unwinds));
        Ok(self.machine.merge(frame.returns))
    }

    /// Runs one iteration, and gives the point at which the next begins.
    pub fn iterate(&mut self, cycle: &NaturalLoop, at: PathState) -> NextPathState {
        self.block(cycle.header, at)?;
        self.blocks(&cycle.blocks[1..])?;
        // A value must leave its loop through a phi. Otherwise it would be read as the last
        // iteration's, whichever iteration the run left in.
        for block in cycle.blocks.iter().map(|&block| &self.frame.code.body.blocks[block]) {
            let phis = block.phis.iter().map(|phi| phi.name);
            for name in phis.chain(block.instructions.iter().map(|step| step.name)) {
                self.frame.values.remove(name);
            }
        }
        Ok(self.machine.merge(take(&mut self.frame.arrivals[cycle.header])))
    }

    /// Iterates until the loop has provably ended.
    pub fn unroll(&mut self, cycle: &NaturalLoop, at: PathState) -> Result<(), ProofFailure> {
        // A loop over a slice has no end in sight, and finding that out is slow.
        let is_open_ended =
            self.frame.has(cycle, |action| matches!(action, InstructionKind::Load { .. }));
        let is_doubtful = self.role.is_alone() || is_open_ended;
        let mut allowed = if is_doubtful { 2 } else { MAX_UNCERTAIN_ITERATIONS };
        let mut next = Some(at);
        for _ in 0..MAX_ITERATIONS {
            let Some(at) = next else { return Ok(()) };
            let ways_on = self.frame.ways_on();
            next = self.iterate(cycle, at)?;
            let Some(again) = &next else { continue };
            // An iteration that can only go on or panic belongs to a loop of fixed length.
            if self.frame.ways_on() == ways_on && !self.role.is_alone() {
                continue;
            }
            if !self.machine.is_possible(again.reach)? {
                return Ok(());
            }
            allowed -= 1;
            if allowed == 0 {
                break;
            }
        }
        Err(UnsupportedCode("a loop without a small bound").into())
    }

    fn blocks(&mut self, blocks: &[usize]) -> Result<(), ProofFailure> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(UnsupportedCode("calls or loops nest too deep").into());
        }
        self.machine.circuit.spend(blocks.len() * 4)?;
        let code = self.frame.code.clone();
        for &block in blocks {
            let Some(at) = self.machine.merge(take(&mut self.frame.arrivals[block])) else {
                continue;
            };
            match code.flow.loop_at(block) {
                Some(cycle) => self.pass_loop(cycle, at)?,
                None => self.block(block, at)?,
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn block(&mut self, index: usize, mut at: PathState) -> Result<(), ProofFailure> {
        let code = self.frame.code.clone();
        let block = &code.body.blocks[index];
        self.frame.values.extend(block.phis.iter().map(|phi| phi.name).zip(take(&mut at.values)));
        for instruction in &block.instructions {
            let after = self.step(instruction, at)?;
            for panic in take(&mut self.unwinding) {
                self.jump(index, instruction.cleanup, panic)?;
            }
            let Some(after) = after else { return Ok(()) };
            at = after;
        }
        match &block.exit {
            Terminator::Jump(target) => self.jump(index, Some(*target), at)?,
            Terminator::Switch { value, cases, otherwise } => {
                let value = self.value(value)?;
                let mut no_case = Bit::TRUE;
                for (case, target) in cases {
                    let case = self.value(case)?;
                    let circuit = &mut self.machine.circuit;
                    let taken = circuit.equal(&value, &case);
                    no_case = circuit.and(no_case, !taken);
                    let reach = circuit.and(at.reach, taken);
                    self.jump(index, Some(*target), PathState { reach, ..at.clone() })?;
                }
                let reach = self.machine.circuit.and(at.reach, no_case);
                self.jump(index, Some(*otherwise), PathState { reach, ..at })?;
            }
            Terminator::Return(value) => {
                let values = vec![self.value(value)?];
                self.frame.returns.push(PathState { values, ..at });
            }
            Terminator::Unwind { cleanup } => self.jump(index, *cleanup, at)?,
            Terminator::Unreachable => self.stuck = self.machine.circuit.or(self.stuck, at.reach),
        }
        Ok(())
    }

    /// Without a block to go to, it is a panic that leaves the function.
    fn jump(&mut self, from: usize, to: Option<usize>, mut at: PathState) -> Result<()> {
        let Some(to) = to else {
            self.frame.unwinds.push(at);
            return Ok(());
        };
        if at.reach == Bit::FALSE {
            return Ok(());
        }
        let code = self.frame.code.clone();
        for phi in &code.body.blocks[to].phis {
            let source = phi.sources.iter().find(|(block, _)| *block == from);
            let (_, operand) = source.ok_or(UnsupportedCode("a phi lacks a source"))?;
            at.values.push(self.value(operand)?);
        }
        self.frame.arrivals[to].push(at);
        Ok(())
    }
}

impl CallFrame<'_> {
    /// Whether some instruction of the loop is of this kind.
    pub fn has(&self, cycle: &NaturalLoop, is_wanted: impl Fn(&InstructionKind) -> bool) -> bool {
        let blocks = cycle.blocks.iter().map(|&block| &self.code.body.blocks[block]);
        blocks.flat_map(|block| &block.instructions).any(|step| is_wanted(&step.action))
    }

    /// The number of ways out of the running loops that do not end in giving up.
    fn ways_on(&self) -> usize {
        let body = &self.code.body;
        let blocks = body.blocks.iter().zip(&self.arrivals);
        blocks.filter(|(block, _)| !body.gives_up(block)).map(|(_, ways)| ways.len()).sum()
    }
}
