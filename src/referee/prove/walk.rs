//! Runs one side on symbolic arguments, along all of its paths at once.

use std::collections::HashMap;
use std::mem::take;
use std::rc::Rc;

use super::circuit::{Bit, Word};
use super::lockstep::Role;
use super::machine::{Machine, Point};
use super::{Doubt, Pair};
use crate::referee::ir::{Action, Beyond, Body, Exit, Flow, Loop};

pub struct Walk<'w, 'a> {
    pub machine: &'w mut Machine,
    /// The side that is walked is the pair's leader.
    pub pair: Pair<'w, 'a>,
    pub role: Role,
    pub addresses: HashMap<&'a str, u64>,
    pub stack_objects: usize,
    code: HashMap<&'a str, Rc<Code<'a>>>,
    /// Calls, loops and constants within each other, each of which takes some of our own stack.
    pub depth: usize,
    /// The ways in which the running instruction has panicked.
    pub unwinding: Vec<Point>,
    /// Each call of `REPORT`, with its argument.
    pub reports: Vec<Point>,
    stuck: Bit,
}

pub struct Code<'a> {
    pub body: Body<'a>,
    flow: Flow,
}

pub struct Frame<'a> {
    pub code: Rc<Code<'a>>,
    pub values: HashMap<&'a str, Word>,
    /// For each block, the ways to it that have not been followed yet.
    arrivals: Vec<Vec<Point>>,
    returns: Vec<Point>,
    unwinds: Vec<Point>,
}

/// When a function ends in which way.
pub struct Ending {
    pub returns: Option<Point>,
    /// After the destructors have run. A test's own destructor can then read this state.
    pub panics: Option<Point>,
    pub reports: Vec<Point>,
    /// No valid run gets stuck, but that is not assumed: the other side must get stuck too.
    pub stuck: Bit,
}

pub const MAX_DEPTH: usize = 24;
const MAX_ITERATIONS: usize = 300;
/// Iterations that some inputs run and others do not. Each takes a call of the solver.
const MAX_UNCERTAIN_ITERATIONS: usize = 66;

impl<'w, 'a> Walk<'w, 'a> {
    pub fn new(machine: &'w mut Machine, pair: Pair<'w, 'a>, role: Role) -> Self {
        Self {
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
        }
    }

    pub fn run(mut self, start: Point) -> Result<(Ending, Role), Doubt> {
        let returns = self.enter(self.pair.function, start)?;
        let panics = self.unwinding.pop();
        Ok((Ending { returns, panics, reports: self.reports, stuck: self.stuck }, self.role))
    }

    /// Runs a function on the point's values, and gives the point at which it returns. The point at
    /// which it panics is left in `unwinding`.
    pub fn enter(&mut self, function: &'a str, mut at: Point) -> Result<Option<Point>, Doubt> {
        if !self.code.contains_key(function) {
            let body = self.pair.leader.body(function)?;
            self.code.insert(function, Rc::new(Code { flow: Flow::of(&body)?, body }));
        }
        let code = self.code[function].clone();
        let parameters = &code.body.parameters;
        if !parameters.iter().map(|parameter| parameter.bits).eq(at.values.iter().map(Vec::len)) {
            return Err(Beyond("the arguments do not fit").into());
        }
        let values = parameters.iter().map(|it| it.name).zip(take(&mut at.values)).collect();
        let mut arrivals = vec![Vec::new(); code.body.blocks.len()];
        arrivals[0].push(at);
        let (returns, unwinds) = Default::default();
        let mut frame = Frame { code: code.clone(), values, arrivals, returns, unwinds };
        self.blocks(&mut frame, &code.flow.order)?;
        self.unwinding.extend(self.machine.merge(frame.unwinds));
        Ok(self.machine.merge(frame.returns))
    }

    /// Runs one iteration, and gives the point at which the next begins.
    pub fn iterate(
        &mut self,
        frame: &mut Frame<'a>,
        cycle: &Loop,
        at: Point,
    ) -> Result<Option<Point>, Doubt> {
        self.block(frame, cycle.header, at)?;
        self.blocks(frame, &cycle.blocks[1..])?;
        // A value must leave its loop through a phi. Otherwise it would be read as the last
        // iteration's, whichever iteration the run left in.
        for block in cycle.blocks.iter().map(|&block| &frame.code.body.blocks[block]) {
            let phis = block.phis.iter().map(|phi| phi.name);
            for name in phis.chain(block.instructions.iter().map(|step| step.name)) {
                frame.values.remove(name);
            }
        }
        Ok(self.machine.merge(take(&mut frame.arrivals[cycle.header])))
    }

    /// Iterates until the loop has provably ended.
    pub fn unroll(&mut self, frame: &mut Frame<'a>, cycle: &Loop, at: Point) -> Result<(), Doubt> {
        // A loop over a slice has no end in sight, and finding that out is slow.
        let is_open_ended = frame.has(cycle, |action| matches!(action, Action::Load { .. }));
        let mut allowed = match self.role.is_alone() || is_open_ended {
            true => 2,
            false => MAX_UNCERTAIN_ITERATIONS,
        };
        let mut next = Some(at);
        for _ in 0..MAX_ITERATIONS {
            let Some(at) = next else { return Ok(()) };
            let ways_on = frame.ways_on();
            next = self.iterate(frame, cycle, at)?;
            let Some(again) = &next else { continue };
            // An iteration that can only go on or panic belongs to a loop of fixed length.
            if frame.ways_on() == ways_on && !self.role.is_alone() {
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
        Err(Beyond("a loop without a small bound").into())
    }

    fn blocks(&mut self, frame: &mut Frame<'a>, blocks: &[usize]) -> Result<(), Doubt> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Beyond("calls or loops nest too deep").into());
        }
        self.machine.circuit.spend(blocks.len() * 4)?;
        let code = frame.code.clone();
        for &block in blocks {
            let Some(at) = self.machine.merge(take(&mut frame.arrivals[block])) else { continue };
            match code.flow.loop_at(block) {
                Some(cycle) => self.pass_loop(frame, cycle, at)?,
                None => self.block(frame, block, at)?,
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn block(&mut self, frame: &mut Frame<'a>, index: usize, mut at: Point) -> Result<(), Doubt> {
        let code = frame.code.clone();
        let block = &code.body.blocks[index];
        frame.values.extend(block.phis.iter().map(|phi| phi.name).zip(take(&mut at.values)));
        for instruction in &block.instructions {
            let after = self.step(frame, instruction, at)?;
            for panic in take(&mut self.unwinding) {
                self.unwind(frame, (index, instruction.cleanup), panic)?;
            }
            match after {
                Some(after) => at = after,
                None => return Ok(()),
            }
        }
        match &block.exit {
            Exit::Jump(target) => self.jump(frame, (index, *target), at)?,
            Exit::Switch { value, cases, otherwise } => {
                let value = self.value(frame, value)?;
                let mut no_case = Bit::TRUE;
                for (case, target) in cases {
                    let case = self.value(frame, case)?;
                    let circuit = &mut self.machine.circuit;
                    let taken = circuit.equal(&value, &case);
                    no_case = circuit.and(no_case, !taken);
                    let reach = circuit.and(at.reach, taken);
                    self.jump(frame, (index, *target), Point { reach, ..at.clone() })?;
                }
                let reach = self.machine.circuit.and(at.reach, no_case);
                self.jump(frame, (index, *otherwise), Point { reach, ..at })?;
            }
            Exit::Return(value) => {
                let values = vec![self.value(frame, value)?];
                frame.returns.push(Point { values, ..at });
            }
            Exit::Unwind { cleanup } => self.unwind(frame, (index, *cleanup), at)?,
            Exit::Unreachable => self.stuck = self.machine.circuit.or(self.stuck, at.reach),
        }
        Ok(())
    }

    fn unwind(
        &mut self,
        frame: &mut Frame<'a>,
        (from, cleanup): (usize, Option<usize>),
        at: Point,
    ) -> Result<(), Beyond> {
        let Some(cleanup) = cleanup else {
            frame.unwinds.push(at);
            return Ok(());
        };
        self.jump(frame, (from, cleanup), at)
    }

    fn jump(
        &mut self,
        frame: &mut Frame<'a>,
        (from, to): (usize, usize),
        mut at: Point,
    ) -> Result<(), Beyond> {
        if at.reach == Bit::FALSE {
            return Ok(());
        }
        for phi in &frame.code.body.blocks[to].phis {
            let source = phi.sources.iter().find(|(block, _)| *block == from);
            at.values.push(self.value(frame, &source.ok_or(Beyond("a phi lacks a source"))?.1)?);
        }
        frame.arrivals[to].push(at);
        Ok(())
    }
}

impl Frame<'_> {
    /// Whether some instruction of the loop is of this kind.
    pub fn has(&self, cycle: &Loop, is_wanted: impl Fn(&Action) -> bool) -> bool {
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
