package __md;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** The state of the current run, and the calls that the judge writes into compiled classes. */
public final class Run {
    /** Whose code a method is, as `bytecode/counters.rs` numbers it. */
    private static final int TEST = 0;
    private static final int SUBJECT_CALL = 2;
    private static final int AS_CALLER = 3;

    /** More than a JVM's usual stack holds, and the same whether or not the code is compiled. */
    private static final int MOST_DEPTH = 25_000;

    public static byte[] input = new byte[0];
    public static long steps;
    public static long budget;
    public static long calls;
    /** A byte for each region, 1 where it ran. Regions past its end are not noted. */
    public static byte[] hits = new byte[0];
    /** The values that have passed through a probe. */
    public static long traceCount;
    public static long traceDigest;
    public static boolean traceIsOpaque;

    static Emitted emitted = new Emitted();
    static long memoryBytes;
    static long printedBytes;
    /** Why the run must end, or null. */
    static Ending stop;
    static Thread thread;

    private static final byte[] owners = new byte[MOST_DEPTH + 1];
    private static int depth;
    private static int hashes;

    private Run() {}

    /** Thrown at a limit, and again at every later step, so that catching it gains nothing. */
    public static final class Stopped extends Error {
        private static final long serialVersionUID = 1;

        Stopped() {
            super("the run has reached a limit", null, false, false);
        }
    }

    /** Thrown in place of the JVM's own error. */
    static final class TooDeep extends StackOverflowError {
        private static final long serialVersionUID = 1;

        @Override
        public Throwable fillInStackTrace() {
            return this;
        }
    }

    /** What the run has emitted, which another thread reads while it goes on. */
    static final class Emitted extends ByteArrayOutputStream {
        synchronized byte[] from(int start) {
            return Arrays.copyOfRange(buf, start, count);
        }
    }

    /** Gives a new budget, also after a stop. */
    public static void restart(long newBudget) {
        steps = 0;
        budget = newBudget;
        stop = null;
        printedBytes = 0;
        hashes = 0;
    }

    /** Whether a limit was reached since the last restart, even if the error was caught. */
    public static boolean isStopped() {
        return stop != null;
    }

    public static void emit(byte[] bytes) {
        emitted.write(bytes, 0, bytes.length);
    }

    public static void step() {
        if (++steps > budget) {
            throw stopped(Ending.STEPS);
        }
    }

    public static void enter(int owner) {
        step();
        if (Thread.currentThread() == thread) {
            if (depth == MOST_DEPTH) {
                throw new TooDeep();
            }
            byte caller = owners[depth];
            if (owner == SUBJECT_CALL && caller == TEST) {
                calls++;
            }
            owners[++depth] = owner == AS_CALLER ? caller : (byte) owner;
        }
    }

    public static void leave() {
        if (Thread.currentThread() == thread) {
            depth--;
        }
    }

    public static void hit(int region) {
        if (region < hits.length) {
            hits[region] = 1;
        }
    }

    /** Refuses an array that could never fit, so that the JVM need not be replaced. */
    public static void allocate(int length, int bytesEach) {
        if ((long) length * bytesEach > memoryBytes) {
            throw stopped(Ending.MEMORY);
        }
    }

    /** An object's hash, which is its turn among those that were asked for one. */
    public static int identity(int known) {
        return known != 0 ? known : ++hashes;
    }

    static Stopped stopped(Ending why) {
        if (stop == null) {
            stop = why;
        }
        budget = -1;
        return new Stopped();
    }

    /** Forgets all of the last run. */
    static void reset() {
        restart(0);
        input = new byte[0];
        hits = new byte[0];
        emitted = new Emitted();
        calls = 0;
        depth = 0;
        traceCount = 0;
        traceDigest = 0;
        traceIsOpaque = false;
        Probe.reset();
        CallTrace.reset();
        ValueDigest.reset();
    }
}
