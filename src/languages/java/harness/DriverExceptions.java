package __md;

import java.lang.reflect.Modifier;
import java.util.regex.Pattern;

/** Reports what a test may rely on in an exception: its class, and a message that the subject wrote. */
final class DriverExceptions {
    /** What the JVM says when an instruction of the subject fails. */
    private static final Pattern JVM_MESSAGE = Pattern.compile(
            "(?s)NullPointerException:Cannot (invoke|read|load|store|assign|throw|enter|exit) .*"
                    + "|ArithmeticException:/ by zero"
                    + "|ArrayIndexOutOfBoundsException:Index -?\\d+ out of bounds for length \\d+"
                    + "|ClassCastException:class .* cannot be cast to .*"
                    + "|(NegativeArraySizeException|ArrayStoreException|NoClassDefFoundError):.*");

    private final RunLoader loader;
    private final String testPackage;

    DriverExceptions(RunLoader loader, String testPackage) {
        this.loader = loader;
        this.testPackage = testPackage;
    }

    void write(Throwable thrown, DriverOutput output) {
        Class<?> visible = thrown.getClass();
        while (!canBeNamed(visible)) {
            visible = visible.getSuperclass();
        }
        String name = visible.getCanonicalName();
        if (!testPackage.isEmpty() && visible.getPackageName().equals(testPackage)) {
            name = name.substring(testPackage.length() + 1);
        }
        String message;
        try {
            message = ownMessage(thrown);
        } catch (RuntimeException unreadable) {
            message = null;
        }
        output.thrown(visible == thrown.getClass() ? name : thrown.getClass().getName(), name, message);
    }

    private boolean canBeNamed(Class<?> type) {
        int modifiers = type.getModifiers();
        boolean isNear = type.getPackageName().equals(testPackage) && !Modifier.isPrivate(modifiers);
        return type.getCanonicalName() != null
                && (Modifier.isPublic(modifiers) || isNear)
                && (type.getEnclosingClass() == null || canBeNamed(type.getEnclosingClass()));
    }

    private String ownMessage(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        // `requireNonNull` passes on its caller's message.
        int top = frames.length > 0 && frames[0].getMethodName().equals("requireNonNull") ? 1 : 0;
        if (frames.length <= top || !loader.subject.containsKey(frames[top].getClassName())) {
            return null;
        }
        String message = thrown.getMessage();
        Throwable cause = thrown.getCause();
        boolean repeatsCause = cause != null && cause.toString().equals(message);
        boolean isOfJvm = JVM_MESSAGE.matcher(thrown.getClass().getSimpleName() + ":" + message).matches();
        return repeatsCause || isOfJvm ? null : message;
    }
}
