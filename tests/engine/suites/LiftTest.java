import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class LiftTest {
    private Lift lift;

    @BeforeEach
    void buildLift() {
        lift = new Lift(1, 4);
    }

    @Test
    void fillsUp() {
        assertEquals(0, lift.enter(3));
        assertEquals(2, lift.enter(3));
        assertEquals(4, lift.getRiders());
    }

    @Test
    void staysBetweenTheFloors() {
        lift.goDown();
        lift.goUp();
        lift.goUp();
        assertEquals(1, lift.getFloor());
    }

    @Test
    void refusesANegativeCount() {
        assertThrows(IllegalArgumentException.class, () -> lift.leave(-1));
    }

    @Nested
    class WhenFull {
        @BeforeEach
        void fill() {
            lift.enter(4);
        }

        @Test
        void ignoresCalls() {
            assertFalse(lift.call(1));
        }

        @Test
        void comesOnceItHasRoom() {
            lift.leave(9);
            assertTrue(lift.call(1));
        }
    }
}
