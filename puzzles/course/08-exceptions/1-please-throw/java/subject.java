class Year {
    /**
     * The quarter of the year that a month is in.
     * Throws unless the month is from 1 to 12.
     */
    static int quarter(int month) {
        if (month < 1 || month > 12) {
            throw new IllegalArgumentException("no such month");
        }
        return (month + 2) / 3;
    }
}
