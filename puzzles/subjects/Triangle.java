/** Triangle classification. */
public class Triangle {
    /** What three lengths make. */
    public enum Kind {
        /** All three sides are equal. */
        EQUILATERAL,
        /** Exactly two sides are equal. */
        ISOSCELES,
        /** No two sides are equal. */
        SCALENE,
        /** The lengths make no triangle. */
        INVALID
    }

    /**
     * Tells what kind of triangle has sides of these lengths, in any order.
     * The lengths make a triangle when each is positive and less than the sum
     * of the other two, so 1, 2 and 3 make none. The answer is right however
     * long the sides are.
     */
    public static Kind classify(int a, int b, int c) {
        if (a <= 0 || b <= 0 || c <= 0) {
            return Kind.INVALID;
        }
        if ((long) a + b <= c || (long) a + c <= b || (long) b + c <= a) {
            return Kind.INVALID;
        }
        if (a == b && b == c) {
            return Kind.EQUILATERAL;
        }
        if (a == b || b == c || a == c) {
            return Kind.ISOSCELES;
        }
        return Kind.SCALENE;
    }
}
