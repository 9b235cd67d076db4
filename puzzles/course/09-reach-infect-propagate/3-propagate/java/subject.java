class Hotel {
    /**
     * One star for every full 20 points, and five at most.
     * A pool is worth 7 points.
     */
    static int stars(int points, boolean pool) {
        int total = points;
        if (pool) {
            total += 7;
        }
        return Math.min(total / 20, 5);
    }
}
