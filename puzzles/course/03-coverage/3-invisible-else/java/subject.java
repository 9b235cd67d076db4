class Cafe {
    /**
     * A coffee costs 300. Oat milk adds 50, and your own cup
     * takes off 20.
     */
    static int coffee(boolean oatMilk, boolean ownCup) {
        int price = 300;
        if (oatMilk) {
            price += 50;
        }
        if (ownCup) {
            price -= 20;
        }
        return price;
    }
}
