/** Selection sort. */
public class SelectionSort {
    /**
     * Sorts {@code values} in place, from smallest to largest.
     * Each place in turn gets the smallest of the values that are left.
     * Repeated values are all kept, and an empty array stays as it is.
     */
    public static void sort(int[] values) {
        int length = values.length;
        if (length < 2) {
            return;
        }
        for (int place = 0; place < length - 1; place++) {
            int smallest = place;
            for (int other = place + 1; other < length; other++) {
                if (values[other] < values[smallest]) {
                    smallest = other;
                }
            }
            if (smallest != place) {
                int displaced = values[place];
                values[place] = values[smallest];
                values[smallest] = displaced;
            }
        }
    }
}
