import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RomanNumeralsTest {
    static Stream<Arguments> numerals() {
        return Stream.of(Arguments.of(14, "XIV"), Arguments.of(1994, "MCMXCIV"));
    }

    @ParameterizedTest
    @MethodSource("numerals")
    void writesAndReads(int number, String numeral) {
        assertEquals(numeral, RomanNumerals.toRoman(number));
        assertEquals(number, RomanNumerals.fromRoman(numeral));
    }

    @Test
    void hasNoZero() {
        assertThrows(IllegalArgumentException.class, () -> RomanNumerals.toRoman(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "IIII", "IC"})
    void refusesOtherSpellings(String text) {
        assertThrows(NumberFormatException.class, () -> RomanNumerals.fromRoman(text));
    }
}
