//! Reads a small zip file in memory, as any system or tool has written it.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::CommonError;

/// No real project lies deeper, and the limit keeps the work on each path small.
const MAX_DEPTH: usize = 40;

/// The files of a zip file, without hidden ones and without what macOS adds.
pub struct UploadedZip<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    indices: BTreeMap<PathBuf, usize>,
}

/// How much may still be unpacked. Several zip files can share one.
pub struct UnpackingBudget {
    limit: u64,
    left: u64,
}

impl UnpackingBudget {
    pub fn from_mib(limit_mib: u64) -> Self {
        Self { limit: limit_mib << 20, left: limit_mib << 20 }
    }

    fn after(&self, bytes: u64) -> Result<u64, CommonError> {
        let too_large = CommonError::RequestTooLarge { limit_kib: (self.limit >> 10) as usize };
        self.left.checked_sub(bytes).ok_or(too_large)
    }
}

impl<'a> UploadedZip<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, CommonError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(CommonError::NotZip))?;
        let mut indices = BTreeMap::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).or(Err(CommonError::NotZip))?;
            // macOS writes UTF-8 and does not say so. Windows writes its old code page.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => entry.name().or(Err(CommonError::NotZip))?.into_owned(),
            };
            if let Some(path) = visible_path(&name).filter(|_| entry.is_file()) {
                indices.insert(path, index);
            }
        }
        Ok(Self { archive, indices })
    }

    /// In the order of their names.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.indices.keys().cloned().collect()
    }

    /// Unpacks no more than the budget allows, whatever size the zip file states.
    pub fn read(
        &mut self,
        path: &Path,
        budget: &mut UnpackingBudget,
    ) -> Result<Vec<u8>, CommonError> {
        let index = *self.indices.get(path).ok_or(CommonError::NotFound)?;
        let entry = self.archive.by_index(index).or(Err(CommonError::NotZip))?;
        budget.after(entry.size())?;
        let mut bytes = Vec::new();
        let outcome = entry.take(budget.left + 1).read_to_end(&mut bytes);
        // The path counts too, or empty files would cost nothing.
        let left = budget.after((bytes.len() + path.as_os_str().len()) as u64);
        budget.left = *left.as_ref().unwrap_or(&0);
        left?;
        outcome.or(Err(CommonError::NotZip))?;
        Ok(bytes)
    }
}

/// Windows tools write backslashes. Nothing is written to disk, so `..` is simply left out.
fn visible_path(name: &str) -> Option<PathBuf> {
    let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    let parts: Vec<_> = parts.take(MAX_DEPTH + 1).collect();
    let is_hidden = parts.iter().any(|part| *part == "__MACOSX" || part.starts_with('.'));
    let is_file = !parts.is_empty() && !name.ends_with(['/', '\\']);
    (is_file && !is_hidden && parts.len() <= MAX_DEPTH).then(|| parts.iter().collect())
}
