class Vault {
    /** The vault opens only when both keys are turned. */
    static boolean opens(boolean manager, boolean guard) {
        return manager && guard;
    }
}
