import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriangleTest {
    @ParameterizedTest
    @CsvSource({"2, 2, 2, EQUILATERAL", "2, 2, 3, ISOSCELES", "3, 4, 5, SCALENE"})
    void namesEachKind(int a, int b, int c, Triangle.Kind kind) {
        assertEquals(kind, Triangle.classify(a, b, c));
    }

    @Test
    void flatIsInvalid() {
        assertEquals(Triangle.Kind.INVALID, Triangle.classify(1, 2, 3));
    }

    @Test
    void takesTheLongestSides() {
        int longest = Integer.MAX_VALUE;
        assertEquals(Triangle.Kind.ISOSCELES, Triangle.classify(longest, longest, 1));
    }
}
