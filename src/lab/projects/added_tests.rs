//! The tests that an owner adds on the site. They stay only once a run with them has finished.

use super::record::{Project, ProjectEnd};
use crate::analysis::Obstacle;

/// What the analysis calls their file.
pub(super) const TEST_FILE: &str = "tests/added_1.rs";

impl Project {
    /// Returns to the added tests of the last run that finished. Call it before `end` is cleared.
    pub(super) fn restore_working_tests(&mut self) {
        let are_broken = self.obstacle().is_some_and(is_in_added_tests);
        let body = &mut self.body;
        match (&body.end, &body.working_tests) {
            (Some(ProjectEnd::Finished { .. }), _) => {
                body.working_tests = Some(body.setup.tests.clone());
            }
            (_, Some(working)) => body.setup.tests.clone_from(working),
            (_, None) if are_broken => body.setup.tests.clear(),
            (_, None) => {}
        }
    }
}

/// Whether the compiler's errors are in the added tests.
pub(super) fn is_in_added_tests(obstacle: &Obstacle) -> bool {
    matches!(obstacle, Obstacle::DoesNotBuild { detail } if detail.contains(TEST_FILE))
}
