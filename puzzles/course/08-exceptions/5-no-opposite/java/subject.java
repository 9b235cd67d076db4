class Diver {
    /** How far above or below the surface a height is. */
    static int distance(byte metres) {
        return Math.abs(metres);
    }
}
