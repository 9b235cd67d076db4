class Fight {
    /**
     * A blow does three times the strength, doubled if it
     * is critical. Armour is taken off. The most is 99.
     */
    static int damage(
            int strength, boolean critical, int armour) {
        int blow = strength * 3;
        if (critical) {
            blow *= 2;
        }
        return Math.min(Math.max(blow - armour, 0), 99);
    }
}
