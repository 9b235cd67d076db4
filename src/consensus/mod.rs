//! Turns people's judgements into labels, and decides what to ask of whom.
//!
//! It is pure: no input or output and no clock, and chance is passed in. Items, raters and labels
//! are numbers from 0.

mod alpha;
mod confusion;
mod crowd;
mod dawid_skene;
mod design;
mod intervals;
mod missions;
mod points;
mod prior;
mod quorum;
#[cfg(test)]
mod tests;
mod traits;
mod votes;

pub use alpha::alpha;
pub use crowd::{Call, Crowd, Item, Response, Skill};
pub use dawid_skene::{Fit, Given, dawid_skene};
pub use design::{Block, assign, groups};
pub use intervals::{Estimate, difference, mean, median};
pub use missions::checks;
pub use points::Points;
pub use prior::Prior;
pub use traits::Traits;
pub use votes::{Choice, Vote, Votes, majority};
