//! Why a request about a puzzle is refused.

use crate::site::module_error;

module_error! {
    /// Why a request about a puzzle is refused.
    pub enum PuzzleError {
        #[error("This kind of puzzle has no such move.")]
        NotInThisPuzzle => Unprocessable,
        #[error("The suite is at its limit of {limit}. Remove a test first, or improve one.")]
        SuiteFull { limit: usize } => Unprocessable,
        #[error("That test is not in your suite.")]
        NoSuchTest => Unprocessable,
        #[error("Only a live mutant can be claimed, and only once.")]
        NothingToClaim => Unprocessable,
        #[error("There is nothing to kill yet. First slip a mutant past the suite.")]
        NoSurvivor => Unprocessable,
        #[error("In this puzzle, only lines {first} to {last} may be changed.")]
        OutsideEditableLines { first: u32, last: u32 } => Unprocessable,
        #[error("There are no more hints.")]
        NoHintsLeft => Unprocessable,
        #[error("There is no such puzzle.")]
        NoSuchPuzzle => NotFound,
        #[error("The puzzles cannot be used: {detail}")]
        BadPuzzle { detail: String } => Unprocessable,
    }
}
