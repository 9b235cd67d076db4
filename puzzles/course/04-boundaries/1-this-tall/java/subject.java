class Coaster {
    /** You must be at least 120 cm tall to ride. */
    static boolean mayRide(int height) {
        return height >= 120;
    }
}
