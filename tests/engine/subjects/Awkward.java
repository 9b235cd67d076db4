package awkward.syntax;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;

/** Code whose class files look least like their source. */
public class Awkward<T extends Comparable<T>> implements Iterable<T> {
    public static final int LIMIT = 2 * 5;
    static final String GREETING = "n=" + LIMIT;
    private static final long[] SQUARES = new long[4];

    static {
        for (int i = 0; i < SQUARES.length; i++) SQUARES[i] = (long) i * i;
    }

    private final List<T> items = new ArrayList<>();
    private final String name;
    int opened = 1, closed;

    { closed = opened - 1; }

    public Awkward() { this(new StringBuilder(LIMIT > 3 && SQUARES[1] == 1 ? "big" : "small").toString()); }

    Awkward(String name) { this.name = name; }

    enum Sign implements IntBinaryOperator {
        PLUS(1) {
            @Override public int applyAsInt(int a, int b) { return a + b; }
        },
        TIMES(2) {
            @Override public int applyAsInt(int a, int b) { return a * b; }
        };

        final int rank;

        Sign(int rank) { this.rank = rank; }
    }

    sealed interface Shape permits Square, Dot {
        default boolean isFlat() { return area(this) == 0; }
    }

    record Square(int side) implements Shape {
        Square {
            if (side < 0) throw new IllegalArgumentException("side " + side);
        }
    }

    record Dot() implements Shape {}

    class Door implements AutoCloseable {
        Door() { opened++; }

        @Override public void close() { closed += 1; }
    }

    static int area(Shape shape) {
        return shape instanceof Square square && square.side() > 0 ? square.side() * square.side() : 0;
    }

    static long square(int index) { return SQUARES[index]; }

    static int days(String month) {
        switch (month) {
            case "Aa":
            case "BB":
                return 30;
            case "feb":
                break;
            default:
                return -1;
        }
        return 28;
    }

    static String kind(int number) {
        return switch (number % 4) {
            case 0, 2 -> "even";
            case 1 -> {
                String text = """
                    odd
                    """;
                yield text.strip();
            }
            default -> GREETING;
        };
    }

    static int firstOver(int limit, int[]... rows) {
        int found = -1;
        search:
        for (int[] row : rows) {
            int at = 0;
            do {
                if (row.length == 0) continue search;
                if (row[at] > limit) { found = row[at]; break search; }
            } while (++at < row.length);
        }
        return found;
    }

    @SuppressWarnings("try")
    synchronized int divide(int a, int b) {
        try (Door door = new Door()) {
            return a / b;
        } catch (ArithmeticException | IllegalStateException error) {
            return a < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        } finally {
            synchronized (items) { opened <<= 1; }
        }
    }

    static double mean(long first, double... rest) {
        assert first >= 0 : "negative";
        double sum = first;
        for (double next : rest) sum += next;
        return sum / (rest.length + 1L);
    }

    static Map<Sign, Integer> both(int a, int b) {
        Map<Sign, Integer> results = new EnumMap<>(Sign.class);
        for (Sign sign : Sign.values()) results.put(sign, sign.applyAsInt(a, b) - sign.rank);
        return results;
    }

    static int größe(char letter, byte bits) { return (letter - '\u0061') ^ (bits >>> 28) & ~1; }

    static int depth(int n) { return n <= 0 ? 0 : 1 + depth(n - 1); }

    Awkward<T> add(T item) {
        if (items.size() < LIMIT) items.add(item);
        return this;
    }

    String above(T floor) {
        return items.stream()
                .filter(item -> item.compareTo(floor) > 0)
                .map(Object::toString)
                .collect(Collectors.joining(",", name + ":", ""));
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private int left = items.size();

            @Override public boolean hasNext() { return left > 0; }

            @Override public T next() { return items.get(--left); }
        };
    }
}
