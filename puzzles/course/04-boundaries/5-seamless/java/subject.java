class Parcel {
    /**
     * Postage is 500 up to 10 kg, and 50 more for each
     * further kilo. Parcels over 30 kg are refused.
     */
    static int postage(int kilos) {
        if (kilos > 30) {
            throw new IllegalArgumentException("too heavy");
        }
        if (kilos <= 10) {
            return 500;
        }
        return 500 + 50 * (kilos - 10);
    }
}
