package __md;

import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** What the JDK keeps for all code in the JVM. Each run must find it the same. */
final class SharedState {
    private final Properties properties = (Properties) System.getProperties().clone();
    private final TimeZone zone = TimeZone.getDefault();
    private final ThreadGroup group = Thread.currentThread().getThreadGroup();

    SharedState() throws ReflectiveOperationException {
        fixOrderOfSets();
    }

    void restore() {
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(zone);
    }

    /** Whether a thread that a run started could still act. */
    boolean hasStrayThreads() {
        Thread[] threads = new Thread[group.activeCount() + 1];
        for (int left = group.enumerate(threads); left > 0; left--) {
            Thread thread = threads[left - 1];
            boolean isIdle = thread instanceof ForkJoinWorkerThread && ForkJoinPool.commonPool().isQuiescent();
            if (thread != Thread.currentThread() && !isIdle) {
                return true;
            }
        }
        return false;
    }

    /** `Set.of` and `Map.of` iterate in an order that the JDK draws at its start, and no option sets. */
    private static void fixOrderOfSets() throws ReflectiveOperationException {
        Class<?> type = Class.forName("sun.misc.Unsafe");
        Field instance = type.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object unsafe = instance.get(null);
        Class<?> collections = Set.of().getClass().getEnclosingClass();
        for (String name : new String[] {"SALT32L", "REVERSE"}) {
            Field field = collections.getDeclaredField(name);
            Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, field);
            Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
            boolean isNumber = field.getType() == long.class;
            type.getMethod(isNumber ? "putLong" : "putBoolean", Object.class, long.class, field.getType())
                    .invoke(unsafe, base, offset, isNumber ? (Object) 0L : (Object) true);
        }
    }
}
