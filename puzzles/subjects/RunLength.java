/** Run-length coding. */
public class RunLength {
    /**
     * Shortens each run of one character to its length and the character:
     * "aaab" gives "3ab". A single character gets no length. A length is one
     * digit, so a run of more than nine is split: twelve x give "9x3x".
     *
     * @throws IllegalArgumentException if the text holds a digit from 0 to 9
     */
    public static String encode(String text) {
        StringBuilder code = new StringBuilder();
        int start = 0;
        while (start < text.length()) {
            char current = text.charAt(start);
            if (isDigit(current)) {
                throw new IllegalArgumentException("the text holds a digit");
            }
            int length = 1;
            while (length < 9 && start + length < text.length()
                    && text.charAt(start + length) == current) {
                length++;
            }
            if (length > 1) {
                code.append(length);
            }
            code.append(current);
            start += length;
        }
        return code.toString();
    }

    /**
     * Expands what {@link #encode} wrote: "3ab" gives "aaab".
     *
     * @throws IllegalArgumentException if a length is 0 or 1, follows another
     *     length, or ends the code
     */
    public static String decode(String code) {
        StringBuilder text = new StringBuilder();
        int length = 1;
        for (char current : code.toCharArray()) {
            if (isDigit(current)) {
                if (current < '2' || length > 1) {
                    throw new IllegalArgumentException("a length is not allowed here");
                }
                length = current - '0';
            } else {
                text.append(String.valueOf(current).repeat(length));
                length = 1;
            }
        }
        if (length > 1) {
            throw new IllegalArgumentException("the code ends in a length");
        }
        return text.toString();
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
