//! What those who run a site need: backups, metrics, a health check and the export of its data.

mod atomic_file;
pub mod backup;
pub mod export;
mod health_check;
mod metrics;

pub use health_check::HealthError;
pub use metrics::{ServerMonitor, SiteStatus};
