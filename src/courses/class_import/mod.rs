//! Imports a class with its dependencies, mutants and tests, in the files that Code Defenders takes.

mod error;
mod uploaded_sources;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{AddedLibrarySubject, InstructorLibrary, LibraryEntry, NewLibrarySubject};
use crate::accounts::may_teach;
use crate::jobs::{JobPriority, SplitTestsJob};
use crate::puzzles::{NeedlessDependency, dependency_helpers};
use crate::rules::{HelperFile, Language};
use crate::site::{CommonError, ErrorBody, JobClient, RequestError, Result, require_language};
use crate::store::Account;
pub use error::ImportError;
use uploaded_sources::{SourceReader, UploadedSource, source_text};

/// One file of a request.
pub struct UploadedPart {
    pub file_name: String,
    pub bytes: Vec<u8>,
}

/// The files of an import. Each but the class is a zip file, or one Java file.
#[derive(Default)]
pub struct ClassUpload {
    pub name: Option<String>,
    pub class: Option<UploadedPart>,
    pub dependencies: Vec<UploadedPart>,
    pub mutants: Vec<UploadedPart>,
    pub tests: Vec<UploadedPart>,
}

/// The library's new subject, how much is kept with it, and what is not.
#[derive(Serialize, TS, ToSchema)]
pub struct ImportedClass {
    #[serde(flatten)]
    pub entry: LibraryEntry,
    pub helpers: usize,
    pub mutants: usize,
    pub tests: usize,
    /// In the order of the files' names.
    pub left_out: Vec<LeftOutFile>,
}

/// A file, or one test in it, that is not kept.
#[derive(Serialize, TS, ToSchema)]
pub struct LeftOutFile {
    /// Such as `tests.zip/01/TestStack.java`.
    pub file: String,
    /// Where the file has several tests: which one, counted from 1.
    pub test: Option<usize>,
    /// Its position is one in that file.
    pub reason: ErrorBody,
}

/// Where a test or a mutant comes from.
struct SeedOrigin {
    file: String,
    test: Option<usize>,
}

impl LeftOutFile {
    fn new(file: &str, reason: impl Into<RequestError>) -> Self {
        Self { file: file.to_owned(), test: None, reason: reason.into().body() }
    }
}

/// The class must be playable. Of the other files, those that cannot be used are left out.
pub async fn import_class(
    library: &InstructorLibrary,
    asker: &Account,
    upload: impl Future<Output = Result<ClassUpload, CommonError>>,
) -> Result<ImportedClass> {
    may_teach(asker)?;
    require_language(&library.site, Language::Java)?;
    let permit = library.limits.admit(&asker.player_id())?;
    let upload = upload.await?;
    let source = source_text(&upload.class.ok_or(ImportError::NoClassFile)?.bytes)?;
    let mut reader = SourceReader::new();
    let dependencies = reader.read("dependencies", &upload.dependencies)?;
    let mutants = reader.read("mutants", &upload.mutants)?;
    let test_files = reader.read("tests", &upload.tests)?;
    let mut left_out = reader.left_out;

    let helpers = choose_helpers(&source, &dependencies, &mut left_out);
    let jobs = JobClient::new(&library.site.jobs, &asker.id, &asker.id, JobPriority::Awaited);
    let (test_origins, tests) = split_tests(&jobs, test_files, &mut left_out).await?;
    let with_origin = |UploadedSource { file, text }| (SeedOrigin { file, test: None }, text);
    let (mutant_origins, mutants): (Vec<_>, Vec<_>) = mutants.into_iter().map(with_origin).unzip();
    let helper_count = helpers.len();
    let new = NewLibrarySubject {
        source,
        language: Some(Language::Java),
        helpers: Some(helpers),
        name: upload.name,
        tests: Some(tests),
        mutants: Some(mutants),
        skip_refused: Some(true),
    };
    // Adding takes a permit of its own.
    drop(permit);
    let AddedLibrarySubject { entry, refused } = library.add_subject(asker, new).await?;

    let mut imported = ImportedClass {
        entry,
        helpers: helper_count,
        mutants: mutant_origins.len(),
        tests: test_origins.len(),
        left_out,
    };
    for mut reason in refused {
        let seed = take_seed(&mut reason);
        let (origins, kept) = match seed["kind"] == "test" {
            true => (&test_origins, &mut imported.tests),
            false => (&mutant_origins, &mut imported.mutants),
        };
        let origin = seed["index"].as_u64().and_then(|index| origins.get(index as usize));
        let SeedOrigin { file, test } = origin.ok_or(CommonError::Internal)?;
        *kept -= 1;
        imported.left_out.push(LeftOutFile { file: file.clone(), test: *test, reason });
    }
    imported.left_out.sort_by(|one, other| one.file.cmp(&other.file));
    Ok(imported)
}

fn choose_helpers(
    subject: &str,
    dependencies: &[UploadedSource],
    left_out: &mut Vec<LeftOutFile>,
) -> Vec<HelperFile> {
    let sources: Vec<_> = dependencies.iter().map(|dependency| dependency.text.as_str()).collect();
    let mut helpers = Vec::new();
    for (dependency, answer) in dependencies.iter().zip(dependency_helpers(subject, &sources)) {
        let reason = match answer {
            Ok(helper) => {
                helpers.push(helper);
                continue;
            }
            Err(NeedlessDependency::NoClass) => ImportError::DeclaresNoClass,
            Err(NeedlessDependency::IsSubject) => ImportError::DependencyIsSubject,
            Err(NeedlessDependency::Repeated) => ImportError::RepeatedDependency,
        };
        left_out.push(LeftOutFile::new(&dependency.file, reason));
    }
    helpers
}

/// Each test as a text of its own.
async fn split_tests(
    jobs: &JobClient,
    files: Vec<UploadedSource>,
    left_out: &mut Vec<LeftOutFile>,
) -> Result<(Vec<SeedOrigin>, Vec<String>)> {
    let (mut origins, mut tests) = (Vec::new(), Vec::new());
    for UploadedSource { file, text } in files {
        match jobs.run(SplitTestsJob { language: Language::Java, file: text }).await {
            Ok(split) => {
                let origin = |number| SeedOrigin {
                    file: file.clone(),
                    test: (split.len() > 1).then_some(number),
                };
                origins.extend((1..=split.len()).map(origin));
                tests.extend(split);
            }
            Err(error) if error.is_fault() => return Err(error),
            Err(error) => left_out.push(LeftOutFile::new(&file, error)),
        }
    }
    Ok((origins, tests))
}

/// Removes the seed's number from a refusal, since the report names its file instead.
fn take_seed(refusal: &mut ErrorBody) -> Value {
    if let Some((_, message)) = refusal.message.split_once(": ") {
        refusal.message = message.to_owned();
    }
    refusal.parameters.remove("seed").unwrap_or_default()
}
