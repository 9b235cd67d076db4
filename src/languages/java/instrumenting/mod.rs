//! Prepares texts for the runtime. The counters themselves go into the compiled classes, so javac
//! sees the players' own tokens.

mod method_copy;
mod mutant_reach;
mod regions;
pub mod test_class;
mod unique_names;

use serde::{Deserialize, Serialize};

use super::parsing::JavaFile;
use crate::mutation::InstrumentedSubject;
use crate::rules::HelperFile;
pub use mutant_reach::{MutantEdit, instrument_mutants};
pub use regions::Region;
use regions::SubjectRegions;
pub use test_class::instrument_tests;
pub use unique_names::{RENAMED, renaming, suffix_for};

/// What `InstrumentedSubject::code` holds.
#[derive(Serialize, Deserialize)]
pub struct SubjectTexts {
    pub text: String,
    pub helpers: Vec<HelperFile>,
    pub regions: Vec<Region>,
}

pub fn instrument(subject: &JavaFile) -> InstrumentedSubject {
    let regions = SubjectRegions::find(subject);
    let helper =
        |file: &JavaFile| HelperFile { name: file.file_name.clone(), source: file.text.clone() };
    let texts = SubjectTexts {
        text: subject.text.clone(),
        helpers: subject.helpers.iter().map(helper).collect(),
        regions: regions.all.clone(),
    };
    InstrumentedSubject {
        code: serde_json::to_string(&texts).expect("it is plain data"),
        region_count: regions.all.len(),
        lines: regions.by_line(),
        function_heads: subject.top_level_names().map(|name| format!("class {name} ")).collect(),
        empty_edits: Vec::new(),
    }
}

impl SubjectTexts {
    pub fn decode(subject: &InstrumentedSubject) -> Self {
        serde_json::from_str(&subject.code).expect("`instrument` wrote it")
    }
}
