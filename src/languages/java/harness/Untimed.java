package __md;

import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;

/** Stands in for JUnit 5's assertions on time. The budget of steps ends what would not end. */
public final class Untimed {
    private Untimed() {}

    public static void run(Duration limit, Executable code) throws Throwable {
        code.execute();
    }

    public static void run(Duration limit, Executable code, String message) throws Throwable {
        code.execute();
    }

    public static void run(Duration limit, Executable code, Supplier<String> message) throws Throwable {
        code.execute();
    }

    public static <T> T run(Duration limit, ThrowingSupplier<T> code) throws Throwable {
        return code.get();
    }

    public static <T> T run(Duration limit, ThrowingSupplier<T> code, String message) throws Throwable {
        return code.get();
    }

    public static <T> T run(Duration limit, ThrowingSupplier<T> code, Supplier<String> message) throws Throwable {
        return code.get();
    }
}
