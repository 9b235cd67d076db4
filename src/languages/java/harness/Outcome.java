package __md;

import java.util.ArrayList;
import java.util.List;
import org.junit.ComparisonFailure;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** How a test ended: what the first thing that it threw says. */
final class Outcome {
    private static final int MOST_CAUSES = 8;
    private static final int MOST_LETTERS = 1000;
    /** The JVM cuts a trace at this length. An error that was made by `new` has a shorter one. */
    private static final int FULL_TRACE = 1024;

    Ending ending = Ending.PASSED;
    /** The stack really ran out, which may have been while the JDK set up one of its classes. */
    boolean hasSpoiledJvm;
    /** A class could not be set up, which an earlier run may have caused. */
    boolean mayBeOfEarlierRun;

    private final RunLoader loader;
    private String message = "";
    private String row = "";
    private int line;
    private List<String> compared = List.of();

    Outcome(RunLoader loader) {
        this.loader = loader;
    }

    /** Must be called on the run's thread, since a player's exception can have methods of its own. */
    void fail(Throwable thrown, String failedRow) {
        if (ending != Ending.PASSED) {
            return;
        }
        ending = Ending.TEST_FAILED;
        row = shortened(failedRow);
        try {
            read(thrown instanceof MultipleFailuresError all && all.hasFailures() ? all.getFailures().get(0) : thrown);
        } catch (Throwable unreadable) {
            message = thrown.getClass().getName();
        }
    }

    void writeFailure(WireWriter answer) {
        answer.text(message).text("").number(line).text(row).number(compared.size());
        compared.forEach(answer::text);
    }

    private void read(Throwable thrown) {
        List<Throwable> chain = new ArrayList<>();
        for (Throwable cause = thrown; cause != null && chain.size() < MOST_CAUSES; cause = cause.getCause()) {
            chain.add(cause);
        }
        for (Throwable cause : chain) {
            StackTraceElement[] frames = cause.getStackTrace();
            boolean hasOverflowed = cause instanceof StackOverflowError && frames.length >= FULL_TRACE;
            hasSpoiledJvm |= hasOverflowed;
            mayBeOfEarlierRun |= cause instanceof NoClassDefFoundError;
            if (hasOverflowed || cause instanceof Run.TooDeep) {
                ending = Ending.STACK_OVERFLOW;
                return;
            }
            readFrames(frames);
        }
        Throwable shown = thrown instanceof ExceptionInInitializerError && chain.size() > 1 ? chain.get(1) : thrown;
        String text = shown.getMessage();
        boolean isAssertion = shown instanceof AssertionError && ending == Ending.TEST_FAILED;
        String name = shown.getClass().getSimpleName();
        message = shortened(text == null ? (isAssertion ? "" : name) : isAssertion ? text : name + ": " + text);
        if (shown instanceof AssertionFailedError error && error.isExpectedDefined() && error.isActualDefined()) {
            compare(error.getExpected().getStringRepresentation(), error.getActual().getStringRepresentation());
        } else if (shown instanceof ComparisonFailure error) {
            compare(error.getExpected(), error.getActual());
        }
    }

    /** Notes whether the subject's code is nearer to the throw than the test's, and the test's line. */
    private void readFrames(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (loader.subject.containsKey(frame.getClassName())) {
                ending = Ending.SUBJECT_THREW;
            } else if (loader.tests.containsKey(frame.getClassName())) {
                line = line > 0 ? line : Math.max(0, frame.getLineNumber());
                return;
            }
        }
    }

    private void compare(String expected, String actual) {
        compared = List.of(shortened(String.valueOf(expected)), shortened(String.valueOf(actual)));
    }

    private static String shortened(String text) {
        return text.length() > MOST_LETTERS ? text.substring(0, MOST_LETTERS) + "\u2026" : text;
    }
}
