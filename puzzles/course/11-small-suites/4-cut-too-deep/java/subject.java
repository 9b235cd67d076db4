class Slots {
    /**
     * What a slot machine pays: 50 for three of a kind, 5
     * for any two of a kind, and otherwise nothing.
     */
    static int payout(char a, char b, char c) {
        if (a == b && b == c) {
            return 50;
        }
        if (a == b || b == c || a == c) {
            return 5;
        }
        return 0;
    }
}
