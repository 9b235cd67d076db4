class Theatre {
    /**
     * Staff always get in. Others need a ticket, and must
     * not be late.
     */
    static boolean admits(
            boolean staff, boolean ticket, boolean late) {
        return staff || (!staff && ticket && !late);
    }
}
