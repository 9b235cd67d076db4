import static org.junit.Assert.assertArrayEquals;

import org.junit.Test;

public class SelectionSortTest {
    @Test(timeout = 4000)
    public void sortsFourValues() {
        int[] values = {4, 1, 3, 1};
        SelectionSort.sort(values);
        assertArrayEquals(new int[] {1, 1, 3, 4}, values);
    }

    @Test
    public void leavesOneValueAlone() {
        int[] values = {7};
        SelectionSort.sort(values);
        assertArrayEquals(new int[] {7}, values);
    }

    @Test(expected = NullPointerException.class)
    public void needsAnArray() {
        SelectionSort.sort(null);
    }
}
