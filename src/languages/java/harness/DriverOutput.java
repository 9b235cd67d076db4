package __md;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes results and records in the format of `referee/driver/wire.rs`. */
final class DriverOutput {
    /** A case with longer results counts as out of steps. */
    private static final int MOST_RESULT_BYTES = 1 << 16;
    /** This ends the report of a collection without an end. */
    static final int MOST_BYTES = 1 << 20;

    int length;

    private byte[] bytes = new byte[1024];
    /** The length of the results of the calls that have come to an end. */
    private int finished;

    void finishCall() {
        if (length > MOST_RESULT_BYTES) {
            throw new Run.Stopped();
        }
        finished = length;
    }

    byte[] takeRecord(int ending, long steps, long coverage, boolean isDetailed) {
        length = finished;
        finished = 0;
        byte[] results = takeFrom(0);
        long digest = ending + 1;
        for (byte next : results) {
            digest = (digest + next) * 0x9e3779b97f4a7c15L + 1;
            digest ^= digest >>> 29;
        }
        unsigned(ending).unsigned(steps).unsigned(coverage).unsigned(digest);
        counted(isDetailed ? results : new byte[0]);
        return takeFrom(0);
    }

    /** Removes what was written since `start`, and gives it. */
    byte[] takeFrom(int start) {
        byte[] taken = Arrays.copyOfRange(bytes, start, length);
        length = start;
        return taken;
    }

    void number(long number) {
        unsigned(0).unsigned(number << 1 ^ number >> 63);
    }

    /** All NaNs are written the same. */
    void real(double number) {
        unsigned(1).unsigned(Double.doubleToLongBits(number));
    }

    /** UTF-8 cannot hold half of a surrogate pair, so such a text is a list of numbers. */
    void text(String text) {
        if (isWellFormed(text)) {
            unsigned(2).name(text);
        } else {
            list(text.length());
            text.chars().forEach(this::number);
        }
    }

    /** The items follow. */
    void list(int count) {
        unsigned(3).unsigned(count);
    }

    /** The parts follow. */
    void variant(int index, int parts) {
        unsigned(4).unsigned(index).unsigned(parts);
    }

    /** For a value of which nothing is reported. */
    void nothing() {
        variant(0, 0);
    }

    void madeBy(int call) {
        unsigned(5).unsigned(call);
    }

    void nullValue() {
        unsigned(6);
    }

    void thrown(String className, String visibleClassName, String message) {
        // The message loses half of a surrogate pair, which the record must not.
        String suffix = message == null || isWellFormed(message) ? "" : " " + message.hashCode();
        unsigned(7).name(className + suffix).name(visibleClassName).unsigned(message == null ? 0 : 1);
        if (message != null) {
            name(message);
        }
    }

    void raw(byte[] more) {
        reserve(more.length);
        System.arraycopy(more, 0, bytes, length, more.length);
        length += more.length;
    }

    private static boolean isWellFormed(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isSurrogate(text.charAt(at)) && text.codePointAt(at++) <= Character.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }

    private DriverOutput name(String text) {
        return counted(text.getBytes(StandardCharsets.UTF_8));
    }

    private DriverOutput counted(byte[] more) {
        unsigned(more.length).raw(more);
        return this;
    }

    private DriverOutput unsigned(long number) {
        reserve(10);
        for (; (number & ~0x7fL) != 0; number >>>= 7) {
            bytes[length++] = (byte) (number | 0x80);
        }
        bytes[length++] = (byte) number;
        return this;
    }

    private void reserve(int more) {
        if (more > MOST_BYTES - length) {
            throw new Run.Stopped();
        }
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
    }
}
