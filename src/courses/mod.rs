//! Classes with their rosters, labs, assignments and grades, and instructors' libraries.
//!
//! All of it is stored as records. A change reads, decides and writes under the lock of its class.

mod account_export_erase;
mod account_merging;
mod assignments;
mod class;
mod class_import;
mod class_management;
mod emails;
mod error;
mod grades;
mod instructor_library;
mod labs;
mod members;
mod request_access;
pub mod roster;
mod sign_in_links;
mod solo_suites;
mod student_invite_links;

use std::sync::Arc;

use tokio::sync::Mutex;

use crate::accounts::AccountService;
use crate::campaigns::CampaignService;
use crate::games::OrganisedGameService;
use crate::site::{RunRateLimiter, SiteServices};
use crate::subjects::SubjectService;
pub use account_export_erase::{DeleteAccount, erase_account, personal_data};
pub use account_merging::{MergeStudentsRequest, merge_students};
pub use assignments::{
    Assignment, AssignmentChange, NewAssignment, add_assignment, change_assignment,
    list_assignments,
};
pub use class_import::{ClassUpload, ImportError, ImportedClass, UploadedPart, import_class};
pub use class_management::{
    AdminClassEntry, ClassChange, ClassListEntry, ClassView, JoinClassRequest, NewClass, add_class,
    all_classes, change_class, delete_class, is_invitation, join_class, list_classes, view_class,
};
pub use emails::{change_email, mail_reset};
pub use error::CourseError;
pub use grades::{
    Gradebook, StudentGradeDetails, SuiteGrader, gradebook, grades_csv, student_record,
};
pub use instructor_library::{
    AddedLibraryPuzzles, AddedLibrarySubject, InstructorLibrary, InstructorSubject, LibraryEntry,
    NewLibrarySubject,
};
pub use labs::{
    LabAction, LabMonitorView, NewLab, check_in_to_class, control_lab, resume_labs, start_lab,
    view_lab,
};
pub use members::{ClassMemberEntry, MemberRoleChange, change_role, list_members, remove_member};
pub use request_access::ClassRequestContext;
pub use roster::{RosterPreview, import_roster};
pub use sign_in_links::{LinkToken, SignInLinkPreview, preview_link, use_link};
pub use solo_suites::{NewSuiteTest, SoloSuiteView, add_to_suite, remove_from_suite, view_suite};
pub use student_invite_links::{ClassInvitation, ClassInvitationRequest, invite_students};

/// What classes need of the rest of the site, and the locks and limits that they share.
#[derive(Clone)]
pub struct CourseService {
    pub site: Arc<SiteServices>,
    pub accounts: Arc<AccountService>,
    pub subjects: Arc<SubjectService>,
    pub organiser: Arc<OrganisedGameService>,
    pub campaigns: Arc<CampaignService>,
    pub library: Arc<InstructorLibrary>,
    /// Apart from those of games, so that a student's suite does not hold up their moves.
    pub limits: Arc<RunRateLimiter>,
    pub grader: Arc<SuiteGrader>,
    /// Held while it changes which account is which student, or who holds a link to it. That can
    /// span classes. It is taken before a class's lock.
    pub identity_lock: Arc<Mutex<()>>,
}
