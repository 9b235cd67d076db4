/** Bubble sort. */
public class BubbleSort {
    /**
     * Sorts {@code values} in place, from smallest to largest, and returns the
     * number of swaps. Only neighbours that are out of order are swapped, so
     * the result is the number of pairs that were in the wrong order at the
     * start: 0 for a sorted array, and 3 for 3, 2, 1.
     */
    public static int sort(int[] values) {
        int swaps = 0;
        for (int unsorted = values.length; unsorted > 1; unsorted--) {
            int swapsBefore = swaps;
            for (int i = 1; i < unsorted; i++) {
                if (values[i - 1] > values[i]) {
                    int larger = values[i - 1];
                    values[i - 1] = values[i];
                    values[i] = larger;
                    swaps++;
                }
            }
            if (swaps == swapsBefore) {
                break;
            }
        }
        return swaps;
    }
}
