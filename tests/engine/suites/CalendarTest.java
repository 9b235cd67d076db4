import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalendarTest {
    @ParameterizedTest
    @ValueSource(ints = {2000, 2024})
    void leapYears(int year) {
        assertTrue(Calendar.isLeapYear(year));
    }

    @Test
    @DisplayName("1900 has no 29th of February")
    void century() {
        assertEquals(28, Calendar.daysInMonth(1900, 2));
    }

    @Test
    void noThirteenthMonth() {
        assertThrows(IllegalArgumentException.class, () -> Calendar.daysInMonth(2024, 13));
    }

    @Test
    void lastDayOfApril() {
        assertTrue(Calendar.isDate(2023, 4, 30));
        assertFalse(Calendar.isDate(2023, 4, 31));
    }
}
