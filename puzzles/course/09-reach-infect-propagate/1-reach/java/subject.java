class Safe {
    /** What you find when you turn the dial. */
    static String turn(int dial) {
        if (dial < 40 || dial > 90) {
            return "silence";
        }
        if (dial % 7 != 0) {
            return "a click";
        }
        if (dial % 5 != 3) {
            return "two clicks";
        }
        return "gold";
    }
}
