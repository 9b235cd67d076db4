//! Turns people's judgements into labels, and decides what to ask of whom.
//!
//! It is pure: no input or output and no clock, and chance is passed in. Items, raters and labels
//! are numbers from 0.

mod assign_study_groups;
mod campaign_model;
mod confidence_intervals;
mod confusion_matrix;
mod dawid_skene;
mod equivalence_prior;
mod krippendorff_alpha;
mod mutant_features;
mod next_question;
mod quorum;
mod rater_points;
#[cfg(test)]
mod tests;
mod votes;

pub use assign_study_groups::{StudyBlock, assign, groups};
pub use campaign_model::*;
pub use confidence_intervals::{MeanEstimate, difference, mean, median};
pub use dawid_skene::{DawidSkeneFit, LabelPrior, dawid_skene};
pub use equivalence_prior::EquivalencePrior;
pub use krippendorff_alpha::alpha;
pub use mutant_features::EquivalenceFeatures;
pub use next_question::choose_checks;
pub use rater_points::CampaignPoints;
pub use votes::{ConsensusLabel, LabelVote, VoteTable, majority};
