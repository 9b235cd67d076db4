package __md;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Reads a message in the format of `judge/wire.rs`. */
final class WireReader {
    private final ByteBuffer buffer;

    WireReader(byte[] message) {
        buffer = ByteBuffer.wrap(message).order(ByteOrder.LITTLE_ENDIAN);
    }

    long number() {
        long number = buffer.getLong();
        // The judge's numbers have no sign.
        return number < 0 ? Long.MAX_VALUE : number;
    }

    boolean flag() {
        return buffer.get() != 0;
    }

    byte[] bytes() {
        byte[] bytes = new byte[(int) number()];
        buffer.get(bytes);
        return bytes;
    }

    String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** Class files by their binary names. */
    Map<String, byte[]> classes() {
        Map<String, byte[]> classes = new HashMap<>();
        for (long left = number(); left > 0; left--) {
            classes.put(text(), bytes());
        }
        return classes;
    }
}
