//! Grades that do not depend on an opponent, for a class and for one student.

mod evidence;
mod marking;
mod parts;
mod sheet;

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

pub use evidence::Evidence;
pub use marking::GradingProgress;
pub(super) use marking::{Gradings, Marks, Pool};
pub use parts::{Grade, Parts};

use super::Courses;
use super::assignments::Assignment;
use super::class::{Class, ClassRole, Person};
use super::pool::PoolMutant;
use crate::play::{Denial, Error};
use crate::store::Account;
use evidence::Files;

const MOST_MISSED: usize = 10;

#[derive(Serialize, TS, ToSchema)]
pub struct Gradebook {
    /// Set while suites are being run. Ask again until it is gone.
    pub grading: Option<GradingProgress>,
    pub students: Vec<GradeRow>,
    pub assignments: Vec<ClassProgress>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct GradeRow {
    pub account: String,
    pub name: String,
    /// Whether the file of grades lacks them, because the latest roster does.
    pub left_out: bool,
    #[serde(flatten)]
    pub grade: Grade,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ClassProgress {
    pub name: String,
    /// How many students have begun it.
    pub started: usize,
    /// From 0 to 1, over all students once it is due, and until then over those who have begun.
    pub mean: Option<f64>,
    /// For a solo suite: the size of the pool, and the mutants that most suites miss.
    pub pool: Option<usize>,
    pub missed: Vec<OftenMissed>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct OftenMissed {
    #[serde(flatten)]
    pub mutant: PoolMutant,
    pub suites: usize,
}

#[derive(Serialize, TS, ToSchema)]
pub struct StudentRecord {
    #[serde(flatten)]
    pub row: GradeRow,
    pub weights: Parts<u32>,
    pub grading: Option<GradingProgress>,
    pub work: Vec<StudentWork>,
    /// For each lab, oldest first: when it began, and whether they made a move in it.
    pub labs: Vec<(i64, bool)>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct StudentWork {
    pub assignment: Assignment,
    pub evidence: Evidence,
    /// From 0 to 1. None while it is not known or not yet shown, and for work that is neither
    /// begun nor due.
    pub share: Option<f64>,
    /// Whether it is part of the grade, which it is from its due date on.
    pub counts: bool,
}

impl StudentWork {
    fn new(assignment: Assignment, evidence: Evidence, for_staff: bool) -> Self {
        let counts = assignment.is_due();
        let is_sealed = !for_staff && matches!(evidence, Evidence::Labelling { .. });
        let share = evidence.share().filter(|_| counts || evidence.is_begun() && !is_sealed);
        Self { assignment, evidence, share, counts }
    }
}

impl Courses {
    /// Starts to run the suites that have changed.
    pub async fn gradebook(
        self: &Arc<Self>,
        id: &str,
        asker: &Account,
    ) -> Result<Gradebook, Error> {
        let (class, _) = self.class_for(id, asker, ClassRole::Assistant).await?;
        let (files, records) = self.records(&class, &self.students(id).await?, true).await?;
        let progress = files.assignments.iter().enumerate().map(|(at, assignment)| {
            let work = Vec::from_iter(records.iter().map(|it| &it.work[at]));
            let (shares, pool) =
                (Vec::from_iter(work.iter().filter_map(|it| it.share)), files.pool(assignment));
            let mut misses = vec![0; pool.map_or(0, |it| it.mutants.len())];
            work.iter().flat_map(|it| it.evidence.missed()).for_each(|&mutant| misses[mutant] += 1);
            let mutants =
                pool.into_iter().flat_map(|it| &it.mutants).zip(misses).filter(|it| it.1 > 0);
            let mut missed = Vec::from_iter(
                mutants.map(|(it, suites)| OftenMissed { mutant: it.0.clone(), suites }),
            );
            missed.sort_by_key(|it| Reverse(it.suites));
            missed.truncate(MOST_MISSED);
            ClassProgress {
                name: assignment.name.clone(),
                started: work.iter().filter(|it| it.evidence.is_begun()).count(),
                mean: parts::mean(&shares),
                pool: pool.map(|it| it.mutants.len()),
                missed,
            }
        });
        let assignments = progress.collect();
        let grading = self.grade_if_needed(id, &records);
        Ok(Gradebook {
            grading,
            students: records.into_iter().map(|it| it.row).collect(),
            assignments,
        })
    }

    /// For staff, and for the student. They see what a suite kills only once it is due.
    pub async fn student_record(
        self: &Arc<Self>,
        (id, account): (&str, &str),
        asker: &Account,
    ) -> Result<StudentRecord, Error> {
        let least = if asker.id == account { ClassRole::Student } else { ClassRole::Assistant };
        let (class, role) = self.class_for(id, asker, least).await?;
        let mut students = self.students(id).await?;
        students.retain(|it| it.account.id == account);
        let (_, mut records) = self.records(&class, &students, role > ClassRole::Student).await?;
        let grading = self.grade_if_needed(id, &records);
        Ok(StudentRecord { grading, ..records.pop().ok_or(Denial::NoSuchPlayer)? })
    }

    /// As CSV, with the latest roster's rows if there is one: a course system refuses or misplaces
    /// others. It is refused until every suite has been run.
    pub async fn grade_sheet(
        self: &Arc<Self>,
        id: &str,
        asker: &Account,
    ) -> Result<Vec<u8>, Error> {
        let (class, _) = self.class_for(id, asker, ClassRole::Assistant).await?;
        let mut students = self.students(id).await?;
        students.retain(|student| !class.leaves_out(&student.member));
        let (_, records) = self.records(&class, &students, true).await?;
        if self.grade_if_needed(id, &records).is_some() {
            Err(Denial::StillGrading)?;
        }
        sheet::write(&class, students.iter().zip(records.iter().map(|it| &it.row.grade)))
            .map_err(Error::internal)
    }

    async fn records(
        &self,
        class: &Class,
        students: &[Person],
        for_staff: bool,
    ) -> Result<(Files, Vec<StudentRecord>), Error> {
        let (mut files, mut records) = (self.files(class).await?, Vec::new());
        for student in students {
            let evidence = self.evidence(&mut files, student, for_staff).await?;
            let labs = files.labs_of(student);
            let work = files.assignments.iter().cloned().zip(evidence);
            let work =
                Vec::from_iter(work.map(|(assignment, evidence)| {
                    StudentWork::new(assignment, evidence, for_staff)
                }));
            let due = work.iter().filter(|piece| piece.counts).map(|piece| &piece.evidence);
            let attendance = Vec::from_iter(labs.iter().map(|&(_, took_part)| took_part));
            let grade = Grade::of(due, &attendance, class.weights);
            records.push(StudentRecord {
                row: GradeRow {
                    account: student.account.id.clone(),
                    name: student.distinct_name.clone(),
                    left_out: class.leaves_out(&student.member),
                    grade,
                },
                weights: class.weights,
                grading: None,
                work,
                labs,
            });
        }
        Ok((files, records))
    }

    fn grade_if_needed(
        self: &Arc<Self>,
        class: &str,
        records: &[StudentRecord],
    ) -> Option<GradingProgress> {
        let mut all = records.iter().flat_map(|it| &it.work);
        all.any(|it| it.evidence.awaits_judge()).then(|| self.start_grading(class))
    }
}
