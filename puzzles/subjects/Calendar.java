/** Leap years and months. */
public class Calendar {
    /**
     * Tells whether {@code year} has a 29th of February.
     * Every fourth year does, except years that 100 divides and 400 does not:
     * 2000 and 2024 are leap years, and 1900 is not. The same rule holds for
     * year 0 and for negative years.
     */
    public static boolean isLeapYear(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    /**
     * Returns how many days {@code month} has in {@code year}.
     *
     * @throws IllegalArgumentException unless the month is from 1 to 12
     */
    public static int daysInMonth(int year, int month) {
        return switch (month) {
            case 1, 3, 5, 7, 8, 10, 12 -> 31;
            case 4, 6, 9, 11 -> 30;
            case 2 -> isLeapYear(year) ? 29 : 28;
            default -> throw new IllegalArgumentException("no such month");
        };
    }

    /** Tells whether the date exists. Days and months count from 1. */
    public static boolean isDate(int year, int month, int day) {
        if (month < 1 || month > 12) {
            return false;
        }
        return day >= 1 && day <= daysInMonth(year, month);
    }
}
