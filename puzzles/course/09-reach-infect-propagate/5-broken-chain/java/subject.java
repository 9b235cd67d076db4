class Phone {
    /** One bar for every full 20 of signal, and five at most. */
    static int bars(int signal) {
        int level = Math.min(signal, 100);
        if (level > 150) {
            return 0;
        }
        return level / 20;
    }
}
