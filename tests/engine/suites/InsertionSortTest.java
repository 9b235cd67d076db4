import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class InsertionSortTest {
    @Test
    void sortsThreeValues() {
        int[] values = {3, 1, 2};
        InsertionSort.sort(values);
        assertArrayEquals(new int[] {1, 2, 3}, values);
    }

    @Test
    void takesAnEmptyArray() {
        int[] values = {};
        InsertionSort.sort(values);
        assertEquals(0, values.length);
    }
}
