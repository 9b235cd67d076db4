//! Grades that do not depend on an opponent, for a class and for one student.

mod csv_export;
mod run_solo_suites;
mod student_work;
mod weighting;

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::assignments::Assignment;
use super::class::{Class, ClassPerson, ClassRole, load_students};
use super::error::CourseError;
use super::{ClassRequestContext, CourseService};
use crate::accounts::AccountError;
use crate::site::{RequestError, Result};
use crate::subjects::SubjectMutantRow;
use run_solo_suites::GradingProgress;
pub use run_solo_suites::{GradingMutants, SuiteGrader, SuiteKills};
use student_work::{ClassWork, SubmittedWork, gather_evidence, load_class_work};
use weighting::Grade;
pub use weighting::GradeParts;

const MOST_MISSED: usize = 10;

/// The grades of a whole class.
#[derive(Serialize, TS, ToSchema)]
pub struct Gradebook {
    /// Set while suites are being run. Ask again until it is gone.
    pub grading: Option<GradingProgress>,
    pub students: Vec<GradeRow>,
    pub assignments: Vec<AssignmentStatistics>,
}

/// One student's line in the gradebook.
#[derive(Serialize, TS, ToSchema)]
pub struct GradeRow {
    pub account: String,
    pub name: String,
    /// Whether the file of grades lacks them, because the latest roster does.
    pub left_out: bool,
    #[serde(flatten)]
    pub grade: Grade,
}

/// How a class is doing on one assignment.
#[derive(Serialize, TS, ToSchema)]
pub struct AssignmentStatistics {
    pub name: String,
    /// How many students have begun it.
    pub started: usize,
    /// From 0 to 1, over all students once it is due, and until then over those who have begun.
    pub mean: Option<f64>,
    /// For a solo suite: the size of the pool, and the mutants that most suites miss.
    pub pool: Option<usize>,
    pub missed: Vec<OftenMissedMutant>,
}

/// A mutant, and how many suites fail to kill it.
#[derive(Serialize, TS, ToSchema)]
pub struct OftenMissedMutant {
    #[serde(flatten)]
    pub mutant: SubjectMutantRow,
    pub suites: usize,
}

/// One student's grade, with the work behind it.
#[derive(Serialize, TS, ToSchema)]
pub struct StudentGradeDetails {
    #[serde(flatten)]
    pub row: GradeRow,
    pub weights: GradeParts<u32>,
    pub grading: Option<GradingProgress>,
    pub work: Vec<AssignmentWork>,
    /// For each lab, oldest first: when it began, and whether they made a move in it.
    pub labs: Vec<(i64, bool)>,
}

/// What one student has done for one assignment.
#[derive(Serialize, TS, ToSchema)]
pub struct AssignmentWork {
    pub assignment: Assignment,
    pub evidence: SubmittedWork,
    /// From 0 to 1. None while it is not known or not yet shown, and for work that is neither
    /// begun nor due.
    pub share: Option<f64>,
    /// Whether it is part of the grade, which it is from its due date on.
    pub counts: bool,
}

impl AssignmentStatistics {
    fn new(assignment: &Assignment, class_work: &ClassWork, work: &[&AssignmentWork]) -> Self {
        let pool = class_work.pools.get(&assignment.id);
        let misses = work.iter().flat_map(|it| it.evidence.missed()).counts();
        let mutants = pool.into_iter().flat_map(|pool| &pool.mutants).enumerate();
        let missed = mutants.filter_map(|(at, (mutant, _))| {
            Some(OftenMissedMutant { suites: *misses.get(&at)?, mutant: mutant.clone() })
        });
        Self {
            name: assignment.name.clone(),
            started: work.iter().filter(|it| it.evidence.is_begun()).count(),
            mean: weighting::mean(&work.iter().filter_map(|it| it.share).collect_vec()),
            pool: pool.map(|pool| pool.mutants.len()),
            missed: missed.sorted_by_key(|it| Reverse(it.suites)).take(MOST_MISSED).collect(),
        }
    }
}

impl AssignmentWork {
    fn new(assignment: Assignment, evidence: SubmittedWork, for_staff: bool) -> Self {
        let counts = assignment.is_due();
        let is_sealed = !for_staff && matches!(evidence, SubmittedWork::Labelling { .. });
        let share = evidence.share().filter(|_| counts || evidence.is_begun() && !is_sealed);
        Self { assignment, evidence, share, counts }
    }
}

/// Starts to run the suites that have changed.
pub async fn gradebook(context: &ClassRequestContext) -> Result<Gradebook> {
    let (class, _) = context.require_role(ClassRole::Assistant).await?;
    let students = load_students(context.store(), &context.id).await?;
    let (class_work, records) = build_records(&context.courses, &class, &students, true).await?;
    let progress = |(at, assignment): (usize, _)| {
        let work = records.iter().map(|record| &record.work[at]).collect_vec();
        AssignmentStatistics::new(assignment, &class_work, &work)
    };
    Ok(Gradebook {
        assignments: class_work.assignments.iter().enumerate().map(progress).collect(),
        grading: awaits_judge(&records).then(|| context.courses.grader.start_grading(&context.id)),
        students: records.into_iter().map(|record| record.row).collect(),
    })
}

/// For staff, and for the student. They see what a suite kills only once it is due.
pub async fn student_record(
    context: &ClassRequestContext,
    account: &str,
) -> Result<StudentGradeDetails> {
    let ClassRequestContext { courses, id, asker } = context;
    let least = if asker.id == account { ClassRole::Student } else { ClassRole::Assistant };
    let (class, role) = context.require_role(least).await?;
    let mut students = load_students(context.store(), id).await?;
    students.retain(|it| it.account.id == account);
    let (_, mut records) =
        build_records(courses, &class, &students, role > ClassRole::Student).await?;
    let grading = awaits_judge(&records).then(|| courses.grader.start_grading(id));
    Ok(StudentGradeDetails { grading, ..records.pop().ok_or(AccountError::NoSuchPlayer)? })
}

/// As CSV, with the latest roster's rows if there is one: a course system refuses or misplaces
/// others. It is refused until every suite has been run.
pub async fn grades_csv(context: &ClassRequestContext) -> Result<Vec<u8>> {
    let (class, _) = context.require_role(ClassRole::Assistant).await?;
    let mut students = load_students(context.store(), &context.id).await?;
    students.retain(|student| !class.leaves_out(&student.member));
    let (_, records) = build_records(&context.courses, &class, &students, true).await?;
    if awaits_judge(&records) {
        context.courses.grader.start_grading(&context.id);
        Err(CourseError::StillGrading)?;
    }
    csv_export::write(&class, students.iter().zip(records.iter().map(|it| &it.row.grade)))
        .map_err(RequestError::internal)
}

async fn build_records(
    courses: &CourseService,
    class: &Class,
    students: &[ClassPerson],
    for_staff: bool,
) -> Result<(ClassWork, Vec<StudentGradeDetails>)> {
    let mut class_work = load_class_work(courses, class).await?;
    let weights = class.weights;
    let mut records = Vec::new();
    for student in students {
        let evidence =
            gather_evidence(&courses.site.store, &mut class_work, student, for_staff).await?;
        let labs = class_work.labs_of(student);
        let work = class_work.assignments.iter().cloned().zip(evidence);
        let work =
            work.map(|(task, done)| AssignmentWork::new(task, done, for_staff)).collect_vec();
        let due = work.iter().filter(|piece| piece.counts).map(|piece| &piece.evidence);
        let attendance = Vec::from_iter(labs.iter().map(|&(_, took_part)| took_part));
        let row = GradeRow {
            account: student.account.id.clone(),
            name: student.distinct_name.clone(),
            left_out: class.leaves_out(&student.member),
            grade: Grade::compute(due, &attendance, weights),
        };
        records.push(StudentGradeDetails { row, weights, grading: None, work, labs });
    }
    Ok((class_work, records))
}

/// Whether any of the suites has yet to be run.
fn awaits_judge(records: &[StudentGradeDetails]) -> bool {
    records.iter().flat_map(|record| &record.work).any(|work| work.evidence.awaits_judge())
}
