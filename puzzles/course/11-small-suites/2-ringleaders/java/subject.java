class Bus {
    /** Children under 12 travel free. */
    static boolean travelsFree(int age) {
        return age < 12;
    }
}
