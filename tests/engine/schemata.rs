//! Mutants compiled together give the verdicts that they give alone, and give them every time.

use mutaduel::rules::Language;
use std::hint::spin_loop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use mutaduel::judge::cores;

use crate::agreement::Case;
use crate::fixtures::{Folder, judge};

fn check(case: &Case, sample: usize) {
    let agreement = case.compare(judge(), sample);
    assert_eq!(agreement.differences, [""; 0]);
    assert_eq!(agreement.mutants, sample);
    assert!(agreement.verdicts > agreement.budget_kills, "{}", case.name);
}

#[test]
fn shipped_subjects_agree_with_plain_rustc() {
    Case::shipped(Language::Rust).iter().for_each(|case| check(case, 8));
}

#[test]
fn awkward_code_agrees_with_plain_rustc() {
    check(&Case::awkward(Language::Rust), 60);
}

#[test]
fn a_busy_machine_gives_the_same_report_twenty_times() {
    let case = Case::shipped(Language::Rust)
        .into_iter()
        .find(|case| case.name == "binary_search")
        .unwrap();
    let folder = Folder::with(&[("subject.rs", &case.subject), ("tests.rs", &case.tests)]);
    let judged = || folder.run("judge subject.rs tests.rs --json").stdout;
    let done = AtomicBool::new(false);
    let reports: Vec<_> = thread::scope(|scope| {
        for _ in 0..cores() {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    spin_loop();
                }
            });
        }
        let reports = (0..20).map(|_| String::from_utf8(judged()).unwrap()).collect();
        done.store(true, Ordering::Relaxed);
        reports
    });
    assert!(reports[0].contains("\"steps\""), "some mutant must loop for ever");
    assert!(reports.iter().all(|report| *report == reports[0]));
}
