class Frog {
    /**
     * How many hops of 3 take a frog to the far bank, or
     * beyond it.
     */
    static int hops(int river) {
        long position = 0;
        int hops = 0;
        while (position < river) {
            position += 3;
            hops++;
        }
        return hops;
    }
}
