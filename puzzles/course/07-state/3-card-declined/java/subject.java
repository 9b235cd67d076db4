class GiftCard {
    private int balance;

    GiftCard(int balance) {
        this.balance = balance;
    }

    /**
     * Pays if the balance is enough. A payment that is
     * declined changes nothing.
     */
    boolean pay(int price) {
        if (price > balance) {
            return false;
        }
        balance -= price;
        return true;
    }
}
