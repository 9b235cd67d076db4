//! The puzzle course: reading its folders, proving them solvable, and playing them.

mod achievements;
mod code_defenders;
mod course;
mod editable_lines;
mod error;
mod file_error;
mod file_names;
mod folder;
mod folder_tree;
mod last_move;
mod lesson;
mod manifest;
mod moves;
mod prepared;
mod puzzle;
mod puzzle_attempt;
mod runner;
mod service;
mod solution_search;
mod upload;
mod validation;
mod view;

pub use code_defenders::{NeedlessDependency, dependency_helpers};
pub use course::PuzzleCourse;
pub use error::PuzzleError;
pub use folder_tree::PuzzleFolderTree;
pub use moves::{PuzzleAction, PuzzleMove};
pub use service::{PuzzleMoveResult, PuzzleService};
pub use upload::{UPLOAD_SEPARATOR, unzip};
pub use validation::{PuzzleCheckResult, check};
pub use view::{PuzzleChapter, PuzzleList, PuzzleView};
