//! Samples and higher-order mutants of a subject, through the commands.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::fixtures::Folder;

const TRIANGLE: [(&str, &str); 2] = [
    ("s.rs", include_str!("../../puzzles/subjects/triangle.rs")),
    ("t.rs", "#[test] fn t() { assert_eq!(classify(3, 4, 5), Triangle::Scalene); }"),
];

fn mutants(report: &Value) -> &[Value] {
    report["mutants"].as_array().unwrap()
}

/// The ids of all first-order mutants in a report.
fn used(report: &Value) -> BTreeSet<&str> {
    let parts = mutants(report).iter().flat_map(|it| match it["parts"].as_array() {
        Some(parts) if !parts.is_empty() => &parts[..],
        _ => std::slice::from_ref(it),
    });
    parts.map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn a_sample_is_seeded_and_has_the_verdicts_of_the_whole() {
    let folder = Folder::with(&TRIANGLE);
    let judged = |flags: &str| folder.json(&format!("judge s.rs t.rs{flags}"));
    let (all, sample) = (judged(""), judged(" --sample 20 --seed 3"));
    assert_eq!(mutants(&sample).len(), 20);
    assert!(mutants(&sample).iter().all(|it| mutants(&all).contains(it)));
    assert_eq!(sample, judged(" --sample 20 --seed 3"));
    assert_ne!(used(&sample), used(&judged(" --sample 20 --seed 4")));
    let [low, high] = [0, 1].map(|end| sample["sample"]["interval"][end].as_f64().unwrap());
    assert!((low..high).contains(&sample["score"].as_f64().unwrap()) && high - low < 0.45);

    let whole = judged(" --sample 100%");
    assert_eq!((mutants(&whole), &whole["sample"]["interval"][0]), (mutants(&all), &all["score"]));
    for flags in ["--sample 0", "--order 0", "--pairing random", "--order 2 --mutant s.rs"] {
        assert_eq!(folder.run(&format!("judge s.rs t.rs {flags}")).status.code(), Some(2));
    }
}

#[test]
fn higher_order_mutants_use_every_mutant_and_are_judged_as_their_files_are() {
    let folder = Folder::with(&TRIANGLE);
    let all = folder.json("mutants s.rs");
    let joined = folder.json("judge s.rs t.rs --order 2 --pairing random --seed 1");
    assert_eq!(used(&joined), used(&all));
    assert!(mutants(&joined).len() < mutants(&all).len() * 2 / 3);

    folder.json("mutants s.rs --order 2 --pairing random --seed 1 --out .");
    let file = |it: &Value| format!(" --mutant {}.rs", it["id"].as_str().unwrap());
    let given = folder
        .json(&format!("judge s.rs t.rs{}", String::from_iter(mutants(&joined).iter().map(file))));
    for (ours, alone) in mutants(&joined).iter().zip(mutants(&given)) {
        assert_eq!((&ours["id"], &ours["status"]), (&alone["id"], &alone["status"]));
    }
}

#[test]
fn a_mutant_whose_partner_does_not_compile_is_judged_alone() {
    let subject = "#[derive(Clone, Copy)] pub struct A;
        impl std::ops::Add for A { type Output = A; fn add(self, _: A) -> A { A } }
        pub fn f(n: u8) -> u8 { let _ = Some(A).map(|a| a + a); n + 1 }";
    let folder = Folder::with(&[("s.rs", subject)]);
    let all = folder.json("mutants s.rs --operators AOR");
    assert_eq!(mutants(&all).len(), 4);
    assert_eq!(folder.json("mutants s.rs --operators AOR --order 2"), all);
    assert_eq!(folder.json("mutants s.rs --operators AOR --sample 4"), all);
}
