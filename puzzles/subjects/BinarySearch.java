/** Binary search. */
public class BinarySearch {
    /**
     * Finds {@code target} in {@code sorted}, which runs from smallest to
     * largest, and returns the index of the first value that equals it.
     * If there is none, returns {@code -place - 1}, where {@code place} is the
     * index at which the target could be inserted to keep the order.
     *
     * @throws IllegalArgumentException if the values are not in order
     */
    public static int search(int[] sorted, int target) {
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i - 1] > sorted[i]) {
                throw new IllegalArgumentException("the values must be in order");
            }
        }
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (sorted[middle] < target) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low < sorted.length && sorted[low] == target) {
            return low;
        }
        return -low - 1;
    }
}
