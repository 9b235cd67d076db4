class Alarm {
    /** An armed alarm rings when the door or a window opens. */
    static boolean rings(
            boolean armed, boolean door, boolean window) {
        return armed && (door || window);
    }
}
