import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class BinarySearchTest {
    private static final int[] SORTED = {1, 3, 3, 7};

    @Test
    void findsTheFirstOfEqualValues() {
        assertThat(BinarySearch.search(SORTED, 3), is(1));
    }

    @Test
    void tellsWhereAValueBelongs() {
        assertThat(BinarySearch.search(SORTED, 8), is(-5));
    }

    @Test
    void findsNothingInAnEmptyArray() {
        assertThat(BinarySearch.search(new int[0], 0), is(lessThan(0)));
    }

    @Test
    void refusesUnsortedValues() {
        int[] unsorted = {2, 1};
        assertThrows(IllegalArgumentException.class, () -> BinarySearch.search(unsorted, 1));
    }
}
