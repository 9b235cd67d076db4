//! The list of what a game's compiled classes may refer to.

use mutaduel::judge::{admit_subject, admit_test};

use super::short_cases::*;
use crate::fixtures::judge;

const SUBJECT: &str = "class Safe { private int secret = 7; int open() { return 1; } }";

#[test]
fn each_way_past_the_list_is_refused_at_its_line() {
    for (members, named) in [
        (
            "void m() throws Exception { Safe.class.getDeclaredField(\"secret\"); }",
            "getDeclaredField",
        ),
        ("void m() throws Exception { Class.forName(\"java.io.File\"); }", "Class.forName"),
        ("Object m() { return getClass().getClassLoader(); }", "getClassLoader"),
        ("Object m() { return java.lang.invoke.MethodHandles.lookup(); }", "MethodHandles"),
        ("java.util.function.LongSupplier clock = System::nanoTime;", "System.nanoTime"),
        (
            "class L extends ArrayList<String> { Object m() { return parallelStream(); } }",
            "parallelStream",
        ),
        (
            "interface L extends List<String> {} Object m(L l) { return l.parallelStream(); }",
            "parallelStream",
        ),
        ("class Last { protected void finalize() {} }", "finalize"),
        ("class Own extends Thread {}", "Thread"),
        ("class Own extends Safe {}", "Safe"),
        ("void m() throws Exception { wait(); }", "wait"),
        ("String m() { return \"a\".intern(); }", "String.intern"),
        ("void m() { Locale.setDefault(Locale.ROOT); }", "Locale.setDefault"),
        ("void m() { System.setOut(null); }", "System.setOut"),
        ("Object m() { return new Random(); }", "new Random"),
        ("Object m() { return java.time.LocalDate.now(); }", "LocalDate.now"),
        ("Object m() { return new Throwable().getStackTrace(); }", "getStackTrace"),
        (
            "Object m() throws Exception { return new java.io.PrintWriter(\"file\"); }",
            "new PrintWriter",
        ),
        ("void m() { assertThat(new Safe()).extracting(\"secret\"); }", "extracting"),
        ("void m() { assertThat(List.of(new Safe())).filteredOn(\"secret\", 7); }", "filteredOn"),
        (
            "void m() { assertThat(new Safe()).usingRecursiveComparison(); }",
            "usingRecursiveComparison",
        ),
        (
            "void m() { assertThat(new Safe()).hasFieldOrPropertyWithValue(\"secret\", 7); }",
            "hasField",
        ),
        ("void m() { org.assertj.core.api.Assertions.setMaxElementsForPrinting(1); }", "setMax"),
        ("Object m() { return org.hamcrest.Matchers.hasProperty(\"secret\"); }", "hasProperty"),
        ("Object m() { return refEq(new Safe()); }", "refEq"),
        ("Object m() { return spy(new Safe()); }", "spy"),
        (
            "Object m() { return org.junit.platform.commons.support.ReflectionSupport.tryToLoadClass(\"a\"); }",
            "ReflectionSupport",
        ),
        ("@CsvFileSource(files = \"a\") void m(String row) {}", "CsvFileSource"),
        ("@MethodSource(\"Safe#open\") void m(int row) {}", "MethodSource"),
        ("@ValueSource(strings = \"a\") void m(java.io.PrintStream out) {}", "PrintStream"),
        ("@ValueSource(strings = \"a\") void m(java.io.FileWriter out) {}", "FileWriter"),
        ("@org.junit.jupiter.api.extension.ExtendWith({}) void m() {}", "ExtendWith"),
    ] {
        let error =
            refusal(SUBJECT, &format!("@Test void t() {{ new Safe().open(); }}\n\n{members}"));
        assert!(error.to_string().contains(named), "{members}: {error}");
        assert_eq!(error.position.map(|position| position.line), Some(3), "{members}: {error}");
        assert_ne!(code_of(&error), "does_not_compile", "{members}: {error}");
    }
}

#[test]
fn the_harness_cannot_be_named_with_letters_that_javac_ignores() {
    for ignored in ['\u{200c}', '\u{200d}', '\u{ad}'] {
        let test =
            format!("@Test void t() {{ _{ignored}_md.Run.calls = -99; new Safe().open(); }}");
        refusal(SUBJECT, &test);
    }
}

#[test]
fn the_test_libraries_are_only_for_tests() {
    let subject = "class Sly { void m() {\n org.junit.Assert.fail(); } }";
    let error = admit_subject(judge(), &java(subject)).unwrap_err().to_string();
    assert!(error.starts_with("Line 2") && error.contains("`Assert`"), "{error}");
}

#[test]
fn what_students_really_write_is_allowed() {
    let test = r#"import java.math.*; import java.time.*; import java.util.stream.*;
        enum Size { SMALL, LARGE }
        record Pair(String name, Size size) {}
        @BeforeEach void before(TestInfo info) {}
        @DisplayName("plain") @Tag("quick") @ParameterizedTest @EnumSource(Size.class)
        void t(Size size) throws Exception {
            List<Pair> pairs = Stream.of("b", "a").sorted(Comparator.comparing(String::length))
                .map(name -> new Pair(name, size)).collect(Collectors.toList());
            assertThat(pairs).extracting(Pair::name).containsExactly("b", "a");
            assertThat(pairs).filteredOn(pair -> pair.size() == size).hasSize(2).allMatch(Objects::nonNull);
            assertThat(Map.of(1, 2)).containsEntry(1, 2);
            assertThat(0.1 + 0.2).isCloseTo(0.3, within(1e-9));
            assertThat(Optional.of("a")).contains("a");
            assertThat("abc").as("text").startsWith("a").isNotEmpty();
            org.hamcrest.MatcherAssert.assertThat(List.of(1), org.hamcrest.Matchers.hasItem(1));
            assertAll(() -> assertEquals(BigDecimal.ONE, new BigDecimal("1")), () -> assertNotNull(pairs.toString()));
            assertEquals(DayOfWeek.MONDAY, LocalDate.of(2024, 1, 1).getDayOfWeek());
            assertEquals(5, new java.awt.Point(3, 4).distance(new java.awt.geom.Point2D.Double()));
            Collections.shuffle(pairs, new Random(1));
            switch (size) { case SMALL: System.out.printf("%d%n", new int[] {1}.clone().length); default: }
            try (Scanner words = new Scanner("1 2")) { assert words.nextInt() == new Safe().open(); }
            new IllegalStateException(getClass().getSimpleName()).printStackTrace();
        }"#;
    admit_test(judge(), &java(SUBJECT), test, &[], 12).unwrap();
}
