//! Classes with their rosters, labs, assignments and grades; instructors' libraries; tournaments.
//!
//! All of it is stored as records. A change reads, decides and writes under the lock of its class
//! or tournament.

mod assignments;
mod class;
mod classes;
mod emails;
mod game_changes;
mod grades;
mod invitations;
mod labs;
mod library;
mod links;
mod members;
mod merging;
mod own_data;
mod pool;
mod presence;
pub mod roster;
mod suites;
mod tournaments;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU32;
use std::sync::Arc;

use tokio::runtime::Handle;
use tokio::sync::{Mutex, MutexGuard, Notify};

pub use assignments::{Assignment, AssignmentChange, NewAssignment};
pub use classes::{ClassChange, ClassCode, ClassEntry, ClassOnSite, ClassView, NewClass};
pub use grades::{Gradebook, StudentRecord};
pub use invitations::{Invitation, InvitationRequest};
pub use labs::{LabMonitor, LabOrder, NewLab};
pub use library::{LibraryEntry, LibrarySubject, NewLibrarySubject};
pub use links::{LinkPreview, LinkToken};
pub use members::{MemberChange, MemberEntry};
pub use merging::Merge;
pub use own_data::Farewell;
pub use pool::SubjectPreview;
pub use presence::Seating;
pub use roster::RosterPreview;
pub use suites::{NewSuiteTest, SuiteView};
pub use tournaments::{NewTournament, TournamentEntry, TournamentOrder, TournamentView};

use crate::accounts::Accounts;
use crate::jobs::Jobs;
use crate::lab::Mailer;
use crate::lab::campaigns::Campaigns;
use crate::play::{Denial, Error, Limits, Memo, Play};
use crate::store::Store;

const LOCKS: usize = 64;

pub struct Courses {
    site: Site,
    /// Grading and tournaments outlive their requests, so they run here.
    runtime: Handle,
    limits: Limits,
    /// Ids share them by their hash, so nothing may hold two.
    locks: [Mutex<()>; LOCKS],
    /// Held while it changes which account is which student, or who holds a link to it. That can
    /// span classes. It is taken before a class's lock.
    identities: Arc<Mutex<()>>,
    presence: presence::Presence,
    previews: Memo<SubjectPreview>,
    grading: grades::Gradings,
    /// Is notified when stored orders may not have reached their games.
    undelivered: Notify,
}

/// The rest of the site, as courses use it.
pub struct Site {
    pub store: Store,
    pub jobs: Jobs,
    pub accounts: Arc<Accounts>,
    pub play: Arc<Play>,
    pub campaigns: Arc<Campaigns>,
    pub mailer: Option<Mailer>,
    /// For links in e-mails.
    pub address: String,
}

impl Courses {
    /// Offers the uploaded puzzles again, and resumes the labs and the tournaments.
    pub async fn start(site: Site, tests_per_minute: NonZeroU32) -> Result<Arc<Self>, Error> {
        let presence = presence::Presence::new(site.play.presence().clone());
        let courses = Arc::new(Self {
            site,
            runtime: Handle::current(),
            limits: Limits::new(tests_per_minute),
            locks: std::array::from_fn(|_| Mutex::default()),
            identities: Arc::default(),
            presence,
            previews: Memo::default(),
            grading: grades::Gradings::default(),
            undelivered: Notify::new(),
        });
        courses.offer_uploads().await?;
        courses.resume_orders().await?;
        courses.resume_labs().await?;
        courses.resume_tournaments().await?;
        Ok(courses)
    }

    pub fn mails(&self) -> bool {
        self.site.mailer.is_some()
    }

    /// Whether this code lets its holder sign up: an open class's code, or a tournament's id.
    pub async fn is_invitation(&self, code: Option<&str>) -> Result<bool, Error> {
        let Some(code) = code else { return Ok(false) };
        Ok(self.class_by_code(code).await?.is_some() || self.takes_players(code).await?)
    }

    async fn lock(&self, id: &str) -> MutexGuard<'_, ()> {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        self.locks[hasher.finish() as usize % LOCKS].lock().await
    }
}

/// The name of a class, an assignment or the like.
fn title(field: &str, typed: &str) -> Result<String, Denial> {
    let missing = || Denial::bad_field(field, crate::play::FieldFault::Empty);
    crate::play::one_line(field, Some(typed.to_owned()))?.ok_or_else(missing)
}

fn below(count: usize, limit: usize) -> Result<(), Denial> {
    (count < limit).then_some(()).ok_or(Denial::TooMany { limit })
}
