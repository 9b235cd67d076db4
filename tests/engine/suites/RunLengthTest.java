import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class RunLengthTest {
    @Test
    void encodesARun() {
        assertThat(RunLength.encode("aaab")).isEqualTo("3ab");
    }

    @Test
    void splitsALongRun() {
        assertThat(RunLength.encode("x".repeat(12))).isEqualTo("9x3x");
    }

    @Test
    void decodesARun() {
        assertThat(RunLength.decode("3ab")).isEqualTo("aaab");
    }

    @Test
    void refusesALengthAtTheEnd() {
        assertThatThrownBy(() -> RunLength.decode("a2"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("the code ends in a length");
    }
}
