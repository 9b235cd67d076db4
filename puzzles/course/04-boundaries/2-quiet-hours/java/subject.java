class Night {
    /**
     * Quiet hours run from 22:00 until 06:59.
     * The hour is from 0 to 23.
     */
    static boolean isQuiet(int hour) {
        return hour >= 22 || hour < 7;
    }
}
