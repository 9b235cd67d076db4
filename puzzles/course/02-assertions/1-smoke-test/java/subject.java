class Waiter {
    /** The tip on a bill, in cents, rounded down. */
    static int tip(int bill, int percent) {
        return bill * percent / 100;
    }
}
