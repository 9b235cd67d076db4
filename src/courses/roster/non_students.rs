//! Recognises the rows that course systems put among the students.

use super::columns::{is_listed, normalise_header};
use super::row_warnings::RosterNoteKind;
use super::student::RosterStudent;
use super::student_names;

/// Canvas has such a row under its header, and wants it back. Like all names here, it has no spaces.
const POINTS_POSSIBLE: [&str; 2] = ["pointspossible", "pontospossíveis"];
/// What Google Classroom, Moodle and spreadsheets write where a student's name would be.
const CAPTIONS: &str = "date duedate points maxpoints maximumpoints outof average classaverage \
    overallaverage groupaverage data datadeentrega pontos pontuaçãomáxima média médiadaturma médiageral";
const TOTALS: &str = "total totals grandtotal totalgeral";
const TEST_STUDENTS: &str =
    "teststudent alunodeteste testealuno alunoteste testaraluno estudantedeteste";
const STAFF_ROLES: &str = "teacher coteacher instructor lecturer professor professora faculty staff \
    ta assistant tutor tutora grader marker observer auditor designer builder creator manager admin \
    administrator owner guest facilitator teacherenrollment taenrollment observerenrollment \
    designerenrollment studentviewenrollment docente instrutor instrutora monitor monitora moderador \
    assistente avaliador observador gerente gestor administrador coordenador coordenadora visitante";

/// Why the row is no student's, if it is not. `id_header` is that of the column of its id, and
/// `roles` is its cell under a header such as `Role`.
pub(super) fn classify(
    row: &RosterStudent,
    id_header: &str,
    roles: &str,
) -> Option<RosterNoteKind> {
    let name = student_names::words(&row.name).concat();
    let has_address = row.email.as_ref().is_some_and(|email| email.contains('@'));
    let is_anonymous = !has_address && row.id.is_none() && row.login.is_none();
    let is_caption = is_points_possible(&row.name) || is_listed(CAPTIONS, &name);
    // A row of totals may have a count in any column.
    if is_anonymous && is_caption || !has_address && (name.is_empty() || is_listed(TOTALS, &name)) {
        return Some(RosterNoteKind::NotAPerson);
    }
    // Canvas numbers its test student under `ID`, but the school gives it no id.
    let has_school_id = row.id.is_some() && normalise_header(id_header) != "id";
    let is_blackboard_preview = row.login.as_ref().is_some_and(|id| id.ends_with("_previewuser"));
    if is_blackboard_preview || !has_address && !has_school_id && is_listed(TEST_STUDENTS, &name) {
        return Some(RosterNoteKind::TestStudent);
    }
    // Someone who is also a student stays.
    roles.split([',', ';']).all(is_staff_role).then_some(RosterNoteKind::Staff)
}

pub(super) fn is_points_possible(name: &str) -> bool {
    POINTS_POSSIBLE.contains(&&*student_names::words(name).concat())
}

fn is_staff_role(role: &str) -> bool {
    student_names::words(role).iter().any(|word| is_listed(STAFF_ROLES, word))
}
