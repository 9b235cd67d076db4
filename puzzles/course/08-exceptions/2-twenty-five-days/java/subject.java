class Timer {
    /** So many days, in milliseconds. */
    static long millis(int days) {
        return days * 86_400_000L;
    }
}
