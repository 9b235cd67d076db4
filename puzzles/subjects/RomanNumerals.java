/** Roman numerals. */
public class RomanNumerals {
    private static final int LARGEST = 3999;

    private static final int[] VALUES = {
        1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1
    };

    private static final String[] SYMBOLS = {
        "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"
    };

    /**
     * Writes {@code number} in Roman numerals, largest symbols first: 1994
     * gives "MCMXCIV".
     *
     * @throws IllegalArgumentException unless the number is from 1 to 3999
     */
    public static String toRoman(int number) {
        if (number < 1 || number > LARGEST) {
            throw new IllegalArgumentException("the number is out of range");
        }
        StringBuilder numeral = new StringBuilder();
        int rest = number;
        for (int i = 0; i < VALUES.length; i++) {
            while (rest >= VALUES[i]) {
                numeral.append(SYMBOLS[i]);
                rest -= VALUES[i];
            }
        }
        return numeral.toString();
    }

    /**
     * Reads a Roman numeral: "XIV" gives 14.
     *
     * @throws NumberFormatException unless {@link #toRoman} writes exactly this
     *     text, so for "", "IIII", "IC" and "xiv"
     */
    public static int fromRoman(String numeral) {
        int number = 0;
        int position = 0;
        for (int i = 0; i < SYMBOLS.length; i++) {
            while (number <= LARGEST && numeral.startsWith(SYMBOLS[i], position)) {
                number += VALUES[i];
                position += SYMBOLS[i].length();
            }
        }
        if (number == 0 || number > LARGEST || !toRoman(number).equals(numeral)) {
            throw new NumberFormatException("the text is no Roman numeral");
        }
        return number;
    }
}
