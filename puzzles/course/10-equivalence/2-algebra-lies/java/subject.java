class Sums {
    /** Three quarters of a price, rounded down. */
    static int sale(int price) {
        return price * 3 / 4;
    }

    /** Whether a seat is still free. */
    static boolean hasRoom(int sold, int seats) {
        return sold < seats;
    }

    /** Turns a wheel 100 notches on, and 30 back. */
    static byte turn(byte notch) {
        return (byte) (notch + 100 - 30);
    }
}
