class Traffic {
    enum Light { RED, GREEN, AMBER }

    /** Red, then green, then amber, then red again. */
    static Light next(Light light) {
        return switch (light) {
            case RED -> Light.GREEN;
            case GREEN -> Light.AMBER;
            case AMBER -> Light.RED;
        };
    }
}
