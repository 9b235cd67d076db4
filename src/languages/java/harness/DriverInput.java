package __md;

import java.nio.charset.StandardCharsets;

/** Reads cases in the format of `referee/driver/wire.rs`. */
final class DriverInput {
    int position;

    private final byte[] bytes;

    DriverInput(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Moves on only if a null is next. */
    boolean takeNull() {
        boolean isNull = bytes[position] == (byte) 0x80 && bytes[position + 1] == 0;
        position += isNull ? 2 : 0;
        return isNull;
    }

    long unsigned() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[position++];
            number |= (long) (next & 0x7f) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    /** A length, or the index of a choice. */
    int count() {
        return (int) unsigned();
    }

    long number() {
        long folded = unsigned();
        return folded >>> 1 ^ -(folded & 1);
    }

    String text() {
        int length = count();
        position += length;
        return new String(bytes, position - length, length, StandardCharsets.UTF_8);
    }
}
