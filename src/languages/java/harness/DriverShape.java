package __md;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import java.util.regex.Pattern;

/**
 * How the driver builds an argument of some type, and how it reports a value of it. It builds each
 * value as the written test will, so that both see the same order and the same identities.
 */
public final class DriverShape {
    /** As `ValueKind` in `catalog/value_kinds.rs`. */
    public enum Kind {
        VOID, BOOLEAN, CHAR, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, TEXT, ARRAY, ORDERED, UNORDERED,
        MAP, UNORDERED_MAP, ENTRY, OPTIONAL, ENUM, LAMBDA, OBJECT, DESCRIBED, MIXED
    }

    /** Objects within more objects than this are not looked into. */
    private static final int MOST_DEPTH = 3;
    /** The text of an array, or of an object without a `toString` of its own. */
    private static final Pattern ADDRESS = Pattern.compile("[\\w;]@[0-9a-f]+\\b");

    boolean canChange;

    private final Kind kind;
    private final DriverShape[] parts;
    private Class<?> type;
    private int[] calls = {};

    public DriverShape(Kind kind, DriverShape... parts) {
        this.kind = kind;
        this.parts = parts;
    }

    /** The class of an enum, of a collection, or of an array's items. */
    public DriverShape ofClass(Class<?> named) {
        type = named;
        return this;
    }

    /** An object's getters, the calls that give the lambdas, or the call that builds the value. */
    public DriverShape withCalls(int... numbers) {
        calls = numbers;
        return this;
    }

    public DriverShape changing() {
        canChange = true;
        return this;
    }

    boolean isObject() {
        return kind == Kind.OBJECT;
    }

    Object read(Driver driver) throws Throwable {
        DriverInput input = driver.input;
        if (input.takeNull()) {
            return null;
        }
        return switch (kind) {
            case VOID -> null;
            case BOOLEAN -> (Object) (input.number() != 0);
            case CHAR -> (Object) (char) input.number();
            case BYTE -> (Object) (byte) input.number();
            case SHORT -> (Object) (short) input.number();
            case INT -> (Object) (int) input.number();
            case LONG -> (Object) input.number();
            case FLOAT -> (Object) (float) Double.longBitsToDouble(input.unsigned());
            case DOUBLE -> (Object) Double.longBitsToDouble(input.unsigned());
            // As a literal is.
            case TEXT -> input.text().intern();
            case ARRAY -> toArray(readItems(driver));
            case ORDERED, UNORDERED, MAP, UNORDERED_MAP -> toCollection(readItems(driver));
            case ENTRY -> input.count() == 0 ? new Object[] {parts[0].read(driver), parts[1].read(driver)} : null;
            case OPTIONAL -> Optional.ofNullable(input.count() == 0 ? null : parts[0].read(driver));
            case ENUM -> type.getEnumConstants()[input.count()];
            case LAMBDA -> driver.calls.call(calls[input.count()], null);
            case OBJECT -> Optional.ofNullable(driver.objects.get(input.count())).orElseThrow();
            case MIXED -> parts[input.count()].read(driver);
            case DESCRIBED -> driver.calls.call(calls[0], new Object[] {parts[0].read(driver)});
        };
    }

    private List<Object> readItems(Driver driver) throws Throwable {
        List<Object> items = new ArrayList<>();
        for (int left = driver.input.count(); left > 0; left--) {
            items.add(parts[0].read(driver));
        }
        return items;
    }

    private Object toArray(List<Object> items) {
        Object array = Array.newInstance(type, items.size());
        for (int at = 0; at < items.size(); at++) {
            Array.set(array, at, items.get(at));
        }
        return array;
    }

    @SuppressWarnings("unchecked")
    private Object toCollection(List<Object> items) throws ReflectiveOperationException {
        if (type == ArrayList.class) {
            return items;
        }
        if (type == Stack.class) {
            Stack<Object> stack = new Stack<>();
            stack.addAll(items);
            return stack;
        }
        if (Collection.class.isAssignableFrom(type)) {
            return type.getConstructor(Collection.class).newInstance(items);
        }
        Map<Object, Object> map = (Map<Object, Object>) type.getConstructor().newInstance();
        items.forEach(entry -> map.put(((Object[]) entry)[0], ((Object[]) entry)[1]));
        return map;
    }

    byte[] toBytes(Driver driver, Object value) {
        int start = driver.output.length;
        write(driver, value, 0);
        return driver.output.takeFrom(start);
    }

    void write(Driver driver, Object value, int depth) {
        int start = driver.output.length;
        try {
            if (value == null) {
                driver.output.nullValue();
            } else {
                writeWhole(driver, value, depth);
            }
        } catch (Throwable unreadable) {
            Driver.checkLimits(unreadable);
            driver.output.length = start;
            driver.output.nothing();
        }
    }

    private void writeWhole(Driver driver, Object value, int depth) {
        DriverOutput output = driver.output;
        switch (kind) {
            case VOID, LAMBDA -> output.nothing();
            case BOOLEAN -> output.number((Boolean) value ? 1 : 0);
            case CHAR -> output.number((Character) value);
            case BYTE, SHORT, INT, LONG -> output.number(((Number) value).longValue());
            case FLOAT, DOUBLE -> output.real(((Number) value).doubleValue());
            case TEXT -> output.text((String) value);
            case ARRAY -> {
                output.list(Array.getLength(value));
                for (int at = 0; at < Array.getLength(value); at++) {
                    parts[0].write(driver, Array.get(value, at), depth);
                }
            }
            case ORDERED, UNORDERED -> writeItems(driver, (Iterable<?>) value, depth);
            case MAP, UNORDERED_MAP -> writeItems(driver, ((Map<?, ?>) value).entrySet(), depth);
            case ENTRY -> {
                output.variant(0, 2);
                parts[0].write(driver, ((Map.Entry<?, ?>) value).getKey(), depth);
                parts[1].write(driver, ((Map.Entry<?, ?>) value).getValue(), depth);
            }
            case OPTIONAL -> {
                int count = ((Optional<?>) value).isPresent() ? 1 : 0;
                output.variant(count, count);
                ((Optional<?>) value).ifPresent(inner -> parts[0].write(driver, inner, depth));
            }
            case ENUM -> output.variant(((Enum<?>) value).ordinal(), 0);
            case OBJECT, DESCRIBED, MIXED -> writeObject(driver, value, depth);
        }
    }

    private void writeItems(Driver driver, Iterable<?> items, int depth) {
        DriverOutput output = driver.output;
        List<byte[]> written = new ArrayList<>();
        int total = 0;
        for (Object item : items) {
            int start = output.length;
            parts[0].write(driver, item, depth);
            total += output.length - start;
            written.add(output.takeFrom(start));
            if (total > DriverOutput.MOST_BYTES) {
                throw new Run.Stopped();
            }
        }
        if (kind == Kind.UNORDERED || kind == Kind.UNORDERED_MAP) {
            written.sort(Arrays::compareUnsigned);
        }
        output.list(written.size());
        written.forEach(output::raw);
    }

    private void writeObject(Driver driver, Object value, int depth) {
        Integer maker = driver.makers.get(value);
        if (maker != null) {
            driver.output.madeBy(maker);
        } else if (kind != Kind.OBJECT) {
            String text = value.toString();
            if (ADDRESS.matcher(text).find()) {
                driver.output.nothing();
            } else {
                driver.output.text(text);
            }
        } else {
            int count = depth < MOST_DEPTH ? calls.length : 0;
            driver.output.variant(0, count);
            for (int at = 0; at < count; at++) {
                driver.callAndWrite(calls[at], new Object[] {value}, depth + 1);
            }
        }
    }
}
