class Cake {
    /**
     * Each guest's share of 1200 grams, rounded down.
     * Without guests, throws IllegalArgumentException.
     */
    static int slice(int guests) {
        if (guests <= 0) {
            throw new IllegalArgumentException("no guests");
        }
        return 1200 / guests;
    }
}
