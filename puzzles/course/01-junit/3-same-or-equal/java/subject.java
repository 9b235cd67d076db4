class Cave {
    /** Opens for exactly "sesame", and for nothing else. */
    static boolean opens(String word) {
        return "sesame".equals(word);
    }
}
