/** The middle of three. */
public class MiddleOfThree {
    /**
     * Returns the value that would stand in the middle if the three were sorted.
     * Equal values count separately: the middle of 1, 1 and 5 is 1.
     */
    public static int middle(int a, int b, int c) {
        int middle = c;
        if (b < c) {
            if (a < b) {
                middle = b;
            } else if (a < c) {
                middle = a;
            }
        } else if (a > b) {
            middle = b;
        } else if (a > c) {
            middle = a;
        }
        return middle;
    }
}
