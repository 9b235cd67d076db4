import java.util.Arrays;

class Race {
    /**
     * The times from fastest to slowest.
     * The array that is passed in stays as it is.
     */
    static int[] ranking(int[] times) {
        int[] result = times.clone();
        Arrays.sort(result);
        return result;
    }
}
