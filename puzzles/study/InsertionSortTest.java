import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class InsertionSortTest {
    @Test
    void takesAnEmptyArray() {
        int[] values = {};
        InsertionSort.sort(values);
        assertArrayEquals(new int[] {}, values);
    }

    @Test
    void swapsTwoValues() {
        int[] values = {2, 1};
        InsertionSort.sort(values);
        assertArrayEquals(new int[] {1, 2}, values);
    }

    @Test
    void sortsFiveValues() {
        int[] values = {3, 5, 1, 4, 2};
        InsertionSort.sort(values);
        assertArrayEquals(new int[] {1, 2, 3, 4, 5}, values);
    }
}
