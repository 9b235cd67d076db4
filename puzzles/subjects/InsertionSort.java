/** Insertion sort. */
public class InsertionSort {
    /**
     * Sorts {@code values} in place, from smallest to largest.
     * Each value in turn moves left past the larger values before it. Repeated
     * values are all kept, and an empty array stays as it is.
     */
    public static void sort(int[] values) {
        for (int next = 1; next < values.length; next++) {
            int value = values[next];
            int place = next;
            while (place > 0 && values[place - 1] > value) {
                values[place] = values[place - 1];
                place--;
            }
            values[place] = value;
        }
    }
}
