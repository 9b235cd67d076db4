//! The referee on every generated mutant of some subjects, with no tests given.

mod fixtures;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Parser;
use mutaduel::judge::CompiledSubject;
use mutaduel::mutation::{EnabledOperators, OperatorMutant, PublicApi, SubjectSource};
use mutaduel::referee::{ProposeOptions, Referee, RefereeOptions};
use mutaduel::rules::{DEFAULT_MAX_CALLS, Language, RefereeFinding, RefereeMethod};

#[derive(Parser)]
struct Arguments {
    /// [default: the shipped subjects]
    subjects: Vec<PathBuf>,
    /// Only the subjects in this language
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
    #[arg(long, default_value_t)]
    operators: EnabledOperators,
    /// Also settle every Nth mutant alone, and time it; 0 for none
    #[arg(long, value_name = "N", default_value_t = 8)]
    every: usize,
    /// Search with this many further seeds for a kill of what was proved
    #[arg(long, value_name = "N", default_value_t = 0)]
    cross_check: u64,
    /// List the mutants that stay unknown
    #[arg(long)]
    list: bool,
    /// Cargo's flag. Without it and without subjects, one small subject of each language is run
    #[arg(long)]
    bench: bool,
}

struct Row {
    finding: RefereeFinding,
    is_simple: bool,
}

fn main() {
    let mut arguments = Arguments::parse();
    if arguments.subjects.is_empty() {
        let files = fs::read_dir("puzzles/subjects").unwrap().map(|entry| entry.unwrap().path());
        let is_small = |path: &Path| path.to_string_lossy().to_lowercase().contains("middle");
        let is_wanted =
            |path: &PathBuf| language_of(path).is_some() && (arguments.bench || is_small(path));
        arguments.subjects = files.filter(is_wanted).collect();
        arguments.subjects.sort();
    }
    let mut by_language = BTreeMap::<_, Vec<_>>::new();
    for path in &arguments.subjects {
        let language = language_of(path).expect("a subject's extension names its language");
        by_language.entry(language).or_default().push(path.as_path());
    }
    for (language, paths) in by_language {
        let name = format!("{language:?}");
        if arguments.language.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(&name)) {
            println!("\n{name}");
            measure(language, &paths, &arguments);
        }
    }
}

fn language_of(path: &Path) -> Option<Language> {
    mutaduel::languages::with_extension(path.extension()?.to_str()?)
}

fn measure(language: Language, paths: &[&Path], arguments: &Arguments) {
    let (mut rows, mut times, mut together) = (Vec::new(), Vec::new(), Duration::ZERO);
    println!("{:<22} mutants killable equivalent unknown", "subject");
    for path in paths {
        let (judge, text) = (fixtures::judge(), fs::read_to_string(path).unwrap());
        let source = SubjectSource::new(language, &text);
        let subject = judge.compile(&source).unwrap();
        let api = mutaduel::judge::admit_subject(&judge, &source).unwrap().api;
        let mutants = mutaduel::judge::generate(&subject, &arguments.operators).unwrap();
        let edits: Vec<_> = mutants.iter().map(|mutant| mutant.splice.clone()).collect();
        let referee = mutaduel::languages::referee(&subject).unwrap();
        let (time, findings) =
            fixtures::timed(|| referee.settle(&edits, &RefereeOptions::default()).unwrap());
        let findings: Vec<_> = findings.into_iter().map(Result::unwrap).collect();
        together += time;

        let count = |is: fn(&RefereeFinding) -> bool| findings.iter().filter(|it| is(it)).count();
        let (name, all) = (path.file_stem().unwrap().display(), findings.len());
        let (killable, equivalent) = (count(is_killable), count(is_equivalent));
        let unknown = all - killable - equivalent;
        println!("{name:<22} {all:>7} {killable:>8} {equivalent:>10} {unknown:>7}   {time:.1?}");
        let pairs = || mutants.iter().zip(&findings);
        for (mutant, _) in pairs().filter(|it| arguments.list && *it.1 == RefereeFinding::Unknown) {
            println!("    unknown: {}", describe(mutant));
        }
        let proved: Vec<_> = pairs().filter(|it| is_equivalent(it.1)).map(|it| it.0).collect();
        (1..=arguments.cross_check).for_each(|seed| cross_check(&referee, &proved, seed));
        if arguments.every > 0 {
            times.extend(alone(&source, pairs().step_by(arguments.every)));
        }
        rows.extend(pairs().map(|(mutant, finding)| Row {
            finding: finding.clone(),
            is_simple: is_loop_free_over_integers(&text, &api, mutant),
        }));
    }
    print_shares(&rows);
    println!(
        "\nSettled together, the mean time for a mutant is {:.0?}.",
        together / rows.len() as u32
    );
    if !times.is_empty() {
        let (floors, times): (Vec<_>, Vec<_>) = times.into_iter().unzip();
        let (count, longest) = (times.len(), *times.iter().max().unwrap());
        let (floor, time) = (fixtures::median(floors), fixtures::median(times));
        let ratio = time.div_duration_f64(floor);
        println!(
            "Settled alone ({count} mutants), the median is {time:.0?} and the longest {longest:.1?}."
        );
        println!("The floor is {floor:.0?}: {ratio:.1} × (at most 10 ×)");
    }
}

fn print_shares(rows: &[Row]) {
    let line = |name: &str, among: &[&Row], is: &dyn Fn(&RefereeFinding) -> bool, target: &str| {
        let (part, all) = (among.iter().filter(|row| is(&row.finding)).count(), among.len());
        let share = 100.0 * part as f64 / all.max(1) as f64;
        println!("  {name:<34} {part:>5} of {all:<5} {share:>5.1} %   {target}");
    };
    let all: Vec<_> = rows.iter().collect();
    println!("\nAll mutants");
    for method in [RefereeMethod::Search, RefereeMethod::Prove, RefereeMethod::Exhaust] {
        let is = |it: &RefereeFinding| matches!(it, RefereeFinding::Killable { method: own, .. } if *own == method);
        line(&format!("killable by {method:?}"), &all, &is, "");
    }
    let is_endless = |it: &RefereeFinding| matches!(it, RefereeFinding::Killable { failure, .. } if failure.cause.is_budget());
    line("  of these, only by a budget", &all, &is_endless, "");
    for method in [RefereeMethod::Compare, RefereeMethod::Prove, RefereeMethod::Exhaust] {
        line(
            &format!("equivalent by {method:?}"),
            &all,
            &|it| *it == RefereeFinding::Equivalent { method },
            "",
        );
    }
    line("settled", &all, &|it| *it != RefereeFinding::Unknown, "(at least 97 %)");
    for (title, only_simple, target) in [
        ("Those that no search kills", false, "(at least 60 %)"),
        ("The same, in loop-free functions over integers", true, "(at least 95 %)"),
    ] {
        let left =
            rows.iter().filter(|row| !is_killable(&row.finding) && (row.is_simple || !only_simple));
        let (left, compared) = (
            left.collect::<Vec<_>>(),
            RefereeFinding::Equivalent { method: RefereeMethod::Compare },
        );
        println!("{title}");
        line("proved", &left, &is_equivalent, target);
        line("by comparison alone", &left, &|it| *it == compared, "");
    }
}

/// The floor and the referee's time for each mutant, as in a game: only the subject is compiled.
fn alone<'a>(
    source: &SubjectSource,
    mutants: impl Iterator<Item = (&'a OperatorMutant, &'a RefereeFinding)>,
) -> Vec<(Duration, Duration)> {
    let judge = fixtures::judge();
    let subject = judge.compile(source).unwrap();
    let wish = ProposeOptions { count: 1, calls_each: 1, max_calls: DEFAULT_MAX_CALLS, seed: 0 };
    let test = mutaduel::languages::referee(&subject).unwrap().propose(wish).unwrap().remove(0);
    let timed = mutants.map(|(mutant, together)| {
        let (time, finding) = fixtures::timed(|| settle(&subject, mutant));
        if finding != *together {
            println!("    alone, {} is {finding:?}", describe(mutant));
        }
        (floor(source, &test), time)
    });
    timed.collect()
}

/// The time to compile the subject and one of the referee's tests, and to run that.
fn floor(source: &SubjectSource, test: &str) -> Duration {
    if source.language == Language::Rust {
        return fixtures::floor(source.text(), test);
    }
    let name = test.split("void ").nth(1).and_then(|rest| rest.split('(').next()).unwrap();
    let plain = || fixtures::plain_javac::PlainJava::compile(source.text(), test).unwrap();
    fixtures::timed(|| assert!(plain().passes(&[name])[0])).0
}

fn settle(subject: &CompiledSubject, mutant: &OperatorMutant) -> RefereeFinding {
    let referee = mutaduel::languages::referee(subject).unwrap();
    referee
        .settle(std::slice::from_ref(&mutant.splice), &RefereeOptions::default())
        .unwrap()
        .remove(0)
        .unwrap()
}

fn cross_check(referee: &Referee, proved: &[&OperatorMutant], seed: u64) {
    let edits: Vec<_> = proved.iter().map(|mutant| mutant.splice.clone()).collect();
    let findings =
        referee.search_only(&edits, &RefereeOptions { seed, ..RefereeOptions::default() }).unwrap();
    for (mutant, finding) in proved.iter().zip(findings) {
        assert_eq!(finding, Ok(RefereeFinding::Unknown), "{} was proved", describe(mutant));
    }
}

/// Judged by the text of the function, and for a method by that of its whole file.
fn is_loop_free_over_integers(text: &str, api: &PublicApi, mutant: &OperatorMutant) -> bool {
    const OTHER: &str = "for while loop iter Vec str String char f32 f64 float double List";
    let mut functions = api.functions.iter();
    functions.find(|it| (it.line..=it.last_line).contains(&mutant.line)).is_some_and(|function| {
        let is_own = |line: u32| {
            function.owner.is_some() || (function.line..=function.last_line).contains(&line)
        };
        let lines =
            (1..).zip(text.lines()).filter(|(number, _)| is_own(*number)).map(|it| it.1.trim());
        let code = lines.filter(|line| !line.starts_with(['/', '#']) && !line.starts_with("* "));
        let mut words =
            code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
        !function.signature.contains('[')
            && !words.any(|word| OTHER.split(' ').any(|it| it == word))
    })
}

fn describe(mutant: &OperatorMutant) -> String {
    let OperatorMutant { id, line, original, replacement, .. } = mutant;
    let short = |text: &str| text.split_whitespace().take(12).collect::<Vec<_>>().join(" ");
    format!("{id} (line {line}: `{}` to `{}`)", short(original), short(replacement))
}

fn is_killable(finding: &RefereeFinding) -> bool {
    matches!(finding, RefereeFinding::Killable { .. })
}

fn is_equivalent(finding: &RefereeFinding) -> bool {
    matches!(finding, RefereeFinding::Equivalent { .. })
}
