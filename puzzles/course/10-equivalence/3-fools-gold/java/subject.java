class Thermostat {
    /**
     * The temperature to heat to: as wanted, but from 10 to
     * 28 degrees, and at most 16 while you are away.
     */
    static int target(int wanted, boolean away) {
        int target = wanted;
        if (target < 10) {
            target = 10;
        }
        if (target > 28) {
            target = 28;
        }
        if (away && target > 16) {
            target = 16;
        }
        return target;
    }
}
