import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LruCacheTest {
    @Test
    void forgetsTheLeastRecent() {
        LruCache cache = new LruCache(2);
        cache.put('a', 1);
        cache.put('b', 2);
        assertEquals(1, cache.get('a'));
        assertEquals('b', cache.put('c', 3));
    }

    @Test
    void countsMisses() {
        LruCache cache = new LruCache(1);
        assertNull(cache.get('x'));
        assertEquals(1, cache.getMisses());
        cache.clear();
        assertEquals(0, cache.getMisses());
    }

    @Test
    void replaces() {
        LruCache cache = new LruCache(1);
        cache.put('a', 1);
        assertAll(() -> assertNull(cache.put('a', 2)), () -> assertTrue(cache.contains('a')));
    }

    @Test
    void noRoom() {
        assertThrows(IllegalArgumentException.class, () -> new LruCache(0));
    }
}
