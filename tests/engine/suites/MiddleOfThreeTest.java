import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MiddleOfThreeTest {
    @ParameterizedTest
    @CsvSource({"1, 2, 3", "2, 1, 3", "3, 2, 1", "2, 3, 1"})
    void findsTwoInAnyPlace(int a, int b, int c) {
        assertEquals(2, MiddleOfThree.middle(a, b, c));
    }

    @Test
    void countsEqualValuesSeparately() {
        assertEquals(1, MiddleOfThree.middle(1, 5, 1));
    }
}
