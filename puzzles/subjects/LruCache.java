import java.util.ArrayList;
import java.util.List;

/**
 * A cache that forgets. It remembers the values of a limited number of keys,
 * and forgets the least recently used first.
 */
public class LruCache {
    private record Entry(char key, int value) {}

    private final int limit;
    /** From the least to the most recently used. */
    private final List<Entry> entries = new ArrayList<>();
    private int misses;

    /**
     * Makes an empty cache for at most {@code limit} keys.
     *
     * @throws IllegalArgumentException unless the limit is positive
     */
    public LruCache(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("a cache needs room for one key");
        }
        this.limit = limit;
    }

    /**
     * Stores {@code value} under {@code key}, in place of any earlier value.
     * This counts as a use of the key. If a new key finds the cache full, the
     * least recently used key is forgotten.
     *
     * @return the key that was forgotten, or null if none was
     */
    public Character put(char key, int value) {
        Character forgotten = null;
        int index = indexOf(key);
        if (index >= 0) {
            entries.remove(index);
        } else if (entries.size() == limit) {
            forgotten = entries.remove(0).key();
        }
        entries.add(new Entry(key, value));
        return forgotten;
    }

    /**
     * Returns the value of {@code key}, which counts as a use. A key that is
     * not there is a miss, and gives null.
     */
    public Integer get(char key) {
        int index = indexOf(key);
        if (index < 0) {
            misses++;
            return null;
        }
        Entry entry = entries.remove(index);
        entries.add(entry);
        return entry.value();
    }

    /** Tells whether {@code key} is there. This is neither a use nor a miss. */
    public boolean contains(char key) {
        return indexOf(key) >= 0;
    }

    /** Returns the number of misses since the cache was made or last cleared. */
    public int getMisses() {
        return misses;
    }

    /** Forgets every key and every miss. */
    public void clear() {
        entries.clear();
        misses = 0;
    }

    private int indexOf(char key) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).key() == key) {
                return i;
            }
        }
        return -1;
    }
}
