//! Proves that a function of the subject and its twin in the mutant do the same on every input.
//!
//! Both are run on symbolic arguments into one circuit, and a SAT solver looks for arguments on
//! which they end differently. Loops are unrolled to their end, or followed in lockstep.

mod circuit;
mod invariants;
mod lockstep;
mod machine;
mod memory;
mod operators;
mod solver;
mod steps;
mod walk;
mod words;

use circuit::Bit;
use lockstep::Role;
use machine::{Machine, Point};
use memory::Region;
use walk::{Ending, Walk};

use super::ir::{Beyond, Module, Parameter};

/// One function in two modules.
#[derive(Clone, Copy)]
pub struct Pair<'m, 'a> {
    pub leader: &'m Module<'a>,
    pub follower: &'m Module<'a>,
    pub function: &'a str,
}

/// How loops are dealt with.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Loops {
    /// Repeat each until it provably has ended.
    Unroll,
    /// By induction: if both sides start an iteration in the same state, they end it so.
    Lockstep,
    /// The same, but only states that the leader can be in count.
    Invariants,
}

#[derive(Debug)]
pub enum Doubt {
    /// The circuits differ on these arguments, which are followed by some values read from memory.
    /// Only a run can tell whether the programs do.
    Differs(Vec<u128>),
    Beyond(Beyond),
}

impl From<Beyond> for Doubt {
    fn from(beyond: Beyond) -> Self {
        Self::Beyond(beyond)
    }
}

/// An undefined function of one `u128`, whose calls `never_reported` looks at.
pub const REPORT: &str = "__md_report";

/// After this many attempts that ran out of their budget, no further one is made.
const MAX_EXHAUSTED: usize = 3;

/// The pairs are forms of one function, so a proof of any will do. Otherwise gives the numbers of
/// each difference that the solver saw, with the index of its pair.
pub fn prove(pairs: &[Pair]) -> Result<(), Vec<(usize, Vec<u128>)>> {
    // The follower may make an iteration that the leader does not, so each side leads in turn.
    const FOR_LOOPS: [(Loops, bool); 4] = [
        (Loops::Lockstep, true),
        (Loops::Invariants, false),
        (Loops::Unroll, false),
        (Loops::Invariants, true),
    ];
    let (mut models, mut exhausted, mut has_loops) = (Vec::new(), 0, vec![false; pairs.len()]);
    let first = (0..pairs.len()).map(|index| (index, (Loops::Lockstep, false)));
    let later =
        FOR_LOOPS.into_iter().flat_map(|way| (0..pairs.len()).rev().map(move |index| (index, way)));
    for (number, (index, (loops, swaps))) in first.chain(later).enumerate() {
        if exhausted == MAX_EXHAUSTED || (number >= pairs.len() && !has_loops[index]) {
            continue;
        }
        let pair = if swaps { pairs[index].swapped() } else { pairs[index] };
        let mut machine = Machine::new();
        let result = attempt(&mut machine, pair, loops);
        tracing::debug!(pair.function, ?loops, swaps, ?result);
        has_loops[index] |= machine.has_met_loop;
        match result {
            Ok(()) => return Ok(()),
            Err(Doubt::Differs(model)) if number < pairs.len() || loops == Loops::Unroll => {
                models.push((index, model))
            }
            Err(Doubt::Beyond(solver::SPENT)) => exhausted += 1,
            Err(Doubt::Beyond(circuit::TOO_LARGE)) => has_loops[index] = false,
            Err(_) => {}
        }
    }
    Err(models)
}

/// Each function takes a set of bits first, and passes some of them to `REPORT`. Gives the largest
/// subset of `bits` for which none passes any.
pub fn never_reported(
    module: &Module,
    functions: &[String],
    mut bits: u128,
) -> Result<u128, Doubt> {
    let mut runs = Vec::new();
    for function in functions {
        let pair = Pair { leader: module, follower: module, function };
        let mut machine = Machine::new();
        let start = begin(&mut machine, pair)?;
        let (ending, _) =
            Walk::new(&mut machine, pair, Role::leading(Loops::Lockstep)).run(start)?;
        runs.push((machine, ending.reports));
    }
    let mut is_stable = false;
    while !is_stable {
        is_stable = true;
        for (machine, reports) in &mut runs {
            for report in reports.iter() {
                let Machine { circuit, solver, arguments, .. } = machine;
                let given = circuit.equal(&arguments[0], &words::number(bits, 128));
                let has_bits = !circuit.is_zero(&report.values[0]);
                if let Some(run) = solver.satisfy(circuit, &[report.reach, given, has_bits])? {
                    (bits, is_stable) = (bits & !run.number(&report.values[0]), false);
                }
            }
        }
    }
    Ok(bits)
}

impl Pair<'_, '_> {
    fn swapped(self) -> Self {
        Self { leader: self.follower, follower: self.leader, ..self }
    }
}

fn attempt(machine: &mut Machine, pair: Pair, loops: Loops) -> Result<(), Doubt> {
    let start = begin(machine, pair)?;
    let (led, role) = Walk::new(machine, pair, Role::leading(loops)).run(start.clone())?;
    if let Some(survey) = &role.survey {
        survey.establish(machine)?;
    }
    let (followed, role) = Walk::new(machine, pair.swapped(), role.follow()).run(start)?;
    role.finish(machine)?;
    end_alike(machine, &led, &followed)
}

/// The point at which the function is called with any valid arguments.
fn begin(machine: &mut Machine, pair: Pair) -> Result<Point, Beyond> {
    let mut start = machine.start();
    for (index, parameter) in pair.leader.body(pair.function)?.parameters.iter().enumerate() {
        let Parameter { bits, range, is_object, .. } = *parameter;
        let circuit = &mut machine.circuit;
        circuit.spend(bits)?;
        let value = match is_object {
            true => words::number(Region::Arguments.address(index).into(), bits),
            false => circuit.inputs(bits),
        };
        if let Some((first, end)) = range {
            let place = circuit.subtract(&value, &words::number(first, bits));
            let valid = circuit.less(&place, &words::number(end.wrapping_sub(first), bits), false);
            start.reach = circuit.and(start.reach, valid);
        }
        start.values.push(value);
    }
    machine.arguments = start.values.clone();
    Ok(start)
}

fn end_alike(machine: &mut Machine, a: &Ending, b: &Ending) -> Result<(), Doubt> {
    machine.require_agreement(&a.panics, &b.panics, Some(Region::Stack))?;
    machine.require_same(Bit::TRUE, &[a.stuck], &[b.stuck])?;
    machine.require_agreement(&a.returns, &b.returns, Some(Region::Stack))
}
