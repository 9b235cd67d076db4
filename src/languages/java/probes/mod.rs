//! Edits that make a run record values: why a test missed a mutant, and kills that are weaker than
//! a failing test. The code that they add can change what javac infers, so no verdict comes from it.

mod call_tracer;
mod infection_probes;
mod probe_sites;
mod value_probes;
mod written_places;

pub use call_tracer::watch;
pub use infection_probes::infections;
pub use value_probes::probes;
