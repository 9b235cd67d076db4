/** Lets one person through after a coin. */
class Turnstile {
    private boolean paid;

    void coin() {
        paid = true;
    }

    /** Whether the person gets through. */
    boolean push() {
        boolean opens = paid;
        paid = false;
        return opens;
    }
}
