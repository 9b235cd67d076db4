class Road {
    /** Warns of ice at 2 degrees or less on a wet road. */
    static String sign(int celsius, boolean wet) {
        if (celsius <= 2 && wet) {
            return "ICE";
        }
        return "DRIVE SAFELY";
    }
}
