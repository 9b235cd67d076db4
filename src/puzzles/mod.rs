//! The puzzle course: reading its folders, proving them solvable, and playing them.

mod course;
mod error;
mod folder;
mod last_move;
mod lesson;
mod manifest;
mod moves;
mod puzzle;
mod puzzle_attempt;
mod runner;
mod service;
mod upload;
mod validation;
mod view;

pub use course::{PuzzleCourse, PuzzleFolderTree};
pub use error::PuzzleError;
pub use moves::{PuzzleAction, PuzzleMove};
pub use service::{PuzzleMoveResult, PuzzleService};
pub use upload::{UPLOAD_SEPARATOR, unzip};
pub use validation::{PuzzleCheckResult, check};
pub use view::{PuzzleChapter, PuzzleList, PuzzleView};
