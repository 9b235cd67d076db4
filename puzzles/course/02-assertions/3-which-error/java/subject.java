class Pin {
    /** A PIN has four characters, and is not "1234". */
    static void check(String pin) {
        if (pin.length() != 4) {
            throw new IllegalArgumentException("wrong length");
        }
        if (pin.equals("1234")) {
            throw new IllegalArgumentException("too easy");
        }
    }
}
