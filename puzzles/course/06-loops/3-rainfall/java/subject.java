class Rainfall {
    /**
     * Adds up the rainfall. A negative reading is a glitch,
     * and is skipped. 999 marks the end of the data.
     */
    static int total(int[] readings) {
        int total = 0;
        for (int reading : readings) {
            if (reading == 999) {
                break;
            }
            if (reading < 0) {
                continue;
            }
            total += reading;
        }
        return total;
    }
}
