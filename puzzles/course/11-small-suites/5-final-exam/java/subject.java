class Parking {
    /**
     * Parking is free for up to 15 minutes. A longer stay
     * costs 300 for each hour begun, and 2000 at most.
     * Residents pay half of what others would.
     */
    static int fee(int minutes, boolean resident) {
        if (minutes <= 15) {
            return 0;
        }
        int hours = (minutes - 1) / 60 + 1;
        int fee = Math.min(hours * 300, 2000);
        if (resident) {
            return fee / 2;
        }
        return fee;
    }
}
