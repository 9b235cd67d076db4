class Caesar {
    private static final int SHIFT = 3;

    /** "a" becomes "d", and "z" becomes "c". */
    static String encode(String text) {
        return rotate(text, SHIFT);
    }

    /** Undoes encode. */
    static String decode(String text) {
        return rotate(text, 26 - SHIFT);
    }

    private static String rotate(String text, int by) {
        var result = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c >= 'a' && c <= 'z') {
                c = (char) ('a' + (c - 'a' + by) % 26);
            }
            result.append(c);
        }
        return result.toString();
    }
}
