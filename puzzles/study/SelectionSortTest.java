import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class SelectionSortTest {
    @Test
    void takesAnEmptyArray() {
        int[] values = {};
        SelectionSort.sort(values);
        assertArrayEquals(new int[] {}, values);
    }

    @Test
    void swapsTwoValues() {
        int[] values = {2, 1};
        SelectionSort.sort(values);
        assertArrayEquals(new int[] {1, 2}, values);
    }

    @Test
    void sortsFiveValues() {
        int[] values = {3, 5, 1, 4, 2};
        SelectionSort.sort(values);
        assertArrayEquals(new int[] {1, 2, 3, 4, 5}, values);
    }
}
