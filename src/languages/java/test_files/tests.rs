//! Files of tests, taken apart.

use super::*;

fn parse(text: &str) -> JavaFile {
    JavaFile::parse(text, 1000).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

const SUITE: &str = r#"package lifts;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;

class LiftTest {
    Lift lift; // under test

    @BeforeEach void start() { lift = make(); }

    Lift make() { return new Lift(); }

    // Needs chance.
    @Test void rolls() { lift.go(roll()); } // sometimes

    int roll() { return new Random().nextInt(); }

    @Nested class Full {
        @BeforeEach void fill() { lift.fill(); }

        @ParameterizedTest @MethodSource("floors") void stays(int floor) { Checks.stays(lift); }
    }

    static Stream<Integer> floors() { return Stream.of(1); }
}

class Checks { static void stays(Lift lift) {} }
"#;

#[test]
fn a_test_keeps_only_what_it_needs() {
    let (total, tests) = tests_to_offer(&parse(SUITE), 5).unwrap();
    assert_eq!((total, &*tests[0].name, &*tests[1].name), (2, "rolls", "Full.stays"));
    let kept = |text: &str| {
        let parts = "Random Stream under make chance sometimes rolls Full floors Checks api.*";
        Vec::from_iter(parts.split(' ').filter(|part| text.contains(part))).join(" ")
    };
    assert_eq!(kept(&tests[0].text), "Random under make chance sometimes rolls api.*");
    assert_eq!(kept(&tests[1].text), "Stream under make Full floors Checks api.*");
    for test in tests {
        assert_eq!(test_methods(&parse(&test.text)).len(), 1);
    }
    let (total, tests) = tests_to_offer(&parse(SUITE), 1).unwrap();
    assert_eq!((total, tests.len()), (2, 1));
}

#[test]
fn a_split_test_keeps_its_lines() {
    let line = |text: &str, word| text.lines().position(|line| line.contains(word));
    let tests = split_tests(&parse(SUITE));
    assert_eq!(line(&tests[0], "rolls"), line(SUITE, "rolls"));
    assert_eq!(line(&tests[1], "class Checks"), line(SUITE, "class Checks"));
}

#[test]
fn lone_methods_are_split_too() {
    let file = "int one() { return 1; }\n@Test void a() { one(); }\n@Test void b() {}\n";
    assert_eq!(
        split_tests(&parse(file)),
        ["int one() { return 1; }\n@Test void a() { one(); }\n\n", "\n\n@Test void b() {}\n"]
    );
}

#[test]
fn a_file_without_a_test_is_given_back() {
    assert_eq!(split_tests(&parse("class Empty {}")), ["class Empty {}"]);
    assert_eq!(tests_to_offer(&parse(""), 5).unwrap().0, 0);
}
