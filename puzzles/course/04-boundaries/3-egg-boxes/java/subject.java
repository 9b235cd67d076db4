class Eggs {
    /** How many boxes of six it takes to pack all the eggs. */
    static int boxes(int eggs) {
        return (eggs + 5) / 6;
    }
}
