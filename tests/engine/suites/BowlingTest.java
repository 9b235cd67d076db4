import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BowlingTest {
    @Test
    void perfectGame() {
        assertEquals(300, Bowling.score(rolls(12, 10)));
    }

    @Test
    void unfinishedStrike() {
        assertEquals(16, Bowling.score(new int[] {10, 3}));
    }

    @Test
    void spare() {
        assertEquals(15, Bowling.score(new int[] {6, 4, 2, 1}));
    }

    @Test
    void tooManyPins() {
        assertThrows(IllegalArgumentException.class, () -> Bowling.score(new int[] {6, 5}));
    }

    @Test
    void tooManyRolls() {
        assertThrows(IllegalStateException.class, () -> Bowling.score(rolls(21, 1)));
    }

    private static int[] rolls(int count, int pins) {
        int[] rolls = new int[count];
        Arrays.fill(rolls, pins);
        return rolls;
    }
}
