class Season {
    /**
     * The most wins in a row. A 'W' is a win, and any other
     * letter is not.
     */
    static int bestStreak(String results) {
        int best = 0;
        int streak = 0;
        for (char result : results.toCharArray()) {
            if (result == 'W') {
                streak++;
                best = Math.max(best, streak);
            } else {
                streak = 0;
            }
        }
        return best;
    }
}
