class Square {
    /** The area of a square. */
    static int area(int side) {
        return side * side;
    }
}
