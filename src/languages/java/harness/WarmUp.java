package __md;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.Mockito;

/** Small tests that make a JVM load the classes that players' tests will need. */
public class WarmUp {
    /** Uses what is usual of the language and of each library. */
    private static final String SOURCE =
            """
            import java.util.*;
            import static org.junit.jupiter.api.Assertions.*;
            class Sample {
                enum Size { SMALL, LARGE }
                record Pair(int a, String b) {}
                int[] all = {1};
                @org.junit.jupiter.api.Test void test() {
                    for (var size : List.of(Size.SMALL)) switch (size) { case SMALL -> all[0] += 1; default -> {} }
                    try { assertThrows(Error.class, () -> new Pair(1, "a" + all[0])); } finally { all[0]--; }
                    org.assertj.core.api.Assertions.assertThat(new ArrayList<String>()).isEmpty();
                }
            }
            """;

    public WarmUp() {}

    /** JUnit 5 is loaded while the first tests are still being compiled. */
    static void runner() {
        JUnit5.run(List.of(WarmUp.class), only("plain"));
    }

    /** The JVM then writes all the classes that this has loaded to an archive, from which others start. */
    static void everything() throws Exception {
        WireWriter request = new WireWriter().flag(false).number(1).text(SOURCE).number(0);
        new Compiler().answer(new WireReader(request.message()));
        new TestRunner();
        JUnit5.run(List.of(WarmUp.class, Libraries.class), only("row"));
        JUnit4.run(WarmUp.class, "old", only("old").outcome);
    }

    private static TestSequence only(String method) {
        WireWriter request = new WireWriter().number(1).text(method).number(0).text("").number(0).number(0).number(1 << 20);
        return new TestSequence(new RunLoader(Map.of(), Map.of()), new WireReader(request.message()));
    }

    @Test
    void plain() {
        assertThrows(AssertionError.class, () -> assertEquals(1, 2));
    }

    @org.junit.Test
    public void old() {
        org.hamcrest.MatcherAssert.assertThat(1, org.hamcrest.Matchers.is(2));
    }

    @Nested
    class Libraries {
        @ParameterizedTest
        @CsvSource("1, a")
        void row(int number, String text) {
            Assertions.assertThat(Mockito.mock(IntSupplier.class).getAsInt()).isZero();
            Assertions.assertThat(List.of(text)).containsExactly(text);
            Assertions.assertThat(text).isEqualTo(String.format("%d", number));
        }
    }
}
