//! Imported projects, and data for research and teaching.

pub mod backup;
pub mod campaigns;
mod cell;
mod download;
mod draft;
pub mod export;
pub mod health;
pub mod labels;
mod mail;
pub mod matrix;
mod numbering;
pub mod projects;
pub mod reports;
pub mod table;
pub mod vitals;

pub use cell::{spreadsheet_safe, unguarded};
pub use download::cargo_project;
pub use mail::{Delivery, Letter, Mailer};
