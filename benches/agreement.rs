//! Every generated mutant of every shipped subject, in schemata and alone under plain rustc.

#[path = "../tests/engine/agreement.rs"]
mod agreement;
mod fixtures;

use agreement::{Agreement, Case};
use fixtures::plain_rustc;
use mutaduel::rules::Language;

fn main() {
    let (judge, mut differences) = (fixtures::judge(), Vec::new());
    println!("{:<18} mutants  verdicts  budget kills  differences", "subject");
    for case in Case::shipped(Language::Rust).into_iter().chain([Case::awkward(Language::Rust)]) {
        let Agreement { mutants, verdicts, budget_kills, differences: found } =
            case.compare(&judge, usize::MAX);
        let (name, count) = (case.name, found.len());
        println!("{name:<18} {mutants:>7}  {verdicts:>8}  {budget_kills:>12}  {count:>11}");
        differences.extend(found);
    }
    assert!(differences.is_empty(), "{differences:#?}");
}
