package __md;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.atomic.AtomicBoolean;

/** Reads values into a hash, without running any code of the subject's. No address or capacity goes in. */
final class ValueDigest {
    /** One digest reads at most this many parts of values, and this many objects within each other. */
    private static final long MOST_WORK = 1_000_000;
    private static final int MOST_DEPTH = 300;
    private static final long SEED = 0x243f6a8885a308d3L;

    /** The fields of the current run's classes. */
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    /** How many parts were read. */
    long work;
    /** Some part could not be read. All such parts look alike. */
    boolean isPartial;
    /** Some part is an object that can change, for which an equal one could not stand in. */
    boolean hasIdentity;

    private long hash = SEED;
    /** The objects that lead to the value being read, so that a cycle ends. */
    private final Set<Object> path = Collections.newSetFromMap(new IdentityHashMap<>(4));

    static void reset() {
        FIELDS.clear();
    }

    /** Never 0, which stands for no digest. */
    long digest() {
        return hash == 0 ? 1 : hash;
    }

    /** It stopped halfway, at a place that may depend on the order of a hash table. */
    boolean isCutShort() {
        return work > MOST_WORK;
    }

    void see(Object value) {
        guarded(() -> read(value));
    }

    /** Of an object of the subject's, only the fields that are not private. */
    void seeFromOutside(Object value) {
        guarded(() -> readFields(value, false));
    }

    void number(long number) {
        work++;
        hash = (hash ^ number) * 0x9e3779b97f4a7c15L + 1;
        hash = (hash ^ (hash >>> 32)) * 0xbf58476d1ce4e5b9L;
        hash ^= hash >>> 29;
    }

    /** A view of the JDK's can lead into the subject's code. Without a budget, that code ends at once. */
    private void guarded(Runnable reading) {
        long budget = Run.budget;
        long steps = Run.steps;
        Ending stop = Run.stop;
        Run.budget = -1;
        try {
            reading.run();
        } catch (Run.Stopped | RuntimeException unreadable) {
            isPartial = true;
            path.clear();
        } finally {
            Run.budget = budget;
            Run.steps = steps;
            Run.stop = stop;
        }
    }

    private void text(String kind, CharSequence text) {
        long before = work;
        number(kind.hashCode());
        number(text.length());
        for (int index = 0; index < text.length(); index++) {
            number(text.charAt(index));
        }
        work = before + 1 + text.length() / 16;
    }

    private void read(Object value) {
        if (isCutShort() || readPlain(value)) {
            return;
        }
        if (path.size() >= MOST_DEPTH) {
            isPartial = true;
        } else if (!path.add(value)) {
            text("again", "");
        } else {
            if (value.getClass().isArray()) {
                readArray(value);
            } else if (value.getClass().getClassLoader() == null) {
                readLibraryObject(value);
            } else {
                readFields(value, true);
            }
            path.remove(value);
        }
    }

    /** Equal numbers have one digest, whatever their types. All NaNs are equal, and the two zeros differ. */
    private boolean readPlain(Object value) {
        if (value == null || value instanceof Boolean || value instanceof String) {
            text(value instanceof String ? "text" : "word", String.valueOf(value));
        } else if (value instanceof Character letter) {
            number(letter);
        } else if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            number(((Number) value).longValue());
        } else if (value instanceof Double || value instanceof Float) {
            double real = ((Number) value).doubleValue();
            boolean isWhole = Double.compare(real, (long) real) == 0 && real < Long.MAX_VALUE;
            if (!isWhole) {
                text("real", "");
            }
            number(isWhole ? (long) real : Double.doubleToLongBits(real));
        } else if (value instanceof Enum<?> constant) {
            text(constant.getDeclaringClass().getName(), constant.name());
        } else if (value instanceof Throwable) {
            // Its message may be the JDK's, which is no difference.
            hasIdentity = true;
            text("exception", value.getClass().getName());
        } else if (value.getClass().getClassLoader() == null && isValueWithText(value)) {
            text(value.getClass().getName(), value.toString());
        } else {
            return false;
        }
        return true;
    }

    private static boolean isValueWithText(Object value) {
        return value instanceof BigInteger || value instanceof BigDecimal || value instanceof UUID
            || value instanceof OptionalInt || value instanceof OptionalLong || value instanceof OptionalDouble
            || value instanceof java.time.temporal.Temporal || value instanceof java.time.temporal.TemporalAmount;
    }

    private void readArray(Object array) {
        hasIdentity = true;
        int length = Array.getLength(array);
        text("array", "");
        number(length);
        for (int index = 0; index < length && !isCutShort(); index++) {
            read(Array.get(array, index));
        }
    }

    private void readLibraryObject(Object value) {
        hasIdentity |= !(value instanceof Optional);
        if (value instanceof Optional<?> optional) {
            text("optional", "");
            read(optional.orElse(null));
        } else if (value instanceof List || value instanceof Deque) {
            text("list", "");
            number(((Collection<?>) value).size());
            for (Iterator<?> items = ((Collection<?>) value).iterator(); items.hasNext() && !isCutShort();) {
                read(items.next());
            }
        } else if (value instanceof Collection<?> items) {
            readInAnyOrder(items);
        } else if (value instanceof Map<?, ?> map) {
            readInAnyOrder(map.entrySet());
        } else if (value instanceof Map.Entry<?, ?> entry) {
            read(entry.getKey());
            read(entry.getValue());
        } else if (value instanceof StringBuilder || value instanceof StringBuffer || value instanceof StringJoiner
            || value instanceof BitSet || value instanceof Number || value instanceof AtomicBoolean) {
            text("changing", value.toString());
        } else {
            isPartial = true;
        }
    }

    private void readInAnyOrder(Collection<?> items) {
        long outer = hash;
        long sum = 0;
        for (Object item : items) {
            hash = SEED;
            read(item);
            sum += hash;
        }
        hash = outer;
        text("set", "");
        number(sum);
    }

    private void readFields(Object value, boolean withPrivate) {
        Class<?> type = value.getClass();
        if (!isReadable(type)) {
            isPartial = true;
            return;
        }
        hasIdentity |= !type.isRecord();
        text("object", type.getName());
        for (; isReadable(type); type = type.getSuperclass()) {
            for (Field field : FIELDS.computeIfAbsent(type, ValueDigest::instanceFields)) {
                if (field.isSynthetic()) {
                    isPartial = true;
                } else if (withPrivate || !Modifier.isPrivate(field.getModifiers())) {
                    read(valueOf(field, value));
                }
            }
        }
        isPartial |= type != Object.class && type != Record.class;
    }

    /** A class that was compiled for this run, so no lambda and no mock. */
    private static boolean isReadable(Class<?> type) {
        return type.getClassLoader() instanceof RunLoader loader && !type.isAnonymousClass()
            && (loader.subject.containsKey(type.getName()) || loader.tests.containsKey(type.getName()));
    }

    private static List<Field> instanceFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.getName().startsWith("__md")) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        fields.sort(Comparator.comparing(Field::getName));
        return fields;
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }
}
