//! A language's runtime, opened on first use, so that one language never waits for another's toolchain.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{JudgeFault, LanguageRuntime};

#[derive(Default)]
pub(super) struct LazyRuntime {
    opened: OnceLock<Arc<dyn LanguageRuntime>>,
    /// Why it could not be opened. The lock also lets only one thread try.
    failure: Mutex<Option<String>>,
}

impl LazyRuntime {
    /// A fault of the toolchain is remembered, so a language that is off stays off until the next start.
    pub fn get_or_open(
        &self,
        open: impl FnOnce() -> Result<Arc<dyn LanguageRuntime>, JudgeFault>,
    ) -> Result<&Arc<dyn LanguageRuntime>, JudgeFault> {
        let mut failure = self.failure.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(runtime) = self.opened.get() {
            return Ok(runtime);
        } else if let Some(cause) = &*failure {
            return Err(JudgeFault::NoCompiler(cause.clone()));
        }
        let runtime = open().inspect_err(|fault| {
            *failure = fault.is_of_toolchain().then(|| fault.to_string());
        })?;
        Ok(self.opened.get_or_init(|| runtime))
    }
}
