class Meetings {
    /**
     * Whether meetings a and b clash, given their hours.
     * One may start just as the other ends.
     */
    static boolean clash(
            int aStart, int aEnd, int bStart, int bEnd) {
        boolean aInTime = aStart < bEnd;
        boolean bInTime = bStart < aEnd;
        return aInTime && bInTime;
    }
}
