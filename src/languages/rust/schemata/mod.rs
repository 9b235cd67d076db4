//! Mutant schemata: the subject with counters written in, and each mutant as a copy of its function
//! behind a switch. The calls into `__md` are the harness's.

mod assigned_variables;
mod call_tracer;
mod copy_template;
mod crate_files;
mod digest_impls;
mod infection_probes;
mod mutant_build_and_reach;
mod parsed_body;
mod probe_sites;
mod purity;
mod render;
mod step_and_coverage_marks;
mod subject_outline;
mod test_registration;
mod value_probes;

pub use call_tracer::watch;
pub use crate_files::CrateFiles;
pub use infection_probes::infections;
pub use mutant_build_and_reach::instrument_mutants;
pub use render::{MutantSchemata, SchemataErrorOrigin};
pub use subject_outline::SchemataOutline;
pub use test_registration::instrument_tests;
pub use value_probes::probes;
