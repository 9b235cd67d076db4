//! Loops and calls that are not looked into: both sides must meet there in the same state.
//!
//! At a meeting the leader forgets what can change, and goes on from fresh unknowns. The follower
//! proves that it arrives exactly when and as the leader did, and goes on from the same unknowns.
//! For a loop it proves the same of the next iteration's start, so by induction the two sides stay
//! in step for as long as they run, also if that is for ever.

use super::circuit::Bit;
use super::invariants::Survey;
use super::machine::{MEETING_BITS, Machine, Point};
use super::walk::{Frame, Walk};
use super::words::number;
use super::{Doubt, Loops};
use crate::referee::ir::{Action, Beyond, Digest, Loop};

pub struct Role {
    side: Side,
    unrolls: bool,
    meetings: Vec<Meeting>,
    pub survey: Option<Survey>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Leader,
    Follower,
    /// The follower, in an iteration that the leader does not make.
    Alone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Loop,
    /// A call of code that is the same on both sides.
    Call(Digest),
    CallPointer,
    Recursion,
}

#[derive(Clone)]
struct Meeting {
    place: Place,
    before: Option<Point>,
    after: Point,
    /// Where a loop's next iteration starts.
    again: Option<Point>,
    is_met: bool,
}

impl Role {
    pub(super) fn leading(loops: Loops) -> Self {
        Self {
            side: Side::Leader,
            unrolls: loops == Loops::Unroll,
            meetings: Vec::new(),
            survey: (loops == Loops::Invariants).then(Survey::default),
        }
    }

    pub fn follow(self) -> Self {
        Self { side: Side::Follower, ..self }
    }

    pub fn is_alone(&self) -> bool {
        self.side == Side::Alone
    }

    /// Proves that the leader never gets to a meeting that the follower did not come to.
    pub fn finish(self, machine: &mut Machine) -> Result<(), Doubt> {
        let mut missed = self.meetings.iter().filter(|meeting| !meeting.is_met);
        missed.try_for_each(|meeting| machine.require_agreement(&meeting.before, &None, None))
    }

    /// The leader's first meeting at such a place that the follower has not come to yet.
    fn attend(&mut self, place: Place) -> Option<Meeting> {
        let is_next = |meeting: &&mut Meeting| meeting.place == place && !meeting.is_met;
        let meeting =
            self.meetings.iter_mut().find(is_next).filter(|_| self.side != Side::Alone)?;
        meeting.is_met = true;
        Some(meeting.clone())
    }

    /// Adds a meeting, and gives its index.
    fn convene(&mut self, place: Place, before: Point, mut after: Point) -> Result<usize, Beyond> {
        let index = self.meetings.len();
        if index + 1 >= 1 << MEETING_BITS {
            return Err(Beyond("too many calls and loops"));
        }
        after.meeting = number(index as u128 + 1, MEETING_BITS);
        let before = Some(before);
        self.meetings.push(Meeting { place, before, after, again: None, is_met: false });
        Ok(index)
    }
}

impl<'a> Walk<'_, 'a> {
    /// The same call in the same state gives the same result or the same panic, and leaves the same
    /// state in either case.
    pub fn pass_call(
        &mut self,
        place: Place,
        at: Point,
        bits: usize,
    ) -> Result<Option<Point>, Doubt> {
        let Some(mut after) = self.meet_at_call(place, at, bits)? else { return Ok(None) };
        let panics = after.values.pop().map_or(Bit::FALSE, |word| word[0]);
        let circuit = &mut self.machine.circuit;
        let reach = circuit.and(after.reach, panics);
        self.unwinding.push(Point { reach, values: Vec::new(), ..after.clone() });
        Ok(Some(Point { reach: circuit.and(after.reach, !panics), ..after }))
    }

    /// The values after the call are its result, and whether it panicked.
    fn meet_at_call(
        &mut self,
        place: Place,
        at: Point,
        bits: usize,
    ) -> Result<Option<Point>, Doubt> {
        if self.role.side == Side::Leader {
            let values = [bits, 1].map(|bits| self.machine.circuit.inputs(bits)).into();
            let after = Point { values, memory: self.machine.memory.unknown(), ..at.clone() };
            let index = self.role.convene(place, at, after)?;
            return Ok(Some(self.role.meetings[index].after.clone()));
        }
        let (before, after) = self.role.attend(place).map(|it| (it.before, it.after)).unzip();
        self.machine.require_agreement(&before.flatten(), &Some(at), None)?;
        Ok(after)
    }

    pub fn pass_loop(
        &mut self,
        frame: &mut Frame<'a>,
        cycle: &Loop,
        at: Point,
    ) -> Result<(), Doubt> {
        self.machine.has_met_loop = true;
        if self.role.unrolls {
            return self.unroll(frame, cycle, at);
        }
        if self.role.side == Side::Leader {
            return self.lead_loop(frame, cycle, at);
        }
        let Some(meeting) = self.role.attend(Place::Loop) else {
            let side = std::mem::replace(&mut self.role.side, Side::Alone);
            self.unroll(frame, cycle, at)?;
            self.role.side = side;
            return Ok(());
        };
        self.catch_up(frame, cycle, Some(at), &meeting.before)?;
        let again = self.iterate(frame, cycle, meeting.after)?;
        self.catch_up(frame, cycle, again, &meeting.again)
    }

    fn lead_loop(&mut self, frame: &mut Frame<'a>, cycle: &Loop, at: Point) -> Result<(), Doubt> {
        let mut after = at.clone();
        after.values.iter_mut().for_each(|value| *value = self.machine.circuit.inputs(value.len()));
        let writes = |action: &Action| {
            matches!(action, Action::Store { .. } | Action::Call(_) | Action::CallPointer)
        };
        if frame.has(cycle, writes) {
            after.memory = self.machine.memory.unknown();
        }
        let guesses = match self.role.survey {
            Some(_) => self.guesses(frame, cycle, &at)?,
            None => Vec::new(),
        };
        let surveyed = self.role.survey.as_mut();
        let surveyed =
            surveyed.map(|it| it.assume(&mut self.machine.circuit, &guesses, &mut after));
        let index = self.role.convene(Place::Loop, at.clone(), after)?;
        let again = self.iterate(frame, cycle, self.role.meetings[index].after.clone())?;
        if let (Some(survey), Some(surveyed)) = (&mut self.role.survey, surveyed) {
            for point in [Some(&at), again.as_ref()].into_iter().flatten() {
                survey.expect(&mut self.machine.circuit, surveyed, &guesses, point);
            }
        }
        self.role.meetings[index].again = again;
        Ok(())
    }

    /// Proves that the follower is where the leader is, at once or after one more iteration. That
    /// allows for a loop that starts one early or ends one late to no effect.
    fn catch_up(
        &mut self,
        frame: &mut Frame<'a>,
        cycle: &Loop,
        own: Option<Point>,
        leader: &Option<Point>,
    ) -> Result<(), Doubt> {
        let own = match (self.machine.require_agreement(leader, &own, None), own) {
            (Err(Doubt::Differs(_)), Some(own)) => own,
            (result, _) => return result,
        };
        let circuit = &mut self.machine.circuit;
        let in_step = leader.as_ref().map_or(Bit::FALSE, |leader| {
            let same = circuit.equal(&leader.values.concat(), &own.values.concat());
            circuit.and(leader.reach, same)
        });
        let level = Point { reach: circuit.and(own.reach, in_step), ..own.clone() };
        let behind = Point { reach: circuit.and(own.reach, !in_step), ..own };
        self.role.side = Side::Alone;
        let again = self.iterate(frame, cycle, behind)?;
        self.role.side = Side::Follower;
        let own = self.machine.merge([level].into_iter().chain(again).collect());
        self.machine.require_agreement(leader, &own, None)
    }
}
