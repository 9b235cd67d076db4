/** The average of the marks since the last reset. */
class Marks {
    private int sum;
    private int count;

    void add(int mark) {
        sum += mark;
        count++;
    }

    void reset() {
        sum = 0;
        count = 0;
    }

    /** Rounded down, or 0 without marks. */
    int average() {
        return count == 0 ? 0 : sum / count;
    }
}
