package __md;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Writes a message in the format of `judge/wire.rs`. */
final class WireWriter {
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    WireWriter number(long number) {
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            buffer.write((int) (number >>> shift));
        }
        return this;
    }

    WireWriter choice(int index) {
        buffer.write(index);
        return this;
    }

    WireWriter flag(boolean flag) {
        return choice(flag ? 1 : 0);
    }

    WireWriter bytes(byte[] bytes) {
        return number(bytes.length).raw(bytes);
    }

    /** Without their length. */
    WireWriter raw(byte[] bytes) {
        buffer.writeBytes(bytes);
        return this;
    }

    WireWriter text(String text) {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    byte[] message() {
        return buffer.toByteArray();
    }
}
