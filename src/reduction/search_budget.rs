//! How much work a search may do. A step is about one cell of the matrix looked at.

/// The stop condition is checked once in this many steps, which take under a millisecond.
const BETWEEN_LOOKS: u64 = 200_000;

/// The steps that a search has taken, and when it must stop.
pub struct ReductionStepBudget<'a> {
    spent: u64,
    limit: u64,
    stop: &'a dyn Fn() -> bool,
    next_look: u64,
}

impl<'a> ReductionStepBudget<'a> {
    /// A budget in steps, which gives the same result on any machine.
    pub fn steps(limit: u64) -> Self {
        Self { limit, ..Self::until(&|| false) }
    }

    pub fn until(stop: &'a dyn Fn() -> bool) -> Self {
        Self { spent: 0, limit: u64::MAX, stop, next_look: BETWEEN_LOOKS }
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.spent += steps as u64;
        if self.spent >= self.next_look {
            self.next_look = self.spent + BETWEEN_LOOKS;
            if (self.stop)() {
                self.limit = 0;
            }
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn is_over(&self) -> bool {
        self.spent >= self.limit
    }

    /// Whether a turn that ends when `end` steps are spent may go on.
    pub(super) fn lasts(&self, end: u64) -> bool {
        self.spent < self.limit.min(end)
    }
}
