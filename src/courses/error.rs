//! Why a request about a class is refused.

use crate::site::module_error;

module_error! {
    /// Why a request about a class is refused.
    pub enum CourseError {
        #[error("There is no such class, or you are not in it.")]
        NoSuchClass => NotFound,
        #[error("No class that takes new students has this code. Check it with your instructor.")]
        BadClassCode => NotFound,
        #[error("This site sends no e-mail. Ask its admin for a link.")]
        NoMail => Conflict,
        #[error("Sign in to the account that asked for this link, and then open it again.")]
        LinkOfOtherAccount => Forbidden,
        #[error("Only the class's owner and assistants can do this.")]
        NotStaff => Forbidden,
        #[error("Only the class's owner can do this.")]
        NotClassOwner => Forbidden,
        #[error("The roster cannot be read: {detail}")]
        BadRoster { detail: String } => Unprocessable,
        #[error("The file or the class has changed since that preview. Preview the roster again.")]
        PreviewOutdated => Conflict,
        #[error("Choose two different students. Staff cannot be merged.")]
        NotTwoStudents => Conflict,
        #[error("The roster has a row for each of them, so they are two students.")]
        BothOnRoster => Conflict,
        #[error(
            "This account has been merged with another one in this class. Sign in to that one."
        )]
        MergedAway => Conflict,
        #[error("Your account has its own place in this class, so it cannot take this student's.")]
        CannotTakeRow => Conflict,
        #[error("They must set a password before they can own a class.")]
        OwnerNeedsPassword => Conflict,
        #[error("Nobody is present. Have the students open the class's page.")]
        NobodyPresent => Conflict,
        #[error("The class has a lab running. End it first.")]
        LabRunning => Conflict,
        #[error("The lab has ended.")]
        LabOver => Conflict,
        #[error("The due date has passed.")]
        PastDue => Conflict,
        #[error("The suite is full, with {limit} tests. Remove one first.")]
        SuiteFull { limit: u32 } => Conflict,
        #[error("Suites are still being graded. Try again when that is done.")]
        StillGrading => Conflict,
        #[error("Delete your classes, or hand them over, first.")]
        OwnsClasses => Conflict,
    }
}
