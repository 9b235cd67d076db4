class Circle {
    /** The area of a circle. */
    static double area(double radius) {
        return Math.PI * radius * radius;
    }
}
