class Dice {
    /**
     * The points for a throw of two dice: their sum, or 20
     * for a double, but nothing for a double one.
     */
    static int points(int a, int b) {
        if (a != b) {
            return a + b;
        }
        if (a == 1) {
            return 0;
        }
        return 20;
    }
}
