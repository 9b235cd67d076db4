//! Where tools for Java are known to give wrong or unsteady verdicts.

use std::process::Command;
use std::thread;
use std::time::Duration;

use mutaduel::judge::{DriverRun, JudgeConfig, JudgeLimits, LinkedDriver, admit_test};
use mutaduel::languages::open_judge;
use mutaduel::rules::FailureCause::*;
use mutaduel::rules::KillOutcome;

use super::short_cases::*;
use crate::fixtures::{self, judge};

#[test]
fn catching_everything_does_not_swallow_a_budget() {
    let bodies = [
        "while (true) { try { while (true) {} } catch (Throwable t) {} }",
        "try { while (true) {} } catch (Throwable t) { return 1; }",
        "for (;;) { try { one(); } finally { continue; } }",
        "for (;;) { synchronized (One.class) { if (One.class != null) continue; } }",
    ];
    let edits = bodies.map(|body| ("return 1;", body));
    let swallowing = "@Test void t() { try { One.one(); } catch (Throwable t) {} }";
    for test in [TEST_OF_ONE, swallowing] {
        assert_eq!(causes(&outcomes(ONE, test, &edits)), [Some(Steps); 4]);
    }
}

#[test]
fn the_stack_overflows_at_the_same_depth_cold_and_warm() {
    let subject = "class Deep { static int depth(int n) { try { return depth(n + 1); } catch (StackOverflowError e) { return n; } } }";
    let test = "@RepeatedTest(5) void t() { assertEquals(24_998, Deep.depth(0)); }";
    assert_eq!(causes(&outcomes(subject, test, &[("n + 1", "1 + n")])), [None]);
    assert_eq!(kill(ONE, TEST_OF_ONE, ("return 1;", "return one();")).cause, StackOverflow);
}

#[test]
fn static_fields_start_anew_and_initialisers_see_the_mutant() {
    let subject =
        "class Ids { static int next; static { next = 5; } static int take() { return next++; } }";
    let test = "@Test void t() { assertEquals(5, Ids.take()); }";
    let edits =
        [("next++", "next += 0"), ("= 5", "= 6"), ("next++", "next--"), ("= 5", "= 1 / next")];
    assert_eq!(
        causes(&outcomes(subject, test, &edits)),
        [None, Some(WrongValue), None, Some(Panic)]
    );
}

#[test]
fn what_a_run_sets_in_the_jdk_does_not_reach_the_next() {
    let test = r#"@Test void t() throws Exception {
        assertEquals("1.5 null UTC", String.format("%.1f %s %s", 1.5, System.getProperty("x"), TimeZone.getDefault().getID()));
        Locale.setDefault(Locale.GERMANY);
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
        System.setProperty("x", "set");
        System.out.close();
        One.one(); }"#;
    let edits = [("return 1", "return 2"), ("return 1", "return 3"), ("return 1", "return 4")];
    assert_eq!(causes(&outcomes(ONE, test, &edits)), [None; 3]);
}

#[test]
fn a_constant_that_javac_copies_into_the_test_is_the_mutants() {
    let subject = r#"class Limits { static final int MOST = 3; static final String NAME = "n" + MOST; static final int OTHER = 8; }"#;
    let test = r#"@Test void t() { assertEquals("n3", Limits.NAME); }"#;
    let edits = [("= 3", "= 4"), ("= 3", "= 1 + 2"), ("= 8", "= 9")];
    let found = outcomes(subject, test, &edits);
    assert_eq!(found[0].kill().unwrap().compared.as_ref().unwrap().right, "n4");
    assert_eq!(found[1..], [KillOutcome::Survived, KillOutcome::NotReached]);
}

#[test]
fn sets_and_identity_hashes_are_the_same_in_every_jvm() {
    let test = r#"enum Colour { RED, GREEN, BLUE, GREY }
        @Test void t() throws Exception {
            One.one();
            System.out.println(Set.of("a", "b", "c", "d", "e") + " " + Set.of(1, 2) + " " + Map.of(1, 2, 3, 4, 5, 6));
            System.out.println(new HashSet<>(List.of(Colour.values())) + " " + new One() + " " + new Object() + " " + new int[0]);
        }"#;
    let printed = |_| {
        let judge = open_judge(fixtures::config()).unwrap();
        admit_test(&judge, &java(ONE), test, &[], 12).unwrap().output
    };
    let all: Vec<_> = (0..4).map(printed).collect();
    assert!(all[0].contains("RED") && all.iter().all(|other| *other == all[0]), "{all:?}");
}

#[test]
fn equals_without_hash_code_fails_as_in_a_plain_jvm() {
    let subject =
        "class Key { public boolean equals(Object other) { return other instanceof Key; } }";
    let test =
        "@Test void t() { assertEquals(2, new HashSet<>(List.of(new Key(), new Key())).size()); }";
    assert_eq!(outcomes(subject, test, &[]), []);
}

#[test]
fn inner_classes_lambdas_and_string_switches_are_covered_on_their_own_lines() {
    let subject = r#"import java.util.function.*;
class Parts {
    class Inner { int get() {
        return 1; } }
    IntSupplier pick(String name) {
        switch (name) {
            case "inner":
                return new Inner()::get;
            case "lambda":
                return () ->
                    2;
            default:
                return null;
        }
    }
}"#;
    let lines = |call: &str| {
        let test = format!("@Test void t() {{ new Parts().{call}; }}");
        admit_test(judge(), &java(subject), &test, &[], 12).unwrap().lines
    };
    assert_eq!(lines(r#"pick("inner").getAsInt()"#), [4, 6, 7, 8, 9]);
    assert_eq!(lines(r#"pick("lambda")"#), [6, 7, 9, 10]);
    assert_eq!(lines(r#"pick("lambda").getAsInt()"#), [6, 7, 9, 10, 11]);
}

#[test]
fn a_timeout_in_a_test_decides_nothing() {
    let subject = "class Slow { static long sum() { long sum = 0; for (int i = 0; i < 3_000_000; i++) sum += i % 7; return sum; } }";
    for test in [
        "import org.junit.*; @Test(timeout = 1) public void t() { Slow.sum(); }",
        "import org.junit.*; @Rule public org.junit.rules.Timeout limit = org.junit.rules.Timeout.millis(1); @Test public void t() { Slow.sum(); }",
        "@Test @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.NANOSECONDS) void t() { Slow.sum(); }",
        "@Test void t() { assertTimeout(java.time.Duration.ZERO, () -> { Slow.sum(); }); }",
        "@Test void t() { assertTimeoutPreemptively(java.time.Duration.ofNanos(1), Slow::sum); }",
    ] {
        admit_test(judge(), &java(subject), test, &[], 12)
            .unwrap_or_else(|error| panic!("{test}: {error}"));
        assert_eq!(kill(subject, test, ("i++", "i += 0")).cause, Steps, "{test}");
    }
}

/// The limit on memory is its own, so that its JVMs can be told from those of other tests.
fn judge_with_heap(run_memory_mib: u32) -> mutaduel::judge::Judge {
    let limits = JudgeLimits { run_memory_mib, run_seconds: 1, ..JudgeLimits::default() };
    open_judge(JudgeConfig { limits, ..fixtures::config() }).unwrap()
}

#[test]
fn a_jvm_that_runs_out_or_dies_is_replaced_and_kills_no_other_mutant() {
    let judge = judge_with_heap(40);
    for (body, cause) in [
        ("long[] all = new long[2_000_000_000];", Memory),
        (r#"String s = "x"; try { while (s != null) s += s; } catch (Throwable t) {}"#, Memory),
        ("java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();", Time),
        (r#"while (One.class != null) System.out.println("0123456789");"#, Output),
        (
            "var all = new java.util.ArrayList<Object>(); all.add(all); all.hashCode();",
            StackOverflow,
        ),
        ("System.exit(0);", Exit),
        ("Runtime.getRuntime().halt(3);", Exit),
        ("Thread.sleep(1_000_000);", Time),
    ] {
        let body = format!("{body} return 1;");
        let edits = ["return 0 + 1;", &body, "return 1 + 0;"].map(|to| ("return 1;", to));
        let found = outcomes_with(&judge, ONE, TEST_OF_ONE, &edits);
        assert_eq!(causes(&found), [None, Some(cause), None], "{body}");
    }
}

#[test]
fn a_jvm_that_is_killed_from_outside_kills_no_mutant() {
    let judge = judge_with_heap(51);
    let kill_runners = || {
        let own = std::process::id().to_string();
        Command::new("pkill")
            .args(["-KILL", "-P", &own, "-f", "Xmx83m"])
            .status()
            .unwrap()
            .success()
    };
    let test = "@Test void t() throws Exception { for (int i = 0; i < 200_000; i++) assertEquals(1, One.one()); }";
    let mutants: Vec<_> = (0..60).map(|n| format!("return {n} + 1 - {n};")).collect();
    let edits: Vec<_> = mutants.iter().map(|to| ("return 1;", to.as_str())).collect();
    let survive = |edits| {
        assert!(causes(&outcomes_with(&judge, ONE, test, edits)).iter().all(Option::is_none))
    };
    survive(&edits);
    assert!(kill_runners(), "while idle");
    survive(&edits[..1]);
    thread::scope(|scope| {
        scope.spawn(|| survive(&edits));
        thread::sleep(Duration::from_millis(50));
        assert!(kill_runners(), "while at work");
    });
}

#[test]
fn a_thread_that_a_run_leaves_behind_does_not_reach_the_next() {
    let test = r#"@Test void t() throws Exception {
        assertEquals(null, System.getProperty("left"));
        Thread.sleep(30);
        assertEquals(null, System.getProperty("left"));
        One.one();
        new Thread(() -> { for (;;) { System.setProperty("left", "behind"); java.util.concurrent.locks.LockSupport.parkNanos(1_000_000); } }).start(); }"#;
    assert_eq!(causes(&outcomes(ONE, test, &[("return 1", "return 2")])), [None]);
}

#[test]
fn what_a_driver_has_emitted_outlasts_the_limits_on_time_and_memory() {
    let judge = judge_with_heap(41);
    let subject = judge.compile(&java(ONE)).unwrap();
    for (work, cause) in [
        ("java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum()", Time),
        (
            "Thread.sleep(200); java.util.stream.Stream.generate(() -> new long[99_999]).toList()",
            Memory,
        ),
    ] {
        let text = format!(
            "@Test void t() throws Exception {{ __md.Run.emit(new byte[] {{7, 8}}); {work}; }}"
        );
        let run = DriverRun { test: String::new(), mutant: None, steps: u64::MAX, input: vec![] };
        let driver = LinkedDriver::new(&subject, &[], &text).unwrap();
        let report = driver.run(vec![run]).unwrap().remove(0);
        assert_eq!((report.end.cause(), report.emitted), (Some(cause), vec![7, 8]));
    }
}

#[test]
fn a_secure_random_number_costs_no_time() {
    let test = "@Test void t() { assertEquals(64, new java.security.SecureRandom().generateSeed(64).length); }";
    assert_eq!(outcomes(ONE, test, &[]), []);
}
