import java.util.List;

class Stopwatch {
    /**
     * Splits seconds into hours, minutes and seconds.
     * The hours never start over.
     */
    static List<Integer> split(int total) {
        int hours = total / 3600;
        int minutes = total / 60 % 60;
        int seconds = total % 60;
        return List.of(hours, minutes, seconds);
    }
}
