//! The subject of a command, with its helper files.

use std::path::{self, Component, Path, PathBuf};

use clap::Args;

use super::CliResult;
use super::input_file::InputFile;
use crate::languages;
use crate::mutation::SubjectSource;
use crate::rules::HelperFile;
use crate::subjects::check_helpers;

#[derive(Args)]
pub struct SubjectArgs {
    /// One source file. Its extension, .rs or .java, gives the language
    #[arg(value_name = "SUBJECT")]
    subject: PathBuf,
    /// A further file that the subject needs, and that is never mutated; give the flag once for each
    #[arg(long = "helper", value_name = "FILE")]
    helpers: Vec<PathBuf>,
}

impl SubjectArgs {
    /// A file with an unknown extension is taken for Rust.
    pub fn read(&self, limit_kib: u32) -> CliResult<(InputFile, SubjectSource)> {
        let file = InputFile::read(&self.subject, limit_kib)?;
        let extension = self.subject.extension().and_then(|extension| extension.to_str());
        let language = extension.and_then(languages::with_extension).unwrap_or_default();
        let mut helpers = Vec::new();
        for path in &self.helpers {
            let source = InputFile::read(path, limit_kib)?.text;
            // A shell's `*.java` names the subject too.
            if path.canonicalize()? != self.subject.canonicalize()? {
                helpers.push(HelperFile { name: self.helper_name(path)?, source });
            }
        }
        let source = SubjectSource::new(language, &file.text).with_helpers(&helpers);
        check_helpers(&source, limit_kib)?;
        Ok((file, source))
    }

    /// Its path from the subject's folder, or its file's name if it lies elsewhere.
    fn helper_name(&self, helper: &Path) -> CliResult<String> {
        let helper = path::absolute(helper)?;
        let subject = path::absolute(&self.subject)?;
        let inside = subject.parent().and_then(|folder| helper.strip_prefix(folder).ok());
        let inside =
            inside.filter(|path| !path.components().any(|part| part == Component::ParentDir));
        let name = inside.map(Path::as_os_str).or(helper.file_name()).unwrap_or_default();
        Ok(name.to_string_lossy().into_owned())
    }
}
