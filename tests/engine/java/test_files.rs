//! Java's files of tests, taken apart and joined, under the real compiler.

use mutaduel::judge::{JudgeError, OutcomeMatrix, admit_mutant, admit_test, offer_tests};
use mutaduel::languages::support;
use mutaduel::mutation::SubjectSource;
use mutaduel::rules::{EditStrictness, Language};

use crate::fixtures::{edited, judge};

const LIFT: &str = "package lifts;

class Lift {
    static final int TOP = 9;

    static int above(int floor) { return Math.min(floor + 1, TOP); }
}
";

fn lift() -> SubjectSource {
    SubjectSource::new(Language::Java, LIFT)
}

#[test]
fn joined_tests_keep_their_own_imports_and_may_share_names() {
    let tests = [
        r#"@Test void up() { assertEquals(2, Lift.above(1), "two"); assertThat(Lift.TOP).isEqualTo(9); }"#,
        r#"@ParameterizedTest @ValueSource(ints = {9, 10}) void up(int floor) { assertTrue(Lift.above(floor) == 9); }"#,
        r#"import org.junit.*; import static org.junit.Assert.*; import static org.hamcrest.CoreMatchers.*;
           public class T { @Test public void up() { assertEquals("two", "2", "" + Lift.above(1)); assertThat(1, is(1)); } }"#,
        r#"package lifts; import org.junit.jupiter.api.Test; import org.junit.jupiter.api.Nested;
           import static java.lang.Integer.MIN_VALUE; import static org.hamcrest.Matchers.*;
           import static org.hamcrest.MatcherAssert.assertThat;
           class T { @Nested class N { @Test void up() { assertThat(Lift.above(Low.FLOOR), is(MIN_VALUE + 1)); } } }
           class Low { static int FLOOR = MIN_VALUE; }"#,
        r#"import org.junit.Test; import static java.lang.Long.MIN_VALUE; import static org.junit.Assert.assertTrue;
           @Test public void up() { assertTrue(Lift.above(0) > 0 && MIN_VALUE < Integer.MIN_VALUE); }"#,
    ];
    let joined = (support(Language::Java).join_tests)(&tests.map(str::to_owned));
    let edits = lift().edits([edited(LIFT, "+ 1", "+ 0")]);
    let matrix = OutcomeMatrix::run(
        &judge().compile(&lift()).unwrap(),
        std::slice::from_ref(&joined),
        &edits,
    )
    .unwrap_or_else(|error| panic!("{error}\n{joined}"));
    assert_eq!(Vec::from_iter(matrix.tests().map(|test| &test.failure)), [&None; 5], "{joined}");
    let outcomes = matrix.into_outcomes().remove(0);
    assert_eq!(outcomes.iter().filter(|outcome| outcome.kill().is_some()).count(), 4);
}

#[test]
fn each_test_of_a_file_is_judged_as_a_move_of_its_own() {
    let file = "import org.junit.jupiter.api.*;
        import static org.junit.jupiter.api.Assertions.assertEquals;
        class LiftTest {
            int floor;
            @BeforeEach void start() { floor = 1; }
            @Disabled @Test void skipped() { assertEquals(2, Lift.above(floor)); }
            @Test void traced() { Lift.above(depth()); }
            int depth() { return new Error().getStackTrace().length; }
            @Nested class Top { @Test void constant() { assertEquals(9, Lift.TOP); } }
            @Test void idle() {}
        }";
    let offered = offer_tests(judge(), &lift(), Some(file), 12, 10).unwrap();
    let verdicts = offered.tests.iter().map(|seed| match &seed.verdict {
        Ok(test) => test.name.clone(),
        Err(error) => {
            serde_json::to_value(&error.kind).unwrap()["code"].as_str().unwrap().to_owned()
        }
    });
    assert_eq!(
        Vec::from_iter(verdicts),
        ["skipped", "forbidden", "Top.constant", "subject_unused"]
    );

    let legal = offered.tests.into_iter().filter_map(|seed| Some(seed.verdict.ok()?.source));
    let mutant = edited(LIFT, "= 9", "= 1");
    let judged =
        admit_mutant(judge(), &lift(), &mutant, EditStrictness::Fair, &Vec::from_iter(legal))
            .unwrap();
    assert_eq!(judged.line, 4);
    assert_eq!(
        Vec::from_iter(judged.outcomes.iter().map(|outcome| outcome.kill().is_some())),
        [true, true]
    );
}

#[test]
fn a_move_that_runs_no_test_or_several_is_refused() {
    for (code, test) in [
        ("several_tests", "class T { @Test void up() { Lift.above(1); } } class U extends T {}"),
        ("test_never_runs", "int floor; class T { @Test void up() { Lift.above(floor); } }"),
        ("test_never_runs", "class T { @interface Test {} @Test void up() { Lift.above(1); } }"),
        ("fails_on_subject", "class T { @org.junit.Test void up() { Lift.above(1); } }"),
        ("fails_on_subject", "@Test void up(int floor) { Lift.above(floor); }"),
        ("fails_on_subject", "@ParameterizedTest void up(int floor) { Lift.above(floor); }"),
    ] {
        let text = format!("import org.junit.jupiter.api.Test; {test}");
        match admit_test(judge(), &lift(), &text, &[], 12) {
            Err(JudgeError::Rejected(error)) => {
                assert_eq!(
                    serde_json::to_value(&error.kind).unwrap()["code"],
                    code,
                    "{test}: {error}"
                );
            }
            other => panic!("{test}: {other:?}"),
        }
    }
}
