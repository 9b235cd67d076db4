class Gauge {
    /** The radius of a circle with this diameter. */
    static double radius(short diameter) {
        return diameter / 2.0;
    }

    /** Millimetres as centimetres. */
    static double centimetres(double millimetres) {
        return millimetres / 10.0;
    }

    /** Whether the reading is known to be above 90. */
    static boolean isTooHot(double celsius) {
        return celsius > 90.0;
    }
}
