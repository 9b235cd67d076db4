class Order {
    /**
     * Express adds 500. A coupon then takes a tenth off
     * everything, express included.
     */
    static int cost(int goods, boolean express, boolean coupon) {
        int total = goods;
        if (express) {
            total += 500;
        }
        if (coupon) {
            total -= total / 10;
        }
        return total;
    }
}
