//! The puzzle course: reading its folders, proving them solvable, and playing them.

mod board;
mod check;
mod course;
mod folder;
mod last_move;
mod lesson;
mod manifest;
mod moves;
mod progress;
mod puzzle;
mod upload;
mod view;

pub use check::{Checked, check};
pub use course::{Course, Shelf};
pub use folder::Mistake;
pub(super) use moves::Prepared;
pub use moves::{PuzzleAction, PuzzleMove, PuzzleRefusal};
pub use progress::PuzzleAnswer;
pub(super) use upload::Uploads;
pub use upload::{JOINT, PuzzleFiles, unzip};
pub use view::{PuzzleChapter, PuzzleMap, PuzzleView};
