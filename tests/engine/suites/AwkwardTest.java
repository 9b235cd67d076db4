package awkward.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AwkwardTest {
    @Test
    void constants() {
        assertEquals(10, Awkward.LIMIT);
    }

    @Test
    void squares() {
        assertEquals(9, Awkward.square(3));
    }

    @Test
    void shapes() {
        assertEquals(9, Awkward.area(new Awkward.Square(3)));
        assertTrue(new Awkward.Dot().isFlat());
        assertFalse(new Awkward.Square(1).isFlat());
        assertThrows(IllegalArgumentException.class, () -> new Awkward.Square(-1));
    }

    @ParameterizedTest
    @CsvSource({"Aa, 30", "BB, 30", "feb, 28", "C#, -1"})
    void days(String month, int days) {
        assertEquals(days, Awkward.days(month));
    }

    static Stream<Arguments> kinds() {
        return Stream.of(Arguments.of(6, "even"), Arguments.of(5, "odd"), Arguments.of(3, "n=10"));
    }

    @ParameterizedTest
    @MethodSource
    void kinds(int number, String kind) {
        assertEquals(kind, Awkward.kind(number));
    }

    @Test
    void searches() {
        assertEquals(7, Awkward.firstOver(5, new int[0], new int[] {5, 7}, new int[] {9}));
        assertEquals(-1, Awkward.firstOver(5, new int[] {1}));
    }

    @Test
    void numbers() {
        assertEquals(2.5, Awkward.mean(1, 2.5, 4));
        assertThrows(AssertionError.class, () -> Awkward.mean(-1));
        assertEquals(12, Awkward.größe('c', (byte) -1));
        assertEquals(3, Awkward.depth(3));
    }

    @Test
    void signs() {
        assertEquals(Map.of(Awkward.Sign.PLUS, 6, Awkward.Sign.TIMES, 10), Awkward.both(3, 4));
    }

    @Nested
    class WithItems {
        private Awkward<Integer> numbers;

        @BeforeEach
        void fill() {
            numbers = new Awkward<Integer>().add(1).add(2).add(3);
        }

        @Test
        void iteratesBackwards() {
            assertThat(numbers).containsExactly(3, 2, 1);
        }

        @Test
        void filters() {
            assertEquals("big:3", numbers.above(2));
        }

        @Test
        void closesWhatItOpens() {
            assertEquals(3, numbers.divide(7, 2));
            assertEquals(Integer.MAX_VALUE, numbers.divide(0, 0));
            assertEquals(10, numbers.opened);
            assertEquals(2, numbers.closed);
        }
    }
}
