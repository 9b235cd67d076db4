//! Loops and calls that are not looked into: both sides must meet there in the same state.
//!
//! At such a *sync point* the leader forgets what can change, and goes on from fresh unknowns. The
//! follower proves that it arrives just when and as the leader did, and takes the same unknowns.
//! For a loop it proves the same of the next iteration's start, so by induction the two sides stay
//! in step for as long as they run, also if that is for ever.

use super::bit_vectors::number;
use super::circuit::Bit;
use super::executor::{NextPathState, SymbolicExecutor};
use super::invariants::InvariantSet;
use super::machine::{PathState, SYNC_POINT_BITS, SymbolicMachine};
use super::{LoopStrategy, ProofFailure};
use crate::referee::prover::control_flow::NaturalLoop;
use crate::referee::prover::instructions::{
    InstructionKind, IrCodeDigest, Result, UnsupportedCode,
};

/// Which side is being run, and the sync points that the leader has passed.
pub struct LockstepState {
    side: LockstepRole,
    unrolls: bool,
    sync_points: Vec<LockstepPoint>,
    pub invariants: Option<InvariantSet>,
}

#[derive(Clone, Copy, PartialEq)]
enum LockstepRole {
    Leader,
    Follower,
    /// The follower, in an iteration that the leader does not make.
    Alone,
}

/// What the two sides are at when they must be in the same state.
#[derive(Clone, Copy, PartialEq)]
pub enum SyncPointKind {
    Loop,
    /// A call of code that is the same on both sides.
    Call(IrCodeDigest),
    CallPointer,
    Recursion,
}

#[derive(Clone)]
struct LockstepPoint {
    place: SyncPointKind,
    before: Option<PathState>,
    after: PathState,
    /// Where a loop's next iteration starts.
    again: Option<PathState>,
    is_met: bool,
}

impl LockstepState {
    pub(super) fn leading(loops: LoopStrategy) -> Self {
        Self {
            side: LockstepRole::Leader,
            unrolls: loops == LoopStrategy::Unroll,
            sync_points: Vec::new(),
            invariants: (loops == LoopStrategy::Invariants).then(InvariantSet::default),
        }
    }

    pub fn follow(self) -> Self {
        Self { side: LockstepRole::Follower, ..self }
    }

    pub fn is_alone(&self) -> bool {
        self.side == LockstepRole::Alone
    }

    /// Proves that the leader never gets to a sync point that the follower did not come to.
    pub fn finish(self, machine: &mut SymbolicMachine) -> Result<(), ProofFailure> {
        let mut missed = self.sync_points.iter().filter(|sync| !sync.is_met);
        missed.try_for_each(|sync| machine.require_agreement(&sync.before, &None, None))
    }

    /// The leader's first sync point at such a place that the follower has not come to yet.
    fn next_sync_point(&mut self, place: SyncPointKind) -> Option<LockstepPoint> {
        let is_next = |sync: &&mut LockstepPoint| sync.place == place && !sync.is_met;
        let is_alone = self.is_alone();
        let sync = self.sync_points.iter_mut().find(is_next).filter(|_| !is_alone)?;
        sync.is_met = true;
        Some(sync.clone())
    }

    /// Adds a sync point, and gives its index.
    fn add_sync_point(
        &mut self,
        place: SyncPointKind,
        before: PathState,
        mut after: PathState,
    ) -> Result<usize> {
        let index = self.sync_points.len();
        if index + 1 >= 1 << SYNC_POINT_BITS {
            return Err(UnsupportedCode("too many calls and loops"));
        }
        after.sync_point = number(index as u128 + 1, SYNC_POINT_BITS);
        let before = Some(before);
        self.sync_points.push(LockstepPoint { place, before, after, again: None, is_met: false });
        Ok(index)
    }
}

impl SymbolicExecutor<'_, '_> {
    /// The same call in the same state gives the same result or the same panic, and leaves the same
    /// state in either case.
    pub fn pass_call(&mut self, place: SyncPointKind, at: PathState, bits: usize) -> NextPathState {
        let Some(mut after) = self.sync_at_call(place, at, bits)? else { return Ok(None) };
        let panics = after.values.pop().map_or(Bit::FALSE, |word| word[0]);
        let circuit = &mut self.machine.circuit;
        let reach = circuit.and(after.reach, panics);
        self.unwinding.push(PathState { reach, values: Vec::new(), ..after.clone() });
        Ok(Some(PathState { reach: circuit.and(after.reach, !panics), ..after }))
    }

    /// The values after the call are its result, and whether it panicked.
    fn sync_at_call(&mut self, place: SyncPointKind, at: PathState, bits: usize) -> NextPathState {
        if self.role.side == LockstepRole::Leader {
            let values = [bits, 1].map(|bits| self.machine.circuit.inputs(bits)).into();
            let after = PathState { values, memory: self.machine.memory.unknown(), ..at.clone() };
            let index = self.role.add_sync_point(place, at, after)?;
            return Ok(Some(self.role.sync_points[index].after.clone()));
        }
        let (before, after) =
            self.role.next_sync_point(place).map(|it| (it.before, it.after)).unzip();
        self.machine.require_agreement(&before.flatten(), &Some(at), None)?;
        Ok(after)
    }

    pub fn pass_loop(&mut self, cycle: &NaturalLoop, at: PathState) -> Result<(), ProofFailure> {
        self.machine.has_met_loop = true;
        if self.role.unrolls {
            return self.unroll(cycle, at);
        }
        if self.role.side == LockstepRole::Leader {
            return self.lead_loop(cycle, at);
        }
        let Some(sync) = self.role.next_sync_point(SyncPointKind::Loop) else {
            let side = std::mem::replace(&mut self.role.side, LockstepRole::Alone);
            self.unroll(cycle, at)?;
            self.role.side = side;
            return Ok(());
        };
        self.catch_up(cycle, Some(at), &sync.before)?;
        let again = self.iterate(cycle, sync.after)?;
        self.catch_up(cycle, again, &sync.again)
    }

    fn lead_loop(&mut self, cycle: &NaturalLoop, at: PathState) -> Result<(), ProofFailure> {
        let mut after = at.clone();
        after.values.iter_mut().for_each(|value| *value = self.machine.circuit.inputs(value.len()));
        use InstructionKind::{Call, CallPointer, Store};
        if self.frame.has(cycle, |action| matches!(action, Store { .. } | Call(_) | CallPointer)) {
            after.memory = self.machine.memory.unknown();
        }
        let guesses = match self.role.invariants {
            Some(_) => self.guesses(cycle, &at)?,
            None => Vec::new(),
        };
        let invariants = self.role.invariants.as_mut();
        let assumed =
            invariants.map(|it| it.assume(&mut self.machine.circuit, &guesses, &mut after));
        let index = self.role.add_sync_point(SyncPointKind::Loop, at.clone(), after)?;
        let again = self.iterate(cycle, self.role.sync_points[index].after.clone())?;
        if let (Some(invariants), Some(assumed)) = (&mut self.role.invariants, assumed) {
            for point in [Some(&at), again.as_ref()].into_iter().flatten() {
                invariants.expect(&mut self.machine.circuit, assumed, &guesses, point);
            }
        }
        self.role.sync_points[index].again = again;
        Ok(())
    }

    /// Proves that the follower is where the leader is, at once or after one more iteration. That
    /// allows for a loop that starts one early or ends one late to no effect.
    fn catch_up(
        &mut self,
        cycle: &NaturalLoop,
        own: Option<PathState>,
        leader: &Option<PathState>,
    ) -> Result<(), ProofFailure> {
        let own = match (self.machine.require_agreement(leader, &own, None), own) {
            (Err(ProofFailure::Differs(_)), Some(own)) => own,
            (result, _) => return result,
        };
        let circuit = &mut self.machine.circuit;
        let in_step = leader.as_ref().map_or(Bit::FALSE, |leader| {
            let same = circuit.equal(&leader.values.concat(), &own.values.concat());
            circuit.and(leader.reach, same)
        });
        let level = PathState { reach: circuit.and(own.reach, in_step), ..own.clone() };
        let behind = PathState { reach: circuit.and(own.reach, !in_step), ..own };
        self.role.side = LockstepRole::Alone;
        let again = self.iterate(cycle, behind)?;
        self.role.side = LockstepRole::Follower;
        let own = self.machine.merge([level].into_iter().chain(again).collect());
        self.machine.require_agreement(leader, &own, None)
    }
}
