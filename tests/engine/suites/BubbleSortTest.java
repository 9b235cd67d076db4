import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BubbleSortTest {
    @Test
    void reversesThreeValues() {
        int[] values = {3, 2, 1};
        assertThat(BubbleSort.sort(values)).isEqualTo(3);
        assertThat(values).containsExactly(1, 2, 3);
    }

    @Test
    void leavesSortedValuesAlone() {
        assertThat(BubbleSort.sort(new int[] {1, 1, 2})).isZero();
    }
}
