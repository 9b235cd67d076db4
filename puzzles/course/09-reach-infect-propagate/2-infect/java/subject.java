class Halves {
    /**
     * Half of a number, rounded towards zero, and whether
     * the number was odd.
     */
    static String halve(int n) {
        int half = n / 2;
        boolean odd = n % 2 != 0;
        return half + (odd ? ", odd" : ", even");
    }
}
