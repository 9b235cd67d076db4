//! Who asks about which class.

use tokio::sync::MutexGuard;

use super::CourseService;
use super::class::{Class, ClassRole, require_class_role};
use crate::site::Result;
use crate::store::{Account, Store};

/// The class that a request is about, and who sent it. Their role has not been checked yet.
pub struct ClassRequestContext {
    pub courses: CourseService,
    pub id: String,
    pub asker: Account,
}

impl ClassRequestContext {
    pub(super) fn store(&self) -> &Store {
        &self.courses.site.store
    }

    pub(super) async fn lock(&self) -> MutexGuard<'_, ()> {
        self.courses.organiser.lock(&self.id).await
    }

    pub(super) async fn require_role(&self, least: ClassRole) -> Result<(Class, ClassRole)> {
        require_class_role(self.store(), &self.id, &self.asker, least).await
    }
}
