class Shop {
    /**
     * Delivery costs 700. It is free for members, and for
     * orders of 5000 or more.
     */
    static int delivery(int order, boolean member) {
        if (member || order >= 5000) {
            return 0;
        }
        return 700;
    }
}
