//! The calls that the judge writes into subjects, mutants and tests.

use std::intrinsics::const_eval_select;

use crate::forked_run::STATE;

/// Whose code a function is.
#[derive(Clone, Copy, PartialEq)]
pub enum CodeOwner {
    Test,
    Subject,
}

/// Lives as long as a call, and then gives the caller's side back.
pub struct CodeOwnerGuard(CodeOwner);

impl Drop for CodeOwnerGuard {
    #[inline(never)]
    fn drop(&mut self) {
        leave_now(self.0);
    }
}

#[inline(never)]
pub fn frame(side: CodeOwner) -> CodeOwnerGuard {
    CodeOwnerGuard(enter_now(side))
}

/// With `leave`, what `frame` does, for a `const fn`, which may drop nothing.
#[inline(never)]
pub const fn enter(side: CodeOwner) -> CodeOwner {
    const fn when_compiling(side: CodeOwner) -> CodeOwner {
        side
    }
    const_eval_select((side,), when_compiling, enter_now)
}

pub const fn leave<T>(caller: CodeOwner, result: T) -> T {
    const fn when_compiling(_: CodeOwner) {}
    const_eval_select((caller,), when_compiling, leave_now);
    result
}

/// Spends one step of the budget.
#[inline(never)]
pub const fn step() {
    const fn when_compiling() {}
    const_eval_select((), when_compiling, step_now)
}

/// Notes that a region of the subject ran.
#[inline(never)]
pub const fn hit(region: usize) {
    const fn when_compiling(_: usize) {}
    const_eval_select((region,), when_compiling, hit_now)
}

/// Whether a copy stands in for this function.
#[inline(never)]
pub fn switched(function: u32) -> bool {
    unsafe { STATE.switch.function == function }
}

#[inline(never)]
pub fn copy() -> u32 {
    unsafe { STATE.switch.copy }
}

fn enter_now(side: CodeOwner) -> CodeOwner {
    step_now();
    unsafe {
        STATE.calls += u64::from(STATE.side == CodeOwner::Test && side == CodeOwner::Subject);
        std::mem::replace(&mut STATE.side, side)
    }
}

fn leave_now(caller: CodeOwner) {
    unsafe { STATE.side = caller }
}

fn step_now() {
    unsafe {
        STATE.steps += 1;
        if STATE.steps > STATE.budget {
            crate::driver::out_of_steps();
        }
    }
}

fn hit_now(region: usize) {
    if let Some(hit) = unsafe { STATE.hits.get_mut(region) } {
        *hit = 1;
    }
}
