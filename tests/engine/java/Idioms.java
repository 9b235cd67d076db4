import java.io.IOException;
import java.util.*;
import java.util.stream.IntStream;

/** The kinds of code in which an edit is most likely not to compile. */
public class Idioms<T extends Comparable<T>> {
    enum Size {
        SMALL(1) { @Override int boxes() { return 1; } }, LARGE(4);
        final int weight;
        Size(int weight) { this.weight = weight; }
        int boxes() { return weight / 2; }
    }

    record Span(int from, int to) {
        Span { if (from > to) throw new IllegalArgumentException("backwards: " + from); }
    }

    interface Named {
        String name();
        default String greeting() { return "Hello, " + name(); }
    }

    static final byte MASK = 0x7f;
    static final int OPEN = 1, SHUT = 2;
    static final long[] POWERS;
    static { POWERS = new long[] {1L << 40}; }

    private final List<T> items;
    private int state = OPEN;

    Idioms() { this(List.of()); }
    Idioms(List<T> items) { super(); this.items = new ArrayList<>(items); }

    @SafeVarargs
    static <U> U either(boolean first, U... both) { return first ? both[0] : both[1]; }

    Optional<T> largest() { return items.stream().max(Comparator.naturalOrder()); }

    String door() {
        String word;
        switch (state) {
            case OPEN: word = "open"; break;
            case SHUT: case 3: word = "shut"; break;
            default: throw new IllegalStateException();
        }
        return word;
    }

    static char grade(Size size, int points) {
        int bonus = switch (size) {
            case SMALL -> 0;
            case LARGE -> { if (points < 0) yield -1; yield size.boxes(); }
        };
        char letter = 'a';
        letter += bonus;
        return points > 9 ? letter : '?';
    }

    static int find(int grid[][], int wanted) {
        int row = 0;
        rows:
        while (true) {
            for (int cell : grid[row++]) {
                if (cell < 0) continue rows;
                if (cell == wanted) break rows;
            }
        }
        return row;
    }

    static int parse(String text) throws IOException {
        if (text.isEmpty()) throw new IOException();
        return Integer.parseInt(text);
    }

    int parseOr(String text, final int other) {
        int number;
        try { number = parse(text); } catch (IOException empty) { number = other; } finally { state++; }
        return number;
    }

    static double mean(int count, short step) {
        var total = IntStream.range(0, count).map(index -> index * step).sum();
        return (double) total / count;
    }

    Named named(String name) {
        return new Named() { @Override public String name() { return name + state; } };
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Idioms<?> that)) return false;
        return state == that.state && items.equals(that.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }
}
